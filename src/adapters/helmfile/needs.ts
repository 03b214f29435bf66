// What `needs` names. helmfile looks for it in the same state file alone.
import { textOf } from '../../support/data.ts'
import type { Place } from '../../support/failure.ts'
import { didYouMean } from '../../support/words.ts'
import { couldBecome, type Declaration } from './declaration.ts'
import { locate } from './lines.ts'
import { stateSetting } from './states.ts'

/** The needs that name none of `siblings`. Each stops helmfile at that state file, whatever is selected. */
export function undefinedNeeds(
  declaration: Declaration,
  siblings: Declaration[],
  oneNamespace: boolean,
): { message: string; place: Place }[] {
  const anywhere = oneNamespace || stateSetting(declaration.state, 'namespace') !== undefined
  return declaration.items('needs').flatMap((item) => {
    const need = textOf(item.value)
    const [name = '', namespace = declaration.text('namespace')] = need.split('/').reverse()
    const isNeeded = (other: Declaration) =>
      couldBecome(other.text('name'), name) &&
      (anywhere || namespace.includes('{{') || couldBecome(other.text('namespace'), namespace))
    if (need.includes('{{') || siblings.some(isNeeded)) return []

    const written = (other: Declaration) =>
      need.includes('/') || other.text('namespace') !== namespace
        ? `${other.text('namespace')}/${other.text('name')}`
        : other.text('name')
    const others = siblings.filter((other) => other !== declaration)
    const namesake = others.find((other) => other.text('name') === name)
    const advice = namesake
      ? ` Did you mean "${written(namesake)}"?`
      : didYouMean(need, others.map(written)) || ' It must be in the same state file.'
    return [{ message: `needs names "${need}", which is no release.${advice}`, place: locate(item) }]
  })
}
