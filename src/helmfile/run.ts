// Starts helmfile, with the flags that its version knows and folders of its own.
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { sha256 } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import { BRIEF_GO_PROGRAM, run, type Exit } from '../base/process.ts'
import { flagValue, parseFlags, type Call } from '../helm/call.ts'
import { helm, type HelmContext } from '../helm/helm.ts'
import type { Context } from '../settings/context.ts'
import { isWithin } from '../tools/tools.ts'
import { FIND_KUSTOMIZE, offerKustomize } from './kustomize.ts'
import { DONE, withRelay, type Responder } from './relay.ts'
import { Leftovers } from './sops/leftovers.ts'
import { fileToDecrypt, interceptSecrets } from './sops/plugin.ts'

/** For every command but apply and destroy, whose releases have helm's own `--timeout`. */
const LIMIT_MS = 20 * 60_000

const SMALL_STACK = 50

/** helmfile's exit code when the selectors choose no release. */
export const NOTHING_MATCHES = 3

const ENDED_BY_ITSELF = [0, 1, NOTHING_MATCHES]

/** One entry point in one environment. Without a file, helmfile looks for its own. */
export interface Target {
  file?: string
  environment: string
}

interface Invocation {
  /** The command and its flags. */
  args: string[]
  selectors: string[]
  /** Answers what the command is about; the usual calls are answered for it when it gives nothing. */
  answer?: (call: Call) => Promise<Exit | undefined> | Exit | undefined
  onLine?: (line: string) => void
  /** Turns the debug log on, and takes it in place of the exit's `stderr`. */
  onLog?: (text: string) => void
}

export function helmfileIsAtLeast({ tools }: Pick<Context, 'tools'>, version: string): boolean {
  return isWithin(tools.helmfile?.version, `>=${version}`)
}

/** Where the user can override what the state files say. */
export type Overrides = Pick<Context, 'options' | 'env' | 'tools'>

/** What a flag, or since helmfile 1.5.2 its variable, puts in the place of every release's own. */
export function flagOverride(
  context: Overrides,
  flag: '--chart' | '--namespace' | '--kube-context',
): string | undefined {
  const { options, env } = context
  const variables = {
    '--chart': undefined,
    '--namespace': env.HELMFILE_NAMESPACE,
    '--kube-context': env.HELMFILE_KUBE_CONTEXT,
  }
  const given =
    flag === '--kube-context' ? options.kubeContext : flagValue(parseFlags(options.helmfileFlags.load), flag)
  return given ?? ((helmfileIsAtLeast(context, '1.5.2') && variables[flag]) || undefined)
}

/**
 * helmfile spends a sixth of its time collecting garbage, of which a small stack leaves little. Its hooks inherit the
 * setting, so it is for a run that has none. While `releases` is not known, neither is that, and the setting is mild.
 */
export function withLazyCollector(context: Context, releases?: number): Context {
  const tuning = releases === undefined ? { GOGC: '200' } : releases <= SMALL_STACK && BRIEF_GO_PROGRAM
  return { ...context, env: { ...tuning, ...context.env } }
}

/** Passes on what the hooks with `showlogs` print, and nothing else. */
export function showHookLogs({ log }: Pick<Context, 'log'>): (line: string) => void {
  return (line) => {
    if (/^hook\[[^\]]*\] logs \|/.test(line)) log.info(line)
  }
}

/** Where helmfile generates charts and writes values files. */
export function helmfileTemp({ scratch }: Pick<Context, 'scratch'>): string {
  return join(scratch, 'tmp')
}

/** helmfile keeps an OCI chart under its repository's name, which may mean another address in the next environment. */
function cacheOf({ scratch }: Pick<Context, 'scratch'>, { file, environment }: Target): string {
  return join(scratch, 'cache', sha256(JSON.stringify([file, environment])).slice(0, 8))
}

/** So that the next run asks the relay for every chart again. */
export function clearCache(context: Pick<Context, 'scratch'>, target: Target): void {
  rmSync(cacheOf(context, target), { recursive: true, force: true })
}

export async function runHelmfile(context: Context, target: Target, invocation: Invocation): Promise<Exit> {
  const { options, tools, scratch, signal } = context
  const { args, selectors, onLine, onLog } = invocation
  mkdirSync(helmfileTemp(context), { recursive: true })
  const env = {
    ...context.env,
    PWD: options.workingDirectory,
    TMPDIR: helmfileTemp(context),
    HELMFILE_TEMPDIR: helmfileTemp(context),
    HELMFILE_CACHE_HOME: cacheOf(context, target),
    HELMFILE_UPGRADE_NOTICE_DISABLED: '1',
  }
  const flags = [
    '--no-color',
    ...(onLog ? ['--log-level=debug'] : []),
    `--environment=${target.environment}`,
    ...(target.file ? [`--file=${target.file}`] : []),
    ...(options.kubeContext ? [`--kube-context=${options.kubeContext}`] : []),
    ...(helmfileIsAtLeast(context, '1.3.0') ? ['--sequential-helmfiles'] : []),
    ...selectors.map((selector) => `--selector=${selector}`),
    ...options.helmfileFlags.load,
  ]
  let failure: Failure | undefined
  const leftovers = new Leftovers()
  // That sops or kustomize cannot be installed ends the run; it is no fault of a release.
  const keepFailure = (error: unknown) => {
    if (error instanceof Failure) failure = error
    throw error
  }
  const decrypt = (file: string) =>
    context.decryptor.decrypt(context, file).then(({ text }) => {
      leftovers.watch(file)
      return { ...DONE, stdout: text }
    }, keepFailure)
  const answer: Responder = async (call, raw, isOwn) => {
    const file = fileToDecrypt(call)
    if (file) return decrypt(file)
    if (call.command === FIND_KUSTOMIZE)
      return tools.install('kustomize').then(({ path }) => ({ ...DONE, stdout: path }), keepFailure)
    if (!isOwn && ['pull', 'template'].includes(call.command)) return answerKustomize(context, call, raw)
    return (await invocation.answer?.(call)) ?? usualAnswer(context, call, raw)
  }
  const exit = await withRelay(scratch, answer, (relay) => {
    const intercepted = interceptSecrets(context, relay)
    if (tools.suppliesKustomize) offerKustomize(relay)
    return run(tools.helmfile?.path ?? 'helmfile', [`--helm-binary=${relay}`, ...flags, ...args], {
      cwd: options.workingDirectory,
      env: { ...env, ...intercepted },
      signal,
      onLine,
      onLog,
      timeoutMs: ['apply', 'destroy'].includes(args[0] ?? '') ? undefined : LIMIT_MS,
    })
  })
  if (ENDED_BY_ITSELF.includes(exit.code) && !signal.aborted) leftovers.release()
  if (failure) throw failure
  return exit
}

/** kustomize inflates its `helmCharts` with the real helm, for which it keeps no list of repositories. */
function answerKustomize(
  context: HelmContext & Pick<Context, 'scratch'>,
  { cwd, input }: Call,
  args: string[],
): Promise<Exit> {
  const home = newFolder(context.scratch, 'kustomize')
  const env = { ...context.env, HELM_REPOSITORY_CONFIG: join(home, 'none.yaml'), HELM_REPOSITORY_CACHE: home }
  return helm({ ...context, env }, args, { cwd, input })
}

/** The store fetches what a pin needs, so a repository that no release uses is never asked. */
function usualAnswer(context: HelmContext, call: Call, args: string[]): ReturnType<Responder> {
  if (call.command === 'version') return { ...DONE, stdout: `v${context.tools.helm.version}\n` }
  if (['repo add', 'repo update', 'registry login'].includes(call.command)) return DONE
  return helm(context, args, { cwd: call.cwd, input: call.input })
}
