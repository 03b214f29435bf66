// Services with the pods that they select, and service-port: a target port that those pods do not have.
import type { Severity } from '../model/finding.ts'
import { nameOf } from '../model/manifest.ts'
import { at, fieldsOf, listOf, textOf, type Fields } from '../support/data.ts'
import { findInjections } from './injectors.ts'
import { mayListenOn, resolvePort, offer, type Pod, type Port } from './pods.ts'
import { hyphenated, listenersIn, readSettings } from './settings.ts'
import { findCause, observe, type Observation, type Placed, type RenderedStack } from './stack.ts'

export interface Service extends Placed {
  ports: ServicePort[]
  pods: Pod[]
}

export interface ServicePort extends Port {
  target: string | number
  appProtocol: string
}

export function listServices(objects: Placed[], pods: Pod[]): Service[] {
  return objects
    .filter(({ object }) => object.kind === 'Service' && object.apiVersion === 'v1')
    .map((placed) => {
      const spec = fieldsOf(placed.object.outline.spec)
      const selector = fieldsOf(spec.selector)
      const selects = spec.type !== 'ExternalName' && Object.keys(selector).length > 0
      return {
        ...placed,
        ports: listOf(spec.ports).map(fieldsOf).map(servicePortOf),
        pods: pods.filter(
          (pod) => selects && pod.namespace === placed.namespace && hasLabels(pod.labels, selector),
        ),
      }
    })
}

function servicePortOf({ name, port, targetPort, protocol, appProtocol }: Fields): ServicePort {
  return {
    name: textOf(name),
    number: Number(port),
    target: typeof targetPort === 'string' && targetPort ? targetPort : Number(targetPort) || Number(port),
    protocol: textOf(protocol) || 'TCP',
    appProtocol: textOf(appProtocol),
  }
}

export function hasLabels(labels: Fields, wanted: Fields): boolean {
  return Object.entries(wanted).every(
    ([key, value]) => key in labels && textOf(labels[key]) === textOf(value),
  )
}

/** Whether these are all that a selector reaches. A release that is not rendered may add to another's. */
export function areAllKnown(stack: RenderedStack, selecting: Placed, selected: Placed[]): boolean {
  return selected.some(({ render }) => stack.complete || render === selecting.render)
}

/** Whether the pods' ports can be judged. A Job that shares their labels does not stand for the real ones. */
export function canJudge(stack: RenderedStack, selecting: Placed, pods: Pod[]): boolean {
  const lasting = pods.filter(({ object }) => !object.kind.endsWith('Job') && object.hooks.length === 0)
  return areAllKnown(stack, selecting, lasting) && pods.every((pod) => findInjections(pod).length === 0)
}

export function* servicePort(stack: RenderedStack, services: Service[]): Generator<Observation> {
  for (const service of services) {
    if (!canJudge(stack, service, service.pods)) continue
    for (const port of service.ports) {
      const { target } = port
      const [severity, text] =
        (typeof target === 'string'
          ? misnamed(stack, service, port, target)
          : drifted(service, port, target)) ?? []
      if (!severity) continue
      const message = `${nameOf(service.object)} sends port ${port.number} to ${text ?? ''}`
      yield observe('service-port', severity, service, message, {
        valuesPath: findCause(service.render, /port[\w"\]]*$/i, target),
        needle: 'targetPort',
      })
    }
  }
}

/** A headless Service hands out addresses, and its clients choose the port. */
function isHeadless({ object }: Service): boolean {
  return at(object.outline, 'spec', 'clusterIP') === 'None'
}

function misnamed(
  stack: RenderedStack,
  service: Service,
  { protocol }: ServicePort,
  target: string,
): [Severity, string] | undefined {
  const { pods } = service
  const declared = pods.flatMap(({ ports }) => ports)
  const reached = service.ports.flatMap((port) => resolvePort(port.target, declared) ?? [])
  // Charts leave in a Service the ports of features that are off. That costs a headless one nothing.
  if (isHeadless(service) && reached.length > 0) return undefined
  const mayBeOff = reached.length > 0 && declared.every(({ number }) => reached.includes(number))
  const namesakes = declared.filter(({ name }) => name === target)
  if (namesakes.some((port) => port.protocol === protocol)) return undefined
  const workloads = pods.map(({ object }) => nameOf(object)).join(' or ')
  const text = namesakes[0]
    ? `the ${protocol} port "${target}", but in ${workloads} that is ${namesakes[0].protocol}. Give both the same protocol.`
    : `the port name "${target}", which no container of ${workloads} declares. ${offer(target, declared)}`
  return [stack.complete && !isHeadless(service) && !mayBeOff ? 'error' : 'warning', text]
}

function drifted(service: Service, port: ServicePort, target: number): [Severity, string] | undefined {
  const { pods } = service
  const declared = pods.flatMap(({ ports }) => ports)
  if (declared.length === 0 || declared.some(({ number }) => number === target)) return undefined
  if (isHeadless(service)) return undefined

  const roles = [hyphenated(port.name), ...(service.ports.length === 1 ? [''] : [])]
  const other = pods.flatMap((pod) => offeredAs(pod, (role) => roles.includes(role), port.protocol))[0]
  if (!other || pods.some((pod) => mayListenOn(pod, target))) return undefined
  return [
    'warning',
    `port ${target}, but ${other.where}, and never mentions ${target}. Set targetPort to ${other.port}.`,
  ]
}

/** The ports that a pod has for a role, by a port's name or a listen setting's. The main setting's is empty. */
export function offeredAs(
  pod: Pod,
  fits: (role: string) => boolean,
  protocol = 'TCP',
): { port: number; where: string }[] {
  const workload = nameOf(pod.object)
  const named = pod.ports
    .filter((port) => port.name && port.protocol === protocol && fits(port.name))
    .map(({ name, number }) => ({ port: number, where: `${workload} has "${name}" on ${number}` }))
  const set = pod.containers
    .flatMap((container) => listenersIn(readSettings(pod, container)))
    .filter(({ scope, port }) => port > 0 && fits(scope))
    .map(({ name, port }) => ({ port, where: `${workload} listens on ${port}, by ${name}` }))
  return [...named, ...set]
}
