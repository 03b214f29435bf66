export const COMMANDS = ['setup', 'validate', 'plan', 'apply', 'rehearse'] as const
export type Command = (typeof COMMANDS)[number]

export const MODES = ['offline', 'resolve', 'render'] as const
export type Mode = (typeof MODES)[number]

export const DEFAULT_VERSIONS = { helm: '4.2.0', helmfile: '1.5.2', helmDiff: '3.15.10' }

/** What to install. Each version is exact and without `v`, or `latest`, or `system`. */
export interface ToolOptions {
  helmVersion: string
  helmfileVersion: string
  helmDiffVersion: string
  /** `url@version` */
  helmPlugins: string[]
  /** SHA-256 (or SHA-512) in lower case, by asset file name. */
  checksums: Map<string, string>
  /** Without a trailing slash. */
  downloadMirror?: string
  controlPlane: 'download' | 'system'
  /** Without `v`: `1.34` or `1.34.3`. */
  kubeVersion?: string
}

/** The inputs, read and checked once. */
export interface Options extends ToolOptions {
  command: Command
  /** Absolute. The other paths are relative to it. */
  workingDirectory: string
  files: string[]
  environments: string[]
  selectors: string[]
  helmfileFlags: HelmfileFlags
  chartsFile?: string
  mode: Mode
  enabledOnly: boolean
  config?: string
  failOn: 'error' | 'warning' | 'never'
  kubeconfig?: string
  kubeContext?: string
  apiVersions: string[]
  planDigest?: string
  baseRef?: string
  comment: boolean
  githubToken?: string
  env: Record<string, string>
  secretEnv: Record<string, string>
  allowUntrustedCode: boolean
}

/** `helmfile-flags`, sorted by the helmfile commands that must see them. */
export interface HelmfileFlags {
  /** Every command. */
  load: string[]
  /** `template` and `apply`. */
  render: string[]
  /** `apply` alone. */
  apply: string[]
}
