// Which releases an apply touches, and in what order.
import { servedApis } from '../../base/manifest.ts'
import { groupBy } from '../../base/maps.ts'
import type { Release, Render } from '../../base/release.ts'
import type { ReleaseGraph } from '../../helmfile/release-graph.ts'
import { compareReleases } from '../../plan/compare.ts'
import { namespaceOf, slotOf, type Replay } from './replay.ts'

export interface Revisions {
  /** In apply's order. */
  base: Replay[]
  /** In apply's order. */
  head: Replay[]
  /** The head's `installed: false` releases. */
  removed: Release[]
  /** Of the head. */
  graph: ReleaseGraph
}

/** Without a render, the release is uninstalled. */
interface Turn {
  release: Release
  render?: Replay
}

/** apply takes one state file at a time: it uninstalls, dependents first, and then upgrades. */
export function orderTurns({ base, head, removed }: Revisions): Turn[] {
  const inBase = (release: Release) => base.findIndex((render) => slotOf(render.release) === slotOf(release))
  const position = (gone: Release) => {
    const sibling = head.findIndex(({ release }) => release.stateFile === gone.stateFile)
    if (sibling >= 0) return sibling
    // Nothing else is left in its file, so only the base tells where that file comes.
    return head.findLastIndex(({ release }) => inBase(release) >= 0 && inBase(release) < inBase(gone)) + 1
  }
  const uninstalls = removed.filter((release) => inBase(release) >= 0).sort((a, b) => inBase(b) - inBase(a))
  const uninstallsAt = (index: number) =>
    uninstalls.filter((release) => position(release) === index).map((release) => ({ release }))
  return [
    ...head.flatMap((render, index) => [...uninstallsAt(index), { release: render.release, render }]),
    ...uninstallsAt(head.length),
  ]
}

/** The base's releases that helm is not asked about again when the head is applied. */
export function listLeftAlone(revisions: Revisions): Replay[] {
  const shifted = shiftedApis(revisions)
  const turns = groupBy(orderTurns(revisions), ({ release }) => slotOf(release))
  return [...groupBy(revisions.base, ({ release }) => slotOf(release))].flatMap(([slot, [before, twin]]) => {
    if (!before || twin) return []
    const stays = (turns.get(slot) ?? []).every(
      ({ render }) => render && isUntouched(before, render, shifted),
    )
    return stays ? [before] : []
  })
}

/** The APIs that the CRDs of only one of the two revisions serve. */
export function shiftedApis({ base, head }: Revisions): Set<string> {
  const apis = (stack: Render[]) => new Set(stack.flatMap(({ objects }) => objects.flatMap(servedApis)))
  const [before, after] = [apis(base), apis(head)]
  return new Set([...before, ...after].filter((api) => before.has(api) !== after.has(api)))
}

/** Whether helm need not be asked: the release is unchanged, and the server still knows each of its kinds. */
export function isUntouched(before: Replay, after: Replay, shifted: Set<string>): boolean {
  const { objects, chart, release } = after
  const usesShifted = objects.some(({ apiVersion, kind }) => shifted.has(`${apiVersion}/${kind}`))
  const doubts = [
    ...(objects.length === 0 ? ['It renders only on a cluster.'] : []),
    ...(usesShifted || (chart.readsCluster && shifted.size > 0) ? ["The cluster's APIs change."] : []),
  ]
  const [old, next] = [before, after].map((replay) => ({ ...replay, version: replay.chart.version }))
  return compareReleases(old, next, { namespace: namespaceOf(release), doubts }).action === 'unchanged'
}
