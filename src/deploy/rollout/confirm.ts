// Waits until what a run has changed is ready, and stops as soon as something cannot become so.
import { setTimeout as sleep } from 'node:timers/promises'
import { groupBy } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import type { Observer } from './observer.ts'
import { collectAll, explainAll, Rollout } from './rollout.ts'
import type { RolloutTarget } from './targets.ts'

interface Expectation {
  /** The release, as the log names it. */
  label: string
  observer: Observer
  targets: RolloutTarget[]
  /** Without one, the wait goes on for as long as the run's pods make progress. */
  timeoutMs: number | undefined
  /** Its failure does not end the wait for the others. */
  failsAlone?: boolean
}

/** `open`: it was still rolling out when another release failed. */
type Confirmation = { state: 'ready' | 'open' } | { state: 'failed'; explanation: string }

/** Every release's timeout runs from now, since the last release may have brought what the first one needs. */
export async function confirmRollouts<T extends Expectation>(
  expectations: readonly T[],
): Promise<Map<T, Confirmation>> {
  const started = performance.now()
  const followed = expectations.map((expectation) => {
    const rollouts = expectation.targets.map((target) => new Rollout(expectation.observer, target))
    return { expectation, rollouts }
  })
  const isLate = ({ timeoutMs, observer }: T) => {
    if (timeoutMs !== undefined) return performance.now() - started >= timeoutMs
    const times = followed.flatMap(({ rollouts }) => rollouts.map(({ progressedAt }) => progressedAt))
    return times.every((time) => performance.now() - Math.max(started, time) >= observer.patience.progress)
  }
  const verdicts = new Map<T, Confirmation>(
    expectations.map((expectation) => [expectation, { state: 'open' }]),
  )
  const listIn = (state: string) =>
    expectations.filter((expectation) => verdicts.get(expectation)?.state === state)
  for (;;) {
    const pending = followed.filter(({ expectation }) => verdicts.get(expectation)?.state !== 'failed')
    await pollAll(pending.flatMap(({ rollouts }) => rollouts))
    const judge = async ({ expectation, rollouts }: (typeof pending)[number]) =>
      verdicts.set(expectation, await conclude(expectation, rollouts, isLate(expectation)))
    await Promise.all(pending.map(judge))
    const [waited] = listIn('open')
    if (!waited || listIn('failed').some(({ failsAlone }) => !failsAlone)) break
    await pause(waited.observer, started)
  }
  for (const { expectation, rollouts } of followed) noteUnknown(expectation, rollouts)
  return verdicts
}

async function pollAll(all: Rollout[]): Promise<void> {
  const open = all.filter(({ isFinal }) => !isFinal)
  await Promise.all(open.map((rollout) => rollout.poll()))
  Rollout.excuseWhileOthersStart(open)
  if (open.every(({ isFinal }) => isFinal))
    await Promise.all(all.filter((rollout) => !open.includes(rollout)).map((rollout) => rollout.recheck()))
}

/** A long wait asks the server less often. */
export function pause({ patience, context }: Observer, started: number, signal = context.signal) {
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
