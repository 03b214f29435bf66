// The pods that workloads make, with their containers' ports and probes.
import { kindOf, nameOf } from '../../model/manifest.ts'
import {
  at,
  fieldsOf,
  isFields,
  leafTexts,
  leaves,
  listOf,
  textOf,
  type Fields,
  type Path,
} from '../../support/data.ts'
import { fromBase64 } from '../../support/encoding.ts'
import { remember } from '../../support/maps.ts'
import { didYouMean } from '../../support/words.ts'
import type { Placed } from '../stack.ts'

export interface Pod extends Placed {
  labels: Fields
  annotations: Fields
  spec: Fields
  /** Init containers too. */
  containers: Container[]
  /** The declared ports of the containers that keep running. */
  ports: Port[]
  /** The ConfigMaps and Secrets of its namespace, by `Kind/name`. */
  stores: Map<string, Fields>
}

export interface Container {
  /** `container "x" of Kind/name` */
  label: string
  fields: Fields
  ports: Port[]
  /** By field name, such as `livenessProbe`. */
  probes: [string, Fields][]
}

export interface Port {
  name: string
  number: number
  protocol: string
}

const TEMPLATE = ['spec', 'template']
const TEMPLATES = new Map<string, Path>([
  ['/Pod', []],
  ['/ReplicationController', TEMPLATE],
  ['apps/Deployment', TEMPLATE],
  ['apps/StatefulSet', TEMPLATE],
  ['apps/DaemonSet', TEMPLATE],
  ['apps/ReplicaSet', TEMPLATE],
  ['batch/Job', TEMPLATE],
  ['batch/CronJob', ['spec', 'jobTemplate', ...TEMPLATE]],
  ['argoproj.io/Rollout', TEMPLATE],
])
const PROBES = ['startupProbe', 'readinessProbe', 'livenessProbe']

export function listPods(objects: Placed[]): Pod[] {
  const stores = new Map<string, Map<string, Fields>>()
  return objects.flatMap((placed) => {
    const { object, namespace } = placed
    const nearby = remember(stores, namespace, () => new Map<string, Fields>())
    if (object.kind === 'ConfigMap' || object.kind === 'Secret') nearby.set(nameOf(object), object.outline)

    const path = TEMPLATES.get(kindOf(object))
    const template = path && at(object.outline, ...path)
    if (!isFields(template)) return []
    const spec = fieldsOf(template.spec)
    const read = (list: unknown) =>
      listOf(list)
        .filter(isFields)
        .map((fields) => containerOf(fields, nameOf(object)))
    const [main, init] = [read(spec.containers), read(spec.initContainers)]
    const sidecars = init.filter(({ fields }) => fields.restartPolicy === 'Always')
    return {
      ...placed,
      labels: fieldsOf(at(template, 'metadata', 'labels')),
      annotations: fieldsOf(at(template, 'metadata', 'annotations')),
      spec,
      containers: [...main, ...init],
      ports: [...main, ...sidecars].flatMap(({ ports }) => ports),
      stores: nearby,
    }
  })
}

function containerOf(fields: Fields, workload: string): Container {
  return {
    label: `container "${textOf(fields.name)}" of ${workload}`,
    fields,
    ports: listOf(fields.ports).map((port) => ({
      name: textOf(at(port, 'name')),
      number: Number(at(port, 'containerPort')),
      protocol: textOf(at(port, 'protocol')) || 'TCP',
    })),
    probes: PROBES.filter((probe) => isFields(fields[probe])).map((probe) => [
      probe,
      fieldsOf(fields[probe]),
    ]),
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
  const number = new RegExp(`(?<!\\d|\\d\\.)${port}(?!\\w|\\.\\d)`)
  const holds = (value: unknown) => leafTexts(value).some((text) => number.test(text))
  const running = pod.containers.map(({ fields }) => ({ ...fields, image: '', resources: '' }))
  if (holds(running)) return true

  return [...leaves(pod.spec)].some(([path, name]) => {
    const field = path.slice(-2).join('.')
    const kind = /^(configMap|secret)(?:Ref|KeyRef)?\.(?:name|secretName)$/.exec(field)?.[1]
    if (!kind) return false
    const store = pod.stores.get(`${kind === 'secret' ? 'Secret' : 'ConfigMap'}/${textOf(name)}`)
    // Nearly every pod takes a password or a certificate from a Secret that is made elsewhere.
    if (!store) return kind !== 'secret' || field === 'secretRef.name'
    const data = Object.values(fieldsOf(store.data)).map(textOf)
    const decoded = kind === 'secret' ? data.map(fromBase64) : data
    return holds([decoded, store.stringData])
  })
}
