// Where a folder of a container really is: in which claim, and where in that.
import { posix } from 'node:path'
import { at, keysOf, type Path } from '../../base/data.ts'
import type { Container, Workload } from './pods.ts'

export interface Location {
  /** Of a claim template, the first pod's. Absent for any other volume, and for none. */
  claim?: string
  isOfTemplate?: boolean
  /** Within the volume. */
  folder: string
  /** What is written there ends with the pod. */
  isTransient: boolean
  mount?: Container['volumeMounts'][number]
  /** The field that chooses the volume, and the one that mounts it. */
  volumeField: Path
  mountField: Path
}

export function locateFolder(pod: Workload, container: Container, folder: string): Location {
  const mounts = [...container.path, 'volumeMounts']
  const [mount] = container.volumeMounts
    .filter(({ mountPath }) => isInFolder(folder, mountPath))
    .sort((a, b) => b.mountPath.length - a.mountPath.length)
  if (!mount) return { folder, isTransient: true, volumeField: mounts, mountField: mounts }

  const { name, mountPath, subPath, subPathExpr } = mount
  const mounted = {
    mount,
    folder: posix.resolve('/', subPath || subPathExpr, relate(mountPath, folder)),
    mountField: [...mounts, container.volumeMounts.indexOf(mount), subPath ? 'subPath' : 'mountPath'],
  }
  const template = pod.claimTemplates.findIndex((claim) => claim.name === name)
  if (template >= 0) {
    const volumeField = ['spec', 'volumeClaimTemplates', template, 'metadata', 'name']
    const claim = `${name}-${pod.object.name}-0`
    return { ...mounted, claim, isOfTemplate: true, isTransient: false, volumeField }
  }
  const index = pod.spec.volumes.findIndex((volume) => volume.name === name)
  const volume = [...pod.path, 'spec', 'volumes', index]
  const claim = pod.spec.volumes[index]?.persistentVolumeClaim?.claimName
  // A volume that names no source is an emptyDir.
  const sources = keysOf(at(pod.object.outline, ...volume)).filter((key) => key !== 'name')
  const isTransient = index >= 0 && sources.every((key) => key === 'emptyDir' || key === 'ephemeral')
  const volumeField = claim ? [...volume, 'persistentVolumeClaim', 'claimName'] : volume
  return { ...mounted, claim, isTransient, volumeField }
}

export function locateMounts(pod: Workload, container: Container): Location[] {
  return container.volumeMounts.map(({ mountPath }) => locateFolder(pod, container, mountPath))
}

export function relate(from: string, to: string): string {
  return posix.relative(posix.resolve('/', from), posix.resolve('/', to))
}

export function isInFolder(folder: string, parent: string): boolean {
  return !/^\.\.(?:\/|$)/.test(relate(parent, folder))
}
