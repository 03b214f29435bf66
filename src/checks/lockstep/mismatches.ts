// Compares the matches of a contract's two sides, and describes each mismatch.
import { relative } from 'node:path'
import { showPath, textOf } from '../../base/data.ts'
import type { Place } from '../../base/failure.ts'
import { count } from '../../base/words.ts'
import type { Context } from '../../settings/context.ts'
import type { Relation } from '../../settings/lockstep.ts'
import { isOlder, isVersion, buildSubtree, unequalParts, type Subtree } from './compare.ts'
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

export class ContractComparison {
  /** The patterns of `ignore` that have matched something. */
  readonly used = new Set<string>()
  readonly #context: Pick<Context, 'root' | 'secrets'>
  readonly #ignore: string[]

  constructor(context: Pick<Context, 'root' | 'secrets'>, ignore: string[]) {
    this.#context = context
    this.#ignore = ignore
  }

  /** At most one for each value. `others` has a list for each version that `{version}` stood for. */
  mismatches(values: Excerpt[], relation: Relation, others: Excerpt[][]): Mismatch[] {
    const ready = (item: Excerpt): Operand => ({
      ...item,
      part: buildSubtree(item.value, this.#ignore, this.used),
    })
    const lists = others.map((list) => list.map(ready))
    return values.map(ready).flatMap((value) => {
      if (relation === 'in') return this.#among(value, lists) ?? []
      if (relation === 'equals') return this.#equal(value, lists.flat()) ?? []
      return this.#noOlder(value, lists.flat()) ?? []
    })
  }

  #equal(value: Operand, others: Operand[]): Mismatch | undefined {
    for (const other of others) {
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
        message: `${where} ${this.#quote(value, ours)} in ${this.#name(value)}, but ${this.#quote(other, theirs)} in ${this.#name(other, there)}.${more}`,
      }
    }
    return undefined
  }

  #noOlder(value: Operand, others: Operand[]): Mismatch | undefined {
    const versionOf = (match: Operand) => {
      if (isVersion(match.value)) return match.value
      throw new Stale(`atLeast compares versions, but found ${this.#quote(match)} in ${this.#name(match)}.`)
    }
    const newest = others.reduce((best, other) => (isOlder(versionOf(best), versionOf(other)) ? other : best))
    if (!isOlder(versionOf(value), versionOf(newest))) return undefined
    const there = newest.placeOf([])
    return {
      place: value.placeOf([]) ?? there,
      message: `Found ${this.#quote(value)} in ${this.#name(value)}, but ${this.#name(newest, there)} asks for at least ${this.#quote(newest)}.`,
    }
  }

  #among(value: Operand, lists: Operand[][]): Mismatch | undefined {
    const lacking = lists.find((list) => !list.some(({ part }) => unequalParts(value.part, part).next().done))
    if (!lacking) return undefined
    const names = [...new Set(lacking.map(({ label }) => label))].join(' and ')
    const listed = [...new Set(lacking.slice(0, MAX_LISTED).map((other) => this.#quote(other)))].join(', ')
    const more = lacking.length > MAX_LISTED ? ` and ${lacking.length - MAX_LISTED} more` : ''
    return {
      place: value.placeOf([]),
      message: `Found ${this.#quote(value)} in ${this.#name(value)}, which is not among those in ${names}: ${listed}${more}.`,
    }
  }

  #name({ label }: Excerpt, place?: Place): string {
    if (!place) return label
    const file = relative(this.#context.root, place.file)
    const spot = place.line ? `${file}:${place.line}` : file
    return label === file ? spot : `${label} (${spot})`
  }

  #quote(item: Excerpt, part?: Subtree): string {
    const { value } = part?.path.length ? part : item
    if (value === undefined) return 'nothing'
    if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a map'
    const text = this.#context.secrets.redact(textOf(value)).replace(/^\n+/, '').trimEnd()
    if (item.guarded && !PLAIN_VERSION.test(text)) return 'a value that is not shown'
    if (typeof value !== 'string') return text || 'null'
    return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text)
  }
}
