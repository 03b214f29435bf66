// The keys of its values that a chart reads, by their whole paths, so that two versions can be compared.
import { at, fieldsOf, isFields, listOf, remember, textOf, type Fields } from '../../base/data.ts'
import type { ChartFiles } from '../../base/release.ts'
import { listActions } from '../../helm/template-text.ts'
import { listSubcharts, readDefaults } from '../readers/chart-values.ts'
import { readChartYaml } from './charts.ts'

/** A key that a template spells out, as in `.Values.persistence.size`. */
interface Key {
  readonly path: string[]
  readonly children: Map<string, Key>
  /** Its whole value goes to `toYaml`, `with`, a variable or a helper, where any key below it may count. */
  isHandedOn: boolean
  /** The files that read it. */
  readonly files: Set<string>
  /** What stands before it on the lines that print it, such as `storage:`. */
  readonly labels: Set<string>
}

/** A chain from `.Values`, with the words that `index` adds to it; any other name; a word in quotes. */
const TERM =
  /(\b(?:index|get|hasKey) [$\w.]*?)?\.Values\b((?:\)*\.\w+)*)((?: "[^"\s]+")*)|\.([A-Za-z_]\w*)|["`]([^"`\s]+)["`]/g
const ONLY_TESTS = /^-?\s*(?:else\s+)?if\b(?!.*(?::=|\b(?:include|keys|len|values|dig|pluck|get|index)) )/s
/** The notes only warn of a key, and change nothing. */
const NO_TEMPLATE = /^(?:charts\/|crds\/|ci\/|tests\/|templates\/NOTES\.txt$|[^/]*\.md$)/

const LABEL = /^[\s-]*(\w[\w./-]*[:=]) *["']?$/
const MAX_LABEL = 80
const MAX_WORDS = 100

/** Two versions of a chart have most of their actions in common. */
const actions = new Map<string, ReturnType<typeof parseAction>>()
const known = new WeakMap<ChartFiles, ChartKeys>()

export class ChartKeys {
  readonly defaults: Fields
  /** The names that are read from something other than `.Values`, which may be any value that was handed on. */
  readonly #looseNames = new Set<string>()
  readonly #root = newKey([])

  static of(files: ChartFiles): ChartKeys {
    return remember(known, files, () => new ChartKeys(files))
  }

  constructor(files: ChartFiles) {
    this.defaults = readDefaults(files)
    this.#addChart(files, '', [])
  }

  find(path: readonly string[]): Key | undefined {
    return path.reduce<Key | undefined>((key, name) => key?.children.get(name), this.#root)
  }

  /** The nearest key above the path that is handed on. */
  findHandedOn(path: readonly string[]): Key | undefined {
    return path.map((_, length) => this.find(path.slice(0, length))).findLast((key) => key?.isHandedOn)
  }

  /** Whether the names that lead to the key from what is handed on all occur, but for the first, which may be computed. */
  isNamedLoosely(path: readonly string[]): boolean {
    const from = this.findHandedOn(path)?.path.length
    if (from === undefined) return false
    return path.slice(Math.min(from + 1, path.length - 1)).every((name) => this.#looseNames.has(name))
  }

  /** Whether the templates or the defaults have the key. */
  has(path: readonly string[]): boolean {
    return this.find(path) !== undefined || at(this.defaults, ...path) !== undefined
  }

  listChildren(path: readonly string[]): string[] {
    const inDefaults = Object.keys(fieldsOf(at(this.defaults, ...path)))
    return [...new Set([...inDefaults, ...(this.find(path)?.children.keys() ?? [])])]
  }

  #addChart(files: ChartFiles, prefix: string, scope: string[]): void {
    for (const [file, content] of files)
      if (file.startsWith(prefix) && !NO_TEMPLATE.test(file.slice(prefix.length)) && content.includes('{{'))
        this.#addTemplate(content.toString(), scope, file)

    const subcharts = listSubcharts(files, prefix)
    for (const subchart of subcharts) {
      // A library's helpers read the values of the chart that calls them.
      const isLibrary = readChartYaml(files, subchart.prefix).type === 'library'
      this.#addChart(files, subchart.prefix, isLibrary ? scope : [...scope, subchart.key])
    }
    for (const dependency of listOf(readChartYaml(files, prefix).dependencies)) {
      const field = (name: string) => textOf(at(dependency, name))
      for (const condition of field('condition').match(/[^\s,]+/g) ?? [])
        this.#add([...scope, ...condition.split('.')])
      for (const tag of listOf(at(dependency, 'tags'))) this.#add(['tags', textOf(tag)])
      const key = field('alias') || field('name')
      if (!subcharts.some((subchart) => subchart.key === key)) this.#addDefaults([...scope, key])
    }
  }

  /** Of a subchart in helm's record, only the defaults are known. */
  #addDefaults(path: string[]): void {
    const value = at(this.defaults, ...path)
    this.#add(path)
    for (const name of isFields(value) ? Object.keys(value) : []) this.#addDefaults([...path, name])
  }

  #addTemplate(text: string, scope: string[], file: string): void {
    for (const { code, start } of listActions(text)) {
      const action = remember(actions, code, () => parseAction(code))
      for (const name of action.looseNames) this.#looseNames.add(name)
      if (action.paths.length === 0) continue
      const before = text.slice(Math.max(0, start - MAX_LABEL), start)
      const label = LABEL.exec(before.slice(before.lastIndexOf('\n') + 1))?.[1]
      for (const path of action.paths)
        for (const root of path[0] === 'global' ? [scope, []] : [scope]) {
          const key = this.#add([...root, ...path])
          key.isHandedOn ||= !action.onlyTests
          key.files.add(file)
          if (label) key.labels.add(label)
        }
    }
  }

  #add(path: string[]): Key {
    let key = this.#root
    for (const name of path) key = remember(key.children, name, () => newKey([...key.path, name]))
    return key
  }
}

function parseAction(code: string) {
  const [paths, looseNames]: [string[][], string[]] = [[], []]
  for (const [, indexes, chain, words = '', name, quoted] of code.matchAll(TERM)) {
    const quotedWords = words.match(/[^"\s]+/g) ?? []
    for (const word of [name, quoted, ...(indexes ? [] : quotedWords)])
      if (word) looseNames.push(...new Set([word, ...word.split(/[^\w-]+/, MAX_WORDS)]))
    if (chain === undefined) continue
    const steps = [...(chain.match(/\w+/g) ?? []), ...(indexes ? quotedWords : [])]
    paths.push(steps[0] === 'AsMap' ? steps.slice(1) : steps)
  }
  return { paths, looseNames, onlyTests: ONLY_TESTS.test(code) }
}

function newKey(path: string[]): Key {
  return { path, children: new Map(), isHandedOn: false, files: new Set(), labels: new Set() }
}

/** Whether `enabled: false` stands above the path, in values that have the chart's defaults merged in. */
export function isSwitchedOff(merged: Fields, path: readonly string[]): boolean {
  const switches = path.map((_, length) => [...path.slice(0, length), 'enabled']).slice(1)
  return switches.some((flag) => flag.join() !== path.join() && at(merged, ...flag) === false)
}
