// Follows the root context (`.`, `$`) through a chart's templates. While it is only handed on to helpers, the
// chains that go through `.Values` are the only way to the values.
import { listActions } from './template-text.ts'

export interface Usage {
  /** From `.Values` down. All that lies below one of them may be read. */
  readonly paths: readonly (readonly string[])[]
  readonly functions: ReadonlySet<string>
  /** Every name in a chain. */
  readonly fields: ReadonlySet<string>
  /** With their quotes. */
  readonly strings: ReadonlySet<string>
}

/** A string or a character; a bracket with the chain that follows it; a word or a chain; a sign. */
const TOKEN = /"(?:\\.|[^"\\])*"|`[^`]*`|'(?:\\.|[^'\\])+'|\)[\w.]*|[\w$.+-]+|:=|\S/g
/** Those of helm's type for values, which is also the type of the root context. */
const METHOD = /^(?:AsMap|Encode|PathValue|Table|YAML)$/
const LOOKS_UP = ['get', 'hasKey', 'index']
const PLAIN_STRING = /^"[^\\]*"$/
const ANY_HELPER = '*'
/** Each pass can find that more names hold the root. */
const MAX_PASSES = 8

/** The templates do something that cannot be followed. */
class Doubt extends Error {}

interface Operand {
  text: string
  /** It may be the root context, or a `dict` that has it. */
  holdsRoot: boolean
}

/** Nothing when the root context goes where it cannot be followed, as in `toYaml .`. */
export function followTemplates(templates: readonly string[]): Usage | undefined {
  const tokenize = (code: string) => code.replace(/^-\s|\s-$/g, '').match(TOKEN) ?? []
  const holders = new Set(['$'])
  try {
    const files = templates.map((text) => Array.from(listActions(text), ({ code }) => tokenize(code)))
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const [known, reader] = [holders.size, new Reader(holders)]
      for (const actions of files) reader.readFile(actions)
      const { paths, functions, fields, strings } = reader
      if (holders.size === known) return { paths: [...paths.values()], functions, fields, strings }
    }
  } catch (error) {
    // A RangeError says that brackets nest deeper than the stack.
    if (!(error instanceof Doubt || error instanceof RangeError)) throw error
  }
  return undefined
}

class Reader {
  readonly paths = new Map<string, string[]>()
  readonly functions = new Set<string>()
  readonly fields = new Set<string>()
  readonly strings = new Set<string>()
  /** The variables (`$top`), keys of a dict (`.context`) and helpers (`"labels"`) that anywhere get the root. */
  readonly #holders: Set<string>
  /** Whether `.` may hold the root, in each open block from the outside in. */
  #dots: boolean[] = []
  /** What is left of the action, last token first. */
  #tokens: string[] = []

  constructor(holders: Set<string>) {
    this.#holders = holders
  }

  readFile(actions: readonly string[][]): void {
    this.#dots = [true]
    for (const tokens of actions) {
      this.#tokens = tokens.toReversed()
      this.#readAction()
      if (this.#tokens.length > 0 || this.#dots.length === 0) throw new Doubt()
    }
  }

  #readAction(): void {
    const dots = this.#dots
    const isElse = this.#take('else')
    if (isElse || this.#take('end')) dots.pop()
    const outer = dots.at(-1) ?? true
    if (this.#take('with')) dots.push(this.#readPipeline())
    else if (this.#take('if')) {
      this.#readPipeline()
      dots.push(outer)
    } else if (this.#take('range')) {
      if (this.#readPipeline()) throw new Doubt()
      dots.push(false)
    } else if (this.#take('define')) {
      const name = this.#tokens.pop() ?? ''
      dots.push(!PLAIN_STRING.test(name) || this.#holders.has(name) || this.#holders.has(ANY_HELPER))
    } else if (this.#take('template')) {
      const name = this.#tokens.pop() ?? ''
      if (this.#readPipeline()) this.#giveRootTo(name)
    } else if (isElse) dots.push(outer)
    else {
      const isSilent = /^:?=$/.test(this.#tokens.at(-2) ?? '')
      if (this.#tokens.at(-1) === 'block' || (this.#readPipeline() && !isSilent)) throw new Doubt()
    }
  }

  /** Gives whether its result may hold the root. */
  #readPipeline(): boolean {
    const variables: string[] = []
    while (/^(?::?=|,)$/.test(this.#tokens.at(-2) ?? '')) variables.push(this.#tokens.splice(-2)[1] ?? '')
    let piped: Operand | undefined
    do {
      const operands: Operand[] = []
      while (!/^[|)]/.test(this.#tokens.at(-1) ?? '|')) operands.push(this.#readOperand(operands))
      piped = { text: '', holdsRoot: this.#call(piped ? [...operands, piped] : operands) }
    } while (this.#take('|'))
    for (const variable of piped.holdsRoot ? variables : []) this.#holders.add(variable)
    return piped.holdsRoot
  }

  #readOperand(before: readonly Operand[]): Operand {
    const text = this.#tokens.pop() ?? ''
    if (/^["`']./s.test(text)) {
      this.strings.add(text)
      return { text, holdsRoot: false }
    }
    if (text === '.') return { text, holdsRoot: this.#dots.at(-1) ?? true }
    const inner = text === '(' && this.#readPipeline()
    const [head = '', ...steps] = (text === '(' ? (this.#tokens.pop() ?? '') : text).split('.')
    if (!(text === '(' ? head === ')' : /^[\w$+-]*$/.test(head))) throw new Doubt()
    if (/^[a-z]/i.test(head)) this.functions.add(head)

    // `get .Values "key"` reads that key alone.
    const key = this.#tokens.at(-1) ?? ''
    const isLookup = before.length === 1 && LOOKS_UP.includes(before[0]?.text ?? '') && PLAIN_STRING.test(key)
    this.#readChain(steps, isLookup ? [key.slice(1, -1)] : [])
    const name = steps.length > 0 ? `.${steps.at(-1) ?? ''}` : head
    return { text, holdsRoot: name === ')' ? inner : this.#holders.has(name) }
  }

  #call([callee, ...args]: readonly Operand[]): boolean {
    if (args.length === 0) return callee?.holdsRoot ?? false
    if (!args.some(({ holdsRoot }) => holdsRoot)) return false
    if (callee?.text === 'dict') {
      for (const [index, { holdsRoot }] of args.entries()) {
        const key = index % 2 === 1 ? (args[index - 1]?.text ?? '') : ''
        if (holdsRoot && !PLAIN_STRING.test(key)) throw new Doubt()
        if (holdsRoot) this.#holders.add(`.${key.slice(1, -1)}`)
      }
      return true
    }
    if (args[0]?.holdsRoot || !['include', 'tpl'].includes(callee?.text ?? '')) throw new Doubt()
    if (callee?.text === 'include') this.#giveRootTo(args[0]?.text ?? '')
    return false
  }

  #giveRootTo(helper: string): void {
    this.#holders.add(PLAIN_STRING.test(helper) ? helper : ANY_HELPER)
  }

  #readChain(steps: readonly string[], lookedUp: readonly string[]): void {
    const start = steps.indexOf('Values')
    if (start !== steps.lastIndexOf('Values') || steps.some((step) => METHOD.test(step))) throw new Doubt()
    for (const step of steps) this.fields.add(step)
    const path = [...steps.slice(start + 1), ...lookedUp]
    if (start >= 0) this.paths.set(JSON.stringify(path), path)
  }

  #take(token: string): boolean {
    return this.#tokens.at(-1) === token && this.#tokens.pop() !== undefined
  }
}
