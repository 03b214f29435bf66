// Learns which values are secret from a helmfile's own files.
import { leafPaths, leafTexts } from '../base/data.ts'
import { readAll } from '../base/files.ts'
import { hasPieces } from '../base/glob.ts'
import { isSecretName } from '../base/secrets/secret-names.ts'
import { hideCredential, hideUserInfo } from '../base/secrets/secrets.ts'
import { escapeRegExp, splitAtTemplates } from '../base/words.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { harvestValues } from '../helm/harvest-secrets.ts'
import type { RenderJob } from '../helm/job.ts'
import type { Inventory } from '../helmfile/inventory.ts'
import { stateItems, type Part } from '../helmfile/states.ts'
import type { Context } from '../settings/context.ts'
import { FETCH, listFiles, readSources } from './secrecy.ts'
import { findNamedVariables, isSecretVariable, withoutSettings } from './variables.ts'
import { listWords, PLAIN_WORD } from './words.ts'

/** What a load error or a hook could repeat before any release has been given its values. */
export function harvestStates(
  { secrets, log }: Pick<Context, 'secrets' | 'log'>,
  inventory: Inventory,
): void {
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
        for (const text of readAll(listFiles(declaration.state, value)))
          harvestValues(secrets, parseFields(text))
}

/** The names that a report shows, whatever gave them. The path of a repository's address may hold a token. */
export function listPublicNames({ entries, repositories, target }: Inventory): string[] {
  const ofReleases = entries.flatMap(({ release }) => [
    release.name,
    release.namespace,
    release.chart,
    release.version,
    release.kubeContext ?? '',
  ])
  const hosts = repositories.map(({ repository }) => repository.url.replace(/(?<=[^:/]\/).*/, ''))
  return [target.environment, ...ofReleases, ...hosts].map(hideUserInfo)
}

/** The secret variables that templates and hooks read, and what templates make of secrets for a hook to print. */
export function harvestVariables(
  context: Pick<Context, 'env' | 'options' | 'secrets'>,
  inventory: Inventory,
  jobs: readonly RenderJob[],
): void {
  const { env, options, secrets } = context
  const { states, declarations } = inventory
  const hooks = [
    ...states.flatMap((state) => stateItems(state, 'hooks')),
    ...declarations.flatMap((declaration) => declaration.items('hooks')),
  ]
  const commands = hooks.flatMap(({ value }) => leafTexts(value)).join('\n')
  const sources = [...new Set(states.flatMap(({ layers }) => layers.flat().map(({ source }) => source)))]
  const values = jobs.map((job) => job.values.values)
  let texts: string[] | undefined
  const isUsed = (name: string) =>
    (texts ??= values.flatMap(leafTexts)).some((text) => text.includes(env[name] ?? ''))
  const read = [
    ...findNamedVariables(context, sources),
    ...(commands.match(/(?<=\$\{?)\w+/g) ?? []).filter((name) => isSecretVariable(context, name)),
    ...jobs.flatMap(({ secrecy }) => secrecy?.namedVariables ?? []),
    ...[...new Set(jobs.flatMap(({ secrecy }) => secrecy?.variables ?? []))].filter(isUsed),
  ]
  const names = listPublicNames(inventory)
  const variables = withoutSettings(context, read, names, values)
  for (const name of variables) secrets.addGiven(env[name] ?? '')

  if (commands === '' || (variables.length === 0 && !jobs.some(({ secrecy }) => secrecy?.viaState))) return
  const ordinary = Object.keys(env).flatMap((name) =>
    variables.includes(name) || isSecretName(name) ? [] : (env[name] ?? ''),
  )
  const written = new Set(
    [...readSources(inventory), ...names, ...ordinary, options.workingDirectory].flatMap(listWords),
  )
  for (const word of listWords(commands))
    if (!written.has(word) && !PLAIN_WORD.test(word)) secrets.addDerived(word)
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
