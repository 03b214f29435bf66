// The log of a run: the text that is fit for it, and the calls that the debug log lists.
import { channel } from 'node:diagnostics_channel'

/** Progress for a person. Each edge redacts what it is given and keeps it from being read as a command. */
export interface Log {
  info(text: string): void
  /** Starts a named section and ends the one before it. */
  section(title: string): void
  /** Tells the host to hide a credential in everything that follows, later steps included. */
  mask(credential: string): void
}

/* eslint-disable no-control-regex -- control characters are what this file removes */
const ESCAPE_SEQUENCE =
  /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][\dA-Z]/g
/** Invisible characters too: they can reorder what a reader sees, and .NET skips them when it compares text. */
const UNPRINTABLE = /(?![\t\n])[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu

/** Without colour and control codes, and with `\n` for every kind of line end. */
export function printable(text: string): string {
  return text
    .replace(ESCAPE_SEQUENCE, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(UNPRINTABLE, '')
}

/** Text in which a runner finds no workflow command: neither `::x::` at a line's start nor `##[x]` anywhere. */
export function inert(text: string): string {
  return printable(text)
    .replace(/^([^\S\n\r\u2028\u2029]*):(?=:)/gm, '$1: ')
    .replaceAll('##[', '## [')
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim()
}

/** At most `length` characters, of which the last is `…` when some are missing. */
export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export interface CallStart {
  kind: 'program' | 'relay' | 'http'
  words: string[]
}

export interface CallEnd {
  call: CallStart
  outcome: string
}

export const CALL_STARTS = channel('helmfile-gate:call:start')
export const CALL_ENDS = channel('helmfile-gate:call:end')
/** Gets an error that nothing expected. */
export const CRASHES = channel('helmfile-gate:crash')

/** Call the result with the outcome, once the call has ended. */
export function announceCall(kind: CallStart['kind'], words: string[]): (outcome: string) => void {
  const call: CallStart = { kind, words }
  CALL_STARTS.publish(call)
  return (outcome) => CALL_ENDS.publish({ call, outcome } satisfies CallEnd)
}
