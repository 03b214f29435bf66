// By which ways secrets can reach a release, as far as its helmfile tells.
import { dirname, resolve } from 'node:path'
import {
  at,
  isFields,
  leafPaths,
  leaves,
  listOf,
  oncePerText,
  remember,
  textOf,
  toJson,
  type Path,
} from '../base/data.ts'
import { isFile, isRemote, namesIn, oncePerFile } from '../base/files.ts'
import { expand } from '../base/glob.ts'
import { splitAtTemplates } from '../base/words.ts'
import { parseFields } from '../base/yaml/parse.ts'
import type { RenderJob, Secrecy } from '../helm/job.ts'
import type { Values } from '../helm/values.ts'
import { PATCHES, type Declaration } from '../helmfile/declaration.ts'
import type { Entry, Inventory } from '../helmfile/inventory.ts'
import type { Target } from '../helmfile/run.ts'
import { settingsAt, stateItems, stateSetting, withParents, type State } from '../helmfile/states.ts'
import type { Context, SecretFile } from '../settings/context.ts'
import { hasUnreadStateValues, withStateValues } from './state-values.ts'
import { findNamedVariables, findVariables, hasAction } from './variables.ts'
import { findComputed, holdsReference, indexWritten } from './written.ts'

export const FETCH = /fetchSecretValue|expandSecretRefs|exec "(?:sops|vault)"/
export const RUNS_PROGRAM = /(?<![\w.$"-])(?:exec\s|envExec\s|readFile\s+"\/)/
const GIVES_VALUES = ['values', 'valuesTemplate', 'set', 'setString', 'setTemplate']

// Most releases of a stack have the same files, so each is read and searched once.
const readSource = oncePerFile((text) => text)
const readEachOnce = (paths: string[]) => paths.filter(isFile).map(readSource)
const fetches = oncePerText((text) => FETCH.test(text))
const includesHelper = oncePerText((text) => /\b(?:include|template) "/.test(text))
const listReadFiles = oncePerText((text) =>
  Array.from(text.matchAll(/readFile "([^"]+)/g), ([, name = '']) => name),
)

/** It reads the release's files at once, since a cleanup hook may remove them. */
export function judgeSecrecy(
  workflow: Pick<Context, 'options' | 'decryptor' | 'env' | 'root'>,
  target: Target,
  { declaration, release }: Entry,
  values: Values,
): Pick<RenderJob, 'opaque' | 'secrecy'> {
  if (!declaration) {
    const listComputed = () => leafPaths(values.values)
    const unknown = { files: [], paths: [], viaState: false, viaStore: true }
    const given = { viaProgram: false, variables: [], namedVariables: [], mayHaveTaken: () => true }
    return {
      opaque: true,
      secrecy: { ...unknown, ...given, listComputed, sources: [], isWritten: () => false },
    }
  }
  const context = withStateValues(workflow, target)
  const { state } = declaration
  const given = listGiven(declaration)
  const ownItems = given.map(({ value }) => value)
  const ownFiles = listGivenFiles(declaration)
  const ownTexts = readEachOnce(ownFiles)

  // What a state holds, or is handed by its parent, reaches a release only through a template.
  const inManifests = hasTemplatedManifests(declaration)
  const isTemplated =
    inManifests ||
    given.some(({ part, value }) =>
      typeof value === 'string' ? value.endsWith('.gotmpl') : part.source.includes('{{'),
    ) ||
    settingsAt(state, 'helmDefaults').some(
      ({ part, value }) => part.source.includes('{{') && JSON.stringify(value).includes('--set'),
    )
  const holders = isTemplated ? withParents(state) : []
  const held = (key: string) => holders.flatMap((holder) => listHeld(holder, release.environment, key))
  const heldFiles = holders.flatMap((holder) => listHeldFiles(holder, release.environment))
  const heldTexts = readEachOnce(heldFiles)
  const parts = new Set([...given.map(({ part }) => part), ...holders.flatMap(({ layers }) => layers.flat())])
  const sources = [...ownTexts, ...heldTexts, ...[...parts].map(({ source }) => source)]
  const included = isTemplated ? readIncluded(sources, [state.file, ...ownFiles, ...heldFiles]) : []
  let computed: Path[] | undefined
  let written: Secrecy['isWritten'] | undefined
  const isWritten = (text: string) => (written ??= indexWritten(sources))(text)
  const listComputed = () => (computed ??= findComputed(values.values, isWritten))
  const mayHaveTaken = () =>
    isTemplated && (inManifests || declaration.isPatched() || listComputed().length > 0)

  const own = findOwnFiles(context, declaration)
  const ofEnvironment = held('secrets').length > 0
  const files = [
    ...own.files,
    ...holders.flatMap((holder) =>
      listHeld(holder, release.environment, 'secrets').flatMap((item) => findFiles(context, holder, item)),
    ),
  ]
  const ofWorkflow = () => JSON.stringify([context.options.helmfileFlags.load, context.env])
  const isNearStore =
    isTemplated &&
    ([...sources, ...included].some(fetches) ||
      namesStore(held('values'), [...heldTexts, ...included, ofWorkflow()]))
  const viaStore =
    values.unreadable ||
    namesStore(ownItems, [...ownTexts, ...files.map(({ text }) => text)]) ||
    (isNearStore && mayHaveTaken())
  const documents = [...ownItems, ...ownTexts.filter(holdsReference).map(parseFields)]
  const read = isTemplated ? [...sources, ...included, ...files.map(({ text }) => text)] : []
  const secrecy: Secrecy = {
    files,
    paths: [
      ...own.files.flatMap(({ encrypted }) => encrypted.map(({ path }) => path)),
      ...documents.flatMap(findReferences),
    ],
    viaState: ofEnvironment || !own.areAsWritten,
    viaStore,
    viaProgram: hasAction(read, RUNS_PROGRAM) || (isTemplated && hasUnreadStateValues(context, target)),
    variables: findVariables(context, read),
    namedVariables: findNamedVariables(context, read),
    mayHaveTaken,
    listComputed,
    sources,
    isWritten,
  }
  const hasOwn = declaration.items('secrets').length > 0
  return { opaque: hasOwn || viaStore || (ofEnvironment && mayHaveTaken()), secrecy }
}

/** The text of every state file, of the values files that they name, and of what those take in. */
export function readSources({ states, declarations, target }: Inventory): string[] {
  const ofStates = states.flatMap((state) => listHeldFiles(state, target.environment))
  const ofReleases = declarations.flatMap(listGivenFiles)
  // A part that does not render names no file in its data.
  const mentioned = states.flatMap((state) =>
    state.layers
      .flat()
      .flatMap(({ source }) => source.split(/[^\w./-]+/).filter((word) => word.endsWith('.gotmpl')))
      .flatMap((name) => listFiles(state, name)),
  )
  const ofParts = states.flatMap(({ file, layers }) => [file, ...layers.flat().map((part) => part.file)])
  const files = [...new Set([...ofParts, ...ofStates, ...ofReleases, ...mentioned])]
  const texts = readEachOnce(files)
  return [...texts, ...readIncluded(texts, files)]
}

/** What templates take in with `include` and `readFile`. helmfile looks for both beside the template's own file. */
function readIncluded(sources: string[], templates: string[]): string[] {
  const folders = [...new Set(templates.map((file) => dirname(file)))]
  const read = (name: string) => readEachOnce(folders.flatMap((folder) => expand(resolve(folder, name))))
  const helpers = sources.some(includesHelper) ? read('_*.tpl') : []
  const names = [...sources, ...helpers].flatMap(listReadFiles)
  return [...helpers, ...[...new Set(names)].flatMap(read)]
}

/** The items of a release that give it values or patches. */
function listGiven(declaration: Declaration) {
  return [...GIVES_VALUES, ...PATCHES].flatMap((key) => declaration.items(key))
}

function listGivenFiles(declaration: Declaration): string[] {
  return listGiven(declaration).flatMap(
    (item) => declaration.filesOf(item) ?? listFiles(declaration.state, item.value),
  )
}

function listHeldFiles(state: State, environment: string): string[] {
  return listHeld(state, environment, 'values').flatMap((item) => listFiles(state, item))
}

/** helmfile renders the `.gotmpl` files of a folder of plain manifests with the state's values. */
function hasTemplatedManifests(declaration: Declaration): boolean {
  const names = namesIn(resolve(dirname(declaration.state.file), declaration.text('chart')))
  return (
    declaration.text('chart') !== '' &&
    !names.includes('Chart.yaml') &&
    names.some((name) => name.endsWith('.gotmpl'))
  )
}

/** `areAsWritten`: each is known by its path, and helmfile passes it on without rendering it. */
function findOwnFiles(
  context: Pick<Context, 'decryptor'>,
  declaration: Declaration,
): { files: SecretFile[]; areAsWritten: boolean } {
  const items = declaration.items('secrets')
  const isPlain = (path: string) =>
    !isFile(path) || (!path.endsWith('.gotmpl') && context.decryptor.files.get(path)?.documents !== undefined)
  return {
    files: items.flatMap((item) =>
      findFiles(context, declaration.state, item.value, declaration.filesOf(item)),
    ),
    areAsWritten: items.every(
      (item) => declaration.filesOf(item)?.some(isFile) && declaration.filesOf(item)?.every(isPlain),
    ),
  }
}

/** An item that is inline or remote has a temporary name, so it may be any file that was decrypted. */
function findFiles(
  { decryptor }: Pick<Context, 'decryptor'>,
  state: State,
  item: unknown,
  paths?: string[],
): SecretFile[] {
  if (typeof item !== 'string' || isRemote(item)) return [...decryptor.files.values()]
  return (paths ?? listFiles(state, item)).flatMap((path) => decryptor.files.get(path) ?? [])
}

/**
 * A hook could hand made-up values to a cluster, or leave them in the checkout. A state's own helm could decrypt
 * with the user's plugin, unseen.
 */
export function cannotBeRerun(state: State): boolean {
  const hasHook = (text: string) => /\bhooks\b/.test(text) && /\b(?:prepare|cleanup)\b/.test(text)
  return (
    state.layers.flat().some(({ source, rendered }) => hasHook(source) || hasHook(rendered)) ||
    (stateSetting(state, 'helmBinary') ?? 'helm') !== 'helm'
  )
}

/** Where a values file, or an item of `values` or `set`, has a reference. */
function findReferences(document: unknown): Path[] {
  const name = at(document, 'name')
  if (typeof name === 'string' && holdsReference(textOf(at(document, 'value'))))
    return [name.split('.'), ['value']]
  return [...leaves(document)].flatMap(([path, value]) =>
    path.length > 0 && holdsReference(textOf(value)) ? [path] : [],
  )
}

const withReference = new WeakMap<object, boolean>()

/** A remote values file counts, since it cannot be read here. A parent may hand all its values to each nested state. */
function namesStore(items: unknown[], texts: string[]): boolean {
  const namesOne = (item: unknown) =>
    isFields(item)
      ? remember(withReference, item, () => holdsReference(JSON.stringify(item)))
      : isRemote(textOf(item)) || holdsReference(toJson(item))
  return items.some(namesOne) || texts.some(holdsReference)
}

/** The items of `values` or `secrets` that a state has for its own templates, or passes to a nested state. */
function listHeld(state: State, environment: string, key: string): unknown[] {
  const own = [...settingsAt(state, 'environments', environment, key), ...settingsAt(state, key)]
  const passed = stateItems(state, 'helmfiles').map(({ value }) => at(value, key))
  return [...own.map(({ value }) => value), ...passed].flatMap(listOf)
}

/** Each file that an item of `values` or `secrets` can mean. */
export function listFiles(state: State, item: unknown): string[] {
  if (typeof item !== 'string') return []
  return expand(resolve(dirname(state.file), splitAtTemplates(item).join('*')))
}
