// Runs that share a release take turns, and what a dead one left is freed by the next.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { folder, HELMS, write } from '../support/bed.js'
import { hook, newStack, sharedCluster, until } from '../support/deploy.js'
import { proxyTo } from '../support/proxy.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'
import { LOCK, loseRunner, pause, shortenLeases } from '../support/runs.js'

const cluster = sharedCluster()
const [HELM4, HELM3] = HELMS
const QUICK = { 'wait-for-rollout': 'false' }
const rulesOf = ({ report }) => report.findings.map(({ rule }) => rule)
const greeting = (name, text, more) => ({ name, values: [{ greeting: text }], ...more })
const hangingJob = (events) => ({
  ...{ apiVersion: 'batch/v1', kind: 'Job' },
  metadata: { name: 'hang', annotations: { 'helm.sh/hook': events } },
  spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'a', image: 'a' }] } } },
})

test('a second run waits, also for a namespace that is yet to be made, and then plans afresh', async () => {
  const stack = await newStack(cluster, HELM4)
  const paused = pause('presync')
  stack.declare([{ name: 'web', hooks: [paused.hook] }])
  write(stack.dir, {
    'twin.yaml': stack.state([{ name: 'web' }]),
    'other.yaml': stack.state([{ name: 'other' }]),
  })
  const first = stack.start('apply', {}, { env: { GITHUB_ACTOR: 'alice', GITHUB_RUN_ID: '41' } })
  await paused.reached()

  // This one creates the namespace, after which the first run's lock still holds.
  expect((await stack.run('apply', { file: 'other.yaml', 'lock-timeout': '0' })).code).toBe(0)
  const [refused, plan] = await Promise.all([
    stack.run('apply', { file: 'twin.yaml', 'lock-timeout': '1' }),
    stack.run('plan'),
  ])
  expect(refused.outputs).toMatchObject({ 'failure-reason': 'locked', 'run-id': '' })
  expect(refused.report.findings[0].message).toContain(
    `by alice, workflow run 41) holds ${stack.namespace}/web`,
  )
  expect(plan.code).toBe(0)

  const second = stack.start('apply', { file: 'twin.yaml' })
  await until(() => second.output.stdout.includes('Waiting for the lock'))
  paused.open()
  expect((await first.ended).statuses).toEqual({ web: 'installed' })
  expect((await second.ended).statuses).toEqual({ web: 'unchanged' })
  expect(await cluster.kubectl('get', 'secrets', '-A', '-l', 'helmfile-gate/lock', '-o', 'name')).toBe('')
})

test('a run that has waited does not undo a newer run of its workflow', async () => {
  const stack = await newStack(cluster, HELM4)
  const inRun = (id, workflow = 'Deploy') => ({ env: { GITHUB_RUN_ID: id, GITHUB_WORKFLOW: workflow } })
  /** Both are of one entry file, which the holder has read by the time it pauses. */
  const race = async (text, holding, waiting) => {
    const paused = pause('postsync')
    stack.declare([greeting('web', text, { hooks: [paused.hook] })])
    const holder = stack.start('apply', QUICK, holding)
    await paused.reached()
    stack.declare([greeting('web', 'waited')])
    const waiter = stack.start('apply', QUICK, waiting)
    await until(() => waiter.output.stdout.includes('Waiting for the lock'))
    paused.open()
    expect((await holder.ended).code).toBe(0)
    const { outputs } = await waiter.ended
    return [outputs['failure-reason'], await stack.get('configmap/web', '.data.greeting')]
  }
  expect(await race('newer', inRun('10'), inRun('9'))).toEqual(['locked', 'newer'])
  // Run 10 is older than this one, and run 12 is of another workflow.
  expect(await race('other', inRun('12', 'Nightly'), inRun('11'))).toEqual(['', 'waited'])
})

test('runs that want the same namespaces in opposite orders neither interleave nor deadlock', async () => {
  const stack = await newStack(cluster, HELM3)
  const log = join(folder({ log: '' }), 'log')
  const releasesOf = (run) =>
    ['left', 'right'].map((side) =>
      greeting(side, run, {
        namespace: `${stack.namespace}-${side}`,
        hooks: ['presync', 'postsync'].map((event) => hook(event, `printf ${run} >> ${log}`)),
      }),
    )
  for (const { namespace } of releasesOf('')) await cluster.kubectl('create', 'namespace', namespace)
  write(stack.dir, {
    'a.yaml': stack.state(releasesOf('a')),
    'b.yaml': stack.state(releasesOf('b').slice(1)),
    'c.yaml': stack.state(releasesOf('b').slice(0, 1)),
  })
  const runs = await Promise.all(
    [['a.yaml'], ['b.yaml', 'c.yaml']].map((file) => stack.run('apply', { file })),
  )
  expect(runs.map(({ code }) => code)).toEqual([0, 0])
  expect(readFileSync(log, 'utf8')).toMatch(/^(aaaabbbb|bbbbaaaa)$/)
})

test('a run that has lost its lock stops before its next write', async () => {
  const stack = await newStack(cluster, HELM4)
  const paused = pause('postsync')
  stack.declare([
    { name: 'a', hooks: [paused.hook] },
    { name: 'b', needs: ['a'] },
  ])
  write(stack.dir, { 'twin.yaml': stack.state([greeting('b', 'theirs')]) })
  const asleep = stack.start('apply')
  await paused.reached()
  asleep.child.kill('SIGSTOP')
  for (const namespace of [stack.namespace, 'default']) await shortenLeases(cluster, namespace)
  const theirs = await stack.run('apply', { file: 'twin.yaml' })
  asleep.child.kill('SIGCONT')
  paused.open()

  expect(theirs.code).toBe(0)
  expect((await asleep.ended).outputs['failure-reason']).toBe('locked')
  expect(await stack.get('configmap/b', '.data.greeting')).toBe('theirs')
})

test('a short outage before a step loses neither the lock nor the record', async () => {
  const stack = await newStack(cluster, HELM4)
  stack.declare([{ name: 'a' }, { name: 'b' }])
  const site = await proxyTo(cluster)
  const pass = site.fault
  let writes = 0
  site.fault = (request, response) =>
    request.method === 'PUT' && request.url.includes('/helmfile-gate.') && ++writes % 4 !== 0
      ? response.writeHead(503).end()
      : pass(request, response)
  const applied = await stack.run('apply', { kubeconfig: buildKubeconfig({ server: site.url }, {}) })
  expect(applied.statuses).toEqual({ a: 'installed', b: 'installed' })
  expect((await stack.run('history')).report.runs).toMatchObject([{ outcome: 'passed', stepCount: 2 }])
})

test.each([
  ['secret', 'secrets,configmaps'],
  ['configmap', 'configmaps'],
])('with the driver %s, it needs only the rights to %s that helm needs', async (driver, resources) => {
  const stack = await newStack(cluster, HELM3)
  const kubectl = (...args) => cluster.kubectl(...args, '-n', stack.namespace)
  await kubectl('create', 'namespace', stack.namespace)
  await kubectl('create', 'role', 'own', '--verb=get,list,create,update', `--resource=${resources}`)
  await kubectl('create', 'rolebinding', 'own', '--role=own', `--user=${driver}`)
  const inputs = {
    kubeconfig: cluster.kubeconfigFor(driver),
    env: `HELM_DRIVER=${driver}`,
  }
  for (const names of [['a'], ['a', 'b']]) {
    stack.declare(names.map((name) => ({ name, createNamespace: false })))
    expect((await stack.run('apply', { ...inputs, 'lock-timeout': '0' })).report.findings).toEqual([])
  }
  const { runs } = (await stack.run('history', inputs)).report
  expect(runs.map(({ steps }) => steps.map(({ name }) => name))).toEqual([['b'], ['a']])
})

test('a run that cannot be recorded changes nothing', async () => {
  const stack = await newStack(cluster, HELM4)
  await cluster.kubectl('create', 'namespace', stack.namespace)
  await cluster.kubectl('create', 'quota', 'tight', '--hard=secrets=1', '-n', stack.namespace)
  const status = JSON.stringify({ status: { hard: { secrets: '1' }, used: { secrets: '0' } } })
  await cluster.kubectl('patch', 'quota/tight', '--subresource=status', '-p', status, '-n', stack.namespace)
  stack.declare([{ name: 'web' }])
  const { outputs, report } = await stack.run('apply')
  expect(outputs['failure-reason']).toBe('apply-failed')
  expect(report.findings[0].message).toContain('quota')
  expect(await stack.releases()).toEqual({})
})

test('a namespace is not created against the wish of its release, and one that a chart renders is adopted', async () => {
  const stack = await newRawStack(cluster, HELM4)
  stack.set([{ name: 'web', createNamespace: false, hooks: [hook('presync', 'true')] }])
  expect((await stack.apply()).code).toBe(1)
  expect(await cluster.kubectl('get', 'namespace', stack.namespace, '--ignore-not-found')).toBe('')

  stack.set([
    { name: 'web', objects: [{ apiVersion: 'v1', kind: 'Namespace', metadata: { name: stack.namespace } }] },
  ])
  expect((await stack.apply()).statuses).toEqual({ web: 'installed' })
})

describe('after the loss of a runner', () => {
  async function dieAt(stack, status) {
    const run = stack.start('apply', QUICK)
    await until(async () => (await stack.list('jobs')).hang && (await stack.releases()).db.startsWith(status))
    await loseRunner(run)
    for (const namespace of [stack.namespace, 'default']) await shortenLeases(cluster, namespace)
  }

  test.each(HELMS)(
    'Helm $major goes on from a pending install, with its claim and the plan that was approved',
    async (helm) => {
      const stack = await newRawStack(cluster, helm)
      stack.set([{ name: 'db', objects: [claim('data'), hangingJob('post-install')] }])
      await dieAt(stack, 'pending-install')
      const { uid } = (await stack.list('pvc')).data.metadata

      const plan = await stack.run('plan')
      expect(rulesOf(plan)).toEqual(['release-recovered'])
      expect(await stack.releases()).toEqual({ db: 'pending-install 1' })
      const applied = await stack.apply({ 'plan-digest': plan.outputs['plan-digest'] })
      expect([applied.code, ...rulesOf(applied)]).toEqual([0, 'release-recovered'])
      expect(await stack.releases()).toEqual({ db: 'deployed 2' })
      expect((await stack.list('pvc')).data.metadata).toMatchObject({ uid })
      const { runs } = (await stack.run('history')).report
      expect(runs.map(({ outcome }) => outcome)).toEqual(['passed', 'interrupted'])
      expect(await stack.kubectl('get', LOCK, '--ignore-not-found')).toBe('')
    },
  )

  test('a release that was being uninstalled can be kept after all', async () => {
    const stack = await newRawStack(cluster, HELM3)
    const db = { name: 'db', objects: [configMap('db'), hangingJob('pre-delete')] }
    stack.set([db])
    await stack.apply()
    stack.set([{ ...db, installed: false }])
    await dieAt(stack, '')
    // helm stores this status only after its hooks, too briefly for a test to catch.
    await stack.kubectl('label', 'secret/sh.helm.release.v1.db.v1', '--overwrite', 'status=uninstalling')

    stack.set([db])
    expect(rulesOf(await stack.apply())).toEqual(['release-recovered'])
    expect(await stack.releases()).toEqual({ db: 'deployed 2' })
  })

  test("a revision that someone's own helm has left pending in its place is still stuck", async () => {
    const stack = await newRawStack(cluster, HELM4)
    const objects = [hangingJob('pre-install')]
    stack.set([{ name: 'db', objects }])
    await dieAt(stack, 'pending-install')
    await stack.kubectl('delete', 'secret/sh.helm.release.v1.db.v1')
    const values = `--set-json=objects=${JSON.stringify(objects)}`
    const args = ['install', 'db', join(stack.dir, 'raw'), '-n', stack.namespace, values]
    const own = spawn(HELM4.path, args, { env: stack.env })
    await until(async () => (await stack.releases()).db)
    own.kill('SIGKILL')
    await once(own, 'close')

    expect((await stack.apply()).outputs['failure-reason']).toBe('release-stuck')
    expect(await stack.releases()).toEqual({ db: 'pending-install 1' })
  })
})
