// GitHub's API: its client, who the token is, and why a request failed.
import { getOctokit } from '@actions/github'
import { throttling } from '@octokit/plugin-throttling'
import { z } from 'zod'
import { Outage, retry } from '../base/async.ts'
import { messageOf } from '../base/failure.ts'
import type { Env } from '../base/process.ts'

export interface GitHubAccess {
  token: string | undefined
  /** The runner's variables name the API and the repository. */
  env: Env
  signal: AbortSignal
}

type GitHub = ReturnType<typeof getOctokit>
type Repository = Record<'owner' | 'repo', string>

/** The next version of the API has no `merge_commit_sha`. */
const API_VERSION = '2022-11-28'
const POLICY = { attempts: 3, delay: 0.5, timeout: 20 }
/** In seconds. */
const LONGEST_RATE_LIMIT = 65

const viewerSchema = z.object({ viewer: z.object({ login: z.string() }) })
/** What Octokit throws for a request that failed. It gives a failed connection the status 500 and no response. */
const refusalSchema = z
  .object({
    status: z.number(),
    response: z.object({ data: z.object({ message: z.string() }).catch({ message: '' }) }).optional(),
  })
  .catch({ status: 0 })

/** Runs `work` again after an outage. With `waitsForRateLimit`, it also sits out a limit that ends within a minute. */
export async function askGitHub<T>(
  { token, env, signal }: GitHubAccess,
  work: (github: GitHub, repository: Repository) => Promise<T>,
  { waitsForRateLimit = false } = {},
): Promise<T> {
  if (!token) throw new Error('github-token is empty')
  const [owner = '', repo = ''] = (env.GITHUB_REPOSITORY ?? '').split('/')
  const baseUrl = (env.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/$/, '')
  const waits = (seconds: number, _request: unknown, _client: unknown, retries: number) =>
    seconds <= LONGEST_RATE_LIMIT && retries === 0
  const throttle = { enabled: waitsForRateLimit, onRateLimit: waits, onSecondaryRateLimit: waits }
  const timeout = POLICY.timeout + (waitsForRateLimit ? LONGEST_RATE_LIMIT : 0)

  return retry(POLICY, signal, async () => {
    const deadline = AbortSignal.timeout(timeout * 1000)
    const github = getOctokit(token, { baseUrl, throttle }, throttling)
    github.hook.before('request', (options) => {
      options.headers['x-github-api-version'] = API_VERSION
      options.request = { ...options.request, signal: AbortSignal.any([signal, deadline]) }
    })
    try {
      return await work(github, { owner, repo })
    } catch (error) {
      if (deadline.aborted) throw new Outage(`no answer in ${timeout} s`)
      throw statusOf(error) >= 500 ? new Outage(describeAnswer(error)) : error
    }
  })
}

/** REST tells only a person who they are. The job's token and an app's have to ask GraphQL. */
export async function readLogin(github: GitHub): Promise<string> {
  try {
    return (await github.rest.users.getAuthenticated()).data.login
  } catch (error) {
    if (!isForbidden(error)) throw error
    const { login } = viewerSchema.parse(await github.graphql('{ viewer { login } }')).viewer
    return login.endsWith('[bot]') ? login : `${login}[bot]`
  }
}

/** GitHub answers 404 for what a token may not see, and 403 for a rate limit too. */
export function isForbidden(error: unknown): boolean {
  return [403, 404].includes(statusOf(error)) && !isRateLimit(error)
}

/** The end of a sentence. `permission` is the one that the request needs. */
export function explainRefusal(error: unknown, signal: AbortSignal, permission: string): string {
  if (signal.aborted) return 'the run was cancelled or ran out of time.'
  if (error instanceof Outage) return `GitHub's API is not available (${error.message}).`
  const answer = describeAnswer(error)
  if (isRateLimit(error)) return `the token has reached GitHub's rate limit (${answer}).`
  if (statusOf(error) === 401) return `GitHub does not accept github-token (${answer}).`
  return isForbidden(error)
    ? `the token lacks a permission (${answer}). Give the job the permission "${permission}".`
    : `${answer}.`
}

function statusOf(error: unknown): number {
  return refusalSchema.parse(error).status
}

function isRateLimit(error: unknown): boolean {
  return statusOf(error) === 429 || /rate limit/i.test(describeAnswer(error))
}

function describeAnswer(error: unknown): string {
  const { status, response } = refusalSchema.parse(error)
  const said = response?.data.message.slice(0, 200) ?? ''
  return response ? `HTTP ${status}${said && `, ${said}`}` : messageOf(error)
}
