// What is left to undo of one run, from helm's histories alone.
import type { Revision } from '../../helm/history.ts'
import type { JournalEntry } from './journal.ts'
import type { Mark } from './mark.ts'

/** What the cluster remembers of a release. */
export interface Past {
  history: readonly Revision[]
  /** Of the last run in this environment that gave it a revision. */
  mark?: Mark
  entry?: JournalEntry
}

export type Decision =
  /** `isResumed`: an earlier rollback began on it and did not finish. */
  | { action: 'roll-back'; to: number; isResumed: boolean }
  /** `objection`: it was changed again afterwards. That matters only while other releases are left to undo. */
  | { action: 'already-back'; to: number; objection?: string }
  | { action: 'refuse'; objection: string }
  | { action: 'stays-installed' | 'stays-deleted' | 'untouched' }

export function findLastRun(pasts: readonly Omit<Past, 'history'>[]): string | undefined {
  return pasts
    .flatMap(({ mark, entry }) => [mark?.run ?? [], entry?.run ?? []].flat())
    .sort()
    .at(-1)
}

export function decide({ history, mark, entry }: Past, run: string): Decision {
  if (mark?.run !== run)
    return { action: entry?.run === run && entry.deleted ? 'stays-deleted' : 'untouched' }
  const { revision, before: to } = mark
  if (to === 0) return { action: 'stays-installed' }

  const later = history.filter(({ number }) => number > revision)
  const foreign = later.findIndex(({ rollback }) => !rollback || (rollback.to ?? to) !== to)
  const attempts = foreign < 0 ? later : later.slice(0, foreign)
  const isBack = attempts.at(-1)?.wasDeployed ?? false
  const last = history.at(-1)
  if (foreign >= 0 || last?.status.startsWith('uninstall')) {
    const objection = `Someone else has changed it since the apply, which made revision ${revision}: it is now at revision ${last?.number ?? 0} (${last?.status ?? ''}).`
    return isBack ? { action: 'already-back', to, objection } : { action: 'refuse', objection }
  }
  if (isBack) return { action: 'already-back', to }
  if (!history.some(({ number }) => number === to))
    return {
      action: 'refuse',
      objection: `helm no longer has revision ${to}, which was deployed before the apply.`,
    }
  return { action: 'roll-back', to, isResumed: attempts.length > 0 }
}

export interface Choice<T> {
  /** Every release, the one that the run changed last first. */
  decisions: [T, Decision][]
  /** With any of these, nothing may be rolled back. */
  objections: [T, string][]
}

export function chooseUndo<T extends Past>(pasts: readonly T[], run: string): Choice<T> {
  const order = ({ mark }: T) => (mark?.run === run ? mark.order : -1)
  const decisions = pasts
    .toSorted((a, b) => order(b) - order(a))
    .map((past): [T, Decision] => [past, decide(past, run)])
  const isAnyLeft = decisions.some(([, { action }]) => action === 'roll-back' || action === 'refuse')
  const objections = decisions.flatMap(([past, decision]): [T, string][] =>
    isAnyLeft && 'objection' in decision && decision.objection ? [[past, decision.objection]] : [],
  )
  return { decisions, objections }
}
