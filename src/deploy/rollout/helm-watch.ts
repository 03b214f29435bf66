// Watches a release while helm waits for it or for its hooks, so that a failure can be explained afterwards.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Pod } from 'kubernetes-types/core/v1.d.ts'
import { at, remember } from '../../base/data.ts'
import type { KubeObject } from '../../kubernetes/client.ts'
import { collectEvidence, type Evidence } from './evidence.ts'
import { describeEnd } from './kinds/pod.ts'
import { computeVersion, type ObjectVersions, type Observer } from './observer.ts'
import { failed } from './readiness.ts'
import { collectAll, explainAll, Rollout } from './rollout.ts'
import { identifyTarget, type RolloutTarget } from './targets.ts'

const FAILED = 'status.phase=Failed'
const MEANT_TO_END = 'spec.restartPolicy!=Always'
/** Other Jobs of a busy namespace fail meanwhile too. */
const MAX_CAUGHT = 50

interface CaughtPod {
  pod: Pod
  /** The uid of the hook: the pod's own, or its Job's. */
  owner: string
  evidence: Promise<Evidence | undefined>
}

interface WatchPlan {
  label: string
  /** What helm waits for, from the render. A name with the revision or a random part in it is right only in `readTargets`. */
  targets: readonly RolloutTarget[]
  /** Those of the revision that helm is deploying; nothing until helm has stored it. */
  readTargets?: () => Promise<RolloutTarget[] | undefined>
  /** Those that helm is going to change, by `identifyTarget`. Until it has, they show the old revision. */
  rewritten?: ReadonlySet<string>
  /** helm undoes a failed release by itself. */
  undoes?: boolean
  timeoutMs: number
  /** The roles for whose final failure helm is stopped. */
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
  /** From before helm started. */
  #before: ObjectVersions = new Map()
  #stored?: readonly RolloutTarget[]
  #failed: Rollout[] = []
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
    this.#before = await this.#observer.readVersions(this.#plan.targets)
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
    while (this.#failed.length === 0) {
      await this.#observer.pause(this.#started, ended)
      const current = await this.#look()
      const present = current.filter((rollout) => !this.#undone.has(rollout))
      for (const rollout of present) rollout.logProgress(label)
      const removable = present.filter(({ target }) => undoes || target.role === 'hook')
      await Promise.all(removable.map((rollout) => rollout.keepEvidence()))
      if (!ended.aborted) this.#failed = current.filter((rollout) => this.#isReasonToStop(rollout))
    }
    await collectAll(this.#failed)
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
    Rollout.deferWhileOthersStart(unready)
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
      const isPutBack = wasWritten && this.#plan.undoes && templateOf(last) !== templateOf(seen.object)
      if (isPutBack) this.#undone.add(rollout)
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
    return object !== undefined && computeVersion(object) !== this.#before.get(identifyTarget(target))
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
    const hasFailed = isFinal && verdict.state === 'failed' && verdict.after !== undefined
    return hasFailed && stopsFor.includes(target.role)
  }

  #hasTimedOut(marginMs = 0): boolean {
    return performance.now() - this.#started + marginMs >= this.#plan.timeoutMs
  }

  async #explain(): Promise<string> {
    if (this.#failed.length > 0) return explainAll(this.#failed)
    const current = await this.#look()
    const all = [...this.#rollouts.values()]
    // There may be no sign that helm wrote a workload whose labels alone changed, or that a removed hook timed out.
    const unready = all.filter(({ target, verdict, object, isUnready }) =>
      target.role === 'hook' ? verdict.state === 'unknown' : object && isUnready,
    )
    const blamed = current.length === 0 && this.#hasTimedOut() ? unready : current
    for (const rollout of blamed)
      rollout.evidence = (await this.#findCaught(rollout.target)?.evidence) ?? rollout.evidence
    await collectAll(blamed.filter((rollout) => rollout.target.role === 'hook' || !this.#undone.has(rollout)))

    const readError = all.find((rollout) => rollout.readError)?.readError
    if (readError)
      this.#observer.noteUnchecked(
        `${this.#plan.label}: its workloads could not be read to explain the failure: ${readError.message}`,
      )
    return explainAll(blamed)
  }
}

function templateOf({ spec }: KubeObject): string {
  return JSON.stringify(at(spec, 'template') ?? spec)
}

/**
 * With the delete policy hook-failed, helm removes a hook's pod sooner than a poll would come. So this watches until
 * `signal`, and gives a function that finds the last pod of a hook that has failed since.
 */
async function catchFailedPods(
  observer: Observer,
  namespaces: Iterable<string>,
  signal: AbortSignal,
): Promise<(hook: RolloutTarget) => CaughtPod | undefined> {
  const caught: CaughtPod[] = []
  const watch = async (namespace: string) => {
    const pods = { apiVersion: 'v1', kind: 'Pod', namespace }
    const before = await observer.client.list<Pod>(pods, { fieldSelector: FAILED, metadataOnly: true })
    if (before.outcome !== 'ok') return
    const known = new Set(before.value.map(({ metadata }) => metadata?.uid))
    const onPod = (pod: Pod) => {
      const { uid, annotations } = pod.metadata ?? {}
      const owner = annotations?.['helm.sh/hook'] && !findJob(pod) ? uid : findJob(pod)?.uid
      if (!hasFailed(pod) || known.has(uid) || !owner || caught.length >= MAX_CAUGHT) return
      known.add(uid)
      const evidence = collectEvidence(observer, namespace, owner, pod).catch(() => undefined)
      caught.push({ pod, owner, evidence })
    }
    const keepWatching = async () => {
      for (;;) {
        await observer.client.watchPods(namespace, MEANT_TO_END, onPod, signal)
        await sleep(observer.patience.poll, undefined, { signal })
      }
    }
    // It ends by the signal.
    keepWatching().catch(() => undefined)
  }
  await Promise.all([...new Set(namespaces)].map(watch))
  const isOf = ({ kind, namespace, name }: RolloutTarget, pod: Pod) =>
    pod.metadata?.namespace === namespace && name === (kind === 'Job' ? findJob(pod) : pod.metadata)?.name
  return (hook) => caught.findLast(({ pod }) => isOf(hook, pod))
}

/** A kubelet reports a container's end a moment before the pod's, and that moment is the time to read the log. */
function hasFailed({ spec, status }: Pod): boolean {
  if (status?.phase === 'Failed') return true
  const hasCrashed = status?.containerStatuses?.some(({ state }) => state?.terminated?.exitCode) ?? false
  return hasCrashed && spec?.restartPolicy === 'Never'
}

function findJob({ metadata }: Pod) {
  return metadata?.ownerReferences?.find(({ kind }) => kind === 'Job')
}
