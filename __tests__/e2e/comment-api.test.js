import { upsertComment } from '../../src/github/comment.ts'
import { serveGitHub } from '../support/github.js'

let github
beforeEach(async () => {
  github = await serveGitHub()
})

const upsert = (body, { token = 'job-token', signal = new AbortController().signal, ...fields } = {}) =>
  upsertComment(
    { token, env: { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'acme/stack' }, signal },
    { pullRequest: 1, key: 'plan prod --> deploy', body, ...fields },
  )
const bodies = () => github.comments.map(({ body }) => body.replace(/^<!-- helmfile-gate \w+ -->\n/, ''))

test.each(['job-token', 'app-token', 'personal-token'])(
  'with a %s, each key keeps one comment',
  async (token) => {
    expect(await upsert('first', { token })).toBeUndefined()
    await upsert('other', { token, key: 'plan dev' })
    expect(await upsert('second', { token })).toBeUndefined()
    expect(bodies()).toEqual(['second', 'other'])
  },
)

test('the comment is found on a later page', async () => {
  for (let index = 0; index < 250; index++) github.add('reviewer', 'ok')
  await upsert('first')
  await upsert('second')
  expect(bodies().slice(250)).toEqual(['second'])
})

test("another author's copy and a quotation are left alone", async () => {
  await upsert('copy')
  const { body } = github.comments.pop()
  github.add('reviewer', body)
  github.add('deployer[bot]', body)
  github.add('github-actions[bot]', `> ${body}`)
  await upsert('first')
  await upsert('second')
  expect(bodies()).toEqual(['copy', 'copy', `> ${body}`, 'second'])
})

test('a write whose answer was lost is not made twice', async () => {
  github.loseAnswers = 1
  expect(await upsert('once')).toBeUndefined()
  expect(bodies()).toEqual(['once'])
})

test('a summary of 65,000 characters fits beside the marker', async () => {
  expect(await upsert('x'.repeat(65_000))).toBeUndefined()
})

test.each([
  ['read-only-token', /pull-requests: write/],
  ['expired-token', /does not accept github-token \(HTTP 401/],
  ['', /github-token is empty/],
])('the token %j gives a notice', async (token, notice) => {
  expect(await upsert('x', { token })).toMatch(notice)
  expect(bodies()).toEqual([])
})

test('a rate limit is not blamed on permissions', async () => {
  github.fault = (_, response) =>
    response
      .writeHead(403, { 'content-type': 'application/json' })
      .end('{"message":"API rate limit exceeded"}')
  expect(await upsert('x')).toMatch(/reached GitHub's rate limit/)
})

test('an outage is tried three times and gives a notice', async () => {
  github.fault = (_, response) => response.writeHead(503).end('<html>down</html>')
  expect(await upsert('x')).toMatch(/API is not available \(HTTP 503\)/)
  expect(github.requests).toHaveLength(3)
})

test('a request that hangs ends with the signal', async () => {
  const controller = new AbortController()
  github.fault = () => {
    controller.abort()
    return true
  }
  expect(await upsert('x', { signal: controller.signal })).toMatch(/cancelled or ran out of time/)
})
