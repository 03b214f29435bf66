// Renders a release that has secrets once more, with other secrets, to see which fields they flow into.
// Nothing here has a cluster or a kubeconfig, and no hook runs, so the made-up values go nowhere.
import { isDeepStrictEqual } from 'node:util'
import { settle } from '../base/async.ts'
import { COMMANDS } from '../base/commands.ts'
import { at, groupBy, remember, type Path } from '../base/data.ts'
import { isDeployed, labelOf } from '../base/release.ts'
import { hideUserInfo, type Secrets } from '../base/secrets/secrets.ts'
import { jobWithOnly, type RenderJob, type Secrecy } from '../helm/job.ts'
import type { ReleaseState } from '../helm/release-state.ts'
import { Renderer } from '../helm/renderer.ts'
import { clearCache } from '../helmfile/run.ts'
import { vary } from '../helmfile/sops/placeholders.ts'
import { recordTemplateCalls } from '../helmfile/template.ts'
import { harvestVariables, listPublicNames } from '../secrets/harvest.ts'
import { copiesSecret } from '../secrets/lookups.ts'
import { cannotBeRerun, readSources, RUNS_PROGRAM } from '../secrets/secrecy.ts'
import { withStateValues } from '../secrets/state-values.ts'
import { Trace, type Traces } from '../secrets/trace.ts'
import { hasAction, withoutSettings } from '../secrets/variables.ts'
import { guessPaths, indexChart, listSetSecrets, varyValues } from '../secrets/variant.ts'
import type { Context } from '../settings/context.ts'
import { isWithin } from '../tools/tools.ts'
import { readJob } from './job.ts'
import { isolate, withOtherSecrets, type TraceRequest } from './other-secrets.ts'
import { startPreparation } from './prepare.ts'
import {
  isRendered,
  type HelmfileRun,
  type RenderedRelease,
  type ResolvedRelease,
  type Stack,
} from './stack.ts'

type Releases = Stack['releases']

const secretVariables = new WeakMap<HelmfileRun, string[]>()
const traces = new WeakMap<RenderJob, Trace | undefined>()
/** The releases that a run has loaded, of the checkout and of the base revision, by the run's secrets. */
const loaded = new WeakMap<Secrets, Releases>()

export function listLoaded(secrets: Secrets): Releases {
  return loaded.get(secrets) ?? []
}

/** Each release's trace, from a second render that is made now unless there was one. */
export async function findTraces(
  releases: Releases,
  wanted: readonly RenderedRelease[],
): Promise<(Trace | undefined)[]> {
  const requests = wanted.filter(({ job }) => !traces.has(job)).map((release) => ({ release }))
  await traceReleases(releases, requests).catch(() => undefined)
  return wanted.map(({ job }) => traces.get(job))
}

function listJobs(run: HelmfileRun, releases: Releases): RenderJob[] {
  return releases.flatMap((release) => (release.run === run && 'job' in release ? release.job : []))
}

/** One release shows that a variable is only a tag, and then it is that for all. */
function listVariables(run: HelmfileRun, releases: Releases): string[] {
  return remember(secretVariables, run, () => {
    const jobs = listJobs(run, releases)
    const read = jobs.flatMap(({ secrecy }) => secrecy?.variables ?? [])
    const values = jobs.map((job) => job.values.values)
    // With another address, a repository's credentials would go to another host.
    const urls = run.inventory.repositories.map(({ repository }) => hideUserInfo(repository.url))
    return read.length > 0
      ? withoutSettings(
          withStateValues(run.context, run.inventory.target),
          read,
          [...listPublicNames(run.inventory), ...urls],
          values,
        )
      : []
  })
}

function takesVariables({ job: { secrecy }, run }: RenderedRelease, releases: Releases): boolean {
  const variables = listVariables(run, releases)
  return secrecy?.variables.some((name) => variables.includes(name)) === true && secrecy.mayHaveTaken()
}

/** A template that makes no Secret reads one of the cluster's. The second render has no cluster to find it in. */
function looksUpSecret({ job, run }: RenderedRelease): boolean {
  return COMMANDS[run.context.options.command].cluster !== 'none' && copiesSecret(job)
}

export function mayHoldSecrets(release: RenderedRelease, releases: Releases): boolean {
  const { opaque, secrecy } = release.job
  return (
    opaque ||
    looksUpSecret(release) ||
    (secrecy?.viaProgram === true && secrecy.mayHaveTaken()) ||
    takesVariables(release, releases) ||
    listSetSecrets(release.job).length > 0
  )
}

/** Makes known what a hook or an error could repeat, and which releases may hold a secret in any field. */
export function markSecrets({ secrets }: Pick<Context, 'secrets'>, releases: Releases): void {
  loaded.set(secrets, [...listLoaded(secrets), ...releases])
  for (const run of new Set(releases.map((release) => release.run)))
    harvestVariables(
      withStateValues(run.context, run.inventory.target),
      run.inventory,
      listJobs(run, releases),
    )
  for (const release of releases.filter(isRendered))
    if (mayHoldSecrets(release, releases)) secrets.markStore(release.release)
}

/** A state gets no entry when nothing of it is shown or it has no secrets, and no trace when its second render fails. */
export function traceSecrets(
  stacks: readonly Pick<Stack, 'releases'>[],
  changes: readonly {
    comparison: { before?: ReleaseState; after?: ReleaseState; objects: readonly unknown[] }
    hooks?: readonly unknown[]
    drift?: { drifts: readonly unknown[] }
    cluster?: TraceRequest['cluster']
  }[],
): Promise<Traces> {
  const releases = stacks.flatMap((stack) => stack.releases)
  const byInputs = new Map<unknown, RenderedRelease>(
    releases.filter(isRendered).map((release) => [release.inputs, release]),
  )
  const requests = changes.flatMap(({ comparison: { before, after, objects }, hooks, drift, cluster }) =>
    ([objects, hooks, drift?.drifts].some((shown) => shown?.length) ? [before, after] : []).flatMap(
      (state): TraceRequest[] => {
        const release = byInputs.get(state?.inputs)
        return release && (release.job.secrecy?.viaState || mayHoldSecrets(release, releases))
          ? [{ release, cluster, isUpgrade: cluster && before !== undefined }]
          : []
      },
    ),
  )
  return traceReleases(releases, requests)
}

async function traceReleases(releases: Releases, requests: readonly TraceRequest[]): Promise<Traces> {
  /** A program or a store must not be given made-up credentials, nor a remote file asked for at a made-up address. */
  const mayVaryVariables = (run: HelmfileRun) =>
    !listJobs(run, releases).some(({ secrecy }) => secrecy?.viaStore || secrecy?.viaProgram) &&
    !run.inventory.states.some(({ layers }) => layers.flat().some(({ includedAt }) => includedAt))
  const rerunnable = new Map<HelmfileRun, boolean>()
  const mayRerun = (run: HelmfileRun) =>
    remember(rerunnable, run, () => !run.inventory.states.some(cannotBeRerun))
  /** Only helmfile can repeat its templates, and make a patched chart again. */
  const needsRerun = ({ release }: TraceRequest) => {
    const { secrecy, chart, opaque } = release.job
    if (!secrecy || !release.declaration || !mayRerun(release.run)) return false
    const isVaried = takesVariables(release, releases) && mayVaryVariables(release.run)
    return secrecy.viaState || isVaried || (chart.generated === true && opaque && !secrecy.viaStore)
  }
  const reruns = new Map<ResolvedRelease, RenderJob>()
  const loadAgain = async (ofCheckout: TraceRequest[]) => {
    for (const [run, some] of groupBy(ofCheckout, ({ release }) => release.run)) {
      const variables = mayVaryVariables(run) ? listVariables(run, releases) : []
      const context = withOtherSecrets(run.context, run.inventory.target, variables, vary, some)
      const { jobs } = await rerun(
        context,
        run,
        releases,
        some.map(({ release }) => release),
      )
      for (const [release, job] of jobs) reruns.set(release, job)
    }
  }
  // The base goes beside the head, unless their templates run programs, which could write to one path.
  const wanted = requests.filter(needsRerun)
  const runs = [...new Set(wanted.map(({ release }) => release.run))]
  const takeTurns =
    runs.length > 1 && runs.some(({ inventory }) => hasAction(readSources(inventory), RUNS_PROGRAM))
  const byCheckout = groupBy(wanted, ({ release }) => takeTurns || release.run.context.root)
  await settle([...byCheckout.values()].map(loadAgain))

  const traced = await settle(
    requests.map(async (request) => {
      const { release } = request
      const { job, run } = release
      const again = reruns.get(release)
      const missesVariables = takesVariables(release, releases) && !(again && mayVaryVariables(run))
      const varied = job.secrecy && varyJob(run.context, job.secrecy, [job, again], missesVariables)
      return { release, trace: varied && (await renderVariant(request, varied)) }
    }),
  )
  for (const { release, trace } of traced) {
    const { secrets, log } = release.run.context
    traces.set(release.job, trace)
    if (!trace) log.info(`${labelOf(release.release)} could not be rendered with other secrets.`)
    else if (mayHoldSecrets(release, releases) || trace.hasFlow()) trace.teach(secrets, release.release)
  }
  const isKnown = ({ release, trace }: (typeof traced)[number]) => trace ?? mayHoldSecrets(release, releases)
  return new Map(traced.filter(isKnown).map(({ release, trace }) => [release.inputs, trace]))
}

export async function rerun(
  context: Context,
  real: HelmfileRun,
  releases: readonly ResolvedRelease[],
  wanted: readonly ResolvedRelease[],
): Promise<{ jobs: Map<ResolvedRelease, RenderJob>; errors: string[] }> {
  const run = { ...real, context, renderer: new Renderer(context) }
  const deployed = releases.filter((release) => release.run === real && isDeployed(release.release))
  const chosen = { deployed, wanted: deployed.filter((release) => wanted.includes(release)) }
  const preparation = startPreparation(run, deployed)
  clearCache(context, run.inventory.target)
  const jobs = new Map<ResolvedRelease, RenderJob>()
  const reading: Promise<unknown>[] = []
  const { errors } = await recordTemplateCalls(
    context,
    run.inventory,
    chosen,
    preparation,
    (release, call) => {
      const keep = (job?: RenderJob) => job && jobs.set(release, job)
      reading.push(readJob({ ...release, run }, call, preparation).then(keep, () => undefined))
    },
  )
  await Promise.all(reading)
  return { jobs, errors: errors.map(({ message }) => message) }
}

async function renderVariant(request: TraceRequest, varied: RenderJob): Promise<Trace | undefined> {
  const { job, render, run } = request.release
  const isSpelledOut = indexChart(job)
  const isSame = varied.values.digest === job.values.digest && varied.chart.digest === job.chart.digest
  if (isSame && !looksUpSecret(request.release))
    return new Trace(render.objects, { objects: render.objects, isSpelledOut })

  const context = isolate(run.context, [request])
  const flags = [
    ...varied.values.flags,
    ...(request.isUpgrade ? ['--is-upgrade'] : []),
    ...(isWithin(context.tools.helm.version, '>=3.16') ? ['--skip-schema-validation'] : []),
  ]
  const rendered = await new Renderer(context).render({ ...varied, values: { ...varied.values, flags } })
  return 'render' in rendered
    ? new Trace(render.objects, { objects: rendered.render.objects, isSpelledOut })
    : undefined
}

/**
 * `again` is the job that helmfile gave for other secrets, if it was run again. What that did not vary is varied
 * here. Nothing when it is already part of a generated chart.
 */
function varyJob(
  context: Pick<Context, 'options' | 'root' | 'env' | 'scratch'>,
  secrecy: Secrecy,
  [real, again]: [RenderJob, RenderJob | undefined],
  missesVariables: boolean,
): RenderJob | undefined {
  if (real.values.unreadable) return undefined
  const job = again ?? real
  const { values } = job.values
  const certain = again && !secrecy.viaStore ? [] : secrecy.paths
  const isLost = (path: Path) => at(values, ...path) === undefined
  const mayBeAny = missesVariables || secrecy.viaStore || (!again && secrecy.viaState) || certain.some(isLost)
  if (job.chart.generated) return again && !mayBeAny && !secrecy.viaProgram ? again : undefined

  const guessed = mayBeAny || secrecy.viaProgram ? guessPaths(context, real, !mayBeAny) : []
  const keys = new Set(secrecy.files.flatMap(({ encrypted }) => encrypted.flatMap(({ path }) => path)))
  const isSpelledOut = indexChart(real)
  const isKnownKey = (key: string) => keys.has(key) || secrecy.isWritten(key) || isSpelledOut(key)
  // What helmfile has varied could come back to the real value if it were varied again.
  const isReal = (path: Path) => isDeepStrictEqual(at(values, ...path), at(real.values.values, ...path))
  const paths = [...certain, ...listSetSecrets(real)]
  return jobWithOnly(
    context,
    job,
    varyValues(values, paths.filter(isReal), guessed.filter(isReal), isKnownKey),
  )
}
