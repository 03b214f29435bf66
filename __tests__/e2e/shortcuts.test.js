// Work that is left undone must not change a verdict. Each shortcut is held against a run that cannot take it.
// SEEDS=100-139 runs other seeds.
import * as fc from 'fast-check'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { hook } from '../support/deploy.js'
import { repository } from '../support/git.js'
import { startRegistry } from '../support/registry.js'

const [first, last] = (process.env.SEEDS ?? '1-12').split('-').map(Number)
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index)
const DEBUG = { RUNNER_DEBUG: '1' }

const object = (kind, name, rest = '') =>
  `{apiVersion: v1, kind: ${kind}, metadata: {name: ${name}}, ${rest}}`
const service = (name, spec) => object('Service', name, `spec: {${spec}}`)
const nodePort = (name, seed) =>
  service(name, `type: NodePort, ports: [{port: 80, nodePort: ${30000 + (seed % 80)}}]`)
const address = (name, seed) => service(name, `clusterIP: 10.0.0.${10 + (seed % 200)}, ports: [{port: 80}]`)
/** Only a server tells a chart of single kinds. */
const onServer = (text) => `{{ if .Capabilities.APIVersions.Has "v1/Pod" }}\n${text}\n{{ end }}`
const offServer = (text) => onServer(`{{ else }}\n${text}`)

/** What a release that does not change holds, and what one beside it comes to hold. */
const ENCOUNTERS = [
  () => [object('ConfigMap', 'shared'), object('ConfigMap', 'shared')],
  () => [object('ConfigMap', 'shared'), object('Secret', 'shared')],
  (seed) => [nodePort('theirs', seed), nodePort('ours', seed)],
  (seed) => [address('theirs', seed), address('ours', seed)],
  () => [
    object('Secret', 'licence'),
    `{{ if and .Release.IsUpgrade (not (lookup "v1" "Secret" .Release.Namespace "licence")) }}{{ fail "no licence" }}{{ end }}`,
  ],
  () => [
    object('ResourceQuota', 'few', 'spec: {hard: {pods: 1}}'),
    object('ConfigMap', 'ours', 'data: {a: b}'),
  ],
]
const CASE = fc.record({
  wrap: fc.constantFrom((text) => text, onServer, offServer),
  isFirst: fc.boolean(),
  isDropped: fc.boolean(),
  takeOwnership: fc.constantFrom(false, false, true),
})

/** `mark` is added to each chart. */
function stackFiles(releases, mark) {
  const chart = ({ name, objects }) => [
    [`${name}/Chart.yaml`, `{apiVersion: v2, name: ${name}, version: 1.0.0}`],
    [`${name}/templates/all.yaml`, [object('ConfigMap', name), ...objects].join('\n---\n')],
    [`${name}/values.yaml`, mark],
  ]
  const declared = releases.map((one) => ({ ...one, objects: undefined, chart: `./${one.name}` }))
  return {
    ...Object.fromEntries(releases.flatMap(chart)),
    'helmfile.yaml': stringify({ releases: declared }),
  }
}

async function rehearse(base, head, helm, mark = '') {
  const dir = write(repository(stackFiles(base, mark)), stackFiles(head, mark))
  const inputs = { command: 'rehearse', 'control-plane': 'system', 'base-ref': 'HEAD' }
  const { report, statuses, log } = await runAction(dir, inputs, { helm, env: DEBUG })
  const said = report.findings
    .filter(({ rule }) => ['rehearsal-failed', 'base-unusable'].includes(rule))
    .map(({ rule, release, message }) => `${rule} ${release}: ${message}`)
  return { verdict: { statuses, said }, installs: log.match(/helm upgrade --install/g).length }
}

/** Only helm can install a chart that may look objects up. */
const both = (base, head, helm) =>
  Promise.all([rehearse(base, head, helm), rehearse(base, head, helm, '# lookup')])

test.each(HELMS)(
  'on Helm $major, a release that is placed without helm is met as one that helm installed',
  async (helm) => {
    const [base, head] = [[], []]
    for (const seed of SEEDS) {
      const [{ wrap, isFirst, isDropped, takeOwnership }] = await fc.sample(CASE, {
        seed: seed * helm.major,
        numRuns: 1,
      })
      const [theirs, ours] = ENCOUNTERS[seed % ENCOUNTERS.length](seed)
      const namespace = `case-${seed}`
      const bystander = { name: `bystander-${seed}`, namespace, objects: [wrap(theirs)] }
      const changed = { name: `changed-${seed}`, namespace, objects: [], takeOwnership }
      const inOrder = (...releases) => (isFirst ? releases : releases.reverse())
      base.push(...inOrder(bystander, changed))
      head.push(...inOrder(...(isDropped ? [] : [bystander]), { ...changed, objects: [ours] }))
    }
    const [short, long] = await both(base, head, helm)
    expect(short.verdict).toEqual(long.verdict)
    expect(Object.values(short.verdict.statuses)).toEqual(expect.arrayContaining(['failed', 'upgraded']))
    expect(short.installs).toBeLessThan(long.installs - SEEDS.length / 2)
  },
  600_000,
)

test.each([
  ['is invalid only on a server', [{ objects: [onServer(service('web', 'ports: [{port: 0}]'))] }]],
  ['has an object of another', [0, 1].map(() => ({ objects: [object('Secret', 'shared')] }))],
  [
    'has an object of another, where a removed API is gone',
    [
      {
        objects: [
          `{{ if not (.Capabilities.APIVersions.Has "policy/v1beta1") }}\n${object('Secret', 'shared')}\n{{ end }}`,
        ],
      },
      { objects: [object('Secret', 'shared')] },
    ],
  ],
  [
    'writes to the namespace of a later one',
    [
      { objects: [object('Secret', 'early, namespace: later')] },
      { objects: [], namespace: 'later', needs: ['shop/old-0'] },
    ],
  ],
  ['lacks its namespace', [{ objects: [], namespace: 'absent', createNamespace: false }]],
])('a release that does not change and %s is still found out', async (_, faulty) => {
  const releases = faulty.map((one, index) => ({ name: `old-${index}`, namespace: 'shop', ...one }))
  const added = { name: 'new', namespace: 'shop', objects: [] }
  const [short, long] = await both(releases, [...releases, added], HELMS[0])
  expect(short.verdict).toEqual(long.verdict)
  expect(short.verdict.said).toEqual([
    expect.stringMatching(/^rehearsal-failed old-/),
    expect.stringMatching(/^base-unusable old-/),
  ])
})

test('base-ref renders a release once when both revisions give it the same inputs', async () => {
  const random = object('ConfigMap', 'noise', 'data: {noise: x{{ randAlpha 9 }}, size: x{{ .Values.size }} }')
  const release = (name, rest) => ({ name, namespace: name, objects: [random], ...rest })
  const base = ['same', 'values', 'chart', 'apis'].map((name) => release(name))
  const head = [
    release('same'),
    release('values', { values: [{ size: 2 }] }),
    release('chart', { objects: [random, object('Secret', 'more')] }),
    release('apis', { apiVersions: ['example.com/v1'] }),
  ]
  const dir = write(repository(stackFiles(base, 'size: 1')), stackFiles(head, 'size: 1'))
  const { report, log } = await runAction(dir, { 'base-ref': 'HEAD' }, { env: DEBUG })
  const renders = (name) => log.match(new RegExp(`program .*helm template ${name} `, 'g')).length
  expect(report.releases.map(({ name, change }) => [name, change.action, renders(name)]).sort()).toEqual([
    ['apis', 'upgrade', 2],
    ['chart', 'upgrade', 2],
    ['same', 'unchanged', 1],
    ['values', 'upgrade', 2],
  ])
})

test('base-ref renders a release once when its chart cannot read the value that changed', async () => {
  const claim = (key) =>
    object(
      'PersistentVolumeClaim',
      `data-{{ .Values.${key}.claim }} `,
      'spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}',
    )
  const release = (name, key, rest) => ({
    ...{ name, namespace: name, objects: [claim(key)], values: ['shared.yaml'] },
    ...rest,
  })
  const releases = [
    release('reader', 'db'),
    release('bystander', 'cache'),
    // helmfile works the values into a chart that it patches, and that chart reads none.
    release('patched', 'db', { forceNamespace: 'patched' }),
  ]
  const shared = (name) => ({ 'shared.yaml': `{db: {claim: ${name}}, cache: {claim: same}}` })
  const validate = async (more) => {
    const base = repository({ ...stackFiles(releases, ''), ...shared('old'), ...more })
    const { code, report, log } = await runAction(
      write(base, shared('new')),
      { 'base-ref': 'HEAD' },
      { env: DEBUG },
    )
    const count = (name) => log.match(new RegExp(`program .*helm template ${name} `, 'g')).length
    return {
      code,
      changes: Object.fromEntries(report.releases.map(({ name, change }) => [name, change])),
      found: report.findings.map(({ rule, release }) => `${rule} ${release}`).sort(),
      renders: { reader: count('reader'), bystander: count('bystander') },
    }
  }
  // A schema may read any value.
  const [short, long] = await Promise.all([validate(), validate({ 'bystander/values.schema.json': '{}' })])
  expect([short.renders, long.renders]).toEqual([
    { reader: 2, bystander: 1 },
    { reader: 2, bystander: 2 },
  ])
  expect(short).toEqual({ ...long, renders: short.renders })
  expect(short.found).toEqual(['data-loss patched', 'data-loss reader'])
})

test('a dependency that the hook of another state file adds is built', async () => {
  const script = `echo 'dependencies: [{name: lib, version: 1.0.0, repository: file://../lib}]' >>"$GITHUB_WORKSPACE/web/Chart.yaml"`
  const dir = folder({
    ...chartAt('web', { name: 'web', version: '1.0.0' }),
    ...chartAt('lib', { name: 'lib', version: '1.0.0', files: { 'templates/configmap.yaml': null } }),
    'helmfile.d/00.yaml': stringify({ hooks: [hook('prepare', script)] }),
    'helmfile.d/10.yaml': 'releases: [{name: web, chart: ../web}]',
  })
  expect(await runAction(dir)).toMatchObject({ places: [], statuses: { web: 'valid' } })
})

test('a repository without a name is refused, as helmfile refuses it', async () => {
  const files = stackFiles([{ name: 'web', objects: [] }], '')
  const state = `repositories: [{url: "http://127.0.0.1:9"}]\n${files['helmfile.yaml']}`
  const { code, summary } = await runAction(folder({ ...files, 'helmfile.yaml': state }))
  expect([code, summary]).toEqual([1, expect.stringContaining('empty field name')])
})

test('each environment gets its own chart when a registry has one name and two addresses', async () => {
  const registry = await startRegistry()
  await registry.push({ name: 'web', version: '1.0.0' }, 'dev')
  await registry.push(
    { name: 'web', version: '1.0.0', files: { 'templates/a.yaml': '{{ fail "no" }}' } },
    'prod',
  )
  const state = `environments: {dev: {}, prod: {}}
---
repositories: [{name: reg, oci: true, plainHttp: true, url: "${registry.host}/{{ .Environment.Name }}"}]
releases: [{name: web, chart: reg/web, version: 1.0.0}]`
  const { report } = await runAction(folder({ 'helmfile.yaml.gotmpl': state }), {
    environment: ['dev', 'prod'],
  })
  expect(report.findings).toMatchObject([{ rule: 'render-failed', environment: 'prod' }])
})
