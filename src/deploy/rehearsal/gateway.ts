// Stands between helm and the control plane. It adapts the objects that would need a pod, and it keeps the
// server's refusals from helm, which would stop at the first and print whole objects with it.
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { at, textOf } from '../../base/data.ts'
import { readAnswer } from '../../kubernetes/answer.ts'
import type { KubeClient, ObjectRef } from '../../kubernetes/client.ts'
import type { ControlPlane } from '../../kubernetes/control-plane.ts'
import { FOUNDATIONS, untilServed, type ObjectName, type Reply } from './objects.ts'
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
  const { client } = plane

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method = 'GET', url = '' } = request
    if (!url.startsWith(`${prefix}/`)) return response.writeHead(401).end()
    const path = url.slice(prefix.length)
    const { accept = '*/*', 'content-type': contentType } = request.headers
    const forward = (body: unknown) => client.forward({ method, path, accept, contentType, body })
    const sent = await buffer(request)

    // helm names itself when it writes a chart's object, and not when it stores its own record.
    if (!/[?&]fieldManager=/.test(path)) {
      const { statusCode, headers, body } = await forward(sent.length > 0 ? sent : undefined)
      if (method === 'DELETE') client.forgetKinds()
      return pipeline(body, response.writeHead(statusCode, headers))
    }

    const ref = await findTarget(client, path)
    const adapted = ref && (await adapt(plane, ref, () => parse(sent)))
    const { statusCode, headers, body } = await forward(adapted ?? sent)
    const received = await buffer(body)
    const answer = readAnswer(statusCode, parse(received), headers.warning)
    const pass = () => response.writeHead(statusCode, headers).end(received)
    if (NO_REFUSAL.includes(statusCode)) return pass()
    if (answer.outcome === 'ok') {
      if (answer.warnings.length > 0) replies.push({ object: idOf(answer.value), answer })
      await untilServed(client, answer.value)
      return pass()
    }

    // A patch does not say which object it is for.
    const current = method === 'POST' ? undefined : await client.send({ path: path.replace(/\?.*/, '') })
    const live = current?.outcome === 'ok' ? current.value : undefined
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

/** The name is empty when the path is a collection's. */
async function findTarget(client: KubeClient, path: string): Promise<ObjectRef | undefined> {
  const [, core, grouped, namespace, plural, name = ''] =
    /^\/(?:api\/(v1)|apis\/([^/]+\/[^/]+))(?:\/namespaces\/([^/?]+))?\/([^/?]+)(?:\/([^/?]+))?/.exec(path) ??
    []
  const discovery = await client.discover()
  const resources = discovery.outcome === 'ok' ? [...discovery.value.resources.values()] : []
  const resource = resources.find(
    (served) => served.apiVersion === (core ?? grouped) && served.plural === plural,
  )
  return resource && { ...resource, namespace, name: decodeURIComponent(name) }
}

function parse(body: Buffer): unknown {
  try {
    return JSON.parse(body.toString())
  } catch {
    return undefined
  }
}

function idOf(object: unknown): ObjectName {
  const read = (...path: string[]) => textOf(at(object, ...path))
  return { apiVersion: read('apiVersion'), kind: read('kind'), name: read('metadata', 'name') }
}
