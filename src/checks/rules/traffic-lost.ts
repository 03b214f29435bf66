import { at, listOf, textOf } from '../../base/data.ts'
import { kindOf, nameOf, type Manifest } from '../../base/manifest.ts'
import type { Step } from '../../plan/plan.ts'
import { mayListenOn, type Pod } from '../readers/pods.ts'
import { canJudge, listBackends, type Service } from '../readers/services.ts'
import { findBefore, findStep, isSent } from '../readers/steps.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const trafficLost = defineRule({
  id: 'traffic-lost',
  severity: 'warning',
  needs: 'a comparison',
  docs: {
    finds: 'Requests that reach their pods today will fail after the change.',
    fix: 'Each message names the way out.',
    more: [
      '- An Ingress, a route of the Gateway API or a webhook calls a Service, or a port of one, that the change removes.',
      '- A Service of type `LoadBalancer` is renamed, and asks for no fixed address.',
      '- A new workload has the labels that a Service selects, and does not serve its port.',
    ],
  },
  check,
})

/** The annotations that ask a cloud or MetalLB for an address, or that have DNS follow a new one. */
const KEEPS_ADDRESS = /loadBalancerIPs|[-/]ips$|ipv[46]$|[-/][ep]ip-|ip-addresses$|^external-dns\./

function* check(stack: CheckedStack): Generator<Fault> {
  yield* checkBackends(stack)
  for (const service of stack.services) {
    const step = findStep(stack, service.render.release)
    if (!step) continue
    yield* findBefore(stack, service) ? checkNewPods(stack, service) : checkAddress(step, service)
  }
}

function* checkBackends({ steps = [], objects, services, complete }: CheckedStack): Generator<Fault> {
  const changed = steps.flatMap(({ release, objects }) =>
    objects.flatMap(({ before, fate }) =>
      before && kindOf(before) === '/Service' && fate !== 'unchanged'
        ? { before, fate, namespace: before.namespace || release.namespace }
        : [],
    ),
  )
  for (const caller of changed.length > 0 ? objects : [])
    for (const { name, namespace, port, field } of listBackends(caller)) {
      const old = changed.find((other) => other.before.name === name && other.namespace === namespace)
      const now = services.find((other) => other.object.name === name && other.namespace === namespace)
      // A release that is not rendered may bring it back.
      const isGone = now ? !hasPort(now.object, port) : old?.fate === 'deleted' && complete
      if (!old || !hasPort(old.before, port) || !isGone) continue
      const what = `${now ? 'a port of ' : ''}${nameOf(old.before)}`
      const message = `${nameOf(caller.object)} sends requests to ${what} that this change removes, so they will fail. Point it at what takes its place, or keep the old one.`
      yield faultAt(caller, field, message)
    }
}

/** Of a Service that is new to its release. */
function* checkAddress({ objects }: Step, service: Service): Generator<Fault> {
  const isBalanced = ({ outline }: Manifest) => at(outline, 'spec', 'type') === 'LoadBalancer'
  const { object, ports, annotations } = service
  const isFixed =
    textOf(at(object.outline, 'spec', 'loadBalancerIP')) !== '' ||
    Object.keys(annotations).some((key) => KEEPS_ADDRESS.test(key))
  const old = objects.find(
    ({ before, fate }) =>
      fate === 'deleted' &&
      before &&
      isBalanced(before) &&
      ports.some(({ number }) => hasPort(before, number)),
  )
  if (!old || !isBalanced(object) || isFixed) return
  const message = `${nameOf(object)} takes the place of ${nameOf(old.ref)}, so the load balancer is deleted, and the new one gets another address. Keep the old name, or add the new Service first and remove the old one once its clients have moved.`
  yield faultAt(service, ['metadata', 'name'], message)
}

/** A pod that lacks a port of that name is left out of the endpoints, but any pod is sent a port number. */
function* checkNewPods(stack: CheckedStack, service: Service): Generator<Fault> {
  if (service.isHeadless || !canJudge(stack, service, service.pods)) return
  const isNew = (pod: Pod) => {
    const action = findStep(stack, pod.render.release)?.action
    return action && isSent(stack, pod, [action]) && !pod.isIdle && !findBefore(stack, pod)
  }
  const served = service.ports.flatMap(({ target }) =>
    service.pods.some(({ ports }) => ports.some(({ number }) => number === target)) ? Number(target) : [],
  )
  for (const pod of service.pods.filter(isNew)) {
    if (served.length === 0 || served.some((port) => mayListenOn(pod, port))) continue
    const message = `${nameOf(service.object)} also selects the pods of the new ${nameOf(pod.object)}, which never mention port ${served.join(' or ')}, so the requests that they get will fail. Give them labels that the Service does not select.`
    yield faultAt(pod, [...pod.path, 'metadata', 'labels'], message)
  }
}

function hasPort({ outline }: Manifest, port: unknown): boolean {
  return listOf(at(outline, 'spec', 'ports')).some(
    (own) => at(own, 'port') === port || at(own, 'name') === port,
  )
}
