// What apply would do to each release of a validated stack.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import { compare, snapshotOf } from '../diff/compare.ts'
import { harvestObjects, harvestReplaced, harvestValues } from '../redaction/harvest.ts'
import type { Cluster, Clusters, Listing, Stored } from '../adapters/kube/cluster.ts'
import { secretPathsOf } from '../adapters/helm/job.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import type { Release } from '../model/release.ts'
import type { Change } from '../model/report.ts'
import { settle } from '../support/promises.ts'
import type { Origin, Stack, Subject } from '../pipeline/subject.ts'

export interface Step {
  subject: Subject
  release: Release
  origin: Origin
  cluster: Cluster
  /** Absent when the release is not installed. */
  listing?: Listing
  stored?: Stored
  change: Change
}

export async function planSteps(context: Context, stack: Stack, clusters: Clusters): Promise<Step[]> {
  const limit = pLimit(2 * availableParallelism())
  const read = async (subject: Subject, origin: Origin): Promise<Omit<Step, 'change'>> => {
    const { release, job } = subject
    const cluster = await clusters.at(subject.connection)
    const listing = await cluster.listing(release)
    const stored = listing && (await limit(() => cluster.stored(release)))
    // A secret that is being rotated is known only from what helm has stored.
    harvestObjects(context.secrets, stored?.objects ?? [])
    harvestValues(context.secrets, stored?.values ?? {}, job ? secretPathsOf(job) : [])
    harvestReplaced(context.secrets, stored?.values, job?.values.values)
    return { subject, release, origin, cluster, listing, stored }
  }
  const steps = await settle(
    stack.subjects.flatMap((subject) => {
      const { origin, release, render } = subject
      return origin && release.enabled && (render ?? !release.installed) ? [read(subject, origin)] : []
    }),
  )
  return steps.map((step) => ({ ...step, change: changeOf(context, step) }))
}

function changeOf(
  { secrets }: Context,
  { subject, release, cluster, listing, stored }: Omit<Step, 'change'>,
): Change {
  const { render } = subject
  const change = compare(stored, snapshotOf(render), cluster.namespaceOf(release), secrets)
  if (!listing || !render || listing.status === 'deployed') return change
  const note = `Its status is ${listing.status}, so it ${isStuck(listing) ? 'must be freed and' : 'will be'} deployed again.`
  return { ...change, action: 'upgrade', note: [note, change.note].filter(Boolean).join(' ') }
}

function isStuck(listing?: Listing): boolean {
  return /^(pending|uninstalling)/.test(listing?.status ?? '')
}

/** The command that frees a release on which helm was interrupted. */
export function freeingCommand({ release, cluster, listing }: Step): string {
  const canRollBack = listing && !/^(pending-install|uninstalling)$/.test(listing.status)
  const context = release.kubeContext ? ` --kube-context ${release.kubeContext}` : ''
  return `helm ${canRollBack ? 'rollback' : 'uninstall'} ${release.name} --namespace ${cluster.namespaceOf(release)}${context}`
}

export function stuckReleases(steps: Step[], severity: RawFinding['severity']): RawFinding[] {
  return steps
    .filter(
      ({ listing, release }) => isStuck(listing) && (release.installed || listing?.status !== 'uninstalling'),
    )
    .map((step) => {
      const { release, listing } = step
      const message = `${release.name} is ${listing?.status ?? ''}: helm is at work on it, or was killed. If no deploy is running, free it with: ${freeingCommand(step)}`
      return findingOn(release, { rule: 'release-stuck', severity, message }, release.place)
    })
}

/** Two state files may declare one release. */
export function isSameRelease(a: Step, b: Step): boolean {
  return (
    a.cluster === b.cluster &&
    a.release.name === b.release.name &&
    a.release.namespace === b.release.namespace
  )
}
