// From a field of a rendered object back to the line that a person must edit.
import { join } from 'node:path'
import { at, type Fields, type Path } from '../../base/data.ts'
import type { Place } from '../../base/failure.ts'
import { isFile } from '../../base/files.ts'
import { findingOn, type Finding, type RawFinding } from '../../base/finding.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import type { ChartFiles, Render } from '../../base/release.ts'
import { Outline } from '../../base/yaml/outline.ts'
import { parseValuesFile } from '../../base/yaml/parse.ts'
import type { Declaration } from '../../helmfile/declaration.ts'
import { locate } from '../../helmfile/lines.ts'
import type { PinnedRelease } from '../../stack/stack.ts'
import type { Fault, Placed, RenderedStack } from '../rule.ts'
import { findLineOfField } from './template.ts'
import { findValue } from './value.ts'

type Declared = Pick<PinnedRelease, 'placeOfValue' | 'placeOfVersion'> & { declaration?: Declaration }

/** `fault` has been through `traceField`. */
export function placeFault(
  fault: Fault & Pick<Finding, 'rule' | 'severity'>,
  declared?: Declared,
): RawFinding {
  const { render, object, sharedCause } = fault
  const place = findPlace(fault, declared) ?? render.release.place
  return {
    ...findingOn(render.release, fault, place),
    ...(object && { object: nameOf(object) }),
    ...(sharedCause && { sharedCause }),
  }
}

function findPlace(fault: Fault, declared?: Declared): Place | undefined {
  const { render, valuesPath, inChart } = fault
  if (fault.isAboutVersion) return declared?.placeOfVersion()
  if (!('chart' in render)) {
    const installed = render.release.installed ? undefined : declared?.declaration?.field('installed')
    return installed && locate(installed)
  }
  // Only a chart in the checkout has files that its user can edit.
  const { origin } = render.chart
  const file = origin && inChart && join(origin, inChart.file)
  return (
    (valuesPath && declared?.placeOfValue(valuesPath)) ??
    (file && isFile(file) ? { ...inChart, file } : undefined)
  )
}

const charts = new WeakMap<ChartFiles, { defaults: Fields; outline: Outline }>()

/** The user's value that gave the field; else the chart's default that did; else the template's line. */
export function traceField(
  stack: Pick<RenderedStack, 'filesOf'>,
  { render, object, field, part }: Omit<Fault, 'message'>,
): Pick<Fault, 'valuesPath' | 'inChart'> {
  if (!object || !field || !('chart' in render)) return {}
  const files: ChartFiles = render.chart.generated ? new Map<string, Buffer>() : stack.filesOf(render.chart)
  const file = locateTemplate(object)
  const text = files.get(file)?.toString()
  const written = text === undefined ? undefined : findLineOfField(text, object, field)
  const inChart =
    text === undefined
      ? undefined
      : { file, line: written?.line ?? 1, ...(!written?.isExact && { approximate: true }) }
  if (written?.isLiteral) return { inChart }

  const reads = (written?.reads ?? []).map((chain) => findScope(file, chain))
  const clues = { object, field, part, reads }
  const valuesPath = findValue(render.values, clues)
  if (valuesPath || !render.chart.origin) return { valuesPath, inChart }

  const source = files.get('values.yaml')?.toString() ?? ''
  const chart = charts.get(files) ?? {
    defaults: parseValuesFile(source).data ?? {},
    outline: new Outline(source),
  }
  charts.set(files, chart)
  const path = findValue(chart.defaults, clues)
  return { inChart: path ? { file: 'values.yaml', line: chart.outline.find(path).line } : inChart }
}

/** The line of the template that spells out the field's key. No value of the user's can then mend that key. */
export function traceKey(
  stack: Pick<RenderedStack, 'filesOf'>,
  { render, object }: Placed,
  field: Path,
): Place | undefined {
  const file = locateTemplate(object)
  const text = render.chart.generated ? undefined : stack.filesOf(render.chart).get(file)?.toString()
  const written = text === undefined ? undefined : findLineOfField(text, object, field)
  return written?.isExact ? { file, line: written.line } : undefined
}

/** The user's value that keeps a template from rendering the object, among those that its conditions read. */
export function traceCondition(
  stack: RenderedStack,
  { chart, values }: Render,
  object: Manifest,
): Path | undefined {
  const file = locateTemplate(object)
  const template = chart.generated ? undefined : stack.filesOf(chart).get(file)?.toString()
  const [guard = ''] = template?.split(`kind: ${object.kind}`) ?? []
  const given = [...guard.matchAll(/\.Values\.([\w.]+)/g)]
    .map(([, chain = '']) => findScope(file, chain.split('.')))
    .filter((path) => at(values, ...path) !== undefined)
  return (
    given.find((path) => at(values, ...path) === false) ?? given.find((path) => at(values, ...path) !== true)
  )
}

/** A subchart's template reads its values without the subchart's name, but for the global ones. */
function findScope(file: string, chain: string[]): string[] {
  const subcharts = file.split('/').filter((_, index, steps) => steps[index - 1] === 'charts')
  return chain[0] === 'global' ? chain : [...subcharts, ...chain]
}

/** The path of the object's template from the root of its chart. */
export function locateTemplate({ template }: Manifest): string {
  return template.slice(template.indexOf('/') + 1)
}
