import { applyPlan, requireHelmDiff } from '../deploy/apply.ts'
import { requireLabels } from '../helm/deploy.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { approve } from './approve.ts'
import { plan } from './plan.ts'

export async function apply(context: Context, report: ReportBuilder): Promise<void> {
  if (context.options.onFailure === 'rollback') requireLabels(context)
  const planned = await plan(context, report).finally(() => report.markNotAttempted())
  const approved = approve(context, report, planned)
  if (!approved) return
  requireHelmDiff(context, approved.planned)

  context.log.section('Apply')
  const { found, unchecked } = await applyPlan(
    context,
    approved.planned,
    approved.stack.graph,
    ({ release }, result) => report.update(release, result),
  )
  report.add({ found, unchecked })
  if (found.length > 0) report.failureReason = 'apply-failed'
}
