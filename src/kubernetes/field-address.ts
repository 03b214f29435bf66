// Names a field in a way that holds for every state of an object, however its lists are ordered.
import { at, isFields, keysOf, textOf, type Fields, type Path } from '../base/data.ts'

/** Like a path, but an item of a keyed list is named by its keys, as in `{ name: 'web' }`. */
export type FieldAddress = (string | number | Fields)[]

/** The server fills in a port's protocol, which is one of its keys. */
export function readKey(item: unknown, key: string): string {
  return textOf(at(item, key)) || (key === 'protocol' ? 'TCP' : '')
}

export function readKeys(item: unknown, keys: string[]): Fields {
  return Object.fromEntries(keys.map((key) => [key, readKey(item, key)]))
}

/** The field in one state of the object. Where it is absent, the path ends at the last list that exists. */
export function findField(object: unknown, address: FieldAddress): { path: Path; value: unknown } {
  const path: Path = []
  let value = object
  for (const step of address) {
    const key = isFields(step) ? findItem(value, step) : step
    if (key === undefined) return { path, value: undefined }
    path.push(key)
    value = at(value, key)
  }
  return { path, value }
}

/** Whether the two name one field, or one lies inside the other. */
export function overlap(a: FieldAddress, b: FieldAddress): boolean {
  return a.every((step, index) => index >= b.length || JSON.stringify(step) === JSON.stringify(b[index]))
}

/**
 * Reads a field as the server writes it in an error: `spec.ports[0].port`, or
 * `.spec.containers[name="web"].image`. Keys may hold dots, so they are matched against the object.
 */
export function parseField(text: string, object: unknown): Path {
  const path: Path = []
  for (let rest = text.replace(/^\./, ''); rest;) {
    const value = at(object, ...path)
    const bracketed = /^\[([^\]]*)\]/.exec(rest)
    const key = bracketed ? readBracket(bracketed[1] ?? '', value) : readName(rest, value)
    if (key === undefined) break
    path.push(key)
    rest = rest.slice((bracketed?.[0] ?? String(key)).length).replace(/^\./, '')
  }
  return path
}

function findItem(list: unknown, keys: Fields): number | undefined {
  const fits = (item: unknown) => Object.keys(keys).every((key) => readKey(item, key) === readKey(keys, key))
  const index = Array.isArray(list) ? list.findIndex(fits) : -1
  return index < 0 ? undefined : index
}

function readBracket(inside: string, value: unknown): string | number | undefined {
  if (!Array.isArray(value)) return inside
  if (/^\d+$/.test(inside)) return Number(inside)
  const pairs = inside.split(',').map((pair) => pair.replaceAll('"', '').split('='))
  return findItem(value, Object.fromEntries(pairs) as Fields)
}

function readName(rest: string, value: unknown): string | undefined {
  const known = keysOf(value)
    .map(String)
    .filter((key) => key && rest.startsWith(key) && /^[.[]?$/.test(rest.charAt(key.length)))
  return known.sort((a, b) => b.length - a.length)[0] ?? /^[^.[]+/.exec(rest)?.[0]
}
