// Templates that look at the cluster, and so may render otherwise when they are deployed.
import { locateTemplate } from '../origin/field.ts'
import type { Placed, RenderedStack } from '../stack.ts'

/** Whether the object may be rendered only when the cluster lacks it, by its template or by a helper. */
export function mayDependOnCluster(stack: RenderedStack, placed: Placed): boolean {
  const template = readTemplate(stack, placed)
  const [guard = ''] = template.split(/^kind:/m)
  return /\blookup\b/.test(template) || /APIVersions\.Has|\bif (?:not|empty) \(include\b/.test(guard)
}

/** Whether the template may copy the keys of a live object, and not only their values. */
export function mayCopyKeys(stack: RenderedStack, placed: Placed): boolean {
  const template = readTemplate(stack, placed)
  return /\blookup\b/.test(template) && /\b(?:range|toYaml)\b[^}\n]{0,80}\.data\b/.test(template)
}

function readTemplate(stack: RenderedStack, { render: { chart }, object }: Placed): string {
  if (!chart.readsCluster || chart.generated) return ''
  return stack.filesOf(chart).get(locateTemplate(object))?.toString() ?? ''
}
