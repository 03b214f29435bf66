import type { Fields } from '../support/data.ts'
import type { Place } from '../support/failure.ts'
import type { Manifest } from './manifest.ts'

/** Names are not unique; these four together are. */
export interface ReleaseId {
  name: string
  /** Empty when the helmfile names none, and the kubeconfig decides. */
  namespace: string
  environment: string
  kubeContext?: string
}

export interface Release extends ReleaseId {
  /** As the user wrote it. */
  chart: string
  /** As helmfile resolved it; empty when there is none. */
  version: string
  /** False when its `condition` is off, or its catalogue entry is. */
  enabled: boolean
  /** False for `installed: false`, which apply uninstalls. */
  installed: boolean
  /** The state file that holds it, where known. */
  stateFile?: string
  needs: string[]
  createNamespace: boolean
  /** Where it is declared. */
  place?: Place
}

/** A chart on disk that has been checked: an archive, or a private copy of a folder. */
export interface Chart {
  path: string
  name: string
  version: string
  /** SHA-256 of the names and contents of its files, whatever their times and wherever they lie. */
  digest: string
  /** Its templates call `lookup` or read the cluster's APIs. */
  readsCluster: boolean
  /** The folder in the checkout that it was copied from. */
  origin?: string
  /** helmfile generated it, from patches, kustomize or plain manifests, so its templates take no values. */
  generated?: boolean
}

/** Contents by path from the chart's root. A packed subchart appears unpacked, as `charts/<name>/…`. */
export type ChartFiles = Map<string, Buffer>

/** One release as helm rendered it. */
export interface Render {
  release: Release
  chart: Chart
  /** The helm flags that shape the render: `--values`, `--set`, `--post-renderer` and their kin. */
  flags: string[]
  /** Where helm must run for those flags to mean the same. */
  cwd: string
  /** Each values file and `--set`, in the order in which helm merges them. */
  layers: Fields[]
  /** The layers merged, without the chart's defaults. */
  values: Fields
  /** Some values come from a secret store, and they cannot be told from the others. */
  opaque: boolean
  /** With hooks, tests and `crds/`. */
  objects: Manifest[]
}

export function identify({ name, namespace, environment, kubeContext }: ReleaseId): ReleaseId {
  return { name, namespace, environment, ...(kubeContext && { kubeContext }) }
}

export function releaseKey(id: ReleaseId): string {
  return JSON.stringify([id.environment, id.kubeContext ?? '', id.namespace, id.name])
}

/** `context/namespace/name`, as helmfile's `needs` writes it. */
export function labelOf(id: Pick<ReleaseId, 'name' | 'namespace' | 'kubeContext'>): string {
  return [id.kubeContext, id.namespace, id.name].filter(Boolean).join('/')
}

export function isDeployed(release: Release): boolean {
  return release.enabled && release.installed
}
