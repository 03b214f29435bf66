// Stands between helm and the control plane. It adapts the objects that would need a pod, and it keeps the
// server's refusals from helm, which would stop at the first and print whole objects with it.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { at, textOf } from '../support/data.ts'
import { warningsIn, type ControlPlane } from '../adapters/control-plane/control-plane.ts'
import { FOUNDATIONS, untilServed, type ObjectId, type Reply } from './objects.ts'
import { adapt } from './stand-ins.ts'

/** helm handles these itself: "already exists" and "slow down". */
const NO_REFUSAL = [409, 429]

export interface Gateway {
  /** Its path is the credential. */
  url: string
  /** What the server said to helm's writes since the last call, where it refused or warned. */
  takeReplies(): Reply[]
  close(): void
}

export async function openGateway(plane: ControlPlane): Promise<Gateway> {
  const prefix = `/${randomBytes(24).toString('hex')}`
  const replies: Reply[] = []

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method = 'GET', url = '' } = request
    if (!url.startsWith(`${prefix}/`)) return response.writeHead(401).end()
    const path = url.slice(prefix.length)
    const { accept = '*/*', 'content-type': type = 'application/json' } = request.headers
    const headers = { accept, 'content-type': type }
    const sent = await buffer(request)

    // helm names itself when it writes a chart's object, and not when it stores its own record.
    if (!/[?&]fieldManager=/.test(path)) {
      const upstream = await plane.send(method, path, headers, sent)
      return pipeline(upstream, response.writeHead(upstream.statusCode ?? 502, upstream.headers))
    }

    const adapted = adapt(path, () => parse(sent))
    const body = adapted ? Buffer.from(JSON.stringify(adapted)) : sent
    const upstream = await plane.send(method, path, headers, body)
    const received = await buffer(upstream)
    const answer = {
      status: upstream.statusCode ?? 502,
      body: parse(received),
      warnings: warningsIn(upstream),
    }
    const pass = () => response.writeHead(answer.status, upstream.headers).end(received)
    if (NO_REFUSAL.includes(answer.status)) return pass()
    if (answer.status < 400) {
      if (answer.warnings.length > 0) replies.push({ object: idOf(answer.body), answer })
      await untilServed(plane, answer.body)
      return pass()
    }

    // A patch does not say which object it is for.
    const current = method === 'POST' ? undefined : await plane.request('GET', path.replace(/\?.*/, ''))
    const live = current?.status === 200 ? current.body : undefined
    const object = live ?? parse(sent)
    replies.push({ object: idOf(object), answer, live })
    if (FOUNDATIONS.includes(idOf(object).kind)) return pass()
    return response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(object))
  }

  const server = createServer({ keepAliveTimeout: 0 }, (request, response) => {
    serve(request, response).catch(() =>
      response.headersSent ? response.destroy() : response.writeHead(502).end(),
    )
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    takeReplies: () => replies.splice(0),
    close: () => server.close().closeAllConnections(),
  }
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString())
  } catch {
    return undefined
  }
}

function idOf(object: unknown): ObjectId {
  return {
    apiVersion: textOf(at(object, 'apiVersion')),
    kind: textOf(at(object, 'kind')),
    name: textOf(at(object, 'metadata', 'name')),
  }
}
