// Runs `helmfile apply` on a plan, one state file and one release at a time, and confirms what it did.
import { runApply } from '../adapters/helmfile/apply.ts'
import { explainError } from '../adapters/helmfile/errors.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import type { ReleaseGraph } from '../model/graph.ts'
import type { Result } from '../model/report.ts'
import { startPreparation } from '../pipeline/prepare.ts'
import { Failure, messageOf } from '../support/failure.ts'
import { groupBy } from '../support/maps.ts'
import { Applier, hideOldValues } from './applier.ts'
import { confirmReleases } from './confirm.ts'
import { Observers } from './observers.ts'
import { slotKey, type PlannedRelease } from './plan.ts'
import { confirmReadiness } from './readiness.ts'
import { undoFailedApply } from './rollback/on-failure.ts'
import { Writer } from './writer.ts'

export interface Applied {
  readonly results: ReadonlyMap<PlannedRelease, Result>
  /** Empty when all went well. */
  readonly found: readonly RawFinding[]
  readonly unchecked: readonly string[]
}

export function requireHelmDiff({ tools }: Context, plan: readonly PlannedRelease[]): void {
  const needy = plan.find(({ installed, target }) => installed && target)
  if (!needy || tools.helmDiff) return
  const message = `${needy.release.name} is installed, so apply needs the helm-diff plugin, and helm has none. Install it, or set helm-diff-version to a version.`
  throw new Failure('install-failed', message)
}

export async function applyPlan(
  context: Context,
  plan: readonly PlannedRelease[],
  graph: ReleaseGraph,
): Promise<Applied> {
  const observers = new Observers(context)
  const writer = new Writer(plan, observers)
  const applier = new Applier(plan, graph, writer)
  const { results } = applier
  const found: RawFinding[] = []
  const fail = (planned: PlannedRelease, reason: string) => results.set(planned, { status: 'failed', reason })

  for (const [run, own] of groupBy(plan, (planned) => planned.run)) {
    const preparation = startPreparation(run, own)
    const exit = await runApply(
      run.context,
      run.inventory.target,
      preparation,
      applier.handlerFor(run, preparation),
    )
    if (context.signal.aborted || applier.failed) break
    if (applier.stranger) {
      const message = `${applier.stranger} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`
      found.push({ rule: 'apply-failed', severity: 'error', message })
      break
    }
    const open = own.filter((planned) => !results.has(planned))
    if (exit.code === 0 && open.length === 0) continue
    if (exit.code === 0) {
      for (const planned of open)
        fail(planned, 'helmfile ended without an error, but it never got to this release.')
      break
    }
    const { message, place, entry } = explainError(exit, run.inventory, own)
    if (entry) fail(entry, message)
    else found.push({ rule: 'apply-failed', severity: 'error', message, ...place })
    break
  }

  const isWell = () => !context.signal.aborted && found.length === 0 && listFailures(results).length === 0
  if (isWell() && context.options.waitForRollout)
    try {
      for (const [planned, reason] of await confirmReadiness(context, plan, writer.written, observers))
        fail(planned, hideOldValues(planned, reason))
    } catch (error) {
      const message = context.signal.aborted
        ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
        : `The rollouts could not be confirmed. ${messageOf(error)}`
      found.push({ rule: context.signal.aborted ? 'cancelled' : 'apply-failed', severity: 'error', message })
    }
  if (isWell())
    for (const [planned, reason] of await confirmReleases(plan, applier.standings)) fail(planned, reason)

  let outcomes = new Map(
    plan.map((planned) => [planned, withRevisions(planned, results.get(planned), writer)]),
  )
  const failures = listFailures(results)
  const afterwards: RawFinding[] = []
  if (!isWell() && !context.signal.aborted && context.options.onFailure === 'rollback') {
    const undone = await undoFailedApply(context, outcomes, writer, observers)
    outcomes = undone.outcomes
    afterwards.push(...undone.found)
  }

  const rule = context.signal.aborted && afterwards.length === 0 ? 'cancelled' : 'apply-failed'
  for (const planned of failures) {
    const { release } = planned
    const message = outcomes.get(planned)?.reason ?? ''
    found.push(findingOn(release, { rule, severity: 'error', message }, release.place))
  }
  return { results: outcomes, found: [...found, ...afterwards], unchecked: observers.unchecked }
}

function listFailures(results: ReadonlyMap<PlannedRelease, Result>): PlannedRelease[] {
  return [...results].flatMap(([planned, { status }]) => (status === 'failed' ? planned : []))
}

function withRevisions(planned: PlannedRelease, result: Result | undefined, { revisions }: Writer): Result {
  const slot = slotKey(planned)
  const revisionBefore = planned.installed?.last.revision
  const revisionAfter = revisions.has(slot) ? revisions.get(slot) : revisionBefore
  return { status: 'not-attempted', ...result, revisionBefore, revisionAfter }
}
