import type { Severity } from '../../base/finding.ts'
import { admits } from '../../base/glob.ts'
import { nameOf, readAnnotations, type Manifest } from '../../base/manifest.ts'
import {
  listProbes,
  readProbes,
  resolvePort,
  TLS_PROBE_FIX,
  type Container,
  type Pod,
  type Probe,
} from '../readers/pods.ts'
import { listBackends, type Service } from '../readers/services.ts'
import {
  readFlagWords,
  inForce,
  isOn,
  listenersIn,
  readContainerSettings,
  type Setting,
} from '../readers/settings.ts'
import { defineRule, faultAt, type CheckedStack, type Fault, type Placed } from '../rule.ts'

export const grpcProbeTls = defineRule({
  id: 'grpc-probe-tls',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: 'A plaintext gRPC probe addresses a port that speaks TLS, so it never passes.',
    fix: 'Use `grpc_health_probe -tls -tls-no-verify`, a `tcpSocket` probe, or a plaintext health port.',
    more: [
      "It is an error when TLS is certain: a webhook or an APIService calls the port, another probe uses TLS on it, or a flag such as `--secure-port` says so. It is a warning on a hint, such as the port name `grpcs` or an Ingress's `backend-protocol`. Declare a port whose TLS no manifest shows:",
      '',
      '```yaml',
      '# .helmfile-gate.yaml',
      'tls-ports:',
      '  - { port: 7233, release: temporal, object: Deployment/*-frontend } # only port is required',
      '```',
    ],
  },
  check,
})

interface Evidence {
  port: number | undefined
  severity: Severity
  why: string
}

function* check(stack: CheckedStack): Generator<Fault> {
  const { objects, pods, services } = stack
  for (const [pod, container, probe] of listProbes(pods)) {
    const target = readGrpcTarget(probe)
    if (!target || target.tls) continue
    const evidence = [
      ...declared(stack, pod),
      ...fromContainer(container),
      ...fromSettings(inForce(readContainerSettings(pod, container)), container),
      ...services.flatMap((service) => [...fromService(service, pod, objects)]),
    ].filter(({ port }) => port === target.port)
    const best = evidence.find(({ severity }) => severity === 'error') ?? evidence[0]
    if (!best) continue
    const speaks = best.severity === 'error' ? 'speaks' : 'seems to speak'
    const message = `The ${probe.name} of ${container.label} is plaintext gRPC, but port ${target.port} ${speaks} TLS (${best.why}), and then the probe never passes. ${TLS_PROBE_FIX}`
    const field = [...probe.path, ...(probe.grpc ? ['grpc', 'port'] : ['exec', 'command'])]
    yield faultAt(pod, field, message, { severity: best.severity })
  }
}

function readGrpcTarget(probe: Probe): { port: number; tls: boolean } | undefined {
  const { port, mode } = probe.grpc ?? {}
  if (typeof port === 'number') return { port, tls: mode === 'TLS' }
  const command = probe.exec?.command ?? []
  if (!/grpc[_-]health[_-]probe/.test(command.join(' '))) return undefined
  const flags = readFlagWords(command)
  const flag = (name: string) => flags.get(`-${name}`) ?? flags.get(`--${name}`)
  const address = /^(?:localhost|[\d.]*|\[::1?\]):(\d+)$/.exec(flag('addr') ?? '')
  // Flags may also come from a variable of the shell.
  if (!address || command.join(' ').includes('$')) return undefined
  return { port: Number(address[1]), tls: (flag('tls') ?? flag('spiffe') ?? 'false') !== 'false' }
}

function declared({ config }: CheckedStack, { render, object }: Pod): Evidence[] {
  return config['tls-ports']
    .filter((entry) => admits(entry.release, render.release.name) && admits(entry.object, nameOf(object)))
    .map(({ port }) => ({ port, severity: 'error', why: 'the config lists it under tls-ports' }))
}

function* fromContainer(container: Container): Generator<Evidence> {
  const { ports } = container
  for (const probe of readProbes(container)) {
    const { name } = probe
    const { port, scheme, host } = probe.httpGet ?? {}
    const grpc = readGrpcTarget(probe)
    if (scheme === 'HTTPS' && !host)
      yield { port: resolvePort(port, ports), severity: 'error', why: `the ${name} uses HTTPS there` }
    if (grpc?.tls) yield { port: grpc.port, severity: 'error', why: `the ${name} uses TLS there` }
  }
  for (const { name, number, protocol } of ports)
    if (protocol === 'TCP' && /^(https|grpcs|tls|(?!no-|non-).+(?<!-no|-non)-tls)$/.test(name))
      yield { port: number, severity: 'warning', why: `it is named "${name}"` }
}

function* fromSettings(settings: Setting[], container: Container): Generator<Evidence> {
  const find = (key: string) => settings.find((setting) => new RegExp(`^${key}$`).test(setting.key))
  const given = (key: string) => (find(key)?.value ? find(key) : undefined)

  for (const { name, scope, port } of listenersIn(settings)) {
    if (name.startsWith('-') && scope === 'secure') yield { port, severity: 'error', why: `${name} gives it` }
    const prefix = `${scope ? `${scope}-` : ''}(server-)?`
    const toggle = find(`${prefix}(tls|tls-enabled?|(enable|use)-tls)`)
    if (toggle && !isOn(toggle.value)) continue

    if (/(^|-)grpc$/.test(scope)) {
      const cause = toggle ?? given(`${prefix}tls-cert(-path|-file)?`)
      if (cause) yield { port, severity: 'error', why: `${cause.name} is set, and ${name} gives the port` }
    } else if (scope === '') {
      const [cert, key] = ['cert', '(private-)?key'].map((part) => given(`(tls-)?${part}(-path|-file)?`))
      // A certificate beside a QUIC listener may be for that alone.
      const hasQuic =
        container.ports.some(({ protocol }) => protocol === 'UDP') ||
        settings.some((setting) => setting.key.includes('quic'))
      if (cert && key && !hasQuic)
        yield { port, severity: 'warning', why: `${cert.name} and ${key.name} are set, and ${name} gives it` }
    }
  }
}

function* fromService(service: Service, pod: Pod, objects: Placed[]): Generator<Evidence> {
  if (!service.pods.includes(pod)) return
  for (const { appProtocol, target } of service.ports)
    if (/^(https|grpcs|tls|kubernetes\.io\/wss)$/i.test(appProtocol)) {
      const why = `the appProtocol in ${nameOf(service.object)} says so`
      yield { port: resolvePort(target, pod.ports), severity: 'warning', why }
    }

  for (const caller of objects.filter(({ object }) => usesTls(object)))
    for (const { name, namespace, port } of listBackends(caller)) {
      if (name !== service.object.name || namespace !== service.namespace) continue
      const { target } =
        service.ports.find((own) => own.protocol === 'TCP' && (own.number === port || own.name === port)) ??
        {}
      const severity = caller.object.kind === 'Ingress' ? 'warning' : 'error'
      yield {
        port: resolvePort(target, pod.ports),
        severity,
        why: `${nameOf(caller.object)} calls it over TLS`,
      }
    }
}

/** Of an object that calls a Service. The API server always does, and an Ingress when it is told to. */
function usesTls(object: Manifest): boolean {
  if (object.kind !== 'Ingress') return !object.kind.endsWith('Route')
  return Object.entries(readAnnotations(object)).some(
    ([key, value]) => key.endsWith('/backend-protocol') && /^(GRPCS|HTTPS)$/i.test(value),
  )
}
