import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildDependencies, copyChart } from '../../src/charts/local.ts'
import { helm as runHelm } from '../../src/helm/helm.ts'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt, packChart, serveCharts } from '../support/charts.js'
import { pinChecker, useHelmHome } from '../support/pins.js'

let site, repositories
beforeAll(async () => {
  site = await serveCharts(['1.0.0', '1.1.0', '2.0.0'].map((version) => ({ name: 'db', version })))
  repositories = [{ name: 'acme', url: site.url }]
})

const app = (dependencies, files) => chartAt('app', { name: 'app', version: '0.1.0', dependencies, files })
const db = (version, more) => ({ name: 'db', version, repository: site.url, ...more })
const check = (files, settings, chart = './app', version = '') =>
  pinChecker(repositories, { root: folder(files), ...settings }).check(chart, version)
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern))

describe.each(HELMS)('a Chart.lock that helm $major wrote', (helm) => {
  const chartYaml = (range) => `apiVersion: v2
name: app
version: 0.1.0
dependencies:
  - name: db
    version: "${range}"
    repository: ${site.url}/
    condition: |
      db.enabled
    tags: [a&b]
    import-values: [data, { parent: p, child: c }]
  - { name: db, alias: old, version: 1.0, repository: "@acme", enabled: yes, condition: null, tags: [] }
  - { name: lib, version: ^1.0.0, repository: file://../lib }
  - { name: kept, version: 1.0.0 }
`
  let root, context, store, recheck
  const said = async () => (await recheck('./app')).said
  const helmSays = (...args) => runHelm(context, args, { cwd: root })

  beforeAll(async () => {
    root = folder({
      ...app(undefined, {
        'Chart.yaml': chartYaml('>=1.0.0, <2.0.0'),
        '.helmignore': '*.bak\n',
        'templates/a.bak': '{{',
      }),
      ...chartAt('app/charts/kept', { name: 'kept', version: '1.0.0' }),
      ...chartAt('lib', { name: 'lib', version: '1.0.0' }),
    })
    ;({ context, store, check: recheck } = pinChecker(repositories, { root, helm }))
    useHelmHome(context.env, repositories)
    const { code, stderr } = await helmSays('dependency', 'update', 'app')
    if (code !== 0) throw new Error(stderr)
  })
  afterEach(() =>
    write(root, {
      'app/Chart.yaml': chartYaml('>=1.0.0, <2.0.0'),
      ...chartAt('lib', { name: 'lib', version: '1.0.0' }),
    }),
  )

  test('is in date, and pins the ranges', async () => {
    expect(await said()).toEqual([])
  })

  test('builds, in a copy, what helm builds', async () => {
    const origin = join(root, 'app')
    const before = readdirSync(origin, { recursive: true })
    const copy = join(folder(), 'app')
    copyChart(origin, copy)
    write(copy, { 'charts/db-0.9.0.tgz': packChart({ name: 'db', version: '0.9.0' }) })
    await buildDependencies(origin, copy, repositories, store)
    const [ours, theirs] = await Promise.all([copy, origin].map((path) => helmSays('template', 'x', path)))
    expect(ours).toEqual(theirs)
    expect(ours.stdout.match(/^kind: ConfigMap/gm)).toHaveLength(5)
    expect(readdirSync(origin, { recursive: true })).toEqual(before)
  })

  test.each([
    ['2.0.0', 'app/Chart.yaml:6'],
    ['^1.0.0', 'app/Chart.yaml:4'],
  ])('is stale, as it is for helm, once the version is %s', async (range, place) => {
    write(root, { 'app/Chart.yaml': chartYaml(range) })
    expect((await helmSays('dependency', 'build', 'app')).stderr).toContain('out of sync')
    expect(await said()).toEqual(matching(`^lock-stale ${place}: `))
  })

  test('is not stale when .helmignore hides it from helm', async () => {
    write(root, {
      'hidden/Chart.lock': readFileSync(join(root, 'app/Chart.lock')),
      'hidden/.helmignore': '*.lock',
    })
    const dependencies = [{ name: 'lib', version: '1.0.0', repository: 'file://../lib' }]
    write(root, chartAt('hidden', { name: 'hidden', version: '1.0.0', dependencies }))
    expect((await recheck('./hidden')).said).toEqual([])
    expect((await helmSays('dependency', 'build', '--skip-refresh', 'hidden')).code).toBe(0)
  })

  test('holds a folder to the locked version, as helm does', async () => {
    write(root, chartAt('lib', { name: 'lib', version: '1.1.0' }))
    const line =
      readFileSync(join(root, 'app/Chart.lock'), 'utf8').split('\n').indexOf('  repository: file://../lib') +
      2
    expect((await helmSays('dependency', 'build', '--skip-refresh', 'app')).code).toBe(1)
    expect(await said()).toEqual(
      matching(`^pin-mismatch app/Chart.lock:${line}: .* 1.0.0, but its folder holds 1.1.0`),
    )
  })
})

describe('a local chart', () => {
  test('has every wrong dependency reported on its line', async () => {
    const dependencies = [
      db('1.0.1'),
      db('1.0.0', { name: 'dc' }),
      db('1.0.0', { repository: '@acne' }),
      db('1.0.0', { repository: 'file://../none' }),
      db('^1.0.0'),
    ]
    expect((await check(app(dependencies))).said).toEqual(
      matching(
        /^pin-not-found app\/Chart.yaml:6: db has no version 1.0.1. Nearest: 1.0.0, 1.1.0/,
        /^pin-not-found app\/Chart.yaml:8: .* Did you mean "db"/,
        /^repo-unknown app\/Chart.yaml:13: /,
        /^pin-not-found app\/Chart.yaml:16: .* holds no chart/,
        /^pin-not-exact app\/Chart.yaml:18: /,
      ),
    )
  })

  test('has its dependencies in requirements.yaml, if it is that old', async () => {
    const files = app(undefined, {
      'requirements.yaml': `dependencies:\n  - ${JSON.stringify(db('9.0.0'))}\n`,
    })
    expect((await check(files)).said).toEqual(matching(/^pin-not-found app\/requirements.yaml:2: /))
  })

  test.each([
    ['1.0.0', []],
    ['1.1.0', [/^pin-mismatch .* charts\/ holds 1.0.0/]],
    ['9.0.0', [/^pin-not-found /]],
  ])('that vendors 1.0.0, skips dependencies and asks for %s', async (version, expected) => {
    const files = app([db(version)], { 'charts/db-1.0.0.tgz': packChart({ name: 'db', version: '1.0.0' }) })
    expect((await check(files, { skipDeps: true })).said).toEqual(matching(...expected))
  })

  test('may depend on two versions of one folder chart', async () => {
    const lib = (version, alias) => ({ name: 'lib', version, alias, repository: `file://../${alias}` })
    const root = folder({
      ...app([lib('1.0.0', 'a'), lib('2.0.0', 'b')]),
      ...chartAt('a', { name: 'lib', version: '1.0.0' }),
      ...chartAt('b', { name: 'lib', version: '2.0.0' }),
    })
    const { context, store } = pinChecker([], { root })
    const copy = join(folder(), 'app')
    copyChart(join(root, 'app'), copy)
    await buildDependencies(join(root, 'app'), copy, [], store)
    const { stdout } = await runHelm(context, ['template', 'x', copy])
    expect(stdout.match(/(?<= {2}version: ").*(?=")/g).sort()).toEqual(['0.1.0', '1.0.0', '2.0.0'])
  })

  test.each([
    ['./app', '0.1.0', []],
    ['charts/raw', '', []],
    ['./app', '0.2.0', [/^pin-ignored version: .* deploys 0.1.0/]],
    ['./apq', '', [/^pin-not-found chart: .* Did you mean "app"/]],
    ['acme/db', '1.0.0', [/^chart-shadowed chart: /]],
  ])('written as %s %j', async (chart, version, expected) => {
    const files = {
      ...app(),
      'charts/raw/a.yaml': '',
      ...chartAt('acme/db', { name: 'db', version: '0.0.1' }),
    }
    expect((await check(files, {}, chart, version)).said).toEqual(matching(...expected))
  })
})

describe('a git ref', () => {
  let origin
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: origin,
      env: { PATH: process.env.PATH },
      encoding: 'utf8',
    })
  beforeAll(() => {
    origin = folder()
    git('init', '--quiet', '--initial-branch=release')
    git('commit', '--quiet', '--allow-empty', '--message=First')
    git('tag', 'v1.0.0')
    git('tag', '--message=Second', 'v1.2.0')
  })

  test.each([
    ['@app?ref=v1.0.0', []],
    ['//app?ref=v1.2.0', []],
    ['@app?ref=0123abc', []],
    ['@app?ref=v1.1.0', [/^pin-not-found chart: .* no tag v1.1.0. Nearest: v1.0.0, v1.2.0/]],
    ['@app?ref=release', [/^pin-not-exact chart: release is a branch/]],
    ['@app', [/^pin-not-exact chart: .* default branch/]],
    ['/none@app?ref=v1.0.0', [/^pin-not-found chart: .* does not exist/]],
  ])('%s', async (tail, expected) => {
    expect((await check({}, {}, `git::file://${origin}${tail}`)).said).toEqual(matching(...expected))
  })
})
