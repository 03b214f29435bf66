// How a message names a field of an object.
import { at, showPath, textOf, type Path } from '../../base/data.ts'
import type { Manifest } from '../../base/manifest.ts'

/** Items go by their names where they have one, as in `containers[name=web].env[name=PORT].value`. */
export function showField({ outline }: Manifest, field: Path): string {
  const steps = field.map((step, depth) => {
    const name = typeof step === 'number' ? textOf(at(outline, ...field.slice(0, depth + 1), 'name')) : ''
    return /^[\w.-]{1,63}$/.test(name) ? `[name=${name}]` : showPath(['_', step]).slice(1)
  })
  return steps.join('').replace(/^\./, '') || 'it'
}
