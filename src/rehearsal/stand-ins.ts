// What a healthy stack needs from pods and controllers, supplied without them.
import { CRD, groupOf, type Manifest } from '../model/manifest.ts'
import { at, fieldsOf, isFields, listOf, textOf, type Fields } from '../support/data.ts'
import { SERVICE_NETWORK, type ControlPlane } from '../adapters/control-plane/control-plane.ts'

const intoNetwork = (address: unknown) =>
  typeof address === 'string' ? address.replace(/^\d+\.\d+(?=\.\d+\.\d+$)/, SERVICE_NETWORK) : address

/** By resource, the fields of `spec` to replace. They serve a whole object and a patch alike. */
const REPLACEMENTS: Record<string, (spec: Fields) => Fields> = {
  // No pod answers a conversion webhook or an aggregated API.
  customresourcedefinitions: (spec) => ({ conversion: spec.conversion ? { strategy: 'None' } : undefined }),
  apiservices: () => ({ service: undefined, caBundle: undefined, insecureSkipTLSVerify: undefined }),
  // A fixed address lies in the real cluster's network, which is not known here.
  services: ({ clusterIP, clusterIPs }) => ({
    clusterIP: intoNetwork(clusterIP),
    clusterIPs: Array.isArray(clusterIPs) ? clusterIPs.map(intoNetwork) : clusterIPs,
  }),
}

/** The body to write in place of this one, or nothing when it can go as it is. */
export function adapt(path: string, body: () => unknown): Fields | undefined {
  const resource =
    /^\/apis\/api(?:extensions|registration)\.k8s\.io\/v1\/(\w+)|^\/api\/v1\/namespaces\/[^/]+\/(services)\b/
  const [, extension, service] = resource.exec(path) ?? []
  const replace = REPLACEMENTS[extension ?? service ?? '']
  const object = replace && fieldsOf(body())
  if (!object || !isFields(object.spec)) return undefined
  return { ...object, spec: { ...object.spec, ...replace(object.spec) } }
}

/** `group/version` of each API that one of these objects hands to a pod. */
export function aggregatedApis(objects: Manifest[]): string[] {
  return objects
    .filter(({ kind, outline }) => kind === 'APIService' && at(outline, 'spec', 'service'))
    .map(({ outline }) => `${textOf(at(outline, 'spec', 'group'))}/${textOf(at(outline, 'spec', 'version'))}`)
}

/** A CRD that accepts any object of this kind, in place of the pod that would serve it. */
export function openCrdFor(object: Manifest, aggregated: Set<string>): Fields {
  const group = groupOf(object)
  const plural = `${object.kind.toLowerCase()}s`
  const versions = [...aggregated]
    .filter((api) => api.startsWith(`${group}/`))
    .map((api, index) => ({
      name: api.slice(group.length + 1),
      served: true,
      storage: index === 0,
      schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
    }))
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: CRD,
    metadata: { name: `${plural}.${group}`, annotations: { 'api-approved.kubernetes.io': 'unapproved' } },
    spec: { group, scope: 'Namespaced', names: { kind: object.kind, plural }, versions },
  }
}

/** Only a bound claim may grow. */
export async function bindClaims(plane: ControlPlane): Promise<void> {
  const { body } = await plane.request('GET', '/api/v1/persistentvolumeclaims')
  for (const claim of listOf(at(body, 'items'))) {
    const { namespace, name } = fieldsOf(at(claim, 'metadata'))
    const path = `/api/v1/namespaces/${textOf(namespace)}/persistentvolumeclaims/${textOf(name)}/status`
    const status = { phase: 'Bound', capacity: at(claim, 'spec', 'resources', 'requests') }
    await plane.request('PATCH', path, { status }, 'application/merge-patch+json')
  }
}
