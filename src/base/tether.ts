// Ends the programs that this process started if it is killed. No handler sees SIGKILL, so a shell watches.
import { spawn } from 'node:child_process'
import type { Writable } from 'node:stream'

/**
 * Each line of its input lists the process groups to end, and the input closes however this process ends.
 * The pause lets helm record its release as failed; killed outright, it would leave it pending.
 */
const WATCHER = `while read -r line; do groups=$line; done
[ -n "$groups" ] || exit 0
for group in $groups; do kill -s TERM -- "-$group"; done
sleep 1
for group in $groups; do kill -s KILL -- "-$group"; done`

const running = new Set<number>()
/** Groups whose first program has ended and left others behind, such as a hook's port-forward. */
const lingering = new Set<number>()
let watcher: Writable | undefined

/** Ties the process group that `pid` leads to this process. Call the result when its leader is done with. */
export function tether(pid: number | undefined): () => void {
  if (pid === undefined || process.platform === 'win32') return () => undefined
  running.add(pid)
  tell()
  return () => {
    running.delete(pid)
    lingering.add(pid)
    tell()
  }
}

/** Gives whether the group still has a process. */
export function signalGroup(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(process.platform === 'win32' ? pid : -pid, signal)
  } catch {
    return false
  }
}

function tell(): void {
  for (const pid of lingering) if (!signalGroup(pid, 0)) lingering.delete(pid)
  watcher ??= startWatcher()
  watcher.write(`${[...running, ...lingering].join(' ')}\n`)
}

function startWatcher(): Writable {
  const child = spawn('/bin/sh', ['-c', WATCHER], {
    cwd: '/',
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  child.on('error', () => undefined).unref()
  // A run that ends by itself leaves alone what a hook meant to leave, and a helm that is rolling back.
  process.on('exit', () => {
    lingering.clear()
    tell()
  })
  // The pipe must not keep this process alive. It is a socket, though its type does not say so.
  const pipe = child.stdin as Writable & { unref(): void }
  pipe.on('error', () => undefined).unref()
  return pipe
}
