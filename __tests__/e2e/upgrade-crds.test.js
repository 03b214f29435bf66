import { parse } from 'yaml'
import { compareCrds, predictCrd } from '../../src/kubernetes/crds.ts'
import { HELMS, write } from '../support/bed.js'
import { crdText } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { newWorkloadStack } from '../support/workloads.js'

const cluster = sharedCluster()
const ON = { 'upgrade-crds': 'true' }
const fields = (...names) =>
  `{ spec: { type: object, properties: { ${names.map((name) => `${name}: { type: string }`).join(', ')} } } }`

/** A release that was installed with a CRD of one field, and whose chart then gains what `ship` is given. */
async function installOperator(helm) {
  const stack = await newWorkloadStack(cluster, helm)
  const group = `${stack.namespace}.example.com`
  const ship = (file, crd) => write(stack.dir, { [`chart/crds/${file}.yaml`]: crdText({ group, ...crd }) })
  ship('widget', { properties: fields('size') })
  await stack.deployByHand('operator', {})
  return { ...stack, group, ship }
}

test.each(HELMS)(
  'Helm $major: CRDs are planned, applied before their release, and stay after a rollback',
  async (helm) => {
    const stack = await installOperator(helm)
    stack.ship('widget', { properties: fields('size', 'colour') })
    stack.ship('gadget', { kind: 'Gadget' })
    const object = (kind, more) => ({
      apiVersion: `${stack.group}/v1`,
      kind,
      metadata: { name: 'a' },
      ...more,
    })
    stack.declare([
      'operator',
      { objects: [object('Widget', { spec: { colour: 'red' } }), object('Gadget')] },
    ])

    const plan = await stack.run('plan', ON)
    expect(plan.report.findings).toEqual([])
    const crds = plan.report.releases[0].change.objects.filter(
      ({ kind }) => kind === 'CustomResourceDefinition',
    )
    expect(
      crds.map(({ action, diff }) => [
        action,
        diff?.match(/^[+-].*/gm).map((line) => line.replace(/ +/, '')),
      ]),
    ).toEqual([
      ['added', undefined],
      ['changed', ['+colour:', '+type: string']],
    ])

    const applied = await stack.run('apply', { ...ON, 'plan-digest': plan.outputs['plan-digest'] })
    expect(applied.statuses).toEqual({ operator: 'upgraded' })
    expect(await stack.get(`widgets.${stack.group}/a`, '.spec.colour')).toBe('red')
    const undone = await stack.run('rollback')
    expect(undone.report.releases[0].reason).toContain(
      `stay upgraded: gadgets.${stack.group}, widgets.${stack.group}`,
    )
  },
)

test("the digest covers CRDs only when they are to be applied, and stale-crd's command works", async () => {
  const stack = await installOperator(HELMS[0])
  stack.ship('widget', { properties: fields('size', 'colour') })
  stack.declare(['operator', {}])
  const [off, on] = [await stack.run('plan'), await stack.run('plan', ON)]
  expect([off.statuses, on.statuses]).toEqual([{ operator: 'unchanged' }, { operator: 'upgrade' }])
  expect(on.outputs['plan-digest']).not.toBe(off.outputs['plan-digest'])

  const [, advice] = /"kubectl (.*?)"/.exec(
    off.report.findings.find(({ rule }) => rule === 'stale-crd').message,
  )
  await cluster.kubectl(...advice.split(' '), `${stack.dir}/chart/crds`)
  const late = await stack.run('apply', { ...ON, 'plan-digest': on.outputs['plan-digest'] })
  expect([late.outputs['failure-reason'], late.report.releases[0].change.action]).toEqual([
    'plan-changed',
    'unchanged',
  ])
})

test('a CRD that drops a stored version is refused, and nothing is changed', async () => {
  const stack = await installOperator(HELMS[0])
  stack.ship('widget', { version: 'v2' })
  stack.declare(['first', {}], ['operator', {}])
  const run = await stack.run('apply', ON)
  expect(run.outputs['failure-reason']).toBe('apply-failed')
  expect(run.report.findings[0].message).toContain('drops the stored version v1')
  expect(await stack.releases()).toEqual({ operator: 'deployed 1' })
})

test('without a dry run, a CRD is found to differ exactly when the server says so', async () => {
  const properties = [
    '{ a: { type: string } }',
    '{ a: { type: string, description: "", nullable: false, format: "" } }',
    '{ a: { type: string, nullable: true } }',
    '{ a: { type: string, default: "" } }',
    '{ a: { type: object, properties: {}, required: [] } }',
    '{ a: { type: object } }',
    '{ a: { type: object, default: { description: "" }, x-kubernetes-preserve-unknown-fields: true } }',
    '{ a: { type: integer, minimum: 0 } }',
    '{ a: { type: integer, minimum: 0, exclusiveMinimum: false } }',
    '{ description: { type: string }, required: { type: boolean, default: false } }',
  ]
  const shipped = properties.map((text) => parse(crdText({ group: 'oracle.example.com', properties: text })))
  const path = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions'
  const served = []
  for (const crd of shipped) served.push((await cluster.request('POST', `${path}?dryRun=All`, crd)).body)
  const differs = (after) =>
    served.map((live) => shipped.map((next, index) => Boolean(compareCrds(live, after(live, index), next))))
  const byServer = differs((_, index) => served[index])
  expect(byServer.flat().filter((one) => !one)).toHaveLength(16)
  expect(differs((live, index) => predictCrd(live, shipped[index]))).toEqual(byServer)
})
