// Learns which values are secret from the inputs and the step's variables.
import type { Log } from '../base/log.ts'
import type { Env } from '../base/process.ts'
import { hideCredential, type Secrets } from '../base/secrets/secrets.ts'
import { harvestEnvironment, harvestValues } from '../helm/harvest-secrets.ts'
import { readCredentials } from '../kubernetes/kubeconfig.ts'
import type { Options } from '../settings/input-table.ts'

export function harvestInputs(options: Options, env: Env, secrets: Secrets, log: Log): void {
  harvestEnvironment(secrets, env)
  // A hook or a template can repeat these before any release has been given its values.
  for (const flag of options.helmfileFlags.load.filter((flag) => flag.startsWith('--state-values-set')))
    for (const [, name = '', value] of flag.matchAll(/[=,]([^=,]+)=([^,]*)/g))
      harvestValues(secrets, { [name]: value })
  for (const value of Object.values(options.secretEnv)) secrets.addParts(value)
  const credentials = [
    ...readCredentials(options, env),
    ...Object.values(options.secretEnv),
    options.githubToken,
  ]
  for (const credential of new Set(credentials)) hideCredential(secrets, log, credential)
}
