// The objects beside a workload that its verdict rests on.
import type { ReplicaSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Event, Pod } from 'kubernetes-types/core/v1.d.ts'
import type { LabelSelector, ObjectMeta } from 'kubernetes-types/meta/v1.d.ts'

/** Each list is oldest first, and may hold objects of other workloads or revisions. */
export interface Surroundings {
  replicaSets: ReplicaSet[]
  pods: Pod[]
  events: Event[]
}

interface WithMetadata {
  metadata?: ObjectMeta
}

export function isOwnedBy({ metadata }: WithMetadata, owner: WithMetadata): boolean {
  return metadata?.ownerReferences?.some(({ uid }) => uid === owner.metadata?.uid) ?? false
}

/** It may select more than the workload does, since ownership decides. */
export function formatSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): string {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`),
    ...matchExpressions.flatMap(({ key, operator, values = [] }) =>
      operator === 'In' ? `${key} in (${values.join(',')})` : [],
    ),
  ].join(',')
}
