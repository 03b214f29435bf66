// Generated histories of applies, faults and changes by hand. After each, a rollback gives the state before its target
// or changes nothing, and no claim is gone. SEEDS=100-139 runs other seeds.
import { gunzipSync } from 'node:zlib'
import * as fc from 'fast-check'
import { buildKubeconfig } from '../../src/kubernetes/control-plane.ts'
import { folder, HELMS } from '../support/bed.js'
import { sharedCluster } from '../support/deploy.js'
import { proxyTo } from '../support/proxy.js'
import { claim, configMap, newRawStack } from '../support/raw-stack.js'
import { loseRunner, shortenLeases } from '../support/runs.js'

const cluster = sharedCluster()
const [first, last = first] = (process.env.SEEDS ?? '1-4').split('-').map(Number)
const SEEDS = Array.from({ length: last - first + 1 }, (_, index) => first + index)
const NAMES = ['a', 'b']
const QUICK = { 'wait-for-rollout': 'false' }

const weighted = (weights) =>
  fc.constantFrom(...Object.entries(weights).flatMap(([word, n]) => Array(n).fill(word)))
const shape = fc.record({
  change: weighted({ upgrade: 8, none: 2, uninstall: 1 }),
  ...{ hasField: fc.boolean(), hasExtra: fc.boolean(), addsClaim: fc.boolean() },
})
const event = fc.record({
  kind: weighted({ apply: 7, rerun: 2, rollback: 2, edit: 1, helm: 1 }),
  fault: weighted({ none: 3, failure: 2, cancel: 1, kill: 2, outage: 1 }),
  /** The fault strikes at this write of helm's. */
  strike: fc.integer({ min: 1, max: 8 }),
  shapes: fc.tuple(shape, shape),
  pick: fc.nat(99),
})

/** The cluster as the API server has it, and for each release the objects of its deployed revision. */
async function observe(stack) {
  const { items } = JSON.parse(await stack.kubectl('get', 'configmaps,secrets,pvc', '-o', 'json'))
  const ofKind = (kind) => items.filter((item) => item.kind === kind)
  const describe = (name) => {
    const records = ofKind('Secret').filter(({ metadata }) => metadata.labels?.name === name)
    const deployed = records.findLast(({ metadata }) => metadata.labels.status === 'deployed')
    const stored = deployed && JSON.parse(gunzipSync(Buffer.from(atob(deployed.data.release), 'base64')))
    const toData = (objects) =>
      Object.fromEntries(
        objects
          .filter(({ kind, metadata }) => kind === 'ConfigMap' && metadata.name.startsWith(`${name}-`))
          .map(({ metadata, data }) => [metadata.name, data]),
      )
    return {
      revisions: records.map(({ metadata }) => `${metadata.uid} ${metadata.labels.status}`).join(),
      record: deployed?.metadata.uid,
      records: records.map(({ metadata }) => metadata.uid),
      deployed: stored && toData(stored.config.objects),
      live: toData(items),
    }
  }
  return {
    releases: Object.fromEntries(NAMES.map((name) => [name, describe(name)])),
    claims: ofKind('PersistentVolumeClaim').flatMap(({ metadata }) =>
      metadata.deletionTimestamp ? [] : metadata.uid,
    ),
    runs: ofKind('Secret').flatMap(({ data = {} }) =>
      Object.keys(data).flatMap((key) => /^run\.(.*)/.exec(key)?.[1] ?? []),
    ),
  }
}

/** Runs a command through a server that brings the fault about. */
async function runWithFault(stack, command, inputs, { fault, strike }) {
  const site = await proxyTo(cluster)
  const pass = site.fault
  let writes = 0
  site.fault = async (request, response) => {
    const isWrite = request.method !== 'GET' && request.headers['user-agent'] !== 'helmfile-gate'
    const isNow = isWrite && ++writes === strike
    if (isNow && fault === 'kill') return loseRunner(started).then(() => response.destroy())
    if (isNow && fault === 'cancel') started.child.kill('SIGINT')
    const isRefused =
      fault === 'failure' && isWrite && writes >= strike && request.url.includes('/configmaps')
    return isRefused || (fault === 'outage' && writes >= strike)
      ? response.writeHead(400).end()
      : pass(request, response)
  }
  const started = stack.start(command, {
    ...QUICK,
    ...inputs,
    kubeconfig: buildKubeconfig({ server: site.url }, {}),
  })
  const run = await started.ended.catch(() => undefined)
  site.fault = (request, response) => response.destroy()
  await shortenLeases(cluster, stack.namespace)
  return run
}

test.concurrent.each(SEEDS)('history %i', async (seed) => {
  const helm = HELMS[seed % HELMS.length]
  const stack = await newRawStack(cluster, helm)
  const [events] = await fc.sample(fc.noBias(fc.tuple(event, event, event, event)), { seed, numRuns: 1 })
  const releases = NAMES.map((name) => ({ name, objects: [configMap(`${name}-main`, { v: '0' })] }))
  const claims = { a: [], b: [] }
  stack.set(releases)
  expect((await stack.apply()).code).toBe(0)

  const log = []
  let now = await observe(stack)
  const happen = async (kind, work) => {
    const before = now
    const run = await work()
    now = await observe(stack)
    const changed = NAMES.filter((name) => before.releases[name].revisions !== now.releases[name].revisions)
    log.push({ kind, before, changed, id: now.runs.find((id) => !before.runs.includes(id)) })
    expect(now.claims).toEqual(expect.arrayContaining(before.claims))
    return run
  }
  const chooseTarget = (pick) => {
    const ids = log.flatMap(({ id, kind }) => (id && kind !== 'rollback' ? id : []))
    return ids[pick % (ids.length + 1)] ?? 'last'
  }

  for (const [index, { kind, shapes, pick, ...fault }] of events.entries()) {
    const name = NAMES[pick % NAMES.length]
    for (const [position, { change, hasField, hasExtra, addsClaim }] of kind === 'apply'
      ? shapes.entries()
      : []) {
      const [own, v] = [NAMES[position], String(index + 1)]
      if (change === 'upgrade' && addsClaim) claims[own].push(claim(`${own}-${v}`))
      const maps = [
        configMap(`${own}-main`, { v, ...(hasField && { field: v }) }),
        hasExtra ? configMap(`${own}-extra`, { v }) : [],
      ]
      if (change === 'upgrade') releases[position] = { name: own, objects: [...maps.flat(), ...claims[own]] }
      if (change === 'uninstall' && claims[own].length === 0)
        releases[position] = { name: own, installed: false }
    }
    stack.set(releases)
    const values = JSON.stringify({ objects: [configMap(`${name}-main`, { v: 'theirs' }), ...claims[name]] })
    const works = {
      apply: () => runWithFault(stack, 'apply', {}, fault),
      rerun: () => runWithFault(stack, 'apply', {}, fault),
      rollback: () => runWithFault(stack, 'rollback', { 'run-id': chooseTarget(pick) }, fault),
      edit: () =>
        stack
          .kubectl('patch', `configmap/${name}-main`, '-p', '{"data":{"v":"edited"}}')
          .catch(() => undefined),
      helm: () =>
        stack.direct(
          helm.path,
          'upgrade',
          name,
          './raw',
          '-f',
          `${folder({ values })}/values`,
          '-n',
          stack.namespace,
        ),
    }
    await happen(kind, works[kind])
  }

  const [target, start] = [chooseTarget(events[0].pick), now]
  const run = await happen('rollback', () => stack.run('rollback', { ...QUICK, 'run-id': target }))
  const id = run.outputs['run-id']
  const said = run.report.findings.map(({ message }) => message).join('\n')
  if (target !== 'last') expect(id).toBe(target)
  // With no such run, `last` is the first install.
  const undone = log.slice(log.findIndex((entry) => entry.id === id) >>> 0, -1)
  const isChangedBy = (name, test) => undone.some(({ kind, changed }) => test(kind) && changed.includes(name))

  if (said.includes('nothing was rolled back')) {
    expect([run.code, now.releases]).toEqual([1, start.releases])
    // Only someone's own helm, or a rollback to another target, is a reason to refuse.
    expect(log.some(({ kind, changed }) => ['helm', 'rollback'].includes(kind) && changed.length > 0)).toBe(
      true,
    )
    return
  }
  const lost = []
  for (const name of NAMES) {
    const [was, { live }] = [undone[0]?.before.releases[name], now.releases[name]]
    const isLost = was?.record && !start.releases[name].records.includes(was.record)
    if (isLost) lost.push(name)
    const isEdited = run.statuses[name] === 'unchanged' && log.some(({ kind }) => kind === 'edit')
    if (!was?.deployed || isLost || isEdited || !isChangedBy(name, (kind) => kind !== 'helm')) {
      if (run.statuses[name] !== 'rolled-back') expect(live).toEqual(start.releases[name].live)
      continue
    }
    expect([name, said, live]).toMatchObject([name, said, was.deployed])
    // Anything more is what an earlier failure had left before the target.
    for (const [object, data] of Object.entries(live))
      expect(Object.keys({ ...was.live[object], ...was.deployed[object] })).toEqual(
        expect.arrayContaining(Object.keys(data)),
      )
  }
  const isFailing = lost.length > 0 || said.includes('cannot bring it back')
  expect([run.code, said]).toEqual([Number(isFailing), said])
})
