import type { Severity } from '../../base/finding.ts'
import { listProbes, TLS_PROBE_FIX } from '../readers/pods.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type RenderedStack } from '../rule.ts'
import { parseMinor } from '../schema/schema.ts'

export const grpcProbeField = defineRule({
  id: 'grpc-probe-field',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds:
      'A `grpc` probe has `useTLS`, `tls` or a named port, which no Kubernetes accepts, or `mode`, which needs 1.37 and a feature gate.',
    fix: 'Remove the field. If your cluster has that gate, put `feature-gates: [GRPCContainerProbeTLS]` in the config.',
    more: [
      '`mode: TLS` is a warning on an unknown version or one past 1.37, as is `mode: Plaintext` before 1.37.',
    ],
  },
  check,
})

const TLS_GATE = 'GRPCContainerProbeTLS'
/** The minor version of Kubernetes that brought `grpc.mode`, with its gate off. */
const MODE_SINCE = 37

function* check(stack: CheckedStack): Generator<Fault> {
  for (const [pod, container, probe] of listProbes(stack.pods)) {
    if (!probe.grpc) continue
    const grpc = { port: null, ...probe.grpc }
    for (const [field, value] of Object.entries(grpc)) {
      const [severity, text] = judgeField(stack, field, value) ?? []
      if (!severity) continue
      const message = `The ${probe.name} of ${container.label} ${text ?? ''}`
      yield faultAt(pod, [...probe.path, 'grpc', field], message, { severity })
    }
  }
}

function judgeField(stack: RenderedStack, field: string, value: unknown): [Severity, string] | undefined {
  if (field === 'port' && !Number.isInteger(value))
    return ['error', 'needs a number as grpc.port. Kubernetes takes no name there, and no quotes.']
  if (field === 'port' || field === 'service' || value === null) return undefined
  if (field === 'mode') return judgeMode(stack, value)
  const fix = /tls/i.test(field) ? TLS_PROBE_FIX : 'Remove it.'
  return ['error', `has grpc.${field}, which no version of Kubernetes knows. ${fix}`]
}

function judgeMode({ kubeVersion, config }: RenderedStack, mode: unknown): [Severity, string] | undefined {
  if (mode !== 'TLS' && mode !== 'Plaintext')
    return ['error', 'has a grpc.mode that Kubernetes rejects. Write TLS or Plaintext.']
  const minor = parseMinor(kubeVersion)
  if (minor !== undefined && minor < MODE_SINCE) {
    const text = `has grpc.mode, which Kubernetes 1.${minor} does not know; it came in 1.${MODE_SINCE}.`
    return mode === 'TLS' ? ['error', `${text} ${TLS_PROBE_FIX}`] : ['warning', `${text} Remove it.`]
  }
  if (mode === 'Plaintext' || config['feature-gates'].includes(TLS_GATE)) return undefined
  return [
    minor === MODE_SINCE ? 'error' : 'warning',
    `has grpc.mode: TLS, which needs Kubernetes 1.${MODE_SINCE} or later with the feature gate ${TLS_GATE}. If the gate is on, list it under feature-gates in the config. ${TLS_PROBE_FIX}`,
  ]
}
