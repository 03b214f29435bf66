// The report for programs.
import type { Log } from 'sarif'
import type { RedactedReport } from './gate.ts'

export function renderJson(report: RedactedReport | Log): string {
  return `${JSON.stringify(report, null, 2)}\n`
}
