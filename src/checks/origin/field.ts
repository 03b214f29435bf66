// From a field of a rendered object back to the line that a person must edit.
import { join } from 'node:path'
import { at, remember, type Fields, type Path } from '../../base/data.ts'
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
import { findLineOfField, listValuesRead } from './template.ts'
import { findValue } from './value.ts'

type Files = Pick<RenderedStack, 'filesOf'>
type Declared = Pick<PinnedRelease, 'placeOfValue' | 'placeOfVersion'> & { declaration?: Declaration }

/** Makes a finding of a fault that has been through `traceField`. */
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

const defaultsByChart = new WeakMap<ChartFiles, { defaults: Fields; outline: Outline }>()

/** The user's value that gave the field; else the chart's default that did; else the template's line. */
export function traceField(
  stack: Files,
  { render, object, field, part }: Omit<Fault, 'message'>,
): Pick<Fault, 'valuesPath' | 'inChart'> {
  if (!object || !field || !('chart' in render)) return {}
  const file = locateTemplate(object)
  const text = readSource(stack, render, object)
  const written = findLineOfField(text ?? '', object, field)
  const line = { file, line: written?.line ?? 1, ...(!written?.isExact && { approximate: true }) }
  const inChart = text === undefined ? undefined : line
  if (written?.isLiteral) return { inChart }

  const reads = (written?.reads ?? []).map((chain) => findScope(file, chain))
  const clues = { object, field, part, reads }
  const valuesPath = findValue(render.values, clues)
  if (valuesPath || !render.chart.origin || render.chart.generated) return { valuesPath, inChart }

  const files = stack.filesOf(render.chart)
  const chart = remember(defaultsByChart, files, () => {
    const source = files.get('values.yaml')?.toString() ?? ''
    return { defaults: parseValuesFile(source).data ?? {}, outline: new Outline(source) }
  })
  const path = findValue(chart.defaults, clues)
  return { inChart: path ? { file: 'values.yaml', line: chart.outline.find(path).line } : inChart }
}

/** The line of the template that spells out the field's key. No value of the user's can then mend that key. */
export function traceKey(stack: Files, { render, object }: Placed, field: Path): Place | undefined {
  const written = findLineOfField(readSource(stack, render, object) ?? '', object, field)
  return written?.isExact ? { file: locateTemplate(object), line: written.line } : undefined
}

/** The user's value that keeps a template from rendering the object, among those that its conditions read. */
export function traceCondition(stack: Files, render: Render, object: Manifest): Path | undefined {
  const { values } = render
  const [guard = ''] = readSource(stack, render, object)?.split(`kind: ${object.kind}`) ?? []
  const given = listValuesRead(guard)
    .map((chain) => findScope(locateTemplate(object), chain))
    .filter((path) => at(values, ...path) !== undefined)
  return (
    given.find((path) => at(values, ...path) === false) ?? given.find((path) => at(values, ...path) !== true)
  )
}

/** The object's template. A chart that helmfile generated has none that the user wrote. */
function readSource(stack: Files, { chart }: Render, object: Manifest): string | undefined {
  return chart.generated ? undefined : stack.filesOf(chart).get(locateTemplate(object))?.toString()
}

/** A subchart's template reads its values without the subchart's name, but for the global ones. */
function findScope(file: string, chain: string[]): string[] {
  return chain[0] === 'global' ? chain : [...nameSubcharts(file), ...chain]
}

/** The subcharts that a file lies in, from the outermost. */
export function nameSubcharts(file: string): string[] {
  return file.split('/').filter((_, index, steps) => steps[index - 1] === 'charts')
}

/** The path of the object's template from the root of its chart. */
export function locateTemplate({ template }: Manifest): string {
  return template.slice(template.indexOf('/') + 1)
}
