// The two plans of a rehearsal: from an empty cluster to the base revision, and from there to the checkout.
import { isHook, servedApis, type Manifest } from '../../base/manifest.ts'
import { appliesServerSide, isToBeUninstalled, type Release } from '../../base/release.ts'
import type { RenderJob } from '../../helm/job.ts'
import { collectInputs, type ReleaseState } from '../../helm/release-state.ts'
import { readScope } from '../../kubernetes/kinds.ts'
import type { CompareOptions } from '../../plan/compare.ts'
import { buildPlan, pairObjects, type Draft, type Plan, type Planned } from '../../plan/plan.ts'
import type { Context } from '../../settings/context.ts'
import { isRendered, type Finished } from '../../stack/stack.ts'
import type { DeployContext } from '../execute.ts'

export type RehearsalContext = DeployContext & Pick<Context, 'config' | 'root' | 'scratch'>

/** A release as one revision has it. One that renders only on a cluster has no objects yet. */
export type Deployable = ReleaseState & { readonly job: RenderJob }

/** Without `after`, the release is to be uninstalled. */
export interface Wanted {
  readonly release: Release
  readonly after: Deployable | undefined
}

export type RehearsalStep = Planned<Draft & Wanted & { readonly before: Deployable | undefined }>

/** Gives nothing for a release that apply neither deploys nor uninstalls. */
export function readWanted(finished: Finished): Wanted[] {
  const { release } = finished
  if (!('job' in finished)) return isToBeUninstalled(release) ? [{ release, after: undefined }] : []
  const { job } = finished
  const [rendered, inputs] = isRendered(finished)
    ? [finished.render.objects, finished.inputs]
    : [[], collectInputs(job)]
  const objects = listWritten(release, rendered)
  return [{ release, after: { job, inputs, objects, version: job.chart.version, opaque: job.opaque } }]
}

/** Without those that the flags of the upgrade leave out. */
export function listWritten({ settings }: Release, objects: readonly Manifest[]): Manifest[] {
  return objects.filter(
    (object) => !(object.fromCrdsFolder && settings.skipsCrds) && !(isHook(object) && settings.skipsHooks),
  )
}

/** For one cluster that has `deployed`. */
export function planRehearsal(
  deployed: readonly Wanted[],
  wanted: readonly Wanted[],
  upgradesCrds: boolean,
): Plan<RehearsalStep> {
  const listApis = (stack: readonly Wanted[]) =>
    new Set(stack.flatMap(({ after }) => after?.objects.flatMap(servedApis) ?? []))
  const [old, next] = [listApis(deployed), listApis(wanted)]
  const changedApis = new Set([...old, ...next].filter((api) => old.has(api) !== next.has(api)))
  const listDoubts = ({ objects, job }: Deployable) => {
    if (objects.length === 0) return ['It renders only on a cluster.']
    const usesChanged = objects.some(({ apiVersion, kind }) => changedApis.has(`${apiVersion}/${kind}`))
    const mayReadChanged = job.chart.readsCluster && changedApis.size > 0
    return usesChanged || mayReadChanged ? ["The cluster's APIs change."] : []
  }

  // Two state files may declare one release, and the second finds it as the first has left it.
  const left = new Map(deployed.map(({ release, after }) => [slotOf(release), after]))
  return buildPlan(
    wanted.map(({ release, after }) => {
      const before = left.get(slotOf(release))
      left.set(slotOf(release), after)
      return draftStep({ release, before, after }, { upgradesCrds, doubts: after && listDoubts(after) })
    }),
  )
}

export function draftStep<T extends Pick<Draft, 'release' | 'before' | 'after'>>(
  sides: T,
  options: Omit<CompareOptions, 'namespace'>,
): T & Draft {
  const { release, before, after } = sides
  const namespace = namespaceOf(release)
  const scope = readScope([...(before?.objects ?? []), ...(after?.objects ?? [])])
  return {
    ...sides,
    ...pairObjects(sides, '', (object) => scope(object, namespace) ?? ''),
    options: { ...options, namespace },
    serverSide: appliesServerSide(release.settings),
  }
}

export function namespaceOf(release: Release): string {
  return release.namespace || 'default'
}

/** What helm knows a release by. */
export function slotOf(release: Release): string {
  return `${namespaceOf(release)}/${release.name}`
}
