// The environment of the programs that a run starts, and the secrets that are known before any of them runs.
import { delimiter } from 'node:path'
import { harvestEnvironment, harvestValues } from '../redaction/harvest.ts'
import { withAbsoluteHelmPaths } from '../adapters/charts/helm-config.ts'
import { readCredentials } from '../adapters/kube/kubeconfig.ts'
import type { Tools } from '../model/context.ts'
import type { Options } from '../model/options.ts'
import type { Log } from '../support/log.ts'
import type { Env } from '../support/process.ts'
import { hideCredential, type Secrets } from '../redaction/secrets.ts'

/** The action's inputs, and the token that the runner gives to actions but not to a `run:` step. */
const PRIVATE = /^(INPUT_|STATE_|ACTIONS_(RUNTIME|RESULTS|CACHE)_)/

export function stepEnvironment(options: Options, env: Env): Env {
  const own = Object.entries(env).filter(([name]) => !PRIVATE.test(name))
  return withAbsoluteHelmPaths(
    { ...Object.fromEntries(own), ...options.env, ...options.secretEnv },
    options.workingDirectory,
  )
}

export function withTools(env: Env, tools: Tools): Env {
  return { ...env, ...tools.env, PATH: [...tools.paths, env.PATH ?? ''].join(delimiter) }
}

export function harvestInputs(options: Options, env: Env, secrets: Secrets, log: Log): void {
  harvestEnvironment(secrets, env)
  // A hook or a template can repeat these before any release has been given its values.
  for (const flag of options.helmfileFlags.load.filter((flag) => flag.startsWith('--state-values-set')))
    for (const [, name = '', value] of flag.matchAll(/[=,]([^=,]+)=([^,]*)/g))
      harvestValues(secrets, { [name]: value })
  const credentials = [
    ...readCredentials(options, env),
    ...Object.values(options.secretEnv),
    options.githubToken,
  ]
  for (const credential of new Set(credentials)) hideCredential(secrets, log, credential)
}
