// The program that helmfile takes for helm. It hands each call to this process and repeats the reply.
import { execFileSync } from 'node:child_process'
import { constants, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { messageOf } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import { announceCall } from '../base/log.ts'
import type { Exit } from '../base/process.ts'
import { parseCall, type Call } from '../helm/call.ts'

/** `isOwn` is false for the call of a program that helmfile runs, as kustomize does for `helmCharts`. */
export type Responder = (call: Call, args: string[], isOwn: boolean) => Promise<Exit> | Exit

export const DONE: Exit = { code: 0, stdout: '', stderr: '' }

export function refusal(reason: string): Exit {
  return { code: 1, stdout: '', stderr: `Error: ${reason}\n` }
}

// Both FIFOs are opened for reading and writing, so that neither side blocks on a side that has died.
// A stack makes hundreds of calls, so the script starts no program that it can do without: a call takes the first
// free slot by creating its `.args` file, and the slot's FIFO stays for the next call.
const SCRIPT = `#!/bin/sh
slot=0
set -C
until call="\${0%/*}/$slot" && true 2>/dev/null >"$call.args"; do
  [ $((slot += 1)) -lt 10000 ] || { echo "Error: cannot write $call.args" >&2; exit 1; }
done
printf '%s\\0' $# "$PWD" "$@" >>"$call.args" || exit 1
[ /dev/stdin -ef /dev/null ] || cat >>"$call.args" || exit 1
[ -p "$call.done" ] || mkfifo "$call.done" || exit 1
exec 3<>"$call.done" 4<>"\${0%/*}/calls"
echo $slot $PPID >&4
read -r code streams <&3
case $streams in *out*) cat "$call.out" ;; esac
case $streams in *err) cat "$call.err" >&2 ;; esac
echo $slot free >&4
exit "$code"
`

/** Gives `work` the path of the relay, and returns once every call that began has been answered. */
export async function withRelay<T>(
  scratch: string,
  answer: Responder,
  work: (path: string) => Promise<T>,
): Promise<T> {
  const folder = newFolder(scratch, 'relay')
  writeFileSync(join(folder, 'helm'), SCRIPT, { mode: 0o700 })
  execFileSync('mkfifo', [join(folder, 'calls')], { stdio: 'pipe' })

  const calls = new Socket({ fd: openSync(join(folder, 'calls'), BOTH_WAYS), writable: false })
  const replies: Promise<void>[] = []
  let firstCaller: string | undefined
  createInterface({ input: calls }).on('line', (line) => {
    const [slot = '', caller] = line.split(' ')
    const isOwn = ({ command }: Call) => {
      // helmfile asks for helm's version before it runs anything else, but for a plugin that decrypts.
      if (command === 'version') firstCaller ??= caller
      return caller === (firstCaller ?? caller)
    }
    if (caller === 'free') rmSync(join(folder, `${slot}.args`), { force: true })
    else replies.push(reply(join(folder, slot), (call, args) => answer(call, args, isOwn(call))))
  })
  try {
    return await work(join(folder, 'helm'))
  } finally {
    calls.destroy()
    await Promise.allSettled(replies)
  }
}

const BOTH_WAYS = constants.O_RDWR | constants.O_NONBLOCK

async function reply(
  call: string,
  answer: (call: Call, args: string[]) => ReturnType<Responder>,
): Promise<void> {
  let exit: Exit
  let ended: ((outcome: string) => void) | undefined
  try {
    const [count, cwd = '', ...rest] = readFileSync(`${call}.args`, 'utf8').split('\0')
    const args = rest.splice(0, Number(count))
    ended = announceCall('relay', ['helm', ...args])
    exit = await answer(parseCall(args, cwd, rest.join('\0')), args)
  } catch (error) {
    exit = refusal(messageOf(error))
  }
  ended?.(`exit ${exit.code}`)
  const streams = Object.entries({ out: exit.stdout, err: exit.stderr }).filter(([, text]) => text)
  for (const [name, text] of streams) writeFileSync(`${call}.${name}`, text)
  const line = `${exit.code} ${streams.map(([name]) => name).join()}\n`
  writeFileSync(`${call}.done`, line, { flag: BOTH_WAYS as unknown as string })
}
