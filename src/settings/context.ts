// What every step of a run is given.
import type { Fields, Path } from '../base/data.ts'
import type { Log } from '../base/log.ts'
import type { Secrets } from '../base/secrets/secrets.ts'
import type { Machine } from '../tools/tools.ts'
import type { Config } from './config-schema.ts'
import type { Options } from './input-table.ts'

/** A file that a helmfile lists under `secrets:`. */
export interface SecretFile {
  /** Absolute. */
  path: string
  /** What helmfile is given in its place. */
  text: string
  /** That text, parsed. Absent when it is no YAML, as a template or an HCL file may not be. */
  documents?: Fields[]
  /** The values that are encrypted in the file, as `text` has them. */
  encrypted: { document: number; path: Path; value: unknown }[]
  /** There is no key for it, so its values are made up. */
  hasPlaceholders: boolean
}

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
  /** Puts a question to the person at the terminal. Absent where there is none, and with `--yes`. */
  ask?: (question: string) => Promise<string>
}
