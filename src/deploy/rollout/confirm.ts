// Waits until what a run has changed is ready, and stops as soon as something cannot become so.
import { setTimeout as sleep } from 'node:timers/promises'
import { nameOf } from '../../model/manifest.ts'
import { groupBy } from '../../support/maps.ts'
import type { Observer, Versions } from './observer.ts'
import { collectAll, explainAll, Rollout } from './rollout.ts'
import { identifyTarget, isConfirmed, type Target } from './targets.ts'

export interface Expectation {
  /** The release, as the log names it. */
  label: string
  observer: Observer
  /** `isUntouched`: its spec is as it was, so its pods are from before this run. */
  targets: (Target & { isUntouched?: boolean })[]
  timeoutMs: number
}

/** `open`: it was still rolling out when another release failed. */
export type Confirmation = { state: 'ready' | 'open' } | { state: 'failed'; explanation: string }

/**
 * The workloads and custom resources that differ from `before`. With `includesUntouched` the others count too,
 * since an earlier run changed them and never saw them ready.
 */
export async function expectChanged(
  observer: Observer,
  targets: readonly Target[],
  before: Versions,
  includesUntouched: boolean,
): Promise<Expectation['targets']> {
  const judged = targets.filter(isConfirmed)
  const now = await observer.readVersions(judged)
  return judged.flatMap((target) => {
    const key = identifyTarget(target)
    const isUntouched = now.has(key) && now.get(key) === before.get(key)
    return isUntouched && !includesUntouched ? [] : [{ ...target, isUntouched }]
  })
}

/** Every release's timeout runs from now, since the last release may have brought what the first one needs. */
export async function confirmRollouts<T extends Expectation>(
  expectations: readonly T[],
): Promise<Map<T, Confirmation>> {
  const started = performance.now()
  const followed = expectations.map((expectation) => ({
    expectation,
    rollouts: expectation.targets.map((target) => ({
      target,
      rollout: new Rollout(expectation.observer, target),
    })),
  }))
  for (;;) {
    const isLate = ({ timeoutMs }: T) => performance.now() - started >= timeoutMs
    const round = await Promise.all(
      followed.map(async ({ expectation, rollouts }) => {
        const open = rollouts.filter(({ rollout }) => !rollout.isFinal)
        await Promise.all(open.map(({ target, rollout }) => rollout.poll(target.isUntouched ?? false)))
        const all = rollouts.map(({ rollout }) => rollout)
        return [expectation, await conclude(expectation, all, isLate(expectation))] as const
      }),
    )
    const waited = round.find(([, { state }]) => state === 'open')?.[0]
    if (!waited || round.some(([, { state }]) => state === 'failed')) {
      for (const { expectation, rollouts } of followed)
        noteUnknown(
          expectation,
          rollouts.map(({ rollout }) => rollout),
        )
      return new Map(round)
    }
    await pause(waited.observer, started)
  }
}

/** A long wait asks the server less often. */
export function pause(
  { patience, context }: Observer,
  started: number,
  signal = context.signal,
): Promise<void> {
  const minutes = Math.floor((performance.now() - started) / 60_000)
  return sleep(patience.poll * Math.min(5, 1 + minutes), undefined, { signal })
}

async function conclude(
  { label, timeoutMs }: Expectation,
  rollouts: Rollout[],
  isLate: boolean,
): Promise<Confirmation> {
  const unready = rollouts.filter(({ isUnready }) => isUnready)
  const hopeless = unready.filter(({ isFinal }) => isFinal)
  // What is ready at the deadline may still finish showing that it stays so.
  const culprits = isLate && hopeless.length === 0 ? unready : hopeless
  if (culprits.length === 0) {
    for (const rollout of unready) rollout.tell(label)
    return { state: rollouts.every(({ isFinal }) => isFinal) ? 'ready' : 'open' }
  }
  await collectAll(culprits)
  const late =
    hopeless.length > 0 ? 'The rollout failed.' : `The rollout was not done after ${timeoutMs / 1000} s.`
  const headline = culprits.every(({ problem }) => problem) ? 'The rollout could not be confirmed.' : late
  return { state: 'failed', explanation: `${headline}\n${explainAll(culprits)}` }
}

function noteUnknown({ label, observer }: Expectation, rollouts: Rollout[]): void {
  const unknown = rollouts.filter(
    ({ verdict, isFinal, problem }) => problem ?? (isFinal && verdict.state === 'unknown'),
  )
  for (const [reason, alike] of groupBy(unknown, ({ verdict }) => verdict.reason)) {
    const names = alike.map(({ target }) => nameOf(target)).join(', ')
    observer.unchecked.add(`${label}: the rollout of ${names} was not confirmed, because ${reason}.`)
  }
}
