// What the rules are given, and what they give back.
import type { Config } from '../model/config.ts'
import type { Severity } from '../model/finding.ts'
import { isTest, type Manifest } from '../model/manifest.ts'
import type { Chart, ChartFiles, Render } from '../model/release.ts'
import type { ManifestRule } from '../model/rules.ts'
import { leaves, showPath, textOf, type Path } from '../support/data.ts'

export interface RenderedStack {
  /** One environment and one cluster, in the order in which apply runs them, one at a time. */
  renders: Render[]
  /** False when a release failed to render or a selector left some out: an absence then proves nothing. */
  complete: boolean
  /** `1.34` or `1.34.3`, when the cluster or the user said. */
  kubeVersion?: string
  /** `group/version` and `group/version/Kind` known to be in the cluster. */
  clusterApis?: Set<string>
  /** The CRDs that the cluster has now, or that the base revision renders. */
  earlierCrds?: Manifest[]
  /** It reads the disk, so it is called only when needed. */
  filesOf(chart: Chart): ChartFiles
  config: Config
}

export interface Observation {
  rule: ManifestRule
  severity: Severity
  /** Names the object and the fix. */
  message: string
  render: Render
  object?: Manifest
  /** The user's value that caused it, where that can be known. It wins over the template. */
  valuesPath?: Path
  /** Text to look for in the object's template, to find the line there. */
  needle?: string
}

/** An object, with where and when it is applied. */
export interface Placed {
  render: Render
  object: Manifest
  /** Its own, or else its release's. */
  namespace: string
  /** Its release's position in the order. */
  turn: number
}

/** Every object but the tests. */
export function placeObjects(stack: RenderedStack): Placed[] {
  return stack.renders.flatMap((render, turn) =>
    render.objects
      .filter((object) => !isTest(object))
      .map((object) => ({ render, object, turn, namespace: object.namespace || render.release.namespace })),
  )
}

export function observe(
  rule: ManifestRule,
  severity: Severity,
  { render, object }: Placed,
  message: string,
  place: Pick<Observation, 'valuesPath' | 'needle'> = {},
): Observation {
  return { rule, severity, message, render, object, ...place }
}

/** The user's value whose path fits and that equals `value`, if one is given, when there is just one. */
export function findCause(render: Render, path: RegExp, value?: string | number): Path | undefined {
  const [first, second] = [...leaves(render.values)].filter(
    ([where, leaf]) => (value === undefined || textOf(leaf) === String(value)) && path.test(showPath(where)),
  )
  return second ? undefined : first?.[0]
}
