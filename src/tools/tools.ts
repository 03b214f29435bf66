// The tools of a run: what is asked for, and what is then there.
import type { Finding } from '../base/finding.ts'
import type { Log } from '../base/log.ts'
import type { Env } from '../base/process.ts'
import type { VersionSource } from './version-files.ts'

/** Where nothing names a version, it is the first of these that works with the other tools. */
export const BUILT_IN = {
  helm: ['4.2.0', '3.19.0'],
  helmfile: ['1.5.2'],
  'helm-diff': ['3.15.10', '3.12.3'],
  sops: ['3.13.1'],
  kustomize: ['5.8.1'],
} as const

export type ToolName = keyof typeof BUILT_IN
export const TOOL_NAMES = Object.keys(BUILT_IN) as ToolName[]

/** A version is exact, `auto`, `latest` or `system`. */
export interface ToolOptions extends Record<`${Exclude<ToolName, 'helm-diff'> | 'helmDiff'}Version`, string> {
  kubeVersion?: string
  controlPlane: string
  helmPlugins: string[]
  /** By the name of the asset. */
  checksums: ReadonlyMap<string, string>
  downloadMirror?: string
}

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
  /** Each is absent until a stack has needed it. */
  sops?: Program
  kustomize?: Program
  /** Installs one of those two when it is first asked for. */
  install(name: 'sops' | 'kustomize'): Promise<Program>
  /** False when helmfile is left to find kustomize on the `PATH`. */
  suppliesKustomize: boolean
  /** Folders to put in front of `PATH`. */
  paths: string[]
  /** Variables that helm needs in order to find what was installed. */
  env: Record<string, string>
}

/** What it takes to run a tool. */
export interface Machine {
  tools: Tools
  /** The environment of every program that the run starts. */
  env: Env
  /** A private folder, removed when the run ends. */
  scratch: string
  /** Aborted when the user cancels. */
  signal: AbortSignal
}

/** Where tools are installed. */
export interface Host {
  /** A private folder that lasts as long as the tools are needed. */
  dir: string
  /** The step's environment, without the action's inputs. */
  env: Env
  log: Log
  signal: AbortSignal
  /** Where `auto` looks for the repository's own versions. */
  checkout?: VersionSource
  /** Gets a notice for each such version that is not used as it is written. */
  found?: Finding[]
}

/** What every step of an install works with. */
export type InstallContext = Host & Pick<ToolOptions, 'checksums' | 'downloadMirror'>

/** Each tool that is there, by the name that users know. */
export function toolVersions(tools: Tools): [name: string, version: string][] {
  const { helm, helmfile, helmDiff, sops, kustomize } = tools
  const named = Object.entries({ helm, helmfile, 'helm-diff': helmDiff, sops, kustomize })
  return named.flatMap(([name, tool]) => (tool ? [[name, tool.version]] : []))
}
