// The environment of the programs that a run starts.
import { delimiter } from 'node:path'
import { withAbsoluteHelmPaths } from '../adapters/charts/helm-config.ts'
import type { Tools } from '../model/context.ts'
import type { Options } from '../model/options.ts'
import type { Env } from '../support/process.ts'

/** The job's token, and the one that the runner gives to actions but not to a `run:` step. */
const PRIVATE = /^(?:INPUT_GITHUB-TOKEN$|ACTIONS_(?:RUNTIME|RESULTS|CACHE)_)/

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
