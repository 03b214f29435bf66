// What validate loads, how far each mode goes, and what it says of the rest.
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runAction } from '../support/action.js'
import { bin, folder, ROOT } from '../support/bed.js'
import { chartAt, serveCharts } from '../support/charts.js'
import { validate } from '../support/marked.js'

const APP = chartAt('app', { name: 'app', version: '1.0.0' })
const times = (length, make) => Array.from({ length }, (_, index) => make(index))
const identities = ({ report }) =>
  report.releases.map(({ environment, kubeContext, namespace, name, status }) =>
    [environment, kubeContext, namespace, name, status].filter(Boolean).join(' '),
  )

let site
beforeAll(async () => {
  const strict = { 'templates/must.yaml': '{{ $_ := required "name a host" .Values.host }}' }
  site = await serveCharts([
    { name: 'web', version: '1.0.0' },
    { name: 'strict', version: '1.0.0', files: strict },
  ])
})
const repositories = () => `repositories: [{ name: acme, url: '${site.url}' }]`

test.each([
  ['offline', ['pin-not-exact'], 'contacts no repository'],
  ['resolve', ['pin-not-exact', 'pin-not-found'], 'renders nothing'],
  ['render', ['pin-not-exact', 'pin-not-found', 'helmfile-error', 'render-failed'], 'Validation failed'],
])('mode %s goes as far as it says', async (mode, rules, said) => {
  site.requests.length = 0
  const run = await validate(
    {
      'helmfile.yaml': `${repositories()}
hooks: [{ events: [prepare], command: touch, args: [of-state] }]
releases:
  - { name: range, chart: acme/web, version: ^1.0.0 }   <== pin-not-exact range
  - { name: absent, chart: acme/web, version: 9.0.0 }   <== pin-not-found absent
  - { name: no-values, chart: acme/web, version: 1.0.0, values: [absent.yaml] }   <== helmfile-error no-values
  - { name: strict, chart: acme/strict, version: 1.0.0 }   <== render-failed strict
  - name: hooked
    chart: acme/web
    version: 1.0.0
    hooks:
      - { events: [prepare, cleanup], command: touch, args: ['{{ .Event.Name }}'] }
      - { events: [preapply, presync, postsync], command: touch, args: [deployed] }
`,
    },
    { mode },
  )
  expect(run.found).toEqual(run.expected.filter((mark) => rules.includes(mark.split(' ')[1])))
  expect(site.requests.length > 0).toBe(mode !== 'offline')
  expect(run.touched.sort()).toEqual(mode === 'render' ? ['cleanup', 'of-state', 'prepare'] : [])
  expect(run.report.unchecked).toHaveLength(mode === 'render' ? 0 : 1)
  expect(run.summary).toContain(said)
})

test('several files and environments are checked in one step, and names need not be unique', async () => {
  const run = await validate(
    {
      'east.yaml.gotmpl': `environments:
  staging: { values: [{ web: 1.0.0 }] }
  prod: { values: [{ web: 9.0.0 }] }   <== pin-not-found web
---
${repositories()}
releases:
  - { name: web, namespace: shop, kubeContext: east, chart: acme/web, version: {{ .Values.web }} }
`,
      'west/helmfile.d/apps.yaml': `environments: { staging: {}, prod: {} }
---
helmDefaults: { kubeContext: west }
releases:
  - { name: web, namespace: shop, chart: ../../app }
  - { name: web, namespace: blog, chart: ../../app }
  - { name: web, namespace: blog, kubeContext: north, chart: ../../app }
`,
      ...APP,
    },
    { file: ['east.yaml.gotmpl', 'west/helmfile.d'], environment: ['staging', 'prod'] },
  )
  expect(run.found).toEqual(run.expected)
  const ofWest = ['west shop web valid', 'west blog web valid', 'north blog web valid']
  expect(identities(run)).toEqual([
    ...['east shop web valid', ...ofWest].map((text) => `staging ${text}`),
    ...['east shop web invalid', ...ofWest].map((text) => `prod ${text}`),
  ])
})

test('two state files may not give one name to two repositories', async () => {
  const other = await serveCharts([{ name: 'web', version: '1.0.0' }])
  const state = (name, url) => `repositories:
  - name: acme
    url: ${url}
releases: [{ name: ${name}, chart: acme/web, version: 1.0.0 }]
`
  const run = await validate({
    'helmfile.d/a.yaml': state('a', site.url),
    'helmfile.d/b.yaml': state('b', `${other.url}   <== repo-conflict b`),
    'helmfile.d/c.yaml': state('c', `${site.url}/`),
  })
  expect(run).toMatchObject({ code: 1, found: run.expected })
})

describe('a selector', () => {
  const files = {
    'helmfile.yaml': `releases:
  - { name: web, chart: ./app, labels: { tier: front }, needs: [api] }
  - { name: api, chart: ./app, needs: [data/db] }
  - { name: db, namespace: data, chart: ./app }
  - { name: off, chart: ./app, installed: false }
  - { name: other, chart: ./absent }
`,
    ...APP,
  }
  test.each([
    ['--include-needs', ['db', 'api', 'web']],
    ['--include-transitive-needs', ['db', 'api', 'web']],
  ])('with "%s" chooses %j', async (flags, names) => {
    const run = await validate(files, { selector: 'tier=front', 'helmfile-flags': flags })
    expect(run.found).toEqual([])
    expect(identities(run).map((text) => text.split(' ').slice(-2))).toEqual(
      names.map((name) => [name, 'valid']),
    )
  })

  test.each([
    ['tier=back', 'No release matches the selector tier=back'],
    ['name=off', 'switched off'],
  ])('that leaves nothing to check fails: %s', async (selector, said) => {
    const run = await validate(files, { selector })
    expect(run).toMatchObject({ code: 1, found: ['helmfile.yaml:1 no-releases'] })
    expect(run.said(undefined)).toContain(said)
  })
})

test('state values let a file with no environments be taken in any, but not its own sub-files', async () => {
  const run = await validate(
    {
      'helmfile.yaml': `helmfiles: [child.yaml]\nreleases: [{ name: top, chart: ./absent }]   <== pin-not-found top`,
      'child.yaml': 'releases: [{ name: child, chart: ./absent }]   <== state-skipped',
    },
    { environment: 'prod', 'helmfile-flags': '--state-values-set a=1', mode: 'offline' },
  )
  expect(run.found).toEqual(run.expected)
})

describe('a large stack', () => {
  /** helmfile, which first notes its command. */
  const counting = () => {
    const tools = folder({
      helmfile: `#!/bin/sh\necho "$*" >>"\${0%/*}/calls"\nexec ${bin('helmfile')} "$@"\n`,
    })
    const loads = () => readFileSync(join(tools, 'calls'), 'utf8').match(/ (list|repos|template)\b/g)
    return { loads, env: { PATH: `${tools}:${bin('')}:/usr/bin:/bin` } }
  }

  test('is loaded four times, however many of its releases are wrong', async () => {
    const { loads, env } = counting()
    const release = (
      index,
    ) => `  - { name: version-${index}, chart: acme/web, version: {{ .Values.v${index} }} }
  - { name: values-${index}, chart: ./app, values: [absent-${index}.yaml] }   <== helmfile-error values-${index}
  - { name: folder-${index}, chart: ./absent }   <== pin-not-found folder-${index}`
    const run = await validate(
      {
        'helmfile.yaml.gotmpl': `values: [versions.yaml]
---
${repositories()}
releases:
${times(12, release).join('\n')}
  - { name: good, chart: ./app }
`,
        'versions.yaml': times(12, (index) => `v${index}: 9.0.0   <== pin-not-found version-${index}\n`).join(
          '',
        ),
        ...APP,
      },
      {},
      { env },
    )
    expect(run).toMatchObject({ found: run.expected, statuses: { good: 'valid' } })
    expect(loads()).toEqual([' template', ' list', ' template', ' list'])
  })

  const tenants = (release) => ({
    'helmfile.yaml.gotmpl': `${repositories()}
helmfiles:
  - { path: fixed.yaml, selectors: [name=fixed] }
{{- range until 104 }}
  - { path: tenant.yaml.gotmpl, values: [versions.yaml, { id: {{ . }} }] }
{{- end }}
`,
    'fixed.yaml': 'releases: [{ name: fixed, chart: acme/web, version: 1.0.0 }]',
    'tenant.yaml.gotmpl': `releases:\n  - { ${release}, chart: acme/web, version: {{ .Values.web }} }\n`,
    'versions.yaml': 'web: 9.0.0\n',
  })
  test.each(['name: web-{{ .Values.id }}', 'name: web, namespace: tenant-{{ .Values.id }}'])(
    'of more than 100 state files does not hang: %s',
    async (release) => {
      const run = await validate(tenants(release), { mode: 'resolve' })
      expect(run.places).toEqual(Array(104).fill('pin-not-found versions.yaml:1'))
      expect(run.report.releases).toHaveLength(105)
    },
  )

  test('that helmfile could never list is refused', async () => {
    const run = await validate(tenants('name: web, kubeContext: cluster-{{ .Values.id }}'), {
      mode: 'offline',
    })
    expect(run.outputs['failure-reason']).toBe('bad-input')
    expect(run.said(undefined)).toContain('more than 100 state files')
  })
})

test('a catalogue goes through the same checks, with its disabled entries unless they are left out', async () => {
  const from = `repo_name: acme, repo_url: '${site.url}'`
  const files = {
    'charts.yaml': `charts:
  web: { chart: web, version: v1.0.0, ${from}, enabled: true }
  hosted: { chart: strict, version: 1.0.0, ${from}, enabled: 'true', values: { host: a } }
  strict: { chart: strict, version: 1.0.0, ${from}, enabled: true }   <== render-failed strict
  mistyped:
    chart: web
    version: 1.0.0
    repo_url: ${site.url}
    repo_name: acme
    enabeld: true   <== catalogue-invalid mistyped
  disabled:
    chart: web
    version: 9.0.0   <== pin-not-found disabled
    repo_url: ${site.url}
    repo_name: acme
    enabled: 'false'
`,
  }
  const alone = await validate(files, { 'charts-file': 'charts.yaml' })
  expect(alone).toMatchObject({ found: alone.expected, statuses: { web: 'valid', hosted: 'valid' } })
  expect(alone.report.findings.every(({ severity }) => severity === 'error')).toBe(true)

  const beside = await validate(
    { ...files, ...APP, 'helmfile.yaml': 'releases: [{ name: app, chart: ./app }]' },
    { 'charts-file': 'charts.yaml', 'enabled-only': 'true' },
  )
  expect(beside.found).toEqual(beside.expected.filter((mark) => !mark.endsWith('disabled')))
  expect(beside.statuses).toMatchObject({ app: 'valid', disabled: 'skipped' })
})

test('manifest rules land on the value or the template, and the summary lists what the config silenced', async () => {
  const run = await validate({
    '.helmfile-gate.yaml': `rules: { pin-ignored: error }
exceptions:
  - { rule: pin-not-exact, release: 'night*', reason: follows the newest on purpose }
`,
    'helmfile.yaml': `${repositories()}
releases:
  - { name: nightly, chart: acme/web }
  - { name: in-file, chart: acme/web, version: 1.0.0, values: [web.yaml] }
  - name: inline
    chart: acme/web
    version: 1.0.0
    values:
      - greeting: hi
        greting: hi   <== unused-value inline
  - name: server
    chart: ./server
    version: 2.0.0   <== pin-ignored server
`,
    'web.yaml': 'greeting: hi\ngreting: hi   <== unused-value in-file\n',
    ...chartAt('server', { name: 'server', version: '1.0.0' }),
    'server/templates/pod.yaml': `apiVersion: v1
kind: Pod
metadata:
  name: {{ .Release.Name }}
spec:
  containers:
    - name: server
      image: server:1
      ports: [{ name: http, containerPort: 80 }]
      readinessProbe:   <== probe-port server
        httpGet: { port: health }
`,
  })
  expect(run.found).toEqual(run.expected)
  expect(run.report.findings).toContainEqual(
    expect.objectContaining({ rule: 'pin-ignored', severity: 'error' }),
  )
  expect(run.report.silenced).toMatchObject([{ rule: 'pin-not-exact', release: 'nightly' }])
  expect(run.summary).toContain('follows the newest on purpose')
})

test('the lockstep example passes', async () => {
  const root = folder()
  cpSync(join(ROOT, 'examples/lockstep'), root, { recursive: true })
  const run = await runAction(root)
  expect(run).toMatchObject({ code: 0, places: [], report: { unchecked: [] } })
  expect(new Set(Object.values(run.statuses))).toEqual(new Set(['valid']))
})
