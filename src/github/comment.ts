import { getOctokit } from '@actions/github'
import { z } from 'zod'
import { sha256 } from '../base/encoding.ts'
import { messageOf } from '../base/failure.ts'
import { Outage, retry } from '../base/retry.ts'

interface CommentRequest {
  token: string
  apiUrl: string
  /** `owner/name` */
  repository: string
  pullRequest: number
  /** Runs with the same key share one comment. */
  key: string
  body: string
  signal: AbortSignal
}

type GitHub = ReturnType<typeof getOctokit>

const POLICY = { attempts: 3, delay: 0.5, timeout: 20 }
const MAX_PAGES = 100

const viewerSchema = z.object({ viewer: z.object({ login: z.string() }) })
/** What Octokit throws for a request that failed. It gives a failed connection the status 500 and no response. */
const refusalSchema = z
  .object({
    status: z.number(),
    response: z.object({ data: z.object({ message: z.string() }).catch({ message: '' }) }).optional(),
  })
  .catch({ status: 0 })

/** Writes or updates the comment. Gives the sentence for a notice when it could not, and never throws. */
export async function upsertComment(request: CommentRequest): Promise<string | undefined> {
  try {
    // Each try looks again first, so a comment whose answer was lost is not written twice.
    await retry(POLICY, request.signal, async () => {
      const deadline = AbortSignal.timeout(POLICY.timeout * 1000)
      try {
        await upsert(request, AbortSignal.any([request.signal, deadline]))
      } catch (error) {
        if (deadline.aborted) throw new Outage(`no answer in ${POLICY.timeout} s`)
        throw isOutage(error) ? new Outage(answerOf(error)) : error
      }
    })
    return undefined
  } catch (error) {
    return `The pull request comment was not written: ${explain(error, request.signal)}`
  }
}

async function upsert(request: CommentRequest, signal: AbortSignal): Promise<void> {
  if (!request.token) throw new Error('github-token is empty')
  const github = getOctokit(request.token, { baseUrl: request.apiUrl.replace(/\/$/, '') })
  github.hook.before('request', (options) => {
    options.request = { ...options.request, signal }
  })
  const [owner = '', repo = ''] = request.repository.split('/')
  const issue = { owner, repo, issue_number: request.pullRequest }
  const marker = `<!-- helmfile-gate ${sha256(request.key).slice(0, 32)} -->`
  const body = `${marker}\n${request.body}`

  let me: string | undefined
  let pages = 0
  for await (const { data } of github.paginate.iterator(github.rest.issues.listComments, {
    ...issue,
    per_page: 100,
  })) {
    for (const comment of data.filter((comment) => comment.body?.startsWith(marker))) {
      me ??= await loginOf(github)
      if (comment.user?.login !== me) continue
      if (comment.body !== body)
        await github.rest.issues.updateComment({ owner, repo, comment_id: comment.id, body })
      return
    }
    if (++pages === MAX_PAGES) throw new Error(`the pull request has ${MAX_PAGES * 100} comments or more`)
  }
  await github.rest.issues.createComment({ ...issue, body })
}

/** REST tells only a person who they are. The job's token and an app's have to ask GraphQL. */
async function loginOf(github: GitHub): Promise<string> {
  try {
    return (await github.rest.users.getAuthenticated()).data.login
  } catch (error) {
    if (isOutage(error)) throw error
    const { login } = viewerSchema.parse(await github.graphql('{ viewer { login } }')).viewer
    return login.endsWith('[bot]') ? login : `${login}[bot]`
  }
}

function isOutage(error: unknown): boolean {
  return refusalSchema.parse(error).status >= 500
}

function answerOf(error: unknown): string {
  const { status, response } = refusalSchema.parse(error)
  const said = response?.data.message.slice(0, 200) ?? ''
  return response ? `HTTP ${status}${said && `, ${said}`}` : messageOf(error)
}

function explain(error: unknown, signal: AbortSignal): string {
  if (signal.aborted) return 'the run was cancelled or ran out of time.'
  if (error instanceof Outage) return `GitHub's API is not available (${error.message}).`
  const [status, answer] = [refusalSchema.parse(error).status, answerOf(error)]
  if (status === 429 || /rate limit/i.test(answer))
    return `the token has reached GitHub's rate limit (${answer}).`
  if (status === 401) return `GitHub does not accept github-token (${answer}).`
  if (status !== 403 && status !== 404) return `${answer}.`
  return (
    `the token may not write it (${answer}). Give the job the permission "pull-requests: write". ` +
    "A fork's pull request always has a read-only token; the job summary has the same report."
  )
}
