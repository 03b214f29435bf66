// What a cluster is, and what helm has stored in it. Nothing here changes it.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import { z } from 'zod'
import type { DeployedValues } from '../helm/reused-values.ts'
import { helm, isHelm4, readHelmError } from '../helm/helm.ts'
import { findStorageKind } from '../helm/writing.ts'
import type { Context } from '../../model/context.ts'
import { CRD, parseManifests, type Manifest } from '../../model/manifest.ts'
import type { ReleaseId } from '../../model/release.ts'
import type { ClusterReport } from '../../model/report.ts'
import { toJson } from '../../support/data.ts'
import { Failure, messageOf } from '../../support/failure.ts'
import { remember } from '../../support/maps.ts'
import { parseFields } from '../../yaml/parse.ts'
import { requireOwnCluster } from './belonging.ts'
import { KubeClient } from './client.ts'
import { readFacts, type ClusterFacts } from './facts.ts'
import { isSameCluster, readMarks, type ClusterMarks } from './identity.ts'
import { findEndpoint } from './kubeconfig.ts'
import { LiveObjects } from './live.ts'
import {
  listLastRevisions,
  readRecord,
  type Labels,
  type LastRevision,
  type ReleaseRecord,
} from './release-records.ts'

export type Listing = Pick<LastRevision, 'status' | 'revision'>

/** One revision of a release. */
export interface Stored extends ReleaseRecord {
  revision: number
  objects: Manifest[]
  /** It has the label below. */
  opaque: boolean
  /** The value of `SHOWN_LABEL`. */
  shownDigest?: string
}

/** On a revision that apply made with values from a secret store, which a later helmfile may no longer name. */
export const OPAQUE_LABEL = 'helmfile-gate/secret-store'
/** Beside it: the digest of the fields that no secret flowed into, by which a later plan may show their old values. */
export const SHOWN_LABEL = 'helmfile-gate/shown-fields'

type Name = Pick<ReleaseId, 'name' | 'namespace'>

const REVISION = z.object({ status: z.string(), revision: z.coerce.number() })
const HISTORY = z.array(REVISION)
const LIST = z.array(REVISION.extend({ name: z.string() }))
// One call gives the version, the values and the manifest. Its templates have no toJson, so "flow" stands in.
const STORED = `{{ define "flow" }}{{ $type := printf "%T" . }}
{{- if eq $type "map[string]interface {}" }}{ {{ range $key, $value := . }}{{ printf "%q" $key }}: {{ template "flow" $value }}, {{ end }}}
{{- else if eq $type "[]interface {}" }}[{{ range . }}{{ template "flow" . }}, {{ end }}]
{{- else if eq $type "string" }}{{ printf "%q" . }}{{ else if eq $type "<nil>" }}null{{ else }}{{ . }}{{ end }}
{{- end }}{{ .Release.Chart.Metadata.Version }}
{ {{ range $key, $value := .Release.Labels }}{{ printf "%q: %q" $key $value }}, {{ end }}}
{{ template "flow" .Release.Config }}
{{ len .Release.Hooks }}
{{ .Release.Manifest }}{{ range .Release.Hooks }}
---
# Source: {{ .Path }}
{{ .Manifest }}{{ end }}`

/** Plan digest 1 covers this text, in which each hook lacks its last line break and the one before them has an extra one. */
function parseStored(text: string, hookCount: number): Manifest[] {
  const documents = text.split('\n---\n')
  const hooks = documents.splice(documents.length - hookCount).map((hook) => `${hook}\n`)
  return [documents.join('\n---\n'), ...hooks].flatMap(parseManifests)
}

export class Cluster {
  readonly #context: Context
  readonly #helmLimit = pLimit(2 * availableParallelism())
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

  constructor(context: Context, connection: string[], client: KubeClient, facts: ClusterFacts, id: string) {
    this.id = id
    this.#context = context
    this.connection = connection
    this.report = { ...findEndpoint(connection, context.env), version: facts.version.replace(/^v/, '') }
    this.apis = facts.apis
    this.client = client
    this.live = new LiveObjects(client)
    this.outOfReach = facts.outOfReach
    this.recordKind = facts.outOfReach ? undefined : findStorageKind(context.env)
    this.#defaultNamespace = facts.namespace
  }

  /** The release's own, or else the kubeconfig's. */
  namespaceOf({ namespace }: Name): string {
    return namespace || this.#defaultNamespace
  }

  /** As it was when first asked, or when `refresh` was last called. Nothing when it is not installed. */
  async listing(release: Name): Promise<Listing | undefined> {
    const where = this.namespaceOf(release)
    return (await remember(this.#listings, where, () => this.#list(where))).get(release.name)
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
    const args = ['history', release.name, '--max=100000', '--output=json']
    const history = HISTORY.parse(JSON.parse(await this.#read(this.namespaceOf(release), args)))
    return history.findLast(({ status }) => status === 'deployed')?.revision ?? listing.revision
  }

  async stored(release: Name, revision: number): Promise<Stored> {
    const id = { name: release.name, namespace: this.namespaceOf(release), revision }
    const read = this.recordKind ? await readRecord(this.client, this.recordKind, id) : undefined
    const record = read ?? (await this.#askForRecord(id.name, id.namespace, revision))
    const { labels, manifest, hookCount } = record
    return {
      ...record,
      revision,
      objects: parseStored(manifest, hookCount),
      opaque: labels[OPAQUE_LABEL] === 'true',
      shownDigest: labels[SHOWN_LABEL],
    }
  }

  /** What `--reuse-values` starts from. Nothing when the release is not installed. */
  async deployedValues(release: Name): Promise<DeployedValues | undefined> {
    const revision = await this.currentRevision(release)
    if (revision === undefined) return undefined
    const args = ['get', 'values', release.name, `--revision=${revision}`, '--output=json']
    const read = (...more: string[]) => this.#read(this.namespaceOf(release), [...args, ...more])
    const [given, all] = await Promise.all([read(), read('--all')])
    return { given, all }
  }

  /** Those that exist; nothing when the credentials may not read CRDs. */
  async crds(names: string[]): Promise<Manifest[] | undefined> {
    if (this.outOfReach) return undefined
    const type = { apiVersion: 'apiextensions.k8s.io/v1', kind: CRD }
    const answers = await Promise.all(names.map((name) => this.live.get({ ...type, name })))
    if (answers.some(({ outcome }) => outcome !== 'ok' && outcome !== 'missing')) return undefined
    return answers.flatMap((answer) => (answer.outcome === 'ok' ? parseManifests(toJson(answer.value)) : []))
  }

  async #askForRecord(name: string, namespace: string, revision: number): Promise<ReleaseRecord> {
    const template = `${isHelm4(this.#context) ? '{{ .Release.ApplyMethod }}' : ''}\n${STORED}`
    const text = await this.#read(namespace, [
      'get',
      'all',
      name,
      `--revision=${revision}`,
      `--template=${template}`,
    ])
    const [method, version = '', labels = '', values = '', hooks = '', ...lines] = text.split('\n')
    return {
      version,
      manifest: lines.join('\n'),
      hookCount: Number(hooks),
      values: parseFields(values),
      labels: parseFields(labels) as Labels,
      serverSide: method === 'ssa',
    }
  }

  async #list(namespace: string): Promise<Map<string, Listing>> {
    const listed = this.recordKind
      ? await listLastRevisions(this.client, this.recordKind, namespace)
      : undefined
    if (listed?.outcome === 'ok')
      return new Map(listed.value.map(({ name, status, revision }) => [name, { status, revision }]))
    const all = isHelm4(this.#context) ? [] : ['--all']
    const output = await this.#read(namespace, ['list', ...all, '--max=100000', '--output=json'])
    const items = LIST.parse(JSON.parse(output)).filter(({ status }) => status !== 'uninstalled')
    return new Map(items.map(({ name, ...listing }) => [name, listing]))
  }

  async #read(namespace: string, args: string[]): Promise<string> {
    const exit = await this.#helmLimit(() =>
      helm(this.#context, [...args, `--namespace=${namespace}`, ...this.connection]),
    )
    if (exit.code === 0) return exit.stdout
    this.#context.signal.throwIfAborted()
    const reason = readHelmError(exit)
    if (/unreachable/.test(reason)) throw unreachable(this.report, reason)
    const advice = /forbidden/.test(reason)
      ? ' helm keeps releases in Secrets, so the credentials must be allowed to get and list Secrets there.'
      : ''
    throw new Failure(
      'plan-failed',
      `Cannot read the releases in the namespace ${namespace}: ${reason}.${advice}`,
    )
  }
}

/** The clusters of a run, each connected to once. */
export class Clusters {
  readonly #context: Context
  readonly #byConnection = new Map<string, Promise<Cluster>>()
  readonly #known: { id: Promise<string>; marks: () => Promise<ClusterMarks> }[] = []
  readonly reports: ClusterReport[] = []

  constructor(context: Context) {
    this.#context = context
  }

  /** Rejects with a Failure. */
  at(connection: string[]): Promise<Cluster> {
    return remember(this.#byConnection, connection.join('\0'), async () => {
      requireOwnCluster(this.#context, connection)
      const client = new KubeClient(this.#context, connection)
      const facts = await readFacts(this.#context, connection, client).catch((error: unknown) => {
        this.#context.signal.throwIfAborted()
        throw unreachable(findEndpoint(connection, this.#context.env), messageOf(error))
      })
      const id = await this.#identify(connection, client)
      const cluster = new Cluster(this.#context, connection, client, facts, id)
      const { context, server } = cluster.report
      if (!this.reports.some((known) => known.context === context && known.server === server))
        this.reports.push(cluster.report)
      return cluster
    })
  }

  /** A run with one connection asks the server nothing for this. */
  #identify(connection: string[], client: KubeClient): Promise<string> {
    const { context, server } = findEndpoint(connection, this.#context.env)
    let read: Promise<ClusterMarks> | undefined
    const marks = () => (read ??= readMarks(client, server, `${server} ${context}`))
    const earlier = [...this.#known]
    const match = async () => {
      for (const other of earlier)
        if (isSameCluster(...(await Promise.all([marks(), other.marks()])))) return other.id
      return String(earlier.length)
    }
    const id = match()
    this.#known.push({ id, marks })
    return id
  }
}

function unreachable({ context, server }: Omit<ClusterReport, 'version'>, reason: string): Failure {
  const why = reason.replace(/^.*cluster unreachable: /is, '').replace(/\.?$/, '.')
  const message = server
    ? `The cluster at ${server}${context && ` (context ${context})`} cannot be used: ${why}`
    : `No cluster is configured${context && ` for the context ${context}`}. Give the kubeconfig input, or set KUBECONFIG. helm says: ${why}`
  return new Failure('cluster-unreachable', message)
}
