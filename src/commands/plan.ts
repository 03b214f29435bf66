import { Clusters } from '../adapters/kube/cluster.ts'
import { planCrds } from '../deploy/crds/plan.ts'
import {
  checkLive,
  inspectReleases,
  isRefusal,
  predictWriting,
  type Inspections,
} from '../deploy/live-checks.ts'
import { digestPlan, observeReleases, planReleases, type PlannedRelease } from '../deploy/plan.ts'
import { findStuckReleases } from '../deploy/stuck.ts'
import { describeChange } from '../diff/describe.ts'
import type { Context } from '../model/context.ts'
import { traceSecrets } from '../pipeline/second-render.ts'
import { isBlocked, type Stack } from '../pipeline/stack.ts'
import { judge } from '../settings/policy.ts'
import type { ReportBuilder } from './report-builder.ts'
import { addBase, check, loadCheckout } from './validate.ts'

/** Gives nothing when a release cannot be deployed. */
export async function plan(
  context: Context,
  report: ReportBuilder,
): Promise<{ stack: Stack; planned: PlannedRelease[] } | undefined> {
  const isApplying = context.options.command === 'apply'
  const clusters = new Clusters(context)
  report.clusters = clusters.reports
  const loaded = await addBase(context, report, await loadCheckout(context, report, clusters))
  const { stack } = loaded
  let planned: PlannedRelease[] | undefined
  let inspections: Inspections
  try {
    // A plan still shows what it can; an apply that will not start has nothing to show.
    if (isBlocked(stack) && isApplying) return undefined
    const observed = await observeReleases(context, stack, clusters)
    inspections = await inspectReleases(context, observed)
    planned = planReleases(context, observed, inspections)
    if (context.options.upgradeCrds) {
      const withCrds = await planCrds(planned)
      report.add(withCrds)
      planned = [...withCrds.releases]
    }
  } finally {
    // The rules want to know what changes, but have their say also when that cannot be known.
    const comparisons = planned && new Map(planned.map(({ release, comparison }) => [release, comparison]))
    const serverSide = new Map(planned?.map((one) => [one.release, predictWriting(context, one).serverSide]))
    await check(context, report, { ...loaded, comparisons, serverSide })
  }

  const traces = await traceSecrets([stack], planned)
  for (const { release, comparison } of planned)
    report.addChange(release, describeChange(comparison, release.name, context.secrets, traces))
  if (planned.length > 0) report.comparedWith = 'the cluster'
  report.add({ found: findStuckReleases(planned, isApplying ? 'error' : 'warning') })
  report.add(await checkLive(context, stack, planned, inspections))
  if (isBlocked(stack) || planned.length === 0) return undefined
  if (!isApplying && judge(report.found.filter(isRefusal), context.config, context.options).fails)
    report.failureReason = 'plan-failed'
  report.planDigest = digestPlan(context, planned)
  return { stack, planned }
}
