import type { DaemonSet } from 'kubernetes-types/apps/v1.d.ts'
import {
  isObserved,
  isControlledBy,
  NOT_OBSERVED,
  readyWith,
  unknown,
  waiting,
  type Surroundings,
  type Readiness,
} from '../readiness.ts'
import { judgeWithPods } from './pod.ts'

export function judgeDaemonSet(set: DaemonSet, { pods, events }: Surroundings): Readiness {
  if (!isObserved(set)) return NOT_OBSERVED
  const generation = set.metadata?.annotations?.['deprecated.daemonset.template.generation']
  const own = pods.filter(
    (pod) => isControlledBy(pod, set) && pod.metadata?.labels?.['pod-template-generation'] === generation,
  )
  return judgeWithPods(judgeStatus(set), own, events)
}

function judgeStatus({ spec, status }: DaemonSet): Readiness {
  const { desiredNumberScheduled: wanted = 0, updatedNumberScheduled: updated = 0 } = status ?? {}
  const available = status?.numberAvailable ?? 0
  if (spec?.updateStrategy?.type === 'OnDelete' && updated < (status?.currentNumberScheduled ?? 0))
    return unknown('with the strategy OnDelete, its pods change only when they are deleted')
  if (updated < wanted) return waiting(`${updated} of ${wanted} pods are updated`)
  return available < wanted ? waiting(`${available} of ${wanted} pods are available`) : readyWith(wanted)
}
