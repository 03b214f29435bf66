// Building blocks for the files that users write.
import { z } from 'zod'
import { fieldsOf, textOf } from './data.ts'
import { messageOf } from './failure.ts'
import { parseSelector } from './yaml/select.ts'

const word = z.stringbool({ truthy: ['true', 'yes', 'on'], falsy: ['false', 'no', 'off'] })
/** A boolean, quoted or not. */
export const flag = z.union([z.boolean(), word], { error: 'expected true or false' })

/** For a file that another program checks: a scalar as text, and empty for anything else. */
export const anyText = z.unknown().optional().transform(textOf)

/** Likewise a map, which may be missing. */
export function anyMap<Shape extends z.ZodRawShape>(shape: Shape) {
  return z.preprocess(fieldsOf, z.object(shape))
}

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
