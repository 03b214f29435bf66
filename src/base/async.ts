// Waiting for work: retries after an outage, and promises that run side by side.
import { setTimeout as sleep } from 'node:timers/promises'

export interface RetryPolicy {
  attempts: number
  /** Seconds before the second attempt; it doubles each time. */
  delay: number
  /** Seconds that one attempt may take. */
  timeout: number
}

const MAX_WAIT_SECONDS = 60

/** A fault that may pass: a time-out, a reset, a 429 or a 5xx. Nothing else is retried. */
export class Outage extends Error {
  readonly retryAfter: number | undefined

  constructor(message: string, retryAfter?: number) {
    super(message)
    this.retryAfter = retryAfter
  }
}

export async function retry<T>(
  policy: RetryPolicy,
  signal: AbortSignal,
  attempt: () => Promise<T>,
): Promise<T> {
  for (let tried = 1; ; tried++) {
    try {
      return await attempt()
    } catch (error) {
      if (!(error instanceof Outage) || tried >= policy.attempts) throw error
      await waitOut(error, policy.delay * 2 ** (tried - 1), signal)
    }
  }
}

/** Waits that long, or as long as the server asked for if that is longer. */
export function waitOut(outage: Outage, seconds: number, signal: AbortSignal): Promise<void> {
  const wanted = Math.max(outage.retryAfter ?? 0, seconds)
  return sleep(Math.min(wanted, MAX_WAIT_SECONDS) * 1000, undefined, { signal })
}

/** Like `Promise.all`, but nothing is still running when it rejects. */
export async function settle<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}

/** For work that runs in the background for a while: if it fails meanwhile, that must not end the process. */
export function awaitedLater<T>(work: Promise<T>): Promise<T> {
  work.catch(() => undefined)
  return work
}
