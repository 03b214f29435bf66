// The tools of a run: what is asked for, which versions work together, and what is then there.
import semver from 'semver'
import { badInput } from '../base/failure.ts'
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
const TOOL_NAMES = Object.keys(BUILT_IN) as ToolName[]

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

/** Exact versions. One that is not needed, or not known yet, is left out. */
export type Versions = Partial<Record<ToolName, string>>

/** Versions in all the ranges of a row cannot work together. */
const CONFLICTS: (Versions & { why: string })[] = [
  { helm: '<3', why: 'Helm 3 or later is needed' },
  { helmfile: '<1.1', why: 'helmfile 1.1 or later is needed' },
  { helmfile: '1.2.x', why: 'helmfile 1.2 applies state files in parallel, with no way to keep their order' },
  { helm: '>=4', helmfile: '<1.2', why: 'Helm 4 needs helmfile 1.3 or later' },
  { helm: '>=4', 'helm-diff': '<3.14', why: 'Helm 4 needs helm-diff 3.14 or later' },
  { helm: '>=3 <3.18', 'helm-diff': '>=3.13', why: 'helm-diff 3.13 and later need Helm 3.18 or later' },
  { sops: '<3.8', why: 'sops publishes checksums only since 3.8' },
]

/** A sentence for each reason why the versions cannot work together. With `about`, only those of that tool. */
export function listConflicts(versions: Versions, about?: ToolName): string[] {
  return CONFLICTS.flatMap((row) => {
    const tools = TOOL_NAMES.filter((tool) => row[tool])
    const holds = tools.every((tool) => isWithin(versions[tool], row[tool] ?? '')) && (!about || row[about])
    const culprits = tools.map((tool) => `${tool} ${versions[tool] ?? ''}`)
    return holds ? `Cannot use ${culprits.join(' with ')}: ${row.why}.` : []
  })
}

/** Throws unless the versions can work together, and then names a set that can, with the same helm. */
export function checkCompatible(versions: Versions): void {
  const conflicts = listConflicts(versions)
  if (conflicts.length === 0) return
  const helm = isWithin(versions.helm, '>=3') ? versions.helm : BUILT_IN.helm[0]
  const [helmfile, diff] = isWithin(helm, '<3.18')
    ? ['1.1.3', BUILT_IN['helm-diff'][1]]
    : [BUILT_IN.helmfile[0], BUILT_IN['helm-diff'][0]]
  throw badInput(
    `${conflicts.join(' ')} These work together: helm-version: ${helm ?? ''}, helmfile-version: ${helmfile}, helm-diff-version: ${diff}.`,
  )
}

/** A release candidate counts as its release. */
export function isWithin(version: string | undefined, range: string): boolean {
  return semver.satisfies(semver.coerce(version) ?? '', range)
}
