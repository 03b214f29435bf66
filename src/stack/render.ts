// The fourth stage: each job becomes objects, with the APIs that the releases before it will have added.
import { settle } from '../base/async.ts'
import { remember } from '../base/data.ts'
import { findingOn, type Unchecked } from '../base/finding.ts'
import { CRD, nameOf, servedApis, type Manifest } from '../base/manifest.ts'
import { labelOf } from '../base/release.ts'
import { chartMentions } from '../helm/chart.ts'
import type { Clusters } from '../helm/cluster.ts'
import { readsCluster, type RenderJob } from '../helm/job.ts'
import { collectInputs } from '../helm/release-state.ts'
import type { Rendered, Renderer } from '../helm/renderer.ts'
import type { Context } from '../settings/context.ts'
import { hideInRenderError } from './other-secrets.ts'
import { explainRenderFailure } from './render-failure.ts'
import {
  byCluster,
  clusterKey,
  mergeResults,
  NOTHING,
  type Finished,
  type HelmfileRun,
  type PinnedRelease,
  type Prepared,
  type ResolvedRelease,
  type StageResult,
} from './stack.ts'

/** For each cluster of a run, the APIs of the releases that helmfile has come to so far. */
const addedSoFar = new WeakMap<HelmfileRun, Map<string, Promise<string[]>>>()

/**
 * Makes, while helmfile prepares the other releases, the render that `renderReleases` is most likely to ask for.
 * Call it in helmfile's order. A cluster mostly has the APIs already, so only a run without one waits for them.
 */
export function renderAhead(
  { run, release }: ResolvedRelease,
  reading: Promise<RenderJob | undefined>,
): Promise<Rendered | undefined> {
  const { renderer } = run
  const ofRun = remember(addedSoFar, run, () => new Map<string, Promise<string[]>>())
  const earlier = ofRun.get(clusterKey(release)) ?? Promise.resolve([])
  const rendering = reading.then(async (job) => {
    const apis = job && readsCluster(job) && !renderer.hasCluster ? await earlier : []
    return job && renderer.render(job, asksForApis(job, apis) ? apis : [])
  })
  const listOwn = async (job?: RenderJob) =>
    job && !renderer.hasCluster && mentions(job, CRD) ? listServed(await rendering) : []
  const both = Promise.all([earlier, reading.then(listOwn).catch(() => [])])
  ofRun.set(
    clusterKey(release),
    both.then((lists) => [...new Set(lists.flat())]),
  )
  return rendering
}

export async function renderReleases(
  context: Context,
  releases: readonly Prepared<ResolvedRelease>[],
  renderer: Renderer,
  clusters?: Pick<Clusters, 'at'>,
): Promise<StageResult<Finished<ResolvedRelease>>> {
  const addedApis = new Map<unknown, string[]>()
  for (const group of byCluster(releases)) {
    const added = new Set<string>()
    for (const prepared of group) {
      if (prepared.state !== 'prepared') continue
      if (asksForApis(prepared.job, [...added])) {
        const present = (await clusters?.at(prepared.connection))?.apis
        const missing = [...added].filter((api) => !present?.has(api))
        addedApis.set(prepared, missing)
      }
      for (const api of listServed(await renderer.firstRender(prepared.job))) added.add(api)
    }
  }
  const render = (prepared: Prepared<ResolvedRelease>) =>
    renderRelease<ResolvedRelease>(context, prepared, renderer, addedApis.get(prepared))
  return mergeResults(await settle(releases.map(render)))
}

export async function renderRelease<T extends PinnedRelease>(
  context: Context,
  prepared: Prepared<T>,
  renderer: Renderer,
  addedApis: string[] = [],
): Promise<StageResult<Finished<T>>> {
  const outcome: Prepared<unknown> = prepared
  const pinned: T = prepared
  if (outcome.state !== 'prepared') return { ...NOTHING, releases: [{ ...pinned, ...outcome }] }
  const { job } = outcome
  const { release } = prepared
  const rendered = await renderWithApis(job, addedApis, renderer)
  if ('reason' in rendered) {
    const found = [
      explainRenderFailure(prepared, job, await hideInRenderError(context, job, rendered.reason)),
    ]
    return { ...NOTHING, releases: [{ ...pinned, state: 'unrenderable', job }], found }
  }

  const { render, caveat } = rendered
  const inputs = collectInputs(job, addedApis)
  return {
    ...NOTHING,
    releases: [{ ...pinned, state: 'rendered', job, inputs, render, caveat }],
    found: caveat
      ? [findingOn(release, { rule: 'render-inexact', severity: 'notice', message: caveat }, release.place)]
      : [],
    unchecked: describeUnreadable(job, render.objects),
  }
}

function describeUnreadable({ release, values }: RenderJob, objects: readonly Manifest[]): Unchecked[] {
  const ofValues = `Only helm can read one of the values files of ${labelOf(release)}. It is deployed, but no rule saw its values.`
  const ofDocuments = objects.flatMap(({ unreadable, template }) =>
    unreadable
      ? `Not even helm can read a document of ${template} in ${labelOf(release)}: ${unreadable}. It is compared as text, and no rule saw it.`
      : [],
  )
  return [...(values.unreadable ? [ofValues] : []), ...ofDocuments].map((cause) => ({ cause }))
}

function asksForApis(job: RenderJob, apis: readonly string[]): boolean {
  if (apis.length === 0 || !readsCluster(job)) return false
  const groups = [...new Set(apis.map((api) => api.split('/')[0] ?? ''))]
  // A chart may hand the name to a helper in another file, which asks for it.
  return mentions(job, 'APIVersions') && mentions(job, ...groups)
}

function mentions({ chart, values }: RenderJob, ...words: string[]): boolean {
  const given = JSON.stringify(values.values)
  return words.some((word) => given.includes(word)) || chartMentions(chart, words)
}

function listServed(rendered: Rendered | undefined): string[] {
  return rendered && 'render' in rendered ? rendered.render.objects.flatMap(servedApis) : []
}

async function renderWithApis(job: RenderJob, apis: string[], renderer: Renderer): Promise<Rendered> {
  if (apis.length === 0) return renderer.render(job)
  const first = await renderer.firstRender(job)
  const second = await renderer.render(job, apis)
  if (!('render' in first && first.byServer)) return second
  if (!('render' in second)) return first
  // Only the server's render has what lookup found, so the other gives no more than the objects that are new.
  const known = new Set(first.render.objects.map(nameOf))
  const added = second.render.objects.filter((object) => !known.has(nameOf(object)))
  return { ...first, render: { ...first.render, objects: [...first.render.objects, ...added] } }
}
