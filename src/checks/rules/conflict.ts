import { at, keysOf, merge, textOf } from '../../base/data.ts'
import { admits } from '../../base/glob.ts'
import { select } from '../../base/yaml/select.ts'
import { readDefaults } from '../readers/chart-values.ts'
import { defineRule, type CheckedStack, type Fault } from '../rule.ts'

export const conflict = defineRule({
  id: 'conflict',
  severity: 'error',
  needs: 'a render',
  docs: {
    finds: 'One release has all the values that an entry of `conflicts` forbids together.',
    fix: 'Change one of them.',
    more: [
      'Each [path](lockstep.md#a-side) is looked up in the release\'s values, the chart\'s defaults and the rendered objects. `"*"` matches anything but empty or false.',
      '',
      '```yaml',
      '# .helmfile-gate.yaml',
      'conflicts:',
      '  - release: agent-* # optional',
      '    values:',
      '      quic.insecure: true',
      '      tls.trustMode: [bundle, system] # any of these',
      '    reason: Insecure QUIC ignores the trust mode.',
      '```',
    ],
  },
  check,
})

function* check(stack: CheckedStack): Generator<Fault> {
  for (const render of stack.renders) {
    const conflicts = stack.config.conflicts.filter(({ release }) => admits(release, render.release.name))
    if (conflicts.length === 0) continue
    const merged = merge(readDefaults(stack.filesOf(render.chart)), render.values)
    const outlines = render.objects.map(({ outline }) => outline)

    for (const { values, reason } of conflicts) {
      const found = Object.entries(values).map(([path, wanted]) => {
        const matches = (documents: unknown[]) =>
          select(documents, path).filter(({ value }) => wanted.some((each) => fits(value, each)))
        const inValues = matches([merged])
        return { inValues, isMet: inValues.length > 0 || matches(outlines).length > 0 }
      })
      if (!found.every(({ isMet }) => isMet)) continue

      // The value that came last is the one that made the conflict.
      const paths = found.flatMap(({ inValues }) => inValues.map(({ path }) => path))
      const valuesPath = render.layers
        .flatMap((layer) => paths.filter((path) => at(layer, ...path) !== undefined))
        .at(-1)
      const message = `The config forbids the values that this release has at ${Object.keys(values).join(' and ')}. ${reason ?? 'Change one of them.'}`
      yield { message, render, valuesPath }
    }
  }
}

function fits(value: unknown, wanted: string | number | boolean): boolean {
  if (wanted === '*') return keysOf(value).length > 0 || !['', 'false'].includes(textOf(value))
  if (Array.isArray(value)) return value.some((item) => fits(item, wanted))
  if (typeof wanted === 'boolean')
    return (wanted ? /^(true|yes|on)$/i : /^(false|no|off)$/i).test(textOf(value))
  return typeof value !== 'object' && textOf(value) === String(wanted)
}
