// invalid-field, api-removed and api-deprecated. e2e/fields-oracle.test.js holds them against a real server.
import { stringify } from 'yaml'
import { parseManifests } from '../../../../src/base/manifest.ts'
import { listUnchecked } from '../../../../src/checks/run-rules.ts'
import { CHECKS } from '../../../../src/checks/schema/kinds/table.ts'
import { RETIREMENTS } from '../../../../src/checks/schema/lifecycle.ts'
import { BUILT_IN } from '../../../../src/checks/schema/schema.ts'
import { checkWhole, hook, manifests, object, only, release } from '../../../support/checks.js'
import { change, edit, listMutations, predict, WIDGETS } from '../../../support/mutations.js'

const POD = 'spec.template.spec'
const MAIN = `${POD}.containers.0`
const HELM_4 = { kubeVersion: '1.34.3', settings: { serverSide: true } }
const check = (renders, stack) => checkWhole(renders, { ...HELM_4, ...stack })
const checkOne = (body, stack) => check([release('web', [body])], stack)
const severities = (findings) => findings.map(({ severity }) => severity)
const typo = change('Deployment', { [`${MAIN}.resources`]: { limit: { cpu: 1 } } })

describe('invalid-field', () => {
  test('every check is for a definition and for fields that the servers have', () => {
    const { definitions } = BUILT_IN
    for (const [name, { required = [], notEmpty = [], formats = {} }] of Object.entries(CHECKS)) {
      expect(definitions).toHaveProperty([name])
      const fields = Object.keys(definitions[name].properties ?? {})
      expect(fields).toEqual(expect.arrayContaining([...required, ...notEmpty, ...Object.keys(formats)]))
    }
  })

  test('null, a fraction of a cpu, a status and a kind with no schema are fine', () => {
    const fields = {
      [`${MAIN}.resources`]: { limits: { cpu: 0.5 }, requests: null },
      [`${POD}.affinity`]: null,
    }
    expect(checkOne(change('Deployment', { ...fields, status: { any: 1 } }))).toEqual([])
    expect(checkOne(object('acme.test/v1', 'Unknown', 'Any_Name', { spec: 1 }))).toEqual([])
  })

  const added = (name, value = true) => change('Deployment', { [`${POD}.${name}`]: value })
  const newer = added('hostnameOverride', 'web')
  const older = added('resourceClaims', [{ name: 'gpu', source: { resourceClaimName: 'gpu' } }])
  test.each([
    ['a field that came in 1.34', newer, { 1.28: 'error', 1.33: 'error' }],
    ['a field that went after 1.30', older, { 1.33: 'error', 1.34: 'error', '1.40': 'error' }],
    ['a typo', typo, { none: 'error', 1.28: 'error', 1.33: 'error', 1.34: 'error', '1.40': 'error' }],
    [
      'what may be a new field',
      added('workloadRef'),
      { none: 'warning', 1.28: 'warning', 1.33: 'error', 1.34: 'error', '1.40': 'notice' },
    ],
    [
      'what may be a new plural',
      added('subdomains'),
      { none: 'warning', 1.28: 'warning', 1.33: 'error', 1.34: 'error', '1.40': 'notice' },
    ],
    [
      'what may be a new choice',
      added('tolerations.0.operator', 'Gt'),
      { none: 'warning', 1.28: 'error', 1.33: 'error', 1.34: 'error', '1.40': 'warning' },
    ],
  ])('%s is judged by the target', (_, body, expected) => {
    const found = ['none', '1.28', '1.33', '1.34', '1.40'].flatMap((target) =>
      checkOne(body, { kubeVersion: target === 'none' ? undefined : target }).map(({ severity }) => [
        target,
        severity,
      ]),
    )
    expect(Object.fromEntries(found)).toEqual(expected)
  })

  test('a hook is an error when a deploy runs it, and a test is not judged', () => {
    const job = change('Job', { [`${POD}.restartPolicy`]: 'Always' })
    expect(checkOne(hook('pre-upgrade', job))).toEqual(only('error', 'invalid-field', 'the hook Job/migrate'))
    expect(checkOne(hook('pre-delete', job))).toEqual(only('warning', 'invalid-field'))
    expect(checkOne(hook('test', job))).toEqual([])
    expect(checkOne(hook('pre-upgrade', change('Job')))).toEqual([])
  })

  test('what may have got past helm before does not block the release now', () => {
    const after = (before, body) => {
      const render = release('web', [body])
      const earlier = [{ release: render.release, objects: manifests([before]) }]
      return severities(check([render], { earlier, liveCrds: [WIDGETS] }))
    }
    const job = change('Job', { [`${POD}.restartPolicy`]: 'Always' })
    expect(after(typo, typo)).toEqual(['warning'])
    expect(after(change('Deployment'), typo)).toEqual(['error'])
    expect(after(hook('pre-install', job), hook('pre-install', job))).toEqual(['warning'])
    expect(after(job, job)).toEqual(['error'])
    const large = change('Widget', { 'spec.size': 101 })
    expect(after(large, large)).toEqual(['warning'])
    expect(after(change('Widget'), large)).toEqual(['error'])
    // The second variable is as it was, and the fault is new.
    expect(after(change('Deployment'), change('Deployment', { [`${MAIN}.env.0.name`]: 'POD' }))).toEqual([
      'error',
    ])
  })

  test.each([
    ['empty-required', { [`${MAIN}.image`]: '' }],
    ['empty-required', { 'metadata.name': 'web-' }],
    ['empty-required', { [`${MAIN}.envFrom.0.configMapRef.name`]: '' }],
    ['probe-port', { [`${MAIN}.livenessProbe.httpGet.port`]: '8080' }],
    ['probe-port', { [`${MAIN}.livenessProbe.tcpSocket`]: { port: 1 } }],
    ['grpc-probe-field', { [`${MAIN}.livenessProbe`]: { grpc: { port: 1, useTLS: true } } }],
    ['grpc-probe-field', { [`${MAIN}.livenessProbe`]: { grpc: { port: 'http' } } }],
    ['invalid-field', { [`${MAIN}.livenessProbe`]: { grpc: { port: 70000 } } }],
  ])('%s alone reports %j', (rule, fields) => {
    expect(checkOne(change('Deployment', fields))).toEqual(only('error', rule))
  })

  test('a value that lacks its quotes hides no other fault of the object', () => {
    const fields = { [`${MAIN}.env.0.value`]: 8080, 'spec.replicas': '2', [`${POD}.volumes.1.name`]: 'other' }
    expect(checkOne(change('Deployment', fields)).map(({ field }) => field.at(-1))).toEqual([
      'replicas',
      'value',
      'name',
    ])
  })

  test.each([
    [`${MAIN}.env`, 'env[0]'],
    [`${MAIN}.ports`, 'ports[0]'],
    [`${POD}.tolerations`, 'tolerations[0]'],
  ])('a null in %s is one finding, which says to remove it', (list, shown) => {
    const body = change('Deployment', { [list]: [null] })
    for (const serverSide of [true, false])
      expect(
        checkOne(body, { settings: { serverSide } }).filter(({ rule }) => rule === 'invalid-field'),
      ).toEqual(only('error', 'invalid-field', `${shown} is an empty item. Remove it.`))
  })

  test('an object with no apiVersion is refused', () => {
    expect(checkOne(change('ConfigMap', { apiVersion: undefined }))).toEqual(
      only('error', 'invalid-field', 'apiVersion is required'),
    )
  })

  test('no message quotes a value', () => {
    const messages = listMutations()
      .filter(({ name }) => name.endsWith('"Not_A name"') && !name.includes(' metadata.name'))
      .flatMap(({ make }) => predict(make(), true, '1.34').filter(({ rule }) => rule === 'invalid-field'))
      .map(({ message }) => message)
    expect(messages.length).toBeGreaterThan(300)
    expect(messages.filter((message) => message.includes('Not_A'))).toEqual([])
  })

  test('keys that are properties of every JavaScript object are keys like any other', () => {
    const keys = JSON.parse('{"__proto__": "a", "constructor": "b", "length": "c"}')
    expect(checkOne(change('ConfigMap', { data: keys }))).toEqual([])
    expect(checkOne(change('ConfigMap', { constructor: 1 }))).toEqual(
      only('error', 'invalid-field', 'constructor'),
    )
  })
})

describe('custom resources', () => {
  const CRD = parseManifests(WIDGETS.text.replace('CustomResourceDefinition', 'Whole'))[0].outline
  const crd = { ...CRD, kind: 'CustomResourceDefinition' }
  const withField = (name, schema) =>
    edit(
      crd,
      `spec.versions.0.schema.openAPIV3Schema.properties.spec.properties.${name}`.split('.'),
      (owner, key) => (owner[key] = schema),
    )
  const coloured = change('Widget', { 'spec.colour': 'red' })
  const newer = withField('colour', { type: 'string' })
  const stack = (operator, body = coloured) => [...[operator].flat(), release('web', [body])]

  test('are held against the CRD that will be in force', () => {
    const liveCrds = manifests([crd])
    const unknown = only('error', 'invalid-field', 'spec.colour is not a known field')
    expect(check(stack(release('operator', [crd])))).toEqual(unknown)
    expect(check(stack(release('operator', [], { crds: [crd] })))).toEqual(unknown)
    expect(check(stack([]), { liveCrds })).toEqual(unknown)
    expect(check(stack(release('operator', [], { crds: [newer] })), { liveCrds })).toEqual(unknown)
    expect(check(stack(release('operator', [newer])), { liveCrds })).toEqual([])
    expect(
      check(stack(release('operator', [], { crds: [newer] })), { liveCrds, upgradesCrds: true }),
    ).toEqual([])
    expect(check(stack(release('operator', [], { crds: [crd] })), { liveCrds: manifests([newer]) })).toEqual(
      [],
    )
  })

  test('pass when any of the CRDs that several releases bring has the field', () => {
    const operators = [crd, newer].map((one, index) => release(`operator-${index}`, [], { crds: [one] }))
    expect(check(stack(operators)).filter(({ rule }) => rule === 'invalid-field')).toEqual([])
  })

  test('descriptions of any shape are skipped, and a field named description is not', () => {
    const description = {
      type: 'string',
      description: `A "long" text: ${'word '.repeat(40)}\n\ntype: integer`,
    }
    for (const defaultStringType of ['PLAIN', 'QUOTE_DOUBLE', 'BLOCK_FOLDED']) {
      const text = stringify(withField('description', description), {
        defaultStringType,
        defaultKeyType: 'PLAIN',
      })
      const ask = (value) =>
        checkOne(change('Widget', { 'spec.description': value }), { liveCrds: parseManifests(text) })
      expect(ask('text')).toEqual([])
      expect(ask(1)).toEqual(only('error', 'invalid-field', 'spec.description must be a string'))
    }
  })

  test('a webhook of the stack may mend a value, but not what server-side apply refuses first', () => {
    const mutator = (resources) => ({
      ...change('ValidatingWebhookConfiguration', {
        'webhooks.0.rules': [{ apiGroups: ['acme.test'], resources }],
      }),
      kind: 'MutatingWebhookConfiguration',
    })
    const ask = (resources, body) =>
      severities(check(stack(release('operator', [crd, mutator(resources)]), body)))
    const sizeless = change('Widget', { 'spec.size': undefined })
    expect(ask(['widgets'], sizeless)).toEqual(['warning'])
    expect(ask(['gadgets'], sizeless)).toEqual(['error'])
    expect(ask(['widgets'], coloured)).toEqual(['error'])
  })

  test('a pattern that would backtrack for ever is matched, and one that is broken is passed over', () => {
    const ask = (pattern) =>
      checkOne(change('Widget', { 'spec.word': `${'a'.repeat(5000)}!` }), {
        liveCrds: manifests([withField('word', { type: 'string', pattern })]),
      })
    expect(ask('^(a+)+$')).toEqual(only('error', 'invalid-field', 'must match the pattern'))
    expect(ask('(')).toEqual([])
  })

  test('a version that the CRD gives up names the one to use', () => {
    const versioned = (fields) =>
      edit(crd, ['spec', 'versions', 1], (list) =>
        list.push({ ...list[0], name: 'v1beta1', storage: false, ...fields }),
      )
    const ask = (fields) =>
      check(
        stack(
          release('operator', [versioned(fields)]),
          change('Widget', { apiVersion: 'acme.test/v1beta1' }),
        ),
      )
    expect(ask({ served: false })).toEqual(only('error', 'api-removed', 'Use acme.test/v1,'))
    expect(ask({ deprecated: true })).toEqual(only('warning', 'api-deprecated', 'Use acme.test/v1,'))
    expect(ask({})).toEqual([])
  })
})

describe('api-removed and api-deprecated', () => {
  const old = change('PodDisruptionBudget', { apiVersion: 'policy/v1beta1' })

  test.each([
    ['1.20', []],
    ['1.21', only('warning', 'api-deprecated', 'stops serving in 1.25. Use policy/v1,')],
    ['1.24.9', only('warning', 'api-deprecated')],
    ['1.25', only('error', 'api-removed', 'stopped serving in 1.25. Use policy/v1,')],
    [undefined, only('warning', 'api-removed', 'Set kube-version')],
  ])('the target %s decides', (kubeVersion, expected) => {
    expect(checkOne(old, { kubeVersion })).toEqual(expected)
    expect(checkOne(change('PodDisruptionBudget'), { kubeVersion })).toEqual([])
  })

  test('an API with no successor says what to do, and one that the cluster serves is not removed', () => {
    expect(checkOne(object('policy/v1beta1', 'PodSecurityPolicy', 'a'))).toEqual(
      only('error', 'api-removed', 'Pod Security Admission'),
    )
    const clusterApis = new Set(['policy/v1beta1/PodDisruptionBudget'])
    expect(checkOne(old, { clusterApis })).toEqual(only('warning', 'api-deprecated'))
  })

  test('a chart that picks its API by asking is unchecked until there is an answer', () => {
    const asking = '{{ if .Capabilities.APIVersions.Has "policy/v1/PodDisruptionBudget" }}'
    const ask = (files, more) => {
      const renders = [{ ...release('web', [old]), chart: { readsCluster: true } }]
      const filesOf = () => new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)]))
      const stack = { ...HELM_4, renders, filesOf, ...more }
      return [severities(check(renders, stack)), listUnchecked(stack)]
    }
    const unchecked = [
      [],
      [{ cause: expect.stringContaining('policy/v1/PodDisruptionBudget under api-versions') }],
    ]
    expect(ask({ 'templates/all.yaml': asking })).toEqual(unchecked)
    expect(ask({ 'templates/all.yaml': '', 'templates/_a.tpl': asking })).toEqual(unchecked)
    expect(ask({ 'templates/all.yaml': 'apiVersion: policy/v1beta1', 'templates/_a.tpl': asking })).toEqual([
      ['error'],
      [],
    ])
    expect(ask({ 'templates/all.yaml': asking }, { clusterApis: new Set(['v1/Pod']) })).toEqual([
      ['error'],
      [],
    ])
  })

  test('every kind that a known server stopped serving is listed', () => {
    const gone = Object.entries(BUILT_IN.kinds).filter(([, { until }]) => until)
    expect(gone.length).toBeGreaterThan(0)
    for (const [api, { until }] of gone) expect(RETIREMENTS.get(api).removed).toBe(until + 1)
  })
})
