import { oneLine, printable } from '../base/log.ts'
import type { ReleaseReport } from '../base/report.ts'
import type { RedactedReport } from './gate.ts'
import { listTitles, shareChanges, type SharedChange } from './shared-changes.ts'
import { objectLabel, statusText, listVersions } from './wording.ts'

/** Every change in full, for the file beside the report. */
export function changesText(report: RedactedReport): string {
  const changed = report.releases.filter(({ change }) => change && change.action !== 'unchanged')
  const against = report.comparedWith ? ` against ${oneLine(report.comparedWith)}` : ''
  const wasCompared = report.comparedWith !== undefined || report.releases.some(({ change }) => change)
  if (changed.length === 0) return wasCompared ? `No changes found${against}\n` : 'Nothing was compared\n'
  const texts = shareChanges(changed).map((shared) => changeText(shared, report))
  return `${[`Changes${against}`, ...texts].join('\n\n')}\n`
}

function describeAction(release: ReleaseReport, report: RedactedReport): string {
  return `: ${statusText(release)}, ${release.chart} ${listVersions(release, report).join(' -> ')}`
}

function changeText(shared: SharedChange, report: RedactedReport): string {
  const { release } = shared
  const { note, objects = [] } = release.change ?? {}
  const titles = listTitles(shared, report, (each) => describeAction(each, report)).map((title) =>
    oneLine(`##### ${title}`),
  )
  const lines = objects.flatMap((object) => [
    oneLine(
      `=== ${objectLabel(object, release)}: ${object.action}${object.labelsOnly ? ' (chart and version labels only)' : ''}${object.labelsLeftOut ? ' (chart and version labels left out)' : ''}`,
    ),
    ...(object.diff ? [printable(object.diff)] : []),
    ...(object.paths ?? []).map((path) => `~ ${oneLine(path)}`),
  ])
  return [...titles, ...(note ? [oneLine(note)] : []), ...lines].join('\n')
}
