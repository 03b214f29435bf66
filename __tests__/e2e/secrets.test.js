// Every planted value holds MARK, whether it is the old one or the new.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run as runProgram } from '../../src/base/process.ts'
import { machine, runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt, serveCharts } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { repository } from '../support/git.js'
import { serveGitHub } from '../support/github.js'

const cluster = sharedCluster()
const base64 = (text) => Buffer.from(text).toString('base64')
/** MARK, and the part of its base64 that is the same at each offset. */
const PLANTED = /MARK-|TUFSSy|1BUkst|NQVJLL/

const APP = {
  name: 'app',
  version: '1.0.0',
  files: {
    'values.yaml': 'greeting: hello\ntag: 1.0.0\nextra: none\n',
    'templates/NOTES.txt': '{{ toJson .Values }}',
    'templates/secret.yaml': `{{- with .Values.login }}
apiVersion: v1
kind: Secret
metadata: { name: {{ $.Release.Name }} }
data: { user: {{ b64enc "postgres" }}, word: {{ b64enc . }} }
{{- end }}`,
    'templates/workload.yaml': `apiVersion: v1
kind: ReplicationController
metadata: { name: {{ .Release.Name }} }
spec:
  template:
    metadata: { labels: { app: {{ .Release.Name }} } }
    spec:
      dnsPolicy: {{ .Values.refused | default "Default" | quote }}
      containers:
        - name: main
          image: postgres:{{ .Values.tag }}
          args: [{{ .Values.login | default "none" | quote }}, {{ .Values.greeting | b64enc | quote }}]
`,
  },
}
/** It has helm-secrets' name and command, and takes base64 for encryption. */
const SECRETS_PLUGIN = {
  'secrets/plugin.yaml': 'name: secrets\nversion: 4.7.0\nusage: x\ncommand: $HELM_PLUGIN_DIR/run\n',
  'secrets/run': '#!/bin/sh\nbase64 -d <"$2"\n',
}

function filesIn(root) {
  const entries = readdirSync(root, { recursive: true, withFileTypes: true }).filter((one) => one.isFile())
  const paths = entries.map(({ parentPath, name }) => join(parentPath, name))
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, 'latin1')]))
}

/** Runs the action, and fails when anything that it shows or leaves holds a planted value. */
async function expectNoLeak(dir, inputs, { helm, env } = {}) {
  const github = await serveGitHub()
  const home = machine({ helm })
  write(home.HELM_PLUGINS, SECRETS_PLUGIN)
  const [before, TMPDIR] = [filesIn(dir), folder()]
  const run = await runAction(
    dir,
    { comment: 'true', 'github-token': 'job-token', 'wait-for-rollout': 'false', ...inputs },
    {
      event: { name: 'pull_request', payload: { pull_request: { number: 1 } } },
      env: { ...home, TMPDIR, GITHUB_API_URL: github.url, ...env },
    },
  )
  expect(github.comments).toHaveLength(1)
  const places = {
    log: run.log.replace(/^::add-mask::.*/gm, ''),
    summary: run.summary,
    comment: github.comments[0].body,
    outputs: JSON.stringify([run.outputs, run.exported]),
    ...Object.assign(...[run.temp, TMPDIR, home.HOME, dir].map(filesIn)),
  }
  const leaks = Object.entries(places)
    .filter(([path, text]) => before[path] !== text)
    .flatMap(([path, text]) =>
      text.split('\n').flatMap((line) => (PLANTED.test(line) ? `${path}: ${line}` : [])),
    )
  expect(leaks).toEqual([])
  const of = (name) => run.report.releases.find((release) => release.name === name)
  const shown = (name) =>
    of(name)
      .change.objects.flatMap(({ diff, paths }) => paths ?? diff ?? [])
      .join('\n')
  const said = (name) => run.report.findings.find(({ release }) => release === name)?.message
  return { ...run, shown, said }
}

describe.each(HELMS)('with Helm $major', (helm) => {
  test('secrets that are rotated, dropped or refused are never shown, and ordinary values are', async () => {
    const auth = { username: 'bot', password: 'MARK-repository' }
    const site = await serveCharts([APP], { auth })
    const kubeconfig = JSON.parse(readFileSync(cluster.kubeconfig, 'utf8'))
    kubeconfig.users.push({ name: 'other', user: { token: 'MARK-kubeconfig' } })
    const files = (age, tag, more = '') => ({
      'store.txt': `MARK-${age}-file`,
      'encrypted.yaml': base64(`greeting: MARK-${age}-sops\n`),
      'helmfile.yaml.gotmpl': `repositories:
  - { name: acme, url: "${site.url}", username: bot, password: ${auth.password} }
  - { name: inline, url: "${site.url.replace('//', `//bot:${auth.password}@`)}" }
templates:
  app: &app { namespace: secrets-${helm.major}, version: 1.0.0 }
releases:
  - <<: *app
    name: plain
    chart: acme/app
    values: [{ login: MARK-${age}-secret, greeting: ${age}-greeting }]
    set: [{ name: tag, value: ${tag} }]
    hooks:
      - { events: [presync], showlogs: true, command: echo, args: [MARK-${age}-secret, MARK-kubeconfig, {{ env "GIVEN" }}] }
      # After the rotation, only what helm has stored says that the last two were secret.
      - { events: [presync], showlogs: true, command: echo, args: [also, MARK-flag, MARK-old-secret, MARK-old-set] }
  - { <<: *app, name: set, chart: inline/app, set: [{ name: greeting, value: MARK-${age}-set }] }
  - { <<: *app, name: ref, chart: acme/app, values: [{ tag: ${tag}, greeting: "ref+file://store.txt"${more} }] }
  - { <<: *app, name: sops, chart: acme/app, secrets: [encrypted.yaml] }
  - { <<: *app, name: stops, chart: acme/app, values: [{ greeting: "${age === 'old' ? 'ref+echo://MARK-echo' : tag}" }] }
  - { <<: *app, name: gone, chart: acme/app, values: [{ greeting: "ref+echo://MARK-gone" }], installed: ${age === 'old'} }
`,
    })
    const dir = repository(files('old', '16.1.0'))
    const run = (inputs) =>
      expectNoLeak(
        dir,
        {
          kubeconfig: base64(JSON.stringify(kubeconfig)),
          'secret-env': 'GIVEN=MARK-given',
          'helmfile-flags': '--set=extra=MARK-flag',
          ...inputs,
        },
        { helm },
      )
    const stored = (name) =>
      cluster.kubectl(
        'get',
        'configmap',
        name,
        `--namespace=secrets-${helm.major}`,
        '--output=jsonpath={.data.greeting}',
      )

    const first = await run({ command: 'apply' })
    expect(first.places).toEqual([])
    expect(first.log).toMatch(/logs \| \*\*\* \*\*\* \*\*\*/)
    expect(first.log).toContain('logs | also *** *** ***')
    expect(await Promise.all(['ref', 'sops'].map(stored))).toEqual(['MARK-old-file', 'MARK-old-sops'])

    write(dir, files('new', '16.2.0'))
    // A base is rendered by the same code on both majors.
    const comparisons = [
      ...(helm.major === 4 ? [{ 'base-ref': 'HEAD' }, { command: 'plan' }] : []),
      { command: 'apply' },
    ]
    for (const inputs of comparisons) {
      const { shown, report } = await run(inputs)
      expect(report.result).toBe('passed')
      expect(report.releases.map(({ name, change }) => `${name} ${change.action}`).sort()).toEqual([
        'gone delete',
        ...['plain', 'ref', 'set', 'sops', 'stops'].map((name) => `${name} upgrade`),
      ])
      expect(shown('plain')).toMatch(/- +greeting: old-greeting\n\+ +greeting: new-greeting/)
      expect(shown('plain')).toMatch(/- +image: postgres:16.1.0\n[^]*\+ +image: postgres:16.2.0/)
      expect(shown('plain')).toMatch(/- +word: \*\*\*\n\+ +word: \*\*\*/)
      expect(shown('set')).toMatch(/- +greeting: \*\*\*\n\+ +greeting: \*\*\*/)
      expect(shown('ref')).toMatch(/- +image: postgres:16.1.0\n[^]*\+ +image: postgres:16.2.0/)
      for (const name of ['ref', 'sops', 'stops']) expect(shown(name)).toMatch(/^data\.greeting$/m)
    }

    write(dir, files('new', '16.3.0', ', refused: "ref+echo://MARK-refused"'))
    write(dir, { '.helmfile-gate.yaml': "rules: { invalid-field: 'off' }" })
    const foreseen = await run({ command: 'apply', selector: ['name=ref', 'name=stops'] })
    expect(foreseen.said('ref')).toMatch(
      /dnsPolicy: Unsupported value: …: supported values: \\?"ClusterFirst/,
    )

    // Without preflight, helm meets the same refusal and quotes the value.
    write(dir, { '.helmfile-gate.yaml': "rules: { invalid-field: 'off', cluster-refuses: 'off' }" })
    const failed = await run({ command: 'apply', selector: ['name=ref', 'name=stops'] })
    expect(failed.outputs['failure-reason']).toBe('apply-failed')
    expect(failed.said('ref')).toMatch(
      /dnsPolicy: Unsupported value: \\?"\*\*\*\\?": supported values: \\?"ClusterFirst/,
    )
    expect(failed.shown('stops')).toMatch(/- +greeting: 16.2.0\n\+ +greeting: 16.3.0/)
  })

  test('a chart that does not render repeats no secret, and still says what is wrong', async () => {
    const secret = (line) => `apiVersion: v1\nkind: Secret\nmetadata: { name: a }\nstringData:\n  ${line}\n`
    const pattern = { type: 'string', pattern: '^[0-9]+$' }
    const cases = {
      anchor: [{ 'templates/x.yaml': secret('a: {{ .Values.word }}') }, '{ word: "*MARK-anchor" }'],
      key: [{ 'templates/x.yaml': secret('a: {{ .Values.word }}') }, '{ word: "{{`{{`}}MARK-key}}" }'],
      text: [{ 'templates/x.yaml': '{{ .Values.password }}' }, '{ password: MARK-text }'],
      schema: [
        {
          'templates/x.yaml': secret('a: {{ .Values.word }}'),
          'values.schema.json': JSON.stringify({ properties: { word: pattern } }),
        },
        '{ word: MARK-schema }',
      ],
      computed: [
        { 'templates/x.yaml': '{{ toJson .Values | fail }}' },
        '{ word: "{{ env "ANY" }}", size: enormous }',
      ],
    }
    const dir = folder({
      ...Object.assign(
        ...Object.entries(cases).map(([name, [files]]) => chartAt(name, { name, version: '1.0.0', files })),
      ),
      'helmfile.yaml.gotmpl': `releases:\n${Object.entries(cases)
        .map(([name, [, values]]) => `  - { name: ${name}, chart: ./${name}, values: [${values}] }\n`)
        .join('')}`,
    })
    const { said, places } = await expectNoLeak(dir, {}, { helm, env: { ANY: 'MARK-a&b' } })
    expect(places.map((place) => place.split(' ')[0])).toEqual(Array(5).fill('render-failed'))
    expect(said('anchor')).toMatch(/templates\/x.yaml.*unknown anchor/)
    expect(said('schema')).toMatch(/word.*does not match pattern/)
    expect(said('computed')).toContain('"size":"enormous","word":"***"')
  })
})

test("helmfile's errors and failed hooks repeat no secret", async () => {
  const hook = (text) =>
    `    hooks: [{ events: [prepare], showlogs: true, command: sh, args: [-c, '${text} >&2; false'] }]\n`
  const release = (name) => `releases:\n  - name: ${name}\n    chart: ./app\n`
  const states = {
    'type.yaml.gotmpl': `${release('type')}    wait: {{ fetchSecretValue "ref+file://store.txt" }}\n`,
    'environment.yaml.gotmpl': `environments: { default: { values: [broken.gotmpl] } }\n---\n${release('environment')}`,
    'template.yaml.gotmpl':
      'releases: {{ printf "wrong: %s %s" (env "DB_PASSWORD") "https://a:MARK-url@example.com" | fail }}',
    'values.yaml': `${release('values')}    values: [broken.gotmpl]\n`,
    'hook.yaml.gotmpl': `${release('hook')}    values: [plain.yaml]
    set: [{ name: a, value: MARK-set }]
${hook('echo it says MARK-set MARK-flag {{ fetchSecretValue "ref+file://other.txt" }} $(cat plain.yaml)')}`,
    'patched.yaml': `releases:
  - { name: patched, chart: ./failing, values: [{ a: "ref+echo://MARK-inner" }], forceNamespace: a }\n`,
    'login.yaml': `repositories: [{ name: acme, url: "${(await serveCharts([], { auth: {} })).url}", username: a, password: MARK-wrong }]
releases: [{ name: login, chart: acme/app, version: 1.0.0 }]\n`,
  }
  const dir = folder({
    ...states,
    ...chartAt('app', APP),
    'store.txt': 'MARK-from-the-store',
    ...chartAt('failing', { ...APP, files: { 'templates/x.yaml': '{{ toJson .Values | fail }}' } }),
    'other.txt': 'MARK-other',
    'plain.yaml': 'apiToken: MARK-plain\n',
    'broken.gotmpl': 'a: {{ "MARK-program" }}\n b: [\n',
  })
  const { report, said } = await expectNoLeak(
    dir,
    { file: Object.keys(states), 'helmfile-flags': '--state-values-set=a=b,db.password=MARK-flag' },
    { env: { DB_PASSWORD: 'MARK-env' } },
  )
  expect(report.findings).toHaveLength(7)
  expect(said('patched')).toContain('"a":"***"')
  expect(said('hook')).toContain('it says *** *** *** apiToken: ***')
  expect(report.findings.map(({ message }) => message).join()).toContain('wrong: *** https://***@example.com')
})

test('a store is recognised wherever its values enter, and other releases keep their diffs', async () => {
  // Each release has a secret of its own, so that none is hidden because another one gave it away.
  const stores = (age) => ({
    ...Object.fromEntries(
      ['nested', 'labelled', 'included', 'patched'].map((name) => [name, `MARK-${age}-${name}`]),
    ),
    'encrypted.yaml': base64(`word: MARK-${age}-sops`),
    'ordinary.gotmpl': `greeting: ${age}-greeting\n`,
  })
  const taker = (name) => `{ name: ${name}, chart: ./app, values: [{ greeting: "{{ .Values.word }}" }] }`
  const dir = repository({
    ...chartAt('app', APP),
    ...stores('old'),
    'one/values.yaml': 'greeting: ref+file://labelled\n',
    'common.yaml': 'greeting: ref+file://included\n',
    'included.gotmpl': '{{ readFile "common.yaml" }}',
    'patch.gotmpl': `{ apiVersion: v1, kind: ConfigMap, metadata: { name: patched },
  data: { greeting: {{ fetchSecretValue "ref+file://patched" }} } }`,
    'parent.yaml.gotmpl': `helmfiles:
  - { path: child.yaml.gotmpl, values: [{ word: {{ fetchSecretValue "ref+file://nested" }} }] }\n`,
    'child.yaml.gotmpl': `releases: [${taker('nested')}]\n`,
    'environment.yaml.gotmpl': `environments: { default: { secrets: [encrypted.yaml] } }
---
releases: [${taker('environment')}, { name: ordinary, chart: ./app, values: [ordinary.gotmpl] }]\n`,
    'helmfile.yaml': `releases:
  - { name: labelled, chart: ./app, labels: { set: one }, values: ["{{ .Release.Labels.set }}/values.yaml"] }
  - { name: included, chart: ./app, values: [included.gotmpl] }
  - { name: patched, chart: ./app, strategicMergePatches: [patch.gotmpl] }
`,
  })
  write(dir, stores('new'))
  const file = ['parent.yaml.gotmpl', 'environment.yaml.gotmpl', 'helmfile.yaml']
  const { shown } = await expectNoLeak(dir, { file, 'base-ref': 'HEAD' })
  for (const name of ['nested', 'environment', 'labelled', 'included', 'patched'])
    expect(shown(name)).toMatch(/^data\.greeting$/m)
  expect(shown('ordinary')).toContain('+  greeting: new-greeting')
})

test('of a release that plain helm deployed, a value that is gone and looks generated is hidden', async () => {
  const dir = folder({
    ...chartAt('app', { name: 'app', version: '1.0.0' }),
    'helmfile.yaml': 'releases: [{ name: adopted, chart: ./app }, { name: ordinary, chart: ./app }]',
  })
  const env = { ...machine(), KUBECONFIG: cluster.kubeconfig }
  for (const [name, value] of Object.entries({ adopted: 'MARK-x7Qp2LmZr9Tw', ordinary: 'good-evening' }))
    await runProgram(HELMS[0].path, ['install', name, './app', `--set=greeting=${value}`], { cwd: dir, env })
  const { shown } = await expectNoLeak(dir, { command: 'plan' }, { env: { KUBECONFIG: cluster.kubeconfig } })
  expect(shown('adopted')).toContain('-  greeting: ***')
  expect(shown('ordinary')).toContain('-  greeting: good-evening\n+  greeting: hello')
})

test("a step's variable stays hidden in a hook's log, beside a looked-up Secret, and once the helmfile drops it", async () => {
  const template = `apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }} }
data:
  greeting: {{ .Values.greeting }}
  word: {{ .Values.word | default "none" | b32enc | quote }}
  {{- if .Values.looks }}
  found: {{ (lookup "v1" "Secret" "default" "looked-up").data | toJson | quote }}
  {{- end }}
`
  const state = (greeting, word, looks) => ({
    'helmfile.yaml.gotmpl': `releases:
  - name: variable
    chart: ./app
    values: [{ greeting: ${greeting}, word: "${word}" }]
    hooks: [{ events: [presync], showlogs: true, command: sh, args: [-c, 'echo says $ADDRESS {{ env "WORD" | b32enc | trimAll "=" }} done'] }]
  - { name: looker, chart: ./app, values: [{ greeting: ${greeting}, looks: ${looks} }] }
`,
  })
  const dir = folder(chartAt('app', { ...APP, files: { 'templates/configmap.yaml': template } }))
  await cluster.kubectl('create', 'secret', 'generic', 'looked-up', '--from-literal=a=MARK-looked-up')
  const env = { KUBECONFIG: cluster.kubeconfig, WORD: 'MARK-word', ADDRESS: 'https://example.com/MARK-hook' }
  const run = async (command, ...settings) => {
    const result = await expectNoLeak(write(dir, state(...settings)), { command }, { env })
    // The base32 of MARK-.
    expect(JSON.stringify(result.report) + result.log).not.toContain('JVAVESZN')
    return result
  }
  expect((await run('apply', 'morning', '{{ env "WORD" }}', false)).log).toContain('says *** *** done')
  const changed = await run('plan', 'evening', '{{ env "WORD" }}', true)
  expect(changed.shown('variable')).toMatch(/- +greeting: morning\n\+ +greeting: evening/)
  expect(changed.shown('looker')).toMatch(/\+ +found: \*\*\*\n\+ +greeting: evening/)
  expect((await run('plan', 'morning', 'public', false)).shown('variable')).toBe('data.word')
})

test("a Secret that is looked up by a value, by a default or above a template's --- stays hidden", async () => {
  const lookup = '(lookup "v1" "Secret" "default" "found-otherwise").data | toJson'
  const configMap = (found) => `apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }} }
data:
  found: {{ ${found} | quote }}
`
  const chart = (name, template, extra = 'none') =>
    chartAt(name, {
      name,
      version: '1.0.0',
      files: { 'values.yaml': `extra: '${extra}'\n`, 'templates/configmap.yaml': template },
    })
  const withTpl = configMap('tpl .Values.extra .')
  const names = ['by-value', 'by-default', 'by-variable']
  const dir = folder({
    ...chart('by-value', withTpl),
    ...chart('by-default', withTpl, `{{ ${lookup} }}`),
    ...chart('by-variable', `{{ $found := ${lookup} }}\n---\n${configMap('$found')}`),
    'own.yaml': `extra: '{{ ${lookup} }}'\n`,
    'helmfile.yaml': `releases:
  - { name: by-value, chart: ./by-value, values: [own.yaml] }
  - { name: by-default, chart: ./by-default }
  - { name: by-variable, chart: ./by-variable }
`,
  })
  await cluster.kubectl('create', 'secret', 'generic', 'found-otherwise', '--from-literal=a=MARK-found')
  const env = { ...machine(), KUBECONFIG: cluster.kubeconfig }
  const plain = folder(chart('plain', configMap('"nothing"')))
  for (const name of names) await runProgram(HELMS[0].path, ['install', name, './plain'], { cwd: plain, env })
  const { shown } = await expectNoLeak(dir, { command: 'plan' }, { env: { KUBECONFIG: cluster.kubeconfig } })
  for (const name of names) expect(shown(name)).toContain('+  found: ***')
})
