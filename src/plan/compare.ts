// Decides whether a release changes. base-ref, plan, apply and rehearse all ask here, and nowhere else.
// Unchanged must be proven, by equal inputs or by equal objects. Any doubt is a change.
import { isDeepStrictEqual } from 'node:util'
import { groupBy } from '../base/data.ts'
import { groupOf, isHook, isTest, nameOf, parseBody, type Manifest } from '../base/manifest.ts'
import type { ChangeAction } from '../base/report.ts'
import { count } from '../base/words.ts'
import { areSameInputs, type ReleaseState } from '../helm/release-state.ts'

export interface CompareOptions {
  /** The namespace of an object that names none. */
  readonly namespace: string
  /** Sentences that say why the release may change although nothing shows it. */
  readonly doubts?: readonly string[]
  /** The hooks that count. It is all but the tests, unless the user's diff flags say otherwise. */
  readonly hooks?: 'none' | 'all'
  /** Both sides are renders, and `upgrade-crds` will apply what their `crds/` differ in. */
  readonly upgradesCrds?: boolean
  /** How the cluster's CRDs differ from the `crds/` that `upgrade-crds` will apply. */
  readonly crds?: readonly ObjectDifference[]
  /** The objects of `after` that were deployed, and that the cluster no longer has. */
  readonly missing?: readonly Manifest[]
}

export type ObjectDifference =
  | { readonly action: 'added'; readonly after: Manifest }
  | { readonly action: 'changed'; readonly before: Manifest; readonly after: Manifest }
  | { readonly action: 'removed'; readonly before: Manifest }

/** It holds whole objects, secrets and all. `describeChange` makes of it what may be shown. */
export interface Comparison {
  readonly action: ChangeAction
  readonly before: ReleaseState | undefined
  readonly after: ReleaseState | undefined
  readonly options: CompareOptions
  readonly objects: readonly ObjectDifference[]
  readonly doubts: readonly string[]
}

const CONDITIONAL =
  'Its chart or values differ, and the chart renders otherwise on a cluster or in an upgrade, so it may change although these two renders are the same.'

export function compareReleases(
  before: ReleaseState | undefined,
  after: ReleaseState | undefined,
  options: CompareOptions,
): Comparison {
  const sides = { before, after, options }
  const { crds = [], missing = [] } = options
  const notes = [
    crds.length > 0 &&
      `upgrade-crds first applies ${count(crds.length, 'CRD')} from the chart's crds/. A rollback does not undo that.`,
    missing.length > 0 &&
      `The cluster lacks ${count(missing.length, 'object')} of the release, so it is deployed again.`,
  ].filter((note) => note !== false)
  const withCluster = (differences: ObjectDifference[]) => {
    const known = [...crds, ...missing.map((object) => ({ action: 'added', after: object }) as const)]
    const name = (difference: ObjectDifference) =>
      'after' in difference ? `${nameOf(difference.after)} ${difference.after.namespace}` : ''
    const names = new Set(known.map(name))
    return [...known, ...differences.filter((difference) => !names.has(name(difference)))]
  }
  if (!before || !after) {
    const action = (before && 'delete') ?? (after && 'install') ?? 'unchanged'
    return { ...sides, action, objects: withCluster(compareObjects(before, after, options)), doubts: notes }
  }
  // Equal inputs make the same release, whatever random values and times its chart renders.
  const objects = withCluster(
    areSameInputs(before.inputs, after.inputs) ? [] : compareObjects(before, after, options),
  )
  const differs = objects.length > 0 || before.version !== after.version
  const doubts = [
    ...(options.doubts ?? []),
    ...notes,
    ...(!differs && mayHideChange(before, after) ? [CONDITIONAL] : []),
  ]
  return { ...sides, action: differs || doubts.length > 0 ? 'upgrade' : 'unchanged', objects, doubts }
}

/** Two renders that no cluster had a part in do not show the branches that only a cluster opens. */
function mayHideChange({ inputs: before }: ReleaseState, { inputs: after }: ReleaseState): boolean {
  if (!before || !after || !(before.conditionalOn ?? after.conditionalOn)) return false
  return !isDeepStrictEqual(
    [before.chart, before.patches, before.conditionalOn],
    [after.chart, after.patches, after.conditionalOn],
  )
}

function compareObjects(
  before: ReleaseState | undefined,
  after: ReleaseState | undefined,
  { namespace, hooks, upgradesCrds = false }: CompareOptions,
): ObjectDifference[] {
  const counts = (object: Manifest) => {
    // helm installs a chart's crds/ once, and neither upgrades nor removes it.
    if (object.fromCrdsFolder) return !before || upgradesCrds
    if (!isHook(object)) return true
    // An uninstall does not touch what hooks created.
    return after !== undefined && hooks !== 'none' && (hooks === 'all' || !isTest(object))
  }
  const old = indexObjects(before?.objects.filter(counts) ?? [], namespace)
  const next = indexObjects(after?.objects.filter(counts) ?? [], namespace)
  const differences: ObjectDifference[] = []
  for (const [identity, object] of next) {
    const was = old.get(identity)
    if (!was) differences.push({ action: 'added', after: object })
    else if (!isSameObject(was, object)) differences.push({ action: 'changed', before: was, after: object })
  }
  for (const [identity, object] of old)
    if (!next.has(identity) && !object.fromCrdsFolder) differences.push({ action: 'removed', before: object })
  return differences
}

function isSameObject(before: Manifest, after: Manifest): boolean {
  if (before.text === after.text) return true
  return !after.unreadable && isDeepStrictEqual(parseBody(before), parseBody(after))
}

/** In a fixed order, because a stored release and a render list their hooks differently. */
function indexObjects(objects: Manifest[], namespace: string): Map<string, Manifest> {
  const sorted = objects
    .map((object) => {
      const identity = [object.kind, object.name, object.namespace || namespace, groupOf(object)].join('\0')
      return { object, identity, order: `${identity}\0${object.hooks.join()}` }
    })
    .sort((a, b) => Number(a.order > b.order) - Number(a.order < b.order))
  // Two hooks may share a name, one for installs and one for upgrades.
  const indexed = new Map<string, Manifest>()
  for (const [identity, namesakes] of groupBy(sorted, ({ identity }) => identity))
    for (const [index, { object }] of namesakes.entries()) indexed.set(`${identity}\0${index}`, object)
  return indexed
}
