import { SEVERITIES, type Finding } from '../base/finding.ts'
import { oneLine, printable, shorten } from '../base/log.ts'
import { count } from '../base/words.ts'
import type { RedactedReport } from './gate.ts'
import { findingSubject, isInRepository, placeText } from './wording.ts'

/** The runner drops what is past these. */
const MAX_OF_A_KIND = 10
const MAX_MESSAGE = 4096
const MAX_TITLE = 255

export function renderAnnotations(report: RedactedReport) {
  return SEVERITIES.flatMap((severity) => {
    const findings = report.findings.filter((finding) => finding.severity === severity)
    const more = findings.length - MAX_OF_A_KIND
    return findings.slice(0, MAX_OF_A_KIND).map((finding, index) => {
      const isLast = index === MAX_OF_A_KIND - 1 && more > 0
      const closing = isLast ? `And ${count(more, `more ${severity}`)}: see the job summary.` : ''
      return annotation(finding, report, closing)
    })
  })
}

function annotation(finding: Finding, report: RedactedReport, closing: string) {
  const { severity, file, line, rule } = finding
  const ending = [aboutPlace(finding), closing].map((text) => text && `\n\n${text}`).join('')
  return {
    severity,
    message: shorten(printable(finding.message), MAX_MESSAGE - ending.length) + ending,
    title: shorten(oneLine([rule, findingSubject(finding, report)].filter(Boolean).join(': ')), MAX_TITLE),
    ...(isInRepository(file) && { file, ...(line && { line }) }),
  }
}

function aboutPlace(finding: Finding): string {
  if (!finding.file) return ''
  if (!isInRepository(finding.file)) {
    const place = shorten(oneLine(placeText(finding)), MAX_TITLE)
    return `Outside the repository: ${place}${finding.approximate ? ' (approximate)' : ''}`
  }
  return finding.approximate ? 'This place is approximate: the line to edit may be elsewhere.' : ''
}
