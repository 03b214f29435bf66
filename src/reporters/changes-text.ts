import type { ReleaseReport } from '../model/report.ts'
import type { RedactedReport } from '../redaction/gate.ts'
import { oneLine, printable } from './log-text.ts'
import { objectLabel, releaseLabel, statusText, listVersions } from './wording.ts'

/** Every change in full, for the file beside the report. */
export function changesText(report: RedactedReport): string {
  const changed = report.releases.filter(({ change }) => change && change.action !== 'unchanged')
  const against = report.comparedWith ? ` against ${oneLine(report.comparedWith)}` : ''
  const wasCompared = report.comparedWith !== undefined || report.releases.some(({ change }) => change)
  if (changed.length === 0) return wasCompared ? `No changes found${against}\n` : 'Nothing was compared\n'
  return `${[`Changes${against}`, ...changed.map((release) => releaseText(release, report))].join('\n\n')}\n`
}

function releaseText(release: ReleaseReport, report: RedactedReport): string {
  const { note, objects = [] } = release.change ?? {}
  const title = `${releaseLabel(release, report)}: ${statusText(release)}, ${release.chart} ${listVersions(release).join(' -> ')}`
  const lines = objects.flatMap((object) => [
    oneLine(
      `=== ${objectLabel(object, release)}: ${object.action}${object.labelsOnly ? ' (chart and version labels only)' : ''}`,
    ),
    ...(object.diff ? [printable(object.diff)] : []),
    ...(object.paths ?? []).map((path) => `~ ${oneLine(path)}`),
  ])
  return [oneLine(`##### ${title}`), ...(note ? [oneLine(note)] : []), ...lines].join('\n')
}
