// What can be said about a rollout at one moment, and how long it must stay so before it counts.
import type { ReplicaSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Event, Pod } from 'kubernetes-types/core/v1.d.ts'
import { redactOutput } from '../../secrets/text.ts'

/** In milliseconds. */
export const PATIENCE = {
  /** A container without a probe is ready from its start, even one that is about to crash. */
  settle: 5000,
  /** The kubelet tries a failed pull or start again after ten to fifteen seconds. */
  retry: 20_000,
  /** From the first crash: enough for a sidecar or a database to come up. */
  crash: 60_000,
  /** A container that has crashed must stay up for this long. */
  recovery: 30_000,
  /** For a controller to write a custom resource's first condition. */
  condition: 10_000,
  /** For an API server that does not answer. */
  outage: 30_000,
  /** For a further pod to be updated or available, where a release sets no timeout. It is helm's default. */
  progress: 300_000,
  /** Between two looks at the cluster. */
  poll: 1000,
}
export type Patience = typeof PATIENCE

export interface Readiness {
  /** `unknown`: waiting would tell nothing, as for a Deployment that is paused. */
  state: 'ready' | 'failed' | 'waiting' | 'unknown'
  /** It reads on from the object's name and a colon. */
  reason: string
  /** Without this, the state counts at once. */
  after?: keyof Patience
  /** The pod to show as evidence. */
  pod?: Pod
}

/** What a verdict rests on besides the object. Each list is oldest first, and may hold those of other workloads. */
export interface Surroundings {
  replicaSets: ReplicaSet[]
  pods: Pod[]
  events: Event[]
}

function withState(state: Readiness['state']) {
  return (reason: string, after?: keyof Patience): Readiness => ({ state, reason, after })
}
export const ready = (after?: keyof Patience) => withState('ready')('ready', after)
export const waiting = withState('waiting')
export const failed = withState('failed')
export const unknown = withState('unknown')
export const NOT_OBSERVED = waiting('its controller has not seen the change yet')

/** With these the kubelet names a Secret, as in `secret "db" not found`, and the name must not be taken for its value. */
const NAMES_ONLY = new Set(['FailedMount', 'CreateContainerConfigError'])

export function findCondition<T extends { type: string; status: string }>(
  status: { conditions?: T[] } | undefined,
  type: string,
  value: 'True' | 'False',
): T | undefined {
  return status?.conditions?.find((condition) => condition.type === type && condition.status === value)
}

/** `Reason: message`, of a condition, an event or a container's state. */
export function quote({ reason, message = '' }: { reason?: string; message?: string }): string {
  // A probe or an operator can print anything.
  const text = NAMES_ONLY.has(reason ?? '') ? message : redactOutput(message)
  return [reason, text.trim()].filter(Boolean).join(': ')
}
