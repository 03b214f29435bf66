// For tests of the lock and the record: runs that pause, and runs that die.
import { execFileSync } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { folder } from './bed.js'
import { hook, until } from './deploy.js'

export const LOCK = 'secret/helmfile-gate.lock'

/** A helmfile hook that holds its run up until `open()`. */
export function pause(event) {
  const dir = folder()
  return {
    hook: hook(event, `touch ${dir}/reached; until [ -e ${dir}/open ]; do sleep 0.05; done`),
    reached: () => until(() => existsSync(join(dir, 'reached'))),
    open: () => writeFileSync(join(dir, 'open'), ''),
  }
}

/** Ends a started action and its programs at once, as the loss of its runner does. */
export async function loseRunner({ child, ended }) {
  child.kill('SIGSTOP')
  const programs = execFileSync('pgrep', ['-P', String(child.pid)], { encoding: 'utf8' }).match(/\d+/g)
  for (const pid of programs)
    try {
      process.kill(-pid, 'SIGKILL')
    } catch {
      // It has just ended.
    }
  child.kill('SIGKILL')
  await ended.catch(() => undefined)
}

/** Makes each entry of a lock state a lease of one second, so that a test need not wait for a whole one. */
export async function shortenLeases(cluster, namespace) {
  const text = await cluster.kubectl('get', LOCK, '-n', namespace, '--ignore-not-found', '-o', 'json')
  const entries = Object.entries(JSON.parse(text || '{}').data ?? {})
  const shorten = (entry) => JSON.stringify({ ...JSON.parse(atob(entry)), leaseSeconds: 1 })
  const stringData = Object.fromEntries(entries.map(([id, entry]) => [id, shorten(entry)]))
  if (text) await cluster.kubectl('patch', LOCK, '-n', namespace, '-p', JSON.stringify({ stringData }))
}
