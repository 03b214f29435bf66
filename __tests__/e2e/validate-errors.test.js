// helmfile's own errors, on the line of the source.
import { runAction } from '../support/action.js'
import { folder } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { validate } from '../support/marked.js'

const APP = chartAt('app', { name: 'app', version: '1.0.0' })
/** Its first part is longer, and its second shorter, when it is rendered. */
const PREAMBLE = `values:
{{- range until 5 }}
  - key{{ . }}: value
{{- end }}
---
{{/* A comment
     of three
     lines. */}}
{{- if false }}
helmDefaults:
  wait: true
{{- end }}
releases:
  - name: app
    chart: ./app`

test('a state that does not load is reported for each entry file', async () => {
  const entries = {
    'template.yaml.gotmpl': `${PREAMBLE}\n    version: {{ .Values.absent }}   <== helmfile-error\n`,
    'function.yaml.gotmpl': `${PREAMBLE}\n    version: {{ "a" | quot }}   <== helmfile-error\n`,
    'variable.yaml.gotmpl': `${PREAMBLE}\n    version: {{ requiredEnv "UNSET" }}   <== helmfile-error\n`,
    'read.yaml.gotmpl': `${PREAMBLE}\n    version: {{ readFile "absent.txt" }}   <== helmfile-error\n`,
    'yaml.yaml.gotmpl': `${PREAMBLE}\n    namespace: a: {{ "b" }}   <== helmfile-error\n    wait: true\n`,
    'key.yaml.gotmpl': `${PREAMBLE}\n    verison: {{ "1.0.0" }}   <== helmfile-error\n    nmespace: a   <== helmfile-error\n`,
    'type.yaml': 'releases:\n  - name: app\n    chart: ./app\n    needs: db   <== helmfile-error\n',
    'twice.yaml': 'releases:\n  - name: app\n    chart: ./app\n    chart: ./app   <== helmfile-error\n',
    'suffix.yaml':
      'releases:\n  - name: app\n    {{ if true }}   <== helmfile-error\n    chart: ./app\n    {{ end }}\n',
    'no-chart.yaml': 'releases:\n  - { name: a, chart: ./app }\n  - name: b   <== helmfile-error\n',
    'inherit.yaml':
      'templates:\n  common: { chart: ./app }\nreleases:\n  - name: a\n    inherit:   <== helmfile-error\n      - template: comon\n',
    'condition.yaml':
      'releases:\n  - name: a\n    chart: ./app\n    condition: absent.enabled   <== helmfile-error\n',
    'deferred.yaml':
      "releases:\n  - name: a\n    chart: ./app\n    namespace: '{{ .Values.absent }}'   <== helmfile-error\n",
    'duplicate.yaml':
      'releases:\n  - { name: a, chart: ./app }   <== helmfile-error\n  - { name: a, chart: ./app }\n',
    'needs.yaml': 'releases:\n  - name: a\n    chart: ./app\n    needs: [b]   <== helmfile-error a\n',
    'base.yaml': 'bases:\n  - parts/base.yaml.gotmpl\n',
    'no-base.yaml': 'helmDefaults: {}\nbases:\n  - parts/absent.yaml   <== helmfile-error\n',
    'no-nested.yaml': 'helmDefaults: {}\nhelmfiles:\n  - parts/absent.yaml   <== helmfile-error\n',
    'env-yaml.yaml': 'environments:\n  default:\n    values: [parts/broken.yaml]\n---\nreleases: []\n',
    'env-template.yaml':
      'environments:\n  default:\n    values: [parts/env.yaml.gotmpl]\n---\nreleases: []\n',
    'lock.yaml':
      "repositories: [{ name: acme, url: 'http://127.0.0.1:1' }]\nreleases:\n  - name: a\n    chart: acme/web\n    version: 2.0.0   <== helmfile-error\n",
    'include.yaml.gotmpl': '{{- if true }}\nhelmfiles:\n  - parts/extra.yaml.gotmpl\n{{- end }}\n',
  }
  const run = await validate(
    {
      ...entries,
      ...APP,
      'lock.lock': "dependencies: [{ name: web, version: 1.0.0, repository: 'http://127.0.0.1:1' }]\n",
      'parts/base.yaml.gotmpl':
        'helmDefaults: {}\n---\nhelmDefaults:\n  wait: {{ fail "no" }}   <== helmfile-error\n',
      'parts/broken.yaml': 'a: 1\nb: c: d   <== helmfile-error\n',
      'parts/env.yaml.gotmpl': 'a: 1\nb: {{ .Values.absent }}   <== helmfile-error\n',
      'parts/extra.yaml.gotmpl': `environments:
  default:
    values:
      - env.yaml
      - {{ env "STAGE" }}.yaml   <== helmfile-error
---
releases: []
`,
      'parts/env.yaml': 'a: 1\n',
      'parts/prod.yaml': 'a: 1\n',
    },
    { file: Object.keys(entries), mode: 'offline' },
    { env: { STAGE: 'prd' } },
  )
  expect(run.found).toEqual(run.expected)
  const at = (file) => run.report.findings.find((finding) => finding.file === file).message
  expect(at('template.yaml.gotmpl')).toContain('map has no entry for key "absent"')
  expect(at('key.yaml.gotmpl')).toBe('helmfile knows no key "verison" here. Did you mean "version"?')
  expect(at('suffix.yaml')).toContain('ends in .gotmpl')
  expect(at('parts/extra.yaml.gotmpl')).toBe('The file prd.yaml does not exist. Did you mean "prod.yaml"?')
  expect(run.summary).toContain('helmfile could not load')
})

test('errors that end a run of helmfile are all reported, and the other releases rendered', async () => {
  const run = await validate({
    'helmfile.d/1-values.yaml': `templates:
  lost: { values: [absent.yaml] }
releases:
  - name: no-file
    chart: ../app
    values:
      - ../values/good.yaml
      - ../values/god.yaml   <== helmfile-error no-file
  - name: by-name
    chart: ../app
    values: ['../values/{{ .Environment.Name }}/{{ .Release.Name }}.yaml']   <== helmfile-error by-name
  - name: optional-file
    chart: ../app
    missingFileHandler: Warn
    values: [../values/god.yaml]
  - { name: template, chart: ../app, values: [../values/good.yaml, ../values/template.yaml.gotmpl] }
  - { name: second-template, chart: ../app, values: [../values/second.yaml.gotmpl] }
  - { name: yaml, chart: ../app, values: [../values/broken.yaml] }
  - { name: rendered-yaml, chart: ../app, values: [{ a: 1 }, ../values/broken.yaml.gotmpl] }
  - { name: same-template, chart: ../app, values: [../values/template.yaml.gotmpl] }
  - { name: excepted, chart: ../app, inherit: [{ template: lost, except: [values] }] }
  - { name: first, chart: ../app }
`,
    'helmfile.d/2-needs.yaml': `releases:
  - { name: database, namespace: data, chart: ../app }
  - name: needy
    namespace: shop
    chart: ../app
    needs:
      - data/database
      - data/databse   <== helmfile-error needy
  - name: elsewhere
    namespace: shop
    chart: ../app
    needs: [database]   <== helmfile-error elsewhere
`,
    'helmfile.d/3-hooks.yaml': `releases:
  - { name: beside-hook, chart: ../app }
  - name: hooked
    chart: ../app
    hooks:
      - { events: [prepare], command: 'true' }
      - { events: [prepare], command: sh, args: [-c, 'echo out of luck >&2; exit 3'] }   <== helmfile-error hooked
`,
    'helmfile.d/4-patches.yaml': `releases:
  - name: patched
    chart: ../app
    jsonPatches:   <== helmfile-error patched
      - { target: { version: v1, kind: ConfigMap, name: patched }, patch: [{ op: remove, path: /absent }] }
  - { name: last, chart: ../app }
`,
    ...APP,
    'values/good.yaml': 'greeting: hi\n',
    'values/template.yaml.gotmpl': 'a: 1\ngreeting: {{ .Values.absent }}   <== helmfile-error template\n',
    'values/second.yaml.gotmpl': 'greeting: {{ requiredEnv "UNSET" }}   <== helmfile-error second-template\n',
    'values/broken.yaml': 'a: 1\nb: c: d   <== render-failed yaml\n',
    'values/broken.yaml.gotmpl': '{{/*\n*/ -}}\na: 1\nb: c: {{ 1 }}   <== render-failed rendered-yaml\n',
  })
  expect(run.found).toEqual(run.expected)
  expect(run.said('no-file')).toBe('The file ../values/god.yaml does not exist. Did you mean "good.yaml"?')
  expect(run.said('needy')).toContain('Did you mean "data/database"?')
  expect(run.said('elsewhere')).toContain('Did you mean "data/database"?')
  expect(run.said('hooked')).toBe('The hook sh failed: exit code 3: out of luck')
  expect(run.said('patched')).toMatch(/^helmfile could not make its chart: .*\/absent/)
  expect(run.statuses).toMatchObject({
    'same-template': 'skipped',
    database: 'skipped',
    excepted: 'valid',
    'optional-file': 'valid',
    first: 'valid',
    'beside-hook': 'valid',
    last: 'valid',
  })
})

test('an error that is about a whole state file stops only that file', async () => {
  const run = await validate({
    'helmfile.d/4-hook.yaml': `hooks:
  - { events: [prepare], command: 'false' }   <== helmfile-error
releases: [{ name: hooked, chart: ../app }]
`,
    'helmfile.d/2-cycle.yaml': `releases:
  - { name: a, chart: ../app, needs: [b] }   <== helmfile-error a
  - { name: b, chart: ../app, needs: [a] }
`,
    'helmfile.d/2-other-cluster.yaml': `releases:
  - { name: c, chart: ../app }
  - { name: d, chart: ../app, needs: [east//c] }   <== helmfile-error d
`,
    'helmfile.d/3-secrets.yaml': `releases:
  - name: secret
    chart: ../app
    secrets: [../secret.yaml]   <== helmfile-error secret
  - { name: other-secret, chart: ../app, secrets: [../secret.yaml] }
  - { name: last, chart: ../app }
`,
    'secret.yaml': 'a: 1\n',
    ...APP,
  })
  expect(run.found).toEqual(run.expected)
  expect(run.statuses).toMatchObject({
    hooked: 'skipped',
    b: 'skipped',
    'other-secret': 'skipped',
    last: 'valid',
  })
  expect(run.said('secret')).toContain('add that to helm-plugins.')
  expect(run.summary).toContain('helmfile stopped before it got to 4 releases')
})

test('namesakes keep their own errors, though no selector can part them', async () => {
  const run = await validate({
    'helmfile.d/1.yaml': `releases:
  - { name: web, kubeContext: east, chart: ../absent }   <== pin-not-found web
  - { name: web, kubeContext: west, chart: ../app }
  - { name: db, kubeContext: east, chart: ../app, values: [absent.yaml] }   <== helmfile-error db
  - { name: db, kubeContext: west, chart: ../app }
`,
    'helmfile.d/3.yaml': 'helmfiles: [{ path: ../own.yaml, selectors: [name=own] }]',
    'own.yaml': 'releases: [{ name: own, chart: ./app, values: [absent.yaml] }]   <== helmfile-error own',
    'helmfile.d/2.yaml': `namespace: everyone
releases:
  - { name: last, namespace: own, chart: ../app, valuesPathPrefix: ../app/, values: [values.yaml] }
`,
    ...APP,
  })
  expect(run.found).toEqual(run.expected)
  expect(run.report.releases).toMatchObject([
    { name: 'web', kubeContext: 'east', status: 'invalid' },
    { name: 'web', kubeContext: 'west', status: 'valid' },
    { name: 'db', kubeContext: 'east', status: 'invalid' },
    { name: 'db', kubeContext: 'west' },
    { name: 'last', namespace: 'everyone', status: 'valid' },
    { name: 'own', status: 'invalid' },
  ])
})

test('an environment that a state file does not declare is not passed over in silence', async () => {
  const files = {
    'helmfile.d/a.yaml': `environments: { prod: {}, staging: {} }\n---\nreleases: [{ name: a, chart: ../app }]\n`,
    'helmfile.d/b.yaml': `# Staging only.
environments:   <== state-skipped
  staging: {}
---
releases: [{ name: b, chart: ../absent }]
`,
    ...APP,
  }
  const partly = await validate(files, { environment: 'prod' })
  expect(partly).toMatchObject({ found: partly.expected, statuses: { a: 'valid' } })

  const unknown = await validate(files, { environment: 'prd' })
  expect(unknown.found).toEqual([
    'helmfile.d/a.yaml:1 no-releases',
    'helmfile.d/a.yaml:1 state-skipped',
    'helmfile.d/b.yaml:2 state-skipped',
  ])
  expect(unknown.said(undefined)).toContain('Did you mean "prod"?')
  expect(unknown.code).toBe(1)
})

test('a chart that does not render is reported on its template, or on the value', async () => {
  const schema = { properties: { replicas: { type: 'integer' } } }
  const run = await validate({
    'helmfile.yaml': `releases:
  - { name: template, chart: ./broken }
  - { name: schema, chart: ./strict, values: [strict.yaml] }
  - { name: no-chart, chart: ./nameless }   <== render-failed no-chart
`,
    ...chartAt('broken', { name: 'broken', version: '1.0.0' }),
    'broken/templates/bad.yaml': 'a: 1\nb: {{ .Values.absent.key }}   <== render-failed template\n',
    ...chartAt('strict', { name: 'strict', version: '1.0.0' }),
    'strict/values.schema.json': JSON.stringify(schema),
    'strict.yaml': 'greeting: hi\nreplicas: many   <== render-failed schema\n',
    'nameless/Chart.yaml': 'apiVersion: v2\n',
  })
  expect(run.found).toEqual(run.expected)
})

test('a file that is no YAML from its first line gets no advice about templates', async () => {
  const { report } = await runAction(folder({ 'helmfile.yaml': '```yaml\nreleases: []\n```\n' }))
  expect(report.findings).toMatchObject([{ rule: 'helmfile-error', file: 'helmfile.yaml', line: 1 }])
  expect(report.findings[0].message).toMatch(/^failed to read helmfile.yaml: yaml: /)
})
