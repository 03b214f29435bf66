import type { Place } from '../support/failure.ts'
import { identify, type ReleaseId } from './release.ts'
import type { Rule } from './rules.ts'

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'notice'] as const
export type Severity = (typeof SEVERITIES)[number]

export interface Finding extends Partial<Place> {
  rule: Rule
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

/** Before the config has had its say. `capped`: it is on a release that this run does not deploy, so at most a warning. */
export type RawFinding = Finding & { capped?: boolean }

/** The fields that tie a finding to a release. */
export function about(
  release: ReleaseId,
): Pick<Finding, 'release' | 'namespace' | 'environment' | 'kubeContext'> {
  const { name, ...rest } = identify(release)
  return { release: name, ...rest }
}

/** What a finding says, before it is tied to a release and a place. */
type Remark = Pick<Finding, 'rule' | 'severity' | 'message'>

export function findingOn(release: ReleaseId, { rule, severity, message }: Remark, place?: Place): Finding {
  return { rule, severity, message, ...about(release), ...place }
}
