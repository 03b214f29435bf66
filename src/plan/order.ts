// In what order releases go. It is helmfile's:
//
// 1. One state file after another, an included file before the one that includes it.
// 2. In each, first the releases that say `installed: false`, each before those that it needs.
//    Otherwise they keep the order in which they are written.
// 3. Then the others: each after those that it needs, and otherwise as they are written.
//
// A stack lists its state files, and the releases that are deployed, in the order in which helmfile asked for their
// renders. helmfile renders nothing that it uninstalls, so only those are left to place.
import type { Release } from '../base/release.ts'
import { ReleaseGraph } from '../helmfile/release-graph.ts'

export function orderSteps<T extends { release: Release }>(stack: readonly T[]): T[] {
  return splitByStateFile(stack).flatMap((siblings) => {
    const graph = new ReleaseGraph(siblings.map(({ release }) => release))
    const depths = new Map<Release, number>()
    const depthOf = (release: Release): number => {
      if (!depths.has(release)) {
        // Set first, so that a cycle ends. helmfile reports the cycle.
        depths.set(release, 0)
        depths.set(release, Math.max(-1, ...graph.needs(release).map(depthOf)) + 1)
      }
      return depths.get(release) ?? 0
    }
    const uninstalls = siblings
      .filter(({ release }) => !release.installed)
      .sort((a, b) => depthOf(b.release) - depthOf(a.release))
    return [...uninstalls, ...siblings.filter(({ release }) => release.installed)]
  })
}

/** One file may come twice, in two environments or from two parents. */
function splitByStateFile<T extends { release: Release }>(stack: readonly T[]): T[][] {
  const files: T[][] = []
  for (const item of stack) {
    const last = files.at(-1)?.[0]?.release
    const { stateFile, environment } = item.release
    if (last && last.stateFile === stateFile && last.environment === environment) files.at(-1)?.push(item)
    else files.push([item])
  }
  return files
}
