import type { RedactedReport } from '../redaction/gate.ts'

export function renderJson(report: RedactedReport): string {
  return `${JSON.stringify(report, null, 2)}\n`
}
