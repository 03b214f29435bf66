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
  ['docs/reusable-workflow.md', gate, 'check'],
  ['docs/deploy-workflow.md', deploy, 'apply'],
])('%s names every input, and those of the action are handed on', (path, workflow, job) => {
  const { inputs, secrets } = workflow.on.workflow_call
  const given = workflow.jobs[job].steps.find(({ id }) => id === 'gate').with
  const page = textAt(path)
  const names = Object.keys({ ...inputs, ...secrets })
  expect(names.filter((name) => name in DEFAULTS && !given[name]?.includes(`.${name} `))).toEqual([])
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([])
})

test('the rehearsal that follows a plan has the same inputs, but for the cluster', () => {
  const [first, second] = ['gate', 'rehearsal'].map((id) =>
    gate.jobs.check.steps.find((step) => step.id === id),
  )
  const unused = { kubeconfig: undefined, mode: undefined, 'base-ref': undefined }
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
    login: { 'cloud-identity': '${{ inputs.cloud-identity }}' },
    gate: {
      command: 'apply',
      'plan-digest': '${{ needs.plan.outputs.digest }}',
      'on-failure': '${{ inputs.on-failure }}',
      'pod-logs': '${{ inputs.pod-logs }}',
    },
  }
  const essence = (step, more) => ({ ...step, name: '', with: { ...step.with, ...more, name: '' } })
  expect(apply.steps.map((step) => essence(step))).toEqual(
    plan.steps.map((step) => essence(step, differences[step.id])),
  )
  expect(plan.outputs.digest).toBe('${{ steps.gate.outputs.plan-digest }}')
  expect(apply).toMatchObject({ needs: 'plan', environment: '${{ inputs.github-environment }}' })
  expect(deploy.concurrency['cancel-in-progress']).toBe(false)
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
