import { readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { gzipSync } from 'node:zlib'
import { userRepositories } from '../../src/charts/helm-config.ts'
import { helm as runHelm } from '../../src/helm/helm.ts'
import { folder, HELMS } from '../support/bed.js'
import { certificate, packChart, serveCharts } from '../support/charts.js'
import { digestOf } from '../support/mirror.js'
import { failing, pinChecker, useHelmHome } from '../support/pins.js'
import { serve } from '../support/server.js'

const VERSIONS = ['1.1.5', '1.2.8', '1.3.0', 'v2.0.0', '3.0.0+b1', '4.0.0+b1', '4.0.0+b2']
const WEB = VERSIONS.map((version) => ({ name: 'web', version }))
const LOGIN = { username: 'ci', password: 'pa:ss/wörd' }

async function acme({ serving, repository, ...settings } = {}) {
  const site = await serveCharts(WEB, serving)
  const repositories = [{ name: 'acme', url: site.url, ...repository }]
  return { site, repositories, ...pinChecker(repositories, settings) }
}

function replaceArchive(site, name, content) {
  site.files['index.yaml'] = site.files['index.yaml'].replace(digestOf(site.files[name]), digestOf(content))
  site.files[name] = content
}

describe('a classic repository', () => {
  test.each([
    ['1.2.8', '1.2.8'],
    ['v1.2.8', '1.2.8'],
    ['=1.2.8', '1.2.8'],
    ['2.0.0', 'v2.0.0'],
    ['3.0.0', '3.0.0+b1'],
    ['4.0.0+b1', '4.0.0+b1'],
  ])('gives for %s the archive of %s', async (asked, version) => {
    const { site, check } = await acme()
    const { said, chart } = await check('acme/web', asked)
    expect(said).toEqual([])
    expect(chart).toMatchObject({ name: 'web', version })
    expect(readFileSync(chart.path).equals(site.files[`web-${version}.tgz`])).toBe(true)
  })

  test('is asked once for its index and for each archive', async () => {
    const { site, check } = await acme()
    await Promise.all(['1.2.8', '1.3.0', '1.2.8'].map((version) => check('acme/web', version)))
    expect(site.requests.sort()).toEqual(['index.yaml', 'web-1.2.8.tgz', 'web-1.3.0.tgz'])
  })

  test.each([
    ['acme/web', '1.2.9', /^pin-not-found version: acme\/web has no version 1.2.9. Nearest: 1.2.8, 1.3.0.$/],
    ['acme/wev', '1.2.8', /^pin-not-found chart: .* no chart named wev. Did you mean "web"\?$/],
    ['acme/web', '3.0.0+b2', /^pin-not-found version: .* Nearest: .*3.0.0\+b1/],
    ['acme/web', '4.0.0', /^pin-mismatch version: .* several builds of 4.0.0: 4.0.0\+b2, 4.0.0\+b1/],
  ])('refuses %s %s after one request', async (chart, version, expected) => {
    const { site, check } = await acme()
    expect(await check(chart, version)).toMatchObject({
      said: [expect.stringMatching(expected)],
      unresolved: true,
    })
    expect(site.requests).toEqual(['index.yaml'])
  })

  test('is not contacted offline', async () => {
    const { site, check } = await acme({ offline: true })
    expect((await check('acme/web', '9.9.9')).said).toEqual([])
    expect((await check('acme/web', '')).said).toEqual([
      expect.stringMatching(/^pin-not-exact .* no version/),
    ])
    expect(site.requests).toEqual([])
  })

  test('may lie under a path, with a query, a JSON index and absolute addresses', async () => {
    const elsewhere = await serveCharts(WEB)
    const entries = {
      web: [
        { version: '1.3.0', urls: [`${elsewhere.url}/web-1.3.0.tgz`] },
        { version: '1.2.8', urls: ['../a.tgz'] },
      ],
    }
    const site = await serve({
      'stable/index.yaml': JSON.stringify({ apiVersion: 'v1', entries }),
      'a.tgz': packChart(WEB[1]),
    })
    site.fault = (request, response) => !request.url.endsWith('?key=1') && response.writeHead(403).end()
    const { check } = pinChecker([{ name: 'acme', url: `${site.url}/stable?key=1` }])
    for (const version of ['1.3.0', '1.2.8'])
      expect((await check('acme/web', version)).chart.version).toBe(version)
  })

  test('may compress its index', async () => {
    const { site, check } = await acme()
    site.fault = (request, response) =>
      request.headers['accept-encoding'] === 'gzip' &&
      response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync(site.files['index.yaml']))
    expect((await check('acme/web', '1.3.0')).chart.version).toBe('1.3.0')
  })
})

describe('a damaged repository', () => {
  const NAME = 'web-1.2.8.tgz'
  const huge = (part) => (request, response) =>
    request.url.includes(part) &&
    response.writeHead(200, { 'content-length': 2 ** 30 }).write('x') !== undefined
  const redirect = (location) => failing('', Infinity, 302, { location })

  test.each([
    [
      'no archive',
      (site) => delete site.files[NAME],
      /^pin-not-found version: .* archive is gone. Nearest: 1.1.5, 1.3.0/,
    ],
    [
      'a replaced archive',
      (site) => (site.files[NAME] = packChart({ ...WEB[1], description: 'x' })),
      /^pin-corrupt version: .* digest/,
    ],
    [
      'another version in the archive',
      (site) => replaceArchive(site, NAME, packChart(WEB[2])),
      /^pin-mismatch version: .* version 1.3.0/,
    ],
    [
      'a page for an archive',
      (site) => replaceArchive(site, NAME, '<html>'),
      /^pin-corrupt version: .* no whole gzip/,
    ],
    [
      'an archive compressed twice',
      (site) => replaceArchive(site, NAME, gzipSync(site.files[NAME])),
      /^pin-corrupt .* twice/,
    ],
    [
      'an archive that unpacks past the limit',
      (site) => replaceArchive(site, NAME, Buffer.concat(Array(101).fill(gzipSync(Buffer.alloc(2 ** 20))))),
      /^pin-corrupt .* 100 MiB/,
    ],
    ['an archive past the limit', (site) => (site.fault = huge('.tgz')), /^pin-corrupt .* 100 MiB/],
    [
      'an index past the limit',
      (site) => (site.fault = huge('index')),
      /^pin-corrupt repository: .* 256 MiB/,
    ],
    ['no index', (site) => delete site.files['index.yaml'], /^pin-not-found repository: .* no index.yaml/],
    [
      'a page for an index',
      (site) => (site.files['index.yaml'] = '<html>'),
      /^pin-unreachable repository: .* no chart index/,
    ],
    [
      'a redirect to no web address',
      (site) => (site.fault = redirect('mailto:x')),
      /^pin-unreachable .* redirects to no http/,
    ],
  ])('with %s is reported without a retry', async (_, damage, expected) => {
    const { site, check } = await acme()
    damage(site)
    expect(await check('acme/web', '1.2.8')).toMatchObject({
      said: [expect.stringMatching(expected)],
      unresolved: true,
    })
    expect(site.requests).toEqual([...new Set(site.requests)])
  })

  test('that redirects for ever is given up', async () => {
    const { site, check } = await acme()
    site.fault = redirect('/index.yaml')
    expect((await check('acme/web', '1.2.8')).said[0]).toMatch(/redirects more than 10 times/)
    expect(site.requests).toHaveLength(11)
  })
})

describe('an outage', () => {
  test.each([429, 500, 503])('of status %i is ridden out', async (status) => {
    const { site, check } = await acme()
    site.fault = failing('.tgz', 1, status)
    expect((await check('acme/web', '1.2.8')).said).toEqual([])
    expect(site.requests).toEqual(['index.yaml', 'web-1.2.8.tgz', 'web-1.2.8.tgz'])
  })

  test('that outlasts the retries gets one more pass, on a fresh index', async () => {
    const { site, check } = await acme()
    site.fault = (request, response) => {
      if (request.url !== '/web-1.2.8.tgz') return false
      site.files['moved.tgz'] = site.files['web-1.2.8.tgz']
      site.files['index.yaml'] = site.files['index.yaml'].replace('web-1.2.8.tgz', 'moved.tgz')
      return response.writeHead(502).end()
    }
    expect((await check('acme/web', '1.2.8')).said).toEqual([])
    expect(site.requests).toEqual(['index.yaml', 'web-1.2.8.tgz', 'web-1.2.8.tgz', 'index.yaml', 'moved.tgz'])
  })

  test.each([
    ['resets', (request) => request.socket.destroy(), /closed|reset/i, {}],
    [
      'half an answer',
      (_, response) =>
        response.writeHead(200, { 'content-length': 99 }).write('x', () => response.destroy()) !== undefined,
      /closed|reset|length/i,
      {},
    ],
    ['silence', () => true, /timed out after 0.1 s/, { timeout: 0.1 }],
  ])('of %s that does not end is reported for each pin', async (_, fault, reason, retries) => {
    const { site, check } = await acme({ retries })
    site.fault = fault
    for (const { said } of await Promise.all([check('acme/web', '1.2.8'), check('acme/web', '1.3.0')])) {
      expect(said).toEqual([expect.stringMatching(/^pin-unreachable repository: .* run again later/)])
      expect(said[0]).toMatch(reason)
    }
    expect(site.requests.length).toBeLessThanOrEqual(4)
  })

  test.each([1, 2])('waits for Retry-After with %i attempts a pass', async (attempts) => {
    const { site, check } = await acme({ retries: { attempts } })
    let open = false
    site.fault = (_, response) => {
      if (open) return false
      setTimeout(() => (open = true), 500)
      return response.writeHead(429, { 'retry-after': '1' }).end()
    }
    expect((await check('acme/web', '1.2.8')).said).toEqual([])
    expect(site.requests).toEqual(['index.yaml', 'index.yaml', 'web-1.2.8.tgz'])
  })

  test('is not waited out once the run is cancelled', async () => {
    const cancel = new AbortController()
    const { site, check } = await acme({ retries: { delay: 60 }, signal: cancel.signal })
    site.fault = (_, response) => response.writeHead(503).end(() => cancel.abort(new Error('cancelled')))
    await expect(check('acme/web', '1.2.8')).rejects.toThrow('cancelled')
  })
})

describe('a private repository', () => {
  test('takes the declared login, or the one in its address', async () => {
    const { site, check } = await acme({ serving: { auth: LOGIN }, repository: LOGIN })
    expect((await check('acme/web', '1.2.8')).said).toEqual([])
    const url = site.url.replace('//', `//ci:${encodeURIComponent(LOGIN.password)}@`)
    expect((await pinChecker([{ name: 'acme', url }]).check('acme/web', '1.2.8')).said).toEqual([])
  })

  test.each([{}, { ...LOGIN, password: 'wrong' }])('refuses %j once', async (repository) => {
    const { site, check } = await acme({ serving: { auth: LOGIN }, repository })
    expect((await check('acme/web', '1.2.8')).said).toEqual([
      expect.stringMatching(/^pin-unauthorized repository: .*HTTP 401/),
    ])
    expect(site.requests).toHaveLength(1)
  })

  test.each([
    ['an address in the index', false, false],
    ['a redirect', false, false],
    ['an address in the index', true, true],
  ])(
    'on %s, with passCredentials %s, shows another host the login: %s',
    async (how, passCredentials, shown) => {
      const { site, check } = await acme({
        serving: { auth: LOGIN },
        repository: { ...LOGIN, passCredentials },
      })
      const other = await serveCharts(WEB)
      const logins = []
      other.fault = (request) => void logins.push('authorization' in request.headers)
      const location = `${other.url}/web-1.2.8.tgz`
      if (how === 'a redirect') site.fault = failing('.tgz', 1, 302, { location })
      else site.files['index.yaml'] = site.files['index.yaml'].replace('web-1.2.8.tgz', location)
      expect((await check('acme/web', '1.2.8')).said).toEqual([])
      expect(logins).toEqual([shown])
    },
  )

  test('is reached with a CA file, with no check, and with a client certificate', async () => {
    const tls = certificate()
    const mutual = { ...tls, ca: tls.cert, requestCert: true }
    const { caFile, keyFile } = tls
    for (const [server, repository] of [
      [tls, { caFile }],
      [tls, { insecure: true }],
      [mutual, { caFile, certFile: caFile, keyFile }],
    ]) {
      const { check } = await acme({ serving: { tls: server }, repository })
      expect((await check('acme/web', '1.2.8')).said).toEqual([])
    }
  })

  test('names a CA file that is missing', async () => {
    const { check } = await acme({ repository: { caFile: join(folder(), 'ca.pem') } })
    expect((await check('acme/web', '1.2.8')).said[0]).toMatch(/^pin-unreachable .*no such file.*ca\.pem/)
  })
})

describe.each(HELMS)('with helm $major', (helm) => {
  test('a range is not exact, and gives what helm would take', async () => {
    const tls = certificate()
    const repository = { ...LOGIN, caFile: relative('.', tls.caFile) }
    const { site, check } = await acme({ helm, serving: { auth: LOGIN, tls }, repository })
    delete site.files['web-1.3.0.tgz']
    const [found, missing, gone] = await Promise.all(
      ['1.1', '^9', '~1.3'].map((range) => check('acme/web', range)),
    )
    expect(found).toMatchObject({
      said: [expect.stringMatching(/^pin-not-exact/)],
      unresolved: false,
      chart: { version: '1.1.5' },
    })
    expect(missing.said[1]).toMatch(/^pin-not-found version: acme\/web has no version \^9/)
    expect(gone.said[1]).toMatch(/^pin-not-found version: .* archive is gone/)
  })

  test('a certificate that only helm trusts is left to helm', async () => {
    const { site, check, repositories } = await acme({ helm, serving: { tls: true } })
    expect((await check('acme/web', '1.2.8')).said[0]).toMatch(/^pin-unreachable repository: .*x509/)

    const trusting = pinChecker(repositories, { helm })
    const { env } = trusting.context
    env.SSL_CERT_FILE = site.caFile
    useHelmHome(env, repositories)
    expect((await trusting.check('acme/web', '1.2.8')).said).toEqual([])
    expect((await trusting.check(`${site.url}/web-1.3.0.tgz`)).said).toEqual([])
  })

  test('a chart that must be signed and is not is refused', async () => {
    const { check } = await acme({ helm })
    expect((await check('acme/web', '1.2.8', { verify: '' })).said[0]).toMatch(
      /^pin-corrupt version: The signature/,
    )
  })

  test("a hook's helm finds the repositories that answer", async () => {
    const { context, store, repositories } = await acme({ helm, serving: { auth: LOGIN }, repository: LOGIN })
    const empty = await serve()
    const all = [...repositories, { name: 'dead', url: empty.url }, { name: 'acme', url: empty.url }]
    const home = useHelmHome(context.env, all)
    await home.fill(store)
    await home.fill(store)
    expect(userRepositories(context.env)).toMatchObject(repositories)
    expect((await runHelm(context, ['show', 'chart', 'acme/web', '--version=1.2.8'])).stdout).toContain(
      'version: 1.2.8',
    )
  })
})

test('a tarball is fetched, and a version beside it only compared', async () => {
  const { site, check } = await acme()
  const url = `${site.url}/web-1.2.8.tgz`
  expect(await check(url)).toMatchObject({ said: [], chart: { version: '1.2.8' } })
  expect(await check(url, '1.3.0')).toMatchObject({
    said: [expect.stringMatching(/^pin-ignored version: .* deploys 1.2.8/)],
    unresolved: false,
  })
  expect((await check(`${site.url}/web-9.tgz`)).said[0]).toMatch(/^pin-not-found chart: .* does not exist/)
})
