// Whether an apply may start.
import { isRefusal } from '../deploy/live-checks.ts'
import type { Context } from '../model/context.ts'
import { judge } from '../settings/policy.ts'
import { Failure } from '../support/failure.ts'
import type { ReportBuilder } from './report-builder.ts'

/** Gives the plan back if it may be applied. If not, the report or a `Failure` says why. */
export function approve<Plan>(
  { options, config }: Pick<Context, 'options' | 'config'>,
  report: ReportBuilder,
  plan: Plan | undefined,
): Plan | undefined {
  const isStuck = report.found.some(({ rule }) => rule === 'release-stuck')
  const faults = report.found.filter((finding) => !isRefusal(finding))
  if (isStuck || judge(faults, config, options).fails) {
    report.failureReason = isStuck ? 'release-stuck' : 'validation-failed'
    return undefined
  }
  if (!plan)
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
    return undefined
  }
  return plan
}
