// The rendered objects that give pods what they name, themselves or through a well-known operator.
import { fields, list, map, metadata, text } from '../../base/lenient.ts'
import { kindOf, type Manifest } from '../../base/manifest.ts'
import { groupBy } from '../../base/maps.ts'
import { readLifetime, type Lifetime } from '../../helm/policies.ts'
import type { Placed } from '../stack.ts'
import type { Reference } from './references.ts'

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

export function hasNamespace(kind: Reference['kind']): boolean {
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
