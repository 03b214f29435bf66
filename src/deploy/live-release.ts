// A release of the plan together with what the cluster holds of it. Preflight and drift both start from this.
import { buildObject, DEPLOYED_BY_HELM, type WriteSettings } from '../adapters/helm/writing.ts'
import type { Answer } from '../adapters/kube/answer.ts'
import type { KubeClient, KubeObject, ObjectRef } from '../adapters/kube/client.ts'
import type { LiveObjects } from '../adapters/kube/live.ts'
import type { Finding } from '../model/finding.ts'
import { kindOf, type Manifest } from '../model/manifest.ts'
import type { ReleaseId } from '../model/release.ts'
import type { Path } from '../support/data.ts'
import { groupBy, remember } from '../support/maps.ts'

export interface ClusterAccess {
  client: KubeClient
  live: LiveObjects
  /** Two connections with one address lead to the same objects. */
  server: string
}

export interface ReleaseState {
  id: ReleaseId
  /** The release's own, or else the kubeconfig's. */
  namespace: string
  cluster: ClusterAccess
  /** With hooks and `crds/`. Empty for a release that is to be uninstalled. */
  rendered: Manifest[]
  /** Of the revision that helm upgrades from. Empty for a release that is not installed. */
  stored: Manifest[]
  settings: WriteSettings
}

/** One object in its three states. It is rendered, stored or both. */
export interface LiveObject {
  /** Equal for one object of one cluster, whatever its API version. */
  key: string
  /** The namespace is empty for a kind that has none. */
  ref: Required<ObjectRef>
  manifest: Manifest
  rendered?: KubeObject
  stored?: KubeObject
  /** The server's answer for the rendered API version, or for the stored one of an object that is dropped. */
  live: Answer<KubeObject>
}

/** `objects` has neither hooks nor `crds/`. */
export type LiveRelease = ReleaseState & { objects: LiveObject[] }

export async function readLiveReleases<T extends ReleaseState>(releases: T[]): Promise<(T & LiveRelease)[]> {
  const paired = await Promise.all(
    releases.map(async (release) => ({ release, pairs: await pairUp(release) })),
  )
  for (const live of new Set(releases.map(({ cluster }) => cluster.live))) {
    const pairs = paired.flatMap(({ release, pairs }) => (release.cluster.live === live ? pairs : []))
    live.expect(
      pairs.flatMap(({ stored, ref }) => (stored ? [ref] : [])),
      DEPLOYED_BY_HELM,
    )
  }
  return Promise.all(
    paired.map(async ({ release, pairs }) => {
      const objects = pairs.map(async (pair) => ({ ...pair, live: await release.cluster.live.get(pair.ref) }))
      return { ...release, objects: await Promise.all(objects) }
    }),
  )
}

/** Where helm puts an object of a release, and what it sends there. */
export async function placeObject({ id, namespace, cluster }: ReleaseState, manifest: Manifest) {
  const resource = await cluster.client.resource(manifest)
  const where = resource.outcome === 'ok' && !resource.value.namespaced ? '' : manifest.namespace || namespace
  const { apiVersion, kind, name } = manifest
  const object = buildObject(manifest, { name: id.name, namespace })
  return {
    key: [cluster.server, kindOf(manifest), where, name].join('\0'),
    ref: { apiVersion, kind, namespace: where, name },
    manifest,
    object: { ...object, metadata: { ...object.metadata, namespace: where || undefined } },
  }
}

async function pairUp(release: ReleaseState): Promise<Omit<LiveObject, 'live'>[]> {
  // Most objects are rendered as they are stored, and a CRD takes long to parse.
  const placed = new Map<string, ReturnType<typeof placeObject>>()
  const place = (manifests: Manifest[]) =>
    Promise.all(
      manifests
        .filter(
          ({ hooks, fromCrdsFolder, name, unreadable }) =>
            hooks.length === 0 && !fromCrdsFolder && name && !unreadable,
        )
        .map(async (manifest) => ({
          ...(await remember(placed, manifest.text, () => placeObject(release, manifest))),
          manifest,
        })),
    )
  const [stored, rendered] = await Promise.all([place(release.stored), place(release.rendered)])
  const pairs = new Map<string, Omit<LiveObject, 'live'>>()
  for (const { object, ...where } of stored) pairs.set(where.key, { ...where, stored: object })
  for (const { object, ...where } of rendered)
    pairs.set(where.key, { ...where, stored: pairs.get(where.key)?.stored, rendered: object })
  return [...pairs.values()]
}

/** Something that a check could not look at. Those with one reason are told in one sentence. */
export interface Gap {
  /** The start of a sentence, which ends with the list of subjects. */
  reason: string
  subject: string
}

const MAX_SUBJECTS = 5

export function describeGaps(gaps: Gap[]): string[] {
  return [...groupBy(gaps, ({ reason }) => reason)].map(([reason, group]) => {
    const subjects = [...new Set(group.map(({ subject }) => subject))]
    const more = subjects.length > MAX_SUBJECTS ? ` and ${subjects.length - MAX_SUBJECTS} more` : ''
    return `${reason}: ${subjects.slice(0, MAX_SUBJECTS).join(', ')}${more}.`
  })
}

/** A finding about a release, before its line is looked up. */
export interface Remark extends Pick<Finding, 'rule' | 'severity' | 'message'> {
  object?: Manifest
  field?: Path
}
