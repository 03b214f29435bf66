// What a helmfile's own files say about which values are secret.
import type { Inventory } from '../adapters/helmfile/inventory.ts'
import type { Part } from '../adapters/helmfile/states.ts'
import type { Context } from '../model/context.ts'
import { leafPaths } from '../support/data.ts'
import { hasPieces } from '../support/glob.ts'
import { escapeRegExp, splitAtTemplates } from '../support/words.ts'
import { parseFields } from '../yaml/parse.ts'
import { harvestValues } from './harvest.ts'
import { FETCH, readItem } from './secrecy.ts'
import { hideCredential, hideUserInfo } from './secrets.ts'

/** What a load error or a hook could repeat before any release has been given its values. */
export function harvestStates({ secrets, log }: Context, inventory: Inventory): void {
  for (const { url, password } of inventory.repositories.map(({ repository }) => repository))
    for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]])
      hideCredential(secrets, log, credential)
  secrets.allow(inventory.target.environment)
  for (const { release } of inventory.entries) secrets.allow(hideUserInfo(release.chart))

  for (const part of inventory.states.flatMap(({ layers }) => layers.flat())) {
    const paths = leafPaths(part.data)
    const isSet = (path: unknown[]) => path.at(-1) === 'value' && /^set(String)?$/.test(String(path.at(-3)))
    harvestValues(secrets, part.data, paths.filter(isSet))
    for (const value of findFetched(part)) secrets.add(value)
  }
  for (const { declaration } of inventory.entries)
    if (declaration?.hasHook())
      for (const { value } of declaration.items('values'))
        for (const text of readItem(declaration.state, value)) harvestValues(secrets, parseFields(text))
}

/** What stands in the rendered text where a line of the source fetches a secret. */
function findFetched({ source, rendered }: Part): string[] {
  const lines = source.split('\n').filter((line) => FETCH.test(line))
  const written = lines.length > 0 ? splitAtTemplates(source).join('') : ''
  const outputs = lines.length > 0 ? rendered.split(/[\r\n]/).map((line) => line.trimStart()) : []
  return lines.flatMap((line) => {
    const literals = splitAtTemplates(line.trim())
    if (!literals[0] || literals.length > 4) return []
    const pattern = new RegExp(`^${literals.map(escapeRegExp).join('"?(.*?)"?')}$`, 's')
    // The pattern is tried only where it will match, since a failure would try every way to cut the line.
    return outputs
      .filter((output) => hasPieces(output, literals))
      .flatMap((output) => pattern.exec(output)?.slice(1) ?? [])
      .filter((value) => !written.includes(value))
  })
}
