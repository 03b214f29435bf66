// Downloads through helm, for the protocols, credentials and signatures that only helm knows.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { helm, reasonOf } from '../helm/helm.ts'
import type { Context } from '../model/context.ts'
import { newFolder } from '../support/files.ts'
import { Refused } from '../support/http.ts'
import type { RunOptions } from '../support/process.ts'
import { Outage, retry } from '../support/retry.ts'
import type { Pin, Repository } from './pin.ts'

const OUTAGE =
  /timed? ?out|deadline exceeded|connection (refused|reset)|no such host|could not resolve|unreachable|failed to connect|\bEOF\b|temporary failure|server misbehaving|too ?many ?requests|(status code|error:|:) (429|5\d\d)\b/i

/** Reads a program's complaint about a download as what an HTTP client would have thrown. */
export function asDownloadError(reason: string): Error {
  const words = reason.replace(/\S+:\/\/\S+/g, '')
  const refused = (status: number) => Object.assign(new Refused(status), { message: reason })
  if (OUTAGE.test(words)) return new Outage(reason)
  if (
    / 40[13]\b|unauthori[sz]ed|denied|forbidden|credential not found|authentication|could not read Username/i.test(
      words,
    )
  )
    return refused(401)
  if (
    / 404\b|not found|unknown to registry|(name|manifest) unknown|no chart version|could not locate|any tags/i.test(
      words,
    )
  )
    return refused(404)
  return new Error(reason)
}

/** Runs a helm command that uses the network, riding out outages. */
export function helmOnline(context: Context, args: string[], options: RunOptions = {}): Promise<void> {
  const policy = context.config.retries
  return retry(policy, context.signal, async () => {
    const exit = await helm(context, args, { timeoutMs: policy.timeout * 1000, ...options })
    context.signal.throwIfAborted()
    if (exit.code !== 0) throw asDownloadError(reasonOf(exit))
  })
}

/** The path of the archive that `helm pull` saved. */
export async function helmPull(context: Context, pin: Pin, args: string[]): Promise<string> {
  const folder = newFolder(context.scratch, 'pull')
  const verify =
    pin.verify === undefined ? [] : ['--verify', ...(pin.verify ? [`--keyring=${pin.verify}`] : [])]
  // In an empty folder, where nothing can shadow the chart's name.
  await helmOnline(context, ['pull', ...args, ...verify, `--destination=${folder}`], { cwd: folder })
  return join(folder, readdirSync(folder).find((name) => !name.endsWith('.prov')) ?? '')
}

export function tlsFlags({ caFile, certFile, keyFile, insecure }: Repository): string[] {
  return [
    ...(caFile ? [`--ca-file=${caFile}`] : []),
    ...(certFile && keyFile ? [`--cert-file=${certFile}`, `--key-file=${keyFile}`] : []),
    ...(insecure ? ['--insecure-skip-tls-verify'] : []),
  ]
}
