// Repositories on disk, for tests of a base revision and of whose code a checkout holds.
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { folder, write } from './bed.js'

const ENV = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_OPTIONAL_LOCKS: '0' }
const AUTHOR = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']

export function git(dir, ...args) {
  return execFileSync('git', [...AUTHOR, ...args], { cwd: dir, env: ENV, stdio: 'pipe' })
    .toString()
    .trim()
}

/** Commits these files, of which a null is removed, and gives the commit. */
export function commit(dir, files) {
  for (const [name, content] of Object.entries(files))
    if (content === null) rmSync(join(dir, name), { recursive: true })
    else write(dir, { [name]: content })
  git(dir, 'add', '--all')
  git(dir, 'commit', '--allow-empty', '--message=change')
  return git(dir, 'rev-parse', 'HEAD')
}

/** With one commit of these files, on `main`. */
export function repository(files) {
  return commitAll(folder(files))
}

/** Makes the folder a repository with one commit, on `main`. */
export function commitAll(dir) {
  git(dir, 'init', '--initial-branch=main')
  commit(dir, {})
  return dir
}

/** One commit of one branch, as actions/checkout leaves it. */
export function shallowClone(origin, branch) {
  const dir = folder()
  git(dir, 'clone', '--depth=1', `--branch=${branch}`, `file://${origin}`, '.')
  return dir
}
