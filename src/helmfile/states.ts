// The state files of a run, as helmfile rendered them and in the order in which it takes them.
import { readdirSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { at, fieldsOf, listOf, parseFields, textOf, type Fields, type Path } from '../support/data.ts'
import { isFile, isFolder, readText } from '../support/files.ts'
import { expand } from '../support/glob.ts'
import type { Env } from '../support/process.ts'
import type { Trace } from './trace.ts'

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
}

/** A value, and where it is written. */
export interface Written {
  part: Part
  path: Path
  value: unknown
}

export interface State {
  file: string
  /** helmfile's working directory while it takes this file. */
  cwd: string
  /** Each part, after those of its bases. Lists add up within a layer, and replace those of earlier ones. */
  layers: Part[][]
  /** It does not declare the environment, so helmfile passes it over without a word. */
  skipped: boolean
}

/** The file or folder that helmfile starts from, when there is one. */
export function entryOf(file: string | undefined, cwd: string, env: Env): string | undefined {
  const named = file ?? env.HELMFILE_FILE_PATH
  if (named) return resolve(cwd, named)
  return DEFAULT_ENTRIES.map((name) => join(cwd, name)).find((path) => isFile(path) || isFolder(path))
}

export function readStates(entry: string, cwd: string, environment: string, trace: Trace): State[] {
  const partsOf = (file: string): (() => Part)[] => {
    let lines = 0
    return (readText(file) ?? '').split('\n---\n').map((source, index) => {
      const offset = lines
      lines += source.split('\n').length + 1
      return () => {
        const rendered = trace.next(file, index) ?? source
        return { file, offset, source, rendered, data: parseFields(rendered) }
      }
    })
  }
  const locate = (path: string, from: string) => trace.localCopy(path) ?? resolve(dirname(from), path)
  const withBases = (part: Part, state: string, depth: number): Part[] => [
    ...(depth > MAX_NESTING ? [] : listOf(part.data.bases)).flatMap((base) =>
      partsOf(locate(textOf(base), state)).flatMap((load) => withBases(load(), state, depth + 1)),
    ),
    part,
  ]

  const visitFile = (file: string, cwd: string, depth: number, inheritsValues: boolean): State[] => {
    const state: State = { file, cwd, layers: [], skipped: false }
    const declared = () => state.layers.flat().flatMap(({ data }) => Object.keys(fieldsOf(data.environments)))
    const lacksEnvironment = () => environment !== 'default' && !declared().includes(environment)
    for (const load of partsOf(file)) {
      state.layers.push(withBases(load(), file, 0))
      if (declared().length > 0 && lacksEnvironment()) return [{ ...state, skipped: true }]
    }
    if (!inheritsValues && lacksEnvironment()) return [{ ...state, skipped: true }]

    const nested = itemsOf(state, 'helmfiles').flatMap(({ value }) => {
      const path = textOf(value) || textOf(at(value, 'path'))
      const passesValues = inheritsValues || listOf(at(value, 'values')).length > 0
      return expand(locate(path, file)).flatMap((match) => visit(match, cwd, depth + 1, passesValues))
    })
    return [...nested, state]
  }
  const visit = (path: string, cwd: string, depth: number, inheritsValues: boolean): State[] => {
    const files = depth > MAX_NESTING ? [] : stateFilesAt(path)
    return files.flatMap((file) =>
      visitFile(file, files.length > 1 ? cwd : dirname(file), depth, inheritsValues),
    )
  }
  return visit(entry, cwd, 0, false)
}

function stateFilesAt(path: string): string[] {
  if (!isFolder(path)) return isFile(path) ? [path] : []
  const names = readdirSync(path).filter((name) => /\.y.*ml(\.gotmpl)?$/.test(name))
  return names.sort().map((name) => join(path, name))
}

/** The items of a top-level list that are in force. */
export function itemsOf(state: State, key: string): Written[] {
  const inLayer = (layer: Part[]) =>
    layer.flatMap((part) =>
      listOf(part.data[key]).map((value, index) => ({ part, path: [key, index], value })),
    )
  return state.layers.map(inLayer).findLast((items) => items.length > 0) ?? []
}

/** Each place that gives a setting, the one that wins last. */
export function settingsAt(state: State, ...path: Path): Written[] {
  return state.layers
    .flat()
    .map((part) => ({ part, path, value: at(part.data, ...path) }))
    .filter(({ value }) => value !== undefined && value !== null)
}

export function settingOf(state: State, ...path: Path): unknown {
  return settingsAt(state, ...path).at(-1)?.value
}
