import type { EarlierRelease, Placed, RenderedStack } from '../stack.ts'

const indexes = new WeakMap<object, Map<unknown, EarlierRelease>>()

/** The release as the cluster or the base revision has it. */
export function findEarlier(
  { earlier }: RenderedStack,
  { release }: Placed['render'],
): EarlierRelease | undefined {
  if (!earlier) return undefined
  if (!indexes.has(earlier)) indexes.set(earlier, new Map(earlier.map((one) => [one.release, one])))
  return indexes.get(earlier)?.get(release)
}

/** Whether a deploy sends the object to the server. A hook of a rollback or an uninstall cannot fail one. */
export function isSent(
  stack: RenderedStack,
  { object, render }: Placed,
  actions = ['install', 'upgrade'],
): boolean {
  if (stack.held && findEarlier(stack, render)?.isUnchanged) return false
  const { skipsHooks, skipsCrds } = stack.readUpgrade?.(render.release) ?? {}
  if (object.fromCrdsFolder) return !skipsCrds && actions.includes('install')
  if (object.hooks.length === 0) return true
  return !skipsHooks && object.hooks.some((event) => actions.some((action) => event.endsWith(`-${action}`)))
}
