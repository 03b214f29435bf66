// Holds helmfile's call for a release to what was validated.
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import semver from 'semver'
import { OPAQUE_LABEL } from '../adapters/kube/cluster.ts'
import { has, flagValue, without, type Call } from '../adapters/helm/call.ts'
import { readValues } from '../adapters/helm/values.ts'
import type { Preparation } from '../adapters/helmfile/preparation.ts'
import type { Context } from '../model/context.ts'
import type { Step } from './plan.ts'

/** The call, with the chart that was validated. helmfile has made a patched one again, from that same chart. */
export function swapped(call: Call, { subject: { job, pin } }: Step, preparation: Preparation): Call {
  const [name = '', operand = ''] = call.operands
  if (!job || (job.chart.generated && preparation.isGenerated(resolve(call.cwd, operand)))) return call
  const verified = pin?.verify === undefined ? [] : ['--verify', '--keyring']
  return {
    ...without(call, '--version', '--dependency-update', ...verified),
    operands: [name, job.chart.path],
  }
}

/** helm carries a label over to the next revision unless it is set to null. */
export function labelled(call: Call, { stored, subject: { job } }: Step, { tools }: Context): Call {
  if (!(job?.opaque || stored?.opaque) || semver.lt(tools.helm.version, '3.13.0')) return call
  const label = { name: '--labels', value: `${OPAQUE_LABEL}=${job?.opaque ? 'true' : 'null'}` }
  return { ...call, flags: [...call.flags, label] }
}

/** Of a release's chart as it lies in the checkout now; nothing for any other chart. */
export async function sourceDigest({ subject }: Step, preparation: Preparation): Promise<string | undefined> {
  const origin = subject.job?.chart.origin
  if (!origin) return undefined
  // A cleanup hook may have removed a chart that it made.
  return preparation.chartAt(origin, false).then(
    ({ digest }) => digest,
    () => undefined,
  )
}

/** Why an upgrade would not be the one that was planned, or that the helmfile's author expects. */
export function departure(
  { options, root }: Context,
  { subject }: Step,
  call: Call,
  chartMoved: boolean,
): string | undefined {
  if (has(call, '--dry-run') && flagValue(call, '--dry-run') !== 'none')
    return 'helm was given --dry-run, so nothing would be deployed. Remove it; plan shows what would change.'
  if (chartMoved)
    return 'A hook changed the chart after it was validated, so it was not deployed. Make that a prepare hook, which runs before validation too.'
  if (options.planDigest && !isDeepStrictEqual(readValues(call, root).values, subject.job?.values.values))
    return 'Its values are no longer those of the approved plan, so it was not deployed. A hook or a template must have changed them.'
  return undefined
}
