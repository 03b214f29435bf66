// One run, from the inputs to the report. It does not throw.
import { setMaxListeners } from 'node:events'
import { realpathSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { exec } from '@actions/exec'
import { kubeEnvironment } from '../adapters/kube/kubeconfig.ts'
import { configSchema, type Config } from '../model/config.ts'
import type { Context, Tools } from '../model/context.ts'
import { COMMAND_NAMES, COMMANDS } from '../model/commands.ts'
import type { Options } from '../model/options.ts'
import { redactLog, type LogSink, type RedactedReport } from '../redaction/gate.ts'
import { readConfig } from '../settings/config.ts'
import { parseInputs, type Inputs } from '../settings/inputs.ts'
import { badInput, Failure, messageOf } from '../support/failure.ts'
import { newFolder } from '../support/files.ts'
import { findCheckout } from '../adapters/git/git.ts'
import type { Log } from '../support/log.ts'
import type { Env } from '../support/process.ts'
import { Secrets } from '../redaction/secrets.ts'
import { installTools } from '../adapters/tools/install.ts'
import { listTargets } from '../pipeline/stack.ts'
import * as STEPS from './index.ts'
import { ReportBuilder } from './report-builder.ts'
import { harvestInputs, stepEnvironment, withTools } from './environment.ts'
import { readEvent } from '../adapters/github/event.ts'
import { refuseUntrustedCode } from './trust.ts'

/** What an edge gives a run. */
export interface Edge {
  cwd: string
  env: Env
  /** Where the run makes its private folder, and where `setup` leaves its own. */
  temp: string
  log: LogSink
  signal: AbortSignal
}

export interface Ending {
  report: RedactedReport
  /** For `redactReport`, when an edge has something to add to the report. */
  secrets: Secrets
  /** Absent when the inputs could not be read. */
  options?: Options
  tools?: Tools
}

type Work = (context: Context, draft: ReportBuilder) => Promise<unknown>

/** `work` takes the place of the command's own steps. */
export async function execute(inputs: Inputs, edge: Edge, work?: Work): Promise<Ending> {
  const draft = new ReportBuilder()
  const secrets = new Secrets()
  const log = redactLog(edge.log, secrets)
  const ended = new AbortController()
  const signal = AbortSignal.any([edge.signal, ended.signal])
  setMaxListeners(0, signal)
  let options: Options | undefined
  let config: Config = configSchema.parse({})
  let root = edge.cwd
  let scratch: string | undefined

  try {
    options = withDefaultBase(parseInputs(inputs, edge.cwd), edge.env)
    const env = stepEnvironment(options, edge.env)
    harvestInputs(options, env, secrets, log)
    if (options.command === 'setup') {
      const dir = newFolder(edge.temp, 'helmfile-gate-tools')
      draft.tools = await installTools(options, { helmfile: true, helmDiff: true }, { dir, env, log, signal })
    } else {
      if (process.platform === 'win32')
        throw badInput(`${options.command} runs on Linux and macOS. On Windows only setup works.`)
      root = findCheckout(options.workingDirectory) ?? realpathSync(edge.env.GITHUB_WORKSPACE ?? edge.cwd)
      const runnerEnv = stepEnvironment({ ...options, env: {}, secretEnv: {} }, edge.env)
      await refuseUntrustedCode({ options, env: runnerEnv, signal })
      config = readConfig(options, root)
      scratch = realpathSync(newFolder(edge.temp, 'helmfile-gate'))
      const steps = work ?? STEPS[options.command]
      await steps(await equip({ options, config, root, scratch, env, secrets, log, signal }, draft), draft)
    }
  } catch (error) {
    if (!edge.signal.aborted) fail(draft, error, options)
  } finally {
    ended.abort()
    if (scratch) await remove(scratch, log)
  }

  if (edge.signal.aborted) {
    draft.failureReason = 'cancelled'
    const message = 'The run was cancelled while no release was being changed.'
    if (!draft.found.some(({ rule }) => rule === 'cancelled'))
      draft.found.push({ rule: 'cancelled', severity: 'error', message })
  }
  const command = COMMAND_NAMES.find((name) => name === inputs.command?.trim()) ?? 'validate'
  const report = draft.report(options ?? { command, failOn: 'error', mode: 'render' }, config, root, secrets)
  return { report, secrets, options, tools: draft.tools }
}

/** Checks what can be checked before any download, then installs what the command uses. */
async function equip(bare: Omit<Context, 'tools'>, draft: ReportBuilder): Promise<Context> {
  const { options, scratch, log, signal } = bare
  const targets = listTargets(options, bare.env)
  draft.environments = [...new Set(targets.map(({ environment }) => environment))]
  const env = { ...bare.env, ...kubeEnvironment(options, scratch, bare.env) }

  const wanted = COMMANDS[options.command].tools
  const needs = {
    helmfile: wanted.includes('helmfile') && targets.length > 0,
    helmDiff: wanted.includes('helm-diff'),
  }
  const tools = await installTools(options, needs, { dir: newFolder(scratch, 'tools'), env, log, signal })
  draft.tools = tools
  return { ...bare, tools, env: withTools(env, tools) }
}

/** It holds secrets. A hook may have left a read-only folder in it, which must not cost the report. */
async function remove(scratch: string, log: Log): Promise<void> {
  const attempt = () => rm(scratch, { recursive: true, force: true, maxRetries: 5 })
  await attempt()
    .catch(() =>
      exec('chmod', ['-R', 'u+rwX', scratch], { silent: true, ignoreReturnCode: true }).then(attempt),
    )
    .catch((error: unknown) => log.info(`Could not remove ${scratch}: ${messageOf(error)}`))
}

function withDefaultBase(options: Options, env: Env): Options {
  return options.command === 'rehearse'
    ? { ...options, baseRef: options.baseRef ?? readEvent(env).baseSha }
    : options
}

function fail(draft: ReportBuilder, error: unknown, options?: Options): void {
  const unexpected = COMMANDS[options?.command ?? 'validate'].failureReason
  const { reason, message, place } =
    error instanceof Failure
      ? error
      : new Failure(unexpected, `helmfile-gate could not go on: ${messageOf(error)}`)
  draft.failureReason = reason
  draft.found.push({ rule: reason, severity: 'error', message, ...place })
}

/** Aborted when the user or the runner asks the process to stop. */
export function cancellation(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => controller.abort())
  return controller.signal
}
