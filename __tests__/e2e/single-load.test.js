// A templated state is loaded once, and that gives what the stages give one by one. SEEDS=100-139 runs other seeds.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt, serveCharts } from '../support/charts.js'
import { hook, sharedCluster } from '../support/deploy.js'
import { repository } from '../support/git.js'
import { startRegistry } from '../support/registry.js'

const [first, last] = (process.env.SEEDS ?? '1-12').split('-').map(Number)
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index)
const WEB = chartAt('web', { name: 'web', version: '1.0.0' })
/** With any experiment of helmfile's named, the releases are taken from `helmfile list`. */
const IN_STAGES = { HELMFILE_EXPERIMENTAL: 'none' }

/** `loads` has the command of each helmfile that was started on the state. */
async function run(dir, inputs = {}, env = {}) {
  const result = await runAction(dir, inputs, { env: { RUNNER_DEBUG: '1', ...env } })
  const starts = result.log.matchAll(
    /program +\S*helmfile --helm-binary.*? (list|repos|template|apply) .*-> exit/g,
  )
  return { ...result, loads: [...starts].map(([, command]) => command) }
}

/** A template of the state file itself, and one that helmfile fills in later for each release. */
const later = (field) => `{{ \`{{ .${field} }}\` }}`
const toState = (state) =>
  `# {{ .Environment.Name }}\n${stringify(state, { lineWidth: 0, aliasDuplicateObjects: false })}`
const some = (...options) => fc.constantFrom(...options)

const RELEASE = fc.record(
  {
    namespace: some('shop', 'bank', `ns-${later('Release.Name')}`, later('Environment.Name')),
    condition: some('on.enabled', 'off.enabled', 'deep.on.enabled', 'unset.enabled'),
    labels: some({ tier: 'front' }, { tier: 'back' }, { team: later('Release.Name') }, {}),
    inherit: some([{ template: 'front' }], [{ template: 'front', except: ['labels'] }], []),
    isAbsent: some(true, false, false),
    isRemote: fc.boolean(),
    hasNeed: fc.boolean(),
  },
  { requiredKeys: ['isRemote'] },
)
const SELECTORS = some(
  ['tier=front'],
  ['tier!=front'],
  ['namespace=shop', 'name=r1'],
  ['chart=web,team!=r2'],
  [],
)
const STACK = fc.record({
  states: fc.array(
    fc.record(
      {
        releases: fc.array(RELEASE, { minLength: 2, maxLength: 4 }),
        selectors: SELECTORS,
        isPlain: fc.boolean(),
      },
      { requiredKeys: ['releases'] },
    ),
    { minLength: 1, maxLength: 3 },
  ),
  selector: fc.oneof(SELECTORS, fc.constant([])),
  enabledOnly: fc.boolean(),
})

function stackFiles({ states }, registry) {
  let count = 0
  const declare = ({ isAbsent, isRemote, hasNeed, ...release }, state) => ({
    name: `r${count++}`,
    ...(isRemote ? { chart: 'registry/web', version: '1.0.0' } : { chart: '../web' }),
    ...release,
    ...(hasNeed && { needs: [`core/always-${state}`] }),
    ...(isAbsent && !release.condition && { installed: false }),
  })
  const nested = states.map(({ releases, selectors, isPlain }, index) => {
    const path = `states/${index}.yaml${isPlain ? '' : '.gotmpl'}`
    const text = toState({
      repositories: [{ name: 'registry', url: `${registry.host}/charts`, oci: true, plainHttp: true }],
      templates: { front: { labels: { tier: 'front' } } },
      releases: [
        ...releases.map((release) => declare(release, index)),
        { name: `always-${index}`, namespace: 'core', chart: '../web', labels: { tier: 'front' } },
      ],
    })
    const own = isPlain ? text.replace(/\{\{ `(.*?)` \}\}/g, '$1') : text
    return { item: { path, selectors }, file: [path, `bases: [../base.yaml]\n---\n${own}`] }
  })
  return {
    ...WEB,
    ...Object.fromEntries(nested.map(({ file }) => file)),
    'base.yaml': stringify({
      values: [
        { on: { enabled: true }, off: { enabled: false }, deep: { on: { enabled: true } }, unset: {} },
      ],
    }),
    'helmfile.yaml.gotmpl': toState({ helmfiles: nested.map(({ item }) => item) }),
  }
}

describe('on generated stacks', () => {
  let registry
  const loadedOnce = []
  beforeAll(async () => {
    registry = await startRegistry()
    await registry.push({ name: 'web', version: '1.0.0' })
  })

  test.each(SEEDS)('seed %i gives the report that helmfile list leads to', async (seed) => {
    const [stack] = await fc.sample(fc.noBias(STACK), { seed, numRuns: 1 })
    const dir = folder(stackFiles(stack, registry))
    const inputs = { selector: stack.selector, 'enabled-only': String(stack.enabledOnly) }
    const [once, staged] = await Promise.all([run(dir, inputs), run(dir, inputs, IN_STAGES)])
    const verdict = ({ report: { releases, findings, unchecked, result } }) => ({
      releases,
      findings,
      unchecked,
      result,
    })
    expect(verdict(once)).toEqual(verdict(staged))
    expect(staged.loads).toContain('list')
    loadedOnce.push(once.loads.join() === 'template')
  })

  test('many of them took one load', () => {
    expect(loadedOnce.filter(Boolean).length).toBeGreaterThanOrEqual(loadedOnce.length / 3)
  })
})

const cluster = sharedCluster()
const NESTED = {
  ...WEB,
  'helmfile.yaml.gotmpl': toState({ helmfiles: ['a.yaml.gotmpl', 'b.yaml.gotmpl'] }),
  'a.yaml.gotmpl': toState({ releases: [{ name: 'a', chart: './web' }] }),
  'b.yaml.gotmpl': toState({ releases: [{ name: 'b', chart: './web' }] }),
}

test('validate loads each revision once, plan loads once, and apply twice', async () => {
  const dir = write(repository(NESTED), {
    'web/templates/more.yaml': '{apiVersion: v1, kind: Secret, metadata: {name: "{{ .Release.Name }}"}}',
  })
  const { kubeconfig } = cluster
  const loads = async (inputs) => {
    const { code, loads } = await run(dir, inputs, { KUBECONFIG: kubeconfig })
    return [code, ...loads]
  }
  expect(await loads({ mode: 'resolve' })).toEqual([0, 'list'])
  expect(await loads({ 'base-ref': 'HEAD' })).toEqual([0, 'template', 'template'])
  expect(await loads({ command: 'plan' })).toEqual([0, 'template'])
  expect(await loads({ command: 'apply' })).toEqual([0, 'template', 'apply'])
})

test.each([
  ['a version that is a number', 'name: web, version: 1.10', { web: 'valid' }],
  ['a computed name', `name: '${later('Values.name')}'`, { computed: 'valid' }],
])('%s is left to helmfile, and the hook still runs once', async (_, name, statuses) => {
  const hooks = JSON.stringify([hook('prepare', 'echo ran >>count')])
  const state = `values: [{name: computed}]\nhooks: ${hooks}\nreleases: [{${name}, chart: ./web}]`
  const dir = folder({ ...WEB, 'helmfile.yaml.gotmpl': state })
  expect(await run(dir)).toMatchObject({ code: 0, statuses })
  expect(readFileSync(join(dir, 'count'), 'utf8')).toBe('ran\n')
})

test('a later state file that patches a chart of a registry gets the whole chart', async () => {
  const registry = await startRegistry()
  await registry.push({ name: 'web', version: '1.0.0' })
  const state = (release) =>
    toState({
      repositories: [{ name: 'registry', url: `${registry.host}/charts`, oci: true, plainHttp: true }],
      releases: [{ chart: 'registry/web', version: '1.0.0', ...release }],
    })
  const patch = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'b' }, data: { patched: 'yes' } }
  const dir = folder({
    ...NESTED,
    'a.yaml.gotmpl': state({ name: 'a' }),
    'b.yaml.gotmpl': state({ name: 'b', strategicMergePatches: [patch] }),
  })
  expect(await run(dir)).toMatchObject({ loads: ['template'], statuses: { a: 'valid', b: 'valid' } })
})

test('the hook of a later state file does not run against a cluster that the config rules out', async () => {
  const { kubeconfig, server } = cluster
  const config = readFileSync(kubeconfig, 'utf8')
  const dir = folder({
    ...NESTED,
    'b.yaml.gotmpl': toState({
      releases: [{ name: 'b', chart: './web', kubeContext: 'other', hooks: [hook('prepare', 'touch ran')] }],
    }),
    '.helmfile-gate.yaml': stringify({ clusters: { default: [server] } }),
    other: stringify({
      clusters: [{ name: 'other', cluster: { server: 'https://127.0.0.1:9' } }],
      contexts: [{ name: 'other', context: { cluster: 'other' } }],
    }),
    config,
  })
  const { report } = await run(dir, { command: 'plan' }, { KUBECONFIG: `${dir}/config:${dir}/other` })
  expect(report.findings).toMatchObject([{ message: expect.stringContaining('belongs to the cluster at') }])
  expect(() => readFileSync(join(dir, 'ran'))).toThrow('ENOENT')
})

test('a release that two state files declare takes its secrets from the one that is on', async () => {
  const store = join(folder({ password: 'Zq81xPlm04Kd77' }), 'password')
  const state = (enabled, greeting) =>
    stringify({
      values: [{ app: { enabled } }],
      releases: [{ name: 'app', chart: './web', condition: 'app.enabled', values: [{ greeting }] }],
    })
  const files = { ...WEB, 'helmfile.yaml': 'helmfiles: [a.yaml, b.yaml]', 'a.yaml': state(false, 'off') }
  const dir = repository({ ...files, 'b.yaml': state(true, 'plain') })
  const { report, summary } = await run(write(dir, { 'b.yaml': state(true, `ref+file://${store}`) }), {
    'base-ref': 'HEAD',
  })
  expect(report.changed).toBe(true)
  expect(JSON.stringify(report) + summary).not.toContain('Zq81x')
})

test.each(['b.yaml', 'b.yaml.gotmpl'])('uninstalls alone in %s take no second load', async (file) => {
  const dir = folder({
    ...NESTED,
    'helmfile.yaml.gotmpl': `helmfiles: [a.yaml, ${file}]`,
    'a.yaml': 'releases: [{ name: a, chart: ./web }]',
    [file]: toState({ releases: [{ name: 'b', chart: './web', installed: false }] }),
  })
  expect(await run(dir)).toMatchObject({ loads: ['template'], statuses: { a: 'valid', b: 'skipped' } })
})

test.each([{}, { condition: 'a.enabled' }])(
  'a release %j sees the repository of a later state file',
  async (more) => {
    const { url } = await serveCharts([{ name: 'web', version: '1.0.0' }])
    const releases = [{ name: 'a', chart: 'acme/web', version: '1.0.0', ...more }]
    const dir = folder({
      ...NESTED,
      'a.yaml.gotmpl': toState({ values: [{ a: { enabled: true } }], releases }),
      'b.yaml.gotmpl': toState({ repositories: [{ name: 'acme', url }] }),
    })
    expect(await run(dir)).toMatchObject({ code: 0, statuses: { a: 'valid' } })
  },
)

describe("a nested file that names its parent's repository", () => {
  const stack = (url, sibling = {}) =>
    folder({
      'helmfile.yaml.gotmpl': toState({
        repositories: [{ name: 'acme', url }],
        helmfiles: ['a.yaml.gotmpl', 'b.yaml.gotmpl'],
      }),
      'a.yaml.gotmpl': toState({ releases: [{ name: 'a', chart: 'acme/web', version: '1.0.0' }] }),
      'b.yaml.gotmpl': toState({ ...sibling, releases: [{ name: 'b', chart: './web' }] }),
      ...WEB,
    })

  test('takes one load', async () => {
    const { url } = await serveCharts([{ name: 'web', version: '1.0.0' }])
    expect(await run(stack(url))).toMatchObject({ loads: ['template'], statuses: { a: 'valid', b: 'valid' } })
  })

  test('gets the address that a file before the parent gives that name', async () => {
    const { url } = await serveCharts([{ name: 'web', version: '1.0.0' }])
    const other = await serveCharts([{ name: 'web', version: '2.0.0' }])
    const dir = stack(url, { repositories: [{ name: 'acme', url: other.url }] })
    const [once, staged] = await Promise.all([run(dir), run(dir, {}, IN_STAGES)])
    expect(once.statuses).toEqual({ a: 'invalid', b: 'valid' })
    expect(once.report.findings).toEqual(staged.report.findings)
  })
})

test('an uninstall in a state file that the selector rules out is not listed', async () => {
  const dir = folder({
    ...WEB,
    'helmfile.yaml': 'helmfiles: [{ path: a.yaml, selectors: [name=old] }, b.yaml]',
    'a.yaml': 'releases: [{ name: old, chart: ./web, installed: false }]',
    'b.yaml': 'releases: [{ name: b, chart: ./web }]',
  })
  expect((await run(dir, { selector: 'name=b' })).statuses).toEqual({ b: 'valid' })
})

test.each([
  ['hook', (script, file) => ({ values: [file], hooks: [hook('prepare', script)] })],
  [
    'exec',
    (script, file) => ({
      values: [{ greeting: `{{ exec "sh" (list "-c" "${script}; cut -d: -f2 ${file}") | trim }}` }],
    }),
  ],
])("the base's %s does not overwrite what the head's wrote outside the checkout", async (_, declare) => {
  const file = join(folder(), 'values.yaml')
  const release = { name: 'web', chart: './web', ...declare(`cp source ${file}; sleep 1`, file) }
  const state = stringify({ releases: [release] }, { lineWidth: 0, singleQuote: true })
  const dir = repository({ ...WEB, source: 'greeting: old', 'helmfile.yaml.gotmpl': state })
  const { report } = await run(write(dir, { source: 'greeting: new' }), { 'base-ref': 'HEAD' })
  expect(report.releases).toMatchObject([{ change: { action: 'upgrade' } }])
})
