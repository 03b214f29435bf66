// A run's private folder, and what can be wrong with the temporary folder that holds it.
import { accessSync, constants, mkdirSync, realpathSync, rmSync, statfsSync, writeFileSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { ANOTHER_TEMP, badInput, describeCause, type Failure } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import type { Log } from '../base/log.ts'
import { run } from '../base/process.ts'

/** A disk with less room counts as full, since what did not fit has often been removed again. */
const LEAST = { bytes: 256 * 1024, files: 16 }

function unusable(temp: string, cause: string): Failure {
  return badInput(`The temporary folder ${temp} cannot be used: ${cause}. ${ANOTHER_TEMP}`)
}

export function makeScratch(temp: string, name: string): string {
  try {
    mkdirSync(temp, { recursive: true })
    return realpathSync(newFolder(temp, name))
  } catch (error) {
    throw unusable(temp, describeCause(error))
  }
}

/** helmfile starts the relay from this folder. */
export function requireExecutable(scratch: string): void {
  const probe = join(scratch, 'probe')
  writeFileSync(probe, '#!/bin/sh\n', { mode: 0o700 })
  try {
    accessSync(probe, constants.X_OK)
  } catch {
    throw unusable(dirname(scratch), 'it is mounted noexec, so no program can run from it')
  }
  rmSync(probe)
}

/** Each program words a full disk in its own way, and some not at all, so the disk itself is asked. */
export function findFullDisk(scratch: string): Failure | undefined {
  const { blocks, bavail, bfree, bsize, files, ffree } = statfsSync(scratch)
  const room = (process.getuid?.() === 0 ? bfree : bavail) * bsize
  const isFull = (blocks > 0 && room < LEAST.bytes) || (files > 0 && ffree < LEAST.files)
  return isFull ? unusable(dirname(scratch), 'no space left on device') : undefined
}

/** It holds secrets. A hook may have left a read-only folder in it, which must not cost the report. */
export async function removeScratch(scratch: string, log: Log): Promise<void> {
  const attempt = () => rm(scratch, { recursive: true, force: true, maxRetries: 5 })
  await attempt()
    .catch(() => run('chmod', ['-R', 'u+rwX', scratch]).then(attempt))
    .catch((error: unknown) => log.info(`Could not remove ${scratch}: ${describeCause(error)}`))
}
