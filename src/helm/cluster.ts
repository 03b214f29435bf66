// A cluster as helm reaches it, and the releases in it. Nothing here changes it.
import { z } from 'zod'
import { remember } from '../base/data.ts'
import { Failure, messageOf } from '../base/failure.ts'
import { CRD_TYPE, toManifests, type Manifest } from '../base/manifest.ts'
import type { ReleaseId } from '../base/release.ts'
import type { ClusterReport } from '../base/report.ts'
import { findDefaultNamespace } from '../kubernetes/access.ts'
import { KubeClient, LiveObjects } from '../kubernetes/client.ts'
import { ClusterIds } from '../kubernetes/identity.ts'
import { findEndpoint, type KubeOverrides } from '../kubernetes/kubeconfig.ts'
import type { Context } from '../settings/context.ts'
import { writeProbeChart } from './chart.ts'
import { readOverrides, requireOwnCluster } from './connection.ts'
import { helm, isHelm4, readHelmError, type HelmContext } from './helm.ts'
import { readHistory } from './history.ts'
import {
  askHelm,
  listStoredReleases,
  objectsOf,
  readRecord,
  type LastRevision,
  type ReleaseAddress,
  type ReleaseRecord,
} from './record.ts'
import type { DeployedValues } from './reused-values.ts'
import { findStorageKind } from './writing.ts'

export type Listing = Pick<LastRevision, 'status' | 'revision'>

/** One revision of a release. */
export interface Stored extends ReleaseRecord {
  revision: number
  objects: Manifest[]
  /** It has `OPAQUE_LABEL`. */
  opaque: boolean
  /** The value of `SHOWN_LABEL`. */
  shownDigest?: string
}

/** On a revision that apply made with values from a secret store, which a later helmfile may no longer name. */
export const OPAQUE_LABEL = 'helmfile-gate/secret-store'
/** On the same revisions: the digest of the fields that no secret flowed into, by which a later plan may show their old values. */
export const SHOWN_LABEL = 'helmfile-gate/shown-fields'
/** On a revision until its chart tests have passed, so that a job that is run again does not pass without them. */
export const UNTESTED_LABEL = 'helmfile-gate/untested'

type Name = Pick<ReleaseId, 'name' | 'namespace'>

type ClusterContext = HelmContext & Pick<Context, 'secrets' | 'scratch' | 'options' | 'config'>

interface Reach {
  client: KubeClient
  version: string
  apis: Set<string>
  /** Where a release goes that names no namespace. */
  namespace: string
  outOfReach?: string
}

const PROBE_LIMIT_MS = 60_000
const PROBE_TEMPLATE =
  '# facts: {{ dict "version" .Capabilities.KubeVersion.Version "apis" .Capabilities.APIVersions "namespace" .Release.Namespace | toJson }}'
const probeSchema = z.object({ version: z.string(), apis: z.array(z.string()), namespace: z.string() })

export class Cluster {
  readonly #context: HelmContext
  readonly #listings = new Map<string, Promise<Map<string, Listing>>>()
  /** Within a run, equal exactly for the connections that lead to one cluster. */
  readonly id: string
  /** The helm flags that reach it. */
  readonly connection: string[]
  readonly report: ClusterReport
  /** `group/version` and `group/version/Kind` */
  readonly apis: Set<string>
  readonly client: KubeClient
  /** What has been read of its objects, which is how they were before this run changed any. */
  readonly live: LiveObjects
  /** Why `client` is of no use, although helm reaches the cluster. */
  readonly outOfReach: string | undefined
  /** The kind of helm's records, where `client` can read them. Whatever it cannot read, helm is asked for. */
  readonly recordKind: string | undefined
  readonly #defaultNamespace: string

  constructor(context: HelmContext, connection: string[], reach: Reach, id: string) {
    const endpoint = findEndpoint(readOverrides(connection, context.env), context.env)
    this.#context = context
    this.id = id
    this.connection = connection
    this.report = { ...endpoint, version: reach.version.replace(/^v/, '') }
    this.apis = reach.apis
    this.client = reach.client
    this.live = new LiveObjects(reach.client)
    this.outOfReach = reach.outOfReach
    this.recordKind = reach.outOfReach ? undefined : findStorageKind(context.env)
    this.#defaultNamespace = reach.namespace
  }

  /** The release's own, or else the kubeconfig's. */
  namespaceOf({ namespace }: Name): string {
    return namespace || this.#defaultNamespace
  }

  addressOf(release: Name): ReleaseAddress {
    const { connection, recordKind } = this
    return { name: release.name, namespace: this.namespaceOf(release), connection, recordKind }
  }

  /** As it was when first asked, or when `refresh` was last called. Nothing when it is not installed. */
  async listing(release: Name): Promise<Listing | undefined> {
    const listings = await remember(this.#listings, this.namespaceOf(release), async () => {
      const listed = await this.#read(release, (address) =>
        listStoredReleases(this.#context, this.client, address),
      )
      return new Map(listed.map(({ name, status, revision }) => [name, { status, revision }]))
    })
    return listings.get(release.name)
  }

  refresh(): void {
    this.#listings.clear()
  }

  /**
   * The revision that an upgrade starts from: the last that was deployed, or with none the last of all
   * (prepareUpgrade in helm's pkg/action/upgrade.go). Nothing when the release is not installed.
   */
  async currentRevision(release: Name): Promise<number | undefined> {
    const listing = await this.listing(release)
    if (!listing || listing.status === 'deployed') return listing?.revision
    const history = await this.#read(release, (address) => readHistory(this.#context, address))
    return history.findLast(({ status }) => status === 'deployed')?.number ?? listing.revision
  }

  async stored(release: Name, revision: number): Promise<Stored> {
    const record = await this.#read(release, (address) =>
      readRecord(this.#context, address, revision, this.client),
    )
    return {
      ...record,
      revision,
      objects: objectsOf(record),
      opaque: record.labels[OPAQUE_LABEL] === 'true',
      shownDigest: record.labels[SHOWN_LABEL],
    }
  }

  /** What `--reuse-values` starts from. Nothing when the release is not installed. */
  async deployedValues(release: Name): Promise<DeployedValues | undefined> {
    const revision = await this.currentRevision(release)
    if (revision === undefined) return undefined
    const args = ['get', 'values', release.name, `--revision=${revision}`, '--output=json']
    const read = (...more: string[]) =>
      this.#read(release, (address) => askHelm(this.#context, address, [...args, ...more]))
    const [given, all] = await Promise.all([read(), read('--all')])
    return { given, all }
  }

  /** Those that exist; nothing when the credentials may not read CRDs. */
  async crds(names: string[]): Promise<Manifest[] | undefined> {
    if (this.outOfReach) return undefined
    const answers = await Promise.all(names.map((name) => this.live.get({ ...CRD_TYPE, name })))
    if (answers.some(({ outcome }) => outcome !== 'ok' && outcome !== 'missing')) return undefined
    return answers.flatMap((answer) => (answer.outcome === 'ok' ? toManifests(answer.value) : []))
  }

  /** Turns helm's reason into a Failure. */
  async #read<T>(release: Name, read: (address: ReleaseAddress) => Promise<T>): Promise<T> {
    const address = this.addressOf(release)
    return read(address).catch((error: unknown) => {
      this.#context.signal.throwIfAborted()
      if (error instanceof Failure) throw error
      const reason = messageOf(error)
      if (/unreachable/.test(reason)) throw unreachable(this.report, reason)
      const advice = /forbidden/.test(reason)
        ? ' helm keeps releases in Secrets, so the credentials must be allowed to get and list Secrets there.'
        : ''
      throw new Failure(
        'plan-failed',
        `Cannot read the releases in the namespace ${address.namespace}: ${reason}.${advice}`,
      )
    })
  }
}

/** The clusters of a run, each connected to once. */
export class Clusters {
  readonly #context: ClusterContext
  readonly #byConnection = new Map<string, Promise<Cluster>>()
  readonly #ids = new ClusterIds()
  readonly reports: ClusterReport[] = []

  constructor(context: ClusterContext) {
    this.#context = context
  }

  /** Forgets all that was read, for when another run may have changed the clusters. Their ids stay the same. */
  reconnect(): void {
    this.#byConnection.clear()
  }

  /** Rejects with a Failure. */
  at(connection: string[]): Promise<Cluster> {
    return remember(this.#byConnection, connection.join('\0'), async () => {
      const { env, signal } = this.#context
      requireOwnCluster(this.#context, connection)
      const overrides = readOverrides(connection, env)
      const reach = await connect(this.#context, connection, overrides).catch((error: unknown) => {
        signal.throwIfAborted()
        throw unreachable(findEndpoint(overrides, env), messageOf(error))
      })
      const id = await this.#ids.identify(reach.client, overrides, env)
      const cluster = new Cluster(this.#context, connection, reach, id)
      const { context, server } = cluster.report
      if (!this.reports.some((known) => known.context === context && known.server === server))
        this.reports.push(cluster.report)
      return cluster
    })
  }
}

/** Rejects with helm's reason when helm cannot reach the cluster either. */
async function connect(
  context: ClusterContext,
  connection: string[],
  overrides: KubeOverrides,
): Promise<Reach> {
  const tryClient = async (): Promise<Reach | Pick<Reach, 'client' | 'outOfReach'>> => {
    const client = new KubeClient(context, overrides)
    const [version, discovery] = await Promise.all([client.version(), client.discover()])
    if (version.outcome !== 'ok') return { client, outOfReach: version.message }
    if (discovery.outcome !== 'ok') return { client, outOfReach: discovery.message }
    const namespace = findDefaultNamespace(overrides, context.env)
    return { client, version: version.value, apis: discovery.value.apis, namespace }
  }
  const first = await tryClient()
  if ('version' in first) return first

  const chart = writeProbeChart(context.scratch, PROBE_TEMPLATE)
  const server = isHelm4(context) ? ['--dry-run=server'] : ['--dry-run=server', '--validate']
  const args = ['template', 'facts', chart, '--disable-openapi-validation', ...server, ...connection]
  const exit = await helm(context, args, { timeoutMs: PROBE_LIMIT_MS })
  const answer = /^# facts: (.*)/m.exec(exit.stdout)?.[1]
  if (answer === undefined) throw new Error(readHelmError(exit))
  const facts = probeSchema.parse(JSON.parse(answer))
  // helm may have renewed a token in the kubeconfig, as it does for the auth-provider oidc.
  return { ...facts, apis: new Set(facts.apis), ...(await tryClient()) }
}

function unreachable({ context, server }: Omit<ClusterReport, 'version'>, reason: string): Failure {
  const why = reason.replace(/^.*cluster unreachable: /is, '').replace(/\.?$/, '.')
  const message = server
    ? `The cluster at ${server}${context && ` (context ${context})`} cannot be used: ${why}`
    : `No cluster is configured${context && ` for the context ${context}`}. Give the kubeconfig input, or set KUBECONFIG. helm says: ${why}`
  return new Failure('cluster-unreachable', message)
}
