// A server that runs in the background and cannot outlive this process.
import { spawn } from 'node:child_process'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'

/** Our end of its standard input closes however we end, even by SIGKILL, which no exit handler sees. */
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) & exec "$@"'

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
  const child = spawn('/bin/sh', ['-c', TETHER, name, ...command], {
    cwd: dir,
    env,
    detached: true,
    stdio: ['pipe', log, log],
  })
  closeSync(log)

  let ended = false
  const end = new Promise((resolve) => child.on('exit', resolve).on('error', resolve)).then(() => {
    ended = true
  })
  return {
    name,
    hasEnded: () => ended,
    tail: () => readFileSync(logFile, 'utf8').trim().split('\n').slice(-8).join('\n').slice(-2000),
    kill() {
      child.kill('SIGKILL')
      child.stdin?.destroy()
      return end
    },
  }
}
