// The other objects that a pod names.
import type { Path } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import type { Needed } from '../rule.ts'
import type { Pod } from './pods.ts'

export interface Reference {
  kind: Needed['kind'] | 'SecretProviderClass' | 'StorageClass'
  name: string
  /** The field that gives the name. */
  field: Path
  /** The keys that it reads, each with the field that gives it. */
  keys: { key: string; field: Path }[]
  /** `container "x" of Kind/name`, or `Kind/name`. */
  label: string
  /** The name of the variable or volume that holds the reference. */
  holder: string
  /** The pod starts without it: it is marked so, or no container mounts its volume. */
  optional: boolean
  /** An image pull Secret, which a pod needs only if the registry and the node say so. */
  isForPull?: boolean
}

interface Source {
  name: string
  optional?: boolean
  key?: string
  items?: { key: string }[]
}

export function listReferences(pod: Pod): Reference[] {
  const { spec } = pod
  const references: Reference[] = []
  const adder =
    (label: string, holder: string, base: Path, more: Partial<Reference> = {}) =>
    (kind: Reference['kind'], source: Source | undefined, path: Path, nameKey = 'name') => {
      if (!source) return
      const { name, optional = false, key, items = [] } = source
      const keys = items.map((item, index) => ({ ...item, field: [...base, ...path, 'items', index, 'key'] }))
      if (key !== undefined) keys.push({ key, field: [...base, ...path, 'key'] })
      const field = [...base, ...path, nameKey]
      references.push({ kind, name, keys, field, label, holder, optional, ...more })
    }

  for (const { label, path, env, envFrom } of pod.containers) {
    for (const [index, { name, valueFrom }] of env.entries()) {
      if (!valueFrom) continue
      const add = adder(label, name, [...path, 'env', index, 'valueFrom'])
      add('Secret', valueFrom.secretKeyRef, ['secretKeyRef'])
      add('ConfigMap', valueFrom.configMapKeyRef, ['configMapKeyRef'])
    }
    for (const [index, { secretRef, configMapRef }] of envFrom.entries()) {
      const add = adder(label, '', [...path, 'envFrom', index])
      add('Secret', secretRef, ['secretRef'])
      add('ConfigMap', configMapRef, ['configMapRef'])
    }
  }

  const [workload, root] = [nameOf(pod.object), [...pod.path, 'spec']]
  const replaced = new Set(pod.claimTemplates.map(({ name }) => name))
  const mounted = new Set(pod.containers.flatMap(({ volumeMounts }) => volumeMounts.map(({ name }) => name)))
  for (const [index, volume] of spec.volumes.entries()) {
    const { name, secret, configMap, projected, persistentVolumeClaim: claim, csi } = volume
    const base = [...root, 'volumes', index]
    // A StatefulSet replaces a volume that has the name of a claim template.
    const isReplaced = replaced.has(name)
    // The kubelet sets up only the volumes that are mounted, but the scheduler waits for every claim.
    const add = adder(workload, name, base, mounted.has(name) && !isReplaced ? {} : { optional: true })
    add('Secret', secret && { ...secret, name: secret.secretName }, ['secret'], 'secretName')
    add('ConfigMap', configMap, ['configMap'])
    for (const [position, source] of projected?.sources.entries() ?? []) {
      add('Secret', source.secret, ['projected', 'sources', position, 'secret'])
      add('ConfigMap', source.configMap, ['projected', 'sources', position, 'configMap'])
    }
    add('Secret', csi?.nodePublishSecretRef, ['csi', 'nodePublishSecretRef'])
    const provider = csi?.volumeAttributes.secretProviderClass
    if (provider)
      add('SecretProviderClass', { name: provider }, ['csi', 'volumeAttributes'], 'secretProviderClass')
    const claimed = claim && { name: claim.claimName, optional: isReplaced }
    adder(workload, name, base)('PersistentVolumeClaim', claimed, ['persistentVolumeClaim'], 'claimName')
  }

  for (const [index, secret] of spec.imagePullSecrets.entries())
    adder(workload, '', root, { isForPull: true })('Secret', secret, ['imagePullSecrets', index])
  for (const [kind, key] of [
    ['ServiceAccount', spec.serviceAccountName ? 'serviceAccountName' : 'serviceAccount'],
    ['PriorityClass', 'priorityClassName'],
    ['RuntimeClass', 'runtimeClassName'],
  ] as const)
    if (spec[key]) adder(workload, '', root)(kind, { name: spec[key] }, [], key)
  for (const [index, { storageClass }] of pod.claimTemplates.entries()) {
    const add = adder(workload, '', ['spec', 'volumeClaimTemplates', index, 'spec'])
    if (storageClass) add('StorageClass', { name: storageClass }, [], 'storageClassName')
  }
  return references
}
