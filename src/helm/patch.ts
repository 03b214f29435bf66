// The patch that helm sends to upgrade an object without server-side apply (createPatch in pkg/kube/client.go).
import { isDeepStrictEqual } from 'node:util'
import { at, fieldsOf, isFields, listOf, type Fields } from '../base/data.ts'
import { groupOf, isBuiltIn } from '../base/manifest.ts'

/** The `patchMergeKey` tags of k8s.io/api, by the name of the list. */
const MERGE_KEYS = new Map([
  ...[
    ...['containers', 'initContainers', 'env', 'volumes', 'imagePullSecrets', 'resourceClaims'],
    ...['schedulingGates', 'webhooks', 'matchConditions', 'variables', 'secrets'],
  ].map((list) => [list, 'name'] as const),
  ['volumeMounts', 'mountPath'],
  ['volumeDevices', 'devicePath'],
  ['hostAliases', 'ip'],
  ['topologySpreadConstraints', 'topologyKey'],
  ['ownerReferences', 'uid'],
])
/** With the strategy `retainKeys`, what the patch does not name is cleared. */
const RETAINING = new Set(['strategy', 'volumes', 'resourceClaims'])

interface Patch {
  method: 'strategic-patch' | 'merge-patch'
  body: Fields
}

interface States {
  stored: unknown
  rendered: Fields
  live: unknown
}

class Unpredictable extends Error {}

/** helm patches a kind whose Go type it lacks as a custom resource. Of the built-in ones, that is APIService. */
export function hasGoType(object: { apiVersion: string }): boolean {
  return isBuiltIn(object) && groupOf(object) !== 'apiregistration.k8s.io'
}

/**
 * A built-in kind gets a three-way patch, which undoes changes made by hand. A custom resource gets only what
 * differs from the stored manifest. There is no patch when a list changes whose keys repeat, since helm's
 * result then depends on details of its sorting.
 */
export function buildPatch(object: { apiVersion: string; kind: string }, states: States): Patch | undefined {
  if (!hasGoType(object))
    return { method: 'merge-patch', body: diffMaps({ ...states, live: states.stored }, '', () => undefined) }
  const findMergeKey = (list: string, parent: string) => {
    if (object.kind === 'ServiceAccount' && list === 'imagePullSecrets') return undefined
    if (list !== 'ports') return MERGE_KEYS.get(list)
    if (object.kind === 'Service') return 'port'
    return /containers$/i.test(parent) ? 'containerPort' : undefined
  }
  try {
    return { method: 'strategic-patch', body: diffMaps(states, '', findMergeKey) }
  } catch (error) {
    if (error instanceof Unpredictable) return undefined
    throw error
  }
}

type FindMergeKey = (list: string, parent: string) => string | undefined

function diffMaps({ stored, rendered, live }: States, name: string, findMergeKey: FindMergeKey): Fields {
  const removed = Object.keys(fieldsOf(stored)).filter((key) => !Object.hasOwn(rendered, key))
  const changed = Object.entries(rendered).flatMap(([key, value]): [string, unknown][] => {
    const [was, is] = [at(stored, key), at(live, key)]
    const mergeKey = findMergeKey(key, name)
    if (isFields(value) && isFields(is))
      return unlessEmpty(key, diffMaps({ stored: was, rendered: value, live: is }, key, findMergeKey))
    if (mergeKey && Array.isArray(value) && Array.isArray(is))
      return unlessEmpty(key, diffLists([listOf(was), value, is], key, mergeKey, findMergeKey))
    return isDeepStrictEqual(value ?? undefined, is ?? undefined) ? [] : [[key, value]]
  })
  const patch = Object.fromEntries([...removed.map((key) => [key, null] as const), ...changed])
  if (!RETAINING.has(name) || Object.keys(patch).length === 0) return patch
  return { ...patch, $retainKeys: Object.keys(rendered).filter((key) => rendered[key] !== null) }
}

function diffLists(lists: unknown[][], name: string, mergeKey: string, findMergeKey: FindMergeKey): Fields[] {
  const keyed = lists.map((list) => new Map(list.map((item) => [at(item, mergeKey), fieldsOf(item)])))
  const [stored, rendered, live] = keyed
  if (!stored || !rendered || !live || keyed.some((map, index) => map.size !== lists[index]?.length)) {
    if (isDeepStrictEqual(lists[0], lists[1])) return []
    throw new Unpredictable()
  }
  const removed = [...stored.keys()].filter((key) => !rendered.has(key))
  const changed = [...rendered].flatMap(([key, item]) => {
    if (!live.has(key)) return [item]
    const patch = diffMaps(
      { stored: stored.get(key), rendered: item, live: live.get(key) },
      name,
      findMergeKey,
    )
    return Object.keys(patch).length > 0 ? [{ ...patch, [mergeKey]: key }] : []
  })
  return [...changed, ...removed.map((key) => ({ [mergeKey]: key, $patch: 'delete' }))]
}

function unlessEmpty(key: string, patch: object): [string, unknown][] {
  return Object.keys(patch).length > 0 ? [[key, patch]] : []
}
