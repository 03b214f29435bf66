// The rollback command, with faults. The workflow runs this file on kind too.
import { rmSync } from 'node:fs'
import { HELMS } from '../support/bed.js'
import { shortenLeases } from '../support/runs.js'
import {
  configMap,
  newWorkloadStack,
  openLine,
  outcomes,
  sharedKindOrBed,
  untilLogged,
} from '../support/workloads.js'

const cluster = sharedKindOrBed()
const only = (name, data) => ({ objects: [configMap(name, data)] })
const messages = ({ report }) => report.findings.map(({ message }) => message).join('\n')

/** db and web at revision 2, from one apply. A hook holds up the rollback of web until `release` is called. */
async function applyTwo(helm) {
  const stack = await newWorkloadStack(cluster, helm)
  const workloads = { hold: { kind: 'Job', hook: 'pre-rollback', secret: 'go', script: 'exit 0' } }
  await stack.deployByHand('db', only('db', { v: '1' }))
  await stack.deployByHand('web', {
    workloads,
    objects: [configMap('web', { v: '1' }), configMap('dropped')],
  })
  const objects = [configMap('web', { v: '2', more: 'x' }), configMap('added')]
  stack.declare(['db', only('db', { v: '2' })], ['web', { objects }, { timeout: 30 }])
  expect((await stack.run('apply')).statuses).toEqual({ db: 'upgraded', web: 'upgraded' })
  return {
    ...stack,
    release: () => stack.kubectl('create', 'secret', 'generic', 'go', '--from-literal=word=go'),
    async startHeld(inputs) {
      const started = stack.start('rollback', inputs)
      await untilLogged(started, 'waiting for Job/web-hold-1 (a hook)')
      return started
    },
  }
}

describe.each(HELMS)('Helm $major', (helm) => {
  test.concurrent(
    'a rollback that is killed, and then loses its server, finishes exactly the third time',
    async () => {
      const stack = await applyTwo(helm)
      const killed = await stack.startHeld()
      killed.child.kill('SIGKILL')
      await expect(killed.ended).rejects.toThrow('wrote no report')
      expect(await stack.releases()).toEqual({ db: 'deployed 2', web: 'pending-rollback 3' })
      await shortenLeases(cluster, stack.namespace)

      const line = await openLine(cluster)
      const cut = await stack.startHeld({ kubeconfig: line.kubeconfig })
      line.cut()
      const lost = await cut.ended
      expect([lost.outputs['failure-reason'], lost.statuses]).toEqual([
        'rollback-failed',
        { web: 'failed', db: 'not-attempted' },
      ])
      expect(messages(lost)).toContain('rollback to revision 1 failed, and it may be left pending')

      await shortenLeases(cluster, stack.namespace)
      await stack.release()
      const finished = await stack.run('rollback')
      expect([finished.code, outcomes(finished)]).toEqual([
        0,
        { web: 'rolled-back 4>5', db: 'rolled-back 2>3' },
      ])
      const { items } = JSON.parse(
        await stack.kubectl('get', 'configmaps', '--selector=app.kubernetes.io/managed-by', '--output=json'),
      )
      expect(items.map(({ metadata, data }) => [metadata.name, data])).toEqual([
        ['db', { v: '1' }],
        ['dropped', undefined],
        ['web', { v: '1' }],
      ])
    },
  )

  test.concurrent(
    "someone else's upgrade stops a rollback under way, and the next one before any change",
    async () => {
      const stack = await applyTwo(helm)
      const held = await stack.startHeld()
      await stack.deployByHand('db', only('db', { v: 'theirs' }))
      await stack.release()
      const stopped = await held.ended
      expect(stopped.statuses).toEqual({ web: 'rolled-back', db: 'failed' })

      const refused = await stack.run('rollback')
      for (const run of [stopped, refused]) expect(run.outputs['failure-reason']).toBe('rollback-failed')
      expect(messages(stopped)).toMatch(/Someone else has changed it during this rollback/)
      expect(messages(refused)).toMatch(/changed since.*revision 3.*nothing was rolled back/)
      expect(await stack.releases()).toEqual({ db: 'deployed 3', web: 'deployed 3' })
    },
  )

  test.concurrent(
    'an upgrade that failed before it deleted an object is undone, with historyMax 1',
    async () => {
      const stack = await newWorkloadStack(cluster, helm)
      await stack.deployByHand('web', only('old'))
      const workloads = { migrate: { kind: 'Job', hook: 'pre-upgrade', script: 'exit 1' } }
      stack.declare(['web', { workloads, ...only('new') }, { historyMax: 1 }])
      const run = await stack.run('apply', { 'on-failure': 'rollback' })
      expect([run.statuses, run.places]).toEqual([
        { web: 'rolled-back' },
        [expect.stringMatching(/^apply-failed/)],
      ])
      expect((await stack.releases()).web).toMatch(/^deployed/)
    },
  )
})

test.concurrent(
  'it undoes one run, needs no chart, names what stays, and never goes further back',
  async () => {
    const stack = await newWorkloadStack(cluster, HELMS[0])
    for (const name of ['earlier', 'web', 'gone']) await stack.deployByHand(name, only(name, { v: '1' }))
    const earlier = ['earlier', only('earlier', { v: '2' })]
    stack.declare(earlier)
    await stack.run('apply')
    stack.declare(
      earlier,
      ['web', only('web', { v: '2' })],
      ['fresh', only('fresh')],
      ['gone', {}, { installed: false }],
    )
    await stack.run('apply')
    rmSync(`${stack.dir}/chart`, { recursive: true })

    const first = await stack.run('rollback', {}, { helmDiff: false })
    expect(outcomes(first)).toEqual({
      web: 'rolled-back 2>3',
      fresh: 'unchanged 1>1',
      earlier: 'unchanged 2>2',
      gone: 'unchanged >',
    })
    expect(first.summary).toMatch(
      /Rollback failed: 1 release rolled back[^]*gone was uninstalled[^]*stays installed/,
    )
    const second = await stack.run('rollback')
    expect([first.outputs.changed, second.outputs.changed, second.code]).toEqual(['true', 'false', 1])
    expect(await stack.releases()).toEqual({ earlier: 'deployed 2', web: 'deployed 3', fresh: 'deployed 1' })
  },
)

test.concurrent('after a run that only uninstalled a release, the run before it is left alone', async () => {
  const stack = await newWorkloadStack(cluster, HELMS[1])
  for (const name of ['web', 'gone']) await stack.deployByHand(name, only(name))
  stack.declare(['web', only('web', { v: '2' })], ['gone', {}, { installed: false }])
  for (const name of ['web', 'gone']) await stack.run('apply', { selector: `name=${name}` })
  const run = await stack.run('rollback')
  expect([run.code, messages(run)]).toEqual([1, expect.stringContaining('cannot bring it back')])
  expect(await stack.releases()).toEqual({ web: 'deployed 2' })
})

test.concurrent('a release that has left the helmfile since is rolled back by its run id', async () => {
  const stack = await newWorkloadStack(cluster, HELMS[1])
  for (const name of ['web', 'gone']) await stack.deployByHand(name, only(name))
  const web = ['web', only('web', { v: '2' })]
  stack.declare(web, ['gone', only('gone', { v: '2' })])
  await stack.run('apply', { selector: 'name=web' })
  const id = (await stack.run('apply', { selector: 'name=gone' })).outputs['run-id']
  stack.declare(web)
  // Another copy of the stack, which never had that release, sees the same.
  const refused = await stack.run('rollback')
  expect([refused.code, messages(refused)]).toEqual([1, expect.stringContaining(`Run ${id} changed only`)])
  expect(await stack.releases()).toEqual({ web: 'deployed 2', gone: 'deployed 2' })

  const run = await stack.run('rollback', { 'run-id': id })
  expect([run.code, outcomes(run)]).toEqual([0, { web: 'unchanged 2>2', gone: 'rolled-back 2>3' }])
  expect(outcomes(await stack.run('rollback', { selector: 'name=web' }))).toEqual({ web: 'rolled-back 2>3' })
})

test.concurrent(
  'on-failure leaves a good run alone when only an earlier run left something unready',
  async () => {
    const stack = await newWorkloadStack(cluster, HELMS[0])
    await stack.deployByHand('db', { workloads: { app: {} } })
    const web = ['web', { workloads: { app: { probe: { exec: { command: ['false'] } } } } }, { timeout: 2 }]
    stack.declare(web)
    expect((await stack.run('apply')).statuses).toEqual({ web: 'failed' })
    stack.declare(web, ['db', { workloads: { app: { script: 'sleep 1000' } } }])
    const run = await stack.run('apply', { 'on-failure': 'rollback' })
    expect([run.code, outcomes(run)]).toEqual([1, { web: 'failed 1>1', db: 'upgraded 1>2' }])
    expect(run.log).toMatch(/db: ready/)
  },
)

test.concurrent('a rollback whose pods do not become ready fails again when it is repeated', async () => {
  const stack = await newWorkloadStack(cluster, HELMS[1])
  await stack.deployByHand('web', { workloads: { app: { probe: { exec: { command: ['false'] } } } } })
  stack.declare(['web', only('web'), { timeout: 3 }])
  await stack.run('apply')
  for (const outcome of ['rolled-back 2>3', 'unchanged 3>3']) {
    const run = await stack.run('rollback')
    expect([run.outputs['failure-reason'], outcomes(run)]).toEqual(['rollback-failed', { web: outcome }])
    expect(messages(run)).toMatch(/does not work[^]*Deployment\/web-app/)
  }
})
