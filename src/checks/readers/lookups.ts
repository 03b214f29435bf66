// Templates that look at the cluster or generate values, and so may render otherwise when they are deployed.
import type { Manifest } from '../../base/manifest.ts'
import type { ChartFiles } from '../../base/release.ts'
import { withHelpers } from '../../helm/template-text.ts'
import { locateTemplate } from '../origin/field.ts'
import type { Placed, RenderedStack } from '../rule.ts'

const GENERATES =
  /\b(?:rand(?:AlphaNum|Alpha|Numeric|Ascii|Bytes|Int)|uuidv4|gen(?:PrivateKey|CA|SelfSignedCert|SignedCert)\w*)\b/

export function looksUp(template: string): boolean {
  return /\blookup\b/.test(template)
}

/** Whether the object may be rendered only when the cluster lacks it, by its template or by a helper. */
export function mayDependOnCluster(stack: RenderedStack, placed: Placed): boolean {
  if (placed.render.chart.wasConditional) return true
  const template = readTemplate(stack, placed)
  const [guard = ''] = template.split(/^kind:/m)
  return looksUp(template) || /APIVersions\.Has|\bif (?:not|empty) \(include\b/.test(guard)
}

/** Whether the template may copy the keys of a live object, and not only their values. */
export function mayCopyKeys(stack: RenderedStack, placed: Placed): boolean {
  const template = readTemplate(stack, placed)
  return looksUp(template) && /\b(?:range|toYaml)\b[^}\n]{0,80}\.data\b/.test(template)
}

/** What the object's template calls, itself or through the helpers that it names. */
export function readGenerators(files: ChartFiles, object: Manifest) {
  const own = findTemplate(files, object)
  const reached = withHelpers(files, [own])
  const generating = reached.filter((text) => GENERATES.test(text))
  return {
    generates: generating.length > 0,
    looksUp: reached.some(looksUp),
    /** Only helpers generate, and each of them first looks for a value to keep. */
    helperKeeps: generating.every((text) => text !== own && looksUp(text)),
  }
}

/** It is empty for a chart that cannot look at the cluster. */
export function readTemplate(
  stack: RenderedStack,
  { render: { chart }, object }: Pick<Placed, 'render' | 'object'>,
): string {
  return !chart.readsCluster || chart.generated ? '' : findTemplate(stack.filesOf(chart), object)
}

/** The path of a subchart's template has the subchart's alias, so it may be that of any subchart. */
function findTemplate(files: ChartFiles, object: Manifest): string {
  const path = locateTemplate(object)
  const tail = path.slice(path.indexOf('/templates/'))
  const aliased = () =>
    [...files].flatMap(([name, text]) => (name.startsWith('charts/') && name.endsWith(tail) ? [text] : []))
  return files.get(path)?.toString() ?? aliased().join('\n')
}
