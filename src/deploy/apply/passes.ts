// After a failure, helmfile goes on with the rest of a `needs` group, and from the uninstalls to the upgrades.
// Its helm calls can be refused, but its hooks can be neither stopped nor watched. So where that matters,
// the apply is cut into passes: each is one run of helmfile, and starts only if the one before went well.
import type { ReleaseGraph } from '../../helmfile/release-graph.ts'
import { slotKey, type ClusterStep } from '../../plan/from-cluster.ts'

/** `steps` are those of one entry point, in the plan's order. A release that does not change never causes a cut. */
export function splitIntoPasses(steps: readonly ClusterStep[], graph: ReleaseGraph): ClusterStep[][] {
  const lastPositions = new Map(steps.map((step, position) => [slotKey(step), position]))
  const passes: ClusterStep[][] = [[]]
  let previous: ClusterStep | undefined
  // Nothing in helmfile's calls tells two declarations of one release apart, so they stay in one pass.
  let togetherUntil = -1
  for (const [position, step] of steps.entries()) {
    if (step.action !== 'none') {
      if (previous && position > togetherUntil && needsCut(previous, step, graph)) passes.push([])
      previous = step
    }
    passes.at(-1)?.push(step)
    togetherUntil = Math.max(togetherUntil, lastPositions.get(slotKey(step)) ?? position)
  }
  return passes
}

function needsCut(previous: ClusterStep, next: ClusterStep, graph: ReleaseGraph): boolean {
  // helmfile only warns when this one fails.
  if (!previous.target && previous.release.settings.hookEvents.includes('postsync')) return true
  const stopsByItself =
    previous.declaration?.state !== next.declaration?.state ||
    (previous.target !== undefined && graph.dependsOn(next.release, previous.release))
  return !stopsByItself && (hasSyncHook(previous) || hasSyncHook(next))
}

function hasSyncHook({ release: { settings }, target }: ClusterStep): boolean {
  const ofUninstall = !target || settings.reinstalls ? ['preuninstall', 'postuninstall'] : []
  return ['presync', 'postsync', ...ofUninstall].some((event) => settings.hookEvents.includes(event))
}
