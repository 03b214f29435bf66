// Each case is deployed, gets a change that draws a finding, and then the edits that the message words, one apply
// each. The last apply must warn of nothing, and every claim must still be the one that was deployed. The
// cases of a table share two releases and their applies.
// Follows the advice of cluster-refuses, data-loss, duplicate-object, stale-crd and traffic-lost.
import { stringify } from 'yaml'
import { HELMS, write } from '../support/bed.js'
import { crdText } from '../support/charts.js'
import { object } from '../support/checks.js'
import { sharedCluster } from '../support/deploy.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'

const cluster = sharedCluster()
const KEEP = { 'helm.sh/resource-policy': 'keep' }
const USER = 'deployer'

const workload = (name, { kind = 'Deployment', app = name, spec, volumes, ...container } = {}) =>
  object('apps/v1', kind, name, {
    spec: {
      ...{ selector: { matchLabels: { app } }, ...spec },
      template: {
        metadata: { labels: { app } },
        spec: { containers: [{ name: 'main', image: 'web:1', ...container }], volumes },
      },
    },
  })
/** A workload with its claim. */
const store = (name, { mount, annotations, ...container } = {}) => [
  claim(name, annotations),
  workload(name, {
    spec: { strategy: { type: 'Recreate' } },
    volumes: [{ name: 'data', persistentVolumeClaim: { claimName: name } }],
    volumeMounts: [{ name: 'data', mountPath: '/data', ...mount }],
    ...container,
  }),
]
const service = (name, app, spec) =>
  object('v1', 'Service', name, { spec: { selector: { app }, ports: [{ port: 80 }], ...spec } })
const SERVES = { ports: [{ containerPort: 80 }] }
const NEXT = { image: 'web:1.1' }

/** Makes the object as someone would with kubectl. */
async function create({ dir, kubectl }, body) {
  await kubectl('create', '-f', `${write(dir, { 'by-hand.yaml': stringify(body) })}/by-hand.yaml`)
}
async function grant(stack, name, rule) {
  await create(stack, object('rbac.authorization.k8s.io/v1', 'ClusterRole', name, { rules: [rule] }))
  await cluster.kubectl('create', 'clusterrolebinding', name, `--clusterrole=${name}`, `--user=${USER}`)
}

// `states` are what is deployed, the change, and the edits. Each is the case's objects in the release `main`, or else
// settings of that release with `objects`, and the same for the later release `other`. `prepare` runs before the
// change, and `follow` before the first edit, with what `says` has captured.
const CHANGES = {
  'sub-path': (name) => ({
    ...{ rule: 'data-loss', says: /keep the mountPath and the subPath as they were/ },
    states: [store(name), store(name, { ...NEXT, mount: { subPath: 'db' } }), store(name, NEXT)],
  }),
  pgdata: (name) => {
    const at = (value, more) => store(name, { env: [{ name: 'PGDATA', value }], ...more })
    return {
      rule: 'data-loss',
      says: /keep PGDATA as it was/,
      states: [at('/data'), at('/data/pg', NEXT), at('/data', NEXT)],
    }
  },
  unmounted: (name) => ({
    ...{ rule: 'data-loss', says: /keep the claim mounted/ },
    states: [
      store(name),
      store(name, { ...NEXT, volumes: [{ name: 'data', emptyDir: {} }] }),
      store(name, NEXT),
    ],
  }),
  dropped: (name) => ({
    ...{
      rule: 'data-loss',
      says: /first deploy it with the annotation "helm.sh\/resource-policy: keep", or/,
    },
    states: [[claim(name)], [], [claim(name, KEEP)], []],
  }),
  moved: (name) => ({
    ...{
      rule: 'data-loss',
      says: /resource-policy: keep", and then move it with takeOwnership: true on release/,
    },
    states: [
      [claim(name)],
      { other: { objects: [claim(name)] } },
      [claim(name, KEEP)],
      { other: { objects: [claim(name)], takeOwnership: true } },
    ],
  }),
  'becomes-hook': (name) => ({
    ...{ rule: 'data-loss', says: /leave it an ordinary object/ },
    states: [[claim(name)], [claim(name, { 'helm.sh/hook': 'pre-upgrade' })], [claim(name, { note: 'a' })]],
  }),
  'hook-on-install': (name) => {
    const on = (events, more) => store(name, { annotations: { 'helm.sh/hook': events }, ...more })
    const both = 'pre-install,pre-upgrade'
    return {
      rule: 'data-loss',
      says: /Take pre-upgrade out of its helm.sh\/hook/,
      states: [on(both), on(both, NEXT), on('pre-install', NEXT)],
    }
  },
  'hook-adopted': (name) => {
    const annotations = { 'helm.sh/hook': 'pre-install,pre-upgrade' }
    return {
      ...{ rule: 'data-loss', says: /make it an ordinary object and set takeOwnership: true/ },
      states: [
        store(name, { annotations }),
        store(name, { annotations, ...NEXT }),
        { objects: store(name, NEXT), takeOwnership: true },
      ],
    }
  },
  'scaled-down': (name) => {
    const volumeClaimTemplates = [{ metadata: { name: 'data' }, spec: claim(name).spec }]
    const set = (replicas, whenScaled) => [
      workload(name, {
        kind: 'StatefulSet',
        spec: { replicas, volumeClaimTemplates, persistentVolumeClaimRetentionPolicy: { whenScaled } },
      }),
    ]
    return {
      rule: 'data-loss',
      says: /whenScaled to Retain/,
      states: [set(3, 'Delete'), set(1, 'Delete'), set(1, 'Retain')],
    }
  },
  'copy-comes-first': (name) => {
    const other = { objects: [claim(name)] }
    return {
      ...{ rule: 'duplicate-object', says: /Give it another name in release \S+\/main,/ },
      states: [{ other }, { objects: [claim(name)], other }, { objects: [claim(`${name}-2`)], other }],
    }
  },
  'owned-twice': (name) => {
    const both = (annotations) => ({
      objects: [claim(name, annotations)],
      other: { objects: [claim(name, annotations)], takeOwnership: true },
    })
    return {
      ...{
        rule: 'duplicate-object',
        says: /First deploy both with the annotation "helm.sh\/resource-policy: keep", and then switch it off in release \S+\/main/,
      },
      states: [both(), both(), both(KEEP), { ...both(KEEP), objects: [] }],
    }
  },
  'new-field': (name) => {
    const group = `${name}.example.com`
    const crd = (properties) => ({ 'raw/crds/widget.yaml': crdText({ group, properties }) })
    const widget = (fields) => [object(`${group}/v1`, 'Widget', name, fields)]
    return {
      ...{
        rule: 'stale-crd',
        says: /refuses colour .* apply it first with "kubectl (.+)" and the chart's crds\/ folder/,
      },
      files: crd('{ size: { type: string } }'),
      states: [widget(), widget({ colour: 'red' }), widget({ colour: 'red' })],
      prepare: ({ dir }) => write(dir, crd('{ size: { type: string }, colour: { type: string } }')),
      follow: ({ dir }, [, words]) => cluster.kubectl(...words.split(' '), `${dir}/raw/crds`),
      holds: [`widgets.${group}/${name}`, '.colour', 'red'],
    }
  },
  foreign: (name) => ({
    ...{ rule: 'cluster-refuses', says: /To keep it with its data, set takeOwnership: true/ },
    prepare: (stack) => create(stack, claim(name)),
    states: [[], [claim(name)], { objects: [claim(name)], takeOwnership: true }],
  }),
  'no-namespace': (name) => {
    const far = [object('v1', 'ConfigMap', name, {}, { namespace: name })]
    return {
      ...{
        rule: 'cluster-refuses',
        says: /namespace (\S+) does not exist.* Create the namespace first/,
        states: [[], far, far],
      },
      follow: (_, [, namespace]) => cluster.kubectl('create', 'namespace', namespace),
    }
  },
  'over-quota': (name) => {
    const sized = (storage) => [
      { ...claim(name), spec: { ...claim(name).spec, resources: { requests: { storage } } } },
    ]
    const hard = { 'requests.storage': '50Gi' }
    return {
      ...{
        rule: 'cluster-refuses',
        says: /exceeded quota.* Ask for less/,
        states: [[], sized('60Gi'), sized('40Gi')],
      },
      async prepare(stack) {
        await create(stack, object('v1', 'ResourceQuota', name, { spec: { hard } }))
        // No controller runs that would count.
        const status = JSON.stringify({ status: { hard, used: { 'requests.storage': '0' } } })
        await stack.kubectl('patch', `quota/${name}`, '--subresource=status', '--type=merge', '-p', status)
      },
    }
  },
  forced: (name) => ({
    ...{ rule: 'cluster-refuses', says: /Remove force, or set forceConflicts in its place/ },
    states: [
      store(name),
      { objects: store(name, NEXT), force: true },
      { objects: store(name, NEXT), forceConflicts: true },
    ],
  }),
  'renamed-backend': (name) => {
    const spec = (backend) => ({ defaultBackend: { service: { name: backend, port: { number: 80 } } } })
    const routed = (own, backend) => [
      ...[workload(name, SERVES), service(own, name)],
      object('networking.k8s.io/v1', 'Ingress', name, { spec: spec(backend) }),
    ]
    return {
      ...{ rule: 'traffic-lost', says: /Point it at what takes its place/ },
      states: [routed('old', 'old'), routed('new', 'old'), routed('new', 'new')],
    }
  },
  'renamed-balancer': (name) => {
    const exposed = (...names) => [
      workload(name, SERVES),
      ...names.map((own) => service(own, name, { type: 'LoadBalancer' })),
    ]
    return {
      ...{ rule: 'traffic-lost', says: /add the new Service first and remove the old one/ },
      states: [exposed('front'), exposed(name), exposed('front', name), exposed(name)],
    }
  },
  'selected-too': (name) => {
    const web = [workload(name, SERVES), service(name, name)]
    return {
      ...{ rule: 'traffic-lost', says: /Give them labels that the Service does not select/ },
      states: [web, [...web, workload('worker', { app: name })], [...web, workload('worker')]],
    }
  },
}

const OF_HELM_3 = {
  replaced: (name) => ({
    ...{ rule: 'replicas-reset', says: /Remove force from the release/ },
    states: [[workload(name)], { objects: [workload(name, NEXT)], force: true }, [workload(name, NEXT)]],
    prepare: ({ kubectl }) => kubectl('scale', `deployment/${name}`, '--replicas=4'),
    holds: [`deployment/${name}`, '.spec.replicas', '4'],
  }),
  'left-hook': (name) => {
    const hook = (policy, v) => [
      configMap(
        `${name}-hook`,
        {},
        { 'helm.sh/hook': 'pre-install,pre-upgrade', 'helm.sh/hook-delete-policy': policy },
      ),
      configMap(name, { v }),
    ]
    return {
      ...{ rule: 'cluster-refuses', says: /add before-hook-creation to its helm.sh\/hook-delete-policy/ },
      states: [
        hook('hook-failed', '1'),
        hook('hook-failed', '2'),
        hook('hook-failed,before-hook-creation', '2'),
      ],
    }
  },
}

const ROLES = { apiGroups: ['rbac.authorization.k8s.io'], resources: ['roles'] }
const OF_RIGHTS = {
  'no-right': (name) => ({
    ...{
      rule: 'cluster-refuses',
      says: /may not (\w+) ConfigMap\/(\S+) .* Grant that right/,
      states: [[configMap(name)], [], []],
    },
    follow: (stack, [, verb, only]) =>
      grant(stack, name, {
        apiGroups: [''],
        resources: ['configmaps'],
        resourceNames: [only],
        verbs: [verb],
      }),
  }),
  escalating: (name) => {
    const rules = [{ apiGroups: ['batch'], resources: ['jobs'], verbs: ['get'] }]
    const role = [object('rbac.authorization.k8s.io/v1', 'Role', name, { rules })]
    return {
      ...{ rule: 'cluster-refuses', says: /or the verbs (\w+) and (\w+)\./, states: [[], role, role] },
      follow: (stack, [, ...verbs]) => grant(stack, name, { ...ROLES, verbs }),
    }
  },
  'own-namespace': () => ({
    ...{ rule: 'cluster-refuses', says: /If it exists, set createNamespace: false/ },
    states: [[], { other: {} }, { other: { createNamespace: false } }],
  }),
}

async function actAsUser(stack) {
  const verbs = ['get', 'list', 'watch', 'create', 'update', 'patch']
  await grant(stack, 'records', { apiGroups: [''], resources: ['secrets'], verbs: ['*'] })
  await grant(stack, 'settings', { apiGroups: [''], resources: ['configmaps'], verbs })
  await grant(stack, 'roles', { ...ROLES, verbs })
  await grant(stack, 'places', { apiGroups: [''], resources: ['namespaces'], verbs: ['get'] })
  return { kubeconfig: cluster.kubeconfigFor(USER) }
}

describe.each([
  ['changes', CHANGES, HELMS[0]],
  ['Helm 3', OF_HELM_3, HELMS[1]],
  ['rights', OF_RIGHTS, HELMS[0], actAsUser],
])('of %s', (_, table, helm, chooseInputs = () => ({})) => {
  const cases = Object.entries(table).map(([name, make]) => ({ name, ...make(name) }))
  let stack, refused, claims
  const edits = []

  // A finding about a whole release has no object.
  const told = ({ name, rule, says }) =>
    refused.report.findings.find(
      (finding) =>
        finding.rule === rule &&
        says.test(finding.message) &&
        (!finding.object || finding.message.includes(name)),
    )
  const apply = (turn, inputs) => {
    const parts = cases.map(({ states }) => states[turn] ?? states.at(-1))
    const main = parts.map((part) => (Array.isArray(part) ? { objects: part } : part))
    const others = main.flatMap(({ other }) => other ?? [])
    // A release that renders nothing would be a finding.
    const join = (name, all) => ({
      ...Object.assign({ name }, ...all, { other: undefined }),
      objects: [configMap(name), ...all.flatMap(({ objects = [] }) => objects)],
    })
    stack.set([join('main', main), ...(others.length > 0 ? [join('other', others)] : [])])
    return stack.apply(inputs)
  }
  const listClaims = async () =>
    Object.entries(await stack.list('pvc')).flatMap(([name, { metadata }]) =>
      metadata.deletionTimestamp ? [] : `${name} ${metadata.uid}`,
    )

  beforeAll(async () => {
    stack = await newRawStack(cluster, helm)
    for (const { files = {} } of cases) write(stack.dir, files)
    await apply(0)
    for (const { prepare } of cases) await prepare?.(stack)
    claims = await listClaims()
    const inputs = await chooseInputs(stack)
    refused = await apply(1, { ...inputs, 'fail-on': 'warning' })
    for (const each of cases.filter(told)) await each.follow?.(stack, each.says.exec(told(each).message))
    for (let turn = 2; cases.some(({ states }) => states[turn]); turn++) edits.push(await apply(turn, inputs))
  })

  test.each(cases)('$name: $rule words the edits that are made', async (each) => {
    const { rule, holds } = each
    expect(told(each) ?? refused.report.findings.map(({ message }) => message)).toMatchObject({ rule })
    if (holds) expect(await stack.get(holds[0], holds[1])).toBe(holds[2])
  })

  test('the change is refused, each edit is deployed, no warning is left, and no claim is lost', async () => {
    expect(edits.at(-1).report.findings.filter(({ severity }) => severity !== 'notice')).toEqual([])
    expect([refused.code, ...edits.map(({ code }) => code)]).toEqual([1, ...edits.map(() => 0)])
    expect(await listClaims()).toEqual(expect.arrayContaining(claims))
  })
})
