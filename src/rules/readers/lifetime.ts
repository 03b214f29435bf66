// When helm creates and deletes an object, by its pkg/action/hooks.go, which is alike in Helm 3 and 4.
import type { Manifest } from '../../model/manifest.ts'
import { metadata } from './lenient.ts'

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
  /** Its `helm.sh/resource-policy`. */
  policy: string | undefined
}

export function readLifetime({ hooks, outline }: Manifest): Lifetime {
  const { annotations } = metadata.parse(outline.metadata)
  const isHook = hooks.length > 0
  const events = isHook ? hooks : ['install', 'upgrade']
  const weight = annotations['helm.sh/hook-weight'] ?? ''
  const deletion = annotations['helm.sh/hook-delete-policy']?.toLowerCase() ?? 'before-hook-creation'
  return {
    isHook,
    moments: MOMENTS.filter((moment) => events.includes(moment)),
    weight: /^[-+]?\d+$/.test(weight) ? Number(weight) : 0,
    isTransient: isHook && deletion.includes('hook-succeeded'),
    isRecreated: isHook && deletion.includes('before-hook-creation'),
    policy: annotations['helm.sh/resource-policy'],
  }
}

/** The helm command that a moment belongs to. */
export function findOperation(moment: Moment): string {
  return moment.replace(/^\w+-/, '')
}
