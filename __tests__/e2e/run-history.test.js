// What the record of runs remembers: history, orphans, rollbacks, and what version 1 stored.
import { gunzipSync } from 'node:zlib'
import { runCli } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'
import { grant } from '../support/rbac.js'

const cluster = sharedCluster()
const [HELM4, HELM3] = HELMS
const findingsOf = ({ report }, id) => report.findings.filter(({ rule }) => rule === id)
const orphansOf = (run) => findingsOf(run, 'release-orphaned').map(({ release }) => release)
const deployment = (image) => ({
  ...{ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' } },
  spec: {
    selector: { matchLabels: { app: 'web' } },
    template: { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web', image }] } },
  },
})

test('history lists what each run moved, to a reader with no chart, and the record holds no value', async () => {
  const stack = await newRawStack(cluster, HELM4)
  const web = (tag) => ({
    name: 'web',
    objects: [deployment(`web:${tag}`), configMap('web', { v: 'a-value' })],
  })
  const db = { name: 'db', namespace: `${stack.namespace}-db`, objects: [claim('data')] }
  const env = { GITHUB_ACTOR: 'alice', GITHUB_SHA: 'c0ffee1234', GITHUB_RUN_ID: '7', GITHUB_RUN_ATTEMPT: '2' }
  const apply = async (releases, inputs) => {
    stack.set(releases)
    return (await stack.run('apply', { 'wait-for-rollout': 'false', ...inputs }, { env })).outputs['run-id']
  }
  const ids = [
    await apply([web(1), db]),
    await apply([web(2), db]),
    await apply([web(2), db]),
    await apply([web('hidden-tag'), db], { 'secret-env': 'TAG=hidden-tag' }),
  ]
  expect(await apply([web(3), { ...db, installed: false }])).toBe('')

  await grant(cluster, 'reader', 'helmfile-gate-plan')
  stack.set([web(2), db].map((release) => ({ ...release, chart: 'gone/chart', secrets: ['absent.yaml'] })))
  const { report, summary } = await stack.run('history', { kubeconfig: cluster.kubeconfigFor('reader') })
  expect(report.runs.map(({ id }) => id)).toEqual(ids.toReversed())
  expect(report.runs.slice(1)).toMatchObject([
    { outcome: 'passed', steps: [] },
    {
      ...{ command: 'apply', actor: 'alice', commit: 'c0ffee1234', workflowRun: '7', attempt: 2 },
      steps: [{ name: 'web', revisionBefore: 1, revisionAfter: 2, images: [{ from: 'web:1', to: 'web:2' }] }],
    },
    { steps: [web(1), db].map(() => ({ action: 'install', chart: { to: '1.0.0' } })) },
  ])
  expect(summary).toMatch(/History: 4 recorded runs[^]*`web:1` → `web:2`/)
  const { stdout } = await runCli(stack.dir, ['history'], { env: { KUBECONFIG: cluster.kubeconfig } })
  expect(stdout).toMatch(new RegExp(`${ids[1]} .* c0ffee1  alice  apply passed\n.*web:1 -> web:2`))

  const logs = Object.entries(await stack.list('secrets')).filter(([name]) =>
    name.startsWith('helmfile-gate'),
  )
  const stored = logs.flatMap(([, { data }]) =>
    Object.entries(data).map(([key, text]) =>
      key === 'stack' ? atob(text) : gunzipSync(Buffer.from(atob(text), 'base64')),
    ),
  )
  expect(stored).toHaveLength(5)
  expect(stored.join()).not.toMatch(/a-value|hidden-tag/)

  const damage = JSON.stringify({ stringData: { [`run.${ids[1]}`]: 'x' } })
  await stack.kubectl('patch', `secret/${logs[0][0]}`, '-p', damage)
  expect((await stack.run('history')).report.findings).toMatchObject([
    { message: expect.stringContaining('damaged') },
  ])
})

test('an orphan is found though no apply changed it, also in a namespace that the stack has left', async () => {
  const stack = await newStack(cluster, HELM3)
  const far = { name: 'far', namespace: `${stack.namespace}-far` }
  stack.declare([{ name: 's3-proxy' }, { name: 'old' }, { name: 'moved' }, far])
  await stack.direct('helmfile', 'sync')
  const run = (command, replicas, inputs, options) =>
    stack.run(command, { env: `REPLICAS=${replicas}`, ...inputs }, options)
  expect((await run('apply', 3)).outputs.changed).toBe('false')
  write(stack.dir, { 'other.yaml': stack.state([{ name: 'moved' }]) })
  await run('apply', 3, { file: 'other.yaml' })

  stack.declare([{ name: 's3-proxy' }])
  expect(orphansOf(await run('apply', 4))).toEqual(['old', 'far'])
  expect(orphansOf(await run('plan', 5))).toEqual(['old', 'far'])
  expect(orphansOf(await run('plan', 5, {}, { env: { GITHUB_REPOSITORY: 'acme/other' } }))).toEqual([])
})

// Follows the advice of was-rolled-back.
test.each([
  ['an image', (v) => [deployment(`web:${v}`)], 'the image web:2'],
  ['a setting', (v) => [configMap('web', { v: String(v) })], 'the changes of revision 2'],
])('a plan says that it deploys %s again that was rolled back', async (_, objectsAt, what) => {
  const stack = await newRawStack(cluster, HELM4)
  const declare = (version, ...more) =>
    stack.set([{ name: 'web', objects: [...objectsAt(version), ...more] }])
  for (const version of [1, 2]) {
    declare(version)
    await stack.apply()
  }
  expect((await stack.run('rollback', { 'run-id': 'last', 'wait-for-rollout': 'false' })).code).toBe(0)

  declare(2, configMap('unrelated'))
  expect(findingsOf(await stack.run('plan'), 'was-rolled-back')).toMatchObject([
    { severity: 'warning', release: 'web', message: expect.stringContaining(what) },
  ])
  declare(3)
  expect(findingsOf(await stack.run('plan'), 'was-rolled-back')).toEqual([])
})

test('a run of version 1 is listed and undone, and its orphans are found', async () => {
  // What the bundle of commit a911cec stored for two applies: one of a, b and far, and one that upgraded a and uninstalled b.
  const [first, second] = ['0my9edtef-37a8eec1-c2eb', '0my9edvp8-37a8eec1-5877']
  const copy = '19dcc78a7960b5761ad51fd713b5e019.a50a4e4e2b2c22dd'
  const stack = await newStack(cluster, HELM4)
  write(stack.dir, chartAt('app', { name: 'app', version: '1.0.0' }))
  for (const [name, namespace, greeting, mark, namespaces] of [
    ['a', 'old', 'one', `${first}.0.1.0`, 'cba06.cdd7e'],
    ['far', 'old-far', 'one', `${first}.2.1.0`, 'cdd7e.cba06'],
    ['a', 'old', 'two', `${second}.0.2.1`, 'cba06.cdd7e'],
  ]) {
    const labels = `helmfile-gate/run=${mark},helmfile-gate/stack=${copy},helmfile-gate/namespaces=${namespaces}`
    const flags = ['-n', namespace, '--create-namespace', `--set=greeting=${greeting}`, `--labels=${labels}`]
    await stack.direct(HELM4.path, 'upgrade', '--install', name, './app', ...flags)
  }
  const entry = `--from-literal=b=${JSON.stringify({ run: second, stack: copy, deleted: true })}`
  await cluster.kubectl('create', 'secret', 'generic', 'helmfile-gate.journal', '-n', 'old', entry)
  stack.declare([{ name: 'a', namespace: 'old', chart: './app', values: [{ greeting: 'two' }] }])

  expect(orphansOf(await stack.run('apply'))).toEqual(['far'])
  expect((await stack.run('history')).report.runs).toMatchObject([
    { steps: [] },
    {
      id: second,
      steps: [
        { name: 'b', action: 'uninstall' },
        { name: 'a', revisionAfter: 2 },
      ],
    },
    { id: first, steps: [{ name: 'a' }, { name: 'far' }] },
  ])
  await stack.run('rollback', { 'run-id': 'last' })
  expect(await cluster.kubectl('get', 'configmap/a', '-n', 'old', '-o', 'jsonpath={.data.greeting}')).toBe(
    'one',
  )
})
