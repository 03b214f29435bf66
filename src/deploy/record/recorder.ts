// The record of a run that changes a cluster, from its lock to its outcome. A command calls `withRun`, and in it:
//
// 1. `lock`, before it reads the cluster;
// 2. `begin`, once its plan has passed, which writes the record and frees what dead runs left pending;
// 3. the executor, which calls `start` before each step.
import { randomBytes } from 'node:crypto'
import { settle } from '../../base/async.ts'
import { COMMANDS } from '../../base/commands.ts'
import { distinctBy } from '../../base/data.ts'
import { Failure, type FailureReason } from '../../base/failure.ts'
import { findingOn, type Findings } from '../../base/finding.ts'
import { askGit } from '../../github/git/git.ts'
import type { Clusters } from '../../helm/cluster.ts'
import { listLastRevisions, markFailed } from '../../helm/record.ts'
import { findPendingRun } from '../../helm/run-log.ts'
import type { Run, RunPart, StepRecord } from '../../helm/run.ts'
import type { ApiError } from '../../kubernetes/answer.ts'
import { addressKey, slotKey, toSlot, type Slot } from '../../plan/from-cluster.ts'
import { isInNamespace, type StackPast } from '../../plan/past.ts'
import type { Context } from '../../settings/context.ts'
import type { Listing } from '../../stack/discover.ts'
import { Lock, PATIENCE_MS } from './lock.ts'
import { LogWriter } from './log-writer.ts'
import { createNamespace, describeStep, type EndStep, type RecordedStep, type StepStart } from './step.ts'

const GRANTS = /^(ResourceQuota|(Cluster)?RoleBinding)$/

type Origin = Pick<RunPart, 'command' | 'commit' | 'actor' | 'workflow' | 'workflowRun' | 'attempt'>
type RunContext = Pick<Context, 'options' | 'env' | 'root' | 'secrets' | 'log' | 'signal'>

/** The part of the report's builder that a run's record has to do with. */
interface Reporter {
  failureReason?: FailureReason
  runId?: string
  add(findings: Partial<Findings>): void
}

interface Beginning {
  /** As `readPast` gave it under the lock. */
  readonly past: StackPast
  readonly steps: readonly RecordedStep[]
  /** For a rollback: the ids of the runs. */
  readonly undoes?: readonly string[]
}

/** The run has failed if `work` rejects, or gives the report a `failureReason`. */
export async function withRun(
  context: RunContext,
  report: Reporter,
  clusters: Clusters,
  work: (recorder: Recorder) => Promise<void>,
): Promise<void> {
  const recorder = new Recorder(context, report, clusters, await readOrigin(context))
  let outcome: RunPart['outcome'] = 'failed'
  try {
    await work(recorder)
    if (!report.failureReason) outcome = 'passed'
  } finally {
    await recorder.finish(context.signal.aborted ? 'cancelled' : outcome)
  }
}

export class Recorder {
  readonly id: string
  readonly #context: RunContext
  readonly #report: Reporter
  readonly #clusters: Clusters
  readonly #lock: Lock
  readonly #header: Omit<RunPart, 'steps' | 'stepCount'>
  readonly #steps: { record: StepRecord; writer: LogWriter; claim: Slot; isStored: boolean }[] = []
  #claims: Slot[] = []
  #writers: LogWriter[] = []
  #past: StackPast | undefined
  #hasWaited = false

  constructor(context: RunContext, report: Reporter, clusters: Clusters, origin: Origin) {
    const time = new Date().toISOString()
    this.id = `${time.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-${randomBytes(3).toString('hex')}`
    this.#context = context
    this.#report = report
    this.#clusters = clusters
    this.#header = { id: this.id, time, order: 0, ...origin, outcome: 'unfinished', undoes: [] }
    this.#lock = new Lock(this.id, describeOrigin(origin))
  }

  /** This run so far, also where it could not be stored. */
  get run(): Run {
    const steps = this.#steps.map(({ record, claim }) => ({ ...record, ...claim }))
    return { ...this.#header, stepCount: steps.length, steps }
  }

  /** Waits for the runs that hold any of these releases. Whatever `clusters` gave before is then out of date. */
  async lock(listed: readonly Listing[]): Promise<void> {
    const { options, log, signal } = this.#context
    const enabled = listed.flatMap(({ releases }) => releases).filter(({ release }) => release.enabled)
    const claim = async ({ release, connection }: (typeof enabled)[number]) =>
      toSlot({ release, cluster: await this.#clusters.at(connection) })
    const all = await settle(enabled.map(claim))
    const reachable = all.filter(({ cluster }) => !cluster.outOfReach)
    const claims = distinctBy([...this.#claims, ...reachable], addressKey)
    const known = this.#claims.length
    if (claims.length === known) return
    this.#claims = claims
    const hasWaited = await this.#lock.acquire(claims, options.lockTimeout, log, signal)
    this.#hasWaited ||= hasWaited
    if (hasWaited || known > 0) this.#clusters.reconnect()
  }

  /** Rejects with a Failure, before any change, when a step that is to come could not be locked or recorded. */
  async begin({ past, steps, undoes = [] }: Beginning): Promise<void> {
    const order = Math.max(Date.now(), (past.runs[0]?.order ?? 0) + 1)
    Object.assign(this.#header, { order, time: new Date().toISOString(), undoes })
    const changing = steps.filter(({ action }) => action !== 'none')
    if (this.#hasWaited && this.#header.command === 'apply') this.#throwIfOvertaken(past, changing)
    // An earlier step may grant the right, or raise the quota, that a later one needs.
    const granting = changing.findIndex(({ comparison }) =>
      comparison.after?.objects.some(({ kind }) => GRANTS.test(kind)),
    )
    const checkable = granting < 0 ? changing : changing.slice(0, granting + 1)
    const unlocked = checkable.filter((step) => !this.#lock.holds(toSlot(step)))
    for (const step of distinctBy(unlocked, slotKey)) await this.#confirmLock(step)

    this.#past = past
    this.#writers = past.namespaces.map((place) => new LogWriter(place, past, this.#context.options))
    const faults = await Promise.all(this.#writers.map((writer) => this.#write(writer, PATIENCE_MS)))
    for (const step of checkable)
      this.#throwUnlessOptional(step, faults[this.#writers.indexOf(this.#findWriter(step))])
    if (faults.includes(undefined)) this.#report.runId = this.id
    for (const step of distinctBy(changing, slotKey)) await this.#recover(step)
  }

  /** Rejects with a Failure when nothing may be written. What it gives ends the step, and never rejects. */
  async start(step: RecordedStep, start: StepStart): Promise<EndStep> {
    const writer = this.#findWriter(step)
    await this.#confirmLock(step, start)
    const order = this.#steps.length
    const record = describeStep(this.#context.secrets, step, { ...start, order }, this.#past?.runs ?? [])
    const entry = { record, writer, claim: toSlot(step), isStored: true }
    this.#steps.push(entry)
    const fault = await this.#write(writer, PATIENCE_MS)
    try {
      this.#throwUnlessOptional(step, fault)
    } catch (error) {
      this.#steps.pop()
      throw error
    }
    entry.isStored = !fault
    if (!fault) this.#report.runId = this.id
    return async (end) => {
      Object.assign(record, end)
      // If this write is lost, the next one makes up for it.
      await this.#write(writer)
    }
  }

  /** For `withRun` alone. It never rejects. */
  async finish(outcome: RunPart['outcome']): Promise<void> {
    this.#header.outcome = outcome
    const patienceMs = outcome === 'cancelled' ? 0 : PATIENCE_MS / 10
    const write = async (writer: LogWriter) => {
      const fault = await this.#write(writer, patienceMs)
      return fault?.outcome === 'unavailable' && !writer.place.cluster.outOfReach ? fault : []
    }
    const [fault] = (await Promise.all(this.#writers.map(write))).flat()
    if (fault)
      this.#note(
        `The end of this run could not be recorded, so history may show it as interrupted: ${fault.message}`,
      )
    // A helm that was interrupted may still be undoing its release.
    const last = this.#steps.at(-1)?.record
    await this.#lock.release(outcome === 'cancelled' && last?.atomic === true && last.outcome !== 'done')
  }

  /** The lock is no queue, so a later push may have gone first. Its workflow run has the greater id. */
  #throwIfOvertaken({ runs }: StackPast, changing: readonly RecordedStep[]): void {
    const { workflow, workflowRun } = this.#header
    const own = new Set(changing.map(slotKey))
    for (const run of runs) {
      const isNewer = workflow && run.workflow === workflow && Number(run.workflowRun) > Number(workflowRun)
      const shared = isNewer && run.steps.find((step) => own.has(addressKey(step)))
      if (shared)
        throw new Failure(
          'locked',
          `This run waited for the lock, and a newer run of its workflow (${describeOrigin(run)}) has changed ${shared.name}. This one would undo that, so it changed nothing. Run it again only if you want its older state back.`,
        )
    }
  }

  /** Makes sure of the lock. With `start`, helm is next, and a namespace that it would create is created now. */
  async #confirmLock(step: RecordedStep, start?: StepStart): Promise<void> {
    const claim = toSlot(step)
    const { cluster, namespace, name } = claim
    if (cluster.outOfReach) return
    const wasHeld = this.#lock.holds(claim)
    const confirm = () => this.#lock.confirm(claim, this.#claims.filter(isInNamespace(claim)))
    let fault = await confirm()
    if (fault?.outcome === 'missing' && start && (await createNamespace(step))) fault = await confirm()
    this.#throwUnlessOptional(step, fault)
    if (fault || wasHeld || !cluster.recordKind) return

    const planned = (await cluster.listing(step.release))?.revision
    const now = await listLastRevisions(cluster.client, cluster.recordKind, namespace)
    if (now.outcome === 'ok' && now.value.find((last) => last.name === name)?.revision !== planned)
      throw new Failure(
        'locked',
        `Another run changed ${name} before this one could lock it, so this one stopped. Run it again.`,
      )
  }

  /** Throws unless the step can do without what could not be written. */
  #throwUnlessOptional({ cluster, release }: RecordedStep, fault: ApiError | undefined): void {
    // Without its namespace, helm can write nothing either.
    if (!fault || fault.outcome === 'missing') return
    const namespace = cluster.namespaceOf(release)
    if (cluster.outOfReach ?? (!cluster.recordKind && fault.outcome === 'forbidden')) {
      this.#note(
        `This run has no lock and no record in the namespace ${namespace}, so a later rollback cannot undo it: ${fault.message}.`,
      )
      return
    }
    const advice = /quota/.test(fault.message)
      ? ' The quota must leave room for two more than helm needs.'
      : ''
    const message = `${release.name} was not changed, because the run's lock or record cannot be written in the namespace ${namespace}: ${fault.message}.${advice}`
    throw new Failure(COMMANDS[this.#context.options.command].failureReason, message, release.place)
  }

  /** As Flux does, it marks the revision as failed, which lets helm go on from there and deletes nothing. */
  async #recover({ cluster, release }: RecordedStep): Promise<void> {
    const [dead, listing] = [await findPendingRun(cluster, release), await cluster.listing(release)]
    if (!dead || !listing) return
    const left = `Run ${dead.id} had left ${release.name} ${listing.status}`
    const why = `run ${dead.id} was interrupted`
    const answer = await markFailed(cluster.client, cluster.addressOf(release), listing, why)
    if (answer.outcome !== 'ok')
      throw new Failure(
        'release-stuck',
        `${left}, and it could not be freed: ${answer.message}`,
        release.place,
      )
    const message = `${left}. Its revision ${listing.revision} was marked as failed, so that helm can go on. Nothing was deleted.`
    this.#context.log.info(message)
    const notice = { rule: 'release-recovered', severity: 'notice', message } as const
    this.#report.add({ found: [findingOn(release, notice, release.place)] })
  }

  #write(writer: LogWriter, patienceMs = 0): Promise<ApiError | undefined> {
    const stored = this.#steps.filter(({ isStored }) => isStored)
    const steps = stored.flatMap((entry) => (entry.writer === writer ? entry.record : []))
    return writer.write({ ...this.#header, stepCount: stored.length, steps }, patienceMs)
  }

  #findWriter(step: RecordedStep): LogWriter {
    const { release } = step
    const near = this.#writers.filter(({ place }) => isInNamespace(toSlot(step))(place))
    const writer = near.find((writer) => writer.knows(release.name)) ?? near[0]
    if (!writer) throw new Error(`${release.name} is no release of the run that has begun`)
    return writer
  }

  #note(cause: string): void {
    this.#report.add({ unchecked: [{ cause }] })
  }
}

/** Who started the run, where, and from which commit. */
async function readOrigin(context: RunContext): Promise<Origin> {
  const { env } = context
  const first = (...names: string[]) => names.map((name) => env[name]?.slice(0, 100)).find(Boolean)
  return {
    command: context.options.command,
    // A workflow may have checked out another commit than that of its event.
    commit: (await askGit(context, 'rev-parse', '--verify', '--quiet', 'HEAD')) ?? first('GITHUB_SHA'),
    actor: first('GITHUB_TRIGGERING_ACTOR', 'GITHUB_ACTOR', 'USER', 'LOGNAME'),
    workflow: first('GITHUB_WORKFLOW'),
    workflowRun: first('GITHUB_RUN_ID'),
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
  }
}

/** `apply by alice, workflow run 42, commit 1a2b3c4` */
function describeOrigin({ command, actor, workflowRun, commit }: Origin): string {
  const details = [workflowRun && `workflow run ${workflowRun}`, commit && `commit ${commit.slice(0, 7)}`]
  return [actor ? `${command} by ${actor}` : command, ...details.filter(Boolean)].join(', ')
}
