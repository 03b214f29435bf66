// wait-for-rollout: at the end of an apply, confirms that what it changed is ready.
import { distinctBy } from '../base/maps.ts'
import { settle } from '../base/promises.ts'
import { labelOf, type Release } from '../base/release.ts'
import { harvestObjects } from '../helm/harvest-secrets.ts'
import { readObjects } from '../helm/history.ts'
import { setLabel } from '../helm/record.ts'
import { slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import type { Context } from '../settings/context.ts'
import type { Observers } from './observers.ts'
import { confirmRollouts, expectChanged } from './rollout/confirm.ts'
import type { Versions } from './rollout/observer.ts'
import { listTargets } from './rollout/targets.ts'

/**
 * On a revision until its rollout is confirmed. helm calls it deployed either way, so without this label a job
 * that is simply run again would find nothing to change, and pass.
 */
export const UNCONFIRMED_LABEL = 'helmfile-gate/unconfirmed'

/** A release that helm has deployed in this run. */
export interface Written {
  planned: ClusterStep
  revision: number
  /** Absent when there is nothing to confirm. */
  before: Versions | undefined
}

export function describeDeclinedWait(release: Release): string {
  return `${labelOf(release)}: its rollout was not confirmed, because the release says wait: false.`
}

/** An apply has work to do for it even if nothing changes, so a job that skips the apply would pass in error. */
export function awaitsConfirmation({ installed, target, release, cluster }: ClusterStep): boolean {
  const isLabelled = UNCONFIRMED_LABEL in (installed?.last.labels ?? {})
  // With helm's SQL driver nothing can remove the label.
  const canClear = !cluster.outOfReach && cluster.recordKind !== undefined
  return isLabelled && canClear && target !== undefined && !release.settings.saysNoWait
}

/** Gives the reason for each release that is not ready. `written` is by `slotKey`. */
export async function confirmReadiness(
  context: Context,
  plan: readonly ClusterStep[],
  written: ReadonlyMap<string, Written>,
  observers: Observers,
): Promise<[ClusterStep, string][]> {
  const expect = async (last: ClusterStep) => {
    const ours = written.get(slotKey(last))
    const planned = ours?.planned ?? last
    const { address, observer, outOfReach } = observers.locate(planned)
    const { saysNoWait, hasTimeout, timeoutMs } = planned.release.settings
    const earlier = planned.installed?.last
    const wasLeftOpen = earlier && (earlier.status !== 'deployed' || UNCONFIRMED_LABEL in earlier.labels)
    if (!last.target || !(ours ? ours.before : wasLeftOpen)) return []
    const label = labelOf(planned.release)
    if (saysNoWait) {
      observer.unchecked.add(describeDeclinedWait(planned.release))
      return []
    }
    if (outOfReach) {
      observer.unchecked.add(
        `${label}: an earlier apply never saw it ready, and only helm reaches the cluster.`,
      )
      return []
    }

    const revision = ours?.revision ?? earlier?.revision ?? 0
    const objects = await readObjects(context, address, revision)
    harvestObjects(context.secrets, objects, planned.release.name)
    const all = listTargets(objects, address.namespace)
    const before = ours?.before ?? (await observer.readVersions(all))
    const targets = await expectChanged(observer, all, before, Boolean(wasLeftOpen))
    return [
      { planned, address, revision, label, observer, targets, timeoutMs: hasTimeout ? timeoutMs : undefined },
    ]
  }
  // A hook or an operator may have added kinds too.
  for (const { cluster } of plan) cluster.client.forgetKinds()
  const expectations = (await settle(distinctBy(plan.toReversed(), slotKey).reverse().map(expect))).flat()
  if (expectations.some(({ targets }) => targets.length > 0)) context.log.section('Wait for the rollouts')

  const failures: [ClusterStep, string][] = []
  for (const [
    { planned, address, revision, label, observer, targets },
    confirmation,
  ] of await confirmRollouts(expectations)) {
    if (confirmation.state === 'failed') failures.push([planned, confirmation.explanation])
    else if (confirmation.state === 'open')
      observer.unchecked.add(`${label}: its rollout was still under way when another failed.`)
    else {
      if (targets.length > 0) context.log.info(`${label}: ready`)
      // If the label stays, the next apply only confirms the release once more.
      await setLabel(observer.client, address, revision, UNCONFIRMED_LABEL, null)
    }
  }
  return failures
}
