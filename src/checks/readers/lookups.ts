// Templates that look at the cluster, and so may render otherwise when they are deployed.
import { locateTemplate } from '../origin/field.ts'
import type { Placed, RenderedStack } from '../stack.ts'

/** Whether the object may be rendered only when the cluster lacks it, by its template or by a helper. */
export function mayDependOnCluster(stack: RenderedStack, placed: Placed): boolean {
  if (placed.render.chart.wasConditional) return true
  const template = readTemplate(stack, placed)
  const [guard = ''] = template.split(/^kind:/m)
  return /\blookup\b/.test(template) || /APIVersions\.Has|\bif (?:not|empty) \(include\b/.test(guard)
}

/** Whether the template may copy the keys of a live object, and not only their values. */
export function mayCopyKeys(stack: RenderedStack, placed: Placed): boolean {
  const template = readTemplate(stack, placed)
  return /\blookup\b/.test(template) && /\b(?:range|toYaml)\b[^}\n]{0,80}\.data\b/.test(template)
}

/** The path of a subchart's template has the subchart's alias, so it may be that of any subchart. */
export function readTemplate(stack: RenderedStack, { render: { chart }, object }: Placed): string {
  if (!chart.readsCluster || chart.generated) return ''
  const [files, path] = [stack.filesOf(chart), locateTemplate(object)]
  const tail = path.slice(path.indexOf('/templates/'))
  const aliased = () =>
    [...files].flatMap(([name, text]) => (name.startsWith('charts/') && name.endsWith(tail) ? [text] : []))
  return files.get(path)?.toString() ?? aliased().join('\n')
}
