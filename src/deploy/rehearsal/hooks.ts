// A chart's hooks would never finish, so helm runs without them and they are written here.
import { at, textOf } from '../../base/data.ts'
import { isCrd, type Manifest } from '../../base/manifest.ts'
import { FOUNDATIONS, foundationsFirst, type Write } from './objects.ts'

export type HookEvent = 'install' | 'upgrade'

/** What the hooks that run first leave for the release's own objects. */
export function groundwork(
  objects: Manifest[],
  event: HookEvent,
  namespace: string,
  upgradeCrds: boolean,
): Manifest[] {
  const first = objects.filter(({ hooks }) => hooks.includes(`pre-${event}`))
  // helm stores the release in its namespace before any hook runs, so that one comes too late.
  const namespaces = first.filter(({ kind, name }) => kind === 'Namespace' && name !== namespace)
  // helm never upgrades crds/, so some charts bring a Job that does.
  const upgradesCrds =
    event === 'upgrade' &&
    (upgradeCrds || first.some(({ kind, name }) => kind === 'Job' && /crd/i.test(name)))
  return [
    ...namespaces,
    ...objects.filter((object) => upgradesCrds && object.fromCrdsFolder && isCrd(object)),
  ]
}

/** The hooks that this event runs, each after any that it may build on. */
export function listHooks(objects: Manifest[], event: HookEvent): Manifest[] {
  return foundationsFirst(
    objects.filter(({ hooks }) => hooks.includes(`pre-${event}`) || hooks.includes(`post-${event}`)),
  )
}

/** What a hook leaves behind is created, since a later release or a `lookup` may count on it. */
export function writeFor(hook: Manifest): Write {
  if (FOUNDATIONS.includes(hook.kind)) return 'apply'
  const policy = textOf(at(hook.outline, 'metadata', 'annotations', 'helm.sh/hook-delete-policy'))
  return policy.includes('hook-succeeded') ? 'dry-run' : 'create'
}
