// A plain HTTP way into an API server, for tests that change its answers or need a fixed address.
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { serve } from './server.js'

/** `answers` has bodies by path, which take the place of the server's. It also serves as a `proxy-url`. */
export async function proxyTo(cluster, answers = {}) {
  const site = await serve()
  site.fault = (request, response) => {
    const { pathname, search } = new URL(request.url, site.url)
    if (answers[pathname]) return response.end(JSON.stringify(answers[pathname]))
    const { accept = '*/*', 'content-type': type = 'application/json' } = request.headers
    return buffer(request)
      .then((body) => cluster.send(request.method, pathname + search, { accept, 'content-type': type }, body))
      .then((answer) => pipeline(answer, response.writeHead(answer.statusCode, answer.headers)))
      .catch(() => response.destroy())
  }
  return site
}
