// Finds what will not work. An error is certain to fail, a warning has strong evidence, and what is unknown
// is silent. Any value may be a secret, so messages hold only names, paths and port numbers.
import type { Unchecked } from '../base/finding.ts'
import { ReleaseGraph } from '../helmfile/release-graph.ts'
import { traceField } from './origin/field.ts'
import { listPods } from './readers/pods.ts'
import { listServices } from './readers/services.ts'
import { MANIFEST_RULES } from './rule-ids.ts'
import { placeObjects, type Observation, type RenderedStack } from './stack.ts'

/** `only` names the rules to run. */
export function checkStack(rendered: RenderedStack, only?: ReadonlySet<string>): Observation[] {
  const objects = placeObjects(rendered)
  const pods = listPods(objects)
  const graph = new ReleaseGraph(rendered.renders.map(({ release }) => release))
  const stack = { ...rendered, graph, objects, pods, services: listServices(objects, pods) }
  return MANIFEST_RULES.filter(({ id }) => only?.has(id) ?? true).flatMap((rule) =>
    [...rule.check(stack)].map((fault) => ({
      ...traceField(stack, fault),
      ...fault,
      rule: rule.id,
      severity: fault.severity ?? rule.severity,
    })),
  )
}

/** What the rules could not look at in this stack. */
export function listUnchecked(stack: RenderedStack): Unchecked[] {
  return MANIFEST_RULES.flatMap((rule) => rule.unchecked?.(stack) ?? [])
}
