import { z } from 'zod'
import { oneOrMany, parsedBy, selector } from '../base/schema.ts'
import { parseSelector } from '../base/yaml/select.ts'

export const RELATIONS = ['equals', 'atLeast', 'in'] as const
export const PLACEHOLDER = '{version}'
/** Starts a path of `ignore` that applies at any depth. */
export const ANY_DEPTH = /^\*\*(?=[.[].)/

const SOURCES = ['pin', 'file', 'url', 'render', 'command'] as const

const text = z.string().min(1, 'expected some text')
const glob = text.refine((name) => !name.includes('**'), '** is not supported; write one * for each folder')
const argument = z.string({ error: 'expected text; put it in quotes' })
const ignored = parsedBy((path) => {
  const rest = path.replace(ANY_DEPTH, '')
  if (!rest || rest.includes('**')) throw new Error('expected a path, with ** only at its start: **.key')
  parseSelector(rest)
})

function exactlyOne(keys: readonly string[], given: object): string | false {
  const found = keys.filter((key) => key in given)
  const instead = found.length > 0 ? `, not ${found.join(' and ')}` : ''
  return found.length !== 1 && `expected exactly one of ${keys.join(', ')}${instead}`
}

function refuse(context: z.RefinementCtx, mistakes: (string | false | undefined)[]): void {
  // A misspelt key has been reported already, and explains the rest.
  if (context.issues.length > 0) return
  for (const message of mistakes) if (message) context.addIssue({ code: 'custom', message })
}

const side = z
  .strictObject({
    pin: text.optional().describe('The version that this release or catalogue entry is pinned to.'),
    file: oneOrMany(glob)
      .optional()
      .describe('Files of the repository, relative to this file; * stands for any text without a slash.'),
    url: z
      .string()
      .regex(/^https?:\/\/\S+$/, 'expected an http or https address')
      .optional()
      .describe('The text at this address. Skipped in mode offline.'),
    render: text.optional().describe('The objects that this release or catalogue entry renders.'),
    command: z
      .array(argument, { error: 'expected a list of the program and its arguments' })
      .refine(([program]) => Boolean(program), 'expected a program')
      .optional()
      .describe('What this program prints. It runs without a shell, and only in mode render.'),
    values: z.record(z.string(), z.unknown()).optional().describe('Further values for render.'),
    of: text.optional().describe('The pin whose version replaces {version} in file, url or command.'),
    path: selector.optional().describe('Read the source as YAML or JSON, and take what is at this path.'),
    regex: parsedBy((pattern) => new RegExp(pattern))
      .optional()
      .describe('Take every match of this JavaScript regular expression, or its first group.'),
  })
  .superRefine((given, context) => {
    const hasPlaceholder = [given.file, given.url, given.command].join().includes(PLACEHOLDER)
    refuse(context, [
      exactlyOne(SOURCES, given),
      given.values && !given.render && 'values goes only with render',
      given.pin && given.path !== undefined && 'a pin has no path; narrow it with regex',
      hasPlaceholder && !given.of && `${PLACEHOLDER} needs "of", the name of the pin that it stands for`,
      given.of && !hasPlaceholder && `"of" does nothing without ${PLACEHOLDER} in file, url or command`,
    ])
  })

export const contract = z
  .strictObject({
    value: side.describe('The places that must keep step. Each match is compared on its own.'),
    equals: side.optional().describe('The value is the same as every match of this.'),
    atLeast: side.optional().describe('The value is a version no older than any match of this.'),
    in: side.optional().describe('The value is one of the matches of this.'),
    ignore: oneOrMany(ignored)
      .optional()
      .describe('Paths at which two maps or lists may differ; **.key is that key at any depth.'),
    reason: z.string().optional().describe('Shown in the finding: why they move together, and what to do.'),
  })
  .superRefine((given, context) => {
    refuse(context, [
      exactlyOne(RELATIONS, given),
      given.ignore && given.atLeast && 'ignore does not go with atLeast',
    ])
  })

export type Contract = z.output<typeof contract>
export type ContractSide = Contract['value']
