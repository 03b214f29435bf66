// Runs `helmfile apply` on a plan, one state file and one release at a time, and confirms what it did.
import { Failure, messageOf } from '../base/failure.ts'
import { findingOn, type RawFinding, type Unchecked } from '../base/finding.ts'
import { groupBy } from '../base/maps.ts'
import type { Result } from '../base/report.ts'
import { findHookWarning, runApply } from '../helmfile/apply.ts'
import { explainError } from '../helmfile/errors.ts'
import type { ReleaseGraph } from '../helmfile/release-graph.ts'
import { slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import type { Context } from '../settings/context.ts'
import { startPreparation } from '../stack/prepare.ts'
import type { HelmfileRun } from '../stack/stack.ts'
import { Applier, hideOldValues, type OnResult } from './applier.ts'
import { confirmReleases } from './confirm.ts'
import { Observers } from './observers.ts'
import { splitIntoPasses } from './passes.ts'
import { undoFailedApply } from './rollback/on-failure.ts'
import { confirmReadiness } from './wait-for-rollout.ts'
import { Writer } from './writer.ts'

export interface Applied {
  /** Empty when all went well. */
  readonly found: readonly RawFinding[]
  readonly unchecked: readonly Unchecked[]
}

export function requireHelmDiff({ tools }: Context, plan: readonly ClusterStep[]): void {
  const needy = plan.find(({ installed, target }) => installed && target)
  if (!needy || tools.helmDiff) return
  const message = `${needy.release.name} is installed, so apply needs the helm-diff plugin, and helm has none. Install it, or set helm-diff-version to a version.`
  throw new Failure('install-failed', message)
}

export async function applyPlan(
  context: Context,
  plan: readonly ClusterStep[],
  graph: ReleaseGraph,
  onResult: OnResult,
): Promise<Applied> {
  const observers = new Observers(context)
  const writer = new Writer(plan, observers)
  const applier = new Applier(plan, writer, observers, (planned, result) =>
    onResult(planned, withRevisions(planned, result, writer)),
  )
  const { results } = applier
  const found: RawFinding[] = []
  const fail = (planned: ClusterStep, reason: string) => applier.record(planned, { status: 'failed', reason })
  const isWell = () => !context.signal.aborted && found.length === 0 && listFailures(results).length === 0

  for (const [run, releases] of groupBy(plan, (planned) => planned.run))
    for (const pass of splitIntoPasses(releases, graph))
      if (isWell()) found.push(...(await applyPass(applier, run, releases, pass)))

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
  for (const [planned, result] of outcomes) onResult(planned, result)
  return { found: [...found, ...afterwards], unchecked: observers.unchecked }
}

/** Runs helmfile once, for `pass`, which is all or part of `releases`. Gives the failure that is no release's. */
async function applyPass(
  applier: Applier,
  run: HelmfileRun,
  releases: readonly ClusterStep[],
  pass: ClusterStep[],
): Promise<RawFinding[]> {
  const { context, inventory } = run
  const preparation = startPreparation(run, releases)
  const only = pass.length < releases.length ? pass.map(({ release }) => release) : undefined
  const handler = applier.handlerFor(run, pass, preparation)
  const exit = await runApply(context, inventory.target, preparation, handler, only)
  if (context.signal.aborted || applier.failed) return []
  if (applier.stranger) {
    const message = `${applier.stranger} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`
    return [{ rule: 'apply-failed', severity: 'error', message }]
  }

  const fail = (planned: ClusterStep, reason: string) => applier.record(planned, { status: 'failed', reason })
  if (exit.code !== 0) {
    const { message, place, entry } = explainError(exit, inventory, pass)
    if (!entry) return [{ rule: 'apply-failed', severity: 'error', message, ...place }]
    fail(entry, message)
    return []
  }
  const warning = findHookWarning(exit)
  for (const planned of pass) {
    const status = applier.results.get(planned)?.status
    if (!status) fail(planned, 'helmfile ended without an error, but it never got to this release.')
    else if (warning && status === 'deleted' && planned.release.settings.hookEvents.includes('postsync'))
      fail(planned, explainError(warning, inventory, [planned]).message)
  }
  return []
}

function listFailures(results: ReadonlyMap<ClusterStep, Result>): ClusterStep[] {
  return [...results].flatMap(([planned, { status }]) => (status === 'failed' ? planned : []))
}

function withRevisions(planned: ClusterStep, result: Result | undefined, { revisions }: Writer): Result {
  const slot = slotKey(planned)
  const revisionBefore = planned.installed?.last.revision
  const revisionAfter = revisions.has(slot) ? revisions.get(slot) : revisionBefore
  return { status: 'not-attempted', reason: undefined, ...result, revisionBefore, revisionAfter }
}
