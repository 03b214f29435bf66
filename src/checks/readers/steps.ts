// What the plan says of a rendered release, with the likeliest answer where there is no plan.
import { basename } from 'node:path'
import { remember } from '../../base/data.ts'
import { isHook, type Manifest } from '../../base/manifest.ts'
import { appliesServerSide, type Release, type Render } from '../../base/release.ts'
import { formatNeed } from '../../helmfile/release-graph.ts'
import type { Step } from '../../plan/plan.ts'
import type { CheckedStack, Placed, RenderedStack } from '../rule.ts'

type Planned = Pick<RenderedStack, 'steps'>

const indexes = new WeakMap<object, Map<Release, Step>>()

export function findStep({ steps }: Planned, release: Release): Step | undefined {
  if (!steps) return undefined
  return remember(indexes, steps, () => new Map(steps.map((step) => [step.release, step]))).get(release)
}

export function isUnchanged(stack: Planned, release: Release): boolean {
  return findStep(stack, release)?.action === 'none'
}

/** Whether "before" is the render of a base revision, and not what helm has stored in a cluster. */
export function isAgainstBase({ comparison }: Step): boolean {
  return comparison.before?.inputs !== undefined
}

/** The object as its release had it before the change. */
export function findBefore(
  stack: Planned,
  { render: { release }, object, namespace }: Placed,
): Manifest | undefined {
  return findStep(stack, release)?.comparison.before?.objects.find(
    (old) =>
      old.kind === object.kind &&
      old.name === object.name &&
      (old.namespace || release.namespace) === namespace,
  )
}

export function listUpgrades(
  stack: Planned & Pick<RenderedStack, 'renders'>,
): { step: Step; render: Render }[] {
  return stack.renders.flatMap((render) => {
    const step = findStep(stack, render.release)
    return step?.action === 'upgrade' ? { step, render } : []
  })
}

export function isSentServerSide(stack: Planned, release: Release): boolean {
  return findStep(stack, release)?.serverSide ?? appliesServerSide(release.settings)
}

/** Whether a deploy sends the object to the server. A hook of a rollback or an uninstall cannot fail one. */
export function isSent(
  stack: Planned,
  { object, render }: Placed,
  actions = ['install', 'upgrade'],
): boolean {
  if (isUnchanged(stack, render.release)) return false
  const { skipsHooks, skipsCrds } = render.release.settings
  if (object.fromCrdsFolder) return !skipsCrds && actions.includes('install')
  if (!isHook(object)) return true
  return !skipsHooks && object.hooks.some((event) => actions.some((action) => event.endsWith(`-${action}`)))
}

/** What to write so that `late` is applied before `early`. */
export function adviseOrder(stack: CheckedStack, early: Release, late: Release): string {
  if (early.stateFile && late.stateFile && early.stateFile !== late.stateFile) {
    const depth = basename(early.stateFile) === basename(late.stateFile) ? 2 : 1
    const show = (file: string) => file.split('/').slice(-depth).join('/')
    return `Order the state files so that ${show(late.stateFile)} comes before ${show(early.stateFile)}; needs do not reach across files.`
  }
  if (stack.graph.dependsOn(late, early))
    return `${late.name} needs ${early.name}, so turn that need around, or move this object to a later release.`
  return `Add "${formatNeed(late, early)}" to the needs of ${early.name}.`
}
