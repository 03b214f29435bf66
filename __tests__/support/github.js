import { json } from 'node:stream/consumers'
import { serve } from './server.js'

const JOB = 'github-actions[bot]'
const ALL = { 'pull-requests': 'write', actions: 'read' }
const TOKENS = {
  'job-token': { login: JOB, ...ALL },
  'read-only-token': { login: JOB, 'pull-requests': 'read', actions: 'read' },
  'contents-token': { login: JOB },
  'app-token': { login: 'deployer[bot]', ...ALL },
  'personal-token': { login: 'maintainer', ...ALL },
}
const FORBIDDEN = [403, { message: 'Resource not accessible by integration' }]
const NOT_FOUND = [404, { message: 'Not Found' }]

const userOf = (login) => ({ login, type: login.endsWith('[bot]') ? 'Bot' : 'User' })

/**
 * A stand-in for GitHub's API, at `url`, for any private repository. It knows the tokens above. Its paths, queries and
 * fields are some of those in GitHub's OpenAPI description.
 *
 * - `comments` holds `{ id, issue, user, body }`, and `add(login, body, issue)` makes one.
 * - A pull request is open until `merge(number, { commit, base })` or `close(number)`.
 * - `review(run, environment, { state, login })` adds a review of a workflow run.
 * - `fault` is that of `serve`. Set `loseAnswers` to answer that many writes with 502 after making them.
 * - `limit(kind, seconds, times)` answers the next requests with a `primary` or a `secondary` rate limit.
 */
export async function serveGitHub() {
  const site = await serve()
  let seconds = 0
  const now = () => new Date(Date.UTC(2026, 0, 1, 0, 0, ++seconds)).toISOString().replace('.000', '')
  const github = {
    ...{ url: site.url, requests: site.requests, fault: undefined, loseAnswers: 0 },
    ...{ comments: [], pulls: new Map(), reviews: [], limits: [] },
    add(login, body, issue = 1) {
      github.comments.push({ id: github.comments.length + 1, issue, user: userOf(login), body })
      return github.comments.at(-1)
    },
    close(number, fields) {
      // GitHub also gives an unmerged pull request the commit of its trial merge.
      const closed = { state: 'closed', updated_at: now(), merge_commit_sha: `commit-${number}` }
      github.pulls.set(number, { ...openPull(number), ...closed, ...fields })
    },
    merge(number, { commit = `commit-${number}`, base = 'main' } = {}) {
      github.close(number, { merged_at: now(), merge_commit_sha: commit, base: { ref: base } })
    },
    review(run, name, { state = 'approved', login = 'reviewer' } = {}) {
      github.reviews.push([run, { state, user: userOf(login), comment: '', environments: [{ name }] }])
    },
    limit(kind, wait, times = 1) {
      github.limits.push(...Array(times).fill([kind, wait]))
    },
  }
  site.fault = (request, response) => {
    if (github.fault?.(request, response)) return true
    answer(github, request).then(([status, body, headers]) =>
      response
        .writeHead(status, { 'content-type': 'application/json', ...headers })
        .end(JSON.stringify(body)),
    )
    return true
  }
  return github
}

function openPull(number) {
  return { number, state: 'open', merged_at: null, merge_commit_sha: null, base: { ref: 'main' } }
}

async function answer(github, request) {
  const url = new URL(request.url, github.url)
  const caller = TOKENS[request.headers.authorization?.split(' ')[1]]
  if (!caller) return [401, { message: 'Bad credentials' }]
  if (github.limits.length > 0) return rateLimit(...github.limits.shift())
  const { login } = caller
  if (url.pathname === '/user') return login.endsWith('[bot]') ? FORBIDDEN : [200, { login }]
  if (url.pathname === '/graphql') return [200, { data: { viewer: { login } } }]

  const path = url.pathname.replace(/^\/repos\/[^/]+\/[^/]+/, '')
  const number = Number(/\d+/.exec(path)?.[0])
  const granted = caller[path.startsWith('/actions/') ? 'actions' : 'pull-requests']
  if (!granted || (request.method !== 'GET' && granted !== 'write')) return FORBIDDEN
  switch (`${request.method} ${path.replace(/\d+/, 'N')}`) {
    case 'GET /actions/runs/N/approvals':
      return [200, github.reviews.flatMap(([run, review]) => (run === number ? review : []))]
    case 'GET /pulls':
      return page(listPulls(github, Object.fromEntries(url.searchParams)), url)
    case 'GET /pulls/N':
      return [200, github.pulls.get(number) ?? openPull(number)]
    case 'GET /issues/N/comments':
      return page(github.comments.filter(({ issue }) => issue === number).map(showComment), url)
    case 'POST /issues/N/comments':
      return write(github, request, 201, (body) => github.add(login, body, number))
    // As on GitHub, whoever may write may edit anyone's comment.
    case 'PATCH /issues/comments/N': {
      const comment = github.comments.find(({ id }) => id === number)
      return comment ? write(github, request, 200, (body) => Object.assign(comment, { body })) : NOT_FOUND
    }
    default:
      return NOT_FOUND
  }
}

function listPulls({ pulls }, { state = 'open', base, sort = 'created', direction }) {
  const order = (pull) => (sort === 'updated' ? Date.parse(pull.updated_at) : pull.number)
  const sign = (direction ?? (sort === 'created' ? 'desc' : 'asc')) === 'asc' ? 1 : -1
  return [...pulls.values()]
    .filter((pull) => ['all', pull.state].includes(state) && (!base || pull.base.ref === base))
    .sort((a, b) => sign * (order(a) - order(b)))
}

function showComment({ id, user, body }) {
  return { id, user, body }
}

async function write(github, request, status, save) {
  const { body } = await json(request)
  if (body.length > 65_536) return [422, { message: 'Body is too long (maximum is 65536 characters)' }]
  const comment = showComment(save(body))
  return github.loseAnswers-- > 0 ? [502, { message: 'Bad Gateway' }] : [status, comment]
}

function rateLimit(kind, seconds) {
  if (kind === 'secondary')
    return [403, { message: 'You have exceeded a secondary rate limit.' }, { 'retry-after': seconds }]
  const reset = Math.floor(Date.now() / 1000) + seconds
  return [
    403,
    { message: 'API rate limit exceeded' },
    { 'x-ratelimit-remaining': 0, 'x-ratelimit-reset': reset },
  ]
}

function page(items, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  url.searchParams.set('page', number + 1)
  const headers = number * size < items.length ? { link: `<${url}>; rel="next"` } : {}
  return [200, items.slice((number - 1) * size, number * size), headers]
}
