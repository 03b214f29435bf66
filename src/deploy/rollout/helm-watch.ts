// Watches a release while helm waits for it or for its hooks, so that a failure can be explained afterwards.
import { at, remember } from '../../base/data.ts'
import type { KubeObject } from '../../kubernetes/client.ts'
import { pause } from './confirm.ts'
import { catchFailedPods, type CaughtPod } from './failed-pods.ts'
import { describeEnd } from './kinds/pod.ts'
import { computeVersion, type ObjectVersions, type Observer } from './observer.ts'
import { failed } from './readiness.ts'
import { collectAll, explainAll, Rollout } from './rollout.ts'
import { identifyTarget, type RolloutTarget } from './targets.ts'

interface WatchPlan {
  label: string
  /** What helm waits for, from the render. A name with the revision or a random part in it is right only in `readTargets`. */
  targets: readonly RolloutTarget[]
  /** Those of the revision that helm is deploying; nothing until helm has stored it. */
  readTargets?: () => Promise<RolloutTarget[] | undefined>
  /** From before helm started. */
  before: ObjectVersions
  /** Those that helm is going to change, by `identifyTarget`. Until it has, they show the old revision. */
  rewritten?: ReadonlySet<string>
  /** helm undoes a failed release by itself. */
  undoes?: boolean
  timeoutMs: number
  /** The roles for whose hopeless state helm is stopped. */
  stopsFor?: readonly RolloutTarget['role'][]
}

export class HelmWatch {
  readonly #observer: Observer
  readonly #plan: WatchPlan
  readonly #rollouts = new Map<string, Rollout>()
  /** Those that helm has removed or put back. What was last seen of them is the evidence. */
  readonly #undone = new Set<Rollout>()
  readonly #ended = new AbortController()
  readonly #stop = new AbortController()
  readonly #started = performance.now()
  #stored?: readonly RolloutTarget[]
  #hopeless: Rollout[] = []
  #findCaught: (hook: RolloutTarget) => CaughtPod | undefined = () => undefined

  constructor(observer: Observer, plan: WatchPlan) {
    this.#observer = observer
    this.#plan = plan
  }

  /** `runHelm` must interrupt helm on the signal, and wait for it. A result with an `error` is explained. */
  async during<T extends object>(runHelm: (stop: AbortSignal) => Promise<T>) {
    const { signal } = this.#observer.context
    if (this.#plan.targets.length === 0)
      return { result: await runHelm(this.#stop.signal), explanation: '', wasStopped: false }
    const ended = AbortSignal.any([this.#ended.signal, signal])
    const namespaces = this.#plan.targets.flatMap(({ role, namespace }) => (role === 'hook' ? namespace : []))
    this.#findCaught = await catchFailedPods(this.#observer, namespaces, ended)
    const following = this.#follow(ended).catch((error: unknown) => {
      if (!ended.aborted)
        this.#observer.noteUnchecked(`${this.#plan.label} was not watched to the end: ${String(error)}`)
    })
    const result = await runHelm(this.#stop.signal).finally(() => this.#ended.abort())
    await following
    const explanation = 'error' in result && !signal.aborted ? await this.#explain() : ''
    return { result, explanation, wasStopped: this.#stop.signal.aborted }
  }

  async #follow(ended: AbortSignal): Promise<void> {
    const { label, undoes = false } = this.#plan
    while (this.#hopeless.length === 0) {
      await pause(this.#observer, this.#started, ended)
      const current = await this.#look()
      const present = current.filter((rollout) => !this.#undone.has(rollout))
      for (const rollout of present) rollout.tell(label)
      const fleeting = present.filter(({ target }) => undoes || target.role === 'hook')
      await Promise.all(fleeting.map((rollout) => rollout.keepEvidence()))
      if (!ended.aborted) this.#hopeless = current.filter((rollout) => this.#isReasonToStop(rollout))
    }
    await collectAll(this.#hopeless)
    this.#observer.context.log.info(`${label}: stopping helm, since the rollout cannot succeed`)
    this.#stop.abort()
  }

  /** Gives those that helm is at, and that are not ready. */
  async #look(): Promise<Rollout[]> {
    this.#stored ??= await (this.#plan.readTargets?.() ?? this.#plan.targets)
    const rollouts = (this.#stored ?? this.#plan.targets).map((target) =>
      remember(this.#rollouts, identifyTarget(target), () => new Rollout(this.#observer, target)),
    )
    await Promise.all(rollouts.map((rollout) => this.#update(rollout)))
    const unready = rollouts.filter((rollout) => rollout.isUnready && this.#isCurrent(rollout))
    const hooks = unready.filter(({ target }) => target.role === 'hook')
    // A workload may be waiting for what a hook is still doing, such as a migration.
    for (const rollout of rollouts)
      if (!this.#isCurrent(rollout) || (hooks.length > 0 && rollout.target.role !== 'hook'))
        rollout.restartClocks()
    Rollout.excuseWhileOthersStart(unready)
    return hooks.length > 0 ? hooks : unready
  }

  async #update(rollout: Rollout): Promise<void> {
    const { target, object: last } = rollout
    const isHook = target.role === 'hook'
    const isDone = !isHook && rollout.isFinal && !rollout.isUnready && this.#isWritten(rollout)
    if (isDone || this.#undone.has(rollout)) return
    const seen = await this.#observer.observe(target)
    rollout.readError = seen.outcome === 'ok' || seen.outcome === 'missing' ? undefined : seen
    if (seen.outcome === 'ok') {
      const wasWritten = !isHook && last && this.#isWritten(rollout)
      if (this.#plan.undoes && wasWritten && !hasSameTemplate(last, seen.object)) this.#undone.add(rollout)
      else rollout.accept(seen.verdict, seen.object, !this.#isWritten({ target, object: seen.object }))
    } else if (seen.outcome === 'missing' && isHook) await this.#settleRemovedHook(rollout)
    else if (seen.outcome === 'missing' && last) this.#undone.add(rollout)
  }

  /** A hook is removed when it has succeeded or failed, and before it is created again. */
  async #settleRemovedHook(rollout: Rollout): Promise<void> {
    const { target, object } = rollout
    const caught = this.#findCaught(target)
    const owner = caught?.owner ?? (this.#isWritten(rollout) ? object?.metadata.uid : undefined)
    if (!owner || (!caught && !rollout.isUnready)) return
    const told = target.kind === 'Job' ? await rollout.judgeMissing(owner) : undefined
    const byPod = caught ? failed(describeEnd(caught.pod)) : { ...rollout.verdict, state: 'unknown' as const }
    const verdict = told && told.state !== 'unknown' ? told : byPod
    rollout.accept(verdict, { ...target, metadata: { name: target.name, uid: owner } })
    if (verdict.state === 'failed') this.#undone.add(rollout)
  }

  #isWritten({ target, object }: Pick<Rollout, 'target' | 'object'>): boolean {
    return object !== undefined && computeVersion(object) !== this.#plan.before.get(identifyTarget(target))
  }

  /** What was seen of it belongs to the revision that is being deployed. */
  #isCurrent(rollout: Rollout): boolean {
    const { target, object } = rollout
    const staysAsItIs = target.role !== 'hook' && !this.#plan.rewritten?.has(identifyTarget(target))
    return this.#isWritten(rollout) || (object !== undefined && staysAsItIs && this.#stored !== undefined)
  }

  /**
   * A failure that needs no patience, such as a failed Job, ends helm's wait by itself. And once helm may be
   * undoing the release, an interrupt would start a second rollback and leave it pending.
   */
  #isReasonToStop({ verdict, isFinal, target }: Rollout): boolean {
    const { stopsFor = [], undoes } = this.#plan
    if (undoes && (this.#undone.size > 0 || this.#hasTimedOut(2 * this.#observer.patience.poll))) return false
    return (
      isFinal && verdict.state === 'failed' && verdict.after !== undefined && stopsFor.includes(target.role)
    )
  }

  #hasTimedOut(marginMs = 0): boolean {
    return performance.now() - this.#started + marginMs >= this.#plan.timeoutMs
  }

  async #explain(): Promise<string> {
    if (this.#hopeless.length > 0) return explainAll(this.#hopeless)
    const current = await this.#look()
    const all = [...this.#rollouts.values()]
    // There may be no sign that helm wrote a workload whose labels alone changed, or that a removed hook timed out.
    const lingering = all.filter(({ target, verdict, object, isUnready }) =>
      target.role === 'hook' ? verdict.state === 'unknown' : object && isUnready,
    )
    const culprits = current.length === 0 && this.#hasTimedOut() ? lingering : current
    for (const rollout of culprits)
      rollout.evidence = (await this.#findCaught(rollout.target)?.evidence) ?? rollout.evidence
    await collectAll(
      culprits.filter((rollout) => rollout.target.role === 'hook' || !this.#undone.has(rollout)),
    )

    const readError = all.find((rollout) => rollout.readError)?.readError
    if (readError)
      this.#observer.noteUnchecked(
        `${this.#plan.label}: its workloads could not be read to explain the failure: ${readError.message}`,
      )
    return explainAll(culprits)
  }
}

function hasSameTemplate(a: KubeObject, b: KubeObject): boolean {
  const [first, second] = [a, b].map(({ spec }) => JSON.stringify(at(spec, 'template') ?? spec))
  return first === second
}
