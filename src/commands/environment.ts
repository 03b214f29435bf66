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
  return withAbsoluteHelmPaths(
    { ...Object.fromEntries(own), ...options.env, ...options.secretEnv },
    options.workingDirectory,
  )
}

export function withTools(env: Env, tools: Tools): Env {
  return { ...env, ...tools.env, PATH: [...tools.paths, env.PATH ?? ''].join(delimiter) }
}
