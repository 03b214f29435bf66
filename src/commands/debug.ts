// The debug log: one line for each program, relay answer and request, with how long it took,
// and the stack trace of an internal error.
import { subscribe } from 'node:diagnostics_channel'
import type { DiagnosticsChannel as Undici } from 'undici'
import { messageOf } from '../base/failure.ts'
import { CALL_ENDS, CALL_STARTS, CRASHES, type CallEnd, type CallStart } from '../base/log.ts'
import type { Secrets } from '../base/secrets/secrets.ts'
import { redactLog, type LogSink } from '../report/gate.ts'
import { hideArguments } from '../secrets/text.ts'

/** A call that takes longer is named while it runs too, so that the log of a run that hangs says where. */
const SLOW_MS = 10_000

export function logCalls(sink: LogSink, secrets: Secrets): void {
  const log = redactLog(sink, secrets)
  const open = new Map<object, (outcome: string) => void>()
  const start = (key: object, { kind, words }: CallStart) => {
    const began = performance.now()
    const say = (outcome: string) => {
      const seconds = ((performance.now() - began) / 1000).toFixed(3).padStart(7)
      log.info(`${seconds} s  ${kind.padEnd(7)}  ${hideArguments(words).join(' ')}  -> ${outcome}`)
    }
    const timer = setTimeout(say, SLOW_MS, 'still running').unref()
    open.set(key, (outcome) => {
      clearTimeout(timer)
      open.delete(key)
      say(outcome)
    })
  }
  const end = (key: object, outcome: string) => open.get(key)?.(outcome)
  const statuses = new WeakMap<object, number>()

  // undici tells of the requests to clusters, to GitHub and through tunnels.
  const listeners = Object.entries({
    [CALL_STARTS.name]: (call: CallStart) => start(call, call),
    [CALL_ENDS.name]: ({ call, outcome }: CallEnd) => end(call, outcome),
    [CRASHES.name]: (error: unknown) => {
      for (const line of listFrames(error)) log.info(line)
    },
    'undici:request:create': ({ request }: Undici.RequestCreateMessage) =>
      start(request, { kind: 'http', words: [request.method ?? '', String(request.origin) + request.path] }),
    'undici:request:headers': ({ request, response }: Undici.RequestHeadersMessage) =>
      statuses.set(request, response.statusCode),
    'undici:request:trailers': ({ request }: Undici.RequestTrailersMessage) =>
      end(request, String(statuses.get(request))),
    'undici:request:error': ({ request, error }: Undici.RequestErrorMessage) =>
      end(request, [statuses.get(request) ?? [], messageOf(error)].flat().join(', ')),
  }) as [string, (message: unknown) => void][]
  for (const [name, listener] of listeners) subscribe(name, listener)
}

/** Without the messages, which may quote a secret in any spelling. The report has the first, with secrets hidden. */
function listFrames(error: unknown, seen = new Set<unknown>()): string[] {
  if (!(error instanceof Error) || seen.has(error)) return []
  const { name, message, stack = '', cause } = error
  const frames = stack
    .replace(message, '')
    .split('\n')
    .filter((line) => /^ {4}at /.test(line))
  return [
    `${seen.size > 0 ? 'Caused by' : 'Stack trace of'} ${name}`,
    ...frames,
    ...listFrames(cause, seen.add(error)),
  ]
}
