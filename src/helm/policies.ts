// When helm creates and deletes an object: the only reader of its hook and resource policies. They are alike in
// Helm 3 and 4 (pkg/action/hooks.go, pkg/action/resource_policy.go and pkg/kube/client.go).
import { at, textOf } from '../base/data.ts'
import { isCrd, type Manifest } from '../base/manifest.ts'

export const RESOURCE_POLICY = 'helm.sh/resource-policy'

/** A step of a release's life: the event of a hook, or the writing of the ordinary objects. */
export const MOMENTS = [
  'pre-install',
  'install',
  'post-install',
  'pre-upgrade',
  'upgrade',
  'post-upgrade',
  'pre-delete',
  'post-delete',
] as const
export type Moment = (typeof MOMENTS)[number]

export interface Lifetime {
  isHook: boolean
  /** When it is written, in the order of `MOMENTS`. */
  moments: Moment[]
  weight: number
  /** It is a hook that helm deletes once all the hooks of its event have succeeded. */
  isTransient: boolean
  /** It is a hook that helm deletes before it creates it again. */
  isRecreated: boolean
}

export function readLifetime(object: Manifest): Lifetime {
  const isHook = object.hooks.length > 0
  const events = isHook ? object.hooks : ['install', 'upgrade']
  const weight = textOf(readAnnotation(object.outline, 'helm.sh/hook-weight'))
  const given = readAnnotation(object.outline, 'helm.sh/hook-delete-policy')
  const policies = (given === undefined ? 'before-hook-creation' : textOf(given)).toLowerCase().split(',')
  // helm never deletes a CRD that is a hook.
  const has = (policy: string) => isHook && !isCrd(object) && policies.some((word) => word.trim() === policy)
  return {
    isHook,
    moments: MOMENTS.filter((moment) => events.includes(moment)),
    weight: /^[-+]?\d+$/.test(weight) ? Number(weight) : 0,
    isTransient: has('hook-succeeded'),
    isRecreated: has('before-hook-creation'),
  }
}

/** Whether an upgrade leaves an object that the release no longer renders. helm asks the live object, for "keep" exactly. */
export function survivesUpgrade(live: object): boolean {
  return readAnnotation(live, RESOURCE_POLICY) === 'keep'
}

/** An uninstall asks the stored manifest instead, and leaves an object that has any resource policy at all. */
export function survivesUninstall({ outline }: Manifest): boolean {
  return readAnnotation(outline, RESOURCE_POLICY) !== undefined
}

/** The helm command that a moment belongs to. */
export function findOperation(moment: Moment): string {
  return moment.replace(/^\w+-/, '')
}

function readAnnotation(object: object, name: string): unknown {
  return at(object, 'metadata', 'annotations', name)
}
