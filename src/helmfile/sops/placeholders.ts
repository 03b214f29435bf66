// Made-up values that take the place of secrets.
import { createHash } from 'node:crypto'
import { isFields } from '../../base/data.ts'

const LETTERS = 'abcdefghijklmnopqrstuvwxyz0123456789'
const GROUP = 4
const MIN_LENGTH = 12

let groups: string[] | undefined

/** Text made of these is a valid name, label and image tag, and also the base64 of plain letters and digits. */
function listGroups(): string[] {
  const extend = (starts: string[]) => starts.flatMap((start) => Array.from(LETTERS, (next) => start + next))
  const decodesPlainly = (group: string) =>
    /^[a-z\d]+$/i.test(Buffer.from(group, 'base64').toString('latin1'))
  const pairs = extend(Array.from('abcde')).filter(decodesPlainly)
  return (groups ??= extend(extend(pairs).filter(decodesPlainly)).filter(decodesPlainly))
}

/** At least `length` characters, the same for the same seed. `fits` is asked about each character's position. */
export function makeText(
  seed: string,
  length: number,
  fits: (char: string, index: number, length: number) => boolean = () => true,
): string {
  const choices = groups ?? listGroups()
  const total = Math.max(MIN_LENGTH, Math.ceil(length / GROUP) * GROUP)
  let state = createHash('sha256').update(seed).digest().readUInt32BE()
  let text = ''
  while (text.length < total) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    const group = choices[Math.floor((state / 2 ** 32) * choices.length)] ?? ''
    if (Array.from(group).every((char, offset) => fits(char, text.length + offset, total))) text += group
  }
  return text
}

/**
 * A value of the same type and shape that shares nothing with the given one. It has another length, and differs
 * at every position from either end and in either case, so that no cut of the two is the same.
 */
export function vary(value: unknown): unknown {
  if (typeof value === 'boolean') return !value
  if (typeof value === 'number' || typeof value === 'bigint') return varyNumber(String(value))
  if (Array.isArray(value)) return value.map(vary)
  if (isFields(value))
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, vary(child)]))
  if (typeof value !== 'string') return value
  // Templates cut bytes, not characters.
  const real = Buffer.from(value.toLowerCase()).toString('latin1')
  // The first character of base64 holds only the upper six bits of the first byte.
  const startsAlike = (char: string) => char.charCodeAt(0) >> 2 === real.charCodeAt(0) >> 2
  return makeText(
    value,
    real.length + 1,
    (char, index, length) =>
      char !== real[index] &&
      char !== real[real.length - length + index] &&
      (index > 0 || !startsAlike(char)),
  )
}

/** A text with the same punctuation and length, in which every letter and digit is another of its kind. */
function scramble(value: unknown): unknown {
  if (typeof value !== 'string') return vary(value)
  const shifts = createHash('sha256').update(value).digest()
  return value.replace(/[\p{L}\p{N}]/gu, (char, at: number) => {
    const alphabet = /[A-Z]/.test(char) ? 65 : 97
    const [first, size] = /\d/.test(char) ? [48, 10] : [alphabet, 26]
    const shift = 1 + ((shifts[at % shifts.length] ?? 0) % (size - 1))
    return String.fromCharCode(first + ((char.charCodeAt(0) - first + shift) % size))
  })
}

/** For repeating a failure. Its cause is often a secret's punctuation, which only the second keeps. */
export const VARIATIONS = [vary, scramble]

/** One digit longer, and odd where the real one is even. */
function varyNumber(real: string): number {
  const digits = real.replace(/\D/g, '').slice(0, 14)
  const isEven = Number(real.at(-1)) % 2 === 0
  const varied = Array.from({ length: digits.length + 1 }, (_, index) => {
    const last = isEven ? '135' : '246'
    const choices = Array.from(index === digits.length ? last : '123')
    return choices.find((digit) => digit !== digits[index] && digit !== digits[index - 1])
  })
  return Number(varied.join('') + (real.includes('.') ? '.5' : ''))
}
