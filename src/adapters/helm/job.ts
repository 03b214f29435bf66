import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '../../model/context.ts'
import type { Chart, Release } from '../../model/release.ts'
import type { Fields, Path } from '../../support/data.ts'
import { newFolder } from '../../support/files.ts'
import { parseFlags, type Flag } from './call.ts'
import { mentionsCluster } from './chart.ts'
import { readValues, type Values } from './values.ts'

/** All that is needed to render a release, again if need be. */
export interface RenderJob {
  release: Release
  chart: Chart
  values: Values
  cwd: string
  /** The state's own `--kube-version` and `--api-versions`. */
  capabilities: Flag[]
  /** The helm flags that reach its cluster. */
  connection: string[]
  opaque: boolean
  /** The values that no file of the repository spells out: a store, a program or a variable gave them. */
  computed?: Path[]
  reuseValues: boolean
  /** `syncArgs`, which helmfile gives to `helm upgrade` alone. `values` has those that shape the render. */
  syncFlags: Flag[]
}

/** The same job with one more values file. */
export function jobWith({ root, scratch }: Context, job: RenderJob, values: Fields): RenderJob {
  const file = join(newFolder(scratch, 'values'), 'values.json')
  writeFileSync(file, JSON.stringify(values))
  const { flags } = parseFlags([...job.values.flags, `--values=${file}`])
  return { ...job, values: readValues({ flags, cwd: job.cwd }, root) }
}

export function secretPathsOf({ values, opaque, computed = [] }: RenderJob): Path[] {
  return [...values.setPaths, ...(opaque ? computed : [])]
}

/** Values can be templates too. */
export function readsCluster({ chart, values }: RenderJob): boolean {
  return chart.readsCluster || mentionsCluster(JSON.stringify(values.values))
}
