import type { Context } from '../../model/context.ts'
import { run } from '../../support/process.ts'
import { retry } from '../../support/retry.ts'
import { asDownloadError } from './helm-pull.ts'
import { Problem, type GitPin } from './pin.ts'
import { nearestVersions } from './versions.ts'

/** Throws unless the ref is a tag of the repository, or a commit, which only a clone can confirm. */
export async function checkGitRef(context: Context, { chart, url, ref }: GitPin): Promise<void> {
  if (ref === '' || /^[\da-f]{7,64}$/.test(ref)) return
  // Only helmfile's own downloader uses a key that is given in the address.
  if (/[?&]sshkey=/.test(chart)) return
  const { config, env, signal } = context
  const refs = await retry(config.retries, signal, async () => {
    const exit = await run('git', ['ls-remote', '--refs', '--', url], {
      env: { ...env, GIT_TERMINAL_PROMPT: '0', LC_ALL: 'C' },
      signal,
      timeoutMs: config.retries.timeout * 1000,
    })
    if (exit.code !== 0) throw asDownloadError(exit.stderr.trim())
    return exit.stdout.split('\n').map((line) => line.split('\t')[1] ?? '')
  })
  const tags = refs.flatMap((name) => /^refs\/tags\/(.*)/.exec(name)?.slice(1) ?? [])
  if (tags.includes(ref.replace(/^(refs\/)?tags\//, ''))) return
  const isBranch = refs.includes(`refs/heads/${ref}`) || refs.includes(ref) || ref === 'HEAD'
  const advice = 'Set ?ref= to a tag or a commit.'
  if (isBranch) throw new Problem('pin-not-exact', 'chart', `${ref} is a branch of ${url}. ${advice}`)
  throw new Problem('pin-not-found', 'chart', `${url} has no tag ${ref}.${nearestVersions(ref, tags)}`)
}
