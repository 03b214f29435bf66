// How the server's own checks are written down: by the name of the built-in definition that they are for.
import type { Format } from '../formats.ts'
import { refuse, type Check, type FieldError } from '../schema.ts'

type Item<T> = T extends (infer One)[] ? One : T

export interface Checks<T> {
  /** The fields that may not be missing, nor an empty string or list. */
  required?: (keyof T & string)[]
  /** The fields that may be missing, but not an empty string, as an unset value in quotes makes them. */
  notEmpty?: (keyof T & string)[]
  /** For a field that is set, or for each item of a list. */
  formats?: { [Field in keyof T]?: Format<Item<NonNullable<T[Field]>>> }
  /** What takes more than one field to see. */
  check?: Check<T>
}

export interface UntypedChecks {
  required?: string[]
  notEmpty?: string[]
  formats?: Record<string, Format<unknown>>
  check?: Check<unknown>
}

/** The walk has held a value against the schema of `T` before it hands it to these. */
export function define<T>(checks: Checks<T>): UntypedChecks {
  return checks as UntypedChecks
}

export function* hold<T>(field: FieldError['field'], value: T, format: Format<T>): Generator<FieldError> {
  const text = format(value)
  if (text) yield refuse(field, text)
}

/** Of fields that exclude each other. helm merges maps, so a second one mostly comes from the chart's defaults. */
export function* atMostOne(value: object, fields: string[]): Generator<FieldError> {
  const [first, second] = fields.filter((field) => field in value)
  if (first && second)
    yield refuse(
      second,
      `cannot be set beside ${first}. If the chart sets one of them, set that one to null in the values.`,
    )
}

export function* exactlyOne(value: object, fields: string[]): Generator<FieldError> {
  if (!fields.some((field) => field in value)) yield refuse([], `needs one of: ${fields.join(', ')}.`)
  yield* atMostOne(value, fields)
}

/** Of a list whose items must differ in one field. */
export function* distinct<T>(
  list: T[] | undefined,
  listName: string,
  key: keyof T & string,
): Generator<FieldError> {
  const seen = new Set<unknown>()
  for (const [index, item] of (list ?? []).entries()) {
    if (item[key] && seen.has(item[key]))
      yield refuse([listName, index, key], `repeats the ${key} of an earlier item. Give each its own.`)
    seen.add(item[key])
  }
}

export type NodePort = [field: FieldError['field'], port?: number, protocol?: string, address?: string]

/** Of ports on a node, which two entries can share only with different protocols or addresses. */
export function* checkTaken(ports: NodePort[]): Generator<FieldError> {
  const seen = new Set<string>()
  for (const [field, port, protocol = '', address = ''] of ports) {
    const identity = [port, protocol === '' ? 'TCP' : protocol, address].join()
    if (port && seen.has(identity)) yield refuse(field, 'is taken by an earlier port. Give each its own.')
    seen.add(identity)
  }
}
