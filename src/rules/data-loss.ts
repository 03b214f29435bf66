import { isCrd, kindOf, nameOf, type Manifest } from '../model/manifest.ts'
import { labelOf, type Release, type Render } from '../model/release.ts'
import { groupBy } from '../support/maps.ts'
import { count } from '../support/words.ts'
import { traceCondition, traceField } from './origin/field.ts'
import { describeLoss, findForbiddenChange, statefulSet } from './readers/data-holders.ts'
import { identifyObject, readScope } from './readers/identity.ts'
import { readLifetime } from './readers/lifetime.ts'
import { readPodSpec } from './readers/pods.ts'
import { listReferences } from './readers/references.ts'
import { defineRule, type Stack } from './rule.ts'
import { faultAt, type EarlierRelease, type Fault, type Placed, type RenderedStack } from './stack.ts'

export const dataLoss = defineRule({
  id: 'data-loss',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds:
      'The change deletes something that holds data, or whose deletion takes data with it. It stands right after the errors in the summary, with `base-ref` and in `plan` and `apply`. `rules: {data-loss: error}` makes it stop them.',
    example: `
persistence:
  claimName: main # was data, so helm deletes that claim and creates an empty one`,
    fix: 'Keep the object as it was. To let go of it and keep its data, first deploy it with the annotation `helm.sh/resource-policy: keep`: helm reads that from the object as it is deployed, so adding it in the same change is too late.',
    more: [
      'These hold data:',
      '',
      '- A claim, a PersistentVolume with the reclaim policy `Delete`, a volume snapshot, a Namespace and a CRD.',
      '- A StatefulSet whose `persistentVolumeClaimRetentionPolicy` deletes its claims. By default they stay.',
      '- The databases, queues and volumes of well-known operators, such as CloudNativePG, Strimzi, Elastic and Rook; the cloud stores of Crossplane, ACK and Config Connector; and an application of Argo CD or Flux that deletes what it deployed.',
      '',
      'These changes delete them:',
      '',
      '- The release no longer renders it, or it gets another name or namespace, becomes a hook, or moves to `crds/` or to another release.',
      '- The release gets `installed: false`, or has `updateStrategy: reinstallIfForbidden` and changes a field of a StatefulSet that cannot change.',
      '- It is a hook that helm deletes before it creates it again, whatever its resource policy.',
      '- A StatefulSet with `whenScaled: Delete` gets fewer replicas.',
      '- A hook that the change brings or sets off runs `kubectl delete` on claims, namespaces or CRDs.',
      '',
      'A release that is only removed from the helmfile, renamed or switched off by its `condition` stays installed, so nothing is lost. A `keep` annotation that was added to the live object by hand is not seen.',
    ],
  },
  check,
  unchecked,
})

const KEEP =
  'To keep the data, first deploy it with the annotation "helm.sh/resource-policy: keep", or leave it as it was.'
const DELETION =
  /\b(?:kubectl|oc)\b[^\n;|&]{0,200}?\bdelete\b[^\n;|&]{0,200}?[\s,](pvc|pv|persistentvolume(?:claim)?|ns|namespace|crd|customresourcedefinition)s?\b/

/** The objects of the stack now and before, by their identity in the cluster. */
interface Change {
  stack: Stack
  identify: (object: Manifest, release: Release) => string
  now: Map<string, Placed[]>
  before: Map<string, Manifest>
}

function* check(stack: Stack): Generator<Fault> {
  const { earlier, objects } = stack
  if (!earlier) return
  const scope = readScope([
    ...earlier.flatMap((each) => each.objects),
    ...objects.map(({ object }) => object),
  ])
  // Where the kubeconfig gives the namespace, naming one may or may not move an object.
  const identify = (object: Manifest, { namespace }: Release) =>
    identifyObject(object, namespace && scope(object, namespace))
  const lasting = earlier.flatMap(({ release, objects }) =>
    objects.flatMap((object) =>
      readLifetime(object).isTransient ? [] : [[identify(object, release), object] as const],
    ),
  )
  const now = groupBy(objects, ({ object, render }) => identify(object, render.release))
  const change = { stack, identify, now, before: new Map(lasting) }

  const renders = new Map(stack.renders.map((render) => [render.release, render]))
  const unchanged = new Set<Render>()
  for (const old of earlier) {
    const render = renders.get(old.release)
    if (render && old.isUnchanged) unchanged.add(render)
    else if (render) yield* checkUpgrade(change, old, render)
    else if (old.release.enabled && !old.release.installed)
      yield* checkUninstall(old, `Release ${labelOf(old.release)} has "installed: false"`)
  }
  yield* checkHooks(change, unchanged)
}

function unchecked({ earlier = [], renders }: RenderedStack): string[] {
  const isUnreadable = ({ objects }: Pick<EarlierRelease, 'objects'>) =>
    objects.some(({ unreadable }) => unreadable)
  const unclear = new Set(renders.filter(isUnreadable).map(({ release }) => release))
  return earlier
    .filter(({ isUnchanged }) => !isUnchanged)
    .filter((old) => isUnreadable(old) || (unclear.has(old.release) && old.objects.some(describeLoss)))
    .map(
      ({ release }) =>
        `Release ${labelOf(release)} has a document that cannot be read, so it is not known whether the change deletes data.`,
    )
}

function isOrdinary({ hooks, fromCrdsFolder }: Manifest): boolean {
  return hooks.length === 0 && !fromCrdsFolder
}

function* checkUpgrade(change: Change, old: EarlierRelease, render: Render): Generator<Fault> {
  const { stack, identify, now, before } = change
  const { release } = render
  const added = groupBy(
    render.objects.filter((object) => !before.has(identify(object, release))),
    kindOf,
  )
  const unclear = new Set(render.objects.flatMap(({ kind, unreadable }) => (unreadable ? kind : [])))
  let reinstall: string | undefined

  for (const object of old.objects.filter((each) => isOrdinary(each) && !each.unreadable)) {
    const copies = now.get(identify(object, release)) ?? []
    const successor = copies.find((copy) => copy.render === render && isOrdinary(copy.object))
    if (successor && kindOf(object) === 'apps/StatefulSet' && !successor.object.unreadable) {
      yield* checkScale(object, successor)
      const field = stack.readUpgrade?.(release).reinstalls && findForbiddenChange(object, successor.object)
      if (field)
        reinstall ??= `Kubernetes forbids the change to ${field} of ${nameOf(object)}, so helmfile reinstalls release ${labelOf(release)}`
    }
    const loss = successor ? undefined : describeLoss(object)
    if (!loss || readLifetime(object).policy === 'keep' || unclear.has(object.kind) || unclear.has(''))
      continue

    const [other, ...others] = added.get(kindOf(object)) ?? []
    const renamed = other && others.length === 0 && !isCrd(object) ? other : undefined
    const heir = copies[0] ?? (renamed && { render, object: renamed })
    const message = `${describeCause(object, render, heir)}, so helm deletes ${heir && heir.object.name !== object.name ? 'the old one' : 'it'}, and with it ${loss}. ${KEEP}`
    const field = ['metadata', heir?.object.name === object.name && !copies[0] ? 'namespace' : 'name']
    const place =
      heir?.render === render
        ? traceField(stack, faultAt(heir, field, message))
        : { valuesPath: traceCondition(stack, render, object) }
    yield { render, object, message, ...place }
  }
  if (reinstall) yield* checkUninstall(old, reinstall)
}

function describeCause(object: Manifest, render: Render, heir?: Pick<Placed, 'render' | 'object'>): string {
  const name = nameOf(object)
  if (!heir) return `Release ${labelOf(render.release)} no longer renders ${name}`
  if (heir.render !== render) return `${name} moves to release ${labelOf(heir.render.release)}`
  if (heir.object.name !== object.name) return `${nameOf(heir.object)} takes the place of ${name}`
  if (heir.object.fromCrdsFolder) return `${name} moves from the templates to crds/`
  return heir.object.hooks.length > 0 ? `${name} becomes a hook` : `${name} moves to another namespace`
}

function* checkScale(object: Manifest, successor: Placed): Generator<Fault> {
  const [old, next] = [
    statefulSet.parse(object.outline.spec),
    statefulSet.parse(successor.object.outline.spec),
  ]
  if (
    next.persistentVolumeClaimRetentionPolicy.whenScaled !== 'Delete' ||
    next.volumeClaimTemplates.length === 0
  )
    return
  // Without replicas in either, an autoscaler decides. Kubernetes goes back to one when the field is removed.
  if (old.replicas === undefined) return
  const [from, to] = [old.ordinals.start ?? 0, next.ordinals.start ?? 0]
  const lost =
    old.replicas - Math.max(0, Math.min(from + old.replicas, to + (next.replicas ?? 1)) - Math.max(from, to))
  if (lost <= 0) return
  const message = `${nameOf(object)} loses ${count(lost, 'pod')} and has whenScaled: Delete, so Kubernetes deletes the claims of each, and their data. To keep them, set persistentVolumeClaimRetentionPolicy.whenScaled to Retain.`
  yield faultAt(successor, from === to ? ['spec', 'replicas'] : ['spec', 'ordinals', 'start'], message)
}

function* checkUninstall({ release, objects }: EarlierRelease, cause: string): Generator<Fault> {
  // An uninstall leaves an object that has any resource policy, where an upgrade wants "keep" exactly.
  for (const object of objects.filter((each) => isOrdinary(each) && !each.unreadable)) {
    const loss = describeLoss(object)
    if (loss && readLifetime(object).policy === undefined)
      yield {
        render: { release },
        object,
        message: `${cause}, so helm deletes ${nameOf(object)}, and with it ${loss}. ${KEEP}`,
      }
  }
  for (const hook of objects.filter(({ hooks }) => hooks.some((event) => event.endsWith('-delete')))) {
    const kind = findDeletion(hook)
    if (kind)
      yield {
        render: { release },
        object: hook,
        message: `${cause}, so its hook ${nameOf(hook)} runs "delete ${kind}", which takes data with it. To keep the data, first deploy the release without that hook.`,
      }
  }
}

function findDeletion(hook: Manifest): string | undefined {
  const spec = readPodSpec(hook)
  if (!spec) return undefined
  // A container without a command runs its image's, which for these arguments is kubectl.
  const commands = [...spec.initContainers, ...spec.containers].map((each) => [
    ...(each?.command.length ? each.command : ['kubectl']),
    ...(each?.args ?? []),
  ])
  return DELETION.exec(commands.map((words) => words.join(' ')).join('\n'))?.[1]
}

function* checkHooks({ stack, identify, before }: Change, unchanged: Set<Render>): Generator<Fault> {
  const installed = new Set(stack.earlier?.map(({ release }) => release))
  const earlierHooks = new Set(
    stack.earlier?.flatMap(({ release, objects }) =>
      objects.flatMap((object) =>
        object.hooks.length > 0 && findDeletion(object) ? identify(object, release) : [],
      ),
    ),
  )
  let mounted: Set<string> | undefined
  for (const placed of stack.objects) {
    const { object, render, namespace } = placed
    if (object.hooks.length === 0 || object.unreadable || unchanged.has(render)) continue
    const { moments, isRecreated } = readLifetime(object)
    const moment = moments.find((each) =>
      each.endsWith(installed.has(render.release) ? 'upgrade' : 'install'),
    )
    if (!moment) continue
    const id = identify(object, render.release)

    const kind = moment.endsWith('upgrade') && !earlierHooks.has(id) && findDeletion(object)
    if (kind)
      yield faultAt(
        placed,
        ['metadata', 'name'],
        `The new ${moment} hook ${nameOf(object)} runs "delete ${kind}", which takes data with it. Remove the hook, or back the data up first.`,
      )

    // helm never deletes a CRD that is a hook, and an ordinary object that becomes a hook is reported above.
    const old = isRecreated && !isCrd(object) ? before.get(id) : undefined
    const loss = old && describeLoss(old)
    if (!loss) continue
    mounted ??= listMountedClaims(stack)
    const isScratch =
      object.kind === 'PersistentVolumeClaim' &&
      old.hooks.length > 0 &&
      !mounted.has(`${namespace}/${object.name}`)
    const isReported = isOrdinary(old) && moment.endsWith('upgrade') && readLifetime(old).policy !== 'keep'
    if (isScratch || isReported) continue
    const message = `${nameOf(object)} is a ${moment} hook, so helm deletes it before it creates it again, and with it ${loss}. Make it an ordinary object, or a hook of no event that this deploy has.`
    yield faultAt(placed, ['metadata', 'annotations', 'helm.sh/hook'], message)
  }
}

/** A claim that only hooks use is their scratch space. */
function listMountedClaims({ pods }: Stack): Set<string> {
  const claims = pods.flatMap((pod) =>
    listReferences(pod).flatMap(({ kind, name }) =>
      kind === 'PersistentVolumeClaim' && pod.object.hooks.length === 0 ? `${pod.namespace}/${name}` : [],
    ),
  )
  return new Set(claims)
}
