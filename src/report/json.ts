import type { RedactedReport } from './gate.ts'

export function renderJson(report: RedactedReport): string {
  return `${JSON.stringify(report, null, 2)}\n`
}
