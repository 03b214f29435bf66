// The plan that takes a cluster from what it holds to a validated stack.
import { settle } from '../base/async.ts'
import type { Findings } from '../base/finding.ts'
import { toManifests } from '../base/manifest.ts'
import { appliesServerSide, isToBeUninstalled } from '../base/release.ts'
import { UNTESTED_LABEL, type Cluster, type Clusters, type Listing, type Stored } from '../helm/cluster.ts'
import { harvestObjects, harvestStored } from '../helm/harvest-secrets.ts'
import { isHelm4 } from '../helm/helm.ts'
import { toReleaseState, type ReleaseState } from '../helm/release-state.ts'
import { findPendingRun, isPending } from '../helm/run-log.ts'
import type { RunStep } from '../helm/run.ts'
import type { Context } from '../settings/context.ts'
import type { Options } from '../settings/input-table.ts'
import { isRendered, type Rendering, type ResolvedRelease, type Stack } from '../stack/stack.ts'
import { examineCrds, type CrdUpgrade } from './crds.ts'
import { findDrift, type DriftCheck } from './drift.ts'
import { readLiveReleases, type ClusterDraft, type LiveRelease } from './live-release.ts'
import { buildPlan, type Plan, type Planned } from './plan.ts'

/** A release as helm has stored it. */
interface Installed {
  /** Its last revision, whatever became of that. An uninstall removes the objects of this one. */
  readonly last: Listing & Stored
  /** The revision that an upgrade starts from. After a failed upgrade, that is an earlier one. */
  readonly current: Stored
  /** The recorded run that has left `last` pending. It is given as failed, which it will be before the first step. */
  readonly abandonedBy?: { readonly id: string; readonly status: string }
}

export interface ObservedRelease extends ResolvedRelease {
  readonly cluster: Cluster
  /** Absent for a release that is to be uninstalled. */
  readonly target: Rendering | undefined
  readonly installed: Installed | undefined
}

export type Located = Pick<ObservedRelease, 'release' | 'cluster'>
/** What helm knows a release by. */
export type Slot = Pick<RunStep, 'cluster' | 'namespace' | 'name'>

interface InspectedRelease extends ObservedRelease, Omit<LiveRelease, 'cluster'> {
  /** An earlier state file declares the same release, so the live objects are not those that this one will find. */
  readonly isRepeat: boolean
  readonly drift: DriftCheck
  /** Only with upgrade-crds. */
  readonly crdUpgrade: CrdUpgrade | undefined
}

/** A step of a plan for a cluster. */
export type ClusterStep = Planned<InspectedRelease>

const INEXACT = 'Its render is not the one that helm will make, so it cannot be shown to be unchanged.'

/** It has a step for each release that apply would deploy or uninstall. */
export async function planFromCluster(
  context: Pick<Context, 'options' | 'tools' | 'secrets'>,
  { releases }: Pick<Stack, 'releases'>,
  clusters: Pick<Clusters, 'at'>,
): Promise<Plan<ClusterStep> & Findings> {
  const { options, secrets } = context
  const observe = async (resolved: ResolvedRelease, target?: Rendering): Promise<ObservedRelease> => {
    const { release, connection } = resolved
    const cluster = await clusters.at(connection)
    const installed = await readInstalled(cluster, resolved)
    // A secret that is being rotated is known only from what helm has stored.
    for (const stored of new Set(installed ? [installed.last, installed.current] : []))
      harvestStored(secrets, release, stored, target?.job)
    return { ...resolved, cluster, target, installed }
  }
  const observed = await settle(
    releases.flatMap((resolved) => {
      if (isRendered(resolved)) return [observe(resolved, resolved)]
      return isToBeUninstalled(resolved.release) ? [observe(resolved)] : []
    }),
  )
  // A prepare hook may have applied CRDs since the cluster was first asked.
  for (const { cluster, release } of observed)
    if (release.settings.hookEvents.length > 0) cluster.client.forgetKinds()

  const live = await readLiveReleases(chooseSides(observed, isHelm4(context), options.helmTest))
  for (const { release, objects } of live) {
    const found = objects.flatMap(({ ref, live }) =>
      live.outcome === 'ok' && ref.kind === 'Secret' ? live.value : [],
    )
    harvestObjects(secrets, found.flatMap(toManifests), release.name)
  }
  const withCrds = options.upgradeCrds ? live : []
  const { upgrades, ...findings } = await examineCrds(withCrds, options.command === 'apply')
  const drafts = live.map(async (draft): Promise<InspectedRelease> => {
    const [drift, crdUpgrade] = [await checkDrift(draft), upgrades.get(draft.release)]
    return {
      ...draft,
      drift,
      crdUpgrade,
      redeploy: explainRedeploy(options.redeploy, draft, drift),
      undoesDrift: options.redeploy !== 'changed',
      options: { ...draft.options, crds: crdUpgrade?.differences },
    }
  })
  return { ...buildPlan(await Promise.all(drafts)), ...findings }
}

async function readInstalled(cluster: Cluster, { release }: ResolvedRelease): Promise<Installed | undefined> {
  const listing = await cluster.listing(release)
  if (!listing) return undefined
  const stored = { ...listing, ...(await cluster.stored(release, listing.revision)) }
  const run = await findPendingRun(cluster, release)
  const last = run ? { ...stored, status: 'failed' } : stored
  const revision = (await cluster.currentRevision(release)) ?? last.revision
  const current = revision === last.revision ? last : await cluster.stored(release, revision)
  return { last, current, abandonedBy: run && { id: run.id, status: listing.status } }
}

/** Two state files may declare one release, and the second finds it as the first has left it. */
function chooseSides(observed: readonly ObservedRelease[], helm4: boolean, runsTests: boolean) {
  const left = new Map<string, ReleaseState | undefined>()
  return observed.map((step): Omit<ClusterDraft, 'cluster'> & ObservedRelease & { isRepeat: boolean } => {
    const { target, installed, cluster, release } = step
    const [slot, namespace] = [slotKey(step), cluster.namespaceOf(release)]
    const isRepeat = left.has(slot)
    const stored = target ? installed?.current : installed?.last
    const [before, after] = [isRepeat ? left.get(slot) : stored, target && toReleaseState(target)]
    left.set(slot, after)
    const status = isRepeat ? [] : describeStatus(installed)
    const doubts = target?.caveat ? [...status, INEXACT] : status
    const serverSide = appliesServerSide(release.settings, installed?.last)
    const migrates = serverSide && !installed?.last.serverSide
    // helm runs the tests that it has stored, so the repair of a failed one must be deployed.
    const hooks = runsTests && awaitsTests(step) ? 'all' : release.settings.diffsHooks
    const options = { namespace, hooks, doubts } as const
    return { ...step, namespace, before, after, options, isRepeat, helm4, serverSide, migrates }
  })
}

async function checkDrift(draft: Omit<InspectedRelease, 'drift' | 'crdUpgrade'>): Promise<DriftCheck> {
  const { target, installed, release, cluster, isRepeat } = draft
  if (!target || !installed || isRepeat || cluster.outOfReach) return { drifts: [], unchecked: [] }
  if (installed.last.status === 'deployed') return findDrift(draft)
  const reason = 'Drift was not checked in releases whose last revision was not deployed whole'
  return { drifts: [], unchecked: [{ cause: reason, subject: release.name }] }
}

function explainRedeploy(
  redeploy: Options['redeploy'],
  { release, cluster, target, isRepeat }: ObservedRelease & { isRepeat: boolean },
  { drifts, unchecked }: DriftCheck,
): string | undefined {
  if (!target) return undefined
  if (redeploy === 'all') return 'redeploy is all, so it is deployed again.'
  const { diffsLiveObjects } = release.settings
  if (isRepeat || (redeploy === 'changed' && !diffsLiveObjects)) return undefined
  const wish = diffsLiveObjects ? 'a three-way merge was asked for' : 'redeploy is drifted'
  // A missing object is a change in any case, and a Job that was cleared away is none.
  if (drifts.some(({ difference }) => difference !== undefined || diffsLiveObjects))
    return `Its live objects have drifted and ${wish}, so it is deployed again.`
  if (unchecked.length === 0 && !cluster.outOfReach) return undefined
  return `Its live objects could not all be read and ${wish}, so it is deployed again.`
}

function describeStatus(installed: Installed | undefined): string[] {
  if (!installed || installed.last.status === 'deployed') return []
  const { last, current, abandonedBy } = installed
  const unstuck = abandonedBy ? 'will be freed and' : 'will be'
  const fate = isStuck(installed) ? 'must be freed and' : unstuck
  const from =
    current === last ? '' : ` helm upgrades from revision ${current.revision}, which the changes are against.`
  return [`Its status is ${abandonedBy?.status ?? last.status}, so it ${fate} deployed again.${from}`]
}

/** An earlier apply deployed it, and ended before its chart tests had passed. */
export function awaitsTests({ installed, target }: ObservedRelease): boolean {
  return target !== undefined && UNTESTED_LABEL in (installed?.last.labels ?? {})
}

export function isStuck(installed: Installed | undefined): boolean {
  return isPending(installed?.last.status)
}

export function toSlot({ cluster, release }: Located): Slot {
  return { cluster, namespace: cluster.namespaceOf(release), name: release.name }
}

/** The same for two declarations of what helm takes for one release. */
export function slotKey(located: Located): string {
  return addressKey(toSlot(located))
}

/** The same, where the namespace is known. */
export function addressKey({ cluster, namespace, name }: Slot) {
  return `${cluster.id} ${namespace}/${name}`
}
