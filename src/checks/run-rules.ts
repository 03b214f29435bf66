// Finds what will not work. An error is certain to fail, a warning has strong evidence, and what is unknown
// is silent. Any value may be a secret, so messages hold names, paths and numbers, and seldom a value.
import type { Finding, Unchecked } from '../base/finding.ts'
import { nameOf } from '../base/manifest.ts'
import { releaseKey, type Render } from '../base/release.ts'
import { filesOf } from '../helm/chart.ts'
import { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Config } from '../settings/config-schema.ts'
import { traceField } from './origin/field.ts'
import { listPods } from './readers/pods.ts'
import { listServices } from './readers/services.ts'
import { findStep, isUnchanged } from './readers/steps.ts'
import { MANIFEST_RULES } from './all-rules.ts'
import { placeObjects, type Fault, type RenderedStack } from './rule.ts'

type RuleFault = Fault & Pick<Finding, 'rule' | 'severity'>

/** `only` names the rules to run. */
export function checkStack(rendered: RenderedStack, only?: ReadonlySet<string>): RuleFault[] {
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

/** Does the slow rules' work on one render ahead of `checkStack`, which finds the same without it. */
export function prepareRules(render: Render, kubeVersion: string | undefined): void {
  for (const rule of MANIFEST_RULES) rule.prepare?.(render, { filesOf, kubeVersion })
}

/** What the rules could not look at in this stack. */
export function listUnchecked(stack: RenderedStack): Unchecked[] {
  return MANIFEST_RULES.flatMap((rule) => rule.unchecked?.(stack) ?? [])
}

export const ALREADY_THERE = 'This was already there, and the change leaves the release alone.'

/**
 * An old fault must not block new work. These are the errors, in releases that the change leaves alone, that `base`
 * has too. Without `base`, the state before is the one that the plan starts from.
 */
export function findAlreadyThere(
  stack: RenderedStack,
  faults: readonly RuleFault[],
  { rules }: Pick<Config, 'rules'>,
  base?: Render[],
): Set<RuleFault> {
  const mayBeError = new Set<string>(
    MANIFEST_RULES.filter(({ id, severity }) => (rules[id] ?? severity) === 'error').map(({ id }) => id),
  )
  const candidates = faults.filter(
    ({ rule, render }) => mayBeError.has(rule) && isUnchanged(stack, render.release),
  )
  if (candidates.length === 0) return new Set()
  const before = { ...stack, steps: undefined, renders: base ?? listDeployed(stack) }
  const old = new Set(checkStack(before, new Set(candidates.map(({ rule }) => rule))).map(identify))
  return new Set(candidates.filter((fault) => old.has(identify(fault))))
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

function identify({ rule, render, object, field, valuesPath }: RuleFault): string {
  return JSON.stringify([rule, releaseKey(render.release), object && nameOf(object), field ?? valuesPath])
}
