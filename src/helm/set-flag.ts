// helm's `--set` syntax: `a.b[0]=1,c={x,y}`, where a backslash escapes.
import { at, isFields, type Fields, type Path } from '../base/data.ts'

const MAX_INDEX = 65536
const ASSIGNMENT = /((?:\\.|[^\\=])+)=(\{(?:\\.|[^\\}])*\}|(?:\\.|[^\\,])*),?/gsy
const ITEM = /((?:\\.|[^\\,])*),/gsy

/** What a `--set`, `--set-string`, `--set-file`, `--set-json` or `--set-literal` flag assigns. */
export function parseAssignments(flag: string, text: string): [Path, unknown][] {
  if (flag === '--set-json') return jsonAssignments(text)
  if (flag === '--set-literal') {
    const [key = '', value = ''] = text.split(/=(.*)/s)
    return [[parseKey(key.replaceAll('\\', '\\\\')), value]]
  }
  const scalar = (raw: string) => (flag === '--set' ? typed(unescape(raw)) : unescape(raw))
  const items = (list: string) => [...`${list.slice(1, -1)},`.matchAll(ITEM)].map(([, item = '']) => item)
  return [...text.matchAll(ASSIGNMENT)].map(([, key = '', value = '']) => [
    parseKey(key),
    /^\{.*\}$/s.test(value) ? items(value).map(scalar) : scalar(value),
  ])
}

/** `a=1,b={"c":2}`; or one object, which Helm 4 merges as it does a file. */
function jsonAssignments(text: string): [Path, unknown][] {
  const flatten = (value: unknown, path: Path): [Path, unknown][] =>
    isFields(value) && Object.keys(value).length > 0
      ? Object.entries(value).flatMap(([key, child]) => flatten(child, [...path, key]))
      : [[path, value]]
  if (text.trimStart().startsWith('{')) return flatten(fromJson(text), []).filter(([path]) => path.length > 0)

  const parts = ['']
  let depth = 0
  for (const [token] of text.matchAll(/"(?:\\.|[^"\\])*"|\\?./gs)) {
    if (token === '{' || token === '[') depth++
    if (token === '}' || token === ']') depth--
    parts.push(token === ',' && depth === 0 ? '' : (parts.pop() ?? '') + token)
  }
  return parts.filter(Boolean).map((part) => {
    const [, key = '', value = ''] = /^((?:\\.|[^\\=])*)=?(.*)/s.exec(part) ?? []
    return [parseKey(key), fromJson(value)]
  })
}

/** A copy of `values` with one value set. Unlike a merge, it keeps the other items of a list. */
export function assign(values: Fields, path: Path, value: unknown): Fields {
  const into = (node: unknown, [key, ...rest]: Path): unknown => {
    if (key === undefined) return value
    if (typeof key === 'string') {
      const map = isFields(node) ? node : {}
      return { ...map, [key]: into(at(map, key), rest) }
    }
    const list: unknown[] = Array.isArray(node) ? node.slice() : []
    if (key <= MAX_INDEX) list[key] = into(list[key], rest)
    return Array.from(list, (item) => item ?? null)
  }
  return into(values, path) as Fields
}

function parseKey(key: string): Path {
  return [...key.matchAll(/\[(\d+)\]|(?:\\.|[^\\.[])+/gs)].map(([name, index]) =>
    index === undefined ? unescape(name) : Number(index),
  )
}

function unescape(text: string): string {
  return text.replace(/\\(.)/gs, '$1')
}

function typed(text: string): unknown {
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase())
  return /^(0|[1-9]\d{0,14}|[+-]\d{1,15})$/.test(text) ? Number(BigInt(text)) : text
}

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text.trim() || 'null')
  } catch {
    return text
  }
}
