// A release: what identifies it, its chart and its render, and the settings that it is deployed with.
import type { Fields } from './data.ts'
import type { Place } from './failure.ts'
import type { Manifest } from './manifest.ts'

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
export type ChartFiles = ReadonlyMap<string, Buffer>

/** One release as helm rendered it. */
export interface Render {
  readonly release: Release
  readonly chart: Chart
  /** The helm flags that shape the render: `--values`, `--set`, `--post-renderer` and their kin. */
  readonly flags: string[]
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

/** A release that has left the helmfile, and so has helm's defaults. */
export function toUndeclared(id: ReleaseId): Release {
  return {
    ...id,
    chart: '',
    version: '',
    enabled: true,
    installed: true,
    needs: [],
    settings: DEFAULT_SETTINGS,
  }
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

export function isToBeUninstalled(release: Release): boolean {
  return release.enabled && !release.installed
}

/** What the flags of one `helm upgrade --install` mean. */
export interface HelmSettings {
  /** helm waits for the workloads, and not only for hooks. `atomic` makes it wait too. */
  readonly wait: boolean
  readonly waitForJobs: boolean
  readonly timeoutMs: number
  /** The user chose it; it is not helm's default. */
  readonly hasTimeout: boolean
  /** helm undoes the release if it fails: `--atomic`, or `--rollback-on-failure` of Helm 4. */
  readonly atomic: boolean
  /** helm deletes the objects that a failed upgrade created. */
  readonly cleanupOnFail: boolean
  /** helm replaces objects: `--force`, or `--force-replace` of Helm 4. */
  readonly force: boolean
  readonly forceConflicts: boolean
  readonly takeOwnership: boolean
  /** It has an effect only on an install. */
  readonly createNamespace: boolean
  /** See `appliesServerSide`. */
  readonly serverSide: boolean | 'auto'
  /** The chart's hooks, not helmfile's. */
  readonly skipsHooks: boolean
  readonly skipsCrds: boolean
}

export interface ReleaseSettings extends HelmSettings {
  /** The release or one of its templates says `wait: false`. `helmDefaults` do not count. */
  readonly saysNoWait: boolean
  /** The user has chosen how helm, or kubedog, waits. */
  readonly hasTrackMode: boolean
  /** helmfile uninstalls the release and installs it again when the server forbids its upgrade. */
  readonly reinstalls: boolean
  /** Which of the chart's hooks count as a change: by default, all but the tests. */
  readonly diffsHooks: 'none' | 'all' | undefined
  /** A live object that differs from the stored one counts as a change, as in helm-diff's three-way merge. */
  readonly diffsLiveObjects: boolean
  /** The events, such as `presync`, for which the release or its state file has a helmfile hook. */
  readonly hookEvents: readonly string[]
  /** A hook runs as an apply begins, and has not in a plan. */
  readonly hasHookBeforeApply: boolean
  /** The name, command or arguments of a helmfile hook mention CRDs, so it may apply them. */
  readonly hookMentionsCrds: boolean
}

/** Of a release that sets nothing, on Helm 3. */
export const DEFAULT_SETTINGS: ReleaseSettings = {
  wait: false,
  waitForJobs: false,
  timeoutMs: 300_000,
  hasTimeout: false,
  atomic: false,
  cleanupOnFail: false,
  force: false,
  forceConflicts: false,
  takeOwnership: false,
  createNamespace: true,
  serverSide: false,
  skipsHooks: false,
  skipsCrds: false,
  saysNoWait: false,
  hasTrackMode: false,
  reinstalls: false,
  diffsHooks: undefined,
  diffsLiveObjects: false,
  hookEvents: [],
  hasHookBeforeApply: false,
  hookMentionsCrds: false,
}

/** With `auto`, an install is server-side, and an upgrade is applied as the deployed revision was. */
export function appliesServerSide(
  { serverSide }: Pick<HelmSettings, 'serverSide'>,
  deployed?: { serverSide: boolean },
): boolean {
  return serverSide === 'auto' ? (deployed?.serverSide ?? true) : serverSide
}
