// The kinds that make pods, and where each has its pods' template.
import type { Path } from '../base/data.ts'
import { kindOf, type Manifest } from '../base/manifest.ts'

export interface WorkloadKind {
  /** Where the pod's `metadata` and `spec` are. */
  template: Path
  /** The kind that owns the pods, where it is a controller of Kubernetes. */
  podOwner?: string
  /** Its pods run for good, and a new template replaces them. */
  rolls?: boolean
}

const template = ['spec', 'template']
const WORKLOADS = new Map<string, WorkloadKind>([
  ['/Pod', { template: [] }],
  ['/ReplicationController', { template }],
  ['apps/Deployment', { template, podOwner: 'ReplicaSet', rolls: true }],
  ['apps/StatefulSet', { template, podOwner: 'StatefulSet', rolls: true }],
  ['apps/DaemonSet', { template, podOwner: 'DaemonSet', rolls: true }],
  ['apps/ReplicaSet', { template, podOwner: 'ReplicaSet' }],
  ['batch/Job', { template, podOwner: 'Job' }],
  ['batch/CronJob', { template: ['spec', 'jobTemplate', ...template], podOwner: 'Job' }],
  ['argoproj.io/Rollout', { template, rolls: true }],
])

export function findWorkloadKind(object: Pick<Manifest, 'apiVersion' | 'kind'>): WorkloadKind | undefined {
  return WORKLOADS.get(kindOf(object))
}
