// A plain HTTP way into an API server, for tests that change its answers or need a fixed address.
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { serve } from './server.js'

/** `answers` has bodies by path, which take the place of the server's. It also serves as a `proxy-url`. */
export async function proxyTo(cluster, answers = {}) {
  const site = await serve()
  site.fault = (request, response) => {
    const { pathname, search } = new URL(request.url, site.url)
    if (answers[pathname]) return response.end(JSON.stringify(answers[pathname]))
    const { accept = '*/*', 'content-type': contentType } = request.headers
    const forwarded = { method: request.method, path: pathname + search, accept, contentType }
    return buffer(request)
      .then((body) => cluster.client.forward({ ...forwarded, body: body.length > 0 ? body : undefined }))
      .then(({ statusCode, headers, body }) => pipeline(body, response.writeHead(statusCode, headers)))
      .catch(() => response.destroy())
  }
  return site
}

/** The text of a kubeconfig whose server turns the gate's own client away. */
export async function onlyForHelm(cluster) {
  const site = await proxyTo(cluster)
  const pass = site.fault
  site.fault = (request, response) =>
    request.headers['user-agent'] === 'helmfile-gate'
      ? response.writeHead(403).end()
      : pass(request, response)
  return buildKubeconfig({ server: site.url }, {})
}
