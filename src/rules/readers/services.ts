// Services with the pods that they select.
import { nameOf } from '../../model/manifest.ts'
import { fieldsOf, listOf, textOf, type Fields } from '../../support/data.ts'
import { findInjections } from './injectors.ts'
import { type Pod, type Port } from './pods.ts'
import { listenersIn, readSettings } from './settings.ts'
import { type Placed, type RenderedStack } from '../stack.ts'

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
