// From a line of what helmfile rendered, back to the line of the file.
import { remember } from '../base/data.ts'
import type { Place } from '../base/failure.ts'
import { readText } from '../base/files.ts'
import { Outline } from '../base/yaml/outline.ts'
import type { Part, StateValue } from './states.ts'
import { canYield, Flow, type Node } from './template-flow.ts'

/** What it costs to say that an action wrote a line, and to go where the template cannot. */
const [UNMATCHED, JUMP] = [2, 3]
/** Too little to add up to a whole cost. Of two lines that fit, it favours the one without actions. */
const LOOSE = 1e-6
const MAX_WAYS = 16

interface SourceLine {
  place: Place
  /** That line of the file. */
  text: string
}

type RenderedText = Pick<Part, 'file' | 'offset' | 'source' | 'rendered' | 'includedAt'>

interface Alignment {
  /** Of the line in the source. */
  index: number
  approximate: boolean
}

/** One way to explain the rendered lines so far: `node` is the last line of the template that it used. */
interface Way {
  node: Node
  matched: boolean
  cost: number
  before?: Way
  /** Another way explains this line as well. */
  disputed?: boolean
}

const sources = new WeakMap<RenderedText, string[]>()
const outlines = new WeakMap<Part, Outline>()
const origins = new WeakMap<RenderedText, Alignment[]>()

export function findSource({ part, path }: StateValue): SourceLine {
  const outline = remember(outlines, part, () => new Outline(part.rendered))
  return sourceOfLine(part, outline.find(path, part.document).line)
}

export function locate(written: StateValue): Place {
  return findSource(written).place
}

/** For a file that is rendered whole, as values are. */
export function placeInRendered(file: string, rendered: string, line: number): Place {
  return sourceOfLine({ file, offset: 0, source: readText(file) ?? '', rendered }, line).place
}

export function sourceOfLine(part: RenderedText, renderedLine: number): SourceLine {
  if (part.includedAt) return { place: { ...locate(part.includedAt), approximate: true }, text: '' }
  const source = remember(sources, part, () => part.source.split('\n'))
  let origin: Alignment = { index: renderedLine - 1, approximate: false }
  if (part.source !== part.rendered) {
    const aligned = remember(origins, part, () => align(new Flow(part.source), part.rendered.split('\n')))
    origin = aligned[origin.index] ?? { ...origin, approximate: true }
  }
  const { approximate } = origin
  const index = Math.max(0, Math.min(origin.index, source.length - 1))
  return {
    place: { file: part.file, line: part.offset + index + 1, ...(approximate && { approximate }) },
    text: source[index] ?? '',
  }
}

/** For each rendered line, the line that it came from on the cheapest way through the template. */
function align(flow: Flow, rendered: string[]): Alignment[] {
  let ways: Way[] = [{ node: flow.start, matched: false, cost: 0 }]
  for (const line of rendered) ways = advance(flow, ways, (node) => canYield(node, line))
  const last = advance(flow, ways, (node) => node === flow.end, Infinity)[0]

  const origins: Alignment[] = []
  let following = Infinity
  for (let way = last?.before; way?.before; way = way.before) {
    const index = way.node.line ?? -1
    const limit = following > index ? following : Infinity
    const writer = () => flow.writing.find((line) => line > index && line < limit) ?? index
    origins.push({
      index: way.matched ? index : writer(),
      approximate: !way.matched || way.disputed === true,
    })
    if (way.matched) following = index
  }
  return origins.reverse()
}

/** The ways that also explain one more line, the cheapest first. */
function advance(flow: Flow, ways: Way[], fits: (node: Node) => boolean, unmatched = UNMATCHED): Way[] {
  const next = new Map<Node, Way>()
  const offer = (before: Way, node: Node, matched: boolean, price: number) => {
    const isLoose = matched && node.pieces?.length !== 1
    const way: Way = { before, node, matched, cost: before.cost + price + (isLoose ? LOOSE : 0) }
    const rival = next.get(node)
    if (rival && Math.floor(rival.cost) === Math.floor(way.cost)) dispute(rival, way)
    if (!rival || way.cost < rival.cost) next.set(node, way)
  }
  for (const way of ways) for (const node of flow.after(way.node).filter(fits)) offer(way, node, true, 0)
  const [best] = ways
  const isStuck = best && !flow.after(best.node).some(fits)
  if (isStuck) for (const node of [...flow.lines, flow.end].filter(fits)) offer(best, node, true, JUMP)
  if (unmatched < Infinity) for (const way of ways) offer(way, way.node, false, unmatched)

  const sorted = [...next.values()].sort((a, b) => a.cost - b.cost)
  return sorted.slice(0, MAX_WAYS).filter(({ cost }) => cost < (sorted[0]?.cost ?? 0) + JUMP)
}

function dispute(way?: Way, rival?: Way): void {
  while (way && rival && way !== rival && !(way.disputed && rival.disputed)) {
    if (way.node !== rival.node || way.matched !== rival.matched) way.disputed = rival.disputed = true
    way = way.before
    rival = rival.before
  }
}
