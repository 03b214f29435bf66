// The dependencies of a local chart: the pins in its Chart.yaml and Chart.lock.
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { anyText } from '../../model/schema.ts'
import { placeInFile } from '../../yaml/outline.ts'
import { fieldsOf, isFields, type Fields, type Path } from '../../support/data.ts'
import { asGoJson, sha256 } from '../../support/encoding.ts'
import type { Place } from '../../support/failure.ts'
import { isFile, readText } from '../../support/files.ts'
import { parseAsText, parseValuesFile } from '../../yaml/parse.ts'
import { readHelmignore } from './helmignore.ts'
import { parsePin, Problem, repositoryAt, type Pin, type PinPart, type Repository } from './pin.ts'
import { isExact, satisfies } from './versions.ts'

/** The type Dependency of helm's pkg/chart/dependency.go. */
const ENTRY = z.object({
  name: anyText,
  version: anyText,
  repository: anyText,
  condition: anyText,
  tags: z.array(anyText).catch([]),
  enabled: z.boolean().catch(false),
  'import-values': z.array(z.unknown()).catch([]),
  alias: anyText,
})
const LIST = z.object({ digest: anyText, dependencies: z.array(z.preprocess(fieldsOf, ENTRY)).catch([]) })

type Entry = z.output<typeof ENTRY>

export interface Dependency {
  name: string
  /** Absent for one that lies in `charts/` and comes from nowhere. */
  pin?: Pin
  placeOf: (part: PinPart) => Place
}

/** A chart's own file as text fields; empty when it is missing or broken, which helm will say. */
export function chartFile(folder: string, name = 'Chart.yaml'): Fields {
  try {
    return parseAsText(readText(join(folder, name)) ?? '')
  } catch {
    return {}
  }
}

/** Whether it is a chart's folder that plainly names no dependency. */
export function isSelfContained(folder: string): boolean {
  const text = readText(join(folder, 'Chart.yaml'))
  return text !== undefined && !/dependencies/i.test(text) && !isFile(join(folder, 'requirements.yaml'))
}

export function readDependencies(
  folder: string,
  repositories: Repository[],
): { dependencies: Dependency[]; problems: Problem[] } {
  if (isSelfContained(folder)) return { dependencies: [], problems: [] }
  const legacy = readText(join(folder, 'requirements.yaml')) !== undefined
  const [listName, lockName] = legacy
    ? ['requirements.yaml', 'requirements.lock']
    : ['Chart.yaml', 'Chart.lock']
  // As helm reads them, to which an unquoted version 1.10 is 1.1.
  const read = (name: string) => LIST.parse(parseValuesFile(readText(join(folder, name)) ?? '').data ?? {})
  const declared = read(listName).dependencies
  const { digest, dependencies: locked } = read(lockName)
  const placeIn = (name: string, ...path: Path) => placeInFile(join(folder, name), ['dependencies', ...path])
  const problems: Problem[] = []

  const dependencies = declared.map(({ name, version: range, repository: address }, index): Dependency => {
    const fits = (entry?: Entry) => entry?.name === name && satisfies(entry.version, range)
    const lockIndex = fits(locked[index]) ? index : locked.findIndex(fits)
    const fromLock = lockIndex >= 0 && !isExact(range)
    const placeOf = (part: PinPart) => {
      if (part === 'version' && fromLock) return placeIn(lockName, lockIndex, 'version')
      return placeIn(listName, index, part === 'chart' ? 'name' : part)
    }
    const version = fromLock ? (locked[lockIndex]?.version ?? '') : range
    if (address.startsWith('file://')) {
      const path = resolve(folder, address.slice('file://'.length))
      return { name, placeOf, pin: { kind: 'local', chart: name, version, path } }
    }
    if (!address) return { name, placeOf }

    const url = resolveAlias(address, repositories)
    if (!url) {
      const message = `The dependency ${name} comes from ${address}, but no repository has that name.`
      problems.push(new Problem('repo-unknown', placeOf('repository'), message))
      return { name, placeOf }
    }
    const repository = { ...repositoryAt(url, repositories), name: '_', url }
    const pin = parsePin(`_/${name}`, version, { repositories: [repository] })
    return { name, placeOf, pin: { ...pin, chart: name } }
  })

  if (declared.length > 0 && digest && !legacy && problems.length === 0) {
    const asHelmSees = declared.map((fields) => ({
      ...fields,
      repository: resolveAlias(fields.repository, repositories) ?? '',
    }))
    if (!lockDigestFits(digest, asHelmSees, locked) && !isIgnored(folder, lockName)) {
      const isLocked = ({ name, version }: Entry) =>
        locked.some((entry) => entry.name === name && satisfies(entry.version, version))
      const moved = declared.findIndex((fields) => !isLocked(fields))
      const place = moved >= 0 ? placeIn(listName, moved, 'version') : placeIn(listName)
      const message = `${lockName} is out of date with ${listName}, so helm refuses to build the chart. Run "helm dependency update" and commit the lock.`
      problems.push(new Problem('lock-stale', place, message))
    }
  }
  return { dependencies, problems }
}

/** helm does not see a lock that the chart's .helmignore names. A bad rule is reported when the chart is copied. */
function isIgnored(folder: string, name: string): boolean {
  try {
    return readHelmignore(folder)(name)
  } catch {
    return false
  }
}

function resolveAlias(address: string, repositories: Repository[]): string | undefined {
  const alias = /^(?:@|alias:)(.*)/.exec(address)?.[1]
  return alias === undefined ? address : repositories.find(({ name }) => name === alias)?.url
}

/** helm's digest is the SHA-256 of both lists as Go's JSON writes its Dependency type. */
function lockDigestFits(digest: string, declared: Entry[], locked: Entry[]): boolean {
  const text = (value: string) => value.replace(/\s/g, ' ')
  const filled = (value: unknown) =>
    value === '' || (Array.isArray(value) && value.length === 0) ? undefined : value
  const sorted = (value: unknown) =>
    isFields(value) ? Object.fromEntries(Object.entries(value).sort()) : value
  const asGo = (fields: Entry) => ({
    name: text(fields.name),
    version: filled(text(fields.version)),
    repository: text(fields.repository),
    condition: filled(text(fields.condition)),
    tags: filled(fields.tags.map(text)),
    enabled: fields.enabled || undefined,
    'import-values': filled(fields['import-values'].map(sorted)),
    alias: filled(text(fields.alias)),
  })
  const json = asGoJson(JSON.stringify([declared.map(asGo), locked.map(asGo)]))
  return digest === `sha256:${sha256(json)}`
}
