// What a legal change does to a running system, from the objects before and after it.
import {
  check,
  checkObjects,
  deployment,
  hook,
  object,
  only,
  release,
  service,
  env,
  manifests,
  ports,
  withMetadata,
} from '../../../support/checks.js'

function change(before, after, { was, stack, ...fields } = {}) {
  const render = release('web', after, fields)
  return check([render], {
    earlier: [{ release: render.release, objects: manifests(before), values: was }],
    ...stack,
  })
}
const withSpec = (body, spec) => ({ ...body, spec: { ...body.spec, ...spec } })
const annotated = (body, annotations) => withMetadata(body, { annotations })
const claim = (name, spec, metadata) =>
  object('v1', 'PersistentVolumeClaim', name, { spec: { accessModes: ['ReadWriteMany'], ...spec } }, metadata)
const kept = (name) => claim(name, {}, { annotations: { 'helm.sh/resource-policy': 'keep' } })
const on = (claimName) => ({ persistentVolumeClaim: { claimName } })
const mounting = (source, mount, container, spec) =>
  deployment(
    { volumeMounts: [{ name: 'data', mountPath: '/var/data', ...mount }], ...container },
    { volumes: [{ name: 'data', ...source }], ...spec },
  )

describe('data that is left behind', () => {
  const set = (name, { template = 'data', image = 'db:1', spec, ...more } = {}) =>
    object('apps/v1', 'StatefulSet', name, {
      spec: {
        ...deployment({ image, volumeMounts: [{ name: template, mountPath: '/var/data' }] }).spec,
        volumeClaimTemplates: [{ metadata: { name: template }, spec }],
        ...more,
      },
    })
  const old = mounting(on('old'))
  const pgdata = (folder) => mounting(on('old'), {}, { env: env({ PGDATA: folder }) })
  const postgres = (variables, image = 'postgres:16.4') =>
    mounting(on('old'), { mountPath: '/var/lib/postgresql/data' }, { image, env: env(variables) })
  const nested = { PGDATA: '/var/lib/postgresql/data/pgdata' }
  const storage = { volumeClaimTemplate: { spec: {} } }
  const prometheus = (name, spec) => object('monitoring.coreos.com/v1', 'Prometheus', name, { spec })
  const copying = {
    initContainers: [{ name: 'copy', image: 'cp:1', volumeMounts: [{ name: 'old', mountPath: '/old' }] }],
    volumes: [
      { name: 'data', ...on('new') },
      { name: 'old', ...on('old') },
    ],
  }

  test.each([
    ['a renamed StatefulSet', [set('a')], [set('b', { image: 'registry.test/db:1.1' })], 'StatefulSet/a'],
    ['a renamed claim template', [set('a')], [set('a', { template: 'disk' })], 'StatefulSet/a'],
    [
      'a Deployment that becomes a StatefulSet',
      [kept('old'), old],
      [set('web')],
      'PersistentVolumeClaim/old',
    ],
    [
      'a StatefulSet that becomes a Deployment',
      [set('web')],
      [mounting({ emptyDir: {} })],
      'StatefulSet/web',
    ],
    [
      'a kept claim that is renamed',
      [kept('old'), old],
      [kept('new'), mounting(on('new'))],
      'PersistentVolumeClaim/old',
    ],
    ["a new claim in place of someone else's", [old], [claim('new'), mounting(on('new'))], 'Deployment/web'],
    ['an emptyDir', [old], [mounting({ emptyDir: {} })], 'Deployment/web'],
    ['a mount that is gone', [claim('old'), old], [claim('old'), deployment()], 'PersistentVolumeClaim/old'],
    ['a new subPath', [old], [mounting(on('old'), { subPath: 'db' })], 'Deployment/web'],
    ['a subPath that is gone', [mounting(on('old'), { subPath: 'db' })], [old], 'Deployment/web'],
    ['another mountPath', [old], [mounting(on('old'), { mountPath: '/srv' })], 'Deployment/web'],
    ['another PGDATA', [pgdata('/var/data')], [pgdata('/var/data/pg')], 'Deployment/web'],
    ["a PGDATA in place of the image's", [postgres({})], [postgres(nested)], 'Deployment/web'],
    ['a PGDATA that is gone', [postgres(nested)], [postgres({})], 'Deployment/web'],
    ['a renamed Prometheus', [prometheus('a', { storage })], [prometheus('b', { storage })], 'Prometheus/a'],
    ['a Prometheus without storage', [prometheus('a', { storage })], [prometheus('a', {})], 'Prometheus/a'],
  ])('by %s', (_, before, after, holder) => {
    expect(change(before, after)).toEqual(only('error', 'data-loss', `"allow-data-loss: ${holder}"`))
  })

  test.each([
    ['a new image', [set('a')], [set('a', { image: 'db:1.1' })]],
    ['a StatefulSet that goes with no successor', [set('a')], [set('b', { image: 'queue:1' })]],
    ['one that never ran', [set('a', { replicas: 0 })], [set('b')]],
    ['a new one beside it', [set('a')], [set('a'), set('b')]],
    ['a restore from a snapshot', [set('a')], [set('b', { spec: { dataSource: { name: 's' } } })]],
    ["a Deployment on the StatefulSet's claim", [set('web')], [mounting(on('data-web-0'))]],
    ['a renamed Deployment', [old], [withMetadata(old, { name: 'shop' })]],
    ['a claim that the stack does not render', [old], [mounting(on('restored'))]],
    ['a claim that was there before', [claim('new'), old], [claim('new'), mounting(on('new'))]],
    ['an init container that copies', [old], [claim('new'), mounting(on('new'), {}, {}, copying)]],
    [
      "a PGDATA that spells out the image's",
      [postgres({})],
      [postgres({ PGDATA: '/var/lib/postgresql/data' })],
    ],
    [
      'a PGDATA for an unknown image',
      [postgres({}, 'acme/postgres:16')],
      [postgres(nested, 'acme/postgres:16')],
    ],
    ['a claim that was only read', [mounting(on('old'), { readOnly: true })], [deployment()]],
    [
      'the same files by a subPath',
      [old],
      [mounting(on('old'), { mountPath: '/var/data/db', subPath: 'db' })],
    ],
    [
      'a mountPath that a new image expects',
      [old],
      [mounting(on('old'), { mountPath: '/srv' }, { image: 'web:1.1' })],
    ],
    [
      'a mountPath that a flag names',
      [old],
      [mounting(on('old'), { mountPath: '/srv' }, { args: ['--dir=/srv'] })],
    ],
  ])('is not left by %s', (_, before, after) => {
    expect(change(before, after)).toEqual([])
  })

  test('a claim that is deleted is reported once, and not with the advice to keep it', () => {
    const found = change([claim('old'), old], [claim('new'), mounting(on('new'))])
    expect(found).toEqual(only('error', 'data-loss', 'To keep the data, keep the old name'))
  })

  test('one claim of several that is no longer mounted is a warning', () => {
    const volumes = [
      { name: 'data', ...on('old') },
      { name: 'logs', ...on('logs') },
    ]
    const volumeMounts = volumes.map(({ name }) => ({ name, mountPath: `/var/${name}` }))
    expect(change([deployment({ volumeMounts }, { volumes })], [old])).toEqual(only('warning', 'data-loss'))
  })

  test.each([
    ['name', { name: 'old', namespace: 'shop' }, 'a', 1],
    ['namespace', { name: 'web', namespace: 'old' }, 'b', 1],
    ['name, but not that of its StatefulSet', { name: 'old', namespace: 'shop' }, 'b', 0],
    ["namespace, from the kubeconfig's", { name: 'web', namespace: '' }, 'b', 0],
  ])('a release that gets another %s', (_, gone, name, findings) => {
    const dropped = [{ release: gone, objects: manifests([set(name)]) }]
    expect(check([release('web', [set('b')])], { earlier: [], dropped })).toHaveLength(findings)
  })
})

describe('pods-not-restarted', () => {
  const settings = (level) => object('v1', 'ConfigMap', 'settings', { data: { LEVEL: level, OTHER: 'same' } })
  const envFrom = [{ configMapRef: { name: 'settings' } }]
  const reading = (key) => deployment({ env: env({ A: { configMapKeyRef: { name: 'settings', key } } }) })
  const volume = { configMap: { name: 'settings' } }
  const init = [{ name: 'init', image: 'cp:1', volumeMounts: [{ name: 'data', mountPath: '/in' }] }]
  const edit = (workload, ...more) => change([settings('a'), workload], [settings('b'), workload, ...more])
  const restart = object('batch/v1', 'Job', 'restart', {
    spec: deployment({ args: ['rollout', 'restart'] }).spec,
  })

  test.each([
    ['envFrom', deployment({ envFrom })],
    ['one variable', reading('LEVEL')],
    ['a subPath', mounting(volume, { subPath: 'LEVEL' })],
    ['an init container', deployment({}, { initContainers: init, volumes: [{ name: 'data', ...volume }] })],
    [
      'envFrom, with a reloader on another object',
      annotated(deployment({ envFrom }), { 'configmap.reloader.stakater.com/reload': 'other' }),
    ],
  ])('is reported for %s', (_, workload) => {
    expect(edit(workload)).toEqual(
      only('warning', 'pods-not-restarted', 'ConfigMap/settings changes in "LEVEL"'),
    )
  })

  test.each([
    ['another key', reading('OTHER')],
    ['the subPath of another key', mounting(volume, { subPath: 'OTHER' })],
    ['a whole volume', mounting(volume)],
    ['a key that env overrides', deployment({ envFrom, env: env({ LEVEL: 'c' }) })],
    ['no replicas', withSpec(deployment({ envFrom }), { replicas: 0 })],
    ['Reloader', annotated(deployment({ envFrom }), { 'reloader.stakater.com/auto': 'true' })],
    ['a hook that restarts', deployment({ envFrom }), hook('post-upgrade', restart)],
  ])('is silent for %s', (_, ...objects) => {
    expect(edit(...objects)).toEqual([])
  })

  test('is reported for a ConfigMap that is a hook, if it changes', () => {
    const side = (level) => [hook('pre-install,pre-upgrade', settings(level)), deployment({ envFrom })]
    expect(change(side('a'), side('b'))).toEqual(only('warning', 'pods-not-restarted', '"LEVEL"'))
    expect(change(side('a'), side('a'))).toEqual([])
  })

  test('reaches a pod of a release that is left alone', () => {
    const [own, other] = [release('settings', [settings('b')]), release('web', [deployment({ envFrom })])]
    const earlier = [
      { ...own, objects: manifests([settings('a')]) },
      { ...other, isUnchanged: true },
    ]
    expect(check([own, other], { earlier })).toEqual(only('warning', 'pods-not-restarted', 'Deployment/web'))
  })
})

describe('replicas-reset', () => {
  const web = (replicas) => withSpec(deployment(), { replicas })
  const scaleTargetRef = { kind: 'Deployment', name: 'web' }
  const scaler = (minReplicas) =>
    object('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', { spec: { scaleTargetRef, minReplicas } })
  const keda = object('keda.sh/v1alpha1', 'ScaledObject', 'web', {
    spec: { scaleTargetRef: { name: 'web' }, minReplicaCount: 4 },
  })

  test.each([
    ['an autoscaler arrives', [web(6)], [web(), scaler(3)], 'from 6 to 1 pod until its autoscaler'],
    ['replicas is dropped', [web(6)], [web()], 'Keep replicas set'],
    ['the manifest fights KEDA', [web(1), keda], [web(1), keda], 'from 4 to 1 pod'],
    ['the autoscaler goes', [web(), scaler(3)], [web(1)], "from 3 to 1 pod, which is the chart's default"],
    ["the chart's default falls", [web(3)], [web(2)], 'from 3 to 2 pods'],
    [
      'force replaces it',
      [web(), scaler(3)],
      [web(), scaler(3)],
      'Remove force',
      { settings: { force: true } },
    ],
  ])('when %s', (_, before, after, text, ...more) => {
    expect(change(before, after, ...more)).toEqual(only('warning', 'replicas-reset', text))
  })

  test.each([
    ['one pod stays one', [web(1)], [web(), scaler(3)]],
    ['the autoscaler stays in charge', [web(), scaler(3)], [web(), scaler(2)]],
    ['the user asks for fewer', [web(6)], [web(2)], { values: { replicaCount: 2 } }],
    ['the user takes the number back', [web(6)], [web(1)], { was: { replicaCount: 6 } }],
    ['the user replaces the autoscaler', [web(), scaler(3)], [web(2)], { values: { replicas: 2 } }],
  ])('not when %s', (_, before, after, ...more) => {
    expect(change(before, after, ...more)).toEqual([])
  })
})

describe('rollout-deadlock', () => {
  const once = claim('old', { accessModes: ['ReadWriteOnce'] })
  const pinned = { nodeSelector: { 'kubernetes.io/hostname': 'a' } }
  const hostPort = { ports: [{ containerPort: 80, hostPort: 80 }] }
  const repelling = (labelSelector) => ({
    podAntiAffinity: {
      requiredDuringSchedulingIgnoredDuringExecution: [
        { labelSelector, topologyKey: 'kubernetes.io/hostname' },
      ],
    },
  })
  const anyApp = { key: 'app', operator: 'Exists' }
  const rolling = (rollingUpdate) => ({ strategy: { rollingUpdate } })
  const roll = (disk, { container, pod, spec, kind = 'Deployment' } = {}) =>
    change(
      ...['web:1', 'web:1.1'].map((image) => [
        disk,
        { ...withSpec(mounting(on('old'), {}, { image, ...container }, pod), spec), kind },
      ]),
    )

  test.each([
    ['ReadWriteOnce claim old', once],
    ['ReadWriteOnce claim old', once, { spec: { replicas: 3 } }],
    ['only one pod', claim('old', { accessModes: ['ReadWriteOncePod'] }), { pod: pinned }],
    ['port 80', claim('old'), { container: hostPort, pod: pinned }],
    [
      'port 80',
      claim('old'),
      {
        container: hostPort,
        kind: 'DaemonSet',
        spec: { updateStrategy: { rollingUpdate: { maxSurge: 1 } } },
      },
    ],
    [
      'anti-affinity',
      claim('old'),
      { pod: { ...pinned, affinity: repelling({ matchLabels: { app: 'web' } }) } },
    ],
    [
      'anti-affinity',
      claim('old'),
      { pod: { ...pinned, affinity: repelling({ matchExpressions: [anyApp] }) } },
    ],
  ])('names what is contested: %s', (text, ...rest) => {
    expect(roll(...rest)).toEqual(only('warning', 'rollout-deadlock', text))
  })

  test.each([
    ['Recreate', once, { spec: { strategy: { type: 'Recreate' } } }],
    ['no surge', once, { spec: rolling({ maxSurge: 0 }) }],
    ['a pod that may be missing', once, { spec: rolling({ maxUnavailable: 1 }) }],
    ['pods on one node', once, { pod: pinned }],
    ['a shared claim', claim('old')],
    ['a host port with a choice of nodes', claim('old'), { container: hostPort }],
  ])('is silent with %s', (_, ...rest) => {
    expect(roll(...rest)).toEqual([])
  })

  test('is silent when no pod restarts', () => {
    expect(change([once, mounting(on('old'))], [once, annotated(mounting(on('old')), { a: 'b' })])).toEqual(
      [],
    )
  })
})

describe('service-selector', () => {
  const pods = deployment({ ports: ports({ http: 80 }) }, { labels: { part: 'front' } })
  const selecting = (selector, port = 80, name = 'shop') => service({ port }, { selector }, { name })
  const near = selecting({ app: 'web', part: 'server' })
  const role = (verb, resource) =>
    object('rbac.authorization.k8s.io/v1', 'Role', 'web', {
      rules: [{ verbs: [verb], resources: [resource] }],
    })

  test.each([
    ['part', near],
    ['tier', selecting({ app: 'web', tier: 'a' })],
    ['name', selecting({ name: 'web' }, 80, 'web')],
  ])('names the label %s', (label, body) => {
    expect(checkObjects([pods, body])).toEqual(only('warning', 'service-selector', `differ in "${label}".`))
  })

  test.each([
    ['pods that are nothing like it', selecting({ app: 'db', part: 'server' })],
    ['a part that is off', selecting({ app: 'web', part: 'db' }, 5432)],
    ['one pod of a StatefulSet', selecting({ app: 'web', 'statefulset.kubernetes.io/pod-name': 'web-0' })],
    ['a label that a program sets', selecting({ app: 'web', active: 'true' }), role('patch', 'pods')],
    ['an operator', near, role('create', 'deployments')],
    ['a custom resource', near, object('acme.test/v1', 'Server', 'a')],
  ])('is silent for %s', (_, ...bodies) => {
    expect(checkObjects([pods, ...bodies])).toEqual([])
  })

  test('names the pods that it selected before, however far they are now', () => {
    const [old, far] = [selecting({ app: 'web' }), selecting({ name: 'shop', tier: 'a' })]
    expect(change([pods, old], [pods, far])).toEqual(only('warning', 'service-selector', '"name", "tier"'))
    expect(change([pods, far], [pods, far])).toEqual([])
  })

  test('is silent when releases are left out', () => {
    expect(checkObjects([pods, near], { complete: false })).toEqual([])
  })
})

describe('traffic-lost', () => {
  const pods = deployment({ ports: ports({ http: 80 }) })
  const named = (name, spec, metadata) => service({ name: 'http', port: 80 }, spec, { name, ...metadata })
  const ingress = (name, port = { number: 80 }) =>
    object('networking.k8s.io/v1', 'Ingress', 'shop', {
      spec: { defaultBackend: { service: { name, port } } },
    })
  const route = (backend) =>
    object('gateway.networking.k8s.io/v1', 'HTTPRoute', 'shop', {
      spec: { rules: [{ backendRefs: [{ name: 'a', port: 80, ...backend }] }] },
    })
  const moved = service({ name: 'http', port: 8080, targetPort: 80 }, {}, { name: 'a' })
  const balanced = { type: 'LoadBalancer' }
  const worker = (container, spec) => withMetadata(withSpec(deployment(container), spec), { name: 'worker' })
  const edit = (before, after, more) => change([pods, ...before], [pods, ...after], more)

  test.each([
    ['Ingress/shop sends requests to Service/a', [named('a')], [named('b'), ingress('a')]],
    ['Ingress/shop sends requests to a port of Service/a', [named('a')], [moved, ingress('a')]],
    ['HTTPRoute/shop sends requests to Service/a', [named('a')], [route()]],
    ['Service/b takes the place of Service/a', [named('a', balanced)], [named('b', balanced)]],
    ['the new Deployment/worker', [named('a')], [named('a'), worker()]],
  ])('%s', (text, before, after) => {
    expect(edit(before, after)).toEqual(only('warning', 'traffic-lost', text))
  })

  test.each([
    ['an Ingress that follows', [named('a')], [named('b'), ingress('b')]],
    ['a port that keeps its name', [named('a')], [moved, ingress('a', { name: 'http' })]],
    [
      'a Service that is kept',
      [named('a', {}, { annotations: { 'helm.sh/resource-policy': 'keep' } })],
      [ingress('a')],
    ],
    ['a release that is left out', [named('a')], [ingress('a')], { stack: { complete: false } }],
    ['a namesake elsewhere', [named('a')], [route({ namespace: 'other' })]],
    ['another kind of backend', [named('a')], [route({ kind: 'ServiceImport' })]],
    ['a fixed address', [named('a', balanced)], [named('b', { ...balanced, loadBalancerIP: '192.0.2.1' })]],
    [
      'an address by annotation',
      [named('a', balanced)],
      [annotated(named('b', balanced), { 'metallb.io/loadBalancerIPs': '192.0.2.1' })],
    ],
    ['a second load balancer', [named('a', balanced)], [named('a', balanced), named('b', balanced)]],
    ['a new workload that serves the port', [named('a')], [named('a'), worker({ args: ['--port=80'] })]],
    ['one with no replicas', [named('a')], [named('a'), worker({}, { replicas: 0 })]],
    ['one that was there', [named('a'), worker()], [named('a'), worker()]],
    [
      'a target by name',
      [named('a')],
      [service({ port: 80, targetPort: 'http' }, {}, { name: 'a' }), worker()],
    ],
  ])('is silent for %s', (_, ...sides) => {
    expect(edit(...sides)).toEqual([])
  })
})

test('a value that changes in every release has each chart read a fixed number of times', () => {
  const countReads = (size) => {
    const renders = Array.from({ length: size }, (_, index) => {
      const render = release(`web-${index}`, [], { values: { colour: 'red' } })
      return { ...render, chart: { ...render.chart, generated: false } }
    })
    const earlier = renders.map((render) => ({ ...render, values: { colour: 'blue' }, isUnchanged: true }))
    let reads = 0
    check(renders, { earlier, filesOf: () => (reads++, new Map()) })
    return reads
  }
  expect(countReads(20)).toBe(10 * countReads(2))
})
