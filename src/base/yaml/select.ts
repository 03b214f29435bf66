// The path language of the config file: `a.b`, `a[0]`, `a["x.y"]`, `a[*]`, `a[metadata.name=web]`.
// A path goes on into a string that holds YAML.
import { at, keysOf, textOf, type Path } from '../data.ts'
import { parseAll } from './parse.ts'

type Segment = { key: string | number } | { every: true } | { where: string[]; equals: string }

interface Match {
  value: unknown
  /** Where the match is; for one inside a string of YAML, where that string is. */
  path: Path
}

const SEGMENT = /\.?([^.[\]]+)|\.?\[(?:(\d+)|(\*)|"((?:\\.|[^"\\])*)"|'([^']*)'|([^=\]]+)=([^\]]*))\]/y

/** Throws an error that says where the expression stops making sense. */
export function parseSelector(expression: string): Segment[] {
  const segments: Segment[] = []
  SEGMENT.lastIndex = 0
  while (SEGMENT.lastIndex < expression.length) {
    const from = SEGMENT.lastIndex
    const match = SEGMENT.exec(expression)
    if (!match) throw new Error(`cannot read the path "${expression}" from "${expression.slice(from)}" on`)
    const [, name, index, star, double, single, where, equals = ''] = match
    if (star ?? name === '*') segments.push({ every: true })
    else if (where) segments.push({ where: where.split('.'), equals: equals.replace(/^(["'])(.*)\1$/, '$2') })
    else segments.push({ key: name ?? double?.replace(/\\(["\\])/g, '$1') ?? single ?? Number(index) })
  }
  return segments
}

/** Everything that the expression selects in any of the documents. */
export function select(documents: unknown[], expression: string): Match[] {
  const segments = parseSelector(expression)
  return documents.flatMap((document) => follow(document, segments, [], false))
}

function follow(value: unknown, segments: Segment[], path: Path, embedded: boolean): Match[] {
  const [segment, ...rest] = segments
  if (value === undefined) return []
  if (!segment) return [{ value, path }]
  if (typeof value === 'string')
    return embeddedIn(value).flatMap((inner) => follow(inner, segments, path, true))

  const into = (key: string | number) =>
    follow(at(value, key), rest, embedded ? path : [...path, key], embedded)
  const keys = keysOf(value)
  if ('key' in segment) return Array.isArray(value) && segment.key === 'length' ? [] : into(segment.key)
  if ('every' in segment) return keys.flatMap(into)

  const fits = (item: unknown) => textOf(at(item, ...segment.where)) === segment.equals
  if (Array.isArray(value)) return keys.filter((key) => fits(at(value, key))).flatMap(into)
  return fits(value) ? follow(value, rest, path, embedded) : []
}

function embeddedIn(text: string): unknown[] {
  try {
    return parseAll(text).filter((document) => typeof document === 'object')
  } catch {
    return []
  }
}
