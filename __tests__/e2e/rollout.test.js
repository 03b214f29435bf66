// Failed waits and hooks, and wait-for-rollout, through the action. The workflow runs this file on kind too.
import { readFileSync } from 'node:fs'
import { folder, HELMS, write } from '../support/bed.js'
import { helmDiffFolder } from '../support/helm-diff.js'
import { onlyForHelm } from '../support/proxy.js'
import {
  configMap,
  newWorkloadStack,
  openLine,
  outcomes,
  sharedKindOrBed,
  untilLogged,
} from '../support/workloads.js'

const cluster = sharedKindOrBed()
const WORD = 'Tr0ub4dor-and-three'
const secret = (name) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name },
  stringData: { word: WORD },
})
/** An invalid image is the quickest way to a hopeless pod, and apply would refuse it. */
const LET_IT_START = { '.helmfile-gate.yaml': 'rules: { image-invalid: "off" }\n' }
const app = (behaviour = {}) => ({ workloads: { app: behaviour } })
const errorOf = ({ report }) => report.findings.find(({ rule }) => rule === 'apply-failed')?.message

describe.each(HELMS)('Helm $major', (helm) => {
  test.concurrent(
    'an absent image stops the wait, and the run is rolled back, last release first',
    async () => {
      const stack = await newWorkloadStack(cluster, helm)
      await stack.deployByHand('db', { objects: [configMap('db', { size: 'small' })] })
      await stack.deployByHand('web', app())
      stack.declare(
        ['db', { objects: [configMap('db', { size: 'large' })] }],
        ['cache', { objects: [configMap('cache')] }],
        ['web', app({ image: 'busybox:absent' }), { wait: true, timeout: 3600 }],
        ['last', { objects: [configMap('last')] }],
      )
      const run = await stack.run('apply', { 'on-failure': 'rollback' })

      expect(errorOf(run)).toMatch(
        /helm was stopped.*revision 1\.\nDeployment\/web-app: the registry has no image/,
      )
      expect(run.outputs['failure-reason']).toBe('apply-failed')
      expect(run.report.findings).toHaveLength(1)
      expect(outcomes(run)).toEqual({
        db: 'rolled-back 1>3',
        cache: 'installed >1',
        web: 'rolled-back 1>3',
        last: 'not-attempted >',
      })
      expect(await stack.releases()).toEqual({ db: 'deployed 3', cache: 'deployed 1', web: 'deployed 3' })
      expect(await stack.get('configmap/db', '.data.size')).toBe('small')
      expect(run.log).toMatch(/waiting for Deployment\/web-app[^]*Roll back \S+web[^]*Roll back \S+db/)
      expect(run.summary).toMatch(/\| 1 → 3 \|[^]*stays installed/)
    },
  )

  test.concurrent(
    'without wait-for-rollout, a crash is explained although atomic removes its pod',
    async () => {
      const stack = await newWorkloadStack(cluster, helm)
      await stack.deployByHand('web', app(), '--wait')
      const crashing = app({
        secret: 'login',
        script: 'echo ::warning::forged; echo cannot log in with $WORD; exit 3',
        probe: { exec: { command: ['false'] } },
      })
      stack.declare(['web', { ...crashing, objects: [secret('login')] }, { atomic: true, timeout: 20 }])
      const run = await stack.run('apply', { 'wait-for-rollout': 'false' })

      expect(errorOf(run)).toMatch(
        /Deployment\/web-app: .*exited with code 3[^]*Events:[^]*cannot log in with \*\*\*/,
      )
      expect(run.summary).toContain('| cannot log in with ***')
      expect(run.log + run.summary + JSON.stringify(run.report)).not.toContain(WORD)
      expect(run.annotations.map(({ severity }) => severity)).toEqual(['error'])
      expect(outcomes(run)).toEqual({ web: 'failed 1>3' })
    },
  )

  test.concurrent('stopping an atomic upgrade early lets helm finish its own rollback', async () => {
    const stack = await newWorkloadStack(cluster, helm)
    await stack.deployByHand('web', app())
    write(stack.dir, LET_IT_START)
    stack.declare(['web', app({ image: 'busybox:NOT:VALID' }), { atomic: true, timeout: 3600 }])
    const run = await stack.run('apply', { 'on-failure': 'rollback' })

    expect(errorOf(run)).toMatch(/helm was stopped.*has been rolled back[^]*InvalidImageName/)
    expect([outcomes(run), await stack.releases()]).toEqual([
      { web: 'rolled-back 1>3' },
      { web: 'deployed 3' },
    ])
  })

  test.concurrent('a first install that is stopped in its hook is left failed, and not pending', async () => {
    const stack = await newWorkloadStack(cluster, helm)
    write(stack.dir, LET_IT_START)
    stack.declare([
      'web',
      app({ kind: 'Job', hook: 'pre-install', image: 'busybox:NOT:VALID' }),
      { timeout: 3600 },
    ])
    const run = await stack.run('apply', { 'on-failure': 'rollback' })

    expect(errorOf(run)).toMatch(
      /helm was stopped.*stays installed\.\nJob\/web-app-1 \(a hook\).*InvalidImageName/,
    )
    expect([outcomes(run), await stack.releases()]).toEqual([{ web: 'failed >1' }, { web: 'failed 1' }])
  })

  test.concurrent.each(['Job', 'Pod'])('a %s hook that is deleted as it fails is explained', async (kind) => {
    const stack = await newWorkloadStack(cluster, helm)
    const hook = (script) => ({ kind, hook: 'pre-install', script })
    stack.declare([
      'web',
      { workloads: { check: hook('exit 0'), migrate: hook('sleep 1; echo no such table; exit 7') } },
    ])
    const message = errorOf(await stack.run('apply'))

    expect(message).toMatch(/\/web-migrate\S* \(a hook\)[^]*exit code 7[^]*\| no such table/)
    expect(message).not.toContain('web-check')
    expect(await stack.kubectl('get', kind, '--output=name')).not.toContain('web-migrate')
  })

  test.concurrent(
    'when the API server goes away during a wait, the advice names the last deployed revision',
    async () => {
      const stack = await newWorkloadStack(cluster, helm)
      await stack.deployByHand('web', app())
      const unready = app({ probe: { exec: { command: ['false'] } } })
      await expect(stack.deployByHand('web', unready, '--wait', '--timeout=1s')).rejects.toThrow(
        'UPGRADE FAILED',
      )
      stack.declare(['web', unready, { wait: true, timeout: 20 }])
      const line = await openLine(cluster)
      const started = stack.start('apply', { kubeconfig: line.kubeconfig })
      await untilLogged(started, 'waiting for Deployment/web-app')
      line.cut()

      expect(errorOf(await started.ended)).toMatch(/web may be left pending. The next apply frees it/)
      expect(await stack.releases()).toEqual({ web: 'pending-upgrade 3' })
    },
  )
})

test.concurrent(
  'a release without wait is confirmed at the end, when a later one has brought its Secret',
  async () => {
    const stack = await newWorkloadStack(cluster, HELMS[0])
    const broken = { probe: { exec: { command: ['false'] } } }
    await stack.deployByHand('web', { workloads: { broken } })
    const workloads = {
      broken,
      app: { secret: 'late' },
      set: { kind: 'StatefulSet' },
      job: { kind: 'Job', script: 'exit 0' },
    }
    stack.declare(['web', { workloads }], ['keys', { objects: [secret('late')] }])
    const run = await stack.run('apply')

    expect([run.code, outcomes(run)]).toEqual([0, { web: 'upgraded 1>2', keys: 'installed >1' }])
    expect(await stack.get('deployment/web-app', '.status.availableReplicas')).toBe('1')
    expect(
      await stack.kubectl('get', 'secrets', '--selector=helmfile-gate/unconfirmed', '--output=name'),
    ).toBe('')
  },
)

test.concurrent(
  'a rollout that failed fails again when the job is run again, and logs can be left out',
  async () => {
    const stack = await newWorkloadStack(cluster, HELMS[1])
    stack.declare(['web', app({ kind: 'Pod', script: 'echo private words; exit 4' })])
    const first = await stack.run('apply')
    const second = await stack.run('apply', { 'pod-logs': 'false' })

    expect(errorOf(first)).toMatch(/Pod\/web-app: container main exited with code 4[^]*\| private words/)
    expect(errorOf(second)).toContain('exited with code 4')
    expect(errorOf(second)).not.toContain('private words')
    expect([second.code, outcomes(second)]).toEqual([1, { web: 'failed 1>1' }])
  },
)

test.concurrent(
  "where only helm reaches the cluster, helm's own wait stands in, and the report says so",
  async () => {
    const stack = await newWorkloadStack(cluster, HELMS[0])
    stack.declare(['web', app({ probe: { exec: { command: ['false'] } } }), { timeout: 2 }])
    const run = await stack.run('apply', {
      kubeconfig: await onlyForHelm(cluster),
      'wait-for-rollout': 'true',
    })

    expect([run.code, run.statuses]).toEqual([1, { web: 'failed' }])
    expect(run.report.unchecked).toContainEqual(expect.stringContaining("helm's own wait stood in"))
  },
)

test.concurrent('with a helm that writes no labels, a failed rollout fails again too', async () => {
  const script = `#!/bin/sh
[ "$1" = version ] || exec ${HELMS[1].path} "$@"
${HELMS[1].path} "$@" | sed s/${HELMS[1].version}/3.12.3/
`
  const stack = await newWorkloadStack(cluster, { ...HELMS[1], path: `${folder({ helm: script })}/helm` })
  stack.declare(['web', app({ kind: 'Pod', script: 'exit 4' })])
  // A newer helm-diff is refused with such a helm.
  const plugin = readFileSync(`${helmDiffFolder()}/plugin.yaml`, 'utf8')
  const HELM_PLUGINS = folder({
    'diff/plugin.yaml': plugin.replace(/^version: .*/m, 'version: 3.12.3'),
    'diff/bin/diff': `#!/bin/sh\nexec ${helmDiffFolder()}/bin/diff "$@"\n`,
  })
  for (const outcome of ['failed >1', 'failed 1>1']) {
    const run = await stack.run('apply', {}, { env: { HELM_PLUGINS } })
    expect([run.report.tools.helm, outcomes(run)]).toEqual(['3.12.3', { web: outcome }])
  }
})
