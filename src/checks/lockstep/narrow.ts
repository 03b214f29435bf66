// Finds in a source what a side's `path` and `regex` name, and where each is written.
import { runInNewContext } from 'node:vm'
import { at, textOf, type Path } from '../../base/data.ts'
import { messageOf, type Place } from '../../base/failure.ts'
import { Outline } from '../../base/yaml/outline.ts'
import { lineOfError, parseAll } from '../../base/yaml/parse.ts'
import { select } from '../../base/yaml/select.ts'
import type { ContractSide } from '../../settings/lockstep.ts'
import { Stale, type Source, type Text } from './sources.ts'

const MAX_MATCHES = 1000
const REGEX_SECONDS = 2

export interface Excerpt {
  /** A scalar is text, as it is written. */
  value: unknown
  label: string
  guarded: boolean
  /** Where it is, or the part of it at a path. Slow for a large file, so it is asked only for a finding. */
  placeOf(inner: Path): Place | undefined
}

interface Piece extends Excerpt {
  /** Where the character at this offset of its text is. */
  placeAt(offset: number): Place | undefined
}

export function narrow({ label, texts }: Source, { path, regex }: ContractSide): Excerpt[] {
  const pieces = texts.flatMap((text) =>
    path ? piecesAt(text, text.label ?? label, path) : [whole(text, text.label ?? label)],
  )
  if (pieces.length === 0)
    throw new Stale(path ? `The path ${path} matches nothing in ${label}.` : `There is nothing in ${label}.`)
  if (regex && pieces.some(({ value }) => typeof value !== 'string'))
    throw new Stale(`The path ${path ?? ''} leads to a map or a list in ${label}, but regex needs text.`)

  const items = regex ? matchesIn(pieces, regex) : pieces
  if (items.length === 0) throw new Stale(`The regex /${regex ?? ''}/ matches nothing in ${label}.`)
  if (items.length > MAX_MATCHES)
    throw new Stale(`There are more matches in ${label} than the limit of ${MAX_MATCHES}.`)
  return items
}

function linesBefore(text: string, offset: number): number {
  let lines = 0
  for (let end = text.indexOf('\n'); end >= 0 && end < offset; end = text.indexOf('\n', end + 1)) lines++
  return lines
}

function whole({ content, file, pinnedAt, guarded = false }: Text, label: string): Piece {
  const placeAt = (offset: number) => (file ? { file, line: 1 + linesBefore(content, offset) } : pinnedAt)
  return { value: content, label, guarded, placeAt, placeOf: () => placeAt(0) }
}

function piecesAt({ content, file, guarded = false }: Text, label: string, path: string): Piece[] {
  let outline: Outline | undefined
  return documentsOf(content, label).flatMap((document, index) =>
    select([document], path).map((match) => {
      const find = (inner: Path) => (outline ??= new Outline(content)).find([...match.path, ...inner], index)
      const isEmbedded = !Object.is(at(document, ...match.path), match.value)
      const placeOf = (inner: Path) =>
        file ? { file, line: find(inner).line, ...(isEmbedded && { approximate: true }) } : undefined
      // YAML reads 1.10 as the number 1.1.
      const written = typeof match.value === 'number' && !isEmbedded ? find([]).text : undefined
      const value =
        match.value && typeof match.value === 'object' ? match.value : (written ?? textOf(match.value))

      const placeAt = (offset: number) => {
        const place = placeOf([])
        const opening = place && !isEmbedded ? content.split('\n', place.line).at(-1) : undefined
        // Only a literal block keeps the lines of its text.
        if (!place || !/\s\|[\d+-]*\s*(?:#|$)/.test(opening ?? '')) return place
        return { ...place, line: place.line + 1 + linesBefore(textOf(value), offset) }
      }
      return { value, label, guarded, placeOf, placeAt }
    }),
  )
}

function documentsOf(content: string, name: string): unknown[] {
  try {
    return parseAll(content)
  } catch (error) {
    // The parser's message quotes the text.
    const line = lineOfError(error)
    const why = line ? `line ${line} is not valid` : messageOf(error)
    throw new Stale(`A path needs YAML or JSON, but in ${name} ${why}. Use regex for other text.`)
  }
}

function matchesIn(pieces: Piece[], regex: string): Excerpt[] {
  const pattern = new RegExp(regex, 'dgm')
  const items: Excerpt[] = []
  const search = () => {
    for (const piece of pieces)
      for (const match of textOf(piece.value).matchAll(pattern)) {
        const group = match.length > 1 ? match.findIndex((text, index) => index > 0 && text) : 0
        const offset = match.indices?.[group]?.[0] ?? 0
        if (match[group]) items.push({ ...piece, value: match[group], placeOf: () => piece.placeAt(offset) })
        if (items.length > MAX_MATCHES) return
      }
  }
  try {
    // Nothing else can interrupt a regular expression that backtracks without end.
    runInNewContext('search()', { search }, { timeout: REGEX_SECONDS * 1000 })
  } catch {
    throw new Stale(
      `The regex /${regex}/ backtracks too much: the limit is ${REGEX_SECONDS} s. Avoid a repeat inside a repeat.`,
    )
  }
  return items
}
