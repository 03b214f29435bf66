// Which runs a rollback undoes, and what that means for one release. It goes by the records of the runs and by
// helm's history, and reads neither itself.
import { Failure } from '../base/failure.ts'
import type { Revision } from '../helm/history.ts'
import type { Run, StepRecord } from '../helm/run.ts'
import { addressKey } from './from-cluster.ts'

/** An id from `history` or `last`, or else the workflow run whose own runs are meant. */
export type RollbackTarget = { readonly runId: string } | { readonly workflowRun: string }

/** `runs` and the result are newest first. Each run has only the steps of the selected releases. */
export function chooseRuns(runs: readonly Run[], target: RollbackTarget): Run[] {
  if ('workflowRun' in target) return chooseOwn(runs, target.workflowRun)
  if (target.runId === 'last') return chooseLast(runs)
  const index = runs.findIndex(({ id }) => id === target.runId)
  if (index >= 0) return runs.slice(0, index + 1)
  const message = `No run of this stack and environment has the id ${target.runId}, so nothing was rolled back. The history command lists those that are recorded.`
  throw new Failure('rollback-failed', message)
}

/** Every attempt, but not past another workflow's run that changed the same releases in between. */
function chooseOwn(runs: readonly Run[], workflowRun: string): Run[] {
  const chosen: Run[] = []
  const names = new Set<string>()
  for (const run of runs) {
    const own = run.steps.map(addressKey)
    if (run.workflowRun !== workflowRun) {
      if (own.some((name) => names.has(name))) break
    } else if (run.command !== 'rollback') {
      chosen.push(run)
      for (const name of own) names.add(name)
    }
  }
  return chosen
}

function chooseLast(runs: readonly Run[]): Run[] {
  const index = runs.findIndex(({ stepCount }) => stepCount > 0)
  const last = runs[index]
  if (!last) return []
  // It is finished or found done. Any other target would go further back, or forward again.
  if (last.command === 'rollback') return runs.filter(({ id }) => last.undoes.includes(id))
  const earlier = runs.slice(index + 1)
  const end = earlier.findIndex(
    (run) => run.outcome === 'passed' || run.command === 'rollback' || hasUndoneItself(run),
  )
  return [last, ...earlier.slice(0, end < 0 ? undefined : end)]
}

/** By `on-failure: rollback`, which ends with the release that the run changed first. */
function hasUndoneItself({ steps }: Run): boolean {
  const [first, last] = [steps.find(({ deployedBefore }) => deployedBefore), steps.at(-1)]
  return last?.action === 'rollback' && last.outcome === 'done' && last.name === first?.name
}

export type Decision =
  /** With `is-back`, the last revision is `to` or a rollback to it. */
  | { readonly action: 'roll-back' | 'is-back'; readonly to: number }
  /** `new`: no revision was deployed before. `absent`: it was not installed before, and is not now. */
  | { readonly action: 'new' | 'absent' }
  /** It was uninstalled, and helm's revisions went with it. */
  | { readonly action: 'lost' }
  | { readonly action: 'refuse'; readonly objection: string }

/**
 * `steps` are those that the chosen runs took for the release, oldest first. `isForeign` says that the revision after
 * the last of them is not that run's, by its label.
 */
export function decide(
  steps: readonly StepRecord[],
  history: readonly Revision[],
  isForeign: boolean,
): Decision {
  const [to, last, head] = [steps[0]?.deployedBefore, steps.at(-1), history.at(-1)]
  const isInstalled = head !== undefined && head.status !== 'uninstalled'
  // Version 1 did not note a revision for an uninstall, or for a step that ended with its CRDs.
  if (!to && steps[0]?.action !== 'uninstall') return { action: isInstalled ? 'new' : 'absent' }
  const wasUninstalled = steps.some(
    ({ action, outcome }) =>
      action === 'install' || (action === 'uninstall' && (outcome === 'done' || !isInstalled)),
  )
  if (wasUninstalled) return { action: 'lost' }
  if (!isInstalled) return { action: 'refuse', objection: 'Someone has uninstalled it since.' }
  if (!to || !last) return { action: 'new' }

  const originOf = (number: number): number => {
    const source = history.find((revision) => revision.number === number)?.rollback?.to
    return source && source < number ? originOf(source) : number
  }
  const own = (last.revisionBefore ?? 0) + Number(last.action === 'upgrade' && !isForeign)
  const expected = [to, last.restored, last.atomic ? last.deployedBefore : undefined]
  // A rollback that has failed no longer says where it went.
  const isExpected = ({ number, rollback }: Revision) =>
    number <= own || (rollback && (!rollback.to || expected.includes(rollback.to)))
  if (!history.every(isExpected) || head.number < (last.revisionAfter ?? last.revisionBefore ?? 0)) {
    const objection = `It has been changed since, by hand or by a later run: it is now at revision ${head.number} (${head.status}).`
    return { action: 'refuse', objection }
  }
  if (head.status === 'deployed' && originOf(head.number) === originOf(to)) return { action: 'is-back', to }
  return history.some(({ number }) => number === to)
    ? { action: 'roll-back', to }
    : { action: 'refuse', objection: `helm no longer has revision ${to}, which was deployed before.` }
}
