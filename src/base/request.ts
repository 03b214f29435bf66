// Sends one request with Node's own client, which is ready at once. undici takes as long to load as Node to start.
import http, { type IncomingHttpHeaders } from 'node:http'
import { isIPv4 } from 'node:net'
import type { Readable } from 'node:stream'
import { remember } from './data.ts'
import { messageOf } from './failure.ts'
import { announceCall } from './log.ts'

const CONNECT_LIMIT_MS = 10_000
/** Shorter than most servers keep an unused connection. */
const IDLE_LIMIT_MS = 4000

export interface Tls {
  ca?: Buffer
  cert?: Buffer
  key?: Buffer
  rejectUnauthorized?: boolean
}

export interface Request {
  method: 'GET' | 'HEAD' | 'POST'
  origin: string
  /** For a proxy, it is a whole address. */
  path: string
  headers: Record<string, string>
  body?: string
  signal: AbortSignal
}

export interface Response {
  statusCode: number
  headers: IncomingHttpHeaders
  body: Readable
}

const agents = new Map<Tls | undefined, Map<unknown, http.Agent>>()

export async function sendRequest({ origin, body, ...request }: Request, tls?: Tls): Promise<Response> {
  const client = origin.startsWith('https:') ? (await import('node:https')).default : http
  const ofTls = remember(agents, tls, () => new Map<unknown, http.Agent>())
  const settings = { ...tls, keepAlive: true, timeout: IDLE_LIMIT_MS }
  const agent = remember(ofTls, client, () => new client.Agent(settings))
  const ended = announceCall('http', [request.method, origin + request.path])
  return new Promise((resolve, reject) => {
    const sent = client.request(origin, { ...request, agent, servername: serverNameOf(origin) }, (answer) => {
      const { statusCode = 0, headers } = answer
      answer.on('end', () => ended(String(statusCode)))
      answer.on('error', (error) => ended(`${statusCode}, ${messageOf(error)}`))
      // Node takes a body of no stated length for whole, however its connection ends.
      sent.on('error', (error) => answer.complete || answer.destroy(error))
      resolve({ statusCode, headers, body: answer })
    })
    const giveUp = () => sent.destroy(new Error(`no connection within ${CONNECT_LIMIT_MS / 1000} s`))
    const timer = setTimeout(giveUp, CONNECT_LIMIT_MS)
    for (const event of ['finish', 'close']) sent.on(event, () => clearTimeout(timer))
    sent.on('error', (error) => {
      ended(messageOf(error))
      reject(error)
    })
    sent.end(body)
  })
}

/** Node would take it from the Host header, which a request to a proxy gives to another host. An address has none. */
function serverNameOf(origin: string): string {
  const { hostname } = new URL(origin)
  return hostname.startsWith('[') || isIPv4(hostname) ? '' : hostname
}
