import type { ReplicaSet } from 'kubernetes-types/apps/v1.d.ts'
import {
  isObserved,
  isControlledBy,
  NOT_OBSERVED,
  readyWith,
  waiting,
  type Surroundings,
  type Readiness,
} from '../readiness.ts'
import { judgeWithPods } from './pod.ts'

/** Also for a ReplicationController. Neither replaces its pods when its template changes. */
export function judgeReplicaSet(set: ReplicaSet, { pods, events }: Surroundings): Readiness {
  if (!isObserved(set)) return NOT_OBSERVED
  const [available, wanted] = [set.status?.availableReplicas ?? 0, set.spec?.replicas ?? 1]
  const status =
    available < wanted ? waiting(`${available} of ${wanted} pods are available`) : readyWith(wanted)
  return judgeWithPods(
    status,
    pods.filter((pod) => isControlledBy(pod, set)),
    events,
  )
}
