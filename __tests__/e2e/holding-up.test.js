// Floods of output, a killed action, faults of the machine, and the debug log.
import { execFileSync } from 'node:child_process'
import { chmodSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { runAction, runCli } from '../support/action.js'
import { folder, HELMS, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { hook, newStack, sharedCluster, until } from '../support/deploy.js'

const cluster = sharedCluster()
const [helm] = HELMS

const localStack = (release = {}, files = {}) =>
  folder({
    'helmfile.yaml': `releases: ${JSON.stringify([{ name: 'web', chart: './web', ...release }])}`,
    ...chartAt('web', { name: 'web', version: '0.1.0' }),
    ...files,
  })
const messages = ({ report }) => report.findings.map(({ message }) => message)
const processesWith = (text) =>
  execFileSync('ps', ['-A', '-ww', '-o', 'args='], { encoding: 'utf8' })
    .split('\n')
    .filter((line) => line.includes(text))
/** No file's mode stops root, unless it gives up these capabilities. */
const through = process.getuid() === 0 ? ['setpriv', '--bounding-set=-dac_override,-dac_read_search'] : []

test.each([
  ['one line', "head -c 1000000 /dev/zero | tr '\\0' x"],
  ['blanks', "head -c 1000000 /dev/zero | tr '\\0' ' '; echo x"],
  ['empty lines', "yes '' | head -c 1000000; echo x"],
])('a failing hook that prints 1 MB as %s is reported', async (_, flood) => {
  const hooks = [hook('prepare', `{ echo no backup; ${flood}; } >&2; exit 3`)]
  const { places, annotations } = await runAction(localStack({ hooks }))
  expect(places).toEqual(['helmfile-error helmfile.yaml:1'])
  expect(annotations[0].message).toMatch(/The hook .* failed: exit code 3: no backup/)
})

test('helmfile, the relay, helm and what a hook left behind end when the action is killed', async () => {
  const stack = await newStack(cluster, helm)
  const temp = folder()
  const deaf = `sh -c 'trap "" INT TERM; while :; do sleep 1; done' ${temp}/left-behind >/dev/null 2>&1 &`
  stack.declare([{ name: 'slow', values: [{ hang: true }], hooks: [hook('prepare', deaf)] }])
  const { child, ended } = stack.start('apply', {}, { env: { RUNNER_TEMP: temp } })
  await until(() => stack.get('jobs', '.items[*].metadata.name'))
  expect(processesWith(temp).join('\n')).toMatch(
    /^(?=.*helmfile )(?=.*relay-)(?=.*helm upgrade)(?=.*left-behind)/s,
  )

  child.kill('SIGKILL')
  await expect(ended).rejects.toThrow('no report')
  await until(() => processesWith(temp).length === 0)
  expect((await stack.releases()).slow).toMatch(/^(failed|pending-install) 1$/)
})

describe('a fault of the machine gets its cause in one line', () => {
  const cause = (temp, words) =>
    `The temporary folder ${temp} cannot be used: ${words}. Set RUNNER_TEMP, or TMPDIR on the command line, to another folder.`
  /** Only root can mount a folder, so these faults are injected. */
  const injecting = (patch) => {
    const script = `import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
const real = { ...fs }
const inTemp = (path) => String(path).startsWith(process.env.RUNNER_TEMP)
const refuse = (code) => { throw Object.assign(new Error(code), { code }) }
${patch}
syncBuiltinESMExports()`
    return { NODE_OPTIONS: `--import=${folder({ 'fault.mjs': script })}/fault.mjs`, TMPDIR: folder() }
  }

  test('a read-only temporary folder', async () => {
    const temp = folder()
    chmodSync(temp, 0o500)
    const run = await runAction(localStack(), {}, { through, env: { RUNNER_TEMP: temp, TMPDIR: folder() } })
    expect([run.outputs['failure-reason'], ...messages(run)]).toEqual([
      'bad-input',
      cause(temp, 'permission denied'),
    ])
  })

  test('a noexec temporary folder, before a hook runs', async () => {
    const env = injecting(
      `fs.accessSync = (path, mode) => inTemp(path) ? refuse('EACCES') : real.accessSync(path, mode)`,
    )
    const dir = localStack({ hooks: [hook('prepare', 'touch begun')] })
    const run = await runAction(dir, {}, { env })
    expect(messages(run)).toEqual([cause(run.temp, 'it is mounted noexec, so no program can run from it')])
    expect(existsSync(join(dir, 'begun'))).toBe(false)
  })

  test('a disk that fills up while the relay answers', async () => {
    const env = injecting(`fs.statfsSync = (path) => ({ ...real.statfsSync(path), bavail: 0, bfree: 0 })
fs.writeFileSync = (path, ...rest) => /\\d\\.out$/.test(path) ? refuse('ENOSPC') : real.writeFileSync(path, ...rest)`)
    const stack = await newStack(cluster, helm)
    stack.declare([{ name: 'web' }])
    const run = await stack.run('apply', {}, { env })
    expect(messages(run)).toEqual([cause(run.temp, 'no space left on device')])
    expect([await stack.releases(), readdirSync(run.temp).length]).toEqual([{}, 1])
  })

  test.each(['helmfile.yaml', '.helmfile-gate.yaml', 'values.yaml', 'web/Chart.yaml'])(
    'an unreadable %s',
    async (name) => {
      const dir = localStack(
        { values: ['values.yaml'] },
        { '.helmfile-gate.yaml': 'rules: {}', 'values.yaml': 'a: 1' },
      )
      chmodSync(join(dir, name), 0)
      const run = await runAction(dir, {}, { through })
      chmodSync(join(dir, name), 0o700)
      expect(run.code).toBe(1)
      expect(messages(run)).toEqual([expect.stringMatching(new RegExp(`^.*${name}.*permission denied.*$`))])
    },
  )

  test('an unreadable kubeconfig matters only to a command that needs it', async () => {
    const dir = localStack({}, { kubeconfig: 'clusters: []' })
    chmodSync(join(dir, 'kubeconfig'), 0)
    const options = { through, env: { KUBECONFIG: join(dir, 'kubeconfig') } }
    expect(messages(await runAction(dir, {}, options))).toEqual([])
    expect(messages(await runAction(dir, { command: 'plan' }, options))).toEqual([
      'Cannot use kubeconfig: permission denied.',
    ])
  })
})

test('the debug log has each program, relay answer and request with its time, and no secret', async () => {
  const stack = await newStack(cluster, helm)
  const repositories = [{ name: 'acme', url: stack.site.url, username: 'someone', password: 'tiny' }]
  stack.declare([{ name: 'web', set: [{ name: 'greeting', value: 'pin42' }] }], { repositories })
  const inputs = { 'helmfile-flags': ['--set b=fl4g', '--state-values-set=c=st4te'] }
  const { log, outputs } = await stack.run('apply', inputs, { env: { RUNNER_DEBUG: '1' } })
  expect(outputs.result).toBe('passed')
  for (const call of [
    /program \S+helmfile .* apply .*-> exit \d/,
    /program \S+helm upgrade .*--set.greeting=\*\*\*.* -> exit 0/,
    /relay helm .*template web .* -> exit 0/,
    /http GET http:\S+\/index.yaml -> 200/,
  ])
    expect(log).toMatch(new RegExp(`^::debug::\\d+\\.\\d{3} s ${call.source}$`, 'm'))
  expect(log.match(/^::debug::.*(tiny|pin42|fl4g|st4te).*/gm)).toBeNull()
})

test('the command line has that log with --debug only, on standard error', async () => {
  const args = ['validate', '--mode=offline', '--format=json']
  const [plain, debug] = [await runCli(localStack(), args), await runCli(localStack(), ['--debug', ...args])]
  expect(plain.stderr).not.toContain('debug:')
  expect(debug.stderr).toMatch(/^debug: [\d.]+ s program \S+helmfile .* list .*-> exit 0$/m)
  expect(JSON.parse(debug.stdout).result).toBe('passed')
})

describe('advice on a helmfile that does not load', () => {
  const release = 'releases:\n  - name: web\n    chart: ./web\n'

  test('a template in a plain file is placed on its line', async () => {
    const files = {
      'value.yaml': `${release}    version: {{ env "V" }}\n`,
      'quoted.yaml': `${release}    namespace: "{{ .Release.Name }}"\n    version: "{{ env "V" }}"\n`,
      'later.yaml': `environments: {}\n---\n${release}{{ if true }}\n    wait: true\n{{ end }}\n`,
      'outer.yaml': `environments: { default: { values: [inner.yaml] } }\n---\n${release}`,
    }
    const dir = write(localStack(), { ...files, 'inner.yaml': '# {{ harmless }}\na: {{ env "A" }}\n' })
    const run = await runAction(dir, { file: Object.keys(files), mode: 'offline' })
    expect(run.places.map((place) => place.split(' ')[1])).toEqual([
      'value.yaml:4',
      'quoted.yaml:5',
      'later.yaml:6',
      'inner.yaml:2',
    ])
    const ofRelease = await runAction(write(dir, { 'helmfile.yaml': `${release}    values: [inner.yaml]\n` }))
    expect(ofRelease.places).toEqual(['render-failed inner.yaml:2'])
    for (const message of [run, ofRelease].flatMap(messages))
      expect(message).toMatch(/rename it to \w+\.yaml\.gotmpl\.$/)
  })

  test('without an environment, those that it has are named', async () => {
    const environments =
      'environments:\n  prod: { values: [{ ns: a }] }\n  staging: { values: [{ ns: b }] }\n---\n'
    const files = {
      'template.yaml.gotmpl': `${environments}${release}    namespace: {{ .Values.ns }}\n`,
      'file.yaml.gotmpl': `${environments}${release}    values: ['{{ .Environment.Name }}.yaml']\n`,
    }
    const off = `${environments}${release}    installed: {{ ne .Environment.Name "default" }}\n`
    const empty = await runAction(write(localStack(), { 'off.yaml.gotmpl': off }), {
      file: 'off.yaml.gotmpl',
    })
    const run = await runAction(write(localStack(), files), { file: Object.keys(files) })
    expect([run, empty].flatMap(messages)).toEqual(
      Array(3).fill(expect.stringContaining('declares only prod, staging. Name one')),
    )
  })
})
