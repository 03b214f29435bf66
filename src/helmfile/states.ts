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
  /** Its parent gives it selectors, which take the place of the command line's. */
  hasOwnSelectors: boolean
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
interface Parent extends Pick<State, 'cwd' | 'hasOwnSelectors' | 'inherits'> {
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

/** What only helmfile knows of the state files. */
export interface Renderings {
  /** A file that is included twice is rendered twice; each call gives its next rendering. */
  next(file: string, part: number): string | undefined
  /** Where helmfile put a state file that it downloaded. */
  localCopy(address: string): string | undefined
}

export function readStates(entry: string, start: Start, trace: Renderings): State[] {
  const { cwd, hasValues, environment, entersFolders } = start
  const partsOf = (file: string, includedAt?: StateValue): (() => Part[])[] => {
    let lines = 0
    return (readText(file) ?? '').split('\n---\n').map((source, index) => {
      const offset = lines
      lines += source.split('\n').length + 1
      return () => {
        const rendered = trace.next(file, index) ?? source
        const part = { file, offset, source, rendered, index, includedAt }
        const { data: documents = [{}], unreadable } = parseStatePart(rendered)
        return documents.map((data, document) => ({ ...part, data, document, unreadable }))
      }
    })
  }
  const locate = (path: string, from: string) => trace.localCopy(path) ?? resolve(dirname(from), path)
  const inclusion = (path: string, item: StateValue) =>
    item.part.includedAt ?? (trace.localCopy(path) ? item : undefined)
  const withBases = (parts: Part[], state: string, depth: number): Part[] => [
    ...(depth > MAX_NESTING ? [] : itemsIn(parts, 'bases')).flatMap((item) => {
      const path = textOf(item.value)
      return partsOf(locate(path, state), inclusion(path, item)).flatMap((load) =>
        withBases(load(), state, depth + 1),
      )
    }),
    ...parts,
  ]

  const visitFile = (file: string, above: Parent): State[] => {
    const { cwd, depth, hasValues, hasOwnSelectors, includedAt, inherits } = above
    const state: State = { file, cwd, environment, hasOwnSelectors, inherits, layers: [], skipped: false }
    const declared = () => state.layers.flat().flatMap(({ data }) => Object.keys(fieldsOf(data.environments)))
    const lacksEnvironment = () => environment !== 'default' && !declared().includes(environment)
    for (const load of partsOf(file, includedAt)) {
      state.layers.push(withBases(load(), file, 0))
      if (declared().length > 0 && lacksEnvironment()) return [{ ...state, skipped: true }]
    }
    if (!hasValues && lacksEnvironment()) return [{ ...state, skipped: true }]

    const nested = stateItems(state, 'helmfiles').flatMap((item) => {
      const { value } = item
      const path = textOf(value) || textOf(at(value, 'path'))
      const keys = listOf(at(value, 'inherits'))
      const parent = {
        inherits: { from: state, keys },
        cwd,
        depth: depth + 1,
        includedAt: inclusion(path, item),
        hasValues: listOf(at(value, 'values')).length > 0 || keys.includes('environments'),
        hasOwnSelectors: hasOwnSelectors || Array.isArray(at(value, 'selectors')),
      }
      const included = expand(locate(path, file)).flatMap((match) => visit(match, parent))
      if (included.length === 0) state.unmatched = path
      return included
    })
    return [...nested, state]
  }
  const visit = (path: string, parent: Parent): State[] => {
    const files = parent.depth > MAX_NESTING ? [] : stateFilesAt(path)
    return files.flatMap((file) =>
      visitFile(file, files.length > 1 && !entersFolders ? parent : { ...parent, cwd: dirname(file) }),
    )
  }
  return visit(entry, { cwd, depth: 0, hasValues, hasOwnSelectors: false })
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
