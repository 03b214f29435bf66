import { at, leaves, showPath } from '../../base/data.ts'
import { parseValuesFile } from '../../base/yaml/parse.ts'
import { locateTemplate, nameSubcharts, traceField } from '../origin/field.ts'
import { listProbes, offer, resolvePort, type Pod, type Probe } from '../readers/pods.ts'
import { defineRule, faultAt, type CheckedStack, type Fault } from '../rule.ts'

export const probePort = defineRule({
  id: 'probe-port',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: 'A probe uses a port name that its container does not declare, or has no handler or several.',
    fix: "Use the declared name. If helm merged your probe into the chart's, set the chart's handler to `null` in the release's values.",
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
        `has ${handlers.join(' and ')}, and Kubernetes allows one handler. ${explainNull(stack, pod, probe) ?? "helm merges your values into the chart's, so set the unwanted one to null."}`,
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

/** Why a handler is still there, where a null has been written for it. */
function explainNull(stack: CheckedStack, pod: Pod, probe: Probe): string | undefined {
  const { render, object } = pod
  const handlers = HANDLERS.filter((handler) => probe[handler])
  const template = locateTemplate(object)
  for (const kept of handlers) {
    const { valuesPath } = traceField(stack, faultAt(pod, [...probe.path, kept], ''))
    const given = valuesPath?.slice(0, -1)
    const unwanted =
      given &&
      at(render.values, ...given, kept) &&
      handlers.find((handler) => at(render.values, ...given, handler) === null)
    if (given && typeof unwanted === 'string')
      return `Your values set ${showPath([...given, unwanted])} to null, but the chart's ${template} does not take ${unwanted} from there. Remove your ${kept}, or use a value of the chart that replaces the whole probe.`
  }

  const subcharts = nameSubcharts(template)
  for (const [depth, subchart] of render.chart.generated ? [] : subcharts.entries()) {
    const parents = subcharts.slice(0, depth)
    const file = [...parents.flatMap((name) => ['charts', name]), 'values.yaml'].join('/')
    const defaults = parseValuesFile(stack.filesOf(render.chart).get(file)?.toString() ?? '').data
    const [path] =
      [...leaves(at(defaults, subchart), [...parents, subchart])].find(
        ([path, value]) =>
          value === null &&
          handlers.some((handler) => handler === path.at(-1)) &&
          path.join().toLowerCase().includes(probe.name.replace('Probe', '')),
      ) ?? []
    if (path)
      return `The null in the chart's ${file} has no effect, because Helm 4 drops a chart's own nulls before it merges them into a subchart. Set ${showPath(path)} to null in the release's values.`
  }
  return undefined
}
