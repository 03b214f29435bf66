// How the text of an input becomes its value. The message of what a parser throws is shown to the user.
import { realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { isFolder } from '../base/files.ts'
import { didYouMean } from '../base/words.ts'

export interface Parser<T> {
  (text: string, cwd: string): T
  /** On the command line, the flag of a list is repeated and that of a switch stands alone. */
  shape?: 'list' | 'switch'
}

function reject(message: string): never {
  throw new Error(message)
}

/** Gives undefined for the text that stands for no value. */
export function optional(absent = ''): Parser<string | undefined> {
  return (text) => (text === absent ? undefined : text)
}

export function oneOf<const T extends string>(allowed: readonly T[]): Parser<T> {
  return (text) =>
    allowed.find((value) => value === text.toLowerCase()) ??
    reject(`"${text}" is not one of ${allowed.join(', ')}.${didYouMean(text, allowed)}`)
}

export const onOrOff: Parser<boolean> = Object.assign(
  (text: string, cwd: string) => oneOf(['true', 'false'])(text, cwd) === 'true',
  { shape: 'switch' as const },
)

export function match(text: string, pattern: RegExp, expected: string): RegExpExecArray {
  return pattern.exec(text) ?? reject(`"${text}" is not ${expected}.`)
}

/** Gives the pattern's first group, or undefined for no text. */
export function shaped(pattern: RegExp, expected: string): Parser<string | undefined> {
  return (text) => (text ? match(text, pattern, expected)[1] : undefined)
}

/** Gives an exact version without its `v`, or `auto`, `latest` or `system`. */
export const toolVersion: Parser<string> = (text) => {
  const pattern = /^v?(\d+\.\d+\.\d+(?:-[\w.]+)?|auto|latest|system)$/
  return match(text, pattern, 'an exact version, auto, latest or system')[1] ?? ''
}

/** Gives the real, absolute path. */
export const folder: Parser<string> = (text, cwd) =>
  isFolder(resolve(cwd, text)) ? realpathSync(resolve(cwd, text)) : reject(`${text} is not a folder.`)

/** One item a line, without blank lines and comments. */
export function perLine<T>(read: (lines: string[]) => T): Parser<T> {
  const split = (text: string) => text.split(/[\r\n]+/).map((line) => line.trim())
  const parse = (text: string) => read(split(text).filter((line) => line && !line.startsWith('#')))
  return Object.assign(parse, { shape: 'list' as const })
}

export const distinctLines = perLine((lines) => [...new Set(lines)])

/** A wrong line is named by its number, since it may be part of a secret. */
export const variables = perLine((lines): Record<string, string> => {
  const pairs = lines.map((line, index): [string, string] => {
    const [, key, value = ''] = /^([A-Za-z_]\w*)=(.*)$/.exec(line) ?? []
    return key ? [key, value] : reject(`item ${index + 1} is not NAME=value. A value must fit on one line.`)
  })
  return Object.fromEntries(pairs)
})

/** Gives each SHA-256 or SHA-512, in lower case, by its asset's file name. */
export const checksums = perLine((lines) => {
  const pairs = lines.map((line) => {
    const pattern = /^([\da-f]{64}|[\da-f]{128})\s+\*?(\S+)$/i
    const [, digest = '', asset = ''] = match(line, pattern, '"<sha256>  <asset file name>"')
    return [asset, digest.toLowerCase()] as const
  })
  return new Map(pairs)
})
