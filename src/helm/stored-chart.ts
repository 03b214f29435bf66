// The chart inside helm's record of a revision, as the files that it was read from.
import { at, listOf, textOf, toJson } from '../base/data.ts'
import type { ChartFiles } from '../base/release.ts'

/** helm stores no subchart, but it has merged the defaults of those that were enabled into the chart's own. */
export function unpackStoredChart(chart: unknown): ChartFiles {
  const files = ['templates', 'files']
    .flatMap((key) => listOf(at(chart, key)))
    .map((file) => [textOf(at(file, 'name')), Buffer.from(textOf(at(file, 'data')), 'base64')] as const)
  const parsed = { 'Chart.yaml': 'metadata', 'Chart.lock': 'lock', 'values.yaml': 'values' }
  const written = Object.entries(parsed).map(
    ([name, key]) => [name, Buffer.from(toJson(at(chart, key) ?? {}))] as const,
  )
  return new Map([...files, ...written])
}
