// The settings of a repository, through the action and beside helmfile itself.
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { run } from '../../src/base/process.ts'
import { registryLogins } from '../../src/charts/helm-config.ts'
import { machine, runAction } from '../support/action.js'
import { bin, folder, HELMS, write, ROOT } from '../support/bed.js'
import { chartAt, packChart, serveCharts } from '../support/charts.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'
import { startRegistry } from '../support/registry.js'

const WEB = { name: 'web', version: '1.0.0' }
const EMPTY = { name: 'top', version: '1.0.0', files: { 'templates/configmap.yaml': null } }
const LOGIN = { username: 'ci', password: 'secret' }
const release = (name, chart, more) => ({ name, chart, version: '1.0.0', ...more })
const workspace = (state, files) => folder({ 'helmfile.yaml': stringify(state), ...files })
const rulesOf = ({ report }) => Object.fromEntries(report.findings.map((one) => [one.release, one.rule]))
const cluster = sharedCluster()
let registry, guarded, signed

async function helmfilePasses(dir, helm, ...flags) {
  return (await run(bin('helmfile'), [...flags, 'template'], { cwd: dir, env: machine({ helm }) })).code === 0
}

/** A folder with `keys.gpg`, and with an archive of the chart `signed` and its signature. */
function signChart() {
  const dir = folder(chartAt('signed', { name: 'signed', version: '1.0.0' }))
  const { PATH, ...rest } = machine()
  const env = { ...rest, PATH: `${join(ROOT, '.bed/gpg/bin')}:${PATH}`, GNUPGHOME: dir }
  const call = (program, ...args) => execFileSync(program, args, { cwd: dir, env, stdio: 'pipe' })
  try {
    call('gpg', '--batch', '--passphrase=', '--quick-generate-key', 'signer', 'rsa2048', 'sign')
    write(dir, { 'keys.gpg': call('gpg', '--export'), 'secret.gpg': call('gpg', '--export-secret-keys') })
  } finally {
    call('gpgconf', '--kill', 'gpg-agent')
  }
  call('helm', 'package', 'signed', '--sign', '--key=signer', '--keyring=secret.gpg')
  call('helm', 'push', 'signed-1.0.0.tgz', `oci://${registry.host}/charts`, '--plain-http')
  const names = ['keys.gpg', 'signed-1.0.0.tgz', 'signed-1.0.0.tgz.prov']
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, name))]))
}

beforeAll(async () => {
  registry = await startRegistry()
  await registry.push(WEB)
  signed = signChart()
})

beforeEach(async () => {
  const site = await serveCharts([], { auth: LOGIN })
  site.fault = registry.answer
  guarded = site.url.replace('http://', '')
})

describe.each(HELMS)('with helm $major', (helm) => {
  const oci = (host, more) => ({ name: 'reg', url: `${host}/charts`, oci: true, plainHttp: true, ...more })

  test('a registry with verify refuses an unsigned chart, whatever the release says', async () => {
    const releases = [
      release('good', 'reg/signed'),
      release('unsigned', 'reg/web'),
      release('waived', 'reg/web', { verify: false }),
    ]
    const repositories = [oci(registry.host, { verify: true, keyring: 'keys.gpg' })]
    const dir = workspace({ repositories, releases }, signed)
    const result = await runAction(dir, {}, { helm })
    expect(rulesOf(result)).toEqual({ unsigned: 'pin-corrupt', waived: 'pin-corrupt' })
    expect(result.report.findings[0].message).toMatch(/^The signature of reg\/web could not be verified/)
    for (const { name } of releases)
      expect(await helmfilePasses(dir, helm, `--selector=name=${name}`)).toBe(name === 'good')
  })

  test('a classic repository and a local archive are verified, unless the release says no', async () => {
    const site = await serveCharts([WEB, { name: 'signed', version: '1.0.0' }])
    site.files['index.yaml'] = site.files['index.yaml'].replace(/digest: \w+/g, 'digest: ""')
    Object.assign(site.files, signed)
    const local = { version: undefined, verify: true }
    const state = {
      helmDefaults: { keyring: 'keys.gpg' },
      repositories: [{ name: 'acme', url: site.url, verify: true }],
      releases: [
        release('good', 'acme/signed'),
        release('unsigned', 'acme/web'),
        release('waived', 'acme/web', { verify: false }),
        release('good-file', './signed-1.0.0.tgz', local),
        release('unsigned-file', './web.tgz', local),
      ],
    }
    const result = await runAction(workspace(state, { ...signed, 'web.tgz': packChart(WEB) }), {}, { helm })
    expect(rulesOf(result)).toEqual({ unsigned: 'pin-corrupt', 'unsigned-file': 'pin-corrupt' })
  })

  test('registryConfig, and a relative HELM_REGISTRY_CONFIG, give the login', async () => {
    const logins = JSON.stringify({ auths: registryLogins([{ url: `oci://${guarded}`, ...LOGIN }]) })
    const stack = (more) =>
      workspace(
        { repositories: [oci(guarded, more)], releases: [release('a', 'reg/web')] },
        { 'auth.json': logins },
      )
    const dir = stack({ registryConfig: 'auth.json' })
    expect(await helmfilePasses(dir, helm)).toBe(true)
    expect((await runAction(dir, {}, { helm })).places).toEqual([])
    expect((await runAction(stack(), { env: 'HELM_REGISTRY_CONFIG=auth.json' }, { helm })).places).toEqual([])
  })

  test('a prepare hook may add a repository, replace one, and log in to a registry', async () => {
    const [site, old] = [await serveCharts([WEB], { auth: LOGIN }), await serveCharts()]
    const login = '--username ci --password secret'
    const script = `helm repo add added ${site.url} ${login} && helm repo add --force-update moved ${site.url} ${login} &&
      helm registry login ${guarded} --plain-http ${login}`
    const dependencies = [{ ...WEB, repository: '@added' }]
    const state = {
      hooks: [hook('prepare', script)],
      repositories: [oci(guarded), { name: 'moved', url: old.url }],
      releases: [
        release('added', 'added/web'),
        release('moved', 'moved/web'),
        release('registry', 'reg/web'),
        release('umbrella', './top'),
      ],
    }
    const dir = workspace(state, chartAt('top', { ...EMPTY, dependencies }))
    const result = await runAction(dir, {}, { helm })
    expect(result.places).toEqual([])
    expect(new Set(Object.values(result.statuses))).toEqual(new Set(['valid']))
    expect(await helmfilePasses(dir, helm)).toBe(true)
  })

  test('--oci-plain-http reaches the dependencies of a release and of a chart', async () => {
    const url = `oci://${registry.host}/charts`
    const releases = [
      release('ad-hoc', './bare', { dependencies: [{ chart: `${url}/web`, version: '1.0.0', alias: 'b' }] }),
      release('own', './top'),
    ]
    const files = {
      ...chartAt('bare', EMPTY),
      ...chartAt('top', { ...EMPTY, dependencies: [{ ...WEB, repository: url }] }),
    }
    const result = await runAction(
      workspace({ releases }, files),
      { 'helmfile-flags': '--oci-plain-http' },
      { helm },
    )
    expect(result.statuses).toEqual({ 'ad-hoc': 'valid', own: 'valid' })
  })
})

test('a hook that does not log in leaves the refusal on its line, and the other releases checked', async () => {
  const site = await serveCharts([WEB])
  const state = {
    hooks: [hook('prepare', 'true')],
    repositories: [
      { name: 'reg', url: `${guarded}/charts`, oci: true, plainHttp: true },
      { name: 'acme', url: site.url },
    ],
    releases: [release('refused', 'reg/web'), release('fine', 'acme/web'), release('typo', 'amce/web')],
  }
  const result = await runAction(workspace(state))
  expect(result.report.findings.map(({ rule, release }) => `${rule} ${release}`).sort()).toEqual([
    'pin-unauthorized refused',
    'repo-unknown typo',
  ])
  expect(result.statuses.fine).toBe('valid')
})

test('a malformed digest is named without asking a registry', async () => {
  const chart = `oci://${guarded}/web`
  const releases = [
    { name: 'a', chart: `${chart}@sha256:abc123` },
    release('b', chart, { version: '2.0.0@md5' }),
  ]
  const { report, places } = await runAction(workspace({ releases }))
  expect(places).toEqual(['pin-not-found helmfile.yaml:3', 'pin-not-found helmfile.yaml:6'])
  expect(report.findings[0].message).toMatch(/"sha256:abc123" is malformed.* this one has 6/)
})

test('a password of digits is text, and a proxy may come from the env input', async () => {
  const auth = { username: 'ci', password: '0123' }
  const [site, proxy] = [await serveCharts([WEB], { auth }), await serveCharts([WEB])]
  const seen = []
  proxy.fault = ({ url }, response) => seen.push(url) && response.end(proxy.files[url.split('/').at(-1)])
  const dir = folder({
    'helmfile.yaml': `repositories:
  - { name: acme, url: "${site.url}", username: ci, password: 0123 }
  - { name: far, url: "${proxy.url.replace('127.0.0.1', 'far.localhost')}/behind" }
releases:
  - { name: a, chart: acme/web, version: 1.0.0 }
  - { name: b, chart: far/web, version: 1.0.0 }`,
  })
  expect((await runAction(dir, { env: `http_proxy=${proxy.url.slice('http://'.length)}` })).places).toEqual(
    [],
  )
  expect(seen).toEqual([expect.stringMatching(/^http:.*index.yaml$/), expect.stringMatching(/^http:.*tgz$/)])
})

test('a verifyTemplate that only helmfile can fill in is honoured, and so is --verify in syncArgs', async () => {
  const site = await serveCharts([WEB])
  const verifyTemplate = '{{ ne .Release.Name "waived" }}'
  const templated = (name, chart) => release(name, chart, { verifyTemplate, keyring: 'keys.gpg' })
  const repositories = [{ name: 'reg', url: `${registry.host}/charts`, oci: true, plainHttp: true }]
  const ofRegistry = workspace(
    { repositories, releases: [templated('good', 'reg/signed'), templated('bad', 'reg/web')] },
    signed,
  )
  const { statuses, report } = await runAction(ofRegistry)
  expect(statuses.good).toBe('valid')
  expect(report.findings).toMatchObject([{ release: 'bad', message: expect.stringMatching(/signature/) }])

  const state = { helmDefaults: { syncArgs: ['--verify'] }, repositories: [{ name: 'acme', url: site.url }] }
  const result = await runAction(workspace({ ...state, releases: [release('a', 'acme/web')] }), {
    mode: 'resolve',
  })
  expect(rulesOf(result)).toEqual({ a: 'pin-corrupt' })
})

test('a managed repository is added by the program that helmfile calls', async () => {
  const site = await serveCharts([WEB], { auth: LOGIN })
  const az = folder({ az: `#!/bin/sh\nhelm repo add "$6" ${site.url} --username ci --password secret` })
  const dir = workspace({
    repositories: [{ name: 'acr', managed: 'acr' }],
    releases: [release('a', 'acr/web')],
  })
  const { statuses, places } = await runAction(dir, {}, { env: { PATH: `${az}:${machine().PATH}` } })
  expect([places, statuses]).toEqual([[], { a: 'valid' }])
})

test('an exception for pin-corrupt lets apply take the archive as it is served, for that release only', async () => {
  const stack = await newStack(cluster, HELMS[0])
  stack.site.files['app-1.0.0.tgz'] = packChart({
    name: 'app',
    version: '1.0.0',
    description: 'packed again',
  })
  const dependencies = [{ name: 'app', version: '1.0.0', repository: stack.site.url }]
  write(stack.dir, {
    ...chartAt('top', {
      name: 'top',
      version: '1.0.0',
      dependencies,
      files: { 'templates/configmap.yaml': null },
    }),
    '.helmfile-gate.yaml':
      'exceptions: [{ rule: pin-corrupt, release: known-*, reason: Its index is wrong. }]',
  })
  const known = [{ name: 'known-a' }, { name: 'known-b', chart: './top' }]
  stack.declare([...known, { name: 'other' }])
  expect((await stack.run('apply', { 'fail-on': 'never' })).code).toBe(1)
  expect(await stack.releases()).toEqual({})

  stack.declare(known)
  const { code, report } = await stack.run('apply')
  expect([code, report.silenced.map(({ rule }) => rule)]).toEqual([0, ['pin-corrupt', 'pin-corrupt']])
  expect(await stack.releases()).toEqual({ 'known-a': 'deployed 1', 'known-b': 'deployed 1' })
})

test('apply deploys signed charts and those of a repository that a hook adds, and no unsigned one', async () => {
  const stack = await newStack(cluster, HELMS[0])
  stack.site.publish({ name: 'signed', version: '1.0.0' })
  stack.site.files['index.yaml'] = stack.site.files['index.yaml'].replace(/digest: \w+/g, 'digest: ""')
  Object.assign(stack.site.files, signed)
  write(stack.dir, signed)
  const verifyTemplate = '{{ ne .Release.Name "" }}'
  const releases = [
    { name: 'remote', chart: 'acme/signed', verify: true },
    { name: 'file', chart: './signed-1.0.0.tgz', verify: true },
    { name: 'templated', chart: 'acme/signed', verifyTemplate },
    { name: 'added', chart: 'added/app' },
    { name: 'unsigned', verifyTemplate, needs: ['remote', 'file', 'templated', 'added'] },
  ]
  const hooks = [hook('prepare', `helm repo add added ${stack.site.url}`)]
  stack.declare(releases, { hooks, helmDefaults: { keyring: 'keys.gpg' } })
  const { report } = await stack.run('apply')
  expect(report.findings).toMatchObject([
    { release: 'unsigned', message: expect.stringMatching(/provenance/) },
  ])
  expect(Object.keys(await stack.releases()).sort()).toEqual(['added', 'file', 'remote', 'templated'])
})
