// What ends a run, and how its cause is worded.
import { getSystemErrorMap } from 'node:util'

export const FAILURE_REASONS = [
  'bad-input',
  'install-failed',
  'validation-failed',
  'cluster-unreachable',
  'locked',
  'release-stuck',
  'plan-failed',
  'plan-changed',
  'not-approved',
  'apply-failed',
  'rollback-failed',
  'cancelled',
  'untrusted-code',
] as const
export type FailureReason = (typeof FAILURE_REASONS)[number]

/** A spot in the user's files. `file` is absolute until the report makes it relative. */
export interface Place {
  file: string
  line?: number
  /** The line is the nearest that could be found, not certainly the one to edit. */
  approximate?: boolean
}

/** Ends the run. Its message is shown to the user, so it names the cause and what to do. */
export class Failure extends Error {
  readonly reason: FailureReason
  readonly place: Place | undefined

  constructor(reason: FailureReason, message: string, place?: Place) {
    super(message)
    this.reason = reason
    this.place = place
  }
}

export function badInput(message: string, place?: Place): Failure {
  return new Failure('bad-input', message, place)
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}

const FAULTS = ['EACCES', 'EPERM', 'EROFS', 'ENOSPC', 'EDQUOT', 'EFBIG', 'EMFILE', 'ENFILE', 'EIO', 'ELOOP']

export const ANOTHER_TEMP = 'Set RUNNER_TEMP, or TMPDIR on the command line, to another folder.'

/** The system's own words, such as "permission denied", without the name of the call that failed. */
export function describeCause(error: unknown): string {
  const { errno = 0 } = Object(error) as NodeJS.ErrnoException
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error)
}

/** Undefined for an error that is not the file system's refusal. */
export function describeMachineFault(error: unknown): string | undefined {
  const { code = '', path } = Object(error) as NodeJS.ErrnoException
  return FAULTS.includes(code) ? `Cannot use ${path ?? 'a file'}: ${describeCause(error)}.` : undefined
}
