// What a reviewer sees of a pull request without opening a fold.
import { runAction, runCli } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { repository } from '../support/git.js'
import { everythingShown } from '../support/sops.js'

const TEMPLATE = `{{- define "labels" }}{ app: web, app.kubernetes.io/version: {{ .Values.tag | quote }} }{{ end }}
{{- $image := printf "%s:%s" (.Values.repository | lower) .Values.tag }}
apiVersion: apps/v1
kind: Deployment
metadata: { name: web, namespace: {{ .Release.Namespace }}, labels: {{ include "labels" . }} }
spec:
  replicas: {{ .Values.replicas }}
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: {{ include "labels" . }} }
    spec:
      containers:
        - name: web
          image: {{ $image }}
          imagePullPolicy: {{ eq .Release.Namespace "prod" | ternary "IfNotPresent" "Always" }}
          args: [--db=db.{{ .Release.Namespace }}.svc/{{ .Values.tag }}]
---
apiVersion: batch/v1
kind: Job
metadata:
  name: {{ .Values.job | lower }}
  annotations: { helm.sh/hook: "pre-install,pre-upgrade" }
spec: { template: { spec: { restartPolicy: Never, containers: [{ name: migrate, image: "{{ $image }}" }] } } }
{{- if .Values.cache }}
---
apiVersion: v1
kind: ConfigMap
metadata: { name: cache }
{{- end }}
`
const CHART = chartAt('web', {
  ...{ name: 'web', version: '0.1.0' },
  files: {
    'templates/configmap.yaml': TEMPLATE,
    'values.yaml': 'repository: acme/web\ntag: "1.4.0"\nreplicas: 1\njob: migrate\ncache: true\n',
  },
})
const helmfile = (values, more = '') => `environments: { staging: {}, prod: {} }
---
releases:
  - name: web
    namespace: {{ .Environment.Name }}
    chart: ./web
    values: [{ ${values} }]
${more}`

async function review(before, after, inputs) {
  const dir = repository({ ...CHART, 'helmfile.yaml.gotmpl': before })
  write(dir, { 'helmfile.yaml.gotmpl': after })
  const run = await runAction(dir, { 'base-ref': 'main', environment: 'prod', ...inputs })
  const unfolded = run.summary.replace(/<details>[^]*?<\/details>/g, '').replace(/[`*]/g, '')
  return { ...run, dir, unfolded, change: run.report.releases[0].change }
}
const occurrences = (text, part) => text.split(part).length - 1

test('a new tag in two environments shows the tags, the restart, the hooks and the deletion, each once', async () => {
  const more = `    hooks: [{ events: [postsync], command: "true" }]
  - { name: debug, chart: ./web, installed: false }`
  const run = await review(helmfile('', more), helmfile('tag: 1.5.0, cache: false', more), {
    environment: ['staging', 'prod'],
  })
  const facts = [
    'Deletes ConfigMap/cache',
    'Image acme/web 1.4.0 → 1.5.0 in Deployment/web, Job/migrate',
    'Restarts Deployment/web',
    "Runs Job/migrate as a pre-upgrade hook, then the helmfile's postsync hook",
  ]
  for (const fact of facts) expect([fact, occurrences(run.unfolded, fact)]).toEqual([fact, 1])
  for (const fact of facts) expect(occurrences(run.log, fact.replace('→', '->'))).toBe(1)
  expect(run.unfolded).toContain('staging/web (staging), prod/web (prod)')
  expect(run.report.unchecked).toEqual([])

  expect(run.summary.match(/^[-+] {3}.*/gm).map((line) => line.replace(/ +/, ' '))).toEqual([
    ...['- image: acme/web:1.4.0', '+ image: acme/web:1.5.0'],
    ...['- - --db=db.<namespace>.svc/1.4.0', '- image: acme/web:1.4.0'],
    ...['+ - --db=db.<namespace>.svc/1.5.0', '+ image: acme/web:1.5.0'],
  ])
  expect(run.summary).toContain('imagePullPolicy: …')
  expect(run.summary).not.toContain('app.kubernetes.io/version')

  const id = (kind, name) => ({ kind, namespace: 'staging', name })
  const [web, job] = [id('Deployment', 'web'), id('Job', 'migrate')]
  expect(run.change).toMatchObject({
    images: [{ from: 'acme/web:1.4.0', to: 'acme/web:1.5.0', objects: [web, job] }],
    restarts: [web],
    hooks: [{ event: 'pre-upgrade', object: job }, { event: 'postsync' }],
    deletes: [id('ConfigMap', 'cache')],
  })
})

test('more replicas restart nothing, and still run the hook that does not change', async () => {
  const { change, unfolded } = await review(helmfile(''), helmfile('replicas: 2'))
  expect([change.images, change.restarts, change.deletes]).toEqual([undefined, undefined, undefined])
  expect(unfolded).toContain('Runs Job/migrate as a pre-upgrade hook')
})

const SECRET = 'repository: "{{ requiredEnv "WORD" }}/web", job: "{{ requiredEnv "WORD" | replace "Q" "-" }}"'
test.each([
  ['an upgrade', helmfile(SECRET)],
  ['an install', 'environments: { prod: {} }\n---\nreleases: [{ name: other, chart: ./web }]'],
])('an image or a hook that a secret names is hidden in %s', async (_, before) => {
  const run = await review(before, helmfile(`${SECRET}, tag: 1.5.0`), {
    'secret-env': 'WORD=Zebra7Quilt9Mango',
  })
  expect(run.change.hooks.map(({ object }) => object.name)).toEqual(['***'])
  expect(run.change.images.map(({ to }) => to)).toEqual([expect.stringMatching(/^\*\*\*/)])
  expect(everythingShown(run)).not.toMatch(/zebra|mango/i)
})

test('an internal error has a stack trace in the debug log, and no secret', async () => {
  const fault = `import fs from 'node:fs'
    import { syncBuiltinESMExports } from 'node:module'
    const real = fs.mkdtempSync
    fs.mkdtempSync = function injectedFault(path, ...rest) {
      if (path.endsWith('/tools-')) throw new TypeError('Zebra7Quilt9Mango\\n    at Zebra7Quilt9Mango')
      return real(path, ...rest)
    }
    syncBuiltinESMExports()`
  const dir = folder({ ...CHART, 'helmfile.yaml.gotmpl': helmfile(''), 'fault.mjs': fault })
  const env = { NODE_OPTIONS: `--import=${dir}/fault.mjs` }
  const args = ['validate', '-e', 'prod', '--secret-env=WORD=Zebra7Quilt9Mango']
  const [plain, debug] = await Promise.all(
    [args, [...args, '--debug']].map((all) => runCli(dir, all, { env })),
  )
  expect(plain.stdout).toContain('--debug')
  expect(plain.stdout + plain.stderr).not.toContain('injectedFault')
  expect(debug.stderr).toMatch(/Stack trace of TypeError\ndebug: at .*injectedFault/)
  expect(debug.stdout + debug.stderr).not.toMatch(/zebra/i)
})
