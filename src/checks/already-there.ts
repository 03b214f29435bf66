// An old fault must not block new work. So an error in a release that the change leaves alone is only a warning,
// if the base revision or the deployed state has the same fault.
import { nameOf } from '../base/manifest.ts'
import { releaseKey, type Render } from '../base/release.ts'
import type { Config } from '../settings/config-schema.ts'
import { findStep } from './readers/sent.ts'
import { MANIFEST_RULES } from './rule-ids.ts'
import { checkStack } from './run-rules.ts'
import type { Observation, RenderedStack } from './stack.ts'

export const ALREADY_THERE = 'This was already there, and the change leaves the release alone.'

/** Those of `observations` that are such faults. Without `base`, the state before is the one that the plan starts from. */
export function findAlreadyThere(
  stack: RenderedStack,
  observations: readonly Observation[],
  { rules }: Pick<Config, 'rules'>,
  base?: Render[],
): Set<Observation> {
  const mayBeError = new Set<string>(
    MANIFEST_RULES.filter(({ id, severity }) => (rules[id] ?? severity) === 'error').map(({ id }) => id),
  )
  const candidates = observations.filter(
    ({ rule, render }) => mayBeError.has(rule) && findStep(stack, render.release)?.action === 'none',
  )
  if (candidates.length === 0) return new Set()
  const before = { ...stack, steps: undefined, renders: base ?? listDeployed(stack) }
  const old = new Set(checkStack(before, new Set(candidates.map(({ rule }) => rule))).map(identify))
  return new Set(candidates.filter((observation) => old.has(identify(observation))))
}

/** helm stores no crds/, so those of the render stand in for them. */
function listDeployed(stack: RenderedStack): Render[] {
  return stack.renders.flatMap((render) => {
    const step = findStep(stack, render.release)
    const stored = step?.comparison.before?.objects
    if (!stored || step.action === 'none') return stored ? render : []
    return { ...render, objects: [...render.objects.filter((object) => object.fromCrdsFolder), ...stored] }
  })
}

function identify({ rule, render, object, field, valuesPath }: Observation): string {
  return JSON.stringify([rule, releaseKey(render.release), object && nameOf(object), field ?? valuesPath])
}
