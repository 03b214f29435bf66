// Writes out another revision of the checkout, without touching its files or its index.
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { Context } from '../model/context.ts'
import { isFolder } from '../support/files.ts'
import { run, type Env, type Exit } from '../support/process.ts'

const LIMIT_MS = 5 * 60_000

type Host = Pick<Context, 'root' | 'env' | 'signal'>

export function git({ root, env, signal }: Host, args: string[], more: Env = {}): Promise<Exit> {
  return run('git', args, {
    cwd: root,
    env: { ...env, GIT_TERMINAL_PROMPT: '0', ...more },
    signal,
    timeoutMs: LIMIT_MS,
  })
}

async function output(host: Host, args: string[], more?: Env): Promise<string> {
  const { code, stdout, stderr } = await git(host, args, more)
  if (code !== 0)
    throw new Error(
      stderr
        .trim()
        .split('\n')
        .find((line) => /^(fatal|error)/i.test(line)) ?? stderr.trim(),
    )
  return stdout.trim()
}

/** The commit that a revision names. One that the clone lacks is fetched, with `credentials` for git. */
export async function commitOf(host: Host, revision: string, credentials: Env): Promise<string> {
  for (const name of [revision, `origin/${revision}`]) {
    const { code, stdout } = await git(host, ['rev-parse', '--verify', '--quiet', `${name}^{commit}`])
    if (code === 0) return stdout.trim()
  }
  const isShallow = (await output(host, ['rev-parse', '--is-shallow-repository'])) === 'true'
  const [, name = '', steps = ''] = /^(?:origin\/)?(.*?)((?:[~^]\d*)*)$/.exec(revision) ?? []
  const distance = [...steps.matchAll(/~(\d+)|[~^]/g)].reduce((sum, [, count = 1]) => sum + Number(count), 0)
  const wanted = name === 'HEAD' ? await output(host, ['rev-parse', 'HEAD']) : name
  const fetch = [
    'fetch',
    '--quiet',
    '--no-tags',
    ...(isShallow ? [`--depth=${distance + 1}`] : []),
    '--',
    'origin',
    wanted,
  ]
  await output(host, fetch).catch(() => output(host, fetch, credentials))
  return output(host, ['rev-parse', '--verify', `FETCH_HEAD${steps}^{commit}`])
}

export async function writeRevision(host: Host, commit: string, to: string): Promise<void> {
  const index = { GIT_INDEX_FILE: `${to}.index` }
  mkdirSync(to, { recursive: true })
  await output(host, ['-c', 'core.sparseCheckout=false', 'read-tree', commit], index)
  await output(host, ['checkout-index', '--all', `--prefix=${to}/`], index)

  // What earlier steps generated, and submodules, are in no commit; the base gets those of the checkout.
  const generated = await output(host, [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ])
  const submodules = (await output(host, ['ls-files', '-z', '--stage'], index))
    .split('\0')
    .filter((entry) => entry.startsWith('160000'))
  for (const path of [
    ...generated.split('\0'),
    ...submodules.map((entry) => entry.slice(entry.indexOf('\t') + 1)),
  ]) {
    const [source, copy] = [join(host.root, path.replace(/\/$/, '')), join(to, path.replace(/\/$/, ''))]
    if (!path || !existsSync(source) || !isFolder(dirname(copy))) continue
    if (!existsSync(copy)) symlinkSync(source, copy)
    else if (isFolder(copy) && readdirSync(copy).length === 0) cpSync(source, copy, { recursive: true })
  }
}
