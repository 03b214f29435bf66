// The list that `history` gives, for a summary and for a terminal.
import { oneLine } from '../base/log.ts'
import { labelOf } from '../base/release.ts'
import type { RunReport } from '../base/report.ts'
import { count } from '../base/words.ts'
import type { RedactedReport } from './gate.ts'
import { code, prose, table } from './markdown.ts'

/** For each run. The JSON report has them all. */
const SHOWN = { steps: 8, images: 3 }
const DONE = { install: 'installed', upgrade: 'upgraded', uninstall: 'uninstalled', rollback: 'rolled back' }

type Quote = (text: string) => string

export function runsSection({ runs = [] }: RedactedReport): string {
  const rows = runs.map((run) => [
    code(run.id),
    prose(formatTime(run)),
    code(run.commit?.slice(0, 7) ?? ''),
    code(run.actor ?? ''),
    prose(`${run.command} ${run.outcome}`),
    listMoves(run, code, '→').join('<br>'),
  ])
  return rows.length > 0 ? table(['Run', 'Time (UTC)', 'Commit', 'Who', 'Outcome', 'What moved'], rows) : ''
}

export function runLines({ runs = [] }: RedactedReport): string[] {
  return runs.flatMap((run) => {
    const { id, commit, actor, command, outcome } = run
    const facts = [id, formatTime(run), commit?.slice(0, 7), actor, `${command} ${outcome}`]
    const moves = listMoves(run, oneLine, '->').map((line) => `  ${line}`)
    return [facts.flatMap((fact) => (fact ? oneLine(fact) : [])).join('  '), ...moves]
  })
}

function formatTime({ time }: RunReport): string {
  return time.slice(0, 16).replace('T', ' ')
}

function listMoves({ steps, stepCount, undoes }: RunReport, quote: Quote, arrow: string): string[] {
  const move = ({ from, to }: { from?: string; to?: string }) =>
    [from, to].flatMap((text) => (text ? quote(text) : [])).join(` ${arrow} `)
  const lines = steps.slice(0, SHOWN.steps).map((step) => {
    const { action, outcome, chart, images } = step
    const moved = images.filter(({ to }) => to)
    const details = [
      chart && `chart ${move(chart)}`,
      ...moved.slice(0, SHOWN.images).map(move),
      moved.length > SHOWN.images && count(moved.length - SHOWN.images, 'more image'),
    ].filter(Boolean)
    const what = outcome === 'done' ? DONE[action] : `${action} ${outcome}`
    return `${quote(labelOf(step))} ${what}${details.length > 0 ? `: ${details.join(', ')}` : ''}`
  })
  return [
    ...(undoes.length > 0 ? [`undoes ${undoes.slice(0, SHOWN.steps).map(quote).join(', ')}`] : []),
    ...lines,
    ...(stepCount > lines.length ? [`and ${count(stepCount - lines.length, 'more step')}`] : []),
    ...(stepCount === 0 ? ['no change'] : []),
  ]
}
