// Every kind of chart that helmfile takes, good and bad.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { runAction } from '../support/action.js'
import { folder, HELMS } from '../support/bed.js'
import { chartAt, packChart, serveCharts } from '../support/charts.js'
import { repository } from '../support/git.js'
import { marked, validate } from '../support/marked.js'
import { startRegistry } from '../support/registry.js'

const LOGIN = { username: 'reader', password: 'correct-horse-battery' }
const RAW = 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: plain\n'
// The subchart's ConfigMap takes the place of its own.
const needsSubchart = {
  'templates/configmap.yaml': null,
  'templates/check.yaml': '{{ $_ := required "no db" .Subcharts.db.Chart.Version }}',
}
const patch = (name) =>
  `strategicMergePatches: [{ apiVersion: v1, kind: ConfigMap, metadata: { name: ${name} }, data: { a: b } }]`

let site, guarded, registry, git
beforeAll(async () => {
  site = await serveCharts(['web', 'db'].map((name) => ({ name, version: '1.0.0' })))
  guarded = await serveCharts([{ name: 'vault', version: '1.0.0' }], { auth: LOGIN, tls: true })
  registry = await startRegistry()
  await registry.push({ name: 'api', version: '1.0.0' })
  git = folder({
    ...chartAt('charts/tool', { name: 'tool', version: '1.0.0' }),
    'helmfile.yaml': 'releases: [{ name: downloaded, chart: ./charts/absent }]',
  })
  const user = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
  for (const args of ['init --initial-branch=work', 'add .', 'commit --message=First', 'tag v1.0.0'])
    execFileSync('git', [...user, ...args.split(' ')], { cwd: git, stdio: 'pipe' })
})
const repositories = () => `repositories:
  - name: acme
    url: ${site.url}
  - { name: hub, url: '${registry.host}/charts', oci: true, plainHttp: true }`
const dependsOn = (name, version, repository = site.url) =>
  chartAt(`charts/${name}`, {
    ...{ name, version: '0.1.0', dependencies: [{ name: 'db', version, repository }] },
    files: needsSubchart,
  })

test.each(HELMS)('helm $major renders each kind, and leaves the checkout as it was', async (helm) => {
  const run = await validate(
    {
      'helmfile.yaml': `${repositories()}
  - { name: own-login, url: '${guarded.url}', caFile: ${guarded.caFile}, username: reader, password: ${LOGIN.password} }
  - { name: env-login, url: '${guarded.url}/', caFile: ${guarded.caFile} }
  - { name: dead, url: 'http://127.0.0.1:1' }
releases:
  - { name: classic, chart: acme/web, version: 1.0.0 }
  - { name: oci, chart: hub/api, version: 1.0.0 }
  - { name: own-login, chart: own-login/vault, version: 1.0.0 }
  - { name: env-login, chart: env-login/vault, version: 1.0.0 }
  - { name: by-url, chart: charts/by-url }
  - { name: by-alias, chart: ./charts/by-alias }
  - { name: by-folder, chart: charts/by-folder }
  - { name: packed, chart: ./charts/packed-1.0.0.tgz }
  - { name: patched, chart: acme/web, version: 1.0.0, ${patch('patched')} }
  - { name: patched-oci, chart: hub/api, version: 1.0.0, ${patch('patched-oci')} }
  - { name: patched-local, chart: charts/by-alias, ${patch('patched-local')} }
  - { name: ad-hoc, chart: charts/bare, dependencies: [{ chart: acme/db, version: 1.0.0 }] }
  - { name: raw, chart: manifests }
  - { name: kustomized, chart: ./overlay }
  - { name: tarball, chart: '${site.url}/web-1.0.0.tgz' }
  - { name: git, chart: 'git::file://${git}@charts/tool?ref=v1.0.0' }
`,
      ...dependsOn('by-url', '1.0.0'),
      ...dependsOn('by-alias', '1.0.0', '@acme'),
      ...dependsOn('by-folder', '2.0.0', 'file://../db'),
      ...chartAt('charts/db', { name: 'db', version: '2.0.0' }),
      ...chartAt('charts/bare', { name: 'bare', version: '0.1.0', files: needsSubchart }),
      'charts/packed-1.0.0.tgz': packChart({ name: 'packed', version: '1.0.0' }),
      'manifests/plain.yaml': RAW,
      'overlay/kustomization.yaml': 'namePrefix: my-\nresources: [plain.yaml]\n',
      'overlay/plain.yaml': RAW,
    },
    {},
    { helm, env: { ENV_LOGIN_USERNAME: LOGIN.username, ENV_LOGIN_PASSWORD: LOGIN.password } },
  )
  expect(run).toMatchObject({ code: 0, found: [], touched: [] })
  expect(Object.values(run.statuses)).toEqual(Array(16).fill('valid'))
  expect(run.log.replace(/^::add-mask::.*/gm, '') + run.summary).not.toContain(LOGIN.password)
})

test('a bad pin of each kind is reported in one run, and hides no other release', async () => {
  const gone = await serveCharts([{ name: 'web', version: '1.0.0' }])
  delete gone.files['web-1.0.0.tgz']
  const dependency = (version) => `apiVersion: v2
name: app
version: 0.1.0
dependencies:
  - name: db
    repository: ${site.url}
    version: ${version}
`
  const run = await validate({
    '.helmfile-gate.yaml': 'retries: { attempts: 1, delay: 0 }',
    'helmfile.yaml': `helmfiles:
  - git::file://${git}@helmfile.yaml?ref=v1.0.0   <== pin-not-found downloaded ~
${repositories()}
  - name: locked
    url: ${guarded.url}   <== pin-unauthorized no-login
    caFile: ${guarded.caFile}
  - name: dead
    url: http://127.0.0.1:1   <== pin-unreachable unreachable
  - { name: gone, url: '${gone.url}' }
releases:
  - { name: no-login, chart: locked/vault, version: 1.0.0 }
  - { name: unreachable, chart: dead/web, version: 1.0.0 }
  - { name: no-archive, chart: gone/web, version: 1.0.0 }   <== pin-not-found no-archive
  - { name: no-alias, chart: acne/web, version: 1.0.0 }   <== repo-unknown no-alias
  - { name: no-folder, chart: charts/bar }   <== pin-not-found no-folder
  - { name: shadowed, chart: acme/db, version: 1.0.0 }   <== chart-shadowed shadowed
  - { name: patched, chart: acme/web, version: 9.0.0, ${patch('patched')} }   <== pin-not-found patched
  - name: ad-hoc
    chart: charts/bare
    dependencies:
      - chart: acme/web
        version: 9.0.0   <== pin-not-found ad-hoc
  - { name: dependency, chart: charts/missing }
  - { name: range, chart: charts/range }
  - { name: locked, chart: charts/locked }
  - { name: vendored, chart: charts/vendored, skipDeps: true }
  - { name: no-tag, chart: 'git::file://${git}@charts/tool?ref=v1.0.1' }   <== pin-not-found no-tag
  - { name: branch, chart: 'git::file://${git}@charts/tool?ref=work' }   <== pin-not-exact branch
  - { name: no-path, chart: 'git::file://${git}@charts/absent?ref=v1.0.0' }   <== pin-not-found no-path
  - { name: no-commit, chart: 'git::file://${git}@charts/tool?ref=abcdef12' }   <== helmfile-error no-commit
  - { name: submodule, chart: ./vendor }   <== pin-not-found submodule
  - { name: last, chart: acme/web, version: 1.0.0 }
`,
    'vendor/.keep': '',
    ...chartAt('acme/db', { name: 'db', version: '0.0.1' }),
    ...chartAt('charts/bare', { name: 'bare', version: '0.1.0' }),
    'charts/missing/Chart.yaml': dependency('9.0.0   <== pin-not-found dependency'),
    'charts/range/Chart.yaml': dependency('^1.0.0   <== pin-not-exact range'),
    'charts/locked/Chart.yaml': dependency('^1.0.0'),
    'charts/locked/Chart.lock': `dependencies:
  - name: db
    repository: ${site.url}
    version: 1.9.0   <== pin-not-found locked
`,
    'charts/vendored/Chart.yaml': dependency('9.0.0   <== pin-not-found vendored'),
    'charts/vendored/charts/db-1.0.0.tgz': packChart({ name: 'db', version: '1.0.0' }),
  })
  expect(run.found).toEqual(run.expected)
  expect(run.said('no-alias')).toContain('Did you mean "acme"?')
  expect(run.said('no-folder')).toContain('Did you mean "bare"?')
  expect(run.said('no-archive')).toContain('its archive is gone')
  expect(run.report.releases.filter(({ status }) => status !== 'invalid')).toMatchObject([
    { name: 'last', status: 'valid' },
  ])
  expect(run.touched).toEqual([])
})

test("no cache of the user's stands in for a chart or a remote values file that is lost", async () => {
  const own = await startRegistry()
  const digest = await own.push({ name: 'api', version: '1.0.0' })
  const remote = repository({ 'values.yaml': 'greeting: hi' })
  const { root } = marked({
    ...chartAt('web', { name: 'web', version: '1.0.0' }),
    'helmfile.yaml': `releases:
  - { name: api, chart: 'oci://${own.host}/charts/api', version: 1.0.0, plainHttp: true }
  - { name: web, chart: ./web, values: ['git::file://${remote}@values.yaml?ref=main'] }`,
  })
  const home = folder()
  const env = { HOME: home, HELMFILE_CACHE_HOME: join(home, 'cache'), PATH: process.env.PATH }
  execFileSync('helmfile', ['template'], { cwd: root, env, stdio: 'pipe' })
  for (const name of ['1.0.0', digest])
    await fetch(`http://${own.host}/v2/charts/api/manifests/${name}`, { method: 'DELETE' })
  rmSync(remote, { recursive: true })
  expect(execFileSync('helmfile', ['template'], { cwd: root, env, stdio: 'pipe' })).not.toHaveLength(0)

  expect((await runAction(root, {}, { env })).places).toEqual([
    'pin-not-found helmfile.yaml:2',
    expect.stringMatching(/^helmfile-error /),
  ])
})

test('a prepare hook may create the chart, and call helm on a repository of the state', async () => {
  const hook = (event, script) => `{ events: [${event}], command: sh, args: [-c, '${script}'] }`
  const files = {
    'helmfile.yaml': `${repositories()}
  - { name: dead, url: 'http://127.0.0.1:1' }
releases:
  - name: pulled
    chart: ./made/web
    hooks:
      - ${hook('prepare', 'helm pull acme/web --version 1.0.0 --untar --untardir made')}
      - ${hook('cleanup', 'rm -r made/web')}
  - name: bare-name
    chart: built/app
    values: [built/values.yaml]
    hooks:
      - ${hook('prepare', 'mkdir built && cp -r source built/app && echo greeting: hi > built/values.yaml')}
  - { name: classic, chart: acme/db, version: 1.0.0, values: [built/values.yaml] }
  - { name: mistyped, chart: acne/db, version: 1.0.0 }   <== repo-unknown mistyped
`,
    ...chartAt('source', { name: 'app', version: '0.3.0' }),
  }
  const run = await validate(files)
  expect(run.found).toEqual(run.expected)
  expect(run.report.releases).toMatchObject([
    { name: 'pulled', version: '1.0.0', status: 'valid' },
    { name: 'bare-name', version: '0.3.0', status: 'valid' },
    { name: 'classic', status: 'valid' },
    { name: 'mistyped', status: 'invalid' },
  ])

  rmSync(join(run.root, 'built'), { recursive: true })
  const resolved = await runAction(run.root, { mode: 'resolve' })
  expect(resolved.statuses).toEqual({
    pulled: 'skipped',
    'bare-name': 'skipped',
    classic: 'valid',
    mistyped: 'invalid',
  })
  expect(resolved.summary).toContain('a prepare hook may create it')
})

test("a chart is rendered for the cluster's version and APIs, and is not blamed for lacking them", async () => {
  const files = {
    'helmfile.yaml': 'releases:\n  - { name: future, chart: ./future }   <== render-inexact future\n',
    ...chartAt('future', { name: 'future', version: '1.0.0', kubeVersion: '>=1.90.0-0' }),
  }
  const unknown = await validate(files)
  expect(unknown).toMatchObject({ code: 0, found: unknown.expected })

  files['future/templates/needs.yaml'] =
    '{{ if not (.Capabilities.APIVersions.Has "example.com/v1") }}{{ fail "no API" }}{{ end }}'
  const known = await validate(files, { 'kube-version': '1.91.0', 'api-versions': 'example.com/v1' })
  expect(known).toMatchObject({ code: 0, found: [] })
})
