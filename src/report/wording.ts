// The words that every form of the report shares. All of it is plain text.
import { groupBy } from '../base/data.ts'
import type { Finding } from '../base/finding.ts'
import { nameOf } from '../base/manifest.ts'
import { labelOf } from '../base/release.ts'
import type {
  Change,
  ObjectId,
  ObjectReport,
  ReleaseReport,
  ReleaseStatus,
  SecretFileReport,
} from '../base/report.ts'
import type { RedactedReport } from './gate.ts'

/** An absolute path, a URL, or a path through `..`. */
const OUTSIDE = /^(?:[\\/]|[a-z]:[\\/]|[a-z][\w+.:-]*:\/\/)|(?:^|[\\/])\.\.(?:[\\/]|$)/i

/** The sentences of a change's note that are only about its diff. */
export const WHY_HIDDEN = {
  opaque:
    'Only the paths that changed are shown: this release takes or took values from a secret store, a variable or a program, ' +
    'and the secret ones cannot be told from the others.',
  flow: 'A field that a secret flows into shows only its path, or *** for its value.',
  unproven:
    'Some deployed values are hidden, since it is not known whether a secret flowed into them. ' +
    'After an apply by helmfile-gate, that is known.',
}

/** With its environment where the run has several, and its context unless that is the run's only cluster. */
export function releaseLabel(
  release: { name: string; namespace?: string; environment?: string; kubeContext?: string },
  report: RedactedReport,
): string {
  const { name, namespace = '', kubeContext } = release
  const isObvious = report.clusters.length === 1 && report.clusters[0]?.context === kubeContext
  const label = labelOf({ name, namespace, kubeContext: isObvious ? undefined : kubeContext })
  return report.environments.length > 1 && release.environment ? `${label} (${release.environment})` : label
}

/** The release that a finding is about; empty when it is about none. */
export function findingSubject(finding: Finding, report: RedactedReport): string {
  if (finding.release) return releaseLabel({ ...finding, name: finding.release }, report)
  return report.environments.length > 1 ? (finding.environment ?? '') : ''
}

/** `file:line`; empty when there is no file. */
export function placeText({ file, line }: Finding): string {
  return file ? `${file}${line ? `:${line}` : ''}` : ''
}

export function isInRepository(file: string | undefined): file is string {
  return file !== undefined && file !== '' && !OUTSIDE.test(file)
}

export function objectLabel(object: ObjectId, release: ReleaseReport): string {
  const isElsewhere = object.namespace && object.namespace !== (release.namespace || 'default')
  return isElsewhere ? `${nameOf(object)} (${object.namespace})` : nameOf(object)
}

/** What happens to a release, which says more than that it is valid. */
function resolveStatus({ status, change }: ReleaseReport): ReleaseStatus {
  return status === 'valid' && change ? change.action : status
}

/** `not attempted`, `downgrade`, `installed`… */
export function statusText(release: ReleaseReport): string {
  if (release.change?.staysInstalled) return 'stays installed'
  const status = resolveStatus(release).replace('-', ' ')
  return release.change?.downgrade ? status.replace('upgrade', 'downgrade') : status
}

/** The same, in the words of the command. The report calls the rollback of a dry run an upgrade. */
export function actionText(release: ReleaseReport, { command }: RedactedReport): string {
  return command === 'rollback' && release.status === 'upgrade' ? 'roll back' : statusText(release)
}

/** A rollback gives the id of the oldest run that it undoes, and not its own. */
export function runLabel({ command }: RedactedReport): string {
  return command === 'rollback' ? 'Undoes run' : 'Run'
}

export function isChanging(release: ReleaseReport): boolean {
  return /^(?:install|upgrade|delete)/.test(resolveStatus(release))
}

export function wasChanged({ status }: ReleaseReport): boolean {
  return status === 'installed' || status === 'upgraded' || status === 'deleted'
}

/** helm was at work on it, whatever came of that. */
export function wasAttempted(release: ReleaseReport): boolean {
  return wasChanged(release) || release.status === 'failed' || release.status === 'rolled-back'
}

/** Its change did not come about, or was undone again. The change that `rollback` shows is the rollback itself. */
export function isOnlyPlanned({ status, change }: ReleaseReport, { command }: RedactedReport): boolean {
  const isUndone = status === 'rolled-back' && command !== 'rollback'
  return (isUndone || status === 'failed' || status === 'not-attempted') && Boolean(change?.objects.length)
}

export function isMajorUpgrade({ rule, severity }: Finding): boolean {
  return rule === 'major-upgrade' && severity !== 'notice'
}

/** It deletes or downgrades a release. */
export function isRisky(release: ReleaseReport): boolean {
  return /^(?:delete|downgrade)/.test(statusText(release))
}

/** One version, two when it moves, or three when it moved and was rolled back. */
export function listVersions(
  { change, version, status }: ReleaseReport,
  { command }: RedactedReport,
): string[] {
  const versions = [...new Set([change?.fromVersion ?? '', change?.toVersion ?? ''])].filter(Boolean)
  if (status === 'rolled-back' && command !== 'rollback' && versions.length > 1)
    return [...versions, ...versions.slice(0, 1)]
  return versions.length > 0 ? versions : [version].filter(Boolean)
}

/**
 * helm's revision before and after, with a dash for none; empty when it had none at either time. A release that was
 * cancelled or lost its cluster has a revision that nobody has read.
 */
export function listRevisions({ status, revisionBefore, revisionAfter }: ReleaseReport): string[] {
  if (!revisionBefore && !revisionAfter) return []
  const both = [revisionBefore ?? '–', revisionAfter ?? (status === 'failed' ? 'unknown' : '–')]
  return [...new Set(both.map(String))]
}

export function objectsBy(change: Change | undefined, action: ObjectReport['action']): ObjectReport[] {
  return change?.objects.filter((object) => object.action === action) ?? []
}

/** The encrypted files whose keys change. */
export function listKeyChanges({ secretFiles = [] }: RedactedReport): SecretFileReport[] {
  return secretFiles.filter(({ added, changed, removed }) => [added, changed, removed].flat().length > 0)
}

/** `2 added, 1 removed`, after `planned:` if that did not come about. */
export function objectCounts(release: ReleaseReport, report: RedactedReport): string {
  // The three words happen to sort in the order in which they are shown.
  const counts = tally(release.change?.objects.map(({ action }) => action).sort() ?? [])
  return isOnlyPlanned(release, report) ? `planned: ${counts}` : counts
}

/** `2 installed, 1 failed`, in the order in which each word first comes. */
export function tally(words: string[]): string {
  return [...groupBy(words, (word) => word)].map(([word, all]) => `${all.length} ${word}`).join(', ')
}
