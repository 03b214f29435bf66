// Finds the user's value that a field of a rendered object came from. helm keeps no record of that, so the
// values that could have given the field are ranked by how much of their surroundings came along.
import { at, isFields, keysOf, remember, textOf, type Fields, type Path } from '../../base/data.ts'
import type { Manifest } from '../../base/manifest.ts'

interface Value {
  path: Path
  value: unknown
}

interface ValueIndex {
  byKey: Map<string, Value[]>
  byText: Map<string, Value[]>
}

/** More values alike than this cannot be told apart, and ranking them for each finding would be slow. */
const MAX_CANDIDATES = 200
const MAX_PIECES = 12
/** Go prints a large number from a values file as `4.417302e+06`. */
export const WITH_EXPONENT = /^\d(?:\.\d+)?e\+\d+$/
const indexes = new WeakMap<Fields, ValueIndex>()

interface Clues {
  object: Manifest
  field: Path
  /** The piece of the field's text that is wrong, such as an image's tag. */
  part?: string
  /** The values that the template reads where it prints the field. */
  reads: string[][]
}

/** For a field that is absent, it gives the map that lacks it. It gives nothing when two are equally likely. */
export function findValue(values: Fields, clues: Clues): Path | undefined {
  const { object, field, part, reads } = clues
  const value = at(object.outline, ...field)
  if (value === undefined)
    return field.length > 1 ? findValue(values, { object, reads, field: field.slice(0, -1) }) : undefined

  const index = remember(indexes, values, () => indexValues(values))
  const named = new Set(field.slice(-3).flatMap(splitWords))
  if (named.has('image')) for (const word of ['tag', 'repository', 'registry', 'digest']) named.add(word)
  named.delete('spec')
  named.delete('container')
  const context = describeContext(object, field)
  const key = field.findLast((step) => typeof step === 'string') ?? ''

  const pick = (candidates: Value[], isWhole: boolean) => {
    const ranked = candidates.slice(0, MAX_CANDIDATES).flatMap((candidate) => {
      const depth = isWhole ? countSharedSteps(values, candidate.path, object.outline, field) : 0
      const words = new Set(candidate.path.flatMap(splitWords))
      const related = [...words].filter((word) => named.has(word)).length
      const isRead = reads.some((chain) => chain.every((step, index) => step === candidate.path[index]))
      if (!isRead && depth === 0 && related === 0 && !(isWhole && isTelling(candidate.value))) return []
      const near = [...words].filter((word) => context.has(word)).length
      return { path: candidate.path, score: (isRead ? 40 : 0) + depth * 4 + related * 2 + near * 3 }
    })
    const [best, second] = ranked.sort((a, b) => b.score - a.score)
    return best?.score === second?.score ? undefined : best?.path
  }
  const withText = (text: string) => index.byText.get(normalise(text)) ?? []

  if (typeof value === 'object') {
    const copies = (index.byKey.get(key) ?? []).slice(0, MAX_CANDIDATES)
    const same = copies.filter((candidate) => isWithin(candidate.value, value))
    return pick(same, true) ?? findRenamed(values, clues)
  }
  const text = textOf(value)
  const whole = pick(withText(text), true)
  if (whole) return whole
  const pieces = part === undefined ? listPieces(text) : [part, ...listPieces(part)]
  for (const piece of pieces) {
    const found = pick(withText(piece), false)
    if (found) return found
  }
  return undefined
}

/** A map or list that a chart prints under another name, as `extraEnv` under `env`, is found by its content. */
function findRenamed(values: Fields, { object, field, reads }: Clues): Path | undefined {
  const value = at(object.outline, ...field)
  for (const key of keysOf(value).slice(0, 3)) {
    const parent = findValue(values, { object, reads, field: [...field, key] })?.slice(0, -1)
    if (parent?.length && isWithin(at(values, ...parent), value)) return parent
  }
  return undefined
}

function indexValues(values: Fields): ValueIndex {
  const index: ValueIndex = { byKey: new Map(), byText: new Map() }
  const visit = (value: unknown, path: Path, key: string) => {
    if (typeof value === 'object') remember(index.byKey, key, () => []).push({ path, value })
    if (typeof value !== 'object' || value === null)
      remember(index.byText, normalise(textOf(value)), () => []).push({ path, value })
    for (const step of keysOf(value))
      visit(at(value, step), [...path, step], typeof step === 'string' ? step : key)
  }
  for (const [key, value] of Object.entries(values)) visit(value, [key], key)
  return index
}

function normalise(text: string): string {
  return WITH_EXPONENT.test(text) ? String(Number(text)) : text
}

/** How far up the two paths have the same keys, with a point for each level whose content is the same too. */
function countSharedSteps(values: Fields, path: Path, outline: Fields, field: Path): number {
  let shared = 0
  for (let up = 1; up <= Math.min(path.length, field.length); up++) {
    const [ours, theirs] = [path.at(-up), field.at(-up)]
    const around = at(outline, ...field.slice(0, -up))
    // A chart turns `env: {PORT: 80}` into `{name: PORT, value: 80}`.
    if (ours !== theirs && typeof ours === 'string' && at(around, 'name') === ours) return shared + 2
    if (ours !== theirs && (typeof ours !== 'number' || typeof theirs !== 'number')) break
    if (typeof ours === 'string') shared++
    const given = at(values, ...path.slice(0, -up))
    if (isFields(given) && up <= 3 && keysOf(given).length > 1 && isWithin(given, around)) shared++
  }
  return shared
}

/** Whether the rendered value has all of the given one. The chart's defaults may have added to a map. */
function isWithin(given: unknown, rendered: unknown): boolean {
  if (typeof given !== 'object' || given === null) return textOf(given) === textOf(rendered)
  if (typeof rendered !== 'object' || rendered === null) return false
  const keys = keysOf(given)
  if (keys.length === 0) return keysOf(rendered).length === 0
  return keys.every((key) => isWithin(at(given, key), at(rendered, key)))
}

/** The words that tell one workload or container of a chart from another. */
function describeContext(object: Manifest, field: Path): Set<string> {
  const names = field.map((_, length) => textOf(at(object.outline, ...field.slice(0, length), 'name')))
  const folders = object.template.split('/').slice(1)
  return new Set([object.kind, object.name, ...folders, ...names].flatMap(splitWords))
}

function splitWords(step: string | number): string[] {
  if (typeof step === 'number') return []
  const words = step.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase()
  return (words.match(/[a-z\d]+/g) ?? []).map((word) => word.replace(/s$/, ''))
}

/** A value that is unlikely to be the same by chance. */
function isTelling(value: unknown): boolean {
  return typeof value !== 'boolean' && textOf(value).length >= 4
}

/** The runs of whole words that a template may have joined into this text, longest first. */
function listPieces(text: string): string[] {
  const tokens = text.split(/([-/:@=\s])/)
  if (tokens.length > MAX_PIECES * 2) return []
  const pieces: string[] = []
  for (let from = 0; from < tokens.length; from += 2)
    for (let to = from + 1; to <= tokens.length; to += 2) pieces.push(tokens.slice(from, to).join(''))
  return pieces.filter((piece) => piece && piece !== text).sort((a, b) => b.length - a.length)
}
