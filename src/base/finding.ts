import { groupBy } from './data.ts'
import type { Place } from './failure.ts'
import { identify, type ReleaseId } from './release.ts'
import { listSome } from './words.ts'

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'notice'] as const
export type Severity = (typeof SEVERITIES)[number]

export interface Finding extends Partial<Place> {
  /** An id from checks/table.ts. */
  rule: string
  severity: Severity
  /** Plain text that says what is wrong and what to do. */
  message: string
  release?: string
  namespace?: string
  environment?: string
  kubeContext?: string
  /** `Kind/name` */
  object?: string
}

/** Before the config has had its say. */
export interface RawFinding extends Finding {
  /** It is on a release that this run does not deploy, so it is at most a warning. */
  capped?: boolean
  /** A key for what has to be mended. Findings of one rule that share it are reported as one. */
  sharedCause?: string
}

/** The fields that tie a finding to a release. */
export function about(
  release: ReleaseId,
): Pick<Finding, 'release' | 'namespace' | 'environment' | 'kubeContext'> {
  const { name, ...rest } = identify(release)
  return { release: name, ...rest }
}

export function findingOn(
  release: ReleaseId,
  { rule, severity, message }: Pick<Finding, 'rule' | 'severity' | 'message'>,
  place?: Place,
): Finding {
  return { rule, severity, message, ...about(release), ...place }
}

/** Something that a run could not check. */
export interface Unchecked {
  /** What was not checked, and why. With a subject it is the start of a sentence, and otherwise whole sentences. */
  cause: string
  /** An object or a release. Those with one cause are listed in one sentence. */
  subject?: string
}

/** What any stage or check has to say. */
export interface Findings {
  readonly found: readonly RawFinding[]
  readonly unchecked: readonly Unchecked[]
}

export function describeUnchecked(unchecked: readonly Unchecked[]): string[] {
  return [...groupBy(unchecked, ({ cause }) => cause)].map(([cause, group]) => {
    const subjects = [...new Set(group.flatMap(({ subject }) => subject ?? []))]
    return subjects.length > 0 ? `${cause}: ${listSome(subjects)}.` : cause
  })
}
