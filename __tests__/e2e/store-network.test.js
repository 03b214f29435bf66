// Each case is also put to the real helm, whose verdict ours must equal.
import { readFileSync } from 'node:fs'
import { request as forward } from 'node:http'
import { connect, createServer } from 'node:net'
import { download, findProxy } from '../../src/base/http.ts'
import { run } from '../../src/base/process.ts'
import { folder, HELMS } from '../support/bed.js'
import { certificate, serveCharts } from '../support/charts.js'
import { failing, pinChecker } from '../support/pins.js'
import { serve } from '../support/server.js'

const WEB = [{ name: 'web', version: '1.0.0' }]
const LOGIN = { username: 'ci', password: 'secret' }

async function verdicts(helm, repository, env = {}) {
  const { check, context } = pinChecker([{ name: 'acme', ...repository }], { helm })
  Object.assign(context.env, env)
  const { url, username, password } = repository
  const login = username ? [`--username=${username}`, `--password=${password}`] : []
  const options = { env: context.env, cwd: folder() }
  await run(helm.path, ['repo', 'add', 'acme', url, ...login], options)
  const pulled = await run(helm.path, ['pull', 'acme/web', '--version=1.0.0'], options)
  return { helm: pulled.code === 0, ours: (await check('acme/web', '1.0.0')).said.length === 0 }
}
const both = (verdict) => ({ helm: verdict, ours: verdict })

/** A proxy that refuses CONNECT, and takes every request to one site. */
async function proxyTo(site, tls) {
  const proxy = await serve({}, tls)
  proxy.logins = new Set()
  proxy.fault = (request, response) => {
    proxy.logins.add(request.headers['proxy-authorization'])
    const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers))
    return forward(site.url + new URL(request.url).pathname, { headers: request.headers }, relay).end()
  }
  return proxy
}

describe.each(HELMS)('with helm $major', (helm) => {
  test.each([
    ['accept', /octet-stream/],
    ['user-agent', /^Helm\//],
  ])("a server may insist on helm's %s header", async (header, wanted) => {
    const site = await serveCharts(WEB)
    site.fault = ({ url, headers }, response) =>
      url.endsWith('.tgz') && !wanted.test(headers[header]) && response.end('{"name":"web-1.0.0.tgz"}')
    expect(await verdicts(helm, site)).toEqual(both(true))
    expect((await pinChecker([], { helm }).check(`${site.url}/web-1.0.0.tgz`)).said).toEqual([])
  })

  test.each([
    ['another port of the host', '127.0.0.1', true],
    ['another host', 'localhost', false],
  ])('a login follows a redirect to %s (%s): %s', async (_, host, follows) => {
    const [site, other] = [await serveCharts(WEB, { auth: LOGIN }), await serveCharts(WEB, { auth: LOGIN })]
    const location = `${other.url.replace('127.0.0.1', host)}/web-1.0.0.tgz`
    site.fault = failing('.tgz', Infinity, 302, { location })
    expect(await verdicts(helm, { url: site.url, ...LOGIN })).toEqual(both(follows))
  })

  test('a redirect may bring a login of its own', async () => {
    const [site, other] = [await serveCharts(WEB), await serveCharts(WEB, { auth: LOGIN })]
    const location = `${other.url.replace('//', '//ci:secret@')}/web-1.0.0.tgz`
    site.fault = failing('.tgz', Infinity, 302, { location })
    expect(await verdicts(helm, site)).toEqual(both(true))
  })

  test('a proxy needs no scheme and no CONNECT, and gets its login', async () => {
    const site = await serveCharts(WEB, { auth: LOGIN })
    const proxy = await proxyTo(site)
    const env = { http_proxy: proxy.url.replace('http://', 'me:p%40ss@') }
    const url = site.url.replace('127.0.0.1', 'charts.localhost')
    expect(await verdicts(helm, { url, ...LOGIN }, env)).toEqual(both(true))
    expect(proxy.requests).toEqual(['index.yaml', 'web-1.0.0.tgz', 'index.yaml', 'web-1.0.0.tgz'])
    expect([...proxy.logins]).toEqual([`Basic ${btoa('me:p@ss')}`])
  })

  test('a SOCKS proxy is left to helm', async () => {
    const site = await serveCharts(WEB)
    const socks = createServer((client) =>
      client.once('data', () => {
        client.write(Buffer.from([5, 0]))
        client.once('data', () => {
          client.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]))
          const server = connect(new URL(site.url).port, '127.0.0.1')
          client
            .on('error', () => server.destroy())
            .pipe(server)
            .pipe(client)
        })
      }),
    )
    await new Promise((resolve) => socks.listen(0, '127.0.0.1', resolve))
    const env = { HTTP_PROXY: `socks5://127.0.0.1:${socks.address().port}` }
    const url = site.url.replace('127.0.0.1', 'charts.localhost')
    expect(await verdicts(helm, { url }, env).finally(() => socks.close())).toEqual(both(true))
  })
})

test.each([
  ['http://a.example', { HTTP_PROXY: 'p:1', http_proxy: 'q:1' }, 'http://p:1/'],
  ['https://a.example', { http_proxy: 'p:1' }, undefined],
  ['https://a.example', { https_proxy: 'https://p' }, 'https://p/'],
  ['http://localhost', { http_proxy: 'p' }, undefined],
  ['http://127.1.2.3', { http_proxy: 'p' }, undefined],
  ['http://[::1]', { http_proxy: 'p' }, undefined],
])('the proxy of %s with %j is %s', (url, env, proxy) => {
  expect(findProxy(new URL(url), env)?.href).toBe(proxy)
})

test.each([
  ['a.example', 'example', true],
  ['a.example', 'x, A.EXAMPLE ', true],
  ['a.example', '.a.example', false],
  ['b.a.example', '*.a.example', true],
  ['ba.example', 'a.example', false],
  ['a.example', 'a.example:80', true],
  ['a.example:81', 'a.example:80', false],
  ['a.example', 'x,*', true],
  ['10.1.2.3', '10.0.0.0/8', true],
  ['11.1.2.3', '10.0.0.0/8,.3,10.0.0.0/99', false],
  ['10.1.2.3:81', '10.1.2.3:81', true],
  ['[fd00::1]', 'fd00::/8', true],
  ['[fd00::1]', 'fd00:0::1', true],
  ['[fd00::1]', '[fd00::1]:81', false],
])('%s is exempt by no_proxy=%s: %s', (host, no_proxy, exempt) => {
  expect(findProxy(new URL(`http://${host}`), { http_proxy: 'p', no_proxy }) === undefined).toBe(exempt)
})

test("an https proxy's certificate is checked against the proxy's own name", async () => {
  const tls = certificate()
  const proxy = await proxyTo(await serve({ tool: 'bytes' }), tls)
  const to = `${folder()}/tool`
  await download({
    ...{ url: 'http://tools.localhost/tool', to, maxBytes: 100, signal: new AbortController().signal },
    ...{ policy: { attempts: 1, delay: 0, timeout: 10 }, helmVersion: '4.2.0' },
    env: { http_proxy: proxy.url },
    tls: { ca: tls.cert },
  })
  expect(readFileSync(to, 'utf8')).toBe('bytes')
})
