// What can have moved between the plan and helmfile's call for a release.
import { isDeepStrictEqual } from 'node:util'
import { remember } from '../../base/data.ts'
import { chartPath, type Call } from '../../helm/call.ts'
import { isDryRun, isSameByHelmDiff, withChart } from '../../helm/deploy.ts'
import { readsCluster, type RenderJob } from '../../helm/job.ts'
import { readValues } from '../../helm/values.ts'
import type { Preparation } from '../../helmfile/preparation.ts'
import { asInUpgrade } from '../../helmfile/upgrade-flags.ts'
import { compareReleases } from '../../plan/compare.ts'
import type { ClusterStep } from '../../plan/from-cluster.ts'

/** One call of helmfile's for a release that is to be deployed. */
interface ReleaseCall {
  readonly step: ClusterStep
  readonly job: RenderJob
  readonly call: Call
  readonly preparation: Preparation
}

/** helmfile has made a patched chart again, from the chart that was validated. */
function regeneratedChart({ job, call, preparation }: ReleaseCall): string | undefined {
  const path = job.chart.generated ? chartPath(call) : undefined
  return path && preparation.isGenerated(path) ? path : undefined
}

async function wasPatchedOtherwise(request: ReleaseCall): Promise<boolean> {
  const path = regeneratedChart(request)
  return !!path && (await request.preparation.chartAt(path, false)).digest !== request.job.chart.digest
}

export function withValidatedChart(request: ReleaseCall): Call {
  const { step, job, call } = request
  return regeneratedChart(request) ? call : withChart(call, job.chart.path, step.pin?.verify !== undefined)
}

/**
 * The plan's answer. Where that was "unchanged" and something has moved since, the comparison is made again,
 * with a doubt unless helm-diff clears it. Rejects when helm-diff fails.
 */
export async function needsUpgrade(request: ReleaseCall, hasClusterChanged: boolean): Promise<boolean> {
  const { step, job, call } = request
  const { context } = step.run
  const { before, after, options } = step.comparison
  if (step.action !== 'none') return true
  const hasMoved =
    (hasClusterChanged && (readsCluster(job) || job.chart.generated === true)) ||
    readValues(asInUpgrade(context, step.declaration, call), context.root).digest !== job.values.digest ||
    (await wasPatchedOtherwise(request))
  if (!hasMoved) return false
  const isSame = await isSameByHelmDiff(context, withValidatedChart(request))
  const doubts = isSame ? [] : ['helm-diff finds a change.']
  return compareReleases(before, after, { ...options, doubts }).action !== 'unchanged'
}

/** The digests of the checkout's charts, from before helmfile ran hooks that could edit them. */
export class ChartSources {
  // By the pass that took them, since only a release's own pass builds its chart's dependencies.
  readonly #digests = new Map<Preparation, Map<ClusterStep, string | undefined>>()

  /** A hook may also edit the chart of a later pass. One that a prepare hook is yet to make must wait for that. */
  async note(asked: ClusterStep, steps: readonly ClusterStep[], preparation: Preparation): Promise<void> {
    const siblings = steps.filter(
      (step) =>
        step.declaration?.state === asked.declaration?.state &&
        !step.release.settings.hookEvents.includes('prepare') &&
        ![...this.#digests.values()].some((digests) => digests.has(step)),
    )
    const digests = remember(this.#digests, preparation, () => new Map<ClusterStep, string | undefined>())
    for (const step of [asked, ...siblings])
      if (!digests.has(step)) digests.set(step, await digestSource(step, preparation))
  }

  async wasEdited(step: ClusterStep): Promise<boolean> {
    for (const [preparation, digests] of this.#digests) {
      const digest = digests.get(step)
      if (digest !== undefined && digest !== (await digestSource(step, preparation))) return true
    }
    return false
  }
}

/** Of a release's chart as it lies in the checkout now; nothing for any other chart. */
async function digestSource({ target }: ClusterStep, preparation: Preparation): Promise<string | undefined> {
  const origin = target?.job.chart.origin
  // A cleanup hook may have removed a chart that it made.
  const chart = origin ? await preparation.chartAt(origin, false).catch(() => undefined) : undefined
  return chart?.digest
}

/** Why an upgrade would not be the one that was planned. */
export async function findLateChange(request: ReleaseCall, sources: ChartSources) {
  const { step, job, call } = request
  const { options, root } = step.run.context
  if (isDryRun(call))
    return 'helm was given --dry-run, so nothing would be deployed. Remove it; plan shows what would change.'
  if (await sources.wasEdited(step))
    return 'A hook changed the chart after it was validated, so it was not deployed. Make that a prepare hook, which runs before validation too.'
  if (!options.planDigest) return undefined
  const hasOtherValues = !isDeepStrictEqual(readValues(call, root).values, job.values.values)
  if (hasOtherValues || (await wasPatchedOtherwise(request)))
    return 'Its values are no longer those of the approved plan, so it was not deployed. A hook or a template must have changed them.'
  return undefined
}
