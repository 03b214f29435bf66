// The values that a chart knows: its defaults, and the names that its templates can read.
import { at, fieldsOf, listOf, merge, remember, textOf, type Fields } from '../../base/data.ts'
import type { ChartFiles } from '../../base/release.ts'
import { parseValuesFile } from '../../base/yaml/parse.ts'
import { mayBeTemplate } from '../../helm/chart.ts'
import { listActions } from '../../helm/template-text.ts'

interface Subchart {
  /** Where its values go: its alias, or else its name. */
  key: string
  /** Its folder among the files. */
  prefix: string
  /** The paths in the parent's values that switch it on or off. */
  conditions: string[]
}

const defaultsByChart = new WeakMap<ChartFiles, Fields>()

/** With those of its subcharts. */
export function readDefaults(files: ChartFiles): Fields {
  const readAt = (prefix: string): Fields => {
    const inherited = listSubcharts(files, prefix).map((sub) => [sub.key, readAt(sub.prefix)] as const)
    return merge(Object.fromEntries(inherited), read(files, `${prefix}values.yaml`))
  }
  return remember(defaultsByChart, files, () => readAt(''))
}

export function listSubcharts(files: ChartFiles, prefix: string): Subchart[] {
  const folders = [...files.keys()]
    .filter(
      (file) => file.startsWith(prefix) && /^charts\/[^/]+\/Chart\.yaml$/.test(file.slice(prefix.length)),
    )
    .map((file) => file.slice(0, -'Chart.yaml'.length))
  if (folders.length === 0) return []
  const dependencies = ['Chart.yaml', 'requirements.yaml']
    .flatMap((file) => listOf(read(files, prefix + file).dependencies))
    .map(fieldsOf)

  return folders.flatMap((folder) => {
    const name = textOf(read(files, `${folder}Chart.yaml`).name)
    const uses = dependencies.filter((dependency) => dependency.name === name)
    return (uses.length > 0 ? uses : [{}]).map((use) => ({
      key: textOf(at(use, 'alias')) || name,
      prefix: folder,
      conditions: textOf(at(use, 'condition')).match(/[^\s,]+/g) ?? [],
    }))
  })
}

function read(files: ChartFiles, name: string): Fields {
  return parseValuesFile(files.get(name)?.toString() ?? '').data ?? {}
}

/** The names that templates can read. It goes by names and not by scopes, and errs towards "used". */
export class Vocabulary {
  /** Every name, however it is used. */
  readonly names = new Set<string>()
  /** The names that could be read from any map: `.name` in a `with`, `$x.name`, `"name"`, a schema's. */
  readonly unbound = new Set<string>()
  /** What follows each name in a chain from `.Values`. */
  readonly children = new Map<string, Set<string>>()
  /** The names whose whole value is handed on, to `toYaml`, `range` or a helper, where any key may count. */
  readonly handedOn = new Set<string>()

  static of(files: ChartFiles): Vocabulary {
    const vocabulary = new Vocabulary()
    for (const [file, content] of files) {
      if (/(^|\/)(values\.schema\.json|Chart\.yaml|requirements\.yaml)$/.test(file))
        vocabulary.#addUnbound(content.toString().match(file.endsWith('.json') ? SCHEMA_KEY : DEPENDENCY_KEY))
      else if (mayBeTemplate(file)) {
        if (/(^|\/)values\.yaml$/.test(file)) vocabulary.#addUnbound(content.toString().match(COMMENTED_KEY))
        if (content.includes('{{')) vocabulary.addTemplate(content.toString())
      }
    }
    return vocabulary
  }

  addTemplate(text: string): void {
    for (const action of new Set(Array.from(listActions(text), ({ code }) => code))) {
      const onlyTests = /^-?\s*(else\s+)?if\b(?!.*(:=|range|keys|len|values) )/s.test(action)
      for (const [, quoted, lookup, chain] of action.matchAll(TERM)) {
        const steps = (quoted ?? (lookup ?? chain)?.slice(1) ?? '').split('.')
        const root = quoted === undefined ? steps.indexOf('Values') : -1
        for (const [index, step] of steps.entries()) {
          this.names.add(step)
          const parent = root >= 0 && index > root ? steps[index - 1] : undefined
          if (parent) remember(this.children, parent, () => new Set<string>()).add(step)
          else this.unbound.add(step)
        }
        if (quoted) this.#addUnbound([quoted])
        if (!onlyTests && !lookup && quoted !== 'Values') this.handedOn.add(steps.at(-1) ?? '')
      }
    }
  }

  #addUnbound(names: string[] | null): void {
    for (const text of new Set(names))
      for (const name of [text, ...text.split(/[^\w-]+/)]) {
        this.names.add(name)
        this.unbound.add(name)
      }
  }
}

/** A word in quotes; a chain in which such a word is looked up; any other chain. */
const TERM = /["`]([^"`\s]*)["`]|\b(?:index|get|hasKey) \$?((?:\.[A-Za-z_]\w*)+)(?= ")|((?:\.[A-Za-z_]\w*)+)/g
const SCHEMA_KEY = /"[^"\s]+"\s*:/g
const DEPENDENCY_KEY = /\b(?:condition|alias|name|parent|child):.*/g
const COMMENTED_KEY = /#[ \t-]*[\w./][\w./-]*:/g
