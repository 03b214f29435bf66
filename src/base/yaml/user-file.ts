// Reads the YAML files that users write for this product: the config and the chart catalogue.
import { statSync } from 'node:fs'
import type { z } from 'zod'
import { at, fieldsOf, showPath, type Path } from '../data.ts'
import { badInput, messageOf, type Place } from '../failure.ts'
import { isFile, readText } from '../files.ts'
import { didYouMean } from '../words.ts'
import { Outline } from './outline.ts'
import { lineOfError, parseStrictly } from './parse.ts'

const MAX_BYTES = 2 ** 20

export interface UserFile {
  text: string
  data: unknown
  outline: Outline
  placeOf(path: Path): Place
}

interface Mistake {
  message: string
  place: Place
}

export function readUserFile(file: string, what: string): UserFile {
  if (!isFile(file)) throw badInput(`The ${what} ${file} does not exist.`)
  if (statSync(file).size > MAX_BYTES)
    throw badInput(`The ${what} is larger than the limit of 1 MiB.`, { file })
  const text = readText(file) ?? ''
  const refuse = (reason: string, line = 1) =>
    badInput(`The ${what} is not valid YAML: ${reason}.`, { file, line })

  let documents: unknown[]
  try {
    documents = parseStrictly(text)
  } catch (error) {
    // Text that is copied from a web page has these, and the parser gives up only on a later line.
    const pasted = text.split('\n').findIndex((line) => /^[ -]*\u00A0|^[^#"']*?:\u00A0/.test(line))
    if (pasted >= 0) throw refuse('this line has a no-break space. Type a plain one', pasted + 1)
    throw refuse(messageOf(error).replace(/ \(\d+:\d+\)[\s\S]*/, ''), lineOfError(error))
  }
  if (documents.slice(1).some((document) => document !== null))
    throw refuse('it holds more than one document')

  const outline = new Outline(text)
  const placeOf = (path: Path) => ({ file, line: outline.find(path).line })
  return { text, data: documents[0] ?? {}, outline, placeOf }
}

/** Explains what a schema refused. `from` is the path of what was checked. */
export function mistakesIn(file: UserFile, schema: z.ZodType, error: z.ZodError, from: Path = []): Mistake[] {
  return error.issues.flatMap((issue) => explain(file, schema, issue, from, []))
}

function explain(
  file: UserFile,
  schema: z.ZodType,
  issue: z.core.$ZodIssue,
  from: Path,
  above: Path,
): Mistake[] {
  const inner = [...above, ...(issue.path as Path)]
  const path = [...from, ...inner]
  const value = at(file.data, ...path)
  const subject = path.length > 0 ? `${showPath(path)}: ` : ''
  const say = (message: string, where = path) => ({ message: subject + message, place: file.placeOf(where) })
  const unknownKey = (key: string, parent: Path) =>
    `unknown key "${key}".${didYouMean(key, keysAt(schema, parent))}`

  if (value === null && !['unrecognized_keys', 'invalid_key'].includes(issue.code))
    return [say('has no value.')]
  switch (issue.code) {
    case 'unrecognized_keys':
      return issue.keys.map((key) => say(unknownKey(key, inner), [...path, key]))
    case 'invalid_key':
      return [say(unknownKey(String(path.at(-1)), inner.slice(0, -1)))]
    case 'invalid_union': {
      // The branch that got past the value's type is the one that the user meant.
      const isWrongType = (cause: z.core.$ZodIssue) =>
        cause.path.length === 0 &&
        (cause.code === 'invalid_type' || (cause.code === 'invalid_value' && Array.isArray(value)))
      const meant = issue.errors.find((branch) => !branch.some(isWrongType))
      if (meant) return meant.flatMap((cause) => explain(file, schema, cause, from, inner))
      break
    }
    case 'invalid_value': {
      if (value === undefined) break
      const allowed = issue.values.map(String)
      const list = allowed.length <= 8 ? ` Use one of ${allowed.join(', ')}.` : ''
      const hint = didYouMean(typeof value === 'string' ? value : '', allowed) || list
      return [say(`${JSON.stringify(value)} is not known.${hint}`)]
    }
    default:
  }
  if (value === undefined && issue.code !== 'custom') return [say('is required.')]
  return [say(issue.message.replace(/^Invalid input: /, '').replace(/\.?$/, '.'))]
}

/** The keys that the schema allows at a path. */
function keysAt(schema: z.ZodType, path: Path): string[] {
  const branches = (node: unknown): unknown[] => {
    const union = at(node, 'anyOf') ?? at(node, 'oneOf')
    return Array.isArray(union) ? union.flatMap(branches) : [node]
  }
  let nodes = branches(schema.toJSONSchema({ io: 'input', unrepresentable: 'any' }))
  for (const key of path)
    nodes = nodes.flatMap((node) =>
      branches(at(node, 'properties', key) ?? at(node, 'items') ?? at(node, 'additionalProperties')),
    )
  return nodes.flatMap((node) => [
    ...Object.keys(fieldsOf(at(node, 'properties'))),
    ...((at(node, 'propertyNames', 'enum') ?? []) as string[]),
  ])
}
