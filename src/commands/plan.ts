import { awaitedLater } from '../base/promises.ts'
import { labelOf } from '../base/release.ts'
import { checkLive } from '../checks/cluster/check.ts'
import { findAbandonedReleases, findStuckReleases } from '../checks/cluster/stuck.ts'
import { awaitsConfirmation } from '../deploy/rollout/wait.ts'
import { Clusters } from '../helm/cluster.ts'
import { digestPlan, planFromCluster, type ClusterStep } from '../plan/from-cluster.ts'
import { listStack, readPast, type StackPast } from '../plan/past.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import type { TakeLock } from '../stack/locked-clusters.ts'
import { isBlocked, type Stack } from '../stack/stack.ts'
import { addFingerprints } from './approve.ts'
import { addBase, check, loadCheckout, showPlan } from './validate.ts'

/** Gives nothing when a release cannot be deployed. With `lock`, it reads the clusters only once that is held. */
export async function plan(
  context: Context,
  report: ReportBuilder,
  clusters = new Clusters(context),
  lock?: TakeLock,
): Promise<{ stack: Stack; planned: readonly ClusterStep[]; past: StackPast } | undefined> {
  const isApplying = context.options.command === 'apply'
  report.clusters = clusters.reports
  const loaded = await addBase(context, report, await loadCheckout(context, report, clusters, lock))
  const { stack } = loaded
  let plan: Awaited<ReturnType<typeof planFromCluster>> | undefined
  let remembering: Promise<StackPast>
  try {
    // A plan still shows what it can; an apply that will not start has nothing to show.
    if (isBlocked(stack) && isApplying) return undefined
    remembering = awaitedLater(readPast(context, listStack(stack), clusters))
    plan = await planFromCluster(context, stack, clusters)
    report.add(plan)
  } finally {
    // The rules want to know what changes, but have their say also when that cannot be known.
    await check(context, report, { ...loaded, plan, orphans: async () => (await remembering).orphans })
  }

  const { steps } = plan
  await showPlan(context, report, plan, [stack])
  if (steps.length > 0) report.comparedWith = 'the cluster'
  // In a plan, helm may simply be at work on it.
  report.add({ found: findStuckReleases(steps, isApplying ? 'error' : 'warning') })
  if (!isApplying) report.add({ found: findAbandonedReleases(steps) })
  const past = await remembering
  report.add(await checkLive(context, stack, plan, past))
  for (const step of isApplying
    ? []
    : steps.filter(({ action }) => action === 'none').filter(awaitsConfirmation)) {
    report.hasOpenRollout = true
    report.unchecked.push({
      cause: `${labelOf(step.release)}: an earlier apply never saw it ready, so apply will check its rollout again.`,
    })
  }
  if (isBlocked(stack) || steps.length === 0) return undefined
  report.planDigest = digestPlan(plan, stack, context.root)
  if (!isApplying && context.options.comment) await addFingerprints(context, report, steps)
  return { stack, planned: steps, past }
}
