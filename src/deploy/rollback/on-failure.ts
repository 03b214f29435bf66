// on-failure: rollback. Undoes the run that has just failed, and says of each release where that leaves it.
import { messageOf } from '../../base/failure.ts'
import type { Unchecked } from '../../base/finding.ts'
import { distinctBy } from '../../base/maps.ts'
import type { Result } from '../../base/report.ts'
import { slotKey, type ClusterStep } from '../../plan/from-cluster.ts'
import type { Context } from '../../settings/context.ts'
import type { Writer } from '../apply/writer.ts'
import type { Execution, Reporter } from '../execute.ts'
import { toCandidate } from './past.ts'
import { undoRun } from './undo.ts'

export async function undoFailedApply(
  context: Context,
  { results }: Execution<ClusterStep>,
  { run, written }: Writer,
  report: Reporter & { unchecked: Unchecked[] },
): Promise<void> {
  const touched = distinctBy([...results.keys()], slotKey).filter((step) => written.has(slotKey(step)))
  const candidates = touched.map((step) => toCandidate(context, step, report.unchecked))
  const reporter: Reporter = {
    add: (findings) => report.add(findings),
    update(release, undone) {
      const step = touched.find((other) => other.release === release)
      const applied = step && results.get(step)
      if (applied) report.update(release, merge(applied, undone))
    },
  }
  await undoRun(context, candidates, { run }, reporter).catch((error: unknown) => {
    const message = `The rollback command can undo this run once the cause is gone. ${messageOf(error)}`
    const rule = context.signal.aborted ? 'cancelled' : 'rollback-failed'
    report.add({ found: [{ rule, severity: 'error', message }] })
  })
}

/** A rollback that fails has a finding of its own. */
function merge({ status, reason: cause }: Result, { revisionAfter, ...undone }: Result): Result {
  if (undone.status === 'failed') return { status: 'failed', reason: cause, revisionAfter }
  // The first line is read as prose, and the others as a tool's output.
  const [first, ...rest] = cause?.split('\n') ?? []
  const lead = [first && undone.reason ? first.replace(/\.?$/, '.') : first, undone.reason]
    .filter(Boolean)
    .join(' ')
  const isBack = undone.reason?.includes('rolled back to revision')
  return {
    status: isBack ? 'rolled-back' : status,
    reason: [lead, ...rest].join('\n') || undefined,
    revisionAfter,
  }
}
