import { nameOf } from '../../base/manifest.ts'
import { mayListenOn, resolvePort, offer } from '../readers/pods.ts'
import { canJudge, offeredAs, type Service, type ServicePort } from '../readers/services.ts'
import { hyphenated } from '../readers/settings.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const servicePort = defineRule({
  id: 'service-port',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: "A Service's `targetPort` is not a port of the pods that it selects.",
    fix: "Set it to the pod's port.",
    more: [
      'A name that no pod declares is an error. It is milder if the Service is headless, or if its other ports reach all that the pods declare. A number is a warning if the pods never mention it and have another port for the same role. Pods that ask for an injector are not judged.',
    ],
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const service of stack.services.filter((service) => canJudge(stack, service, service.pods)))
    for (const port of service.ports) {
      const { target } = port
      const verdict =
        typeof target === 'string' ? misnamed(service, port, target) : drifted(service, port, target)
      if (!verdict) continue
      const message = `${nameOf(service.object)} sends port ${port.number} to ${verdict.text}`
      yield faultAt(service, port.field, message, {
        severity: verdict.isCertain && stack.complete ? 'error' : 'warning',
      })
    }
}

interface Verdict {
  text: string
  isCertain?: boolean
}

function misnamed(service: Service, { protocol }: ServicePort, target: string): Verdict | undefined {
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
  return { text, isCertain: !service.isHeadless && !mayBeOff }
}

function drifted(service: Service, port: ServicePort, target: number): Verdict | undefined {
  const { pods } = service
  const declared = pods.flatMap(({ ports }) => ports)
  if (declared.length === 0 || declared.some(({ number }) => number === target)) return undefined
  if (service.isHeadless) return undefined

  const roles = [hyphenated(port.name), ...(service.ports.length === 1 ? [''] : [])]
  const other = pods.flatMap((pod) => offeredAs(pod, (role) => roles.includes(role), port.protocol))[0]
  if (!other || pods.some((pod) => mayListenOn(pod, target))) return undefined
  return {
    text: `port ${target}, but ${other.where}, and never mentions ${target}. Set targetPort to ${other.port}.`,
  }
}
