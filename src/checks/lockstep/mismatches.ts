// Compares the matches of a contract's two sides, and describes each mismatch.
import { relative } from 'node:path'
import { showPath, textOf } from '../../base/data.ts'
import type { Place } from '../../base/failure.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'
import { count } from '../../base/words.ts'
import type { Context } from '../../settings/context.ts'
import { isOlder, isVersion, unequalParts, type Subtree } from './compare.ts'
import type { Excerpt } from './narrow.ts'
import { Stale } from './sources.ts'

const MAX_QUOTED = 120
const MAX_LISTED = 10
/** All that a finding quotes of a guarded text. */
const PLAIN_VERSION = /^v?\d{1,4}(?:\.\d{1,4}){1,3}(?:-(?:alpha|beta|rc)\.?\d{0,3})?$/

export interface Mismatch {
  message: string
  place: Place | undefined
}

type Operand = Excerpt & { part: Subtree }
type Wording = Pick<Context, 'root' | 'secrets'>

/** Each gives at most one mismatch. It gets a list of the other side's matches for each `{version}`. */
export const COMPARISONS = { equals: findUnequal, atLeast: findOlder, in: findUnlisted }

function findUnequal({ root, secrets }: Wording, value: Operand, lists: Operand[][]): Mismatch | undefined {
  for (const other of lists.flat()) {
    const [first, ...rest] = unequalParts(value.part, other.part)
    if (!first) continue
    const [ours, theirs] = first
    const there = other.placeOf(theirs.path)
    const place = value.placeOf(ours.path) ?? there
    // A key that only a guarded text has is its content too.
    const isOpen = (match: Operand, part: Subtree) => !match.guarded && part.value !== undefined
    const path = isOpen(value, ours) || isOpen(other, theirs) ? ours.path : []
    const where = path.length > 0 ? `At ${showPath(path)}, found` : 'Found'
    const more = rest.length > 0 ? ` They differ at ${count(rest.length, 'more path')}.` : ''
    return {
      place,
      message: `${where} ${quote(secrets, value, ours)} in ${name(root, value)}, but ${quote(secrets, other, theirs)} in ${name(root, other, there)}.${more}`,
    }
  }
  return undefined
}

function findOlder({ root, secrets }: Wording, value: Operand, lists: Operand[][]): Mismatch | undefined {
  const versionOf = (match: Operand) => {
    if (isVersion(match.value)) return match.value
    throw new Stale(`atLeast compares versions, but found ${quote(secrets, match)} in ${name(root, match)}.`)
  }
  const newest = lists
    .flat()
    .reduce((best, other) => (isOlder(versionOf(best), versionOf(other)) ? other : best))
  if (!isOlder(versionOf(value), versionOf(newest))) return undefined
  const there = newest.placeOf([])
  return {
    place: value.placeOf([]) ?? there,
    message: `Found ${quote(secrets, value)} in ${name(root, value)}, but ${name(root, newest, there)} asks for at least ${quote(secrets, newest)}.`,
  }
}

function findUnlisted({ root, secrets }: Wording, value: Operand, lists: Operand[][]): Mismatch | undefined {
  const lacking = lists.find((list) => !list.some(({ part }) => unequalParts(value.part, part).next().done))
  if (!lacking) return undefined
  const names = [...new Set(lacking.map(({ label }) => label))].join(' and ')
  const listed = [...new Set(lacking.slice(0, MAX_LISTED).map((other) => quote(secrets, other)))].join(', ')
  const more = lacking.length > MAX_LISTED ? ` and ${lacking.length - MAX_LISTED} more` : ''
  return {
    place: value.placeOf([]),
    message: `Found ${quote(secrets, value)} in ${name(root, value)}, which is not among those in ${names}: ${listed}${more}.`,
  }
}

function name(root: string, { label }: Excerpt, place?: Place): string {
  if (!place) return label
  const file = relative(root, place.file)
  const spot = place.line ? `${file}:${place.line}` : file
  return label === file ? spot : `${label} (${spot})`
}

function quote(secrets: Secrets, item: Excerpt, part?: Subtree): string {
  const { value } = part?.path.length ? part : item
  if (value === undefined) return 'nothing'
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a map'
  const text = secrets.redact(textOf(value)).replace(/^\n+/, '').trimEnd()
  if (item.guarded && !PLAIN_VERSION.test(text)) return 'a value that is not shown'
  if (typeof value !== 'string') return text || 'null'
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)
}
