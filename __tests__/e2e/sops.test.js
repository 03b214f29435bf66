import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run as runProgram } from '../../src/base/process.ts'
import { machine, runAction, runCli } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { chartAt, serveCharts } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { repository } from '../support/git.js'
import { ARCH, digestOf, OS } from '../support/mirror.js'
import { serve } from '../support/server.js'
import { changeOf, everythingShown, newKey } from '../support/sops.js'

const cluster = sharedCluster()
const key = newKey()
const PLANTED = /MARK|TUFSSy|1BUkst|NQVJLL/i
const template = (text, more) => ({
  name: 'app',
  version: '1.0.0',
  files: { 'templates/configmap.yaml': text, ...more },
})
const APP = chartAt(
  'app',
  template(`apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }} }
data:
  memory: {{ .Values.memory | default "none" | quote }}
  level: {{ .Values.level | default "none" | quote }}
  cut: {{ .Values.word | default "none" | trunc 5 | quote }}
  count: {{ .Values.count | default 0 | quote }}
`),
)
const release = (name, more = '', chart = 'app') => `  - { name: ${name}, chart: ./${chart}, ${more} }\n`
const leaks = (run) =>
  everythingShown(run)
    .replaceAll(/markdown|remark/gi, '')
    .match(PLANTED)?.[0]
const deploy = (dir, command, options) =>
  runAction(dir, { command, kubeconfig: readFileSync(cluster.kubeconfig, 'utf8') }, options)

test('sops is downloaded, checked and cached, and only for a stack that has secrets', async () => {
  const program = `#!/bin/sh\nexec '${bin('sops')}' "$@"\n`
  const [base, asset] = ['github.com/getsops/sops/releases/download/v3.13.1', `sops-v3.13.1.${OS}.${ARCH}`]
  const site = await serve({
    [`${base}/${asset}`]: program,
    [`${base}/sops-v3.13.1.checksums.txt`]: `${digestOf(program)}  ${asset}\n`,
  })
  const dir = folder({
    ...APP,
    'secrets.yaml': key.encrypt({ word: 'MARK-word' }),
    'helmfile.yaml': `releases:\n${release('plain')}${release('web', 'secrets: [secrets.yaml]')}`,
  })
  const env = { ...key.env, RUNNER_TOOL_CACHE: folder() }
  const run = (inputs) =>
    runAction(dir, { 'sops-version': '3.13.1', 'download-mirror': site.url, ...inputs }, { env })

  expect((await run({ selector: 'name=plain' })).report.tools).not.toHaveProperty('sops')
  expect(site.requests).toEqual([])
  const altered = await run({ checksums: `${'0'.repeat(64)}  ${asset}` })
  expect(altered.outputs['failure-reason']).toBe('install-failed')
  expect((await run()).report).toMatchObject({ result: 'passed', tools: { sops: '3.13.1' }, unchecked: [] })
  site.requests.length = 0
  expect((await run()).report.result).toBe('passed')
  expect(site.requests).toEqual([])
})

test('a typo is seen beside a secret, and only the release that changed is rendered again', async () => {
  const values = (memory) => ({ 'web.yaml': `memory: ${memory}\n` })
  const dir = repository({
    ...APP,
    ...values('256Mi'),
    'secrets.enc': key.encrypt({ word: 'MARK-word' }),
    'whole.gotmpl': key.encrypt('word: MARK-{{ "whole" }}\n', 'whole.gotmpl'),
    'helmfile.yaml': `releases:
${release('web', 'values: [web.yaml], secrets: [secrets.enc]')}${release('same', 'secrets: [secrets.enc, whole.gotmpl]')}${release('plain', 'values: [web.yaml]')}`,
  })
  write(dir, values('25Mi'))
  const calls = join(folder(), 'calls')
  const tools = folder({ helm: `#!/bin/sh\necho "$1 $2" >>'${calls}'\nexec '${HELMS[0].path}' "$@"\n` })
  const run = await runAction(
    dir,
    { 'base-ref': 'HEAD' },
    { helm: { path: join(tools, 'helm') }, env: key.env },
  )
  expect(changeOf(run, 'web')).toMatch(/cut: \*\*\*\n[^]*- +memory: 256Mi\n\+ +memory: 25Mi/)
  expect(leaks(run)).toBeUndefined()
  const renders = (name) => readFileSync(calls, 'utf8').split(`template ${name}\n`).length - 1
  expect(renders('web')).toBe(4)
  expect(Math.max(renders('same'), renders('plain'))).toBeLessThanOrEqual(2)
})

describe.each(HELMS)('with Helm $major', (helm) => {
  const namespace = `sops-${helm.major}`
  const state = (name) => `environments: { default: { secrets: [environment.yaml] } }
---
releases:
${release(name, `namespace: ${namespace}, values: [values.yaml, { count: "{{ .Values.count }}" }], secrets: [secrets.yaml]`)}`
  const files = (name) => ({
    ...APP,
    'values.yaml': 'level: first level\nmemory: 256Mi\n',
    'environment.yaml': key.encrypt({ count: 7 }),
    'secrets.yaml': key.encrypt({ word: 'MARK-word', gone: 'MARK-gone', same: true }),
    'helmfile.yaml.gotmpl': state(name),
  })

  test('without a key, validate and rehearse use placeholders and name the keys that change', async () => {
    const dir = repository(files('fork'))
    key.set(join(dir, 'secrets.yaml'), 'extra', 'MARK-extra')
    key.unset(join(dir, 'secrets.yaml'), 'gone')
    key.set(join(dir, 'environment.yaml'), 'count', 8)
    const command = helm.major === 4 ? 'validate' : 'rehearse'
    const run = await runAction(dir, { command, 'base-ref': 'HEAD', 'control-plane': 'system' }, { helm })
    expect(run.report).toMatchObject({ result: 'passed', changed: true })
    expect(run.report.secretFiles).toEqual([
      { file: 'environment.yaml', placeholders: true, added: [], changed: ['count'], removed: [] },
      { file: 'secrets.yaml', placeholders: true, added: ['extra'], changed: [], removed: ['gone'] },
    ])
    expect(changeOf(run, 'fork')).toBe('data.count')
    expect(run.summary).toMatch(/used placeholders[^]*`secrets.yaml`: added `extra`; removed `gone`/)
  })

  test('without a key, plan and apply name the file and change nothing', async () => {
    const dir = folder(files('keyless'))
    const ofEnvironment = await deploy(dir, 'plan', { helm })
    expect(ofEnvironment.places).toEqual(['helmfile-error helmfile.yaml.gotmpl:1'])
    expect(ofEnvironment.report.findings[0].message).toMatch(
      /^Cannot decrypt the file "environment.yaml": plan needs the real values.*age identit/,
    )

    const other = newKey()
    write(dir, { 'environment.yaml': other.encrypt({ count: 7 }) })
    const kubeconfig = readFileSync(cluster.kubeconfig, 'utf8')
    const ofRelease = await runAction(
      dir,
      { command: 'apply', kubeconfig, 'fail-on': 'never' },
      { helm, env: other.env },
    )
    expect([ofRelease.code, ofRelease.places[0]]).toEqual([1, 'helmfile-error helmfile.yaml.gotmpl:4'])
    expect(ofRelease.report.findings[0].message).toMatch(/^Cannot decrypt the file "secrets.yaml"/)
    expect(await cluster.kubectl('get', 'configmaps,secrets', '-A', '-o', 'name')).not.toContain('keyless')
  })

  test('a deployed value is shown once an apply has recorded that no secret flowed into it', async () => {
    const dir = folder(files('web'))
    const options = { helm, env: key.env }
    const env = { ...machine({ helm }), KUBECONFIG: cluster.kubeconfig }
    const byHand = (...set) =>
      runProgram(
        helm.path,
        [
          'upgrade',
          '--install',
          'web',
          './app',
          '-n',
          namespace,
          '--create-namespace',
          '--set=memory=1Gi,word=MARK-old',
          ...set,
        ],
        { cwd: dir, env },
      )
    await byHand('--set=level=MARK-was a secret')
    const first = await deploy(dir, 'apply', options)
    expect(changeOf(first, 'web')).toMatch(
      /- +level: \*\*\*\n- +memory: 1Gi\n[^]*\+ +level: first level\n\+ +memory: 256Mi/,
    )
    expect(
      await cluster.kubectl(
        'get',
        'configmap',
        'web',
        '-n',
        namespace,
        '-o',
        'jsonpath={.data.cut} {.data.count}',
      ),
    ).toBe('MARK- 7')

    write(dir, {
      'values.yaml': 'level: second level\nmemory: 25Mi\n',
      'secrets.yaml': key.encrypt({ word: 'other-MARK' }),
    })
    const second = await deploy(dir, 'plan', options)
    expect(changeOf(second, 'web')).toMatch(
      /- +level: first level\n- +memory: 256Mi\n[^]*\+ +level: second level/,
    )

    // helm carries the label over, but it is no longer true.
    await byHand('--set=level=MARK-by hand')
    const third = await deploy(dir, 'plan', options)
    expect(changeOf(third, 'web')).toMatch(/- +level: \*\*\*/)
    expect([first, second, third].flatMap((run) => leaks(run) ?? [])).toEqual([])
  })

  test('a patch that the server cannot decode shows nothing of the live Secret', async () => {
    const secret = (port) =>
      chartAt(
        'app',
        template(`{ apiVersion: v1, kind: Secret, metadata: { name: live }, stringData: { port: ${port} } }`),
      )
    const dir = folder({
      ...secret('"5432"'),
      'helmfile.yaml': `releases:\n${release('live', `namespace: ${namespace}`)}`,
    })
    await deploy(dir, 'apply', { helm })
    await cluster.kubectl(
      'patch',
      'secret',
      'live',
      '-n',
      namespace,
      '-p',
      '{"stringData":{"added":"MARK-controller"}}',
    )
    write(dir, secret(5433))
    const run = await deploy(dir, 'apply', { helm })
    expect(run.report.result).toBe('failed')
    expect(run.summary).toContain('stringData')
    expect(leaks(run)).toBeUndefined()
  })
})

test("the user's own helm-secrets decrypts, and the diff is as readable", async () => {
  const home = machine()
  const used = join(folder(), 'used')
  write(home.HELM_PLUGINS, {
    'own/plugin.yaml': 'name: secrets\nversion: 4.6.0\nusage: x\ncommand: $HELM_PLUGIN_DIR/run\n',
    'own/run': `#!/bin/sh\necho "$1" >>'${used}'\nexec sops --decrypt "$2"\n`,
  })
  const dir = repository({
    ...APP,
    'values.yaml': 'memory: 256Mi\n',
    'environment.yaml': key.encrypt({ word: 'MARK-word' }),
    'helmfile.yaml.gotmpl': `environments: { default: { secrets: [environment.yaml] } }\n---\nreleases:\n${release('web', 'values: [values.yaml, { word: "{{ .Values.word }}" }]')}`,
  })
  write(dir, { 'values.yaml': 'memory: 25Mi\n' })
  for (const env of [key.env, {}]) {
    const run = await runAction(dir, { 'base-ref': 'HEAD' }, { env: { ...home, ...env } })
    expect(changeOf(run, 'web')).toMatch(/cut: \*\*\*\n[^]*\+ +memory: 25Mi/)
    expect(leaks(run)).toBeUndefined()
  }
  expect(existsSync(used)).toBe(true)
})

test('a hook never runs with made-up secrets, and finds its own plugins', async () => {
  const seen = join(folder(), 'seen')
  const dir = repository({
    ...APP,
    'values.yaml': 'memory: 256Mi\n',
    'environment.yaml': key.encrypt({ word: 'MARK-word' }),
    'helmfile.yaml.gotmpl': `environments: { default: { secrets: [environment.yaml] } }
---
hooks: [{ events: [prepare], command: sh, args: [-c, "echo {{ .Values.word }} $(helm plugin list | wc -l) >>${seen}"] }]
releases:
${release('web', 'values: [values.yaml, { word: "{{ .Values.word | upper }}" }]')}`,
  })
  write(dir, { 'values.yaml': 'memory: 25Mi\n' })
  const run = await runAction(dir, { 'base-ref': 'HEAD' }, { env: key.env })
  expect(changeOf(run, 'web')).toMatch(/cut: \*\*\*\n[^]*\+ +memory: 25Mi/)
  expect(new Set(readFileSync(seen, 'utf8').trim().split('\n'))).toEqual(new Set(['MARK-word 2']))
})

test("an environment's secret is followed through helmDefaults and through plain manifests", async () => {
  const environment = 'environments: { default: { secrets: [environment.yaml] } }\n---\n'
  const manifest = (memory) =>
    `{ apiVersion: v1, kind: ConfigMap, metadata: { name: raw }, data: { cut: {{ .Values.word | trunc 5 }}, memory: ${memory} } }`
  const files = (memory) => ({
    'values.yaml': `memory: ${memory}\n`,
    'raw/map.yaml.gotmpl': manifest(memory),
  })
  const dir = repository({
    ...APP,
    ...files('256Mi'),
    'environment.yaml': key.encrypt({ word: 'MARK-word' }),
    'flags.yaml.gotmpl': `${environment}helmDefaults: { args: ["--set=word={{ .Values.word }}"] }\nreleases:\n${release('web', 'values: [values.yaml]')}`,
    'raw.yaml': `${environment}releases:\n${release('raw', '', 'raw')}`,
  })
  write(dir, files('25Mi'))
  const run = await runAction(
    dir,
    { 'base-ref': 'HEAD', file: ['flags.yaml.gotmpl', 'raw.yaml'] },
    { env: key.env },
  )
  for (const name of ['web', 'raw']) expect(changeOf(run, name)).toMatch(/cut: \*\*\*\n[^]*\+ +memory: 25Mi/)
  expect(leaks(run)).toBeUndefined()
})

test('when the second render fails, only paths are shown', async () => {
  const strict =
    APP['app/templates/configmap.yaml'] +
    '{{ if not (hasPrefix "MARK" .Values.word) }}{{ fail "no" }}{{ end }}'
  const dir = repository({
    ...chartAt('app', template(strict)),
    'values.yaml': 'memory: 256Mi\n',
    'secrets.yaml': key.encrypt({ word: 'MARK-word' }),
    'helmfile.yaml': `releases:\n${release('web', 'values: [values.yaml], secrets: [secrets.yaml]')}`,
  })
  write(dir, { 'values.yaml': 'memory: 25Mi\n' })
  expect(changeOf(await runAction(dir, { 'base-ref': 'HEAD' }, { env: key.env }), 'web')).toBe('data.memory')
})

test('a failure that a placeholder may have caused is no error, and any other still is', async () => {
  const map = (text) => `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: {{ .Release.Name }} }\n${text}\n`
  const pod = (resources) =>
    `{ apiVersion: v1, kind: Pod, metadata: { name: {{ .Release.Name }} }, spec: { containers: [{ name: a, image: a, resources: ${resources} }] } }`
  const schema = (name) => ({
    'values.schema.json': JSON.stringify({ properties: { [name]: { pattern: '^MARK' } } }),
  })
  const charts = {
    checked: template(map('{{ if not (hasPrefix "MARK" .Values.word) }}{{ fail "not a key" }}{{ end }}')),
    schema: template(map(''), schema('word')),
    'other-schema': template(map(''), schema('greeting')),
    required: template(map('data: { a: {{ .Values.word }}, b: {{ required "give b" .Values.b }} }')),
    quantity: template(pod('{ limits: { memory: {{ .Values.word }} } }')),
    typo: template(pod('{ limit: { memory: {{ .Values.word }} } }')),
    syntax: template(map('{{ .Values.word | nothing }}')),
  }
  const site = await serveCharts([template(map(''))], { auth: { username: 'bot', password: 'MARK-word' } })
  const dir = folder({
    ...Object.assign(...Object.entries(charts).map(([name, spec]) => chartAt(name, spec))),
    'secrets.yaml': key.encrypt({ word: 'MARK-word' }),
    'helmfile.yaml.gotmpl': `environments: { default: { secrets: [secrets.yaml] } }
---
repositories: [{ name: acme, url: "${site.url}", username: bot, password: "{{ .Values.word }}" }]
releases:
  - { name: private, chart: acme/app, version: 1.0.0 }
${Object.keys(charts)
  .map((name) => release(name, 'secrets: [secrets.yaml]', name))
  .join('')}`,
  })
  const run = await runAction(dir)
  expect(run.statuses).toEqual({
    ...{ private: 'skipped', checked: 'skipped', schema: 'skipped', quantity: 'valid' },
    ...{ 'other-schema': 'invalid', required: 'invalid', syntax: 'invalid', typo: 'invalid' },
  })
  expect(run.report.unchecked.join('\n')).toMatch(/checked gets render-failed with placeholders.*not a key/)

  const rehearsal = await runAction(dir, {
    command: 'rehearse',
    'control-plane': 'system',
    selector: 'name=checked',
  })
  expect(rehearsal.report).toMatchObject({ result: 'passed', findings: [] })
  expect(rehearsal.summary).toContain('Nothing was rehearsed')
})

test.each([
  ['was edited by hand', (text) => `added: 1\n${text}`, /secrets.yaml": added is not encrypted/],
  [
    'is not encrypted',
    () => 'word: plain\n',
    /secrets.yaml": sops did not encrypt it. If it holds secrets, encrypt it/,
  ],
])('a file that %s is an error', async (_, damage, message) => {
  const dir = folder({
    ...APP,
    'secrets.yaml': damage(key.encrypt({ word: 'MARK-word' })),
    'helmfile.yaml': `releases:\n${release('web', 'secrets: [secrets.yaml]')}`,
  })
  for (const env of [key.env, {}]) {
    const { report, places } = await runAction(dir, {}, { env })
    expect(places).toEqual(['helmfile-error helmfile.yaml:2'])
    expect(report.findings[0].message).toMatch(message)
  }
})

test('with no key, emit-values prints no placeholder, and a made-up image is no error', async () => {
  const pod =
    'apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec: { containers: [{ name: a, image: "a@{{ .Values.digest }}" }] }\n'
  const dir = folder({
    ...chartAt('app', template(pod)),
    'secrets.yaml': key.encrypt({ digest: `sha256:${'ab'.repeat(32)}` }),
    'helmfile.yaml': `releases:\n${release('web', 'secrets: [secrets.yaml]')}`,
  })
  expect(await runCli(dir, ['emit-values', 'web'])).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('sops has no key for'),
  })
  expect((await runAction(dir)).report.result).toBe('passed')
})

test('a secret that a helper template fetches is hidden', async () => {
  const helper = (word) => ({
    'values/_helpers.tpl': `{{ define "word" }}{{ fetchSecretValue "ref+echo://${word}" }}{{ end }}`,
  })
  const dir = repository({
    ...APP,
    ...helper('MARK-old'),
    'values/web.yaml.gotmpl': 'level: {{ include "word" . }}\n',
    'helmfile.yaml': `releases:\n${release('web', 'values: [values/web.yaml.gotmpl]')}`,
  })
  const run = await runAction(write(dir, helper('MARK-new')), { 'base-ref': 'HEAD' })
  expect([run.statuses, leaks(run)]).toEqual([{ web: 'upgrade' }, undefined])
})
