// redeploy: deploying again what has not changed, and undoing edits by hand.
import { runAction, runCli } from '../support/action.js'
import { folder, HELMS } from '../support/bed.js'
import { sharedCluster } from '../support/deploy.js'
import { configMap, newRawStack } from '../support/raw-stack.js'

const cluster = sharedCluster()
const [HELM_4, HELM_3] = HELMS
const DRIFTED = { redeploy: 'drifted' }

async function deployed(helm) {
  const stack = await newRawStack(cluster, helm)
  stack.set(['a', 'b'].map((name) => ({ name, objects: [configMap(name, { v: '1', w: '1' })] })))
  expect((await stack.apply()).statuses).toEqual({ a: 'installed', b: 'installed' })
  const edit = (name, data) => stack.kubectl('patch', `configmap/${name}`, '-p', JSON.stringify({ data }))
  return { ...stack, edit }
}

test.each(HELMS)(
  'drifted undoes the edits that its plan showed, and no others, on Helm $major',
  async (helm) => {
    const stack = await deployed(helm)
    await stack.edit('a', { v: 'hotfix' })
    const [usual, planned] = await Promise.all([stack.run('plan'), stack.run('plan', DRIFTED)])
    expect(usual.statuses).toEqual({ a: 'unchanged', b: 'unchanged' })
    expect(planned.statuses).toEqual({ a: 'upgrade', b: 'unchanged' })
    expect(planned.report).toMatchObject({
      result: 'passed',
      findings: [{ rule: 'drift', message: expect.stringContaining('undoes that') }],
    })
    expect(planned.report.planDigest).not.toBe(usual.report.planDigest)

    const approved = { ...DRIFTED, 'plan-digest': planned.report.planDigest }
    await stack.edit('a', { w: 'after the approval' })
    expect((await stack.apply(approved)).report.failureReason).toBe('plan-changed')
    await stack.edit('a', { w: '1' })
    expect((await stack.apply(approved)).statuses).toEqual({ a: 'upgraded', b: 'unchanged' })
    expect(await stack.get('configmap/a', '.data.v')).toBe('1')
  },
)

test('all deploys every release, on Helm 4 also those that Helm 3 installed', async () => {
  const stack = await deployed(HELM_3)
  await stack.edit('a', { v: 'hotfix' })
  const run = await stack.run('apply', { redeploy: 'all' }, { helm: HELM_4 })
  expect(run.statuses).toEqual({ a: 'upgraded', b: 'upgraded' })
  expect(await stack.releases()).toEqual({ a: 'deployed 2', b: 'deployed 2' })
  expect(await stack.get('configmap/a', '.data.v')).toBe('1')
})

test('sync answers with what to write', async () => {
  const { report } = await runAction(folder(), { command: 'sync' })
  expect(report.failureReason).toBe('bad-input')
  expect(report.findings[0].message).toContain('"command: apply" with "redeploy: all"')
  expect(await runCli(folder(), ['sync', '-e', 'production'])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('helmfile-gate apply --redeploy all'),
  })
})
