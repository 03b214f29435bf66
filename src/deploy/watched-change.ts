// Runs helm on one release, watched if helm is going to wait for a workload or a hook.
import { labelOf } from '../base/release.ts'
import type { Call } from '../helm/call.ts'
import { changeRelease, takesLabels, type HelmResult } from '../helm/deploy.ts'
import { harvestObjects } from '../helm/harvest-secrets.ts'
import { readLabelledObjects, readObjects } from '../helm/history.ts'
import { readUpgradeFlags } from '../helm/upgrade-flags.ts'
import { compareReleases } from '../plan/compare.ts'
import type { ClusterStep } from '../plan/from-cluster.ts'
import { formatMark, RUN_LABEL, type Mark } from './rollback/mark.ts'
import type { Candidate } from './rollback/past.ts'
import { HelmWatch } from './rollout/helm-watch.ts'
import { identifyTarget, listTargets, type Target } from './rollout/targets.ts'

/** Without a mark, it is an uninstall. */
export async function changeWatched(
  planned: ClusterStep,
  { address, observer, outOfReach }: Candidate,
  call: Call,
  onProgress: (line: string) => void,
  mark?: Mark,
): Promise<HelmResult> {
  const { release, target, installed, comparison } = planned
  const { context } = planned.run
  const { wait, atomic: undoes, cleanupOnFail, skipsHooks, timeoutMs } = readUpgradeFlags(call)
  const isAwaited = ({ role }: Target) => (role === 'hook' ? !skipsHooks : wait && mark !== undefined)
  const objects = (mark ? target?.render.objects : installed?.last.objects) ?? []
  const targets = listTargets(objects, address.namespace).filter(isAwaited)
  if (outOfReach || targets.length === 0) {
    const result = await changeRelease(context, call, onProgress)
    if (outOfReach && targets.length > 0 && 'error' in result)
      observer.unchecked.add(
        `${labelOf(release)}: its pods were not looked at, since only helm reaches the cluster.`,
      )
    return result
  }

  // An old helm writes no label, so only the number tells that the revision is this run's.
  const readStored = (ours: Mark) =>
    takesLabels(context)
      ? readLabelledObjects(context, address, RUN_LABEL, formatMark(ours))
      : readObjects(context, address, ours.revision).catch(() => undefined)
  const readTargets = async () => {
    const stored = mark ? await readStored(mark) : objects
    // A password that the chart generates is not the one in the plan's render.
    harvestObjects(context.secrets, stored ?? [], release.name)
    return stored && listTargets(stored, address.namespace).filter(isAwaited)
  }
  // The plan compares with the last deployed revision, but after a failed one the cluster holds that.
  const { objects: differences } = compareReleases(installed?.last, comparison.after, comparison.options)
  const rewritten = differences.flatMap((change) => (change.action === 'removed' ? [] : change.after))
  // After an interrupt, helm's first wait goes on beside its rollback, sees that succeed, and would start the
  // post-upgrade hooks (releasingUpgrade in pkg/action/upgrade.go, 3.19 and 4.2).
  const wouldRunHooks =
    undoes && !skipsHooks && installed && objects.some(({ hooks }) => hooks.includes('post-upgrade'))
  const stopsFor: Target['role'][] = wouldRunHooks ? ['hook'] : ['hook', 'workload']
  // An interrupted helm ignores --cleanup-on-fail.
  const wouldLeaveObjects = cleanupOnFail && !undoes && installed
  const watch = new HelmWatch(observer, {
    ...{ label: labelOf(release), targets, readTargets, undoes, timeoutMs },
    before: await observer.readVersions(targets),
    rewritten: new Set(listTargets(rewritten, address.namespace).map(identifyTarget)),
    stopsFor: mark && context.options.waitForRollout && !wouldLeaveObjects ? stopsFor : [],
  })
  const { result, explanation, wasStopped } = await watch.during((stop) =>
    changeRelease(context, call, onProgress, stop),
  )
  if (!('error' in result)) return result
  const stopped = `The rollout failed, so helm was stopped.${undoes ? ` helm says: ${result.error}` : ''}`
  return { error: [wasStopped ? stopped : result.error, explanation].filter(Boolean).join('\n') }
}
