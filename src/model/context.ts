import type { Log } from '../support/log.ts'
import type { Env } from '../support/process.ts'
import type { Secrets } from '../redaction/secrets.ts'
import type { Config } from './config.ts'
import type { Options } from './options.ts'
import type { SecretFile } from './secret-file.ts'

export interface Program {
  /** Absolute. */
  path: string
  /** Exact, without `v` or build metadata. */
  version: string
}

export interface Tools {
  helm: Program
  /** Absent when the command does not use it. */
  helmfile?: Program
  /** Absent when the command does not use it, or when `system` has none. */
  helmDiff?: { version: string }
  /** Absent until a stack has needed it. */
  sops?: Program
  /** Folders to put in front of `PATH`. */
  paths: string[]
  /** Variables that helm needs in order to find what was installed. */
  env: Record<string, string>
}

/** Answers helmfile when it wants a file under `secrets:` decrypted. */
export interface Decryptor {
  /** Throws an error that names the file and the cause. */
  decrypt(context: Context, path: string): Promise<SecretFile>
  /** Every file that has been decrypted so far, by its path. */
  readonly files: ReadonlyMap<string, SecretFile>
}

/** What every step of a run works with. */
export interface Context {
  options: Options
  config: Config
  tools: Tools
  /** The repository's root; paths in the report are relative to it. */
  root: string
  /** A private folder, removed when the run ends. */
  scratch: string
  /** The environment of every program that the run starts. */
  env: Env
  secrets: Secrets
  decryptor: Decryptor
  log: Log
  /** Aborted when the user cancels. */
  signal: AbortSignal
}

/** Each tool that is there, by the name that users know. */
export function toolVersions({ helm, helmfile, helmDiff, sops }: Tools): [name: string, version: string][] {
  const named = Object.entries({ helm, helmfile, 'helm-diff': helmDiff, sops })
  return named.flatMap(([name, tool]) => (tool ? [[name, tool.version]] : []))
}
