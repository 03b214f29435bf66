// The lines of a Go template that can be recognised in its output, and which of them can follow which.
import { remember } from '../base/data.ts'
import { replaceActions } from '../helm/template-text.ts'

/** Characters of private use, each of which stands in for an action. */
const [VALUE, IF, RANGE, ELSE, END] = ['\uE000', '\uE001', '\uE002', '\uE003', '\uE004']
const CONTROL = /([\uE001-\uE004])/
const KINDS: [RegExp, string][] = [
  [/^(if|with|define|block)\b/, IF],
  [/^range\b/, RANGE],
  [/^else\b/, ELSE],
  [/^end\b/, END],
  [/^(\/\*|\$\w+\s*:?=)/, ''],
]

export interface Node {
  /** The index of its line. The start, the end and the actions that steer have none. */
  line?: number
  /** Its text around the actions, which a line of the output must have. */
  pieces?: string[]
  next: Node[]
}

export class Flow {
  readonly start: Node = { next: [] }
  readonly end: Node = { next: [] }
  readonly lines: Node[] = []
  /** The indexes of the lines in which an action writes something. */
  readonly writing: number[] = []
  readonly #followers = new Map<Node, Node[]>()

  constructor(template: string) {
    let last = this.start
    const add = (node: Node = { next: [] }) => {
      last.next.push(node)
      return (last = node)
    }
    const open: { head: Node; loops: boolean; exit: Node }[] = []
    const steer = (kind: string) => {
      if (kind === IF || kind === RANGE) open.push({ head: add(), loops: kind === RANGE, exit: { next: [] } })
      if (kind !== ELSE && kind !== END) return
      const block = kind === END ? open.pop() : open.at(-1)
      if (!block) return
      last.next.push(block.loops ? block.head : block.exit)
      last = block.head
      add(kind === END ? block.exit : undefined)
    }

    for (const [line, text] of mask(template).split('\n').entries()) {
      if (text.includes(VALUE)) this.writing.push(line)
      const chunks = text.split(CONTROL)
      // A line that is nothing but actions could yield anything, and so proves nothing.
      const telling = chunks.findIndex((chunk) => /\w/.test(chunk))
      for (const [index, chunk] of chunks.entries()) {
        steer(chunk)
        if (index !== telling) continue
        const whole = (index > 0 ? VALUE : '') + chunk + (index < chunks.length - 1 ? VALUE : '')
        const pieces = whole.split(VALUE).map((piece, at) => (at > 0 ? piece.trim() : piece.trimEnd()))
        this.lines.push(add({ line, pieces, next: [] }))
      }
    }
    add(this.end)
  }

  /** The lines that can come next in the output, and the end if that can. */
  after(node: Node): Node[] {
    return remember(this.#followers, node, () => {
      const reached = new Set(node.next)
      for (const step of reached) if (!step.pieces) for (const next of step.next) reached.add(next)
      return [...reached].filter((step) => step.pieces ?? step === this.end)
    })
  }
}

export function canYield({ pieces }: Node, output: string): boolean {
  const first = pieces?.[0]
  if (!pieces || first === undefined || !output.startsWith(first)) return false
  if (pieces.length === 1) return output.trimEnd() === first
  let from = 0
  return pieces.every((piece) => (from = output.indexOf(piece, from)) >= 0)
}

function mask(template: string): string {
  return replaceActions(template, (action) => {
    const inner = action.replace(/^\{\{-?\s*/, '')
    const kind = KINDS.find(([pattern]) => pattern.test(inner))?.[1] ?? VALUE
    return kind + action.replace(/[^\n]/g, '')
  })
}
