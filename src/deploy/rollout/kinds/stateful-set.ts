import type { StatefulSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Event, Pod } from 'kubernetes-types/core/v1.d.ts'
import {
  failed,
  isControlledBy,
  isObserved,
  NOT_OBSERVED,
  readyWith,
  unknown,
  waiting,
  type Readiness,
  type Surroundings,
} from '../readiness.ts'
import { isReady, judgePod, judgeWithPods } from './pod.ts'

export function judgeStatefulSet(set: StatefulSet, { pods, events }: Surroundings): Readiness {
  if (!isObserved(set)) return NOT_OBSERVED
  const own = pods.filter((pod) => isControlledBy(pod, set))
  const isNew = ({ metadata }: Pod) =>
    metadata?.labels?.['controller-revision-hash'] === set.status?.updateRevision
  const verdict = judgeWithPods(judgeStatus(set), own.filter(isNew), events)
  const blocker = own.find((pod) => !isNew(pod) && !isReady(pod) && !pod.metadata?.deletionTimestamp)
  const isHeldUp = verdict.state === 'waiting' && (!verdict.pod || isReady(verdict.pod))
  return blocker && isHeldUp ? judgeBlocker(blocker, events) : verdict
}

function judgeStatus({ spec, status }: StatefulSet): Readiness {
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {}
  const wanted = spec?.replicas ?? 1
  const toUpdate = wanted - (spec?.updateStrategy?.rollingUpdate?.partition ?? 0)
  if (spec?.updateStrategy?.type === 'OnDelete' && updatedReplicas < replicas)
    return unknown('with the strategy OnDelete, its pods change only when they are deleted')
  if (updatedReplicas >= toUpdate && availableReplicas >= wanted && replicas <= wanted)
    return readyWith(wanted)
  return updatedReplicas < toUpdate
    ? waiting(`${updatedReplicas} of ${toUpdate} pods are updated`)
    : waiting(`${availableReplicas} of ${wanted} pods are available`)
}

/**
 * The controller waits for a broken pod even after its template was mended (kubernetes/kubernetes#67250).
 * One that crashes may yet recover by what this deploy brought, but not one that can never start.
 */
function judgeBlocker(pod: Pod, events: Event[]): Readiness {
  const reason = `the pod ${pod.metadata?.name ?? ''} of an earlier revision is not ready, and may have to be deleted before it is replaced`
  const { state, after } = judgePod(pod, events)
  return {
    ...(state === 'failed' && after && after !== 'crash' ? failed(reason, 'retry') : waiting(reason)),
    pod,
  }
}
