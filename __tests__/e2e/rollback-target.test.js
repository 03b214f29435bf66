// Which run a rollback undoes, and what it keeps. No pod runs.
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { runScript } from '../support/action.js'
import { HELMS, write } from '../support/bed.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { proxyTo } from '../support/proxy.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'
import { everythingShown, newKey } from '../support/sops.js'

const cluster = sharedCluster()
const [HELM4, HELM3] = HELMS
const QUICK = { 'wait-for-rollout': 'false' }
const at = (name, v, ...more) => ({ name, objects: [configMap(name, { v }), ...more] })
const inWorkflow = (id) => ({ env: { GITHUB_RUN_ID: id } })
const messages = ({ report }) => report.findings.map(({ message }) => message).join('\n')
const reasonOf = ({ report }, name) => report.releases.find((release) => release.name === name).reason

async function deployed(helm, ...releases) {
  const stack = await newRawStack(cluster, helm)
  const deploy = (next, inputs, options) => {
    stack.set(next)
    return stack.run('apply', { ...QUICK, ...inputs }, options)
  }
  expect((await deploy(releases)).code).toBe(0)
  return {
    ...stack,
    deploy,
    undo: (inputs, options) => stack.run('rollback', { ...QUICK, ...inputs }, options),
    async values() {
      const maps = Object.entries(await stack.list('configmaps'))
      return Object.fromEntries(maps.map(([name, { data }]) => [name, data.v]))
    },
  }
}

/** A kubeconfig whose server answers the requests that `test` picks with this status. */
async function refusing(status, test) {
  const site = await proxyTo(cluster)
  const pass = site.fault
  site.fault = (request, response) =>
    test(request) ? response.writeHead(status).end() : pass(request, response)
  return buildKubeconfig({ server: site.url }, {})
}

test.concurrent('a misspelt environment is named, with those that are declared', async () => {
  const stack = await newStack(cluster, HELM4)
  const environments = 'environments: { staging: {}, production: {} }\n---\n'
  write(stack.dir, { 'helmfile.yaml': environments + stack.state([{ name: 'web' }]) })
  for (const command of ['rollback', 'history'])
    expect(messages(await stack.run(command, { environment: 'prod' }))).toMatch(
      /^The environment "prod" has no release, so .* declare only staging, production\.$/,
    )
})

test.concurrent('a rollback shows the versions that run, and not those of the helmfile', async () => {
  const stack = await newStack(cluster, HELM4)
  const versions = ({ report }) => Object.fromEntries(report.releases.map((one) => [one.name, one.version]))
  for (const version of ['1.0.0', '1.1.0']) {
    stack.declare([{ name: 'web', version }, { name: 'db' }])
    expect((await stack.run('apply', QUICK)).code).toBe(0)
  }
  stack.declare(['web', 'db'].map((name) => ({ name, version: '1.1.0' })))
  for (const status of ['rolled-back', 'unchanged']) {
    const run = await stack.run('rollback', QUICK)
    expect([run.statuses.web, versions(run)]).toEqual([status, { web: '1.0.0', db: '1.0.0' }])
  }
})

test.concurrent(
  'it undoes its own workflow run, or back to an id, and a dry run changes nothing',
  async () => {
    const stack = await deployed(HELM4, at('a', '1'), at('b', '1'))
    const second = await stack.deploy([at('a', '2'), at('b', '1')], {}, inWorkflow('2'))
    await stack.deploy([at('a', '2'), at('b', '1')], {}, inWorkflow('3'))
    const idle = await stack.undo({}, inWorkflow('3'))
    expect([idle.code, idle.outputs.changed, await stack.values()]).toEqual([0, 'false', { a: '2', b: '1' }])

    await stack.deploy([at('a', '3'), at('b', '2')], {}, inWorkflow('4'))
    const overtaken = await stack.undo({}, inWorkflow('2'))
    expect([overtaken.code, messages(overtaken)]).toEqual([1, expect.stringContaining('changed since')])
    const id = second.outputs['run-id']
    const preview = await stack.undo({ 'run-id': id, 'dry-run': 'true' })
    expect(preview.outputs).toMatchObject({ result: 'passed', changed: 'true', 'run-id': id })
    expect(preview.report.releases[1].change.objects[0].diff).toMatch(/- +v: "3"\n\+ +v: "1"/)
    expect(await stack.releases()).toEqual({ a: 'deployed 3', b: 'deployed 2' })

    expect((await stack.undo({ 'run-id': id })).statuses).toEqual({ a: 'rolled-back', b: 'rolled-back' })
    const again = await stack.undo()
    expect([again.code, again.outputs.changed, await stack.values()]).toEqual([
      0,
      'false',
      { a: '1', b: '1' },
    ])
  },
)

test.concurrent('both attempts of a job that failed twice are undone, but not on a guess', async () => {
  const stack = await deployed(HELM3, at('a', '1'), at('b', '1'))
  const kubeconfig = await refusing(
    400,
    ({ method, url }) => method === 'PATCH' && /configmaps\/b\b(?!.*dryRun)/.test(url),
  )
  for (const a of ['upgraded', 'unchanged'])
    expect((await stack.deploy([at('a', '2'), at('b', '2')], { kubeconfig })).statuses).toEqual({
      a,
      b: 'failed',
    })

  const blind = await stack.undo({
    kubeconfig: await refusing(403, ({ url }) => /helmfile-gate(%2F|\/)runs/.test(url)),
  })
  expect([blind.outputs['failure-reason'], messages(blind)]).toEqual([
    'rollback-failed',
    expect.stringContaining('cannot be read'),
  ])
  expect(await stack.values()).toEqual({ a: '2', b: '1' })
  expect([(await stack.undo()).code, await stack.values()]).toEqual([0, { a: '1', b: '1' }])
})

describe.each(HELMS)('Helm $major', (helm) => {
  test.concurrent(
    'it keeps data and what was adopted, gets past an edit by hand, and names all that',
    async () => {
      const web = (image) => ({
        ...{ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web' } },
        spec: {
          ...{ replicas: 2, selector: { matchLabels: { app: 'web' } } },
          template: { metadata: { labels: { app: 'web' } }, spec: { containers: [{ name: 'web', image }] } },
        },
      })
      const stack = await deployed(helm, at('a', '1', web('web:1')))
      await stack.kubectl('create', 'configmap', 'theirs', '--from-literal=v=1')
      const migration = configMap('migration', { v: '1' }, { 'helm.sh/hook': 'pre-upgrade' })
      const added = [web('web:2'), claim('data'), configMap('theirs'), configMap('extra'), migration]
      expect((await stack.deploy([{ ...at('a', '2', ...added), takeOwnership: true }])).code).toBe(0)
      await stack.kubectl('scale', 'deployment/web', '--replicas=5')

      const run = await stack.undo()
      expect([run.code, await stack.values()]).toEqual([0, { a: '1', theirs: '1', migration: '1' }])
      expect(await stack.get('pvc/data', '.metadata.deletionTimestamp')).toBe('')
      expect(await stack.get('deployment/web', '.spec..image')).toBe('web:1')
      expect(reasonOf(run, 'a')).toMatch(
        /PersistentVolumeClaim\/data.*ConfigMap\/theirs.*pre-upgrade ConfigMap\/migration/,
      )
      expect(messages(run)).toMatch(/spec.replicas is 5 in the cluster.*This rollback undoes that/)
      const stored = await stack.direct(
        helm.path,
        'get',
        'manifest',
        'a',
        '--revision=2',
        '-n',
        stack.namespace,
      )
      expect(stored.stdout).toContain('PersistentVolumeClaim')
    },
  )
})

test.concurrent('a claim that would come back empty needs consent', async () => {
  const stack = await deployed(HELM4, at('a', '1', claim('data')))
  const consent = { 'allow-data-loss': 'PersistentVolumeClaim/data' }
  await stack.deploy([at('a', '2')], consent)
  const refused = await stack.undo()
  expect([refused.code, refused.report.findings[0].rule, await stack.values()]).toEqual([
    1,
    'data-loss',
    { a: '2' },
  ])
  expect([(await stack.undo(consent)).code, await stack.values()]).toEqual([0, { a: '1' }])
})

test.concurrent('it needs no key for an environment with secrets, and shows none of them', async () => {
  const stack = await newRawStack(cluster, HELM4)
  const key = newKey()
  for (const word of ['first-Pa55word', 'second-Pa55word']) {
    write(stack.dir, {
      'secrets.yaml': key.encrypt({ word }),
      'values.yaml.gotmpl': JSON.stringify({ objects: [configMap('a', { v: '{{ .Values.word }}' })] }),
      'helmfile.yaml': `environments:\n  default:\n    secrets: [secrets.yaml]\n---\nreleases:\n  - { name: a, namespace: ${stack.namespace}, chart: ./raw, values: [values.yaml.gotmpl] }\n`,
    })
    expect((await stack.run('apply', {}, { env: key.env })).code).toBe(0)
  }
  const run = await stack.run('rollback')
  expect([run.statuses, await stack.get('configmap/a', '.data.v')]).toEqual([
    { a: 'rolled-back' },
    'first-Pa55word',
  ])
  expect(everythingShown(run)).not.toContain('Pa55word')
})

test.concurrent(
  'a claim that has grown stays so, and pods that would take their claims along need consent',
  async () => {
    const volume = (storage) => ({
      ...claim('data'),
      spec: { ...claim('data').spec, storageClassName: 'growing', resources: { requests: { storage } } },
    })
    const growing = {
      ...{ apiVersion: 'storage.k8s.io/v1', kind: 'StorageClass', metadata: { name: 'growing' } },
      ...{ provisioner: 'example.com/none', allowVolumeExpansion: true },
    }
    const db = {
      ...{ apiVersion: 'apps/v1', kind: 'StatefulSet', metadata: { name: 'db' } },
      spec: {
        ...{ replicas: 1, serviceName: 'db', selector: { matchLabels: { app: 'db' } } },
        persistentVolumeClaimRetentionPolicy: { whenScaled: 'Delete' },
        volumeClaimTemplates: [claim('files')],
        template: {
          metadata: { labels: { app: 'db' } },
          spec: { containers: [{ name: 'db', image: 'db:1' }] },
        },
      },
    }
    const stack = await deployed(HELM4, at('a', '1', growing, volume('1Gi'), db))
    await stack.kubectl('patch', 'pvc/data', '--subresource=status', '-p', '{"status":{"phase":"Bound"}}')
    expect((await stack.deploy([at('a', '2', growing, volume('2Gi'), db)])).code).toBe(0)
    await stack.kubectl('scale', 'statefulset/db', '--replicas=3')

    expect(messages(await stack.undo())).toMatch(/StatefulSet\/db loses 2 pods/)
    const run = await stack.undo({ 'allow-data-loss': 'StatefulSet/db' })
    expect([run.code, await stack.values(), await stack.get('pvc/data', '.spec..storage')]).toEqual([
      0,
      { a: '1' },
      '2Gi',
    ])
    expect(reasonOf(run, 'a')).toContain('cannot shrink')
  },
)

test('a dry run on the command line prints the diff', async () => {
  const stack = await deployed(HELM4, at('a', '1'))
  await stack.deploy([at('a', '2')])
  const env = { KUBECONFIG: cluster.kubeconfig }
  const { stdout } = await runScript(stack.dir, 'helmfile-gate rollback --dry-run --run-id last', env)
  expect(stdout).toMatch(/- +v: "2"\n\+ +v: "1"/)
})
