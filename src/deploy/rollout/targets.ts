// Which objects of a release have a rollout.
import { isBuiltIn, isHook, isTest, kindOf, runsOnce, type Manifest } from '../../base/manifest.ts'
import type { KubeObject, ObjectRef } from '../../kubernetes/client.ts'
import { SUPPORT, WORKLOADS } from './kinds/built-in.ts'
import { judgeCustomResource } from './kinds/custom-resource.ts'
import type { Readiness, Surroundings } from './readiness.ts'

export interface RolloutTarget extends Required<ObjectRef> {
  /** `support` is what helm's own wait covers besides workloads. It is explained, but never confirmed. */
  role: 'workload' | 'custom' | 'hook' | 'support'
  /** Its spec is as it was, so its pods are from before this run. */
  isUntouched?: boolean
}

export function judgeReadiness(object: KubeObject, surroundings: Surroundings): Readiness {
  const judge = WORKLOADS[kindOf(object)] ?? SUPPORT[kindOf(object)] ?? judgeCustomResource
  return judge(object as never, surroundings)
}

/** `namespace` is the release's. */
export function listRolloutTargets(objects: readonly Manifest[], namespace: string): RolloutTarget[] {
  return objects.flatMap((object) => {
    const role = chooseRole(object)
    const { apiVersion, kind, name } = object
    return role && name ? [{ apiVersion, kind, name, namespace: object.namespace || namespace, role }] : []
  })
}

function chooseRole(object: Manifest): RolloutTarget['role'] | undefined {
  if (object.fromCrdsFolder || isTest(object)) return undefined
  if (isHook(object)) return runsOnce(object) ? 'hook' : undefined
  if (!isBuiltIn(object)) return 'custom'
  if (kindOf(object) in WORKLOADS) return 'workload'
  return kindOf(object) in SUPPORT ? 'support' : undefined
}

/** Whether wait-for-rollout covers it. */
export function isConfirmed({ role }: RolloutTarget): boolean {
  return role === 'workload' || role === 'custom'
}

/** With the group, since a chart may hold a Service and a Knative Service of one name. */
export function identifyTarget(target: RolloutTarget): string {
  return `${kindOf(target)}/${target.namespace}/${target.name}`
}
