// The advice of a refusal is followed as it is worded, and the apply must then pass with every claim still there.
import { parse } from 'yaml'
import { runScript } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { crdText } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { startNode } from '../support/node.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'
import { newKey } from '../support/sops.js'
import { addVolumes, VOLUME_CONTROLLERS } from '../support/volumes.js'
import { IMAGE } from '../support/workloads.js'

const cluster = sharedCluster()
let stopNode
beforeAll(async () => {
  stopNode = await startNode(cluster, undefined, VOLUME_CONTROLLERS)
  await addVolumes(cluster, 8)
})
afterAll(() => stopNode?.())

const workload = (kind, name, { labels = { app: name }, image = IMAGE, ...spec } = {}) => ({
  ...{ apiVersion: 'apps/v1', kind, metadata: { name } },
  spec: {
    ...{ replicas: 1, selector: { matchLabels: labels }, ...spec },
    template: {
      metadata: { labels },
      spec: {
        terminationGracePeriodSeconds: 1,
        containers: [{ name: 'main', image, command: ['sh', '-c', 'sleep 86400'] }],
      },
    },
  },
})
const database = (name, { storage = '1Gi', ...spec } = {}) =>
  workload('StatefulSet', name, {
    serviceName: name,
    persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' },
    volumeClaimTemplates: [
      {
        metadata: { name: 'data' },
        spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage } } },
      },
    ],
    ...spec,
  })
const uids = async (stack, kind) =>
  Object.fromEntries(
    Object.entries(await stack.list(kind)).map(([name, { metadata }]) => [
      name,
      !metadata.deletionTimestamp && metadata.uid,
    ]),
  )
const messages = ({ report }, rule) =>
  Object.fromEntries(
    report.findings
      .filter((finding) => finding.rule === rule)
      .map(({ object, message }) => [object, message]),
  )

test.each(HELMS)('Helm $major: the commands for an immutable field lose no claim', async (helm) => {
  const stack = await newRawStack(cluster, helm)
  const declare = (grown, renamed, relabelled) =>
    stack.set([
      {
        name: 'a',
        objects: [
          database('grown', { replicas: 2, ...grown }),
          database('renamed', renamed),
          database('relabelled', relabelled),
          workload('Deployment', 'web', relabelled && { labels: { app: 'web', tier: 'front' } }),
        ],
      },
    ])
  declare()
  expect((await stack.run('apply')).code).toBe(0)
  const [claims, pods] = await Promise.all([uids(stack, 'pvc'), uids(stack, 'pods')])

  declare({ storage: '2Gi' }, { podManagementPolicy: 'Parallel' }, { labels: { app: 'other' } })
  const advice = messages(await stack.run('apply'), 'cluster-refuses')
  expect(advice['StatefulSet/grown']).toMatch(
    /resize the claims, delete the StatefulSet with --cascade=orphan/,
  )
  expect(Object.keys(advice)).toHaveLength(4)
  const script = Object.values(advice)
    .map((message) => message.replace(/.*\n/, ''))
    .join('\n')
  expect(await runScript(stack.dir, script, { KUBECONFIG: cluster.kubeconfig })).toMatchObject({ code: 0 })

  expect((await stack.run('apply')).statuses).toEqual({ a: 'upgraded' })
  expect(await uids(stack, 'pvc')).toEqual(claims)
  expect(await uids(stack, 'pods')).toMatchObject({
    'grown-0': pods['grown-0'],
    'grown-1': pods['grown-1'],
    'renamed-0': pods['renamed-0'],
  })
  expect(await stack.get('pvc/data-grown-1', '.spec.resources.requests.storage')).toBe('2Gi')
})

test('what holds data is never to be deleted or renamed, and a second one beside it deploys', async () => {
  const stack = await newRawStack(cluster)
  const shared = (name) => ({ ...claim(name), spec: { ...claim(name).spec, accessModes: ['ReadWriteMany'] } })
  const old = [claim('files'), database('db', { replicas: 0, storage: '2Gi' })]
  stack.set([{ name: 'a', objects: old }])
  await stack.apply()
  const claims = await uids(stack, 'pvc')

  stack.set([{ name: 'a', objects: [shared('files'), database('db', { replicas: 0 })] }])
  const advice = Object.values(messages(await stack.apply(), 'cluster-refuses'))
  expect(advice).toEqual(
    Array(2).fill(expect.stringMatching(/Keep the old value: .* add a second \w+ under a new name.*\.$/)),
  )

  stack.set([{ name: 'a', objects: [...old, shared('files-2'), database('db-2', { replicas: 0 })] }])
  expect((await stack.apply()).code).toBe(0)
  expect(await uids(stack, 'pvc')).toMatchObject(claims)
})

test('a claim that is a hook is kept by running that hook only on install', async () => {
  const stack = await newRawStack(cluster, HELMS[1])
  const declare = (events, v) =>
    stack.set([
      {
        name: 'a',
        objects: [
          claim('files', { 'helm.sh/hook': events, 'helm.sh/hook-delete-policy': 'hook-failed' }),
          configMap('a', { v }),
        ],
      },
    ])
  declare('pre-install,pre-upgrade', '1')
  await stack.apply()
  const claims = await uids(stack, 'pvc')
  declare('pre-install,pre-upgrade', '2')
  const message = messages(await stack.apply(), 'cluster-refuses')['PersistentVolumeClaim/files']
  declare(/leave only (\S+) in its helm.sh\/hook/.exec(message)[1], '2')
  expect((await stack.apply()).code).toBe(0)
  expect(await uids(stack, 'pvc')).toEqual(claims)
})

// Follows the advice of drift.
test('a hand edit is told once, with both values although the release has secrets, and its way through works', async () => {
  const stack = await newRawStack(cluster)
  const key = newKey()
  write(stack.dir, { 'secrets.yaml': key.encrypt({ password: 'Zebra7Quilt9Mango' }) })
  const inputs = { 'secret-env': `SOPS_AGE_KEY=${key.env.SOPS_AGE_KEY}` }
  const declare = (v) =>
    stack.set([
      {
        name: 'a',
        secrets: ['secrets.yaml'],
        objects: [workload('Deployment', 'web', { minReadySeconds: 1 }), configMap('a', { v })],
      },
    ])
  const told = ({ report }) => report.findings.filter(({ object }) => object === 'Deployment/web')
  declare('1')
  await stack.apply(inputs)
  await stack.kubectl('patch', 'deployment/web', '--patch', '{"spec":{"replicas":3,"minReadySeconds":7}}')
  expect(
    told(await stack.run('plan', inputs))
      .map(({ message }) => message)
      .sort(),
  ).toEqual([
    expect.stringMatching(/minReadySeconds is 7 in the cluster; helm deployed 1\..*"redeploy: drifted"/),
    expect.stringMatching(/replicas is 3 in the cluster; helm deployed 1\..*"redeploy: drifted"/),
  ])

  declare('2')
  const refused = told(await stack.apply(inputs))
  expect(refused.map(({ rule }) => rule)).toEqual(['cluster-refuses', 'cluster-refuses'])
  const { message } = refused.find((finding) =>
    finding.message.includes('replicas is 3 in the cluster; helm deployed 1'),
  )
  const [, input, value] = /apply once with "(\w+): (\w+)"/.exec(message)
  expect((await stack.apply({ ...inputs, [input]: value })).code).toBe(0)
  expect(await stack.get('deployment/web', '.spec.replicas')).toBe('1')
})

test('a hotfix that is put into the values is kept, and restarts nothing', async () => {
  const stack = await newRawStack(cluster)
  stack.set([{ name: 'a', objects: [workload('Deployment', 'web')] }])
  await stack.apply()
  await stack.kubectl('set', 'image', 'deployment/web', 'main=busybox:hot')
  stack.set([{ name: 'a', objects: [workload('Deployment', 'web', { image: 'busybox:hot' })] }])
  const { code, report } = await stack.apply()
  expect([code, report.releases[0].change.restarts]).toEqual([0, undefined])
  expect(await stack.get('deployment/web', '.metadata.generation')).toBe('2')
})

// Follows the advice of rehearsal-failed.
test.each([
  ['plan', 'cluster-refuses'],
  ['rehearse', 'rehearsal-failed'],
])(
  '%s has one finding for each missing CRD, and none once an earlier release brings them',
  async (command, rule) => {
    const stack = await newRawStack(cluster)
    const [group, kinds] = [`${stack.namespace}.example.com`, ['Widget', 'Gadget']]
    const users = ['a', 'b', 'c'].map((name) => ({
      name,
      objects: kinds.flatMap((kind) =>
        [1, 2].map((index) => ({ apiVersion: `${group}/v1`, kind, metadata: { name: `${name}${index}` } })),
      ),
    }))
    const run = () =>
      stack.run(command, command === 'plan' ? {} : { kubeconfig: '', 'control-plane': 'system' })
    stack.set(users)
    const message = expect.stringContaining('The same holds for 5 more objects, in releases a, b, c.')
    expect((await run()).report.findings).toMatchObject([
      { rule, message },
      { rule, message },
    ])
    stack.set([{ name: 'crds', objects: kinds.map((kind) => parse(crdText({ kind, group }))) }], users)
    expect((await run()).report.findings).toEqual([])
  },
)
