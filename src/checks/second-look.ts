// Renders a changed release once more, where one render cannot tell a value that the chart generates anew from one
// that it keeps through `lookup`, or from one that the user has changed.
import { leafTexts } from '../base/data.ts'
import type { Manifest } from '../base/manifest.ts'
import type { Release } from '../base/release.ts'
import { jobAsUpgrade } from '../helm/as-upgrade.ts'
import type { Renderer } from '../helm/renderer.ts'
import type { Step } from '../plan/plan.ts'
import type { Rendering } from '../stack/stack.ts'
import { listChangedCredentials } from './readers/credentials.ts'
import { readGenerators } from './readers/lookups.ts'
import { isAgainstBase } from './readers/steps.ts'
import type { RenderedStack } from './rule.ts'

/** A release whose second render fails is left out. */
export async function renderAgain(
  stack: Pick<RenderedStack, 'steps' | 'filesOf'>,
  renderings: Rendering[],
  renderer: Pick<Renderer, 'render'>,
  scratch: string,
): Promise<Map<Release, Manifest[]>> {
  const byRelease = new Map(renderings.map((rendering) => [rendering.render.release, rendering]))
  const results = (stack.steps ?? []).map(async (step): Promise<[Release, Manifest[]][]> => {
    const rendering = byRelease.get(step.release)
    if (!rendering || !isInDoubt(stack, step, rendering)) return []
    const { before } = step.comparison
    const { job } = rendering
    const isBlind = before?.inputs && (job.chart.readsCluster || job.chart.tellsUpgrades)
    // The job is copied, because the renderer remembers its render of the job itself.
    const second = await renderer.render(isBlind ? jobAsUpgrade(job, before.objects, scratch) : { ...job })
    return 'render' in second ? [[step.release, second.render.objects]] : []
  })
  return new Map((await Promise.all(results)).flat())
}

function isInDoubt(
  stack: Pick<RenderedStack, 'filesOf'>,
  step: Step,
  { render, caveat }: Rendering,
): boolean {
  if (render.chart.generated || (caveat && !isAgainstBase(step))) return false
  return listChangedCredentials(step).some(({ object, value }) => {
    const { generates, looksUp, helperKeeps } = readGenerators(stack.filesOf(render.chart), object)
    if (!isAgainstBase(step)) return generates
    return (generates && !helperKeeps) || (looksUp && leafTexts(render.values).includes(value))
  })
}
