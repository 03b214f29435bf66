// invalid-field through the action, beside what the real helm does with the same stack on a real server.
import { stringify } from 'yaml'
import { run } from '../../src/base/process.ts'
import { machine, runAction } from '../support/action.js'
import { folder, HELMS } from '../support/bed.js'
import { startCluster } from '../support/cluster.js'
import { installWidgets, WIDGETS } from '../support/mutations.js'

const CHART = {
  'web/Chart.yaml': '{apiVersion: v2, name: web, version: 1.0.0}',
  'web/values.yaml': '{size: 1, budgetApi: policy/v1}',
  'web/crds/widgets.yaml': WIDGETS.text,
  'web/templates/all.yaml': `apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  selector:
    matchLabels: {app: web}
  template:
    metadata:
      labels: {app: web}
    spec:
      containers:
        - name: web
          image: web:1
          resources: {{- toYaml .Values.resources | nindent 12 }}
          env: {{- toYaml .Values.env | nindent 12 }}
---
apiVersion: acme.test/v1
kind: Widget
metadata:
  name: {{ .Release.Name }}
spec:
  size: {{ .Values.size }}
  {{- if .Values.showsInterval }}
  interval: {{ .Values.interval }}
  {{- end }}
---
apiVersion: {{ .Values.budgetApi }}
kind: PodDisruptionBudget
metadata:
  name: {{ .Release.Name }}
`,
}
const VALUES = {
  healthy: 'resources:\n  limits: {cpu: 0.5}\n  requests: null\nenv:\n  - name: PORT\n    value: "8080"\n',
  typo: '# a comment\nresources:\n  limit:\n    cpu: 1\n',
  unquoted: 'env:\n  - name: PORT\n    value: 8080\n',
  twice: 'env:\n  - {name: MODE, value: first}\n  - {name: MODE, value: second}\n',
  custom: '# a comment\nsize: 4711\n',
  unset: 'showsInterval: true\n',
  removed: 'budgetApi: policy/v1beta1\n',
}

function checkout(names, defaults = {}) {
  const releases = names.map((name) => ({
    name,
    namespace: 'default',
    chart: './web',
    values: [`${name}.yaml`],
  }))
  return folder({
    ...CHART,
    ...Object.fromEntries(names.map((name) => [`${name}.yaml`, VALUES[name]])),
    'helmfile.yaml': stringify({ helmDefaults: defaults, releases }),
  })
}

const summarise = ({ report }) =>
  report.findings.map(({ severity, rule, file, line }) => `${severity} ${rule} ${file}:${line}`).sort()

let cluster
beforeAll(async () => {
  cluster = await startCluster()
  await installWidgets(cluster)
})
afterAll(() => cluster.stop())

test.each(HELMS)(
  'on Helm $major, the releases with an error are those that helm cannot install',
  async (helm) => {
    const dir = checkout(Object.keys(VALUES))
    const result = await runAction(dir, { 'kube-version': cluster.version }, { helm })
    const strict = helm.major === 4 ? 'error' : 'warning'
    expect(summarise(result)).toEqual(
      [
        'error api-removed removed.yaml:1',
        'error invalid-field custom.yaml:2',
        'error invalid-field unquoted.yaml:3',
        `${strict} invalid-field twice.yaml:3`,
        `${strict} invalid-field typo.yaml:3`,
        ...(helm.major === 4 ? ['error invalid-field web/templates/all.yaml:25'] : []),
      ].sort(),
    )
    expect(result.summary).toMatch(/Did you mean .{1,6}limits/)

    const env = { ...machine({ helm }), KUBECONFIG: cluster.kubeconfig }
    const failed = []
    for (const name of Object.keys(VALUES)) {
      const args = ['install', `${name}-${helm.major}`, './web', '--skip-crds', `--values=${name}.yaml`]
      if ((await run(helm.path, args, { cwd: dir, env })).code !== 0) failed.push(name)
    }
    const blamed = result.report.findings
      .filter(({ severity }) => severity === 'error')
      .map(({ release }) => release)
    expect(blamed.sort()).toEqual(failed.sort())
  },
)

test('Helm 4 is as lenient as Helm 3 when server-side apply is off', async () => {
  const result = await runAction(checkout(['typo'], { syncArgs: ['--server-side=false'] }))
  expect([result.code, summarise(result)]).toEqual([0, ['warning invalid-field typo.yaml:3']])
})
