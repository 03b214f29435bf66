// The lock on releases: one object in each namespace, with an entry for each run that holds releases there.
//
// A run takes all that it needs or nothing, so two runs never wait for each other. It rewrites its entry every few
// seconds. One whose entry stands still has died, and the next run removes that entry; should it live after all, it
// finds its entry gone before its next write. A namespace that does not exist yet is locked in `default`.
import { setTimeout as sleep } from 'node:timers/promises'
import { groupBy, remember } from '../../base/data.ts'
import { Failure } from '../../base/failure.ts'
import type { Log } from '../../base/log.ts'
import { listSome } from '../../base/words.ts'
import type { Cluster } from '../../helm/cluster.ts'
import type { Answer, ApiError } from '../../kubernetes/answer.ts'
import type { Data } from '../../kubernetes/shared-object.ts'
import type { Slot } from '../../plan/from-cluster.ts'
import { Holders, LEASE_SECONDS, type Holder } from './holders.ts'

/** Ten times in each lease. */
const RENEW_MS = (LEASE_SECONDS * 1000) / 10
const POLL_MS = 500
const FALLBACK_NAMESPACE = 'default'
/** How long an outage is waited out before a write. */
export const PATIENCE_MS = 20_000

/** This run's part in the lock object of one namespace. */
interface NamespaceLock {
  readonly cluster: Cluster
  readonly namespace: string
  readonly holders: Holders
  /** `namespace/name`; none while the run has no entry there. */
  releases: string[]
  /** The entry may be there, although the answer to its write was lost. */
  isWritten: boolean
  renewed: number
  renewal?: Promise<void>
}

export class Lock {
  readonly #id: string
  readonly #who: string
  readonly #locks = new Map<string, NamespaceLock>()
  readonly #timer = setInterval(() => this.#renew(), RENEW_MS).unref()
  #renewals = 0
  #isReleased = false
  #lost: string | undefined

  /** `who` is for the runs that have to wait. */
  constructor(id: string, who: string) {
    this.#id = id
    this.#who = who
  }

  holds({ cluster, ...claim }: Slot): boolean {
    const has = (namespace: string) => this.#lockIn(cluster, namespace).releases.includes(keyOf(claim))
    return has(claim.namespace) || has(FALLBACK_NAMESPACE)
  }

  /** Gives whether it had to wait. Where a namespace takes no lock, it goes on without, and `confirm` will say so. */
  async acquire(claims: readonly Slot[], seconds: number, log: Log, signal: AbortSignal): Promise<boolean> {
    const deadline = performance.now() + seconds * 1000
    const told = new Set<string>()
    for (let hasWaited = false; ; hasWaited = true) {
      await this.#releaseAll()
      const refused = await this.#attempt(claims)
      if (refused.length === 0) return hasWaited
      await this.#releaseAll()
      for (let blockers = await this.#poll(refused, claims); blockers.length > 0;) {
        const sentence = describe(blockers)
        // A run that died long ago must not outlast a short timeout for ever.
        if (performance.now() >= deadline && !blockers.every(({ isOverdue }) => isOverdue))
          throw new Failure(
            'locked',
            `${sentence} This run waited ${seconds} s for it, and changed nothing. Run it again, or raise lock-timeout.`,
          )
        if (!told.has(sentence)) log.info(`Waiting for the lock. ${sentence}`)
        told.add(sentence)
        await sleep(POLL_MS, undefined, { signal })
        blockers = await this.#poll(blockers, claims)
      }
      // By chance, one of two runs that have got in each other's way goes first.
      await sleep(POLL_MS * Math.random(), undefined, { signal })
    }
  }

  /**
   * Makes sure that the release is still held, or takes it now if it is free. It cannot wait, since it holds others.
   * Gives the reason when the release's own namespace takes no lock. Rejects when another run has it, or has had it.
   */
  async confirm(claim: Slot, neighbours: readonly Slot[]): Promise<ApiError | undefined> {
    const lock = this.#lockIn(claim.cluster, claim.namespace)
    const others = [...this.#locks.values()].filter((other) => other !== lock && other.releases.length > 0)
    // The renewals tell of the other namespaces, unless they have failed or this machine has slept.
    const stale = others.filter(({ renewed }) => Math.abs(Date.now() - renewed) > 2 * RENEW_MS)
    // Those that were locked while their namespace did not exist move there with it.
    const claims = [claim, ...neighbours.filter((other) => other.name !== claim.name && this.holds(other))]
    const [{ answer, blockers }] = await Promise.all([
      this.#write(lock, claims, PATIENCE_MS),
      ...stale.map((other) => this.#write(other, [], PATIENCE_MS)),
    ])
    if (this.#lost)
      throw new Failure(
        'locked',
        `This run has lost its lock in the namespace ${this.#lost}, so it stopped. Another run has taken it for dead, or someone has deleted the lock.`,
      )
    if (blockers.length > 0)
      throw new Failure('locked', `${describe(blockers)} So this run stopped before it.`)
    return answer.outcome === 'ok' ? undefined : answer
  }

  /** With `lapse`, the entries stay until their lease ends. It never rejects. */
  async release(lapse = false): Promise<void> {
    clearInterval(this.#timer)
    this.#isReleased = true
    if (!lapse) await this.#releaseAll()
  }

  #renew(): void {
    for (const lock of this.#locks.values())
      if (lock.releases.length > 0)
        lock.renewal ??= this.#write(lock, []).then(() => (lock.renewal = undefined))
  }

  async #attempt(claims: readonly Slot[]): Promise<Blocker[]> {
    const inCluster = async (cluster: Cluster, own: Slot[]) => {
      const fallback = this.#lockIn(cluster, FALLBACK_NAMESPACE)
      const [elsewhere = [], ...results] = await Promise.all([
        // Another run may have locked a namespace there that has been created since.
        this.#findBlockers(fallback, own),
        ...[...groupBy(own, ({ namespace }) => namespace)].map(async ([namespace, group]) => ({
          group,
          ...(await this.#write(this.#lockIn(cluster, namespace), group, PATIENCE_MS / 4)),
        })),
      ])
      const blockers = [...elsewhere, ...results.flatMap((result) => result.blockers)]
      const withoutNamespace = results.flatMap(({ answer, group }) =>
        answer.outcome === 'missing' ? group : [],
      )
      if (blockers.length === 0 && (withoutNamespace.length > 0 || fallback.holders.hasDead))
        blockers.push(...(await this.#write(fallback, withoutNamespace)).blockers)
      return { blockers, answers: results.map(({ answer }) => answer) }
    }
    const byCluster = [...groupBy(claims, ({ cluster }) => cluster.id).values()]
    const results = await Promise.all(
      byCluster.flatMap((own) => (own[0] ? inCluster(own[0].cluster, own) : [])),
    )
    const outage = results.flatMap(({ answers }) => answers).find(({ outcome }) => outcome === 'unavailable')
    if (outage?.outcome === 'unavailable')
      throw new Failure(
        'cluster-unreachable',
        `The releases could not be locked, so nothing was changed: ${outage.message}`,
      )
    return results.flatMap(({ blockers }) => blockers)
  }

  /** Renews the run's entry, with `claims` added if nobody else has them. */
  async #write(lock: NamespaceLock, claims: readonly Slot[], patienceMs = 0) {
    const added = claims.map(keyOf).filter((key) => !lock.releases.includes(key))
    let [blockers, releases]: [Blocker[], string[]] = [[], []]
    const isGone = (data: Data) => lock.releases.length > 0 && !(this.#id in data)
    let seen: Data = {}
    const change = (data: Data): Data | undefined => {
      seen = data
      const living = lock.holders.withoutDead(data)
      blockers = this.#select(lock, living, added)
      releases = [...lock.releases, ...added]
      if (isGone(data) || blockers.length > 0 || this.#isReleased) return undefined
      if (releases.length === 0)
        return Object.keys(living).length < Object.keys(data).length ? living : undefined
      lock.isWritten = true
      const entry = { who: this.#who, releases, leaseSeconds: LEASE_SECONDS, beat: this.#renewals++ }
      return { ...living, [this.#id]: JSON.stringify(entry) }
    }
    let answer: Answer<unknown> = await lock.holders.object.update(change, patienceMs)
    if (answer.outcome === 'ok' && isGone(seen)) {
      // A release that renders its own namespace takes the lock with it when it is uninstalled.
      if (await lock.holders.object.hasLostNamespace())
        answer = { outcome: 'missing', message: 'it was deleted' }
      else this.#lost = lock.namespace
      lock.releases = []
    } else if (answer.outcome === 'ok' && blockers.length === 0 && added.length > 0) lock.releases = releases
    if (answer.outcome === 'ok') lock.renewed = Date.now()
    return { answer, blockers }
  }

  /** Those who are in the way now. Where the server does not say, they are taken to be still there. */
  async #poll(earlier: Blocker[], claims: readonly Slot[]): Promise<Blocker[]> {
    const polls = [...groupBy(earlier, ({ lock }) => lock)].map(
      async ([lock, same]) =>
        (await this.#findBlockers(lock, claims)) ?? same.map((blocker) => ({ ...blocker, isOverdue: false })),
    )
    return (await Promise.all(polls)).flat()
  }

  /** Nothing when the server does not say. */
  async #findBlockers(lock: NamespaceLock, claims: readonly Slot[]): Promise<Blocker[] | undefined> {
    const wanted = claims.filter(({ cluster }) => cluster.id === lock.cluster.id).map(keyOf)
    const living = await lock.holders.observe()
    return living && this.#select(lock, living, wanted)
  }

  #select(lock: NamespaceLock, living: Data, wanted: string[]): Blocker[] {
    return lock.holders.list(living).flatMap((holder) => {
      const shared = wanted.filter((key) => holder.releases?.includes(key) ?? true)
      return holder.id !== this.#id && shared.length > 0 ? { ...holder, lock, shared } : []
    })
  }

  async #releaseAll(): Promise<void> {
    const leave = async (lock: NamespaceLock) => {
      await lock.renewal
      Object.assign(lock, { releases: [], isWritten: false })
      await lock.holders.object.update(({ [this.#id]: own, ...others }) => (own === undefined ? own : others))
    }
    await Promise.all([...this.#locks.values()].filter(({ isWritten }) => isWritten).map(leave))
  }

  #lockIn(cluster: Cluster, namespace: string): NamespaceLock {
    return remember(this.#locks, `${cluster.id} ${namespace}`, () => {
      const holders = new Holders(cluster, namespace, this.#id)
      return { cluster, namespace, holders, releases: [], isWritten: false, renewed: 0 }
    })
  }
}

type Blocker = Holder & { readonly lock: NamespaceLock; readonly shared: string[] }

function keyOf({ namespace, name }: Omit<Slot, 'cluster'>): string {
  return `${namespace}/${name}`
}

function describe(blockers: readonly Blocker[]): string {
  const sentences = [...groupBy(blockers, ({ id }) => id)].map(([id, same]) => {
    const releases = new Set(same.flatMap(({ shared }) => shared))
    return `Run ${id} (${same[0]?.who ?? ''}) holds ${listSome([...releases])}.`
  })
  return sentences.join(' ')
}
