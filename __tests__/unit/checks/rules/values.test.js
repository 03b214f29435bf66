import { execFileSync } from 'node:child_process'
import * as fc from 'fast-check'
import { leaves, merge } from '../../../../src/base/data.ts'
import { parseManifests } from '../../../../src/base/manifest.ts'
import { configSchema } from '../../../../src/settings/config-schema.ts'
import { describeChart } from '../../../../src/helm/chart.ts'
import { bin, folder } from '../../../support/bed.js'
import {
  check,
  checkObjects,
  deployment,
  env,
  hook,
  object,
  only,
  ports,
  release,
  service,
} from '../../../support/checks.js'

const chartYaml = (name, more = '') => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${more}`
const configMap = (data) =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: "{{ .Chart.Name }}"}\ndata:\n${data}`
const chartOf = (name, files) => describeChart(folder({ 'Chart.yaml': chartYaml(name), ...files }))

/** A release as the real helm renders it. */
function rendered(chart, ...layers) {
  const values = layers.reduce(merge, {})
  const output = execFileSync(bin('helm'), ['template', chart.path, '-f', '-'], {
    input: JSON.stringify(values),
  })
  return { ...release(chart.name, []), chart, values, layers, objects: parseManifests(output.toString()) }
}

describe('unused-value', () => {
  const batch = chartOf('batch', {
    'Chart.yaml': chartYaml(
      'batch',
      'dependencies: [{name: db, version: 1.0.0, alias: store, condition: useStore}]',
    ),
    'values.yaml': `
      nodesets: {}
      useStore: true
      image: {repository: batch, tag: "1"}
      resources: {limits: {cpu: 1}}
      metrics: {enabled: false, interval: 5s}
      note: ""
      # priority: high`,
    'values.schema.json': '{"properties": {"legacyMode": {"type": "boolean"}}}',
    'templates/config.yaml': configMap(`
      nodes: "{{ range $name, $_ := .Values.nodesets }}{{ $name }} {{ end }}"
      image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}{{ .Values.image.digest }}"
      resources: {{ toJson .Values.resources | quote }}
      zone: "{{ index .Values "time-zone" }}"
      note: "{{ tpl .Values.note . }}"
      {{- /* .Values.retired is gone */}}
      {{- if .Values.metrics.enabled }}
      interval: {{ .Values.metrics.interval }}
      {{- end }}`),
    'charts/db/Chart.yaml': chartYaml('db'),
    'charts/db/values.yaml': 'replicas: 1',
    'charts/db/templates/config.yaml': configMap('  replicas: "{{ .Values.replicas }}"'),
  })
  const proxy = chartOf('proxy', { 'templates/config.yaml': configMap('  domain: "{{ .Values.domain }}"') })

  test.each([
    [{ nodeSets: { gpu: {} } }, ['nodeSets'], 'Did you mean "nodesets"?'],
    [{ image: { tga: '2' } }, ['image', 'tga'], 'never reads the value image.tga'],
    [{ image: { digets: '@1' } }, ['image', 'digets'], 'Did you mean "digest"?'],
    [{ store: { replica: 3 } }, ['store', 'replica'], 'Did you mean "replicas"?'],
    [{ metrics: { enable: true } }, ['metrics', 'enable'], 'Did you mean "enabled"?'],
    [{ tag: '2' }, ['tag'], 'Look up its name'],
    [{ retired: 3 }, ['retired'], 'Look up its name'],
  ])('finds %j', (values, valuesPath, text) => {
    expect(check([rendered(batch, values)])).toEqual(only('warning', 'unused-value', text, { valuesPath }))
  })

  test.each([
    ['keys of the defaults', { image: { tag: '2' }, store: { replicas: 2 } }],
    ['keys that only a template names', { image: { digest: '@1' }, 'time-zone': 'UTC' }],
    ['keys that only the schema or a comment names', { legacyMode: true, priority: 'low' }],
    ['global', { global: { anything: 1 }, store: { global: { anything: 1 } } }],
    ['a key under an empty map', { nodesets: { gpu: { size: 2 } } }],
    ['a key of a map that is printed whole', { resources: { requests: { cpu: 2 }, limits: { gpu: 1 } } }],
    ['a key of a feature that is off', { metrics: { intervall: '1s' } }],
    ['a key of a subchart that is off', { useStore: false, store: { replica: 3 } }],
    ['a key that another value reads', { team: 'blue', note: '{{ .Values.team }}' }],
    ['a key that holds an anchor', { 'x-common': { a: 1 }, shared: 'v2.0.1', image: { tag: 'v2.0.1' } }],
    ['a null', { nodeSets: null }],
  ])('is silent for %s', (_, values) => {
    expect(check([rendered(batch, values)])).toEqual([])
  })

  test('is silent for a chart that prints all its values, and for one that helmfile made', () => {
    const whole = chartOf('whole', {
      'templates/config.yaml': configMap('  all: {{ toJson .Values | quote }}'),
    })
    expect(check([rendered(whole, { anything: 1 })])).toEqual([])
    expect(check([rendered({ ...batch, generated: true }, { nodeSets: {} })])).toEqual([])
  })

  test('in a file that releases share, finds only a misspelling that none of them reads', () => {
    const shared = { domain: 'shop.test', region: 'north', nodeSets: { gpu: {} } }
    expect(check([rendered(batch, shared), rendered(proxy, shared)])).toEqual(
      only('warning', 'unused-value', 'nodeSets'),
    )
  })

  test('with a release missing, which may read the key, finds only a misspelling', () => {
    const renders = [rendered(batch, { domain: 'shop.test', nodeSets: { gpu: {} } })]
    expect(check(renders)).toHaveLength(2)
    expect(check(renders, { complete: false })).toEqual(only('warning', 'unused-value', 'nodeSets'))
  })
})

describe('conflict', () => {
  const agent = chartOf('agent', {
    'values.yaml': 'replicas: 1\nstorage: {mode: local}\nagent: {config: ""}',
    'templates/config.yaml': configMap(`
      all: {{ toJson .Values | quote }}
      derived: "shards: {{ mul .Values.replicas 2 }}"`),
  })
  const run = (conflict, ...layers) =>
    check([rendered(agent, ...layers)], { config: { conflicts: [conflict] } })
  const trust = {
    values: { 'agent.config.quic.insecure': true, 'agent.config.tls.trust': ['bundle', 'system'] },
    reason: 'Insecure QUIC ignores the trust.',
  }
  const holding = (config) => ({ agent: { config } })
  const both = holding('quic: {insecure: true}\ntls: {trust: bundle}')

  test('looks inside a string of YAML, and gives the reason', () => {
    expect(run(trust, both)).toEqual(
      only('error', 'conflict', trust.reason, { valuesPath: ['agent', 'config'] }),
    )
  })

  test.each([
    ['one is absent', trust, [holding('quic: {insecure: true}')]],
    ['one differs', trust, [holding('quic: {insecure: false}\ntls: {trust: bundle}')]],
    ['a later file replaces the string', trust, [both, holding('tls: {trust: bundle}')]],
    ['the string is not YAML', trust, [holding('{{{')]],
    ['it is for another release', { ...trust, release: 'web-*' }, [both]],
    ['null removes a default', { values: { 'storage.mode': '*' } }, [{ storage: { mode: null } }]],
    ['"*" meets false', { values: { debug: '*' } }, [{ debug: false }]],
  ])('is silent when %s', (_, conflict, layers) => {
    expect(run(conflict, ...layers)).toEqual([])
  })

  test("counts the chart's defaults, and lands on the value that came last", () => {
    const conflict = { values: { debug: '*', replicas: 3, 'storage.mode': 'local' } }
    expect(run(conflict, { replicas: 3 }, { debug: 'all' })).toMatchObject([{ valuesPath: ['debug'] }])
    expect(run(conflict, { debug: 'all' }, { replicas: '3' })).toMatchObject([{ valuesPath: ['replicas'] }])
  })

  test('looks at the rendered objects too', () => {
    const conflict = { values: { '[kind=ConfigMap].data.derived.shards': 6 } }
    expect(run(conflict, { replicas: 3 })).toEqual(only('error', 'conflict'))
    expect(run(conflict, { replicas: 2 })).toEqual([])
  })
})

describe('empty-required', () => {
  test('finds what helm makes of unset values, and lands on the empty one', () => {
    const pod = deployment({
      image: 'web:{{ .Values.tag }}',
      args: ['--zone={{ printf `%s` .Values.zone }}'],
    })
    const chart = chartOf('web', { 'templates/pod.yaml': JSON.stringify(pod) })
    expect(check([rendered(chart, { tag: '' })])).toEqual([
      ...only('error', 'empty-required', 'has an empty tag', { valuesPath: ['tag'] }),
      ...only('warning', 'empty-required', 'An argument of container "main" of Deployment/web holds "%!s("'),
    ])
    expect(check([rendered(chart, { tag: '1', zone: 'a' })])).toEqual([])
  })

  test.each([
    ['error', 'is empty', deployment({ image: null })],
    ['error', 'empty registry or repository', deployment({ image: '/web:1' })],
    ['error', 'empty registry or repository', deployment({ image: 'registry.test/:1' })],
    ['error', 'empty digest', deployment({ image: 'web:1@' })],
    ['error', 'has no name', object('v1', 'ConfigMap', '')],
    ['error', 'lacks a part', object('v1', 'Secret', '-tls')],
    [
      'error',
      'env[name=KEY].valueFrom.secretKeyRef.name',
      deployment({ env: env({ KEY: { secretKeyRef: { key: 'k' } } }) }),
    ],
    ['error', 'envFrom.configMapRef.name', deployment({ envFrom: [{ configMapRef: { name: '' } }] })],
    [
      'error',
      'volumes[name=tls].secret.secretName',
      deployment({}, { volumes: [{ name: 'tls', secret: { secretName: null } }] }),
    ],
    ['warning', 'The variable HOST', deployment({ env: env({ HOST: '<no value>.shop.test' }) })],
    ['warning', '"<nil>"', deployment({ image: 'web:<nil>' })],
  ])('gives the severity %s that says: %s', (severity, text, body) => {
    expect(checkObjects([body])).toEqual(only(severity, 'empty-required', text))
  })

  test('finds "<no value>" in the values, since helm deletes it from the render', () => {
    const values = { hosts: ['<no value>.shop.test'] }
    expect(check([release('web', [deployment()], { values })])).toEqual(
      only('warning', 'empty-required', 'hosts[0]', { valuesPath: ['hosts', 0] }),
    )
  })

  test.each([
    ['an empty variable or argument', deployment({ env: env({ NAMESPACE: '' }), args: ['--namespace='] })],
    [
      'an image with a port, a tag and a digest',
      deployment({ image: `registry.test:5000/web:1@sha256:${'ab'.repeat(32)}` }),
    ],
    ['a script that tests for the mark', deployment({ command: ['sh', '-c', '[ "$x" = "<no value>" ]'] })],
    [
      'an empty storage class',
      object('v1', 'PersistentVolumeClaim', 'data', { spec: { storageClassName: '' } }),
    ],
    ['a generated name', object('batch/v1', 'Job', undefined, {}, { generateName: 'migrate-' })],
    [
      'the body of a ConfigMap',
      object('v1', 'ConfigMap', 'alerts', { data: { text: '<no value> %!s(<nil>)' } }),
    ],
  ])('is silent for %s', (_, body) => {
    expect(checkObjects([body])).toEqual([])
  })
})

describe('empty-render', () => {
  test('finds a release whose empty list skips every template', () => {
    const chart = chartOf('queues', {
      'templates/all.yaml': `{{ range .Values.queues }}\n${configMap('')}{{ end }}`,
    })
    const renders = [rendered(chart, { queues: [] })]
    expect(check(renders)).toEqual(only('warning', 'empty-render', 'Release queues renders no objects'))
  })

  test.each([
    ['is not installed', release('web', [], { installed: false })],
    ['is disabled', release('web', [], { enabled: false })],
    ['has only hooks', release('web', [hook('post-install', deployment())])],
    [
      'has only CRDs',
      release('web', [], { crds: [object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'a')] }),
    ],
  ])('is silent for a release that %s', (_, render) => {
    expect(check([render])).toEqual([])
  })
})

test.each([
  [{ conflicts: [{ values: {} }] }, 'at least one path'],
  [{ conflicts: [{ values: { 'a[': 1 } }] }, 'cannot read the path'],
  [{ 'tls-ports': [{ port: 70000 }] }, '65535'],
  [{ 'ca-pairs': [{ ca: '--ca=/x', address: 'URL' }] }, 'the name of a flag or a variable'],
  [{ 'feature-gates': 'GRPCContainerProbeTLS=true' }, 'the name of a gate'],
])('the config %j is refused', (config, cause) => {
  expect(() => configSchema.parse(config)).toThrow(cause)
})

test('no rule throws on a field of the wrong type', async () => {
  const container = { ports: ports({ http: 80 }), env: env({ A: 'b' }), args: ['--port=80'] }
  const annotations = { 'prometheus.io/scrape': 'true', 'prometheus.io/port': '81' }
  const healthy = [
    deployment({ ...container, livenessProbe: { grpc: { port: 80 } } }, { annotations }),
    service({ name: 'http', port: 81 }),
    object('monitoring.coreos.com/v1', 'ServiceMonitor', 'web', {
      spec: {
        selector: { matchExpressions: [{ key: 'app', operator: 'Exists' }] },
        endpoints: [{ port: 'a' }],
      },
    }),
  ]
  const paths = [...leaves(healthy)].flatMap(([path]) =>
    path.slice(1).map((_, end) => path.slice(0, end + 2)),
  )
  const damage = fc.tuple(fc.constantFrom(...paths), fc.jsonValue({ maxDepth: 2 }))
  const survives = ([path, value]) => {
    const bodies = structuredClone(healthy)
    path.slice(0, -1).reduce((inner, key) => inner[key], bodies)[path.at(-1)] = value
    expect(() => checkObjects(bodies)).not.toThrow()
  }
  await fc.assert(fc.property(damage, survives), { seed: 6, numRuns: 500 })
})
