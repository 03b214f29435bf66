// The pods that workloads make, with their containers and ports.
import { at, fieldsOf, isFields, leafTexts, type Fields, type Path } from '../../base/data.ts'
import { fromBase64 } from '../../base/encoding.ts'
import { isTrue, list, map, number, text, texts } from '../../base/lenient.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { remember } from '../../base/maps.ts'
import { didYouMean } from '../../base/words.ts'
import { findWorkloadKind } from '../../kubernetes/workloads.ts'
import type { Placed } from '../stack.ts'
import { podTemplate, type ContainerSpec, type PodSpec } from './pod-spec.ts'
import { listReferences } from './references.ts'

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

const store = map({ type: text, data: texts, stringData: texts, binaryData: texts })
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

/** For an object that is no part of the render, such as one that is deployed. */
export function readPodSpec(object: Manifest): PodSpec | undefined {
  const path = findWorkloadKind(object)?.template
  return path && podTemplate.parse(at(object.outline, ...path)).spec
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
