import {
  check,
  deployment,
  hook,
  object,
  only,
  planFor,
  release,
  withMetadata,
} from '../../../support/checks.js'

const RULE = 'data-loss'
const CLAIM = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }
const claim = (name = 'data', metadata) =>
  object('v1', 'PersistentVolumeClaim', name, { spec: CLAIM }, metadata)
const filler = object('v1', 'ConfigMap', 'settings')
const policy = (value, body) => withMetadata(body, { annotations: { 'helm.sh/resource-policy': value } })
const statefulSet = (retention, spec) =>
  object('apps/v1', 'StatefulSet', 'db', {
    spec: {
      ...deployment().spec,
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: CLAIM }],
      persistentVolumeClaimRetentionPolicy: retention,
      ...spec,
    },
  })
const crd = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.acme.test', {
  spec: {
    group: 'acme.test',
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [],
  },
})
const custom = (apiVersion, kind, spec = {}, metadata = {}) =>
  object(apiVersion, kind, 'store', { spec }, metadata)
const running = (events, script) =>
  hook(
    events,
    object('batch/v1', 'Job', 'wipe', {
      spec: { template: deployment({ command: ['sh', '-c', script] }).spec.template },
    }),
  )

const mine = (found) => found.filter(({ rule }) => rule === RULE)
const earlier = ({ release: declared }, bodies, more) => ({
  release: declared,
  objects: release('old', bodies, more).objects,
})
function change(before, after, { stack, ...fields } = {}) {
  const render = release('web', [filler, ...after], fields)
  return mine(check([render], { earlier: [earlier(render, before)], ...stack }))
}
const uninstall = (before, fields) =>
  mine(check([], { earlier: [earlier(release('web', [], { installed: false, ...fields }), before)] }))

describe('what holds data', () => {
  const volume = (persistentVolumeReclaimPolicy) =>
    custom('v1', 'PersistentVolume', { persistentVolumeReclaimPolicy })
  const kafka = (deleteClaim) =>
    custom('kafka.strimzi.io/v1beta2', 'Kafka', { kafka: { storage: { deleteClaim } } })
  const bucket = (deletionPolicy) =>
    custom('s3.aws.upbound.io/v1beta1', 'Bucket', { forProvider: {}, deletionPolicy })
  const application = (finalizers) => custom('argoproj.io/v1alpha1', 'Application', {}, { finalizers })
  test.each([
    ['a claim', claim(), policy('keep', claim())],
    ['a Namespace', object('v1', 'Namespace', 'shop'), object('v1', 'Secret', 'shop')],
    ['a CRD', crd, hook('pre-install', crd)],
    ['a volume', volume('Delete'), volume('Retain')],
    ['a StatefulSet', statefulSet({ whenDeleted: 'Delete' }), statefulSet(undefined)],
    ["an operator's database", custom('postgresql.cnpg.io/v1', 'Cluster'), custom('acme.test/v1', 'Cluster')],
    ['a Kafka', kafka(true), kafka(false)],
    ["a cloud's bucket", bucket(undefined), bucket('Orphan')],
    ['an application', application(['resources-finalizer.argocd.argoproj.io']), application([])],
  ])('%s is lost by an upgrade and by an uninstall', (_, holder, harmless) => {
    const expected = only('error', RULE, `${holder.kind}/${holder.metadata.name}`)
    expect(change([holder], [])).toEqual(expected)
    expect(uninstall([holder])).toEqual(expected)
    expect([...change([harmless], []), ...uninstall([harmless]), ...change([holder], [holder])]).toEqual([])
  })
})

test('a new name lands on its value, and the finding is about the old object', () => {
  expect(change([claim()], [claim('main')], { values: { persistence: { claimName: 'main' } } })).toEqual(
    only('error', RULE, 'PersistentVolumeClaim/main takes the place of', {
      valuesPath: ['persistence', 'claimName'],
      object: expect.objectContaining({ name: 'data' }),
    }),
  )
})

test.each([
  ['moves to another namespace', [claim()], [claim('data', { namespace: 'other' })], {}],
  ['becomes a hook', [claim()], [hook('pre-upgrade', claim())], {}],
  ['moves from the templates to crds/', [crd], [], { crds: [crd] }],
  ['takes the place', [claim()], [policy('keep', claim('main'))], {}],
])('it says when the object %s', (text, before, after, fields) => {
  expect(change(before, after, fields)).toEqual(only('error', RULE, text))
})

test('an object that moves to another release is deleted by the first', () => {
  const web = release('web', [filler])
  const found = check([web, release('db', [claim()])], { earlier: [earlier(web, [claim()])] })
  expect(mine(found)).toEqual(only('error', RULE, 'moves to release shop/db'))
})

test('nothing is lost by a new spelling of the same object, nor from crds/', () => {
  const cluster = (version) => custom(`postgresql.cnpg.io/${version}`, 'Cluster')
  expect(change([cluster('v1')], [cluster('v2')])).toEqual([])
  expect(change([claim()], [claim('data', { namespace: 'shop' })])).toEqual([])
  expect(change([claim()], [claim('data', { namespace: 'team' })], { namespace: '' })).toEqual([])
  expect(change([withMetadata(crd, { namespace: 'old' })], [crd])).toEqual([])
  const render = release('web', [filler])
  expect(check([render], { earlier: [earlier(render, [], { crds: [crd] })] })).toEqual([])
})

test('a release that is switched off or fails to render is left alone', () => {
  expect(uninstall([claim()], { enabled: false })).toEqual([])
  expect(uninstall([claim()], { installed: true })).toEqual([])
})

test('an upgrade wants "keep" exactly', () => {
  expect(change([policy('Keep', claim())], [])).toEqual(only('error', RULE))
  expect(uninstall([policy('Keep', claim())])).toEqual([])
})

test('fewer replicas delete claims only with whenScaled: Delete', () => {
  const sized = (replicas, whenScaled = 'Delete', more = {}) =>
    statefulSet({ whenScaled }, { replicas, ...more })
  expect(change([sized(3)], [sized(1)], { values: { replicaCount: 1 } })).toEqual(
    only('error', RULE, 'loses 2 pods', { valuesPath: ['replicaCount'] }),
  )
  expect(change([sized(3)], [sized(3, 'Delete', { ordinals: { start: 1 } })])).toEqual(
    only('error', RULE, 'loses 1 pod'),
  )
  expect([...change([sized(3)], [sized(1, 'Retain')]), ...change([sized(1)], [sized(3)])]).toEqual([])
})

test('replicas need consent when the live count cannot be read', () => {
  const against = (outcome, whenScaled, spec) => {
    const render = release('web', [statefulSet({ whenScaled }, { ...spec, minReadySeconds: 5 })])
    const { steps } = planFor([render], [earlier(render, [statefulSet({ whenScaled }, spec)])])
    const live = { outcome, value: { spec } }
    const withLive = (step) => ({ ...step, objects: step.objects.map((each) => ({ ...each, live })) })
    return mine(check([render], { steps: steps.map(withLive) }))
  }
  for (const outcome of ['unavailable', 'forbidden']) {
    expect(against(outcome, 'Delete', { replicas: 3 })).toEqual(only('error', RULE, 'cannot be read'))
    expect([...against(outcome, 'Retain', { replicas: 3 }), ...against(outcome, 'Delete', {})]).toEqual([])
  }
  for (const outcome of ['ok', 'missing']) expect(against(outcome, 'Delete', { replicas: 3 })).toEqual([])
})

test('a forbidden change of a StatefulSet uninstalls a release that helmfile may reinstall', () => {
  const [before, after] = ['a', 'b'].map((serviceName) => [claim(), statefulSet(undefined, { serviceName })])
  const stack = { settings: { reinstalls: true } }
  expect(change(before, after, { stack })).toEqual(only('error', RULE, 'helmfile reinstalls'))
  expect([...change(before, after), ...change(before, before, { stack })]).toEqual([])
})

describe('a hook', () => {
  const user = deployment({}, { volumes: [{ name: 'v', persistentVolumeClaim: { claimName: 'data' } }] })

  test('is deleted each time that it runs', () => {
    const again = [hook('pre-install,pre-upgrade', claim()), user]
    const once = [hook('pre-install', claim()), user]
    expect(change(again, again)).toEqual(only('error', RULE, 'before it creates it again'))
    expect(change(once, once)).toEqual([])
    expect(change([again[0]], [again[0]])).toEqual([])

    const render = release('web', again)
    expect(mine(check([render], { earlier: [{ ...earlier(render, again), isUnchanged: true }] }))).toEqual([])
  })

  test('of a new release deletes the Namespace that is there', () => {
    const namespace = object('v1', 'Namespace', 'shop')
    const [base, added] = [release('base', [namespace]), release('new', [hook('pre-install', namespace)])]
    expect(mine(check([base, added], { earlier: [earlier(base, [namespace])] }))).toEqual(
      only('error', RULE, 'everything in it'),
    )
    expect(mine(check([added], { earlier: [] }))).toEqual([])
  })

  test('may delete claims itself', () => {
    const wipe = 'kubectl -n shop delete pvc -l app=web'
    expect(uninstall([running('post-delete', wipe)])).toEqual(only('error', RULE, '"delete pvc"'))
    expect(change([], [running('pre-upgrade', wipe)])).toEqual(only('error', RULE, '"delete pvc"'))
    expect(change([], [running('post-delete', wipe)])).toEqual([])
    expect(
      uninstall([running('post-delete', 'kubectl delete secret tls --namespace shop; kubectl get pvc')]),
    ).toEqual([])
  })
})

test('a document that cannot be read excuses no loss', () => {
  const render = release('web', [claim('?')])
  render.objects[0] = { ...render.objects[0], outline: {}, unreadable: 'odd YAML' }
  expect(mine(check([render], { earlier: [earlier(render, [claim()])] }))).toEqual(only('error', RULE))
})

test('the message gives the line that consents', () => {
  expect(change([claim()], [])).toEqual(only('error', RULE, '"allow-data-loss: PersistentVolumeClaim/data"'))
})

test('an uninstall spares what another release has adopted, but comes before an adoption of the same run', () => {
  const [old, adopter] = [
    release('old', [], { installed: false }),
    release('new', [claim()], { settings: { takeOwnership: true } }),
  ]
  const find = (...before) =>
    mine(check([adopter], { earlier: before.map((each) => earlier(each, [claim()])) }))
  expect(find(old, adopter)).toEqual([])
  expect(find(old)).toEqual(only('error', RULE, 'first let release shop/new adopt it'))
})
