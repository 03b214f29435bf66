// A real OCI registry on loopback. It speaks plain HTTP, so helm needs `--plain-http`.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { request as forward } from 'node:http'
import { bin } from './bed.js'
import { metadataOf, packChart } from './charts.js'
import { digestOf } from './mirror.js'

const running = new Set()

globalThis.afterAll?.(() => Promise.all([...running].map((registry) => registry.stop())))

/**
 * `await push(spec, repoPath)` puts a chart at `oci://<host>/<repoPath>/<name>`, as `helm push` would, and
 * gives the digest of its manifest. `repoPath` is `charts` unless given; a third argument is another tag.
 */
export async function startRegistry() {
  const child = spawn(bin('crane'), ['registry', 'serve', '--address=127.0.0.1:0'], {
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const closed = once(child, 'close')
  const port = await new Promise((resolve, reject) => {
    let said = ''
    const listen = (chunk) => {
      const found = /serving on port (\d+)\n/.exec((said += chunk))
      if (!found) return
      child.stderr.off('data', listen).resume()
      resolve(found[1])
    }
    child.stderr.on('data', listen)
    closed.then(() => reject(new Error(`crane ended: ${said}`)), reject)
  })
  const host = `127.0.0.1:${port}`

  const send = async (method, path, type, body) => {
    const reply = await fetch(`http://${host}/v2/${path}`, {
      method,
      body,
      headers: { 'content-type': type },
    })
    const text = await reply.text()
    if (!reply.ok) throw new Error(`${method} ${path}: ${reply.status} ${text}`)
  }
  const registry = {
    host,
    /** As the `fault` of a site, it makes that site a front for the registry. */
    answer(request, response) {
      const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))
      return forward(`http://${host}${request.url}`, { method: request.method }, relay).end()
    },
    async push(spec, repoPath = 'charts', tag = spec.version.replace('+', '_')) {
      const name = [repoPath, spec.name].filter(Boolean).join('/')
      const blob = async (mediaType, body) => {
        const digest = `sha256:${digestOf(body)}`
        await send('POST', `${name}/blobs/uploads/?digest=${digest}`, 'application/octet-stream', body)
        return { mediaType, digest, size: Buffer.byteLength(body) }
      }
      const mediaType = 'application/vnd.oci.image.manifest.v1+json'
      const manifest = JSON.stringify({
        schemaVersion: 2,
        mediaType,
        config: await blob('application/vnd.cncf.helm.config.v1+json', JSON.stringify(metadataOf(spec))),
        layers: [await blob('application/vnd.cncf.helm.chart.content.v1.tar+gzip', packChart(spec))],
      })
      await send('PUT', `${name}/manifests/${tag}`, mediaType, manifest)
      return `sha256:${digestOf(manifest)}`
    },
    async stop() {
      running.delete(registry)
      child.kill('SIGKILL')
      await closed
    },
  }
  running.add(registry)
  return registry
}
