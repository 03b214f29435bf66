// What the runner says about the event that started the job.
import type { Context } from '../../model/context.ts'
import { at, textOf, type Path } from '../../support/data.ts'
import { readText } from '../../support/files.ts'
import { basicAuth } from '../../support/http.ts'
import type { Env } from '../../support/process.ts'

export interface WorkflowEvent {
  name: string
  /** Its commits come from another repository. */
  fromFork: boolean
  pullRequest?: number
  baseSha?: string
  /** Branches that only the repository's own people can write to. */
  ownBranches: string[]
}

export function readEvent(env: Env): WorkflowEvent {
  const payload = readPayload(env)
  const text = (...path: Path) => textOf(at(payload, ...path)) || undefined
  const head =
    text('pull_request', 'head', 'repo', 'full_name') ?? text('workflow_run', 'head_repository', 'full_name')
  return {
    name: env.GITHUB_EVENT_NAME ?? '',
    fromFork: head === undefined || head !== (text('repository', 'full_name') ?? env.GITHUB_REPOSITORY),
    pullRequest:
      Number(text('pull_request', 'number') ?? text('workflow_run', 'pull_requests', 0, 'number')) ||
      undefined,
    baseSha: text('pull_request', 'base', 'sha') ?? text('merge_group', 'base_sha'),
    ownBranches: [
      text('pull_request', 'base', 'ref') ?? [],
      text('repository', 'default_branch') ?? [],
    ].flat(),
  }
}

function readPayload(env: Env): unknown {
  try {
    return JSON.parse(readText(env.GITHUB_EVENT_PATH ?? '') ?? '{}')
  } catch {
    return {}
  }
}

/** For one `git fetch` in a checkout that kept no credentials. They go to the job's own server only. */
export function gitCredentials({ options: { githubToken }, env }: Context): Env {
  if (!githubToken) return {}
  return {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${env.GITHUB_SERVER_URL ?? 'https://github.com'}/.extraheader`,
    GIT_CONFIG_VALUE_0: `Authorization: ${basicAuth('x-access-token', githubToken)}`,
  }
}
