import { at } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import { texts } from '../../base/schema.ts'
import { listSome } from '../../base/words.ts'
import { resolvePort, type Pod } from '../readers/pods.ts'
import { listRulesWith } from '../readers/roles.ts'
import { hasLabels, type Service } from '../readers/services.ts'
import { findStep } from '../readers/steps.ts'
import { mayBeOperated } from '../readers/surroundings.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const serviceSelector = defineRule({
  id: 'service-selector',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds: 'A Service selects no pod, and the stack has pods that it nearly selects.',
    fix: "Correct the Service's selector. Kubernetes refuses a change to the workload's.",
    more: ['It is silent under a `selector`, and where an operator may make or label the pods.'],
  },
  check,
})

/** The labels that controllers give to pods. */
const ADDED = /(?:pod-template-hash|controller-revision-hash|kubernetes\.io\/pod-(?:name|index)|job-name)$/

function* check(stack: CheckedStack): Generator<Fault> {
  const isLeftAlone = ({ release }: Render) => findStep(stack, release)?.action === 'none'
  for (const service of stack.complete ? stack.services : []) {
    const { spec } = service.object.outline
    if (service.pods.length > 0 || at(spec, 'type') === 'ExternalName') continue
    const labels = Object.entries(texts.parse(at(spec, 'selector'))).filter(([key]) => !ADDED.test(key))
    const neighbours = stack.pods.filter(({ namespace }) => namespace === service.namespace)
    if (labels.length === 0 || neighbours.some((pod) => hasLabels(pod.labels, Object.fromEntries(labels))))
      continue

    const [near] = neighbours
      .filter(({ object }) => object.hooks.length === 0 && !object.kind.endsWith('Job'))
      .map((pod) => ({
        pod,
        wrong: labels.flatMap(([key, value]) => (pod.labels[key] === value ? [] : key)),
      }))
      .filter(({ pod, wrong }) => isNear(service, pod, wrong.length, labels.length) && hasPorts(service, pod))
      .sort((a, b) => a.wrong.length - b.wrong.length)
    if (!near || [service.render, near.pod.render].every(isLeftAlone)) continue
    const { pod, wrong } = near
    const isLacking = wrong.every((key) => !(key in pod.labels))
    const mayBeLabelled = isLacking && mayWrite(pod.render, ['patch', 'update'], ['pods'])
    if (mayBeLabelled || mayBeMadeLater(stack, service, labels)) continue
    const message = `${nameOf(service.object)} selects no pod. Those of ${nameOf(pod.object)} differ in ${listSome(wrong)}. Give the Service's selector the labels that they have.`
    yield faultAt(service, ['spec', 'selector', ...wrong.slice(0, 1)], message)
  }
}

function isNear({ object, render }: Service, pod: Pod, wrong: number, all: number): boolean {
  const isOwn = pod.render === render
  return (isOwn && pod.object.name === object.name) || (wrong === 1 && all > 1)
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
