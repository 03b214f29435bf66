// What helm sends to the API server decides whether a release changes.
import { HELMS, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()

const TEMPLATE = `apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }} }
data:
  odd: "it\\'s"#c
  text: {{ .Values.style }}
    a{{ .Values.end }}`
const HOOK = `apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }}-hook, annotations: { helm.sh/hook: pre-install } }
data:
  text: |+
    a

`
const JOB = `apiVersion: batch/v1
kind: CronJob
metadata: { name: job }
spec:
  schedule: "0 0 * * *"
  startingDeadlineSeconds: {{ .Values.seconds }}
  jobTemplate: { spec: { template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a, args: [-] }] } } } }
`

describe.each(HELMS)('with helm $major', (helm) => {
  test('a release changes exactly when the server gets something else', async () => {
    const stack = await newStack(cluster, helm)
    const files = { 'templates/configmap.yaml': TEMPLATE, 'templates/hook.yaml': HOOK }
    write(stack.dir, chartAt('text', { name: 'text', version: '1.0.0', files }))
    write(stack.dir, chartAt('job', { name: 'job', version: '1.0.0', files: { 'templates/job.yaml': JOB } }))
    const edits = {
      'same-spaces': ['|', '  \n', '  \n'],
      'same-lines': ['|+', '\n\n', '\n\n'],
      'kept-line': ['|+', '\n', '\n\n'],
      'clipped-line': ['|', '\n', '\n\n'],
      'last-space': ['|', '\n', ' \n'],
    }
    const declare = (step) =>
      stack.declare([
        ...Object.entries(edits).map(([name, [style, ...ends]]) => ({
          name,
          chart: './text',
          values: [{ style, end: ends[step] }],
        })),
        {
          name: 'job',
          chart: './job',
          values: [{ seconds: ['1234567890123456789', '1234567890123456790'][step] }],
        },
      ])
    const sync = async () => {
      expect((await stack.direct('helmfile', 'sync')).code).toBe(0)
      const { items } = JSON.parse(
        await cluster.kubectl('get', 'configmaps', '-n', stack.namespace, '-o', 'json'),
      )
      return Object.fromEntries(items.map(({ metadata, data }) => [metadata.name, data.text]))
    }

    declare(0)
    const before = await sync()
    declare(1)
    const { report, summary } = await stack.run('plan')
    const after = await sync()
    const changed = report.releases
      .filter(({ change }) => change.action !== 'unchanged')
      .map(({ name }) => name)
    expect(changed.sort()).toEqual(
      ['job', ...Object.keys(edits).filter((name) => before[name] !== after[name])].sort(),
    )
    expect(summary).toMatch(/^-.* 1234567890123456789\n\+.* 1234567890123456790$/m)
    const isTrue = ({ rule, release }) => rule === 'value-no-effect' && !changed.includes(release)
    expect(report.findings.filter((finding) => !isTrue(finding))).toEqual([])
  })
})

test('huge integers in a CRD, its resource and a workload pass through every step', async () => {
  const stack = await newStack(cluster, HELMS[0])
  const group = `${stack.namespace}.example.com`
  const properties = '{ size: { type: integer, format: int64, minimum: 0, maximum: 4611686018427387904 } }'
  const files = {
    'crds/widget.yaml': crdText({ group, properties }),
    'templates/widget.yaml': `apiVersion: ${group}/v1\nkind: Widget\nmetadata: { name: w }\nsize: {{ .Values.seconds }}`,
    'templates/job.yaml': JOB,
  }
  write(stack.dir, chartAt('big', { name: 'big', version: '1.0.0', files }))
  for (const seconds of ['1234567890123456789', '1234567890123456790']) {
    stack.declare([{ name: 'big', chart: './big', values: [{ seconds }] }])
    const { code, report } = await stack.run('apply', { 'upgrade-crds': true })
    expect([code, report.findings]).toEqual([0, []])
    expect(await stack.get(`widgets.${group}/w`, '.size')).toBe(seconds)
  }
})
