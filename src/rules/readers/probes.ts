// The probes of all containers.
import type { Fields } from '../../support/data.ts'
import type { Container, Pod } from './pods.ts'

export const TLS_PROBE_FIX =
  'Use an exec probe with "grpc_health_probe -tls -tls-no-verify", a tcpSocket probe, or a plaintext health port.'

export function* listProbes(pods: Pod[]): Generator<[Pod, Container, string, Fields]> {
  for (const pod of pods)
    for (const container of pod.containers)
      for (const [name, probe] of container.probes) yield [pod, container, name, probe]
}
