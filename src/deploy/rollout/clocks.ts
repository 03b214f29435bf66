// Decides when a verdict has held for long enough to count.
import { remember } from '../../base/data.ts'
import { countRestarts } from './kinds/pod.ts'
import type { Patience, Readiness } from './readiness.ts'

export class Clocks {
  readonly #patience: Patience
  /** By pod. A container that crashes is running now and then, which must not set its clock back. */
  readonly #crashes = new Map<string | undefined, { since: number; restarts: number }>()
  #current = { key: '', since: 0 }
  #wasExcused = false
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
    const hasHadItsChance = !(hasOldPods || this.#wasExcused) || restarts > first.restarts
    return state === 'failed' && hasHadItsChance && now - first.since >= this.#patience.crash
  }

  /** What has been seen so far does not count. Of a pod that is in back-off, only a further crash will. */
  excuse(): void {
    this.#wasExcused = true
    this.#crashes.clear()
    this.#current = { key: '', since: 0 }
  }
}
