// The outputs. `node scripts/generate.js` writes action.yml and docs/inputs.md from this table.
import { join } from 'node:path'
import { FAILURE_REASONS } from '../base/failure.ts'
import { alternatives } from '../base/words.ts'
import type { RedactedReport } from '../report/gate.ts'

interface Output {
  description: string
  /** `folder` holds the files that the action wrote. */
  value: (report: RedactedReport, folder: string) => string | boolean | undefined
}

/** The runner drops a job's output that contains a masked text, so such a word must not be masked. */
export function isPartOfOutput(text: string): boolean {
  return ['passed', 'failed', 'true', 'false', ...FAILURE_REASONS].some((word) => word.includes(text))
}

export const OUTPUTS: Record<string, Output> = {
  result: { description: '`passed` or `failed`.', value: (report) => report.result },
  'failure-reason': {
    description: `Empty, ${alternatives(FAILURE_REASONS)}.`,
    value: (report) => report.failureReason,
  },
  changed: {
    description: '`true` or `false` wherever two states were compared, else empty.',
    value: (report) => report.changed,
  },
  'plan-digest': {
    description: 'The digest of the plan, for `plan` and `apply`.',
    value: (report) => report.planDigest,
  },
  'run-id': {
    description:
      "The id of the run's record, as `history` lists it. Empty when the run was refused. For `rollback`, the oldest run that it undoes.",
    value: (report) => report.runId,
  },
  report: {
    description:
      'The path of the JSON report. The full text of the changes lies beside it, in `changes.diff`.',
    value: (_, folder) => join(folder, 'report.json'),
  },
  sarif: {
    description: 'The path of the findings as SARIF 2.1.0, for code scanning.',
    value: (_, folder) => join(folder, 'findings.sarif'),
  },
}
