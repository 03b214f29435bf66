// Makes `helm template` render what `helm upgrade --reuse-values` will, since it has no such flag.
// It follows reuseValues in helm's pkg/action/upgrade.go, which is the same in Helm 3 and 4.
import { at, leaves, type Fields } from '../base/data.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { filesOf, writeChart } from './chart.ts'
import type { RenderJob } from './job.ts'
import { assign } from './set-flag.ts'
import { writeValues } from './values.ts'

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
  const flags = [writeValues(scratch, deployed.given), ...job.values.flags]
  if (job.valuesMode !== 'reuse') return { chart: job.chart.path, flags }

  // The deployed values take the place of the new chart's defaults.
  const chart = writeChart(scratch, [...filesOf(job.chart), ['values.yaml', deployed.all]])
  // A null removes a deployed value only from those that were given, so it comes back as a default.
  const [given, all] = [parseFields(deployed.given), parseFields(deployed.all)]
  const restored = [...leaves(job.values.values)]
    .filter(([path, value]) => value === null && at(given, ...path) !== undefined)
    .filter(([path]) => path.every((step) => typeof step === 'string'))
    .reduce<Fields>((values, [path]) => assign(values, path, at(all, ...path) ?? null), {})
  return { chart, flags: [...flags, writeValues(scratch, JSON.stringify(restored))] }
}
