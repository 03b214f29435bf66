// The state files of a run, as helmfile rendered them and in the order in which it takes them.
import { readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { at, fieldsOf, listOf, textOf, type Fields, type Path } from '../base/data.ts'
import { isFile, isFileOrFolder, isFolder, readText } from '../base/files.ts'
import { expand } from '../base/glob.ts'
import type { Env } from '../base/process.ts'
import { parseStatePart } from '../base/yaml/parse.ts'

const MAX_NESTING = 32
const DEFAULT_ENTRIES = ['helmfile.yaml', 'helmfile.yaml.gotmpl', 'helmfile.d']

/** What stands between two `---` of a state file or a base. helmfile renders each on its own. */
export interface Part {
  file: string
  /** The number of lines of the file before it. */
  offset: number
  source: string
  rendered: string
  data: Fields
  /** Why `data` is empty, when the text is no YAML that can be read here. */
  unreadable?: string
  /** Its number in the file, and that of the YAML document in it: a `---` with a comment ends only the latter. */
  index: number
  document: number
  /** For a file that helmfile downloaded: the line of the checkout that asks for it. */
  includedAt?: StateValue
}

/** A value, and where it is written. */
export interface StateValue {
  part: Part
  path: Path
  value: unknown
}

export interface State {
  file: string
  /** helmfile's working directory while it takes this file. */
  cwd: string
  environment: string
  /** Those that a parent gives it, which take the place of the command line's. */
  ownSelectors?: string[]
  /** Each part, after those of its bases. Lists add up within a layer, and replace those of earlier ones. */
  layers: Part[][]
  /** The state that includes it, and the keys that `inherits` takes from there (helmfile 1.7). */
  inherits?: { from: State; keys: unknown[] }
  /** It does not declare the environment, so helmfile passes it over without a word. */
  skipped: boolean
  /** An entry of its `helmfiles` that matches no file, which a `missingFileHandler` may let pass. */
  unmatched?: string
}

/** The file or folder that helmfile starts from, when there is one. */
export function findEntryPoint(file: string | undefined, cwd: string, env: Env): string | undefined {
  const named = file ?? env.HELMFILE_FILE_PATH
  if (named) return resolve(cwd, named)
  return DEFAULT_ENTRIES.map((name) => join(cwd, name)).find(isFileOrFolder)
}

/** What a state file gets from the one that includes it, or from the command line. */
interface Parent extends Pick<State, 'cwd' | 'ownSelectors' | 'inherits'> {
  depth: number
  includedAt?: StateValue
  /** With state values, a file that declares no environment at all is taken in any. */
  hasValues: boolean
}

interface Start extends Pick<Parent, 'cwd' | 'hasValues'> {
  environment: string
  /** Before 1.2, helmfile changes into each file's folder. Later it does so only for a file that is alone. */
  entersFolders: boolean
}

/** What only helmfile knows of the state files. Each answer waits until helmfile has got that far. */
export interface Renderings {
  /** A file that is included twice is rendered twice; each call gives its next rendering. */
  next(file: string, part: number, source: string): Promise<string>
  /** Where helmfile put a state file that it downloaded. */
  localCopy(address: string): Promise<string | undefined>
}

/** A nested state comes before the one that includes it. */
export async function* readStates(entry: string, start: Start, trace: Renderings): AsyncGenerator<State> {
  const { cwd, hasValues, environment, entersFolders } = start

  /** The file or pattern that an item of `bases` or `helmfiles` means. */
  const locate = async (path: string, item: StateValue, from: string) => {
    const copy = await trace.localCopy(path)
    const includedAt = item.part.includedAt ?? (copy ? item : undefined)
    return { path: copy ?? resolve(dirname(from), path), includedAt }
  }

  /** Each part of a file, after those of its bases. The path of a base starts from the file of the `state`. */
  async function* readLayers(
    file: string,
    includedAt: StateValue | undefined,
    state = file,
    depth = 0,
  ): AsyncGenerator<Part[]> {
    let offset = 0
    for (const [index, source] of (readText(file) ?? '').split('\n---\n').entries()) {
      const rendered = await trace.next(file, index, source)
      const { data: documents = [{}], unreadable } = parseStatePart(rendered)
      const part = { file, offset, source, rendered, index, includedAt, unreadable }
      const own = documents.map((data, document) => ({ ...part, data, document }))
      const ofBases: Part[] = []
      for (const item of depth > MAX_NESTING ? [] : itemsIn(own, 'bases')) {
        const base = await locate(textOf(item.value), item, state)
        for await (const layer of readLayers(base.path, base.includedAt, state, depth + 1))
          ofBases.push(...layer)
      }
      yield [...ofBases, ...own]
      offset += source.split('\n').length + 1
    }
  }

  async function* visitFile(file: string, above: Parent): AsyncGenerator<State> {
    const { cwd, depth, hasValues, ownSelectors, inherits } = above
    const state: State = { file, cwd, environment, ownSelectors, inherits, layers: [], skipped: false }
    const declared = () => state.layers.flat().flatMap(({ data }) => Object.keys(fieldsOf(data.environments)))
    const lacksEnvironment = () => environment !== 'default' && !declared().includes(environment)
    for await (const layer of readLayers(file, above.includedAt)) {
      state.layers.push(layer)
      if (declared().length > 0 && lacksEnvironment()) break
    }
    state.skipped = lacksEnvironment() && (declared().length > 0 || !hasValues)

    for (const item of state.skipped ? [] : stateItems(state, 'helmfiles')) {
      const { value } = item
      const written = textOf(value) || textOf(at(value, 'path'))
      const { path, includedAt } = await locate(written, item, file)
      const [keys, selectors] = [listOf(at(value, 'inherits')), at(value, 'selectors')]
      const parent = {
        ...{ cwd, includedAt, depth: depth + 1, inherits: { from: state, keys } },
        hasValues: listOf(at(value, 'values')).length > 0 || keys.includes('environments'),
        ownSelectors: Array.isArray(selectors) ? selectors.map(textOf) : ownSelectors,
      }
      const matches = depth < MAX_NESTING ? expand(path).map(stateFilesAt) : []
      if (matches.flat().length === 0) state.unmatched = written
      for (const files of matches) yield* visit(files, parent)
    }
    yield state
  }

  async function* visit(files: string[], parent: Parent): AsyncGenerator<State> {
    for (const file of files)
      yield* visitFile(file, files.length > 1 && !entersFolders ? parent : { ...parent, cwd: dirname(file) })
  }
  yield* visit(stateFilesAt(entry), { cwd, depth: 0, hasValues })
}

/** The state, and those that include it. */
export function withParents(state: State): State[] {
  return state.inherits ? [state, ...withParents(state.inherits.from)] : [state]
}

function stateFilesAt(path: string): string[] {
  if (!isFolder(path)) return isFile(path) ? [path] : []
  const names = readdirSync(path).filter((name) => /\.y.{0,255}ml(\.gotmpl)?$/.test(name))
  return names.sort().map((name) => join(path, name))
}

export function below({ part, path, value }: StateValue, ...more: Path): StateValue {
  return { part, path: [...path, ...more], value: at(value, ...more) }
}

/** The items of a list that are in force. */
export function stateItems(state: State, ...path: Path): StateValue[] {
  return state.layers.map((layer) => itemsIn(layer, ...path)).findLast((items) => items.length > 0) ?? []
}

function itemsIn(parts: Part[], ...path: Path): StateValue[] {
  return parts.flatMap((part) =>
    listOf(at(part.data, ...path)).map((value, index) => ({ part, path: [...path, index], value })),
  )
}

export function listDeclaredEnvironments(...states: State[]): string[] {
  const lists = states.flatMap((state) => settingsAt(state, 'environments'))
  return [...new Set(lists.flatMap(({ value }) => Object.keys(fieldsOf(value))))]
}

/** Each place that gives a setting, in the order in which helmfile merges them. */
export function settingsAt(state: State, ...path: Path): StateValue[] {
  const own = state.layers
    .flat()
    .map((part) => ({ part, path, value: at(part.data, ...path) }))
    .filter(({ value }) => value !== undefined && value !== null)
  const { from, keys = [] } = state.inherits ?? {}
  const inherited =
    from && path[0] !== 'environments' && keys.includes(path[0]) ? settingsAt(from, ...path) : []
  return [...inherited, ...own]
}

/** The last value wins, unless it is empty. */
export function stateSetting(state: State, ...path: Path): unknown {
  const values = settingsAt(state, ...path).map(({ value }) => value)
  return values.findLast(Boolean) ?? values.at(-1)
}
