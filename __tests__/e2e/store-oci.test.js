import { join } from 'node:path'
import { registryLogins } from '../../src/charts/helm-config.ts'
import { folder, HELMS } from '../support/bed.js'
import { certificate, serveCharts } from '../support/charts.js'
import { failing, pinChecker } from '../support/pins.js'
import { startRegistry } from '../support/registry.js'
import { serve } from '../support/server.js'

const LOGIN = { username: 'ci', password: 'secret' }
const BASIC = `Basic ${btoa('ci:secret')}`
let registry, digest, tls

beforeAll(async () => {
  tls = certificate()
  registry = await startRegistry()
  digest = await registry.push({ name: 'web', version: '1.2.8' })
  for (const version of ['1.3.0', 'v2.0.0', '3.0.0+b1']) await registry.push({ name: 'web', version })
  await registry.push({ name: 'web', version: '1.1.5' }, 'charts', '1.1')
  await registry.push({ name: 'web', version: '1.3.0' }, 'charts', '5.0.0')
  for (const name of ['timeout', 'authentication']) await registry.push({ name, version: '1.0.0' })
})

/** The registry behind TLS and a `fault`. */
async function front(fault) {
  const site = await serve({}, tls)
  site.fault = (request, response) => fault(request, response, site) || registry.answer(request, response)
  return {
    site,
    repository: { name: 'reg', url: `${site.url.replace('https', 'oci')}/charts`, caFile: tls.caFile },
  }
}

function demandToken(request, response, site) {
  const { authorization } = request.headers
  if (request.url.startsWith('/token'))
    return response.writeHead(authorization === BASIC ? 200 : 401).end('{"token":"granted"}')
  const challenge = `Bearer realm="${site.url}/token",service="registry"`
  return (
    authorization !== 'Bearer granted' && response.writeHead(401, { 'www-authenticate': challenge }).end()
  )
}

describe.each(HELMS)('an OCI registry with helm $major', (helm) => {
  const url = () => `oci://${registry.host}/charts`
  const check = (chart, version) =>
    pinChecker([{ name: 'reg', url: url(), plainHttp: true }], { helm }).check(
      chart.replace('URL', url()).replace('DIGEST', digest),
      version.replace('DIGEST', digest),
    )

  test.each([
    ['reg/web', '1.2.8', '1.2.8'],
    ['URL/web:1.3.0', '', '1.3.0'],
    ['URL/web@DIGEST', '', '1.2.8'],
    ['reg/web', '1.2.8@DIGEST', '1.2.8'],
    ['reg/web', 'v2.0.0', 'v2.0.0'],
    ['reg/web', '3.0.0+b1', '3.0.0+b1'],
    ['reg/web', '1.1', '1.1.5'],
  ])('gives for %s %j version %s', async (chart, asked, version) => {
    expect(await check(chart, asked)).toMatchObject({ said: [], chart: { version } })
  })

  test.each([
    ['reg/web', '1.2.9', /^pin-not-found version: reg\/web has no version 1.2.9. Nearest: 1.2.8, 1.3.0.$/],
    ['reg/web', '2.0.0', /^pin-not-found version: .* Nearest: .*v2.0.0/],
    ['reg/web', '3.0.0_b1', /^pin-not-found version: .* Nearest: .*3.0.0\+b1/],
    ['reg/wev', '1.2.8', /^pin-not-found chart: The registry has no chart/],
    ['reg/timeout', '2.0.0', /^pin-not-found version/],
    ['reg/authentication', '2.0.0', /^pin-not-found version/],
    ['reg/web', `@sha256:${'0'.repeat(64)}`, /^pin-not-found version: .* digest/],
    ['reg/web', '9.9.9@DIGEST', /^pin-mismatch version: .* the digest wins, and it points to version 1.2.8/],
    ['reg/web', '5.0.0', /^pin-mismatch version: .* serves is version 1.3.0/],
  ])('refuses %s %s', async (chart, version, expected) => {
    const { said, unresolved } = await check(chart, version)
    expect(said.at(-1)).toMatch(expected)
    expect(unresolved).toBe(true)
  })

  test('gives the version that wins over a tag in the address, and warns', async () => {
    expect(await check('URL/web:1.2.8', '1.3.0')).toMatchObject({
      said: [expect.stringMatching(/^pin-ignored chart/)],
      chart: { version: '1.3.0' },
    })
  })

  test("takes the helmfile's login or helm's own, and no other", async () => {
    const { repository } = await front(demandToken)
    const declared = pinChecker([{ ...repository, ...LOGIN }], { helm })
    expect((await declared.check('reg/web', '1.2.8')).said).toEqual([])
    expect((await declared.check('reg/web', '1.2.9')).said[0]).toMatch(/Nearest: 1.2.8, 1.3.0/)

    const own = pinChecker([repository], { helm })
    expect((await own.check('reg/web', '1.2.8')).said[0]).toMatch(/^pin-unauthorized repository/)
    const logins = JSON.stringify({ auths: registryLogins([{ ...repository, ...LOGIN }]) })
    own.context.env.HELM_REGISTRY_CONFIG = join(folder({ 'config.json': logins }), 'config.json')
    expect((await own.check('reg/web', '1.3.0')).said).toEqual([])
  })

  /** Who asked for the chart's manifest, and what came of the pin. */
  async function watch(fault, { login, env, ...settings } = {}) {
    const askers = new Set()
    const { repository } = await front((request, response, site) => {
      if (request.url.includes('/manifests/'))
        askers.add(request.headers['user-agent'].includes('helmfile-gate') ? 'we' : 'helm')
      return fault(request, response, site)
    })
    const checker = pinChecker([{ ...repository, ...login }], { helm, ...settings })
    Object.assign(checker.context.env, env)
    const { said, chart } = await checker.check('reg/web', '1.2.8')
    return { askers: [...askers], said, digest: chart?.digest }
  }

  test('gives the same chart without helm, unless only helm knows the login', async () => {
    const anonymous = (request, response, site) =>
      request.url.startsWith('/token')
        ? response.end('{"token":"granted"}')
        : demandToken(request, response, site)
    const helper = { DOCKER_CONFIG: folder({ 'config.json': '{"credsStore":"test"}' }) }
    const script = `#!/bin/sh\necho '{"Username":"ci","Secret":"secret"}'\n`
    const PATH = `${folder({ 'docker-credential-test': script })}:/usr/bin:/bin`
    const byHelm = await watch(demandToken, { env: { ...helper, PATH } })
    expect(byHelm).toEqual({ askers: ['we', 'helm'], said: [], digest: expect.any(String) })
    for (const [fault, options] of [[() => false], [anonymous], [demandToken, { login: LOGIN }]])
      expect(await watch(fault, options)).toEqual({ ...byHelm, askers: ['we'] })
  })

  test.each([
    ['a blob is not what its digest says', '/blobs/', 'other'],
    ['the manifest is of an image', '/manifests/', '{"schemaVersion":2,"config":{},"layers":[]}'],
  ])('is left to helm, which refuses, when %s', async (_, path, body) => {
    const { askers, said } = await watch(
      (request, response) => request.url.includes(path) && response.end(body),
    )
    expect(askers).toEqual(['we', 'helm'])
    expect(said).toEqual([expect.stringMatching(/^pin-unreachable/)])
  })

  test('is tried again after a reset, and reported when that does not end', async () => {
    let resets = 1
    const { repository } = await front((request) => resets-- > 0 && request.socket.destroy())
    const { check } = pinChecker([repository], { helm, retries: { attempts: 1 } })
    expect((await check('reg/web', '1.2.8')).said).toEqual([])
    resets = Infinity
    expect((await check('reg/web', '1.3.0')).said[0]).toMatch(
      /^pin-unreachable repository: .* run again later/,
    )
  })

  test('is not asked twice for a tag that it lacks', async () => {
    const { site, repository } = await front(failing('/tags/', 1, 403))
    const { said } = await pinChecker([repository], { helm }).check('reg/web', '1.2.9')
    expect(said).toEqual(['pin-not-found version: reg/web has no version 1.2.9.'])
    expect(site.requests.filter((path) => path.endsWith('/1.2.9'))).toHaveLength(1)
  })

  test('may hold the charts that a classic index lists', async () => {
    const { repository } = await front(() => false)
    const site = await serveCharts([{ name: 'web', version: '1.2.8' }])
    site.files['index.yaml'] = site.files['index.yaml'].replace(
      'web-1.2.8.tgz',
      `${repository.url}/web:1.2.8`,
    )
    const { check, context } = pinChecker([{ name: 'acme', url: site.url }], { helm })
    context.env.SSL_CERT_FILE = tls.caFile
    expect(await check('acme/web', '1.2.8')).toMatchObject({ said: [], chart: { version: '1.2.8' } })
  })
})
