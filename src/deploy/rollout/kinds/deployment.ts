import type { Deployment, ReplicaSet } from 'kubernetes-types/apps/v1.d.ts'
import {
  failed,
  findCondition,
  isObserved,
  isControlledBy,
  NOT_OBSERVED,
  quote,
  readyWith,
  unknown,
  waiting,
  type Surroundings,
  type Readiness,
} from '../readiness.ts'
import { judgeWithPods } from './pod.ts'

const REVISION = 'deployment.kubernetes.io/revision'

export function judgeDeployment(
  deployment: Deployment,
  { replicaSets, pods, events }: Surroundings,
): Readiness {
  if (!isObserved(deployment)) return NOT_OBSERVED
  if (deployment.spec?.paused) return unknown('it is paused')
  const isNew = (set: ReplicaSet) =>
    isControlledBy(set, deployment) &&
    set.metadata?.annotations?.[REVISION] === deployment.metadata?.annotations?.[REVISION]
  const current = replicaSets.find(isNew)
  const own = pods.filter((pod) => current && isControlledBy(pod, current))
  return judgeWithPods(judgeStatus(deployment), own, events)
}

function judgeStatus({ spec, status }: Deployment): Readiness {
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {}
  const wanted = spec?.replicas ?? 1
  if (updatedReplicas >= wanted && replicas <= updatedReplicas && availableReplicas >= updatedReplicas)
    return readyWith(wanted)
  const stalled = findCondition(status, 'Progressing', 'False')
  // For a moment, the condition may still be that of the rollout before.
  if (stalled?.reason === 'ProgressDeadlineExceeded') return failed(quote(stalled), 'settle')
  const refused = findCondition(status, 'ReplicaFailure', 'True')
  if (refused) return waiting(`its pods cannot be created (${quote(refused)})`)
  if (updatedReplicas < wanted) return waiting(`${updatedReplicas} of ${wanted} pods are updated`)
  return replicas > updatedReplicas
    ? waiting('its new pods have not replaced the old ones yet')
    : waiting(`${availableReplicas} of ${wanted} pods are available`)
}
