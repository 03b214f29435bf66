// Finds a Go template that was written where only YAML is read.
import { isMap, LineCounter, parseDocument, visit } from 'yaml'

/** The first line on which a template breaks the YAML. One inside a string or a comment does no harm. */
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
