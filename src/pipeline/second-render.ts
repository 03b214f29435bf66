// Renders a changed release that has secrets once more, with other secrets, to see which fields they flow into.
// Nothing here has a cluster or a kubeconfig, and no hook runs, so the made-up values go nowhere.
import { isDeepStrictEqual } from 'node:util'
import { readChart } from '../adapters/helm/chart.ts'
import { jobWithOnly, readsCluster, type RenderJob, type Secrecy } from '../adapters/helm/job.ts'
import { Renderer } from '../adapters/helm/renderer.ts'
import { recordTemplateCalls } from '../adapters/helmfile/template.ts'
import type { Cluster } from '../adapters/kube/cluster.ts'
import { kubeEnvironment } from '../adapters/kube/kubeconfig.ts'
import { isWithin } from '../adapters/tools/compatibility.ts'
import type { Comparison } from '../diff/compare.ts'
import type { Traces } from '../diff/describe.ts'
import type { RenderInputs } from '../diff/inputs.ts'
import type { Context } from '../model/context.ts'
import { isDeployed, labelOf } from '../model/release.ts'
import type { IsSpelledOut } from '../redaction/flow.ts'
import { Secrets } from '../redaction/secrets.ts'
import { guessPaths, varyDecryptor, varyValues } from '../redaction/variant.ts'
import { Trace } from '../redaction/trace.ts'
import { at, type Path } from '../support/data.ts'
import { newFolder } from '../support/files.ts'
import { groupBy } from '../support/maps.ts'
import { settle } from '../support/promises.ts'
import { readJob } from './job.ts'
import { startPreparation } from './prepare.ts'
import {
  isRendered,
  type HelmfileRun,
  type RenderedRelease,
  type ResolvedRelease,
  type Stack,
} from './stack.ts'

interface TraceRequest {
  readonly one: RenderedRelease
  /** Its version and APIs are given to the render as flags. */
  readonly cluster?: Pick<Cluster, 'report' | 'apis'>
  readonly isUpgrade?: boolean
}

/** A state gets no trace when no object changes, when it has no secrets, or when its second render fails. */
export async function traceSecrets(
  stacks: readonly Pick<Stack, 'releases'>[],
  changes: readonly { comparison: Comparison; cluster?: TraceRequest['cluster'] }[],
): Promise<Traces> {
  const releases = stacks.flatMap((stack) => stack.releases)
  const withSecrets = new Map<unknown, RenderedRelease>(
    releases
      .filter(isRendered)
      .filter(({ job }) => (job.opaque || job.secrecy?.viaState) && !job.values.unreadable)
      .map((one) => [one.inputs, one]),
  )
  const wanted = changes.flatMap(({ comparison: { before, after, objects }, cluster }) =>
    (objects.length > 0 ? [before, after] : []).flatMap((state): TraceRequest[] => {
      const one = withSecrets.get(state?.inputs)
      return one ? [{ one, cluster, isUpgrade: cluster && before !== undefined }] : []
    }),
  )
  const reruns = new Map<ResolvedRelease, RenderJob>()
  const needingHelmfile = wanted.filter(({ one }) => needsRerun(one.job))
  for (const [run, some] of groupBy(needingHelmfile, ({ one }) => one.run))
    for (const [one, job] of await rerun(run, releases, some)) reruns.set(one, job)

  const traces = new Map<RenderInputs, Trace>()
  await settle(
    wanted.map(async (request) => {
      const { one } = request
      const job = needsRerun(one.job) ? reruns.get(one) : one.job
      const trace = job && (await renderVariant(request, job))
      const { secrets, log } = one.run.context
      if (trace) traces.set(one.inputs, trace)
      else log.info(`${labelOf(one.release)} could not be rendered with other secrets.`)
      if (trace && (one.job.opaque || trace.hasFlow())) trace.teach(secrets, one.release)
    }),
  )
  return traces
}

/** Only helmfile can repeat its templates, and make a patched chart again. */
function needsRerun({ secrecy, chart }: RenderJob): boolean {
  return secrecy?.mayRerun === true && (secrecy.viaState || (chart.generated === true && !secrecy.viaStore))
}

/** It learns nothing from what it sees, so that the made-up values hide nothing. */
function isolate(context: Context, requests: readonly TraceRequest[]): Context {
  const [{ cluster } = {}] = requests
  const apis = requests.flatMap(({ one }) => [
    ...one.inputs.capabilities.filter((api) => api.includes('/')),
    ...(readsCluster(one.job) || one.job.chart.generated ? (cluster?.apis ?? []) : []),
  ])
  const options = {
    ...context.options,
    kubeVersion: context.options.kubeVersion ?? cluster?.report.version,
    apiVersions: [...new Set([...context.options.apiVersions, ...apis])],
  }
  const folder = newFolder(context.scratch, 'variant')
  const env = { ...context.env, ...kubeEnvironment({ ...options, command: 'validate' }, folder, context.env) }
  return { ...context, options, env, secrets: new Secrets() }
}

async function rerun(
  real: HelmfileRun,
  releases: readonly ResolvedRelease[],
  requests: readonly TraceRequest[],
): Promise<Map<ResolvedRelease, RenderJob>> {
  const { decryptor } = real.context
  const varied = varyDecryptor({
    files: decryptor.files,
    decrypt: (_, path) => decryptor.decrypt(real.context, path),
  })
  const context = { ...isolate(real.context, requests), decryptor: varied }
  const run = { ...real, context, renderer: new Renderer(context) }
  const deployed = releases.filter((one) => one.run === real && isDeployed(one.release))
  const preparation = startPreparation(run, deployed)
  const jobs = new Map<ResolvedRelease, RenderJob>()
  const reading: Promise<unknown>[] = []
  const wanted: ResolvedRelease[] = requests.map(({ one }) => one)
  await recordTemplateCalls(context, run.inventory, { deployed, wanted }, preparation, (one, call) => {
    const keep = (job?: RenderJob) => job && jobs.set(one, job)
    reading.push(readJob({ ...one, run }, call, preparation).then(keep, () => undefined))
  })
  await Promise.all(reading)
  return jobs
}

/** `start` is the release's own job, or the one that helmfile gave when it was run again. */
async function renderVariant(request: TraceRequest, start: RenderJob): Promise<Trace | undefined> {
  const { job, render, run } = request.one
  const isSpelledOut = indexChart(job)
  const context = isolate(run.context, [request])
  const varied = job.secrecy && varyJob(context, job.secrecy, [job, start], isSpelledOut)
  if (!varied) return undefined
  if (varied.values.digest === job.values.digest && varied.chart.digest === job.chart.digest)
    return new Trace(render.objects, { objects: render.objects, isSpelledOut })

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

/** Nothing when the values that must be varied are already part of a generated chart. */
function varyJob(
  context: Context,
  secrecy: Secrecy,
  [real, job]: [RenderJob, RenderJob],
  isSpelledOut: IsSpelledOut,
): RenderJob | undefined {
  if (job !== real && !secrecy.viaStore) return job
  if (job.chart.generated) return undefined
  const { values } = job.values
  const isLost = (path: Path) => at(values, ...path) === undefined
  const mustGuess = secrecy.viaStore || secrecy.viaState || secrecy.paths.some(isLost)
  const guessed = mustGuess ? guessPaths(context, secrecy, real.values.values) : []
  const keys = new Set(secrecy.files.flatMap(({ encrypted }) => encrypted.flatMap(({ path }) => path)))
  const isKnownKey = (key: string) => keys.has(key) || secrecy.isWritten(key) || isSpelledOut(key)
  // What helmfile has varied could come back to the real value if it were varied again.
  const isReal = (path: Path) => isDeepStrictEqual(at(values, ...path), at(real.values.values, ...path))
  return jobWithOnly(
    context,
    job,
    varyValues(values, secrecy.paths.filter(isReal), guessed.filter(isReal), isKnownKey),
  )
}

/** The words of the chart's files, whole and in parts, read when first asked for. */
function indexChart({ chart, release }: RenderJob): IsSpelledOut {
  let words: Set<string> | undefined
  const read = () => {
    // A generated chart has been rendered already, so its text holds the secrets.
    const files = chart.generated ? [] : [...readChart(chart.path).values()]
    const text = [release.name, release.namespace, ...files].join('\n')
    return new Set([...text.split(/[^\w./-]+/), ...text.split(/\W+/)])
  }
  return (text) => (words ??= read()).has(text)
}
