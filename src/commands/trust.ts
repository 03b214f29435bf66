// Loading a helmfile runs its author's programs. A fork's must not run with the repository's secrets.
import { realpathSync, existsSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import type { Context } from '../model/context.ts'
import { Failure } from '../support/failure.ts'
import { checkoutOf, isFolder } from '../support/files.ts'
import { git } from '../validation/git.ts'
import { eventOf } from './github.ts'

const PRIVILEGED = ['pull_request_target', 'workflow_run']

export async function refuseUntrustedCode(host: Pick<Context, 'options' | 'env' | 'signal'>): Promise<void> {
  const { options, env } = host
  const event = eventOf(env)
  if (options.allowUntrustedCode || !PRIVILEGED.includes(event.name) || !event.fromFork) return
  const refuse = (why: string) =>
    new Failure(
      'untrusted-code',
      `This ${event.name} run has the repository's secrets and comes from a fork, and ${why}. A helmfile can run any program. Run this on pull_request instead, or set allow-untrusted-code if a person has read the code.`,
    )

  const trusted = [env.GITHUB_SHA, event.baseSha]
  if (
    options.baseRef &&
    ![...trusted, ...event.ownBranches].includes(options.baseRef.replace(/^origin\//, ''))
  )
    throw refuse(`base-ref ${options.baseRef} is not the base branch`)

  const named = ['.', ...options.files, options.config ?? [], env.HELMFILE_FILE_PATH ?? []].flat()
  for (const name of named) {
    const path = resolve(options.workingDirectory, name)
    const real = existsSync(path) ? realpathSync(path) : undefined
    const root = real && (isFolder(real) ? real : dirname(real))
    if (!root || !checkoutOf(root))
      throw refuse(
        `${name === '.' ? 'the working directory' : name} is in no git checkout, so its origin is unknown`,
      )
    const head = await git({ ...host, root }, ['rev-parse', 'HEAD'])
    if (!trusted.includes(head.stdout.trim()))
      throw refuse("the checkout is not at the repository's own commit")
    // Changed files anywhere, and new ones where helmfile starts.
    const changed = await git({ ...host, root }, ['status', '--porcelain', '--untracked-files=no'])
    const added = await git({ ...host, root }, [
      'ls-files',
      '--others',
      '--exclude-standard',
      '--directory',
      '--no-empty-directory',
    ])
    if (changed.code !== 0 || changed.stdout || added.stdout)
      throw refuse('the checkout holds files that its commit does not')
  }
}
