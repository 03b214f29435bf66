import type { StatefulSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Pod } from 'kubernetes-types/core/v1.d.ts'
import { isOwnedBy, type Surroundings } from '../surroundings.ts'
import { isObserved, NOT_OBSERVED, ready, unknown, waiting, type Verdict } from '../verdict.ts'
import { isReady, judgeWithPods } from './pod.ts'

export function judgeStatefulSet(set: StatefulSet, { pods, events }: Surroundings): Verdict {
  if (!isObserved(set)) return NOT_OBSERVED
  const own = pods.filter((pod) => isOwnedBy(pod, set))
  const isNew = ({ metadata }: Pod) =>
    metadata?.labels?.['controller-revision-hash'] === set.status?.updateRevision
  const blocker = own.find((pod) => !isNew(pod) && !isReady(pod) && !pod.metadata?.deletionTimestamp)
  return judgeWithPods(judgeStatus(set, blocker), own.filter(isNew), events)
}

function judgeStatus({ spec, status }: StatefulSet, blocker?: Pod): Verdict {
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {}
  const wanted = spec?.replicas ?? 1
  const toUpdate = wanted - (spec?.updateStrategy?.rollingUpdate?.partition ?? 0)
  if (spec?.updateStrategy?.type === 'OnDelete' && updatedReplicas < replicas)
    return unknown('with the strategy OnDelete, its pods change only when they are deleted')
  if (updatedReplicas >= toUpdate && availableReplicas >= wanted && replicas <= wanted) return ready()
  // The controller waits for a broken pod even after its template was mended: kubernetes/kubernetes#67250.
  if (blocker)
    return waiting(
      `the pod ${blocker.metadata?.name ?? ''} of an earlier revision is not ready, and may have to be deleted before it is replaced`,
    )
  return updatedReplicas < toUpdate
    ? waiting(`${updatedReplicas} of ${toUpdate} pods are updated`)
    : waiting(`${availableReplicas} of ${wanted} pods are available`)
}
