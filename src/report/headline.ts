import { COMMANDS, type Command, type Mode } from '../base/commands.ts'
import type { FailureReason } from '../base/failure.ts'
import type { Severity } from '../base/finding.ts'
import { count } from '../base/words.ts'
import type { RedactedReport } from './gate.ts'
import {
  isChanging,
  isMajorUpgrade,
  isRisky,
  statusText,
  tally,
  wasAttempted,
  wasChanged,
} from './wording.ts'

/** Our own words and numbers only, so it needs no escaping. */
interface Verdict {
  tone: 'good' | 'warning' | 'error'
  headline: string
  /** What that means for the cluster, and what to do; may be empty. */
  advice: string
}

const HOW_FAR: Record<Mode, string> = { offline: ' offline', resolve: ', not rendered', render: '' }

const LEADS: Partial<Record<Command, string>> = { apply: 'Applied', history: 'History' }

const CAUSES: Partial<Record<FailureReason, string>> = {
  'bad-input': 'an input cannot be used',
  'install-failed': 'the tools could not be installed',
  'cluster-unreachable': 'the cluster cannot be reached',
  locked: 'another run holds the lock',
  'release-stuck': 'a release is stuck',
  'plan-changed': 'the plan is not the one that was approved',
  'not-approved': 'it has not been approved',
  'untrusted-code': 'the checkout holds code from a fork',
}

const NEVER = 'This run passed only because fail-on is set to never.'
const PLACEHOLDERS = 'There is no key for sops, so this run used placeholders for the encrypted values.'
const FURTHER_BACK = 'To go further back, set run-id to an earlier run that the history command lists.'

export function composeVerdict(report: RedactedReport): Verdict {
  if (report.result === 'failed')
    return { tone: 'error', headline: failure(report), advice: adviceAfterFailure(report) }

  const errors = amount(report, 'error')
  const lead = LEADS[report.command] ?? `${COMMANDS[report.command].noun} passed`
  const hasPlaceholders = report.secretFiles?.some(({ placeholders }) => placeholders)
  const aside = describeWorst(report)
  const hasRisk = errors > 0 || report.releases.some(isRisky) || report.findings.some(isMajorUpgrade)
  const isUndone =
    report.command === 'rollback' &&
    report.runId !== undefined &&
    report.releases.every(({ status }) => status === 'unchanged')
  return {
    tone: hasRisk ? 'warning' : 'good',
    headline: `${lead}${aside && ` with ${aside}`}: ${success(report)}`,
    advice: [errors > 0 && NEVER, hasPlaceholders && PLACEHOLDERS, isUndone && FURTHER_BACK]
      .filter(Boolean)
      .join(' '),
  }
}

function amount(report: RedactedReport, severity: Severity): number {
  return report.findings.filter((finding) => finding.severity === severity).length
}

/** `2 errors`, or else `1 warning`, or nothing. */
function describeWorst(report: RedactedReport): string {
  const worst = (['error', 'warning'] as const).find((severity) => amount(report, severity) > 0)
  return worst ? count(amount(report, worst), worst) : ''
}

/** `2 releases installed, 1 upgraded` */
function tallyReleases(outcomes: string[]): string {
  return tally(outcomes).replace(/^\d+/, (first) => count(Number(first), 'release'))
}

function success({ command, releases, comparedWith, mode, runs }: RedactedReport): string {
  if (command === 'setup') return 'the tools are ready'
  if (runs) return runs.length > 0 ? count(runs.length, 'recorded run') : 'no run is recorded'
  const checked = releases.filter((release) => release.status !== 'skipped')
  if (checked.length === 0) return 'no release was checked'
  const all = count(checked.length, 'release')
  const changing = checked.filter(isChanging)
  // A rehearsal can pass with these, by an exception or by fail-on.
  const unmet = checked.filter(({ status }) => ['failed', 'not-attempted', 'rolled-back'].includes(status))
  const told = [...changing, ...unmet]
  if (command === 'rollback' && told.length === 0) return 'nothing was left to undo'
  if (command === 'destroy' && told.length === 0) return 'nothing was left to uninstall'
  if (command === 'destroy' && changing.some(({ status }) => status === 'delete'))
    return `${count(changing.length, 'release')} would be uninstalled, and this dry run changed nothing`
  if (command === 'rollback' && changing.length > 0)
    return `${count(changing.length, 'release')} would be rolled back, and this dry run changed nothing`
  if (COMMANDS[command].deploys)
    return told.length > 0 ? tallyReleases(told.map(statusText)) : `no changes to ${all}`

  if (changing.length > 0) {
    const risks = Object.entries({ delete: 'deletion', downgrade: 'downgrade' }).flatMap(([status, noun]) => {
      const { length } = changing.filter((release) => statusText(release) === status)
      return length > 0 ? [count(length, noun)] : []
    })
    return `${changing.length} of ${all} would change${risks.length > 0 ? ` (${risks.join(', ')})` : ''}`
  }
  const unchanged = checked.filter((release) => statusText(release) === 'unchanged').length
  if (comparedWith && unchanged === checked.length) return `no changes to ${all}`
  return `${all} checked${HOW_FAR[mode ?? 'render']}`
}

function failure(report: RedactedReport): string {
  const { command, failureReason, releases } = report
  const { noun } = COMMANDS[command]
  if (failureReason === 'cancelled') return `${noun} was cancelled`
  const cause = failureReason && CAUSES[failureReason]
  if (cause) return `${noun} failed: ${cause}`

  const started = releases.filter(wasAttempted)
  if (started.length > 0) {
    const waiting = releases.filter((release) => release.status === 'not-attempted')
    const outcomes = [...started, ...waiting].map((release) =>
      wasChanged(release) ? 'changed' : statusText(release),
    )
    return `${noun} failed: ${tallyReleases(outcomes)}`
  }
  const found = describeWorst(report)
  const lead = failureReason === 'validation-failed' && command !== 'rehearse' ? COMMANDS.validate.noun : noun
  return `${lead} failed${found && `: ${found}`}`
}

function adviceAfterFailure(report: RedactedReport): string {
  const { command, failureReason, releases } = report
  const onWarnings =
    failureReason === 'validation-failed' && amount(report, 'error') === 0 && amount(report, 'warning') > 0
  const why = onWarnings ? 'Warnings fail this run because fail-on is set to warning.' : ''
  if (['rollback', 'destroy'].includes(command) && !releases.some(wasAttempted))
    return 'No release was changed.'
  if (command !== 'apply') return why

  // A rollback leaves a first install as it is.
  const canUndo = releases.some(
    ({ status, revisionBefore, revisionAfter }) =>
      ['upgraded', 'failed'].includes(status) && revisionBefore && revisionAfter !== revisionBefore,
  )
  const orUndo = canUndo ? ', or undo this run with the rollback command' : ''
  if (failureReason === 'cancelled') return `The stack may be partly applied. Apply again to finish${orUndo}.`
  if (report.findings.some(({ rule }) => rule === 'rollback-failed'))
    return 'The rollback did not succeed either, so check each release below.'
  if (releases.some(({ status }) => status === 'rolled-back'))
    return 'What this run upgraded was rolled back. Fix the error and apply again.'
  if (releases.some(wasChanged))
    return `The stack is partly applied: the earlier changes stay. Fix the error and apply again${orUndo}.`
  if (failureReason === 'apply-failed') return `Fix the error and apply again${orUndo}.`
  const next = failureReason === 'plan-changed' ? 'Run plan again and approve the new plan.' : why
  return `No release was changed. ${next}`.trim()
}
