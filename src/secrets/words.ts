// Hides the words of a message that a secret may have become, without knowing how it is spelt there.
import { HIDDEN } from '../base/secrets/secrets.ts'

const WORD = /[\p{L}\p{N}]+/gu
/** It reads like a word of a sentence or a field's name, and not like an encoding. */
export const PLAIN_WORD = /^[A-Z]?[a-z]+(?:[A-Z][a-z]+)*$/
const ESCAPE = String.raw`\\u[\da-fA-F]{4}|&[a-z]{3,6};`
/** The marks, escapes and scraps that are left of a secret between two of its words. */
const BETWEEN_HIDDEN = new RegExp(
  String.raw`\0(?:(?:${ESCAPE}|[^\p{L}\p{N}\0]|[\p{L}\p{N}]{1,2}(?![\p{L}\p{N}])){0,24}?\0)+`,
  'gu',
)
/** Where helm and helmfile repeat a value: in what a template's function or `fail` says, and in quotes. */
const QUOTED =
  /(?<=error calling \w{1,40}: |execution error at \([^)]{0,500}\): )[^]+|(?<!\w)(["'`]).{0,5000}\1(?=[^"'`\n]*$)|["'`].*/gm

export function listWords(text: string): string[] {
  return text.match(WORD) ?? []
}

/** Hides each word that `isSecret` names, with the punctuation beside it that is among `marks`. */
export function hideWords(text: string, isSecret: (word: string, at: number) => boolean, marks = ''): string {
  const marked = text
    .replaceAll('\0', ' ')
    .replace(WORD, (word, at: number) => (isSecret(word, at) ? '\0' : word))
  if (!marked.includes('\0')) return text
  const isMark = (char: string) => char === '\\' || char === '%' || char === '*' || marks.includes(char)
  const own = [...new Set(marked.match(/[^\p{L}\p{N}\s\0]/gu))].filter(isMark)
  const beside = `(?:${ESCAPE}|[${own.map((char) => `\\u{${(char.codePointAt(0) ?? 0).toString(16)}}`).join('')}]){0,200}`
  return marked
    .replace(BETWEEN_HIDDEN, '\0')
    .replace(new RegExp(`${beside}\0${beside}`, 'gu'), '\0')
    .replaceAll('\0', HIDDEN)
}

interface Repeats {
  /** What the program said when it was given other secrets. */
  readonly messages: readonly string[]
  /** The real secrets. */
  readonly secrets: readonly string[]
  /** Whether a word stands in the chart's or the helmfile's own files. */
  readonly isSpelledOut: (word: string) => boolean
}

/** A word stays if the program also says it with other secrets. If it did not fail alike, so does all unquoted. */
export function hideUnrepeated(message: string, { messages, secrets, isSpelledOut }: Repeats): string {
  const repeated = new Set(messages.flatMap(listWords))
  const ofSecrets = new Set(secrets.flatMap((secret) => listWords(secret.toLowerCase())))
  const quoted = [...message.matchAll(QUOTED)].map(({ 0: text, index }) => [index, index + text.length])
  const isAlike = messages.some((other) => failsAlike(message, other))
  const mayQuote = (at: number) => isAlike || quoted.some(([start = 0, end = 0]) => start <= at && at < end)
  return hideWords(
    message,
    (word, at) =>
      !repeated.has(word) && (ofSecrets.has(word.toLowerCase()) || (mayQuote(at) && !isSpelledOut(word))),
    secrets.join(''),
  )
}

/** The two say the same up to where they begin to repeat a value. */
export function failsAlike(message: string, other: string): boolean {
  const start = (text: string) =>
    text
      .slice(0, 2000)
      .replace(QUOTED, '')
      .replace(/(?<!\S)[^\s/]*\/\S*/g, '')
  return start(message) === start(other)
}
