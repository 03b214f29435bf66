// Downloads, with the redirects, logins and proxies that helm would follow.
import { createHash } from 'node:crypto'
import { createWriteStream } from 'node:fs'
import { BlockList, isIP } from 'node:net'
import { unescape } from 'node:querystring'
import { pipeline } from 'node:stream/promises'
import { createGunzip } from 'node:zlib'
import { Outage, retry, type RetryPolicy } from './async.ts'
import { toBase64 } from './data.ts'
import { messageOf } from './failure.ts'
import type { Env } from './process.ts'
import { sendRequest, type Response, type Tls } from './request.ts'

const MAX_REDIRECTS = 10
const MAX_DISCARDED_BYTES = 128 * 1024

export interface Download {
  url: string
  to: string
  maxBytes: number
  policy: RetryPolicy
  signal: AbortSignal
  /** Its proxy variables are used. */
  env: Env
  method?: 'HEAD' | 'POST'
  headers?: Record<string, string>
  body?: string
  /** The request stands in for one of this helm, so proxies and redirects are treated as Go treats them. */
  helmVersion?: string
  /** Never sent to another host that the first redirects to, nor from https on to http. */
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

/** Something that this client cannot do, and helm may. */
export class Unsupported extends Error {}

/** Node does not trust the host's certificate. helm reads the system's trust store. */
export class Untrusted extends Unsupported {}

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
      if ([Outage, Refused, TooLarge, BadAddress, Unsupported].some((kind) => error instanceof kind))
        throw error
      if (deadline.aborted) throw new Outage(`timed out after ${job.policy.timeout} s`)
      const code = (error as NodeJS.ErrnoException).code ?? ''
      // Node's own words for it are "aborted" and "socket hang up".
      const message = code === 'ECONNRESET' ? 'the connection was closed' : messageOf(error) || code
      throw isTlsFault(code) ? new Untrusted(message) : new Outage(message)
    }
  })
}

/** By the code of its error. Trying again does not mend it. */
export function isTlsFault(code: string): boolean {
  return /CERT|SSL|TLS|UNABLE_TO_|EPROTO/.test(code)
}

export function basicAuth(username: string, password: string): string {
  return `Basic ${toBase64(`${username}:${password}`)}`
}

function httpUrl(address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href)
  if (url && /^https?:$/.test(url.protocol)) return url
  throw new BadAddress(base ? 'it redirects to no http or https address' : 'it is no http or https address')
}

async function get(job: Download, url: URL, signal: AbortSignal): Promise<Response> {
  const { host, hostname, origin, protocol } = url
  let authorization = job.authorization ?? loginIn(url)

  for (let hops = 0; ; hops++) {
    const trusted = url.origin === origin || url.origin === `https://${host}`
    const losesTls = protocol === 'https:' && url.protocol === 'http:'
    if (losesTls || !`.${url.hostname}`.endsWith(`.${hostname}`)) authorization = undefined
    if (job.body && !trusted) throw new BadAddress('it redirects a login to another address')
    let response = await send(job, url, (trusted ? authorization : undefined) ?? loginIn(url), signal)
    // Go also gives the login to another port and to a subdomain. Here they get it only if they need it.
    if (response.statusCode !== 200 && job.helmVersion && authorization && !trusted) {
      await discard(response)
      response = await send(job, url, authorization, signal)
    }
    const { statusCode } = response
    if (statusCode === 200) return response

    await discard(response)
    const header = (name: string) => String(response.headers[name] ?? '')
    if (statusCode < 400 && header('location')) {
      if (hops === MAX_REDIRECTS) throw new BadAddress(`it redirects more than ${MAX_REDIRECTS} times`)
      url = httpUrl(header('location'), url)
    } else if (statusCode >= 500 || statusCode === 429 || statusCode === 408)
      throw new Outage(`HTTP ${statusCode}`, secondsIn(header('retry-after')))
    else throw new Refused(statusCode, header('www-authenticate'))
  }
}

/** Reads a short body to its end, so that the connection can be used again. */
async function discard({ body }: Response): Promise<void> {
  let room = MAX_DISCARDED_BYTES
  await body.some((chunk: Buffer) => (room -= chunk.length) < 0).catch(() => undefined)
}

async function save(job: Download, { body, headers }: Response): Promise<string> {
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

/** The `Authorization` header for the user and password that an address holds. */
export function loginIn({ username, password }: URL): string | undefined {
  return username ? basicAuth(unescape(username), unescape(password)) : undefined
}

async function send(
  job: Download,
  url: URL,
  authorization: string | undefined,
  signal: AbortSignal,
): Promise<Response> {
  const { env, tls, helmVersion, method = 'GET', body } = job
  const headers = {
    'user-agent': helmVersion ? `Helm/${helmVersion} helmfile-gate` : 'helmfile-gate',
    ...job.headers,
    ...(job.compress && { 'accept-encoding': 'gzip' }),
    ...(authorization && { authorization }),
  }
  const request = {
    method,
    origin: url.origin,
    path: url.pathname + url.search,
    headers,
    body,
    signal,
  } as const
  // To Node's own clients, though not to Go's, http_proxy also stands in for https_proxy.
  const proxy = findProxy(url, helmVersion ? env : { https_proxy: env.HTTP_PROXY || env.http_proxy, ...env })
  if (!proxy) return sendRequest(request, tls)
  if (!/^https?:$/.test(proxy.protocol)) throw new Unsupported(`a ${proxy.protocol}// proxy is not supported`)

  const login = loginIn(proxy)
  const tunnel = async () =>
    (await import('./tunnel.ts')).findTunnel(tls, proxy.origin, login).request(request)
  const forwarded = {
    ...request,
    origin: proxy.origin,
    path: url.origin + request.path,
    headers: { ...headers, host: url.host, ...(login && { 'proxy-authorization': login }) },
  }
  const forward = () => sendRequest(forwarded, tls)
  if (url.protocol === 'https:') return tunnel()
  // For plain HTTP, some proxies only tunnel, and many refuse to.
  return helmVersion ? forward() : tunnel().catch(forward)
}

const ALWAYS_DIRECT = ['127.0.0.0/8', '::1']

/** By the rules that helm has from golang.org/x/net/http/httpproxy. Nothing when the address is reached directly. */
export function findProxy(url: URL, env: Env): URL | undefined {
  const read = (name: string) => env[name.toUpperCase()] || env[name] || ''
  const address = read(url.protocol === 'https:' ? 'https_proxy' : 'http_proxy')
  const host = url.hostname.replace(/^\[|\]$/g, '')
  const port = url.port || (url.protocol === 'https:' ? '443' : '80')
  const exempt = [...ALWAYS_DIRECT, ...read('no_proxy').toLowerCase().split(',')]
  if (!address || host === 'localhost' || exempt.some((entry) => covers(entry.trim(), host, port)))
    return undefined
  return URL.parse(address.includes('://') ? address : `http://${address}`) ?? undefined
}

/** An entry is `*`, a network, or an IP address or a domain with an optional port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === '*') return true
  const [, network, bits] = /^([^/]+)\/(\d+)$/.exec(entry) ?? []
  if (network) return isInNetwork(host, network, Number(bits))

  const [, bracketed, bare, wantedPort] = /^(?:\[([^\]]*)\]|([^:]*)):([^:]*)$/.exec(entry) ?? []
  const name = bracketed ?? bare ?? entry
  if (!name || (wantedPort && wantedPort !== port)) return false
  if (isIP(name) || isIP(host)) return isInNetwork(host, name)
  const domain = name.replace(/^\*\./, '.')
  return domain.startsWith('.') ? host.endsWith(domain) : `.${host}`.endsWith(`.${domain}`)
}

function isInNetwork(host: string, network: string, bits?: number): boolean {
  const family = (address: string) => (isIP(address) === 4 ? 'ipv4' : 'ipv6')
  const length = isIP(network) === 4 ? 32 : 128
  if (!isIP(host) || !isIP(network) || (bits ?? 0) > length) return false
  const list = new BlockList()
  list.addSubnet(network, bits ?? length, family(network))
  return list.check(host, family(host))
}
