// The two states of a release, with everything concealed that a secret flows into or may have flowed into.
import type { Fields } from '../base/data.ts'
import { parseBody, type Manifest } from '../base/manifest.ts'
import { looksGenerated } from '../base/secrets/secret-names.ts'
import { concealAlike, concealUnproven } from './flow.ts'
import type { Trace } from './trace.ts'

/** What is known of one state. Without a trace, an opaque one may hold a secret anywhere. */
export interface Side {
  readonly objects: readonly Manifest[]
  readonly opaque: boolean
  readonly trace?: Trace
  /** helm stored it, so it may have had secrets without saying so. */
  readonly isDeployed: boolean
  /** What `Trace.digest` gave when it was applied. */
  readonly shownDigest?: string
}

export interface Views {
  /** The old and the new object, concealed. Absent when only paths may be shown. */
  readonly view?: (was: Manifest, object: Manifest) => [Fields, Fields]
  /** Old values are hidden that may have been harmless. */
  readonly isUnproven: boolean
  readonly showsName: (object: Manifest, side: Side | undefined) => boolean
}

export function chooseViews(before: Side | undefined, after: Side | undefined, releaseName: string): Views {
  const { trace } = after ?? {}
  const isUntraced = before?.opaque === true && !before.trace
  const isSuspect =
    isUntraced || (before?.isDeployed === true && (after?.opaque || trace?.hasFlow()) === true)
  const isProven = isSuspect && trace !== undefined && before.shownDigest === trace.digest(before.objects)
  const isUnproven = isSuspect && !isProven
  const isBlind = !trace && (after?.opaque === true || isUntraced)
  const namedBySecrets = new Set(
    after?.objects
      .filter((object) => trace?.showsName(object, releaseName) === false)
      .map(({ kind }) => kind),
  )
  const showsName = (object: Manifest, side: Side | undefined) => {
    if (side?.trace) return side.trace.showsName(object, releaseName)
    const isDoubtful = side === before ? isUnproven : side?.opaque === true
    return (
      !isDoubtful ||
      !(namedBySecrets.has(object.kind) || looksGenerated(object.name.replace(releaseName, '')))
    )
  }
  if (isBlind) return { isUnproven, showsName }

  const view = (was: Manifest, object: Manifest): [Fields, Fields] => {
    const next = trace?.view(object) ?? parseBody(object)
    const old = before?.trace?.view(was) ?? parseBody(was)
    if (trace && isUnproven) return [concealUnproven(old, next, trace.isSpelledOut), next]
    return trace || before?.trace ? [concealAlike(old, next), concealAlike(next, old)] : [old, next]
  }
  return { view, isUnproven, showsName }
}
