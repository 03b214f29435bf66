// Finds any of many strings in a text, in time that grows with the text alone.
import { groupBy } from '../data.ts'
import { escapeRegExp } from '../words.ts'

/** From `start` up to, but not including, `end`. */
export type Span = [start: number, end: number]

const PREFIX = 4
/** A longer string is found piece by piece, which keeps each pattern small. */
const PIECE = 2000

export class Finder {
  readonly #strings = new Set<string>()
  #byPrefix: Map<string, RegExp> | undefined

  add(strings: string[]): void {
    const { size } = this.#strings
    for (const string of strings) this.#strings.add(string)
    if (this.#strings.size > size) this.#byPrefix = undefined
  }

  delete(strings: string[]): void {
    for (const string of strings) if (this.#strings.delete(string)) this.#byPrefix = undefined
  }

  /** The longest match at each position; they may overlap. */
  find(text: string): Span[] {
    const byPrefix = (this.#byPrefix ??= buildIndex(this.#strings))
    const spans: Span[] = []
    for (let start = 0; byPrefix.size > 0 && start < text.length; start++) {
      const pattern = byPrefix.get(text.slice(start, start + PREFIX))
      if (!pattern) continue
      pattern.lastIndex = start
      if (pattern.test(text)) spans.push([start, pattern.lastIndex])
    }
    return spans
  }
}

function buildIndex(strings: Set<string>): Map<string, RegExp> {
  const pieces: string[] = []
  for (const string of strings)
    for (let start = 0; start < string.length; start += PIECE)
      pieces.push(string.slice(Math.max(0, Math.min(start, string.length - PIECE)), start + PIECE))
  const groups = groupBy(pieces, (piece) => piece.slice(0, PREFIX))
  const longestFirst = (group: string[]) => group.sort((a, b) => b.length - a.length).map(escapeRegExp)
  return new Map(
    [...groups].map(([prefix, group]) => [prefix, new RegExp(longestFirst(group).join('|'), 'y')]),
  )
}
