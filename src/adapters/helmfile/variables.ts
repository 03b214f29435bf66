// helmfile's environment switches (pkg/envvar/const.go). Those that are not named here reach it as they are.
import type { Context } from '../../model/context.ts'
import type { Env } from '../../support/process.ts'

const LOGGING = 'the log level is set for each call, and a debug log would print secrets; use --debug'

/** The switches that helmfile does not get, each with the reason. */
const WITHHELD = {
  HELMFILE_QUIET: LOGGING,
  HELMFILE_DEBUG: LOGGING,
  HELMFILE_LOG_LEVEL: LOGGING,
  HELM_DEBUG: LOGGING,
  HELMFILE_INTERACTIVE: 'nobody is there to answer',
  HELMFILE_USE_HELM_STATUS_TO_CHECK_RELEASE_EXISTENCE: 'the plan already knows which releases exist',
  HELMFILE_TEMPDIR: 'decrypted values go to a private folder, which is removed',
  HELMFILE_CACHE_HOME: 'a warm cache renders charts that their registry no longer has',
}

export function withoutWithheld(env: Env): Env {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !Object.hasOwn(WITHHELD, name)))
}

/** A line of the log for each switch that the user set in vain. */
export function describeWithheld({ env }: Pick<Context, 'env'>): string[] {
  return Object.entries(WITHHELD).flatMap(([name, why]) =>
    env[name] ? `${name} is not passed on: ${why}.` : [],
  )
}
