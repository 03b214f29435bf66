import { diffArrays } from 'diff'
import type { Line } from '../../secrets/print.ts'

const CONTEXT = 3
/** The time of a diff grows with the square of this, and nobody reads a longer one. */
const MAX_CHANGED_LINES = 2000

interface Row {
  sign: ' ' | '-' | '+'
  line: Line
  /** The numbers that the next line of each side has. */
  old: number
  next: number
}

/** Unified hunks, each headed by the path of its first change. Empty when too many lines differ, or none. */
export function buildHunks(before: Line[], after: Line[]): string {
  const rows = alignRows(before, after)
  const hunks: { start: number; end: number; first: Row }[] = []
  for (const [index, row] of rows.entries()) {
    if (row.sign === ' ') continue
    const [start, end] = [Math.max(0, index - CONTEXT), index + CONTEXT + 1]
    const last = hunks.at(-1)
    if (last && start <= last.end) last.end = end
    else hunks.push({ start, end, first: row })
  }
  return hunks
    .flatMap(({ start, end, first }) => {
      const part = rows.slice(start, end)
      const size = (other: string) => part.filter((row) => row.sign !== other).length
      const header = `@@ -${part[0]?.old ?? 0},${size('+')} +${part[0]?.next ?? 0},${size('-')} @@`
      return [`${header} ${first.line.within()}`.trimEnd(), ...part.map((row) => row.sign + row.line.shown())]
    })
    .join('\n')
}

function alignRows(before: Line[], after: Line[]): Row[] {
  const real = (lines: Line[]) => lines.map((line) => line.real)
  const rows: Row[] = []
  let [old, next] = [0, 0]
  for (const run of diffArrays(real(before), real(after), { maxEditLength: MAX_CHANGED_LINES }) ?? []) {
    const sign = chooseSign(run)
    for (let left = run.count; left > 0; left--) {
      const line = sign === '+' ? after[next] : before[old]
      if (line) rows.push({ sign, line, old: old + 1, next: next + 1 })
      if (sign !== '+') old++
      if (sign !== '-') next++
    }
  }
  return rows
}

function chooseSign({ added, removed }: { added: boolean; removed: boolean }): Row['sign'] {
  if (added) return '+'
  return removed ? '-' : ' '
}
