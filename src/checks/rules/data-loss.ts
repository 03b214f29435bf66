import { isCrd, isHook, kindOf, nameOf, type Manifest } from '../../base/manifest.ts'
import { labelOf, type Render } from '../../base/release.ts'
import { count } from '../../base/words.ts'
import { RESOURCE_POLICY } from '../../helm/policies.ts'
import { describeLoss, statefulSet } from '../../kubernetes/data-holders.ts'
import type { HookRun, ObjectChange, Step } from '../../plan/plan.ts'
import { traceCondition, traceField } from '../origin/field.ts'
import { findLeftBehind, type LeftBehind } from '../readers/left-behind.ts'
import { readWorkload } from '../readers/pods.ts'
import { listReferences } from '../readers/references.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'

export const dataLoss = defineRule({
  id: 'data-loss',
  severity: 'error',
  needs: 'a comparison',
  docs: {
    finds:
      'The change deletes data, or leaves it behind so that a workload starts empty. `apply` then changes nothing, whatever `fail-on` says.',
    fix: "If the data may go, add the message's line, such as `allow-data-loss: PersistentVolumeClaim/data`, to each step that checks or deploys the change, or add an [exception](config.md#exceptions-and-severities).",
    more: [
      'To let go of an object and keep its data, first deploy it with the annotation `helm.sh/resource-policy: keep`. helm reads that from what is deployed, so adding it in the same change is too late. Only `plan` and `apply` see a `keep` that was added by hand.',
      '',
      'These hold data:',
      '',
      '- A claim, a volume with the reclaim policy `Delete`, a snapshot, a Namespace, a CRD, and a StatefulSet whose retention policy deletes its claims.',
      '- The databases, queues and stores of well-known operators, such as CloudNativePG, Strimzi, Elastic, Rook, Crossplane, ACK and Config Connector.',
      '- An application of Argo CD or Flux that deletes what it deployed.',
      '',
      'Data is deleted when:',
      '',
      '- The object is no longer rendered, is renamed, becomes a hook, or moves to `crds/`, another namespace or another release.',
      '- Its release gets `installed: false`, or `reinstallIfForbidden` reinstalls it.',
      '- It is a hook that helm recreates, or a hook runs `kubectl delete` on claims, namespaces or CRDs.',
      '- A StatefulSet with `whenScaled: Delete` gets fewer replicas. If the cluster does not say how many it has, any number may be fewer.',
      '',
      'Data is left behind when:',
      '',
      '- A StatefulSet, its claim template or a release with claims is renamed or moved.',
      '- A resource of the Prometheus operator is renamed or loses its storage.',
      '- A new claim, an `emptyDir` or nothing replaces a claim. Giving up one claim of several is a warning.',
      '- A `subPath` or a variable such as `PGDATA` changes, or a `mountPath` changes while the image and settings stay.',
      '',
      'A new claim is not taken for empty if it has a `dataSource`, `volumeName` or `selector`, or if the stack does not render it. Nothing is left behind if a new Job or init container mounts the old claim, or if the workload had no replicas. A release that only leaves the helmfile stays installed, so it loses nothing.',
    ],
  },
  check,
})

const DELETION =
  /\b(?:kubectl|oc)\b[^\n;|&]{0,200}?\bdelete\b[^\n;|&]{0,200}?[\s,](pvc|pv|persistentvolume(?:claim)?|ns|namespace|crd|customresourcedefinition)s?\b/

/** A fault whose object is the one that consent must name. */
type Loss = Fault & { object: Manifest }

function* check(stack: CheckedStack): Generator<Fault> {
  const renders = new Map(stack.renders.map((render) => [render.release, render]))
  const leftBehind = findLeftBehind(stack)
  const losses = (stack.steps ?? []).flatMap((step) => {
    const render = renders.get(step.release)
    return [
      ...step.objects.flatMap((change) => checkDeletion(stack, step, change, leftBehind, render) ?? []),
      ...step.objects.flatMap((object) => (render && checkScale(object, render)) ?? []),
      ...step.hooks.flatMap((hook) => checkHook(stack, step, hook, render) ?? []),
    ]
  })
  const others = leftBehind.filter(({ holder }) => !losses.some(({ object }) => object === holder))
  for (const loss of [...losses, ...others.map((data) => describeLeftBehind(stack, data))]) {
    const name = nameOf(loss.object)
    const consent = `If the data may go, add "allow-data-loss: ${name}" to the step, or the flag --allow-data-loss=${name}.`
    yield { ...loss, message: `${loss.message} ${consent}` }
  }
}

function describeLeftBehind(stack: CheckedStack, data: LeftBehind): Loss {
  const { holder, successor, field, effect, claims, advice, isDoubtful } = data
  const { render, object } = successor
  const message = `${nameOf(object)} ${effect}, and the data stays behind in ${claims}. To go on with that data, ${advice}.`
  const place = traceField(stack, { render, object, field })
  return { render, object: holder, message, ...place, ...(isDoubtful && { severity: 'warning' }) }
}

function checkDeletion(
  stack: CheckedStack,
  step: Step,
  change: ObjectChange,
  leftBehind: LeftBehind[],
  render?: Render,
): Loss | undefined {
  const { before: object, fate, isMissing } = change
  const loss = object && !isMissing && (fate === 'deleted' || fate === 'recreated') && describeLoss(object)
  if (!loss) return undefined
  const { release } = step
  const heir = findHeir(stack, step, change)
  const left = leftBehind.find(({ holder }) => holder === object)
  const keep = `To keep the data, ${adviseOnKeeping(step, heir, left)}.`
  if (!render || step.reinstall) {
    const message = `${describeUninstall(step)}, so helm deletes ${nameOf(object)}, and with it ${loss}. ${keep}`
    return { render: { release }, object, message }
  }

  const isRenamed = heir !== undefined && heir.object.name !== object.name
  const message = `${describeCause(object, step, heir)}, so helm deletes ${isRenamed ? 'the old one' : 'it'}, and with it ${loss}. ${keep}`
  const field = ['metadata', heir?.isSuccessor && !isRenamed ? 'namespace' : 'name']
  const place =
    heir?.release === release
      ? traceField(stack, { render, object: heir.object, field })
      : { valuesPath: traceCondition(stack, render, object) }
  return { render, object, message, ...place }
}

function adviseOnKeeping({ release, action }: Step, heir?: Heir, left?: LeftBehind): string {
  const adopter = heir?.release === release ? undefined : heir?.release
  if (action === 'uninstall' && adopter?.settings.takeOwnership)
    return `first let release ${labelOf(adopter)} adopt it, and uninstall this one in a later apply`
  // To keep the object is no way out where its workload would still start empty.
  if (left) return left.advice
  if (heir?.object.hooks.length)
    return 'leave it an ordinary object, since no resource policy protects a hook'
  const annotate = `first deploy it with the annotation "${RESOURCE_POLICY}: keep"`
  return adopter
    ? `${annotate}, and then move it with takeOwnership: true on release ${labelOf(adopter)}`
    : `${annotate}, or leave it as it was`
}

interface Heir extends Pick<Step, 'release'> {
  object: Manifest
  /** It is another object, which only seems to take the place of the deleted one. */
  isSuccessor?: boolean
}

/** The same object in another role or release, or else the only new object of its kind. */
function findHeir(
  { steps = [] }: CheckedStack,
  step: Step,
  { key, manifest }: ObjectChange,
): Heir | undefined {
  const isNamesake = (object: Manifest) =>
    kindOf(object) === kindOf(manifest) && object.name === manifest.name
  const own = step.comparison.after?.objects.find(
    (object) => isNamesake(object) && (object.fromCrdsFolder || isHook(object)),
  )
  if (own) return { release: step.release, object: own }
  for (const { release, objects } of steps) {
    const object = release !== step.release && objects.find((other) => other.key === key)?.after
    if (object) return { release, object }
  }
  const added = step.objects.flatMap(({ before, after }) =>
    after && !before && kindOf(after) === kindOf(manifest) ? after : [],
  )
  const [object] = added.length === 1 && !isCrd(manifest) ? added : []
  return object && { release: step.release, object, isSuccessor: true }
}

function describeUninstall({ release, reinstall }: Step): string {
  return reinstall
    ? `${reinstall}, so helmfile reinstalls release ${labelOf(release)}`
    : `Release ${labelOf(release)} has "installed: false"`
}

function describeCause(object: Manifest, { release }: Step, heir?: Heir): string {
  const name = nameOf(object)
  if (!heir) return `Release ${labelOf(release)} no longer renders ${name}`
  if (heir.release !== release) return `${name} moves to release ${labelOf(heir.release)}`
  if (heir.object.name !== object.name) return `${nameOf(heir.object)} takes the place of ${name}`
  if (heir.object.fromCrdsFolder) return `${name} moves from the templates to crds/`
  return isHook(heir.object) ? `${name} becomes a hook` : `${name} moves to another namespace`
}

function checkScale({ before, after: object, fate, live }: ObjectChange, render: Render): Loss | undefined {
  if (!before || !object || fate !== 'changed' || kindOf(object) !== 'apps/StatefulSet') return undefined
  const [old, next] = [statefulSet.parse(before.outline.spec), statefulSet.parse(object.outline.spec)]
  const deletesClaims = next.persistentVolumeClaimRetentionPolicy.whenScaled === 'Delete'
  // Without replicas in either, an autoscaler decides. Kubernetes goes back to one when the field is removed.
  const isAutoscaled = (old.replicas ?? next.replicas) === undefined
  if (!deletesClaims || next.volumeClaimTemplates.length === 0 || isAutoscaled) return undefined
  // Someone may have scaled it up since it was deployed.
  const running = (live?.outcome === 'ok' ? statefulSet.parse(live.value.spec) : old).replicas ?? 0
  const [from, to] = [old.ordinals.start ?? 0, next.ordinals.start ?? 0]
  const lost = running - Math.max(0, Math.min(from + running, to + (next.replicas ?? 1)) - Math.max(from, to))
  const isUnread = live !== undefined && live.outcome !== 'ok' && live.outcome !== 'missing'
  if (lost <= 0 && !isUnread) return undefined
  const cause =
    lost > 0
      ? `loses ${count(lost, 'pod')} and has whenScaled: Delete, so Kubernetes deletes the claims of each, and their data`
      : `is set to ${count(next.replicas ?? 1, 'pod')} and has whenScaled: Delete, but how many it has now cannot be read. If it has more, Kubernetes deletes their claims, and their data`
  const message = `${nameOf(object)} ${cause}. To keep them, set persistentVolumeClaimRetentionPolicy.whenScaled to Retain.`
  return {
    render,
    object,
    message,
    field: from === to ? ['spec', 'replicas'] : ['spec', 'ordinals', 'start'],
  }
}

function checkHook(stack: CheckedStack, step: Step, hook: HookRun, render?: Render): Loss | undefined {
  const { manifest: object, event, before, fate, key } = hook
  const name = nameOf(object)
  const deleted = findDeletion(object)
  if (deleted && event.endsWith('-delete')) {
    const message = `${describeUninstall(step)}, so its hook ${name} runs "delete ${deleted}", which takes data with it. To keep the data, first deploy the release without that hook.`
    return { render: { release: step.release }, object, message }
  }
  // A hook that has run with every upgrade so far is the chart's housekeeping.
  const hasRun = (old: Manifest) => isHook(old) && nameOf(old) === name && findDeletion(old)
  if (deleted && render && event.endsWith('-upgrade') && !step.comparison.before?.objects.some(hasRun)) {
    const message = `The new ${event} hook ${name} runs "delete ${deleted}", which takes data with it. Remove the hook, or back the data up first.`
    return { render, object, message, field: ['metadata', 'name'] }
  }

  const loss = before && fate === 'recreated' && describeLoss(before)
  const isReported = step.objects.some((other) => other.key === key && other.fate === 'deleted')
  if (!loss || isReported || isScratchSpace(stack, hook)) return undefined
  return {
    render: render ?? { release: step.release },
    object,
    field: ['metadata', 'annotations', 'helm.sh/hook'],
    message: `${name} is a ${event} hook, so helm deletes it before it creates it again, and with it ${loss}. Take ${event} out of its helm.sh/hook, or make it an ordinary object and set takeOwnership: true on the release.`,
  }
}

function findDeletion(hook: Manifest): string | undefined {
  const spec = readWorkload(hook)?.spec
  if (!spec) return undefined
  // A container without a command runs its image's, which for these arguments is kubectl.
  const commands = [...spec.initContainers, ...spec.containers].map((each) => [
    ...(each?.command.length ? each.command : ['kubectl']),
    ...(each?.args ?? []),
  ])
  return DELETION.exec(commands.map((words) => words.join(' ')).join('\n'))?.[1]
}

/** A claim that a hook made, and that only hooks use. */
function isScratchSpace({ pods }: CheckedStack, { before, ref }: HookRun): boolean {
  if (ref.kind !== 'PersistentVolumeClaim' || !before?.hooks.length) return false
  return !pods.some(
    (pod) =>
      !isHook(pod.object) &&
      (!pod.namespace || pod.namespace === ref.namespace) &&
      listReferences(pod).some(({ kind, name }) => kind === ref.kind && name === ref.name),
  )
}
