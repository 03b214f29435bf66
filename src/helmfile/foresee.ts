// What `helmfile list` will say of state files that are no templates. It only lets work begin early: helmfile's
// own answer is always awaited, and overrules it.
import { isExact } from '../charts/versions.ts'
import type { Context } from '../settings/context.ts'
import { hasAnyHook, type Declaration } from './declaration.ts'
import type { Listed } from './list.ts'
import { stateSetting, type State } from './states.ts'

/** Nothing where helmfile has something to decide, or where work on a wrong guess could not be taken back. */
export function foreseeListing(
  { options }: Pick<Context, 'options'>,
  states: State[],
  declarations: Declaration[],
): Listed[] | undefined {
  if (options.selectors.length > 0 || options.helmfileFlags.load.length > 0) return undefined
  const decrypts =
    declarations.some((declaration) => declaration.field('secrets')) ||
    states.some((state) => stateSetting(state, 'environments', state.environment, 'secrets'))
  if (decrypts || hasAnyHook(states, declarations) || !declarations.every(isSettled)) return undefined
  return declarations.map((declaration) => ({
    name: declaration.text('name'),
    namespace: declaration.text('namespace'),
    chart: declaration.text('chart'),
    version: declaration.text('version'),
    installed: declaration.spec.installed !== false,
    enabled: true,
    labels: {},
  }))
}

/** A lock file may settle the version of a chart that is not in the checkout. */
function isSettled(declaration: Declaration): boolean {
  const isPinned = isExact(declaration.text('version')) || /^[./]/.test(declaration.text('chart'))
  return isPinned && !declaration.field('condition') && !declaration.state.hasOwnSelectors
}
