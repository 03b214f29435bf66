// Compares each release with the same release at the base revision.
import { compareReleases, type Comparison } from '../diff/compare.ts'
import { releaseKey, type Release } from '../model/release.ts'
import { groupBy } from '../support/maps.ts'
import { allReleases, isRendered, lacksRender, toReleaseState, type Finished, type Stack } from './stack.ts'

type Revision = Pick<Stack, 'releases' | 'catalogue' | 'incomplete'>

/** By the head's releases, and by the base's for those that are gone. One that lacks a render is not compared. */
export function compareWithBase(
  base: Revision,
  head: Revision,
  upgradesCrds = false,
): Map<Release, Comparison> {
  const earlier = groupBy(allReleases(base), ({ release }) => releaseKey(release))
  const pairs = allReleases(head).map((after) => ({
    before: earlier.get(releaseKey(after.release))?.shift(),
    after,
  }))
  const gone = head.incomplete
    ? []
    : [...earlier.values()].flat().map((before) => ({ before, after: undefined }))
  const state = (one?: Finished) => (one && isRendered(one) ? toReleaseState(one) : undefined)

  return new Map(
    [...pairs, ...gone].flatMap(({ before, after }): [Release, Comparison][] => {
      const release = (after ?? before).release
      const isKnown = [before, after].every((one) => !one || !lacksRender(one))
      if (!isKnown || !(state(before) ?? state(after))) return []
      return [
        [
          release,
          compareReleases(state(before), state(after), { namespace: release.namespace, upgradesCrds }),
        ],
      ]
    }),
  )
}
