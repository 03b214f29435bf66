// The probes of all containers.
import type { Path } from '../../base/data.ts'
import type { ProbeSpec } from './pod-spec.ts'
import type { Container, Pod } from './pods.ts'

export const TLS_PROBE_FIX =
  'Use an exec probe with "grpc_health_probe -tls -tls-no-verify", a tcpSocket probe, or a plaintext health port.'

export interface Probe extends ProbeSpec {
  /** Such as `livenessProbe`. */
  name: string
  path: Path
}

export function readProbes(container: Container): Probe[] {
  return (['startupProbe', 'readinessProbe', 'livenessProbe'] as const).flatMap((name) => {
    const probe = container[name]
    return probe ? { ...probe, name, path: [...container.path, name] } : []
  })
}

export function* listProbes(pods: Pod[]): Generator<[Pod, Container, Probe]> {
  for (const pod of pods)
    for (const container of pod.containers)
      for (const probe of readProbes(container)) yield [pod, container, probe]
}
