import type { Command, Mode } from './commands.ts'
import type { FailureReason } from './failure.ts'
import type { Finding } from './finding.ts'
import type { ReleaseId } from './release.ts'

/** The JSON report. Its fields are public: add to them, never rename one. docs/report.md describes each. */
export interface Report {
  version: 1
  command: Command
  result: 'passed' | 'failed'
  failureReason?: FailureReason
  mode?: Mode
  environments: string[]
  clusters: ClusterReport[]
  /** Versions by name: `helm`, `helmfile`, `helm-diff`. */
  tools: Record<string, string>
  /** Worst first. */
  findings: Finding[]
  /** What the config switched off, excepted or made milder, as it was found. */
  silenced: (Finding & { reason: string })[]
  /** In the order in which they are applied, where that is known. */
  releases: ReleaseReport[]
  /** Sentences that say what this run did not check, and why. */
  unchecked: string[]
  /** The encrypted files that had no key, or whose keys differ from the base's. */
  secretFiles?: SecretFileReport[]
  /** What `change` compares with: `the cluster`, or a git revision. */
  comparedWith?: string
  changed?: boolean
  planDigest?: string
  /** The id of this run's record. */
  runId?: string
  /** For `history`, newest first. */
  runs?: RunReport[]
  seconds: number
}

export interface RunReport {
  id: string
  time: string
  command: string
  commit?: string
  actor?: string
  workflowRun?: string
  attempt?: number
  outcome: 'passed' | 'failed' | 'cancelled' | 'running' | 'interrupted'
  /** For a rollback: the ids of the runs that it set out to undo. */
  undoes: string[]
  /** More than `steps` has, when some were in a namespace that was not read. */
  stepCount: number
  steps: RunStepReport[]
}

interface RunStepReport extends Omit<ReleaseId, 'environment'> {
  action: 'install' | 'upgrade' | 'uninstall' | 'rollback'
  outcome: 'started' | 'done' | 'failed'
  revisionBefore?: number
  revisionAfter?: number
  chart?: { from?: string; to?: string }
  images: { from?: string; to?: string }[]
  hooks: string[]
  crds: string[]
}

export interface SecretFileReport {
  file: string
  /** There was no key, so made-up values took the place of its encrypted ones. */
  placeholders: boolean
  /** The paths of encrypted values. */
  added: string[]
  changed: string[]
  removed: string[]
}

export interface ClusterReport {
  context: string
  server: string
  version: string
  /** Started by `rehearse`. */
  throwaway?: boolean
}

export type ChangeAction = 'install' | 'upgrade' | 'delete' | 'unchanged'
type Outcome = 'installed' | 'upgraded' | 'deleted' | 'rolled-back' | 'unchanged' | 'failed' | 'not-attempted'
export type ReleaseStatus = 'valid' | 'invalid' | 'skipped' | ChangeAction | Outcome

export interface ReleaseReport extends ReleaseId {
  chart: string
  version: string
  status: ReleaseStatus
  /** Why it was skipped, why it failed, or what a rollback did about it. */
  reason?: string
  /** helm's last revision when an apply or a rollback began, and when it ended. Absent where there was none. */
  revisionBefore?: number
  revisionAfter?: number
  change?: Change
}

/** What an apply, a rollback or a rehearsal did to a release. */
export type Result = Pick<ReleaseReport, 'reason' | 'revisionBefore' | 'revisionAfter'> & { status: Outcome }

export interface Change {
  action: ChangeAction
  fromVersion?: string
  toVersion?: string
  downgrade?: boolean
  /** Against a base: it has left the helmfile, and apply leaves it in the cluster. */
  staysInstalled?: boolean
  /** A sentence for the reader: why it counts as a change, or why values are not shown. */
  note?: string
  objects: ObjectReport[]
  /** These four say what the change does to what is running. Each is left out when it is empty. */
  images?: ImageChange[]
  restarts?: ObjectId[]
  /** In the order of their events. A hook of the helmfile has no object. */
  hooks?: { event: string; object?: ObjectId }[]
  /** `recreated`: helm then makes a new, empty one of the same name. */
  deletes?: (ObjectId & { recreated?: true })[]
  /** Only where the chart's version changes. */
  chartUpgrade?: ChartUpgrade
}

/** What a new version of a chart brings. Its texts are the chart's own, and must be shown as plain text. */
export interface ChartUpgrade {
  /** Changed defaults that the user does not override, and that show in the render. The values are JSON. */
  defaults: { path: string; from: string; to: string }[]
  /** Rights that the release's roles did not give before. `role` is `Kind/name`; `scope` a namespace, or `cluster`. */
  rights: { role: string; scope: string; resources: string[]; verbs: string[] }[]
  crds: CrdChange[]
  /** The chart's own words on the versions that are crossed, guides before changelogs. `source` is a file or an annotation. */
  notes: { source: string; title: string; text: string; truncated?: boolean }[]
  /** How many more items each list would have had. */
  omitted?: Partial<Record<'defaults' | 'rights' | 'crds' | 'notes', number>>
}

export interface CrdChange {
  name: string
  action: 'added' | 'changed' | 'removed'
  /** False for a change in the chart's crds/ that helm leaves out of an upgrade. */
  applied: boolean
  /** The API versions that it begins and ceases to serve. */
  addedVersions: string[]
  removedVersions: string[]
}

export interface ObjectId {
  kind: string
  namespace: string
  name: string
}

/** A new container has no `from`, and one that goes has no `to`. What may be secret is `***`. */
export interface ImageChange {
  from?: string
  to?: string
  objects: ObjectId[]
}

export interface ObjectReport extends ObjectId {
  action: 'added' | 'changed' | 'removed'
  /** Only its chart and version labels differ. */
  labelsOnly?: boolean
  /** Its chart and version labels differ too, and `diff` and `paths` leave them out. */
  labelsLeftOut?: boolean
  /** Unified diff hunks, redacted. */
  diff?: string
  /** The paths that differ, in place of a diff whose values cannot be shown. */
  paths?: string[]
}
