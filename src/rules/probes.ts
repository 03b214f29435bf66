// probe-port and grpc-probe-field: probes that Kubernetes rejects, or cannot run as they are written.
import type { Severity } from '../model/finding.ts'
import { at, fieldsOf, isFields, type Fields } from '../support/data.ts'
import { escapeRegExp } from '../support/words.ts'
import { resolvePort, offer, type Container, type Pod } from './pods.ts'
import { findCause, observe, type Observation, type RenderedStack } from './stack.ts'

const HANDLERS = ['exec', 'httpGet', 'tcpSocket', 'grpc']
const TLS_GATE = 'GRPCContainerProbeTLS'
/** The minor version of Kubernetes that brought `grpc.mode`, with its gate off. */
const MODE_SINCE = 37
export const TLS_PROBE_FIX =
  'Use an exec probe with "grpc_health_probe -tls -tls-no-verify", a tcpSocket probe, or a plaintext health port.'

export function* listProbes(pods: Pod[]): Generator<[Pod, Container, string, Fields]> {
  for (const pod of pods)
    for (const container of pod.containers)
      for (const [name, probe] of container.probes) yield [pod, container, name, probe]
}

export function* probePort(pods: Pod[]): Generator<Observation> {
  for (const [pod, container, name, probe] of listProbes(pods)) {
    const fault = (text: string, field: string, value?: string) =>
      observe('probe-port', 'error', pod, `The ${name} of ${container.label} ${text}`, {
        valuesPath: findCause(pod.render, new RegExp(`${name}\\.${field}`, 'i'), value),
        needle: name,
      })
    const handlers = HANDLERS.filter((handler) => isFields(probe[handler]))
    const port = at(probe, 'httpGet', 'port') ?? at(probe, 'tcpSocket', 'port')

    if (handlers.length === 0)
      yield fault(`has no handler, so Kubernetes rejects it. Add one of: ${HANDLERS.join(', ')}.`, '')
    else if (handlers.length > 1)
      yield fault(
        `has ${handlers.join(' and ')}, and Kubernetes allows one handler. helm merges your values into the chart's, so set the unwanted one to null.`,
        '\\w+\\.(port|command\\[0\\])$',
      )
    else if (typeof port === 'string' && resolvePort(port, container.ports) === undefined)
      yield fault(
        /^\d+$/.test(port)
          ? `has its port ${port} in quotes, which makes it a name that Kubernetes rejects. Remove the quotes.`
          : `uses the port name "${port}", which that container does not declare. ${offer(port, container.ports)}`,
        '\\w+\\.port$',
        port,
      )
  }
}

export function* grpcProbeField(stack: RenderedStack, pods: Pod[]): Generator<Observation> {
  for (const [pod, container, name, probe] of listProbes(pods)) {
    if (!isFields(probe.grpc)) continue
    const grpc: Fields = { port: null, ...fieldsOf(probe.grpc) }
    for (const [field, value] of Object.entries(grpc)) {
      const [severity, text] = faultOf(stack, field, value) ?? []
      if (!severity) continue
      yield observe('grpc-probe-field', severity, pod, `The ${name} of ${container.label} ${text ?? ''}`, {
        valuesPath: findCause(pod.render, new RegExp(`${name}\\.grpc\\.${escapeRegExp(field)}\\b`, 'i')),
        needle: field === 'port' ? name : `${field}:`,
      })
    }
  }
}

function faultOf(stack: RenderedStack, field: string, value: unknown): [Severity, string] | undefined {
  if (field === 'port' && !Number.isInteger(value))
    return ['error', 'needs a number as grpc.port. Kubernetes takes no name there, and no quotes.']
  if (field === 'port' || field === 'service' || value === null) return undefined
  if (field === 'mode') return faultOfMode(stack, value)
  const fix = /tls/i.test(field) ? TLS_PROBE_FIX : 'Remove it.'
  return ['error', `has grpc.${field}, which no version of Kubernetes knows. ${fix}`]
}

function faultOfMode({ kubeVersion, config }: RenderedStack, mode: unknown): [Severity, string] | undefined {
  if (mode !== 'TLS' && mode !== 'Plaintext')
    return ['error', 'has a grpc.mode that Kubernetes rejects. Write TLS or Plaintext.']
  const minor = Number(kubeVersion?.split('.')[1])
  if (minor < MODE_SINCE) {
    const text = `has grpc.mode, which Kubernetes 1.${minor} does not know; it came in 1.${MODE_SINCE}.`
    return mode === 'TLS' ? ['error', `${text} ${TLS_PROBE_FIX}`] : ['warning', `${text} Remove it.`]
  }
  if (mode === 'Plaintext' || config['feature-gates'].includes(TLS_GATE)) return undefined
  return [
    minor === MODE_SINCE ? 'error' : 'warning',
    `has grpc.mode: TLS, which needs Kubernetes 1.${MODE_SINCE} or later with the feature gate ${TLS_GATE}. If the gate is on, list it under feature-gates in the config. ${TLS_PROBE_FIX}`,
  ]
}
