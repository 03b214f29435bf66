// What the flags of a `helm upgrade` mean.
import { DEFAULT_SETTINGS, type HelmSettings } from '../base/release.ts'
import { flagValue, has, type Call } from './call.ts'

const UNIT_MS: Record<string, number> = { h: 3_600_000, m: 60_000, s: 1000, ms: 1 }

/** `serverSide` is as Helm 4 reads it. Helm 3 has no server-side apply. */
export function readUpgradeFlags(call: Pick<Call, 'flags'>): HelmSettings {
  const atomic = has(call, '--atomic') || has(call, '--rollback-on-failure')
  const timeoutMs = parseDuration(flagValue(call, '--timeout') ?? '')
  const serverSide = flagValue(call, '--server-side') ?? 'auto'
  return {
    wait: atomic || (has(call, '--wait') && flagValue(call, '--wait') !== 'hookOnly'),
    waitForJobs: has(call, '--wait-for-jobs'),
    timeoutMs: timeoutMs || DEFAULT_SETTINGS.timeoutMs,
    hasTimeout: timeoutMs > 0,
    atomic,
    cleanupOnFail: has(call, '--cleanup-on-fail'),
    force: has(call, '--force') || has(call, '--force-replace'),
    forceConflicts: has(call, '--force-conflicts'),
    takeOwnership: has(call, '--take-ownership'),
    createNamespace: has(call, '--create-namespace'),
    serverSide: serverSide === 'auto' ? serverSide : serverSide === 'true',
    skipsHooks: has(call, '--no-hooks'),
    skipsCrds: has(call, '--skip-crds'),
  }
}

/** Go's form, such as `1m30s`. */
function parseDuration(text: string): number {
  const parts = [...text.matchAll(/([\d.]{1,20})(ms|h|m|s)/g)]
  return parts.reduce((sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_MS[unit] ?? 0), 0)
}
