// One run, from the inputs to the report. It does not throw. Loading code takes a good part of a short run, so this
// file imports only what it needs until the tools are being installed, and the rest loads meanwhile.
import { setMaxListeners } from 'node:events'
import { realpathSync } from 'node:fs'
import { delimiter } from 'node:path'
import { COMMAND_NAMES, COMMANDS } from '../base/commands.ts'
import { badInput, describeMachineFault, Failure, messageOf } from '../base/failure.ts'
import { isFolder, newFolder } from '../base/files.ts'
import type { RawFinding } from '../base/finding.ts'
import { CRASHES } from '../base/log.ts'
import type { Env } from '../base/process.ts'
import type { Secrets } from '../base/secrets/secrets.ts'
import { withAbsoluteHelmPaths } from '../charts/helm-config.ts'
import { readEvent } from '../github/event.ts'
import { findCheckout } from '../github/git/git.ts'
import { describeUnguarded, kubeEnvironment } from '../helm/connection.ts'
import { findEndpoint } from '../kubernetes/kubeconfig.ts'
import { ReportBuilder } from '../report/builder.ts'
import { redactLog, type LogSink, type RedactedReport } from '../report/gate.ts'
import { harvestInputs } from '../secrets/inputs.ts'
import { configSchema, type Config } from '../settings/config-schema.ts'
import { findFallbacks, readConfig } from '../settings/config.ts'
import type { Context } from '../settings/context.ts'
import { describeWithheld, withoutWithheld } from '../settings/helmfile-flags.ts'
import type { Options } from '../settings/input-table.ts'
import { parseInputs, type Inputs } from '../settings/inputs.ts'
import { listTargets } from '../stack/targets.ts'
import { installTools } from '../tools/install.ts'
import type { Tools } from '../tools/tools.ts'
import { Crash, untilCancelled } from './cancellation.ts'
import { findFullDisk, makeScratch, removeScratch, requireExecutable } from './scratch.ts'
import { refuseUntrustedCode } from './trust.ts'

/** Each command that works on a stack. A run loads only its own. */
const STEPS = {
  apply: async () => (await import('./apply.ts')).apply,
  destroy: async () => (await import('./destroy.ts')).destroy,
  history: async () => (await import('./history.ts')).history,
  plan: async () => (await import('./plan.ts')).plan,
  rehearse: async () => (await import('./rehearse.ts')).rehearse,
  rollback: async () => (await import('./rollback.ts')).rollback,
  validate: async () => (await import('./validate.ts')).validate,
}

/** The job's token, and the one that the runner gives to actions but not to a `run:` step. */
const PRIVATE = /^(?:INPUT_GITHUB-TOKEN$|ACTIONS_(?:RUNTIME|RESULTS|CACHE)_)/

/** What the action or the command line gives a run. */
export interface Edge {
  cwd: string
  env: Env
  /** Where the run makes its private folder, and where `setup` leaves its own. */
  temp: string
  log: LogSink
  /** Empty at first. The run adds what it learns, so that the caller can hide it too. */
  secrets: Secrets
  signal: AbortSignal
  ask?: Context['ask']
}

export interface Ending extends Pick<ReportBuilder, 'fingerprints' | 'endpoint'> {
  report: RedactedReport
  /** Absent when the inputs could not be read. */
  options?: Options
  tools?: Tools
}

type Work = (context: Context, builder: ReportBuilder) => Promise<unknown>

/** `work` takes the place of the command's own steps. */
export async function runToReport(inputs: Inputs, edge: Edge, work?: Work): Promise<Ending> {
  const builder = new ReportBuilder()
  const { secrets } = edge
  const log = redactLog(edge.log, secrets)
  const ended = new AbortController()
  const signal = AbortSignal.any([edge.signal, ended.signal])
  setMaxListeners(0, signal)
  let options: Options | undefined
  let config: Config = configSchema.parse({})
  let root = edge.cwd
  let scratch: string | undefined

  const runCommand = async () => {
    options = readOptions(inputs, edge)
    const env = stepEnvironment(options, edge.env)
    harvestInputs(options, env, secrets, log)
    const { workingDirectory } = options
    root = findCheckout(workingDirectory) ?? realpathSync(edge.env.GITHUB_WORKSPACE ?? edge.cwd)
    const trust = { options, env: stepEnvironment({ ...options, env: {}, secretEnv: {} }, edge.env), signal }
    if (options.command === 'setup') {
      const dir = makeScratch(edge.temp, 'helmfile-gate-tools')
      // setup runs nothing of the checkout, so it need not refuse a fork's. But a fork does not choose its tools.
      const checkout = await refuseUntrustedCode(trust).then(
        () => ({ root, workingDirectory }),
        () => undefined,
      )
      const host = { dir, env, log, signal, checkout, found: builder.found }
      builder.tools = await installTools(options, { helmfile: true, helmDiff: true }, host)
    } else {
      if (process.platform === 'win32')
        throw badInput(`${options.command} runs on Linux and macOS. On Windows only setup works.`)
      const { command } = options
      await refuseUntrustedCode(trust)
      config = readConfig(options, root)
      const fallbacks = findFallbacks(inputs, config, env)
      if (Object.keys(fallbacks).length > 0) {
        log.info(`From the config: ${Object.keys(fallbacks).join(', ')}`)
        options = readOptions({ ...inputs, ...fallbacks }, edge)
        harvestInputs(options, env, secrets, log)
        // The config may name files outside the checkout that was found to be the repository's own.
        await refuseUntrustedCode({ ...trust, options })
      }
      if (fallbacks.selector)
        builder.unchecked.push({
          cause: `The config chooses ${options.selectors.join(' or ')}, so no other release was checked.`,
        })
      builder.unchecked.push(...describeUnguarded({ options, config, env }))
      if (options.approval === 'environment')
        await (await import('./approve.ts')).requireApprovedRun({ ...trust, options, log })
      scratch = makeScratch(edge.temp, 'helmfile-gate')
      const bare = { options, config, root, scratch, env, secrets, log, signal, ask: edge.ask }
      const [equipped, { completeContext }, steps] = await Promise.all([
        equip(bare, builder),
        import('./context.ts'),
        work ?? STEPS[command](),
      ])
      await steps(await completeContext(equipped, builder), builder)
    }
  }
  await untilCancelled(runCommand(), edge.signal).catch((error: unknown) => {
    if (!edge.signal.aborted) fail(builder, error, options)
  })
  if (edge.signal.reason instanceof Crash) fail(builder, edge.signal.reason.cause, options)
  if (scratch) {
    const { hideInFindings } = await import('../stack/secret-messages.ts')
    Object.assign(builder, await hideInFindings(builder, secrets))
    blameFullDisk(builder, scratch)
  }
  ended.abort()
  if (scratch) await removeScratch(scratch, log)

  if (edge.signal.aborted && !(edge.signal.reason instanceof Crash)) {
    builder.failureReason = 'cancelled'
    const message = 'The run was cancelled. The status of each release says how far it got.'
    if (!builder.found.some(({ rule }) => rule === 'cancelled'))
      builder.found.push({ rule: 'cancelled', severity: 'error', message })
  }
  const command = COMMAND_NAMES.find((name) => name === inputs.command?.trim()) ?? 'validate'
  const policy = options ?? ({ command, failOn: 'error', mode: 'render' } as const)
  const { tools, fingerprints, endpoint } = builder
  return { report: builder.report(policy, config, root, secrets), options, tools, fingerprints, endpoint }
}

/** Checks what can be checked before any download, then installs what the command uses. */
async function equip(bare: Omit<Context, 'tools' | 'decryptor'>, builder: ReportBuilder) {
  const { options, root, scratch, log, signal } = bare
  const targets = listTargets(options, bare.env)
  builder.environments = [...new Set(targets.map(({ environment }) => environment))]
  const env = { ...bare.env, ...kubeEnvironment(options, scratch, bare.env) }
  builder.endpoint = findEndpoint({ context: options.kubeContext, server: env.HELM_KUBEAPISERVER }, env)

  const wanted = COMMANDS[options.command].tools
  const helmfile = wanted.includes('helmfile') && targets.length > 0
  if (helmfile) requireExecutable(scratch)
  const checkout = { root, workingDirectory: options.workingDirectory }
  const host = { dir: newFolder(scratch, 'tools'), env, log, signal, checkout, found: builder.found }
  const tools = await installTools(options, { helmfile, helmDiff: wanted.includes('helm-diff') }, host)
  builder.tools = tools
  for (const line of describeWithheld(bare)) log.info(line)
  const PATH = [...tools.paths, env.PATH ?? ''].join(delimiter)
  return { ...bare, tools, env: withoutWithheld({ ...env, ...tools.env, PATH }) }
}

function readOptions(inputs: Inputs, { cwd, env }: Edge): Options {
  const options = parseInputs(inputs, cwd)
  if (options.command !== 'rehearse') return options
  return { ...options, baseRef: options.baseRef ?? readEvent(env).baseSha }
}

function fail(builder: ReportBuilder, error: unknown, options?: Options): void {
  const { reason, message, place } = error instanceof Failure ? error : explainCrash(builder, error, options)
  builder.failureReason = reason
  builder.found.push({ rule: reason, severity: 'error', message, ...place })
}

function explainCrash(builder: ReportBuilder, error: unknown, options?: Options): Failure {
  const { failureReason, cluster } = COMMANDS[options?.command ?? 'validate']
  CRASHES.publish(error)
  const fault = describeMachineFault(error)
  // `bad-input` promises that nothing was changed, which is not known once the plan has been made.
  const mayHaveChanged = cluster === 'changes' && builder.comparedWith !== undefined
  const crash = `helmfile-gate could not go on: ${messageOf(error)}\nThe debug log (--debug) has a stack trace for a bug report.`
  return new Failure(fault && !mayHaveChanged ? 'bad-input' : failureReason, fault ?? crash)
}

/** The errors of a run on a full disk blame the wrong things, so the cause takes their place. */
function blameFullDisk(builder: ReportBuilder, scratch: string): void {
  const isError = ({ severity }: RawFinding) => severity === 'error'
  const full = builder.found.some(isError) && isFolder(scratch) && findFullDisk(scratch)
  if (!full) return
  // What an apply or a rollback says of the releases that it was changing must stay.
  const reason = builder.failureReason
  if (reason && /^(?:apply|rollback)-failed$/.test(reason))
    builder.found.unshift({ rule: reason, severity: 'error', message: full.message })
  else {
    builder.found = builder.found.filter((finding) => !isError(finding))
    fail(builder, full)
  }
}

/** The environment of the programs that a run starts. */
function stepEnvironment(options: Options, env: Env): Env {
  const own = Object.entries(env).filter(([name]) => !PRIVATE.test(name))
  const all = { ...Object.fromEntries(own), ...options.env, ...options.secretEnv }
  // `secret-env` has one line for all age keys, and a sops older than 3.13 wants each on its own.
  if (all.SOPS_AGE_KEY?.startsWith('AGE-')) all.SOPS_AGE_KEY = all.SOPS_AGE_KEY.replace(/ (?=AGE-)/g, '\n')
  return withAbsoluteHelmPaths(all, options.workingDirectory)
}
