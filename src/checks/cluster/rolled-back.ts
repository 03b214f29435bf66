// was-rolled-back: the plan deploys again what a rollback undid, whichever commit brings it.
import { leaves, type Path } from '../../base/data.ts'
import { findingOn, type RawFinding } from '../../base/finding.ts'
import { isCrd, isTest, type Manifest } from '../../base/manifest.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'
import { listSome } from '../../base/words.ts'
import type { ReleaseState } from '../../helm/release-state.ts'
import type { Past, RunStep } from '../../helm/run.ts'
import { compareReleases } from '../../plan/compare.ts'
import type { ClusterStep } from '../../plan/from-cluster.ts'

const IMAGE = /^\w[\w.:/@+-]{0,400}$/

export async function findRolledBack(
  steps: readonly ClusterStep[],
  { runs }: Past,
  secrets: Secrets,
): Promise<RawFinding[]> {
  const rolledBack = runs.filter((run) => run.steps.some(({ action }) => action === 'rollback'))
  const undone = new Set(runs.flatMap(({ undoes }) => undoes))
  const lasting = runs.filter(({ id, outcome }) => outcome === 'passed' && !undone.has(id))
  const check = async (step: ClusterStep): Promise<RawFinding[]> => {
    const { release, cluster, namespace } = step
    const isOwn = (other: RunStep) =>
      other.name === release.name && other.namespace === namespace && other.cluster.id === cluster.id
    for (const run of rolledBack) {
      const rollback = run.steps.findLast((other) => isOwn(other) && other.action === 'rollback')
      if (!rollback) continue
      // What a later run has deployed again, and passed with, has been mended.
      const since = lasting
        .filter(({ order }) => order > run.order)
        .flatMap(({ steps }) => steps.filter((other) => isOwn(other) && other.action !== 'rollback'))
      const what = await describeReturn(step, rollback, since, secrets)
      if (!what) continue
      const message = `This deploys ${what} of ${release.name} again, which run ${run.id} rolled back on ${run.time.slice(0, 10)}. Revert or fix that change in the repository first, unless its cause is gone.`
      return [findingOn(release, { rule: 'was-rolled-back', severity: 'warning', message }, release.place)]
    }
    return []
  }
  return (await Promise.all(steps.filter(({ action }) => action === 'upgrade').map(check))).flat()
}

async function describeReturn(
  { release, cluster, namespace, comparison: { before, after } }: ClusterStep,
  rollback: RunStep,
  since: readonly RunStep[],
  secrets: Secrets,
): Promise<string | undefined> {
  // The record holds no value, so only helm's revisions can tell of those, for as long as it keeps them.
  const read = async (revision?: number) =>
    revision ? cluster.stored(release, revision).catch(() => undefined) : undefined
  const [bad, good] = await Promise.all([read(rollback.revisionBefore), read(rollback.revisionAfter)])
  const imagesOf = (state?: ReleaseState) => new Set(listImageFields(state).map(({ image }) => image))
  const [had, wanted, restored] = [imagesOf(before), imagesOf(after), imagesOf(good)]
  const recorded = rollback.images.flatMap(({ from }) => from ?? [])
  const undone = [...recorded, ...(good ? [...imagesOf(bad)].filter((image) => !restored.has(image)) : [])]
  const mended = since.flatMap(({ images }) => images.map(({ to }) => to))
  const images = [...new Set(undone)].filter(
    (image) => wanted.has(image) && !had.has(image) && !mended.includes(image),
  )
  const named = images.filter((image) => recorded.includes(image) && !secrets.isIn(image))
  if (images.length > 0) return named.length > 0 ? `the image ${listSome(named)}` : 'an image'

  const version = rollback.chart?.from
  const isMended = since.some(({ chart }) => chart?.to === version)
  if (version && after?.version === version && before?.version !== version && !isMended)
    return `version ${version} of the chart`

  if (!bad || !good || !after) return undefined
  const differing = (state: ReleaseState | undefined) =>
    new Set(
      compareReleases(bad, state, { namespace }).objects.map((difference) =>
        'before' in difference ? difference.before : difference.after.text,
      ),
    )
  // Every object that the rollback changed will be as it was before that, and is not yet.
  const [changed, now, then] = [[...differing(good)], differing(before), differing(after)]
  const returns = changed.some((object) => now.has(object)) && changed.every((object) => !then.has(object))
  return returns ? `the changes of revision ${bad.revision}` : undefined
}

/** Each field named `image` in a `spec`, which also finds those of custom resources. */
export function listImageFields(
  state: ReleaseState | undefined,
): { image: string; object: Manifest; path: Path }[] {
  return (state?.objects ?? [])
    .filter((object) => !isCrd(object) && !isTest(object))
    .flatMap((object) =>
      [...leaves(object.outline.spec, ['spec'])].flatMap(([path, image]) =>
        path.at(-1) === 'image' && typeof image === 'string' && IMAGE.test(image)
          ? { image, object, path }
          : [],
      ),
    )
}
