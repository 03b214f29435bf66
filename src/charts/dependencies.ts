// The dependencies of a local chart, at any depth: the pins in its Chart.yaml and Chart.lock, and its charts/.
import { realpathSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { z } from 'zod'
import { asGoJson, fieldsOf, isFields, sha256, textOf, type Fields, type Path } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { isFile, namesIn, readText } from '../base/files.ts'
import type { ChartFiles } from '../base/release.ts'
import { text } from '../base/schema.ts'
import { placeInFile } from '../base/yaml/outline.ts'
import { parseAsText, parseValuesFile } from '../base/yaml/parse.ts'
import { readChart } from '../helm/chart.ts'
import { readHelmignore } from './helmignore.ts'
import { parsePin, PinError, repositoryAt, type Pin, type PinPart, type Repository } from './pin.ts'
import { isExact, satisfies } from './versions.ts'

/** Links can make a chart hold itself. */
const MAX_DEPTH = 16

/** The type Dependency of helm's pkg/chart/dependency.go. */
const ENTRY = z.object({
  name: text,
  version: text,
  repository: text,
  condition: text,
  tags: z.array(text).catch([]),
  enabled: z.boolean().catch(false),
  'import-values': z.array(z.unknown()).catch([]),
  alias: text,
})
const LIST = z.object({ digest: text, dependencies: z.array(z.preprocess(fieldsOf, ENTRY)).catch([]) })

type Entry = z.output<typeof ENTRY>

export interface Dependency {
  name: string
  /** Absent for one that lies in `charts/` and comes from nowhere. */
  pin?: Pin
  /** Why it cannot be had. */
  pinError?: PinError
  placeOf: (part: PinPart) => Place
}

/** An archive or a folder in a chart's `charts/`. */
export interface Subchart {
  path: string
  name: string
  version: string
  /** A dependency that it or one of its own subcharts names and does not hold. */
  lacks?: string
}

/** Empty texts when the Chart.yaml is missing or broken. */
export function readMetadata(folder: string): { name: string; version: string } {
  return parseMetadata(readText(join(folder, 'Chart.yaml')))
}

function parseMetadata(text = ''): { name: string; version: string } {
  let fields: Fields = {}
  try {
    fields = parseAsText(text)
  } catch {
    // helm names the fault when it renders.
  }
  return { name: textOf(fields.name), version: textOf(fields.version) }
}

/** Whether it is a chart's folder that plainly names no dependency, and neither does one in its `charts/`. */
export function isSelfContained(folder: string, depth = 0): boolean {
  const isPlain = (name: string) => depth < MAX_DEPTH && isSelfContained(join(folder, name), depth + 1)
  return namesNoDependency(folder) && listUnpacked(folder).every(isPlain)
}

function namesNoDependency(folder: string): boolean {
  const text = readText(join(folder, 'Chart.yaml'))
  return text !== undefined && !/dependencies/i.test(text) && !isFile(join(folder, 'requirements.yaml'))
}

/** The subcharts that are folders, each as `charts/name`. */
export function listUnpacked(folder: string): string[] {
  return listChartsFolder(folder).filter((name) => isFile(join(folder, name, 'Chart.yaml')))
}

function listChartsFolder(folder: string): string[] {
  return namesIn(join(folder, 'charts')).flatMap((name) => (/^[._]/.test(name) ? [] : `charts/${name}`))
}

/** Without those that cannot be read, which helm names when it renders. */
export function listSubchartFolders(folder: string): Subchart[] {
  return listChartsFolder(folder).flatMap((name) => {
    try {
      const path = join(folder, name)
      const files = readChart(path)
      return { path, ...parseMetadata(files.get('Chart.yaml')?.toString()), lacks: findLacking(files) }
    } catch {
      return []
    }
  })
}

/** helm looks for the dependencies of a release's chart, and renders a subchart without those that it lacks. */
function findLacking(files: ChartFiles): string | undefined {
  const read = (name: string) => files.get(name)?.toString()
  const folders = [...files.keys()].flatMap(
    (name) => /^((?:charts\/[^/]+\/)*)Chart\.yaml$/.exec(name)?.[1] ?? [],
  )
  return folders.flatMap((folder) => {
    const held = folders
      .filter((inner) => inner && inner.replace(/charts\/[^/]+\/$/, '') === folder)
      .map((inner) => parseMetadata(read(`${inner}Chart.yaml`)).name)
    const { dependencies } = parseList(read(`${folder}requirements.yaml`) ?? read(`${folder}Chart.yaml`))
    return dependencies.map(({ name }) => name).filter((name) => !held.includes(name))
  })[0]
}

/** As helm reads it, to which an unquoted version 1.10 is 1.1. */
function parseList(text = ''): z.output<typeof LIST> & { unreadable?: string } {
  const { data = {}, unreadable } = parseValuesFile(text)
  return { ...LIST.parse(data), unreadable }
}

/** A subchart is taken as helm takes it, with what its `charts/` holds. Only what is not there is built. */
export function holds({ path, name, version, lacks }: Subchart, { pin, ...wanted }: Dependency): boolean {
  if (name !== wanted.name) return false
  if (!pin || !isFile(path)) return true
  return satisfies(version, pin.version) && !(lacks && pin.kind === 'local' && readMetadata(pin.path).name)
}

/** `parents` with one more chart, by its real path. Throws a PinError when a chart depends on itself. */
export function descend(parents: string[], folder: string): string[] {
  const real = realpathSync(folder)
  if (!parents.includes(real)) return [...parents, real]
  const cycle = [...parents.slice(parents.indexOf(real)), real].map(
    (path) => readMetadata(path).name || basename(path),
  )
  throw new PinError('render-failed', 'repository', `The dependencies form a cycle: ${cycle.join(' -> ')}.`)
}

export function readDependencies(
  folder: string,
  repositories: Repository[],
): { dependencies: Dependency[]; badLock?: PinError } {
  if (namesNoDependency(folder)) return { dependencies: [] }
  const legacy = isFile(join(folder, 'requirements.yaml'))
  const [listName, lockName] = legacy
    ? ['requirements.yaml', 'requirements.lock']
    : ['Chart.yaml', 'Chart.lock']
  const declared = parseList(readText(join(folder, listName))).dependencies
  const { digest, dependencies: locked, unreadable } = parseList(readText(join(folder, lockName)))
  const placeIn = (name: string, ...path: Path) => placeInFile(join(folder, name), ['dependencies', ...path])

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
      return { name, placeOf, pinError: new PinError('repo-unknown', placeOf('repository'), message) }
    }
    const repository = { ...repositoryAt(url, repositories), name: '_', url }
    const pin = parsePin(`_/${name}`, version, { repositories: [repository] })
    return { name, placeOf, pin: { ...pin, chart: name } }
  })

  const badLock = (place: Place, fault: string) => {
    const message = `${lockName} ${fault}, so helm refuses to build the chart. Run "helm dependency update" and commit the lock.`
    return { dependencies, badLock: new PinError('lock-stale', place, message) }
  }
  if (declared.length === 0 || isIgnored(folder, lockName)) return { dependencies }
  if (unreadable) return badLock(placeIn(lockName), `is not valid YAML (${unreadable})`)
  if (!digest || legacy || dependencies.some(({ pinError }) => pinError)) return { dependencies }
  const asHelmSees = declared.map((fields) => ({
    ...fields,
    repository: resolveAlias(fields.repository, repositories) ?? '',
  }))
  if (lockDigestFits(digest, asHelmSees, locked)) return { dependencies }
  const moved = declared.findIndex(
    ({ name, version }) => !locked.some((entry) => entry.name === name && satisfies(entry.version, version)),
  )
  const place = moved >= 0 ? placeIn(listName, moved, 'version') : placeIn(listName)
  return badLock(place, `is out of date with ${listName}`)
}

/** Those of a subchart's dependencies that are not among `held`. One that comes from nowhere has an error. */
export function readMissing(folder: string, repositories: Repository[], held: Subchart[]): Dependency[] {
  return readDependencies(folder, repositories)
    .dependencies.filter((dependency) => !held.some((subchart) => holds(subchart, dependency)))
    .map((dependency) => {
      const { name, pin, pinError, placeOf } = dependency
      if (pin ?? pinError) return dependency
      const message = `The dependency ${name} of ${readMetadata(folder).name} names no repository, and is not in its charts/.`
      return { ...dependency, pinError: new PinError('pin-not-found', placeOf('chart'), message) }
    })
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
