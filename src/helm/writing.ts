// How helm writes the objects of a release (pkg/action/install.go, upgrade.go and validate.go).
import { at, fieldsOf } from '../base/data.ts'
import { isHook, parseBody, type Manifest } from '../base/manifest.ts'
import type { Env } from '../base/process.ts'
import { texts } from '../base/schema.ts'
import type { KubeObject } from '../kubernetes/client.ts'

/** The name under which both majors appear in `managedFields`. */
export const HELM_MANAGER = 'helm'
/** To write an object so that helm later finds no other manager to conflict with. */
export const AS_HELM = { fieldManager: HELM_MANAGER, force: true }
const MANAGED_BY = 'app.kubernetes.io/managed-by'
const RELEASE_NAME = 'meta.helm.sh/release-name'
const RELEASE_NAMESPACE = 'meta.helm.sh/release-namespace'
/** Selects what helm has deployed, but for hooks and `crds/`. */
export const DEPLOYED_BY_HELM = `${MANAGED_BY}=Helm`

export interface Owner {
  name: string
  namespace: string
}

/** The object as helm sends it, which for all but a hook includes the marks of its owner. */
export function buildObject(manifest: Manifest, owner: Owner): KubeObject {
  const { apiVersion, kind, name } = manifest
  const body = parseBody(manifest)
  const metadata = { ...fieldsOf(body.metadata), name }
  if (isHook(manifest)) return { ...body, apiVersion, kind, metadata }
  const labels = { ...texts.parse(at(metadata, 'labels')), [MANAGED_BY]: 'Helm' }
  const annotations = {
    ...texts.parse(at(metadata, 'annotations')),
    [RELEASE_NAME]: owner.name,
    [RELEASE_NAMESPACE]: owner.namespace,
  }
  return { ...body, apiVersion, kind, metadata: { ...metadata, labels, annotations } }
}

/** The release that a live object says it belongs to. */
export function readOwner({ metadata: { labels, annotations } }: KubeObject): Owner | undefined {
  const [name, namespace] = [annotations?.[RELEASE_NAME], annotations?.[RELEASE_NAMESPACE]]
  return labels?.[MANAGED_BY] === 'Helm' && name && namespace ? { name, namespace } : undefined
}

export function isOwnedBy(live: KubeObject, { name, namespace }: Owner): boolean {
  const owner = readOwner(live)
  return owner?.name === name && owner.namespace === namespace
}

/** The kind in which helm stores releases. Nothing when it keeps them outside the cluster. */
export function findStorageKind({ HELM_DRIVER: driver = '' }: Env): 'Secret' | 'ConfigMap' | undefined {
  if (/^(secrets?)?$/.test(driver)) return 'Secret'
  return /^configmaps?$/.test(driver) ? 'ConfigMap' : undefined
}
