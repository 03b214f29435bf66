// A release of the plan together with what the cluster holds of it. Preflight and drift both start from this.
import { distinctBy, groupBy } from '../base/data.ts'
import { groupOf, isBuiltIn, kindOf, type Manifest } from '../base/manifest.ts'
import type { Cluster } from '../helm/cluster.ts'
import { buildObject, DEPLOYED_BY_HELM } from '../helm/writing.ts'
import type { Answer } from '../kubernetes/answer.ts'
import type { KubeClient, KubeObject } from '../kubernetes/client.ts'
import { describeLoss } from '../kubernetes/data-holders.ts'
import { readScope } from '../kubernetes/kinds.ts'
import { pairObjects, type Draft, type ObjectStates } from './plan.ts'

/** A draft whose objects are still to be looked up. */
export interface ClusterDraft extends Omit<Draft, 'objects' | 'hooks'> {
  readonly cluster: Pick<Cluster, 'id' | 'client' | 'live' | 'apis'>
  /** The release's own, or else the kubeconfig's. */
  readonly namespace: string
  readonly helm4: boolean
  /** helm first hands the fields that it wrote client-side over to its server-side self. */
  readonly migrates: boolean
}

export interface LiveObject extends ObjectStates {
  /** `after` and `before` as helm sends them. They are one value where the two are the same text. */
  readonly rendered?: KubeObject
  readonly stored?: KubeObject
  /** The server's answer for the rendered API version, or for the stored one of an object that is dropped. */
  readonly live: Answer<KubeObject>
}

export type LiveRelease = ClusterDraft & Draft<LiveObject>

const UNNAMED = { outcome: 'unavailable', message: 'it has no name' } as const

export async function readLiveReleases<T extends ClusterDraft>(
  targets: readonly T[],
): Promise<(T & LiveRelease)[]> {
  const paired = await Promise.all(
    targets.map(async (target) => {
      const { before, after, cluster, namespace } = target
      const manifests = [before, after].flatMap((state) => state?.objects ?? [])
      const findNamespace = await readNamespaces(cluster.client, manifests, namespace)
      return { target, ...pairObjects(target, cluster.id, findNamespace) }
    }),
  )
  for (const [live, group] of groupBy(paired, ({ target }) => target.cluster.live)) {
    const refs = group.flatMap(({ objects }) =>
      objects.flatMap(({ before, ref }) => (before?.name ? ref : [])),
    )
    live.expect(refs, DEPLOYED_BY_HELM)
  }
  return Promise.all(
    paired.map(async ({ target, objects, hooks }) => ({
      ...target,
      objects: await Promise.all(objects.map((object) => readLiveObject(target, object))),
      // A hook deletes whatever has its name, which matters only where that holds data.
      hooks: await Promise.all(
        hooks.map(async (hook) => (describeLoss(hook.manifest) ? readLiveObject(target, hook) : hook)),
      ),
    })),
  )
}

/** The server knows which kinds have a namespace. For one that it does not serve yet, the release's own CRDs do. */
async function readNamespaces(client: KubeClient, manifests: Manifest[], namespace: string) {
  const answers = distinctBy(manifests, kindOf).map(
    async (manifest) => [kindOf(manifest), await client.resource(manifest)] as const,
  )
  const resources = new Map(await Promise.all(answers))
  const scope = readScope(manifests)
  return (manifest: Manifest) => {
    const resource = resources.get(kindOf(manifest))
    if (resource?.outcome !== 'ok') return scope(manifest, namespace) ?? ''
    return resource.value.namespaced ? manifest.namespace || namespace : ''
  }
}

async function readLiveObject(target: ClusterDraft, object: ObjectStates): Promise<LiveObject> {
  if (!object.ref.name) return { ...object, live: UNNAMED }
  const { before, after, ref } = object
  const stored = before && toSent(target, before, ref)
  // Most objects are rendered as they are stored, and a CRD takes long to parse.
  const rendered = after && (stored && after.text === before.text ? stored : toSent(target, after, ref))
  const live = await target.cluster.live.get(ref)
  const isMissing = live.outcome === 'missing' && !isRetiredVersion(ref, target.cluster.apis)
  return { ...object, stored, rendered, live, isMissing }
}

/** The object may live on under another API version. */
function isRetiredVersion(ref: ObjectStates['ref'], apis: ReadonlySet<string>): boolean {
  if (apis.has(`${ref.apiVersion}/${ref.kind}`)) return false
  const isOtherVersion = (api: string) => api.startsWith(`${groupOf(ref)}/`) && api.endsWith(`/${ref.kind}`)
  return isBuiltIn(ref) || [...apis].some(isOtherVersion)
}

/** The object as helm sends it. */
export function toSent(
  { release: { name }, namespace }: Pick<ClusterDraft, 'release' | 'namespace'>,
  manifest: Manifest,
  ref: ObjectStates['ref'],
): KubeObject {
  const object = buildObject(manifest, { name, namespace })
  return { ...object, metadata: { ...object.metadata, namespace: ref.namespace || undefined } }
}
