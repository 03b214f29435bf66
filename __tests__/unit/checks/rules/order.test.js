import {
  check,
  deployment,
  hook,
  manifests,
  object,
  only,
  release,
  withMetadata,
} from '../../../support/checks.js'

const text = { type: 'string' }
const crd = (versions = { v1: { size: text } }, spec = {}) =>
  object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'issuers.acme.test', {
    spec: {
      group: 'acme.test',
      names: { kind: 'Issuer' },
      versions: Object.entries(versions).map(([name, properties]) => ({
        name,
        schema: { openAPIV3Schema: { properties: { spec: { type: 'object', properties, ...spec } } } },
      })),
    },
  })
const issuer = object('acme.test/v1', 'Issuer', 'main')
const filler = object('v1', 'ConfigMap', 'filler')

describe('crd-order', () => {
  const user = release('web', [issuer])
  const operator = release('operator', [crd()], { namespace: 'system' })

  test('names the needs to add, once for a kind', () => {
    const twice = release('web', [issuer, withMetadata(issuer, { name: 'other' })])
    expect(check([twice, operator])).toEqual(
      only('error', 'crd-order', 'Add "system/operator" to the needs of web.', {
        render: twice,
        object: twice.objects[0],
      }),
    )
  })

  test.each([
    ['/r/10-apps.yaml', '/r/20-base.yaml', '20-base.yaml comes before 10-apps.yaml'],
    ['/r/apps/helmfile.yaml', '/r/base/helmfile.yaml', 'base/helmfile.yaml comes before apps/helmfile.yaml'],
  ])('asks for another order of %s and %s', (early, late, fix) => {
    const renders = [
      release('web', [issuer], { stateFile: early }),
      release('op', [crd()], { stateFile: late }),
    ]
    expect(check(renders)).toEqual(only('error', 'crd-order', fix))
  })

  test('does not advise a cycle', () => {
    const needy = release('operator', [crd()], { needs: ['shop/web'] })
    expect(check([user, needy])).toEqual(only('error', 'crd-order', 'turn that need around'))
  })

  test('does not advise a cycle through a third release', () => {
    const between = release('cache', [filler], { needs: ['web'] })
    const needy = release('operator', [crd()], { needs: ['shop/cache'] })
    expect(check([user, between, needy])).toEqual(only('error', 'crd-order', 'turn that need around'))
  })

  test.each([
    ['an ordinary object', [crd(), issuer]],
    ['a pre-install hook', [crd(), hook('pre-install', issuer)]],
    ['an object whose CRD is a hook', [hook('pre-install', crd()), issuer]],
  ])('finds %s beside the template of its CRD', (_, bodies) => {
    expect(check([release('web', bodies)])).toEqual(only('error', 'crd-order', 'templates of one release'))
  })

  test.each([
    ['the CRD comes earlier', [operator, user]],
    ['the CRD comes both earlier and later', [operator, user, release('again', [], { crds: [crd()] })]],
    ['the CRD is rendered nowhere', [user]],
    ['the CRD is in its own crds/', [release('web', [issuer], { crds: [crd()] })]],
    ['it is a post-install hook', [release('web', [crd(), hook('post-install', issuer)])]],
    ['it is a test', [release('web', [hook('test', issuer)]), operator]],
    ['it is a hook that no install runs', [release('web', [hook('pre-delete', issuer)]), operator]],
    ['its group is another', [release('web', [{ ...issuer, apiVersion: 'other.test/v1' }]), operator]],
  ])('is silent when %s', (_, renders) => {
    expect(check(renders)).toEqual([])
  })

  test.each([
    [['acme.test/v1', 'acme.test/v1/Issuer'], 0],
    [['acme.test/v1'], 0],
    [['acme.test/v1', 'acme.test/v1/Order'], 1],
  ])('with %j in the cluster has %i findings', (apis, findings) => {
    expect(check([user, operator], { clusterApis: new Set(apis) })).toHaveLength(findings)
  })

  test('is no longer certain when a missing release may bring the CRD too', () => {
    expect(check([user, operator], { complete: false })).toEqual(only('warning', 'crd-order'))
    expect(check([user], { complete: false })).toEqual([])
  })
})

describe('stale-crd', () => {
  const newer = crd({ v1: { size: text, colour: text } })
  const against = (before, now, stack, bodies = []) =>
    check([release('operator', bodies, { crds: [now] })], { earlierCrds: manifests([before]), ...stack })

  test('names a new field', () => {
    expect(against(crd(), newer)).toEqual(only('warning', 'stale-crd', 'the field spec.colour, which'))
  })

  test('gives one finding for a release, which names each CRD', () => {
    const both = (one) => [one, withMetadata(one, { name: 'orders.acme.test' })]
    const found = check([release('operator', [], { crds: both(newer) })], {
      earlierCrds: manifests(both(crd())),
    })
    expect(found).toEqual(only('warning', 'stale-crd', 'The same goes for orders.acme.test.'))
  })

  test('looks inside lists, and counts the other fields', () => {
    const list = (properties) => crd({ v1: { rules: { type: 'array', items: { properties } } } })
    expect(against(list({ a: text }), list({ a: text, b: text, c: text }))).toEqual(
      only('warning', 'stale-crd', 'the field spec.rules[*].b and 1 other'),
    )
  })

  test.each([
    ['v1alpha1', 'v1beta1'],
    ['v1beta2', 'v1'],
    ['v1', 'v2alpha1'],
    ['v9', 'v10'],
  ])('takes %s to be older than %s', (old, next) => {
    const both = crd({ [old]: {}, [next]: {} })
    expect(against(crd({ [old]: {} }), both)).toEqual(only('warning', 'stale-crd', `version ${next}`))
    expect(against(both, crd({ [old]: {} }))).toEqual([])
  })

  test.each([
    ['they are the same', crd(), crd()],
    ['the installed one is newer', newer, crd()],
    ['only a description is new', crd(), crd({ v1: { size: { ...text, description: 'How large.' } } })],
    [
      'the installed one keeps any field',
      crd(undefined, { 'x-kubernetes-preserve-unknown-fields': true }),
      newer,
    ],
    ['it is not installed yet', withMetadata(crd(), { name: 'orders.acme.test' }), newer],
  ])('is silent when %s', (_, before, now) => {
    expect(against(before, now)).toEqual([])
  })

  test('is silent when a template or a hook upgrades it', () => {
    const job = hook('pre-upgrade', object('batch/v1', 'Job', 'upgrade-crds'))
    expect(against(crd(), newer, {}, [job])).toEqual([])
    const renders = [release('crds', [newer]), release('operator', [], { crds: [newer] })]
    expect(check(renders, { earlierCrds: manifests([crd()]) })).toEqual([])
  })

  test('with a release missing, trusts the cluster but not the base revision', () => {
    expect(against(crd(), newer, { complete: false })).toEqual([])
    const live = withMetadata(crd(), { uid: '1' })
    expect(against(live, newer, { complete: false })).toEqual(only('warning', 'stale-crd'))
  })
})

describe('injector-order', () => {
  const ASK = 'vault.hashicorp.com/agent-inject'
  const webhook = (name) =>
    object('admissionregistration.k8s.io/v1', 'MutatingWebhookConfiguration', 'injector', {
      webhooks: [{ name }],
    })
  const vault = release('vault', [webhook('vault.hashicorp.com')], { namespace: 'vault' })
  const asking = (value) => deployment({}, { annotations: { [ASK]: value } })
  const web = release('web', [asking('true')], { values: { podAnnotations: { [ASK]: 'true' } } })

  test('finds a pod that starts before its injector, on the value that asks', () => {
    expect(check([web, vault])).toEqual(
      only('warning', 'injector-order', 'Add "vault/vault" to the needs of web.', {
        valuesPath: ['podAnnotations', ASK],
      }),
    )
  })

  test('reads a label too', () => {
    const meshed = release('web', [deployment({}, { labels: { 'sidecar.istio.io/inject': 'true' } })])
    const istio = release('istiod', [webhook('object.sidecar-injector.istio.io')])
    expect(check([meshed, istio])).toEqual(only('warning', 'injector-order', 'sidecar.istio.io/inject'))
  })

  test.each([
    ['the injector comes earlier', [vault, web]],
    ['the injector is not rendered', [web]],
    ['both are one release', [release('web', [asking('true'), webhook('vault.hashicorp.com')])]],
    ['the pod declines', [release('web', [asking('false')]), vault]],
    ['the later webhook is another', [web, release('mesh', [webhook('proxy-injector.linkerd.io')])]],
  ])('is silent when %s', (_, renders) => {
    expect(check(renders)).toEqual([])
    expect(check(renders, { complete: false })).toEqual([])
  })
})
