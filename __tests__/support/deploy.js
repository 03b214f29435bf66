// For tests that deploy: one API server a file, and a namespace, an API group and a repository for each test.
import { readFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { run } from '../../src/base/process.ts'
import { machine, runAction, startAction } from './action.js'
import { folder, write } from './bed.js'
import { crdText, serveCharts } from './charts.js'
import { startCluster } from './cluster.js'

export function sharedCluster() {
  const shared = {}
  beforeAll(async () => Object.assign(shared, await startCluster()))
  afterAll(() => shared.stop?.())
  return shared
}

/** A helmfile hook that runs a shell script. */
export const hook = (event, script) => ({ events: [event], command: 'sh', args: ['-c', script] })

const widget = (group) => `apiVersion: ${group}/v1\nkind: Widget\nmetadata: { name: {{ .Release.Name }} }\n`

// It renders for any port; the API server refuses one above 65535.
const SERVICE = `{{- if .Values.port }}
apiVersion: v1
kind: Service
metadata: { name: {{ .Release.Name }} }
spec: { clusterIP: None, ports: [{ port: {{ .Values.port }} }] }
{{- end }}`
// No pod runs, so helm waits for this hook until it is stopped.
const HANGING_HOOK = `{{- if .Values.hang }}
apiVersion: batch/v1
kind: Job
metadata: { name: hang, annotations: { helm.sh/hook: "pre-install,pre-upgrade" } }
spec: { template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a }] } } }
{{- end }}`
const KEPT_PASSWORD = `{{- $old := lookup "v1" "Secret" .Release.Namespace .Release.Name }}
{{- if and .Release.IsUpgrade (not $old) }}{{ fail "the current password must be given" }}{{ end }}
apiVersion: v1
kind: Secret
metadata: { name: {{ .Release.Name }} }
data: { password: {{ dig "data" "password" (randAlphaNum 16 | b64enc) $old }} }
`

function chartsFor(group) {
  const app = {
    'templates/service.yaml': SERVICE,
    'templates/hook.yaml': HANGING_HOOK,
    'templates/widget.yaml': `{{- if .Values.widget }}\n${widget(group)}{{- end }}`,
    'templates/NOTES.txt': 'Notes with a password in them.',
  }
  const optional = `{{- if .Capabilities.APIVersions.Has "${group}/v1" }}\n${widget(group)}{{- end }}`
  const random =
    'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: salt }\ndata: { salt: "{{ randAlphaNum 9 }} {{ now }}" }\n'
  return [
    { name: 'app', version: '1.0.0', files: app },
    { name: 'app', version: '1.1.0', files: app },
    { name: 'operator', version: '1.0.0', files: { 'templates/crd.yaml': crdText({ group }) } },
    { name: 'adaptive', version: '1.0.0', files: { 'templates/widget.yaml': optional } },
    {
      name: 'database',
      version: '1.0.0',
      files: { 'templates/secret.yaml': KEPT_PASSWORD, 'templates/configmap.yaml': null },
    },
    { name: 'random', version: '1.0.0', files: { 'templates/salt.yaml': random } },
  ]
}

let stacks = 0

/** `declare(releases)` writes helmfile.yaml; a release is of acme/app 1.0.0 unless it says otherwise. */
export async function newStack(cluster, helm) {
  const namespace = `stack-${++stacks}`
  const site = await serveCharts(chartsFor(`${namespace}.example.com`))
  const dir = folder()
  const kubeconfig = readFileSync(cluster.kubeconfig, 'utf8')
  const env = { ...machine({ helm }), KUBECONFIG: cluster.kubeconfig }
  const direct = (program, ...args) => run(program, args, { cwd: dir, env })
  const stack = {
    ...{ dir, namespace, site, env, direct },
    state: (releases, more = {}) =>
      stringify({
        repositories: [{ name: 'acme', url: site.url }],
        releases: releases.map(({ name, ...rest }) => ({
          name,
          namespace,
          chart: 'acme/app',
          version: '1.0.0',
          ...rest,
        })),
        ...more,
      }),
    declare: (releases, more) => write(dir, { 'helmfile.yaml': stack.state(releases, more) }),
    /** The line of helmfile.yaml that first holds this text. */
    lineOf: (text) =>
      readFileSync(`${dir}/helmfile.yaml`, 'utf8')
        .split('\n')
        .findIndex((line) => line.includes(text)) + 1,
    run: (command, inputs, options) =>
      runAction(dir, { command, kubeconfig, ...inputs }, { helm, ...options }),
    start: (command, inputs, options) =>
      startAction(dir, { command, kubeconfig, ...inputs }, { helm, ...options }),
    /** `status revision` by release, as the API server has them. */
    async releases() {
      const { items } = JSON.parse(
        await cluster.kubectl('get', 'secrets', '-n', namespace, '-l', 'owner=helm', '-o', 'json'),
      )
      const labels = items.map(({ metadata }) => metadata.labels).sort((a, b) => a.version - b.version)
      return Object.fromEntries(labels.map(({ name, status, version }) => [name, `${status} ${version}`]))
    },
    get: (object, path) => cluster.kubectl('get', object, '-n', namespace, '-o', `jsonpath={${path}}`),
  }
  return stack
}

export async function until(isMet) {
  while (!(await isMet())) await new Promise((resolve) => setTimeout(resolve, 50))
}
