// From a line of what helmfile rendered, back to the line of the file.
import { diffArrays } from 'diff'
import { Outline } from '../source/outline.ts'
import type { Place } from '../support/failure.ts'
import type { Part, Written } from './states.ts'

const ACTION = /\{\{.*?(?:\}\}+|$)/
const MAX_EDITS = 5000

export interface Source {
  place: Place
  /** That line of the file. */
  text: string
}

const outlines = new WeakMap<Part, Outline>()
const origins = new WeakMap<Part, (number | undefined)[]>()

export function sourceOf({ part, path }: Written): Source {
  const outline = outlines.get(part) ?? new Outline(part.rendered)
  outlines.set(part, outline)
  return sourceOfLine(part, outline.find(path).line)
}

export function placeOf(written: Written): Place {
  return sourceOf(written).place
}

export function sourceOfLine(part: Part, renderedLine: number): Source {
  const source = part.source.split('\n')
  const rendered = part.rendered.split('\n')
  const at = (index: number, approximate = false) => ({
    place: { file: part.file, line: part.offset + index + 1, ...(approximate && { approximate }) },
    text: source[index] ?? '',
  })
  if (part.source === part.rendered) return at(Math.min(renderedLine, source.length) - 1)

  const aligned = origins.get(part) ?? align(source, rendered)
  origins.set(part, aligned)
  const found = aligned[renderedLine - 1]
  if (found !== undefined) return at(found)

  // A line that a loop repeats comes from a line that is taken, or that lies further on.
  const before = aligned.slice(0, renderedLine).findLast((index) => index !== undefined) ?? -1
  const candidates = source.flatMap((line, index) =>
    canYield(line, rendered[renderedLine - 1]) ? [index] : [],
  )
  const [nearest] = candidates.sort((a, b) => Math.abs(a - before) - Math.abs(b - before))
  if (nearest !== undefined) return at(nearest, candidates.length > 1)
  return at(Math.min(before + 1, source.length - 1), true)
}

/** For each rendered line, the index of the source line that it came from. */
function align(source: string[], rendered: string[]): (number | undefined)[] {
  const changes = diffArrays(source, rendered, { comparator: canYield, maxEditLength: MAX_EDITS }) ?? []
  let from = 0
  return changes.flatMap(({ added, removed, count }) => {
    if (!added) from += count
    return removed
      ? []
      : Array.from({ length: count }, (_, step) => (added ? undefined : from - count + step))
  })
}

/** A line that is nothing but actions could yield anything, and so proves nothing. */
function canYield(source: string, rendered = ''): boolean {
  if (!source.includes('{{')) return source.trim() !== '' && source.trimEnd() === rendered.trimEnd()
  const pieces = source.split(ACTION).map((piece) => piece.trim())
  let from = 0
  return (
    /\w/.test(pieces.join('')) &&
    rendered.trimStart().startsWith(pieces[0] ?? '') &&
    pieces.every((piece) => (from = rendered.indexOf(piece, from)) >= 0)
  )
}
