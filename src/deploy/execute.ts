// The executor: the one way in which a Plan is carried out, for apply, rollback and rehearse.
//
// To add a command that changes a cluster:
//
// 1. Make a `Plan` with `buildPlan` (plan/plan.ts), and pass it through the checks and the consent, as
//    commands/apply.ts does.
// 2. Choose a `Driver`, which says how a step reaches helm. apply/driver.ts goes through `helmfile apply`. For plain
//    helm calls, `inOrder` makes one from a function of a step, and needs nothing else.
// 3. In a new file in commands/, call `execute` inside `withRun` (record/recorder.ts), which holds the lock and the
//    run's record. Name the file in base/commands.ts and commands/index.ts.
//
// The executor does the rest. It lets no step start after a failure or a cancel. It reports and records each step as it
// starts and as it ends, so the run may die at any moment. Once every step has passed, it waits for the rollouts.
import { Failure, messageOf, type FailureReason } from '../base/failure.ts'
import { about, findingOn, type Findings, type RawFinding } from '../base/finding.ts'
import { labelOf, type Release } from '../base/release.ts'
import type { Result } from '../base/report.ts'
import type { Step } from '../plan/plan.ts'
import type { Context } from '../settings/context.ts'
import type { StepEnd, StepStart } from './record/recording.ts'
import { waitForRollouts, type PendingRollout } from './rollout/wait.ts'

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
  verify?(execution: Execution<S>): Promise<[S, string][]>
}

/** It must await `announce` right before its first write. That records the step, and rejects if the lock is lost. */
export type Write = (announce: (start: StepStart) => Promise<void>) => Promise<StepResult>

/** The run's record, which a rehearsal does not have. */
interface Recording<S> {
  start(step: S, start: StepStart): Promise<(end: StepEnd) => Promise<void>>
}

/** The part of the report's builder that an execution writes to. */
export interface Reporter {
  update(release: Release, result: Result): void
  add(findings: Partial<Findings>): void
}

type ExecutionContext = Pick<Context, 'options' | 'tools' | 'env' | 'secrets' | 'log' | 'signal'>

/** Its findings are in the report by the time it returns. */
export async function execute<S extends Executable>(
  context: ExecutionContext,
  { steps }: { readonly steps: readonly S[] },
  driver: Driver<S>,
  report: Reporter,
  recording?: Recording<NoInfer<S>>,
): Promise<Execution<S>> {
  const execution = new Execution(context, steps, driver, report, recording)
  await execution.complete()
  return execution
}

/** The `run` of a driver that calls helm itself. */
export function inOrder<S extends Executable>(
  write: (step: S, ...rest: Parameters<Write>) => Promise<StepResult>,
): Driver<S>['run'] {
  return async (execution) => {
    for (const step of execution.steps)
      if (step.action === 'none') execution.end(step, { status: 'unchanged' })
      else await execution.take(step, (announce) => write(step, announce))
  }
}

export class Execution<S extends Executable> {
  readonly steps: readonly S[]
  readonly #results = new Map<S, StepResult>()
  readonly #context: ExecutionContext
  readonly #driver: Driver<S>
  readonly #report: Reporter
  readonly #recording: Recording<S> | undefined
  #isStopped = false
  #failureReason: FailureReason | undefined

  constructor(
    context: ExecutionContext,
    steps: readonly S[],
    driver: Driver<S>,
    report: Reporter,
    recording: Recording<S> | undefined,
  ) {
    this.#context = context
    this.steps = steps
    this.#driver = driver
    this.#report = report
    this.#recording = recording
  }

  /** Of the steps that have ended. */
  get results(): ReadonlyMap<S, StepResult> {
    return this.#results
  }

  get failures(): S[] {
    return [...this.#results].flatMap(([step, { status }]) => (status === 'failed' ? step : []))
  }

  /** Nothing has failed so far, and the run was not cancelled. */
  get isWell(): boolean {
    return !this.#isStopped && !this.#context.signal.aborted && this.failures.length === 0
  }

  /** For the report, once the run is not well. */
  get failureReason(): FailureReason {
    return this.#failureReason ?? this.#driver.rule ?? 'apply-failed'
  }

  /** Runs `write` unless the run has stopped. The step that has failed may be taken again. A rejection fails it. */
  async take(step: S, write: Write): Promise<Result> {
    const { signal } = this.#context
    const isHeldUp = !this.#driver.goesOn && this.failures.some((failed) => failed !== step)
    if (isHeldUp || this.#isStopped || signal.aborted) return { status: 'not-attempted' }

    let endRecord: ((end: StepEnd) => Promise<void>) | undefined
    const announce = async (start: StepStart) => {
      endRecord = await this.#recording?.start(step, start)
      const reason = `The run ended while helm was changing ${step.release.name}, which may be left pending. Look at it with "helm status".`
      this.#show(step, { status: 'failed', reason, revisionAfter: undefined })
    }
    const result = await write(announce).catch((error: unknown): StepResult => {
      if (signal.aborted) return { status: 'failed', reason: 'The run was cancelled.' }
      if (!(error instanceof Failure) || endRecord) return { status: 'failed', reason: messageOf(error) }
      this.#failureReason = error.reason
      this.stop({ message: error.message, ...error.place })
      return { status: 'not-attempted' }
    })
    this.end(step, result)
    const { status, revisionAfter, crds } = result
    await endRecord?.({ outcome: status === 'failed' ? 'failed' : 'done', revisionAfter, crds })
    return result
  }

  end(step: S, result: StepResult): void {
    if (this.#results.get(step)?.status !== result.status)
      this.#context.log.info(`${labelOf(step.release)}: ${result.status}`)
    this.#results.set(step, result)
    this.#show(step, result)
  }

  /** Fails a step outside `take`, also one that had passed. */
  fail(step: S, reason: string): void {
    this.end(step, { ...this.#results.get(step), status: 'failed', reason })
  }

  /** Ends the run for a cause that is no step's. */
  stop(finding: Omit<RawFinding, 'rule' | 'severity'>): void {
    this.#isStopped = true
    this.#report.add({ found: [{ rule: this.#rule, severity: 'error', ...finding }] })
  }

  /** For `execute` alone. */
  async complete(): Promise<void> {
    for (const step of this.steps) this.#show(step, { status: 'not-attempted' })
    try {
      await this.#driver.run(this)
      if (this.isWell) await this.#waitForRollouts()
      const late = this.isWell ? await this.#driver.verify?.(this) : undefined
      for (const [step, reason] of late ?? []) this.fail(step, reason)
    } finally {
      const found = (this.#driver.rule ? this.failures : []).map((step) => {
        const message = this.#results.get(step)?.reason ?? ''
        return findingOn(step.release, { rule: this.#rule, severity: 'error', message }, step.release.place)
      })
      this.#report.add({ found })
    }
  }

  async #waitForRollouts(): Promise<void> {
    const pending = [...this.#results].flatMap(([step, { rollout }]) => (rollout ? { ...rollout, step } : []))
    try {
      for (const [{ step }, reason] of await waitForRollouts(this.#context, pending))
        if (this.#driver.keepsOutcome)
          this.stop({ message: reason, ...about(step.release), ...step.release.place })
        else this.fail(step, reason)
    } catch (error) {
      const message = this.#context.signal.aborted
        ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
        : `The rollouts could not be confirmed. ${messageOf(error)}`
      this.stop({ message })
    }
  }

  get #rule(): string {
    return this.#context.signal.aborted ? 'cancelled' : this.failureReason
  }

  #show({ release, installed }: S, { status, reason, ...result }: Result): void {
    const revisionBefore = installed?.last.revision
    const revisionAfter = 'revisionAfter' in result ? result.revisionAfter : revisionBefore
    this.#report.update(release, { status, reason, revisionBefore, revisionAfter })
  }
}
