// What the rules predict of helm, held against helm itself on a real API server.
import { readFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { parseManifests } from '../../src/base/manifest.ts'
import { run } from '../../src/base/process.ts'
import { machine, runAction } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { check, object, release, withMetadata } from '../support/checks.js'
import { sharedCluster } from '../support/deploy.js'
import { repository } from '../support/git.js'

const cluster = sharedCluster()

const chart = (name, bodies) => ({
  [`${name}/Chart.yaml`]: `{ apiVersion: v2, name: ${name}, version: 1.0.0 }`,
  [`${name}/templates/all.yaml`]: bodies.map((body) => stringify(body)).join('---\n'),
})
const annotated = (annotations, body) =>
  withMetadata(body, {
    annotations: Object.fromEntries(
      Object.entries(annotations).map(([key, value]) => [`helm.sh/${key}`, value]),
    ),
  })
const CLAIM = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } }
const claim = (name, metadata) => object('v1', 'PersistentVolumeClaim', name, { spec: CLAIM }, metadata)
const pod = (container, more) => ({
  metadata: { labels: { app: 'db' } },
  spec: { containers: [{ name: 'main', image: 'db:1', ...container }], ...more },
})
// No controller lifts a claim's finalizer here, so the hooks that helm waits to see gone are StatefulSets.
const database = (name) =>
  object('apps/v1', 'StatefulSet', name, {
    spec: {
      selector: { matchLabels: { app: 'db' } },
      template: pod(),
      volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: CLAIM }],
      persistentVolumeClaimRetentionPolicy: { whenDeleted: 'Delete' },
    },
  })

describe.each(HELMS)('helm $major', (helm) => {
  const id = `h${helm.major}`
  const install = (cwd, name, namespace, ...flags) =>
    run(
      helm.path,
      ['install', name, `./${name}`, `--namespace=${namespace}`, '--create-namespace', ...flags],
      {
        cwd,
        env: { ...machine({ helm }), KUBECONFIG: cluster.kubeconfig },
      },
    )
  async function listAlive(namespace, kinds) {
    const { items } = JSON.parse(
      await cluster.kubectl('get', kinds, `--namespace=${namespace}`, '--output=json'),
    )
    const alive = items.filter(({ metadata }) => !metadata.deletionTimestamp)
    return new Map(alive.map(({ kind, metadata }) => [metadata.uid, `${kind}/${metadata.name}`]))
  }

  test('data-loss names just what apply then deletes, with base-ref, plan and apply alike', async () => {
    const namespace = `loss-${id}`
    const keep = (value, body) => annotated({ 'resource-policy': value }, body)
    const rerun = annotated({ hook: 'pre-install,pre-upgrade', 'resource-policy': 'keep' }, database('rerun'))
    const once = annotated({ hook: 'pre-install' }, database('once'))
    const state = (installed) =>
      stringify({
        releases: [
          { name: 'app', namespace, chart: './app' },
          { name: 'old', namespace, chart: './old', installed },
        ],
      })
    const dir = repository({
      'helmfile.yaml': state(true),
      ...chart('app', [
        ...['stays', 'spelt-out', 'renamed', 'late-keep'].map((name) => claim(name)),
        ...[keep('keep', claim('kept')), keep('Keep', claim('miskept')), database('hooked'), rerun, once],
        annotated({ hook: 'pre-install' }, database('dropped-hook')),
      ]),
      ...chart('old', [
        claim('uninstalled'),
        keep('keep', claim('survives')),
        keep('Keep', claim('survives-too')),
      ]),
    })
    const inputs = { kubeconfig: readFileSync(cluster.kubeconfig, 'utf8'), 'wait-for-rollout': 'false' }
    expect((await runAction(dir, { ...inputs, command: 'apply' }, { helm })).code).toBe(0)
    const before = await listAlive(namespace, 'pvc,statefulsets')

    write(dir, {
      'helmfile.yaml': state(false),
      ...chart('app', [
        ...[
          claim('stays'),
          claim('spelt-out', { namespace }),
          claim('new-name'),
          keep('keep', claim('too-late')),
        ],
        ...[annotated({ hook: 'pre-upgrade' }, database('hooked')), rerun, once],
      ]),
    })
    const runs = []
    for (const given of [
      { 'base-ref': 'main' },
      { ...inputs, command: 'plan' },
      { ...inputs, command: 'apply' },
    ])
      runs.push(await runAction(dir, given, { helm }))
    const consent = runs[2].report.findings.map((finding) => finding.object)
    await runAction(dir, { ...inputs, command: 'apply', 'allow-data-loss': consent }, { helm })
    const after = await listAlive(namespace, 'pvc,statefulsets')
    const deleted = [...before].flatMap(([uid, name]) => (after.has(uid) ? [] : name)).sort()

    expect(deleted).toHaveLength(6)
    for (const { code, report, summary, places } of runs) {
      expect(code).toBe(1)
      expect(report.findings.map((finding) => finding.object).sort()).toEqual(deleted)
      expect(places).toContain('data-loss helmfile.yaml:8')
      expect(summary.split('\n\n').slice(0, 4).join()).toContain('This change deletes data.')
    }
  })

  test('duplicate-object is an error just where helm always refuses', async () => {
    const role = (name) =>
      object(
        'rbac.authorization.k8s.io/v1',
        'ClusterRole',
        `${name}-${id}`,
        {},
        { namespace: '{{ .Release.Namespace }}' },
      )
    const settings = (metadata) => object('v1', 'ConfigMap', 'settings', {}, metadata)
    const cases = [
      [[role('a')], [role('a')]],
      [[role('b')], [role('c')]],
      [[settings()], [settings()]],
      [[settings()], [settings({ namespace: `first-3-${id}` })]],
      [[role('d')], [annotated({ hook: 'pre-install' }, role('d'))]],
    ]
    for (const [index, [first, second]] of cases.entries()) {
      const dir = folder({ ...chart('first', first), ...chart('second', second) })
      const renders = Object.entries({ first, second }).map(([name, bodies]) =>
        release(name, bodies, { namespace: `${name}-${index}-${id}` }),
      )
      const exits = []
      for (const {
        release: { name, namespace },
      } of renders)
        exits.push((await install(dir, name, namespace)).code)
      const isError = check(renders).some(
        ({ rule, severity }) => rule === 'duplicate-object' && severity === 'error',
      )
      expect([index, ...exits]).toEqual([index, 0, isError ? 1 : 0])
    }
  })

  test('missing-reference names just the Secrets that are absent while helm waits for a hook', async () => {
    const suppliers = [
      undefined,
      'pre-install',
      'post-install',
      'pre-upgrade',
      'pre-install,pre-upgrade',
    ].flatMap((events, index) =>
      ['-1', '5', '+5', '10', 'heavy'].flatMap((weight, position) =>
        ['a', 'z'].map((initial) => {
          const secret = object('v1', 'Secret', `${initial}-${index}-${position}`)
          return events ? annotated({ hook: events, 'hook-weight': weight }, secret) : secret
        }),
      ),
    )
    suppliers.push(annotated({ hook: 'pre-install', 'hook-weight': '5' }, object('v1', 'Secret', 'migrate')))
    const envFrom = suppliers.map(({ metadata: { name } }) => ({ secretRef: { name } }))
    const job = object('batch/v1', 'Job', 'migrate', {
      spec: { template: pod({ envFrom }, { restartPolicy: 'Never' }) },
    })
    const dir = folder(
      chart('app', [annotated({ hook: 'pre-install', 'hook-weight': '5' }, job), ...suppliers]),
    )

    const namespace = `hooks-${id}`
    const { stdout } = await run(helm.path, ['template', './app'], { cwd: dir, env: machine({ helm }) })
    const found = check([{ ...release('app', []), objects: parseManifests(stdout) }])
    // No pod runs here, so helm gives up at the Job and leaves what it has created until then.
    await install(dir, 'app', namespace, '--timeout=5s')
    const present = [...(await listAlive(namespace, 'secrets,jobs')).values()]
    const absent = suppliers
      .map(({ metadata }) => `Secret/${metadata.name}`)
      .filter((name) => !present.includes(name))

    expect(present).toContain('Job/migrate')
    expect(absent.length).toBeLessThan(suppliers.length)
    expect(found.map(({ message }) => /Secret\/[\w-]+/.exec(message)[0]).sort()).toEqual(absent.sort())
  })
})
