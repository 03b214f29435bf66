// helm's `--set` syntax: `a.b[0]=1,c={x,y}`, where a backslash escapes.
import { isFields, parseAll, type Fields, type Path } from '../support/data.ts'

const MAX_INDEX = 65536
const ASSIGNMENT = /((?:\\.|[^\\=])+)=(\{(?:\\.|[^\\}])*\}|(?:\\.|[^\\,])*),?/gsy

/** What a `--set`, `--set-string`, `--set-file`, `--set-json` or `--set-literal` flag assigns. */
export function assignmentsOf(flag: string, text: string): [Path, unknown][] {
  if (flag === '--set-literal' || flag === '--set-json') {
    const [key = '', value = ''] = text.split(/=(.*)/s)
    return [[pathOf(key), flag === '--set-json' ? fromJson(value) : value]]
  }
  const scalar = (raw: string) => (flag === '--set' ? typed(unescape(raw)) : unescape(raw))
  return [...text.matchAll(ASSIGNMENT)].map(([, key = '', value = '']) => [
    pathOf(key),
    /^\{.*\}$/s.test(value)
      ? (value.slice(1, -1).match(/(?:\\.|[^\\,])+/gs) ?? []).map(scalar)
      : scalar(value),
  ])
}

/** A copy of `values` with one value set. Unlike a merge, it keeps the other items of a list. */
export function assign(values: Fields, path: Path, value: unknown): Fields {
  const into = (node: unknown, [key, ...rest]: Path): unknown => {
    if (key === undefined) return value
    if (typeof key === 'string') {
      const map = isFields(node) ? node : {}
      return { ...map, [key]: into(Object.hasOwn(map, key) ? map[key] : undefined, rest) }
    }
    const list: unknown[] = Array.isArray(node) ? node.slice() : []
    if (key <= MAX_INDEX) list[key] = into(list[key], rest)
    return Array.from(list, (item) => item ?? null)
  }
  return into(values, path) as Fields
}

function pathOf(key: string): Path {
  return [...key.matchAll(/\[(\d+)\]|(?:\\.|[^\\.[])+/gs)].map(([name, index]) =>
    index === undefined ? unescape(name) : Number(index),
  )
}

function unescape(text: string): string {
  return text.replace(/\\(.)/gs, '$1')
}

function typed(text: string): unknown {
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase())
  return /^(0|-?[1-9]\d{0,14})$/.test(text) ? Number(text) : text
}

function fromJson(text: string): unknown {
  try {
    return parseAll(text)[0]
  } catch {
    return text
  }
}
