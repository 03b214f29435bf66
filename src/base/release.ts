import type { Fields } from './data.ts'
import type { Place } from './failure.ts'
import type { Manifest } from './manifest.ts'
import type { ReleaseSettings } from './release-settings.ts'

/** Names are not unique; these four together are. */
export interface ReleaseId {
  readonly name: string
  /** Empty when the helmfile names none, and the kubeconfig decides. */
  readonly namespace: string
  readonly environment: string
  readonly kubeContext?: string
}

export interface Release extends ReleaseId {
  /** As the user wrote it. */
  readonly chart: string
  /** As helmfile resolved it; empty when there is none. */
  readonly version: string
  /** False when its `condition` is off, or its catalogue entry is. */
  readonly enabled: boolean
  /** False for `installed: false`, which apply uninstalls. */
  readonly installed: boolean
  /** The state file that holds it, where known. */
  readonly stateFile?: string
  readonly needs: string[]
  readonly settings: ReleaseSettings
  /** Where it is declared. */
  readonly place?: Place
}

/** A chart on disk that has been checked: an archive, or a private copy of a folder. */
export interface Chart {
  readonly path: string
  readonly name: string
  readonly version: string
  /** SHA-256 of the names and contents of its files, whatever their times and wherever they lie. */
  readonly digest: string
  /** The size of its own files, and of its subcharts' default values. */
  readonly bytes?: number
  /** Its templates call `lookup` or read the cluster's APIs. */
  readonly readsCluster: boolean
  /** Its templates ask whether they are rendered for an install or for an upgrade. */
  readonly tellsUpgrades: boolean
  /** The folder in the checkout that it was copied from. */
  readonly origin?: string
  /** helmfile generated it, from patches, kustomize or plain manifests, so its templates take no values. */
  readonly generated?: boolean
  /** It was generated from a chart that renders otherwise on a cluster or in an upgrade. */
  readonly wasConditional?: boolean
}

/** Contents by path from the chart's root. A packed subchart appears unpacked, as `charts/<name>/…`. */
export type ChartFiles = Map<string, Buffer>

/** One release as helm rendered it. */
export interface Render {
  readonly release: Release
  readonly chart: Chart
  /** The helm flags that shape the render: `--values`, `--set`, `--post-renderer` and their kin. */
  readonly flags: string[]
  /** Where helm must run for those flags to mean the same. */
  readonly cwd: string
  /** Each values file and `--set`, in the order in which helm merges them. */
  readonly layers: Fields[]
  /** The layers merged, without the chart's defaults. */
  readonly values: Fields
  /** Some values come from a secret store, and they cannot be told from the others. */
  readonly opaque: boolean
  /** With hooks, tests and `crds/`. */
  readonly objects: Manifest[]
}

/** A copy with other fields. Unlike a spread, it does not read `place`, which may take a parse to find. */
export function amendRelease(release: Release, fields: Partial<Release>): Release {
  const descriptors = [release, fields].map((source) => Object.getOwnPropertyDescriptors(source))
  return Object.defineProperties({}, { ...descriptors[0], ...descriptors[1] }) as Release
}

export function identify({ name, namespace, environment, kubeContext }: ReleaseId): ReleaseId {
  return { name, namespace, environment, ...(kubeContext && { kubeContext }) }
}

export function releaseKey(id: ReleaseId): string {
  return JSON.stringify([id.environment, id.kubeContext ?? '', id.namespace, id.name])
}

/** `context/namespace/name`, for a reader. `formatNeed` gives the text for `needs`. */
export function labelOf(id: Pick<ReleaseId, 'name' | 'namespace' | 'kubeContext'>): string {
  return [id.kubeContext, id.namespace, id.name].filter(Boolean).join('/')
}

export function isDeployed(release: Release): boolean {
  return release.enabled && release.installed
}
