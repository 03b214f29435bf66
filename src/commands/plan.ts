import { awaitedLater } from '../base/async.ts'
import { COMMANDS } from '../base/commands.ts'
import { labelOf } from '../base/release.ts'
import { checkLive } from '../checks/cluster/check.ts'
import { findAbandonedReleases, findStuckReleases } from '../checks/cluster/stuck.ts'
import { awaitsConfirmation } from '../deploy/rollout/wait.ts'
import { Clusters } from '../helm/cluster.ts'
import { digestPlan } from '../plan/digest.ts'
import { awaitsTests, planFromCluster, type ClusterStep } from '../plan/from-cluster.ts'
import { listStack, readPast, type StackPast } from '../plan/past.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import type { TakeLock } from '../stack/locked-clusters.ts'
import { findDoubtOnPruning, toPruned } from '../stack/removals.ts'
import { isBlocked, type Stack } from '../stack/stack.ts'
import { addFingerprints } from './approve.ts'
import { addBase, check, showPlan, type Loaded } from './check.ts'
import { loadCheckout } from './validate.ts'

interface StackPlan {
  stack: Stack
  steps: readonly ClusterStep[]
  past: StackPast
}

/** Gives nothing when a release cannot be deployed. With `lock`, it reads the clusters only once that is held. */
export async function plan(
  context: Context,
  report: ReportBuilder,
  clusters = new Clusters(context),
  lock?: TakeLock,
): Promise<StackPlan | undefined> {
  report.clusters = clusters.reports
  const loaded = await addBase(context, report, await loadCheckout(context, report, { clusters, lock }))
  return planStack(context, report, { ...loaded, clusters })
}

/** Holds a stack against the cluster: the plan, its checks, its diff and its digest. */
export async function planStack(
  context: Context,
  report: ReportBuilder,
  loaded: Loaded & { clusters: Clusters },
): Promise<StackPlan | undefined> {
  const { clusters } = loaded
  const isApplying = COMMANDS[context.options.command].cluster === 'changes'
  let { stack } = loaded
  let plan: Awaited<ReturnType<typeof planFromCluster>> | undefined
  let remembering: Promise<StackPast>
  try {
    // A plan still shows what it can; an apply that will not start has nothing to show.
    if (isBlocked(stack) && isApplying) return undefined
    remembering = awaitedLater(readPast(context, listStack(stack), clusters))
    if (context.options.prune) stack = withOrphans(context, report, stack, await remembering)
    plan = await planFromCluster(context, stack, clusters)
    report.add(plan)
  } finally {
    // The rules want to know what changes, but have their say also when that cannot be known.
    await check(context, report, { ...loaded, stack, plan, orphans: async () => (await remembering).orphans })
  }

  const { steps } = plan
  await showPlan(context, report, plan, [stack])
  if (steps.length > 0) report.comparedWith = 'the cluster'
  report.add({ found: findStuckReleases(steps) })
  if (!isApplying) report.add({ found: findAbandonedReleases(steps) })
  const past = await remembering
  const orphans = steps.some(({ isOrphan }) => isOrphan) ? [] : past.orphans
  report.add(await checkLive(context, stack, plan, { ...past, orphans }))
  if (!isApplying) reportUnfinished(context, report, steps)
  if (isBlocked(stack) || steps.length === 0) return undefined
  report.planDigest = digestPlan(plan, stack, context.root)
  if (!isApplying && context.options.comment) await addFingerprints(context, report, steps)
  return { stack, steps, past }
}

/** Orphans may need what is declared, and never the other way round. So `destroy` takes them first. */
function withOrphans(
  context: Pick<Context, 'options' | 'root'>,
  report: ReportBuilder,
  stack: Stack,
  { orphans }: StackPast,
): Stack {
  const [first, doubt] = [stack.releases[0], findDoubtOnPruning(context, stack)]
  if (doubt) report.unchecked.push({ cause: `No release is pruned, because ${doubt}.` })
  if (doubt || !first) return stack
  const pruned = orphans.toReversed().map((orphan) => toPruned(orphan, first))
  const parts = context.options.command === 'destroy' ? [pruned, stack.releases] : [stack.releases, pruned]
  return { ...stack, releases: parts.flat() }
}

/** What an earlier apply has left undone, so that a job that skips the apply would pass in error. */
function reportUnfinished(
  { options }: Pick<Context, 'options'>,
  report: ReportBuilder,
  steps: readonly ClusterStep[],
): void {
  for (const step of steps.filter(({ action }) => action === 'none')) {
    const causes = [
      awaitsConfirmation(step) && 'never saw it ready, so apply will check its rollout again',
      options.helmTest && awaitsTests(step) && 'never saw its chart tests pass, so apply will run them',
    ]
    for (const cause of causes.filter((cause) => cause !== false)) {
      report.hasOpenRollout = true
      report.unchecked.push({ cause: `${labelOf(step.release)}: an earlier apply ${cause}.` })
    }
  }
}
