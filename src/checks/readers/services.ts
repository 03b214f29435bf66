// Services with the pods that they select.
import { at, fieldsOf, groupBy, isFields, leaves, type Path } from '../../base/data.ts'
import { isHook, nameOf } from '../../base/manifest.ts'
import { list, map, metadata, numberOrName, text, texts } from '../../base/schema.ts'
import type { Placed, RenderedStack } from '../rule.ts'
import { findInjections, type Pod, type Port } from './pods.ts'
import { listenersIn, readContainerSettings } from './settings.ts'

export interface Service extends Placed {
  labels: Record<string, string>
  annotations: Record<string, string>
  /** It hands out addresses, and its clients choose the port. */
  isHeadless: boolean
  ports: ServicePort[]
  pods: Pod[]
}

export interface ServicePort extends Port {
  target: string | number
  appProtocol: string
  /** The field that gives the target. */
  field: Path
}

const service = map({
  metadata,
  spec: map({
    type: text,
    clusterIP: text,
    selector: texts,
    ports: list(map({ name: text, port: text, targetPort: numberOrName, protocol: text, appProtocol: text })),
  }),
})

const labelSelector = map({
  matchLabels: texts,
  matchExpressions: list(map({ key: text, operator: text, values: list(text) })),
})
const CALLS_SERVICES =
  /^(?:Ingress|(?:HTTP|GRPC|TCP|TLS|UDP)Route|\w+WebhookConfiguration|CustomResourceDefinition|APIService)$/

export function listServices(objects: Placed[], pods: Pod[]): Service[] {
  const labelled = groupBy(
    pods.flatMap((pod) => Object.entries(pod.labels).map((label) => ({ pod, label }))),
    ({ pod, label }) => [pod.namespace, ...label].join('='),
  )
  return objects
    .filter(({ object }) => object.kind === 'Service' && object.apiVersion === 'v1')
    .map((placed) => {
      const { metadata, spec } = service.parse(placed.object.outline)
      const [fewest = []] = Object.entries(spec.type === 'ExternalName' ? {} : spec.selector)
        .map((label) => labelled.get([placed.namespace, ...label].join('=')) ?? [])
        .sort((a, b) => a.length - b.length)
      return {
        ...placed,
        ...metadata,
        isHeadless: spec.clusterIP === 'None',
        ports: spec.ports.map(({ name, port, targetPort, protocol, appProtocol }, index) => ({
          name,
          number: Number(port),
          target: targetPort || Number(port),
          protocol: protocol || 'TCP',
          appProtocol,
          field: ['spec', 'ports', index, targetPort ? 'targetPort' : 'port'],
        })),
        pods: fewest.map(({ pod }) => pod).filter((pod) => hasLabels(pod.labels, spec.selector)),
      }
    })
}

export function hasLabels(labels: Record<string, string>, wanted: Record<string, string>): boolean {
  return Object.entries(wanted).every(([key, value]) => labels[key] === value)
}

/** A selector that is absent selects nothing, and an empty one everything. */
export function matchesSelector(labels: Record<string, string>, selector: unknown): boolean {
  if (!isFields(selector)) return false
  const { matchLabels, matchExpressions } = labelSelector.parse(selector)
  const fits = matchExpressions.every(({ key, operator, values }) => {
    const label = Object.hasOwn(labels, key) ? labels[key] : undefined
    const isIn = label !== undefined && values.includes(label)
    if (operator === 'In' || operator === 'NotIn') return isIn === (operator === 'In')
    return (label !== undefined) === (operator === 'Exists')
  })
  return fits && hasLabels(labels, matchLabels)
}

/** The Services to which an Ingress, a route, a webhook or an APIService sends requests. A port is a name or a number. */
export function listBackends({ object: { kind, outline }, namespace }: Placed) {
  return [...(CALLS_SERVICES.test(kind) ? leaves(outline) : [])].flatMap(([field, name]) => {
    if (field.at(-1) !== 'name' || (field.at(-2) !== 'service' && field.at(-3) !== 'backendRefs')) return []
    const backend = fieldsOf(at(outline, ...field.slice(0, -1)))
    if ((backend.kind ?? 'Service') !== 'Service') return []
    const port = at(backend.port, 'number') ?? at(backend.port, 'name') ?? backend.port ?? 443
    return { name, namespace: backend.namespace ?? namespace, port, field }
  })
}

/** Whether these are all that a selector reaches. A release that is not rendered may add to another's. */
export function areAllKnown(stack: RenderedStack, selecting: Placed, selected: Placed[]): boolean {
  return selected.some(({ render }) => stack.complete || render === selecting.render)
}

export function isLasting({ object }: Pod): boolean {
  return !object.kind.endsWith('Job') && !isHook(object)
}

/** Whether the pods' ports can be judged. A Job that shares their labels does not stand for the real ones. */
export function canJudge(stack: RenderedStack, selecting: Placed, pods: Pod[]): boolean {
  const lasting = pods.filter(isLasting)
  return areAllKnown(stack, selecting, lasting) && pods.every((pod) => findInjections(pod).length === 0)
}

/** The ports that a pod has for a role, which is a port's name or the `scope` of a setting such as `--grpc-addr`. */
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
    .flatMap((container) => listenersIn(readContainerSettings(pod, container)))
    .filter(({ scope, port }) => port > 0 && fits(scope))
    .map(({ name, port }) => ({ port, where: `${workload} listens on ${port}, by ${name}` }))
  return [...named, ...set]
}
