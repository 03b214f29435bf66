import { execFileSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../src/base/process.ts'
import { runCli } from '../support/action.js'
import { bin, folder, HELMS, ROOT, write } from '../support/bed.js'
import { newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()

test('it gives the answer of the action, with an exit code for each kind of ending', async () => {
  const stack = await newStack(cluster, HELMS[0])
  stack.declare([{ name: 'web' }, { name: 'api', version: '1.0.9' }])
  const text = await runCli(stack.dir, ['validate'])
  expect(text.code).toBe(1)
  expect(text.stdout).toContain(`helmfile.yaml:${stack.lineOf('1.0.9')}  error  pin-not-found`)

  const json = await runCli(folder(), ['validate', '-C', stack.dir, '--format=json'])
  expect(JSON.parse(json.stdout).findings).toMatchObject([{ rule: 'pin-not-found', release: 'api' }])
  const passed = await runCli(stack.dir, [
    'validate',
    '-l',
    'name=web',
    '-l',
    'name=db',
    '--enabled-only',
    '--format',
    'markdown',
  ])
  expect([passed.code, passed.stdout.split('\n')[0]]).toEqual([
    0,
    '## ✅ Validation passed: 1 release checked',
  ])
  expect((await runCli(stack.dir, ['validate', '--mode', 'ofline'])).code).toBe(2)
})

test.each([
  [['valdate'], '"valdate" is not a command. Did you mean "validate"?'],
  [['validate', '--enviroment', 'a'], '--enviroment is not an input. Did you mean "--environment"?'],
  [['validate', '--file'], '--file needs a value.'],
  [['validate', 'helmfile.yaml'], 'validate takes no further argument; name a helmfile with --file.'],
  [['emit-ref'], 'emit-ref needs the name of a release or catalogue entry.'],
  [['plan', '--format=xml'], '--format is one of text, json, markdown, sarif.'],
])('%j is refused', async (args, message) => {
  expect(await runCli(folder(), args)).toEqual({ code: 2, stdout: '', stderr: `${message}\n` })
})

test('emit-ref and emit-values print one pin of a catalogue or of a helmfile', async () => {
  const stack = await newStack(cluster, HELMS[0])
  stack.declare([{ name: 'web', values: [{ greeting: 'hi' }], set: [{ name: 'port', value: 80 }] }])
  write(stack.dir, {
    'charts.yaml': `charts:
  boxed: { chart: box, version: "1.10", repo_url: "oci://example.com/charts", use_oci: true, values: { mode: "on" } }
  filled: { chart: a, version: 1.0.0, repo_url: "https://example.com", repo_name: x, values: { host: "{{DOMAIN}}" } }
`,
  })
  const emit = async (...args) => Object.values(await runCli(stack.dir, args))
  const catalogue = '--charts-file=charts.yaml'
  expect(await emit('emit-ref', 'boxed', catalogue)).toEqual([
    0,
    'oci://example.com/charts/box 1.10 default oci://example.com/charts\n',
    '',
  ])
  expect(await emit('emit-values', 'boxed', catalogue)).toEqual([0, 'mode: "on"\n', ''])
  expect(await emit('emit-values', 'filled', catalogue)).toEqual([
    2,
    '',
    expect.stringContaining('{{DOMAIN}}'),
  ])
  expect(await emit('emit-ref', 'web')).toEqual([
    0,
    `acme/app 1.0.0 ${stack.namespace} ${stack.site.url}\n`,
    '',
  ])
  expect(await emit('emit-values', 'web')).toEqual([0, 'greeting: hi\nport: 80\n', ''])
  expect(await emit('emit-ref', 'wep')).toEqual([2, '', expect.stringContaining('Did you mean "web"?')])
})

test('--version prints the version of the package', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  expect(await runCli(folder(), ['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' })
})

describe('installed outside the checkout', () => {
  const npm = (cwd, ...args) =>
    execFileSync(bin('npm'), [...args, '--prefer-offline', '--no-audit', '--silent'], {
      cwd,
      encoding: 'utf8',
    })
  const sources = {
    'npm pack': (to) => join(to, npm(ROOT, 'pack', `--pack-destination=${to}`).trim()),
    'a git URL': (to) => {
      for (const path of ['package.json', 'package-lock.json', 'dist'])
        cpSync(join(ROOT, path), join(to, path), { recursive: true })
      const script =
        'git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm .'
      execFileSync('sh', ['-c', script], { cwd: to })
      return `git+file://${to}`
    },
  }

  test.each(Object.keys(sources))('from %s, it validates and applies', async (name) => {
    const project = folder({ 'package.json': '{}' })
    npm(project, 'install', sources[name](folder()))

    const stack = await newStack(cluster, HELMS[0])
    stack.declare([{ name: 'web' }])
    const tools = ['helm', 'helmfile', 'helm-diff'].map((tool) => `--${tool}-version=system`)
    const gate = (command) =>
      run(join(project, 'node_modules/.bin/helmfile-gate'), [command, ...tools], {
        cwd: stack.dir,
        env: stack.env,
      })
    expect((await gate('validate')).code).toBe(0)
    expect((await gate('apply')).stdout).toContain('Applied: 1 release installed')
  })
})
