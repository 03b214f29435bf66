// What the executor tells the record of its run.
import type { Cluster } from '../../helm/cluster.ts'
import type { Run, StepRecord } from '../../helm/run.ts'
import type { Step } from '../../plan/plan.ts'

export type RecordedStep = Pick<Step, 'release' | 'comparison' | 'hooks'> & {
  readonly cluster: Cluster
}

export type StepStart = Pick<
  StepRecord,
  'action' | 'revisionBefore' | 'deployedBefore' | 'restored' | 'labelled'
>

export type StepEnd = Partial<Pick<StepRecord, 'revisionAfter' | 'crds' | 'hooks'>> & {
  outcome: 'done' | 'failed'
}

export interface Recording {
  readonly id: string
  /** This run so far, also where it could not be stored. */
  readonly run: Run
  /**
   * To be awaited right before the first write for a release. Rejects with a Failure when the lock is lost or the
   * step cannot be recorded, and then nothing may be written. What it gives ends the step, and never rejects.
   */
  start(step: RecordedStep, start: StepStart): Promise<(end: StepEnd) => Promise<void>>
}
