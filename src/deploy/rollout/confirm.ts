// Waits until what a run has changed is ready, and stops as soon as something cannot become so.
import { setTimeout as sleep } from 'node:timers/promises'
import { groupBy } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import type { Observer, ObjectVersions } from './observer.ts'
import { collectAll, explainAll, Rollout } from './rollout.ts'
import { identifyTarget, isConfirmed, type RolloutTarget } from './targets.ts'

export interface Expectation {
  /** The release, as the log names it. */
  label: string
  observer: Observer
  /** `isUntouched`: its spec is as it was, so its pods are from before this run. */
  targets: (RolloutTarget & { isUntouched?: boolean })[]
  /** Without one, the wait goes on for as long as the run's pods make progress. */
  timeoutMs: number | undefined
  /** Its failure does not end the wait for the others. */
  failsAlone?: boolean
}

/** `open`: it was still rolling out when another release failed. */
export type Confirmation = { state: 'ready' | 'open' } | { state: 'failed'; explanation: string }

/**
 * The workloads and custom resources that differ from `before`. With `includesUntouched` the others count too,
 * since an earlier run changed them and never saw them ready.
 */
export async function expectChanged(
  observer: Observer,
  targets: readonly RolloutTarget[],
  before: ObjectVersions,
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
    rollouts: expectation.targets.map((target) => new Rollout(expectation.observer, target)),
  }))
  const untouched = new Set<RolloutTarget>(
    expectations.flatMap(({ targets }) => targets.filter(({ isUntouched }) => isUntouched)),
  )
  const isLate = ({ timeoutMs, observer }: T) =>
    timeoutMs === undefined
      ? followed
          .flatMap(({ rollouts }) => rollouts)
          .every(
            ({ progressedAt }) =>
              performance.now() - Math.max(started, progressedAt) >= observer.patience.progress,
          )
      : performance.now() - started >= timeoutMs
  const ended = new Map<T, Confirmation>()
  for (;;) {
    const all = followed.flatMap(({ expectation, rollouts }) => (ended.has(expectation) ? [] : rollouts))
    const open = all.filter(({ isFinal }) => !isFinal)
    await Promise.all(open.map((rollout) => rollout.poll(untouched.has(rollout.target))))
    Rollout.excuseWhileOthersStart(open)
    if (open.every(({ isFinal }) => isFinal))
      await Promise.all(all.filter((rollout) => !open.includes(rollout)).map((rollout) => rollout.recheck()))
    const round = await Promise.all(
      followed.map(
        async ({ expectation, rollouts }) =>
          [
            expectation,
            ended.get(expectation) ?? (await conclude(expectation, rollouts, isLate(expectation))),
          ] as const,
      ),
    )
    const waited = round.find(([, { state }]) => state === 'open')?.[0]
    for (const [expectation, verdict] of round)
      if (verdict.state === 'failed') ended.set(expectation, verdict)
    if (!waited || [...ended.keys()].some(({ failsAlone }) => !failsAlone)) {
      for (const { expectation, rollouts } of followed) noteUnknown(expectation, rollouts)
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
  { label, timeoutMs, observer }: Expectation,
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
    timeoutMs === undefined
      ? `The rollout made no progress for ${observer.patience.progress / 1000} s.`
      : `The rollout was not done after ${timeoutMs / 1000} s.`
  const outcome = hopeless.length > 0 ? 'The rollout failed.' : late
  const headline = culprits.every(({ readError }) => readError)
    ? 'The rollout could not be confirmed.'
    : outcome
  return { state: 'failed', explanation: `${headline}\n${explainAll(culprits)}` }
}

function noteUnknown({ label, observer }: Expectation, rollouts: Rollout[]): void {
  const unconfirmed = rollouts.filter(
    ({ verdict, isFinal, readError }) => readError ?? (isFinal && verdict.state === 'unknown'),
  )
  for (const [reason, alike] of groupBy(unconfirmed, ({ verdict }) => verdict.reason)) {
    const names = alike.map(({ target }) => nameOf(target)).join(', ')
    observer.noteUnchecked(`${label}: the rollout of ${names} was not confirmed, because ${reason}.`)
  }
}
