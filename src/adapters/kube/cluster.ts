// What a cluster is, and what helm has stored in it. Nothing here changes it.
import { z } from 'zod'
import type { DeployedValues } from '../helm/reused-values.ts'
import { helm, isHelm4, readHelmError } from '../helm/helm.ts'
import type { Context } from '../../model/context.ts'
import { parseManifests, type Manifest } from '../../model/manifest.ts'
import type { ReleaseId } from '../../model/release.ts'
import type { ClusterReport } from '../../model/report.ts'
import { at, listOf, textOf, type Fields } from '../../support/data.ts'
import { Failure, messageOf } from '../../support/failure.ts'
import { remember } from '../../support/maps.ts'
import { parseFields } from '../../yaml/parse.ts'
import { ask } from './ask.ts'
import { findEndpoint } from './kubeconfig.ts'

export interface Listing {
  /** helm's word: `deployed`, `failed`, `pending-install` and so on. */
  status: string
  revision: number
}

/** One revision of a release. */
export interface Stored {
  revision: number
  version: string
  objects: Manifest[]
  /** The text of `objects`. */
  manifest: string
  values: Fields
  /** It has the label below. */
  opaque: boolean
}

/** On a revision that apply made with values from a secret store, which a later helmfile may no longer name. */
export const OPAQUE_LABEL = 'helmfile-gate/secret-store'

type Name = Pick<ReleaseId, 'name' | 'namespace'>

const REVISION = z.object({ status: z.string(), revision: z.coerce.number() })
const HISTORY = z.array(REVISION)
const LIST = z.array(REVISION.extend({ name: z.string() }))
const FACTS =
  'dict "version" .Capabilities.KubeVersion.Version "apis" .Capabilities.APIVersions "namespace" .Release.Namespace'
// One call gives the version, the values and the manifest. Its templates have no toJson, so "flow" stands in.
const STORED = `{{ define "flow" }}{{ $type := printf "%T" . }}
{{- if eq $type "map[string]interface {}" }}{ {{ range $key, $value := . }}{{ printf "%q" $key }}: {{ template "flow" $value }}, {{ end }}}
{{- else if eq $type "[]interface {}" }}[{{ range . }}{{ template "flow" . }}, {{ end }}]
{{- else if eq $type "string" }}{{ printf "%q" . }}{{ else if eq $type "<nil>" }}null{{ else }}{{ . }}{{ end }}
{{- end }}{{ .Release.Chart.Metadata.Version }}
{{ index .Release.Labels "${OPAQUE_LABEL}" }}
{{ template "flow" .Release.Config }}
{{ .Release.Manifest }}{{ range .Release.Hooks }}
---
# Source: {{ .Path }}
{{ .Manifest }}{{ end }}`

export class Cluster {
  readonly #context: Context
  readonly #listings = new Map<string, Promise<Map<string, Listing>>>()
  /** The helm flags that reach it. */
  readonly connection: string[]
  readonly report: ClusterReport
  /** `group/version` and `group/version/Kind` */
  readonly apis: Set<string>
  readonly #defaultNamespace: string

  constructor(context: Context, connection: string[], facts: unknown) {
    this.#context = context
    this.connection = connection
    const version = textOf(at(facts, 'version')).replace(/^v/, '')
    this.report = { ...findEndpoint(connection, context.env), version }
    this.apis = new Set(listOf(at(facts, 'apis')).map(textOf))
    this.#defaultNamespace = textOf(at(facts, 'namespace'))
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
    const text = await this.#read(this.namespaceOf(release), [
      'get',
      'all',
      release.name,
      `--revision=${revision}`,
      `--template=${STORED}`,
    ])
    const [version = '', label = '', values = '', ...lines] = text.split('\n')
    const manifest = lines.join('\n')
    return {
      revision,
      version,
      manifest,
      objects: parseManifests(manifest),
      values: parseFields(values),
      opaque: label === 'true',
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
    const lookups = names.map(
      (name) => `(lookup "apiextensions.k8s.io/v1" "CustomResourceDefinition" "" ${JSON.stringify(name)})`,
    )
    try {
      const found = listOf(await ask(this.#context, this.connection, `list ${lookups.join(' ')}`))
      return parseManifests(found.map((crd) => JSON.stringify(crd)).join('\n---\n')).filter(
        ({ name }) => name,
      )
    } catch {
      return undefined
    }
  }

  async #list(namespace: string): Promise<Map<string, Listing>> {
    const all = isHelm4(this.#context) ? [] : ['--all']
    const output = await this.#read(namespace, ['list', ...all, '--max=100000', '--output=json'])
    const items = LIST.parse(JSON.parse(output)).filter(({ status }) => status !== 'uninstalled')
    return new Map(items.map(({ name, ...listing }) => [name, listing]))
  }

  async #read(namespace: string, args: string[]): Promise<string> {
    const exit = await helm(this.#context, [...args, `--namespace=${namespace}`, ...this.connection])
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
  readonly reports: ClusterReport[] = []

  constructor(context: Context) {
    this.#context = context
  }

  /** Rejects with a Failure. */
  at(connection: string[]): Promise<Cluster> {
    return remember(this.#byConnection, connection.join('\0'), async () => {
      const facts = await ask(this.#context, connection, FACTS).catch((error: unknown) => {
        this.#context.signal.throwIfAborted()
        throw unreachable(findEndpoint(connection, this.#context.env), messageOf(error))
      })
      const cluster = new Cluster(this.#context, connection, facts)
      const { context, server } = cluster.report
      if (!this.reports.some((known) => known.context === context && known.server === server))
        this.reports.push(cluster.report)
      return cluster
    })
  }
}

function unreachable({ context, server }: Omit<ClusterReport, 'version'>, reason: string): Failure {
  const why = reason.replace(/^.*cluster unreachable: /is, '').replace(/\.?$/, '.')
  const message = server
    ? `The cluster at ${server}${context && ` (context ${context})`} cannot be used: ${why}`
    : `No cluster is configured${context && ` for the context ${context}`}. Give the kubeconfig input, or set KUBECONFIG. helm says: ${why}`
  return new Failure('cluster-unreachable', message)
}
