// What is said of a new version of a chart, against a base revision and against a cluster.
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { commitAll, repository } from '../support/git.js'

const cluster = sharedCluster()

const database = (size) => `apiVersion: apps/v1
kind: StatefulSet
metadata: { name: {{ .Release.Name }} }
spec:
  serviceName: db
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db } }
    spec:
      containers:
        - name: postgres
          image: postgres:{{ .Values.image.tag }}
          volumeMounts: [{ name: data, mountPath: /data }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: {{ .Values.${size} }}
`
const role = (verbs) => `apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata: { name: db }
rules: [{ apiGroups: [""], resources: [secrets], verbs: [${verbs}] }]
`
const SECRET =
  'apiVersion: v1\nkind: Secret\nmetadata: { name: db }\ndata: { pin: {{ .Values.pin | b64enc }} }\n'
const README =
  '# db\n## Upgrading\n### To 17.0.0\nLater.\n### To 16.0.0\nDump and restore.\n### To 15.0.0\nEarlier.\n'

function chartsFor(group) {
  const chart = (version, values, size, verbs, crdVersion) => ({
    ...{ name: 'db', version },
    files: {
      'README.md': README,
      'values.yaml': stringify(values),
      'crds/widget.yaml': crdText({ group }).replace(/.*served.*\n/, (line) =>
        crdVersion ? line + line.replace('v1', crdVersion).replace('storage: true', 'storage: false') : line,
      ),
      'templates/configmap.yaml': null,
      'templates/database.yaml': database(size),
      'templates/role.yaml': role(verbs),
      'templates/secret.yaml': SECRET,
    },
  })
  const old = { image: { tag: '16.4.0' }, persistence: { size: '1Gi' }, pin: 'first-pin-of-it' }
  const next = { image: { tag: '17.0.0' }, storage: { size: '1Gi' }, pin: 'second-pin-of-it' }
  return [
    chart('15.5.38', old, 'persistence.size', 'get'),
    chart('15.6.0', { ...old, image: { tag: '16.5.0' } }, 'persistence.size', 'get'),
    chart('16.0.0', next, 'storage.size', 'get, list', 'v2'),
  ]
}

/** Committed with db 15.5.38 and a larger volume. */
async function newDatabase(helm) {
  const stack = await newStack(cluster, helm)
  chartsFor(`${stack.namespace}.example.com`).forEach(stack.site.publish)
  const set = (version, values = { persistence: { size: '50Gi' } }) =>
    stack.declare([{ name: 'db', chart: 'acme/db', version, values: [values] }])
  set('15.5.38')
  commitAll(stack.dir)
  const validate = (inputs) => stack.run('validate', { 'base-ref': 'HEAD', kubeconfig: '', ...inputs })
  return { ...stack, set, validate }
}

const messagesOf = ({ report }, rule) =>
  report.findings.filter((finding) => finding.rule === rule).map(({ message }) => message)

test.each(HELMS)('a base revision and a cluster give the same review, on helm $version', async (helm) => {
  const stack = await newDatabase(helm)
  expect((await stack.run('apply', { 'wait-for-rollout': 'false' })).report.result).toBe('passed')
  stack.set('16.0.0')

  for (const run of await Promise.all([stack.validate(), stack.run('plan')])) {
    expect(run.places).toContain(`value-removed helmfile.yaml:${stack.lineOf('size:')}`)
    expect(run.places).toContain(`major-upgrade helmfile.yaml:${stack.lineOf('version:')}`)
    expect(messagesOf(run, 'unused-value')).toEqual([])
    expect(messagesOf(run, 'value-removed')).toEqual([expect.stringContaining('Move it to storage.size')])
    expect(messagesOf(run, 'major-upgrade')).toEqual([
      expect.stringContaining('from 15.5.38 to 16.0.0'),
      expect.stringContaining('StatefulSet/db goes from 16.4.0 to 17.0.0'),
    ])
    expect(run.report.releases[0].change.chartUpgrade).toEqual({
      defaults: [
        { path: 'image.tag', from: '"16.4.0"', to: '"17.0.0"' },
        { path: 'pin', from: '"***"', to: '"***"' },
      ],
      rights: [{ role: 'Role/db', scope: stack.namespace, resources: ['secrets'], verbs: ['list'] }],
      crds: [
        {
          ...{ name: `widgets.${stack.namespace}.example.com`, action: 'changed', applied: false },
          ...{ addedVersions: ['v2'], removedVersions: [] },
        },
      ],
      notes: [{ source: 'README.md', title: 'To 16.0.0', text: 'Dump and restore.' }],
    })
    expect(JSON.stringify(run.report) + run.summary + run.log).not.toContain('pin-of-it')
  }
})

test.each(HELMS)("a subchart's moved key is found in the record of helm $version", async (helm) => {
  const stack = await newStack(cluster, helm)
  for (const [version, key] of Object.entries({ '1.0.0': 'replicas', '1.1.0': 'replicaCount' })) {
    const files = {
      'values.yaml': `${key}: 1\nunread: a`,
      'templates/configmap.yaml': `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: cache }\ndata: { a: "{{ .Values.${key} }}" }`,
    }
    stack.site.publish({
      ...{ name: 'shop', version, dependencies: [{ name: 'cache', version, alias: 'store' }] },
      files: chartAt('charts/cache', { name: 'cache', version, files }),
    })
  }
  const set = (version) =>
    stack.declare([
      { name: 'shop', chart: 'acme/shop', version, values: [{ store: { replicas: 3, unread: 'b' } }] },
    ])
  set('1.0.0')
  expect((await stack.run('apply')).report.result).toBe('passed')
  set('1.1.0')
  expect((await stack.run('plan')).report.findings).toMatchObject([
    { rule: 'value-removed', message: expect.stringContaining('Move it to store.replicaCount') },
  ])
})

// Follows the advice of major-upgrade and value-removed.
test('fail-on: warning holds back a major step until its advice is followed, and lets a minor one pass', async () => {
  const stack = await newDatabase()
  const automerge = () => stack.validate({ 'fail-on': 'warning', 'upgrade-crds': 'true' })
  stack.set('15.6.0')
  expect((await automerge()).places).toEqual([])

  stack.set('16.0.0')
  const held = await automerge()
  expect(held.code).toBe(1)

  const [, parent, key] = /Move it to (\w+)\.(\w+),/.exec(messagesOf(held, 'value-removed')[0])
  stack.set('16.0.0', { [parent]: { [key]: '50Gi' } })
  write(stack.dir, { '.helmfile-gate.yaml': 'exceptions: [{ rule: major-upgrade, release: db }]' })
  const { code, places, report } = await automerge()
  expect({ code, places }).toEqual({ code: 0, places: [] })
  const { diff } = report.releases[0].change.objects.find(({ kind }) => kind === 'StatefulSet')
  expect(diff).not.toMatch(/^[-+].*storage:/m)
})

describe('a chart of the checkout', () => {
  const web = (files, more) => chartAt('web', { name: 'web', version: '1.0.0', files, ...more })
  const state = (values) => stringify({ releases: [{ name: 'web', chart: './web', values: [values] }] })
  const validate = (dir) => runAction(dir, { 'base-ref': 'HEAD', 'fail-on': 'warning' })

  test('that drops a setting for good passes once the value is removed', async () => {
    const dir = repository({ ...web(), 'helmfile.yaml': state({ greeting: 'hi' }) })
    const fixed = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\ndata: { a: b }\n'
    write(dir, web({ 'values.yaml': '{}', 'templates/configmap.yaml': fixed }))
    expect(messagesOf(await validate(dir), 'value-removed')).toEqual([
      expect.stringContaining('If nothing does, remove it.'),
    ])
    write(dir, { 'helmfile.yaml': state({}) })
    expect(await validate(dir)).toMatchObject({ code: 0, places: [] })
  })

  test('is told of the major version of a dependency', async () => {
    const withCache = (version) => ({
      ...web({ 'templates/configmap.yaml': null }, { dependencies: [{ name: 'cache', version }] }),
      ...chartAt('web/charts/cache', {
        name: 'cache',
        version,
        files: { 'UPGRADING.md': '# 2.0.0\nFlush it.' },
      }),
    })
    const dir = repository({ ...withCache('1.9.0'), 'helmfile.yaml': state({}) })
    write(dir, withCache('2.0.0'))
    const run = await validate(dir)
    expect(messagesOf(run, 'major-upgrade')).toEqual([
      expect.stringContaining('cache goes from 1.9.0 to 2.0.0'),
    ])
    expect(run.places).toEqual(['major-upgrade web/Chart.yaml:6'])
    expect(run.report.releases[0].change.chartUpgrade.notes).toMatchObject([{ text: 'Flush it.' }])
  })

  test('that only speaks of lookup is unchanged when its render is', async () => {
    const note = (text) =>
      web({ 'templates/_note.tpl': `# no lookup here\n{{/* nor .IsUpgrade: ${text} */}}` })
    const dir = repository({ ...note('one'), 'helmfile.yaml': state({}) })
    write(dir, note('two'))
    expect((await validate(dir)).statuses).toEqual({ web: 'unchanged' })
  })

  test('that is given all of the state’s values gets one finding, and none once it gets only its own', async () => {
    const given = (values) => ({
      'helmfile.yaml.gotmpl': `environments:
  default:
    values: [{ greeting: hi, region: north, tier: gold, owner: someone }]
---
releases:
  - name: web
    chart: ./web
    values:
      - {{ toYaml ${values} | nindent 8 }}
`,
    })
    const dir = repository({ ...web(), ...given('.Values') })
    const run = await validate(dir)
    expect(run.places).toEqual(['unused-value helmfile.yaml.gotmpl:9'])
    expect(run.report.findings[0].message).toContain('3 values that the chart never reads')
    write(dir, given('(pick .Values "greeting")'))
    expect(await validate(dir)).toMatchObject({ code: 0, places: [] })
  })
})
