// Preflight on a real API server, for what depends on the rest of the run or on the credentials.
import { json } from 'node:stream/consumers'
import { describeUnchecked } from '../../src/base/finding.ts'
import { parseManifests } from '../../src/base/manifest.ts'
import { preflight } from '../../src/checks/cluster/preflight/preflight.ts'
import { buildObject } from '../../src/helm/writing.ts'
import { KubeClient, LiveObjects } from '../../src/kubernetes/client.ts'
import { findDrift } from '../../src/plan/drift.ts'
import { folder } from '../support/bed.js'
import { certificate } from '../support/charts.js'
import { PROGRAMS, startCluster } from '../support/cluster.js'
import { contextFor } from '../support/context.js'
import { until } from '../support/deploy.js'
import { planSteps } from '../support/live-plan.js'
import { serve } from '../support/server.js'
import { GADGET_CRD, POLICY, SUBJECTS } from '../support/upgrades.js'

/** The rehearsal's server, with the admission plugins that it leaves out. */
const FULL_ADMISSION = `#!/bin/sh
for flag; do shift; case $flag in --disable-admission-plugins=*) ;; *) set -- "$@" "$flag";; esac; done
exec ${PROGRAMS.kubeApiserver} "$@"
`
let cluster
afterAll(() => cluster?.stop())
const clientAs = (user) =>
  new KubeClient({ ...contextFor(), env: { KUBECONFIG: cluster.kubeconfig } }, { as: user })
const object = (kind, name, more = {}) => ({
  ...structuredClone(SUBJECTS.find(({ base }) => base.kind === kind)?.base ?? { apiVersion: 'v1', kind }),
  metadata: { name },
  ...more,
})
const changed = (original, change) => {
  const copy = JSON.parse(JSON.stringify(original))
  change(copy)
  return copy
}
const toManifests = (objects) => objects.flatMap((one) => parseManifests(JSON.stringify(one)))
const rbac = (kind, name, more) => object(kind, name, { apiVersion: 'rbac.authorization.k8s.io/v1', ...more })

let admin
let namespace
let namespaces = 0
beforeAll(async () => {
  cluster = await startCluster({ ...PROGRAMS, kubeApiserver: `${folder({ server: FULL_ADMISSION })}/server` })
  admin = clientAs()
  for (const one of POLICY) await admin.apply(one, { fieldManager: 'test' })
  await deployed('crds', GADGET_CRD)
  await until(async () => (admin.forgetKinds(), (await admin.resource(object('Gadget'))).outcome === 'ok'))
  const probe = object('ConfigMap', 'a', {
    metadata: { name: 'a', namespace: 'default' },
    data: { forbidden: '' },
  })
  await until(
    async () => (await admin.apply(probe, { fieldManager: 'test', dryRun: true })).outcome === 'refused',
  )
})
beforeEach(async () => {
  namespace = `preflight-${++namespaces}`
  await admin.apply(object('Namespace', namespace), { fieldManager: 'test' })
  await deployed('accounts', object('ServiceAccount', 'default'))
})

/** Writes the objects as Helm 4 does. */
async function deployed(name, ...objects) {
  for (const manifest of toManifests(objects)) {
    const body = buildObject(manifest, { name, namespace: namespace ?? 'default' })
    const answer = await admin.write('apply', { ...manifest, namespace }, body, { fieldManager: 'helm' })
    expect(answer).toMatchObject({ outcome: 'ok' })
  }
}

async function limit(hard, used) {
  await admin.apply(
    object('ResourceQuota', 'limit', { metadata: { name: 'limit', namespace }, spec: { hard } }),
    { fieldManager: 'test' },
  )
  const status = JSON.stringify({ status: { hard, used } })
  await cluster.kubectl(
    'patch',
    'quota/limit',
    '-n',
    namespace,
    '--subresource=status',
    '--type=merge',
    '-p',
    status,
  )
}

function read(releases, client = admin) {
  return planSteps(
    { client, live: new LiveObjects(client) },
    namespace,
    releases.map(({ rendered = [], stored, flags = [], ...more }) => ({
      ...{ rendered: toManifests(rendered), stored: stored && toManifests(stored) },
      ...{ flags: flags.map((name) => ({ name })), ...more },
    })),
  )
}

/** `found` has `severity: message` for each refusal. */
async function check(releases, client) {
  const results = await preflight(await read(releases, client), 'Secret')
  return {
    found: results.flatMap(({ faults }) => faults.map(({ severity, message }) => `${severity}: ${message}`)),
    unchecked: describeUnchecked(results.flatMap(({ unchecked }) => unchecked)).join('\n'),
  }
}
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern))

test('a field that the CRD lacks is refused, unless an earlier release brings it', async () => {
  const user = { rendered: [changed(object('Gadget', 'a'), ({ spec }) => (spec.colour = 'blue'))] }
  const crd = changed(
    GADGET_CRD,
    ({ spec }) =>
      (spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.colour = { type: 'string' }),
  )
  const crds = { name: 'crds', stored: [GADGET_CRD], rendered: [crd] }

  expect((await check([user, crds])).found).toEqual(
    matching(/^error: Gadget\/a .*spec\.colour: field not declared/),
  )
  expect(await check([crds, user])).toEqual({
    found: [],
    unchecked: expect.stringContaining('first changes CustomResourceDefinition'),
  })
  expect((await check([{ ...user, helm4: false }])).found).toEqual([])
})

test('a kind that nothing serves is refused, and is in doubt after a release that runs pods', async () => {
  const user = { rendered: [object('Thing', 'a', { apiVersion: 'absent.example.com/v1' })] }
  expect((await check([user])).found).toEqual(matching(/^error: .*no matches for kind "Thing"/))
  expect((await check([{ name: 'operator', rendered: [object('Deployment', 'a')] }, user])).found).toEqual(
    matching(/^warning: .*operator comes first/),
  )
  expect((await check([{ stored: user.rendered }])).found).toEqual(
    matching(/^error: .*deployed revision.*mapkubeapis/),
  )
})

test('a namespace that is yet to be created hides no invalid object, and one that nothing creates is refused', async () => {
  namespace = 'absent'
  const rendered = [
    object('ConfigMap', 'a'),
    changed(object('Service', 'a'), ({ spec }) => (spec.ports[0].port = 70000)),
  ]
  expect((await check([{ rendered, flags: ['--create-namespace'] }])).found).toEqual(
    matching(/^error: Service\/a .*between 1 and 65535/),
  )
  expect((await check([{ rendered: [rendered[0]] }])).found).toEqual(
    matching(/^error: .*namespace absent does not exist/),
  )
  expect(
    (await check([{ name: 'base', rendered: [object('Namespace', namespace)] }, { rendered: [rendered[0]] }]))
      .found,
  ).toEqual([])
})

test('a policy is obeyed, unless an earlier release removes it', async () => {
  const user = { rendered: [object('ConfigMap', 'a', { data: { forbidden: 'yes' } })] }
  const other = { name: 'other', rendered: [object('ConfigMap', 'b')] }
  expect((await check([other, user])).found).toEqual(matching(/^error: .*that key is not allowed/))
  expect((await check([{ name: 'policies', stored: POLICY, installed: false }, user])).found).toEqual([])
})

test('a quota counts all that the run creates and deletes', async () => {
  await deployed('old', object('ConfigMap', 'old'))
  await limit({ configmaps: '2' }, { configmaps: '1' })
  const [a, b] = ['a', 'b'].map((name) => ({ name, rendered: [object('ConfigMap', name)] }))
  const old = { name: 'old', stored: [object('ConfigMap', 'old')], installed: false }
  expect((await check([a, b])).found).toEqual(matching(/^error: ConfigMap\/b .*exceeded quota: limit/))
  expect((await check([a, b, old])).found).toEqual([])
})

test('pods are refused for certain only when they can never fit their quota', async () => {
  const asking = (cpu, replicas = 1) => ({
    rendered: [
      changed(object('Deployment', 'a'), ({ spec }) => {
        spec.replicas = replicas
        spec.template.spec.containers[0].resources = { limits: { cpu } }
      }),
    ],
  })
  await limit({ 'limits.cpu': '4' }, { 'limits.cpu': '3' })
  expect((await check([asking('1')])).found).toEqual([])
  expect((await check([asking('1500m')])).found).toEqual(matching(/^warning: The pods of Deployment\/a/))
  for (const release of [asking('5'), asking('1500m', 3)])
    expect((await check([release])).found).toEqual(
      matching(/^error: The pods of Deployment\/a .*exceeded quota/),
    )
})

test('pod security is applied to pods whose account and priority class arrive with the run', async () => {
  await cluster.kubectl('label', 'namespace', namespace, 'pod-security.kubernetes.io/enforce=baseline')
  const withPod = (more) => {
    const pod = { serviceAccountName: 'web', priorityClassName: 'high', ...more }
    const workload = changed(object('StatefulSet', 'a'), ({ spec }) => Object.assign(spec.template.spec, pod))
    return [{ rendered: [object('ServiceAccount', 'web'), workload] }]
  }
  expect(await check(withPod())).toEqual({ found: [], unchecked: '' })
  expect((await check(withPod({ hostPID: true }))).found).toEqual(
    matching(/^error: The pods of StatefulSet\/a .*hostPID=true/),
  )
})

describe('a webhook', () => {
  /** It judges the ConfigMaps of this test's namespace. */
  async function register(kind, review) {
    const tls = certificate()
    const site = await serve({}, tls)
    site.fault = async (request, response) => {
      const { request: asked, ...type } = await json(request)
      const body = { ...type, response: { uid: asked.uid, ...review(asked.object) } }
      response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body))
    }
    const webhook = {
      ...{ name: 'judge.example.com', sideEffects: 'None', admissionReviewVersions: ['v1'] },
      clientConfig: { url: site.url, caBundle: tls.cert.toString('base64') },
      namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': namespace } },
      rules: [
        { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE', 'UPDATE'], resources: ['configmaps'] },
      ],
    }
    const configuration = object(kind, namespace, {
      apiVersion: 'admissionregistration.k8s.io/v1',
      webhooks: [webhook],
    })
    await deployed('judge', configuration)
    const probe = object('ConfigMap', 'probe', { metadata: { name: 'probe', namespace } })
    await until(
      async () =>
        (await admin.apply(probe, { fieldManager: 'test', dryRun: true })) && site.requests.length > 0,
    )
    return { site, configuration }
  }
  const user = { rendered: [object('ConfigMap', 'a')] }

  test('refuses with a code of its own, is in doubt after its own upgrade, and is unchecked while it is down', async () => {
    const status = { code: 404, message: 'no team owns this' }
    const { site, configuration } = await register('ValidatingWebhookConfiguration', () => ({
      allowed: false,
      status,
    }))
    const other = { name: 'other', rendered: [object('Service', 'b')] }
    expect((await check([other, user])).found).toEqual(matching(/^error: ConfigMap\/a .*no team owns this/))
    expect(
      (
        await check([
          { name: 'judge', stored: [configuration], rendered: [configuration, ...other.rendered] },
          user,
        ])
      ).found,
    ).toEqual([])

    site.fault = (_, response) => response.writeHead(503).end()
    expect(await check([user])).toEqual({
      found: [],
      unchecked: expect.stringContaining('failed calling webhook'),
    })
  })

  test('that changes a field while helm writes it causes no drift', async () => {
    const patch = btoa(JSON.stringify([{ op: 'replace', path: '/data/other', value: 'rewritten' }]))
    await register('MutatingWebhookConfiguration', () => ({ allowed: true, patchType: 'JSONPatch', patch }))
    await deployed('web', ...user.rendered)
    const [release] = await read([{ ...user, stored: user.rendered }])
    expect(release.objects[0].live.value.data.other).toBe('rewritten')
    expect(await findDrift(release)).toEqual({ drifts: [], unchecked: [] })
  })
})

test("a right is missed in the deployer's credentials, and unchecked in others", async () => {
  await deployed('web', object('Service', 'dropped'))
  await cluster.kubectl(
    'create',
    'role',
    'narrow',
    '-n',
    namespace,
    '--verb=*',
    '--resource=secrets,configmaps',
  )
  await cluster.kubectl(
    'create',
    'role',
    'reads',
    '-n',
    namespace,
    '--verb=get,list',
    '--resource=services,resourcequotas',
  )
  for (const role of ['narrow', 'reads'])
    await cluster.kubectl('create', 'rolebinding', role, '-n', namespace, `--role=${role}`, '--user=narrow')
  const release = {
    stored: [object('Service', 'dropped')],
    rendered: [object('ConfigMap', 'a'), object('Service', 'a')],
  }

  expect((await check([release], clientAs('narrow'))).found).toEqual(
    matching(
      /^error: Service\/a .*cannot patch resource "services"/,
      /^error: .*may not delete Service\/dropped/,
    ),
  )
  expect(await check([{ ...release, isDeployer: false }], clientAs('narrow'))).toEqual({
    found: [],
    unchecked: expect.stringMatching(/right to write: Service\/a, Service\/dropped\./),
  })
  const install = { rendered: [object('ConfigMap', 'a')], flags: ['--create-namespace'] }
  expect((await check([install], clientAs('narrow'))).found).toEqual(
    matching(/^error: .*createNamespace: false/),
  )
})

describe('a changed Job', () => {
  const job = object('Job', 'migrate-1')
  const next = changed(job, ({ spec }) => (spec.template.spec.containers[0].image = 'web:2'))
  const hookWith = (event, resources) => [
    changed(object('Job', 'hook'), (hook) => {
      hook.metadata.annotations = { 'helm.sh/hook': event }
      hook.spec.template.spec.serviceAccountName = 'hook'
    }),
    object('ServiceAccount', 'hook'),
    rbac('Role', 'hook', { rules: [{ apiGroups: ['*'], resources, verbs: ['delete'] }] }),
    rbac('RoleBinding', 'hook', {
      roleRef: { kind: 'Role', name: 'hook' },
      subjects: [{ kind: 'ServiceAccount', name: 'hook' }],
    }),
  ]

  test.each([
    ['nothing else', 'error', {}],
    ['a helmfile hook', 'warning', { followsHook: true }],
    ['a hook that may delete Jobs', 'warning', { rendered: [next, ...hookWith('pre-upgrade', ['jobs'])] }],
    ['a hook that may not', 'error', { rendered: [next, ...hookWith('pre-upgrade', ['secrets'])] }],
    ['a hook that comes too late', 'error', { rendered: [next, ...hookWith('post-upgrade', ['jobs'])] }],
    [
      'hooks that are off',
      'error',
      { rendered: [next, ...hookWith('pre-upgrade', ['jobs'])], flags: ['--no-hooks'] },
    ],
    ['a name that may hold the revision', 'warning', { mentions: (word) => word === '.Revision' }],
  ])('with %s gives: %s', async (_, severity, more) => {
    await deployed('web', job)
    const { found } = await check([{ stored: [job], rendered: [next], ...more }])
    expect(found).toEqual(matching(new RegExp(`^${severity}: Job/migrate-1 .*immutable`)))
  })

  test('is no refusal when it is a hook, which helm deletes first', async () => {
    const [before, after] = [job, next].map((one) =>
      changed(one, ({ metadata }) => (metadata.annotations = { 'helm.sh/hook': 'pre-upgrade' })),
    )
    await deployed('web', before)
    expect(await check([{ stored: [before], rendered: [after] }])).toEqual({ found: [], unchecked: '' })
  })

  test.each([true, false])(
    'is refused as a hook that helm does not delete first (Helm 4: %s)',
    async (helm4) => {
      const annotations = { 'helm.sh/hook': 'pre-upgrade', 'helm.sh/hook-delete-policy': 'hook-succeeded' }
      const [before, after] = [job, next].map((one) =>
        changed(one, ({ metadata }) => (metadata.annotations = annotations)),
      )
      await deployed('web', before)
      const { found } = await check([{ stored: [before], rendered: [after], helm4 }])
      expect(found).toEqual(matching(helm4 ? /^error: .*immutable/ : /^error: .*already exists/))
    },
  )
})

test('a field that the server dropped as unknown is no drift, and one that someone removed is', async () => {
  const stored = changed(object('Gadget', 'a'), ({ spec }) => (spec.colour = 'blue'))
  const [manifest] = toManifests([stored])
  const ref = { ...manifest, namespace }
  await admin.write('create', ref, buildObject(manifest, { name: 'web', namespace }), {
    fieldManager: 'helm',
  })
  await admin.write('merge-patch', ref, { spec: { size: null } }, { fieldManager: 'kubectl-patch' })
  const [release] = await read([{ stored: [stored], rendered: [stored], helm4: false }])
  expect((await findDrift(release)).drifts.map(({ difference }) => difference.address)).toEqual([
    ['spec', 'size'],
  ])
})
