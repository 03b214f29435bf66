import { once } from 'node:events'
import { createServer } from 'node:http'
import { createServer as createTlsServer } from 'node:https'

const servers = []

/**
 * Serves `files` (contents by path, without the leading slash) on loopback and lists the `requests`.
 * Set `fault` to a `(request, response) => boolean` that returns true when it has taken the request.
 */
export async function serve(files = {}, tls = undefined) {
  const site = { files, requests: [], fault: undefined }
  const handle = (request, response) => {
    const path = decodeURIComponent(new URL(request.url, 'http://localhost').pathname.slice(1))
    site.requests.push(path)
    if (site.fault?.(request, response)) return
    response.writeHead(Object.hasOwn(site.files, path) ? 200 : 404).end(site.files[path])
  }
  const server = tls ? createTlsServer(tls, handle) : createServer(handle)
  servers.push(server)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  site.url = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`
  return site
}

export async function closeServers() {
  for (const server of servers.splice(0)) {
    server.closeAllConnections()
    await new Promise((resolve) => server.close(resolve))
  }
}
