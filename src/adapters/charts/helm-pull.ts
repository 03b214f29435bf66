// Downloads through helm, for the protocols, credentials and signatures that only helm knows.
import { readdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { flagValue, parseFlags } from '../helm/call.ts'
import { helm, readHelmError } from '../helm/helm.ts'
import type { Context } from '../../model/context.ts'
import { newFolder } from '../../support/files.ts'
import { Refused } from '../../support/http.ts'
import type { RunOptions } from '../../support/process.ts'
import { Outage, retry } from '../../support/retry.ts'
import type { LocalPin, Pin, Repository } from './pin.ts'

const OUTAGE =
  /timed? ?out|deadline exceeded|connection (refused|reset)|no such host|could not resolve|unreachable|failed to connect|\bEOF\b|temporary failure|server misbehaving|too ?many ?requests|(status code|error:|:) (429|5\d\d)\b/i
const UNAUTHORIZED =
  / 40[13]\b|unauthori[sz]ed|denied|forbidden|credential not found|authentication|could not read Username/i
const NOT_FOUND =
  / 404\b|not found|unknown to registry|(name|manifest) unknown|no chart version|could not locate|any tags|improper constraint|not appear to be a git/i

/** Reads a program's complaint about a download as what an HTTP client would have thrown. */
export function asDownloadError(reason: string): Error {
  // Without addresses and quoted names: a chart may be called `timeout` or `authentication`.
  const words = reason.replace(/(?<=chart )"[^"]*"|(?<=found for )\S+|(?<!\S)\S*\/\S*/g, '')
  const refused = (status: number) => Object.assign(new Refused(status), { message: reason })
  if (OUTAGE.test(words)) return new Outage(reason)
  if (UNAUTHORIZED.test(words)) return refused(401)
  return NOT_FOUND.test(words) ? refused(404) : new Error(reason)
}

/** helmfile's `--repo-retries` can ask for more attempts than the config does. */
export function withRepoRetries(context: Context): Context {
  const { options, env, config } = context
  const asked =
    flagValue(parseFlags(options.helmfileFlags.load), '--repo-retries') ?? env.HELMFILE_REPO_RETRIES
  const attempts = Math.max(config.retries.attempts, (Number(asked) || 0) + 1)
  return { ...context, config: { ...config, retries: { ...config.retries, attempts } } }
}

/** Runs a helm command that uses the network, riding out outages. */
export function helmOnline(context: Context, args: string[], options: RunOptions = {}): Promise<void> {
  const policy = context.config.retries
  return retry(policy, context.signal, async () => {
    const exit = await helm(context, args, { timeoutMs: policy.timeout * 1000, ...options })
    context.signal.throwIfAborted()
    if (exit.code !== 0) throw asDownloadError(readHelmError(exit))
  })
}

/** The path of the archive that `helm pull` saved. */
export async function helmPull(context: Context, pin: Pin, args: string[]): Promise<string> {
  const folder = newFolder(context.scratch, 'pull')
  const verify = pin.verify === undefined ? [] : ['--verify', ...keyringFlags(pin)]
  // In an empty folder, where nothing can shadow the chart's name, and with no cache of charts that are gone.
  const env = { ...context.env, HELM_CONTENT_CACHE: newFolder(context.scratch, 'content') }
  await helmOnline(context, ['pull', ...args, ...verify, ...(pin.flags ?? []), `--destination=${folder}`], {
    cwd: folder,
    env,
  })
  return join(folder, readdirSync(folder).find((name) => !name.endsWith('.prov')) ?? '')
}

/** Why helm does not trust a chart of the checkout; nothing when it does. */
export async function helmVerify(context: Context, pin: LocalPin): Promise<string | undefined> {
  const exit = await helm(context, ['verify', pin.path, ...keyringFlags(pin)])
  context.signal.throwIfAborted()
  return exit.code === 0 ? undefined : readHelmError(exit)
}

function keyringFlags({ verify }: Pin): string[] {
  return verify ? [`--keyring=${resolve(verify)}`] : []
}

export function tlsFlags({ caFile, certFile, keyFile, insecure }: Repository): string[] {
  return [
    ...(caFile ? [`--ca-file=${resolve(caFile)}`] : []),
    ...(certFile && keyFile ? [`--cert-file=${resolve(certFile)}`, `--key-file=${resolve(keyFile)}`] : []),
    ...(insecure ? ['--insecure-skip-tls-verify'] : []),
  ]
}
