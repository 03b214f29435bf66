// Which fields of an object a secret flows into: those that differ when it is rendered with other secrets.
import { createHmac, randomBytes } from 'node:crypto'
import { at, groupBy, isFields, keysOf, textOf, type Fields, type Path } from '../base/data.ts'
import { HIDDEN } from '../base/secrets/secrets.ts'

const MARK = '\0concealed '
const SALT = randomBytes(16)
const QUANTITY = /^\d{1,5}(?:\.\d{1,3})?(?:m|[KMGT]i?)$/

/** Whether a text stands in the chart's own files, so that no secret is needed to explain it. */
export type IsSpelledOut = (text: string) => boolean

/** Stands for a value that must not be shown. Two are equal when their values are, so a change is still seen. */
export function conceal(value: unknown): string {
  return isConcealed(value) ? value : MARK + createHmac('sha256', SALT).update(serialize(value)).digest('hex')
}

export function isConcealed(value: unknown): value is string {
  return typeof value === 'string' && value.startsWith(MARK)
}

/** JSON with sorted keys. */
export function serialize(value: unknown, replace = (leaf: unknown) => leaf): string {
  return JSON.stringify(value ?? null, (_, child: unknown) => {
    if (typeof child === 'bigint') return `\0${child}`
    return isFields(child)
      ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1)))
      : replace(child)
  })
}

/** `variant` is the same object from the render with other secrets; nothing when that has no such object. */
export function concealFlow(real: Fields, variant: Fields | undefined, isSpelledOut: IsSpelledOut): Fields {
  return rewriteMap(real, variant, [], {
    showsKey: isSpelledOut,
    leaf: (value, other) =>
      other !== undefined && serialize(value) === serialize(other) ? value : conceal(value),
  })
}

/** Conceals what the other state of the object conceals: a secret may have moved into the open, or out of it. */
export function concealAlike(object: Fields, other: Fields | undefined): Fields {
  return rewriteMap(object, other, [], {
    showsKey: (_, others) => at(others, HIDDEN) === undefined,
    leaf: (value) => value,
  })
}

/**
 * For a state that cannot be rendered again, such as the deployed one. Any of its values may have come from a
 * secret that is gone, so one is shown only where the next state, already concealed, or the chart explains it.
 */
export function concealUnproven(old: Fields, next: Fields | undefined, isSpelledOut: IsSpelledOut): Fields {
  const leaf = (value: unknown, other: unknown, path: Path): unknown => {
    const [text, otherText] = [textOf(value), textOf(other)]
    if (text === '' || text === otherText || QUANTITY.test(text) || isHarmlessEdit(text, otherText, path))
      return value
    if (typeof value === 'string' && /[a-z]{2}/i.test(value) && isSpelledOut(value)) return value
    if (!text.includes('\n') || otherText === '') return conceal(value)
    const known = new Set(otherText.split('\n').map(blurNumbers))
    return text.replace(/.+/g, (line) => (known.has(blurNumbers(line)) ? line : HIDDEN))
  }
  const showsKey = (key: string, _: unknown, path: Path) => path.includes('resources') || isSpelledOut(key)
  return rewriteMap(old, next, [], { showsKey, leaf })
}

/** Another tag, port, switch or small number, where the new value is known to be no secret. */
function isHarmlessEdit(old: string, next: string, path: Path): boolean {
  const key = String(path.at(-1))
  const untagged = (image: string) => image.replace(/[:@][^/]{1,200}$/, '')
  if (key === 'image') return untagged(old) === untagged(next)
  const both = (pattern: RegExp) => pattern.test(old) && pattern.test(next)
  return (
    blurNumbers(old) === blurNumbers(next) ||
    both(/^(?:true|false)$/) ||
    (/port$|seconds$/i.test(key) && both(/^\d{1,5}$/))
  )
}

function blurNumbers(text: string): string {
  return text.replace(/(?<!\d)(?:\d{1,5}[KMG]i|\d{1,3}(?!\d))/g, '0')
}

interface Policy {
  /** Asked about a key that the other map lacks. */
  showsKey: (key: string, others: unknown, path: Path) => boolean
  leaf: (value: unknown, other: unknown, path: Path) => unknown
}

function rewrite(value: unknown, other: unknown, path: Path, policy: Policy): unknown {
  if (isConcealed(value) || isConcealed(other)) return conceal(value)
  if (keysOf(value).length === 0) return policy.leaf(value, other, path)
  if (isFields(value)) return rewriteMap(value, other, path, policy)
  const items = value as unknown[]
  const partners = pairItems(items, Array.isArray(other) ? other : [])
  return items.map((item, index) => rewrite(item, partners[index], [...path, index], policy))
}

/** A secret can name a key. Such keys become one entry, so that not even their number is shown. */
function rewriteMap(map: Fields, other: unknown, path: Path, policy: Policy): Fields {
  const isShown = (key: string) => at(other, key) !== undefined || policy.showsKey(key, other, path)
  const hidesKeys = Object.hasOwn(map, HIDDEN) && isConcealed(map[HIDDEN])
  const groups = groupBy(Object.entries(map), ([key]) => hidesKeys || isShown(key))
  const shown = (groups.get(true) ?? []).map(([key, value]): [string, unknown] => [
    key,
    rewrite(value, at(other, key), [...path, key], policy),
  ])
  const unnamed = groups.get(false)
  return Object.fromEntries(unnamed ? [...shown, [HIDDEN, conceal(Object.fromEntries(unnamed))]] : shown)
}

/**
 * The partner of each item: one with the same name or content, best at the same place. What is left is paired in order,
 * if as many are left on each side.
 */
function pairItems(items: unknown[], others: unknown[]): unknown[] {
  const identify = (item: unknown) => conceal(at(item, 'name') ?? item)
  const [ours, theirs] = [items.map(identify), others.map(identify)]
  const free = new Set([...theirs.keys()].filter((index) => theirs[index] !== ours[index]))
  const waiting = groupBy([...free].reverse(), (index) => theirs[index])
  const places = ours.map((identity, index) => {
    const place = identity === theirs[index] ? index : waiting.get(identity)?.pop()
    if (place !== undefined) free.delete(place)
    return place
  })
  const left = places.filter((place) => place === undefined).length === free.size ? [...free].reverse() : []
  return places.map((place) => others[place ?? left.pop() ?? -1])
}
