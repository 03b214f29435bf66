// The pods that workloads make, with their containers, ports and probes.
import type { z } from 'zod'
import {
  at,
  fieldsOf,
  fromBase64,
  isFields,
  leafTexts,
  remember,
  type Fields,
  type Path,
} from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import {
  fields,
  ifPresent,
  isTrue,
  list,
  map,
  metadata,
  number,
  numberOrName,
  text,
  texts,
} from '../../base/schema.ts'
import { didYouMean } from '../../base/words.ts'
import { findWorkloadKind } from '../../kubernetes/kinds.ts'
import type { Placed } from '../rule.ts'
import { listReferences } from './references.ts'

const named = { name: text, optional: isTrue }
const items = list(map({ key: text }))
const whole = ifPresent(map(named))
const oneKey = ifPresent(map({ ...named, key: text }))
const files = ifPresent(map({ ...named, items }))

const probe = map({
  exec: ifPresent(map({ command: list(text) })),
  httpGet: ifPresent(map({ port: numberOrName, scheme: text, host: text })),
  tcpSocket: ifPresent(map({ port: numberOrName })),
  grpc: ifPresent(fields),
})

const container = map({
  name: text,
  image: text,
  imagePullPolicy: text,
  restartPolicy: text,
  command: list(text),
  args: list(text),
  env: list(
    map({
      name: text,
      value: text,
      valueFrom: ifPresent(map({ secretKeyRef: oneKey, configMapKeyRef: oneKey })),
    }),
  ),
  envFrom: list(map({ prefix: text, secretRef: whole, configMapRef: whole })),
  ports: list(map({ name: text, containerPort: text, protocol: text })),
  volumeMounts: list(
    map({ name: text, mountPath: text, subPath: text, subPathExpr: text, readOnly: isTrue }),
  ),
  startupProbe: ifPresent(probe),
  readinessProbe: ifPresent(probe),
  livenessProbe: ifPresent(probe),
})

const volume = map({
  name: text,
  secret: ifPresent(map({ secretName: text, optional: isTrue, items })),
  configMap: files,
  projected: ifPresent(map({ sources: list(map({ secret: files, configMap: files })) })),
  persistentVolumeClaim: ifPresent(map({ claimName: text })),
  csi: ifPresent(map({ nodePublishSecretRef: whole, volumeAttributes: map({ secretProviderClass: text }) })),
  image: ifPresent(map({ reference: text, pullPolicy: text })),
})

const podTemplate = map({
  metadata,
  spec: map({
    containers: list(ifPresent(container)),
    initContainers: list(ifPresent(container)),
    volumes: list(volume),
    imagePullSecrets: list(map({ name: text })),
    serviceAccountName: text,
    serviceAccount: text,
    priorityClassName: text,
    runtimeClassName: text,
  }),
})

type PodSpec = z.output<typeof podTemplate>['spec']
type ContainerSpec = z.output<typeof container>
type ProbeSpec = z.output<typeof probe>

export type Pod = Placed & Workload

/** An object that makes pods. */
export interface Workload extends Pick<Placed, 'object' | 'namespace'> {
  /** Where the pod's `metadata` and `spec` are in its object. */
  path: Path
  labels: Record<string, string>
  annotations: Record<string, string>
  spec: PodSpec
  /** Init containers too. */
  containers: Container[]
  /** The declared ports of the containers that keep running. */
  ports: Port[]
  /** Its workload is suspended or has no replicas, so the deploy starts no pod. */
  isIdle: boolean
  /** A StatefulSet's `volumeClaimTemplates`. */
  claimTemplates: { name: string; storageClass: string }[]
  /** The data of its namespace's ConfigMaps and Secrets, by `Kind/name`. */
  stores: Map<string, Store>
}

export interface Container extends Omit<ContainerSpec, 'ports'> {
  /** `container "x" of Kind/name` */
  label: string
  path: Path
  /** As it is written. */
  fields: Fields
  ports: Port[]
}

export interface Port {
  name: string
  number: number
  protocol: string
}

const store = map({ data: texts, stringData: texts, binaryData: texts })
type Store = ReturnType<typeof store.parse>

const workload = map({
  replicas: number,
  suspend: isTrue,
  volumeClaimTemplates: list(map({ metadata: map({ name: text }), spec: map({ storageClassName: text }) })),
})

export function listPods<P extends Pick<Placed, 'object' | 'namespace'>>(objects: P[]): (P & Workload)[] {
  const stores = new Map<string, Map<string, Store>>()
  return objects.flatMap((placed) => {
    const { object, namespace } = placed
    const nearby = remember(stores, namespace, () => new Map<string, Store>())
    if (object.kind === 'ConfigMap' || object.kind === 'Secret')
      nearby.set(nameOf(object), store.parse(object.outline))

    const path = findWorkloadKind(object)?.template
    const template = path && at(object.outline, ...path)
    if (!path || !isFields(template)) return []
    const { metadata, spec } = podTemplate.parse(template)
    const read = (key: 'containers' | 'initContainers') =>
      spec[key].flatMap((each, index) =>
        each ? readContainer(object, [...path, 'spec', key, index], each) : [],
      )
    const [main, init] = [read('containers'), read('initContainers')]
    const sidecars = init.filter(({ restartPolicy }) => restartPolicy === 'Always')
    const { replicas, suspend, volumeClaimTemplates } = workload.parse(object.outline.spec)
    return {
      ...placed,
      ...metadata,
      path,
      spec,
      containers: [...main, ...init],
      ports: [...main, ...sidecars].flatMap(({ ports }) => ports),
      isIdle: replicas === 0 || suspend,
      claimTemplates: volumeClaimTemplates.map((claim) => ({
        name: claim.metadata.name,
        storageClass: claim.spec.storageClassName,
      })),
      stores: nearby,
    }
  })
}

/** For an object on its own, such as one that is deployed. The result has no namespace and no stores. */
export function readWorkload(object: Manifest): Workload | undefined {
  return listPods([{ object, namespace: '' }])[0]
}

/** Whether it is no init container. */
export function isMain({ path }: Container): boolean {
  return path.includes('containers')
}

function readContainer(object: Manifest, path: Path, spec: ContainerSpec): Container {
  return {
    ...spec,
    label: `container "${spec.name}" of ${nameOf(object)}`,
    path,
    fields: fieldsOf(at(object.outline, ...path)),
    ports: spec.ports.map(({ name, containerPort, protocol }) => ({
      name,
      number: containerPort ? Number(containerPort) : NaN,
      protocol: protocol || 'TCP',
    })),
  }
}

/** The number that a port, given by name or by number, stands for. */
export function resolvePort(port: unknown, declared: Port[]): number | undefined {
  return typeof port === 'number' ? port : declared.find(({ name }) => name && name === port)?.number
}

/** What to write in place of a port name that does not exist. */
export function offer(missing: string, ports: { name: string }[]): string {
  const names = [...new Set(ports.map(({ name }) => name).filter(Boolean))]
  if (names.length === 0) return 'Give the port that name.'
  return didYouMean(missing, names).trim() || `Add that port, or use one of: ${names.join(', ')}.`
}

/** Whether the number occurs in the pod's containers or config, or may occur in config that is not rendered. */
export function mayListenOn(pod: Pod, port: number): boolean {
  const pattern = new RegExp(`(?<!\\d|\\d\\.)${port}(?!\\w|\\.\\d)`)
  const holds = (value: unknown) => leafTexts(value).some((each) => pattern.test(each))
  if (holds(pod.containers.map(({ fields }) => ({ ...fields, image: '', resources: '' })))) return true

  return listReferences(pod).some(({ kind, name, field, isForPull }) => {
    if ((kind !== 'Secret' && kind !== 'ConfigMap') || isForPull) return false
    const found = pod.stores.get(`${kind}/${name}`)
    // Nearly every pod takes a password or a certificate from a Secret that is made elsewhere.
    if (!found) return kind !== 'Secret' || field.includes('envFrom')
    const data = Object.values(found.data)
    return holds([kind === 'Secret' ? data.map(fromBase64) : data, found.stringData])
  })
}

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

/** The well-known webhooks that add containers to a pod: the annotation or label that asks, and the webhook's name. */
const INJECTORS = [
  [/^(vault\.hashicorp\.com|openbao\.org)\/agent-inject$/, /^(vault\.hashicorp\.com|openbao\.org)$/],
  [/^consul\.hashicorp\.com\/connect-inject$/, /connect-injector\.consul\.hashicorp\.com$/],
  [/^sidecar\.istio\.io\/inject$|^inject\.istio\.io\/templates$/, /sidecar-injector\.istio\.io$/],
  [/^linkerd\.io\/inject$/, /proxy-injector\.linkerd\.io$/],
  [/^kuma\.io\/sidecar-injection$/, /kuma-injector\.kuma\.io$/],
  [/^dapr\.io\/enabled$/, /^sidecar-injector\.dapr\.io$/],
  [/^(sidecar|instrumentation)\.opentelemetry\.io\/inject(-[a-z-]+)?$/, /^mpod\.kb\.io$/],
] as const

export function findInjections(pod: Pod): { key: string; webhook: RegExp }[] {
  const asked = Object.entries({ ...pod.annotations, ...pod.labels })
    .filter(([key, value]) => key.includes('/') && !/^(false|disabled|no|off|0|)$/i.test(value))
    .map(([key]) => key)
  return INJECTORS.flatMap(([asks, webhook]) => {
    const key = asked.find((name) => asks.test(name))
    return key ? { key, webhook } : []
  })
}
