// Runs the manifest rules on each cluster's releases, and puts what they see on a line.
import { join } from 'node:path'
import { checkStack, listUnchecked } from '../rules/check.ts'
import type { Observation, RenderedStack } from '../rules/stack.ts'
import type { Clusters } from '../adapters/kube/cluster.ts'
import { readChart } from '../adapters/helm/chart.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { servedApis, isCrd, nameOf, type Manifest } from '../model/manifest.ts'
import type { ChartFiles, Release } from '../model/release.ts'
import type { Place } from '../support/failure.ts'
import { readText } from '../support/files.ts'
import { remember } from '../support/maps.ts'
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

/** What came before the stack: the cluster's CRDs, or those of a base revision. */
interface Earlier {
  clusters?: Clusters
  base?: Stack
}

export async function checkManifests(
  context: Context,
  stack: Stack,
  { clusters, base }: Earlier,
): Promise<StageResult<never>> {
  const { options, config } = context
  const charts = new Map<string, ChartFiles>()
  const check = async (group: Finished[], connection?: string[]): Promise<StageResult<never>> => {
    const rendered = new Map(group.filter(isRendered).map((one) => [one.render, one]))
    const renders = [...rendered.keys()]
    if (!renders[0]) return NOTHING
    const cluster = connection && (await clusters?.at(connection))
    const objects = renders.flatMap((render) => render.objects)
    const shipped = objects.filter((object) => object.fromCrdsFolder)
    const ofBase = listCrds(base, renders[0].release)
    const isWhole = connection !== undefined && !stack.incomplete && options.selectors.length === 0
    const checked: RenderedStack = {
      renders,
      config,
      complete: isWhole && !group.some(lacksRender) && !objects.some(({ unreadable }) => unreadable),
      kubeVersion: options.kubeVersion ?? cluster?.report.version,
      clusterApis: new Set([...options.apiVersions, ...(cluster?.apis ?? []), ...ofBase.flatMap(servedApis)]),
      earlierCrds:
        cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : ofBase,
      filesOf: ({ path }) => remember(charts, path, () => readChart(path)),
    }
    const found = checkStack(checked).map((observation): RawFinding => {
      const { render, object, valuesPath } = observation
      const place =
        (valuesPath && rendered.get(render)?.placeOfValue(valuesPath)) ?? placeInChart(observation)
      const finding = findingOn(render.release, observation, place ?? render.release.place)
      return object ? { ...finding, object: nameOf(object) } : finding
    })
    return { ...NOTHING, found, unchecked: listUnchecked(checked) }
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

/** Only a chart in the checkout has a template that its user can edit. */
function placeInChart({ render: { chart }, object, needle }: Observation): Place | undefined {
  if (!chart.origin || !object || !needle) return undefined
  const file = join(chart.origin, object.template.slice(object.template.indexOf('/') + 1))
  const lines = readText(file)?.split('\n')
  if (!lines) return undefined
  const hits = lines.flatMap((line, index) => (line.includes(needle) ? [index + 1] : []))
  return { file, line: hits[0] ?? 1, ...(hits.length !== 1 && { approximate: true }) }
}
