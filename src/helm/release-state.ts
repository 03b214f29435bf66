// A release at one moment, and everything that can alter its render.
import { isDeepStrictEqual } from 'node:util'
import type { Fields } from '../base/data.ts'
import type { Manifest } from '../base/manifest.ts'
import type { ChartFiles, Render } from '../base/release.ts'
import { filesOf } from './chart.ts'
import { readsCluster, type RenderJob, type ValuesMode } from './job.ts'

export interface RenderInputs {
  /** The digest of the chart's files. For a chart that helmfile generates, of what it was made from. */
  readonly chart: string
  /** The digest of the values files, and of the flags that shape the render. */
  readonly values: string
  /** The same, but it tells a value that holds the checkout's path from one that has nothing in its place. */
  readonly exactValues: string
  /** The patches in their order, and the namespace that is forced on the objects. */
  readonly patches: string
  readonly valuesMode: ValuesMode
  /** The Kubernetes version and the APIs that the stack itself gives to the render. */
  readonly capabilities: readonly string[]
  /** False when something that is not listed here has a say, such as a post-renderer. */
  readonly isComplete: boolean
  /** For a chart that renders otherwise on a cluster or in an upgrade: its values, without their layout. */
  readonly conditionalOn: Fields | undefined
}

/** `addedApis` are those that earlier releases will have brought. */
export function collectInputs(job: RenderJob, addedApis: readonly string[] = []): RenderInputs {
  const { chart, values, patches, valuesMode, capabilities } = job
  return {
    chart: chart.digest,
    values: values.digest,
    exactValues: values.exactDigest,
    patches: patches.text,
    valuesMode,
    capabilities: [...capabilities.map(({ value = '' }) => value), ...addedApis],
    isComplete: patches.isComplete && !values.unreadable && !values.hasPostRenderer,
    conditionalOn:
      readsCluster(job) || chart.tellsUpgrades || chart.wasConditional ? values.values : undefined,
  }
}

/** A release as it was rendered, or as helm has stored it. */
export interface ReleaseState {
  readonly version: string
  readonly objects: readonly Manifest[]
  /** Some values come from a secret store, and they cannot be told from the others. */
  readonly opaque: boolean
  /** For a stored release: the digest of the fields that no secret flowed into when it was applied. */
  readonly shownDigest?: string
  /** The user's values. */
  readonly values?: Fields
  /** The chart's files. A stored release has them where its record could be read, but without subcharts. */
  readonly readChart?: () => ChartFiles
  /** What it was rendered from. helm does not store that. */
  readonly inputs?: RenderInputs
}

export function areSameInputs(before: RenderInputs | undefined, after: RenderInputs | undefined): boolean {
  return before?.isComplete === true && isDeepStrictEqual(before, after)
}

export function toReleaseState(rendering: {
  job: RenderJob
  render: Render
  inputs: RenderInputs
}): ReleaseState {
  const { job, render, inputs } = rendering
  const { chart, opaque } = render
  const skipsCrds = job.release.settings.skipsCrds
  const objects = render.objects.filter(({ fromCrdsFolder }) => !(fromCrdsFolder && skipsCrds))
  const readChart = () => filesOf(chart)
  return { version: chart.version, objects, opaque, inputs, values: render.values, readChart }
}
