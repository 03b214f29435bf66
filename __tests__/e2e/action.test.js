// The action's own edge: its tools, its outputs and its files.
import { readdirSync } from 'node:fs'
import { dirname } from 'node:path'
import { run } from '../../src/base/process.ts'
import { runAction } from '../support/action.js'
import { bin, folder, HELMS, ROOT, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { newStack, sharedCluster } from '../support/deploy.js'
import { serveMirror } from '../support/mirror.js'

const cluster = sharedCluster()
const BARE = { PATH: '/usr/bin:/bin', HELM_PLUGINS: '' }
const downloading = (mirror, helm) => ({
  'helm-version': helm.version,
  'helmfile-version': '1.5.2',
  'helm-diff-version': '3.15.10',
  'download-mirror': mirror.url,
  checksums: mirror.checksums,
})
const localStack = () =>
  folder({
    'helmfile.yaml': 'releases: [{ name: web, chart: ./web }]',
    ...chartAt('web', { name: 'web', version: '0.1.0' }),
  })

describe.each(HELMS)('on Helm $major', (helm) => {
  test('it installs its tools through a flaky mirror and applies; a warm cache makes no request', async () => {
    const mirror = await serveMirror({ helm, small: true })
    const seen = new Set()
    mirror.site.fault = ({ url }, response) =>
      !seen.has(url) && seen.add(url) && response.writeHead(503, { 'retry-after': '0' }).end()
    const stack = await newStack(cluster, helm)
    const options = { env: { ...BARE, RUNNER_TOOL_CACHE: folder() } }
    stack.declare([{ name: 'web' }])
    const first = await stack.run('apply', downloading(mirror, helm), options)
    expect(first.report).toMatchObject({
      result: 'passed',
      tools: { helm: helm.version, helmfile: '1.5.2', 'helm-diff': '3.15.10' },
    })

    mirror.site.requests.length = 0
    const asksHelmDiff = { 'helmfile-flags': '--suppress-output-line-regex=nothing' }
    const second = await stack.run('apply', { ...downloading(mirror, helm), ...asksHelmDiff }, options)
    expect([second.statuses, mirror.site.requests]).toEqual([{ web: 'unchanged' }, []])
  })

  test('a corrupted download is refused before it is unpacked', async () => {
    const mirror = await serveMirror({ helm, small: true })
    mirror.site.files[mirror.archives.helm] = mirror.site.files[mirror.archives.helmfile]
    const cache = folder()
    const { outputs, report } = await runAction(localStack(), downloading(mirror, helm), {
      env: { ...BARE, RUNNER_TOOL_CACHE: cache },
    })
    expect(outputs['failure-reason']).toBe('install-failed')
    expect(report.findings[0].message).toMatch(/checksum/i)
    expect(readdirSync(cache)).not.toContain('helm')
    expect(mirror.site.requests.join()).not.toContain('helm-diff')
  })
})

test('setup leaves the tools and the command line to later steps', async () => {
  const [, helm] = HELMS
  const mirror = await serveMirror({ helm, small: true })
  const { exported, summary, outputs } = await runAction(
    folder(),
    { command: 'setup', ...downloading(mirror, helm) },
    { env: BARE },
  )
  expect([outputs.result, summary]).toEqual(['passed', ''])
  const env = { ...exported.env, HOME: folder(), PATH: [...exported.path, BARE.PATH].join(':') }
  const later = await run('sh', ['-ec', 'helm diff version; helmfile-gate validate --format json'], {
    cwd: localStack(),
    env,
  })
  expect(later.code).toBe(0)
  expect(JSON.parse(later.stdout.replace(/.*\n/, '')).tools).toEqual({
    helm: helm.version,
    helmfile: '1.5.2',
  })
})

test.each([
  [
    { command: 'aply' },
    'command: "aply" is not one of setup, validate, plan, apply, rollback, destroy, history, rehearse. Did you mean "apply"?',
  ],
  [{ command: 'apply', 'helmfile-flags': '--concurrency 4' }, 'it would undo the order'],
  [{ 'helmfile-version': '1.2.3' }, '1.2.3'],
  [{ file: 'helmfile.yml' }, 'file: helmfile.yml does not exist'],
  [{ 'working-directory': 'web' }, 'The working directory has no helmfile.yaml'],
])('%j fails with outputs, an annotation, a summary and a report', async (inputs, message) => {
  const { code, outputs, annotations, summary, report } = await runAction(localStack(), inputs)
  expect(code).toBe(1)
  expect(outputs).toMatchObject({ result: 'failed', 'failure-reason': 'bad-input', changed: '' })
  expect(annotations).toMatchObject([
    { severity: 'error', title: 'bad-input', message: expect.stringContaining(message) },
  ])
  expect(summary).toMatch(/^## ❌ .* an input cannot be used/)
  expect(report).toMatchObject({ version: 1, result: 'failed', releases: [] })
})

test('helmfile 1.1 is given only the flags that it knows', async () => {
  const script = `#!/bin/sh
case "$*" in *--version* | version*) echo 'helmfile version 1.1.9'; exit;; *--sequential-helmfiles* | *--track-mode*) exit 9;; esac
exec ${bin('helmfile')} "$@"`
  const stack = await newStack(cluster, HELMS[1])
  stack.declare([{ name: 'web' }])
  const { report } = await stack.run(
    'apply',
    {},
    { env: { PATH: `${folder({ helmfile: script })}:${stack.env.PATH}` } },
  )
  expect(report).toMatchObject({ result: 'passed', tools: { helmfile: '1.1.9' } })
})

test('the demo refuses a bad pin and applies the example', async () => {
  const { code, stdout, stderr } = await run(bin('node'), ['scripts/demo.js'], {
    cwd: ROOT,
    env: { PATH: `${dirname(bin('node'))}:${BARE.PATH}` },
  })
  expect(stderr).toBe('')
  expect(stdout).toContain(
    'file=deploy/versions.yaml,line=3::examples/shop has no version 1.2.9. Nearest: 1.2.0, 1.3.0.',
  )
  expect(stdout).toContain('## ✅ Applied: 2 releases installed')
  expect(code).toBe(0)
})

test('a read-only folder that a hook leaves behind is removed too', async () => {
  const script = 'mkdir -p "$TMPDIR/a/b" && chmod -R a-w "$TMPDIR/a"'
  const hooks = [{ events: ['prepare'], command: 'sh', args: ['-c', script] }]
  const state = `releases: ${JSON.stringify([{ name: 'web', chart: './web', hooks }])}`
  const { outputs, temp } = await runAction(write(localStack(), { 'helmfile.yaml': state }))
  expect([outputs.result, readdirSync(temp).length]).toEqual(['passed', 1])
})
