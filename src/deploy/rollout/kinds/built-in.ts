// Whether an object of a built-in kind is ready: by its own status, and by the pods of its new revision.
import type { DaemonSet, Deployment, ReplicaSet, StatefulSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Job } from 'kubernetes-types/batch/v1.d.ts'
import type { Event, PersistentVolumeClaim, Pod, Service } from 'kubernetes-types/core/v1.d.ts'
import type { ObjectMeta } from 'kubernetes-types/meta/v1.d.ts'
import {
  failed,
  findCondition,
  NOT_OBSERVED,
  quote,
  ready,
  unknown,
  waiting,
  type Readiness,
  type Surroundings,
} from '../readiness.ts'
import { describeEnd, isReady, judgePod, judgeWithPods } from './pod.ts'

const REVISION = 'deployment.kubernetes.io/revision'
const FAILURE_EVENTS = ['BackoffLimitExceeded', 'DeadlineExceeded', 'PodFailurePolicy', 'FailedIndexes']
const ON_DELETE = unknown('with the strategy OnDelete, its pods change only when they are deleted')

type Judge = (object: never, surroundings: Surroundings) => Readiness

/** By `kindOf`. */
export const WORKLOADS: Partial<Record<string, Judge>> = {
  'apps/Deployment': onceObserved(judgeDeployment),
  'apps/StatefulSet': onceObserved(judgeStatefulSet),
  'apps/DaemonSet': onceObserved(judgeDaemonSet),
  'apps/ReplicaSet': onceObserved(judgeReplicaSet),
  '/ReplicationController': onceObserved(judgeReplicaSet),
  'batch/Job': judgeJob,
  '/Pod': (pod, { events }) => judgePod(pod, events),
}
/** What helm's own wait covers besides workloads. */
export const SUPPORT: Partial<Record<string, Judge>> = {
  '/PersistentVolumeClaim': judgeClaim,
  '/Service': judgeService,
}

/** Until the controller has seen the latest spec, the status is that of the one before. */
function onceObserved(judge: Judge): Judge {
  const isObserved = ({ metadata, status }: Deployment) =>
    (status?.observedGeneration ?? 0) >= (metadata?.generation ?? 0)
  return (object, surroundings) => (isObserved(object) ? judge(object, surroundings) : NOT_OBSERVED)
}

function readyWith(pods: number): Readiness {
  return ready(pods > 0 ? 'settle' : undefined)
}

function listOwn<T extends { metadata?: ObjectMeta }>(all: T[], owner: { metadata?: ObjectMeta }): T[] {
  return all.filter(({ metadata }) =>
    metadata?.ownerReferences?.some(({ uid }) => uid === owner.metadata?.uid),
  )
}

function judgeDeployment(deployment: Deployment, { replicaSets, pods, events }: Surroundings): Readiness {
  if (deployment.spec?.paused) return unknown('it is paused')
  const revisionOf = ({ metadata }: Deployment | ReplicaSet) => metadata?.annotations?.[REVISION]
  const current = listOwn(replicaSets, deployment).find((set) => revisionOf(set) === revisionOf(deployment))
  return judgeWithPods(judgeDeploymentStatus(deployment), current ? listOwn(pods, current) : [], events)
}

function judgeDeploymentStatus({ spec, status }: Deployment): Readiness {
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

function judgeStatefulSet(set: StatefulSet, { pods, events }: Surroundings): Readiness {
  const own = listOwn(pods, set)
  const isNew = ({ metadata }: Pod) =>
    metadata?.labels?.['controller-revision-hash'] === set.status?.updateRevision
  const verdict = judgeWithPods(judgeStatefulSetStatus(set), own.filter(isNew), events)
  const blocker = own.find((pod) => !isNew(pod) && !isReady(pod) && !pod.metadata?.deletionTimestamp)
  const isHeldUp = verdict.state === 'waiting' && (!verdict.pod || isReady(verdict.pod))
  return blocker && isHeldUp ? judgeBlocker(blocker, events) : verdict
}

function judgeStatefulSetStatus({ spec, status }: StatefulSet): Readiness {
  const { replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status ?? {}
  const wanted = spec?.replicas ?? 1
  const toUpdate = wanted - (spec?.updateStrategy?.rollingUpdate?.partition ?? 0)
  if (spec?.updateStrategy?.type === 'OnDelete' && updatedReplicas < replicas) return ON_DELETE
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
  const isHopeless = state === 'failed' && after && after !== 'crash'
  return { ...(isHopeless ? failed(reason, 'retry') : waiting(reason)), pod }
}

function judgeDaemonSet(set: DaemonSet, { pods, events }: Surroundings): Readiness {
  const generation = set.metadata?.annotations?.['deprecated.daemonset.template.generation']
  const own = listOwn(pods, set).filter(
    (pod) => pod.metadata?.labels?.['pod-template-generation'] === generation,
  )
  return judgeWithPods(judgeDaemonSetStatus(set), own, events)
}

function judgeDaemonSetStatus({ spec, status }: DaemonSet): Readiness {
  const { desiredNumberScheduled: wanted = 0, updatedNumberScheduled: updated = 0 } = status ?? {}
  const available = status?.numberAvailable ?? 0
  if (spec?.updateStrategy?.type === 'OnDelete' && updated < (status?.currentNumberScheduled ?? 0))
    return ON_DELETE
  if (updated < wanted) return waiting(`${updated} of ${wanted} pods are updated`)
  return available < wanted ? waiting(`${available} of ${wanted} pods are available`) : readyWith(wanted)
}

/** Also for a ReplicationController. Neither replaces its pods when its template changes. */
function judgeReplicaSet(set: ReplicaSet, { pods, events }: Surroundings): Readiness {
  const [available, wanted] = [set.status?.availableReplicas ?? 0, set.spec?.replicas ?? 1]
  const status =
    available < wanted ? waiting(`${available} of ${wanted} pods are available`) : readyWith(wanted)
  return judgeWithPods(status, listOwn(pods, set), events)
}

function judgeJob(job: Job, { pods, events }: Surroundings): Readiness {
  if (findCondition(job.status, 'Complete', 'True')) return ready()
  const own = listOwn(pods, job)
  const lastFailed = own.findLast(({ status }) => status?.phase === 'Failed')
  const failure = findCondition(job.status, 'Failed', 'True')
  if (failure) return { ...failed(quote(failure)), pod: lastFailed ?? own.at(-1) }
  if (job.spec?.suspend) return unknown('it is suspended')

  const verdict = judgeWithPods(waiting('it has not finished'), own, events)
  // How often a Job may crash is for its backoffLimit to say.
  if (verdict.after === 'crash') return { ...waiting(verdict.reason), pod: verdict.pod }
  return lastFailed && verdict.state === 'waiting'
    ? { ...waiting(`it has not finished, and in its last try ${describeEnd(lastFailed)}`), pod: lastFailed }
    : verdict
}

/** `ttlSecondsAfterFinished` removes a Job however it ended. Its events stay for an hour. */
export function judgeRemovedJob(events: Event[]): Readiness {
  const end = events.findLast(({ reason = '' }) => reason === 'Completed' || FAILURE_EVENTS.includes(reason))
  if (!end) return unknown('it was removed before it was seen to finish', 'settle')
  return end.reason === 'Completed' ? ready() : failed(quote(end))
}

function judgeClaim({ status }: PersistentVolumeClaim): Readiness {
  return status?.phase === 'Bound' ? ready() : waiting('it is not bound to a volume')
}

function judgeService({ spec, status }: Service): Readiness {
  const hasAddress = spec?.externalIPs?.length ?? status?.loadBalancer?.ingress?.length
  return spec?.type === 'LoadBalancer' && !hasAddress ? waiting('its load balancer has no address') : ready()
}
