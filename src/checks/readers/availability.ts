// Whether what a stack renders for a pod is there at the moment of the deploy when the pod starts.
import {
  findOperation,
  MOMENTS,
  readLifetime,
  survivesUninstall,
  type Lifetime,
  type Moment,
} from '../../helm/policies.ts'
import type { Pod } from './pods.ts'
import type { Reference } from './references.ts'
import type { Supplier } from './suppliers.ts'

export interface Start extends Lifetime {
  pod: Pod
  moment: Moment
  /** helm does not go on until the pod has started, so nothing that comes later can help it. */
  isAwaited: boolean
}

/**
 * - `later`: it is created after the pod, which helm waits for.
 * - `deleted`: helm has deleted it by then.
 * - `never`: this helm command does not create it, and no earlier one did.
 */
export type Absence = 'later' | 'deleted' | 'never'

export function listStarts(pod: Pod, { kind }: Reference): Start[] {
  const lifetime = readLifetime(pod.object)
  const { wait, waitForJobs } = pod.render.release.settings
  const workload = pod.object.kind
  // The API server refuses a bare Pod outright that lacks one of these.
  const isRefused = workload === 'Pod' && ['ServiceAccount', 'PriorityClass', 'RuntimeClass'].includes(kind)
  const isWaitedFor =
    workload === 'Job' ? wait && waitForJobs : wait && workload !== 'CronJob' && workload !== 'Rollout'
  const isAwaited = lifetime.isHook ? workload === 'Job' || workload === 'Pod' : isRefused || isWaitedFor
  return lifetime.moments.map((moment) => ({ ...lifetime, pod, moment, isAwaited: isAwaited && !pod.isIdle }))
}

/** `wasThere`: an earlier deploy has left it, with the keys that the pod reads. */
export function findAbsence(supplier: Supplier, start: Start, wasThere: boolean): Absence | undefined {
  const { pod, moment, isAwaited } = start
  const operation = findOperation(moment)
  const isOwn = supplier.turn === pod.turn
  const created = supplier.moments.filter((each) => findOperation(each) === operation)
  const comesFirst = (each: Moment) => {
    if (!isOwn) return supplier.turn < pod.turn
    if (each !== moment) return MOMENTS.indexOf(each) < MOMENTS.indexOf(moment)
    return !supplier.isHook || runsBefore(supplier, start)
  }

  if (supplier.isTransient) {
    if (!isOwn || !created.includes(moment) || !isAwaited) return 'deleted'
    return comesFirst(moment) ? undefined : 'later'
  }
  if (moment === 'post-delete' && isOwn && !supplier.isHook && !survivesUninstall(supplier.object))
    return 'deleted'
  if (operation !== 'install' && wasThere) return undefined
  // Another release may be installed while this one is upgraded, or the other way round.
  const coming = isOwn ? created : supplier.moments.filter((each) => findOperation(each) !== 'delete')
  if (coming.length === 0) return 'never'
  return !isAwaited || coming.some(comesFirst) ? undefined : 'later'
}

/** Hooks run by weight, then by name, then by kind, where all that a pod can name comes before the pod. */
function runsBefore(supplier: Supplier, { weight, pod }: Start): boolean {
  if (supplier.weight !== weight) return supplier.weight < weight
  if (supplier.object.name !== pod.object.name) return supplier.object.name < pod.object.name
  // helm puts the kinds that it does not know last.
  return (
    !supplier.object.apiVersion.includes('/') ||
    ['PriorityClass', 'StorageClass'].includes(supplier.object.kind)
  )
}
