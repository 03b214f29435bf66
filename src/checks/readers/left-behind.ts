// Data that a change does not delete but leaves behind: a container that had it starts on an empty folder.
import { posix } from 'node:path'
import { distance } from 'fastest-levenshtein'
import { at, distinctBy, leafPaths, type Path } from '../../base/data.ts'
import { isHook, kindOf, nameOf, type Manifest } from '../../base/manifest.ts'
import { findWorkloadKind } from '../../kubernetes/kinds.ts'
import type { Step } from '../../plan/plan.ts'
import type { CheckedStack, Dropped } from '../rule.ts'
import { isInFolder, locateFolder, locateMounts, relate, type Location } from './mounts.ts'
import { isMain, listPods, type Container, type Pod, type Workload } from './pods.ts'

interface Loss {
  /** The field of the successor that causes it. */
  field: Path
  /** It continues the successor's name. */
  effect: string
  /** How to stay on the data. */
  advice: string
  /** The container gives up one claim of several, as a chart does when it no longer needs one. */
  isDoubtful?: boolean
}

export interface LeftBehind extends Loss {
  /** What consent must name: the claim where a release renders it, or else the workload. */
  holder: Manifest
  /** Where the data stays. */
  claims: string
  successor: Pick<Pod, 'render' | 'object'>
}

type OldPod = Workload & Dropped & { isGone: boolean }

/** A folder that a container has on a claim before the change. */
interface Data {
  old: OldPod
  container: Container
  folder: string
  /** The variable that names the folder. Without one, it is a mount's. */
  variable?: string
  was: Location
}

const DATA_VARIABLE = /^PGDATA$|DATA_?(?:DIR|DIRECTORY|FOLDER|PATH)$/i
const FILLS_CLAIM = ['volumeName', 'selector', 'dataSource', 'dataSourceRef']

export function findLeftBehind(stack: CheckedStack): LeftBehind[] {
  const steps = stack.steps?.filter(({ action }) => action !== 'none') ?? []
  const oldPods = [
    ...steps.flatMap(({ release, action, comparison: { before } }) =>
      listOldPods({ release, objects: before?.objects ?? [] }, action === 'uninstall'),
    ),
    ...(stack.dropped ?? []).flatMap((dropped) => listOldPods(dropped, true)),
  ]
  const changed = new Set(steps.map(({ release }) => release))
  const pods = stack.pods.filter(({ render }) => changed.has(render.release))
  const changes = steps.flatMap(({ objects }) => objects)
  const added = new Set(changes.flatMap(({ before, after }) => (before ? [] : (after ?? []))))

  /** A claim is known to be empty only if this deploy creates it, from nothing. */
  const isEmpty = (pod: Pod, { claim, isOfTemplate, volumeField }: Location) => {
    const isFilled = (object: unknown) => FILLS_CLAIM.some((key) => at(object, 'spec', key))
    const rendered = changes.find(({ manifest, ref }) => isClaim(manifest, claim) && areNeighbours(ref, pod))
    if (rendered)
      return !rendered.before && rendered.fate === 'created' && !isFilled(rendered.manifest.outline)
    const isNew = isOfTemplate === true && listUsers(oldPods, pod, { claim }).length === 0
    return isNew && !isFilled(at(pod.object.outline, ...volumeField.slice(0, -2)))
  }

  const found = oldPods.flatMap(listData).flatMap((data) => {
    const { old, was, variable } = data
    // A container that newly mounts the data copies it, or takes it over.
    const users = listUsers(oldPods, old, was)
    if (!variable && listUsers(pods, old, was).some((user) => !users.includes(user))) return []
    const lasting = stack.pods.filter(({ object }) => findWorkloadKind(object)?.rolls)
    const same = lasting.find(
      ({ object, ...pod }) =>
        object.name === old.object.name &&
        areNeighbours(pod, old) &&
        (object.kind === old.object.kind || added.has(object)),
    )
    const others = lasting.filter(
      ({ object, render }) => added.has(object) && (old.isGone || render.release === old.release),
    )
    const remoteness = ({ object }: Pod) => distance(object.name, old.object.name)
    return (same ? [same] : others.sort((a, b) => remoteness(a) - remoteness(b))).flatMap((successor) => {
      const loss = compare(data, successor, successor === same, (location) => isEmpty(successor, location))
      const holder = old.objects.find((object) => isClaim(object, was.claim)) ?? old.object
      const claims = `${was.isOfTemplate ? `the claims of ${nameOf(old.object)}, such as` : 'the claim'} ${was.claim ?? ''}`
      return loss ? { ...loss, holder, claims, successor } : []
    })
  })
  const certainFirst = found.toSorted((a, b) => Number(a.isDoubtful ?? 0) - Number(b.isDoubtful ?? 0))
  return [
    ...distinctBy(certainFirst, ({ holder }) => holder),
    ...steps.flatMap((step) => findInMonitoring(stack, step)),
  ]
}

function listOldPods(dropped: Dropped, isGone: boolean): OldPod[] {
  return listPods(
    dropped.objects
      .filter(({ text }) => /persistentVolumeClaim|volumeClaimTemplates/.test(text))
      .map((object) => ({
        ...dropped,
        isGone,
        object,
        namespace: object.namespace || dropped.release.namespace,
      })),
  )
}

function listData(old: OldPod): Data[] {
  if (!findWorkloadKind(old.object)?.rolls || old.isIdle || isHook(old.object)) return []
  return old.containers
    .filter(isMain)
    .flatMap((container) =>
      [
        ...container.volumeMounts.map(({ mountPath }) => ({ folder: mountPath })),
        ...[...listDataVariables(container)].map(([variable, folder]) => ({ folder, variable })),
      ]
        .map((data) => ({ ...data, old, container, was: locateFolder(old, container, data.folder) }))
        .filter(({ was }) => was.claim && !was.mount?.readOnly),
    )
}

/** The containers that see this folder of a claim, or without one any part of it. */
function listUsers(pods: Workload[], near: Workload, { claim, folder }: Partial<Location>): string[] {
  const sees = (mount: Location) => mount.claim === claim && (!folder || isInFolder(folder, mount.folder))
  return pods
    .filter((pod) => areNeighbours(pod, near))
    .flatMap((pod) => pod.containers.filter((container) => locateMounts(pod, container).some(sees)))
    .map(({ label }) => label)
}

/** `isSame`: the workload has the old one's name. Any other must show by its image or its mounts that it succeeds it. */
function compare(
  data: Data,
  pod: Pod,
  isSame: boolean,
  isEmpty: (at: Location) => boolean,
): Loss | undefined {
  const { old, container, folder, was } = data
  const main = pod.containers.filter(isMain)
  const namesake = main.find(({ name }) => name === container.name)
  const alike = main.find(({ image }) => nameImage(image) === nameImage(container.image))
  const next = isSame ? (namesake ?? alike ?? (main.length === 1 ? main[0] : undefined)) : alike
  if (!next) return undefined
  const [now, mounted] = [locateFolder(pod, next, folder), locateMounts(pod, next)]
  const kept = mounted.filter(({ claim }) => claim === was.claim && areNeighbours(pod, old))
  if (kept.length > 0)
    return data.variable ? compareVariable(data, pod, next) : compareMounts(data, pod, next, kept)
  if (data.variable) return undefined

  const empty = (now.mount ? [now] : mounted).find((location) => location.claim && isEmpty(location))
  if (empty) {
    const isRenamed = empty.isOfTemplate && pod.object.name !== old.object.name
    const advice = areNeighbours(pod, old)
      ? `keep the old name${isRenamed ? ', as with fullnameOverride' : ', or mount the old claim'}`
      : 'keep the old namespace, since no other can mount a claim'
    const effect = `starts on the new, empty claim ${empty.claim ?? ''}`
    return { field: isRenamed ? ['metadata', 'name'] : empty.volumeField, effect, advice }
  }
  if (!now.isTransient || !(isSame || now.mount)) return undefined
  return {
    field: now.volumeField,
    effect: now.mount ? 'starts on a volume that is empty in each new pod' : 'no longer mounts its claim',
    advice: 'keep the claim mounted',
    isDoubtful: !now.mount && mounted.some(({ claim }) => claim),
  }
}

/** `kept` are the container's mounts of the old claim. */
function compareMounts(data: Data, pod: Pod, next: Container, kept: Location[]): Loss | undefined {
  const { container, folder, was } = data
  const pathOf = ({ mount }: Location) => mount?.mountPath ?? ''
  if (kept.some((now) => relate(folder, pathOf(now)) === relate(was.folder, now.folder))) return undefined
  const advice = 'keep the mountPath and the subPath as they were'
  const moved = kept.find((now) => isInFolder(was.folder, now.folder))
  if (!moved) {
    const field = kept.find((now) => isInFolder(folder, pathOf(now)))?.mountField
    return field && { field, effect: 'mounts another subPath, which is empty', advice }
  }
  // Another image may look in the new place by itself, and a setting may name that.
  const settings = pod.containers.map(({ fields }) => ({ ...fields, volumeMounts: [] }))
  const place = posix.resolve('/', pathOf(moved), relate(moved.folder, was.folder))
  if (next.image !== container.image || JSON.stringify([settings, [...pod.stores.values()]]).includes(place))
    return undefined
  const effect = 'mounts its data in another place, which no setting names, so it starts empty'
  return { field: moved.mountField, effect, advice }
}

function compareVariable(
  { old, folder, variable = '', was }: Data,
  pod: Pod,
  next: Container,
): Loss | undefined {
  const value = listDataVariables(next).get(variable) ?? folder
  const now = locateFolder(pod, next, value)
  const isElsewhere = now.claim === was.claim ? now.folder !== was.folder : now.isTransient
  // A new init container may be there to move the files.
  if (value === folder || !isElsewhere || pod.spec.initContainers.length > old.spec.initContainers.length)
    return undefined
  const effect = `gets another ${variable}, so it starts in an empty folder`
  const index = next.env.findIndex(({ name }) => name === variable)
  const field = [...next.path, 'env', ...(index < 0 ? [] : [index, 'value'])]
  return { field, effect, advice: `keep ${variable} as it was` }
}

/** The Prometheus operator names the claims of a resource after it, and leaves them when it goes. */
function findInMonitoring({ renders }: CheckedStack, { release, objects }: Step): LeftBehind[] {
  const hasClaims = ({ apiVersion, outline }: Manifest) =>
    apiVersion.startsWith('monitoring.coreos.com/') &&
    leafPaths(at(outline, 'spec', 'storage')).some(([key]) => key === 'volumeClaimTemplate')
  return objects.flatMap(({ before, after }) => {
    if (!before || !hasClaims(before) || (after && hasClaims(after))) return []
    const render = renders.find((other) => other.release === release)
    const object =
      after ?? objects.find((other) => !other.before && kindOf(other.manifest) === kindOf(before))?.after
    if (!render || !object) return []
    return {
      holder: before,
      successor: { render, object },
      effect: 'starts empty',
      claims: `the claims that the operator made for ${nameOf(before)}`,
      field: after ? ['spec', 'storage'] : ['metadata', 'name'],
      advice: after ? 'keep its storage' : 'keep the old name',
    }
  })
}

/** The variables that name a folder of data, with the one that PostgreSQL's own image sets before version 18. */
function listDataVariables({ image, env, envFrom }: Container): Map<string, string> {
  const isPostgres = /^(?:.*\/library\/|library\/|docker\.io\/)?postgres:(?:9|1[0-7])\b/.test(image)
  const ofImage =
    isPostgres && envFrom.length === 0 ? [{ name: 'PGDATA', value: '/var/lib/postgresql/data' }] : []
  const variables = new Map([...ofImage, ...env].map(({ name, value }) => [name, value]))
  return new Map(
    [...variables].filter(([name, value]) => DATA_VARIABLE.test(name) && /^\/[^$]*$/.test(value)),
  )
}

function isClaim({ kind, name }: Manifest, claim: string | undefined): boolean {
  return kind === 'PersistentVolumeClaim' && name === claim
}

/** A namespace that the kubeconfig gives may be any. */
function areNeighbours(a: { namespace: string }, b: { namespace: string }): boolean {
  return !a.namespace || !b.namespace || a.namespace === b.namespace
}

/** Without its registry, folders and version. */
function nameImage(image: string): string {
  return image.replace(/^.*\//, '').replace(/[:@].*/, '')
}
