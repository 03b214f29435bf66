// Runs `helm template` against what is known of the cluster, a few at a time.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import semver from 'semver'
import { remember, type Fields } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import { nameOf, parseManifests, type Manifest } from '../base/manifest.ts'
import type { Exit } from '../base/process.ts'
import type { Chart, Render } from '../base/release.ts'
import type { Context } from '../settings/context.ts'
import { isWithin } from '../tools/tools.ts'
import { AssumedApis } from './assumed-apis.ts'
import { connectionFlags, flagValue, formatCall, readDestination, without, type Call } from './call.ts'
import { chartMentions, filesOf, readTemplates } from './chart.ts'
import type { Cluster, Clusters } from './cluster.ts'
import { harvestJob, harvestObjects } from './harvest-secrets.ts'
import { helm, isHelm4, readHelmError, type HelmContext } from './helm.ts'
import { readsCluster, type RenderJob } from './job.ts'
import { restoreTrailingSpace } from './last-document.ts'
import { reuseValues } from './reused-values.ts'
import { readValues } from './values.ts'

export type Rendered = ({ render: Render } | { reason: string }) & {
  /** Why the render may differ from the one that helm will make when it deploys. */
  caveat?: string
  /** The server rendered it, with its own APIs and no others. */
  byServer?: boolean
}

type Question = Pick<RenderJob, 'chart' | 'cwd' | 'capabilities' | 'connection'> & {
  release: { name: string; namespace: string }
  args: string[]
  readsCluster: boolean
  /** They can be templates too. */
  values: Fields
  extraApis: string[]
}

export interface RenderHooks {
  /** Gives the render of another job, if helm is known to make the same of this one. */
  findTwin?: (job: RenderJob, extraApis: string[]) => Promise<Rendered | undefined>
  /** Is told of each render as soon as it is made. */
  onRender?: (job: RenderJob, extraApis: string[], rendered: Rendered) => void
}

/** Far below the system's limit on one argument. */
const APIS_IN_A_FLAG = 400

export type RenderContext = HelmContext & Pick<Context, 'options' | 'root' | 'scratch' | 'secrets'>

export class Renderer {
  readonly #context: RenderContext
  readonly #clusters: Pick<Clusters, 'at'> | undefined
  readonly #hooks: RenderHooks
  readonly #renders = new Map<RenderJob, Map<string, Promise<Rendered>>>()
  readonly #limit = pLimit(availableParallelism())
  /** A render on the server mostly waits for it. */
  readonly #serverLimit = pLimit(3 * availableParallelism())
  readonly #assumedApis: AssumedApis

  constructor(context: RenderContext, clusters?: Pick<Clusters, 'at'>, hooks: RenderHooks = {}) {
    this.#context = context
    this.#clusters = clusters
    this.#hooks = hooks
    this.#assumedApis = new AssumedApis(context)
  }

  /** `extraApis` are those that earlier releases will have added. Asking again gives the same render. */
  render(job: RenderJob, extraApis: string[] = []): Promise<Rendered> {
    const ofJob = remember(this.#renders, job, () => new Map<string, Promise<Rendered>>())
    return remember(ofJob, extraApis.join(), async () => {
      const rendered = await this.#render(job, extraApis)
      this.#hooks.onRender?.(job, extraApis, rendered)
      return rendered
    })
  }

  /** The render that was first asked for, with whichever APIs that had. */
  firstRender(job: RenderJob): Promise<Rendered> {
    return this.#renders.get(job)?.values().next().value ?? this.render(job)
  }

  get hasCluster(): boolean {
    return this.#clusters !== undefined
  }

  async #render(job: RenderJob, extraApis: string[]): Promise<Rendered> {
    const { release, chart, values, opaque } = job
    const { secrets } = this.#context
    harvestJob(secrets, job)
    const { chart: path, flags } = await this.#withDeployedValues(job)
    const own = { release, chart, flags, layers: values.layers, values: values.values, opaque }
    const twin = await this.#hooks.findTwin?.(job, extraApis)
    if (twin && 'render' in twin) return { ...twin, render: { ...own, objects: [...twin.render.objects] } }

    const namespace = release.namespace ? [`--namespace=${release.namespace}`] : []
    const args = ['template', release.name, path, '--include-crds', ...namespace, ...flags]

    const question = { ...job, args, extraApis, values: values.values, readsCluster: readsCluster(job) }
    const { exit, ...rest } = await this.#template(question)
    if (exit.code !== 0) return { reason: readHelmError(exit) }
    const output = isHelm4(this.#context)
      ? await restoreTrailingSpace(exit.stdout, () => this.#renderToFolder(question))
      : exit.stdout
    const parsed = parseManifests(output)
    const objects = values.hasPostRenderer ? markShippedCrds(parsed, chart) : parsed
    harvestObjects(secrets, objects, release.name)
    return { ...rest, render: { ...own, objects } }
  }

  async #renderToFolder(question: Question): Promise<string> {
    const folder = newFolder(this.#context.scratch, 'render')
    await this.#template({ ...question, args: [...question.args, `--output-dir=${folder}`] })
    return folder
  }

  /** helmfile's own call for a chart that it patches, made against the same cluster as any other. */
  async renderInner(call: Call, chart: Chart, connection: string[]): Promise<Exit> {
    const { exit } = await this.#template({
      release: { name: call.operands[0] ?? '', ...readDestination(call) },
      args: formatCall(without(call, '--dry-run', '--validate', '--kube-version', ...connectionNames(call))),
      chart,
      cwd: call.cwd,
      capabilities: call.flags.filter(({ name }) => name === '--kube-version'),
      connection,
      readsCluster: chart.readsCluster,
      values: readValues(call, this.#context.root).values,
      extraApis: [],
    })
    return exit
  }

  async #withDeployedValues(job: RenderJob): Promise<{ chart: string; flags: string[] }> {
    const cluster = job.valuesMode === 'reset' ? undefined : await this.#clusters?.at(job.connection)
    const deployed = await cluster?.deployedValues(job.release)
    return deployed
      ? reuseValues(job, deployed, this.#context.scratch)
      : { chart: job.chart.path, flags: job.values.flags }
  }

  async #template(question: Question): Promise<{ exit: Exit; caveat?: string; byServer?: boolean }> {
    const context = this.#context
    const cluster = await this.#clusters?.at(question.connection)
    const upgrade = (await cluster?.listing(question.release)) ? ['--is-upgrade'] : []
    const args = [...question.args, ...upgrade, ...(cluster?.connection ?? [])]
    const call = (more: string[]) => helm(context, [...args, ...more], { cwd: question.cwd })
    const run = (...more: string[]) => this.#limit(call, more)
    const runOnServer = (...more: string[]) => this.#serverLimit(call, ['--dry-run=server', ...more])
    const { looksUp, mayBeMisled } = await this.#judgeNeeds(question, cluster)
    const known = this.#capabilities(question, cluster)

    // Helm 3 takes the version and the APIs from the server only with --validate, and then no others.
    const needsServersOwn =
      cluster && ((mayBeMisled && !isHelm4(context)) || losesVersionSuffix(context, cluster, question.chart))
    if (needsServersOwn && question.extraApis.length === 0) {
      const exit = await runOnServer(...(isHelm4(context) ? [] : ['--validate']))
      if (exit.code === 0 || /execution error at|requires kubeVersion/.test(exit.stderr))
        return { exit, byServer: true }
    }

    let caveat: string | undefined
    // Helm 4's server takes no further APIs.
    if ((looksUp || mayBeMisled) && !(isHelm4(context) && question.extraApis.length > 0)) {
      // Helm 4 would stop at an object that is someone else's. Preflight reports those, all at once.
      const exit = await runOnServer(...(isHelm4(context) ? ['--take-ownership'] : []), ...known)
      const reason = readHelmError(exit)
      if (exit.code === 0 || (/execution error at|template: /.test(reason) && !/forbidden/.test(reason)))
        return { exit, byServer: isHelm4(context) }
      const cause =
        /no matches for kind "[^"]+"/.exec(reason)?.[0] ??
        (/forbidden/.test(reason) ? 'access is forbidden' : 'it refused the objects')
      caveat = `The cluster could not render this release yet (${cause}), so it was rendered without: lookup found nothing, and some changes shown may not happen.`
    }

    const exit = await run(...known)
    const range = /chart requires kubeVersion: (.+?) which is incompatible/.exec(exit.stderr)?.[1]
    const lowest = range && semver.validRange(range) && semver.minVersion(range)
    if (!lowest || known.some((flag) => flag.startsWith('--kube-version'))) return { exit, caveat }
    const version = `${lowest.major}.${lowest.minor}.${lowest.patch}`
    return {
      exit: await run(...known, `--kube-version=${version}`),
      caveat: `The chart needs Kubernetes ${range}, so it was rendered for ${version}. Set kube-version to check it against your cluster's.`,
    }
  }

  /** What a render with the cluster's APIs as flags would get wrong. That render is several times as fast. */
  async #judgeNeeds(
    question: Question,
    cluster?: Cluster,
  ): Promise<{ looksUp: boolean; mayBeMisled: boolean }> {
    if (!cluster || !question.readsCluster) return { looksUp: false, mayBeMisled: false }
    const texts = readTemplates(question.chart, question.values)
    const declared = listDeclaredApis(this.#context, question).join().split(',')
    return {
      looksUp: texts.some((text) => text.includes('lookup')),
      mayBeMisled: await this.#assumedApis.mayMislead(texts, cluster.apis, declared),
    }
  }

  #capabilities(question: Question, cluster?: Cluster): string[] {
    const { capabilities, readsCluster, extraApis } = question
    const { options } = this.#context
    const version =
      options.kubeVersion ?? cluster?.report.version ?? flagValue({ flags: capabilities }, '--kube-version')
    const apis = [
      ...listDeclaredApis(this.#context, question),
      ...extraApis,
      ...(readsCluster ? (cluster?.apis ?? []) : []),
    ]
    const flags = version ? [`--kube-version=${version}`] : []
    for (let from = 0; from < apis.length; from += APIS_IN_A_FLAG)
      flags.push(`--api-versions=${apis.slice(from, from + APIS_IN_A_FLAG).join()}`)
    return flags
  }
}

/** Those that the inputs and the state say the cluster has. */
function listDeclaredApis({ options }: Pick<Context, 'options'>, { capabilities }: Question): string[] {
  const ofState = capabilities.filter(({ name }) => name === '--api-versions')
  return [...options.apiVersions, ...ofState.map(({ value = '' }) => value)]
}

/**
 * helm 3.19 to 4.0 cut `-gke.1` and the like from --kube-version (ParseKubeVersion in their capabilities.go), but
 * not from the version that a cluster gives them. So a chart that reads the version must get it from the cluster.
 * No helm can be told the `33+` that such a cluster gives as its minor version.
 */
function losesVersionSuffix(
  { options, tools }: Pick<Context, 'options' | 'tools'>,
  cluster: Cluster,
  chart: Chart,
): boolean {
  if (options.kubeVersion || !/[-+]/.test(cluster.report.version)) return false
  const words = isWithin(tools.helm.version, '>=3.19 <4.1')
    ? ['KubeVersion', 'kubeVersion']
    : ['KubeVersion.Minor']
  return chartMentions(chart, words)
}

/** A post-renderer may drop the comments that say which objects come from `crds/`. */
function markShippedCrds(objects: Manifest[], chart: Chart): Manifest[] {
  const files = [...filesOf(chart)].filter(([path]) => /^(charts\/[^/]+\/)*crds\//.test(path))
  const shipped = new Set(files.flatMap(([, content]) => parseManifests(content.toString())).map(nameOf))
  return objects.map((object) =>
    !object.template && shipped.has(nameOf(object)) ? { ...object, fromCrdsFolder: true } : object,
  )
}

function connectionNames(call: Call): string[] {
  return connectionFlags(call).map((flag) => flag.split('=')[0] ?? '')
}
