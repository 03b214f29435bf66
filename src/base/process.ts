// Runs programs. They end with this process even if it is killed: no handler sees SIGKILL, so a shell watches.
import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Readable, Writable } from 'node:stream'
import { describeCause } from './failure.ts'
import { announceCall } from './log.ts'

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024
/** How long an interrupted program is waited for. The runner sends its second signal after 7.5 s. */
const GRACE_MS = 5000

/** As the reason of an abort: the program has nothing to finish, so it is killed. */
export const AT_ONCE = Symbol('at once')

export type Env = Record<string, string | undefined>

/** By default a short run spends a third of its time collecting garbage. */
export const BRIEF_GO_PROGRAM: Env = { GOGC: '600' }

export interface RunOptions {
  cwd?: string
  env?: Env
  /** Standard input. Without it the program reads end of file at once. */
  input?: string
  signal?: AbortSignal
  timeoutMs?: number
  onLine?: (line: string) => void
  /** Takes standard error as it comes, which is then not kept. */
  onLog?: (text: string) => void
  /** Once interrupted, stop waiting for the program instead of killing it: helm may be rolling back. */
  spare?: boolean
  /** Interrupts the program, which is then waited for as long as it takes. */
  stop?: AbortSignal
}

export interface Exit {
  /** 127 when the program could not start, 124 when it ran out of time, 137 when a signal ended it. */
  code: number
  stdout: string
  stderr: string
}

/** Runs a program without a shell, in a process group of its own so that signals reach its children. */
export function run(program: string, args: string[], options: RunOptions = {}): Promise<Exit> {
  const { cwd, env, input, signal, timeoutMs, onLine, onLog, spare } = options
  if (signal?.aborted) return Promise.resolve({ code: 137, stdout: '', stderr: 'cancelled' })

  return new Promise((resolve) => {
    const ended = announceCall('program', [program, ...args])
    const child = spawn(program, args, { cwd, env, detached: process.platform !== 'win32' })
    const release = tether(child.pid)
    const timers: NodeJS.Timeout[] = []
    let bytes = 0
    let isFinished = false

    const send = (name: NodeJS.Signals) => child.pid && signalGroup(child.pid, name)
    const finish = (code: number, note = '') => {
      if (isFinished) return
      isFinished = true
      release()
      ended(`exit ${code}`)
      timers.forEach(clearTimeout)
      signal?.removeEventListener('abort', interrupt)
      resolve({ code, stdout: stdout(), stderr: stderr() + note })
    }
    const kill = (code: number, note: string) => {
      send('SIGKILL')
      finish(code, `\n${note}`)
    }
    const interrupt = () => {
      send(signal?.reason === AT_ONCE ? 'SIGKILL' : 'SIGINT')
      timers.push(setTimeout(() => (spare ? finish(137) : kill(137, 'cancelled')), GRACE_MS))
    }
    const collect = (stream: Readable) => {
      const chunks: Buffer[] = []
      stream.on('data', (chunk: Buffer) => {
        bytes += chunk.length
        if (bytes > MAX_OUTPUT_BYTES) kill(137, 'Error: more than 256 MiB of output')
        else chunks.push(chunk)
      })
      if (onLine) createInterface({ input: stream, crlfDelay: Infinity }).on('line', onLine)
      return () => Buffer.concat(chunks).toString()
    }
    const stdout = collect(child.stdout)
    const stderr = onLog ? () => '' : collect(child.stderr)
    if (onLog) child.stderr.setEncoding('utf8').on('data', onLog)

    signal?.addEventListener('abort', interrupt)
    options.stop?.addEventListener('abort', () => isFinished || send('SIGINT'))
    if (timeoutMs)
      timers.push(setTimeout(() => kill(124, `Error: timed out after ${timeoutMs / 1000} s`), timeoutMs))
    child.on('error', (error: NodeJS.ErrnoException) => {
      const hint = error.code === 'EACCES' ? ', or its folder is mounted noexec' : ''
      finish(127, `Error: cannot run ${program}: ${describeCause(error)}${hint}`)
    })
    child.on('close', (code, name) => finish(code ?? 137, name ? `\nError: ended by ${name}` : ''))
    child.stdin.on('error', () => undefined).end(input)
  })
}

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
  if (!watcher) {
    watcher = startWatcher(WATCHER)
    // A run that ends by itself leaves alone what a hook meant to leave, and a helm that is rolling back.
    process.on('exit', () => {
      lingering.clear()
      tell()
    })
  }
  watcher.write(`${[...running, ...lingering].join(' ')}\n`)
}

/** Starts a shell script that outlives this process, and gives its input, which closes however this process ends. */
export function startWatcher(script: string, args: string[] = [], cwd = '/'): Writable {
  const child = spawn('/bin/sh', ['-c', script, ...args], {
    cwd,
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  })
  child.on('error', () => undefined).unref()
  // The pipe must not keep this process alive. It is a socket, though its type does not say so.
  const pipe = child.stdin as Writable & { unref(): void }
  pipe.on('error', () => undefined).unref()
  return pipe
}
