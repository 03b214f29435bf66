// The names that a chart's templates can read. It goes by names and not by scopes, and errs towards "used".
import { remember } from '../../base/maps.ts'
import type { ChartFiles } from '../../base/release.ts'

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
      else if (!/(^|\/)crds\/|\.md$/.test(file) || file.includes('templates/')) {
        if (/(^|\/)values\.yaml$/.test(file)) vocabulary.#addUnbound(content.toString().match(COMMENTED_KEY))
        if (content.includes('{{')) vocabulary.addTemplate(content.toString())
      }
    }
    return vocabulary
  }

  addTemplate(text: string): void {
    for (const action of new Set(actionsIn(text))) {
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

function* actionsIn(text: string): Generator<string> {
  for (let start = text.indexOf('{{'); start >= 0;) {
    const isComment = /^(- )?\/\*/.test(text.slice(start + 2, start + 6))
    const end = text.indexOf(isComment ? '*/' : '}}', start)
    if (end < 0) return
    if (!isComment) yield text.slice(start + 2, end)
    start = text.indexOf('{{', end)
  }
}
