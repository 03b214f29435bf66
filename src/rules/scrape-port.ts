import type { Severity } from '../model/finding.ts'
import { groupOf, nameOf } from '../model/manifest.ts'
import { at, fieldsOf, listOf, textOf, type Fields } from '../support/data.ts'
import { mayListenOn, resolvePort, offer, type Pod } from './readers/pods.ts'
import { areAllKnown, canJudge, hasLabels, offeredAs, type Service } from './readers/services.ts'
import { defineRule, type Stack } from './rule.ts'
import { findCause, observe, type Fault, type Placed, type RenderedStack } from './stack.ts'

export const scrapePort = defineRule({
  id: 'scrape-port',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: 'Prometheus is sent to a port where nothing is served.',
    example: `
metadata:
  annotations: { prometheus.io/scrape: 'true', prometheus.io/port: '80' }
spec:
  ports: [{ port: 80, targetPort: 8080 }] # Prometheus calls the pods, on 80`,
    fix: "Give `prometheus.io/port` the number of the container port. A ServiceMonitor's `port` is the name of a Service port, and a PodMonitor's that of a container port.",
    more: [
      '| Fault | Severity |',
      '|---|---|',
      '| A monitor names a port that nothing it selects has | error if it has no other endpoint that works, else warning |',
      "| The annotation is the Service's own port, or the pods have another metrics port and never mention this one | warning |",
      '| The annotation is not a port number | error if out of range; notice if it only wraps a declared number, as stray quotes do; else warning |',
    ],
  },
  check,
})

const ANNOTATION = 'prometheus.io/port'
/** Istio's and Linkerd's proxies, which a whole namespace can ask for. */
const MESH_PORTS = [15000, 15020, 15090, 4191]

function* check(stack: Stack): Generator<Fault> {
  const { objects, pods, services } = stack
  for (const pod of pods) yield* annotated(stack, pod, pod.annotations, [pod])
  for (const service of services)
    yield* annotated(stack, service, metadataOf(service, 'annotations'), service.pods, service)

  for (const monitor of objects.filter(({ object }) => groupOf(object) === 'monitoring.coreos.com')) {
    if (monitor.object.kind === 'ServiceMonitor') {
      const selected = services.filter((each) => selects(monitor, each, metadataOf(each, 'labels')))
      if (areAllKnown(stack, monitor, selected)) yield* monitored(stack, monitor, 'endpoints', selected)
    } else if (monitor.object.kind === 'PodMonitor') {
      const selected = pods.filter((pod) => selects(monitor, pod, pod.labels))
      if (canJudge(stack, monitor, selected))
        yield* monitored(stack, monitor, 'podMetricsEndpoints', selected)
    }
  }
}

function metadataOf({ object }: Placed, field: string): Fields {
  return fieldsOf(at(object.outline, 'metadata', field))
}

function* annotated(
  stack: RenderedStack,
  owner: Placed,
  annotations: Fields,
  pods: Pod[],
  service?: Service,
): Generator<Fault> {
  const written = textOf(annotations[ANNOTATION])
  if (textOf(annotations['prometheus.io/scrape']) !== 'true' || !written) return
  const fault = (severity: Severity, text: string) =>
    observe(severity, owner, `${ANNOTATION} on ${nameOf(owner.object)} ${text}`, {
      valuesPath: findCause(owner.render, /prometheus\.io\/port/, written),
      needle: ANNOTATION,
    })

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

function selects(monitor: Placed, { namespace }: Placed, labels: Fields): boolean {
  const { selector, namespaceSelector } = fieldsOf(monitor.object.outline.spec)
  const namespaces = listOf(at(namespaceSelector, 'matchNames'))
  // A monitor of several namespaces may be meant for objects that are not rendered.
  if (!selector || at(namespaceSelector, 'any') === true || namespaces.length > 1) return false
  const fits = ({ key, operator, values }: Fields) => {
    const label = at(labels, textOf(key))
    const isIn = label !== undefined && listOf(values).map(textOf).includes(textOf(label))
    if (operator === 'In' || operator === 'NotIn') return isIn === (operator === 'In')
    return (label !== undefined) === (operator === 'Exists')
  }
  return (
    namespace === (namespaces[0] ?? monitor.namespace) &&
    hasLabels(labels, fieldsOf(at(selector, 'matchLabels'))) &&
    listOf(at(selector, 'matchExpressions')).map(fieldsOf).every(fits)
  )
}

function* monitored(
  stack: RenderedStack,
  monitor: Placed,
  field: string,
  selected: (Service | Pod)[],
): Generator<Fault> {
  const ports = selected.flatMap((each) => each.ports)
  const wanted = listOf(at(monitor.object.outline, 'spec', field)).map((each) => textOf(at(each, 'port')))
  const missing = wanted.filter((port) => port && !ports.some(({ name }) => name === port))
  const severity = missing.length === wanted.length && stack.complete ? 'error' : 'warning'
  const owners = selected.map(({ object }) => nameOf(object)).join(' or ')
  for (const port of new Set(missing)) {
    const message = `${nameOf(monitor.object)} scrapes the port name "${port}", which is no port of ${owners}. ${offer(port, ports)}`
    yield observe(severity, monitor, message, {
      valuesPath: findCause(monitor.render, /monitor.*port/i, port),
      needle: 'port:',
    })
  }
}
