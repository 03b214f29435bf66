// A server that runs in the background and cannot outlive this process.
import { spawn } from 'node:child_process'
import { appendFileSync, closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { announceCall } from '../../base/calls.ts'
import { signalGroup, tether } from '../../base/tether.ts'

export interface Daemon {
  name: string
  hasEnded(): boolean
  /** The last lines that it printed. */
  tail(): string
  kill(): Promise<void>
}

export function startDaemon(name: string, command: string[], dir: string): Daemon {
  const logFile = join(dir, `${name}.log`)
  const log = openSync(logFile, 'w', 0o600)
  // etcd reads its flags from ETCD_* too, so little is inherited: what a version manager's shim needs.
  const { PATH, HOME } = process.env
  const env = { PATH, HOME, GOGC: '200', ETCD_UNSUPPORTED_ARCH: process.arch }
  const [program = '', ...args] = command
  const announce = announceCall('program', command)
  const child = spawn(program, args, { cwd: dir, env, detached: true, stdio: ['ignore', log, log] })
  const release = tether(child.pid)
  closeSync(log)
  child.on('error', (error) => appendFileSync(logFile, error.message))

  let ended = false
  const end = new Promise((resolve) => child.on('exit', resolve).on('error', resolve)).then(() => {
    ended = true
    release()
    announce('ended')
  })
  return {
    name,
    hasEnded: () => ended,
    tail: () => readFileSync(logFile, 'utf8').trim().split('\n').slice(-8).join('\n').slice(-2000),
    kill() {
      if (child.pid && !ended) signalGroup(child.pid, 'SIGKILL')
      return end
    },
  }
}
