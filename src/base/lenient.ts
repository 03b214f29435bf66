// Schemas for rendered objects. They read a field of the wrong type as empty, since invalid-field reports it.
import { z } from 'zod'
import { fieldsOf, isFields, listOf, textOf } from './data.ts'

const read = <T>(convert: (value: unknown) => T) => z.unknown().optional().transform(convert)

export const text = read(textOf)
export const isTrue = read((value) => value === true)
export const number = read((value) => (typeof value === 'number' ? value : undefined))
export const numberOrName = read((value) =>
  typeof value === 'number' || typeof value === 'string' ? value : undefined,
)
/** A map whose keys are not known beforehand, as it is written. */
export const fields = read(fieldsOf)
/** A map of texts, such as labels. */
export const texts = read((value): Record<string, string> =>
  Object.fromEntries(Object.entries(fieldsOf(value)).map(([key, item]) => [key, textOf(item)])),
)

export function list<T>(item: z.ZodType<T>) {
  return read((value) => listOf(value).map((each) => item.parse(each)))
}

export function map<Shape extends z.ZodRawShape>(shape: Shape) {
  const schema = z.object(shape)
  return read((value) => schema.parse(fieldsOf(value)))
}

/** For a map that means something by being there. */
export function ifPresent<T>(schema: z.ZodType<T>) {
  return read((value) => (isFields(value) ? schema.parse(value) : undefined))
}

export const metadata = map({ labels: texts, annotations: texts })
