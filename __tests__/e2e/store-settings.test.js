// Settings that change who fetches a chart, and how.
import { existsSync, readFileSync } from 'node:fs'
import { withAccess } from '../../src/charts/access.ts'
import { userRepositories } from '../../src/charts/helm-config.ts'
import { withAddedRepositories } from '../../src/charts/helm-home.ts'
import { parsePin } from '../../src/charts/pin.ts'
import { parseCall, parseFlags } from '../../src/helm/call.ts'
import { Preparation } from '../../src/helmfile/preparation.ts'
import { declaredIn } from '../../src/helmfile/repositories.ts'
import { folder, HELMS } from '../support/bed.js'
import { serveCharts } from '../support/charts.js'
import { failing, pinChecker, useHelmHome } from '../support/pins.js'

const WEB = { name: 'web', version: '1.0.0' }

function declare(fields) {
  const state = { cwd: '/', file: '/helmfile.yaml', layers: [[{ data: { repositories: [fields] } }]] }
  return declaredIn(state, {})[0].repository
}

function readPin(repository, version, { release = {}, defaults = {}, flags = [] }) {
  const settings = {
    release: (key) => release[key],
    defaults: (key) => defaults[key],
    cwd: '/',
    flags: parseFlags(flags).flags,
  }
  return withAccess(parsePin('acme/web', version, { repositories: [repository] }), settings)
}

/** A site that lists who asked it. */
async function watched(specs, options) {
  const site = await serveCharts(specs, options)
  site.clients = new Set()
  site.fault = ({ headers }) =>
    void site.clients.add(/helmfile-gate/.test(headers['user-agent']) ? 'us' : 'helm')
  return site
}

test.each([
  [{ verify: 'yes', keyring: '/r' }, { defaults: { keyring: 'd' } }, '/r'],
  [{ keyring: '/r' }, { release: { verify: 'on', keyring: 'own' } }, '/own'],
  [{}, { defaults: { verify: true } }, ''],
  [{}, { defaults: { verify: true }, release: { verify: false } }, undefined],
  [{}, { release: { verify: false, verifyTemplate: 'true' } }, ''],
  [{}, { release: { verify: false }, flags: ['--verify', '--keyring', 'k'] }, '/k'],
  [{}, { flags: ['--verify=false'] }, undefined],
])('a repository with %j, and %j, verifies with the keyring %j', (fields, settings, keyring) => {
  expect(readPin(declare({ name: 'acme', url: 'https://a', ...fields }), '1.0.0', settings).verify).toBe(
    keyring,
  )
})

test.each([
  ['flag', { options: { helmfileFlags: { load: ['--repo-retries=5'] } } }, 0],
  ['config alone', {}, 1],
])('five failures are ridden out by the %s: %j, %i problems', async (_, settings, problems) => {
  const site = await serveCharts([WEB])
  site.fault = failing('index', 5, 503)
  const { check } = pinChecker([{ name: 'acme', url: site.url }], settings)
  expect((await check('acme/web', '1.0.0')).said).toHaveLength(problems)
})

describe.each(HELMS)('with helm $major', (helm) => {
  test("a field that we do not know leaves the repository to helm, which gets helmfile's own call", async () => {
    const site = await watched([WEB], { auth: { username: 'ci', password: 'token' } })
    const repositories = [declare({ name: 'acme', url: site.url, tokenCommand: 'print-token' })]
    const { context, store, check } = pinChecker(repositories, { helm })
    expect((await check('acme/web', '1.0.0')).said).toEqual([expect.stringMatching(/^pin-unauthorized/)])

    useHelmHome(context.env, repositories)
    const preparation = new Preparation(context, { store, repositories, pins: [] })
    const add = (name) => [
      'repo',
      'add',
      name,
      site.url,
      '--force-update',
      '--username',
      'ci',
      '--password-stdin',
    ]
    expect(preparation.answer(parseCall(add('other')))).toBeUndefined()
    expect(await preparation.answer(parseCall(add('acme'), context.root, 'token\n'))).toMatchObject({
      code: 0,
    })
    const pin = parsePin('acme/web', '1.0.0', { repositories: withAddedRepositories(context, repositories) })
    expect(await store.fetch(pin)).toMatchObject(WEB)
    expect([...site.clients]).toEqual(['helm'])
  })

  test("so does one in helm's own list, and it is passed on", async () => {
    const site = await watched([WEB])
    const list = JSON.stringify({ repositories: [{ name: 'acme', url: site.url, later: 'x' }] })
    const repositories = userRepositories({ HELM_CONFIG_HOME: folder({ 'repositories.yaml': list }) })
    expect((await pinChecker(repositories, { helm }).check('acme/web', '1.0.0')).said).toEqual([])
    expect([...site.clients]).toEqual(['helm'])
    const { HELM_REPOSITORY_CONFIG } = useHelmHome({ HELM_CONFIG_HOME: folder() }, repositories).env
    expect(readFileSync(HELM_REPOSITORY_CONFIG, 'utf8')).toContain('"later":"x"')
  })

  test('devel takes a prerelease, and a verifyTemplate keeps the signature beside the archive', async () => {
    const site = await serveCharts([WEB, { ...WEB, version: '2.0.0-rc.1' }])
    site.files['web-1.0.0.tgz.prov'] = 'signature'
    const { store } = pinChecker([], { helm })
    const fetch = (version, release) =>
      store.fetch(readPin({ name: 'acme', url: site.url }, version, { release }))
    expect((await fetch('', {})).version).toBe('1.0.0')
    expect((await fetch('', { devel: true })).version).toBe('2.0.0-rc.1')
    expect(existsSync(`${(await fetch('1.0.0', { verifyTemplate: '{{ true }}' })).path}.prov`)).toBe(true)
  })
})
