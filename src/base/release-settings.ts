// How a release is deployed: what its helmfile and the `helmfile-flags` input come to.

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
