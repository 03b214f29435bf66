import { isDeployed } from '../../base/release.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'

export const emptyRender = defineRule({
  id: 'empty-render',
  severity: 'warning',
  needs: 'a render',
  docs: {
    finds: 'An enabled release renders no objects.',
    fix: 'Switch its templates on, or set `installed: false`.',
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const render of stack.renders) {
    if (render.objects.length > 0 || !isDeployed(render.release)) continue
    const message = `Release ${render.release.name} renders no objects, so it installs nothing. Set the values that switch its templates on, or mark it "installed: false".`
    yield { message, render }
  }
}
