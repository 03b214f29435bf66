// What the plan says of a rendered release, with the likeliest answer where there is no plan.
import { remember } from '../../base/maps.ts'
import { appliesServerSide } from '../../base/release-settings.ts'
import type { Release, Render } from '../../base/release.ts'
import type { Step } from '../../plan/plan.ts'
import type { Placed, RenderedStack } from '../stack.ts'

type Planned = Pick<RenderedStack, 'steps'>

const indexes = new WeakMap<object, Map<Release, Step>>()

export function findStep({ steps }: Planned, release: Release): Step | undefined {
  if (!steps) return undefined
  return remember(indexes, steps, () => new Map(steps.map((step) => [step.release, step]))).get(release)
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
  if (findStep(stack, render.release)?.action === 'none') return false
  const { skipsHooks, skipsCrds } = render.release.settings
  if (object.fromCrdsFolder) return !skipsCrds && actions.includes('install')
  if (object.hooks.length === 0) return true
  return !skipsHooks && object.hooks.some((event) => actions.some((action) => event.endsWith(`-${action}`)))
}
