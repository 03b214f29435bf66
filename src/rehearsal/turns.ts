// Which releases an apply touches, and in what order.
import { isDeepStrictEqual } from 'node:util'
import { servedApis } from '../model/manifest.ts'
import type { Release, Render } from '../model/release.ts'
import type { Replay } from './replay.ts'
import { slotOf } from './stage.ts'

export interface Revisions {
  /** In apply's order. */
  base: Replay[]
  /** In apply's order. */
  head: Replay[]
  /** The head's `installed: false` releases. */
  removed: Release[]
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

/** The APIs that the CRDs of only one of the two revisions serve. */
export function shiftedApis({ base, head }: Revisions): Set<string> {
  const apis = (stack: Render[]) => new Set(stack.flatMap(({ objects }) => objects.flatMap(servedApis)))
  const [before, after] = [apis(base), apis(head)]
  return new Set([...before, ...after].filter((api) => before.has(api) !== after.has(api)))
}

/** helm would make the same of both, and the server would still know every kind, so helm need not be asked. */
export function isUntouched(before: Render, after: Render, shifted: Set<string>): boolean {
  const inputs = ({ chart, values, flags, objects }: Render) => [
    chart.digest,
    values,
    // Values files have other paths in each revision.
    flags.filter((flag) => !flag.startsWith('--values=')),
    flags.some((flag) => flag.startsWith('--post-renderer')) && objects.map(({ text }) => text),
  ]
  return (
    isDeepStrictEqual(inputs(before), inputs(after)) &&
    after.objects.length > 0 &&
    !(after.chart.readsCluster && shifted.size > 0) &&
    !after.objects.some(({ apiVersion, kind }) => shifted.has(`${apiVersion}/${kind}`))
  )
}
