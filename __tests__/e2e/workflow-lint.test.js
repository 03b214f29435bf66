// What can be known of the workflows without running them.
import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { DEFAULTS } from '../../src/settings/inputs.ts'
import { GATE, textAt } from '../support/act.js'
import { bin, folder, ROOT } from '../support/bed.js'

const FILES = ['.github/workflows', 'examples/workflows'].flatMap((path) =>
  readdirSync(join(ROOT, path)).flatMap((name) => (name.endsWith('.yml') ? `${path}/${name}` : [])),
)
const gate = parse(textAt(GATE))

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
  expect(lint('zizmor', ...flags, ...FILES, 'action.yml', '.github/dependabot.yml')).toEqual({
    status: 0,
    output: expect.stringContaining('No findings to report'),
  })
})

test('every step and job that uses this project gives only inputs that exist', () => {
  const { inputs, secrets } = gate.on.workflow_call
  const uses = FILES.flatMap((file) => Object.values(parse(textAt(file)).jobs))
    .flatMap((job) => job.steps ?? job)
    .filter(({ uses = '' }) => /^(OWNER|\.)\//.test(uses))
  const unknown = (given = {}, known = {}) => Object.keys(given).filter((name) => !(name in known))
  expect(uses.length).toBeGreaterThan(5)
  expect(
    uses.flatMap((use) => [
      ...unknown(use.with, use.uses.includes(GATE) ? inputs : DEFAULTS),
      ...unknown(use.secrets, secrets),
    ]),
  ).toEqual([])
})

test("the reusable workflow hands on each input that has the name of one of the action's, and documents all", () => {
  const { inputs, secrets } = gate.on.workflow_call
  const given = gate.jobs.check.steps.find(({ id }) => id === 'gate').with
  const page = textAt('docs/reusable-workflow.md')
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
