// How a run is stopped from outside its own steps.
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

/** Longer than an interrupted program is waited for, and shorter than the 7.5 s that a runner waits for us. */
const DEADLINE_MS = 6000

/** The reason of an abort that nobody asked for: an error was thrown where no step could catch it. */
export class Crash extends Error {}

/** Aborted when the user or the runner asks the process to stop, or with a Crash. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort())
  process.on('uncaughtException', (cause) => controller.abort(new Crash('', { cause })))
  return controller.signal
}

/** Waits for the work, but after a cancel only for a while, so that a step that does not listen costs no report. */
export async function untilCancelled(
  work: Promise<unknown>,
  signal: AbortSignal,
  ms = DEADLINE_MS,
): Promise<void> {
  const cancelled = signal.aborted ? Promise.resolve() : once(signal, 'abort')
  await Promise.race([work, cancelled.then(() => sleep(ms))])
}
