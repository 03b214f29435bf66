// Which values a chart can read at all. A wrong "no" would hide a change, so whatever is not understood reads all.
import { leaves, leafTexts, remember, toJson, type Fields, type Path } from '../base/data.ts'
import type { ChartFiles } from '../base/release.ts'
import { parseValuesFile } from '../base/yaml/parse.ts'
import { followTemplates, type Usage } from './template-usage.ts'
import { UNSTEADY } from './template-text.ts'
import type { Values } from './values.ts'

const TEMPLATE = /^(?:charts\/[^/]+\/)*templates\//
const METADATA = /^(?:charts\/[^/]+\/)*(?:Chart|requirements)\.yaml$/
const DEFAULTS = /^(?:charts\/[^/]+\/)*values\.yaml$/
/** They can make a template of a text that does not look like one. */
const DECODES = /^(?:b\d\ddec|decryptAES|(?:mustF|f)rom[A-Z]\w+)$/
/** A brace in a string, also as an escape. */
const BRACE = /\{|\\[xu\d]/i

const usages = new WeakMap<ChartFiles, Usage | undefined>()

/** Whether the chart is sure to render the same with these values, whatever their files hold at the `changed` paths. */
export function isIndifferent(
  files: ChartFiles,
  { layers, setPaths }: Pick<Values, 'layers' | 'setPaths'>,
  changed: readonly Path[],
): boolean {
  const usage = remember(usages, files, () => readUsage(files))
  if (!usage) return false
  // `--set a.b=1` fails when a file has made `a` a scalar.
  const paths = [...usage.paths, ...setPaths]
  const isRead = (path: Path) =>
    paths.some((read) => read.every((key, index) => index >= path.length || path[index] === key))
  const givesTemplate = (layer: Fields) =>
    [...leaves(layer)].some(([path, value]) => holdsAction([path, value]) && isRead(path))
  return !changed.some(isRead) && !(usage.functions.has('tpl') && layers.some(givesTemplate))
}

function readUsage(files: ChartFiles): Usage | undefined {
  // A schema can refuse any value. That of a subchart sees only the subchart's part.
  if (files.has('values.schema.json')) return undefined
  const usage = followTemplates(textsOf(files, TEMPLATE))
  if (!usage || [...usage.functions].some((name) => UNSTEADY.test(name))) return undefined
  if (usage.functions.has('tpl') && mayMakeTemplate(files, usage)) return undefined
  const ofHelm = listKeysOfSubcharts(files)
  return ofHelm && { ...usage, paths: [...usage.paths, ...ofHelm.map((key) => [key])] }
}

/**
 * helm itself reads the tags and each dependency's conditions, and hands a subchart `global` and what stands under
 * its name or alias. Any text in the metadata is taken for one of those.
 */
function listKeysOfSubcharts(files: ChartFiles): string[] | undefined {
  if (![...files.keys()].some((name) => name.startsWith('charts/'))) return []
  const metadata = textsOf(files, METADATA).map((text) => parseValuesFile(text).data)
  if (metadata.includes(undefined)) return undefined
  const keys = leafTexts(metadata).flatMap((text) => [text, ...text.trim().split(/[,.]/)])
  return [...new Set(['global', 'tags', ...keys, ...keys.map((key) => key.trim())])]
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
    [...strings].some((text) => BRACE.test(text)) ||
    [...files].some(offersTemplate)
  )
}

/** JSON has two opening braces in a row only within a string. */
function holdsAction(data: unknown): boolean {
  return toJson(data).includes('{{')
}

function textsOf(files: ChartFiles, pattern: RegExp): string[] {
  return [...files].flatMap(([name, data]) => (pattern.test(name) ? String(data) : []))
}
