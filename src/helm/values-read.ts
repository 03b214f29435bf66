// Which values a chart can read at all. A wrong "no" would hide a change, so whatever is not understood reads all.
import { leaves, remember, toJson, type Fields, type Path } from '../base/data.ts'
import type { ChartFiles } from '../base/release.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import { followTemplates, type Usage } from './template-usage.ts'
import { UNSTEADY } from './template-text.ts'

const TEMPLATE = /(?:^|\/)templates\//
const METADATA = /(?:^|\/)(?:Chart|requirements)\.yaml$/
const DEFAULTS = /(?:^|\/)values\.yaml$/
/** They can make a template of a text that does not look like one. */
const DECODES = /^(?:b\d\ddec|decryptAES|(?:mustF|f)rom[A-Z]\w+)$/

const usages = new WeakMap<ChartFiles, Usage | undefined>()

/** Whether the chart is sure to render the same with these values files, whatever they hold at the `changed` paths. */
export function isIndifferent(
  files: ChartFiles,
  layers: readonly Fields[],
  changed: readonly Path[],
): boolean {
  const usage = remember(usages, files, () => readUsage(files))
  if (!usage) return false
  const isRead = (path: Path) =>
    usage.paths.some((read) => read.every((key, index) => index >= path.length || path[index] === key))
  const givesTemplate = (layer: Fields) =>
    [...leaves(layer)].some(([path, value]) => holdsAction([path, value]) && isRead(path))
  return !changed.some(isRead) && !(usage.functions.has('tpl') && layers.some(givesTemplate))
}

function readUsage(files: ChartFiles): Usage | undefined {
  // A schema can refuse any value.
  if (files.has('values.schema.json')) return undefined
  const textsOf = (pattern: RegExp) =>
    [...files].flatMap(([name, data]) => (pattern.test(name) ? String(data) : []))
  const usage = followTemplates(textsOf(TEMPLATE))
  if (!usage || [...usage.functions].some((name) => UNSTEADY.test(name))) return undefined
  if (usage.functions.has('tpl') && mayMakeTemplate(files, usage)) return undefined
  // helm itself reads a dependency's condition and tags, and hands its part of the values and `global` on to it.
  const hasSubcharts = [...files.keys()].some((name) => name.startsWith('charts/'))
  const metadata = hasSubcharts ? textsOf(METADATA).join('\n') : ''
  const ofHelm = hasSubcharts ? ['global', ...metadata.split(/[^\w-]+/), ...metadata.split(/[^\w.-]+/)] : []
  return { ...usage, paths: [...usage.paths, ...[...new Set(ofHelm)].map((key) => [key])] }
}

/** What `tpl` is given is not followed, so it must be plain text. */
function mayMakeTemplate(files: ChartFiles, { functions, fields, strings }: Usage): boolean {
  const offersTemplate = ([name, data]: [string, Buffer]) => {
    if (TEMPLATE.test(name) || !data.includes('{')) return false
    if (DEFAULTS.test(name)) return holdsAction(parseValuesFile(String(data)).data ?? '{{')
    return (METADATA.test(name) || fields.has('Files')) && data.includes('{{')
  }
  return (
    [...functions].some((name) => DECODES.test(name)) ||
    [...strings].some((text) => /\{\{|\{.$|\\[xu\d]/i.test(text)) ||
    [...files].some(offersTemplate)
  )
}

/** JSON has two opening braces in a row only within a string. */
function holdsAction(data: unknown): boolean {
  return toJson(data).includes('{{')
}
