// Finds the line of a template that prints a field. A template is no YAML until it is rendered, so this goes
// by the indentation of the keys that it spells out.
import { at, textOf, type Path } from '../../base/data.ts'
import type { Manifest } from '../../base/manifest.ts'

interface TemplateLine {
  line: number
  /** The line has the field's own key, and no other line is as likely. */
  isExact: boolean
  /** The field's value is written there, so no value of the user's gave it. */
  isLiteral: boolean
  /** The paths under `.Values` that the line reads, or the lines around it if it opens a block. */
  reads: string[][]
}

interface Key {
  name: string
  indent: number
  line: number
  /** What follows the colon. */
  rest: string
  parent: Key | undefined
  /** The keys of its own map, itself included. */
  siblings: Map<string, Key>
}

const KEY = /^([ -]*)(?![ -])["']?([\w./-]+)["']?:(?: |$)/

export function findLineOfField(template: string, object: Manifest, field: Path): TemplateLine | undefined {
  const lines = template.split(/\r?\n/)
  const ranked = readKeys(lines).flatMap((key) => {
    const match = matchKey(key, object, field)
    return match ? { key, ...match } : []
  })
  const [best, second] = ranked.sort((a, b) => b.depth - a.depth || b.score - a.score)
  if (!best) return undefined
  const { line, rest } = best.key
  const isWhole = field.slice(best.depth).every((step) => typeof step === 'number')
  const isExact = isWhole && (second?.depth !== best.depth || second.score !== best.score)
  // The branches of a condition may each print the key.
  const near = ranked
    .filter(({ depth, score }) => depth === best.depth && score === best.score)
    .map(({ key }) => key.rest || lines.slice(Math.max(0, key.line - 2), key.line + 1).join('\n'))
  const reads = near.flatMap(listValuesRead)
  const value = textOf(at(object.outline, ...field))
  return { line, isExact, isLiteral: isExact && value !== '' && unquote(rest) === value, reads }
}

export function listValuesRead(template: string): string[][] {
  return [...template.matchAll(/\.Values\.([\w.]+)/g)].map(([, chain = '']) => chain.split('.'))
}

function readKeys(lines: string[]): Key[] {
  const keys: Key[] = []
  let last: Key | undefined
  for (const [index, text] of lines.entries()) {
    if (text.startsWith('---')) last = undefined
    const [start, lead = '', name] = KEY.exec(text) ?? []
    if (!start || !name) continue
    while (last && last.indent > lead.length) last = last.parent
    const previous = last?.indent === lead.length ? last : undefined
    const siblings = previous && !lead.includes('-') ? previous.siblings : new Map<string, Key>()
    const parent = previous ? previous.parent : last
    const rest = text.slice(start.length).trim()
    last = { name, indent: lead.length, line: index + 1, rest, parent, siblings }
    siblings.set(name, last)
    keys.push(last)
  }
  return keys
}

/** How many steps of the field lead to this key, and how well what is spelt out around it fits the object. */
function matchKey(key: Key, object: Manifest, field: Path): { depth: number; score: number } | undefined {
  const chain: Key[] = []
  for (let each: Key | undefined = key; each; each = each.parent)
    if (chain.unshift(each) > field.length) return undefined
  let [depth, score] = [0, 0]
  for (const { name, siblings } of chain) {
    while (typeof field[depth] === 'number') depth++
    if (field[depth] !== name) return undefined
    const around = at(object.outline, ...field.slice(0, depth++))
    for (const telling of new Set(['kind', 'name', name])) {
      const written = unquote(siblings.get(telling)?.rest ?? '')
      const rendered = textOf(at(around, telling))
      if (!written || !rendered || written.includes('{{')) continue
      if (written !== rendered && (telling === 'kind' || telling === 'name')) return undefined
      score += written === rendered ? 1 : -1
    }
  }
  return { depth, score }
}

function unquote(text: string): string {
  const [written = ''] = text.split(' #')
  return written.trim().replace(/^["']|["']$/g, '')
}
