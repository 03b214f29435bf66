// Releases on which helm was interrupted: those that apply will free, and the command that frees each of the others.
import { findingOn, type RawFinding } from '../../base/finding.ts'
import { formatFreeingCommand } from '../../helm/history.ts'
import { isStuck, type ObservedRelease } from '../../plan/from-cluster.ts'

export function findStuckReleases(plan: readonly ObservedRelease[]): RawFinding[] {
  return plan.flatMap((step) => {
    const { release, installed, target } = step
    const status = installed?.last.status ?? ''
    if (!isStuck(installed) || (!target && status === 'uninstalling')) return []
    const message = `${release.name} is ${status}: helm is at work on it, or was killed. If no deploy is running, free it with: ${freeingCommand(step)}`
    return findingOn(release, { rule: 'release-stuck', severity: 'error', message }, release.place)
  })
}

/** For a plan, which cannot tell whether the run has died. */
export function findAbandonedReleases(plan: readonly ObservedRelease[]): RawFinding[] {
  return plan.flatMap(({ release, installed }) => {
    if (!installed?.abandonedBy) return []
    const { id, status } = installed.abandonedBy
    const message = `Run ${id} has left ${release.name} ${status}. If that run is still at work, apply will wait for it. If it has died, apply will free the release by marking revision ${installed.last.revision} as failed, which deletes nothing.`
    return findingOn(release, { rule: 'release-recovered', severity: 'notice', message }, release.place)
  })
}

/** It names the revision, since helm would take the one before the last, which may have failed. */
function freeingCommand({ release, cluster, installed }: ObservedRelease): string {
  const where = { ...release, namespace: cluster.namespaceOf(release) }
  if (!installed || installed.last.status === 'uninstalling') return formatFreeingCommand(where, undefined)
  // The usual cure, an uninstall, would delete the claims that the install has made.
  if (installed.last.status === 'pending-install') return formatFreeingCommand(where, installed.last.revision)
  const { last, current } = installed
  const revision = current === last ? last.revision - 1 : current.revision
  return formatFreeingCommand(where, revision)
}
