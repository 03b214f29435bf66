// Plain data, as YAML and JSON give it: how it is read, merged, grouped and encoded.
import { createHash } from 'node:crypto'

export type Fields = Record<string, unknown>
/** Keys of maps and indexes of lists, from the root down. */
export type Path = (string | number)[]

const NOT_RAW_IN_YAML = /[\u007F-\u009F\u2028\u2029\uFEFF\uFFFE\uFFFF]/g

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function at(root: unknown, ...path: Path): unknown {
  let value = root
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined
    value = (value as Fields)[key]
  }
  return value
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {}
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : []
}

/** The keys of a map, or the indexes of a list. */
export function keysOf(value: unknown): Path {
  return Array.isArray(value) ? [...value.keys()] : Object.keys(fieldsOf(value))
}

/** A scalar as text; empty for null, maps and lists. */
export function textOf(value: unknown): string {
  return ['string', 'number', 'bigint', 'boolean'].includes(typeof value) ? String(value) : ''
}

/** JSON that keeps all the digits of a bigint, and that means the same when it is read as YAML. */
export function toJson(value: unknown): string {
  if (typeof value === 'bigint') return String(value)
  if (Array.isArray(value)) return `[${value.map(toJson).join()}]`
  if (!isFields(value)) return escapeForYaml(JSON.stringify(value ?? null))
  const entries = Object.entries(value).filter(([, child]) => child !== undefined)
  return `{${entries.map(([key, child]) => `${toJson(key)}:${toJson(child)}`).join()}}`
}

/** Escapes the characters that YAML forbids or takes for the end of a line. After that, JSON is YAML too. */
export function escapeForYaml(text: string): string {
  return text.replace(NOT_RAW_IN_YAML, escapeCharacter)
}

/** Go writes the characters of HTML as escapes. */
export function asGoJson(json: string): string {
  return json.replace(/[&<>]/g, escapeCharacter)
}

function escapeCharacter(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
}

/** Every scalar, null, empty map and empty list, with its path. */
export function* leaves(value: unknown, path: Path = []): Generator<[Path, unknown]> {
  const unvisited: [Path, unknown][] = [[path, value]]
  for (let next; (next = unvisited.pop());) {
    const [here, node] = next
    const keys = keysOf(node)
    if (keys.length === 0) yield next
    for (const key of keys.reverse()) unvisited.push([[...here, key], (node as Fields)[key]])
  }
}

export function leafPaths(value: unknown): Path[] {
  return [...leaves(value)].map(([path]) => path)
}

export function leafTexts(value: unknown): string[] {
  return [...leaves(value)].map(([, leaf]) => textOf(leaf))
}

/** Merges as helm merges values files: maps deeply, anything else replaced. */
export function merge(base: Fields, over: Fields): Fields {
  const changed = Object.entries(over).map(([key, value]): [string, unknown] => {
    const under = at(base, key)
    return [key, isFields(under) && isFields(value) ? merge(under, value) : value]
  })
  return { ...base, ...Object.fromEntries(changed) }
}

/** `a.b[0]["c.d"]`, the form that `select` reads. */
export function showPath(path: Path): string {
  const step = (key: string | number) =>
    typeof key === 'string' && /^[\w-]+$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`
  return path.map(step).join('').replace(/^\./, '')
}

/** A Map or a WeakMap. */
type Memory<K, V> = Pick<Map<K, V>, 'has' | 'get'> & { set(key: K, value: V): unknown }

/** The value kept under a key, made on first use. */
export function remember<K, V>(memory: Memory<K, V>, key: K, make: () => V): V {
  if (!memory.has(key)) memory.set(key, make())
  return memory.get(key) as V
}

const RECENT_TEXTS = 256

/** Keeps what `read` made of the latest texts, since the releases of a stack often share their files. */
export function oncePerText<T>(read: (text: string) => T): (text: string) => T {
  const recent = new Map<string, T>()
  return (text) => {
    const result = remember(recent, text, () => read(text))
    recent.delete(text)
    recent.set(text, result)
    if (recent.size > RECENT_TEXTS) recent.delete(recent.keys().next().value as string)
    return result
  }
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>()
  for (const item of items) remember(groups, keyOf(item), () => []).push(item)
  return groups
}

/** The first item for each key. */
export function distinctBy<T>(items: T[], keyOf: (item: T) => unknown): T[] {
  return [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1))
}

export function fromBase64(text: string): string {
  return Buffer.from(text, 'base64').toString()
}

export function toBase64(text: string): string {
  return Buffer.from(text).toString('base64')
}

export function sha256(content: string | Buffer): string {
  return createHash('sha256').update(content).digest('hex')
}
