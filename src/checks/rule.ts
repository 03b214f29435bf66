// What a rule is, what it is given, and what it gives back. table.ts lists them all.
import type { Path } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import type { Severity, Unchecked } from '../base/finding.ts'
import { isTest, type Manifest } from '../base/manifest.ts'
import type { Chart, ChartFiles, ReleaseId, Render } from '../base/release.ts'
import type { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Step } from '../plan/plan.ts'
import type { CheckSettings } from '../settings/config-schema.ts'
import type { Pod } from './readers/pods.ts'
import type { Service } from './readers/services.ts'

/** The step that reports a rule, which is also its section of docs/rules.md. */
type Stage = 'pins' | 'stack' | 'manifests' | 'lockstep' | 'rehearsal' | 'cluster' | 'run'

interface RuleEntry {
  id: string
  /** The highest that it gives. A finding has this one, unless the check gives it a lower one. */
  severity: Severity
  /** Without this it has nothing to look at, and is silent. */
  needs?: 'a render' | 'a comparison' | 'check-images' | 'a cluster'
  /** Markdown. `finds` and `fix` make one paragraph. */
  docs: {
    finds: string
    fix?: string
    /** Further lines. */
    more?: string[]
  }
}

/** The stack, with what the shared readers make of it. */
export interface CheckedStack extends RenderedStack {
  /** Every object but the tests, in the order of the releases. */
  objects: Placed[]
  graph: ReleaseGraph
  pods: Pod[]
  services: Service[]
}

interface ManifestRule extends RuleEntry {
  check(stack: CheckedStack): Iterable<Fault>
  /**
   * For a slow rule: does and remembers the work that needs only one render, while helm makes the others.
   * `check` must find the same without it.
   */
  prepare?(render: Render, stack: Pick<RenderedStack, 'filesOf' | 'kubeVersion'>): void
  unchecked?(stack: RenderedStack): Unchecked[]
}

/** A rule that reads the rendered objects. */
export function defineRule(rule: ManifestRule) {
  return { ...rule, step: 'manifests' as const }
}

type Description = RuleEntry['docs'] & Partial<Pick<RuleEntry, 'severity' | 'needs'>>

/**
 * Rules that another step reports, and that are here for their ids and documentation. Each is an error unless it
 * says otherwise, and a text alone is what it finds.
 */
export function describeRules<S extends Stage>(step: S, rules: Record<string, Description | string>) {
  return Object.entries(rules).map(([id, given]) => {
    const {
      severity = 'error',
      needs,
      ...docs
    }: Description = typeof given === 'string' ? { finds: given } : given
    return { id, severity, needs, docs, step }
  })
}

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
  /** apply is going to apply each chart's crds/ before its release. */
  upgradesCrds?: boolean
  /** With a base revision or a cluster, what the deploy will do to each release that could be compared. */
  steps?: readonly Step[]
  /** The releases that the stack no longer declares or enables, and that stay in the cluster. */
  dropped?: readonly Dropped[]
  /** What second-look.ts has rendered. */
  secondRenders?: ReadonlyMap<ReleaseId, Manifest[]>
  /** helm keeps its records outside the cluster. */
  storesElsewhere?: boolean
  /** With check-images, the references whose registry says that it has no such image. */
  missingImages?: Set<string>
  /** The cluster's CRDs for the custom kinds that the stack renders, where there is a cluster to ask. */
  liveCrds?: Manifest[]
  /** With them, the cluster's MutatingWebhookConfigurations. */
  liveWebhooks?: Manifest[]
  /** What the cluster holds now, where there is one to ask. */
  held?: ClusterView
  /** It reads the disk, so it is called only when needed. */
  filesOf(chart: Chart): ChartFiles
  placeOfValue?(render: Render, path: Path): Place | undefined
  config: CheckSettings
}

export interface Dropped {
  release: Pick<ReleaseId, 'name' | 'namespace'>
  objects: readonly Manifest[]
}

/** An object that a pod needs. The namespace is empty for a kind that has none. */
export interface Needed {
  kind: 'Secret' | 'ConfigMap' | 'ServiceAccount' | 'PersistentVolumeClaim' | 'PriorityClass' | 'RuntimeClass'
  namespace: string
  name: string
}

/** The names of the object's keys, never their values, and a claim's spec. It gives nothing when the cluster could not be asked. */
export type ClusterView = (needed: Needed) => { keys: string[]; spec?: unknown } | 'absent' | undefined

/** What any check gives back. origin/field.ts makes a finding of it. */
export interface Fault {
  /** Where it is lower than the rule's. */
  severity?: Severity
  /** Names the object and the fix. */
  message: string
  /** A release that is to be uninstalled has no render. */
  render: Render | Pick<Render, 'release'>
  object?: Manifest
  /** The field of the object that is wrong. The line to edit is found from it. */
  field?: Path
  /** The piece of that field's text that is wrong, such as an image's tag. */
  part?: string
  /** The user's value that caused it, where that can be known. It wins over the template. */
  valuesPath?: Path
  /** The line of the chart that made the field, with the file's path from the chart's root. */
  inChart?: Place
  /** It belongs on the line that pins the chart. */
  isAboutVersion?: boolean
  /** See `RawFinding`. */
  sharedCause?: string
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
export function placeObjects(stack: Pick<RenderedStack, 'renders'>): Placed[] {
  return stack.renders.flatMap((render, turn) =>
    render.objects
      .filter((object) => !isTest(object))
      .map((object) => ({ render, object, turn, namespace: object.namespace || render.release.namespace })),
  )
}

/** A fault in one field of an object, which lands on the value or the template line that made the field. */
export function faultAt(
  { render, object }: Pick<Placed, 'render' | 'object'>,
  field: Path,
  message: string,
  more: Pick<Fault, 'severity' | 'part' | 'valuesPath' | 'sharedCause'> = {},
): Fault {
  return { render, object, field, message, ...more }
}
