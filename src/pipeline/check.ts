// Runs the manifest rules on each cluster's releases, and puts what they see on a line.
import { join } from 'node:path'
import { checkStack, listUnchecked } from '../rules/check.ts'
import type { EarlierRelease, Observation, RenderedStack, UpgradeSettings } from '../rules/stack.ts'
import type { Clusters } from '../adapters/kube/cluster.ts'
import { readChart } from '../adapters/helm/chart.ts'
import type { Declaration } from '../adapters/helmfile/declaration.ts'
import { locate } from '../adapters/helmfile/lines.ts'
import { readUpgradeSettings } from '../adapters/helmfile/upgrade-settings.ts'
import { Registries } from '../adapters/registry/registry.ts'
import type { Comparison } from '../diff/compare.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { servedApis, isCrd, nameOf, type Manifest } from '../model/manifest.ts'
import type { ChartFiles, Release } from '../model/release.ts'
import type { Place } from '../support/failure.ts'
import { isFile } from '../support/files.ts'
import { remember } from '../support/maps.ts'
import { readHeld } from './held.ts'
import { readLiveSchemas } from './live-schemas.ts'
import { findMissingImages } from './images.ts'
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
} from './stack.ts'

type Checked = Finished & { declaration?: Declaration }

/** What came before the stack: a cluster, or a base revision. */
export interface Earlier {
  /** How each release differs from what that has. */
  comparisons?: Map<Release, Comparison>
  clusters?: Clusters
  /** Whether helm will send each release by server-side apply, which depends on how it was installed. */
  serverSide?: Map<Release, boolean>
  base?: Stack
}

export async function checkManifests(
  context: Context,
  stack: Stack,
  { clusters, base, comparisons, serverSide }: Earlier,
): Promise<StageResult<never>> {
  const { options, config } = context
  const charts = new Map<string, ChartFiles>()
  const upgrades = new Map<Release, UpgradeSettings>()
  const registries = new Registries(context)
  const check = async (group: Checked[], connection?: string[]): Promise<StageResult<never>> => {
    const byRelease = new Map(group.map((one) => [one.release, one]))
    const renders = group.filter(isRendered).map(({ render }) => render)
    if (!group[0]) return NOTHING
    const cluster = connection && (await clusters?.at(connection))
    const objects = renders.flatMap((render) => render.objects)
    const shipped = objects.filter((object) => object.fromCrdsFolder)
    const ofBase = listCrds(base, group[0].release)
    const isWhole = connection !== undefined && !stack.incomplete && options.selectors.length === 0
    const live = cluster && !cluster.outOfReach ? await readHeld(cluster, renders) : undefined
    const readUpgrade = (release: Release) =>
      remember(upgrades, release, () => readUpgradeSettings(context, byRelease.get(release)?.declaration))
    const isServerSide = (release: Release) =>
      serverSide?.get(release) ?? readUpgrade(release).serverSide === true
    const deploying = group.filter(isRendered).flatMap(({ release, render, declaration }) => {
      const action = comparisons?.get(release)?.action
      const appliesCrds = options.upgradeCrds || (action === 'install' && isServerSide(release))
      const hasHook =
        declaration?.hasHookBeforeApply() === true ||
        ['presync', 'postsync'].some((event) => declaration?.hasHook(event))
      return action === 'unchanged' ? [] : [{ render, appliesCrds, hasHook }]
    })
    const schemas = live && cluster ? await readLiveSchemas(cluster, renders, deploying) : undefined
    const earlier = comparisons && listEarlier(group, comparisons)
    const images = options.checkImages ? await findMissingImages(registries, { renders, earlier }) : undefined
    const checked: RenderedStack = {
      renders,
      config,
      complete: isWhole && !group.some(lacksRender) && !objects.some(({ unreadable }) => unreadable),
      kubeVersion: options.kubeVersion ?? cluster?.report.version,
      clusterApis: new Set([...options.apiVersions, ...(cluster?.apis ?? []), ...ofBase.flatMap(servedApis)]),
      earlierCrds:
        cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : ofBase,
      upgradesCrds: options.upgradeCrds,
      held: live?.held,
      readUpgrade,
      appliesServerSide: ({ release }) => isServerSide(release),
      liveCrds: schemas?.liveCrds,
      liveWebhooks: schemas?.liveWebhooks,
      earlier,
      missingImages: images?.missingImages,
      filesOf: ({ path }) => remember(charts, path, () => readChart(path)),
    }
    const found = checkStack(checked).map((observation): RawFinding => {
      const {
        render: { release },
        object,
      } = observation
      const place = findPlace(byRelease.get(release), observation)
      const finding = findingOn(release, observation, place ?? release.place)
      return object ? { ...finding, object: nameOf(object) } : finding
    })
    const unchecked = [
      listUnchecked(checked),
      ...[live, schemas, images].map((part) => part?.unchecked ?? []),
    ].flat()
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

function listCrds(base: Stack | undefined, release: Release): Manifest[] {
  return (base ? allReleases(base) : [])
    .filter(isRendered)
    .filter((one) => clusterKey(one.release) === clusterKey(release))
    .flatMap(({ render }) => render.objects.filter(isCrd))
}

function listEarlier(group: Finished[], comparisons: Map<Release, Comparison>): EarlierRelease[] {
  return group.flatMap(({ release }) => {
    const { before, action } = comparisons.get(release) ?? {}
    return before ? { release, objects: before.objects, isUnchanged: action === 'unchanged' } : []
  })
}

export function findPlace(
  one: Checked | undefined,
  { render, valuesPath, inChart }: Pick<Observation, 'render' | 'valuesPath' | 'inChart'>,
): Place | undefined {
  if (!('chart' in render)) {
    const installed = render.release.installed ? undefined : one?.declaration?.field('installed')
    return installed && locate(installed)
  }
  // Only a chart in the checkout has files that its user can edit.
  const { origin } = render.chart
  const file = origin && inChart && join(origin, inChart.file)
  return (
    (valuesPath && one?.placeOfValue(valuesPath)) ?? (file && isFile(file) ? { ...inChart, file } : undefined)
  )
}
