// The dependencies of a local chart: the pins in its Chart.yaml and Chart.lock.
import { join, resolve } from 'node:path'
import { parseValues } from '../helm/values.ts'
import { placeInFile } from '../../yaml/outline.ts'
import { fieldsOf, isFields, listOf, textOf, type Fields, type Path } from '../../support/data.ts'
import { asGoJson, sha256 } from '../../support/encoding.ts'
import type { Place } from '../../support/failure.ts'
import { readText } from '../../support/files.ts'
import { parseAsText } from '../../yaml/parse.ts'
import { parsePin, Problem, repositoryAt, type Pin, type PinPart, type Repository } from './pin.ts'
import { isExact, satisfies } from './versions.ts'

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

export function readDependencies(
  folder: string,
  repositories: Repository[],
): { dependencies: Dependency[]; problems: Problem[] } {
  const legacy = readText(join(folder, 'requirements.yaml')) !== undefined
  const [listName, lockName] = legacy
    ? ['requirements.yaml', 'requirements.lock']
    : ['Chart.yaml', 'Chart.lock']
  // As helm reads them, to which an unquoted version 1.10 is 1.1.
  const read = (name: string) => parseValues(readText(join(folder, name)) ?? '')
  const declared = listOf(read(listName).dependencies).map(fieldsOf)
  const lock = read(lockName)
  const locked = listOf(lock.dependencies).map(fieldsOf)
  const placeIn = (name: string, ...path: Path) => placeInFile(join(folder, name), ['dependencies', ...path])
  const problems: Problem[] = []

  const dependencies = declared.map((fields, index): Dependency => {
    const [name, range, address] = [textOf(fields.name), textOf(fields.version), textOf(fields.repository)]
    const fits = (entry?: Fields) => textOf(entry?.name) === name && satisfies(textOf(entry?.version), range)
    const lockIndex = fits(locked[index]) ? index : locked.findIndex(fits)
    const fromLock = lockIndex >= 0 && !isExact(range)
    const placeOf = (part: PinPart) => {
      if (part === 'version' && fromLock) return placeIn(lockName, lockIndex, 'version')
      return placeIn(listName, index, part === 'chart' ? 'name' : part)
    }
    const version = fromLock ? textOf(locked[lockIndex]?.version) : range
    if (address.startsWith('file://')) {
      const path = resolve(folder, address.slice('file://'.length))
      return { name, placeOf, pin: { kind: 'local', chart: name, version, path } }
    }
    if (!address) return { name, placeOf }

    const url = urlOf(address, repositories)
    if (!url) {
      const message = `The dependency ${name} comes from ${address}, but no repository has that name.`
      problems.push(new Problem('repo-unknown', placeOf('repository'), message))
      return { name, placeOf }
    }
    const repository = { ...repositoryAt(url, repositories), name: '_', url }
    const pin = parsePin(`_/${name}`, version, { repositories: [repository] })
    return { name, placeOf, pin: { ...pin, chart: name } }
  })

  if (declared.length > 0 && lock.digest && !legacy && problems.length === 0) {
    const asHelmSees = declared.map((fields) => ({
      ...fields,
      repository: urlOf(textOf(fields.repository), repositories),
    }))
    if (!lockDigestFits(textOf(lock.digest), asHelmSees, locked)) {
      const isLocked = ({ name, version }: Fields) =>
        locked.some((entry) => entry.name === name && satisfies(textOf(entry.version), textOf(version)))
      const moved = declared.findIndex((fields) => !isLocked(fields))
      const place = moved >= 0 ? placeIn(listName, moved, 'version') : placeIn(listName)
      const message = `${lockName} is out of date with ${listName}, so helm refuses to build the chart. Run "helm dependency update" and commit the lock.`
      problems.push(new Problem('lock-stale', place, message))
    }
  }
  return { dependencies, problems }
}

function urlOf(address: string, repositories: Repository[]): string | undefined {
  const alias = /^(?:@|alias:)(.*)/.exec(address)?.[1]
  return alias === undefined ? address : repositories.find(({ name }) => name === alias)?.url
}

/** helm's digest is the SHA-256 of both lists as Go's JSON writes its Dependency type. */
function lockDigestFits(digest: string, declared: Fields[], locked: Fields[]): boolean {
  const text = (value: unknown) => textOf(value).replace(/\s/g, ' ')
  const filled = (value: unknown) =>
    value === '' || (Array.isArray(value) && value.length === 0) ? undefined : value
  const sorted = (value: unknown) =>
    isFields(value) ? Object.fromEntries(Object.entries(value).sort()) : value
  const asGo = (fields: Fields) => ({
    name: text(fields.name),
    version: filled(text(fields.version)),
    repository: text(fields.repository),
    condition: filled(text(fields.condition)),
    tags: filled(listOf(fields.tags).map(text)),
    enabled: fields.enabled === true || undefined,
    'import-values': filled(listOf(fields['import-values']).map(sorted)),
    alias: filled(text(fields.alias)),
  })
  const json = asGoJson(JSON.stringify([declared.map(asGo), locked.map(asGo)]))
  return digest === `sha256:${sha256(json)}`
}
