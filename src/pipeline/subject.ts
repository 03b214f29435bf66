import type { RenderJob } from '../adapters/helm/job.ts'
import type { Declaration } from '../adapters/helmfile/declaration.ts'
import type { Inventory } from '../adapters/helmfile/inventory.ts'
import type { ChartSupply } from '../adapters/helmfile/preparation.ts'
import type { Context } from '../model/context.ts'
import { about, type Finding, type RawFinding } from '../model/finding.ts'
import { isDeployed, releaseKey, type Release, type Render } from '../model/release.ts'
import type { Pin } from '../adapters/charts/pin.ts'
import type { ChartStore } from '../adapters/charts/store.ts'
import type { Path } from '../support/data.ts'
import type { Place } from '../support/failure.ts'
import { groupBy } from '../support/maps.ts'
import type { Rendered, Renderer } from './renderer.ts'

/** One release on its way through validation. */
export interface Subject {
  release: Release
  /** Absent for an entry of a catalogue. */
  origin?: Origin
  declaration?: Declaration
  pin?: Pin
  /** The helm flags that reach its cluster. */
  connection: string[]
  /** Its pin does not resolve, or it does not render. */
  broken: boolean
  /** Why it was not checked as far as the mode asks. */
  skipped?: string
  job?: RenderJob
  render?: Render
  /** The render may differ from the one that helm will make when it deploys. */
  inexact?: boolean
  placeOfVersion(): Place | undefined
  placeOfValue(path: Path): Place | undefined
}

/** One run of helmfile, with what apply needs to repeat it. */
export interface Origin {
  inventory: Inventory
  /** With the variables that lead hooks to the state's repositories. */
  context: Context
  sources: ChartSupply
}

/** What the releases of a run share. */
export interface Services {
  store: ChartStore
  renderer: Renderer
  /** Collects each release's first render. */
  rendered: Map<Subject, Rendered>
}

/** What validation knows. */
export interface Stack {
  /** In the order in which apply takes them. */
  subjects: Subject[]
  found: RawFinding[]
  unchecked: string[]
  /** helmfile could not load or process a state file, so releases may be missing. */
  incomplete: boolean
}

export function rendersOf(subjects: Subject[]): Render[] {
  return subjects.flatMap(({ render }) => render ?? [])
}

export function lacksRender({ release, render }: Subject): boolean {
  return isDeployed(release) && !render
}

/** Whether it would be unsafe to deploy, whatever the config says. */
export function isBlocked({ subjects, incomplete }: Stack): boolean {
  return incomplete || subjects.some(lacksRender)
}

export function clusterOf({ environment, kubeContext }: Release): string {
  return JSON.stringify([environment, kubeContext])
}

/**
 * The releases that go to one cluster, one after another. A catalogue's entries stand alone, and entry files
 * that declare the same release must be meant for different clusters.
 */
export function byCluster(subjects: Subject[]): Subject[][] {
  const groups = groupBy(subjects, ({ release, origin }) => (origin ? clusterOf(release) : release))
  return [...groups.values()].flatMap((group) => {
    const distinct = new Set(group.map(({ release }) => releaseKey(release)))
    return distinct.size === group.length ? [group] : [...groupBy(group, ({ origin }) => origin).values()]
  })
}

/** About a release, or else about the environment. */
export function helmfileError(message: string, whose: Release | string, place?: Place): Finding {
  const subject = typeof whose === 'string' ? { environment: whose } : about(whose)
  return { rule: 'helmfile-error', severity: 'error', message, ...subject, ...place }
}
