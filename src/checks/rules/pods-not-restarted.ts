import { at, distinctBy, toJson } from '../../base/data.ts'
import { nameOf, readAnnotations, type Manifest } from '../../base/manifest.ts'
import { listSome } from '../../base/words.ts'
import { findWorkloadKind } from '../../kubernetes/kinds.ts'
import type { ObjectChange, Step } from '../../plan/plan.ts'
import { changesPods } from '../../plan/restarts.ts'
import { traceField } from '../origin/field.ts'
import { findSecondRender, readStore } from '../readers/credentials.ts'
import { readGenerators } from '../readers/lookups.ts'
import type { Pod } from '../readers/pods.ts'
import { listReferences, type Reference } from '../readers/references.ts'
import { findStep, isAgainstBase, listUpgrades } from '../readers/steps.ts'
import { defineRule, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const podsNotRestarted = defineRule({
  id: 'pods-not-restarted',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds:
      'A key of a ConfigMap or Secret changes that a pod reads only at its start, through `env`, `envFrom`, a `subPath` or an init container, and nothing restarts the pod.',
    fix: "Change an annotation of the pod's template in the same deploy, or run `kubectl rollout restart` afterwards.",
    more: [
      'It is silent for other mounts, for `OnDelete`, and where Reloader, Wave or a hook restarts the workload.',
    ],
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const { step, render } of listUpgrades(stack))
    for (const change of distinctBy([...step.objects, ...step.hooks], ({ key }) => key)) {
      const { before, after: store, ref } = change
      if (!before || !store || change.fate === 'unchanged' || !/^(?:ConfigMap|Secret)$/.test(ref.kind))
        continue
      const readers = stack.pods.filter(
        (pod) =>
          (!pod.namespace || pod.namespace === ref.namespace) &&
          pod.object.text.includes(store.name) &&
          keepsRunning(stack, pod, store),
      )
      const changed =
        readers.length > 0 ? listChangedKeys(stack, step, { render, object: store }, before) : []
      for (const pod of readers) {
        const keys = changed.filter((key) => readsOnce(pod, store, key) && !losesNeededKey(pod, store, key))
        if (!keys[0]) continue
        const message = `${nameOf(store)} changes in ${listSome(keys.map(toJson))}, but the pods of ${nameOf(pod.object)} read that only at their start, and nothing restarts them. Change an annotation of the pod's template too, such as a checksum of the ${store.kind}.`
        const field = readStore(store).get(keys[0])?.field ?? ['data']
        yield { render, object: pod.object, message, ...traceField(stack, { render, object: store, field }) }
      }
    }
}

/** Without those that the chart generates, which `secret-regenerated` reports, or may keep through `lookup`. */
function listChangedKeys(
  stack: CheckedStack,
  step: Step,
  { render: { chart }, object }: Pick<Placed, 'render' | 'object'>,
  before: Manifest,
): string[] {
  const second = findSecondRender(stack, step, object)
  const isBlind = !second && isAgainstBase(step) && chart.readsCluster && !chart.generated
  if (isBlind && readGenerators(stack.filesOf(chart), object).looksUp) return []
  const [old, next, again] = [readStore(before), readStore(object), readStore(second ?? object)]
  return [...new Set([...next.keys(), ...old.keys()])].filter((key) => {
    const value = next.get(key)?.value
    return value !== old.get(key)?.value && value === again.get(key)?.value
  })
}

function keepsRunning(stack: CheckedStack, pod: Pod, store: Manifest): boolean {
  const { object, render, isIdle } = pod
  if (!findWorkloadKind(object)?.rolls || isIdle) return false
  const change = findStep(stack, render.release)?.objects.find(({ after }) => after === object)
  if (!change || !wasRunning(change) || changesPods(change)) return false
  const isRestartedByHook = stack.steps?.some(({ hooks }) =>
    hooks.some(({ manifest }) => /rollout\W+restart|delete\W+pods?\b/.test(manifest.text)),
  )
  const isByHand = at(object.outline, 'spec', 'updateStrategy', 'type') === 'OnDelete'
  return !isRestartedByHook && !isByHand && !isWatched(stack, pod, store)
}

/** A restart would then break the pod, which is for `missing-reference` to say. */
function losesNeededKey(pod: Pod, store: Manifest, key: string): boolean {
  const needsIt = ({ kind, name, keys, optional }: Reference) =>
    kind === store.kind && name === store.name && !optional && keys.some((read) => read.key === key)
  return !readStore(store).has(key) && listReferences(pod).some(needsIt)
}

function wasRunning({ before, fate }: ObjectChange): boolean {
  const isReplaced = fate === 'created' || fate === 'recreated'
  return before !== undefined && !isReplaced && at(before.outline, 'spec', 'replicas') !== 0
}

function isWatched({ pods }: CheckedStack, pod: Pod, store: Manifest): boolean {
  const [own, ofStore] = [{ ...pod.annotations, ...readAnnotations(pod.object) }, readAnnotations(store)]
  const prefix = `${store.kind.toLowerCase()}.reloader.stakater.com`
  const isOn = (key: string) => own[key] === 'true'
  if (isOn('wave.pusher.com/update-on-config-change')) return true
  if (ofStore['reloader.stakater.com/ignore'] === 'true') return false
  // The list may hold patterns.
  const named = own[`${prefix}/reload`]?.split(',').map((name) => name.trim()) ?? []
  return (
    ['reloader.stakater.com/auto', `${prefix}/auto`].some(isOn) ||
    named.some((name) => name === store.name || /[*+[]/.test(name)) ||
    (isOn('reloader.stakater.com/search') && ofStore['reloader.stakater.com/match'] === 'true') ||
    pods.some(({ containers }) => containers.some(({ args }) => args.includes('--auto-reload-all=true')))
  )
}

function readsOnce(pod: Pod, store: Manifest, key: string): boolean {
  const references = listReferences(pod).filter(
    ({ kind, name }) => kind === store.kind && name === store.name,
  )
  return references.some(({ field, keys, holder, label }) => {
    const item = keys.find((read) => read.key === key)
    if (keys.length > 0 && !item) return false
    if (field.includes('envFrom')) {
      const prefix = at(pod.object.outline, ...field.slice(0, -2), 'prefix')
      const { env = [] } = pod.containers.find((container) => container.label === label) ?? {}
      return Boolean(prefix) || !env.some(({ name }) => name === key)
    }
    if (!field.includes('volumes')) return field.includes('env')
    const file = item ? at(pod.object.outline, ...item.field.slice(0, -1), 'path') : key
    const mounts = pod.containers.flatMap(({ volumeMounts, path, restartPolicy }) =>
      volumeMounts
        .filter(({ name, subPath }) => name === holder && (!subPath || subPath === file))
        .map(({ subPath }) => ({
          subPath,
          isInit: path.includes('initContainers') && restartPolicy !== 'Always',
        })),
    )
    return mounts.length > 0 && mounts.every(({ subPath, isInit }) => subPath || isInit)
  })
}
