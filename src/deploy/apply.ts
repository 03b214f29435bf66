// Runs `helmfile apply` on a plan, one state file and one release at a time, and confirms what it did.
import { runApply } from '../adapters/helmfile/apply.ts'
import { explainError } from '../adapters/helmfile/errors.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import type { ReleaseGraph } from '../model/graph.ts'
import type { Result } from '../model/report.ts'
import { startPreparation } from '../pipeline/prepare.ts'
import { Failure } from '../support/failure.ts'
import { groupBy } from '../support/maps.ts'
import { Applier } from './applier.ts'
import { confirmReleases } from './confirm.ts'
import type { PlannedRelease } from './plan.ts'
import { freeingCommand } from './stuck.ts'

export interface Applied {
  readonly results: ReadonlyMap<PlannedRelease, Result>
  /** Empty when all went well. */
  readonly found: readonly RawFinding[]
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
  const applier = new Applier(plan, graph)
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

  const { interrupted } = applier
  if (interrupted) {
    const advice = `If "helm status" shows it pending, free it with: ${freeingCommand(interrupted)}`
    fail(
      interrupted,
      `Cancelled while helm was changing ${interrupted.release.name}, which may be left pending. ${advice}`,
    )
  }
  const hasFailed = found.length > 0 || [...results.values()].some(({ status }) => status === 'failed')
  if (!context.signal.aborted && !hasFailed)
    for (const [planned, reason] of await confirmReleases(plan, applier.standings)) fail(planned, reason)

  const rule = context.signal.aborted ? 'cancelled' : 'apply-failed'
  for (const [{ release }, { status, reason: message = '' }] of results)
    if (status === 'failed')
      found.push(findingOn(release, { rule, severity: 'error', message }, release.place))
  return { results, found }
}
