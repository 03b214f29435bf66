// The Plan: what a deploy will do, step by step. It is built once, from a base revision or from a cluster, and the
// diff, the rules, the preflight, the digest, the summary and the executor only read it.
import { isHook, kindOf, type Manifest } from '../base/manifest.ts'
import { isToBeUninstalled, type Release } from '../base/release.ts'
import type { ReleaseState } from '../helm/release-state.ts'
import type { Owner } from '../helm/writing.ts'
import type { Answer } from '../kubernetes/answer.ts'
import type { KubeObject, ObjectRef } from '../kubernetes/client.ts'
import { compareReleases, type CompareOptions, type Comparison } from './compare.ts'
import { Forecast, type Fate } from './fate.ts'
import { orderSteps } from './order.ts'

export interface Plan<S extends Step = Step> {
  /** In the order in which they run. */
  readonly steps: readonly S[]
}

/** What helm is asked to do with a release. */
export type Action = 'install' | 'upgrade' | 'uninstall' | 'rollback' | 'none'

export interface Step<O extends ObjectStates = ObjectStates> {
  readonly release: Release
  readonly action: Action
  /** The release before and after, and how the two differ. */
  readonly comparison: Comparison
  /** Whether helm sends the objects by server-side apply, which refuses more than the requests of Helm 3. */
  readonly serverSide: boolean
  /** Whether a server-side apply overwrites the fields that someone else has set, instead of failing on them. */
  readonly forcesConflicts: boolean
  /** Why helmfile will uninstall the release and install it again, instead of upgrading it. */
  readonly reinstall: string | undefined
  /** Those of the chart's crds/ that are sent, before anything else. */
  readonly crds: readonly Manifest[]
  /** The chart's hooks that the action sets off, in the order of their events. */
  readonly hooks: readonly HookRun[]
  /** Every object that the release has before or after, but for hooks and crds/. */
  readonly objects: readonly ObjectChange<O>[]
}

/** One object of one cluster, whatever its API version. */
export interface ObjectStates {
  readonly key: string
  /** The namespace is empty for a kind that has none. */
  readonly ref: Required<ObjectRef>
  /** `after`, or else `before`. */
  readonly manifest: Manifest
  readonly before?: Manifest
  readonly after?: Manifest
  /** The server's answer for it, where a server was asked. */
  readonly live?: Answer<KubeObject>
  /** The server has it in no API version. */
  readonly isMissing?: boolean
}

export type ObjectChange<O extends ObjectStates = ObjectStates> = O & {
  readonly fate: Fate
  /** The other release that owns it when this step's turn comes. */
  readonly owner?: Owner
}

/** `before` is the object that has the hook's name by then, of whichever release. */
export type HookRun = ObjectChange & { readonly event: string }

/** What a source of "before" knows of one release. */
export interface Draft<O extends ObjectStates = ObjectStates> {
  readonly release: Release
  readonly before: ReleaseState | undefined
  readonly after: ReleaseState | undefined
  readonly options: CompareOptions
  readonly serverSide: boolean
  /** Why it is deployed again even if it is unchanged. */
  readonly redeploy?: string
  /** The user has asked for edits by hand to be undone. */
  readonly undoesDrift?: boolean
  /** `after` is a revision that helm has stored, and helm is to roll back to it. */
  readonly restores?: boolean
  /** As `pairObjects` gives them. */
  readonly objects: readonly O[]
  readonly hooks: readonly ObjectStates[]
}

export type Planned<D extends Draft> = Omit<D, 'objects' | 'hooks'> & Step<D['objects'][number]>

/** `drafts` are in the order of the stack. Whatever else they hold is passed on in the steps. */
export function buildPlan<D extends Draft>(drafts: readonly D[]): Plan<Planned<D>> {
  const forecast = new Forecast(drafts)
  const steps = orderSteps(drafts).map((draft): Planned<D> => {
    const { release, before, after, options, redeploy, serverSide, undoesDrift = false } = draft
    // A release that is deployed again in any case, as after a failure, needs no further reason.
    const missing = options.doubts?.length ? [] : forecast.listMissing(draft)
    let comparison = compareReleases(before, after, { ...options, missing })
    if (redeploy && comparison.action === 'unchanged')
      comparison = compareReleases(before, after, { ...options, doubts: [redeploy] })
    const action = draft.restores ? 'rollback' : chooseAction(release, comparison)
    // helm refuses --force-conflicts without server-side apply, and beside --force-replace.
    const { forceConflicts, force } = release.settings
    const forcesConflicts = forceConflicts || (undoesDrift && serverSide && !force)
    return { ...draft, action, comparison, forcesConflicts, ...forecast.run(draft, action, comparison) }
  })
  return { steps }
}

/** helmfile uninstalls only a release that says `installed: false`. One that has left the helmfile stays. */
function chooseAction(release: Release, { action }: Comparison): Action {
  if (action === 'delete') return isToBeUninstalled(release) ? 'uninstall' : 'none'
  return action === 'unchanged' ? 'none' : action
}

/** Joins the two sides of a release object by object. `findNamespace` says where an object ends up in `cluster`. */
export function pairObjects(
  sides: Pick<Draft, 'before' | 'after'>,
  cluster: string,
  findNamespace: (object: Manifest) => string,
): Pick<Draft, 'objects' | 'hooks'> {
  const locate = (manifest: Manifest) => {
    const { apiVersion, kind, name } = manifest
    const ref = { apiVersion, kind, name, namespace: findNamespace(manifest) }
    return { key: [cluster, kindOf(ref), ref.namespace, name].join('\0'), ref, manifest }
  }
  const objects = new Map<string, ObjectStates>()
  const hooks: ObjectStates[] = []
  for (const side of ['before', 'after'] as const)
    for (const manifest of sides[side]?.objects ?? []) {
      if (manifest.fromCrdsFolder) continue
      const object = { ...locate(manifest), [side]: manifest }
      if (isHook(manifest)) hooks.push(object)
      else objects.set(object.key, { ...objects.get(object.key), ...object })
    }
  return { objects: [...objects.values()], hooks }
}
