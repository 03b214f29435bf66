// How a summary gives way to a size limit.
import { shorten } from '../base/log.ts'
import { count } from '../base/words.ts'
import type { RedactedReport } from './gate.ts'

export interface SummaryOptions {
  /** In bytes. */
  limit: number
  /** What a path in the repository is appended to, for a link. */
  sourceUrl?: string
  /** Of the page that describes the rules. */
  docsUrl?: string
  /** Where the full text of the changes is. */
  changesFile?: string
  runUrl?: string
}

type Cut =
  | 'long line'
  | 'long message'
  | 'large diff'
  | 'object name'
  | 'finding'
  | 'release name'
  | 'other line'
  | 'release summary'

/** One attempt at a summary: what it is written from, and what had to be cut. */
export class Page {
  readonly report: RedactedReport
  readonly options: SummaryOptions
  readonly budget: SizeBudget
  readonly #cuts = new Map<Cut, number>()

  constructor(report: RedactedReport, options: SummaryOptions, budget: SizeBudget) {
    this.report = report
    this.options = options
    this.budget = budget
  }

  cut(what: Cut, amount = 1): void {
    if (amount > 0) this.#cuts.set(what, (this.#cuts.get(what) ?? 0) + amount)
  }

  /** The first `most` items, written, and then how many more there are. */
  some<T>(items: readonly T[], most: number, what: Cut, write: (item: T) => string): string[] {
    const more = items.length - most
    this.cut(what, more)
    const shown = items.slice(0, most).map(write)
    return more > 0 ? [...shown, `… ${more}${most > 0 ? ' more' : ''} not shown`] : shown
  }

  message(text: string): string {
    if (text.length > this.budget.message) this.cut('long message')
    return shorten(text, this.budget.message)
  }

  get cuts(): string[] {
    return [...this.#cuts].map(([what, amount]) => count(amount, what, `${what.replace(/y$/, 'ie')}s`))
  }
}

/** The most that is shown of each thing, before any is cut. */
const ALL = {
  /** Characters in a line of a diff. */
  width: Infinity,
  /** Lines of one object's diff. */
  lines: Infinity,
  /** Objects in each of a release's lists; at 0 releases do not fold out. */
  objects: Infinity,
  /** Findings of one severity. */
  findings: Infinity,
  /** Characters in a message. */
  message: Infinity,
  /** Releases have rows in a table, and not only their names. */
  tables: true,
  /** Names of releases with one status. */
  releases: Infinity,
}
type SizeBudget = typeof ALL

/** Each step takes a little more away: long lines, then large objects, and the names of releases last. */
const STEPS: Partial<SizeBudget>[] = [
  {},
  { width: 1000 },
  { width: 200, message: 4000 },
  ...[2000, 1000, 500, 300, 200].map((lines) => ({ lines })),
  { findings: 200 },
  ...[150, 120, 100, 80, 60, 50, 40].map((lines) => ({ lines })),
  { findings: 50, message: 1000 },
  ...[32, 26, 20, 16, 12, 8, 0].map((lines) => ({ lines })),
  ...[200, 100, 50, 20].map((objects) => ({ objects })),
  { findings: 20 },
  ...[10, 3, 0].map((objects) => ({ objects })),
  { findings: 10, message: 500 },
  { tables: false },
  { findings: 3 },
  ...[10_000, 5000, 3000, 2000, 1500, 1000, 500, 200, 50, 10].map((releases) => ({ releases })),
  { findings: 1, message: 200, releases: 3 },
  { findings: 0, releases: 0 },
]

/** The fullest text that `write` gives within a number of bytes; nothing when even the barest is longer. */
export function fit(limit: number, write: (budget: SizeBudget) => string): string | undefined {
  let best: string | undefined
  let [low, high] = [0, STEPS.length]
  for (let step = 0; low < high; step = (low + high) >> 1) {
    const budget = STEPS.slice(0, step + 1).reduce<SizeBudget>((sum, less) => ({ ...sum, ...less }), ALL)
    const text = write(budget)
    if (Buffer.byteLength(text) <= limit) [best, high] = [text, step]
    else low = step + 1
  }
  return best
}
