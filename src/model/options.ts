import type { Options } from '../settings/input-table.ts'

export type { Command } from './commands.ts'
export type { Options }

export const MODES = ['offline', 'resolve', 'render'] as const
export type Mode = (typeof MODES)[number]

/** `helmfile-flags`, sorted by the helmfile commands that must see them. */
export interface HelmfileFlags {
  /** Every command. */
  load: string[]
  /** `template` and `apply`. */
  render: string[]
  /** `apply` alone. */
  apply: string[]
  /** Those of a later helmfile, or mistyped. They are sorted or refused once helmfile is installed. */
  unlisted?: string[]
}
