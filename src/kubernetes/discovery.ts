// The kinds that an API server serves.
import { z } from 'zod'
import { list, map, text } from '../base/schema.ts'
import { mapAnswer, parseAnswer, type Answer } from './answer.ts'
import type { Transport } from './transport.ts'

/** Since Kubernetes 1.27 one answer holds every group. An older server sends the plain list of groups. */
const AGGREGATED = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList`)
  .concat('application/json')
  .join(',')

export interface Resource {
  apiVersion: string
  kind: string
  /** Its name in URLs and in RBAC rules, such as `deployments`. */
  plural: string
  namespaced: boolean
}

export interface Discovery {
  /** By `apiVersion/Kind`. */
  resources: Map<string, Resource>
  /** What helm gives a chart as `.Capabilities.APIVersions`: `group/version` and `group/version/Kind`. */
  apis: Set<string>
  /** API versions whose own server does not answer, so that their kinds are not known. */
  stale: Set<string>
}

const responseKind = map({ kind: text })
const subresources = list(map({ subresource: text, responseKind }))
const resources = list(map({ resource: text, scope: text, responseKind, subresources }))
const versions = list(map({ version: text, freshness: text, resources }))
const aggregatedSchema = z.object({ items: z.array(map({ metadata: map({ name: text }), versions })) })
const rootSchema = z.union([
  aggregatedSchema,
  z.object({ versions: z.array(z.string()) }),
  z.object({ groups: z.array(z.object({ versions: z.array(z.object({ groupVersion: z.string() })) })) }),
])
const resourceListSchema = z.object({
  resources: z.array(z.object({ name: z.string(), kind: z.string(), namespaced: z.boolean() })),
})

interface ServedVersion {
  apiVersion: string
  /** Absent when it is stale. The name of a subresource has a slash. */
  resources?: z.infer<typeof resourceListSchema>['resources']
}

export async function discoverApis(transport: Transport): Promise<Answer<Discovery>> {
  const [core, named] = await Promise.all([readRoot(transport, '/api'), readRoot(transport, '/apis')])
  if (core.outcome !== 'ok') return core
  return mapAnswer(named, (versions) => index([...core.value, ...versions]))
}

export function apiPath(apiVersion: string): string {
  return `${apiVersion.includes('/') ? '/apis' : '/api'}/${apiVersion}`
}

async function readRoot(transport: Transport, path: string): Promise<Answer<ServedVersion[]>> {
  const answer = parseAnswer(await transport.send({ path, accept: AGGREGATED }), rootSchema)
  if (answer.outcome !== 'ok') return answer
  const root = answer.value
  if ('items' in root) return { ...answer, value: readAggregated(root) }

  const names =
    'groups' in root
      ? root.groups.flatMap(({ versions }) => versions.map(({ groupVersion }) => groupVersion))
      : root.versions
  const read = async (apiVersion: string): Promise<ServedVersion> => {
    const listed = parseAnswer(await transport.send({ path: apiPath(apiVersion) }), resourceListSchema)
    return { apiVersion, resources: listed.outcome === 'ok' ? listed.value.resources : undefined }
  }
  return { ...answer, value: await Promise.all(names.map(read)) }
}

function readAggregated({ items }: z.infer<typeof aggregatedSchema>): ServedVersion[] {
  return items.flatMap(({ metadata, versions }) =>
    versions.map(({ version, freshness, resources }) => {
      const apiVersion = metadata.name ? `${metadata.name}/${version}` : version
      if (freshness === 'Stale') return { apiVersion }
      const flat = resources.flatMap(({ resource, scope, responseKind, subresources }) => {
        const entry = (name: string, { kind }: { kind: string }) =>
          kind ? [{ name, kind, namespaced: scope === 'Namespaced' }] : []
        const below = subresources.flatMap((sub) => entry(`${resource}/${sub.subresource}`, sub.responseKind))
        return [...entry(resource, responseKind), ...below]
      })
      return { apiVersion, resources: flat }
    }),
  )
}

function index(versions: ServedVersion[]): Discovery {
  const discovery: Discovery = { resources: new Map(), apis: new Set(), stale: new Set() }
  for (const { apiVersion, resources } of versions) {
    discovery[resources ? 'apis' : 'stale'].add(apiVersion)
    for (const { name, kind, namespaced } of resources ?? []) {
      const key = `${apiVersion}/${kind}`
      discovery.apis.add(key)
      if (!name.includes('/')) discovery.resources.set(key, { apiVersion, kind, plural: name, namespaced })
    }
  }
  return discovery
}
