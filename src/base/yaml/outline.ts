// YAML with positions: which line holds a path. It reads broken and templated files as far as it can.
import {
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseAllDocuments,
  parseDocument,
  visit,
  type Document,
  type Node,
  type Pair,
} from 'yaml'
import { groupBy, remember, type Path } from '../data.ts'
import type { Place } from '../failure.ts'
import { oncePerFile } from '../files.ts'
import { standardize } from './standardize.ts'

interface Spot {
  line: number
  /** How many steps of the path exist. With fewer than all, `line` is that of the last one that does. */
  depth: number
  /** The scalar there as it is written, so `1.10` and not `1.1`. */
  text?: string
}

export class Outline {
  readonly #lines: LineCounter
  readonly documents: Document.Parsed[]

  constructor(text: string) {
    const asWritten = parseWithLines(text)
    const mended = asWritten.isValid ? undefined : parseWithLines(standardize(text))
    const { documents, lines } = mended?.isValid ? mended : asWritten
    this.documents = documents
    this.#lines = lines
  }

  /** For a Go template: its actions are blanked, and its lines stay where they are. */
  static ofTemplate(text: string): Outline {
    const blanked = text.replace(/\{\{[^}]*(?:\}(?!\})[^}]*)*\}*/g, (action) =>
      action.replace(/[^\n]+/g, '\uE000'),
    )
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
      node = resolve(document, child.value)
      const line = this.#lineOf(isAlias(child.value) && isScalar(node) ? node : child.key)
      spot = { line, depth: spot.depth + 1, ...(isScalar(node) && { text: node.source }) }
    }
    return spot
  }

  #lineOf(node: unknown): number {
    return this.#lines.linePos((node as Node | undefined)?.range?.[0] ?? 0).line || 1
  }
}

export const readOutline = oncePerFile((text, file) =>
  file.endsWith('.gotmpl') ? Outline.ofTemplate(text) : new Outline(text),
)

function parseWithLines(text: string) {
  const lines = new LineCounter()
  const documents = parseAllDocuments(text, { lineCounter: lines, merge: true, uniqueKeys: false })
  return { documents, lines, isValid: documents.every(({ errors }) => errors.length === 0) }
}

export function placeInFile(file: string, path: Path): Place {
  return { file, line: readOutline(file).find(path).line }
}

const pairsByKey = new WeakMap<object, Map<string | undefined, Pair[]>>()
const aliasTargets = new WeakMap<Document, Map<unknown, unknown>>()

/** The library's own `resolve` searches the whole document for each alias. */
function resolve(document: Document, node: unknown): unknown {
  if (!isAlias(node)) return node
  return remember(aliasTargets, document, () => {
    const [anchors, targets] = [new Map<string, unknown>(), new Map<unknown, unknown>()]
    visit(document, (_, each) => {
      if (isAlias(each)) targets.set(each, anchors.get(each.source))
      else if (isNode(each) && each.anchor) anchors.set(each.anchor, each)
    })
    return targets
  }).get(node)
}

function childOf(
  document: Document,
  parent: unknown,
  key: string | number,
  searched: Set<unknown>,
): { key: unknown; value: unknown } | undefined {
  const node = resolve(document, parent)
  if (isSeq(node)) {
    const item = node.items[Number(key)]
    return item === undefined ? undefined : { key: item, value: item }
  }
  if (!isMap(node) || searched.has(node)) return undefined
  searched.add(node)
  const pairs = remember(pairsByKey, node, () =>
    groupBy(node.items, (pair) => (isScalar(pair.key) ? pair.key.source : undefined)),
  )
  const named = (name: string) => pairs.get(name) ?? []
  return (
    named(String(key)).at(-1) ??
    named('<<')
      .flatMap(({ value }) => (isSeq(value) ? value.items : [value]))
      .map((merged) => childOf(document, merged, key, searched))
      .find(Boolean)
  )
}

/** The first line on which a Go template breaks the YAML. One inside a string or a comment does no harm. */
export function findStrayTemplate(text: string): number | undefined {
  if (!text.includes('{{')) return undefined
  const lineCounter = new LineCounter()
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false })
  const offsets = document.errors.map(({ pos }) => pos[0])
  // `{{ x }}` reads as a map whose key is a map.
  visit(document, {
    Pair: (_, { key }) => {
      if (isMap(key)) offsets.push(key.range?.[0] ?? 0)
    },
  })
  const lines = text.split('\n')
  return offsets
    .sort((a, b) => a - b)
    .map((offset) => lineCounter.linePos(offset).line)
    .find((line) => lines[line - 1]?.includes('{{'))
}
