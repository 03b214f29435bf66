// Holds one value against the keywords of its own schema, with ajv. Compiling the schema of a whole workload
// takes longer than rendering a chart, so the walk asks for one node at a time. Most nodes have the same few
// keywords, and each combination is compiled once, when it is first met.
import { Ajv, type ErrorObject, type ValidateFunction } from 'ajv'
import { RE2JS } from 're2js'
import { isFields, remember, type Fields } from '../../base/data.ts'
import { count, didYouMean } from '../../base/words.ts'
import type { Schema } from '../../kubernetes/openapi.ts'
import { refuse, type FieldError } from './schema.ts'

const LIMITS = /^(?:type|enum|pattern|required|multipleOf|(?:min|max)(?:imum|Length|Items|Properties))$/
const COMBINATIONS = ['allOf', 'anyOf', 'oneOf', 'not']
const INT32 = { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 }
const TYPE_NAMES: Record<string, string> = {
  string: 'a string',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
}

const byKeywords = new Map<string, ValidateFunction | undefined>()
const bySchema = new WeakMap<Schema, ValidateFunction | undefined>()
const ajv = new Ajv({
  meta: false,
  validateSchema: false,
  strict: false,
  allErrors: true,
  ownProperties: true,
  multipleOfPrecision: 9,
  code: { optimize: false, regExp: Object.assign(compilePattern, { code: 'compilePattern' }) },
})

/** A CRD's patterns are Go's, and anyone's to write, so they must not reach an engine that backtracks. */
function compilePattern(pattern: string) {
  const compiled = RE2JS.compile(pattern)
  return { test: (text: string) => compiled.test(text), toString: () => pattern }
}

function compile(keywords: Fields): ValidateFunction | undefined {
  try {
    return ajv.compile(keywords)
  } catch {
    // The server refuses a CRD with such a schema, so no object is ever held against it.
    return undefined
  }
}

/** From OpenAPI 3.0 to JSON Schema. Inside a combination, the fields and items are not left to the walk. */
function translate(schema: Fields, isCombined = false): Fields {
  const keywords = Object.fromEntries(
    Object.entries(schema).filter(([key, value]) => LIMITS.test(key) && value !== null),
  )
  const inner = (part: unknown) => (isFields(part) ? translate(part, true) : {})
  if (schema.format === 'int32') Object.assign(keywords, { ...INT32, ...keywords })
  if (schema.exclusiveMinimum === true) keywords.exclusiveMinimum = schema.minimum
  if (schema.exclusiveMaximum === true) keywords.exclusiveMaximum = schema.maximum
  if (schema['x-kubernetes-int-or-string']) return { ...keywords, type: ['integer', 'string'] }
  for (const key of COMBINATIONS) {
    const parts = schema[key]
    // Formats are not checked, so branches that differ only in them could not be told apart.
    if (!parts || JSON.stringify(parts).includes('"format":')) continue
    keywords[key] = Array.isArray(parts) ? parts.map(inner) : inner(parts)
  }
  if (isCombined && isFields(schema.items)) keywords.items = inner(schema.items)
  if (isCombined && isFields(schema.properties))
    keywords.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([name, part]) => [name, inner(part)]),
    )
  return keywords
}

/** What the value breaks. After a wrong type, the other keywords say nothing of use. */
export function findBreaches(value: unknown, schema: Schema): ErrorObject[] {
  const validate = remember(bySchema, schema, () => {
    const keywords = translate({ ...schema })
    return remember(byKeywords, JSON.stringify(keywords), () => compile(keywords))
  })
  if (!validate || validate(value)) return []
  const errors = (validate.errors ?? []).filter(({ schemaPath }) => !/^#\/(?:any|one)Of\//.test(schemaPath))
  const wrongType = errors.find(({ keyword }) => keyword === 'type')
  return wrongType ? [wrongType] : errors
}

export function explainBreach(
  { keyword, params, instancePath, message }: ErrorObject,
  value: unknown,
): FieldError {
  const { type, allowedValues, missingProperty, pattern, limit } = params as Fields
  const field = instancePath.split('/').slice(1)
  switch (keyword) {
    case 'type':
      return refuse(field, explainType([type].flat().map(String), value), { isEarly: true })
    case 'required':
      return refuse([...field, String(missingProperty)], 'is required. Set it.')
    case 'enum':
      return refuse(field, explainChoice(value, (allowedValues as unknown[]).map(String)))
    case 'pattern':
      return refuse(field, `must match the pattern ${String(pattern)}.`)
    case 'minItems':
      return refuse(field, `must have at least ${count(Number(limit), 'item')}.`)
    case 'maxItems':
      return refuse(field, `must have at most ${count(Number(limit), 'item')}.`)
    case 'anyOf':
    case 'oneOf':
    case 'not':
      return refuse(field, `has none of the forms that its CRD allows. Compare it with the CRD's ${keyword}.`)
    default:
      return refuse(field, `${(message ?? 'is not valid').replace('NOT', 'not')}.`)
  }
}

export function explainChoice(value: unknown, choices: string[]): string {
  const offered = choices.filter(Boolean)
  return `must be one of: ${offered.join(', ')}.${didYouMean(String(value), offered)}`
}

function explainType(wanted: string[], value: unknown): string {
  const actual = Array.isArray(value) ? 'array' : typeof value
  const is = actual === 'boolean' ? 'a boolean' : (TYPE_NAMES[actual] ?? actual)
  const must = `must be ${wanted.map((type) => TYPE_NAMES[type] ?? type).join(' or ')}, but is`
  if (wanted.includes('string') && typeof value !== 'object')
    return `${must} ${is}. Put it in quotes; if it has them in the values, the template needs "| quote".`
  if (
    typeof value === 'string' &&
    /^(?:-?\d+(?:\.\d+)?|true|false)$/.test(value) &&
    !/^(?:array|object)$/.test(wanted.join())
  )
    return `${must} ${is}. Remove the quotes.`
  if (wanted.includes('array')) return `${must} ${is}. Start each item with "- ".`
  if (wanted.includes('object') && actual === 'array')
    return `${must} ${is}. Write "key: value", with no "- ".`
  if (wanted.includes('object')) return `${must} ${is}. Write "key: value" pairs, as in "name: x".`
  return `${must} ${actual === 'number' && !Number.isInteger(value) ? 'a fraction' : is}.`
}
