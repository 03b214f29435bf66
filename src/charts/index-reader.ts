// Reads a repository's index.yaml. Parsing a large one takes seconds and hundreds of megabytes, so one in
// helm's own layout is cut up as text and only the wanted entry is parsed. Any doubt means a full parse.
import { z } from 'zod'
import { at, fieldsOf, isFields, listOf, remember, textOf } from '../base/data.ts'
import { text } from '../base/schema.ts'
import { parseAsText } from '../base/yaml/parse.ts'

const DETAILS = z.object({ urls: z.array(text).catch([]), digest: text })

interface IndexEntry {
  version: string
  /** Parses the entry. */
  read(): z.output<typeof DETAILS>
}

export interface Index {
  names: string[]
  entries(name: string): IndexEntry[]
}

/** Throws when the bytes are no index. */
export function readIndex(bytes: Buffer): Index {
  // One character a byte, so that offsets hold for both.
  const text = bytes.toString('latin1')
  let whole: Index | undefined
  const parsed = () => (whole ??= parseIndex(Buffer.from(text, 'latin1').toString()))
  const sections = splitSections(text)
  if (!sections) return parsed()

  const read = new Map<string, IndexEntry[]>()
  const entriesOf = (name: string) => {
    const items =
      sections
        .get(name)
        ?.split(/^ {2}- /m)
        .slice(1) ?? []
    const entries = items.map((item, position) => {
      const block = `    ${item}`
      const versions = [...block.matchAll(/^ {4}version: (["']?)(v?\d[\w.+-]*)\1\n(?!\s*^ {5})/gm)]
      const readItem = () => {
        try {
          return DETAILS.parse(parseAsText(Buffer.from(block, 'latin1').toString()))
        } catch {
          return parsed().entries(name)[position]?.read() ?? DETAILS.parse({})
        }
      }
      return { version: versions.length === 1 ? (versions[0]?.[2] ?? '') : '', read: readItem }
    })
    return entries.every(({ version }) => version) ? entries : parsed().entries(name)
  }
  return { names: [...sections.keys()], entries: (name) => remember(read, name, () => entriesOf(name)) }
}

export function parseIndex(text: string): Index {
  const index = parseAsText(text)
  if (!index.apiVersion) throw new Error('it has no apiVersion')
  const entries = fieldsOf(index.entries)
  return {
    names: Object.keys(entries),
    entries: (name) =>
      listOf(at(entries, name))
        .filter(isFields)
        .map((item) => ({ version: textOf(item.version), read: () => DETAILS.parse(item) })),
  }
}

/** The text under each chart's name, or undefined when the layout is not helm's own. */
function splitSections(text: string): Map<string, string> | undefined {
  const head = /^(?:---\n)?apiVersion: .+\nentries:\n(?= {2}\S)/.exec(text)
  if (!head || text.includes('\r')) return undefined

  const sections = new Map<string, string>()
  // Every line indented by less than an entry's fields, other than the start of an entry.
  const shallow = /\n(?! {4}| {2}- | *\n)(.*)/g
  shallow.lastIndex = head[0].length - 1
  let open: { name: string; from: number } | undefined
  for (let match = shallow.exec(text); match; match = shallow.exec(text)) {
    const line = match[1] ?? ''
    if (open) sections.set(open.name, text.slice(open.from, match.index + 1))
    if (/^(generated: |serverInfo:)/.test(line))
      return text.includes('\nentries:', match.index) ? undefined : sections
    const [, name, empty] = /^ {2}([a-zA-Z0-9][\w.-]*):( \[\])?$/.exec(line) ?? []
    const hasItems = text.startsWith('\n  - ', shallow.lastIndex)
    if (!name || /^null$/i.test(name) || sections.has(name) || hasItems === Boolean(empty)) return undefined
    open = { name, from: shallow.lastIndex + 1 }
  }
  return undefined
}
