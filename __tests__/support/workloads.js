// A chart whose workloads behave as its values say, on a real node as on the kubelet's stand-in.
import { startCluster } from './cluster.js'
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
