// Hands out throwaway control planes. One takes seconds to start, so the first can start ahead of its use.
import { awaitedLater } from '../../base/async.ts'
import { startControlPlane, type ControlPlane } from '../../kubernetes/control-plane.ts'
import type { Context } from '../../settings/context.ts'
import type { ControlPlanePrograms } from '../../tools/control-plane.ts'

export class ControlPlanes {
  readonly #start: () => Promise<ControlPlane>
  readonly #unwanted = new AbortController()
  #next: Promise<ControlPlane> | undefined

  constructor({ scratch, signal }: Pick<Context, 'scratch' | 'signal'>, programs: ControlPlanePrograms) {
    this.#start = () => startControlPlane(programs, scratch, AbortSignal.any([signal, this.#unwanted.signal]))
  }

  startAhead(): void {
    this.#next ??= awaitedLater(this.#start())
  }

  /** A fresh one, which the caller stops. */
  take(): Promise<ControlPlane> {
    const plane = this.#next ?? this.#start()
    this.#next = undefined
    return plane
  }

  /** Ends one that was started ahead and never taken. */
  async close(): Promise<void> {
    this.#unwanted.abort()
    await (await this.#next?.catch(() => undefined))?.stop()
  }
}
