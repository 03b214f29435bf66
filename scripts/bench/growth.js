// Shows that time and memory grow linearly: each case runs at its usual size and at ten times that.
import { execFileSync } from 'node:child_process'
import { stringify } from 'yaml'
import { folder, write } from '../../__tests__/support/bed.js'
import { startCluster } from '../../__tests__/support/cluster.js'
import { gate, measureOwn, SCALE } from './measure.js'

const range = (size) => Array.from({ length: size }, (_, index) => index)
const mapOf = (size, entry) => Object.fromEntries(range(size).map(entry))

/** Five objects for each of `.Values.apps`, which refer to each other as the rules expect. */
const APPS = `{{- range $index := until (int .Values.apps) }}
{{- $name := printf "%s-%d" $.Release.Name $index }}
---
apiVersion: v1
kind: ConfigMap
metadata: { name: {{ $name }} }
data: { tag: {{ quote $.Values.tag }} }
---
apiVersion: v1
kind: Secret
metadata: { name: {{ $name }} }
stringData: { password: {{ sha1sum $name | quote }} }
---
apiVersion: v1
kind: ServiceAccount
metadata: { name: {{ $name }} }
---
apiVersion: v1
kind: Service
metadata: { name: {{ $name }} }
spec: { clusterIP: None, selector: { app: {{ $name }} }, ports: [{ port: 80, targetPort: http }] }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: {{ $name }} }
spec:
  selector: { matchLabels: { app: {{ $name }} } }
  template:
    metadata: { labels: { app: {{ $name }} } }
    spec:
      serviceAccountName: {{ $name }}
      containers:
        - name: app
          image: example.com/app:{{ $.Values.tag }}
          ports: [{ name: http, containerPort: 8080 }]
          readinessProbe: { httpGet: { port: {{ $.Values.port }} } }
          envFrom: [{ configMapRef: { name: {{ $name }} } }, { secretRef: { name: {{ $name }} } }]
{{- end }}
`
const CHART = {
  'app/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
  'app/values.yaml': 'apps: 1\ntag: a\nport: http\nsettings: {}\n',
  'app/templates/apps.yaml': APPS,
  'app/templates/settings.yaml': `apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }} }
data:
  settings.yaml: | {{- toYaml .Values.settings | nindent 4 }}
`,
}

const release = (name, more) => ({ name, chart: './app', values: ['values.yaml'], ...more })
const oneRelease = (values, more) => ({ releases: [release('web', more)], values })
const manyReleases = (size) => ({
  releases: range(size).map((n) => release(`web${n}`, { needs: n > 0 ? [`web${n >> 1}`] : [] })),
})
const manyObjects = (size) => oneRelease({ apps: Math.ceil(size / 5) })

/** Each stack is compared with one whose image has another tag: the base for `validate`, the cluster for `plan`. */
const CASES = [
  { of: 'releases', size: 40, stack: manyReleases },
  { of: 'objects', size: 500, stack: manyObjects },
  {
    of: 'values',
    size: 2000,
    stack: (size) => oneRelease({ settings: mapOf(size, (n) => [`key${n}`, { name: `name${n}`, port: n }]) }),
  },
  { of: 'unused values', size: 300, stack: (size) => oneRelease(mapOf(size, (n) => [`unused${n}`, n])) },
  { of: 'faulty objects', size: 100, exitCode: 1, stack: (size) => oneRelease({ apps: size, port: 'none' }) },
  {
    of: "kB of a failing hook's output",
    size: 1000,
    exitCode: 1,
    stack(size) {
      const script = `yes 'in a line: of output' | head -c ${size}000 >&2; exit 1`
      return oneRelease({}, { hooks: [{ events: ['prepare'], command: 'sh', args: ['-c', script] }] })
    },
  },
  { of: 'releases', size: 10, command: 'plan', stack: manyReleases },
  { of: 'objects', size: 200, command: 'plan', stack: manyObjects },
]

async function measureCase({ stack, command = 'validate', exitCode }, size) {
  const { releases, values } = stack(size)
  const withTag = (tag) => ({ 'values.yaml': stringify({ ...values, tag }) })
  const cwd = folder({ ...CHART, 'helmfile.yaml': stringify({ releases }), ...withTag('old') })
  if (command === 'validate') {
    const commit =
      'git init -q && git add . && git -c user.name=bench -c user.email=bench@example.com commit -qm base'
    execFileSync('sh', ['-ec', commit], { cwd })
    return measureOwn(gate(command, '--base-ref=HEAD'), { cwd: write(cwd, withTag('new')), exitCode })
  }
  const cluster = await startCluster()
  try {
    const env = { KUBECONFIG: cluster.kubeconfig }
    await measureOwn(gate('apply'), { cwd, env })
    return await measureOwn(gate(command), { cwd: write(cwd, withTag('new')), env })
  } finally {
    await cluster.stop()
  }
}

/** `only` chooses the cases whose name holds that text. */
export async function benchGrowth(only = '') {
  console.log('\n| Run | Own CPU time | Own memory | At ten times the size |\n|---|--:|--:|---|')
  for (const one of CASES) {
    const size = Math.ceil(one.size * SCALE)
    const name = `\`${one.command ?? 'validate'}\`, ${size} ${one.of}`
    if (!name.includes(only)) continue
    const [usual, large] = [await measureCase(one, size), await measureCase(one, 10 * size)]
    const times = (field) => `${(large[field] / usual[field]).toFixed(1)}x`
    const ratios = `${times('seconds')} the time, ${times('megabytes')} the memory`
    console.log(`| ${name} | ${usual.seconds.toFixed(2)} s | ${Math.round(usual.megabytes)} MB | ${ratios} |`)
  }
}
