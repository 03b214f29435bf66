// Plain `helmfile sync` is the oracle: it and our apply each take a cluster through a generated stack and an edit.
// SEEDS=100-399 runs other seeds, in batches that take turns on Helm 4 and Helm 3.
import { gunzipSync } from 'node:zlib'
import { run } from '../../src/base/process.ts'
import { machine, runAction } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { serveCharts } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { caseFiles, drawCase, OPEN_CRD, subchart } from '../support/generated-stacks.js'
import { repository } from '../support/git.js'

const BATCH = 5
const [first, last] = (process.env.SEEDS ?? '1-10').split('-').map(Number)
const batches = Array.from({ length: Math.ceil((last - first + 1) / BATCH) }, (_, index) => ({
  helm: HELMS[index % HELMS.length],
  from: first + index * BATCH,
}))

const [ours, oracle] = [sharedCluster(), sharedCluster()]
let site
beforeAll(async () => {
  site = await serveCharts([subchart('1.0.0'), subchart('1.1.0')])
  for (const { request } of [ours, oracle]) {
    await request('POST', '/apis/apiextensions.k8s.io/v1/customresourcedefinitions', OPEN_CRD)
    for (const name of ['forced-a', 'forced-b'])
      await request('POST', '/api/v1/namespaces', { metadata: { name } })
  }
})

/** The chart version, and the objects and hooks as Kubernetes' own client reads them. */
async function readStored(cluster, name) {
  const path = `/api/v1/namespaces/generated/secrets?labelSelector=name=${name},status=deployed`
  const [{ data }] = (await cluster.request('GET', path)).body.items
  const { manifest, hooks = [], chart } = JSON.parse(gunzipSync(Buffer.from(atob(data.release), 'base64')))
  const input = [manifest, ...hooks.map((hook) => `${hook.manifest}\n`)].join('---\n')
  const args = [
    'annotate',
    '--local',
    '--filename=-',
    '--output=json',
    'read=yes',
    `--kubeconfig=${cluster.kubeconfig}`,
  ]
  const { stdout, stderr } = await run(bin('kubectl'), args, { input })
  expect(stderr).toBe('')
  // As text, in which a large integer keeps its digits.
  return { version: chart.metadata.version, objects: stdout.split(/(?<=^\})\n/m).sort() }
}

test.each(batches)(
  'seeds from $from on Helm $helm.major',
  async ({ helm, from }) => {
    const cases = await Promise.all(Array.from({ length: BATCH }, (_, index) => drawCase(from + index)))
    const files = (side) => Object.assign({}, ...cases.map((one) => caseFiles(one.name, one[side], site.url)))
    const read = (cluster) => Promise.all(cases.map(({ name }) => readStored(cluster, name)))
    const sync = async (side) => {
      const env = { ...machine({ helm }), KUBECONFIG: oracle.kubeconfig }
      const exit = await run(bin('helmfile'), ['sync', '--sequential-helmfiles'], {
        cwd: folder(files(side)),
        env,
      })
      expect(exit.code === 0 ? '' : exit.stderr).toBe('')
      return read(oracle)
    }
    const dir = repository(files('before'))
    const gate = async (inputs) => {
      const { report } = await runAction(dir, inputs, { helm, env: { KUBECONFIG: ours.kubeconfig } })
      expect(report.findings.filter(({ severity }) => severity === 'error')).toEqual([])
      const changes = new Map(
        report.releases.map(({ name, change }) => [name, change.action !== 'unchanged']),
      )
      return cases.map(({ name }) => changes.get(name))
    }

    const [before] = await Promise.all([
      sync('before'),
      gate({ command: 'apply', 'wait-for-rollout': 'false' }),
    ])
    expect(await read(ours)).toEqual(before)
    write(dir, files('after'))
    const [after, byBase] = await Promise.all([sync('after'), gate({ 'base-ref': 'HEAD' })])
    const byPlan = await gate({ command: 'plan' })
    await gate({ command: 'apply', 'wait-for-rollout': 'false' })
    const applied = await read(ours)

    const table = (row) => cases.map(({ name, edit }, index) => ({ name, edit, ...row(index) }))
    const differs = cases.map((_, index) => JSON.stringify(before[index]) !== JSON.stringify(after[index]))
    // base-ref cannot know what the first upgrade of an install changes without any edit.
    const byUpgrade = cases.map(({ before: parts }) => parts.valuesFile.startsWith('onUpgrade'))
    expect(table((at) => ({ stored: applied[at], plan: byPlan[at], base: byBase[at] }))).toEqual(
      table((at) => ({
        stored: after[at],
        plan: differs[at],
        base: (differs[at] && !byUpgrade[at]) || byBase[at],
      })),
    )
  },
  600_000,
)
