// What a helmfile's own files say about which values are secret.
import { dirname, resolve } from 'node:path'
import { harvestValues, hideValues } from './harvest.ts'
import type { Call } from '../adapters/helm/call.ts'
import { readChart } from '../adapters/helm/chart.ts'
import type { RenderJob } from '../adapters/helm/job.ts'
import { readValues, type Values } from '../adapters/helm/values.ts'
import { PATCHES } from '../adapters/helmfile/declaration.ts'
import type { Entry, Inventory } from '../adapters/helmfile/inventory.ts'
import { stateItems, settingsAt, type Part, type State } from '../adapters/helmfile/states.ts'
import type { Context } from '../model/context.ts'
import type { Chart } from '../model/release.ts'
import { at, leafPaths, leaves, listOf, showPath, textOf } from '../support/data.ts'
import { isRemote, readText } from '../support/files.ts'
import { expand } from '../support/glob.ts'
import type { Exit } from '../support/process.ts'
import { hideCredential } from './secrets.ts'
import { escapeRegExp } from '../support/words.ts'
import { parseFields } from '../yaml/parse.ts'

const REFERENCE = /\b(?:secret)?ref\+\w+:\/\/.*/g
const FETCH = /fetchSecretValue|expandSecretRefs|exec "(?:sops|vault)"/
const EXPRESSION = /\{\{.*?\}\}/g
const GIVES_VALUES = ['values', 'valuesTemplate', 'set', 'setString', 'setTemplate']

/** What a load error or a hook could repeat before any release has been given its values. */
export function harvestStates({ secrets, log }: Context, inventory: Inventory): void {
  for (const { url, password } of inventory.repositories.map(({ repository }) => repository))
    for (const credential of [password, /:\/\/[^/:@]*:([^/@]+)@/.exec(url)?.[1]])
      hideCredential(secrets, log, credential)
  secrets.allow(inventory.target.environment)

  for (const part of inventory.states.flatMap(({ layers }) => layers.flat())) {
    const paths = leafPaths(part.data)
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

export function judgeSecrecy(
  { options, env }: Context,
  inventory: Inventory,
  { declaration, release }: Entry,
  values: Values,
): Pick<RenderJob, 'opaque' | 'computed'> {
  if (!declaration) return { opaque: true, computed: leafPaths(values.values) }
  const { state } = declaration
  const given = [...GIVES_VALUES, ...PATCHES].flatMap((key) => declaration.items(key))
  const ownItems = given.map(({ value }) => value)
  const ownFiles = given.flatMap(
    (item) =>
      declaration.filesOf(item)?.flatMap((file) => readText(file) ?? []) ?? textsOf(state, item.value),
  )

  // What a state holds, or is handed by its parent, reaches a release only through a template.
  const isTemplated = given.some(({ part, value }) =>
    typeof value === 'string' ? value.endsWith('.gotmpl') : part.source.includes('{{'),
  )
  const holders = (isTemplated ? inventory.states : []).filter(
    (one) => one === state || stateItems(one, 'helmfiles').length > 0,
  )
  const held = (key: string, among = holders) => among.flatMap((one) => heldBy(one, release.environment, key))
  const files = holders.flatMap((one) => held('values', [one]).flatMap((item) => textsOf(one, item)))
  const parts = new Set([...given.map(({ part }) => part), ...holders.flatMap(({ layers }) => layers.flat())])
  const sources = [...ownFiles, ...files, ...[...parts].map(({ source }) => source)].join('\n')
  const included = [...sources.matchAll(/readFile "([^"]+)"/g)].flatMap(([, file]) => textsOf(state, file))

  const written = sources.replace(REFERENCE, '')
  const computed = [...leaves(values.values)]
    .filter(([path, value]) =>
      [value, ...path.filter((step) => typeof step === 'string')].some(
        (one) => !written.includes(textOf(one)),
      ),
    )
    .map(([path]) => path)

  const usesStore =
    values.unreadable || declaration.items('secrets').length > 0 || namesStore(ownItems, ownFiles)
  const isNearStore = () =>
    held('secrets').length > 0 ||
    FETCH.test(sources) ||
    namesStore(held('values'), [...files, ...included, JSON.stringify([options.helmfileFlags.load, env])])
  const mayHaveTaken = isTemplated && (computed.length > 0 || declaration.isPatched())
  return { opaque: usesStore || (mayHaveTaken && isNearStore()), computed }
}

/** A remote values file counts, since it cannot be read here. */
function namesStore(items: unknown[], texts: string[]): boolean {
  return (
    items.some((item) => isRemote(textOf(item))) ||
    [...texts, JSON.stringify(items)].some((text) => text.search(REFERENCE) >= 0)
  )
}

/** The items of `values` or `secrets` that a state has for its own templates, or passes to a nested state. */
function heldBy(state: State, environment: string, key: string): unknown[] {
  const own = [...settingsAt(state, 'environments', environment, key), ...settingsAt(state, key)]
  const passed = stateItems(state, 'helmfiles').map(({ value }) => at(value, key))
  return [...own.map(({ value }) => value), ...passed].flatMap(listOf)
}

/** Of each file that an item of `values` can mean. */
function textsOf(state: State, item: unknown): string[] {
  if (typeof item !== 'string') return []
  return expand(resolve(dirname(state.file), item.replace(EXPRESSION, '*'))).flatMap(
    (file) => readText(file) ?? [],
  )
}

type Unrendered = Pick<RenderJob, 'chart' | 'values' | 'computed' | 'release'>

/** Why a chart does not render. With no objects to learn from, any value that its Secrets may take is hidden. */
export function safeReason({ chart, values, computed = [], release }: Unrendered, reason: string): string {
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

/** helmfile repeats helm's words when a chart that it wants to patch does not render. */
export function safeExit(
  context: Context,
  inventory: Inventory,
  entry: Entry,
  call: Call,
  chart: Chart,
  exit: Exit,
): Exit {
  if (exit.code === 0) return exit
  const values = readValues(call, context.root)
  const { computed } = judgeSecrecy(context, inventory, entry, values)
  return { ...exit, stderr: safeReason({ chart, values, computed, release: entry.release }, exit.stderr) }
}
