// The last check of a run: each release must be as the run left it, whoever else was at work meanwhile.
import { messageOf } from '../base/failure.ts'
import type { Result } from '../base/report.ts'
import { compareReleases } from '../plan/compare.ts'
import { slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import type { Executable } from './execute.ts'

type Verifiable = Executable & Pick<ClusterStep, 'cluster' | 'comparison'>

/** Gives the reason for each release that is not. Of two steps of one release, the last has its way. */
export async function verifyReleases<S extends Verifiable>(results: ReadonlyMap<S, Result>) {
  for (const { cluster } of results.keys()) cluster.refresh()
  const lasts = new Map([...results].map((entry) => [slotKey(entry[0]), entry]))
  const reasons = [...lasts.values()].map(async ([step, result]): Promise<[S, string][]> => {
    const reason = await verify(step, result.revisionAfter ?? step.installed?.last.revision).catch(
      (error: unknown) => `Its status could not be confirmed after the run. ${messageOf(error)}`,
    )
    return reason ? [[step, reason]] : []
  })
  return (await Promise.all(reasons)).flat()
}

async function verify({ release, cluster, comparison }: Verifiable, revision?: number) {
  const listing = await cluster.listing(release)
  const status = listing?.status ?? 'not installed'
  const wanted = comparison.after ? 'deployed' : 'not installed'
  if (status !== wanted) return `Afterwards, ${release.name} is ${status}; it should be ${wanted}.`
  if (!listing || !revision || listing.revision === revision) return undefined

  const [expected, found] = await Promise.all([
    // helm's history may be too short to have this run's revision still.
    cluster.stored(release, revision).catch(() => comparison.after),
    cluster.stored(release, listing.revision),
  ])
  if (compareReleases(expected, found, { namespace: comparison.options.namespace }).action === 'unchanged')
    return undefined
  return `Someone else changed ${release.name} during this run: it is at revision ${listing.revision}, which is not what the run deployed. Find out who with "helm history", and run it again.`
}
