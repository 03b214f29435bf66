// The verdicts on what the real controllers make of a release. The kubelet's back-off and our patience are
// shortened alike, which the action does not allow.
import { parseManifests } from '../../src/base/manifest.ts'
import { run } from '../../src/base/process.ts'
import { confirmRollouts } from '../../src/deploy/rollout/wait.ts'
import { Observer } from '../../src/deploy/rollout/observer.ts'
import { PATIENCE } from '../../src/deploy/rollout/readiness.ts'
import { listRolloutTargets } from '../../src/deploy/rollout/targets.ts'
import { KubeClient } from '../../src/kubernetes/client.ts'
import { bin, folder } from '../support/bed.js'
import { crdText } from '../support/charts.js'
import { contextFor } from '../support/context.js'
import { until } from '../support/deploy.js'
import { openLine, sharedClusterWithNode, WORKLOAD_CHART } from '../support/workloads.js'

const cluster = sharedClusterWithNode(500)
const SHORT = {
  ...PATIENCE,
  settle: 1000,
  retry: 2000,
  crash: 3000,
  recovery: 5000,
  condition: 1000,
  outage: 1000,
  poll: 250,
}
const KINDS = ['Deployment', 'StatefulSet', 'DaemonSet']
const ofEachKind = (behaviour, kinds = KINDS) =>
  Object.fromEntries(kinds.map((kind) => [kind.toLowerCase(), { kind, ...behaviour }]))

async function deploy(name, workloads) {
  const cwd = folder({ ...WORKLOAD_CHART, 'values.json': JSON.stringify({ workloads }) })
  const env = { HOME: cwd, KUBECONFIG: cluster.kubeconfig }
  const args = ['upgrade', '--install', name, './chart', '--values=values.json', '--output=json']
  const { stdout } = await run(bin('helm'), args, { cwd, env })
  return listRolloutTargets(parseManifests(JSON.parse(stdout).manifest), 'default')
}

function confirm(
  targets,
  { kubeconfig = cluster.kubeconfig, showsLogs = true, timeoutMs, ...patience } = {},
) {
  const context = { ...contextFor(), env: { KUBECONFIG: kubeconfig } }
  const unchecked = []
  const observer = new Observer(context, new KubeClient(context, {}), showsLogs, unchecked, {
    ...SHORT,
    ...patience,
  })
  const confirmed = confirmRollouts([{ label: 'web', observer, targets, timeoutMs }])
  const ended = confirmed.then((all) => ({
    ...[...all.values()][0],
    unchecked: unchecked.map(({ cause }) => cause),
  }))
  return Object.assign(ended, { log: context.log.lines })
}
const confirmEach = (targets, options) => Promise.all(targets.map((target) => confirm([target], options)))

function untilSaid(confirmed, text) {
  let hasEnded = false
  confirmed.finally(() => (hasEnded = true))
  return until(() => hasEnded || confirmed.log.some((line) => line.includes(text)))
}

test('a slow start, a pull that fails once and a Secret that arrives late all pass', async () => {
  const probe = { initialDelaySeconds: 4, exec: { command: ['true'] } }
  const targets = await deploy('slow', {
    ...ofEachKind({ image: 'app:flaky', secret: 'late', probe }),
    job: { kind: 'Job', script: 'sleep 1' },
  })
  const confirmed = confirm(targets)
  await untilSaid(confirmed, 'secret "late" not found')
  expect(confirmed.log.join()).toContain('secret "late" not found')
  await cluster.kubectl('create', 'secret', 'generic', 'late', '--from-literal=word=a')
  expect(await confirmed).toEqual({ state: 'ready', unchecked: [] })
})

test('an absent image fails every kind, with the events', async () => {
  const targets = await deploy('absent', ofEachKind({ image: 'app:absent' }, [...KINDS, 'Job', 'Pod']))
  expect(targets).toHaveLength(5)
  for (const { explanation } of await confirmEach(targets))
    expect(explanation).toMatch(
      /^The rollout failed[^]*registry has no image app:absent[^]*Failed to pull image/,
    )
})

test("a crash loop fails every kind, with the log and without the pod's Secrets, until an upgrade mends it", async () => {
  await cluster.kubectl('create', 'secret', 'generic', 'outside', '--from-literal=word=Zx81-of-no-chart')
  const crashing = { secret: 'outside', script: 'echo cannot use $WORD; exit 3' }
  const targets = await deploy('loop', ofEachKind(crashing))
  for (const { explanation } of await confirmEach(targets))
    expect(explanation).toMatch(/keeps crashing: it exited with code 3[^]*BackOff[^]*\| cannot use \*\*\*$/)
  expect((await confirm(targets, { showsLogs: false })).explanation).not.toContain('cannot use')

  await deploy('loop', ofEachKind({}))
  expect((await confirm(targets.filter(({ kind }) => kind !== 'StatefulSet'))).state).toBe('ready')
})

test('a crash does not count while a workload that the pod may need is still starting', async () => {
  const targets = await deploy('early', { web: { script: 'exit 3' }, db: { secret: 'db-up' } })
  const confirmed = confirm(targets, { crash: 0 })
  await untilSaid(confirmed, 'after 3 restarts')
  await cluster.kubectl('create', 'secret', 'generic', 'db-up', '--from-literal=word=a')
  expect((await confirmed).explanation).toMatch(/^The rollout failed.\n.*early-web: .* after [4-9] restarts/)
})

test('a pod that was ready, and crashes while another workload is awaited, fails', async () => {
  const targets = await deploy('brief', { web: { script: 'sleep 4; exit 3' }, db: { secret: 'db-late' } })
  const confirmed = confirm(targets)
  const restarts = '--output=jsonpath={..restartCount}'
  await until(
    async () => Number(await cluster.kubectl('get', 'pods', '--selector=app=brief-web', restarts)) > 0,
  )
  await cluster.kubectl('create', 'secret', 'generic', 'db-late', '--from-literal=word=a')
  expect((await confirmed).explanation).toContain('Deployment/brief-web: container main keeps crashing')
})

test('a rollout with no timeout goes on while it makes progress, and fails once it makes none', async () => {
  const probe = { initialDelaySeconds: 2, exec: { command: ['true'] } }
  const targets = await deploy('long', { set: { kind: 'StatefulSet', probe } })
  await cluster.kubectl('scale', 'statefulset/long-set', '--replicas=5')
  expect((await confirm(targets, { progress: 8000 })).state).toBe('ready')

  const stuck = await deploy('stuck', { web: { probe: { exec: { command: ['false'] } } } })
  expect((await confirm(stuck, { progress: 1000 })).explanation).toMatch(
    /^The rollout made no progress for 1 s/,
  )
})

test('a StatefulSet that was mended, but waits for a pod that can never start, names that pod', async () => {
  const targets = await deploy('held', { set: { kind: 'StatefulSet', image: 'app:absent' } })
  await confirm(targets)
  await deploy('held', { set: { kind: 'StatefulSet' } })
  expect((await confirm(targets)).explanation).toMatch(
    /^The rollout failed.\n.*held-set-0 .* may have to be deleted/,
  )
})

test('what the credentials may not read is said, and never passes for ready', async () => {
  const targets = await deploy('unseen', { web: { probe: { exec: { command: ['false'] } } } })
  const kubeconfig = `${folder({ config: cluster.kubeconfigFor('narrow') })}/config`
  expect(await confirm(targets, { kubeconfig })).toEqual({
    state: 'failed',
    explanation: expect.stringMatching(/^The rollout could not be confirmed[^]*forbidden/),
    unchecked: [expect.stringContaining('the rollout of Deployment/unseen-web was not confirmed')],
  })

  await cluster.kubectl('create', 'role', 'narrow', '--verb=get', '--resource=deployments')
  await cluster.kubectl('create', 'rolebinding', 'narrow', '--role=narrow', '--user=narrow')
  const { explanation, unchecked } = await confirm(targets, { kubeconfig, timeoutMs: 2000 })
  expect(explanation).toMatch(/not done after 2 s.*\n.*0 of 1 pods are available/)
  expect(unchecked).toContainEqual(expect.stringContaining('may not list Pods in the namespace default'))
})

test('a custom resource is ready by its conditions, and one without any is named as unchecked', async () => {
  const crd = crdText().replace(
    '{ type: object }',
    '{ type: object, x-kubernetes-preserve-unknown-fields: true }',
  )
  await cluster.kubectl('apply', '-f', folder({ 'crd.yaml': crd }))
  await cluster.kubectl('wait', '--for=condition=Established', 'crd/widgets.example.com')
  const type = { apiVersion: 'example.com/v1', kind: 'Widget' }
  const write = (name, ...conditions) =>
    cluster.request(
      'PATCH',
      `/apis/example.com/v1/namespaces/default/widgets/${name}?fieldManager=operator`,
      { ...type, metadata: { name }, status: { conditions } },
      'application/apply-patch+yaml',
    )
  const target = (name) => ({ ...type, name, namespace: 'default', role: 'custom' })
  await write('slow', { type: 'Ready', status: 'False', reason: 'Issuing' })
  await write('stuck', { type: 'Stalled', status: 'True', message: 'no such issuer' })
  await write('mute')

  const confirmed = confirm([target('slow'), target('mute')])
  await untilSaid(confirmed, 'Widget/slow: Ready is False (Issuing)')
  await write('slow', { type: 'Ready', status: 'True' })
  expect(await confirmed).toEqual({
    state: 'ready',
    unchecked: [expect.stringContaining('Widget/mute was not confirmed')],
  })
  expect((await confirm([target('stuck')])).explanation).toContain('it is Stalled (no such issuer)')
})

test('a server that goes away fails the confirmation, long before the timeout', async () => {
  const targets = await deploy('lost', { web: { probe: { exec: { command: ['false'] } } } })
  const line = await openLine(cluster)
  const confirmed = confirm(targets, {
    kubeconfig: `${folder({ config: line.kubeconfig })}/config`,
    timeoutMs: 3_600_000,
  })
  await untilSaid(confirmed, 'waiting for')
  line.cut()
  expect((await confirmed).explanation).toMatch(/^The rollout could not be confirmed/)
})
