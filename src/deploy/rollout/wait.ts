// wait-for-rollout: once helm has done every step, confirms that what the run changed is ready.
import { settle } from '../../base/async.ts'
import { distinctBy, groupBy } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import { labelOf, type Release } from '../../base/release.ts'
import { harvestObjects } from '../../helm/harvest-secrets.ts'
import type { HelmContext } from '../../helm/helm.ts'
import { objectsOf, readRecord, setLabel } from '../../helm/record.ts'
import { slotKey, type ClusterStep, type Located } from '../../plan/from-cluster.ts'
import type { Context } from '../../settings/context.ts'
import type { ObjectVersions, Observer } from './observer.ts'
import { collectAll, explainAll, Rollout } from './rollout.ts'
import { identifyTarget, isConfirmed, listRolloutTargets, type RolloutTarget } from './targets.ts'

/**
 * On a revision until its rollout is confirmed. helm calls it deployed either way, so without this label a job
 * that is simply run again would find nothing to change, and pass.
 */
export const UNCONFIRMED_LABEL = 'helmfile-gate/unconfirmed'

type WaitContext = HelmContext & Pick<Context, 'secrets' | 'log'>

/** A revision that helm has deployed, and that is yet to be seen ready. */
export interface PendingRollout extends Located {
  readonly observer: Observer
  readonly revision: number
  /** Of its objects, from before helm wrote them. Absent when this run has not. */
  readonly before?: ObjectVersions
  /** An earlier run never saw it ready, so the objects that this one has not changed count too. */
  readonly wasLeftOpen: boolean
  /** Makes the explanation of a failure fit to be shown. */
  readonly describe: (explanation: string) => string
}

export function wasLeftOpen({ installed }: Pick<ClusterStep, 'installed'>): boolean {
  return !!installed && (installed.last.status !== 'deployed' || UNCONFIRMED_LABEL in installed.last.labels)
}

/** An apply has work to do for it even if nothing changes, so a job that skips the apply would pass in error. */
export function awaitsConfirmation({ installed, target, release, cluster }: ClusterStep): boolean {
  const isLabelled = UNCONFIRMED_LABEL in (installed?.last.labels ?? {})
  // With helm's SQL driver nothing can remove the label.
  const canClear = cluster.recordKind !== undefined
  return isLabelled && canClear && target !== undefined && !release.settings.saysNoWait
}

export function describeDeclinedWait(release: Release): string {
  return `${labelOf(release)}: its rollout was not confirmed, because the release says wait: false.`
}

/** The objects of a revision that helm has just made. A password that its chart generates is not that of the plan. */
export async function readDeployed(context: WaitContext, { release, cluster }: Located, revision: number) {
  const objects = objectsOf(await readRecord(context, cluster.addressOf(release), revision, cluster.client))
  harvestObjects(context.secrets, objects, release.name)
  return objects
}

/** Gives the reason for each release that is not ready. Of two rollouts of one release, the last counts. */
export async function waitForRollouts<T extends PendingRollout>(
  context: WaitContext,
  rollouts: readonly T[],
): Promise<[T, string][]> {
  const expect = async (rollout: T) => {
    const { release, cluster, observer, revision } = rollout
    const { saysNoWait, hasTimeout, timeoutMs } = release.settings
    const label = labelOf(release)
    if (saysNoWait || cluster.outOfReach) {
      const unseen = `${label}: its rollout was not confirmed, since only helm reaches the cluster (${cluster.outOfReach ?? ''}).`
      observer.noteUnchecked(saysNoWait ? describeDeclinedWait(release) : unseen)
      return []
    }
    // A chart, a hook or an operator may have added kinds.
    cluster.client.forgetKinds()
    const objects = await readDeployed(context, rollout, revision)
    const targets = await listChanged(rollout, listRolloutTargets(objects, cluster.namespaceOf(release)))
    // What an earlier run has left unready must not keep this run's own changes from being confirmed.
    const failsAlone = !rollout.before
    return [{ rollout, label, observer, targets, failsAlone, timeoutMs: hasTimeout ? timeoutMs : undefined }]
  }
  const expectations = (await settle(distinctBy(rollouts.toReversed(), slotKey).reverse().map(expect))).flat()
  if (expectations.some(({ targets }) => targets.length > 0)) context.log.section('Wait for the rollouts')

  const failures: [T, string][] = []
  for (const [{ rollout, label, observer, targets }, verdict] of await confirmRollouts(expectations))
    if (verdict.state === 'failed') failures.push([rollout, rollout.describe(verdict.explanation)])
    else if (verdict.state === 'open')
      observer.noteUnchecked(`${label}: its rollout was still under way when another failed.`)
    else {
      if (targets.length > 0) context.log.info(`${label}: ready`)
      const { cluster, release, revision } = rollout
      // If the label stays, the next apply only confirms the release once more.
      await setLabel(observer.client, cluster.addressOf(release), revision, UNCONFIRMED_LABEL, null)
    }
  return failures
}

/** The workloads and custom resources that this run has changed, or that an earlier one never saw ready. */
async function listChanged({ observer, before, wasLeftOpen }: PendingRollout, all: RolloutTarget[]) {
  const targets = all.filter(isConfirmed)
  const now = await observer.readVersions(targets)
  return targets.flatMap((target) => {
    const key = identifyTarget(target)
    const isUntouched = now.has(key) && now.get(key) === (before ?? now).get(key)
    return isUntouched && !wasLeftOpen ? [] : { ...target, isUntouched }
  })
}

interface Expectation {
  /** The release, as the log names it. */
  label: string
  observer: Observer
  targets: RolloutTarget[]
  /** Without one, the wait goes on for as long as the run's pods make progress. */
  timeoutMs: number | undefined
  /** Its failure does not end the wait for the others. */
  failsAlone?: boolean
}

/** `open`: it was still rolling out when another release failed. */
type Confirmation = { state: 'ready' | 'open' } | { state: 'failed'; explanation: string }

/** Every release's timeout runs from now, since the last release may have brought what the first one needs. */
export async function confirmRollouts<T extends Expectation>(
  expectations: readonly T[],
): Promise<Map<T, Confirmation>> {
  type Followed = Readonly<{ expectation: T; rollouts: Rollout[] }> & { verdict: Confirmation }
  const started = performance.now()
  const followed = expectations.map((expectation): Followed => {
    const rollouts = expectation.targets.map((target) => new Rollout(expectation.observer, target))
    return { expectation, rollouts, verdict: { state: 'open' } }
  })
  const isLate = ({ timeoutMs, observer }: T) => {
    if (timeoutMs !== undefined) return performance.now() - started >= timeoutMs
    const times = followed.flatMap(({ rollouts }) => rollouts.map(({ progressedAt }) => progressedAt))
    return times.every((time) => performance.now() - Math.max(started, time) >= observer.patience.progress)
  }
  const judge = async (release: Followed) => {
    release.verdict = await conclude(release.expectation, release.rollouts, isLate(release.expectation))
  }
  for (;;) {
    const pending = followed.filter(({ verdict }) => verdict.state !== 'failed')
    await pollAll(pending.flatMap(({ rollouts }) => rollouts))
    await Promise.all(pending.map(judge))
    const waited = pending.find(({ verdict }) => verdict.state === 'open')
    const ends = pending.some(
      ({ expectation, verdict }) => verdict.state === 'failed' && !expectation.failsAlone,
    )
    if (!waited || ends) break
    await waited.expectation.observer.pause(started)
  }
  for (const { expectation, rollouts } of followed) noteUnknown(expectation, rollouts)
  return new Map(followed.map(({ expectation, verdict }) => [expectation, verdict]))
}

async function pollAll(all: Rollout[]): Promise<void> {
  const open = all.filter(({ isFinal }) => !isFinal)
  await Promise.all(open.map((rollout) => rollout.poll()))
  Rollout.deferWhileOthersStart(open)
  if (open.every(({ isFinal }) => isFinal))
    await Promise.all(all.filter((rollout) => !open.includes(rollout)).map((rollout) => rollout.recheck()))
}

async function conclude(
  { label, timeoutMs, observer }: Expectation,
  rollouts: Rollout[],
  isLate: boolean,
): Promise<Confirmation> {
  const unready = rollouts.filter(({ isUnready }) => isUnready)
  const failed = unready.filter(({ isFinal }) => isFinal)
  // What is ready at the deadline may still finish showing that it stays so.
  const blamed = isLate && failed.length === 0 ? unready : failed
  if (blamed.length === 0) {
    for (const rollout of unready) rollout.logProgress(label)
    return { state: rollouts.every(({ isFinal }) => isFinal) ? 'ready' : 'open' }
  }
  await collectAll(blamed)
  let headline = `The rollout made no progress for ${observer.patience.progress / 1000} s.`
  if (blamed.every(({ readError }) => readError)) headline = 'The rollout could not be confirmed.'
  else if (failed.length > 0) headline = 'The rollout failed.'
  else if (timeoutMs !== undefined) headline = `The rollout was not done after ${timeoutMs / 1000} s.`
  return { state: 'failed', explanation: `${headline}\n${explainAll(blamed)}` }
}

function noteUnknown({ label, observer }: Expectation, rollouts: Rollout[]): void {
  const unconfirmed = rollouts.filter(
    ({ verdict, isFinal, readError }) => readError ?? (isFinal && verdict.state === 'unknown'),
  )
  for (const [reason, alike] of groupBy(unconfirmed, ({ verdict }) => verdict.reason)) {
    const names = alike.map(({ target }) => nameOf(target)).join(', ')
    observer.noteUnchecked(`${label}: the rollout of ${names} was not confirmed, because ${reason}.`)
  }
}
