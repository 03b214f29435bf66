import { readFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt, crdText, serveCharts } from '../support/charts.js'
import { commit, git, repository, shallowClone } from '../support/git.js'

const state = (releases, more) =>
  stringify({ ...more, releases: releases.map((one) => ({ namespace: 'shop', chart: './app', ...one })) })
const greeting = (name, text, more) => ({ name, values: [{ greeting: text }], ...more })
const APP = chartAt('app', { name: 'app', version: '1.0.0' })
const changeOf = ({ report }, name) => report.releases.find((release) => release.name === name).change
const crd = (version) => crdText({ version })

test('each release is compared with the base, from a folder below the root, and the checkout stays as it was', async () => {
  const salt = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: s }\ndata: { s: "{{ randAlphaNum 9 }}" }\n'
  const site = await serveCharts([
    { name: 'web', version: '1.0.0' },
    { name: 'web', version: '1.1.0' },
    { name: 'operator', version: '1.0.0', files: { 'crds/widget.yaml': crd('v1') } },
    { name: 'operator', version: '2.0.0', files: { 'crds/widget.yaml': crd('v2') } },
  ])
  const stack = (web, operator, word, ...others) =>
    state(
      [
        { name: 'web', chart: 'acme/web', version: web },
        { name: 'operator', chart: 'acme/operator', version: operator },
        { name: 'random', chart: '../random' },
        greeting('edited', word, { chart: '../app' }),
        { name: 'generated', chart: '../app', values: ['earlier-step.yaml'] },
        {
          ...{ name: 'hooked', chart: '../app', values: ['out/hook.yaml'] },
          hooks: [
            { events: ['prepare'], command: 'sh', args: ['-c', `echo 'greeting: ${word}' >out/hook.yaml`] },
          ],
        },
        ...others.map((other) => ({ chart: '../app', ...other })),
      ],
      { repositories: [{ name: 'acme', url: site.url }] },
    )
  const dir = repository({
    ...APP,
    ...chartAt('random', { name: 'random', version: '1.0.0', files: { 'templates/salt.yaml': salt } }),
    '.gitignore': 'earlier-step.yaml\nout/\n',
    'deploy/helmfile.yaml': stack('1.1.0', '1.0.0', 'before', { name: 'retired' }, { name: 'dropped' }),
  })
  write(dir, {
    'deploy/helmfile.yaml': stack(
      '1.0.0',
      '2.0.0',
      'after',
      { name: 'retired', installed: false },
      { name: 'fresh' },
    ),
    'deploy/earlier-step.yaml': 'greeting: made\n',
    'deploy/out/hook.yaml': '',
    'staged.txt': 'staged',
  })
  git(dir, 'add', 'staged.txt')
  const snapshot = () => [
    readFileSync(`${dir}/.git/index`, 'hex'),
    git(dir, 'status', '--porcelain', '--ignored', '--branch'),
    git(dir, 'for-each-ref'),
    git(dir, 'worktree', 'list'),
  ]
  const before = snapshot()

  const run = await runAction(dir, { 'base-ref': 'main', 'working-directory': 'deploy', 'fail-on': 'never' })

  expect(run.statuses).toMatchObject({
    ...{ web: 'upgrade', edited: 'upgrade', hooked: 'upgrade', fresh: 'install' },
    ...{ random: 'unchanged', generated: 'unchanged', retired: 'delete', dropped: 'unchanged' },
  })
  expect(run.report.findings.map(({ rule, release }) => `${rule} ${release}`)).toEqual([
    'major-upgrade operator',
    'stale-crd operator',
  ])
  expect(run.outputs.changed).toBe('true')
  expect(changeOf(run, 'web')).toMatchObject({ fromVersion: '1.1.0', toVersion: '1.0.0', downgrade: true })
  expect(changeOf(run, 'fresh').objects).toMatchObject([{ action: 'added', kind: 'ConfigMap' }])
  expect(changeOf(run, 'dropped')).toMatchObject({ staysInstalled: true, objects: [] })
  expect(run.summary).toMatch(/\(1 deletion, 1 downgrade\)[^]*dropped` \| stays installed/)
  expect(changeOf(run, 'retired').note).toBeUndefined()
  expect(run.summary).toMatch(/- +greeting: before\n\+ +greeting: after/)
  expect(snapshot()).toEqual(before)
  expect(readFileSync(`${dir}/deploy/out/hook.yaml`, 'utf8')).toBe('greeting: after\n')
})

describe('in a shallow clone', () => {
  let origin, first
  beforeAll(() => {
    origin = repository({ ...APP, 'helmfile.yaml': state([greeting('web', 'first')]) })
    first = git(origin, 'rev-parse', 'HEAD')
    commit(origin, { 'helmfile.yaml': state([greeting('web', 'on-main')]) })
    git(origin, 'switch', '--create', 'feature')
    commit(origin, { 'helmfile.yaml': state([greeting('web', 'parent')]) })
    commit(origin, { 'helmfile.yaml': state([greeting('web', 'head')]) })
  })

  test.each([
    ['a commit', 'first'],
    ['main', 'on-main'],
    ['HEAD~1', 'parent'],
  ])('%s is fetched', async (revision, was) => {
    const dir = shallowClone(origin, 'feature')
    const head = git(dir, 'rev-parse', 'HEAD')
    const run = await runAction(dir, { 'base-ref': revision === 'a commit' ? first : revision })
    expect(changeOf(run, 'web').objects[0].diff).toContain(`-  greeting: ${was}\n+  greeting: head`)
    expect([git(dir, 'rev-parse', 'HEAD'), git(dir, 'status', '--porcelain')]).toEqual([head, ''])
  })

  test('a revision that the origin lacks fails the run, whatever fail-on says', async () => {
    const run = await runAction(shallowClone(origin, 'feature'), { 'base-ref': 'mian', 'fail-on': 'never' })
    expect(run.annotations).toMatchObject([{ severity: 'error', message: expect.stringMatching(/ref mian/) }])
    expect(run.outputs).toMatchObject({ result: 'failed', 'failure-reason': 'bad-input', changed: '' })
  })
})

test('a base that does not load is a warning', async () => {
  const dir = repository({ ...APP, 'helmfile.yaml': 'releases:\n  - nmae: web\n' })
  write(dir, { 'helmfile.yaml': state([{ name: 'web' }]) })
  const run = await runAction(dir, { 'base-ref': 'HEAD' })
  expect(run.report.findings).toMatchObject([
    { rule: 'base-unusable', severity: 'warning', message: expect.stringMatching(/does not load.*nmae/) },
  ])
  expect([run.code, run.statuses]).toEqual([0, { web: 'valid' }])
})

test('a release that does not render at the base is a warning, and the others are compared', async () => {
  const strict = {
    name: 'strict',
    version: '1.0.0',
    files: { 'templates/x.yaml': '# {{ required "no host" .Values.host }}' },
  }
  const stack = (values) => state([{ name: 'mended', chart: './strict', values: [values] }, { name: 'web' }])
  const dir = repository({ ...APP, ...chartAt('strict', strict), 'helmfile.yaml': stack({}) })
  write(dir, { 'helmfile.yaml': stack({ host: 'a' }) })
  const run = await runAction(dir, { 'base-ref': 'HEAD' })
  expect(run.report.findings).toMatchObject([
    {
      rule: 'base-unusable',
      severity: 'warning',
      release: 'mended',
      message: expect.stringContaining('no host'),
    },
  ])
  expect([run.code, run.statuses]).toEqual([0, { mended: 'valid', web: 'unchanged' }])
})

test.each([
  ['no helmfile', {}],
  ['no such environment', { 'helmfile.yaml': `environments: { dev: {} }\n---\n${state([{ name: 'web' }])}` }],
])('against a base with %s, every release is new', async (_, files) => {
  const dir = repository({ ...APP, ...files })
  write(dir, { 'helmfile.yaml': `environments: { prod: {} }\n---\n${state([{ name: 'web' }])}` })
  const run = await runAction(dir, { 'base-ref': 'HEAD', environment: 'prod' })
  expect([run.places, run.statuses, run.outputs.changed]).toEqual([[], { web: 'install' }, 'true'])
})

test('a helmfile that asks git or the runner for the root gets that of the base', async () => {
  const dir = repository({
    ...APP,
    'values.yaml': 'greeting: before\n',
    'helmfile.yaml.gotmpl': `releases:
  - { name: git, chart: ./app, values: [{{ exec "git" (list "rev-parse" "--show-toplevel") | trim }}/values.yaml] }
  - { name: runner, chart: ./app, values: [{{ env "GITHUB_WORKSPACE" }}/values.yaml] }
`,
  })
  write(dir, { 'values.yaml': 'greeting: after\n' })
  const run = await runAction(dir, { 'base-ref': 'HEAD' })
  expect(run.statuses).toEqual({ git: 'upgrade', runner: 'upgrade' })
})

test('outside a git checkout, base-ref fails the run', async () => {
  const run = await runAction(folder({ ...APP, 'helmfile.yaml': state([{ name: 'web' }]) }), {
    'base-ref': 'main',
  })
  expect(run.report.findings).toMatchObject([
    { severity: 'error', message: expect.stringMatching(/not a git rep/) },
  ])
})
