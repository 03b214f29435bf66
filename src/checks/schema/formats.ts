// The syntax of names, numbers and encodings, as the API server has it. A format gives what is wrong with a
// value, or nothing.
import { explainChoice } from './keywords.ts'

export type Format<T = string> = (value: T) => string | undefined

const LOWER_WORD = /^[a-z\d](?:[a-z\d-]*[a-z\d])?$/
const WORD = /^[a-z\d](?:[\w.-]*[a-z\d])?$/i
const WORD_SHAPE = 'may hold only letters, digits, "-", "_" and ".", with a letter or digit at each end'
export const BASE64_ADVICE =
  'is not base64. Encode it, as "| b64enc" does in a template; a Secret takes plain text under stringData.'

function limit(text: string, most: number): string | undefined {
  return text.length > most ? `has ${text.length} characters, and may have ${most}. Shorten it.` : undefined
}

function shape(fits: boolean, rule: string): string | undefined {
  return fits ? undefined : `${rule}.`
}

export const dnsLabel: Format = (name) =>
  limit(name, 63) ??
  shape(
    LOWER_WORD.test(name),
    'may hold only lower-case letters, digits and "-", with a letter or digit at each end',
  )

export const dnsName: Format = (name) =>
  limit(name, 253) ??
  shape(
    name.split('.').every((word) => LOWER_WORD.test(word)),
    'may hold only lower-case letters, digits, "-" and ".", with a letter or digit at each end',
  )

export const host: Format = (name) =>
  dnsName(name.replace(/^\*\./, '')) &&
  'must be a host name in lower case, with no scheme, port or path, and "*" only as its first part.'

export const labelValue: Format = (text) =>
  limit(text, 63) ?? shape(text === '' || WORD.test(text), WORD_SHAPE)

/** The key of a label or an annotation. */
export const qualifiedName: Format = (key) => {
  const [name = '', prefix, more] = key.split('/').reverse()
  const isValid =
    more === undefined && (prefix === undefined || !dnsName(prefix)) && name.length <= 63 && WORD.test(name)
  return shape(
    isValid,
    `is not a valid key. After an optional domain and "/", it has at most 63 characters, and ${WORD_SHAPE}`,
  )
}

/** The key of a ConfigMap or a Secret. */
export const dataKey: Format = (key) =>
  limit(key, 253) ??
  shape(
    /^[\w.-]+$/.test(key) && !/^\.(?:$|\.)/.test(key),
    'is not a valid key. Use only letters, digits, "-", "_" and "."',
  )

export const portName: Format = (name) =>
  limit(name, 15) ??
  shape(!/^\d+$/.test(name), 'is a number in quotes, which makes it a port name. Remove the quotes') ??
  shape(
    LOWER_WORD.test(name) && /[a-z]/.test(name) && !name.includes('--'),
    'must be a port name: lower-case letters, digits and single hyphens between them',
  )

export const between =
  (least: number, most: number): Format<number> =>
  (value) =>
    shape(value >= least && value <= most, `must be between ${least} and ${most}`)

export const atLeast =
  (least: number): Format<number> =>
  (value) =>
    shape(value >= least, `must be at least ${least}`)

export const choice =
  (...choices: string[]): Format =>
  (value) =>
    choices.includes(value) ? undefined : explainChoice(value, choices)

export const port = between(1, 65535)

/** Go cannot tell 0 from a port that is not set. */
export const optionalPort: Format<number> = (value) => (value === 0 ? undefined : port(value))

export const portOrName: Format<number | string> = (value) =>
  typeof value === 'number' ? port(value) : portName(value)

export const fileMode: Format<number> = (mode) =>
  shape(
    mode >= 0 && mode <= 0o777,
    'is not a file mode. Write it in octal with a leading zero, as in 0644, or in decimal, as in 420',
  )

export const countOrPercent: Format<number | string> = (value) =>
  typeof value === 'number'
    ? between(0, 2 ** 31 - 1)(value)
    : shape(/^\d+%$/.test(value), 'must be a number with no quotes, or a percentage such as 25%')

export const relativePath: Format = (path) =>
  shape(
    !path.startsWith('/') && !path.split('/').includes('..'),
    'must be a relative path, with no ".." in it',
  )

export function isBase64(text: string): boolean {
  const bare = text.replace(/[\r\n]/g, '')
  return bare.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(bare)
}
