import { traceField } from '../origin/field.ts'
import { resolvePort, offer } from '../readers/pods.ts'
import { listProbes } from '../readers/probes.ts'
import { defineRule, type CheckedStack } from '../rule.ts'
import { faultAt, type Fault } from '../stack.ts'

export const probePort = defineRule({
  id: 'probe-port',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: 'A probe uses a port name that its own container does not declare, or has no handler, or several.',
    example: `
ports: [{ name: http, containerPort: 8080 }]
livenessProbe:
  httpGet: { port: web }`,
    fix: "Use the declared name. Two handlers come from helm merging your probe into the chart's: set the chart's to `null`, as in `httpGet: null`.",
  },
  check,
})

const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc'] as const

function* check(stack: CheckedStack): Generator<Fault> {
  for (const [pod, container, probe] of listProbes(stack.pods)) {
    const fault = (text: string, ...field: string[]) => {
      const whole = faultAt(pod, probe.path, `The ${probe.name} of ${container.label} ${text}`)
      // In a chart it lands on the probe's first line, since the cure may be anywhere in the probe.
      return { ...whole, field: [...probe.path, ...field], inChart: traceField(stack, whole).inChart }
    }
    const handlers = HANDLERS.filter((handler) => probe[handler])
    const port = probe.httpGet?.port ?? probe.tcpSocket?.port

    if (handlers.length === 0)
      yield fault(`has no handler, so Kubernetes rejects it. Add one of: ${HANDLERS.join(', ')}.`)
    else if (handlers.length > 1)
      yield fault(
        `has ${handlers.join(' and ')}, and Kubernetes allows one handler. helm merges your values into the chart's, so set the unwanted one to null.`,
      )
    else if (typeof port === 'string' && resolvePort(port, container.ports) === undefined)
      yield fault(
        /^\d+$/.test(port)
          ? `has its port ${port} in quotes, which makes it a name that Kubernetes rejects. Remove the quotes.`
          : `uses the port name "${port}", which that container does not declare. ${offer(port, container.ports)}`,
        ...handlers,
        'port',
      )
  }
}
