import { json } from 'node:stream/consumers'
import { serve } from './server.js'

const TOKENS = {
  'job-token': { login: 'github-actions[bot]', writes: true },
  'read-only-token': { login: 'github-actions[bot]', writes: false },
  'app-token': { login: 'deployer[bot]', writes: true },
  'personal-token': { login: 'maintainer', writes: true },
}
const FORBIDDEN = [403, { message: 'Resource not accessible by integration' }]

/**
 * A stand-in for the comments of GitHub's API, at `url`, for any repository. It knows the tokens above.
 * `comments` holds `{ id, issue, user: { login }, body }`, and `add(login, body, issue)` makes one.
 * `fault` is that of `serve`. Set `loseAnswers` to answer that many writes with 502 after making them.
 */
export async function serveGitHub() {
  const site = await serve()
  const github = {
    url: site.url,
    requests: site.requests,
    comments: [],
    fault: undefined,
    loseAnswers: 0,
    add(login, body, issue = 1) {
      github.comments.push({ id: github.comments.length + 1, issue, user: { login }, body })
      return github.comments.at(-1)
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

async function answer(github, request) {
  const url = new URL(request.url, github.url)
  const caller = TOKENS[request.headers.authorization?.split(' ')[1]]
  if (!caller) return [401, { message: 'Bad credentials' }]
  const { login } = caller
  if (url.pathname === '/user') return login.endsWith('[bot]') ? FORBIDDEN : [200, { login }]
  if (url.pathname === '/graphql') return [200, { data: { viewer: { login } } }]

  const [, issue, id] =
    /^\/repos\/[^/]+\/[^/]+\/issues\/(?:(\d+)\/comments|comments\/(\d+))$/.exec(url.pathname) ?? []
  const existing = github.comments.find((comment) => comment.id === Number(id))
  if (!issue && !existing) return [404, { message: 'Not Found' }]
  if (request.method === 'GET')
    return page(
      github.comments.filter((comment) => comment.issue === Number(issue)),
      url,
    )

  if (!caller.writes) return FORBIDDEN
  const { body } = await json(request)
  if (body.length > 65_536) return [422, { message: 'Body is too long (maximum is 65536 characters)' }]
  // As on GitHub, whoever may write may edit anyone's comment.
  const comment = existing ? Object.assign(existing, { body }) : github.add(login, body, Number(issue))
  return github.loseAnswers-- > 0 ? [502, { message: 'Bad Gateway' }] : [existing ? 200 : 201, comment]
}

function page(comments, url) {
  const size = Math.min(100, Number(url.searchParams.get('per_page') ?? 30))
  const number = Number(url.searchParams.get('page') ?? 1)
  url.searchParams.set('page', number + 1)
  const headers = number * size < comments.length ? { link: `<${url}>; rel="next"` } : {}
  return [200, comments.slice((number - 1) * size, number * size), headers]
}
