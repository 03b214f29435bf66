// What can be known of the workflows without running them.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { DEFAULTS } from '../../src/settings/inputs.ts'
import { DEPLOY, GATE, LOGIN, textAt } from '../support/act.js'
import { bin, folder, ROOT } from '../support/bed.js'

const FILES = ['.github/workflows', 'examples/workflows'].flatMap((path) =>
  readdirSync(join(ROOT, path)).flatMap((name) => (name.endsWith('.yml') ? `${path}/${name}` : [])),
)
const [gate, deploy, login] = [GATE, DEPLOY, LOGIN].map((path) => parse(textAt(path)))

function lint(name, ...args) {
  const { status, stdout, stderr } = spawnSync(bin(name), args, { cwd: ROOT, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

test('actionlint finds nothing, but that it does not know job.workflow_* yet', () => {
  const known = '-ignore=^property "workflow_(repository|sha)" is not defined in object type \\{check_run_id'
  expect(lint('actionlint', known, ...FILES)).toEqual({ status: 0, output: '' })
})

test('zizmor finds nothing, but that the placeholder is not pinned to a commit', () => {
  const policies = { 'OWNER/helmfile-gate/*': 'ref-pin', '*': 'hash-pin' }
  const config = folder({
    'zizmor.yml': JSON.stringify({ rules: { 'unpinned-uses': { config: { policies } } } }),
  })
  const flags = ['--offline', '--strict-collection', `--config=${config}/zizmor.yml`]
  expect(lint('zizmor', ...flags, ...FILES, LOGIN, 'action.yml', '.github/dependabot.yml')).toEqual({
    status: 0,
    output: expect.stringContaining('No findings to report'),
  })
})

test('every step and job that uses this project gives only inputs that exist', () => {
  const findTarget = ({ uses }) => {
    if (uses.includes(GATE)) return gate.on.workflow_call
    if (uses.includes(DEPLOY)) return deploy.on.workflow_call
    return uses.endsWith('/cloud-login') ? login : { inputs: DEFAULTS }
  }
  const uses = FILES.flatMap((file) => Object.values(parse(textAt(file)).jobs))
    .flatMap((job) => job.steps ?? job)
    .filter(({ uses = '' }) => /^(OWNER|\.)\//.test(uses))
  const unknown = (given = {}, known = {}) => Object.keys(given).filter((name) => !(name in known))
  expect(uses.length).toBeGreaterThan(5)
  expect(
    uses.flatMap((use) => [
      ...unknown(use.with, findTarget(use).inputs),
      ...unknown(use.secrets, findTarget(use).secrets),
    ]),
  ).toEqual([])
})

test.each([
  [GATE, gate, 'check'],
  [DEPLOY, deploy, 'apply'],
])('the manual names every input of %s, and those of the action are handed on', (_, workflow, job) => {
  const { inputs, secrets } = workflow.on.workflow_call
  const given = workflow.jobs[job].steps.find(({ id }) => id === 'gate').with
  // The check chooses its command and mode in a script, and its GitHub environment is only the job's.
  const own = workflow === gate ? ['command', 'mode', 'github-environment'] : []
  const isGiven = (name) =>
    own.includes(name) || new RegExp(`(inputs|secrets)\\.${name}[ )]`).test(given[name])
  const page = textAt('docs/workflows.md')
  const names = Object.keys({ ...inputs, ...secrets })
  expect(names.filter((name) => name in DEFAULTS && !isGiven(name))).toEqual([])
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})

test('the rehearsal that follows a plan has the same inputs, but for the cluster', () => {
  const [first, second] = ['gate', 'rehearsal'].map((id) =>
    gate.jobs.check.steps.find((step) => step.id === id),
  )
  const unused = {
    kubeconfig: undefined,
    mode: undefined,
    'base-ref': undefined,
    redeploy: undefined,
    prune: undefined,
  }
  expect(second.with).toEqual({ ...first.with, ...unused, command: 'rehearse' })
})

test('no job asks for a permission, since GitHub would refuse a caller that does not grant it', () => {
  const parts = [gate, deploy].flatMap((workflow) => [workflow, ...Object.values(workflow.jobs)])
  expect(parts.flatMap(({ permissions = {} }) => Object.keys(permissions))).toEqual([])
})

test("the reusable workflows name only GitHub's own actions, since an organization may forbid others", () => {
  const steps = [gate, deploy].flatMap(({ jobs }) => Object.values(jobs)).flatMap((job) => job.steps)
  expect(steps.filter(({ uses }) => uses && !/^(actions|\.)\//.test(uses))).toEqual([])
})

test("the apply job has the plan job's steps, and the plan's digest", () => {
  const { plan, apply } = deploy.jobs
  const differences = {
    login: ['cloud-identity'],
    gate: [
      'command',
      'dry-run',
      'run-id',
      'approval',
      'github-environment',
      'plan-digest',
      'on-failure',
      'pod-logs',
      'lock-timeout',
    ],
  }
  const essence = (step) => {
    const blanks = ['name', ...(differences[step.id] ?? [])].map((name) => [name, ''])
    return { ...step, name: '', with: { ...step.with, ...Object.fromEntries(blanks) } }
  }
  expect(apply.steps.map(essence)).toEqual(plan.steps.map(essence))
  expect(apply.steps.find(({ id }) => id === 'gate').with['plan-digest']).toContain(
    'needs.plan.outputs.digest',
  )
  expect(plan.outputs.digest).toBe('${{ steps.gate.outputs.plan-digest }}')
  expect(apply).toMatchObject({ needs: 'plan', environment: '${{ inputs.github-environment }}' })
  expect(deploy.concurrency['cancel-in-progress']).toBe(false)
})

test.each([
  'github-environment',
  'environment',
  'working-directory',
  'cloud-cluster',
  'kube-context',
  'file',
  'selector',
])('deploys that differ in %s do not cancel each other', (name) => {
  expect(deploy.concurrency.group).toMatch(new RegExp(`inputs\\.${name}[ )]`))
})

test.each([
  ['success', 0],
  ['failure', 1],
  ['cancelled', 1],
  ['skipped', 1],
])('after a matrix that ended as %s, the last job runs and exits with %i', (RESULT, code) => {
  const { if: condition, steps } = gate.jobs.result
  expect(condition).toBe('always()')
  expect(spawnSync('/bin/sh', ['-ec', steps[0].run], { env: { RESULT } }).status).toBe(code)
})
