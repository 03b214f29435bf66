import { check, checkObjects, hook, object, only, release, withMetadata } from '../../../support/checks.js'

const RULE = 'duplicate-object'
const settings = (data = {}, metadata = {}) => object('v1', 'ConfigMap', 'settings', { data }, metadata)
const ingressClass = (name, metadata) =>
  object('networking.k8s.io/v1', 'IngressClass', name, { spec: { controller: 'acme.test/nginx' } }, metadata)
const crd = (scope) =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgets.acme.test', {
    spec: {
      group: 'acme.test',
      scope,
      names: { kind: 'Widget', plural: 'widgets' },
      versions: [
        { name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } },
      ],
    },
  })
const apart = (first, second, stack) =>
  check(
    [release('public', first, { namespace: 'a' }), release('internal', second, { namespace: 'b' })],
    stack,
  )
const passing = (events, body) =>
  withMetadata(body, {
    annotations: { 'helm.sh/hook': events, 'helm.sh/hook-delete-policy': 'hook-succeeded' },
  })

test('two releases cannot own one object of the cluster, and the finding lands on the name', () => {
  const values = { ingressClass: { name: 'nginx' } }
  const internal = release('internal', [ingressClass('nginx')], { namespace: 'b', values })
  expect(check([release('public', [ingressClass('nginx')]), internal])).toEqual(
    only('error', RULE, 'both release shop/public and release b/internal', {
      render: internal,
      valuesPath: ['ingressClass', 'name'],
    }),
  )
  expect(apart([ingressClass('nginx')], [ingressClass('inner')])).toEqual([])
})

test('the namespace counts only for a kind that has one', () => {
  expect(apart([settings()], [settings()])).toEqual([])
  expect(apart([settings()], [settings({}, { namespace: 'a' })])).toEqual(only('error', RULE))
  expect(apart([ingressClass('x', { namespace: 'a' })], [ingressClass('x', { namespace: 'b' })])).toEqual(
    only('error', RULE),
  )
})

test('a CRD of the stack says whether its kind has a namespace', () => {
  const widget = object('acme.test/v1', 'Widget', 'one')
  const withCrd = (scope) =>
    check([release('a', [widget], { crds: [crd(scope)] }), release('b', [widget], { namespace: 'b' })])
  expect(withCrd('Cluster')).toEqual(only('error', RULE))
  expect(withCrd('Namespaced')).toEqual([])
})

test('the group is part of an identity, and the version is not', () => {
  const gateway = (apiVersion) => object(apiVersion, 'Gateway', 'main', {}, { namespace: 'a' })
  expect(apart([gateway('acme.test/v1')], [gateway('acme.test/v2')])).toEqual(only('error', RULE))
  expect(apart([gateway('acme.test/v1')], [gateway('other.test/v1')])).toEqual([])
})

test('it is a warning where helm may still deploy it', () => {
  const twice = [[ingressClass('x')], [ingressClass('x')]]
  expect(checkObjects([settings(), settings()])).toEqual(
    only('warning', RULE, 'twice by chart/templates/all.yaml'),
  )
  expect(apart(...twice, { settings: { takeOwnership: true } })).toEqual(only('warning', RULE))

  const guarded = { ...release('b', twice[1]), chart: { name: 'b', readsCluster: true } }
  const withTemplate = (text) =>
    check([release('a', twice[0]), guarded], {
      filesOf: () => new Map([['templates/all.yaml', Buffer.from(text)]]),
    })
  expect(withTemplate('{{ if not (lookup "networking.k8s.io/v1" "IngressClass" "" "x") }}')).toEqual(
    only('warning', RULE),
  )
  expect(withTemplate('{{ if .Values.class }}')).toEqual(only('error', RULE))
})

test('copies in crds/ are skipped, but a template after one is refused', () => {
  const shipped = (name) => release(name, [], { crds: [crd('Cluster')] })
  const templated = release('templated', [crd('Cluster')])
  expect(check([shipped('a'), shipped('b')])).toEqual([])
  expect(check([templated, shipped('b')])).toEqual([])
  expect(check([shipped('a'), templated])).toEqual(only('warning', RULE, 'crds/'))
})

test.each([
  [
    'a lasting hook and an ordinary object',
    [settings(), hook('pre-install', settings())],
    [settings(), passing('pre-install', settings())],
  ],
  [
    'two hooks of one event',
    [hook('pre-install', settings()), hook('pre-install', settings({ a: 'b' }))],
    [hook('pre-install', settings()), hook('pre-delete', settings({ a: 'b' }))],
  ],
  [
    'an object and its copy, but not a test',
    [settings(), settings()],
    [settings(), hook('test', settings())],
  ],
])('in one release it finds %s', (_, broken, healthy) => {
  expect(checkObjects(broken)).toEqual(only('warning', RULE))
  expect(checkObjects(healthy)).toEqual([])
})

test("a hook deletes another release's object, but equal hooks can share a name", () => {
  const replacing = hook('pre-upgrade', ingressClass('x'))
  expect(apart([ingressClass('x')], [replacing])).toEqual(only('warning', RULE, 'once as a hook'))
  expect(apart([replacing], [replacing])).toEqual([])
})

test('an object that both releases have already is not asked about by helm, so it is a warning', () => {
  const renders = [release('a', [settings()]), release('b', [settings()])]
  const earlier = renders.map(({ release, objects }) => ({ release, objects }))
  expect(check(renders, { earlier })).toEqual(only('warning', RULE, 'overwrite each other'))
  expect(check(renders, { earlier: earlier.slice(0, 1) })).toEqual(only('error', RULE))
})

test('the edit is asked of the release that does not have the object yet', () => {
  const renders = [release('a', [settings()]), release('b', [settings()])]
  for (const [deployed, added] of [renders, renders.toReversed()])
    expect(check(renders, { earlier: [deployed] })).toEqual(
      only('error', RULE, `another name in release shop/${added.release.name},`, { render: added }),
    )
})

test('a lookup is seen in a subchart that goes by an alias, and in a chart that helmfile has patched', () => {
  const [first, second] = [release('a', [settings()]), release('b', [settings()])]
  const objects = second.objects.map((one) => ({ ...one, template: 'b/charts/cache/templates/all.yaml' }))
  const filesOf = () =>
    new Map([['charts/redis/templates/all.yaml', Buffer.from('{{ if not (lookup "v1") }}')]])
  const aliased = { ...second, objects, chart: { name: 'b', readsCluster: true } }
  expect(check([first, aliased], { filesOf })).toEqual(only('warning', RULE))
  expect(check([first, { ...second, chart: { ...second.chart, wasConditional: true } }])).toEqual(
    only('warning', RULE),
  )
})

test('a removed API in a release that the cluster has unchanged stops no deploy', () => {
  const old = release('a', [object('policy/v1beta1', 'PodDisruptionBudget', 'a')])
  const stack = (isUnchanged) => ({
    kubeVersion: '1.34',
    held: () => undefined,
    earlier: [{ ...old, isUnchanged }],
  })
  expect(check([old], stack(true))).toEqual(only('warning', 'api-removed'))
  expect(check([old], stack(false))).toEqual(only('error', 'api-removed'))
})
