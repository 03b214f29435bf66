// Faults of the machine, each in one line that names its cause.
import { getSystemErrorMap } from 'node:util'
import { messageOf } from './failure.ts'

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
