// Whether an apply may start. settings/policy.ts says which findings stop it.
import { Failure } from '../base/failure.ts'
import { judge } from '../checks/verdict.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'

/** Gives the plan back if it may be applied. If not, the report's findings or a `Failure` say why. */
export function approve<Plan>(
  { options, config }: Pick<Context, 'options' | 'config'>,
  { found, planDigest }: Pick<ReportBuilder, 'found' | 'planDigest'>,
  plan: Plan | undefined,
): Plan | undefined {
  const { failureReason } = judge(found, config, options)
  // A refusal by the cluster may be owed to the very change that makes the digest differ.
  if (failureReason && failureReason !== 'apply-failed') return undefined
  if (!plan)
    throw new Failure(
      'validation-failed',
      'apply needs at least one release, and each must resolve and render, whatever fail-on and the config say.',
    )
  if (options.planDigest && options.planDigest !== planDigest)
    throw new Failure(
      'plan-changed',
      'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.',
    )
  return failureReason ? undefined : plan
}
