import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { commit, git, repository } from '../support/git.js'

const APP = chartAt('app', { name: 'app', version: '1.0.0' })
/** Loading it leaves a file. */
const HELMFILE = `# {{ exec "touch" (list (requiredEnv "TRACE")) }}
releases: [{ name: web, chart: ./app }]
`

/** A checkout at a fork's commit, whose parent is the repository's own. */
function pullRequest(from = 'stranger/deploy') {
  const dir = repository({ ...APP, 'helmfile.yaml.gotmpl': HELMFILE })
  const own = git(dir, 'rev-parse', 'HEAD')
  git(dir, 'switch', '--detach')
  const fork = commit(dir, { 'app/values.yaml': 'greeting: fork\n' })
  const repo = { full_name: from }
  const pull = { pull_request: { number: 1, head: { sha: fork, repo }, base: { sha: own, ref: 'main' } } }
  const payloads = { workflow_run: { workflow_run: { head_sha: fork, head_repository: repo } } }

  async function outcome(name, inputs, workspace = dir) {
    const TRACE = join(folder(), 'trace')
    const payload = {
      repository: { full_name: 'acme/deploy', default_branch: 'main' },
      ...(payloads[name] ?? pull),
    }
    const { outputs, report } = await runAction(
      workspace,
      { mode: 'offline', ...inputs },
      { event: { name, payload }, env: { GITHUB_SHA: own, TRACE } },
    )
    const ran = existsSync(TRACE) ? 'ran' : 'ran nothing'
    return [
      ran,
      outputs['failure-reason'] || outputs.result,
      ...report.findings.map(({ message }) => message),
    ]
  }
  return { dir, own, fork, outcome }
}
const refused = (why) => ['ran nothing', 'untrusted-code', expect.stringContaining(why)]
const PASSED = ['ran', 'passed']

test.each(['pull_request_target', 'workflow_run'])(
  "on %s, only the repository's own commit is loaded",
  async (event) => {
    const { dir, outcome } = pullRequest()
    expect(await outcome(event, { mode: 'render' })).toEqual(refused("not at the repository's own commit"))
    git(dir, 'switch', 'main')
    expect(await outcome(event)).toEqual(PASSED)
  },
)

test.each([
  ['allow-untrusted-code', 'pull_request_target', { 'allow-untrusted-code': 'true' }, 'stranger/deploy'],
  ['pull_request', 'pull_request', {}, 'stranger/deploy'],
  ["a branch of the repository's own", 'pull_request_target', {}, 'acme/deploy'],
])("%s lets a pull request's commit be loaded", async (_, event, inputs, from) => {
  expect(await pullRequest(from).outcome(event, inputs)).toEqual(PASSED)
})

test("a fork's files are refused in an own checkout, beside it, and as the base", async () => {
  const { dir, fork, outcome } = pullRequest()
  const event = 'pull_request_target'
  const beside = folder()
  git(beside, 'clone', dir, '.')
  git(dir, 'switch', 'main')

  const file = join(beside, 'helmfile.yaml.gotmpl')
  for (const inputs of [{ file }, { env: `HELMFILE_FILE_PATH=${file}` }])
    expect(await outcome(event, inputs)).toEqual(refused('own commit'))
  expect(await outcome(event, { mode: 'render', 'base-ref': fork })).toEqual(refused('not the base branch'))
  const artifact = folder({ ...APP, 'helmfile.yaml.gotmpl': HELMFILE })
  expect(await outcome('workflow_run', {}, artifact)).toEqual(refused('no git checkout'))
  write(dir, { 'app/templates/added.yaml': '' })
  expect(await outcome(event)).toEqual(refused('such as app/templates/added.yaml'))
  git(dir, 'checkout', fork, '--', '.')
  expect(await outcome(event)).toEqual(refused('such as app/values.yaml'))
})

test("the base branch may have moved on, but a fork's branch of that name is not it", async () => {
  const { dir, outcome } = pullRequest()
  git(dir, 'switch', 'main')
  git(dir, 'update-ref', 'refs/remotes/origin/main', commit(dir, {}))
  git(dir, 'config', 'remote.origin.url', 'https://github.example/stranger/deploy')
  expect(await outcome('pull_request_target')).toEqual(refused('own commit'))
  git(dir, 'config', 'remote.origin.url', 'https://github.example/acme/deploy')
  expect(await outcome('pull_request_target')).toEqual(PASSED)
})

test("hooks get the step's variables, but no input, token or kubeconfig, at the base or the head", async () => {
  const seen = join(folder(), 'seen')
  const hooks = [
    { events: ['prepare'], command: 'sh', args: ['-c', `env >>${seen}; cat "$KUBECONFIG" >>${seen}`] },
  ]
  const dir = repository({
    ...APP,
    'helmfile.yaml': stringify({ releases: [{ name: 'web', chart: './app', hooks }] }),
  })
  const kubeconfig = stringify({ clusters: [], users: [{ name: 'a', user: { token: 'PRIVATE-cluster' } }] })
  const ofRunner = { KUBECONFIG: join(folder({ kubeconfig }), 'kubeconfig'), HELM_KUBETOKEN: 'PRIVATE-helm' }
  const run = await runAction(
    dir,
    {
      'base-ref': 'HEAD',
      'github-token': 'PRIVATE-token',
      kubeconfig,
      env: 'PLAIN=1',
      'secret-env': 'GIVEN=on-purpose',
    },
    { env: { OF_STEP: '2', ACTIONS_RUNTIME_TOKEN: 'PRIVATE-runtime', ...ofRunner } },
  )
  const text = readFileSync(seen, 'utf8')
  expect(run.statuses).toEqual({ web: 'unchanged' })
  expect(text.match(/^(PLAIN=1|OF_STEP=2|GIVEN=on-purpose)$/gm)).toHaveLength(6)
  expect(text).not.toMatch(/PRIVATE|INPUT_/)
})

test('what a chart or a hook prints is never read as a workflow command', async () => {
  const text = 'x\n::stop-commands::planted\n  ::warning::planted\r::add-mask::planted\n##[error]planted\n'
  const stack = (greeting) =>
    stringify({
      releases: [
        { name: 'shown', chart: './app', values: [{ greeting }] },
        { name: 'failing', chart: './failing' },
        {
          ...{ name: 'hooked', chart: './app' },
          hooks: [
            {
              events: ['prepare'],
              showlogs: true,
              command: 'sh',
              args: ['-c', 'cat text; cat text >&2; false'],
            },
          ],
        },
      ],
    })
  const files = { 'templates/x.yaml': `{{ fail ${JSON.stringify(text)} }}` }
  const failing = chartAt('failing', { name: 'failing', version: '1.0.0', files })
  const dir = repository({ ...APP, ...failing, text, 'helmfile.yaml': stack('plain') })
  write(dir, { 'helmfile.yaml': stack(text) })

  const run = await runAction(dir, { 'base-ref': 'HEAD' })

  expect(run.statuses).toEqual({ shown: 'upgrade', failing: 'invalid', hooked: 'invalid' })
  const lines = run.log.split(/[\r\n]/).filter((line) => line.includes('planted'))
  expect(lines.length).toBeGreaterThan(8)
  // The runner reads no further command in a line that is one.
  const others = lines.filter((line) => !/^::(error|warning|notice) title=/.test(line))
  expect(others.filter((line) => /^\s*::|##\[/.test(line))).toEqual([])
})
