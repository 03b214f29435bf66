import { structuredPatch } from 'diff'
import type { Line } from '../../secrets/print.ts'

const CONTEXT = 3
/** The time of a diff grows with the square of this, and nobody reads a longer one. */
const MAX_CHANGED_LINES = 2000

/** Unified hunks, each headed by the path of its first change. Empty when too many lines differ, or none. */
export function buildHunks(before: Line[], after: Line[]): string {
  // The real texts are compared, and the lines are then shown by their numbers.
  const real = (lines: Line[]) => lines.map((line) => `${JSON.stringify(line.real)}\n`).join('')
  const options = { context: CONTEXT, maxEditLength: MAX_CHANGED_LINES }
  const hunks = structuredPatch('', '', real(before), real(after), '', '', options)?.hunks ?? []
  const texts = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [old, next] = [oldStart - 1, newStart - 1]
    const rows = lines.map(([sign = ' ']) => {
      if (sign === ' ') next++
      return { sign, line: sign === '+' ? after[next++] : before[old++] }
    })
    const path = rows.find(({ sign }) => sign !== ' ')?.line?.within() ?? ''
    const header = `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@ ${path}`.trimEnd()
    return [header, ...rows.map(({ sign, line }) => sign + (line?.shown() ?? ''))]
  })
  return texts.join('\n')
}
