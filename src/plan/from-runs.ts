// The plan that takes a cluster back to what it held before some runs. It needs no chart and no value: the records of
// the runs say where to go, and helm's revisions say what was there.
import { settle } from '../base/async.ts'
import { groupBy } from '../base/data.ts'
import { Failure, messageOf } from '../base/failure.ts'
import { isHook, type Manifest } from '../base/manifest.ts'
import { amendRelease, DEFAULT_SETTINGS } from '../base/release.ts'
import type { Cluster, Stored } from '../helm/cluster.ts'
import { takesLabels } from '../helm/deploy.ts'
import { harvestStored } from '../helm/harvest-secrets.ts'
import { isHelm4, type HelmContext } from '../helm/helm.ts'
import { readHistory, type Revision } from '../helm/history.ts'
import { RUN_ID_LABEL, type Run, type RunStep } from '../helm/run.ts'
import type { Context } from '../settings/context.ts'
import { findDrift, type DriftCheck } from './drift.ts'
import { addressKey, type Located } from './from-cluster.ts'
import { readLiveReleases, type ClusterDraft, type LiveRelease } from './live-release.ts'
import { buildPlan, type Plan, type Planned } from './plan.ts'
import { chooseManifests, joinRevisions, type Spared } from './rollback-manifests.ts'
import { decide, type Decision } from './undo.ts'

/** A release that the runs have changed. */
export interface Undone extends Located {
  /** What they did to it, oldest first. */
  readonly done: readonly RunStep[]
  readonly history: readonly Revision[]
  readonly decision: Decision
}

interface Restoration extends Undone, Omit<ClusterDraft, 'cluster'> {
  /** The same, with the release as it is declared. The step's own has the settings of a rollback. */
  readonly undone: Undone
  readonly installed: { readonly last: Stored }
  /** The revision that comes back. */
  readonly restored: Stored
  readonly spared: readonly Spared[]
  /** What someone has changed by hand. */
  readonly drift: DriftCheck
}

export type RollbackStep = Planned<Restoration & LiveRelease & { readonly cluster: Cluster }>

export interface RollbackPlan extends Plan<RollbackStep> {
  /** Those that have no step too, the one that was changed last first. */
  readonly undone: readonly Undone[]
}

type PlanContext = HelmContext & Pick<Context, 'secrets'>

/** `runs` are newest first. `locate` gives the release of a step, and a cluster that has not been read before. */
export async function planFromRuns(
  context: PlanContext,
  runs: readonly Run[],
  locate: (step: RunStep) => Located | Promise<Located>,
): Promise<RollbackPlan> {
  const all = runs.flatMap(({ id, steps }) => steps.map((step) => ({ ...step, id })).reverse())
  // By the changes that went forward, so that a second attempt keeps the order of the first.
  const forwardFirst = [...all.filter(({ action }) => action !== 'rollback'), ...all]
  const byRelease = groupBy(all.toReversed(), addressKey)
  const undone = await settle(
    [...new Set(forwardFirst.map(addressKey))].flatMap((key) => {
      const done = byRelease.get(key) ?? []
      return done.slice(-1).map(async (last) => examine(context, await locate(last), done, last))
    }),
  )
  const drafts = await settle(undone.map((release) => draftRestoration(context, release)))
  return { ...buildPlan(await readLiveReleases(drafts.flat())), undone }
}

async function examine(
  context: PlanContext,
  { release, cluster }: Located,
  done: readonly RunStep[],
  last: RunStep & { id: string },
): Promise<Undone> {
  const history = await readHistory(context, cluster.addressOf(release)).catch((error: unknown) => {
    context.signal.throwIfAborted()
    const message = `The history of ${release.name} cannot be read, so nothing was rolled back: ${messageOf(error)}`
    throw new Failure('rollback-failed', message, release.place)
  })
  const made = last.labelled && history.find(({ number }) => number === (last.revisionBefore ?? 0) + 1)
  const isForeign = made && (await cluster.stored(release, made.number)).labels[RUN_ID_LABEL] !== last.id
  return { release, cluster, done, history, decision: decide(done, history, isForeign === true) }
}

async function draftRestoration(context: PlanContext, undone: Undone): Promise<Restoration[]> {
  const { cluster, history, decision } = undone
  const head = history.at(-1)
  if (!('to' in decision) || !head) return []
  const isBack = decision.action === 'is-back'
  const since = history.filter(({ number }) => !isBack && number > decision.to)
  // An upgrade starts from the last deployed revision, so what a failed one has created may be there still.
  const deployed = history.findLast(({ number, wasDeployed }) => wasDeployed && number >= decision.to) ?? head
  const sources = [...new Set([deployed, ...since.filter(({ wasDeployed }) => !wasDeployed).reverse(), head])]
  const read = (number: number) => cluster.stored(undone.release, number)
  const [last, restored, first, revisions] = await Promise.all([
    read(head.number),
    read(isBack ? head.number : decision.to),
    since[0] && read(since[0].number),
    settle(sources.map(({ number }) => read(number))),
  ])
  for (const stored of [restored, ...revisions])
    harvestStored(context.secrets, undone.release, stored, undefined)

  const helm4 = isHelm4(context)
  const serverSide = helm4 && restored.serverSide
  // helm's rollback adopts whatever is in its way. Of the release's own flags, it takes none that changes a write.
  const { timeoutMs, hasTimeout, saysNoWait, skipsHooks, diffsHooks, takeOwnership } = undone.release.settings
  const own = { timeoutMs, hasTimeout, saysNoWait, skipsHooks, diffsHooks }
  const settings = { ...DEFAULT_SETTINGS, ...own, takeOwnership: true, createNamespace: false }
  const release = amendRelease(undone.release, { enabled: true, installed: true, settings })
  const namespace = cluster.namespaceOf(release)
  // Only a render can tell which values came from a secret store, and an old helm has no label that says so.
  const opaque = !takesLabels(context) || [restored, ...revisions].some((stored) => stored.opaque)
  const toState = ({ version, objects: stored }: Stored, objects: Manifest[]) => ({
    ...{ version, opaque },
    objects: [...objects, ...stored.filter(isHook)],
  })
  const draft = {
    ...{ ...undone, undone, release, namespace, helm4, serverSide, restored, installed: { last } },
    ...{ migrates: serverSide && !last.serverSide, undoesDrift: true, restores: !isBack },
    options: { namespace, hooks: diffsHooks },
  }
  const unchanged = { ...draft, before: last, after: last, spared: [], drift: { drifts: [], unchecked: [] } }
  if (isBack) return [unchanged]

  const joined = toState(last, joinRevisions(revisions, restored, namespace))
  const [whole, current] = await readLiveReleases([
    { ...draft, before: joined, after: restored },
    { ...draft, before: last, after: restored },
  ])
  if (!whole || !current) return []
  // Both times are the API server's, and helm stores a revision before it creates an object.
  const wasThere = (createdAt: string) =>
    createdAt && first?.createdAt ? createdAt < first.createdAt : takeOwnership
  const { from, to, spared } = chooseManifests(whole, wasThere)
  const drift = head.status === 'deployed' && !cluster.outOfReach ? await findDrift(current) : unchanged.drift
  return [{ ...draft, before: toState(last, from), after: toState(restored, to), spared, drift }]
}
