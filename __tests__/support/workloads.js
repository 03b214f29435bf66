// A chart whose workloads behave as its values say, on a real node as on the kubelet's stand-in.
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { connect, createServer } from 'node:net'
import { run } from '../../src/base/process.ts'
import { bin, folder, write } from './bed.js'
import { startCluster } from './cluster.js'
import { newStack } from './deploy.js'
import { startNode } from './node.js'

export const IMAGE = 'busybox:1.37'

const POD = `{{- define "pod" }}
metadata: { labels: { app: {{ .name }} } }
spec:
  terminationGracePeriodSeconds: 1
  {{- with .restartPolicy }}
  restartPolicy: {{ . }}
  {{- end }}
  containers:
    - name: main
      image: {{ .image | default "${IMAGE}" }}
      command: [sh, -c, {{ .script | default "sleep 86400" | quote }}]
      {{- with .probe }}
      readinessProbe: {{ toJson . }}
      {{- end }}
      {{- with .secret }}
      env: [{ name: WORD, valueFrom: { secretKeyRef: { name: {{ . }}, key: word } } }]
      {{- end }}
{{- end }}`

const WORKLOADS = `{{- range $suffix, $one := .Values.workloads }}
{{- $name := printf "%s-%s" $.Release.Name $suffix }}
{{- $kind := $one.kind | default "Deployment" }}
{{- $ends := has $kind (list "Job" "Pod") }}
{{- $pod := merge (dict "name" $name "restartPolicy" (ternary "Never" "" $ends)) $one }}
---
apiVersion: {{ get (dict "Job" "batch/v1" "Pod" "v1") $kind | default "apps/v1" }}
kind: {{ $kind }}
metadata:
  name: {{ $name }}{{ if eq $kind "Job" }}-{{ $.Release.Revision }}{{ end }}
  {{- with $one.hook }}
  annotations:
    helm.sh/hook: {{ . }}
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded,hook-failed
  {{- end }}
{{- if eq $kind "Pod" }}
spec: {{ (include "pod" $pod | fromYaml).spec | toJson }}
{{- else }}
spec:
  {{- if $ends }}
  backoffLimit: 0
  {{- else }}
  selector: { matchLabels: { app: {{ $name }} } }
  {{- end }}
  template: {{ include "pod" $pod | fromYaml | toJson }}
{{- end }}
{{- end }}
{{- range .Values.objects }}
---
{{ toJson . }}
{{- end }}`

/**
 * `workloads` maps a name to `{ kind, image, script, probe, secret, hook }`, all optional. A Job's name ends in the
 * release's revision, as in many charts. `objects` are rendered as they are.
 */
export const WORKLOAD_CHART = {
  'chart/Chart.yaml': 'apiVersion: v2\nname: workloads\nversion: 1.0.0\n',
  'chart/templates/_pod.tpl': POD,
  'chart/templates/all.yaml': WORKLOADS,
}

export const configMap = (name, data = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name },
  data,
})

/** One API server for the test file, on which workloads roll out. */
export function sharedClusterWithNode(backOffMs) {
  const shared = {}
  let stopNode
  beforeAll(async () => {
    Object.assign(shared, await startCluster())
    stopNode = await startNode(shared, backOffMs)
  })
  afterAll(async () => {
    await stopNode?.()
    await shared.stop?.()
  })
  return shared
}

/** With KIND_KUBECONFIG, that throwaway cluster and its real kubelet take the place of the test bed's. */
export function sharedKindOrBed() {
  const kubeconfig = process.env.KIND_KUBECONFIG
  if (!kubeconfig) return sharedClusterWithNode()
  const kubectl = async (...args) => {
    const flags = [`--kubeconfig=${kubeconfig}`, `--cache-dir=${folder()}`]
    const { code, stdout, stderr } = await run(bin('kubectl'), [...flags, ...args])
    if (code !== 0) throw new Error(`kubectl ${args.join(' ')}: ${stderr}`)
    return stdout
  }
  return { kubeconfig, kubectl }
}

/** A stack of the chart above. `declare` takes each release's name, its values and its further settings. */
export async function newWorkloadStack(cluster, helm) {
  const stack = await newStack(cluster, helm)
  write(stack.dir, WORKLOAD_CHART)
  const toRelease = ([name, values, settings]) => ({
    name,
    chart: './chart',
    version: undefined,
    values: [values],
    ...settings,
  })
  return {
    ...stack,
    declare: (...releases) => stack.declare(releases.map(toRelease), { repositories: [] }),
    kubectl: (...args) => cluster.kubectl(...args, `--namespace=${stack.namespace}`),
    /** Deploys a release as someone would who uses helm alone. */
    async deployByHand(name, values, ...flags) {
      const file = `${folder({ values: JSON.stringify(values) })}/values`
      const where = ['--create-namespace', `--namespace=${stack.namespace}`]
      const exit = await stack.direct(
        helm.path,
        'upgrade',
        '--install',
        name,
        './chart',
        '-f',
        file,
        ...where,
        ...flags,
      )
      if (exit.code !== 0) throw new Error(exit.stderr)
    },
  }
}

/** `status before>after` by release. */
export function outcomes({ report }) {
  const describe = ({ status, revisionBefore = '', revisionAfter = '' }) =>
    `${status} ${revisionBefore}>${revisionAfter}`
  return Object.fromEntries(report.releases.map((release) => [release.name, describe(release)]))
}

/** A way to the API server that can be cut, as if the server had gone. Gives the text of a kubeconfig that takes it. */
export async function openLine(cluster) {
  const kubeconfig = readFileSync(cluster.kubeconfig, 'utf8')
  const [address, port] = /https:\/\/127\.0\.0\.1:(\d+)/.exec(kubeconfig)
  const sockets = []
  const server = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1')
    sockets.push(near, far)
    for (const socket of [near, far]) socket.on('error', () => [near, far].map((end) => end.destroy()))
    near.pipe(far).pipe(near)
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  return {
    kubeconfig: kubeconfig.replace(address, `https://127.0.0.1:${server.address().port}`),
    cut() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

/** Resolves once the run has logged the text, and rejects if it ends without. */
export async function untilLogged({ child, output }, text) {
  while (!output.stdout.includes(text)) {
    if (child.exitCode !== null) throw new Error(`The run ended without logging "${text}":\n${output.stdout}`)
    await new Promise((resolve) => setTimeout(resolve, 50))
  }
}
