// What a rollback starts from. helm goes by the manifest of the last revision: it deletes what that has and the
// target lacks, objects and fields alike. After a failure that manifest is not what the cluster holds, and it may list
// what must stay. So the plan works out the right one, and the driver stores it before it calls helm.
import { isDeepStrictEqual } from 'node:util'
import { at, isFields, listOf, merge, textOf, type Fields } from '../base/data.ts'
import { kindOf, parseBody, toManifests, withoutHooks, type Manifest } from '../base/manifest.ts'
import type { Stored } from '../helm/cluster.ts'
import { describeLoss } from '../kubernetes/data-holders.ts'
import { parseQuantity } from '../kubernetes/quantity.ts'
import type { LiveRelease } from './live-release.ts'

/** An object that the rollback leaves as it is. */
export interface Spared {
  readonly object: Manifest
  readonly why: 'holds-data' | 'adopted' | 'grown'
}

export function identifyIn(namespace: string): (object: Manifest) => string {
  return (object) => [kindOf(object), object.namespace || namespace, object.name].join('/')
}

/** Every object and field of any of the `revisions`, of which the first has its way. */
export function joinRevisions(revisions: readonly Stored[], target: Stored, namespace: string): Manifest[] {
  const identify = identifyIn(namespace)
  const wanted = new Map(withoutHooks(target.objects).map((object) => [identify(object), object]))
  const joined = new Map<string, Manifest>()
  for (const object of withoutHooks(revisions.flatMap(({ objects }) => objects))) {
    const id = identify(object)
    const [known, goal] = [joined.get(id), wanted.get(id)]
    if (!known) joined.set(id, object)
    else if (goal && known.text !== object.text && known.apiVersion === object.apiVersion)
      joined.set(id, withBody(known, join(parseBody(known), parseBody(object), parseBody(goal))))
  }
  return [...joined.values()]
}

/** helm patches a custom resource only where the two manifests differ, so a value that is not the goal's wins. */
function join(first: unknown, second: unknown, goal: unknown): unknown {
  if (isFields(first) && isFields(second)) {
    const keys = Object.keys({ ...first, ...second })
    return Object.fromEntries(keys.map((key) => [key, join(at(first, key), at(second, key), at(goal, key))]))
  }
  const nameOf = (item: unknown) => textOf(at(item, 'name'))
  const items = [first, second].flatMap(listOf)
  const isKeyed = (list: unknown) => Array.isArray(list) && new Set(list.map(nameOf)).size === list.length
  const find = (list: unknown, name: string) => listOf(list).find((item) => nameOf(item) === name)
  if (isKeyed(first) && isKeyed(second) && items.every(nameOf))
    return [...new Set(items.map(nameOf))].map((name) =>
      join(find(first, name), find(second, name), find(goal, name)),
    )
  return first === undefined || isDeepStrictEqual(first, goal) ? (second ?? first) : first
}

/**
 * Of a draft that goes from the joined revisions to the target: the two manifests that helm is to go by. `wasThere`
 * says whether a live object is older than the runs that are undone.
 */
export function chooseManifests({ objects }: LiveRelease, wasThere: (createdAt: string) => boolean) {
  const chosen = { from: [] as Manifest[], to: [] as Manifest[], spared: [] as Spared[] }
  for (const { before, after, manifest, live, isMissing } of objects) {
    const present = live.outcome === 'ok' ? live.value : undefined
    if (after && before && hasGrown(after, present)) {
      chosen.spared.push({ object: before, why: 'grown' })
      for (const side of [chosen.from, chosen.to]) side.push(before)
    } else if (after) {
      chosen.to.push(after)
      // Helm 3 gives up on an object that exists, and that the last revision does not list.
      if (!isMissing && (before ?? present))
        chosen.from.push(withLiveReplicas(before ?? after, after, present))
    } else if (!isMissing) {
      const isAdopted = wasThere(present?.metadata.creationTimestamp ?? '')
      const why = describeLoss(manifest) ? 'holds-data' : isAdopted && 'adopted'
      if (why) chosen.spared.push({ object: manifest, why })
      else chosen.from.push(manifest)
    }
  }
  return chosen
}

/** Kubernetes does not shrink a claim. */
function hasGrown(claim: Manifest, live: Fields | undefined): boolean {
  const sizeOf = (object: unknown) =>
    parseQuantity(textOf(at(object, 'spec', 'resources', 'requests', 'storage')))
  return kindOf(claim) === '/PersistentVolumeClaim' && sizeOf(live) > sizeOf(claim.outline)
}

/** So that the diff and the rules see how many pods go, when someone has scaled the workload. */
function withLiveReplicas(object: Manifest, goal: Manifest, live: Fields | undefined): Manifest {
  const [stored, wanted, replicas] = [object.outline, goal.outline, live].map((side) =>
    at(side, 'spec', 'replicas'),
  )
  return wanted === undefined || replicas === undefined || replicas === stored
    ? object
    : withBody(object, merge(parseBody(object), { spec: { replicas } }))
}

function withBody(object: Manifest, body: unknown): Manifest {
  if (isDeepStrictEqual(body, parseBody(object))) return object
  return { ...object, ...toManifests(body)[0], template: object.template }
}
