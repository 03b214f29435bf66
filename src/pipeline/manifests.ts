// Runs the manifest rules on each cluster's releases, and puts what they see on a line.
import { join } from 'node:path'
import { checkStack } from '../rules/check.ts'
import type { Observation } from '../rules/stack.ts'
import type { Clusters } from '../adapters/kube/cluster.ts'
import { readChart } from '../adapters/helm/chart.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { servedApis, isCrd, nameOf, type Manifest } from '../model/manifest.ts'
import type { ChartFiles } from '../model/release.ts'
import type { Place } from '../support/failure.ts'
import { readText } from '../support/files.ts'
import { remember } from '../support/maps.ts'
import { byCluster, clusterOf, lacksRender, rendersOf, type Stack, type Subject } from './subject.ts'

/** What came before the stack: the cluster's CRDs, or those of a base revision. */
interface Earlier {
  clusters?: Clusters
  base?: Stack
}

export async function checkManifests(
  context: Context,
  stack: Stack,
  earlier: Earlier,
): Promise<RawFinding[]> {
  const { options, config } = context
  const charts = new Map<string, ChartFiles>()
  const found: RawFinding[] = []
  for (const group of byCluster(stack.subjects)) {
    const renders = rendersOf(group)
    const first = group.find(({ render }) => render)
    if (!first) continue
    const cluster = first.origin && (await earlier.clusters?.at(first.connection))
    const shipped = renders.flatMap(({ objects }) => objects.filter((object) => object.fromCrdsFolder))
    const ofBase = crdsOf(earlier.base, first)
    const isWhole = first.origin !== undefined && !stack.incomplete && options.selectors.length === 0
    const observations = checkStack({
      renders,
      config,
      complete: isWhole && !group.some(lacksRender),
      kubeVersion: options.kubeVersion ?? cluster?.report.version,
      clusterApis: new Set([...options.apiVersions, ...(cluster?.apis ?? []), ...ofBase.flatMap(servedApis)]),
      earlierCrds:
        cluster && shipped.length > 0 ? await cluster.crds(shipped.map(({ name }) => name)) : ofBase,
      filesOf: ({ path }) => remember(charts, path, () => readChart(path)),
    })
    for (const observation of observations) {
      const { render, object } = observation
      const subject = group.find((one) => one.render === render)
      const place =
        (observation.valuesPath && subject?.placeOfValue(observation.valuesPath)) ?? placeInChart(observation)
      const finding = findingOn(render.release, observation, place ?? render.release.place)
      found.push(object ? { ...finding, object: nameOf(object) } : finding)
    }
  }
  return found
}

function crdsOf(base: Stack | undefined, { release }: Subject): Manifest[] {
  return rendersOf(base?.subjects ?? [])
    .filter((render) => clusterOf(render.release) === clusterOf(release))
    .flatMap(({ objects }) => objects.filter(isCrd))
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
