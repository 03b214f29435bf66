import { Clusters } from '../adapters/kube/cluster.ts'
import { computeDigest } from '../deploy/digest.ts'
import { planSteps, stuckReleases, type Step } from '../deploy/plan.ts'
import type { Context } from '../model/context.ts'
import { isBlocked } from '../pipeline/subject.ts'
import type { ReportBuilder } from './report-builder.ts'
import { validate } from './validate.ts'

/** Gives the steps, unless a release cannot be deployed. */
export async function plan(context: Context, draft: ReportBuilder): Promise<Step[] | undefined> {
  const clusters = new Clusters(context)
  draft.clusters = clusters.reports
  const { stack } = await validate(context, draft, clusters)
  // A plan still shows what it can; an apply that will not start has nothing to show.
  if (isBlocked(stack) && context.options.command === 'apply') return undefined

  const steps = await planSteps(context, stack, clusters)
  for (const { release, change } of steps) draft.addChange(release, change)
  if (steps.length > 0) draft.comparedWith = 'the cluster'
  draft.found.push(...stuckReleases(steps, context.options.command === 'apply' ? 'error' : 'warning'))
  if (isBlocked(stack) || steps.length === 0) return undefined
  draft.planDigest = computeDigest(steps)
  return steps
}
