import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { parseAllDocuments, stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { filesOf } from '../support/mirror.js'
import { newKey } from '../support/sops.js'

const cluster = sharedCluster()
const chart = (template, path = 'app') =>
  chartAt(path, {
    name: 'app',
    version: '1.0.0',
    files: template && { 'templates/configmap.yaml': template },
  })
const helmfile = (releases, environments = { default: {} }) => ({
  'helmfile.yaml': `${stringify({ environments })}---\n${stringify({ releases: releases.map((release) => ({ chart: './app', ...release })) })}`,
})
const textsIn = (dir) =>
  Object.fromEntries(Object.entries(filesOf(dir)).map(([path, bytes]) => [path, String(bytes)]))
const objectsIn = (text, version = '1.1') =>
  parseAllDocuments(text, { version }).map((document) => document.toJS())

async function render(dir, inputs, options) {
  const run = await runAction(dir, { 'manifests-dir': 'out', ...inputs }, options)
  return {
    ...run,
    files: run.outputs['failure-reason'] === 'bad-input' ? undefined : textsIn(join(dir, 'out')),
  }
}

test('secrets are hidden however they are spelt, and each value keeps its type', async () => {
  const key = newKey()
  const dir = folder({
    ...chart(`apiVersion: v1
kind: Secret
metadata: { name: {{ .Release.Name }} }
data: { own: {{ "MARK-own" | b64enc }} }
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}
  labels: { tier: web }
data:
  cut: {{ .Values.word | trunc 5 | quote }}
  escaped: {{ .Values.word | urlquery | replace "A" "A-" | quote }}
  {{ .Values.word | lower | replace "!" "" }}: named
  config: |
    level = debug
    password = MARK-plain
---
apiVersion: v1
kind: Service
metadata: { name: {{ .Release.Name }} }
spec: { ports: [{ port: {{ .Values.port | default 80 }}, name: http }] }
`),
    'secrets.yaml': key.encrypt({ word: 'MARK!sops', port: 4711 }),
    'env.yaml.gotmpl': 'word: {{ requiredEnv "WORD" | quote }}\n',
    ...helmfile([
      { name: 'sops', secrets: ['secrets.yaml'] },
      { name: 'variable', values: ['env.yaml.gotmpl'] },
      { name: 'set', set: [{ name: 'word', value: 'MARK!set-9' }] },
      {
        name: 'patched',
        secrets: ['secrets.yaml'],
        forceNamespace: 'a',
        hooks: [{ events: ['prepare'], command: 'true' }],
      },
    ]),
  })
  const { files, report } = await render(dir, { 'secret-env': 'WORD=MARK!variable' }, { env: key.env })
  expect(Object.values(files).join()).not.toMatch(/MA-?RK|TUFSS|4711/i)
  for (const name of ['sops', 'variable', 'set']) {
    const [secret, configMap, service] = objectsIn(files[`default/_/${name}.yaml`])
    expect(secret).toEqual({
      apiVersion: 'v1',
      kind: 'Secret',
      metadata: { name },
      data: { own: btoa('***') },
    })
    expect(configMap.metadata).toEqual({ name, labels: { tier: 'web' } })
    expect(configMap.data).toEqual({ cut: '***', escaped: '***', config: 'level = debug\npassword = ***\n' })
    expect(service.spec.ports).toEqual([{ name: 'http', port: name === 'sops' ? 0 : 80 }])
  }
  expect(files['default/_/sops.yaml']).toContain('# Hidden: spec.ports[0].port\n')
  expect(
    objectsIn(files['default/_/patched.yaml'])
      .map(({ kind, metadata }) => `${kind}/${metadata.name}`)
      .sort(),
  ).toEqual(['ConfigMap/patched', 'Secret/patched', 'Service/patched'])
  expect(JSON.stringify(report.unchecked)).toMatch(/no values but names[^"]*patched/)
})

test.each(HELMS)('the same stack gives the same bytes anywhere, with helm $version', async (helm) => {
  const stack = {
    ...chart(`apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }}-{{ randAlphaNum 5 | lower }} }
data:
  steady: {{ print "until now " (toDate "2006-01-02" "2020-02-02" | date "2006") }}
  given: {{ .Values.given | default "none" | quote }}
  id: {{ uuidv4 }}
  second: {{ now | unixEpoch | quote }}
  year: {{ now | date "2006" | quote }}
  ca: {{ htpasswd "a" "b" | quote }}
  {{- if ne .Release.Name "patched" }}
  coin: {{ randInt 0 2 | quote }}
  utc: {{ dateInZone "2006" (now) "UTC" | quote }}
  {{- end }}
`),
    'day.yaml.gotmpl': 'given: {{ now | date "2006-01-02" | quote }}\n',
    ...helmfile([
      { name: 'web' },
      { name: 'dated', values: ['day.yaml.gotmpl'] },
      {
        name: 'patched',
        transformers: [
          {
            apiVersion: 'builtin',
            kind: 'LabelTransformer',
            metadata: { name: 'a' },
            labels: { a: 'b' },
            fieldSpecs: [{ path: 'metadata/labels', create: true }],
          },
        ],
      },
    ]),
  }
  const [first, second] = [
    await render(folder(stack), {}, { helm }),
    await render(folder(stack), {}, { helm }),
  ]
  expect(first.files).toEqual(second.files)
  const shown = (name) =>
    Object.entries(objectsIn(first.files[`default/_/${name}.yaml`])[0].data).filter(
      ([, value]) => value !== '***',
    )
  const steady = { steady: 'until now 2020' }
  expect(['web', 'patched', 'dated'].map((name) => Object.fromEntries(shown(name)))).toEqual([
    { ...steady, given: 'none' },
    { ...steady, given: 'none' },
    steady,
  ])
})

test('any text reads back as it was, in YAML 1.1, in YAML 1.2 and in helm', async () => {
  const pieces = [
    'no',
    'y',
    '0o17',
    '1e3',
    '0x_1',
    '12:30',
    '2001-01-01',
    '~',
    '=',
    '<<',
    '---',
    '\n',
    ' ',
    '\t',
    '#',
    ': ',
    '\u0085',
    '\u2028',
    '\x7f',
    '\r',
    '"',
    'é',
  ]
  const texts = [
    ...pieces,
    ...(await fc.sample(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 5 }), {
      seed: 1,
      numRuns: 300,
    })),
  ]
  const escape = (text) =>
    JSON.stringify(text).replace(
      /[^ -~]/g,
      (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`,
    )
  const spec = {
    texts,
    keys: Object.fromEntries(pieces.filter((key) => key !== '<<').map((key) => [key, 1])),
  }
  const dir = folder({
    ...chart(
      `apiVersion: example.com/v1\nkind: Texts\nmetadata: { name: a }\nspec: ${escape(spec).replaceAll('}}', '} }')}\n`,
    ),
    ...helmfile([{ name: 'web' }]),
  })
  const text = (await render(dir)).files['default/_/web.yaml']
  for (const version of ['1.1', '1.2']) expect(objectsIn(text, version)[0].spec).toEqual(spec)
  write(
    dir,
    chart(
      `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\ndata: { read: {{ (.Files.Get "written" | fromYaml).spec | toJson | b64enc }} }\n`,
    ),
  )
  write(dir, { 'app/written': text })
  const { read } = objectsIn((await render(dir)).files['default/_/web.yaml'])[0].data
  expect(JSON.parse(Buffer.from(read, 'base64'))).toEqual(spec)
})

test('each release has its own file inside the folder, and only stale ones of this run go', async () => {
  const environments = { staging: {}, '../up': {} }
  const web = [
    { name: 'web', namespace: 'a' },
    { name: 'web', namespace: 'b', kubeContext: 'x/1' },
    { name: 'web', namespace: 'b', kubeContext: 'x/2' },
  ]
  const dir = folder({
    ...chart(),
    ...helmfile([...web, { name: 'old', namespace: '..' }], environments),
    'out/staging/a/mine.yaml': 'a: 1\n',
  })
  const paths = async (inputs) => Object.keys((await render(dir, inputs)).files).sort()
  const of = (environment, ...more) =>
    ['a/web', 'b/web@x%2F1', 'b/web@x%2F2', ...more].map((name) => `${environment}/${name}.yaml`)
  const both = [...of('%2E.%2Fup', '%2E./old'), ...of('staging', '%2E./old', 'a/mine')].sort()
  expect(await paths({ environment: '*' })).toEqual(both)
  expect(await paths({ environment: 'staging', selector: 'namespace=a' })).toEqual(both)

  copyFileSync(join(dir, 'out/staging/a/web.yaml'), join(dir, 'out/staging/a/copy.yaml'))
  write(dir, helmfile(web, { staging: {} }))
  const staging = of('staging', 'a/mine', 'a/copy').sort()
  expect(await paths({ environment: 'staging' })).toEqual([...of('%2E.%2Fup', '%2E./old'), ...staging].sort())
  write(dir, { 'other.yaml': helmfile([{ name: 'other' }])['helmfile.yaml'] })
  await paths({ file: 'other.yaml' })
  expect(await paths({ environment: '*' })).toEqual(['default/_/other.yaml', ...staging])
  expect(readdirSync(join(dir, 'out'))).toEqual(['default', 'staging'])
})

test("nothing is written through a link, over someone's file, or into a chart", async () => {
  const outside = folder({ 'web.yaml': 'theirs' })
  const refusal = async (prepare, inputs) => {
    const dir = folder({
      ...chart(),
      ...helmfile([
        { name: 'first', namespace: 'a' },
        { name: 'web', namespace: 'b' },
      ]),
    })
    prepare(dir)
    const { report } = await render(dir, inputs)
    expect(readdirSync(dir, { recursive: true }).filter((path) => path.includes('first'))).toEqual([])
    return `${report.failureReason}: ${report.findings[0].message}`
  }
  const link =
    (path, target = outside) =>
    (dir) => {
      mkdirSync(join(dir, path, '..'), { recursive: true })
      symlinkSync(target, join(dir, path))
    }
  expect(await refusal(link('out'))).toMatch('bad-input: manifests-dir: out is a link')
  expect(await refusal(link('out/default/b'))).toMatch('out/default/b is a link')
  expect(await refusal(link('out/default/b/web.yaml', join(outside, 'web.yaml')))).toMatch('is in the way')
  expect(await refusal((dir) => write(dir, { 'out/default/b/web.yaml': 'mine' }))).toMatch('is in the way')
  expect(await refusal((dir) => write(dir, { out: 'a file' }))).toMatch('cannot be written')
  expect(await refusal(() => {}, { 'manifests-dir': 'app/out' })).toMatch('inside the chart')
  const plain = {
    'out/a.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: a }\n',
    ...helmfile([{ name: 'first', chart: './out' }]),
  }
  expect(await refusal((dir) => write(dir, plain))).toMatch('inside the chart')
  expect(await refusal(() => {}, { mode: 'offline' })).toMatch('needs mode render')
  expect(textsIn(outside)).toEqual({ 'web.yaml': 'theirs' })
})

test("plan writes what the cluster renders, without what a chart copies from the cluster's Secrets", async () => {
  await cluster.kubectl(
    'create',
    'secret',
    'generic',
    'theirs',
    '--from-literal=a=MARK-live',
    '-n',
    'default',
  )
  const dir = folder({
    ...chart(`apiVersion: v1
kind: ConfigMap
metadata: { name: web }
data:
  copied: {{ dig "data" "a" "" (lookup "v1" "Secret" "default" "theirs") | b64dec | quote }}
  minor: {{ .Capabilities.KubeVersion.Minor | quote }}
`),
    ...helmfile([{ name: 'web', namespace: 'default' }]),
  })
  const { files } = await render(dir, {
    command: 'plan',
    kubeconfig: readFileSync(cluster.kubeconfig, 'utf8'),
  })
  expect(objectsIn(files['default/default/web.yaml'])[0].data).toEqual({ copied: '***', minor: '34' })
})
