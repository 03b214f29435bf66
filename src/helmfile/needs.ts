// Needs that name no release. Each stops helmfile at that state file, whatever is selected.
import { textOf } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { didYouMean } from '../base/words.ts'
import { couldBecome, indexByName, type Declaration } from './declaration.ts'
import { locate } from './lines.ts'
import { parseNeed } from './release-graph.ts'
import { stateSetting } from './states.ts'

/** It goes by what is written, since the graph has only the selected releases. `siblings` share a state file. */
export function undefinedNeeds(
  siblings: Declaration[],
  oneNamespace: boolean,
): { declaration: Declaration; message: string; place: Place }[] {
  const findNamed = indexByName(siblings)
  return siblings.flatMap((declaration) =>
    declaration.items('needs').flatMap((item) => {
      const need = textOf(item.value)
      const { name, namespace = declaration.text('namespace') } = parseNeed(need)
      const anywhere = oneNamespace || stateSetting(declaration.state, 'namespace') !== undefined
      const isNeeded = (other: Declaration) =>
        anywhere || namespace.includes('{{') || couldBecome(other.text('namespace'), namespace)
      if (need.includes('{{') || findNamed(name).some(isNeeded)) return []

      const written = (other: Declaration) =>
        need.includes('/') || other.text('namespace') !== namespace
          ? `${other.text('namespace')}/${other.text('name')}`
          : other.text('name')
      const others = siblings.filter((other) => other !== declaration)
      const namesake = others.find((other) => other.text('name') === name)
      const advice = namesake
        ? ` Did you mean "${written(namesake)}"?`
        : didYouMean(need, others.map(written)) || ' It must be in the same state file.'
      const message = `needs names "${need}", which is no release.${advice}`
      return [{ declaration, message, place: locate(item) }]
    }),
  )
}
