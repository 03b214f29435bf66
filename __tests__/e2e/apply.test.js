import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { hook, newStack, sharedCluster, until } from '../support/deploy.js'
import { startRegistry } from '../support/registry.js'

const cluster = sharedCluster()
const loggedHook = (event, script) => ({ ...hook(event, script), showlogs: true })

describe.each(HELMS)('on Helm $major', (helm) => {
  test('a CRD and its first use install in one run, which helmfile alone cannot; a second run changes nothing', async () => {
    const stack = await newStack(cluster, helm)
    stack.declare([
      { name: 'web', values: [{ widget: true }], needs: ['operator'] },
      { name: 'operator', chart: 'acme/operator' },
      { name: 'db', chart: 'acme/database' },
      { name: 'extra', chart: 'acme/adaptive', needs: ['operator'] },
    ])
    const plain = await stack.direct('helmfile', 'apply', '--selector=name=web', '--include-needs')
    expect(plain.stderr).toContain('no matches for kind "Widget"')

    const first = await stack.run('apply')
    expect(first.report.findings.filter(({ severity }) => severity !== 'notice')).toEqual([])
    expect(first.statuses).toEqual({
      operator: 'installed',
      db: 'installed',
      web: 'installed',
      extra: 'installed',
    })
    expect(first.outputs).toMatchObject({ result: 'passed', 'failure-reason': '', changed: 'true' })
    expect(first.log.match(/::group::Install.*/g).slice(-2)).toEqual(
      ['web', 'extra'].map((name) => `::group::Install ${stack.namespace}/${name} 1.0.0`),
    )
    expect(first.log).not.toContain('Notes with a password')
    expect(first.summary).toMatch(
      /^## ✅ Applied: 4 releases installed\n\nEnvironment .*default.* · Cluster .*127\.0\.0\.1/,
    )
    expect(await stack.get('widgets.' + stack.namespace + '.example.com', '.items[*].metadata.name')).toBe(
      'extra web',
    )
    expect(readdirSync(first.temp)).toEqual([expect.stringMatching(/^helmfile-gate-report-/)])

    const second = await stack.run('apply')
    expect(Object.values(second.statuses)).toEqual(Array(4).fill('unchanged'))
    expect(second.outputs).toMatchObject({ result: 'passed', changed: 'false' })
    expect(Object.values(await stack.releases())).toEqual(Array(4).fill('deployed 1'))
  })

  test('an installed release starts to use a CRD that arrives in the same run, and another is uninstalled', async () => {
    const stack = await newStack(cluster, helm)
    const later = [
      { name: 'extra', chart: 'acme/adaptive' },
      { name: 'db', chart: 'acme/database' },
    ]
    stack.declare([{ name: 'web' }, { name: 'old' }, ...later])
    await stack.run('apply')
    const password = await stack.get('secret/db', '.data.password')

    stack.declare([
      { name: 'operator', chart: 'acme/operator' },
      { name: 'web', values: [{ widget: true }], needs: ['operator'] },
      { name: 'old', installed: false },
      { name: 'never', installed: false },
      ...later.map((release) => ({ ...release, needs: ['operator'] })),
    ])
    const { statuses, report } = await stack.run('apply')
    expect(report.findings).toEqual([])
    expect(statuses).toEqual({
      operator: 'installed',
      web: 'upgraded',
      old: 'deleted',
      never: 'unchanged',
      extra: 'upgraded',
      db: 'unchanged',
    })
    expect(await stack.releases()).not.toHaveProperty('old')
    expect(await stack.get('secret/db', '.data.password')).toBe(password)
  })

  test('after a failure nothing else starts, and the failed release is deployed again though its diff is empty', async () => {
    const stack = await newStack(cluster, helm)
    await cluster.kubectl('create', 'namespace', stack.namespace)
    const quota = ['quota', 'none', '-n', stack.namespace]
    const status = JSON.stringify({ status: { hard: { services: '0' }, used: { services: '0' } } })
    // The quota arrives in mid-apply, where preflight cannot foresee it.
    const impose = `kubectl create ${quota.join(' ')} --hard=services=0 &&
      kubectl patch ${quota.join(' ')} --subresource=status --type=merge -p '${status}'`
    stack.declare([
      { name: 'first', hooks: [loggedHook('postsync', impose)] },
      { name: 'broken', values: [{ port: 80 }] },
      { name: 'last' },
    ])
    write(stack.dir, {
      'next.yaml': stack.state([{ name: 'next', hooks: [loggedHook('presync', 'touch begun')] }]),
    })

    const failed = await stack.run('apply', { 'fail-on': 'never', file: ['helmfile.yaml', 'next.yaml'] })
    expect(failed.code).toBe(1)
    expect(failed.outputs).toMatchObject({
      result: 'failed',
      'failure-reason': 'apply-failed',
      changed: 'true',
    })
    expect(failed.statuses).toEqual({
      first: 'installed',
      broken: 'failed',
      last: 'not-attempted',
      next: 'not-attempted',
    })
    expect(existsSync(join(stack.dir, 'begun'))).toBe(false)
    expect(failed.annotations).toMatchObject([
      {
        severity: 'error',
        file: 'helmfile.yaml',
        line: `${stack.lineOf('name: broken')}`,
        message: expect.stringContaining('exceeded quota'),
      },
    ])
    expect(await stack.releases()).toEqual({ first: 'deployed 1', broken: 'failed 1' })

    await cluster.kubectl('delete', ...quota)
    const again = await stack.run('apply')
    expect(again.statuses).toEqual({ first: 'unchanged', broken: 'upgraded', last: 'installed' })
    expect(again.report.releases[1].change).toMatchObject({ action: 'upgrade', objects: [] })
    expect(await stack.releases()).toMatchObject({ broken: 'deployed 2' })
  })

  test('a release left pending stops the run before any change, and the command given frees it', async () => {
    const stack = await newStack(cluster, helm)
    const args = [
      'install',
      'web',
      `${stack.site.url}/app-1.0.0.tgz`,
      '-n',
      stack.namespace,
      '--create-namespace',
    ]
    const killed = spawn(helm.path, [...args, '--set=hang=true'], { env: stack.env })
    await until(async () => (await stack.releases()).web)
    killed.kill('SIGKILL')
    await once(killed, 'close')
    stack.declare([{ name: 'first' }, { name: 'web' }])

    expect((await stack.run('plan')).outputs['failure-reason']).toBe('release-stuck')
    const { outputs, report, statuses } = await stack.run('apply', { 'fail-on': 'never' })
    expect(outputs['failure-reason']).toBe('release-stuck')
    expect(statuses).toEqual({ first: 'not-attempted', web: 'not-attempted' })
    expect(await stack.releases()).toEqual({ web: 'pending-install 1' })

    await stack.direct('sh', '-c', report.findings[0].message.split('free it with: ')[1])
    expect((await stack.run('apply')).statuses).toEqual({ first: 'installed', web: 'upgraded' })
  })

  test('cancelling reaches helm, starts nothing else and names the release', async () => {
    const stack = await newStack(cluster, helm)
    stack.declare([{ name: 'first' }, { name: 'slow', values: [{ hang: true }] }, { name: 'queued' }])
    const { child, ended, output } = stack.start('apply')
    await until(() => stack.get('jobs', '.items[*].metadata.name'))
    await until(() => output.stdout.includes(`${stack.namespace}/first: installed`))
    child.kill('SIGINT')

    const { outputs, statuses, report, code, temp } = await ended
    expect([code, outputs['failure-reason']]).toEqual([1, 'cancelled'])
    expect(statuses).toEqual({ first: 'installed', slow: 'failed', queued: 'not-attempted' })
    expect(report.findings).toMatchObject([
      { rule: 'cancelled', release: 'slow', message: expect.stringContaining('The next apply frees it') },
    ])
    expect(await stack.releases()).toEqual({ first: 'deployed 1', slow: 'failed 1' })
    expect(readdirSync(temp)).toHaveLength(1)
  })

  test('a bad pin in the last file changes nothing; once fixed, the second file waits for a slow first', async () => {
    const stack = await newStack(cluster, helm)
    const order = join(stack.dir, 'order')
    const files = (version) => ({
      'helmfile.d/1.yaml': stack.state([
        { name: 'first', hooks: [loggedHook('postsync', `sleep 1; echo first >>${order}`)] },
      ]),
      'helmfile.d/2.yaml': stack.state([
        {
          name: 'second',
          version,
          hooks: [loggedHook('presync', `echo second >>${order}; echo '##[error]second'`)],
        },
      ]),
    })
    write(stack.dir, { ...files('1.0.9'), '.helmfile-gate.yaml': 'rules: { pin-not-found: off }' })
    const refused = await stack.run('apply', { 'fail-on': 'never' })
    expect(refused.outputs['failure-reason']).toBe('validation-failed')
    expect(refused.places).toEqual(['validation-failed'])
    expect(refused.statuses).toEqual({ first: 'not-attempted', second: 'not-attempted' })
    expect(await stack.releases()).toEqual({})

    write(stack.dir, files('1.1.0'))
    const { outputs, log } = await stack.run('apply')
    expect(outputs.result).toBe('passed')
    expect(readFileSync(order, 'utf8')).toBe('first\nsecond\n')
    expect(log).toContain('hook[presync] logs | ## [error]second')
  })

  test('OCI, patched and local charts deploy as they were validated, whatever happens to their source', async () => {
    const stack = await newStack(cluster, helm)
    const registry = await startRegistry()
    await registry.push({ name: 'boxed', version: '2.0.0' })
    const patch = (name) => ({
      apiVersion: 'v1',
      kind: 'ConfigMap',
      metadata: { name },
      data: { patched: 'yes' },
    })
    const dependencies = [{ name: 'database', version: '1.0.0', repository: '@acme' }]
    write(stack.dir, chartAt('local', { name: 'local', version: '0.1.0', dependencies }))
    const releases = [
      { name: 'first', hooks: [loggedHook('presync', 'true')] },
      { name: 'plain' },
      { name: 'oci', chart: `oci://${registry.host}/charts/boxed`, version: '2.0.0', plainHttp: true },
      { name: 'patched', strategicMergePatches: [patch('patched')] },
      { name: 'local', chart: './local', version: '' },
    ]
    stack.declare(releases)
    stack.site.fault = (request, response) =>
      stack.site.requests.filter((path) => `/${path}` === request.url).length > 1 &&
      response.writeHead(404).end()

    const first = await stack.run('apply')
    expect(first.report.findings).toEqual([])
    expect(Object.values(first.statuses)).toEqual(Array(5).fill('installed'))
    expect(await stack.get('configmap/oci', '.data.version')).toBe('2.0.0')
    expect(await stack.get('configmap/patched', '.data.patched')).toBe('yes')
    expect(await stack.get('secret/local', '.kind')).toBe('Secret')
    expect(await stack.get('configmap/local', '.data.greeting')).toBe('hello')
    expect(existsSync(join(stack.dir, 'local/charts'))).toBe(false)

    stack.site.fault = undefined
    stack.declare(releases.slice(1, 4))
    expect((await stack.run('apply')).statuses).toEqual({
      plain: 'unchanged',
      oci: 'unchanged',
      patched: 'unchanged',
    })
  })

  test('where helm-diff is asked, a lookup is no change and a missing kind is one', async () => {
    const stack = await newStack(cluster, helm)
    stack.declare([{ name: 'db', chart: 'acme/database' }, { name: 'web' }, { name: 'api' }])
    await stack.run('apply')
    stack.declare([
      { name: 'operator', chart: 'acme/operator' },
      { name: 'db', chart: 'acme/database' },
      { name: 'web', values: [{ widget: true }], needs: ['operator'] },
      { name: 'api', values: [{ greeting: 'hi' }] },
    ])
    const { statuses, report } = await stack.run('apply', {
      'helmfile-flags': '--suppress-output-line-regex=nothing',
    })
    expect(report.findings).toEqual([])
    expect(statuses).toEqual({ operator: 'installed', db: 'unchanged', web: 'upgraded', api: 'upgraded' })
  })
})
