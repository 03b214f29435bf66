// All that helm needs in order to render a release.
import { isDeepStrictEqual } from 'node:util'
import { toJson, type Fields, type Path } from '../base/data.ts'
import type { Chart, Release } from '../base/release.ts'
import type { Context, SecretFile } from '../settings/context.ts'
import { has, parseFlags, type Flag } from './call.ts'
import { mentionsCluster } from './chart.ts'
import { readValues, writeValues, type Values } from './values.ts'

/** What an upgrade does with the values that are deployed, in the words of helm's flags. */
export type ValuesMode = 'reset' | 'reuse' | 'reset-then-reuse'

export interface Patches {
  /** What is written, in its order. */
  readonly text: string
  /** False when equal texts may still patch differently. */
  readonly isComplete: boolean
}

/** The ways by which secrets can reach a release. */
export interface Secrecy {
  /** Its own encrypted files, and those of its environment if it has templates. */
  readonly files: readonly SecretFile[]
  /** The values that are secret for certain: its own files hold them encrypted, or as references. */
  readonly paths: readonly Path[]
  /** Encrypted values may pass through helmfile's templates. */
  readonly viaState: boolean
  /** helmfile fetches values itself, as for `ref+`. */
  readonly viaStore: boolean
  /** A template runs a program, or reads a file outside the checkout or state values that are not known. */
  readonly viaProgram: boolean
  /** The secret variables that its templates may read, and those of them that they name. */
  readonly variables: readonly string[]
  readonly namedVariables: readonly string[]
  /** It has something that its files do not spell out, so a template may have given it a secret. */
  readonly mayHaveTaken: () => boolean
  /** The text of the files that the release is made from. */
  readonly sources: readonly string[]
  /** Whether a text stands in them, as a whole key or value. */
  readonly isWritten: (text: string) => boolean
  /** The values that do not: a store, a program or a variable gave them. */
  readonly listComputed: () => Path[]
}

export interface RenderJob {
  readonly release: Release
  readonly chart: Chart
  readonly values: Values
  readonly valuesMode: ValuesMode
  /** helmfile has already worked them into `chart`. */
  readonly patches: Patches
  readonly cwd: string
  /** The state's own `--kube-version` and `--api-versions`. */
  readonly capabilities: Flag[]
  /** The helm flags that reach its cluster. */
  readonly connection: string[]
  /** The flags that `helm upgrade` will get and `helm template` does not, such as `--force-conflicts`. */
  readonly upgradeFlags: Flag[]
  readonly opaque: boolean
  /** Absent for a chart that no helmfile has a say in. */
  readonly secrecy?: Secrecy
}

type Folders = Pick<Context, 'root' | 'scratch'>

/** The job of a chart that no helmfile has a say in. */
export function plainJob(
  { root, options }: Pick<Context, 'root' | 'options'>,
  release: Release,
  chart: Chart,
): RenderJob {
  const cwd = options.workingDirectory
  return {
    ...{ release, chart, cwd, values: readValues({ flags: [], cwd }, root), valuesMode: 'reset' },
    ...{ patches: { text: '', isComplete: true }, capabilities: [], connection: [], upgradeFlags: [] },
    opaque: false,
  }
}

/** The same job with one more values file. */
export function jobWith({ root, scratch }: Folders, job: RenderJob, values: Fields): RenderJob {
  const { flags } = parseFlags([...job.values.flags, writeValues(scratch, JSON.stringify(values))])
  return { ...job, values: readValues({ flags, cwd: job.cwd }, root) }
}

/** The same job with these values in the place of its own. `--set` stays if it can, since only it gives integers. */
export function jobWithOnly({ root, scratch }: Folders, job: RenderJob, values: Fields): RenderJob {
  if (isDeepStrictEqual(values, job.values.values)) return job
  const own = writeValues(scratch, toJson(values))
  const read = (dropped: RegExp) => {
    const { flags } = parseFlags([...job.values.flags.filter((flag) => !dropped.test(flag)), own])
    return readValues({ flags, cwd: job.cwd }, root)
  }
  const withSet = read(/^--values/)
  return { ...job, values: isDeepStrictEqual(withSet.values, values) ? withSet : read(/^--(?:values|set)/) }
}

/** It follows reuseValues in helm's pkg/action/upgrade.go, where no flag and no value at all also reuses. */
export function readValuesMode(flags: Flag[], { values }: Values): ValuesMode {
  if (has({ flags }, '--reset-values')) return 'reset'
  if (has({ flags }, '--reuse-values')) return 'reuse'
  const reuses = has({ flags }, '--reset-then-reuse-values') || Object.keys(values).length === 0
  return reuses ? 'reset-then-reuse' : 'reset'
}

/** Values can be templates too. */
export function readsCluster({ chart, values }: RenderJob): boolean {
  return chart.readsCluster || mentionsCluster(JSON.stringify(values.values))
}
