import type { Severity } from '../../base/finding.ts'
import { groupOf, nameOf } from '../../base/manifest.ts'
import { fields, ifPresent, isTrue, list, map, text } from '../../base/schema.ts'
import { mayListenOn, resolvePort, offer, type Pod } from '../readers/pods.ts'
import { areAllKnown, canJudge, matchesSelector, offeredAs, type Service } from '../readers/services.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const scrapePort = defineRule({
  id: 'scrape-port',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: 'A monitor or `prometheus.io/port` names a port where nothing is served.',
    fix: "Give the annotation the container port's number, a ServiceMonitor the Service port's name, and a PodMonitor the container port's name.",
    more: ['It is an error only for a monitor with no working endpoint, or a number out of range.'],
  },
  check,
})

const ANNOTATION = 'prometheus.io/port'
/** Istio's and Linkerd's proxies, which a whole namespace can ask for. */
const MESH_PORTS = [15000, 15020, 15090, 4191]

const endpoints = list(map({ port: text }))
const monitorSpec = map({
  selector: ifPresent(fields),
  namespaceSelector: map({ any: isTrue, matchNames: list(text) }),
  endpoints,
  podMetricsEndpoints: endpoints,
})
type Monitor = Placed & ReturnType<typeof monitorSpec.parse>

function* check(stack: CheckedStack): Generator<Fault> {
  const { objects, pods, services } = stack
  for (const pod of pods) yield* annotated(stack, pod, [pod])
  for (const service of services) yield* annotated(stack, service, service.pods, service)

  for (const placed of objects.filter(({ object }) => groupOf(object) === 'monitoring.coreos.com')) {
    const monitor = { ...placed, ...monitorSpec.parse(placed.object.outline.spec) }
    if (monitor.object.kind === 'ServiceMonitor') {
      const selected = services.filter((service) => selects(monitor, service))
      if (areAllKnown(stack, monitor, selected)) yield* monitored(stack, monitor, 'endpoints', selected)
    } else if (monitor.object.kind === 'PodMonitor') {
      const selected = pods.filter((pod) => selects(monitor, pod))
      if (canJudge(stack, monitor, selected))
        yield* monitored(stack, monitor, 'podMetricsEndpoints', selected)
    }
  }
}

function* annotated(
  stack: CheckedStack,
  owner: Pod | Service,
  pods: Pod[],
  service?: Service,
): Generator<Fault> {
  const { annotations } = owner
  const written = annotations[ANNOTATION]
  if (annotations['prometheus.io/scrape'] !== 'true' || !written) return
  const field = [...('path' in owner ? owner.path : []), 'metadata', 'annotations', ANNOTATION]
  const fault = (severity: Severity, what: string) =>
    faultAt(owner, field, `${ANNOTATION} on ${nameOf(owner.object)} ${what}`, { severity })

  const port = Number(written)
  const isNumber = /^\d+$/.test(written)
  if (!isNumber || port < 1 || port > 65535) {
    // The usual scrape config ignores what is not digits and tries every declared port. That does no harm
    // when the text only wraps one of those, as stray quotes do.
    const meant = Number(/\d+/.exec(written)?.[0])
    const isWrapped = (service ? [service] : pods).some(({ ports }) =>
      ports.some(({ number }) => number === meant),
    )
    const advice = 'is not a port number. Write the bare number of the container port.'
    if (isNumber) yield fault('error', advice)
    else yield fault(isWrapped ? 'notice' : 'warning', advice)
    return
  }
  if (MESH_PORTS.includes(port) || service?.ports.some(({ target }) => target === port)) return
  const declared = pods.flatMap(({ ports }) => ports)
  if (declared.some(({ number }) => number === port) || !canJudge(stack, owner, pods)) return
  if (pods.some((pod) => mayListenOn(pod, port))) return

  const target = resolvePort(service?.ports.find(({ number }) => number === port)?.target, declared)
  const other = pods.flatMap((pod) => offeredAs(pod, (role) => /metrics|prometheus|exporter/.test(role)))[0]
  const warn = (text: string) => fault('warning', `is ${port}, ${text}`)
  if (target) yield warn(`the Service's port, but Prometheus calls the pods. Set it to ${target}.`)
  else if (other)
    yield warn(
      `but ${other.where}, and never mentions ${port}. Set it to ${other.port}, or correct that port.`,
    )
}

function selects(monitor: Monitor, { namespace, labels }: Pod | Service): boolean {
  const { selector, namespaceSelector } = monitor
  const namespaces = namespaceSelector.matchNames
  // A monitor of several namespaces may be meant for objects that are not rendered.
  if (namespaceSelector.any || namespaces.length > 1) return false
  return namespace === (namespaces[0] ?? monitor.namespace) && matchesSelector(labels, selector)
}

function* monitored(
  { complete }: CheckedStack,
  monitor: Monitor,
  field: 'endpoints' | 'podMetricsEndpoints',
  selected: (Service | Pod)[],
): Generator<Fault> {
  const ports = selected.flatMap((each) => each.ports)
  const wanted = monitor[field].map(({ port }) => port)
  const missing = wanted.filter((port) => port && !ports.some(({ name }) => name === port))
  const severity = missing.length === wanted.length && complete ? 'error' : 'warning'
  const owners = selected.map(({ object }) => nameOf(object)).join(' or ')
  for (const port of new Set(missing)) {
    const message = `${nameOf(monitor.object)} scrapes the port name "${port}", which is no port of ${owners}. ${offer(port, ports)}`
    yield faultAt(monitor, ['spec', field, wanted.indexOf(port), 'port'], message, { severity })
  }
}
