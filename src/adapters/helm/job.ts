// All that helm needs in order to render a release.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../model/context.ts'
import type { Chart, Release } from '../../model/release.ts'
import type { Fields, Path } from '../../support/data.ts'
import { newFolder } from '../../support/files.ts'
import { has, parseFlags, type Flag } from './call.ts'
import { mentionsCluster } from './chart.ts'
import { readValues, type Values } from './values.ts'

/** What an upgrade does with the values that are deployed, in the words of helm's flags. */
export type ValuesMode = 'reset' | 'reuse' | 'reset-then-reuse'

export interface Patches {
  /** What is written, in its order. */
  readonly text: string
  /** False when equal texts may still patch differently. */
  readonly isComplete: boolean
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
  /** The values that no file of the repository spells out: a store, a program or a variable gave them. */
  readonly computed?: Path[]
}

/** The job of a chart that no helmfile has a say in. */
export function plainJob({ root, options }: Context, release: Release, chart: Chart): RenderJob {
  const cwd = options.workingDirectory
  return {
    ...{ release, chart, cwd, values: readValues({ flags: [], cwd }, root), valuesMode: 'reset' },
    ...{ patches: { text: '', isComplete: true }, capabilities: [], connection: [], upgradeFlags: [] },
    opaque: false,
  }
}

/** The same job with one more values file. */
export function jobWith({ root, scratch }: Context, job: RenderJob, values: Fields): RenderJob {
  const file = join(newFolder(scratch, 'values'), 'values.json')
  writeFileSync(file, JSON.stringify(values))
  const { flags } = parseFlags([...job.values.flags, `--values=${file}`])
  return { ...job, values: readValues({ flags, cwd: job.cwd }, root) }
}

/** It follows reuseValues in helm's pkg/action/upgrade.go, where no flag and no value at all also reuses. */
export function readValuesMode(flags: Flag[], { values }: Values): ValuesMode {
  if (has({ flags }, '--reset-values')) return 'reset'
  if (has({ flags }, '--reuse-values')) return 'reuse'
  const reuses = has({ flags }, '--reset-then-reuse-values') || Object.keys(values).length === 0
  return reuses ? 'reset-then-reuse' : 'reset'
}

export function secretPathsOf({ values, opaque, computed = [] }: RenderJob): Path[] {
  return [...values.setPaths, ...(opaque ? computed : [])]
}

/** Values can be templates too. */
export function readsCluster({ chart, values }: RenderJob): boolean {
  return chart.readsCluster || mentionsCluster(JSON.stringify(values.values))
}
