import { requireLabels } from '../adapters/helm/deploy.ts'
import { applyPlan, requireHelmDiff } from '../deploy/apply.ts'
import { isRefusal } from '../deploy/live-checks.ts'
import type { Context } from '../model/context.ts'
import { judge } from '../settings/policy.ts'
import { Failure } from '../support/failure.ts'
import type { ReportBuilder } from './report-builder.ts'
import { plan } from './plan.ts'

export async function apply(context: Context, report: ReportBuilder): Promise<void> {
  const { options, config } = context
  if (options.onFailure === 'rollback') requireLabels(context)
  const approved = await plan(context, report).finally(() => report.markNotAttempted())

  const isStuck = report.found.some(({ rule }) => rule === 'release-stuck')
  const faults = report.found.filter((finding) => !isRefusal(finding))
  if (isStuck || judge(faults, config, options).fails) {
    report.failureReason = isStuck ? 'release-stuck' : 'validation-failed'
    return
  }
  if (!approved)
    throw new Failure(
      'validation-failed',
      'apply needs at least one release, and each must resolve and render, whatever fail-on and the config say.',
    )
  if (options.planDigest && options.planDigest !== report.planDigest)
    throw new Failure(
      'plan-changed',
      'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.',
    )
  if (judge(report.found.filter(isRefusal), config, options).fails) {
    report.failureReason = 'apply-failed'
    return
  }
  requireHelmDiff(context, approved.planned)

  context.log.section('Apply')
  const { results, found, unchecked } = await applyPlan(context, approved.planned, approved.stack.graph)
  for (const [{ release }, result] of results) report.update(release, result)
  report.add({ found, unchecked })
  if (found.length > 0) report.failureReason = 'apply-failed'
}
