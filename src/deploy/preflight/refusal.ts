// What the checks of preflight are given, and what they give back.
import type { Refuser } from '../../adapters/kube/refusal.ts'
import type { Action } from '../../model/report.ts'
import type { Path } from '../../support/data.ts'
import type { MayShow } from '../drift/describe.ts'
import type { Gap, LiveObject, LiveRelease } from '../live-release.ts'

/** A release that the run changes. */
export interface PendingRelease extends LiveRelease {
  action: Exclude<Action, 'unchanged'>
  /** The credentials are known to be those that deploy, so a right that they lack stops the deploy. */
  isDeployer: boolean
  /** A helmfile hook runs between the plan and this release's turn. */
  followsHook: boolean
  /** `updateStrategy: reinstallIfForbidden` */
  reinstalls: boolean
  /** Its `crds/` are applied before an upgrade too. */
  upgradesCrds: boolean
  /** Whether its chart or values hold this text. */
  mentions: (word: string) => boolean
  /** Why apply may write something else than what was rendered. It continues "because". */
  doubt?: string
  mayShow: MayShow
}

export type Cause = Refuser | 'foreign' | 'rights' | 'kind' | 'namespace' | 'flags'

export interface Refusal {
  cause: Cause
  /** Absent when the release as a whole is refused. */
  object?: LiveObject
  /** The object is taken, but its pods are not. */
  ofPods?: boolean
  field?: Path
  /** Whole sentences. */
  reason: string
  /** In place of the usual way out for the cause. */
  advice?: string
  /** Why it is not certain, where the check itself knows. It continues "because". */
  doubt?: string
}

export type Verdict = Refusal | Gap

export function isRefusal(verdict: Verdict): verdict is Refusal {
  return 'cause' in verdict
}
