// The plan that takes a stack from a base revision to the checkout.
import { groupBy } from '../base/data.ts'
import { appliesServerSide, releaseKey, type Release } from '../base/release.ts'
import { areSameInputs, toReleaseState } from '../helm/release-state.ts'
import { readScope } from '../kubernetes/kinds.ts'
import {
  allReleases,
  byCluster,
  clusterKey,
  isRendered,
  lacksRender,
  type Finished,
  type Stack,
} from '../stack/stack.ts'
import { listUnstableValues } from '../stack/unstable-values.ts'
import { buildPlan, pairObjects, type Draft, type Plan } from './plan.ts'

type Revision = Pick<Stack, 'releases' | 'catalogue' | 'incomplete'>

const UNSTABLE =
  'The helmfile makes one of its values from the time or by chance, so it changes although both revisions came to the same value.'

/** A release that lacks a render on either side gets no step. One that only the base has is there as the base has it. */
export function planFromBase(base: Revision, head: Revision, upgradesCrds = false): Plan {
  const earlier = groupBy(allReleases(base), ({ release }) => releaseKey(release))
  const pairs = allReleases(head).map((after) => ({
    before: earlier.get(releaseKey(after.release))?.shift(),
    after,
  }))
  const gone = head.incomplete
    ? []
    : [...earlier.values()].flat().map((before) => ({ before, after: undefined }))
  const state = (side?: Finished) => (side && isRendered(side) ? toReleaseState(side) : undefined)
  const known = [...pairs, ...gone]
    .filter(({ before, after }) => [before, after].every((side) => !side || !lacksRender(side)))
    .map(({ before, after }) => ({
      release: (after ?? before).release,
      before: state(before),
      after: state(after),
    }))
    .filter(({ before, after }) => before ?? after)

  const clusters = nameClusters(head)
  // The two revisions are loaded side by side, and so may read the clock in the same second.
  const unstable = new Set(
    head.releases
      .filter(isRendered)
      .flatMap((entry) => (listUnstableValues(entry).length > 0 ? entry.release : [])),
  )
  const scope = readScope(
    known.flatMap(({ before, after }) => [before, after].flatMap((s) => s?.objects ?? [])),
  )
  return buildPlan(
    known.map((sides): Draft => {
      const { release } = sides
      const { namespace, settings } = release
      // Where the kubeconfig gives the namespace, naming one may or may not move an object.
      const objects = pairObjects(sides, clusters.get(release) ?? clusterKey(release), (object) =>
        namespace ? (scope(object, namespace) ?? '') : '',
      )
      const isInDoubt = unstable.has(release) && areSameInputs(sides.before?.inputs, sides.after?.inputs)
      const options = { namespace, upgradesCrds, doubts: isInDoubt ? [UNSTABLE] : [] }
      return { ...sides, ...objects, options, serverSide: appliesServerSide(settings) }
    }),
  )
}

/** Entry files that declare the same release are meant for different clusters, and a catalogue's entries stand alone. */
function nameClusters({ releases, catalogue }: Revision): Map<Release, string> {
  const groups = [...byCluster(releases), ...catalogue.map((entry) => [entry])]
  const namesakes = groupBy(groups, (group) => group[0] && clusterKey(group[0].release))
  return new Map(
    [...namesakes.values()].flatMap(([, ...others]) =>
      others.flatMap((group, index) =>
        group.map(({ release }) => [release, clusterKey(release) + String(index)]),
      ),
    ),
  )
}
