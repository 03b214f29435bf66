// From a field of a rendered object back to the line that a person must edit.
import type { Manifest } from '../../model/manifest.ts'
import type { ChartFiles } from '../../model/release.ts'
import type { Fields } from '../../support/data.ts'
import { parseFields } from '../../yaml/parse.ts'
import { Outline } from '../../yaml/outline.ts'
import type { Fault, Observation, RenderedStack } from '../stack.ts'
import { findTemplateLine } from './template.ts'
import { findValue } from './value.ts'

const charts = new WeakMap<ChartFiles, { defaults: Fields; outline: Outline }>()

/** The user's value that gave the field; else the chart's default that did; else the template's line. */
export function traceField(
  stack: RenderedStack,
  { render, object, field, part }: Fault,
): Pick<Observation, 'valuesPath' | 'inChart' | 'needle'> {
  if (!object || !field) return {}
  const files: ChartFiles = render.chart.generated ? new Map<string, Buffer>() : stack.filesOf(render.chart)
  const needle = `${field.findLast((step) => typeof step === 'string') ?? ''}:`
  const file = locateTemplate(object)
  const text = files.get(file)?.toString()
  const written = text === undefined ? undefined : findTemplateLine(text, object, field)
  const inChart =
    text === undefined
      ? undefined
      : { file, line: written?.line ?? 1, ...(!written?.isExact && { approximate: true }) }
  if (written?.isLiteral) return { inChart, needle }

  const clues = { object, field, part, reads: written?.reads ?? [] }
  const valuesPath = findValue(render.values, clues)
  if (valuesPath || !render.chart.origin) return { valuesPath, inChart, needle }

  const source = files.get('values.yaml')?.toString() ?? ''
  const chart = charts.get(files) ?? { defaults: parseFields(source), outline: new Outline(source) }
  charts.set(files, chart)
  const path = findValue(chart.defaults, clues)
  return { needle, inChart: path ? { file: 'values.yaml', line: chart.outline.find(path).line } : inChart }
}

/** The path of the object's template from the root of its chart. */
export function locateTemplate({ template }: Manifest): string {
  return template.slice(template.indexOf('/') + 1)
}
