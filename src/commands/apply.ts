import { applySteps, requireHelmDiff } from '../deploy/apply.ts'
import type { Context } from '../model/context.ts'
import { judge } from '../settings/policy.ts'
import { Failure } from '../support/failure.ts'
import type { ReportBuilder } from './report-builder.ts'
import { plan } from './plan.ts'

export async function apply(context: Context, draft: ReportBuilder): Promise<void> {
  const { options, config } = context
  const steps = await plan(context, draft).finally(() => draft.markNotAttempted())

  const isStuck = draft.found.some(({ rule }) => rule === 'release-stuck')
  if (isStuck || judge(draft.found, config, options).fails) {
    draft.failureReason = isStuck ? 'release-stuck' : 'validation-failed'
    return
  }
  if (!steps)
    throw new Failure(
      'validation-failed',
      'apply needs at least one release, and each must resolve and render, whatever fail-on and the config say.',
    )
  if (options.planDigest && options.planDigest !== draft.planDigest)
    throw new Failure(
      'plan-changed',
      'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.',
    )
  requireHelmDiff(context, steps)

  context.log.section('Apply')
  const { results, found } = await applySteps(context, steps)
  for (const [{ release }, result] of results) draft.update(release, result)
  draft.found.push(...found)
  if (found.length > 0) draft.failureReason = 'apply-failed'
}
