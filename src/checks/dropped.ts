// The releases that a stack no longer declares or enables. They stay installed, with their data.
import type { Release } from '../base/release.ts'
import type { Cluster } from '../helm/cluster.ts'
import type { Orphan } from '../helm/run.ts'
import type { Step } from '../plan/plan.ts'
import { clusterKey } from '../stack/stack.ts'
import type { Dropped } from './stack.ts'

/** Those that a plan from a base revision has, for the cluster of `neighbour`. */
export function listDropped(steps: readonly Step[], neighbour: Release): Dropped[] {
  return steps.flatMap(({ release, action, comparison: { before, after } }) =>
    action === 'none' && before && !after && clusterKey(release) === clusterKey(neighbour)
      ? { release, objects: before.objects }
      : [],
  )
}

/** Those that a cluster has. They are read only where a step installs a release that may take the place of one. */
export async function readDropped(
  cluster: Cluster,
  releases: readonly Release[],
  steps: readonly Step[],
  orphans?: () => Promise<readonly Orphan[]>,
): Promise<Dropped[]> {
  if (!steps.some(({ action }) => action === 'install')) return []
  const candidates = [
    ...((await orphans?.()) ?? []).filter((orphan) => orphan.cluster.id === cluster.id),
    ...releases.filter(({ enabled }) => !enabled),
  ].map(({ name, namespace }) => ({ name, namespace: cluster.namespaceOf({ name, namespace }) }))
  const read = async (release: Dropped['release']): Promise<Dropped[]> => {
    const isPlanned = steps.some(
      (step) => step.release.name === release.name && cluster.namespaceOf(step.release) === release.namespace,
    )
    const listing = isPlanned ? undefined : await cluster.listing(release)
    return listing ? [{ release, objects: (await cluster.stored(release, listing.revision)).objects }] : []
  }
  // The credentials need not reach the namespace of a release that is switched off.
  const results = await Promise.allSettled(candidates.map(read))
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
}
