// What the flags of a `helm upgrade` say about waiting.
import { flagValue, has, type Call } from './call.ts'

export const DEFAULT_TIMEOUT_MS = 300_000
const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 }

export interface Waiting {
  /** helm waits for the workloads, and not only for hooks. */
  waits: boolean
  /** helm undoes the release if it fails. */
  undoes: boolean
  runsHooks: boolean
  timeoutMs: number
}

export function readWaiting(call: Pick<Call, 'flags'>): Waiting {
  const undoes = has(call, '--atomic') || has(call, '--rollback-on-failure')
  return {
    waits: undoes || (has(call, '--wait') && flagValue(call, '--wait') !== 'hookOnly'),
    undoes,
    runsHooks: !has(call, '--no-hooks'),
    timeoutMs: readTimeout(call) ?? DEFAULT_TIMEOUT_MS,
  }
}

/** The call, with helm waiting for workloads and Jobs. */
export function withWait(call: Call): Call {
  const wait = readWaiting(call).waits ? [] : [{ name: '--wait' }]
  return { ...call, flags: [...call.flags, ...wait, { name: '--wait-for-jobs' }] }
}

/** In milliseconds, from Go's form, such as `1m30s`. Nothing when the call sets none. */
export function readTimeout(call: Pick<Call, 'flags'>): number | undefined {
  const parts = [...(flagValue(call, '--timeout') ?? '').matchAll(/([\d.]{1,20})(ms|h|m|s)/g)]
  return (
    parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0) || undefined
  )
}
