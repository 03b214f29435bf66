import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { run, type Env, type Exit } from '../../base/process.ts'

const LIMIT_MS = 5 * 60_000

export interface Checkout {
  /** The folder in which git runs. */
  root: string
  env: Env
  signal: AbortSignal
}

/** The root of the git checkout that holds a path. */
export function findCheckout(path: string): string | undefined {
  if (existsSync(join(path, '.git'))) return path
  return dirname(path) === path ? undefined : findCheckout(dirname(path))
}

export function git({ root, env, signal }: Checkout, args: string[], more: Env = {}): Promise<Exit> {
  // In a container job, the checkout belongs to another user.
  const settings = ['-c', `safe.directory=${findCheckout(root) ?? root}`, '-c', 'core.fsmonitor=false']
  return run('git', [...settings, ...args], {
    cwd: root,
    env: { ...env, GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...more },
    signal,
    timeoutMs: LIMIT_MS,
  })
}

/** What git prints, or nothing if it fails. */
export async function askGit(checkout: Checkout, ...args: string[]): Promise<string | undefined> {
  const { code, stdout } = await git(checkout, args)
  return code === 0 ? stdout.trim() : undefined
}
