// The two charts of an upgrade. Neither is read for a release that keeps its chart.
import semver from 'semver'
import { at, listOf, remember, textOf, type Fields, type Path } from '../../base/data.ts'
import type { ChartFiles, Render } from '../../base/release.ts'
import { parseFields } from '../../base/yaml/parse.ts'
import { filesOf } from '../../helm/chart.ts'
import type { Step } from '../../plan/plan.ts'
import { listSubcharts } from '../readers/chart-values.ts'

export interface ChartPair {
  /** Absent where only helm can reach its records. */
  readonly old: ChartFiles | undefined
  readonly next: ChartFiles
  readonly versions: readonly VersionStep[]
}

/** Of the chart itself, or of a dependency of a chart in the checkout, which its user chose just as well. */
export interface VersionStep {
  readonly name: string
  readonly from: string
  readonly to: string
  /** Its folder among the new chart's files; empty for the chart itself. */
  readonly prefix: string
  /** Where the chart's own Chart.yaml has that version. */
  readonly field: Path
}

const pairs = new WeakMap<Step['comparison'], ChartPair>()

export function findChartPair(step: Step | undefined, render: Render): ChartPair | undefined {
  const { chart } = render
  const before = step?.action === 'upgrade' ? step.comparison.before : undefined
  if (!step || !before) return undefined
  const isNewVersion = before.version !== chart.version
  // helm's record has no digest, so a chart of the checkout may always have been edited.
  const mayBeEdited = before.inputs ? before.inputs.chart !== chart.digest : chart.origin !== undefined
  if (!isNewVersion && (!mayBeEdited || chart.generated)) return undefined

  return remember(pairs, step.comparison, () => {
    const [old, next] = [before.readChart?.(), filesOf(chart)]
    const own = { name: chart.name, from: before.version, to: chart.version, prefix: '', field: ['version'] }
    const inner = old && chart.origin ? listDependencySteps(old, next, render) : []
    return { old, next, versions: [own, ...inner].filter(({ from, to }) => from !== to) }
  })
}

function listDependencySteps(old: ChartFiles, next: ChartFiles, { objects }: Render): VersionStep[] {
  const earlier = [
    ...listSubcharts(old, '').map(({ prefix }) => readChartYaml(old, prefix)),
    ...['Chart.lock', 'Chart.yaml'].flatMap((file) => listOf(readYaml(old, file).dependencies)),
  ]
  const declared = listOf(readChartYaml(next, '').dependencies)
  return listSubcharts(next, '').flatMap(({ key, prefix }) => {
    const { name, version } = readChartYaml(next, prefix)
    const was = earlier.find((entry) => [name, key].includes(at(entry, 'name')))
    const from = textOf(at(was, 'version'))
    const isRendered = objects.some(({ template }) => template.split('/', 3)[2] === key)
    const field = ['dependencies', declared.findIndex((entry) => at(entry, 'name') === name), 'version']
    return isRendered && semver.valid(from)
      ? { name: textOf(name), from, to: textOf(version), prefix, field }
      : []
  })
}

export function readChartYaml(files: ChartFiles, prefix: string): Fields {
  return readYaml(files, `${prefix}Chart.yaml`)
}

function readYaml(files: ChartFiles, name: string): Fields {
  return parseFields(files.get(name)?.toString() ?? '')
}

/** helm also takes `v1.2` and `1`. */
export function parseVersion(version: string): semver.SemVer | undefined {
  return semver.coerce(version, { includePrerelease: true, loose: true }) ?? undefined
}
