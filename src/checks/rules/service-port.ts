import type { Severity } from '../../base/finding.ts'
import { nameOf } from '../../base/manifest.ts'
import { mayListenOn, resolvePort, offer } from '../readers/pods.ts'
import { canJudge, offeredAs, type Service, type ServicePort } from '../readers/services.ts'
import { hyphenated } from '../readers/settings.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type RenderedStack } from '../rule.ts'

export const servicePort = defineRule({
  id: 'service-port',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      "A Service's `targetPort` is not a port of the pods that it selects. It is silent for pods that ask for an injector.",
    example: `
ports: [{ name: metrics, port: 9804 }] # the pod has "metrics" on 9090`,
    fix: "Set `targetPort` to the pod's port.",
    more: [
      '| Target | Severity |',
      '|---|---|',
      '| A name that no pod declares with that protocol | error |',
      "| The same, when the Service's other ports reach all that the pods declare, as for a feature that is off | warning |",
      '| The same, on a headless Service | warning if none of its ports resolves, else silent |',
      '| A number that the pods and their config never mention, while they have another for the same role | warning |',
    ],
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  const { services } = stack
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
      yield faultAt(service, port.field, message, { severity })
    }
  }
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
  if (service.isHeadless && reached.length > 0) return undefined
  const mayBeOff = reached.length > 0 && declared.every(({ number }) => reached.includes(number))
  const namesakes = declared.filter(({ name }) => name === target)
  if (namesakes.some((port) => port.protocol === protocol)) return undefined
  const workloads = pods.map(({ object }) => nameOf(object)).join(' or ')
  const text = namesakes[0]
    ? `the ${protocol} port "${target}", but in ${workloads} that is ${namesakes[0].protocol}. Give both the same protocol.`
    : `the port name "${target}", which no container of ${workloads} declares. ${offer(target, declared)}`
  return [stack.complete && !service.isHeadless && !mayBeOff ? 'error' : 'warning', text]
}

function drifted(service: Service, port: ServicePort, target: number): [Severity, string] | undefined {
  const { pods } = service
  const declared = pods.flatMap(({ ports }) => ports)
  if (declared.length === 0 || declared.some(({ number }) => number === target)) return undefined
  if (service.isHeadless) return undefined

  const roles = [hyphenated(port.name), ...(service.ports.length === 1 ? [''] : [])]
  const other = pods.flatMap((pod) => offeredAs(pod, (role) => roles.includes(role), port.protocol))[0]
  if (!other || pods.some((pod) => mayListenOn(pod, target))) return undefined
  return [
    'warning',
    `port ${target}, but ${other.where}, and never mentions ${target}. Set targetPort to ${other.port}.`,
  ]
}
