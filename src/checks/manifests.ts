// Runs the manifest rules on each cluster's releases, with all that they need from clusters and registries.
import { groupBy } from '../base/data.ts'
import type { Unchecked } from '../base/finding.ts'
import { isCrd, servedApis } from '../base/manifest.ts'
import type { Release, Render } from '../base/release.ts'
import { count } from '../base/words.ts'
import { Registries } from '../charts/registry/registry.ts'
import { rememberFiles } from '../helm/chart.ts'
import type { Cluster, Clusters } from '../helm/cluster.ts'
import { Renderer, type RenderContext } from '../helm/renderer.ts'
import type { Orphan } from '../helm/run.ts'
import { findStorageKind } from '../helm/writing.ts'
import type { Plan, Step } from '../plan/plan.ts'
import type { Context } from '../settings/context.ts'
import {
  allReleases,
  byCluster,
  clusterKey,
  isRendered,
  lacksRender,
  mergeResults,
  NOTHING,
  type Finished,
  type Stack,
  type StageResult,
} from '../stack/stack.ts'
import { viewCluster } from './cluster/view.ts'
import { placeFault } from './origin/field.ts'
import { listImagesToCheck } from './readers/images.ts'
import { listPods } from './readers/pods.ts'
import { placeObjects, type Dropped, type RenderedStack } from './rule.ts'
import { ALREADY_THERE, checkStack, findAlreadyThere, listUnchecked } from './run-rules.ts'
import { renderAgain } from './second-look.ts'

/** What came before the stack: a cluster, or a base revision. */
export interface Earlier {
  plan?: Plan
  clusters?: Clusters
  base?: Stack
  orphans?: () => Promise<readonly Orphan[]>
}

export async function checkManifests(
  context: RenderContext & Pick<Context, 'config'>,
  stack: Stack,
  { clusters, base, plan, orphans }: Earlier,
): Promise<StageResult<never>> {
  const { options, config } = context
  const filesOf = rememberFiles()
  const renderer = new Renderer(context, clusters)
  const registries = new Registries(context)
  const check = async (group: Finished[], connection?: string[]): Promise<StageResult<never>> => {
    const byRelease = new Map(group.map((entry) => [entry.release, entry]))
    const rendered = group.filter(isRendered)
    const renders = rendered.map(({ render }) => render)
    if (!group[0]) return NOTHING
    const cluster = connection && (await clusters?.at(connection))
    const objects = renders.flatMap((render) => render.objects)
    const shipped = objects.filter((object) => object.fromCrdsFolder)
    const ofBase = base && listRenders(base, group[0].release)
    const baseCrds = ofBase?.flatMap((render) => render.objects.filter(isCrd)) ?? []
    const isWhole = connection !== undefined && !stack.incomplete && options.selectors.length === 0
    const steps = plan?.steps.filter(({ release }) => byRelease.has(release))
    const live = cluster && !cluster.outOfReach ? await viewCluster(cluster, renders, steps ?? []) : undefined
    const images = options.checkImages ? await findMissingImages(registries, { renders, steps }) : undefined
    const secondRenders = await renderAgain({ steps, filesOf }, rendered, renderer, context.scratch)
    const checked: RenderedStack = {
      renders,
      steps,
      dropped: cluster
        ? await readDropped(cluster, [...byRelease.keys()], steps ?? [], orphans)
        : listDropped(plan?.steps ?? [], group[0].release),
      secondRenders,
      storesElsewhere: !findStorageKind(context.env),
      config,
      complete: isWhole && !group.some(lacksRender) && !objects.some(({ unreadable }) => unreadable),
      kubeVersion: options.kubeVersion ?? cluster?.report.version,
      clusterApis: new Set([
        ...options.apiVersions,
        ...(cluster?.apis ?? []),
        ...baseCrds.flatMap(servedApis),
      ]),
      earlierCrds:
        cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : baseCrds,
      upgradesCrds: options.upgradeCrds,
      held: live?.held,
      liveCrds: live?.liveCrds,
      liveWebhooks: live?.liveWebhooks,
      missingImages: images?.missingImages,
      filesOf,
      placeOfValue: ({ release }, path) => byRelease.get(release)?.placeOfValue(path),
    }
    const faults = checkStack(checked)
    const old = findAlreadyThere(checked, faults, config, ofBase)
    const found = faults.map((fault) => ({
      ...placeFault(fault, byRelease.get(fault.render.release)),
      ...(old.has(fault) && { capped: true, message: `${fault.message} ${ALREADY_THERE}` }),
    }))
    const unchecked = [listUnchecked(checked), ...[live, images].map((part) => part?.unchecked ?? [])].flat()
    return { ...NOTHING, found, unchecked }
  }
  return mergeResults(
    await Promise.all([
      ...byCluster(stack.releases).map((group) => check(group, group.find(isRendered)?.connection)),
      // A catalogue's entries stand alone.
      ...stack.catalogue.map((entry) => check([entry])),
    ]),
  )
}

/** Those that go to the same cluster as the release. */
function listRenders(stack: Stack, release: Release): Render[] {
  return allReleases(stack)
    .filter(isRendered)
    .flatMap(({ render }) => (clusterKey(render.release) === clusterKey(release) ? render : []))
}

/** The releases that the base has and the stack no longer declares or enables, in the cluster of `neighbour`. */
function listDropped(steps: readonly Step[], neighbour: Release): Dropped[] {
  return steps.flatMap(({ release, action, comparison: { before, after } }) =>
    action === 'none' && before && !after && clusterKey(release) === clusterKey(neighbour)
      ? { release, objects: before.objects }
      : [],
  )
}

/** The same, from a cluster. They are read only where a step installs a release that may take the place of one. */
async function readDropped(
  cluster: Cluster,
  releases: readonly Release[],
  steps: readonly Step[],
  orphans?: () => Promise<readonly Orphan[]>,
): Promise<Dropped[]> {
  if (!steps.some(({ action }) => action === 'install')) return []
  const candidates = [
    ...((await orphans?.()) ?? []).filter((orphan) => orphan.cluster.id === cluster.id),
    ...releases.filter(({ enabled }) => !enabled),
  ].map(({ name, namespace }) => ({ name, namespace: cluster.namespaceOf({ name, namespace }) }))
  const read = async (release: Dropped['release']): Promise<Dropped[]> => {
    const isPlanned = steps.some(
      (step) => step.release.name === release.name && cluster.namespaceOf(step.release) === release.namespace,
    )
    const listing = isPlanned ? undefined : await cluster.listing(release)
    return listing ? [{ release, objects: (await cluster.stored(release, listing.revision)).objects }] : []
  }
  // The credentials need not reach the namespace of a release that is switched off.
  const results = await Promise.allSettled(candidates.map(read))
  return results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []))
}

const MAX_NAMED = 5

/** For check-images: asks the registries for the images that a stack brings. */
async function findMissingImages(
  registries: Registries,
  stack: Pick<RenderedStack, 'renders' | 'steps'>,
): Promise<{ missingImages: Set<string>; unchecked: Unchecked[] }> {
  const uses = listImagesToCheck(listPods(placeObjects(stack)), stack.steps)
  const answers = await Promise.all(
    uses.map(async (use) => ({ ...use, answer: await registries.findImage(use.parsed) })),
  )

  const open = answers.flatMap(({ answer, ...use }) =>
    typeof answer === 'object' ? { ...use, cause: answer.unchecked } : [],
  )
  const unchecked = [...groupBy(open, ({ parsed, cause }) => `at ${parsed.registry}, since ${cause}`)].map(
    ([why, group]) => {
      const all = new Set(group.map(({ image }) => image))
      const shown = group.flatMap(({ image, pod }) => (pod.render.opaque ? [] : image))
      const named = [...new Set(shown)].slice(0, MAX_NAMED)
      const list = named.length > 0 ? ` (${named.join(', ')}${all.size > named.length ? ', …' : ''})` : ''
      return { cause: `${count(all.size, 'image')}${list} could not be checked ${why}.` }
    },
  )
  return {
    missingImages: new Set(answers.flatMap(({ image, answer }) => (answer === 'missing' ? image : []))),
    unchecked,
  }
}
