// helm-test: the chart tests of the releases that an apply changes.
import { HELMS } from '../support/bed.js'
import { configMap, newWorkloadStack, sharedKindOrBed } from '../support/workloads.js'

const cluster = sharedKindOrBed()
const WORD = 'Tr0ub4dor-and-three'
const TESTED = { 'helm-test': 'true' }
const login = { apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' }, stringData: { word: WORD } }
const FAILS = { script: 'echo no login with $WORD; sleep 1; exit 1', secret: 'login' }
const web = (v, check) => [
  'web',
  {
    objects: [login, configMap('web', { v })],
    workloads: { check: { kind: 'Pod', hook: 'test', ...check } },
  },
]
const errorOf = ({ report }) => report.findings.find(({ rule }) => rule === 'apply-failed')?.message

test.concurrent.each(HELMS)('a failed test is shown and rolled back on Helm $major', async (helm) => {
  const stack = await newWorkloadStack(cluster, helm)
  const untouched = ['old', { workloads: { check: { kind: 'Pod', hook: 'test', script: 'exit 1' } } }]
  await stack.deployByHand(...untouched)
  stack.declare(untouched, web('1', { script: 'exit 0' }))
  const passed = await stack.run('apply', TESTED)
  expect(passed.statuses).toEqual({ old: 'unchanged', web: 'installed' })
  expect(passed.log).toContain('web: its tests passed')

  stack.declare(untouched, web('2', FAILS))
  const run = await stack.run('apply', { ...TESTED, 'on-failure': 'rollback' })
  expect(errorOf(run)).toMatch(/A chart test of web failed[^]*Pod\/web-check[^]*no login with \*\*\*/)
  expect(JSON.stringify(run.report) + run.summary).not.toContain(WORD)
  expect(run.statuses).toEqual({ old: 'unchanged', web: 'rolled-back' })
  expect(await stack.get('configmap/web', '.data.v')).toBe('1')
})

test.concurrent('running the job again runs the test again, until it passes', async () => {
  const stack = await newWorkloadStack(cluster, HELMS[0])
  stack.declare(web('1', FAILS))
  expect((await stack.run('apply', TESTED)).statuses).toEqual({ web: 'failed' })
  expect((await stack.run('plan', TESTED)).outputs.changed).toBe('true')
  const again = await stack.run('apply', { ...TESTED, 'pod-logs': 'false' })
  expect(errorOf(again)).toContain('A chart test of web failed')
  expect(again.log + again.summary).not.toContain('no login')

  // Only the test is repaired.
  stack.declare(web('1', { script: 'exit 0' }))
  expect((await stack.run('apply', TESTED)).report.result).toBe('passed')
  expect((await stack.run('plan', TESTED)).outputs.changed).toBe('false')
})
