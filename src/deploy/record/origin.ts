// Who started a run, where, and from which commit.
import { git } from '../../github/git/git.ts'
import type { RunPart } from '../../helm/run.ts'
import type { Context } from '../../settings/context.ts'

export type Origin = Pick<RunPart, 'command' | 'commit' | 'actor' | 'workflowRun' | 'attempt'>

export async function readOrigin(
  context: Pick<Context, 'options' | 'env' | 'root' | 'signal'>,
): Promise<Origin> {
  const { env } = context
  const first = (...names: string[]) => names.map((name) => env[name]?.slice(0, 100)).find(Boolean)
  // A workflow may have checked out another commit than that of its event.
  const head = await git(context, ['rev-parse', '--verify', '--quiet', 'HEAD'])
  return {
    command: context.options.command,
    commit: head.code === 0 ? head.stdout.trim() : first('GITHUB_SHA'),
    actor: first('GITHUB_TRIGGERING_ACTOR', 'GITHUB_ACTOR', 'USER', 'LOGNAME'),
    workflowRun: first('GITHUB_RUN_ID'),
    attempt: Number(env.GITHUB_RUN_ATTEMPT) || undefined,
  }
}

/** `apply by alice, workflow run 42, commit 1a2b3c4` */
export function describeOrigin({ command, actor, workflowRun, commit }: Origin): string {
  return [
    actor ? `${command} by ${actor}` : command,
    workflowRun && `workflow run ${workflowRun}`,
    commit && `commit ${commit.slice(0, 7)}`,
  ]
    .filter(Boolean)
    .join(', ')
}
