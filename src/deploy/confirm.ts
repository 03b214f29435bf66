// The last stage of an apply: each release must be as this run left it, whoever else was at work meanwhile.
import { messageOf } from '../base/failure.ts'
import { compareReleases } from '../plan/compare.ts'
import { slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import type { Standing } from './applier.ts'

/** Gives the reason for each release that is not. */
export async function confirmReleases(
  plan: readonly ClusterStep[],
  standings: ReadonlyMap<string, Standing>,
): Promise<[ClusterStep, string][]> {
  for (const { cluster } of plan) cluster.refresh()
  // Of two declarations of one release, the last has its way.
  const lasts = new Map(plan.map((planned) => [slotKey(planned), planned]))
  const reasons = await Promise.all(
    [...lasts].map(async ([slot, planned]): Promise<[ClusterStep, string][]> => {
      const reason = await confirm(planned, standings.get(slot)).catch(
        (error: unknown) => `Its status could not be confirmed after the apply. ${messageOf(error)}`,
      )
      return reason ? [[planned, reason]] : []
    }),
  )
  return reasons.flat()
}

async function confirm(
  { release, cluster, target, comparison }: ClusterStep,
  ours?: Standing,
): Promise<string | undefined> {
  const listing = await cluster.listing(release)
  const [status, wanted] = [listing?.status ?? 'not installed', target ? 'deployed' : 'not installed']
  if (status !== wanted) return `After the apply, ${release.name} is ${status}; it should be ${wanted}.`
  if (!listing || !ours?.revision || listing.revision === ours.revision) return undefined

  const [expected, found] = await Promise.all([
    // helm's history may be too short to have this run's revision still.
    cluster.stored(release, ours.revision).catch(() => comparison.after),
    cluster.stored(release, listing.revision),
  ])
  if (compareReleases(expected, found, { namespace: comparison.options.namespace }).action === 'unchanged')
    return undefined
  return `Someone else changed ${release.name} during this apply: it is at revision ${listing.revision}, which is not what the helmfile says. Find out who with "helm history", and apply again.`
}
