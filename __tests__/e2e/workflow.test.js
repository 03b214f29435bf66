// The example workflows and the reusable one, under act, with the built action and a real API server.
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { parse } from 'yaml'
import { act, commit, example, GATE, newHub, textAt } from '../support/act.js'
import { runAction } from '../support/action.js'
import { folder } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { startCluster } from '../support/cluster.js'
import { serveGitHub } from '../support/github.js'
import { findExamples } from '../support/manual.js'
import { serveMirror } from '../support/mirror.js'
import { newKey } from '../support/sops.js'

const PASSWORD = 'marker-4f9c2e7d1b'
const HELMFILE = `environments:
  staging: { values: [staging.yaml] }
  production: { values: [production.yaml] }
---
releases:
  - name: web
    namespace: {{ .Environment.Name }}
    chart: ./web
    values:
      - greeting: '{{ .Values.greeting }} {{ env "REGION" }} password={{ env "CHARTS_PASSWORD" }}'
`
const STACK = {
  'helmfile.yaml.gotmpl': HELMFILE,
  'staging.yaml': 'greeting: hello\n',
  'production.yaml': 'greeting: hello\n',
  ...chartAt('web', { name: 'web', version: '1.0.0' }),
}

let cluster, hub, tools, kubeconfig
beforeAll(async () => {
  cluster = await startCluster()
  kubeconfig = readFileSync(cluster.kubeconfig, 'utf8')
  hub = newHub()
  const mirror = await serveMirror({ small: true, controlPlane: true })
  tools = { 'download-mirror': mirror.url, checksums: mirror.checksums }
})
afterAll(() => cluster?.stop())
beforeEach(() => rmSync(hub.deploy, { recursive: true, force: true }))

/** Commits the stack and then a change to it, and runs a workflow on that pull request. */
async function pullRequest(workflow, from, change, { under = '.', ...options } = {}) {
  const moved = (files) =>
    Object.fromEntries(Object.entries(files).map(([n, text]) => [join(under, n), text]))
  const base = commit(hub.deploy, moved(STACK))
  const head = commit(hub.deploy, moved(change))
  const github = await serveGitHub()
  const run = await act(hub, workflow, {
    event: 'pull_request',
    payload: {
      repository: { full_name: 'acme/deploy' },
      pull_request: { number: 1, base: { sha: base }, head: { sha: head, repo: { full_name: from } } },
    },
    // A fork is given them too, as a private repository can choose to do.
    secrets: { GITHUB_TOKEN: 'job-token', PLAN_KUBECONFIG: kubeconfig, CHARTS_PASSWORD: PASSWORD },
    env: { GITHUB_API_URL: github.url },
    ...options,
  })
  const kept = (name) => run.artifacts.map((folder) => readFileSync(join(folder, name), 'utf8'))
  return { ...run, base, kept, comments: github.comments, reports: kept('report.json').map(JSON.parse) }
}

/** When a job ends otherwise, act's log is the message. */
function expectJobs({ jobs, log }, wanted) {
  expect(isDeepStrictEqual(jobs, wanted) ? jobs : log).toEqual(wanted)
}

/** act can drop the last lines that a step prints, so bash is given this `env` and writes them to a file. */
function transcript() {
  const dir = folder({ start: 'exec >>"$TRANSCRIPT"\n' })
  const env = { BASH_ENV: join(dir, 'start'), TRANSCRIPT: join(dir, 'printed') }
  return { env, printed: () => readFileSync(env.TRANSCRIPT, 'utf8') }
}

/** The variables of a run that a reviewer has approved for production. */
async function approvedRun() {
  const github = await serveGitHub()
  github.review(7, 'production')
  return { GITHUB_API_URL: github.url, GITHUB_RUN_ID: '7' }
}

/** An action of the caller's, which notes the secret that it gets in the file $NOTES. */
const OWN_STEP = {
  '.github/actions/own/action.yml':
    'name: own\ndescription: own\nruns: { using: composite, steps: [{ shell: bash, run: printenv BEFORE_SECRET >> "$NOTES" }] }\n',
}
function withOwnStep(workflow) {
  const [job] = Object.values(workflow.jobs)
  Object.assign(job.with, tools, { before: '.github/actions/own' })
  job.secrets.before_secret = '${{ secrets.CHARTS_PASSWORD }}'
  return workflow
}

const ALL_PASSED = { staging: 'success', production: 'success', result: 'success' }
const HI = { 'production.yaml': 'greeting: hi\n' }

describe('the reusable workflow', () => {
  test("compares a fork's pull request with its base, and gives it no secret", async () => {
    const workflow = withOwnStep(example('reusable-workflow.yml', tools))
    const run = await pullRequest(workflow, 'stranger/deploy', { ...HI, ...OWN_STEP })
    expectJobs(run, ALL_PASSED)
    expect(run.log).not.toContain("Main Run the caller's step")
    expect(run.reports).toMatchObject([
      { command: 'validate', environments: ['production'], comparedWith: run.base, changed: true },
      { command: 'validate', environments: ['staging'], comparedWith: run.base, changed: false },
    ])
    expect(run.kept('changes.diff')[0]).toMatch(/^\+ +greeting: "?hi eu-west-1 password="?$/m)
    expect(run.comments).toEqual([])
  })

  test('plans a trusted pull request, with its variables, and comments for each environment', async () => {
    const check = `{{ if not (hasSuffix "${PASSWORD}" .Values.greeting) }}{{ fail "no password" }}{{ end }}`
    const change = { 'web/templates/check.yaml': check }
    const run = await pullRequest(example('reusable-workflow.yml', tools), 'acme/deploy', change)
    expectJobs(run, ALL_PASSED)
    const plan = { command: 'plan', comparedWith: 'the cluster', releases: [{ status: 'install' }] }
    expect(run.reports).toMatchObject([plan, plan])
    expect(run.comments.map(({ body }) => /Environment \*\*`(\w+)`/.exec(body)?.[1]).sort()).toEqual([
      'production',
      'staging',
    ])
    expect(run.log).not.toContain(PASSWORD)
  })

  test('plans and rehearses when it has a kubeconfig and is asked to, with variables from secret_env', async () => {
    const workflow = example('reusable-workflow.yml', {
      ...tools,
      rehearse: true,
      environments: '["staging"]',
    })
    const { kubeconfig, 'secret-env': variables } = workflow.jobs.gate.secrets
    workflow.jobs.gate.secrets = { kubeconfig, secret_env: variables }
    const check = `{{ if not (hasSuffix "${PASSWORD}" .Values.greeting) }}{{ fail "no password" }}{{ end }}`
    const run = await pullRequest(workflow, 'acme/deploy', { 'web/templates/check.yaml': check })
    expectJobs(run, { staging: 'success', result: 'success' })
    expect([...run.reports, ...run.kept('rehearsal/report.json').map(JSON.parse)]).toMatchObject([
      { command: 'plan', comparedWith: 'the cluster' },
      { command: 'rehearse', comparedWith: run.base },
    ])
    expect(run.comments).toHaveLength(2)
  })

  test('rehearses on request, and fails its last job when one environment fails', async () => {
    const workflow = example('reusable-workflow.yml', {
      ...tools,
      rehearse: true,
      'working-directory': 'deploy',
    })
    const change = { ...HI, 'staging.yaml': 'greting: hello\n' }
    const run = await pullRequest(workflow, 'stranger/deploy', change, { under: 'deploy' })
    expect(run.code).toBe(1)
    expect(run.log).toContain('Failure - Main Require every environment to have passed')
    expect(run.reports).toMatchObject([
      { command: 'rehearse', result: 'passed', comparedWith: run.base, releases: [{ status: 'upgraded' }] },
      { result: 'failed', findings: [{ rule: 'helmfile-error', file: 'deploy/helmfile.yaml.gotmpl' }] },
    ])
    expect(run.log).toContain(`/OWNER/helmfile-gate/blob/${hub.sha}/docs/rules.md#helmfile-error`)
  })

  test.each([
    ['push', 'does not tell a reusable workflow its own commit'],
    ['pull_request_target', 'would check the default branch and not the change'],
  ])('as committed, under act and on %s, stops before any checkout', async (event, message) => {
    const workflow = { on: event, jobs: { gate: { uses: `./${GATE}` } } }
    const { env, printed } = transcript()
    const run = await act(hub, workflow, { event, env, files: { [GATE]: textAt(GATE) } })
    expectJobs(run, { default: 'failure', result: 'failure' })
    expect(printed()).toContain(message)
    expect(run.log).not.toContain('Main Check out')
  })
})

test('pull-request.yml comments with the changes of both environments', async () => {
  const run = await pullRequest(example('pull-request.yml', tools), 'acme/deploy', HI)
  expectJobs(run, { validate: 'success' })
  expect(run.comments).toHaveLength(1)
  expect(run.comments[0].body).toMatch(/staging[^]*^\+ +greeting: "?hi /m)
})

test('release-gate.yml applies what it planned, and has nothing to approve the next time', async () => {
  commit(hub.deploy, STACK)
  const env = await approvedRun()
  const secrets = { GITHUB_TOKEN: 'job-token', KUBECONFIG: kubeconfig }
  const push = () => act(hub, example('release-gate.yml', tools), { secrets, env })
  const first = await push()
  expectJobs(first, { plan: 'success', apply: 'success' })
  expect(await cluster.kubectl('get', 'configmap/web', '--namespace=production', '--output=yaml')).toContain(
    'greeting: hello',
  )
  expectJobs(await push(), { plan: 'success' })
})

test('deploy-workflow.yml plans as one identity, and applies that plan as another, with a sops key', async () => {
  const key = newKey()
  commit(hub.deploy, {
    ...chartAt('web', { name: 'web', version: '1.0.0' }),
    'secrets.yaml': key.encrypt({ greeting: PASSWORD }),
    'helmfile.yaml': `environments: { production: {} }
---
releases: [{ name: web, namespace: deployed, chart: ./web, secrets: [secrets.yaml] }]
`,
  })
  const workflow = example('deploy-workflow.yml', {
    ...tools,
    'sops-version': 'system',
    'plan-cloud-identity': 'reader',
    'cloud-identity': 'writer',
  })
  const IDENTITIES = folder({ reader: kubeconfig, writer: kubeconfig })
  const run = await act(hub, workflow, {
    secrets: { GITHUB_TOKEN: 'job-token', SOPS_AGE_KEY: `# created: today\n${key.env.SOPS_AGE_KEY}\n` },
    env: { IDENTITIES, ...(await approvedRun()) },
    programs: ['sops'],
  })
  expectJobs(run, { plan: 'success', apply: 'success' })
  expect(readFileSync(join(IDENTITIES, 'logins'), 'utf8')).toBe('reader\nwriter\n')
  const [apply, plan] = run.artifacts.map((kept) => JSON.parse(readFileSync(join(kept, 'report.json'))))
  expect(plan).toMatchObject({ command: 'plan', changed: true, planDigest: expect.any(String) })
  expect(apply).toMatchObject({ planDigest: plan.planDigest, releases: [{ status: 'installed' }] })
  expect(JSON.stringify([plan, apply])).not.toContain(PASSWORD)
  expect(await cluster.kubectl('get', 'configmap/web', '--namespace=deployed', '--output=yaml')).toContain(
    `greeting: ${PASSWORD}`,
  )
})

test('the two workflows of Getting started comment, deploy the merge, refuse a direct push and roll back', async () => {
  const [plan, deploy] = findExamples('docs/getting-started.md', 'yaml').map((text) =>
    withOwnStep(parse(text)),
  )
  const stack = (greeting) => ({
    'helmfile.yaml': `environments: { production: {} }
---
releases: [{ name: web, namespace: reviewed, chart: ./web, values: [{ greeting: ${greeting} }] }]
`,
  })
  const github = await serveGitHub()
  const NOTES = join(folder(), 'notes')
  const secrets = { GITHUB_TOKEN: 'job-token', CHARTS_PASSWORD: PASSWORD }
  for (const name of ['PLAN_KUBECONFIG', 'DEPLOY_KUBECONFIG']) secrets[name] = btoa(kubeconfig)
  const start = (workflow, event, payload) =>
    act(hub, workflow, { event, payload, secrets, env: { GITHUB_API_URL: github.url, NOTES } })
  const push = (after) => start(deploy, 'push', { ref: 'refs/heads/main', after })
  const greeting = () =>
    cluster.kubectl('get', 'configmap/web', '--namespace=reviewed', '--output=jsonpath={.data.greeting}')

  const base = commit(hub.deploy, {
    ...chartAt('web', { name: 'web', version: '1.0.0' }),
    ...OWN_STEP,
    ...stack('first'),
  })
  const inputs = { command: 'apply', environment: 'production', kubeconfig }
  expect((await runAction(hub.deploy, inputs)).code).toBe(0)
  const sha = commit(hub.deploy, stack('reviewed'))
  const pull_request = { number: 1, base: { sha: base }, head: { sha, repo: { full_name: 'acme/deploy' } } }
  expectJobs(await start(plan, 'pull_request', { pull_request }), {
    production: 'success',
    result: 'success',
  })
  expect(github.comments[0].body).toMatch(/^\+ +greeting: "?reviewed/m)

  github.merge(1, { commit: sha })
  expectJobs(await push(sha), { plan: 'success', apply: 'success' })
  expect(readFileSync(NOTES, 'utf8')).toBe(`${PASSWORD}\n`.repeat(3))

  const direct = await push(commit(hub.deploy, stack('unreviewed')))
  expectJobs(direct, { plan: 'success', apply: 'failure' })
  expect(JSON.parse(readFileSync(join(direct.artifacts[0], 'report.json'))).failureReason).toBe(
    'not-approved',
  )
  expect(await greeting()).toBe('reviewed')

  const rollback = await start(deploy, 'workflow_dispatch', { inputs: { command: 'rollback' } })
  expectJobs(rollback, { plan: 'success', apply: 'success' })
  expect(await greeting()).toBe('first')
}, 400_000)

test('setup leaves helm, helm-diff, helmfile and the command line on the path', async () => {
  commit(hub.deploy, STACK)
  const workflow = example('pull-request.yml', {})
  const [checkout, { uses }] = workflow.jobs.validate.steps
  const script = `helm version --short
    helm plugin list
    helmfile --environment staging template
    helmfile-gate validate --environment staging --format json`
  const { env, printed } = transcript()
  workflow.jobs.validate.steps = [
    checkout,
    { uses, with: { command: 'setup', ...tools } },
    { run: script, env },
  ]
  const run = await act(hub, workflow, { event: 'pull_request' })
  expectJobs(run, { validate: 'success' })
  for (const line of [/^v4\.2\.0/m, /^diff\s/m, /^kind: ConfigMap$/m, /"status": "valid"/])
    expect(printed()).toMatch(line)
})
