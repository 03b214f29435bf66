// Sends requests to one API server, with bounds on their number, their time and their retries.
import { createInterface } from 'node:readline'
import { gunzipSync } from 'node:zlib'
import pLimit from 'p-limit'
import { Agent, type Dispatcher } from 'undici'
import type { Context } from '../../model/context.ts'
import { toJson } from '../../support/data.ts'
import { messageOf } from '../../support/failure.ts'
import { findProxy } from '../../support/proxy.ts'
import { Outage, retry, type RetryPolicy } from '../../support/retry.ts'
import { createTunnel } from '../../support/tunnel.ts'
import { readAccess, type Access } from './access.ts'
import { readProblem, type Answer } from './answer.ts'
import { logIn, type Login } from './login.ts'

const POLICY: RetryPolicy = { attempts: 3, delay: 0.25, timeout: 15 }
const CONCURRENCY = 24
const MAX_RETRY_AFTER_SECONDS = 5
const MAX_BODY_BYTES = 256 * 2 ** 20
/** After this many requests in a row have used up their retries, the server is left alone for a while. */
const OUTAGES_BEFORE_PAUSE = 3
const PAUSE_MS = 10_000
const TRANSIENT = new Set([408, 429, 500, 502, 503, 504])

export type KubeContext = Pick<Context, 'env' | 'signal' | 'secrets'>

export interface Request {
  method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE'
  path: string
  query?: Record<string, string | number | boolean | undefined>
  accept?: string
  contentType?: string
  /** Sent as JSON. */
  body?: unknown
  /** The answer is this header, in place of the body. */
  answerHeader?: string
}

type Session = Login & { access: Access; dispatcher: Dispatcher }

export class Transport {
  readonly #context: KubeContext
  readonly #connection: string[]
  readonly #policy: RetryPolicy
  readonly #limit = pLimit(CONCURRENCY)
  #session: Promise<Session> | undefined
  #hasLoggedIn = false
  #outages = { inARow: 0, until: 0, message: '' }

  constructor(context: KubeContext, connection: string[], policy = POLICY) {
    this.#context = context
    this.#connection = connection
    this.#policy = policy
  }

  /** The body is parsed when it is JSON. Rejects only when the run is cancelled. */
  send(request: Request): Promise<Answer<unknown>> {
    const { signal } = this.#context
    return this.#limit(async () => {
      const { inARow, until, message } = this.#outages
      if (inARow >= OUTAGES_BEFORE_PAUSE && Date.now() < until) return { outcome: 'unavailable', message }
      try {
        const answer = await retry(this.#policy, signal, () => this.#attempt(request))
        this.#outages.inARow = 0
        return answer
      } catch (error) {
        signal.throwIfAborted()
        const message = messageOf(error)
        if (error instanceof Outage)
          this.#outages = { inARow: this.#outages.inARow + 1, until: Date.now() + PAUSE_MS, message }
        return { outcome: 'unavailable', message }
      }
    })
  }

  /** Hands over each line of a long answer, until the server or `signal` ends it. It is tried once. */
  async stream(request: Request, onLine: (line: string) => void, signal: AbortSignal): Promise<void> {
    const { access, authorization, dispatcher } = await this.#connect()
    const headers = { ...(authorization && { authorization: authorization() }), ...access.impersonation }
    const url = locate(access, request)
    const target = { origin: url.origin, path: url.pathname + url.search }
    const { statusCode, body } = await dispatcher.request({ ...target, method: 'GET', headers, signal })
    if (statusCode >= 300) return body.dump()
    for await (const line of createInterface({ input: body })) onLine(line)
  }

  async #attempt(request: Request): Promise<Answer<unknown>> {
    const session = await this.#connect()
    const { code, headers, body } = await this.#exchange(session, request)
    const value = request.answerHeader ? String(headers[request.answerHeader] ?? '') : body
    if (code < 300) return { outcome: 'ok', value, warnings: readWarnings(headers.warning) }
    const problem = readProblem(code, body)
    // A hook, or helm itself, may have put a fresh token in the kubeconfig.
    if (code === 401) {
      session.expires = 0
      throw new Outage(problem.message)
    }
    // A webhook that is down says nothing about the server, and asking again would wait for it again.
    if (problem.outcome !== 'unavailable' || !TRANSIENT.has(code) || problem.message.includes('webhook'))
      return problem
    throw new Outage(problem.message, Math.min(Number(headers['retry-after']) || 0, MAX_RETRY_AFTER_SECONDS))
  }

  /** Requests share one login. One that has failed or expired is made again by the next request. */
  async #connect(): Promise<Session> {
    const pending = this.#session
    const session = await pending
    if (session && session.expires >= Date.now()) return session
    if (this.#session === pending) this.#session = undefined
    return (this.#session ??= this.#open().catch((error: unknown) => {
      this.#session = undefined
      // What has worked before may well work again.
      throw this.#hasLoggedIn ? new Outage(messageOf(error)) : error
    }))
  }

  async #exchange({ access, authorization, dispatcher }: Session, request: Request) {
    const { method = 'GET', accept = 'application/json', contentType, body } = request
    const url = locate(access, request)
    const deadline = AbortSignal.timeout(this.#policy.timeout * 1000)
    try {
      const response = await dispatcher.request({
        origin: url.origin,
        path: url.pathname + url.search,
        method,
        headers: {
          accept,
          'accept-encoding': 'gzip',
          'user-agent': 'helmfile-gate',
          ...(body !== undefined && { 'content-type': contentType ?? 'application/json' }),
          ...(authorization && { authorization: authorization() }),
          ...access.impersonation,
        },
        body: body === undefined ? undefined : toJson(body),
        signal: AbortSignal.any([this.#context.signal, deadline]),
      })
      const { statusCode: code, headers } = response
      const bytes = Buffer.from(await response.body.arrayBuffer())
      const isPacked = headers['content-encoding'] === 'gzip'
      const text = (isPacked ? gunzipSync(bytes, { maxOutputLength: MAX_BODY_BYTES }) : bytes).toString()
      const isJson = headers['content-type']?.includes('json')
      return { code, headers, body: isJson ? (JSON.parse(text) as unknown) : text }
    } catch (error) {
      if (deadline.aborted) throw new Outage(`no answer within ${this.#policy.timeout} s`)
      const code = (error as NodeJS.ErrnoException).code ?? ''
      throw /CERT|SSL|TLS|UNABLE_TO_/.test(code) ? error : new Outage(messageOf(error) || code)
    }
  }

  async #open(): Promise<Session> {
    const access = readAccess(this.#connection, this.#context.env)
    const login = await logIn(this.#context, access)
    const proxy = access.proxy ? new URL(access.proxy) : findProxy(new URL(access.server), this.#context.env)
    if (proxy?.protocol.startsWith('socks')) throw new Error('it is reached through a SOCKS proxy')
    const limits = { maxResponseSize: MAX_BODY_BYTES }
    const dispatcher = proxy
      ? createTunnel({
          uri: proxy.href,
          requestTls: login.tls,
          proxyTunnel: !access.server.startsWith('http:'),
          ...limits,
        })
      : new Agent({ connect: login.tls, ...limits })
    this.#hasLoggedIn = true
    return { ...login, access, dispatcher }
  }
}

function locate({ server }: Access, { path, query = {} }: Request): URL {
  const url = new URL(server.replace(/\/$/, '') + path)
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, String(value))
  return url
}

/** Each header reads `299 - "text"`. */
function readWarnings(headers: string | string[] = []): string[] {
  return [headers].flat().map((header) => header.replace(/^\d+ \S+ "|"$/g, '').replace(/\\(.)/g, '$1'))
}
