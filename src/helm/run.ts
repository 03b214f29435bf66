// One run of a command that changes a cluster, as its record tells of it. docs/report.md describes each field.
import { z } from 'zod'
import type { Cluster } from './cluster.ts'

const revision = z.number().optional()
const move = z.object({ from: z.string().optional(), to: z.string().optional() })

const stepSchema = z.object({
  /** Its place among the steps of the run, from 0. */
  order: z.number(),
  name: z.string(),
  action: z.enum(['install', 'upgrade', 'uninstall', 'rollback']),
  /** With `started`, the run has not lived to say what helm did, and only helm's history knows. */
  outcome: z.enum(['started', 'done', 'failed']),
  /** helm's last revision as the step began, whatever its status. */
  revisionBefore: revision,
  /** The last one that was deployed by then, which is where a rollback goes. */
  deployedBefore: revision,
  revisionAfter: revision,
  /** For a rollback: the revision that it brought back. */
  restored: revision,
  /** The chart's version, if it moved. */
  chart: move.optional(),
  images: z.array(move).default([]),
  /** `event Kind/name` of the chart's hooks that the step set off, and the events of helmfile's. */
  hooks: z.array(z.string()).default([]),
  /** The names of the CRDs that it upgraded. */
  crds: z.array(z.string()).default([]),
  /** helm was told to undo it on a failure, which makes one more revision. */
  atomic: z.boolean().optional(),
  /** The revision that it makes has the run's id in `RUN_ID_LABEL`. */
  labelled: z.boolean().optional(),
})

export const runSchema = z.object({
  id: z.string(),
  /** ISO 8601, by the runner's clock. */
  time: z.string(),
  /** Greater than that of every run that it found recorded, whatever the clocks say. */
  order: z.number(),
  command: z.string(),
  commit: z.string().optional(),
  actor: z.string().optional(),
  /** GITHUB_WORKFLOW, GITHUB_RUN_ID and GITHUB_RUN_ATTEMPT. */
  workflow: z.string().optional(),
  workflowRun: z.string().optional(),
  attempt: z.number().optional(),
  /** An `unfinished` run is still at work, or has died. */
  outcome: z.enum(['unfinished', 'passed', 'failed', 'cancelled']),
  /** For a rollback: the ids of the runs that it set out to undo. */
  undoes: z.array(z.string()).default([]),
  /** In all namespaces together. */
  stepCount: z.number(),
  steps: z.array(stepSchema),
})

/** What one namespace holds of a run: all but the steps in other namespaces. */
export type RunPart = z.infer<typeof runSchema>
export type StepRecord = z.infer<typeof stepSchema>

/** The cluster and the namespace are those in which the record was found. */
export type RunStep = StepRecord & { readonly cluster: Cluster; readonly namespace: string }

export interface Run extends Omit<RunPart, 'steps'> {
  /** In the order in which they began. Fewer than `stepCount` when some lie where the reader did not look. */
  readonly steps: readonly RunStep[]
}

/** Proves that a pending revision is a recorded run's, and not that of someone's own helm. */
export const RUN_ID_LABEL = 'helmfile-gate/run-id'

/** A release that the stack has deployed, that is still installed, and that no stack declares any more. */
export interface Orphan {
  readonly cluster: Cluster
  readonly namespace: string
  readonly name: string
  readonly environment: string
  readonly kubeContext: string | undefined
  /** The entry file that declared it. */
  readonly file: string
}

/** What the clusters remember of a stack. */
export interface Past {
  /** Newest first. */
  readonly runs: readonly Run[]
  /** None under a selector. */
  readonly orphans: readonly Orphan[]
  /** A sentence for each place whose records could not be read. With any, `runs` may lack the last. */
  readonly unread: readonly string[]
}
