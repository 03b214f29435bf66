// The executor: the one way in which a Plan is carried out, for apply, rollback and rehearse.
//
// To add a command that changes a cluster:
//
// 1. Make a `Plan` with `buildPlan` (plan/plan.ts), and pass it through the checks and the consent, as
//    commands/apply.ts does.
// 2. Choose a `Driver`, which says how a step reaches helm. apply/driver.ts goes through `helmfile apply`. For plain
//    helm calls, `inOrder` makes one from a function of a step, and needs nothing else.
// 3. Call `execute` from a new file in commands/, and name that in base/commands.ts and commands/index.ts.
//
// The executor does the rest. It lets no step start after a failure or a cancel. It reports each step as it starts
// and as it ends, so the run may die at any moment. Once every step has passed, it waits for the rollouts.
import { messageOf } from '../base/failure.ts'
import { findingOn, type Findings, type RawFinding } from '../base/finding.ts'
import { labelOf, type Release } from '../base/release.ts'
import type { Result } from '../base/report.ts'
import type { Step } from '../plan/plan.ts'
import type { Context } from '../settings/context.ts'
import { waitForRollouts, type PendingRollout } from './rollout/wait.ts'

/** What the executor itself reads of a step. */
export interface Executable extends Pick<Step, 'release' | 'action'> {
  readonly installed?: { readonly last: { readonly revision: number } }
}

/** Without the key `revisionAfter`, the release is at the revision that the plan found. */
export type StepResult = Result & { readonly rollout?: PendingRollout }

export interface Driver<S extends Executable> {
  /** Of the finding on a step that fails. A driver without one reports its own findings. */
  readonly rule?: 'apply-failed' | 'rollback-failed'
  /** A failure does not stop the later steps. */
  readonly goesOn?: boolean
  /** Passes each step, in the plan's order, to `execution.take`, or to `execution.end` if it needs no write. */
  run(execution: Execution<S>): Promise<void>
  /** The last check, after the rollouts. It gives the reason for each step that has failed after all. */
  verify?(execution: Execution<S>): Promise<[S, string][]>
}

/** It is waited for. If it rejects, the run stops with that message. */
export interface Listener<S> {
  /** Before the step's first write, which a rejection prevents. A reinstall starts more than once. */
  onStart?(step: S): Promise<void> | void
  /** Also for a step that wrote nothing, and once more if it fails later, as in its rollout. */
  onEnd?(step: S, result: Result): Promise<void> | void
}

/** The part of the report's builder that an execution writes to. */
export interface Reporter {
  update(release: Release, result: Result & { version?: string }): void
  add(findings: Partial<Findings>): void
}

type ExecutionContext = Pick<Context, 'options' | 'tools' | 'env' | 'secrets' | 'log' | 'signal'>

/** Its findings are in the report by the time it returns. */
export async function execute<S extends Executable>(
  context: ExecutionContext,
  { steps }: { readonly steps: readonly S[] },
  driver: Driver<S>,
  report: Reporter,
  listener: Listener<S> = {},
): Promise<Execution<S>> {
  const execution = new Execution(context, steps, driver, report, listener)
  await execution.complete()
  return execution
}

/** The `run` of a driver that calls helm itself. */
export function inOrder<S extends Executable>(write: (step: S) => Promise<StepResult>): Driver<S>['run'] {
  return async (execution) => {
    for (const step of execution.steps)
      if (step.action === 'none') await execution.end(step, { status: 'unchanged' })
      else await execution.take(step, () => write(step))
  }
}

export class Execution<S extends Executable> {
  readonly steps: readonly S[]
  readonly #results = new Map<S, StepResult>()
  readonly #context: ExecutionContext
  readonly #driver: Driver<S>
  readonly #report: Reporter
  readonly #listener: Listener<S>
  #isStopped = false

  constructor(
    context: ExecutionContext,
    steps: readonly S[],
    driver: Driver<S>,
    report: Reporter,
    listener: Listener<S>,
  ) {
    this.#context = context
    this.steps = steps
    this.#driver = driver
    this.#report = report
    this.#listener = listener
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

  /** Runs `write` unless the run has stopped. The step that has failed may be taken again. A rejection fails it. */
  async take(step: S, write: () => Promise<StepResult>): Promise<Result> {
    const { signal } = this.#context
    const isHeldUp = !this.#driver.goesOn && this.failures.some((failed) => failed !== step)
    if (!isHeldUp && !this.#isStopped && !signal.aborted)
      await this.#tell(() => this.#listener.onStart?.(step))
    if (isHeldUp || this.#isStopped || signal.aborted) return { status: 'not-attempted' }

    const reason = `The run ended while helm was changing ${step.release.name}, which may be left pending. Look at it with "helm status".`
    this.#show(step, { status: 'failed', reason, revisionAfter: undefined })
    const result = await write().catch((error: unknown): StepResult => {
      return { status: 'failed', reason: signal.aborted ? 'The run was cancelled.' : messageOf(error) }
    })
    await this.end(step, result)
    return result
  }

  async end(step: S, result: StepResult): Promise<void> {
    if (this.#results.get(step)?.status !== result.status)
      this.#context.log.info(`${labelOf(step.release)}: ${result.status}`)
    this.#results.set(step, result)
    const shown = this.#show(step, result)
    await this.#tell(() => this.#listener.onEnd?.(step, shown))
  }

  /** Fails a step outside `take`, also one that had passed. */
  fail(step: S, reason: string): Promise<void> {
    return this.end(step, { ...this.#results.get(step), status: 'failed', reason })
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
      for (const [step, reason] of late ?? []) await this.fail(step, reason)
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
        await this.fail(step, reason)
    } catch (error) {
      const message = this.#context.signal.aborted
        ? 'The run was cancelled while it waited for the rollouts. helm had finished, so no release is pending.'
        : `The rollouts could not be confirmed. ${messageOf(error)}`
      this.stop({ message })
    }
  }

  get #rule(): string {
    return this.#context.signal.aborted ? 'cancelled' : (this.#driver.rule ?? 'apply-failed')
  }

  #show({ release, installed }: S, result: Result): Result {
    const revisionBefore = installed?.last.revision
    const revisionAfter = 'revisionAfter' in result ? result.revisionAfter : revisionBefore
    const shown = { status: result.status, reason: result.reason, revisionBefore, revisionAfter }
    this.#report.update(release, shown)
    return shown
  }

  async #tell(call: () => Promise<void> | void): Promise<void> {
    try {
      await call()
    } catch (error) {
      if (!this.#isStopped) this.stop({ message: messageOf(error) })
    }
  }
}
