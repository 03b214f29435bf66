// What pods cannot start without, and the rendered objects that supply it, themselves or through an operator.
import { distinctBy, groupBy } from '../../base/data.ts'
import { kindOf, type Manifest } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import { fields, list, map, metadata, text } from '../../base/schema.ts'
import { readLifetime, type Lifetime } from '../../helm/policies.ts'
import { placeObjects, type Needed, type Placed } from '../rule.ts'
import { listPods, type Pod } from './pods.ts'
import { listReferences, type Reference } from './references.ts'

interface Supply {
  kind: Reference['kind']
  name: string
  /** Absent when the render does not show them all. */
  keys?: Set<string>
}

export interface Supplier extends Placed, Lifetime {
  supply: Supply
}

const PLAIN = new Map<string, Reference['kind']>([
  ['/ServiceAccount', 'ServiceAccount'],
  ['/PersistentVolumeClaim', 'PersistentVolumeClaim'],
  ['scheduling.k8s.io/PriorityClass', 'PriorityClass'],
  ['node.k8s.io/RuntimeClass', 'RuntimeClass'],
  ['storage.k8s.io/StorageClass', 'StorageClass'],
  ['secrets-store.csi.x-k8s.io/SecretProviderClass', 'SecretProviderClass'],
])
/** The annotations and labels that ask a controller to add keys. */
const FILLED = /generat|inject|replicat|reflect|sealedsecrets|openshift\.io/

const store = map({ type: text, metadata, data: fields, stringData: fields, binaryData: fields })
const maker = map({
  secretName: text,
  encryptedData: fields,
  template: map({ data: fields }),
  data: list(map({ secretKey: text })),
  dataFrom: list(fields),
  target: map({ name: text, creationPolicy: text, template: fields }),
})

/** Suppliers by `identifyNeeded`. */
export function indexSuppliers(objects: Placed[]): Map<string, Supplier[]> {
  const suppliers = objects.flatMap((placed) => {
    const supply = readSupply(placed.object)
    return supply ? { ...placed, ...readLifetime(placed.object), supply } : []
  })
  return groupBy(suppliers, ({ supply, namespace }) => identifyNeeded(supply, namespace))
}

export function identifyNeeded({ kind, name }: Pick<Supply, 'kind' | 'name'>, namespace: string): string {
  return `${kind}/${hasNamespace(kind) ? namespace : ''}/${name}`
}

function hasNamespace(kind: Reference['kind']): boolean {
  return !['PriorityClass', 'RuntimeClass', 'StorageClass'].includes(kind)
}

export function readSupply(object: Manifest): Supply | undefined {
  const { name, outline } = object
  const secret = (keys?: string[], named = name): Supply => ({
    kind: 'Secret',
    name: named,
    keys: keys?.length ? new Set(keys) : undefined,
  })
  switch (kindOf(object)) {
    case '/Secret':
      return secret(listKeys(object))
    case '/ConfigMap':
      return { ...secret(listKeys(object)), kind: 'ConfigMap' }
    case 'cert-manager.io/Certificate':
      return secret(undefined, maker.parse(outline.spec).secretName)
    case 'bitnami.com/SealedSecret': {
      const { encryptedData, template } = maker.parse(outline.spec)
      return secret(Object.keys({ ...encryptedData, ...template.data }))
    }
    case 'external-secrets.io/ExternalSecret': {
      const { data, dataFrom, target } = maker.parse(outline.spec)
      const isOpen =
        dataFrom.length > 0 || Object.keys(target.template).length > 0 || target.creationPolicy === 'Merge'
      return secret(isOpen ? undefined : data.map(({ secretKey }) => secretKey), target.name || name)
    }
    default: {
      const kind = PLAIN.get(kindOf(object))
      return kind && { kind, name }
    }
  }
}

/** One with no keys at all is a placeholder that something else fills. */
function listKeys(object: Manifest): string[] | undefined {
  const { type, metadata, data, stringData, binaryData } = store.parse(object.outline)
  const marks = Object.keys({ ...metadata.annotations, ...metadata.labels })
  if (type === 'kubernetes.io/service-account-token' || marks.some((mark) => FILLED.test(mark)))
    return undefined
  return Object.keys({ ...data, ...stringData, ...binaryData })
}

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
