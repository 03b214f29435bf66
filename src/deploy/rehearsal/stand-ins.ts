// What a healthy stack needs from pods and controllers, supplied without them.
import { isIP } from 'node:net'
import { at, fieldsOf, isFields, listOf, remember, textOf, type Fields } from '../../base/data.ts'
import { CRD, groupOf, type Manifest } from '../../base/manifest.ts'
import type { ObjectRef } from '../../kubernetes/client.ts'
import { SERVICE_NETWORKS, type ControlPlane } from '../../kubernetes/control-plane.ts'

/** Of each control plane: the address that a Service has there, by the one that it asks for. */
const addressTables = new WeakMap<ControlPlane, Map<string, string>>()

/** The body to write in place of this object or patch, or nothing when it can go as it is. */
export async function adapt(
  plane: ControlPlane,
  ref: ObjectRef,
  read: () => unknown,
): Promise<Fields | undefined> {
  const isAdapted = [`apiextensions.k8s.io/v1/${CRD}`, 'apiregistration.k8s.io/v1/APIService', 'v1/Service']
  const body = isAdapted.includes(`${ref.apiVersion}/${ref.kind}`) ? fieldsOf(read()) : {}
  const { spec } = body
  if (!isFields(spec)) return undefined
  const replacing = (fields: Fields) => ({ ...body, spec: { ...spec, ...fields } })
  // No pod answers a conversion webhook or an aggregated API.
  if (ref.kind === CRD) return replacing({ conversion: spec.conversion ? { strategy: 'None' } : undefined })
  if (ref.kind === 'APIService')
    return replacing({ service: undefined, caBundle: undefined, insecureSkipTLSVerify: undefined })
  return replacing(await moveClusterIps(plane, ref, spec))
}

/**
 * A fixed address lies in the real cluster's network, which is not known here. So each is given its own from the
 * start of this one, which the server hands out last. Two Services then collide exactly where they really would.
 */
async function moveClusterIps(plane: ControlPlane, service: ObjectRef, { clusterIP, clusterIPs }: Fields) {
  if (![clusterIP, ...listOf(clusterIPs)].some((address) => isIP(textOf(address)))) return {}
  const table = remember(addressTables, plane, () => new Map<string, string>())
  // A chart may repeat what `lookup` has found.
  const live = service.name ? await plane.client.get(service) : undefined
  const own = live?.outcome === 'ok' ? listOf(at(live.value, 'spec', 'clusterIPs')) : []
  const move = (address: unknown) => {
    if (typeof address !== 'string' || !isIP(address)) return address
    if (own.includes(address) && !table.has(address)) return address
    return remember(table, address, () => {
      // The first is the Service `kubernetes`.
      const index = table.size + 2
      return isIP(address) === 4
        ? `${SERVICE_NETWORKS.ipv4}${index >> 8}.${index & 0xff}`
        : SERVICE_NETWORKS.ipv6 + index.toString(16)
    })
  }
  return {
    clusterIP: move(clusterIP),
    clusterIPs: Array.isArray(clusterIPs) ? clusterIPs.map(move) : clusterIPs,
  }
}

/** The server's message, with the addresses that the user wrote. */
export function restoreClusterIps(plane: ControlPlane, message: string): string {
  const originals = new Map([...(addressTables.get(plane) ?? [])].map(([asked, given]) => [given, asked]))
  return message.replace(
    /\b(?:10\.96\.\d+\.\d+|fd00:10:96::[\da-f]+)/g,
    (given) => originals.get(given) ?? given,
  )
}

/** `group/version` of each API that one of these objects hands to a pod. */
export function aggregatedApis(objects: readonly Manifest[]): string[] {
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
export async function bindClaims({ client }: ControlPlane): Promise<void> {
  const claims = await client.list({ apiVersion: 'v1', kind: 'PersistentVolumeClaim' })
  for (const { metadata, spec } of claims.outcome === 'ok' ? claims.value : [])
    await client.send({
      method: 'PATCH',
      path: `/api/v1/namespaces/${metadata.namespace ?? ''}/persistentvolumeclaims/${metadata.name}/status`,
      contentType: 'application/merge-patch+json',
      body: { status: { phase: 'Bound', capacity: at(spec, 'resources', 'requests') } },
    })
}
