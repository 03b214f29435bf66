// The executor: the one way in which a Plan is carried out, for apply, destroy, rollback and rehearse.
//
// To add a command that changes a cluster:
//
// 1. Make a `Plan` with `buildPlan` (plan/plan.ts), and pass it through the checks and the consent, as
//    commands/apply.ts does.
// 2. Choose a `Driver`, which says how a step reaches helm. apply/driver.ts goes through `helmfile apply`, and
//    rollback.ts calls helm itself.
// 3. In a new file in commands/, call `execute` inside `withRun` (record/recorder.ts), which holds the lock and the
//    run's record. Name the command in base/commands.ts, and its file in `STEPS` of commands/run.ts.
//
// The executor does the rest. It lets no step start after a failure or a cancel. It reports and records each step as it
// starts and as it ends, so the run may die at any moment. Once every step has passed, it waits for the rollouts.
import { Failure, messageOf, type FailureReason } from '../base/failure.ts'
import { about, findingOn, type Findings, type RawFinding } from '../base/finding.ts'
import { labelOf, type Release } from '../base/release.ts'
import type { Result } from '../base/report.ts'
import type { Step } from '../plan/plan.ts'
import type { Context } from '../settings/context.ts'
import type { EndStep, StepStart } from './record/step.ts'
import { waitForRollouts, type PendingRollout } from './rollout/wait.ts'

/** What it takes to call helm on a cluster and to tell of it. */
export type DeployContext = Pick<Context, 'options' | 'tools' | 'env' | 'secrets' | 'log' | 'signal'>

/** What the executor itself reads of a step. */
export interface Executable extends Pick<Step, 'release' | 'action'> {
  readonly installed?: { readonly last: { readonly revision: number } }
}

/** Without the key `revisionAfter`, the release is at the revision that the plan found. */
export type StepResult = Result & { readonly rollout?: PendingRollout; readonly crds?: string[] }

export interface Driver<S extends Executable> {
  /** Of the finding on a step that fails. A driver without one reports its own findings. */
  readonly rule?: 'apply-failed' | 'rollback-failed'
  /** A failure does not stop the later steps. */
  readonly goesOn?: boolean
  /** A release whose rollout fails keeps the status that helm gave it, and only gets a finding. */
  readonly keepsOutcome?: boolean
  /** Passes each step, in the plan's order, to `execution.take`, or to `execution.end` if it needs no write. */
  run(execution: Execution<S>): Promise<void>
  /** The last check, after the rollouts. It gives the reason for each step that has failed after all. */
  verify?(results: ReadonlyMap<S, Result>): Promise<[S, string][]>
}

/** Records the step, and rejects if the lock is lost. */
export type Announce = (start: StepStart) => Promise<void>
/** It must await `announce` right before its first write. */
export type Write = (announce: Announce) => Promise<StepResult>

/** The part of the report's builder that an execution writes to. */
export interface Reporter {
  update(release: Release, result: Result): void
  add(findings: Partial<Findings>): void
}

export interface Execution<S> {
  readonly steps: readonly S[]
  /** Of the steps that have ended. */
  readonly results: ReadonlyMap<S, StepResult>
  /** Nothing has failed so far, and the run was not cancelled. */
  readonly isWell: boolean
  /** For the report, once the run is not well. */
  failureReason: FailureReason
  /** Runs `write` unless the run has stopped. The step that has failed may be taken again. A rejection fails it. */
  take(step: S, write: Write): Promise<Result>
  end(step: S, result: StepResult): void
  /** Fails a step outside `take`, also one that had passed. */
  fail(step: S, reason: string): void
  /** Ends the run for a cause that is no step's. */
  stop(finding: Omit<RawFinding, 'rule' | 'severity'>): void
}

/** Its findings are in the report by the time it returns. A rehearsal has no `recording`. */
export async function execute<S extends Executable>(
  context: DeployContext,
  { steps }: { readonly steps: readonly S[] },
  driver: Driver<S>,
  report: Reporter,
  recording?: { start(step: NoInfer<S>, start: StepStart): Promise<EndStep> },
): Promise<Execution<S>> {
  const { signal, log } = context
  const results = new Map<S, StepResult>()
  let isStopped = false
  const listFailed = () => [...results].filter(([, { status }]) => status === 'failed')
  const error = () =>
    ({ rule: signal.aborted ? 'cancelled' : execution.failureReason, severity: 'error' }) as const
  const show = ({ release, installed }: S, { status, reason, ...result }: Result) => {
    const revisionBefore = installed?.last.revision
    const revisionAfter = 'revisionAfter' in result ? result.revisionAfter : revisionBefore
    report.update(release, { status, reason, revisionBefore, revisionAfter })
  }

  const execution: Execution<S> = {
    steps,
    results,
    failureReason: driver.rule ?? 'apply-failed',
    get isWell() {
      return !isStopped && !signal.aborted && listFailed().length === 0
    },
    async take(step, write) {
      const isHeldUp = !driver.goesOn && listFailed().some(([failed]) => failed !== step)
      if (isHeldUp || isStopped || signal.aborted) return { status: 'not-attempted' }

      let endRecord: EndStep | undefined
      const announce: Announce = async (start) => {
        endRecord = await recording?.start(step, start)
        const reason = `The run ended while helm was changing ${step.release.name}, which may be left pending. Look at it with "helm status".`
        show(step, { status: 'failed', reason, revisionAfter: undefined })
      }
      const result = await write(announce).catch((cause: unknown): StepResult => {
        if (signal.aborted) return { status: 'failed', reason: 'The run was cancelled.' }
        if (!(cause instanceof Failure) || endRecord) return { status: 'failed', reason: messageOf(cause) }
        execution.failureReason = cause.reason
        execution.stop({ message: cause.message, ...cause.place })
        return { status: 'not-attempted' }
      })
      execution.end(step, result)
      const { status, revisionAfter, crds = [] } = result
      await endRecord?.({ outcome: status === 'failed' ? 'failed' : 'done', revisionAfter, crds })
      return result
    },
    end(step, result) {
      if (results.get(step)?.status !== result.status) log.info(`${labelOf(step.release)}: ${result.status}`)
      results.set(step, result)
      show(step, result)
    },
    fail: (step, reason) => execution.end(step, { ...results.get(step), status: 'failed', reason }),
    stop(finding) {
      isStopped = true
      report.add({ found: [{ ...error(), ...finding }] })
    },
  }

  async function awaitRollouts(): Promise<void> {
    const pending = [...results].flatMap(([step, { rollout }]) => (rollout ? { ...rollout, step } : []))
    try {
      for (const [{ step, release }, message] of await waitForRollouts(context, pending))
        if (driver.keepsOutcome) execution.stop({ message, ...about(release), ...release.place })
        else execution.fail(step, message)
    } catch (cause) {
      const message = signal.aborted
        ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
        : `The rollouts could not be confirmed. ${messageOf(cause)}`
      execution.stop({ message })
    }
  }

  for (const step of steps) show(step, { status: 'not-attempted' })
  try {
    await driver.run(execution)
    if (execution.isWell) await awaitRollouts()
    const late = execution.isWell ? await driver.verify?.(results) : undefined
    for (const [step, reason] of late ?? []) execution.fail(step, reason)
  } finally {
    for (const [{ release }, { reason: message = '' }] of driver.rule ? listFailed() : [])
      report.add({ found: [findingOn(release, { ...error(), message }, release.place)] })
  }
  return execution
}
