// With no option set, nothing is lost, and validate, plan and apply give one verdict.
import { stringify } from 'yaml'
import { HELMS, write } from '../support/bed.js'
import { crdText } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { commit, commitAll } from '../support/git.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'

const cluster = sharedCluster()
const [HELM_4, HELM_3] = HELMS
const KEEP = 'helm.sh/resource-policy'
const verdictOf = ({ report }) => [
  report.result,
  ...report.findings.map(({ severity, rule }) => `${severity} ${rule}`),
]

/** A stack that is deployed and committed as these state files say. */
async function deployed(helm, ...files) {
  const stack = await newRawStack(cluster, helm)
  stack.set(...files)
  expect((await stack.apply({ 'fail-on': 'never' })).report.result).toBe('passed')
  commitAll(stack.dir)
  const validate = (inputs) => stack.run('validate', { 'base-ref': 'HEAD', kubeconfig: '', ...inputs })
  /** What validate with a base, plan and apply say, in that order. */
  const judge = async (inputs) => [
    ...(await Promise.all([validate(inputs), stack.run('plan', inputs)])),
    await stack.apply(inputs),
  ]
  return { ...stack, validate, judge }
}

describe('a loss of data', () => {
  const LOSS = ['failed', 'error data-loss']

  test('stops every command, and apply whatever fail-on says, until the line that the message gives is added', async () => {
    const stack = await deployed(HELM_4, [{ name: 'db', objects: [claim('data'), claim('logs')] }])
    stack.set([
      { name: 'other', objects: [configMap('a')] },
      { name: 'db', objects: [claim('main'), claim('logs')] },
    ])
    const runs = await stack.judge()
    expect(runs.map(verdictOf)).toEqual([LOSS, LOSS, LOSS])
    const rehearsed = await stack.run('rehearse', {
      'base-ref': 'HEAD',
      kubeconfig: '',
      'control-plane': 'system',
    })
    expect(verdictOf(rehearsed)).toEqual(LOSS)
    const wrongName = { 'fail-on': 'never', 'allow-data-loss': 'PersistentVolumeClaim/logs' }
    expect(verdictOf(await stack.apply(wrongName))).toEqual(LOSS)
    expect(await stack.releases()).toEqual({ db: 'deployed 1' })

    const [, line] = /"allow-data-loss: (.+?)"/.exec(runs[2].report.findings[0].message)
    const allowed = await stack.apply({ 'allow-data-loss': line })
    expect(allowed.report).toMatchObject({
      result: 'passed',
      silenced: [{ rule: 'data-loss', object: line }],
    })
    expect(Object.keys(await stack.list('pvc'))).toEqual(['logs', 'main'])
  })

  test('by installed: false needs consent too, which an exception gives', async () => {
    const stack = await deployed(HELM_3, [
      { name: 'db', objects: [claim('data')] },
      { name: 'a', objects: [configMap('a')] },
    ])
    stack.set([
      { name: 'db', installed: false },
      { name: 'a', objects: [configMap('a')] },
    ])
    expect((await stack.judge()).map(verdictOf)).toEqual([LOSS, LOSS, LOSS])
    const exceptions = [{ rule: 'data-loss', object: 'PersistentVolumeClaim/data' }]
    write(stack.dir, { '.helmfile-gate.yaml': stringify({ exceptions }) })
    expect((await stack.apply()).statuses).toEqual({ db: 'deleted', a: 'unchanged' })
  })

  test('is judged by the resource policy as helm reads it: the live one in an upgrade', async () => {
    const objects = [
      claim('upper', { [KEEP]: 'Keep' }),
      claim('by-hand'),
      claim('taken-off', { [KEEP]: 'keep' }),
    ]
    const stack = await deployed(HELM_3, [{ name: 'db', objects }])
    await stack.kubectl('annotate', 'pvc/by-hand', `${KEEP}=keep`)
    await stack.kubectl('annotate', 'pvc/taken-off', `${KEEP}-`)
    stack.set([{ name: 'db', objects: [configMap('a')] }])
    const { findings, releases } = (await stack.run('plan')).report
    const lost = ['PersistentVolumeClaim/taken-off', 'PersistentVolumeClaim/upper']
    expect(findings.flatMap(({ rule, object }) => (rule === 'data-loss' ? object : [])).sort()).toEqual(lost)
    const { objects: shown, note } = releases[0].change
    expect(
      shown.flatMap(({ action, kind, name }) => (action === 'removed' ? `${kind}/${name}` : [])),
    ).toEqual(lost)
    expect(note).toMatch(/keep: PersistentVolumeClaim\/by-hand\./)
  })

  test('is not what the uninstall of a renamed release causes, once the new one has adopted its objects', async () => {
    const objects = [claim('data')]
    const stack = await deployed(HELM_4, [{ name: 'old', objects }])
    const { uid } = (await stack.list('pvc')).data.metadata
    const adopter = { name: 'new', takeOwnership: true, objects }
    stack.set([{ name: 'old', installed: false }, adopter])
    expect(verdictOf(await stack.apply())).toEqual(LOSS)

    stack.set([adopter])
    expect((await stack.apply()).statuses).toEqual({ new: 'installed' })
    stack.set([{ name: 'old', installed: false }, adopter])
    const { report, statuses } = await stack.apply()
    expect([report.findings, statuses]).toEqual([[], { old: 'deleted', new: 'unchanged' }])
    expect(report.releases[0].change.objects).toEqual([])
    expect((await stack.list('pvc')).data.metadata.uid).toBe(uid)
  })

  test('by a hook that replaces a claim which no release has is seen in the cluster', async () => {
    const stack = await deployed(HELM_4, [{ name: 'old', objects: [claim('data', { [KEEP]: 'keep' })] }])
    stack.set([{ name: 'new', objects: [claim('data', { 'helm.sh/hook': 'pre-install' }), configMap('a')] }])
    expect(verdictOf(await stack.apply())).toEqual([...LOSS, 'warning release-orphaned'])
  })
})

describe('a manifest error', () => {
  const secret = (key) => ({
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { name: 'db' },
    stringData: { [key]: 'x' },
  })
  const env = [{ name: 'WORD', valueFrom: { secretKeyRef: { name: 'db', key: 'word' } } }]
  const labels = { app: 'web' }
  const template = { metadata: { labels }, spec: { containers: [{ name: 'web', image: 'web:1', env }] } }
  const web = {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'web' },
    spec: { selector: { matchLabels: labels }, template },
  }
  const releases = (key, v) => [
    { name: 'db', objects: [secret(key)] },
    { name: 'web', objects: [web] },
    { name: 'hotfix', objects: [configMap('a', { v })] },
  ]

  test('stops apply as it stops plan, also in a release that only another one breaks', async () => {
    const stack = await deployed(HELM_4, releases('word', '1'))
    stack.set(releases('other', '1'))
    const refused = ['failed', 'error missing-reference']
    expect((await stack.judge()).map(verdictOf)).toEqual([refused, refused, refused])
    expect((await stack.releases()).db).toBe('deployed 1')
  })

  test('that was already there is a warning, until its release changes', async () => {
    const stack = await deployed(HELM_4, releases('other', '1'))
    stack.set(releases('other', '2'))
    const runs = await stack.judge()
    for (const { report } of runs)
      expect(report).toMatchObject({
        result: 'passed',
        findings: [
          {
            severity: 'warning',
            rule: 'missing-reference',
            message: expect.stringContaining('already there'),
          },
        ],
      })
    expect(runs[2].statuses).toEqual({ db: 'unchanged', web: 'unchanged', hotfix: 'upgraded' })

    commit(stack.dir, {})
    stack.set(releases('other', '2').with(1, { name: 'web', objects: [web, configMap('b')] }))
    expect((await stack.judge()).map(({ report }) => report.result)).toEqual(['failed', 'failed', 'failed'])
  })
})

test.each(HELMS)(
  'Helm $major: a release is deployed again for a missing object, but not for a Job or a hook',
  async (helm) => {
    const spec = { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'a', image: 'a:1' }] } } }
    const job = { apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'once' }, spec }
    const stack = await deployed(helm, [
      { name: 'a', objects: [configMap('a')] },
      { name: 'b', objects: [job, configMap('hook', {}, { 'helm.sh/hook': 'pre-install' })] },
    ])
    await stack.kubectl('delete', 'configmap/a', 'configmap/hook', 'job/once', '--wait=false')
    const plan = await stack.run('plan')
    expect([plan.outputs.changed, plan.statuses]).toEqual(['true', { a: 'upgrade', b: 'unchanged' }])
    expect(plan.report.releases[0].change.objects).toMatchObject([{ action: 'added', name: 'a' }])
    expect((await stack.apply({ 'plan-digest': plan.outputs['plan-digest'] })).statuses).toEqual({
      a: 'upgraded',
      b: 'unchanged',
    })
    expect(await stack.list('configmaps')).toHaveProperty('a')
  },
)

test.each(HELMS)(
  'Helm $major: a field that the installed CRD lacks stops the deploy, and names upgrade-crds',
  async (helm) => {
    const stack = await newRawStack(cluster, helm)
    const group = `${stack.namespace}.example.com`
    const ship = (spec) => {
      const fields = Object.keys(spec).map((name) => `${name}: { type: string }`)
      const properties = `{ spec: { type: object, properties: { ${fields.join(', ')} } } }`
      write(stack.dir, { 'raw/crds/widget.yaml': crdText({ group, properties }) })
      stack.set([
        {
          name: 'a',
          objects: [{ apiVersion: `${group}/v1`, kind: 'Widget', metadata: { name: 'a' }, spec }],
        },
      ])
    }
    ship({ size: 's' })
    await stack.apply()
    commitAll(stack.dir)
    ship({ size: 's', colour: 'red' })
    for (const { report } of [
      await stack.run('validate', { 'base-ref': 'HEAD', kubeconfig: '' }),
      await stack.apply(),
    ]) {
      expect(report.result).toBe('failed')
      expect(report.findings).toContainEqual(
        expect.objectContaining({
          rule: 'stale-crd',
          severity: 'error',
          message: expect.stringMatching(/spec\.colour.*upgrade-crds/),
        }),
      )
    }
    expect((await stack.apply({ 'upgrade-crds': 'true' })).report.result).toBe('passed')
    expect(await stack.get(`widgets.${group}/a`, '.spec.colour')).toBe('red')
  },
)

test("an object is free for another release only once its owner's state file has uninstalled it", async () => {
  const objects = [configMap('shared')]
  const stack = await deployed(HELM_4, [{ name: 'old', objects }])
  const [leaving, coming] = [[{ name: 'old', installed: false }], [{ name: 'new', objects }]]
  stack.set(coming, leaving)
  const refused = ['failed', 'error cluster-refuses']
  expect([await stack.run('plan'), await stack.apply()].map(verdictOf)).toEqual([refused, refused])
  stack.set(leaving, coming)
  expect([await stack.run('plan'), await stack.apply()].map(verdictOf)).toEqual([['passed'], ['passed']])
})
