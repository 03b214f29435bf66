// Runs helm on one release, watched if helm is going to wait for a workload or a hook.
import { labelOf } from '../../base/release.ts'
import { parseCall, type Call } from '../../helm/call.ts'
import { changeRelease } from '../../helm/deploy.ts'
import { hideReplaced } from '../../helm/harvest-secrets.ts'
import { readUpgradeFlags } from '../../helm/upgrade-flags.ts'
import { compareReleases } from '../../plan/compare.ts'
import type { ClusterStep } from '../../plan/from-cluster.ts'
import { HelmWatch } from '../rollout/helm-watch.ts'
import type { Observer } from '../rollout/observer.ts'
import { identifyTarget, listRolloutTargets, type RolloutTarget } from '../rollout/targets.ts'
import { readDeployed } from '../rollout/wait.ts'

/** `revision` is the one that helm will make. An uninstall makes none. */
export async function changeWatched(step: ClusterStep, observer: Observer, call: Call, revision?: number) {
  const { release, cluster, target, installed, comparison } = step
  const { context } = step.run
  const namespace = cluster.namespaceOf(release)
  const { wait, atomic: undoes, cleanupOnFail, skipsHooks, timeoutMs } = readUpgradeFlags(call)
  const isAwaited = ({ role }: RolloutTarget) =>
    role === 'hook' ? !skipsHooks : wait && revision !== undefined
  const objects = (revision ? target?.render.objects : installed?.last.objects) ?? []
  const targets = listRolloutTargets(objects, namespace).filter(isAwaited)
  const runHelm = (stop?: AbortSignal) =>
    changeRelease(context, call, (line) => context.log.info(hideOldValues(step, line)), stop)
  if (cluster.outOfReach || targets.length === 0) {
    const result = await runHelm()
    if (targets.length > 0 && 'error' in result)
      observer.noteUnchecked(
        `${labelOf(release)}: its pods were not looked at, since only helm reaches the cluster.`,
      )
    return result
  }

  const readTargets = async () => {
    const stored = revision ? await readDeployed(context, step, revision).catch(() => undefined) : objects
    return stored && listRolloutTargets(stored, namespace).filter(isAwaited)
  }
  // The plan compares with the last deployed revision, but after a failed one the cluster holds that.
  const { objects: differences } = compareReleases(installed?.last, comparison.after, comparison.options)
  const rewritten = differences.flatMap((change) => (change.action === 'removed' ? [] : change.after))
  // After an interrupt, helm's first wait goes on beside its rollback, sees that succeed, and would start the
  // post-upgrade hooks (releasingUpgrade in pkg/action/upgrade.go, 3.19 and 4.2).
  const wouldRunHooks =
    undoes && !skipsHooks && installed && objects.some(({ hooks }) => hooks.includes('post-upgrade'))
  const stopsFor: RolloutTarget['role'][] = wouldRunHooks ? ['hook'] : ['hook', 'workload']
  // An interrupted helm ignores --cleanup-on-fail.
  const wouldLeaveObjects = cleanupOnFail && !undoes && installed
  const watch = new HelmWatch(observer, {
    ...{ label: labelOf(release), targets, readTargets, undoes, timeoutMs },
    rewritten: new Set(listRolloutTargets(rewritten, namespace).map(identifyTarget)),
    stopsFor: revision && context.options.waitForRollout && !wouldLeaveObjects ? stopsFor : [],
  })
  const { result, explanation, wasStopped } = await watch.during(runHelm)
  if (!('error' in result)) return result
  const stopped = `The rollout failed, so helm was stopped.${undoes ? ` helm says: ${result.error}` : ''}`
  return { error: [wasStopped ? stopped : result.error, explanation].filter(Boolean).join('\n') }
}

/** A helm call that helmfile has no part in, and that therefore has helm's defaults. */
export function callFor({ release, cluster, run }: ClusterStep, command: string, ...flags: string[]): Call {
  const destination = [`--namespace=${cluster.namespaceOf(release)}`, ...cluster.connection]
  return parseCall([command, release.name, ...destination, ...flags], run.context.options.workingDirectory)
}

/** helm may quote the values that a release had, which came from a secret store. */
export function hideOldValues({ installed, target, release }: ClusterStep, text: string): string {
  const stored = installed?.current
  const isOpaque = stored?.opaque || target?.job.opaque
  return isOpaque ? hideReplaced(text, release, stored?.values, target?.job.values.values) : text
}
