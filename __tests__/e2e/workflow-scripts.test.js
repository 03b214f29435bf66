// The shell scripts of the reusable workflows. Their path holds only the programs that a test gives them.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { DEPLOY, GATE, LOGIN, textAt } from '../support/act.js'
import { bin, folder } from '../support/bed.js'
import { newKey } from '../support/sops.js'

const gate = parse(textAt(GATE)).jobs.check.steps
const deploy = parse(textAt(DEPLOY)).jobs.plan.steps
const login = parse(textAt(LOGIN)).runs.steps
const EKS = 'arn:aws:eks:eu-west-1:111122223333:cluster/shop'
const GKE = 'projects/acme/locations/europe-west1/clusters/shop'
const AKS = '/subscriptions/0a/resourcegroups/web/providers/Microsoft.ContainerService/managedClusters/shop'
const CALL = { GITHUB_EVENT_NAME: 'push', OWN_REPOSITORY: 'OWNER/helmfile-gate', OWN_COMMIT: 'abc' }

function runStep(steps, id, env, programs = {}) {
  const real = { tee: '/usr/bin/tee', awk: '/usr/bin/awk', kubectl: bin('kubectl') }
  const scripts = [
    ...Object.entries(real).map(([name, path]) => [name, `exec '${path}' "$@"`]),
    ...Object.entries(programs),
  ]
  const PATH = folder(Object.fromEntries(scripts.map(([name, text]) => [name, `#!/bin/sh\n${text}\n`])))
  const dir = folder({ output: '', env: '' })
  const files = {
    GITHUB_OUTPUT: join(dir, 'output'),
    GITHUB_ENV: join(dir, 'env'),
    RUNNER_TEMP: dir,
    HOME: dir,
  }
  const step = steps.find((step) => step.id === id)
  const { status, stdout } = spawnSync('/bin/bash', ['--norc', '-eo', 'pipefail', '-c', step.run], {
    env: { ...files, PATH, AKS_APPLICATION: step.env.AKS_APPLICATION, ...env },
    encoding: 'utf8',
  })
  const read = (path) =>
    Object.fromEntries(
      [...readFileSync(path, 'utf8').matchAll(/^([\w-]+)=(.*)/gm)].map(([, ...pair]) => pair),
    )
  return { status, stdout, outputs: read(files.GITHUB_OUTPUT), exported: read(files.GITHUB_ENV) }
}

const refusal = (message) => ({ status: 1, stdout: expect.stringContaining(message), outputs: {} })

describe('the check', () => {
  const [trusted, validate] = [
    { trusted: 'true', 'has-secrets': 'true' },
    { command: 'validate', 'base-ref': '' },
  ]
  test.each([
    [{}, { ...trusted, ...validate }],
    [{ HAS_KUBECONFIG: 'true' }, { ...trusted, command: 'plan' }],
    [{ CLOUD_CLUSTER: EKS }, { ...trusted, command: 'plan', 'log-in': 'true' }],
    [{ CLOUD_CLUSTER: EKS, FROM_FORK: 'true' }, validate],
    [{ HAS_KUBECONFIG: 'true', FROM_FORK: 'true' }, validate],
    [
      { CLOUD_CLUSTER: EKS, GITHUB_ACTOR: 'dependabot[bot]' },
      { trusted: 'true', ...validate },
    ],
    [{ COMMAND: 'plan', FROM_FORK: 'true' }, validate],
    [
      { COMMAND: 'plan', BEFORE: 'login' },
      { ...trusted, command: 'plan' },
    ],
    [
      { COMMAND: 'validate', HAS_KUBECONFIG: 'true' },
      { ...trusted, ...validate },
    ],
  ])('with %j chooses %j', (env, outputs) => {
    const run = runStep(gate, 'choice', { ...CALL, ...env })
    expect([run.status, run.outputs]).toEqual([0, outputs])
  })

  test('reads the key and logs in only when it has chosen to', () => {
    expect(['sops', 'login'].map((id) => gate.find((step) => step.id === id).if)).toEqual([
      'steps.choice.outputs.trusted',
      'steps.choice.outputs.log-in',
    ])
  })

  test.each([
    [{ COMMAND: 'plan' }, 'the secret kubeconfig is empty'],
    [{ COMMAND: 'apply' }, 'auto, plan or validate'],
    [{ OWN_COMMIT: '', GITHUB_SERVER_URL: 'https://git.example.com' }, 'GitHub Enterprise Server'],
  ])('refuses %j', (env, message) => {
    expect(runStep(gate, 'choice', { ...CALL, ...env })).toMatchObject(refusal(message))
  })

  test.each(['missing', '../action'])("refuses %s as the caller's step", (BEFORE) => {
    expect(runStep(gate, 'before', { BEFORE })).toMatchObject(refusal('before must be a folder'))
  })

  test('refuses two clusters', () => {
    const env = { ...CALL, HAS_KUBECONFIG: 'true', CLOUD_CLUSTER: EKS }
    expect(runStep(gate, 'choice', env)).toMatchObject(refusal('Give only one'))
  })
})

describe('the deploy', () => {
  const check = (env) =>
    runStep(deploy, 'call', {
      ...CALL,
      COMMAND: 'apply',
      APPROVAL: 'environment',
      APPLY_ENVIRONMENT: 'production',
      ...env,
    })
  test.each(['', 'stop', 'rollback'])('starts with on-failure "%s"', (ON_FAILURE) => {
    expect(check({ ON_FAILURE }).status).toBe(0)
  })

  test.each(['pull-request', 'none'])('needs no GitHub environment with approval %s', (APPROVAL) => {
    expect(check({ APPROVAL, APPLY_ENVIRONMENT: '' }).status).toBe(0)
  })

  test.each([
    [{ FROM_FORK: 'true' }, 'never deployed'],
    [{ GITHUB_EVENT_NAME: 'pull_request_target' }, 'does not deploy'],
    [{ GITHUB_EVENT_NAME: 'workflow_run' }, 'does not deploy'],
    [{ OWN_COMMIT: '' }, 'its own commit'],
    [{ OWN_COMMIT: '', GITHUB_SERVER_URL: 'https://git.example.com' }, 'GitHub Enterprise Server'],
    [{ APPLY_ENVIRONMENT: '' }, 'nobody would be asked'],
    [{ APPROVAL: '' }, 'approval must be'],
    [{ COMMAND: 'plan' }, 'command must be'],
    [{ ON_FAILURE: 'undo' }, 'stop or rollback'],
    [{ HAS_KUBECONFIG: 'true', CLOUD_CLUSTER: EKS }, 'Give only one'],
  ])('refuses %j', (env, message) => {
    expect(check(env)).toMatchObject(refusal(message))
  })
})

describe.each([
  ['check', gate],
  ['deploy', deploy],
])('the sops key of the %s', (_, steps) => {
  test('sets no variable when there is none, so that the runner keeps its own', () => {
    const { status, outputs } = runStep(steps, 'sops', { KEY_FILE: '' })
    expect([status, outputs]).toEqual([0, {}])
  })

  test('may be a file with comments and several keys', () => {
    const keys = [newKey(), newKey()]
    const KEY_FILE = keys.map(({ env }) => `# created: today\r\n${env.SOPS_AGE_KEY}\r\n`).join('\r\n')
    const [name, value] = runStep(steps, 'sops', { KEY_FILE }).outputs.variable.split('=')
    const cwd = folder({ 'secrets.yaml': keys[1].encrypt({ password: 'open' }) })
    const options = { cwd, env: { [name]: value, HOME: cwd }, encoding: 'utf8' }
    expect(execFileSync(bin('sops'), ['--decrypt', 'secrets.yaml'], options)).toBe('password: open\n')
  })
})

describe('the cloud login', () => {
  const given = { IDENTITY: 'reader', PROVIDER: 'pool', TENANT: 'acme', ACTIONS_ID_TOKEN_REQUEST_URL: 'set' }
  test.each([
    [EKS, { cloud: 'eks', region: 'eu-west-1', name: 'shop' }],
    [GKE, { cloud: 'gke' }],
    [AKS, { cloud: 'aks', subscription: '0a', group: 'web', name: 'shop' }],
  ])('reads %s', (CLUSTER, outputs) => {
    expect(runStep(login, 'cluster', { ...given, CLUSTER }).outputs).toEqual(outputs)
  })

  test.each([
    [{ CLUSTER: 'shop' }, 'cloud-cluster must be'],
    [{ CLUSTER: `${EKS}\n${GKE}` }, 'cloud-cluster must be'],
    [{ CLUSTER: EKS, IDENTITY: '' }, 'needs cloud-identity'],
    [{ CLUSTER: EKS, ACTIONS_ID_TOKEN_REQUEST_URL: '' }, 'id-token: write'],
    [{ CLUSTER: GKE, PROVIDER: '' }, 'needs gcp-identity-provider'],
    [{ CLUSTER: AKS, TENANT: '' }, 'needs azure-tenant-id'],
  ])('refuses %j', (env, message) => {
    expect(runStep(login, 'cluster', { ...given, ...env })).toMatchObject(refusal(message))
  })

  test('points KUBECONFIG at the file that aws is asked to write', () => {
    const { stdout, exported } = runStep(
      login,
      'eks',
      { REGION: 'eu-west-1', NAME: 'shop' },
      { aws: 'echo "$@"' },
    )
    expect(stdout).toBe(
      `eks update-kubeconfig --region eu-west-1 --name shop --kubeconfig ${exported.KUBECONFIG}\n`,
    )
  })

  test("puts a masked token in the place of kubelogin in Azure's kubeconfig", () => {
    const WRITTEN = JSON.stringify({
      clusters: [{ name: 'shop', cluster: { server: 'https://127.0.0.1:1' } }],
      users: [{ name: 'user', user: { exec: { command: 'kubelogin' } } }],
      contexts: [{ name: 'shop', context: { cluster: 'shop', user: 'user' } }],
      'current-context': 'shop',
    })
    const az = 'if [ "$1" = aks ]; then echo "$WRITTEN" > "$8"; else echo entra-token; fi'
    const { stdout, exported } = runStep(login, 'aks', { GROUP: 'web', NAME: 'shop', WRITTEN }, { az })
    const { contexts, users } = parse(readFileSync(exported.KUBECONFIG, 'utf8'))
    expect(users.find(({ name }) => name === contexts[0].context.user).user).toEqual({ token: 'entra-token' })
    expect(stdout).toContain('::add-mask::entra-token\n')
  })
})
