// What does not depend on helm's major version.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { machine } from '../support/action.js'
import { bin, folder, HELMS, write } from '../support/bed.js'
import { hook, newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()
const [helm] = HELMS

/** A PATH on which one program is the given script. */
const wrapped = (name, script) => ({
  PATH: `${folder({ [name]: `#!/bin/sh\n${script}\n` })}:${machine().PATH}`,
})

test('a failed presync hook stops the releases after it', async () => {
  const stack = await newStack(cluster, helm)
  stack.declare([
    { name: 'first' },
    { name: 'hooked', hooks: [hook('presync', 'echo no backup >&2; exit 7')] },
    { name: 'last' },
  ])
  write(stack.dir, { 'next.yaml': stack.state([{ name: 'next', hooks: [hook('presync', 'touch begun')] }]) })
  const { statuses, report } = await stack.run('apply', { file: ['helmfile.yaml', 'next.yaml'] })
  expect(statuses).toEqual({
    first: 'installed',
    hooked: 'failed',
    last: 'not-attempted',
    next: 'not-attempted',
  })
  expect(existsSync(join(stack.dir, 'begun'))).toBe(false)
  expect(report.findings).toMatchObject([
    { rule: 'apply-failed', release: 'hooked', message: expect.stringContaining('no backup') },
  ])
  expect(await stack.releases()).toEqual({ first: 'deployed 1' })
})

test('a failed postsync hook fails its release, and stops those that need it', async () => {
  const stack = await newStack(cluster, helm)
  stack.declare([
    { name: 'hooked', hooks: [hook('postsync', 'echo smoke test failed >&2; exit 7')] },
    { name: 'last', needs: ['hooked'] },
  ])
  const { statuses, report } = await stack.run('apply')
  expect(statuses).toEqual({ hooked: 'failed', last: 'not-attempted' })
  expect(report.findings).toMatchObject([
    { release: 'hooked', message: expect.stringContaining('smoke test failed') },
  ])
  expect(await stack.releases()).toEqual({ hooked: 'deployed 1' })
})

test('a crash is a failure, although its exit code also means "changed"', async () => {
  const stack = await newStack(cluster, helm)
  stack.declare([{ name: 'web' }])
  const crash = `case " $* " in *" apply "*) echo 'panic: send on closed channel' >&2; exit 2;; esac`
  const { outputs, report } = await stack.run(
    'apply',
    {},
    { env: wrapped('helmfile', `${crash}\nexec ${bin('helmfile')} "$@"`) },
  )
  expect(outputs['failure-reason']).toBe('apply-failed')
  expect(report.findings[0].message).toBe('helmfile crashed: panic: send on closed channel')
})

test('a release that is not deployed in the end fails the run', async () => {
  const stack = await newStack(cluster, helm)
  const remove = hook('postsync', `helm uninstall web -n ${stack.namespace}`)
  stack.declare([{ name: 'web' }, { name: 'rude', hooks: [remove] }])
  const { statuses, report } = await stack.run('apply')
  expect(statuses).toEqual({ web: 'failed', rude: 'installed' })
  expect(report.findings[0].message).toBe('Afterwards, web is not installed; it should be deployed.')
})

test('a release that appears only after validation is not deployed', async () => {
  const stack = await newStack(cluster, helm)
  write(stack.dir, { 'next.yaml': stack.state([{ name: 'smuggled' }, { name: 'web' }]) })
  stack.declare([{ name: 'web', hooks: [hook('cleanup', 'cp next.yaml helmfile.yaml')] }])
  const { outputs, report } = await stack.run('apply')
  expect(outputs['failure-reason']).toBe('apply-failed')
  expect(report.findings[0].message).toContain('smuggled was not validated')
  expect(await stack.releases()).toEqual({})
})

test('selecting no release is a failure; a selector leaves the others alone', async () => {
  const stack = await newStack(cluster, helm)
  stack.declare([{ name: 'db' }, { name: 'web', needs: ['db'] }, { name: 'other', version: '9.9.9' }])
  const none = await stack.run('apply', { selector: 'name=wbe' })
  expect([none.outputs['failure-reason'], ...none.places]).toEqual([
    'validation-failed',
    'no-releases helmfile.yaml:1',
  ])

  const flags = ['--include-needs', '--set greeting=hi']
  const some = await stack.run('apply', { selector: 'name=web', 'helmfile-flags': flags })
  expect(some.statuses).toEqual({ db: 'installed', web: 'installed' })
  expect(await stack.get('configmap/web', '.data.greeting')).toBe('hi')
})

test('without helm-diff a first install works, and a run that needs it changes nothing', async () => {
  const stack = await newStack(cluster, helm)
  stack.declare([{ name: 'web' }])
  expect((await stack.run('apply', {}, { helmDiff: false })).statuses).toEqual({ web: 'installed' })

  stack.declare([{ name: 'new' }, { name: 'web' }])
  const { outputs, report } = await stack.run('apply', {}, { helmDiff: false })
  expect(outputs['failure-reason']).toBe('install-failed')
  expect(report.findings[0].message).toContain('needs the helm-diff plugin')
  expect(await stack.releases()).toEqual({ web: 'deployed 1' })
})

test('a cluster that does not answer, or does not know the user, is named', async () => {
  const stack = await newStack(cluster, helm)
  stack.declare([{ name: 'web' }])
  const config = JSON.parse(cluster.kubeconfigFor(undefined))
  const stranger = JSON.stringify({
    ...config,
    users: [{ ...config.users[0], user: { token: 'not-a-known-token' } }],
  })
  const elsewhere = JSON.stringify(config).replace(cluster.server, stack.site.url)
  for (const [kubeconfig, server] of [
    [btoa(stranger), cluster.server],
    [elsewhere, stack.site.url],
  ]) {
    const { outputs, report } = await stack.run('apply', { kubeconfig })
    expect(outputs['failure-reason']).toBe('cluster-unreachable')
    expect(report.findings[0].message).toContain(`The cluster at ${server}`)
  }
  expect((await stack.run('apply', { kubeconfig: '~/.kube/config' })).outputs['failure-reason']).toBe(
    'bad-input',
  )
})

test('each release goes to the context that the helmfile names for it', async () => {
  const stack = await newStack(cluster, helm)
  const config = JSON.parse(cluster.kubeconfigFor(undefined))
  const [{ context }] = config.contexts
  config.contexts = ['blue', 'green'].map((name) => ({
    name,
    context: { ...context, namespace: `${stack.namespace}-${name}` },
  }))
  config['current-context'] = 'missing'
  const release = { name: 'web', namespace: undefined }
  stack.declare([release, { ...release, kubeContext: 'green', version: '1.1.0' }], {
    helmDefaults: { kubeContext: 'blue' },
  })

  const { report } = await stack.run('apply', { kubeconfig: JSON.stringify(config) })
  expect(report.findings).toEqual([])
  expect(report.releases).toMatchObject(
    ['blue', 'green'].map((kubeContext) => ({ kubeContext, status: 'installed' })),
  )
  expect(
    await cluster.kubectl(
      'get',
      'configmap/web',
      '-n',
      `${stack.namespace}-green`,
      '-o',
      'jsonpath={.data.version}',
    ),
  ).toBe('1.1.0')
})

test('of two state files that declare one release, the last has its way', async () => {
  const stack = await newStack(cluster, helm)
  const greeting = (text) => stack.state([{ name: 'web', values: [{ greeting: text }] }])
  write(stack.dir, { 'helmfile.d/1.yaml': greeting('first'), 'helmfile.d/2.yaml': greeting('last') })
  for (const revision of [2, 4]) {
    expect((await stack.run('apply')).outputs.result).toBe('passed')
    expect(await stack.releases()).toEqual({ web: `deployed ${revision}` })
    expect(await stack.get('configmap/web', '.data.greeting')).toBe('last')
  }
})

test('reinstallIfForbidden may delete and install the release that failed', async () => {
  const stack = await newStack(cluster, helm)
  const set = `apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  serviceName: {{ .Values.greeting }}
  selector: { matchLabels: { app: db } }
  template: { metadata: { labels: { app: db } }, spec: { containers: [{ name: db, image: db }] } }
`
  stack.site.publish({ name: 'set', version: '1.0.0', files: { 'templates/set.yaml': set } })
  const db = { name: 'db', chart: 'acme/set', updateStrategy: 'reinstallIfForbidden' }
  const noPods = { 'wait-for-rollout': 'false' }
  stack.declare([db])
  await stack.run('apply', noPods)
  const events = ['presync', 'preuninstall', 'postuninstall', 'postsync']
  const hooks = events.map((event) => hook(event, `echo ${event} >> events`))
  stack.declare([{ ...db, values: [{ greeting: 'other' }], hooks }, { name: 'next' }])
  const { statuses, report } = await stack.run('apply', noPods)
  expect(statuses).toEqual({ db: 'upgraded', next: 'installed' })
  expect(readFileSync(join(stack.dir, 'events'), 'utf8').trim().split('\n')).toEqual(events)
  expect(report.releases[0].change.hooks).toEqual(events.map((event) => ({ event })))
  expect(await stack.get('statefulset/db', '.spec.serviceName')).toBe('other')
})

test('a manifest error stops apply as it stops plan, unless the config lowers it', async () => {
  const stack = await newStack(cluster, helm)
  const pod =
    'apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec: { containers: [{ name: a, image: a, readinessProbe: { tcpSocket: { port: web } } }] }\n'
  stack.site.publish({ name: 'flawed', version: '1.0.0', files: { 'templates/pod.yaml': pod } })
  stack.declare([{ name: 'web', chart: 'acme/flawed', values: [{ greeting: 'hi' }] }])
  expect((await stack.run('plan')).report.findings).toMatchObject([{ rule: 'probe-port', severity: 'error' }])
  expect((await stack.run('apply')).statuses).toEqual({ web: 'not-attempted' })
  write(stack.dir, { '.helmfile-gate.yaml': 'rules: { probe-port: warning }' })
  const applied = await stack.run('apply', { 'wait-for-rollout': 'false' })
  expect(applied.report).toMatchObject({
    result: 'passed',
    findings: [{ rule: 'probe-port', severity: 'warning' }],
  })
})
