// The ways to reach a chart's host: directly, and through helm or git for what only they know.
import { readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Outage, retry, type RetryPolicy } from '../base/async.ts'
import { remember } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import { Refused, type Download } from '../base/http.ts'
import { run, type RunOptions } from '../base/process.ts'
import type { Tls } from '../base/request.ts'
import { flagValue, has, parseFlags } from '../helm/call.ts'
import { MAX_CHART_BYTES } from '../helm/chart.ts'
import { helm, readHelmError } from '../helm/helm.ts'
import type { Machine } from '../tools/tools.ts'
import { PinError, type GitPin, type LocalPin, type Pin, type Repository } from './pin.ts'
import { nearestVersions } from './versions.ts'

export interface Downloader extends Machine {
  retries: RetryPolicy
  /** Every registry is reached without TLS. */
  plainHttp: boolean
}

export interface DownloadContext extends Machine {
  config: { retries: RetryPolicy }
  options: { helmfileFlags: { load: string[] } }
}

/** The APIs for release assets describe a file instead of serving it, unless they get helm's Accept header. */
export const ARCHIVE_REQUEST = {
  maxBytes: MAX_CHART_BYTES,
  headers: { accept: 'application/gzip,application/octet-stream' },
}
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
export function newDownloader({ tools, env, signal, scratch, config, options }: DownloadContext): Downloader {
  const flags = parseFlags(options.helmfileFlags.load)
  const asked = Number(flagValue(flags, '--repo-retries') ?? env.HELMFILE_REPO_RETRIES) || 0
  const retries = { ...config.retries, attempts: Math.max(config.retries.attempts, asked + 1) }
  return { tools, env, signal, scratch, retries, plainHttp: has(flags, '--oci-plain-http') }
}

const tlsSettings = new Map<string, Tls>()

/** The part of a download that a repository and the config decide. */
export function network(
  { retries, signal, env, tools }: Downloader,
  repository?: Repository,
): Pick<Download, 'policy' | 'signal' | 'tls' | 'env' | 'helmVersion'> {
  const settings = repository ? tlsFlags(repository).join() : ''
  const read = (file: string | undefined) => (file ? readFileSync(file) : undefined)
  const tls = () => ({
    ca: read(repository?.caFile),
    cert: read(repository?.certFile),
    key: read(repository?.keyFile),
    rejectUnauthorized: !repository?.insecure,
  })
  return {
    policy: retries,
    signal,
    env,
    helmVersion: tools.helm.version,
    tls: settings ? remember(tlsSettings, settings, tls) : undefined,
  }
}

/** Runs a helm command that uses the network, riding out outages. */
export function helmOnline(downloader: Downloader, args: string[], options: RunOptions = {}): Promise<void> {
  const policy = downloader.retries
  return retry(policy, downloader.signal, async () => {
    const exit = await helm(downloader, args, { timeoutMs: policy.timeout * 1000, ...options })
    downloader.signal.throwIfAborted()
    if (exit.code !== 0) throw asDownloadError(readHelmError(exit))
  })
}

/** The path of the archive that `helm pull` saved. */
export async function helmPull(downloader: Downloader, pin: Pin, args: string[]): Promise<string> {
  const folder = newFolder(downloader.scratch, 'pull')
  const verify = pin.verify === undefined ? [] : ['--verify', ...keyringFlags(pin)]
  // In an empty folder, where nothing can shadow the chart's name, and with no cache of charts that are gone.
  const env = { ...downloader.env, HELM_CONTENT_CACHE: newFolder(downloader.scratch, 'content') }
  const flags = [...verify, ...(pin.flags ?? []), `--destination=${folder}`]
  await helmOnline(downloader, ['pull', ...args, ...flags], { cwd: folder, env })
  return join(folder, readdirSync(folder).find((name) => !name.endsWith('.prov')) ?? '')
}

/** Why helm does not trust a chart of the checkout; nothing when it does. */
export async function helmVerify(downloader: Downloader, pin: LocalPin): Promise<string | undefined> {
  const exit = await helm(downloader, ['verify', pin.path, ...keyringFlags(pin)])
  downloader.signal.throwIfAborted()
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

/** Throws unless the ref is a tag of the repository, or a commit, which only a clone can confirm. */
export async function checkGitRef(
  { retries, env, signal }: Downloader,
  { chart, url, ref }: GitPin,
): Promise<void> {
  if (ref === '' || /^[\da-f]{7,64}$/.test(ref)) return
  // Only helmfile's own downloader uses a key that is given in the address.
  if (/[?&]sshkey=/.test(chart)) return
  const refs = await retry(retries, signal, async () => {
    const exit = await run('git', ['ls-remote', '--refs', '--', url], {
      env: { ...env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' },
      signal,
      timeoutMs: retries.timeout * 1000,
    })
    if (exit.code !== 0) throw asDownloadError(exit.stderr.trim())
    return exit.stdout.split('\n').map((line) => line.split('\t')[1] ?? '')
  })
  const tags = refs.flatMap((name) => /^refs\/tags\/(.*)/.exec(name)?.slice(1) ?? [])
  if (tags.includes(ref.replace(/^(refs\/)?tags\//, ''))) return
  const isBranch = refs.includes(`refs/heads/${ref}`) || refs.includes(ref) || ref === 'HEAD'
  const advice = 'Set ?ref= to a tag or a commit.'
  if (isBranch) throw new PinError('pin-not-exact', 'chart', `${ref} is a branch of ${url}. ${advice}`)
  throw new PinError('pin-not-found', 'chart', `${url} has no tag ${ref}.${nearestVersions(ref, tags)}`)
}
