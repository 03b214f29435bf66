// The releases of a summary: one table, what folds out beneath it, and the rest.
import { COMMANDS } from '../base/commands.ts'
import { groupBy } from '../base/data.ts'
import { shorten } from '../base/log.ts'
import type { ChartUpgrade, ObjectReport, ReleaseReport } from '../base/report.ts'
import { count } from '../base/words.ts'
import { listFacts } from './facts.ts'
import { blocks, bullets, code, fence, fold, htmlCode, paragraph, phrase, prose, table } from './markdown.ts'
import type { Page } from './page.ts'
import { listTitles, shareChanges, type SharedChange } from './shared-changes.ts'
import {
  actionText,
  isChanging,
  isOnlyPlanned,
  isRisky,
  listRevisions,
  listVersions,
  objectCounts,
  objectLabel,
  objectsBy,
  releaseLabel,
  statusText,
  tally,
  wasAttempted,
  WHY_HIDDEN,
} from './wording.ts'

const MARKS: Record<string, string> = {
  install: '🆕',
  upgrade: '🔄',
  downgrade: '⚠️',
  delete: '⚠️',
  installed: '✅',
  upgraded: '✅',
  downgraded: '⚠️',
  deleted: '⚠️',
  'roll back': '↩️',
  'rolled back': '↩️',
  failed: '❌',
  invalid: '❌',
  'not attempted': '⏸️',
}
/** A list of releases up to this long is open when the summary has nothing else to show. */
const SHORT_LIST = 12
/** The JSON report has the rest of a longer list. */
const MAX_FACTS = 8

export function releasesSection(page: Page): string {
  const { releases, findings } = page.report
  const started = releases.some(wasAttempted)
  const compared = releases.some((release) => release.change)
  const matters = (release: ReleaseReport) => {
    if (release.status === 'rolled-back' || release.change?.staysInstalled) return true
    // What a rollback cannot undo must not be folded away.
    if (page.report.command === 'rollback') return release.status !== 'unchanged' || Boolean(release.reason)
    if (release.status === 'not-attempted')
      return release.change ? release.change.action !== 'unchanged' : started
    return isChanging(release) || release.status === 'failed' || (compared && release.status === 'invalid')
  }
  const main = releases.filter(matters)
  const rest = releases.filter((release) => !matters(release))
  const isOpen = main.length === 0 && findings.length === 0 && rest.length <= SHORT_LIST
  const restTitle = `${count(rest.length, main.length > 0 ? 'other release' : 'release')}: ${tally(rest.map(statusText))}`
  return blocks(
    main.length > 0 && (page.budget.tables ? changesTable(main, page) : names(main, page)),
    page.budget.tables &&
      main.some((release) => isOnlyPlanned(release, page.report)) &&
      '<sub>Numbers in brackets are what was planned.</sub>',
    ...factsSection(main, page),
    shareChanges(main)
      .map((shared) => foldOut(shared, page))
      .filter(Boolean)
      .join('\n'),
    rest.length > 0 &&
      fold(restTitle, page.budget.tables ? plainTable(rest, page) : names(rest, page), isOpen),
  )
}

function nameCell(release: ReleaseReport, { report }: Page): string {
  return code(releaseLabel(release, report))
}

function statusCell(release: ReleaseReport, { report }: Page): string {
  const text = actionText(release, report)
  const standsOut = isRisky(release) || release.status === 'failed' || release.status === 'invalid'
  return [MARKS[text], standsOut ? `**${text}**` : text].filter(Boolean).join('&nbsp;')
}

function versionCell(release: ReleaseReport, { report }: Page): string {
  return listVersions(release, report).map(phrase).join(' → ')
}

/** Only an apply and a rollback have one. */
function revisionColumn(releases: ReleaseReport[]) {
  const heading = releases.some((release) => listRevisions(release).length > 0) ? ['Revision'] : []
  return { heading, cell: (release: ReleaseReport) => heading.map(() => listRevisions(release).join(' → ')) }
}

function changesTable(releases: ReleaseReport[], page: Page): string {
  const hasCounts = releases.some((release) => release.change)
  const counts = (release: ReleaseReport) =>
    (['added', 'changed', 'removed'] as const).map((action) => {
      const { length } = objectsBy(release.change, action)
      if (length === 0) return ''
      if (isOnlyPlanned(release, page.report)) return `(${length})`
      return action === 'removed' ? `**${length}**` : String(length)
    })
  const what = COMMANDS[page.report.command].deploys ? 'Result' : 'Action'
  const revisions = revisionColumn(releases)
  const countHeadings = hasCounts ? ['Added:', 'Changed:', 'Removed:'] : []
  return table(
    ['Release', what, 'Chart version', ...revisions.heading, ...countHeadings],
    releases.map((release) => [
      nameCell(release, page),
      statusCell(release, page),
      versionCell(release, page),
      ...revisions.cell(release),
      ...(hasCounts ? counts(release) : []),
    ]),
  )
}

function plainTable(releases: ReleaseReport[], page: Page): string {
  const invalidFirst = releases.toSorted(
    (a, b) => Number(b.status === 'invalid') - Number(a.status === 'invalid'),
  )
  const revisions = revisionColumn(releases)
  return table(
    ['Release', 'Chart', 'Version', ...revisions.heading, 'Status'],
    invalidFirst.map((release) => {
      const why = release.reason ?? release.change?.note
      const status = statusCell(release, page) + (why ? `: ${prose(page.message(why))}` : '')
      const chart = [code(release.chart), versionCell(release, page)]
      return [nameCell(release, page), ...chart, ...revisions.cell(release), status]
    }),
  )
}

/** In place of a table that would not fit. */
function names(releases: ReleaseReport[], page: Page): string {
  const firsts = new Map(releases.map((release) => [statusText(release), release]))
  const lines = [...firsts].map(([status, example]) => {
    const alike = releases.filter((release) => statusText(release) === status)
    const listed = page.some(alike, page.budget.releases, 'release name', (release) =>
      nameCell(release, page),
    )
    return `- ${statusCell(example, page)} (${alike.length}): ${listed.join(', ')}`
  })
  return lines.join('\n')
}

function foldOut(shared: SharedChange, page: Page): string {
  const { release } = shared
  const { change, reason } = release
  if (page.budget.objects === 0) {
    page.cut('object name', change?.objects.length ?? 0)
    return ''
  }
  const isNews = reason && !page.report.findings.some(({ message }) => message.includes(reason))
  const list = (title: string, objects: ObjectReport[]) => {
    const listed = page.some(objects, page.budget.objects, 'object name', (object) =>
      code(objectLabel(object, release)),
    )
    return objects.length > 0 && `${title} ${listed.join(', ')}`
  }
  const changed = objectsBy(change, 'changed')
  // Shortest first, so that a new image is not buried under dashboards.
  const inDepth = changed
    .filter((object) => !object.labelsOnly)
    .sort((a, b) => (a.diff?.length ?? 0) - (b.diff?.length ?? 0))
  const labelsOnly = changed.length - inDepth.length
  if (page.budget.lines === 0) page.cut('large diff', inDepth.length)

  const whyHidden = Object.values(WHY_HIDDEN).filter((why) => change?.note?.includes(why))
  const body = blocks(
    isNews && paragraph(page.message(reason)),
    prose(whyHidden.join(' ')),
    list('**Removed:**', objectsBy(change, 'removed')),
    list('**Added:**', objectsBy(change, 'added')),
    page.budget.lines === 0
      ? list('**Changed:**', inDepth)
      : inDepth.map((object) => diffBlock(object, release, page)).join('\n\n'),
    labelsOnly > 0 &&
      `Only chart and version labels change in ${count(labelsOnly, inDepth.length > 0 ? 'more object' : 'object')}.`,
    inDepth.some(({ labelsLeftOut }) => labelsLeftOut) &&
      '<sub>The diffs leave out chart and version labels.</sub>',
  )
  const counts = objectCounts(release, page.report).replace(/\b\d+ changed/, (text) =>
    labelsOnly > 0 ? `${text} (${labelsOnly} only in labels)` : text,
  )
  const title = [
    listTitles(shared, page.report).map(htmlCode).join(', '),
    counts || actionText(release, page.report),
  ]
  return body && fold(title.join(' '), body, Boolean(isNews) && release.status !== 'rolled-back')
}

function diffBlock(object: ObjectReport, release: ReleaseReport, page: Page): string {
  const { width, lines: most } = page.budget
  const lines = object.diff?.split('\n') ?? object.paths ?? []
  const shown = lines.slice(0, most)
  const more = lines.length - shown.length
  page.cut('long line', shown.filter((line) => line.length > width).length)
  if (more > 0) page.cut('large diff')

  const title = `**Changed:** ${code(objectLabel(object, release))}${object.paths ? ', at these paths' : ''}`
  const text = shown.map((line) => shorten(line, width))
  if (more > 0) text.push(`… ${count(more, 'more line')}`)
  return blocks(title, lines.length > 0 && fence(text.join('\n'), object.diff ? 'diff' : 'text'))
}

/** What each release does to what is running. Releases that do the same in several environments share a list. */
function factsSection(releases: ReleaseReport[], page: Page): string[] {
  const most = Math.min(MAX_FACTS, page.budget.objects)
  const some = <T>(items: readonly T[], write: (item: T) => string) => [
    ...items.slice(0, most).map(write),
    ...(items.length > most ? [`and ${items.length - most} more`] : []),
  ]
  const write = (release: ReleaseReport) => {
    const { note = '', chartUpgrade } = release.change ?? {}
    const remark = Object.values(WHY_HIDDEN).reduce((text, why) => text.replace(why, ''), note)
    const lines = [
      ...listFacts(release, page.report, { quote: code, some, arrow: '→' }).map(({ label, text, isRisky }) =>
        isRisky ? `⚠️ **${label}** ${text}` : `${label} ${text}`,
      ),
      prose(page.message(remark)),
    ]
    return blocks(bullets(lines.filter(Boolean)), chartUpgrade && upgradeFold(chartUpgrade, page))
  }
  const written = releases.map((release) => ({ release, text: write(release) })).filter(({ text }) => text)
  if (most === 0) page.cut('release summary', written.length)
  const alike = groupBy(most > 0 ? written : [], ({ release, text }) =>
    JSON.stringify([release.name, isOnlyPlanned(release, page.report), text]),
  )
  return [...alike.values()].map((same) => {
    const releases = same.map(({ release }) => release)
    const titles = listTitles({ releases }, page.report).map((title) => `**${code(title)}**`)
    const isPlanned = releases.some((release) => isOnlyPlanned(release, page.report))
    return blocks(titles.join(', ') + (isPlanned ? ', as it was planned' : ''), same[0]?.text)
  })
}

/** The chart's own words are fenced, so that none of them acts as Markdown. */
function upgradeFold({ notes, defaults, omitted = {} }: ChartUpgrade, page: Page): string {
  const allNotes = notes.length + (omitted.notes ?? 0)
  const allDefaults = defaults.length + (omitted.defaults ?? 0)
  const quotes = page.some(notes, page.budget.objects, 'other line', ({ source, title, text, truncated }) =>
    blocks(`${code(title)} in ${code(source)}`, fence(page.message(text) + (truncated ? '\n…' : ''))),
  )
  const rows = page.some(defaults, page.budget.objects, 'other line', ({ path, from, to }) => {
    return `${code(path)}: ${code(from)} → ${code(to)}`
  })
  const title = [
    allNotes > 0 && count(allNotes, 'upgrade note'),
    allDefaults > 0 && count(allDefaults, 'changed default'),
  ]
  const body = blocks(
    ...quotes,
    rows.length > 0 && 'Changed defaults:',
    bullets(rows),
    (allNotes > notes.length || allDefaults > defaults.length) && 'The chart has the rest.',
  )
  return body && fold(`From the new chart: ${title.filter(Boolean).join(', ')}`, body)
}
