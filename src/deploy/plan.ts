// What apply would do to each release of a validated stack.
import { readPatches } from '../adapters/helmfile/patches.ts'
import { readDiffScope } from '../adapters/helmfile/upgrade-flags.ts'
import type { Cluster, Clusters, Listing, Stored } from '../adapters/kube/cluster.ts'
import { compareReleases, type Comparison, type ReleaseState } from '../diff/compare.ts'
import { computeDigest } from '../diff/digest.ts'
import type { Context } from '../model/context.ts'
import { harvestStored } from '../redaction/harvest.ts'
import {
  isRendered,
  toReleaseState,
  type Rendering,
  type ResolvedRelease,
  type Stack,
} from '../pipeline/stack.ts'
import { settle } from '../support/promises.ts'
import type { CrdChange } from './crds/apply.ts'
import type { DriftCheck } from './drift/drift.ts'

/** A release as helm has stored it. */
export interface Installed {
  /** Its last revision, whatever became of that. An uninstall removes the objects of this one. */
  readonly last: Listing & Stored
  /** The revision that an upgrade starts from. After a failed upgrade, that is an earlier one. */
  readonly current: Stored
}

export interface ObservedRelease extends ResolvedRelease {
  readonly cluster: Cluster
  /** Absent for a release that is to be uninstalled. */
  readonly target: Rendering | undefined
  readonly installed: Installed | undefined
}

export interface PlannedRelease extends ObservedRelease {
  readonly comparison: Comparison
  /** With upgrade-crds: the state of each CRD of its crds/, and those that are to be applied. */
  readonly crds?: { readonly states: readonly string[]; readonly changes: readonly CrdChange[] }
}

const INEXACT = 'Its render is not the one that helm will make, so it cannot be shown to be unchanged.'

/** Reads what the cluster has of each release that apply would deploy or uninstall. */
export function observeReleases(
  context: Context,
  stack: Stack,
  clusters: Clusters,
): Promise<ObservedRelease[]> {
  const observe = async (one: ResolvedRelease, target?: Rendering): Promise<ObservedRelease> => {
    const cluster = await clusters.at(one.connection)
    const installed = await readInstalled(cluster, one)
    // A secret that is being rotated is known only from what helm has stored.
    for (const stored of new Set(installed ? [installed.last, installed.current] : []))
      harvestStored(context.secrets, one.release, stored, target?.job)
    return { ...one, cluster, target, installed }
  }
  return settle(
    stack.releases.flatMap((one) => {
      if (isRendered(one)) return [observe(one, one)]
      return one.release.enabled && !one.release.installed ? [observe(one)] : []
    }),
  )
}

async function readInstalled(cluster: Cluster, { release }: ResolvedRelease): Promise<Installed | undefined> {
  const listing = await cluster.listing(release)
  if (!listing) return undefined
  const last = { ...listing, ...(await cluster.stored(release, listing.revision)) }
  const revision = (await cluster.currentRevision(release)) ?? last.revision
  return { last, current: revision === last.revision ? last : await cluster.stored(release, revision) }
}

/** `drift` has, by `slotKey`, each release whose live objects could be looked at. */
export function planReleases(
  context: Context,
  observed: readonly ObservedRelease[],
  drift: ReadonlyMap<string, DriftCheck>,
): PlannedRelease[] {
  // Two state files may declare one release, and the second finds it as the first has left it.
  const left = new Map<string, ReleaseState | undefined>()
  return observed.map((one) => {
    const { target, installed, cluster, release, declaration } = one
    const slot = slotKey(one)
    const stored = target ? installed?.current : installed?.last
    const after = target && toReleaseState(target)
    const { hooks, liveObjects } = readDiffScope(context, declaration)
    const doubts = [
      left.has(slot) ? undefined : describeStatus(installed),
      liveObjects && !left.has(slot) ? describeThreeWay(drift.get(slot)) : undefined,
      target?.caveat && INEXACT,
    ].flatMap((doubt) => doubt ?? [])
    const options = { namespace: cluster.namespaceOf(release), hooks, doubts }
    const comparison = compareReleases(left.has(slot) ? left.get(slot) : stored, after, options)
    if (comparison.action !== 'unchanged') left.set(slot, after)
    return { ...one, comparison }
  })
}

function describeThreeWay(check: DriftCheck | undefined): string | undefined {
  if (check?.drifts.length)
    return 'Its live objects have drifted and a three-way merge was asked for, so it is deployed again.'
  return check?.gaps.length === 0
    ? undefined
    : 'A three-way merge was asked for and its live objects could not all be read, so it is deployed again.'
}

function describeStatus(installed: Installed | undefined): string | undefined {
  if (!installed || installed.last.status === 'deployed') return undefined
  const { last, current } = installed
  const from =
    current === last ? '' : ` helm upgrades from revision ${current.revision}, which the changes are against.`
  return `Its status is ${last.status}, so it ${isStuck(installed) ? 'must be freed and' : 'will be'} deployed again.${from}`
}

export function isStuck(installed: Installed | undefined): boolean {
  return /^(pending|uninstalling)/.test(installed?.last.status ?? '')
}

/** The same for two declarations of what helm takes for one release. */
export function slotKey({ cluster, release }: ObservedRelease): string {
  return JSON.stringify([cluster.report.server, cluster.namespaceOf(release), release.name])
}

export function digestPlan({ root }: Context, plan: readonly PlannedRelease[]): string {
  return computeDigest(
    plan.map(({ release, cluster, target, declaration, installed, crds }) => ({
      environment: release.environment,
      server: cluster.report.server,
      namespace: cluster.namespaceOf(release),
      name: release.name,
      inputs: target?.inputs ?? { patches: readPatches(declaration, root).text },
      last: installed?.last,
      crds: crds?.states,
    })),
  )
}
