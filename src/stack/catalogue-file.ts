// A chart catalogue: the second source of pins, beside a helmfile.
import { z } from 'zod'
import { at, fieldsOf, isFields, remember, textOf, type Fields, type Path } from '../base/data.ts'
import { badInput, type Place } from '../base/failure.ts'
import { DEFAULT_SETTINGS, type Release } from '../base/release.ts'
import { flag } from '../base/schema.ts'
import { didYouMean } from '../base/words.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import { mistakesIn, readUserFile, type UserFile } from '../base/yaml/user-file.ts'
import { isSameUrl, parsePin, PinError, repositoryAt, type Pin, type Repository } from '../charts/pin.ts'

const text = z.string().min(1)
const entrySchema = z.strictObject({
  chart: text.regex(/^[\w.-]+(\/[\w.-]+)*$/, "expected a chart's name, without its repository's address"),
  version: text,
  repo_url: text.regex(/^(https?|oci):\/\/\S+$/, 'expected an http, https or oci address'),
  repo_name: text
    .regex(/^[\p{L}\p{N}_.-]+$/u, 'expected letters, digits, dots, dashes and underscores')
    .optional(),
  use_oci: flag.default(false),
  enabled: flag.default(false),
  namespace: text.default('default'),
  values: z.record(z.string(), z.unknown()).default({}),
  create_namespace: flag.optional(),
  wait: flag.optional(),
  wait_timeout: z.union([z.string(), z.number()]).optional(),
})

export interface CatalogueEntry {
  release: Release
  /** Absent when the entry is not well formed. */
  pin?: Pin
  url: string
  values: Fields
  pinErrors: PinError[]
  placeOf(part: PinError['at']): Place
  placeOfValue(path: Path): Place
}

/** `known` are the repositories that the user has added to helm, for their credentials. */
export function readCatalogue(path: string, known: Repository[]): CatalogueEntry[] {
  const file = readUserFile(path, 'chart catalogue')
  const charts = at(file.data, 'charts')
  const stray = Object.keys(fieldsOf(file.data)).find((key) => key !== 'charts' && !/^(x-|[._])/.test(key))
  if (stray) throw badInput(`Unknown key "${stray}".${didYouMean(stray, ['charts'])}`, file.placeOf([stray]))
  const shape = 'A chart catalogue needs "charts": a map from release name to entry.'
  if (!isFields(charts)) throw badInput(shape, file.placeOf(['charts']))

  const urls = new Map<string, string>()
  const { data: asHelmReads, unreadable } = parseValuesFile(file.text)
  if (unreadable)
    throw badInput(`helm cannot read the chart catalogue's values: ${unreadable}.`, { file: path })
  return Object.keys(charts).map((name) => {
    const entry = readEntry(file, name, known, urls)
    const values = at(asHelmReads, 'charts', name, 'values')
    return isFields(values) ? { ...entry, values } : entry
  })
}

function readEntry(
  file: UserFile,
  name: string,
  known: Repository[],
  urls: Map<string, string>,
): CatalogueEntry {
  const path = ['charts', name]
  const keys = { chart: 'chart', version: 'version', repository: 'repo_url' }
  const placeOf = (part: PinError['at']) =>
    typeof part === 'string' ? file.placeOf([...path, keys[part]]) : part
  const written = Object.entries(fieldsOf(at(file.data, ...path)))
    .filter(([, value]) => value !== null)
    // As it is written, since YAML reads 1.10 as the number 1.1.
    .map(
      ([key, value]) =>
        [key, typeof value === 'number' ? file.outline.find([...path, key]).text : value] as const,
    )
  const given = Object.fromEntries(written)
  const parsed = entrySchema.safeParse(given)
  const fields = parsed.data
  const source = fields?.use_oci ? fields.repo_url.replace(/(?<!\/)\/+$/, '') : textOf(given.repo_name)

  const entry: CatalogueEntry = {
    release: {
      name,
      namespace: textOf(given.namespace) || 'default',
      environment: '',
      chart: [source, textOf(given.chart)].filter(Boolean).join('/'),
      version: textOf(given.version),
      enabled: fields?.enabled ?? true,
      installed: true,
      needs: [],
      ...{ createNamespace: true, settings: DEFAULT_SETTINGS },
      place: file.placeOf(path),
    },
    url: fields?.repo_url ?? '',
    values: fields?.values ?? {},
    pinErrors: [],
    placeOf,
    placeOfValue: (inner) => file.placeOf([...path, 'values', ...inner]),
  }
  const wrong = (rule: PinError['rule'], key: string, message: string) => {
    entry.pinErrors.push(new PinError(rule, file.placeOf([...path, key]), message))
  }
  if (!parsed.success) {
    for (const { message, place } of mistakesIn(file, entrySchema, parsed.error, path))
      entry.pinErrors.push(new PinError('catalogue-invalid', place, message))
    return entry
  }

  const { repo_url: url, repo_name: alias = '', use_oci: useOci } = parsed.data
  const isOci = url.startsWith('oci://')
  if (useOci !== isOci)
    wrong('catalogue-invalid', 'use_oci', `use_oci must be ${String(isOci)}, since repo_url is ${url}.`)
  if (!isOci && !alias)
    wrong('catalogue-invalid', 'repo_url', 'repo_name is required for an http or https repo_url.')
  if (entry.pinErrors.length > 0) return entry

  const first = isOci ? url : remember(urls, alias, () => url)
  const conflict = `An earlier entry gives the name "${alias}" to ${first}. Choose another repo_name.`
  if (!isSameUrl(first, url)) wrong('repo-conflict', 'repo_url', conflict)
  const repositories = isOci ? known : [{ ...repositoryAt(url, known), name: alias }]
  return { ...entry, pin: parsePin(entry.release.chart, entry.release.version, { repositories }) }
}
