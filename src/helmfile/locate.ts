// The line that a person must edit, for each part of a release.
import { at, isFields, listOf, showPath, textOf, type Path } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { isFile } from '../base/files.ts'
import { readOutline } from '../base/yaml/outline.ts'
import type { PinError } from '../charts/pin.ts'
import { isExact } from '../charts/versions.ts'
import type { Context } from '../settings/context.ts'
import type { Entry, Inventory } from './inventory.ts'
import { placeInRendered, locate, findSource } from './lines.ts'
import { readLock } from './lock.ts'
import { traceVersions } from './mirror.ts'
import { declaredFor } from './repositories.ts'
import { below, settingsAt } from './states.ts'

interface Located {
  place?: Place
  /** A sentence to add to the finding. */
  note?: string
}

const VARIABLE = /\b(?:env|requiredEnv)\s+["`](\w+)["`]/

/** It costs one more load, for all of them together, when some version is not written beside its chart. */
export async function locateVersions(
  context: Context,
  inventory: Inventory,
  entries: Entry[],
): Promise<Map<Entry, Located>> {
  const located = new Map(entries.map((entry) => [entry, placeOfVersion(context, entry)]))
  const unclear = entries.filter((entry) => entry.release.version && located.get(entry)?.place?.approximate)
  const releases = unclear.map(({ release }) => release)
  const traced = await traceVersions(context, inventory, releases)
  for (const entry of unclear) {
    const { version } = entry.release
    const found = traced.get(entry.release)
    if (!found) continue
    const isMangled = found.text !== version.replace(/^v/, '')
    const note = isMangled
      ? `YAML reads the unquoted ${found.text} as the number ${version}; put it in quotes.`
      : undefined
    located.set(entry, { place: found.place, note })
  }
  return located
}

/** As far as the state file shows it. */
export function placeOfVersion({ env }: Pick<Context, 'env'>, entry: Entry): Located {
  const { declaration, release } = entry
  const lock = isExact(declaration?.text('version') ?? '') ? undefined : readLock(entry)
  if (lock) return { place: lock.place() }
  // Without a version, one can only be the tag in the chart's address.
  const written = declaration?.field('version') ?? (release.version ? declaration?.field('chart') : undefined)
  if (!written) return { place: locateChart(entry) }

  const { place, text } = findSource(written)
  const variable = VARIABLE.exec(text)?.[1] ?? ''
  const note = `The version comes from the variable ${variable}${env[variable] ? '' : ', which is not set'}.`
  if (variable && (env[variable] || !release.version)) return { place, note }
  const isSpeltOut = !text.includes('{{') && text.includes(release.version)
  return { place: isSpeltOut ? place : { ...place, approximate: true } }
}

function locateChart({ declaration, release }: Entry): Place | undefined {
  const written = declaration?.field('chart')
  return written ? locate(written) : release.place
}

export function locatePart(inventory: Inventory, entry: Entry, part: PinError['at']): Place | undefined {
  if (typeof part !== 'string') return part
  const [declared] = declaredFor(entry.release.chart, entry.declaration?.state, inventory.repositories)
  return part === 'repository' && declared ? locate(below(declared.written, 'url')) : locateChart(entry)
}

/** The item of `args` or `syncArgs` that holds a flag of helm, or the setting that is named after it. */
export function locateFlag({ declaration }: Entry, flag: string): Place | undefined {
  if (!declaration) return undefined
  const ofDefaults = (key: string) => settingsAt(declaration.state, 'helmDefaults', key).at(-1)
  const item = ['args', 'syncArgs']
    .flatMap((key) => ofDefaults(key) ?? [])
    .flatMap((list) => listOf(list.value).map((_, index) => below(list, index)))
    .find(({ value }) => textOf(value).includes(flag))
  const key = flag.slice(2).replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
  const written = item ?? declaration.field(key) ?? ofDefaults(key)
  return written && locate(written)
}

/** The last place that sets a value, which is the one that counts. */
export function locateValue({ declaration }: Entry, path: Path): Place | undefined {
  if (!declaration) return undefined
  const set = ['set', 'setString', 'setTemplate']
    .flatMap((key) => declaration.items(key))
    .findLast(({ value }) => `${textOf(at(value, 'name'))}.`.startsWith(`${showPath(path)}.`))
  if (set) return locate(set)

  const candidates = declaration.items('values').flatMap((item): { depth: number; place: Place }[] => {
    if (isFields(item.value)) {
      const depth = path.findIndex((_, index) => at(item.value, ...path.slice(0, index + 1)) === undefined)
      return [{ depth: depth < 0 ? path.length : depth, place: locate(below(item, ...path)) }]
    }
    return (declaration.filesOf(item) ?? []).map((file) => {
      const { depth, line } = readOutline(file).find(path)
      return { depth, place: { file, line } }
    })
  })
  const deepest = Math.max(1, ...candidates.map(({ depth }) => depth))
  const place = candidates.findLast(({ depth }) => depth === deepest)?.place
  return place && deepest < path.length ? { ...place, approximate: true } : place
}

/** A line of the values that helmfile gave to helm as its file number `index`. */
export function locateInValues(
  { declaration }: Entry,
  index: number,
  text: string,
  line: number,
): Place | undefined {
  const files = ['valuesTemplate', 'values']
    .flatMap((key) => declaration?.items(key) ?? [])
    .flatMap((item) => declaration?.filesOf(item)?.filter(isFile) ?? [''])
  const file = files[index]
  return file ? placeInRendered(file, text, line) : undefined
}
