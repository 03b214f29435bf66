// What the runner says about the event that started the job.
import { z } from 'zod'
import { readText } from '../base/files.ts'
import { basicAuth } from '../base/http.ts'
import type { Env } from '../base/process.ts'
import type { Context } from '../settings/context.ts'

export interface WorkflowEvent {
  name: string
  /** Its commits come from another repository. */
  fromFork: boolean
  pullRequest?: number
  baseSha?: string
  baseBranch?: string
  headSha?: string
  /** Branches that only the repository's own people can write to. */
  ownBranches: string[]
}

/** Each event has only some of these, and GitHub gives null for what was deleted, such as a fork. */
const given = <T extends z.ZodType>(type: T) => type.optional().catch(undefined)
const text = given(z.string().min(1))
const number = given(z.coerce.number().positive())
const repository = given(z.object({ full_name: text, default_branch: text }))
const branch = given(z.object({ ref: text, sha: text, repo: repository }))
const payloadSchema = z.object({
  repository,
  pull_request: given(z.object({ number, head: branch, base: branch })),
  workflow_run: given(
    z.object({ head_repository: repository, pull_requests: given(z.array(z.object({ number }))) }),
  ),
  merge_group: given(z.object({ base_sha: text })),
})

export function readEvent(env: Env): WorkflowEvent {
  const { repository: own, pull_request: pull, workflow_run: run, merge_group: group } = readPayload(env)
  const head = pull?.head?.repo?.full_name ?? run?.head_repository?.full_name
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    fromFork: head === undefined || head !== (own?.full_name ?? env.GITHUB_REPOSITORY),
    pullRequest: pull?.number ?? run?.pull_requests?.[0]?.number,
    baseSha: pull?.base?.sha ?? group?.base_sha,
    baseBranch: pull?.base?.ref,
    headSha: pull?.head?.sha,
    ownBranches: [pull?.base?.ref, own?.default_branch].filter((name) => name !== undefined),
  }
}

/** The branch whose merged pull requests approve a deploy: the run's own, or for a tag the default one. */
export function readDeployedBranch(env: Env): string {
  const own = /^refs\/heads\/(.+)/.exec(env.GITHUB_REF ?? '')?.[1]
  return own ?? readPayload(env).repository?.default_branch ?? 'main'
}

/** An event that cannot be read counts as a fork's, which is the safe side. */
function readPayload(env: Env): z.output<typeof payloadSchema> {
  try {
    return payloadSchema.parse(JSON.parse(readText(env.GITHUB_EVENT_PATH ?? '') ?? '{}'))
  } catch {
    return {}
  }
}

export function readServerUrl(env: Env): string {
  return env.GITHUB_SERVER_URL ?? 'https://github.com'
}

/** For one `git fetch` in a checkout that kept no credentials. They go to the job's own server only. */
export function gitCredentials({ options: { githubToken }, env }: Pick<Context, 'options' | 'env'>): Env {
  if (!githubToken) return {}
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${readServerUrl(env)}/.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: ${basicAuth('x-access-token', githubToken)}`,
  }
}
