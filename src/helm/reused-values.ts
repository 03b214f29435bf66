// Makes `helm template` render what `helm upgrade --reuse-values` will, since it has no such flag.
// It follows reuseValues in helm's pkg/action/upgrade.go, which is the same in Helm 3 and 4.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { at, leaves, type Fields } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { readChart } from './chart.ts'
import type { RenderJob } from './job.ts'
import { assign } from './set-flag.ts'

/** As the JSON that helm prints. */
export interface DeployedValues {
  given: string
  /** With the defaults of the deployed chart. */
  all: string
}

/** The chart and the values flags to render with. */
export function reuseValues(
  job: RenderJob,
  deployed: DeployedValues,
  scratch: string,
): { chart: string; flags: string[] } {
  const folder = newFolder(scratch, 'reused')
  const save = (name: string, content: string | Buffer) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  const flags = [`--values=${save('given.json', deployed.given)}`, ...job.values.flags]
  if (job.valuesMode !== 'reuse') return { chart: job.chart.path, flags }

  // The deployed values take the place of the new chart's defaults.
  for (const [name, content] of readChart(job.chart.path))
    if (name !== '.helmignore' && !name.split('/').includes('..')) save(join('chart', name), content)
  save('chart/values.yaml', deployed.all)
  // A null removes a deployed value only from those that were given, so it comes back as a default.
  const [given, all] = [parseFields(deployed.given), parseFields(deployed.all)]
  const restored = [...leaves(job.values.values)]
    .filter(([path, value]) => value === null && at(given, ...path) !== undefined)
    .filter(([path]) => path.every((step) => typeof step === 'string'))
    .reduce<Fields>((values, [path]) => assign(values, path, at(all, ...path) ?? null), {})
  return {
    chart: join(folder, 'chart'),
    flags: [...flags, `--values=${save('restored.json', JSON.stringify(restored))}`],
  }
}
