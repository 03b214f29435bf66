// Changes that are easy to miss, and that the generated stacks of differential.test.js do not hold.
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'
import { commit, git, repository, shallowClone } from '../support/git.js'

const cluster = sharedCluster()
const LOCAL = { name: 'web', chart: './c', version: undefined }
const chart = (stack, files, more) =>
  write(stack.dir, chartAt('c', { name: 'c', version: '1.0.0', files, ...more }))
const listed = ({ report }) =>
  report.releases[0].change.objects.map(({ action, kind, name }) => `${action} ${kind}/${name}`)

describe.each(HELMS)('on Helm $major', (helm) => {
  test('after a failed upgrade, the plan compares with the revision that helm will upgrade from', async () => {
    const stack = await newStack(cluster, helm)
    stack.declare([{ name: 'web', values: [{ port: 80 }] }])
    await stack.run('apply')
    stack.declare([{ name: 'web', values: [{ hang: true }], timeout: 1 }])
    await stack.run('apply')
    expect(await stack.releases()).toEqual({ web: 'failed 2' })

    const plan = await stack.run('plan')
    expect(listed(plan)).toEqual(['added Job/hang', 'removed Service/web'])
    expect(plan.report.releases[0].change.note).toContain('helm upgrades from revision 1')
  })

  test('with reused values, a chart that needs its new default fails the plan as it fails helm', async () => {
    const stack = await newStack(cluster, helm)
    chart(stack)
    stack.declare([LOCAL])
    await stack.run('apply')
    chart(stack, { 'values.yaml': 'added: { key: a }\n', 'templates/new.yaml': '# {{ .Values.added.key }}' })

    const { report } = await stack.run('plan', { 'helmfile-flags': '--reuse-values=true' })
    expect(report.findings).toMatchObject([
      { rule: 'render-failed', message: expect.stringContaining('nil pointer') },
    ])
    expect((await stack.direct('helmfile', 'sync', '--reuse-values')).stderr).toContain('nil pointer')
  })

  test("someone else's upgrade during the apply fails it, unless it left the release as it was", async () => {
    const stack = await newStack(cluster, helm)
    const upgrade = (name, flags) =>
      `helm upgrade ${name} ${stack.site.url}/app-1.0.0.tgz -n ${stack.namespace} ${flags}`
    const others = ['theirs', 'same', 'due'].map((name) => ({ name }))
    stack.declare(others)
    await stack.run('apply')

    const meanwhile = [
      upgrade('theirs', '--set greeting=x'),
      upgrade('same', ''),
      upgrade('due', '--set greeting=x'),
    ]
    others[2].values = [{ greeting: 'ours' }]
    stack.declare([{ name: 'first', hooks: [hook('postsync', meanwhile.join(' && '))] }, ...others])
    const { statuses, report } = await stack.run('apply')
    expect(statuses).toEqual({ first: 'installed', theirs: 'failed', same: 'unchanged', due: 'upgraded' })
    expect(report.findings).toMatchObject([
      { rule: 'apply-failed', message: expect.stringContaining('Someone else changed theirs') },
    ])
    expect(await stack.get('cm/due', '.data.greeting')).toBe('ours')
  })

  test("the plan has the objects of a kustomization's helmCharts, and apply deploys them", async () => {
    const stack = await newStack(cluster, helm)
    const helmCharts = [{ name: 'app', repo: stack.site.url, version: '1.0.0', releaseName: 'inner' }]
    write(stack.dir, {
      'k/kustomization.yaml': JSON.stringify({ resources: ['own.yaml'], helmCharts }),
      'k/own.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: own }\n',
    })
    stack.declare([{ ...LOCAL, chart: './k' }])
    const applied = await stack.run('apply')
    expect(applied.report.findings).toEqual([])
    expect(listed(applied)).toEqual(['added ConfigMap/inner', 'added ConfigMap/own'])
    expect(await stack.get('cm', '.items[*].metadata.name')).toBe('inner own')
  })

  test('a document that only helm can read is checked, and a change of it is applied', async () => {
    const stack = await newStack(cluster, helm)
    stack.declare([LOCAL])
    let applied
    for (const value of ['a', 'b']) {
      const text = `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: odd\ndata:\n  x: "a\u2028b"\n  z: ${value}\n`
      chart(stack, { 'templates/odd.yaml': text })
      applied = await stack.run('apply')
    }
    expect(listed(applied)).toEqual(['changed ConfigMap/odd'])
    expect(applied.report.unchecked).not.toContainEqual(expect.stringContaining('odd.yaml'))
    expect(await stack.get('cm/odd', '.data.z')).toBe('b')
  })
})

test('with --skip-crds the plan does not list crds/, which helm will not install', async () => {
  const stack = await newStack(cluster, HELMS[0])
  chart(stack, { 'crds/a.yaml': crdText({ kind: 'Skipped' }) })
  stack.declare([LOCAL])
  expect(listed(await stack.run('plan', { 'helmfile-flags': '--skip-crds' }))).toEqual([
    'added ConfigMap/web',
  ])
})

test('a catalogue needs no cluster, so a plan works where only named contexts do', async () => {
  const stack = await newStack(cluster, HELMS[0])
  const config = { ...JSON.parse(cluster.kubeconfigFor(undefined)), 'current-context': 'missing' }
  const entry = { chart: 'app', version: '1.0.0', repo_url: stack.site.url, repo_name: 'acme', enabled: true }
  write(stack.dir, { 'charts.yaml': JSON.stringify({ charts: { entry } }) })
  stack.declare([{ name: 'web', kubeContext: config.contexts[0].name }])
  const { statuses } = await stack.run('plan', {
    kubeconfig: JSON.stringify(config),
    'charts-file': 'charts.yaml',
  })
  expect(statuses).toEqual({ web: 'install', entry: 'valid' })
})

describe('when the base branch has moved since the event', () => {
  const values = (name, greeting) => ({ [`${name}.yaml`]: `greeting: ${greeting}\n` })
  let origin, event
  beforeAll(() => {
    const releases = ['mine', 'theirs'].map((name) => ({ name, chart: './app', values: [`${name}.yaml`] }))
    origin = repository({
      ...chartAt('app', { name: 'app', version: '1.0.0' }),
      ...{ ...values('mine', 'a'), ...values('theirs', 'a'), 'helmfile.yaml': stringify({ releases }) },
    })
    const base = { ref: 'main', sha: git(origin, 'rev-parse', 'HEAD') }
    git(origin, 'switch', '--create', 'feature')
    const head = { sha: commit(origin, values('mine', 'b')) }
    git(origin, 'switch', 'main')
    commit(origin, values('theirs', 'b'))
    git(origin, 'switch', '--create', 'merge')
    git(origin, 'merge', '--no-ff', '--message=merge', 'feature')
    git(origin, 'switch', 'main')
    commit(origin, values('theirs', 'c'))
    event = { name: 'pull_request', payload: { pull_request: { number: 1, base, head } } }
  })

  test.each([
    ['merge', 'sha'],
    ['merge', 'ref'],
    ['feature', 'sha'],
  ])(
    "a checkout of %s, against the base's %s, shows only the pull request's change",
    async (branch, field) => {
      const inputs = { 'base-ref': event.payload.pull_request.base[field] }
      const { statuses, report } = await runAction(shallowClone(origin, branch), inputs, { event })
      expect(report.findings).toEqual([])
      expect(statuses).toEqual({ mine: 'upgrade', theirs: 'unchanged' })
    },
  )
})

test('a values file and a helmfile with a comment right after a quote are read as helm and helmfile read them', async () => {
  const { site } = await newStack(cluster, HELMS[0])
  const dir = folder({
    'helmfile.yaml': `repositories: [{ name: acme, url: '${site.url}' }]
releases:
  - name: web
    chart: acme/app
    version: "1.0.0"# pinned
    values: [web.yaml]
`,
    'web.yaml': 'greeting: "blue"# live\n',
    '.helmfile-gate.yaml': 'conflicts: [{ values: { greeting: blue } }]',
  })
  expect((await runAction(dir)).places).toEqual(['conflict web.yaml:1'])
})
