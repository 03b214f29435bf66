// What a helmfile's own files say about which values are secret.
import { dirname, resolve } from 'node:path'
import { harvestValues, hideValues } from '../changes/harvest.ts'
import { readChart } from '../helm/chart.ts'
import type { Values } from '../helm/values.ts'
import type { Inventory } from '../helmfile/inventory.ts'
import { itemsOf, settingsAt, type Part, type State } from '../helmfile/states.ts'
import type { Context } from '../model/context.ts'
import { at, leaves, listOf, parseFields, showPath, textOf } from '../support/data.ts'
import { readText } from '../support/files.ts'
import { expand } from '../support/glob.ts'
import { escapeRegExp } from '../support/words.ts'
import type { Job } from './renderer.ts'
import type { Subject } from './subject.ts'

const REFERENCE = /\b(?:secret)?ref\+\w+:\/\/.*/g
const FETCH = /fetchSecretValue|expandSecretRefs/
const EXPRESSION = /\{\{.*?\}\}/g
const GIVES_VALUES = ['values', 'valuesTemplate', 'set', 'setString', 'setTemplate']

/** What a load error or a hook could repeat before any release has been given its values. */
export function learnFromStates({ secrets, log }: Context, inventory: Inventory): void {
  for (const { url, password } of inventory.repositories.map(({ repository }) => repository))
    for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]]) {
      if (!credential || credential.length < 4) continue
      secrets.add(credential, 4)
      log.mask(credential)
    }
  secrets.allow(inventory.target.environment)

  for (const part of inventory.states.flatMap(({ layers }) => layers.flat())) {
    const paths = [...leaves(part.data)].map(([path]) => path)
    const isSet = (path: unknown[]) => path.at(-1) === 'value' && /^set(String)?$/.test(String(path.at(-3)))
    harvestValues(secrets, part.data, paths.filter(isSet))
    for (const value of fetchedBy(part)) secrets.add(value)
  }
  for (const { declaration } of inventory.entries)
    if (declaration?.hasHook())
      for (const { value } of declaration.items('values'))
        for (const text of textsOf(declaration.state, value)) harvestValues(secrets, parseFields(text))
}

/** What stands in the rendered text where a line of the source fetches a secret. */
function fetchedBy({ source, rendered }: Part): string[] {
  const lines = source.split('\n').filter((line) => FETCH.test(line))
  return lines.flatMap((line) => {
    const literals = line.trim().split(EXPRESSION)
    if (!literals[0] || literals.length > 4) return []
    const pattern = new RegExp(`^ *${literals.map(escapeRegExp).join('"?(.*?)"?')}$`, 'gm')
    const written = source.replace(EXPRESSION, '')
    return [...rendered.matchAll(pattern)]
      .flatMap((match) => match.slice(1))
      .filter((value) => !written.includes(value))
  })
}

export function secrecyOf(
  { options, env }: Context,
  { declaration, origin, release }: Subject,
  values: Values,
): Pick<Job, 'opaque' | 'computed'> {
  const given = GIVES_VALUES.flatMap((key) => declaration?.items(key) ?? [])
  // What a state holds, or is handed by its parent, reaches a release only through a template.
  const isTemplated = given.some(({ part, value }) =>
    typeof value === 'string' ? value.endsWith('.gotmpl') : part.source.includes('{{'),
  )
  const holders = (isTemplated ? (origin?.inventory.states ?? []) : []).filter(
    (state) => state === declaration?.state || itemsOf(state, 'helmfiles').length > 0,
  )
  const held = (state: State, key: string) => heldBy(state, release.environment, key)
  const items = [...given.map(({ value }) => value), ...holders.flatMap((state) => held(state, 'values'))]
  const files = [
    ...given.flatMap(
      (item) =>
        declaration?.filesOf(item)?.flatMap((file) => readText(file) ?? []) ??
        (declaration ? textsOf(declaration.state, item.value) : []),
    ),
    ...holders.flatMap((state) => held(state, 'values').flatMap((item) => textsOf(state, item))),
  ]
  const parts = new Set([...given.map(({ part }) => part), ...holders.flatMap(({ layers }) => layers.flat())])
  const sources = [...files, ...[...parts].map(({ source }) => source)].join('\n')
  const outside = isTemplated ? [options.helmfileFlags.load, env] : []

  const opaque =
    !declaration ||
    values.unreadable ||
    declaration.items('secrets').length > 0 ||
    holders.some((state) => held(state, 'secrets').length > 0) ||
    items.some((item) => /::|:\/\//.test(textOf(item))) ||
    [...files, JSON.stringify([items, outside])].some((text) => text.search(REFERENCE) >= 0) ||
    (isTemplated && FETCH.test(sources))
  const written = sources.replace(REFERENCE, '')
  const computed = [...leaves(values.values)].filter(([, value]) => !written.includes(textOf(value)))
  return { opaque, computed: computed.map(([path]) => path) }
}

/** The items of `values` or `secrets` that a state has for its own templates, or passes to a nested state. */
function heldBy(state: State, environment: string, key: string): unknown[] {
  const own = [...settingsAt(state, 'environments', environment, key), ...settingsAt(state, key)]
  const passed = itemsOf(state, 'helmfiles').map(({ value }) => at(value, key))
  return [...own.map(({ value }) => value), ...passed].flatMap(listOf)
}

/** Of each file that an item of `values` can mean. */
function textsOf(state: State, item: unknown): string[] {
  if (typeof item !== 'string') return []
  return expand(resolve(dirname(state.file), item.replace(EXPRESSION, '*'))).flatMap(
    (file) => readText(file) ?? [],
  )
}

/** Why a chart does not render. With no objects to learn from, any value that its Secrets may take is hidden. */
export function safeReason({ chart, values, computed = [], release }: Job, reason: string): string {
  const texts = [...readChart(chart.path).values()].map(String)
  const ofSecrets = texts.filter((text) => /kind: ["']?Secret\b/.test(text)).join('\n')
  const unwritten = new Set(computed.map(showPath))
  const suspects = [...leaves(values.values)].filter(
    ([path, value]) =>
      (unwritten.has(showPath(path)) || path.some((step) => ofSecrets.includes(`.${step}`))) &&
      !texts.some((text) => text.includes(textOf(value))),
  )
  const paths = suspects.map(([path]) => path)
  return hideValues(reason, values.values, [release.name, release.namespace], paths)
}
