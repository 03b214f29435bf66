import { shorten } from '../base/log-text.ts'
import { count } from '../base/words.ts'
import type { RedactedReport } from './gate.ts'
import type { SizeBudget } from './size-budget.ts'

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
  'long line' | 'long message' | 'large diff' | 'object name' | 'finding' | 'release name' | 'other line'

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
    return [
      ...items.slice(0, most).map(write),
      ...(more > 0 ? [`… ${more}${most > 0 ? ' more' : ''} not shown`] : []),
    ]
  }

  message(text: string): string {
    if (text.length > this.budget.message) this.cut('long message')
    return shorten(text, this.budget.message)
  }

  get cuts(): string[] {
    return [...this.#cuts].map(([what, amount]) => count(amount, what))
  }
}
