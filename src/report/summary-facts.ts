// The part of a summary between its table and its diffs.
import { groupBy } from '../base/data.ts'
import type { ChartUpgrade, ReleaseReport } from '../base/report.ts'
import { count } from '../base/words.ts'
import { listFacts } from './facts.ts'
import { blocks, bullets, code, fence, fold, prose } from './markdown.ts'
import type { Page } from './page.ts'
import { listTitles } from './shared-changes.ts'
import { isOnlyPlanned, WHY_HIDDEN } from './wording.ts'

/** The JSON report has the rest of a longer list. */
const MAX_FACTS = 8

/** What each release does to what is running. Releases that do the same in several environments share a list. */
export function factsSection(releases: ReleaseReport[], page: Page): string[] {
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
