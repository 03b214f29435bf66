// on-failure: rollback. Undoes the run that has just failed, and says of each release where that leaves it.
import { messageOf } from '../../base/failure.ts'
import type { RawFinding } from '../../base/finding.ts'
import { distinctBy } from '../../base/maps.ts'
import type { Result } from '../../base/report.ts'
import { slotKey, type ClusterStep } from '../../plan/from-cluster.ts'
import type { Context } from '../../settings/context.ts'
import type { Observers } from '../observers.ts'
import type { Writer } from '../writer.ts'
import { undoRun, type UndoneRelease } from './undo.ts'

export async function undoFailedApply(
  context: Context,
  outcomes: ReadonlyMap<ClusterStep, Result>,
  { run, revisions }: Writer,
  observers: Observers,
): Promise<{ outcomes: Map<ClusterStep, Result>; found: RawFinding[] }> {
  const touched = distinctBy([...outcomes.keys()], slotKey).filter((planned) =>
    revisions.has(slotKey(planned)),
  )
  try {
    const { results, found } = await undoRun(
      context,
      touched.map((planned) => observers.locate(planned)),
      { run },
    )
    const bySlot = new Map(touched.map((planned) => [slotKey(planned), results.get(planned.release)]))
    const merged = [...outcomes].map(
      ([planned, result]) => [planned, merge(result, bySlot.get(slotKey(planned)))] as const,
    )
    return { outcomes: new Map(merged), found }
  } catch (error) {
    const message = `The rollback command can undo this run once the cause is gone. ${messageOf(error)}`
    const found: RawFinding[] = [
      { rule: context.signal.aborted ? 'cancelled' : 'rollback-failed', severity: 'error', message },
    ]
    return { outcomes: new Map(outcomes), found }
  }
}

/** A rollback that fails has a finding of its own. */
function merge(applied: Result, undone: UndoneRelease | undefined): Result {
  if (!undone) return applied
  const { result, isBack } = undone
  const { revisionAfter } = result
  if (result.status === 'failed') return { ...applied, status: 'failed', revisionAfter }
  // The first line is read as prose, and the others as a tool's output.
  const [first, ...rest] = applied.reason?.split('\n') ?? []
  const lead = [first && result.reason ? first.replace(/\.?$/, '.') : first, result.reason]
    .filter(Boolean)
    .join(' ')
  const reason = [lead, ...rest].join('\n') || undefined
  return { ...applied, status: isBack ? 'rolled-back' : applied.status, reason, revisionAfter }
}
