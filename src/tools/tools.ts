// The tools of a run: what is asked for, and what is then there.
import type { Log } from '../base/log.ts'
import type { Env } from '../base/process.ts'

export const DEFAULT_VERSIONS = { helm: '4.2.0', helmfile: '1.5.2', helmDiff: '3.15.10', sops: '3.13.1' }

/** A version is exact, `latest` or `system`. */
export interface ToolOptions extends Record<`${keyof typeof DEFAULT_VERSIONS}Version`, string> {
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
  /** Absent until a stack has needed it. */
  sops?: Program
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
}

/** What every step of an install works with. */
export type InstallContext = Host & Pick<ToolOptions, 'checksums' | 'downloadMirror'>

/** Each tool that is there, by the name that users know. */
export function toolVersions({ helm, helmfile, helmDiff, sops }: Tools): [name: string, version: string][] {
  const named = Object.entries({ helm, helmfile, 'helm-diff': helmDiff, sops })
  return named.flatMap(([name, tool]) => (tool ? [[name, tool.version]] : []))
}
