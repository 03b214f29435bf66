// Each way to write a version: a good one passes, and a bad one is reported on the line to edit.
import { chartAt, serveCharts } from '../support/charts.js'
import { validate } from '../support/marked.js'
import { startRegistry } from '../support/registry.js'

let site, registry, digest
beforeAll(async () => {
  const versions = ['1.0.0', '1.1.0', '1.1.5', '1.10.0', 'v2.0.0', '3.0.0+b1']
  site = await serveCharts(
    ['web', 'db', 'queue'].flatMap((name) => versions.map((version) => ({ name, version }))),
  )
  registry = await startRegistry()
  digest = await registry.push({ name: 'api', version: '1.0.0' })
  for (const version of ['1.1', '3.0.0+b1']) await registry.push({ name: 'api', version })
})
const repositories = () => `repositories:
  - name: acme
    url: ${site.url}
  - name: hub
    url: ${registry.host}/charts
    oci: true
    plainHttp: true`

test('a version that is shared lands on its anchor, template, base or sub-file', async () => {
  const run = await validate({
    'helmfile.yaml': `bases:
  - bases/common.yaml
helmfiles:
  - teams/*.yaml
templates:
  merged: &merged
    chart: acme/web
    version: 9.0.2   <== pin-not-found merged
  parent:
    version: 9.0.3   <== pin-not-found inherits, pin-not-found grandchild
  child:
    inherit: [{ template: parent }]
releases:
  - name: literal
    chart: acme/web
    version: &shared 9.0.1   <== pin-not-found literal, pin-not-found alias
  - name: alias
    chart: acme/db
    version: *shared
  - name: merged
    <<: *merged
  - name: overrides
    <<: *merged
    version: 1.0.0
  - name: inherits
    chart: acme/web
    inherit: [{ template: parent }]
  - name: grandchild
    chart: acme/web
    inherit: [{ template: child }]
  - name: from-base
    chart: acme/web
    inherit: [{ template: standard }]
  - { name: flow, chart: acme/web, version: 1.1.4 }   <== pin-not-found flow
`,
    'bases/common.yaml': `${repositories()}
templates:
  standard:
    version: 9.0.1   <== pin-not-found from-base
releases:
  - name: in-base
    chart: acme/web
    version: 9.0.1   <== pin-not-found in-base
`,
    'teams/b.yaml': [
      '\uFEFFreleases:',
      '  - { name: windows, chart: acme/web, version: 1.0.0 }',
      '--- # A second document',
      'releases:',
      '  - { name: second, chart: acme/web, version: 9.0.1 }   <== pin-not-found second\n',
    ].join('\r\n'),
    'teams/a.yaml': `releases:
  - name: nested
    chart: acme/web
    version: 9.0.1   <== pin-not-found nested
  - name: misspelt
    chart: acme/queu   <== pin-not-found misspelt
    version: 1.0.0
`,
  })
  expect(run.found).toEqual(run.expected)
  expect(run.said('flow')).toBe('acme/web has no version 1.1.4. Nearest: 1.1.0, 1.1.5.')
  expect(run.said('misspelt')).toContain('Did you mean "queue"?')
  expect(run.statuses).toMatchObject({ overrides: 'valid', merged: 'invalid' })
  expect(run).toMatchObject({ code: 1, outputs: { result: 'failed', 'failure-reason': 'validation-failed' } })
  expect(run.annotations).toContainEqual(
    expect.objectContaining({ severity: 'error', file: 'teams/a.yaml', line: '4' }),
  )
})

test('a computed version lands on the value that wins', async () => {
  const run = await validate(
    {
      'deploy/helmfile.yaml.gotmpl': `environments:
  prod:
    values:
      - ../versions/base.yaml
      - ../versions/prod.yaml
      - inline: 9.0.4   <== pin-not-found inline
---
${repositories()}
{{/* A comment
     of two lines. */}}
releases:
  - name: wins
    chart: acme/web
    version: {{ dig "wins" "9.0.1" .Values }}
  - name: fallback
    chart: acme/web
    version: {{ dig "absent" "9.0.1" .Values }}   <== pin-not-found fallback
  - name: inline
    chart: acme/web
    version: {{ .Values.inline }}
  - name: float
    chart: acme/web
    version: {{ .Values.float | quote }}
  - name: prefixed
    chart: acme/web
    version: v{{ .Values.bare }}
  - name: from-file
    chart: acme/web
    version: {{ readFile "../versions/WEB" | trim }}
  - name: set
    chart: acme/web
    version: {{ env "WEB_VERSION" }}   <== pin-not-found set
  - name: unset
    chart: acme/web
    version: {{ env "NO_VERSION" | quote }}   <== pin-not-exact unset
  - name: unset-with-default
    chart: acme/web
    version: {{ env "NO_VERSION" | default "9.0.1" }}   <== pin-not-found unset-with-default
  - name: summed
    chart: acme/web
    version: 9.{{ add 1 2 }}.0   <== pin-not-found summed ~
  - name: deferred
    chart: acme/web
    version: '{{\`{{ .Values.deferred }}\`}}'
  - name: tag
    chart: oci://${registry.host}/charts/api:{{ .Values.tag }}
    plainHttp: true
{{- range $name, $version := .Values.apps }}
  - name: {{ $name }}
    chart: acme/db
    version: {{ $version }}
{{- end }}
  - name: after-loop
    chart: acme/db
    version: 9.0.1   <== pin-not-found after-loop
`,
      'versions/base.yaml': 'wins: 9.0.1\nfloat: 1.0.0\n',
      'versions/prod.yaml': `# 9.0.1 is next
wins: 9.0.1   <== pin-not-found wins
float: 1.10   <== pin-not-exact float
bare: 9.0.5   <== pin-not-found prefixed
deferred: 9.0.1   <== pin-not-found deferred
tag: 9.0.7   <== pin-not-found tag
apps:
  one: 1.0.0
  three: 9.0.1   <== pin-not-found three
  two: 9.0.1   <== pin-not-found two
`,
      'versions/WEB': '9.0.1   <== pin-not-found from-file\n',
    },
    { 'working-directory': 'deploy', environment: 'prod' },
    { env: { WEB_VERSION: '9.0.1' } },
  )
  expect(run.found).toEqual(run.expected)
  expect(run.said('float')).toContain('YAML reads the unquoted 1.10 as the number 1.1')
  expect(run.said('set')).toContain('the variable WEB_VERSION.')
  expect(run.said('unset')).toContain('the variable NO_VERSION, which is not set')
  expect(run.touched).toEqual([])
})

test('a lock file is a pin, and is the place to edit', async () => {
  const run = await validate({
    'helmfile.yaml': `${repositories()}
releases:
  - { name: open, chart: acme/web }
  - { name: range, chart: acme/db, version: ~1.1.0 }
  - { name: gone, chart: acme/queue, version: '>=1.0.0' }
`,
    'helmfile.lock': `version: 1.5.2
dependencies:
  - { name: db, repository: '${site.url}', version: 1.1.0 }
  - name: queue
    repository: ${site.url}
    version: 1.0.9   <== pin-not-found gone
  - { name: web, repository: '${site.url}', version: 1.0.0 }
`,
  })
  expect(run.found).toEqual(run.expected)
  expect(run.report.releases).toMatchObject([
    { name: 'open', version: '1.0.0', status: 'valid' },
    { name: 'range', version: '1.1.0', status: 'valid' },
    { name: 'gone', version: '1.0.9', status: 'invalid' },
  ])
})

test('the version fetched must be the version asked for', async () => {
  const api = `oci://${registry.host}/charts/api`
  const run = await validate({
    'helmfile.yaml': `${repositories()}
helmDefaults:
  plainHttp: true
releases:
  - { name: with-v, chart: acme/web, version: v1.0.0 }
  - { name: without-v, chart: acme/web, version: 2.0.0 }
  - { name: build, chart: acme/web, version: 3.0.0+b1 }
  - { name: other-build, chart: acme/web, version: 3.0.0+b2 }   <== pin-not-found other-build
  - { name: short, chart: acme/web, version: '1.1' }   <== pin-not-exact short
  - name: none
    chart: acme/web   <== pin-not-exact none
  - { name: oci, chart: hub/api, version: 1.0.0 }
  - { name: oci-v, chart: hub/api, version: v1.0.0 }   <== pin-not-found oci-v
  - { name: oci-short, chart: hub/api, version: '1.1' }
  - { name: oci-build, chart: hub/api, version: 3.0.0+b1 }
  - { name: url-tag, chart: '${api}:1.0.0' }
  - name: bad-url-tag
    chart: ${api}:9.0.0   <== pin-not-found bad-url-tag
  - name: two-tags
    chart: ${api}:9.0.0   <== pin-ignored two-tags
    version: 1.0.0
  - { name: digest, chart: '${api}@${digest}' }
  - { name: both, chart: hub/api, version: '1.0.0@${digest}' }
  - name: digest-wins
    chart: hub/api
    version: 9.9.9@${digest}   <== pin-mismatch digest-wins
  - { name: local, chart: charts/clamav }
  - name: drifted
    chart: charts/clamav
    version: 0.1.0   <== pin-ignored drifted
  - { name: tarball, chart: '${site.url}/web-1.0.0.tgz' }
  - name: bad-tarball
    chart: ${site.url}/web-9.0.0.tgz   <== pin-not-found bad-tarball
`,
    ...chartAt('charts/clamav', { name: 'clamav', version: '0.2.0' }),
  })
  expect(run.found).toEqual(run.expected)
  const valid = run.report.releases.filter(({ status }) => status === 'valid')
  expect(Object.fromEntries(valid.map(({ name, version }) => [name, version]))).toEqual({
    ...{ 'with-v': '1.0.0', 'without-v': 'v2.0.0', build: '3.0.0+b1' },
    ...{ oci: '1.0.0', 'oci-short': '1.1', 'oci-build': '3.0.0+b1', 'url-tag': '1.0.0', 'two-tags': '1.0.0' },
    ...{ digest: '1.0.0', both: '1.0.0', local: '0.2.0', drifted: '0.2.0', tarball: '1.0.0' },
  })
})

test('a release that is off has its pin checked mildly, or with enabled-only not at all', async () => {
  const files = {
    'helmfile.yaml': `${repositories()}
values:
  - extra: { enabled: false }
releases:
  - { name: kept, chart: acme/web, version: 1.0.0 }
  - { name: removed, chart: acme/web, version: 9.0.0, installed: false }   <== pin-not-found removed
  - name: conditional
    chart: acme/db
    version: 9.0.0   <== pin-not-found conditional
    condition: extra.enabled
    values: [absent.yaml]
`,
  }
  const run = await validate(files)
  expect(run.found).toEqual(run.expected)
  expect(run.report.findings.map(({ severity }) => severity)).toEqual(['warning', 'warning'])
  expect(run).toMatchObject({
    code: 0,
    statuses: { kept: 'valid', removed: 'skipped', conditional: 'skipped' },
  })

  const only = await validate(files, { 'enabled-only': 'true' })
  expect(only).toMatchObject({ code: 0, found: [] })
  for (const { report } of [run, only]) expect(report.unchecked).toEqual([])
})
