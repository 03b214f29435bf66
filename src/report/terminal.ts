import { remember } from '../base/data.ts'
import type { Finding } from '../base/finding.ts'
import { inert, oneLine, printable, shorten } from '../base/log.ts'
import type { ChartUpgrade, ReleaseReport } from '../base/report.ts'
import { count } from '../base/words.ts'
import { describeKeys, listFacts, type Style } from './facts.ts'
import type { RedactedReport } from './gate.ts'
import { composeVerdict } from './headline.ts'
import { runLines } from './runs.ts'
import { listTitles, shareChanges, shareFindings, type SharedChange } from './shared-changes.ts'
import {
  actionText,
  findingSubject,
  isChanging,
  isRisky,
  listKeyChanges,
  listRevisions,
  listVersions,
  objectCounts,
  objectLabel,
  placeText,
  releaseLabel,
  runLabel,
  statusText,
} from './wording.ts'

const CODES = { plain: 0, bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 }
const COLOURS = { error: 'red', warning: 'yellow', notice: 'cyan' } as const
const MAX_COLUMN = 48
const MAX_REASON = 160
const PLAIN: Style = { quote: (text) => text, some: (items, write) => items.map(write), arrow: '->' }

type Colour = keyof typeof CODES
/** Everything that is printed passes through it, so no line can be read as a workflow command. */
type Paint = (colour: Colour, text: string) => string

/** The report for a terminal or a log, where the eye lands on the last line. */
export function terminalText(report: RedactedReport, options: { colour: boolean }): string {
  const paint: Paint = (colour, text) =>
    options.colour && text && colour !== 'plain' ? `\x1b[${CODES[colour]}m${inert(text)}\x1b[0m` : inert(text)
  const list = (title: string, items: readonly string[]) =>
    items.length > 0
      ? [paint('bold', title), ...items.map((item) => paint('plain', `  - ${oneLine(item)}`))]
      : []
  const { tone, headline, advice } = composeVerdict(report)
  const silenced = report.silenced.map((finding) =>
    [finding.rule, findingSubject(finding, report), finding.object, `(${finding.reason})`]
      .filter(Boolean)
      .join(' '),
  )

  const blocks = [
    ...shareFindings(report.findings, report).map((finding) => findingLines(finding, paint)),
    releaseLines(report, paint),
    runLines(report).map((line) => paint('plain', line)),
    list(
      'Encrypted keys',
      listKeyChanges(report).map((change) => describeKeys(change, PLAIN)),
    ),
    list('Not checked', report.unchecked),
    list(`${count(silenced.length, 'finding')} silenced`, silenced),
    [
      ...facts(report).map((fact) => paint('dim', oneLine(fact))),
      advice,
      paint(tone === 'good' ? 'green' : COLOURS[tone], headline),
    ],
  ]
  const texts = blocks.map((lines) => lines.filter(Boolean).join('\n'))
  return `${texts.filter(Boolean).join('\n\n')}\n`
}

function findingLines(finding: Finding & { subjects: string[] }, paint: Paint): string[] {
  const place = placeText(finding)
  const heading = [
    paint('bold', oneLine(place && finding.approximate ? `${place} (approximate)` : place)),
    paint(COLOURS[finding.severity], finding.severity),
    finding.rule,
    paint('dim', oneLine(finding.subjects.join(', '))),
    paint('dim', oneLine(finding.object ?? '')),
  ]
  return [heading.filter(Boolean).join('  '), paint('plain', finding.message.trimEnd())]
}

function describeOutcome(release: ReleaseReport, report: RedactedReport): string {
  const [revisions, objects] = [listRevisions(release), objectCounts(release, report)]
  const detail = release.reason ? shorten(release.reason.replace(/\.\n[^]*/, '.'), MAX_REASON) : objects
  const move = revisions.length > 1 && `revision ${revisions.join(' -> ')}`
  return [move, detail].filter(Boolean).join(release.reason ? '. ' : ', ')
}

function releaseLines(report: RedactedReport, paint: Paint): string[] {
  const rows = report.releases.map((release) => ({
    release,
    cells: [
      actionText(release, report),
      releaseLabel(release, report),
      describeChart(release, report),
      describeOutcome(release, report),
    ].map(oneLine),
  }))
  const widths = [0, 1, 2].map((column) =>
    rows.reduce((widest, { cells }) => Math.max(widest, Math.min(cells[column]?.length ?? 0, MAX_COLUMN)), 0),
  )
  const told = new Map<string, string>()
  return rows.flatMap(({ release, cells }) => {
    const [status = '', ...rest] = cells.map((cell, column) => cell.padEnd(widths[column] ?? 0))
    const row = `${paint(chooseColour(release), status)}  ${paint('plain', rest.join('  '))}`.trimEnd()
    const facts = listFacts(release, report, PLAIN).map(({ label, text, isRisky }) =>
      paint(isRisky ? 'yellow' : 'plain', `  - ${oneLine(`${label} ${text}`)}`),
    )
    const first = remember(told, JSON.stringify([release.name, facts]), () => cells[1] ?? '')
    return [
      row,
      ...(facts.length > 1 && first !== cells[1] ? [paint('dim', `  - The same as ${first}`)] : facts),
    ]
  })
}

function chooseColour(release: ReleaseReport): Colour {
  if (release.status === 'failed' || release.status === 'invalid') return 'red'
  if (isRisky(release) || release.status === 'rolled-back') return 'yellow'
  return isChanging(release) || statusText(release) === 'valid' ? 'green' : 'dim'
}

function facts(report: RedactedReport): string[] {
  const { environments, clusters, comparedWith, planDigest, runId } = report
  return [
    environments.length > 0 ? `Environment: ${environments.join(', ')}` : '',
    ...clusters.map(({ context, server, version, throwaway }) =>
      throwaway
        ? `Cluster: throwaway, ${version}`
        : `Cluster: ${[context, server, version].filter(Boolean).join(', ')}`,
    ),
    comparedWith ? `Compared with: ${comparedWith}` : '',
    planDigest ? `Plan digest: ${planDigest}` : '',
    runId ? `${runLabel(report)}: ${runId}` : '',
  ]
}

/** Every change in full, for the file beside the report. */
export function changesText(report: RedactedReport): string {
  const changed = report.releases.filter(({ change }) => change && change.action !== 'unchanged')
  const against = report.comparedWith ? ` against ${oneLine(report.comparedWith)}` : ''
  const wasCompared = report.comparedWith !== undefined || report.releases.some(({ change }) => change)
  if (changed.length === 0) return wasCompared ? `No changes found${against}\n` : 'Nothing was compared\n'
  const texts = shareChanges(changed).map((shared) => changeText(shared, report))
  return `${[`Changes${against}`, ...texts].join('\n\n')}\n`
}

function describeChart(release: ReleaseReport, report: RedactedReport): string {
  return `${release.chart} ${listVersions(release, report).join(' -> ')}`
}

function changeText(shared: SharedChange, report: RedactedReport): string {
  const { release } = shared
  const { note, objects = [], chartUpgrade } = release.change ?? {}
  const action = (each: ReleaseReport) => `: ${actionText(each, report)}, ${describeChart(each, report)}`
  const titles = listTitles(shared, report, action).map((title) => oneLine(`##### ${title}`))
  const lines = objects.flatMap((object) => [
    oneLine(
      `=== ${objectLabel(object, release)}: ${object.action}${object.labelsOnly ? ' (chart and version labels only)' : ''}${object.labelsLeftOut ? ' (chart and version labels left out)' : ''}`,
    ),
    ...(object.diff ? [printable(object.diff)] : []),
    ...(object.paths ?? []).map((path) => `~ ${oneLine(path)}`),
  ])
  return [...titles, ...(note ? [oneLine(note)] : []), ...lines, ...listChartNotes(chartUpgrade)].join('\n')
}

/** The chart's own words are set off by a bar, so that none of them reads as a line of a diff. */
function listChartNotes(upgrade: ChartUpgrade | undefined): string[] {
  const { notes = [], defaults = [], omitted = {} } = upgrade ?? {}
  return [
    ...notes.flatMap(({ source, title, text, truncated }) => [
      oneLine(`=== From the new chart: ${title}, in ${source}`),
      ...printable(truncated ? `${text}\n…` : text)
        .split('\n')
        .map((line) => `| ${line}`),
    ]),
    ...(defaults.length > 0 ? ['=== From the new chart: changed defaults'] : []),
    ...defaults.map(({ path, from, to }) => oneLine(`| ${path}: ${from} -> ${to}`)),
    ...((omitted.notes ?? 0) + (omitted.defaults ?? 0) > 0 ? ['The chart has the rest.'] : []),
  ]
}
