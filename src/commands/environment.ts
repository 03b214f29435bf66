// The environment of the programs that a run starts.
import { delimiter } from 'node:path'
import type { Env } from '../base/process.ts'
import { withAbsoluteHelmPaths } from '../charts/helm-config.ts'
import type { Options } from '../settings/input-table.ts'
import type { Tools } from '../tools/tools.ts'

/** The job's token, and the one that the runner gives to actions but not to a `run:` step. */
const PRIVATE = /^(?:INPUT_GITHUB-TOKEN$|ACTIONS_(?:RUNTIME|RESULTS|CACHE)_)/

export function stepEnvironment(options: Options, env: Env): Env {
  const own = Object.entries(env).filter(([name]) => !PRIVATE.test(name))
  const all = { ...Object.fromEntries(own), ...options.env, ...options.secretEnv }
  // `secret-env` has one line for all age keys, and a sops older than 3.13 wants each on its own.
  if (all.SOPS_AGE_KEY?.startsWith('AGE-')) all.SOPS_AGE_KEY = all.SOPS_AGE_KEY.replace(/ (?=AGE-)/g, '\n')
  return withAbsoluteHelmPaths(all, options.workingDirectory)
}

export function withTools(env: Env, tools: Tools): Env {
  return { ...env, ...tools.env, PATH: [...tools.paths, env.PATH ?? ''].join(delimiter) }
}
