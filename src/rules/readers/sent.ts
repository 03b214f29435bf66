import type { Placed, RenderedStack } from '../stack.ts'

/** Whether a deploy sends the object to the server. A hook of a rollback or an uninstall cannot fail one. */
export function isSent(
  stack: RenderedStack,
  { object, render }: Placed,
  actions = ['install', 'upgrade'],
): boolean {
  const { skipsHooks, skipsCrds } = stack.readUpgrade?.(render.release) ?? {}
  if (object.fromCrdsFolder) return !skipsCrds && actions.includes('install')
  if (object.hooks.length === 0) return true
  return !skipsHooks && object.hooks.some((event) => actions.some((action) => event.endsWith(`-${action}`)))
}
