// What the checks of preflight are given, and what they give back.
import type { Path } from '../../../base/data.ts'
import type { Unchecked } from '../../../base/finding.ts'
import type { KubeObject } from '../../../kubernetes/client.ts'
import type { Refuser } from '../../../kubernetes/refusal.ts'
import type { DriftCheck } from '../../../plan/drift.ts'
import type { LiveObject, LiveRelease } from '../../../plan/live-release.ts'
import type { Planned } from '../../../plan/plan.ts'
import type { MayShow } from '../drift.ts'

/** A step that changes its release. */
export interface PendingStep extends Planned<LiveRelease> {
  /** The credentials are known to be those that deploy, so a right that they lack stops the deploy. */
  isDeployer: boolean
  /** A helmfile hook runs between the plan and this release's turn. */
  followsHook: boolean
  /** Whether its chart or values hold this text. */
  mentions: (word: string) => boolean
  /** Why apply may write something else than what was rendered. It continues "because". */
  doubt?: string
  mayShow: MayShow
  drift: DriftCheck
}

/** An object that the step writes. */
export type Written = LiveObject & { rendered: KubeObject }

export type Ground = Refuser | 'foreign' | 'rights' | 'kind' | 'namespace' | 'flags'

export interface Refusal {
  ground: Ground
  /** Absent when the release as a whole is refused. */
  object?: LiveObject
  /** The object is taken, but its pods are not. */
  ofPods?: boolean
  field?: Path
  /** Whole sentences. */
  reason: string
  /** In place of the usual way out for the ground. */
  advice?: string
  /** Why it is not certain, where the check itself knows. It continues "because". */
  doubt?: string
}

export type TrialOutcome = Refusal | Unchecked

export function isRefusal(outcome: TrialOutcome): outcome is Refusal {
  return 'ground' in outcome
}
