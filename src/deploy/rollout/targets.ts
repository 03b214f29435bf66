// Which objects of a release have a rollout, and the judge of each kind.
import { isBuiltIn, isTest, kindOf, type Manifest } from '../../base/manifest.ts'
import type { KubeObject } from '../../kubernetes/client.ts'
import { judgeCustomResource } from './kinds/custom-resource.ts'
import { judgeDaemonSet } from './kinds/daemon-set.ts'
import { judgeDeployment } from './kinds/deployment.ts'
import { judgeJob } from './kinds/job.ts'
import { judgePod } from './kinds/pod.ts'
import { judgeReplicaSet } from './kinds/replica-set.ts'
import { judgeStatefulSet } from './kinds/stateful-set.ts'
import { judgeClaim, judgeService } from './kinds/support.ts'
import type { Surroundings, Readiness } from './readiness.ts'

export interface RolloutTarget {
  apiVersion: string
  kind: string
  namespace: string
  name: string
  /** `support` is what helm's own wait covers besides workloads. It is explained, but never confirmed. */
  role: 'workload' | 'custom' | 'hook' | 'support'
}

type Judge = (object: never, surroundings: Surroundings) => Readiness

const KINDS: Record<string, { judge: Judge; role: RolloutTarget['role'] } | undefined> = {
  'apps/Deployment': { judge: judgeDeployment, role: 'workload' },
  'apps/StatefulSet': { judge: judgeStatefulSet, role: 'workload' },
  'apps/DaemonSet': { judge: judgeDaemonSet, role: 'workload' },
  'apps/ReplicaSet': { judge: judgeReplicaSet, role: 'workload' },
  '/ReplicationController': { judge: judgeReplicaSet, role: 'workload' },
  'batch/Job': { judge: judgeJob, role: 'workload' },
  '/Pod': { judge: (pod, { events }) => judgePod(pod, events), role: 'workload' },
  '/PersistentVolumeClaim': { judge: judgeClaim, role: 'support' },
  '/Service': { judge: judgeService, role: 'support' },
}

export function judgeReadiness(object: KubeObject, surroundings: Surroundings): Readiness {
  return (KINDS[kindOf(object)]?.judge ?? judgeCustomResource)(object as never, surroundings)
}

/** `namespace` is the release's. */
export function listRolloutTargets(objects: readonly Manifest[], namespace: string): RolloutTarget[] {
  return objects.flatMap((object) => {
    const role = chooseRole(object)
    const { apiVersion, kind, name } = object
    return role && name ? [{ apiVersion, kind, name, namespace: object.namespace || namespace, role }] : []
  })
}

/** Of a chart's tests, those that `helm test` waits for. */
export function listTestTargets(tests: readonly Manifest[], namespace: string): RolloutTarget[] {
  return listRolloutTargets(
    tests.map((test) => ({ ...test, hooks: ['hook'] })),
    namespace,
  )
}

function chooseRole(object: Manifest): RolloutTarget['role'] | undefined {
  if (object.fromCrdsFolder || isTest(object)) return undefined
  // helm waits for no other kind of hook.
  if (object.hooks.length > 0) return ['batch/Job', '/Pod'].includes(kindOf(object)) ? 'hook' : undefined
  return KINDS[kindOf(object)]?.role ?? (isBuiltIn(object) ? undefined : 'custom')
}

/** Whether wait-for-rollout covers it. */
export function isConfirmed({ role }: RolloutTarget): boolean {
  return role === 'workload' || role === 'custom'
}

/** With the group, since a chart may hold a Service and a Knative Service of one name. */
export function identifyTarget(target: RolloutTarget): string {
  return `${kindOf(target)}/${target.namespace}/${target.name}`
}
