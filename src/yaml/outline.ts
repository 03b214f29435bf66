// YAML with positions: which line holds a path. It reads broken and templated files as far as it can.
import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  type Document,
  type Node,
} from 'yaml'
import type { Path } from '../support/data.ts'
import type { Place } from '../support/failure.ts'
import { readText } from '../support/files.ts'

interface Spot {
  line: number
  /** How many steps of the path exist. With fewer than all, `line` is that of the last one that does. */
  depth: number
  /** The scalar there as it is written, so `1.10` and not `1.1`. */
  text?: string
}

export class Outline {
  readonly #lines = new LineCounter()
  readonly documents: Document.Parsed[]

  constructor(text: string) {
    this.documents = parseAllDocuments(text, { lineCounter: this.#lines, merge: true, uniqueKeys: false })
  }

  /** For a Go template: its actions are blanked, and its lines stay where they are. */
  static ofTemplate(text: string): Outline {
    const blanked = text.replace(/\{\{[\s\S]*?\}\}+/g, (action) => action.replace(/[^\n]+/g, '\uE000'))
    return new Outline(blanked.replace(/^[ \t\uE000]+\r?$/gm, '').replaceAll('\uE000', 'x'))
  }

  /** Follows anchors and merge keys, to the line that a person would edit. */
  find(path: Path, documentIndex = 0): Spot {
    const document = this.documents[documentIndex]
    let node: unknown = document?.contents
    let spot: Spot = { line: this.#lineOf(node), depth: 0 }
    for (const key of path) {
      const child = document && childOf(document, node, key, new Set())
      if (!child) return { line: spot.line, depth: spot.depth }
      node = isAlias(child.value) ? child.value.resolve(document) : child.value
      const line = this.#lineOf(isAlias(child.value) && isScalar(node) ? node : child.key)
      spot = { line, depth: spot.depth + 1, ...(isScalar(node) && { text: node.source }) }
    }
    return spot
  }

  #lineOf(node: unknown): number {
    return this.#lines.linePos((node as Node | undefined)?.range?.[0] ?? 0).line || 1
  }
}

export function placeInFile(file: string, path: Path): Place {
  return { file, line: new Outline(readText(file) ?? '').find(path).line }
}

function childOf(
  document: Document,
  parent: unknown,
  key: string | number,
  searched: Set<unknown>,
): { key: unknown; value: unknown } | undefined {
  const node = isAlias(parent) ? parent.resolve(document) : parent
  if (isSeq(node)) {
    const item = node.items[Number(key)]
    return item === undefined ? undefined : { key: item, value: item }
  }
  if (!isMap(node) || searched.has(node)) return undefined
  searched.add(node)
  const named = (name: string) => node.items.filter((pair) => isScalar(pair.key) && pair.key.source === name)
  return (
    named(String(key)).at(-1) ??
    named('<<')
      .flatMap(({ value }) => (isSeq(value) ? value.items : [value]))
      .map((merged) => childOf(document, merged, key, searched))
      .find(Boolean)
  )
}
