import { at, keysOf, toJson } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import { texts } from '../../base/schema.ts'
import { listSome } from '../../base/words.ts'
import { resolvePort, type Pod } from '../readers/pods.ts'
import { listRulesWith } from '../readers/roles.ts'
import { hasLabels, isLasting, type Service } from '../readers/services.ts'
import { findBefore, isUnchanged } from '../readers/steps.ts'
import { mayBeOperated } from '../readers/surroundings.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const serviceSelector = defineRule({
  id: 'service-selector',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds:
      'A Service selects no pod, and the stack has pods that it nearly selects, or that it selected before the change.',
    fix: "Correct the Service's selector. Kubernetes refuses a change to the workload's.",
    more: ['It is silent under a `selector`, and where an operator may make or label the pods.'],
  },
  check,
})

/** The labels that controllers give to pods. */
const ADDED = /(?:pod-template-hash|controller-revision-hash|kubernetes\.io\/pod-(?:name|index)|job-name)$/

function* check(stack: CheckedStack): Generator<Fault> {
  for (const service of stack.complete ? stack.services : []) {
    const { spec } = service.object.outline
    if (service.pods.length > 0 || at(spec, 'type') === 'ExternalName') continue
    const labels = Object.entries(texts.parse(at(spec, 'selector'))).filter(([key]) => !ADDED.test(key))
    const listWrong = (pod: Pod) => labels.flatMap(([key, value]) => (pod.labels[key] === value ? [] : key))
    const neighbours = stack.pods.filter(({ namespace }) => namespace === service.namespace)
    if (neighbours.some((pod) => listWrong(pod).length === 0)) continue

    const isNear = (pod: Pod) => {
      const isNamesake = pod.render === service.render && pod.object.name === service.object.name
      const isMeant = isNamesake || (listWrong(pod).length === 1 && labels.length > 1)
      return isMeant && hasPorts(service, pod) && !mayBeMadeLater(stack, service, labels)
    }
    const [pod] = neighbours
      .filter(isLasting)
      .filter((pod) => wasSelected(stack, service, pod) || isNear(pod))
      .sort((a, b) => listWrong(a).length - listWrong(b).length)
    if (!pod || [service, pod].every(({ render }) => isUnchanged(stack, render.release))) continue
    const wrong = listWrong(pod)
    // A program may give the pods a label that they lack, as to mark a leader.
    if (wrong.every((key) => !(key in pod.labels)) && mayWrite(pod.render, ['patch', 'update'], ['pods']))
      continue
    const message = `${nameOf(service.object)} selects no pod. Those of ${nameOf(pod.object)} differ in ${listSome(wrong.map(toJson))}. Give the Service's selector the labels that they have.`
    yield faultAt(service, ['spec', 'selector', ...wrong.slice(0, 1)], message)
  }
}

function wasSelected(stack: CheckedStack, service: Service, pod: Pod): boolean {
  const selector = at(findBefore(stack, service)?.outline, 'spec', 'selector')
  const labels = at(findBefore(stack, pod)?.outline, ...pod.path, 'metadata', 'labels')
  return keysOf(selector).length > 0 && hasLabels(texts.parse(labels), texts.parse(selector))
}

/** A chart may leave in the Service of a part that is off, whose labels are nearly those of its other parts. */
function hasPorts({ ports }: Service, pod: Pod): boolean {
  const isDeclared = (target: string | number) =>
    pod.ports.some(({ number }) => number === resolvePort(target, pod.ports))
  return pod.ports.length === 0 || ports.some(({ target }) => isDeclared(target))
}

/** By an operator: the release is one, or has a custom resource, or the selector names one. */
function mayBeMadeLater(
  { objects }: CheckedStack,
  { render, namespace }: Service,
  labels: [string, string][],
): boolean {
  return (
    mayWrite(render, ['create'], ['pods', 'deployments', 'statefulsets', 'daemonsets']) ||
    objects.some(
      (other) =>
        mayBeOperated(other.object) &&
        (other.render === render ||
          (other.namespace === namespace && labels.some(([, value]) => value.startsWith(other.object.name)))),
    )
  )
}

function mayWrite({ objects }: Render, verbs: string[], resources: string[]): boolean {
  const granted = listRulesWith(objects, verbs).flatMap((rule) => rule.resources)
  return [...resources, '*'].some((resource) => granted.includes(resource))
}
