// Whether a finding stops the run. It has the same severity in every command:
//
// 1. An exception or a rule that is off silences it, and `allow-data-loss` does so for the objects that it names.
// 2. The config's severity for its rule takes the place of its own.
// 3. On a release that the run does not deploy, or as a fault that was already there, it is at most a warning.
// 4. It stops the run if it is as severe as `fail-on` says. Whatever that says, `apply` stops for a loss of data, a
//    stuck release and a conflict.
import { COMMANDS } from '../base/commands.ts'
import { distinctBy, groupBy } from '../base/data.ts'
import type { FailureReason } from '../base/failure.ts'
import { SEVERITIES, type Finding, type RawFinding, type Severity } from '../base/finding.ts'
import { admits } from '../base/glob.ts'
import type { Report } from '../base/report.ts'
import { count } from '../base/words.ts'
import type { Config } from '../settings/config-schema.ts'
import { findException } from '../settings/config.ts'
import type { Options } from '../settings/input-table.ts'

export type Policy = Pick<Options, 'command' | 'failOn'> & Partial<Pick<Options, 'allowDataLoss'>>

interface Verdict extends Pick<Report, 'findings' | 'silenced'> {
  /** Absent when no finding stops the run. */
  failureReason: FailureReason | undefined
  /** Each error with its own release, also where `findings` has several as one. */
  errors: Finding[]
}

const STOP_ANY_CHANGE = ['data-loss', 'release-stuck', 'conflict']

export function judge(found: readonly RawFinding[], config: Config, policy: Policy): Verdict {
  const { command, failOn, allowDataLoss = [] } = policy
  const { cluster, failureReason } = COMMANDS[command]
  const [judged, silenced]: [RawFinding[], Verdict['silenced']] = [[], []]

  for (const { capped, sharedCause, ...finding } of distinctBy([...found], (raw) => JSON.stringify(raw))) {
    // The config itself forbids a conflict, so it cannot excuse one that is about to be deployed.
    const isFirm = finding.rule === 'conflict' && cluster !== 'none' && !capped
    const exception = isFirm ? undefined : findException(config, finding)
    const chosen = isFirm ? undefined : config.rules[finding.rule]
    const isAllowed =
      finding.rule === 'data-loss' && allowDataLoss.some((line) => admits(line, finding.object))
    const reason =
      (isAllowed && 'allow-data-loss names it') ||
      (exception && (exception.reason ?? 'excepted')) ||
      (chosen === 'off' && 'rule is off')
    if (reason) silenced.push({ ...finding, reason })
    if (reason || chosen === 'off') continue

    const wanted = chosen ?? finding.severity
    if (chosen && !capped && rank(chosen) > rank(finding.severity))
      silenced.push({ ...finding, reason: `lowered to ${chosen}` })
    judged.push({ ...finding, sharedCause, severity: capped && wanted === 'error' ? 'warning' : wanted })
  }
  const findings = joinByCause(judged)
  // What cannot be undone comes first among its equals.
  const urgency = ({ rule, severity }: Finding) => rank(severity) - (rule === 'data-loss' ? 0.5 : 0)
  findings.sort((a, b) => urgency(a) - urgency(b))

  const stops = ({ rule, severity }: Finding) =>
    (failOn !== 'never' && rank(severity) <= rank(failOn)) ||
    (cluster === 'changes' && severity === 'error' && STOP_ANY_CHANGE.includes(rule))
  const stopping = new Set(findings.filter(stops).map(({ rule }) => rule))
  const reasons = [
    stopping.has('release-stuck') && 'release-stuck',
    stopping.has('cluster-refuses') && failureReason,
    stopping.size > 0 && 'validation-failed',
  ] as const
  const errors = judged.filter(({ severity }) => severity === 'error')
  return { findings, silenced, errors, failureReason: reasons.find((reason) => reason !== false) }
}

function joinByCause(judged: readonly RawFinding[]): Finding[] {
  const groups = groupBy(judged, (finding) => {
    const { rule, severity, environment, kubeContext, sharedCause } = finding
    return sharedCause ? JSON.stringify([rule, severity, environment, kubeContext, sharedCause]) : finding
  })
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first) return []
    const { sharedCause, ...finding } = first
    if (!sharedCause || others.length === 0) return finding
    const releases = [...new Set(others.map(({ release }) => release))]
    const where = `${releases.length > 1 ? 'releases' : 'release'} ${releases.join(', ')}`
    return {
      ...finding,
      message: `${finding.message} The same holds for ${count(others.length, 'more object')}, in ${where}.`,
    }
  })
}

function rank(severity: Severity): number {
  return SEVERITIES.indexOf(severity)
}
