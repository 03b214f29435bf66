import { cpSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()
const changesOf = ({ report }) =>
  Object.fromEntries(
    report.releases.map(({ name, change }) => [
      name,
      change.objects.map(({ action, kind }) => `${action} ${kind}`),
    ]),
  )

describe.each(HELMS)('on Helm $major', (helm) => {
  test('a plan shows each change, with credentials that can only read, and changes nothing', async () => {
    const stack = await newStack(cluster, helm)
    const db = { name: 'db', chart: 'acme/database' }
    stack.declare([
      db,
      { name: 'web', values: [{ port: 80, tags: [1, null, 'a"\n', { é: 1.5 }] }] },
      { name: 'back', version: '1.1.0' },
      { name: 'old' },
    ])
    await stack.run('apply')
    const before = await stack.releases()
    const reader = `reader-${stack.namespace}`
    await cluster.kubectl(
      'create',
      'role',
      reader,
      '-n',
      stack.namespace,
      '--verb=get,list',
      '--resource=secrets',
    )
    await cluster.kubectl(
      'create',
      'rolebinding',
      reader,
      '-n',
      stack.namespace,
      `--role=${reader}`,
      `--user=${reader}`,
    )

    stack.declare([
      db,
      { name: 'operator', chart: 'acme/operator' },
      { name: 'web', values: [{ greeting: 'good day', widget: true }], needs: ['operator'] },
      { name: 'extra', chart: 'acme/adaptive', needs: ['operator'] },
      { name: 'back' },
      { name: 'old', installed: false },
    ])
    const plan = await stack.run('plan', { kubeconfig: cluster.kubeconfigFor(reader) })
    expect(plan.report.findings.filter(({ severity }) => severity !== 'notice')).toEqual([])
    expect(plan.statuses).toEqual({
      db: 'unchanged',
      operator: 'install',
      web: 'upgrade',
      extra: 'install',
      back: 'upgrade',
      old: 'delete',
    })
    expect(changesOf(plan)).toEqual({
      db: [],
      operator: ['added ConfigMap', 'added CustomResourceDefinition'],
      web: ['changed ConfigMap', 'added Widget', 'removed Service'],
      extra: ['added ConfigMap', 'added Widget'],
      back: ['changed ConfigMap'],
      old: ['removed ConfigMap'],
    })
    expect(plan.outputs).toMatchObject({ result: 'passed', changed: 'true' })
    expect(plan.summary).toContain('5 of 6 releases would change (1 deletion, 1 downgrade)')
    expect(readFileSync(join(dirname(plan.outputs.report), 'changes.diff'), 'utf8')).toMatch(
      /^\+ +greeting: .?good day/m,
    )
    expect(await stack.releases()).toEqual(before)

    const denied = await stack.run('plan', { kubeconfig: cluster.kubeconfigFor('nobody') })
    expect(denied.outputs['failure-reason']).toBe('plan-failed')
    expect(denied.report.findings[0].message).toContain('allowed to get and list Secrets')
  })

  test('a digest holds for random values and another checkout, and opens the gate once', async () => {
    const stack = await newStack(cluster, helm)
    const patch = {
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name: 'patched' },
      data: { patched: 'yes' },
    }
    write(stack.dir, {
      ...chartAt('local', { name: 'local', version: '0.1.0' }),
      'web.yaml': 'greeting: hi\n',
    })
    stack.site.publish({
      name: 'salted',
      version: '1.0.0',
      files: {
        'values.yaml': 'a: b',
        'templates/configmap.yaml':
          'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: patched }\ndata: { salt: "{{ randAlphaNum 9 }}" }\n',
      },
    })
    const releases = (patches) => [
      { name: 'random', chart: 'acme/random' },
      { name: 'web', chart: './local', version: '', values: ['web.yaml'] },
      { name: 'patched', chart: 'acme/salted', strategicMergePatches: patches },
    ]
    write(stack.dir, {
      'patch.yaml.gotmpl': JSON.stringify({ ...patch, data: { patched: 'a{{ env `TEXT` }}' } }),
    })
    const digestWith = async (patches, env) => {
      stack.declare(releases(patches))
      return (await stack.run('plan', { env: env ?? '' })).outputs['plan-digest']
    }
    const others = [
      await digestWith(['patch.yaml.gotmpl', patch]),
      await digestWith([patch, 'patch.yaml.gotmpl'], 'TEXT=b'),
    ]
    const digest = await digestWith([patch, 'patch.yaml.gotmpl'])
    expect(new Set([digest, ...others]).size).toBe(3)

    const elsewhere = folder()
    cpSync(stack.dir, elsewhere, { recursive: true })
    const inputs = { command: 'apply', 'plan-digest': digest }
    const applied = await runAction(elsewhere, inputs, { helm, env: { KUBECONFIG: cluster.kubeconfig } })
    expect(applied.outputs).toMatchObject({ result: 'passed', 'plan-digest': digest })
    expect((await stack.run('apply', inputs)).outputs['failure-reason']).toBe('plan-changed')
  })
})

test('the gate stays shut when anything that the plan covered has moved', async () => {
  const stack = await newStack(cluster, HELMS[0])
  const environments = { default: {}, other: {} }
  const declare = (releases) =>
    write(stack.dir, {
      'helmfile.yaml': `environments: ${JSON.stringify(environments)}\n---\n${stack.state(releases)}`,
    })
  declare([{ name: 'web' }])
  await stack.run('apply')
  const [web, fresh] = [{ name: 'web', values: [{ greeting: 'hi' }] }, { name: 'fresh' }]
  const wanted = [web, fresh]
  declare(wanted)
  const gate = { 'plan-digest': (await stack.run('plan')).outputs['plan-digest'] }
  const expectShut = async (inputs) => {
    const { outputs, statuses } = await stack.run('apply', { ...gate, ...inputs })
    expect([outputs['failure-reason'], statuses.web]).toEqual(['plan-changed', 'not-attempted'])
  }

  await expectShut({ 'helmfile-flags': '--set greeting=ho' })
  await expectShut({ environment: 'other' })
  await expectShut({
    kubeconfig: cluster.kubeconfigFor(undefined).replace(cluster.server, `${cluster.server}/`),
  })
  for (const moved of [{ name: 'renamed' }, { namespace: 'elsewhere' }]) {
    declare([web, { ...fresh, ...moved }])
    await expectShut()
  }
  declare([...wanted, { name: 'more' }])
  await expectShut()
  declare(wanted)
  const original = { ...stack.site.files }
  stack.site.publish({ name: 'app', version: '1.0.0' })
  await expectShut()
  Object.assign(stack.site.files, original)
  expect((await stack.run('plan')).outputs['plan-digest']).toBe(gate['plan-digest'])
  // Only the status differs, as when a deploy that was running during the plan has failed.
  const record = 'secret/sh.helm.release.v1.web.v1'
  const stored = JSON.parse(gunzipSync(Buffer.from(atob(await stack.get(record, '.data.release')), 'base64')))
  stored.info.status = 'failed'
  const patch = { stringData: { release: gzipSync(JSON.stringify(stored)).toString('base64') } }
  await cluster.kubectl('patch', record, '-n', stack.namespace, '-p', JSON.stringify(patch))
  await expectShut()
  await stack.direct('helm', 'rollback', 'web', '1', '-n', stack.namespace)
  await expectShut()
  // Revision 1 again, with other content.
  await stack.direct('helm', 'uninstall', 'web', '-n', stack.namespace)
  const archive = `${stack.site.url}/app-1.0.0.tgz`
  await stack.direct('helm', 'install', 'web', archive, '--set=greeting=ho', '-n', stack.namespace)
  await expectShut()

  expect((await stack.run('apply', { 'plan-digest': '' })).outputs['failure-reason']).toBe('bad-input')
  expect(await stack.releases()).toEqual({ web: 'deployed 1' })
}, 300_000)

test('reused values are no change, and a CRD in crds/ that helm will not upgrade is found', async () => {
  const stack = await newStack(cluster, HELMS[0])
  const crd = (properties) => crdText({ kind: 'Gadget', properties })
  const [old, grown] = ['{ a: { type: string } }', '{ a: { type: string }, b: { type: string } }']
  stack.site.publish({ name: 'gadgets', version: '1.0.0', files: { 'crds/gadget.yaml': crd(old) } })
  stack.site.publish({ name: 'gadgets', version: '2.0.0', files: { 'crds/gadget.yaml': crd(grown) } })
  const gadgets = { name: 'gadgets', chart: 'acme/gadgets' }
  stack.declare([{ name: 'web', values: [{ greeting: 'kept "as is"\n', port: 8080 }] }, gadgets])
  await stack.run('apply')

  stack.declare([{ name: 'web', reuseValues: true }, gadgets])
  const same = await stack.run('plan')
  expect([same.outputs.changed, same.report.findings]).toEqual(['false', []])
  stack.declare([
    { name: 'web', reuseValues: true },
    { ...gadgets, version: '2.0.0' },
  ])
  expect((await stack.run('plan')).report.findings).toMatchObject([
    { rule: 'major-upgrade', release: 'gadgets' },
    { rule: 'stale-crd', release: 'gadgets' },
  ])
})

test.each(HELMS)(
  'on Helm $major, a plan gives a chart the APIs that helm gives it in an upgrade',
  async (helm) => {
    const stack = await newStack(cluster, helm)
    const has = (api) => `.Capabilities.APIVersions.Has "${api}"`
    const local = {
      served: 'apps/v1',
      kind: 'v1/Pod',
      absent: 'absent.test/v1',
      gone: 'policy/v1beta1/Eviction',
    }
    const questions = {
      ...Object.fromEntries(Object.entries(local).map(([name, api]) => [name, has(api)])),
      // helm's client knows this one, which no server has any longer.
      removed: has('policy/v1beta1'),
      declared: has('declared.test/v1'),
      computed: '.Capabilities.APIVersions.Has (print "extensions/" "v1beta1")',
      whole: 'has "batch/v1beta1" .Capabilities.APIVersions',
    }
    const releases = Object.entries(questions).map(([name, question]) => {
      const template = `{apiVersion: v1, kind: ConfigMap, metadata: {name: ${name}}, data: {has: "{{ ${question} }}"}}`
      stack.site.publish({ name, version: '1.0.0', files: { 'templates/configmap.yaml': template } })
      return { name, chart: `acme/${name}` }
    })
    stack.declare(releases)
    expect((await stack.direct('helmfile', 'sync')).code).toBe(0)

    const plan = await stack.run(
      'plan',
      { 'api-versions': 'declared.test/v1' },
      { env: { RUNNER_DEBUG: '1' } },
    )
    expect(plan.statuses).toEqual(Object.fromEntries(releases.map(({ name }) => [name, 'unchanged'])))
    const onServer = [...plan.log.matchAll(/helm template (\w+) .*--dry-run=server/g)].map(([, name]) => name)
    expect(onServer.sort()).toEqual(['computed', 'declared', 'removed', 'whole'])
  },
)
