// The forms that a release takes on its way through the pipeline. Each stage returns new, read-only values.
import { groupBy, type Path } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { about, type Finding, type Findings } from '../base/finding.ts'
import { isDeployed, releaseKey, type Release, type Render } from '../base/release.ts'
import type { Checked } from '../charts/check.ts'
import type { HelmHome } from '../charts/helm-home.ts'
import type { Pin } from '../charts/pin.ts'
import type { ChartStore } from '../charts/store.ts'
import type { RenderJob } from '../helm/job.ts'
import type { RenderInputs } from '../helm/release-state.ts'
import type { Renderer } from '../helm/renderer.ts'
import type { Entry, Inventory } from '../helmfile/inventory.ts'
import type { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Context } from '../settings/context.ts'

/** What the releases of a run share. */
export interface Services {
  readonly store: ChartStore
  readonly renderer: Renderer
}

/** helmfile on one entry file in one environment, with what apply needs to repeat it. */
export interface HelmfileRun extends Services {
  readonly inventory: Inventory
  /** With the variables that lead hooks to the state's repositories. */
  readonly context: Context
  /** What the variables of `context` name. */
  readonly helmHome: HelmHome
}

/** What a release of a helmfile and an entry of a catalogue have in common. */
export interface PinnedRelease {
  readonly release: Release
  readonly pin: Pin | undefined
  placeOfVersion(): Place | undefined
  placeOfValue(path: Path): Place | undefined
}

/** From discover: a release that helmfile lists. */
export interface DeclaredRelease extends Entry, Omit<PinnedRelease, 'pin'> {
  readonly run: HelmfileRun
  /** The helm flags that reach its cluster. */
  readonly connection: string[]
  /** Why helmfile will not render it, when that is known beforehand. */
  readonly leftOut: string | undefined
  /** No state file declares it any more, and `prune` uninstalls it. */
  readonly isOrphan?: boolean
}

/** From resolve. The chart is fetched while helmfile prepares the releases, so that answer is still to come. */
export interface ResolvedRelease extends DeclaredRelease, PinnedRelease {
  /** Those of its ad hoc dependencies. */
  readonly dependencyPins: readonly Pin[]
  /** Its chart is missing, and a prepare hook may yet create it. */
  readonly awaitsHook: boolean
  readonly resolution: Promise<Checked>
}

/** Why a release gets no further: the mode asks for no more, it is left out, or a finding says what is wrong. */
type Stopped =
  { readonly state: 'resolved' | 'invalid' } | { readonly state: 'skipped'; readonly reason: string }

/** From prepare. */
export type Prepared<T> = T & (Stopped | { readonly state: 'prepared'; readonly job: RenderJob })

export interface Rendering {
  readonly state: 'rendered'
  readonly job: RenderJob
  readonly inputs: RenderInputs
  readonly render: Render
  /** Why the render may differ from the one that helm will make when it deploys. */
  readonly caveat: string | undefined
}

/** From render. */
export type Finished<T = PinnedRelease> = T &
  (Stopped | Rendering | { readonly state: 'unrenderable'; readonly job: RenderJob })

export type RenderedRelease = ResolvedRelease & Rendering

/** What a stage gives: its releases, and what it has to say about them. */
export interface StageResult<T> extends Findings {
  readonly releases: readonly T[]
  /** helmfile could not load or process a state file, so releases may be missing. */
  readonly incomplete: boolean
}

/** All that validation knows. `releases` are the helmfile's, in the order in which apply takes them. */
export interface Stack extends StageResult<Finished<ResolvedRelease>> {
  readonly catalogue: readonly Finished[]
  readonly graph: ReleaseGraph
  /** A failure was set aside, because a placeholder may have caused it. */
  readonly isExcused?: boolean
}

export const NOTHING = { releases: [], found: [], unchecked: [], incomplete: false } as const

export function mergeResults<T>(results: readonly StageResult<T>[]): StageResult<T> {
  return {
    releases: results.flatMap(({ releases }) => releases),
    found: results.flatMap(({ found }) => found),
    unchecked: results.flatMap(({ unchecked }) => unchecked),
    incomplete: results.some(({ incomplete }) => incomplete),
  }
}

export function allReleases({ releases, catalogue }: Pick<Stack, 'releases' | 'catalogue'>): Finished[] {
  return [...releases, ...catalogue]
}

export function isRendered<T extends Finished>(release: T): release is T & Rendering {
  return release.state === 'rendered'
}

export function lacksRender(finished: Finished): boolean {
  return isDeployed(finished.release) && !isRendered(finished)
}

/** Whether it would be unsafe to deploy, whatever the config says. */
export function isBlocked(stack: Stack): boolean {
  return stack.incomplete || allReleases(stack).some(lacksRender)
}

export function clusterKey({ environment, kubeContext }: Release): string {
  return JSON.stringify([environment, kubeContext])
}

/** The releases that go to one cluster. Entry files that declare the same release must be meant for different ones. */
export function byCluster<T extends DeclaredRelease>(releases: readonly T[]): T[][] {
  return [...groupBy(releases, ({ release }) => clusterKey(release)).values()].flatMap((group) => {
    const distinct = new Set(group.map(({ release }) => releaseKey(release)))
    return distinct.size === group.length ? [group] : [...groupBy(group, ({ run }) => run).values()]
  })
}

/** About a release, or else about the environment. */
export function helmfileError(message: string, whose: Release | string, place?: Place): Finding {
  const subject = typeof whose === 'string' ? { environment: whose } : about(whose)
  return { rule: 'helmfile-error', severity: 'error', message, ...subject, ...place }
}
