import type { ToolOptions } from '../../model/options.ts'
import type { Log } from '../../support/log.ts'
import type { Env } from '../../support/process.ts'

/** Where tools are installed. */
export interface Host {
  /** A private folder that lasts as long as the tools are needed. */
  dir: string
  /** The step's environment, without the action's inputs. */
  env: Env
  log: Log
  signal: AbortSignal
}

/** What every step of an install works with. */
export type InstallContext = Host & Pick<ToolOptions, 'checksums' | 'downloadMirror'>
