import type { Machine } from '../adapters/tools/tools.ts'
import type { Log } from '../support/log.ts'
import type { Secrets } from '../redaction/secrets.ts'
import type { Config } from './config.ts'
import type { Options } from './options.ts'
import type { SecretFile } from './secret-file.ts'

export { toolVersions, type Program, type Tools } from '../adapters/tools/tools.ts'

/** Answers helmfile when it wants a file under `secrets:` decrypted. */
export interface Decryptor {
  /** Throws an error that names the file and the cause. */
  decrypt(context: Context, path: string): Promise<SecretFile>
  /** Every file that has been decrypted so far, by its path. */
  readonly files: ReadonlyMap<string, SecretFile>
}

/** What every step of a run works with. */
export interface Context extends Machine {
  options: Options
  config: Config
  /** The repository's root; paths in the report are relative to it. */
  root: string
  secrets: Secrets
  decryptor: Decryptor
  log: Log
}
