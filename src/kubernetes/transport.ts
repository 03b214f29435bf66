// Sends requests to one API server, with bounds on their number, their time and their retries.
import { gunzipSync } from 'node:zlib'
import pLimit from 'p-limit'
import type { Dispatcher } from 'undici'
import { Outage, retry, type RetryPolicy } from '../base/async.ts'
import { toJson } from '../base/data.ts'
import { messageOf } from '../base/failure.ts'
import { isTlsFault } from '../base/http.ts'
import { readAccess, type Access, type KubeContext } from './access.ts'
import { readAnswer, type Answer } from './answer.ts'
import { createDispatcher } from './dispatcher.ts'
import type { KubeOverrides } from './kubeconfig.ts'

const POLICY: RetryPolicy = { attempts: 3, delay: 0.25, timeout: 15 }
const CONCURRENCY = 24
const MAX_RETRY_AFTER_SECONDS = 5
const MAX_BODY_BYTES = 256 * 2 ** 20
/** After this many requests in a row have used up their retries, the server is left alone for a while. */
const OUTAGES_BEFORE_PAUSE = 3
const PAUSE_MS = 10_000
const TRANSIENT = new Set([408, 429, 500, 502, 503, 504])

export interface Request {
  method?: string
  path: string
  query?: Record<string, string | number | boolean | undefined>
  accept?: string
  contentType?: string
  /** Text and bytes are sent as they are, and anything else as JSON. */
  body?: unknown
  /** The answer is this header, in place of the body. */
  answerHeader?: string
}

type Session = Access & { dispatcher: Dispatcher }

export class Transport {
  readonly #context: KubeContext
  readonly #overrides: KubeOverrides
  readonly #policy: RetryPolicy
  readonly #limit = pLimit(CONCURRENCY)
  readonly #aheadLimit = pLimit(CONCURRENCY)
  #session: Promise<Session> | undefined
  #hasLoggedIn = false
  #outages = { inARow: 0, until: 0, message: '' }

  constructor(context: KubeContext, overrides: KubeOverrides, policy = POLICY) {
    this.#context = context
    this.#overrides = overrides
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

  /** One try that waits behind no other kind of request, and that is made even after a cancel: a lock depends on it. It never rejects. */
  async sendAhead(request: Request, limitMs: number): Promise<Answer<unknown>> {
    return this.#aheadLimit(() => this.#attempt(request, AbortSignal.timeout(limitMs))).catch(
      (error: unknown) => ({ outcome: 'unavailable', message: messageOf(error) }),
    )
  }

  /** One try, with no bound on its time and nothing decoded. Rejects when the server cannot be reached. */
  async forward(request: Request, signal = this.#context.signal): Promise<Dispatcher.ResponseData> {
    return dispatch(await this.#connect(), request, signal)
  }

  async #attempt(request: Request, signal = this.#context.signal): Promise<Answer<unknown>> {
    const session = await this.#connect()
    const { code, headers, body } = await this.#exchange(session, request, signal)
    const value = request.answerHeader ? String(headers[request.answerHeader] ?? '') : body
    const answer = readAnswer(code, code < 300 ? value : body, headers.warning)
    if (answer.outcome === 'ok' || this.#policy.attempts === 1) return answer
    // A hook, or helm itself, may have put a fresh token in the kubeconfig.
    if (code === 401) {
      session.expires = 0
      throw new Outage(answer.message)
    }
    // A webhook that is down says nothing about the server, and asking again would wait for it again.
    if (answer.outcome !== 'unavailable' || !TRANSIENT.has(code) || answer.message.includes('webhook'))
      return answer
    throw new Outage(answer.message, Math.min(Number(headers['retry-after']) || 0, MAX_RETRY_AFTER_SECONDS))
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

  async #exchange(session: Session, request: Request, stop: AbortSignal) {
    const deadline = AbortSignal.timeout(this.#policy.timeout * 1000)
    try {
      const signal = AbortSignal.any([stop, deadline])
      const response = await dispatch(session, request, signal, { 'accept-encoding': 'gzip' })
      const { statusCode: code, headers } = response
      const bytes = Buffer.from(await response.body.arrayBuffer())
      const isPacked = headers['content-encoding'] === 'gzip'
      const text = (isPacked ? gunzipSync(bytes, { maxOutputLength: MAX_BODY_BYTES }) : bytes).toString()
      const isJson = headers['content-type']?.includes('json')
      return { code, headers, body: isJson ? (JSON.parse(text) as unknown) : text }
    } catch (error) {
      if (deadline.aborted) throw new Outage(`no answer within ${this.#policy.timeout} s`)
      const code = (error as NodeJS.ErrnoException).code ?? ''
      throw isTlsFault(code) ? error : new Outage(messageOf(error) || code)
    }
  }

  async #open(): Promise<Session> {
    const access = await readAccess(this.#context, this.#overrides)
    const dispatcher = createDispatcher(access, this.#context.env, MAX_BODY_BYTES)
    this.#hasLoggedIn = true
    return { ...access, dispatcher }
  }
}

function dispatch(session: Session, request: Request, signal: AbortSignal, headers = {}) {
  const { server, authorization, impersonation, dispatcher } = session
  const { method = 'GET', path, query = {}, accept = 'application/json', contentType, body } = request
  const url = new URL(server.replace(/\/$/, '') + path)
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, String(value))
  return dispatcher.request({
    origin: url.origin,
    path: url.pathname + url.search,
    method: method as Dispatcher.HttpMethod,
    headers: {
      accept,
      'user-agent': 'helmfile-gate',
      ...(body !== undefined && { 'content-type': contentType ?? 'application/json' }),
      ...(authorization && { authorization: authorization() }),
      ...impersonation,
      ...headers,
    },
    body: body === undefined || typeof body === 'string' || Buffer.isBuffer(body) ? body : toJson(body),
    signal,
  })
}
