// Tells the debug log of the calls that a run makes. Nothing listens unless the user asked for that log.
import { channel } from 'node:diagnostics_channel'

export interface CallStart {
  kind: 'program' | 'relay' | 'http'
  words: string[]
}

export interface CallEnd {
  call: CallStart
  outcome: string
}

export const CALL_STARTS = channel('helmfile-gate:call:start')
export const CALL_ENDS = channel('helmfile-gate:call:end')
/** Gets an error that nothing expected. */
export const CRASHES = channel('helmfile-gate:crash')

/** Call the result with the outcome, once the call has ended. */
export function announceCall(kind: CallStart['kind'], words: string[]): (outcome: string) => void {
  const call: CallStart = { kind, words }
  CALL_STARTS.publish(call)
  return (outcome) => CALL_ENDS.publish({ call, outcome } satisfies CallEnd)
}
