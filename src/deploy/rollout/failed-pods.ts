// Catches a hook's pod as it fails. With the delete policy hook-failed, helm removes it sooner than a poll would come.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Pod } from 'kubernetes-types/core/v1.d.ts'
import { collectEvidence, type Evidence } from './evidence.ts'
import type { Observer } from './observer.ts'
import type { RolloutTarget } from './targets.ts'

const FAILED = 'status.phase=Failed'
const MEANT_TO_END = 'spec.restartPolicy!=Always'
/** Other Jobs of a busy namespace fail meanwhile too. */
const MAX_CAUGHT = 50

export interface CaughtPod {
  pod: Pod
  /** The uid of the hook: the pod's own, or its Job's. */
  owner?: string
  evidence: Promise<Evidence | undefined>
}

/** Watches until `signal`. Gives a function that finds the last pod of a hook that has failed since. */
export async function catchFailedPods(
  observer: Observer,
  namespaces: Iterable<string>,
  signal: AbortSignal,
): Promise<(hook: RolloutTarget) => CaughtPod | undefined> {
  const caught: CaughtPod[] = []
  const watch = async (namespace: string) => {
    const pods = { apiVersion: 'v1', kind: 'Pod', namespace }
    const before = await observer.client.list<Pod>(pods, { fieldSelector: FAILED, metadataOnly: true })
    if (before.outcome !== 'ok') return
    const known = new Set(before.value.map(({ metadata }) => metadata?.uid))
    const onPod = (pod: Pod) => {
      const { uid, annotations } = pod.metadata ?? {}
      const owner = annotations?.['helm.sh/hook'] && !findJob(pod) ? uid : findJob(pod)?.uid
      if (!hasFailed(pod) || known.has(uid) || !owner || caught.length >= MAX_CAUGHT) return
      known.add(uid)
      const evidence = collectEvidence(observer, namespace, owner, pod).catch(() => undefined)
      caught.push({ pod, owner, evidence })
    }
    const keepWatching = async () => {
      for (;;) {
        await observer.client.watchPods(namespace, MEANT_TO_END, onPod, signal)
        await sleep(observer.patience.poll, undefined, { signal })
      }
    }
    // It ends by the signal.
    keepWatching().catch(() => undefined)
  }
  await Promise.all([...new Set(namespaces)].map(watch))
  const isOf = ({ kind, namespace, name }: RolloutTarget, pod: Pod) =>
    pod.metadata?.namespace === namespace && name === (kind === 'Job' ? findJob(pod) : pod.metadata)?.name
  return (hook) => caught.findLast(({ pod }) => isOf(hook, pod))
}

/** A kubelet reports a container's end a moment before the pod's, and that moment is the time to read the log. */
function hasFailed({ spec, status }: Pod): boolean {
  if (status?.phase === 'Failed') return true
  const hasCrashed = status?.containerStatuses?.some(({ state }) => state?.terminated?.exitCode) ?? false
  return hasCrashed && spec?.restartPolicy === 'Never'
}

function findJob({ metadata }: Pod) {
  return metadata?.ownerReferences?.find(({ kind }) => kind === 'Job')
}
