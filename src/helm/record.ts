// helm's record of each revision, which it keeps in a Secret or a ConfigMap (its pkg/storage/driver). A record is
// read from there where it can be: starting helm for a release costs as much as rendering it, and `helm list`
// downloads every revision whole. Whatever cannot be read so, helm is asked for.
import { availableParallelism } from 'node:os'
import { gunzipSync, gzipSync } from 'node:zlib'
import pLimit from 'p-limit'
import { z } from 'zod'
import { at, distinctBy, fieldsOf, fromBase64, listOf, textOf, toJson } from '../base/data.ts'
import { parseManifests, type Manifest } from '../base/manifest.ts'
import type { ChartFiles } from '../base/release.ts'
import { parseFields } from '../base/yaml/parse.ts'
import { mapAnswer, type Answer, type ApiError } from '../kubernetes/answer.ts'
import type { KubeClient, KubeObject } from '../kubernetes/client.ts'
import { helm, isHelm4, readHelmError, type HelmContext } from './helm.ts'

/** A release in a cluster. `connection` holds the helm flags that reach it. */
export interface ReleaseAddress {
  name: string
  namespace: string
  connection: readonly string[]
  /** The kind of object in which helm keeps a revision, where the client can reach that. */
  recordKind: string | undefined
}

type Labels = Record<string, string | undefined>

export interface LastRevision {
  name: string
  revision: number
  /** helm's word: `deployed`, `failed`, `pending-install` and so on. */
  status: string
}

export interface ReleaseRecord {
  /** The chart's. */
  version: string
  /** The one that helm goes by. The listing has a copy of it, from a label. */
  status?: string
  /** With the hooks. The plan's digest covers this very text. */
  manifest: string
  hookCount: number
  values: Record<string, unknown>
  labels: Labels
  /** helm wrote it with server-side apply. */
  serverSide: boolean
  /** Absent when only helm could read the record. */
  readChart?: () => ChartFiles
  /** By the API server's clock, where the record could be read without helm. */
  createdAt?: string
}

const AS_US = { fieldManager: 'helmfile-gate' }
const NO_RECORD: ApiError = { outcome: 'unavailable', message: 'only helm can reach its records' }
const limit = pLimit(2 * availableParallelism())

const recordSchema = z.object({
  info: z.object({ status: z.string() }),
  chart: z.object({ metadata: z.object({ version: z.string() }) }),
  config: z.record(z.string(), z.unknown()).nullish(),
  manifest: z.string().default(''),
  hooks: z.array(z.object({ path: z.string().default(''), manifest: z.string().default('') })).nullish(),
  apply_method: z.string().optional(),
})
const listSchema = z.array(z.object({ name: z.string(), status: z.string(), revision: z.coerce.number() }))
// One call gives the version, the values and the manifest. Its templates have no toJson, so "flow" stands in.
const RECORD_TEMPLATE = `{{ define "flow" }}{{ $type := printf "%T" . }}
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

/** Runs a helm command that only reads. Rejects with helm's reason. */
export async function askHelm(
  context: HelmContext,
  { namespace, connection }: Pick<ReleaseAddress, 'namespace' | 'connection'>,
  args: string[],
): Promise<string> {
  const exit = await limit(() => helm(context, [...args, `--namespace=${namespace}`, ...connection]))
  if (exit.code !== 0) throw new Error(readHelmError(exit))
  return exit.stdout
}

/** The installed releases of a namespace. Rejects with helm's reason. */
export async function listStoredReleases(
  context: HelmContext,
  client: KubeClient,
  where: Omit<ReleaseAddress, 'name'>,
): Promise<LastRevision[]> {
  const { recordKind, namespace } = where
  const listed = recordKind ? await listLastRevisions(client, recordKind, namespace) : undefined
  if (listed?.outcome === 'ok') return listed.value
  const all = isHelm4(context) ? [] : ['--all']
  const output = await askHelm(context, where, ['list', ...all, '--max=100000', '--output=json'])
  return listSchema.parse(JSON.parse(output)).filter(({ status }) => status !== 'uninstalled')
}

/** The installed releases of a namespace, without helm. */
export async function listLastRevisions(
  client: KubeClient,
  kind: string,
  namespace: string,
): Promise<Answer<LastRevision[]>> {
  const answer = await client.list(
    { apiVersion: 'v1', kind, namespace },
    { labelSelector: 'owner=helm', metadataOnly: true },
  )
  return mapAnswer(answer, (records) => {
    const newestFirst = records
      .map(({ metadata }) => {
        const { name = '', status = '', version } = metadata.labels ?? {}
        return { name, status, revision: Number(version) }
      })
      .filter(({ revision }) => revision > 0)
      .sort((a, b) => b.revision - a.revision)
    return distinctBy(newestFirst, ({ name }) => name).filter(({ status }) => status !== 'uninstalled')
  })
}

/** Rejects with helm's reason. */
export async function readRecord(
  context: HelmContext,
  address: ReleaseAddress,
  revision: number,
  client: KubeClient,
): Promise<ReleaseRecord> {
  const ref = locateRecord(address, revision)
  const answer = ref && (await client.get(ref))
  const record = answer?.outcome === 'ok' ? parseRecord(answer.value) : undefined
  if (record) return record

  const template = `${isHelm4(context) ? '{{ .Release.ApplyMethod }}' : ''}\n${RECORD_TEMPLATE}`
  const args = ['get', 'all', address.name, `--revision=${revision}`, `--template=${template}`]
  const text = await askHelm(context, address, args)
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

/** With its hooks. Plan digest 1 covers the text, in which each hook lacks its last line break and the one before them has an extra one. */
export function objectsOf({ manifest, hookCount }: ReleaseRecord): Manifest[] {
  const documents = manifest.split('\n---\n')
  const hooks = documents.splice(documents.length - hookCount).map((hook) => `${hook}\n`)
  return [documents.join('\n---\n'), ...hooks].flatMap(parseManifests)
}

/** Sets a label on a revision's record. The value null removes the label. */
export async function setLabel(
  client: KubeClient,
  address: ReleaseAddress,
  revision: number,
  label: string,
  value: string | null,
) {
  const ref = locateRecord(address, revision)
  if (!ref) return NO_RECORD
  const patched = await client.write('merge-patch', ref, { metadata: { labels: { [label]: value } } }, AS_US)
  if (patched.outcome !== 'forbidden') return patched
  // helm itself needs only the right to update.
  const answer = await client.get(ref)
  if (answer.outcome !== 'ok') return answer
  const { metadata } = answer.value
  const labels = { ...metadata.labels, [label]: value ?? undefined }
  return client.write('replace', ref, { ...answer.value, metadata: { ...metadata, labels } }, AS_US)
}

/** Changes which objects helm believes that a revision put in the cluster. */
export async function replaceManifest(
  client: KubeClient,
  address: ReleaseAddress,
  revision: number,
  objects: readonly Manifest[],
): Promise<Answer<unknown>> {
  const ref = locateRecord(address, revision)
  if (!ref) return NO_RECORD
  const answer = await client.get(ref)
  if (answer.outcome !== 'ok') return answer
  const manifest = objects
    .map(({ template, text }) => `---\n${template && `# Source: ${template}\n`}${text.replace(/\n?$/, '\n')}`)
    .join('')
  return client.write('replace', ref, amend(answer.value, { manifest }), AS_US)
}

/** Ends a revision on which helm was interrupted. It is refused if the revision's status is another by now. */
export async function markFailed(
  client: KubeClient,
  address: ReleaseAddress,
  { revision, status }: Pick<LastRevision, 'revision' | 'status'>,
  cause: string,
): Promise<Answer<unknown>> {
  const ref = locateRecord(address, revision)
  if (!ref) return NO_RECORD
  const answer = await client.get(ref)
  if (answer.outcome !== 'ok') return answer
  const { metadata } = answer.value
  if (metadata.labels?.status !== status) return { outcome: 'refused', message: `it is no longer ${status}` }
  // In helm's own words, which is how its history tells what never worked.
  const action = { 'pending-rollback': 'Rollback', uninstalling: 'Uninstallation' }[status] ?? 'Upgrade'
  const description = `${action} "${address.name}" failed: ${cause}`
  const info = { ...fieldsOf(at(decode(answer.value), 'info')), status: 'failed', description }
  const labels = { ...metadata.labels, status: 'failed' }
  const failed = { ...amend(answer.value, { info }), metadata: { ...metadata, labels } }
  return client.write('replace', ref, failed, AS_US)
}

function amend(object: KubeObject, fields: object): KubeObject {
  const packed = gzipSync(JSON.stringify({ ...decode(object), ...fields })).toString('base64')
  return { ...object, data: { release: object.kind === 'Secret' ? btoa(packed) : packed } }
}

export function locateRecord({ name, namespace, recordKind: kind }: ReleaseAddress, revision: number) {
  return kind
    ? { apiVersion: 'v1', kind, namespace, name: `sh.helm.release.v1.${name}.v${revision}` }
    : undefined
}

/** helm's own base64 lies inside a Secret's. */
function decode({ kind, data }: KubeObject): object {
  const stored = textOf(at(data, 'release'))
  const packed = Buffer.from(kind === 'Secret' ? fromBase64(stored) : stored, 'base64')
  return JSON.parse(gunzipSync(packed).toString()) as object
}

/** Nothing when it is in a form that only helm knows. */
function parseRecord(object: KubeObject): ReleaseRecord | undefined {
  try {
    const record = recordSchema.parse(decode(object))
    const hooks = record.hooks?.map(({ path, manifest }) => `\n---\n# Source: ${path}\n${manifest}`) ?? []
    return {
      version: record.chart.metadata.version,
      status: record.info.status,
      manifest: record.manifest + hooks.join(''),
      hookCount: hooks.length,
      values: record.config ?? {},
      labels: object.metadata.labels ?? {},
      serverSide: record.apply_method === 'ssa',
      readChart: () => unpackStoredChart(at(decode(object), 'chart')),
      createdAt: object.metadata.creationTimestamp,
    }
  } catch {
    return undefined
  }
}

/**
 * The chart in a record, as the files that it was read from. helm stores no subchart, but it has merged the
 * defaults of those that were enabled into the chart's own.
 */
function unpackStoredChart(chart: unknown): ChartFiles {
  const files = ['templates', 'files']
    .flatMap((key) => listOf(at(chart, key)))
    .map((file) => [textOf(at(file, 'name')), Buffer.from(textOf(at(file, 'data')), 'base64')] as const)
  const parsed = { 'Chart.yaml': 'metadata', 'Chart.lock': 'lock', 'values.yaml': 'values' }
  const written = Object.entries(parsed).map(
    ([name, key]) => [name, Buffer.from(toJson(at(chart, key) ?? {}))] as const,
  )
  return new Map([...files, ...written])
}
