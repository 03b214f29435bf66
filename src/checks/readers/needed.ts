// What pods cannot start without.
import { distinctBy } from '../../base/maps.ts'
import type { Render } from '../../base/release.ts'
import { placeObjects, type Needed } from '../stack.ts'
import { listPods, type Pod } from './pods.ts'
import { listReferences, type Reference } from './references.ts'
import { hasNamespace } from './suppliers.ts'

/** What Kubernetes, or the cluster's own controllers, put into every namespace or cluster. */
const ALWAYS_THERE =
  /^(?:ServiceAccount\/default|PriorityClass\/system-(?:cluster|node)-critical|ConfigMap\/(?:kube-root-ca\.crt|openshift-service-ca\.crt|istio-ca-root-cert))$/

export function listRequirements(pod: Pod): Reference[] {
  return listReferences(pod).filter(
    ({ kind, name, optional }) => name && !optional && !ALWAYS_THERE.test(`${kind}/${name}`),
  )
}

/** The objects to ask a cluster about, for `RenderedStack.held`. */
export function listNeeded(renders: Render[]): Needed[] {
  const needed = listPods(placeObjects({ renders })).flatMap((pod) =>
    listRequirements(pod).flatMap((reference) => toNeeded(pod, reference) ?? []),
  )
  return distinctBy(needed, (each) => JSON.stringify(each))
}

/** A claim can be bound without its StorageClass, and a SecretProviderClass is no kind of Kubernetes. */
export function toNeeded({ namespace }: Pod, { kind, name }: Reference): Needed | undefined {
  if (kind === 'StorageClass' || kind === 'SecretProviderClass') return undefined
  return { kind, namespace: hasNamespace(kind) ? namespace : '', name }
}
