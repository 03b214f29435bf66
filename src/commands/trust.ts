// Loading a helmfile runs its author's programs. A fork's must not run with the repository's secrets.
import { existsSync, realpathSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { Failure } from '../base/failure.ts'
import { isFolder } from '../base/files.ts'
import { readEvent, type WorkflowEvent } from '../github/event.ts'
import { askGit, findCheckout } from '../github/git/git.ts'
import type { Context } from '../settings/context.ts'

const PRIVILEGED = ['pull_request_target', 'workflow_run']

type TrustContext = Pick<Context, 'options' | 'env' | 'signal'>

export async function refuseUntrustedCode(context: TrustContext): Promise<void> {
  const { options, env } = context
  const event = readEvent(env)
  if (options.allowUntrustedCode || !PRIVILEGED.includes(event.name) || !event.fromFork) return
  const refuse = (why: string) =>
    new Failure(
      'untrusted-code',
      `This ${event.name} run has the repository's secrets and comes from a fork, and ${why}. A helmfile can run any program. Run this on pull_request instead, or set allow-untrusted-code if a person has read the code.`,
    )

  const base = options.baseRef?.replace(/^origin\/|(?:[~^]\d{0,9}){1,20}$/g, '')
  if (base && !['HEAD', env.GITHUB_SHA, event.baseSha, ...event.ownBranches].includes(base))
    throw refuse(`base-ref ${base} is not the base branch`)

  const { files, chartsFile, config } = options
  const entry = { ...env, ...options.env, ...options.secretEnv }.HELMFILE_FILE_PATH
  for (const name of ['.', ...files, chartsFile ?? [], config ?? [], entry ?? []].flat()) {
    const path = resolve(options.workingDirectory, name)
    const real = existsSync(path) ? realpathSync(path) : undefined
    const folder = real && (isFolder(real) ? real : dirname(real))
    const doubt =
      folder && findCheckout(folder)
        ? await doubtAbout(folder, event, context)
        : `${name === '.' ? 'the working directory' : name} is in no git checkout, so its origin is unknown`
    if (doubt) throw refuse(doubt)
  }
}

/** Why a folder of a checkout may hold other code than the repository's own. */
async function doubtAbout(
  root: string,
  event: WorkflowEvent,
  context: TrustContext,
): Promise<string | undefined> {
  const { GITHUB_SHA, GITHUB_REPOSITORY = '' } = context.env
  const ask = (...args: string[]) => askGit({ ...context, root }, ...args)

  const own = [GITHUB_SHA, event.baseSha]
  // A branch may have moved on since the event. A fork has branches of the same names.
  const origin = (await ask('config', 'remote.origin.url'))?.replace(/\.git$/, '')
  if (origin?.split(/[/:]/).slice(-2).join('/') === GITHUB_REPOSITORY)
    for (const branch of event.ownBranches)
      own.push(await ask('rev-parse', '--verify', `refs/remotes/origin/${branch}`))
  const head = await ask('rev-parse', 'HEAD')
  if (!head || !own.includes(head)) return "the checkout is not at the repository's own commit"

  // Changed files anywhere, and new ones where helmfile starts.
  const changed = await ask('status', '--porcelain', '--untracked-files=no')
  const added = await ask('ls-files', '--others', '--exclude-standard', '--directory', '--no-empty-directory')
  if (changed === '' && added === '') return undefined
  const example = (changed?.replace(/^\S+ +/, '') || added)?.split('\n')[0]
  return `the checkout holds files that its commit does not${example ? `, such as ${example}` : ''}`
}
