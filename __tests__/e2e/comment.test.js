import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { serveGitHub } from '../support/github.js'

const state = (chart) =>
  `environments: { dev: {}, prod: {} }\n---\nreleases: [{ name: web, chart: ${chart} }]\n`
const PULL_REQUEST = { name: 'pull_request', payload: { pull_request: { number: 7 } } }

async function pullRequest() {
  const github = await serveGitHub()
  const dir = folder({
    ...chartAt('app', { name: 'app', version: '1.0.0' }),
    'east/helmfile.yaml': state('../app'),
    'west/helmfile.yaml': state('../app'),
  })
  const usual = { mode: 'offline', comment: 'true', 'github-token': 'job-token', environment: 'dev' }
  const run = (inputs, { step = 'gate', event = PULL_REQUEST } = {}) =>
    runAction(
      dir,
      { ...usual, 'working-directory': 'east', ...inputs },
      { event, env: { GITHUB_API_URL: github.url, GITHUB_JOB: 'check', GITHUB_ACTION: step } },
    )
  return { github, dir, run }
}

test('each step, environment and directory has one comment, which follows the result', async () => {
  const { github, dir, run } = await pullRequest()
  const first = await run()
  await Promise.all([
    run({ environment: 'prod' }),
    run({ 'working-directory': 'west' }),
    run({}, { step: 'other' }),
  ])
  const bodies = github.comments.map(({ body }) => body)
  expect(github.comments.map(({ issue }) => issue)).toEqual([7, 7, 7, 7])
  expect(bodies[0]).toContain(first.summary)

  write(dir, { 'east/helmfile.yaml': state('../missing') })
  const second = await run()

  expect(second.code).toBe(1)
  expect(github.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining(second.summary),
    ...bodies.slice(1),
  ])
})

test('a summary that is too long for a comment is shortened there alone', async () => {
  const { github, dir, run } = await pullRequest()
  const releases = Array.from({ length: 200 }, (_, n) => ({
    name: `r${n}`,
    chart: `./${'missing/'.repeat(40)}${n}`,
  }))
  write(dir, { 'east/helmfile.yaml': `releases: ${JSON.stringify(releases)}` })
  const { summary } = await run({ environment: 'default' })
  expect(summary.length).toBeGreaterThan(65_536)
  expect(github.comments[0].body.length).toBeLessThanOrEqual(65_536)
})

test('a read-only token gives a notice, and the step passes', async () => {
  const { github, run } = await pullRequest()
  const { code, annotations, summary } = await run({ 'github-token': 'read-only-token' })
  expect([code, github.comments]).toEqual([0, []])
  expect(annotations).toMatchObject([
    { severity: 'notice', message: expect.stringContaining('pull-requests: write') },
  ])
  expect(summary).toContain('pull-requests: write')
})

test('GitHub is not asked without comment, or without a pull request', async () => {
  const { github, run } = await pullRequest()
  const runs = await Promise.all([run({ comment: 'false' }), run({}, { event: { name: 'push' } })])
  expect([runs.map(({ places }) => places), github.requests]).toEqual([[[], []], []])
})
