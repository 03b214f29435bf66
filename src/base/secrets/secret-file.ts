import type { Fields, Path } from '../data.ts'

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
