// Compares what preflight and drift predict with what the real helm then does. CASES and SEED widen the search.
import { createHash } from 'node:crypto'
import { parseManifests } from '../../src/base/manifest.ts'
import { run } from '../../src/base/process.ts'
import { predictEffect } from '../../src/checks/cluster/drift.ts'
import { preflight } from '../../src/checks/cluster/preflight/preflight.ts'
import { parseFlags } from '../../src/helm/call.ts'
import { KubeClient, LiveObjects } from '../../src/kubernetes/client.ts'
import { findField } from '../../src/kubernetes/field-address.ts'
import { findDrift } from '../../src/plan/drift.ts'
import { folder, HELMS } from '../support/bed.js'
import { contextFor } from '../support/context.js'
import { sharedCluster, until } from '../support/deploy.js'
import { planSteps } from '../support/live-plan.js'
import { grant } from '../support/rbac.js'
import { GADGET_CRD, POLICY, SUBJECTS } from '../support/upgrades.js'

const CASES = Number(process.env.CASES ?? 27)
const SEED = Number(process.env.SEED ?? 15)
const [HELM4, HELM3] = HELMS
const cluster = sharedCluster()
const clients = {}
let env
let releases = 0

beforeAll(async () => {
  const context = contextFor()
  env = { ...context.env, KUBECONFIG: cluster.kubeconfig, GOGC: '400' }
  clients.admin = new KubeClient({ ...context, env }, {})
  clients.reader = new KubeClient({ ...context, env }, { as: 'reader' })
  await grant(cluster, 'reader', 'helmfile-gate-plan')
  for (const object of [GADGET_CRD, ...POLICY]) await clients.admin.apply(object, { fieldManager: 'test' })
  const probe = {
    apiVersion: 'v1',
    kind: 'ConfigMap',
    metadata: { name: 'a', namespace: 'default' },
    data: { forbidden: '' },
  }
  await until(
    async () =>
      (await clients.admin.apply(probe, { fieldManager: 'test', dryRun: true })).outcome === 'refused',
  )
  await until(
    async () => (
      clients.admin.forgetKinds(),
      (await clients.admin.resource(SUBJECTS.at(-1).base)).outcome === 'ok'
    ),
  )
})

function deploy(helm, name, object, flags = []) {
  const chart = folder({
    'Chart.yaml': 'apiVersion: v2\nname: a\nversion: 1.0.0\n',
    'templates/a.yaml': JSON.stringify(object),
  })
  return run(helm.path, ['upgrade', '--install', name, chart, '--disable-openapi-validation', ...flags], {
    env,
  })
}

/** `beforehand` is what is there: the release, nothing, or the same object made by hand. */
function sampleCases(flagSets, seed) {
  let draws = 0
  const pick = (choices) =>
    choices[createHash('sha256').update(`${seed} ${draws++}`).digest().readUInt32BE() % choices.length]
  return Array.from({ length: CASES }, (_, index) => {
    const subject = SUBJECTS[index % SUBJECTS.length]
    const [change, edit] = [subject.changes, subject.edits].map((choices) => () => pick(Object.keys(choices)))
    return {
      subject,
      changes: pick([[], [change()], [change()], [change()], [change(), change()]]),
      edit: pick([undefined, undefined, 'delete', edit(), edit(), edit(), edit(), edit()]),
      flags: pick([[], pick(flagSets)]),
      beforehand: pick([...Array(8).fill('release'), 'nothing', 'object']),
    }
  })
}

async function tryCase([installer, upgrader], { subject, changes, edit, flags, beforehand }) {
  const name = `case-${++releases}`
  const base = JSON.parse(JSON.stringify({ ...subject.base, metadata: { name } }))
  const next = structuredClone(base)
  for (const change of changes) subject.changes[change](next)
  const ref = { apiVersion: base.apiVersion, kind: base.kind, namespace: 'default', name }
  const isInstalled = beforehand === 'release'

  if (isInstalled) expect((await deploy(installer, name, base)).code).toBe(0)
  if (beforehand === 'object')
    await clients.admin.write('create', ref, base, { fieldManager: 'kubectl-create' })
  if (isInstalled && edit === 'delete')
    await cluster.kubectl('delete', base.kind, name, '--cascade=background')
  else if (isInstalled && edit) {
    const { value: live } = await clients.admin.get(ref)
    subject.edits[edit](live)
    expect((await clients.admin.write('replace', ref, live, { fieldManager: 'kubectl-edit' })).outcome).toBe(
      'ok',
    )
  }

  const predict = async (client) => {
    const [release] = await planSteps({ client, live: new LiveObjects(client) }, 'default', [
      {
        name,
        rendered: parseManifests(JSON.stringify(next)),
        stored: isInstalled ? parseManifests(JSON.stringify(base)) : undefined,
        ...{ flags: parseFlags(flags).flags, helm4: upgrader === HELM4, wasServerSide: installer === HELM4 },
        isDeployer: client === clients.admin,
      },
    ])
    const [{ faults }] = await preflight([release], 'Secret')
    return { release, refusals: faults.map(({ message }) => message), ...(await findDrift(release)) }
  }
  const [full, readOnly] = await Promise.all([predict(clients.admin), predict(clients.reader)])
  const { code, stderr } = await deploy(upgrader, name, next, flags)
  const after = (await clients.admin.get(ref)).value

  const wrong = []
  if (full.refusals.length > 0 !== (code !== 0)) wrong.push('the verdict')
  if (readOnly.refusals.length > 0 && code === 0) wrong.push('the read-only verdict')
  if (readOnly.drifts.length > 0 !== Boolean(isInstalled && edit && !edit.startsWith('harmless')))
    wrong.push('whether it drifted')
  for (const drift of readOnly.drifts.filter(({ difference }) => difference)) {
    const effect = predictEffect(drift, readOnly.release)
    const { address, live } = drift.difference
    const isUndone = JSON.stringify(findField(after, address).value) !== JSON.stringify(live)
    if (code === 0 && isUndone !== (effect === 'overwritten')) wrong.push(`the effect "${effect}"`)
    if (effect === 'conflicts' && readOnly.refusals.length === 0) wrong.push('a conflict that is no refusal')
  }
  const what = {
    kind: base.kind,
    changes,
    edit,
    flags,
    beforehand,
    refusals: full.refusals,
    readOnly: readOnly.refusals,
    stderr,
  }
  return {
    failed: code !== 0,
    foreseenByReads: readOnly.refusals.length > 0,
    wrong: wrong.length > 0 && { wrong, ...what },
  }
}

test.each([
  ['Helm 3', [HELM3, HELM3], [['--force'], ['--take-ownership']]],
  [
    'Helm 4',
    [HELM4, HELM4],
    [
      ['--force-conflicts'],
      ['--take-ownership'],
      ['--take-ownership', '--force-conflicts'],
      ['--server-side=false'],
      ['--force-replace'],
    ],
  ],
  [
    'Helm 4 over Helm 3',
    [HELM3, HELM4],
    [
      ['--server-side=true'],
      ['--server-side=true', '--force-conflicts'],
      ['--force-replace'],
      ['--take-ownership'],
    ],
  ],
])('the verdict is that of the real upgrade on %s', async (title, helms, flagSets) => {
  const results = []
  for (const one of sampleCases(flagSets, `${SEED} ${title}`)) results.push(await tryCase(helms, one))

  expect(results.flatMap(({ wrong }) => wrong || [])).toEqual([])
  // The sample must hold every outcome, or it proves nothing.
  expect(results.filter(({ failed }) => !failed).length).toBeGreaterThan(CASES / 6)
  expect(results.filter(({ foreseenByReads }) => foreseenByReads).length).toBeGreaterThan(CASES / 10)
})
