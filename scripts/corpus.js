// Measures the manifest rules on real charts: node scripts/corpus.js [--break] <chart folder>...
// Each chart is rendered with its defaults, with its monitoring on, and with each values file of its ci/.
// Without --break it prints every finding, to be read. With it, it seeds faults and counts those found.
import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { planFor } from '../__tests__/support/checks.js'
import { at, leaves, merge } from '../src/base/data.ts'
import { parseBody, parseManifests } from '../src/base/manifest.ts'
import { DEFAULT_SETTINGS } from '../src/base/release.ts'
import { parseFields } from '../src/base/yaml/parse.ts'
import { configSchema } from '../src/settings/config-schema.ts'
import { checkStack } from '../src/checks/run-rules.ts'
import { describeChart, readChart } from '../src/helm/chart.ts'
import { cacheChart, KUBE_VERSION, readMetadata, renderOnce } from './corpus-cache.js'

const RELEASE = {
  settings: { ...DEFAULT_SETTINGS, serverSide: true },
  name: 'app',
  namespace: 'apps',
  enabled: true,
  installed: true,
  needs: [],
}
const config = configSchema.parse({})

const sha = (text) => createHash('sha256').update(text).digest()
const nest = (path, value) => path.reduceRight((inner, key) => ({ [key]: inner }), value)
const check = (renders, more) =>
  checkStack({
    renders,
    complete: true,
    kubeVersion: KUBE_VERSION,
    config,
    filesOf: (chart) => readChart(chart.path),
    ...more,
  })

/** Undefined when helm refuses. */
async function render(chart, variant, values) {
  const output = await renderOnce(chart.path, variant, values)
  if (output === undefined) return undefined
  return { release: RELEASE, chart, flags: [], values, layers: [values], objects: parseManifests(output) }
}

function variantsOf(files, defaults) {
  const switches = [...leaves(defaults)]
    .filter(([path, value]) => value === false && /(metrics|monitor)\.enabled$/i.test(path.join('.')))
    .map(([path]) => nest(path, true))
  return [
    ['defaults', {}],
    ...(switches.length > 0 ? [['monitoring', switches.reduce(merge)]] : []),
    ...[...files]
      .filter(([name]) => /^ci\/[^/]+\.yaml$/.test(name))
      .map(([name, content]) => [name, parseFields(content.toString())]),
  ]
}

const renamed = (name) => (typeof name === 'string' ? `${name}-old` : undefined)
const moved = (port) => (typeof port === 'number' ? port + 1111 : undefined)
/** The rule, the fault, the fields where it can be seeded, and what a field becomes. */
const FAULTS = [
  ['probe-port', 'port name changed', /Probe\.(httpGet|tcpSocket)\.port$/, renamed],
  ['service-port', 'target name changed', /^Service spec\.ports\.\d+\.targetPort$/, renamed],
  ['service-port', 'target number changed', /^Service spec\.ports\.\d+\.targetPort$/, moved],
  [
    'scrape-port',
    'annotation changed',
    /prometheus\.io\/port$/,
    (port) => (/^\d+$/.test(port) ? `${Number(port) + 1111}` : undefined),
  ],
  ['scrape-port', 'monitor port changed', /^(Service|Pod)Monitor .*ndpoints\.\d+\.port$/, renamed],
  [
    'empty-required',
    'image tag emptied',
    /\.containers\.\d+\.image$/,
    (image) => image?.replace(/[^:]*$/, ''),
  ],
  ['empty-required', 'reference emptied', /(KeyRef\.name|\.secret\.secretName)$/, () => ''],
  ['missing-reference', 'key renamed', /KeyRef\.key$/, renamed],
  ['image-invalid', 'build number in the tag', /\.containers\.\d+\.image$/, (image) => `${image}+1`],
]

/** The same item of a list on every run. */
const pick = (list, seed) => list[sha(seed).readUInt32BE() % list.length]

function withField(healthy, object, path, value) {
  const body = structuredClone(parseBody(object))
  at(body, ...path.slice(0, -1))[path.at(-1)] = value
  const changed = { ...object, outline: body, text: JSON.stringify(body) }
  return { ...healthy, objects: healthy.objects.map((each) => (each === object ? changed : each)) }
}

/** A second release, of one object. */
function releaseOf(fields) {
  const objects = parseManifests(JSON.stringify({ metadata: { name: 'seeded' }, ...fields }))
  return { release: { ...RELEASE, name: 'seeded' }, chart: {}, values: {}, layers: [], objects }
}

/** Yields the rule, the fault, and the findings with that fault in place. */
async function* broken(healthy, defaults) {
  const { chart, objects } = healthy
  const fields = objects
    .filter(({ hooks }) => hooks.length === 0)
    .flatMap((object) => [...leaves(object.outline)].map(([path, value]) => ({ object, path, value })))
  const find = (where, fits = () => true) =>
    pick(
      fields.filter(
        ({ object, path, value }) => where.test(`${object.kind} ${path.join('.')}`) && fits(value),
      ),
      chart.name,
    )
  for (const [rule, fault, where, change] of FAULTS) {
    const spot = find(where, (value) => change(value) !== undefined)
    if (spot)
      yield [
        rule,
        fault,
        check([withField(healthy, spot.object, spot.path, change(spot.value))]),
        `${spot.object.name} ${spot.path.join('.')}`,
      ]
  }

  const account = find(/^Deployment spec\.template\.spec\.serviceAccountName$/)
  if (account) {
    const { template } = account.object.outline.spec
    const metadata = { name: 'seeded', annotations: { 'helm.sh/hook': 'pre-install' } }
    const [job] = releaseOf({ apiVersion: 'batch/v1', kind: 'Job', metadata, spec: { template } }).objects
    yield ['missing-reference', 'pod made a hook', check([{ ...healthy, objects: [...objects, job] }])]
  }
  yield [
    'duplicate-object',
    'released twice',
    check([healthy, { ...healthy, release: { ...RELEASE, name: 'b' } }]),
  ]
  const claim = find(/^PersistentVolumeClaim metadata\.name$/)
  if (claim) {
    const changed = { ...claim.object, name: renamed(claim.value) }
    const after = { ...healthy, objects: objects.map((each) => (each === claim.object ? changed : each)) }
    yield ['data-loss', 'claim renamed', check([after], planFor([after], [{ release: RELEASE, objects }]))]
  }

  const probe = find(/Probe\.httpGet\.port$/)
  const withProbe = (value) => check([withField(healthy, probe.object, probe.path.slice(0, -2), value)])
  if (probe) {
    const port = { port: probe.value }
    yield ['probe-port', 'second handler', withProbe({ httpGet: port, tcpSocket: port })]
    yield ['grpc-probe-field', 'useTLS added', withProbe({ grpc: { port: 50051, useTLS: true } })]
  }

  const secure = find(/Probe\.httpGet\.scheme$/, (scheme) => scheme === 'HTTPS')
  if (secure) {
    const { ports = [], ...probes } = at(secure.object.outline, ...secure.path.slice(0, -3))
    const { port } = probes[secure.path.at(-3)].httpGet
    const grpc = { port: ports.find(({ name }) => name === port)?.containerPort ?? port }
    // All its probes, since one that stays on HTTPS would give the port away.
    const container = { ...probes, ports, startupProbe: null, livenessProbe: null, readinessProbe: { grpc } }
    yield [
      'grpc-probe-tls',
      'HTTPS probes made gRPC',
      check([withField(healthy, secure.object, secure.path.slice(0, -3), container)]),
    ]
  }

  const address = find(/\.env\.\d+\.value$/, (value) => /^http:\/\//.test(value))
  if (address) {
    const env = at(address.object.outline, ...address.path.slice(0, -2))
    const ca = { name: env[address.path.at(-2)].name.replace(/_?[^_]*$/, '_CA_FILE'), value: '/ca.pem' }
    yield [
      'ca-on-plaintext',
      'CA added beside an http address',
      check([withField(healthy, address.object, address.path.slice(0, -2), [...env, ca])]),
    ]
  }

  const definition = objects.find(({ kind }) => kind === 'CustomResourceDefinition')?.outline.spec
  if (definition) {
    const { group, versions, names } = definition
    const user = releaseOf({ apiVersion: `${group}/${versions[0].name}`, kind: names.kind })
    yield ['crd-order', 'custom resource put first', check([user, healthy])]
  }

  const template = find(/^Deployment spec\.template\.metadata\.labels\./)
  if (template) {
    const asking = withField(healthy, template.object, [...template.path.slice(0, 3), 'annotations'], {
      'vault.hashicorp.com/agent-inject': 'true',
    })
    const injector = releaseOf({
      kind: 'MutatingWebhookConfiguration',
      webhooks: [{ name: 'vault.hashicorp.com' }],
    })
    yield ['injector-order', 'injector put last', check([asking, injector])]
  }

  const crd = objects.find(({ fromCrdsFolder }) => fromCrdsFolder)
  const schema = ['spec', 'versions', 0, 'schema', 'openAPIV3Schema', 'properties', 'spec', 'properties']
  const [field] = Object.keys((crd && at(parseBody(crd), ...schema)) ?? {})
  if (field) {
    const earlierCrds = withField({ objects: [crd] }, crd, [...schema, field], undefined).objects
    yield ['stale-crd', 'field new in the chart', check([healthy], { earlierCrds })]
  }

  const keys = [...leaves(defaults)].filter(([path]) =>
    path.every((key) => /^(?!global$)[a-z]\w{4,}$/i.test(key)),
  )
  const [path, value] = pick(keys, chart.name) ?? []
  if (!path?.length) return
  const swapped = path.at(-1).replace(/^(..)(.)(.)/, (_, start, a, b) => start + b + (a === b ? '' : a))
  const changed = typeof value === 'string' ? `${value}-new` : (value ?? 'new')
  const misspelt = await render(chart, 'misspelt', nest([...path.slice(0, -1), swapped], changed))
  if (misspelt) yield ['unused-value', 'key misspelt', check([misspelt]), path.join('.')]
}

const { values: options, positionals } = parseArgs({
  options: { break: { type: 'boolean' } },
  allowPositionals: true,
})
const totals = { charts: 0, renders: 0, refused: 0, findings: 0 }
const faults = {}

for (const folder of positionals.filter((path) => existsSync(join(path, 'Chart.yaml')))) {
  const copy = cacheChart(folder)
  const chart = describeChart(copy)
  const files = readChart(copy)
  const defaults = parseFields(files.get('values.yaml')?.toString() ?? '')
  const dropped = (readMetadata(folder).dependencies || [])
    .filter(({ name }) => !existsSync(join(copy, 'charts', name)))
    .map(({ name, alias }) => alias ?? name)
  const renders = []
  const seen = new Set()
  for (const [variant, values] of variantsOf(files, defaults)) {
    const rendered = await render(chart, variant, values)
    totals[rendered ? 'renders' : 'refused']++
    if (!rendered) continue
    const findings = check([rendered]).filter(({ valuesPath }) => !dropped.includes(valuesPath?.[0]))
    renders.push({ rendered, findings })
    for (const { severity, rule, message } of findings.filter((each) => !seen.has(each.message))) {
      seen.add(message)
      if (!options.break) console.log(`${folder} (${variant}) ${severity} ${rule}: ${message}`)
    }
  }
  totals.charts += Math.min(1, renders.length)
  totals.findings += seen.size
  if (!options.break || renders.length === 0) continue

  const { rendered } = renders.reduce((a, b) =>
    b.rendered.objects.length > a.rendered.objects.length ? b : a,
  )
  for await (const [rule, fault, findings, where = ''] of broken(rendered, defaults)) {
    const tally = (faults[`${rule}: ${fault}`] ??= { seeded: 0, found: 0 })
    tally.seeded++
    if (findings.some((each) => each.rule === rule && !seen.has(each.message))) tally.found++
    else console.log(`${folder} missed ${rule}: ${fault} ${where}`)
  }
}
console.log(totals)
if (options.break) console.table(faults)
