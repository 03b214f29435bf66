// Follows one object: its latest verdict, whether that is final, and the evidence for it.
import { at, remember } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import type { ApiError } from '../../kubernetes/answer.ts'
import type { KubeObject } from '../../kubernetes/client.ts'
import { collectEvidence, formatEvidence, showText, type Evidence } from './evidence.ts'
import { judgeRemovedJob } from './kinds/built-in.ts'
import { countRestarts } from './kinds/pod.ts'
import type { Observer } from './observer.ts'
import { failed, waiting, type Patience, type Readiness } from './readiness.ts'
import { isConfirmed, type RolloutTarget } from './targets.ts'

/** The log repeats a reason that keeps changing, and evidence is renewed, once in this many polls. */
const POLLS_BETWEEN = 5
const MAX_EXPLAINED = 3
const POD_COUNTS = ['updatedReplicas', 'availableReplicas', 'updatedNumberScheduled', 'numberAvailable']

export class Rollout {
  readonly target: RolloutTarget
  /** As it was last seen. */
  object?: KubeObject
  verdict = waiting('it has not been seen yet')
  evidence?: Evidence
  /** Why the last look showed nothing. */
  readError?: ApiError
  isFinal = false
  /** When it last had a number of updated or available pods that it had not had before. */
  progressedAt = 0
  readonly #stages = new Set<string>()
  readonly #observer: Observer
  #clocks: Clocks
  #logged = { reason: '', at: -Infinity }
  #collected = { reason: '', at: -Infinity }

  constructor(observer: Observer, target: RolloutTarget) {
    this.#observer = observer
    this.target = target
    this.#clocks = new Clocks(observer.patience)
  }

  get isUnready(): boolean {
    return this.verdict.state === 'waiting' || this.verdict.state === 'failed'
  }

  /** Looks at the object, which is expected to exist. */
  async poll(): Promise<void> {
    const seen = await this.#observer.observe(this.target)
    this.readError = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen
    if (seen.outcome === 'ok') this.accept(seen.verdict, seen.object, this.target.isUntouched)
    else if (seen.outcome === 'missing') this.accept(await this.judgeMissing(this.object?.metadata.uid))
    else this.accept(failed(`its state could not be read (${seen.message})`, 'outage'))
  }

  /** Opens it again if a container has crashed since it was found ready. */
  async recheck(): Promise<void> {
    const { state, pod, after } = this.verdict
    if (state !== 'ready' || !pod) return
    const seen = await this.#observer.observe(this.target)
    if (seen.outcome !== 'ok' || seen.verdict.after === after) return
    if (seen.verdict.after === 'crash' || seen.verdict.after === 'recovery')
      this.accept(seen.verdict, seen.object)
  }

  accept(verdict: Readiness, object = this.object, hasOldPods = false): void {
    this.verdict = verdict
    this.object = object
    this.isFinal = this.#clocks.isFinal(verdict, performance.now(), hasOldPods)
    const stage = POD_COUNTS.map((field) => Number(at(object, 'status', field) ?? 0)).join()
    if (!this.#stages.has(stage)) this.progressedAt = performance.now()
    this.#stages.add(stage)
  }

  /**
   * A container may crash until its database is up, and a custom resource has no condition until its operator is.
   * So neither counts while something else is still starting.
   */
  static deferWhileOthersStart(rollouts: readonly Rollout[]): void {
    const isStarting = (rollout: Rollout) =>
      isConfirmed(rollout.target) && rollout.verdict.state === 'waiting' && !rollout.#clocks.hasSeenCrash
    if (!rollouts.some(isStarting)) return
    for (const rollout of rollouts)
      if (rollout.verdict.after === 'crash' || rollout.verdict.after === 'condition') {
        rollout.#clocks.defer()
        rollout.isFinal = false
      }
  }

  /** What has been seen so far does not count against it. */
  restartClocks(): void {
    this.#clocks = new Clocks(this.#observer.patience)
    this.isFinal = false
  }

  async judgeMissing(uid?: string): Promise<Readiness> {
    const { target } = this
    if (target.kind !== 'Job') return failed('it does not exist', 'settle')
    return judgeRemovedJob(await this.#observer.readEvents(target.namespace, uid ?? target))
  }

  /** Says in the log what is being waited for, when that is news. */
  logProgress(label: string): void {
    if (!this.isUnready || this.verdict.reason === this.#logged.reason || !this.#isDue(this.#logged)) return
    this.#logged = { reason: this.verdict.reason, at: performance.now() }
    this.#observer.context.log.info(`${label}: waiting for ${this.#describe()}`)
  }

  /** For evidence that helm may remove at any moment. */
  async keepEvidence(): Promise<void> {
    if (this.isUnready && (this.verdict.reason !== this.#collected.reason || this.#isDue(this.#collected)))
      await this.collect()
  }

  async collect(): Promise<void> {
    const { verdict, object, target, evidence: earlier } = this
    this.#collected = { reason: verdict.reason, at: performance.now() }
    const pod = verdict.pod ?? earlier?.pod
    const fresh = await collectEvidence(this.#observer, target.namespace, object?.metadata.uid, pod)
    this.evidence = {
      pod,
      events: fresh.events.length > 0 ? fresh.events : (earlier?.events ?? []),
      log: fresh.log?.text === undefined && earlier?.log?.text ? earlier.log : fresh.log,
    }
  }

  /** `Kind/name: reason` */
  #describe(): string {
    const { target, verdict } = this
    const name = target.role === 'hook' ? `${nameOf(target)} (a hook)` : nameOf(target)
    return showText(`${name}: ${verdict.reason}`, this.#observer.context.secrets)
  }

  explain(): string {
    const { evidence, target } = this
    const { context } = this.#observer
    if (evidence?.log?.problem)
      this.#observer.noteUnchecked(
        showText(`The log of ${nameOf(target)} was not read: ${evidence.log.problem}`, context.secrets),
      )
    return [this.#describe(), ...(evidence ? formatEvidence(evidence, context.secrets) : [])].join('\n')
  }

  #isDue(last: { at: number }): boolean {
    return performance.now() - last.at >= POLLS_BETWEEN * this.#observer.patience.poll
  }
}

/** The worst few in full, and the others by name. */
export function explainAll(rollouts: Rollout[]): string {
  const sorted = rankRollouts(rollouts)
  const others = sorted.splice(MAX_EXPLAINED).map(({ target }) => nameOf(target))
  const rest = others.length > 0 ? [`Not ready either: ${others.join(', ')}`] : []
  return [...sorted.map((rollout) => rollout.explain()), ...rest].join('\n')
}

/** Collects fresh evidence for those that `explainAll` will show in full. */
export async function collectAll(rollouts: Rollout[]): Promise<void> {
  const worst = rankRollouts(rollouts).slice(0, MAX_EXPLAINED)
  await Promise.all(worst.map((rollout) => rollout.collect()))
}

function rankRollouts(rollouts: Rollout[]): Rollout[] {
  const weigh = ({ verdict }: Rollout) =>
    2 * Number(verdict.state === 'failed') + Number(Boolean(verdict.pod))
  return rollouts.toSorted((a, b) => weigh(b) - weigh(a))
}

/** Decides when a verdict has held for long enough to count. */
export class Clocks {
  readonly #patience: Patience
  /** By pod. A container that crashes is running now and then, which must not set its clock back. */
  readonly #crashes = new Map<string | undefined, { since: number; restarts: number }>()
  #current = { key: '', since: 0 }
  #wasDeferred = false
  hasSeenCrash = false

  constructor(patience: Patience) {
    this.#patience = patience
  }

  /**
   * Takes each verdict of one object in turn. `hasOldPods` says that its pods are from before this deploy,
   * which may have brought what they lacked. The kubelet can take minutes to try again, so a state that could
   * pass is left to the timeout, and only a further crash counts against them.
   */
  isFinal({ state, after, pod }: Readiness, now: number, hasOldPods = false): boolean {
    const restarts = pod ? countRestarts(pod) : 0
    const key = state === 'ready' ? `ready ${after ?? ''} ${restarts}` : (after ?? '')
    if (key !== this.#current.key) this.#current = { key, since: now }
    if (hasOldPods && state === 'failed' && after && after !== 'crash') return false
    if (after !== 'crash')
      return state !== 'waiting' && (!after || now - this.#current.since >= this.#patience[after])

    this.hasSeenCrash = true
    const first = remember(this.#crashes, pod?.metadata?.uid, () => ({ since: now, restarts }))
    const counts = !(hasOldPods || this.#wasDeferred) || restarts > first.restarts
    return state === 'failed' && counts && now - first.since >= this.#patience.crash
  }

  /** What has been seen so far does not count. Of a pod that is in back-off, only a further crash will. */
  defer(): void {
    this.#wasDeferred = true
    this.#crashes.clear()
    this.#current = { key: '', since: 0 }
  }
}
