// Plain data, as YAML and JSON give it.
import {
  boolYaml11Tag,
  CORE_SCHEMA,
  intYaml11Tag,
  loadAll,
  mergeTag,
  NOT_RESOLVED,
  type Schema,
} from 'js-yaml'

export type Fields = Record<string, unknown>
/** Keys of maps and indexes of lists, from the root down. */
export type Path = (string | number)[]

const MAX_EXPANDED_NODES = 5_000_000
const MAX_MENDED_LINES = 500
const SCHEMA = CORE_SCHEMA.withTags(mergeTag)
/** helm and Kubernetes read `no` as false and `0644` as octal, as YAML 1.1 does, but leave `12:30` as text. */
export const HELM_YAML = CORE_SCHEMA.withTags(mergeTag, boolYaml11Tag, {
  ...intYaml11Tag,
  resolve: (source, ...rest) => (source.includes(':') ? NOT_RESOLVED : intYaml11Tag.resolve(source, ...rest)),
})

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** Parses every document, without positions and many times faster than `yaml`. Throws on bad YAML. */
export function parseAll(
  text: string,
  repeatedKeys: 'allow' | 'refuse' = 'allow',
  schema: Schema = SCHEMA,
): unknown[] {
  const documents = asLenientAsHelm(text, (source) =>
    loadAll(source, { schema, json: repeatedKeys === 'allow', maxTotalMergeKeys: 1_000_000 }),
  )
  if (/(?:^|[\s[{,:])&[^\s&]/.test(text)) refuseAliasBomb(documents)
  return documents
}

/** helm lets a bracket or a quotation go on at any indentation, where it means nothing; the standard does not. */
function asLenientAsHelm<T>(text: string, parse: (text: string) => T): T {
  for (let mended = 0; ; mended++) {
    try {
      return parse(text)
    } catch (error) {
      const line = lineOfError(error)
      if (!line || at(error, 'reason') !== 'deficient indentation' || mended >= MAX_MENDED_LINES) throw error
      text = text
        .split('\n')
        .map((old, index) => (index + 1 === line ? ' '.repeat(80) + old : old))
        .join('\n')
    }
  }
}

/** The line, counted from 1, at which `parseAll` gave up. */
export function lineOfError(error: unknown): number | undefined {
  const line = at(error, 'mark', 'line')
  return typeof line === 'number' ? line + 1 : undefined
}

/** The first document that is a map; nothing for bad YAML. */
export function firstMapIn(text: string, schema?: Schema): Fields | undefined {
  try {
    return parseAll(text, 'allow', schema).find(isFields)
  } catch {
    return undefined
  }
}

export function parseFields(text: string): Fields {
  return firstMapIn(text) ?? {}
}

function refuseAliasBomb(root: unknown): void {
  const sizes = new Map<object, number>()
  const size = (value: unknown): number => {
    if (typeof value !== 'object' || value === null) return 1
    const known = sizes.get(value)
    if (known !== undefined) return known
    sizes.set(value, Infinity)
    const total = Object.values(value).reduce<number>((sum, child) => sum + size(child), 1)
    sizes.set(value, total)
    return total
  }
  if (size(root) > MAX_EXPANDED_NODES) throw new Error('its aliases expand to more than 5 million values')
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
  return ['string', 'number', 'boolean'].includes(typeof value) ? String(value) : ''
}

/** Every scalar, null, empty map and empty list, with its path. */
export function* leaves(value: unknown, path: Path = []): Generator<[Path, unknown]> {
  const children = Array.isArray(value) ? [...value.entries()] : Object.entries(fieldsOf(value))
  if (children.length === 0) yield [path, value]
  for (const [key, child] of children) yield* leaves(child, [...path, key])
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
