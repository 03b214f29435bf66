// wait-for-rollout: once helm has done every step, confirms that what the run changed is ready.
import { settle } from '../../base/async.ts'
import { distinctBy } from '../../base/data.ts'
import { labelOf, type Release } from '../../base/release.ts'
import { harvestObjects } from '../../helm/harvest-secrets.ts'
import type { HelmContext } from '../../helm/helm.ts'
import { objectsOf, readRecord, setLabel } from '../../helm/record.ts'
import { slotKey, type ClusterStep } from '../../plan/from-cluster.ts'
import type { Context } from '../../settings/context.ts'
import { confirmRollouts } from './confirm.ts'
import type { ObjectVersions, Observer } from './observer.ts'
import { identifyTarget, isConfirmed, listRolloutTargets, type RolloutTarget } from './targets.ts'

/**
 * On a revision until its rollout is confirmed. helm calls it deployed either way, so without this label a job
 * that is simply run again would find nothing to change, and pass.
 */
export const UNCONFIRMED_LABEL = 'helmfile-gate/unconfirmed'

/** A revision that helm has deployed, and that is yet to be seen ready. */
export interface PendingRollout extends Pick<ClusterStep, 'release' | 'cluster'> {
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

/** Gives the reason for each release that is not ready. Of two rollouts of one release, the last counts. */
export async function waitForRollouts<T extends PendingRollout>(
  context: HelmContext & Pick<Context, 'secrets' | 'log'>,
  rollouts: readonly T[],
): Promise<[T, string][]> {
  const expect = async (rollout: T) => {
    const { release, cluster, observer, revision } = rollout
    const { saysNoWait, hasTimeout, timeoutMs } = release.settings
    const [label, address] = [labelOf(release), cluster.addressOf(release)]
    if (saysNoWait || cluster.outOfReach) {
      const unseen = `${label}: its rollout was not confirmed, since only helm reaches the cluster (${cluster.outOfReach ?? ''}).`
      observer.noteUnchecked(saysNoWait ? describeDeclinedWait(release) : unseen)
      return []
    }
    // A chart, a hook or an operator may have added kinds.
    cluster.client.forgetKinds()
    const objects = objectsOf(await readRecord(context, address, revision, cluster.client))
    harvestObjects(context.secrets, objects, release.name)
    const targets = await listChanged(rollout, listRolloutTargets(objects, address.namespace))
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
  const now = await observer.readVersions(all.filter(isConfirmed))
  return all.filter(isConfirmed).flatMap((target) => {
    const key = identifyTarget(target)
    const isUntouched = now.has(key) && now.get(key) === (before ?? now).get(key)
    return isUntouched && !wasLeftOpen ? [] : { ...target, isUntouched }
  })
}
