// Takes every release that the inputs name through the stages: discover, resolve, prepare and render.
import { availableParallelism } from 'node:os'
import { relative, resolve } from 'node:path'
import pLimit from 'p-limit'
import { settle } from '../base/async.ts'
import { groupBy } from '../base/data.ts'
import { isFile } from '../base/files.ts'
import type { RawFinding } from '../base/finding.ts'
import type { ChartStore } from '../charts/store.ts'
import type { Clusters } from '../helm/cluster.ts'
import { Renderer, type RenderHooks } from '../helm/renderer.ts'
import { adviseOnEnvironment } from '../helmfile/errors.ts'
import { takeInventory } from '../helmfile/inventory.ts'
import { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Target } from '../helmfile/run.ts'
import { findEntryPoint } from '../helmfile/states.ts'
import type { Context } from '../settings/context.ts'
import type { Options } from '../settings/input-table.ts'
import { loadCatalogue } from './catalogue.ts'
import { discover } from './discover.ts'
import { LockedClusters, type TakeLock } from './locked-clusters.ts'
import { prepare } from './prepare.ts'
import { renderReleases } from './render.ts'
import { markSecrets } from './second-render.ts'
import { hideInHelmfileErrors } from './secret-messages.ts'
import { SingleLoad, type Loaded } from './single-load.ts'
import {
  lacksRender,
  mergeResults,
  NOTHING,
  type Prepared,
  type ResolvedRelease,
  type Services,
  type Stack,
  type StageResult,
} from './stack.ts'
import { listTargets } from './targets.ts'

const LEFT_BY_MODE = {
  offline:
    'Mode offline contacts no repository and renders nothing: it is not known whether the pins exist, the charts render or the manifests work.',
  resolve:
    'Mode resolve renders nothing: it is not known whether the charts render with their values, or whether the manifests work.',
}

export async function loadStack(
  context: Context,
  store: ChartStore,
  { lock, ...given }: RenderHooks & { clusters?: Clusters; lock?: TakeLock } = {},
): Promise<Stack> {
  const { options } = context
  const targets = listTargets(options, context.env)
  const locked = given.clusters && lock && new LockedClusters(context, targets, given.clusters, lock)
  const clusters = locked ?? given.clusters
  const renderer = new Renderer(context, clusters, given)
  // Hooks may write into the checkout, so helmfile runs that could have some take turns.
  const limit = pLimit(options.mode === 'render' ? 1 : availableParallelism())
  const ofTargets = settle(
    targets.map((target) => limit(() => loadTarget(context, target, { store, renderer }, locked))),
  )
  const ofCatalogue = options.chartsFile
    ? loadCatalogue(context, options.chartsFile, { store, renderer: new Renderer(context) })
    : Promise.resolve(NOTHING)
  await settle<unknown>([ofTargets, ofCatalogue])
  const [parts, catalogue] = [await ofTargets, await ofCatalogue]
  const rendered = await renderReleases(context, mergeResults(parts).releases, renderer, clusters)
  await locked?.settle(rendered.releases.length > 0 && !rendered.releases.some(lacksRender))
  markSecrets(context, rendered.releases)
  context.signal.throwIfAborted()

  const { found, unchecked, incomplete } = mergeResults<unknown>([...parts, catalogue, rendered])
  const leftOut = catalogue.releases.filter(({ state }) => state === 'skipped').length
  const isEmptyCatalogue = targets.length === 0 && leftOut === catalogue.releases.length
  return {
    releases: rendered.releases,
    catalogue: catalogue.releases,
    graph: new ReleaseGraph(rendered.releases.map(({ release }) => release)),
    found: [
      ...found,
      ...(isEmptyCatalogue
        ? [reportEmptiness(context, '', catalogue)]
        : findEmptyEnvironments(context, parts)),
    ],
    unchecked: [...(options.mode === 'render' ? [] : [{ cause: LEFT_BY_MODE[options.mode] }]), ...unchecked],
    incomplete,
  }
}

type LoadedTarget = StageResult<Prepared<ResolvedRelease>> & Target

async function loadTarget(
  context: Context,
  target: Target,
  services: Services,
  locked?: LockedClusters,
): Promise<LoadedTarget> {
  const once =
    context.options.mode === 'render' && (await new SingleLoad(context, target, services, locked).load())
  const { inventory, ...result } = once || (await loadInStages(context, target, services, locked))
  const found = await hideInHelmfileErrors(context, inventory, result.releases, result.found)
  return { ...target, ...result, found }
}

async function loadInStages(
  context: Context,
  target: Target,
  services: Services,
  locked?: LockedClusters,
): Promise<Loaded> {
  const inventory = await takeInventory(context, target)
  const declared = discover(context, inventory, services)
  locked?.expect({ inventory, releases: declared.releases })
  const [first] = declared.releases
  const prepared = first ? await prepare(first.run, declared.releases) : NOTHING
  return { ...mergeResults([prepared, { ...declared, releases: [] }]), inventory }
}

/** A run that checks nothing must not pass. Of several files, only one need match in each environment. */
export function findEmptyEnvironments(
  context: Pick<Context, 'options' | 'root' | 'env'>,
  parts: (StageResult<ResolvedRelease> & Target)[],
): RawFinding[] {
  const removes = context.options.command !== 'validate'
  return [...groupBy(parts, ({ environment }) => environment)].flatMap(([environment, ofEnvironment]) => {
    const all = mergeResults(ofEnvironment)
    const hasWork = all.releases.some(({ release }) => release.enabled && (release.installed || removes))
    if (all.incomplete || hasWork) return []
    const finding = reportEmptiness(context, environment, all)
    return { ...finding, message: finding.message + adviseOnEnvironment(all.releases[0]?.declaration?.state) }
  })
}

/** A catalogue has no environment. */
function reportEmptiness(
  { options, root, env }: Pick<Context, 'options' | 'root' | 'env'>,
  environment: string,
  result: StageResult<unknown>,
): RawFinding {
  const skipped = result.found.find(({ rule }) => rule === 'state-skipped')
  const entry = environment
    ? findEntryPoint(options.files[0], options.workingDirectory, env)
    : resolve(options.workingDirectory, options.chartsFile ?? '')
  const place = skipped
    ? { file: skipped.file, line: skipped.line }
    : entry && isFile(entry) && { file: entry, line: 1 }
  const where = environment ? `the environment "${environment}"` : relative(root, entry ?? '')
  const message = `${whyEmpty(options, result, skipped !== undefined)} in ${where}, so nothing was checked.`
  return { rule: 'no-releases', severity: 'error', message, environment, ...place }
}

function whyEmpty({ selectors }: Options, { releases }: StageResult<unknown>, skipsStates: boolean): string {
  if (releases.length > 0) return 'Every release is switched off'
  if (skipsStates) return 'No state file gives a release'
  return selectors.length > 0
    ? `No release matches the selector ${selectors.join(' or ')}`
    : 'No release is declared'
}
