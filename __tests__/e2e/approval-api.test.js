import { findApprover, listMergedPullRequests } from '../../src/github/approvals.ts'
import { serveGitHub } from '../support/github.js'

let github
beforeEach(async () => {
  github = await serveGitHub()
})

const access = (token = 'read-only-token') => ({
  token,
  env: { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: 'acme/deploy', GITHUB_RUN_ID: '7' },
  signal: new AbortController().signal,
})
const numbers = async () => (await listMergedPullRequests(access(), 'main')).map(({ number }) => number)

test.each([
  ['reviewer', 7, 'Production', {}],
  [undefined, 7, 'staging', {}],
  [undefined, 6, 'production', {}],
  [undefined, 7, 'production', { state: 'rejected' }],
  [undefined, 7, 'production', { state: 'pending' }],
  [undefined, 7, 'production', { login: 'robot[bot]' }],
])('the approver is %s after a review of run %i for %s with %j', async (approver, ...review) => {
  github.review(...review)
  expect(await findApprover(access(), 'production')).toBe(approver)
})

test('only what was merged into the branch is listed, in the order of the merges', async () => {
  github.merge(2)
  github.merge(1)
  github.merge(3, { base: 'next' })
  github.close(4)
  github.pulls.get(2).updated_at = '2027-01-01T00:00:00Z'
  expect(await numbers()).toEqual([1, 2])
})

test('a merge is found behind pages of closed pull requests, and a long history is not read whole', async () => {
  github.merge(1)
  for (let number = 2; number < 250; number++) github.close(number)
  expect(await numbers()).toEqual([1])

  for (let number = 250; number <= 600; number++) github.merge(number)
  github.requests.length = 0
  expect(await numbers()).toEqual(Array.from({ length: 100 }, (_, index) => 600 - index))
  expect(github.requests).toHaveLength(1)
})

test("only the action's comments by the token's own identity are read, on any page", async () => {
  const marked = (text) => `<!-- helmfile-gate 0a -->\n${text}`
  for (let index = 0; index < 120; index++) github.add('reviewer', marked('a copy'))
  github.add('deployer[bot]', marked("another app's"))
  github.add('github-actions[bot]', `> ${marked('a quotation')}`)
  github.add('github-actions[bot]', marked('own'))
  github.merge(1)
  const [pull] = await listMergedPullRequests(access(), 'main')
  expect(await pull.readComments()).toEqual(['own'])
})

test.each(['primary', 'secondary'])('a %s rate limit that ends soon is waited out', async (kind) => {
  github.merge(1)
  github.limit(kind, kind === 'primary' ? -1 : 1)
  expect(await numbers()).toEqual([1])
})

describe.each([
  ['pull-requests: read', (token) => listMergedPullRequests(access(token), 'main')],
  ['actions: read', (token) => findApprover(access(token), 'production')],
])('what needs %s fails closed', (permission, read) => {
  test.each([
    ['without it', 'contents-token', `Give the job the permission "${permission}"`],
    ['with a bad token', 'expired-token', 'does not accept github-token'],
    ['with no token', '', 'github-token is empty'],
    ['at a long rate limit', 'job-token', "reached GitHub's rate limit", () => github.limit('primary', 1800)],
    [
      'in an outage',
      'job-token',
      'HTTP 503',
      () => (github.fault = (_, answer) => answer.writeHead(503).end()),
    ],
  ])('%s', async (...[, token, cause, prepare]) => {
    prepare?.()
    await expect(read(token)).rejects.toMatchObject({
      reason: 'not-approved',
      message: expect.stringContaining(cause),
    })
  })
})
