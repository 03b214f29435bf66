import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { unescape } from 'node:querystring'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { Agent, EnvHttpProxyAgent, request, type Dispatcher } from 'undici'
import { messageOf } from './failure.ts'
import { remember } from './maps.ts'
import { Outage, retry, type RetryPolicy } from './retry.ts'

const MAX_REDIRECTS = 10
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

export interface Tls {
  ca?: Buffer
  cert?: Buffer
  key?: Buffer
  rejectUnauthorized?: boolean
}

export interface Download {
  url: string
  to: string
  maxBytes: number
  policy: RetryPolicy
  signal: AbortSignal
  /** Sent to the first host only, never to one that it redirects to, nor from https to http. */
  authorization?: string
  /** Ask for the transfer to be compressed. Not for archives, which some hosts label as compressed. */
  compress?: boolean
  tls?: Tls
}

/** A definite answer other than 200. */
export class Refused extends Error {
  readonly status: number
  readonly challenge: string

  constructor(status: number, challenge = '') {
    super(`HTTP ${status}`)
    this.status = status
    this.challenge = challenge
  }
}

export class TooLarge extends Error {}

/** Node does not trust the host's certificate. helm reads the system's trust store, and may. */
export class Untrusted extends Error {}

class BadAddress extends Error {}

/** Saves a URL to a file, riding out outages, and gives the SHA-256 of what it saved. */
export function download(job: Download): Promise<string> {
  return retry(job.policy, job.signal, async () => {
    const url = httpUrl(job.url)
    const deadline = AbortSignal.timeout(job.policy.timeout * 1000)
    try {
      return await save(job, await get(job, url, AbortSignal.any([job.signal, deadline])))
    } catch (error) {
      job.signal.throwIfAborted()
      if ([Outage, Refused, TooLarge, BadAddress].some((kind) => error instanceof kind)) throw error
      if (deadline.aborted) throw new Outage(`timed out after ${job.policy.timeout} s`)
      const code = (error as NodeJS.ErrnoException).code ?? ''
      const message = messageOf(error) || code
      throw /CERT|SSL|TLS|UNABLE_TO_/.test(code) ? new Untrusted(message) : new Outage(message)
    }
  })
}

export function basicAuth(username: string, password: string): string {
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`
}

function httpUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href)
  if (url && /^https?:$/.test(url.protocol)) return url
  throw new BadAddress(base ? 'it redirects to no http or https address' : 'it is no http or https address')
}

async function get(job: Download, url: URL, signal: AbortSignal): Promise<Dispatcher.ResponseData> {
  const { host, origin, username, password } = url
  const fromUrl = username && basicAuth(unescape(username), unescape(password))
  const authorization = job.authorization ?? fromUrl

  for (let hops = 0; ; hops++) {
    const trusted = url.origin === origin || url.origin === `https://${host}`
    const headers = {
      'user-agent': 'helmfile-gate',
      ...(job.compress && { 'accept-encoding': 'gzip' }),
      ...(authorization && trusted && { authorization }),
    }
    const response = await request(url, { headers, signal, dispatcher: dispatcherFor(url, job.tls) })
    const { statusCode } = response
    if (statusCode === 200) return response

    await response.body.dump()
    const header = (name: string) => String(response.headers[name] ?? '')
    if (statusCode < 400 && header('location')) {
      if (hops === MAX_REDIRECTS) throw new BadAddress(`it redirects more than ${MAX_REDIRECTS} times`)
      url = httpUrl(header('location'), url)
    } else if (statusCode >= 500 || statusCode === 429 || statusCode === 408)
      throw new Outage(`HTTP ${statusCode}`, secondsIn(header('retry-after')))
    else throw new Refused(statusCode, header('www-authenticate'))
  }
}

async function save(job: Download, { body, headers }: Dispatcher.ResponseData): Promise<string> {
  const hash = createHash('sha256')
  let bytes = 0
  const check = (size: number) => {
    if (size > job.maxBytes)
      throw new TooLarge(`it is larger than the limit of ${job.maxBytes / 2 ** 20} MiB`)
  }
  async function* meter(chunks: AsyncIterable<Buffer>) {
    check(Number(headers['content-length']))
    for await (const chunk of chunks) {
      check((bytes += chunk.length))
      hash.update(chunk)
      yield chunk
    }
  }
  const file = createWriteStream(job.to)
  if (job.compress && headers['content-encoding'] === 'gzip')
    await pipeline(body, createGunzip(), meter, file)
  else await pipeline(body, meter, file)
  return hash.digest('hex')
}

function secondsIn(retryAfter: string): number | undefined {
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000
  return Number.isNaN(seconds) ? undefined : seconds
}

const dispatchers = new Map<Tls | undefined, { direct: Agent; proxied: Dispatcher }>()

function dispatcherFor(url: URL, tls: Tls | undefined): Dispatcher {
  const pair = remember(dispatchers, tls, () => {
    const direct = new Agent({ connect: tls })
    const hasProxy = Object.entries(process.env).some(
      ([name, value]) => value && /^https?_proxy$/i.test(name),
    )
    return { direct, proxied: hasProxy ? new EnvHttpProxyAgent({ connect: tls, requestTls: tls }) : direct }
  })
  return LOOPBACK.test(url.hostname) ? pair.direct : pair.proxied
}
