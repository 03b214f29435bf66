// The refusals that the live objects give away, so that read-only credentials find them too.
import { isDeepStrictEqual } from 'node:util'
import { at, keysOf, listOf, showPath, textOf, type Path } from '../../../base/data.ts'
import { kindOf } from '../../../base/manifest.ts'
import { isOwnedBy, readOwner } from '../../../helm/writing.ts'
import type { KubeObject } from '../../../kubernetes/client.ts'
import { foldStringData, listDifferences } from '../../../kubernetes/differences.ts'
import { findField, overlap } from '../../../kubernetes/field-address.ts'
import { parseQuantity } from '../../../kubernetes/quantity.ts'
import { listOthers } from '../../../plan/drift.ts'
import { nameManagers } from '../drift.ts'
import type { PendingStep, Refusal, Written } from './refusal.ts'

/** The fields that no supported Kubernetes lets an update change. A dry run finds all the others. */
const IMMUTABLE: Record<string, string[]> = {
  'apps/Deployment': ['spec.selector'],
  'apps/DaemonSet': ['spec.selector'],
  'apps/ReplicaSet': ['spec.selector'],
  'apps/StatefulSet': [
    'spec.selector',
    'spec.serviceName',
    'spec.podManagementPolicy',
    'spec.volumeClaimTemplates',
  ],
  'batch/Job': ['spec.selector', 'spec.template', 'spec.completionMode'],
  '/Service': ['spec.clusterIP'],
  '/Secret': ['type'],
  '/PersistentVolumeClaim': [
    'spec.accessModes',
    'spec.storageClassName',
    'spec.volumeMode',
    'spec.volumeName',
  ],
  'rbac.authorization.k8s.io/RoleBinding': ['roleRef'],
  'rbac.authorization.k8s.io/ClusterRoleBinding': ['roleRef'],
  'storage.k8s.io/StorageClass': ['provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'],
  'scheduling.k8s.io/PriorityClass': ['value'],
  'networking.k8s.io/IngressClass': ['spec.controller'],
  'apiextensions.k8s.io/CustomResourceDefinition': ['spec.scope'],
}
/** Where a key that the chart drops is dropped from the object, and no default takes its place. */
const PLAIN_MAP = /^(matchLabels|labels|annotations|data|binaryData|parameters)$/
export const CLAIM_SIZE = ['spec', 'resources', 'requests', 'storage']

export function findForeignOwner(step: PendingStep, object: Written, live: KubeObject): Refusal[] {
  const { release, namespace } = step
  if (object.stored || release.settings.takeOwnership || isOwnedBy(live, { name: release.name, namespace }))
    return []
  const owner = readOwner(live)
  const whose = owner ? `the release ${owner.name} in the namespace ${owner.namespace}` : 'no release'
  const reason = `it exists and belongs to ${whose} (invalid ownership metadata).`
  return [{ ground: 'foreign', object, field: ['metadata', 'name'], reason }]
}

/** Server-side apply refuses to change a field that someone else has written last. */
export function findConflicts(
  { serverSide, forcesConflicts }: PendingStep,
  object: Written,
  live: KubeObject,
): Refusal[] {
  const { rendered } = object
  if (!serverSide || forcesConflicts) return []
  return listDifferences(rendered, live).flatMap(({ address, managers }) => {
    const others = listOthers(managers)
    const { path } = findField(rendered, address)
    const reason = `${showPath(path)}: conflict with ${nameManagers(others)}.`
    return others.length > 0 ? [{ ground: 'conflict' as const, object, field: path, reason }] : []
  })
}

export function findImmutableChanges(object: Written, live: KubeObject): Refusal[] {
  const rendered = foldStringData(object.rendered)
  const stored = object.stored && foldStringData(object.stored)
  const differences = listDifferences(rendered, live).filter(({ address, live }) => {
    // A webhook that changed the field once will do so again, and a field that was never set may often be set once.
    if (isDeepStrictEqual(findField(stored, address).value, findField(rendered, address).value)) return false
    const isEntry = address.some((step) => PLAIN_MAP.test(textOf(step))) || typeof address.at(-1) !== 'string'
    return live !== undefined || isEntry
  })

  const fields = listFrozenFields(rendered, live).flatMap((frozen) => {
    const changed = differences.find(({ address }) => overlap(address, frozen))
    const path = changed
      ? findField(rendered, changed.address).path
      : findDropped(frozen, stored, rendered, live)
    return path ? [path] : []
  })
  const refusals = fields.map((field) => ({ field, reason: `${showPath(field)}: field is immutable.` }))
  if (isShrunk(rendered, live))
    refusals.push({ field: CLAIM_SIZE, reason: `${showPath(CLAIM_SIZE)}: a claim cannot shrink.` })
  return refusals.map((refusal) => ({ ground: 'immutable', object, ...refusal }))
}

function listFrozenFields(rendered: KubeObject, live: KubeObject): Path[] {
  // A suspended Job may still be moved or resized, and an ExternalName has no address to keep.
  if (at(live, 'spec', 'suspend') === true || at(rendered, 'spec', 'type') === 'ExternalName') return []
  const isSealed = live.apiVersion === 'v1' && live.immutable === true
  const sealed = isSealed ? ['data', 'binaryData', 'immutable'] : []
  return [...(IMMUTABLE[kindOf(live)] ?? []), ...sealed].map((field) => field.split('.'))
}

function findDropped(path: Path, stored: unknown, rendered: unknown, live: unknown): Path | undefined {
  const [was, next, is] = [stored, rendered, live].map((side) => at(side, ...path))
  if (was === undefined || is === undefined) return undefined
  if (next === undefined && PLAIN_MAP.test(textOf(path.at(-2)))) return path
  if (listOf(next).length < listOf(was).length && listOf(is).length === listOf(was).length) return path
  for (const key of keysOf(was)) {
    const dropped = findDropped([...path, key], stored, rendered, live)
    if (dropped) return dropped
  }
  return undefined
}

/** A request may fall, as long as it stays above what the volume has. */
function isShrunk(rendered: KubeObject, live: KubeObject): boolean {
  const read = (object: KubeObject, path: Path) => parseQuantity(textOf(at(object, ...path)))
  const size = read(rendered, CLAIM_SIZE)
  const isBelowVolume = !(size > read(live, ['status', 'capacity', 'storage']))
  return kindOf(live) === '/PersistentVolumeClaim' && size < read(live, CLAIM_SIZE) && isBelowVolume
}
