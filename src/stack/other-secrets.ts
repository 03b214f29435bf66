// Where helm and helmfile run with made-up secrets: with no cluster and an empty kubeconfig.
import { at, textOf, toJson } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import { Secrets } from '../base/secrets/secrets.ts'
import type { Cluster } from '../helm/cluster.ts'
import { kubeEnvironment } from '../helm/connection.ts'
import { jobWithOnly, readsCluster, type RenderJob } from '../helm/job.ts'
import { Renderer } from '../helm/renderer.ts'
import type { Target } from '../helmfile/run.ts'
import { VARIATIONS, type vary } from '../helmfile/sops/placeholders.ts'
import { replaceStateValues, withStateValues } from '../secrets/state-values.ts'
import { isStateValue, varyVariables } from '../secrets/variables.ts'
import { indexChart, listErrorSuspects, replaceAt, varyDecryptor } from '../secrets/variant.ts'
import { hideUnrepeated, listWords } from '../secrets/words.ts'
import type { Context } from '../settings/context.ts'
import type { RenderedRelease } from './stack.ts'

export interface TraceRequest {
  readonly release: RenderedRelease
  /** Its version and APIs are given to the render as flags. */
  readonly cluster?: Pick<Cluster, 'report' | 'apis'>
  readonly isUpgrade?: boolean
}

/** It learns nothing from what it sees, so that the made-up values hide nothing. */
export function isolate(context: Context, requests: readonly TraceRequest[] = []): Context {
  const [{ cluster } = {}] = requests
  const apis = requests.flatMap(({ release: { inputs, job } }) => [
    ...inputs.capabilities.filter((api) => api.includes('/')),
    ...(readsCluster(job) || job.chart.generated ? (cluster?.apis ?? []) : []),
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

/** For a helmfile that gets other values for these variables and state values, and for all that is encrypted. */
export function withOtherSecrets(
  real: Context,
  target: Target,
  variables: readonly string[],
  variation: typeof vary,
  requests: readonly TraceRequest[] = [],
): Context {
  const { env } = withStateValues(real, target)
  const varied = (names: string[]) => varyVariables(env, names, variation)
  const load = replaceStateValues(real, target, varied(variables.filter(isStateValue)))
  const options = { ...real.options, helmfileFlags: { ...real.options.helmfileFlags, load } }
  const others = varied(variables.filter((name) => !isStateValue(name)))
  const context = isolate({ ...real, options, env: { ...real.env, ...others } }, requests)
  const { decryptor } = real
  const withRealKey = {
    files: decryptor.files,
    decrypt: (_: Context, path: string) => decryptor.decrypt(real, path),
  }
  return { ...context, decryptor: varyDecryptor(withRealKey, variation) }
}

/** `reason` is why helm does not render the job. What helm does not say again for other secrets is hidden. */
export async function hideInRenderError(context: Context, job: RenderJob, reason: string): Promise<string> {
  const { values } = job.values
  const paths = listErrorSuspects(context, job)
  // A `--set` that helm cannot parse may have given no value at all.
  if (paths.length === 0 && !reason.startsWith('failed parsing --set')) return reason
  const isolated = isolate(context)
  const variants = VARIATIONS.map((variation) =>
    jobWithOnly(isolated, job, replaceAt(values, paths, variation)),
  )
  const renders = await Promise.all(
    variants.filter((variant) => variant !== job).map((variant) => new Renderer(isolated).render(variant)),
  )
  const files = [job.chart.path, ...job.values.files]
  const ordinary = new Set(listWords(toJson([files, replaceAt(values, paths, () => null)])))
  return hideUnrepeated(reason, {
    messages: renders.flatMap((render) => ('reason' in render ? render.reason : [])),
    secrets: paths.map((path) => textOf(at(values, ...path))),
    isSpelledOut: (word) => indexChart(job)(word) || ordinary.has(word),
  })
}
