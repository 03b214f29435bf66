// Building blocks for schemas. The first ones are for what another program checks, such as rendered objects, and
// read a field of the wrong type as empty. The last ones are for the files that users write for this product.
import { z } from 'zod'
import { fieldsOf, isFields, listOf, textOf } from './data.ts'
import { messageOf } from './failure.ts'
import { parseSelector } from './yaml/select.ts'

// Compiling a schema costs more than it saves in one run.
z.config({ jitless: true })

const read = <T>(convert: (value: unknown) => T) => z.transform(convert)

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

const word = z.stringbool({ truthy: ['true', 'yes', 'on'], falsy: ['false', 'no', 'off'] })
/** A boolean, quoted or not. */
export const flag = z.union([z.boolean(), word], { error: 'expected true or false' })

/** One item or a list of them, read as a list. */
export function oneOrMany<T extends z.ZodType>(item: T) {
  return z
    .union([item, z.array(item).min(1)])
    .transform((value) => (Array.isArray(value) ? value : [value]) as z.output<T>[])
}

/** A string that `parse` accepts; the message of what it throws becomes the error. */
export function parsedBy(parse: (text: string) => unknown) {
  return z.string().superRefine((text, context) => {
    try {
      parse(text)
    } catch (error) {
      context.addIssue({ code: 'custom', message: messageOf(error) })
    }
  })
}

export const selector = parsedBy(parseSelector)
