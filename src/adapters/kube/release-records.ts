// Reads the Secrets or ConfigMaps in which helm keeps each revision (its pkg/storage/driver). Starting helm for
// each release costs as much as rendering it, and `helm list` downloads every revision whole.
import { gunzipSync } from 'node:zlib'
import { z } from 'zod'
import { distinctBy } from '../../support/maps.ts'
import { mapAnswer, type Answer } from './answer.ts'
import type { KubeClient } from './client.ts'

export type Labels = Record<string, string | undefined>

export interface LastRevision {
  name: string
  namespace: string
  revision: number
  /** helm's word: `deployed`, `failed`, `pending-install` and so on. */
  status: string
  labels: Labels
}

export interface ReleaseRecord {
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
}

const recordSchema = z.object({
  info: z.object({ status: z.string() }),
  chart: z.object({ metadata: z.object({ version: z.string() }) }),
  config: z.record(z.string(), z.unknown()).nullish(),
  manifest: z.string().default(''),
  hooks: z.array(z.object({ path: z.string().default(''), manifest: z.string().default('') })).nullish(),
  apply_method: z.string().optional(),
})

/** The installed releases of one namespace, or of all. `label` keeps those that have it. */
export async function listLastRevisions(
  client: KubeClient,
  kind: string,
  namespace?: string,
  label?: string,
): Promise<Answer<LastRevision[]>> {
  const labelSelector = label ? `owner=helm,status!=superseded,${label}` : 'owner=helm'
  const answer = await client.list(
    { apiVersion: 'v1', kind, namespace },
    { labelSelector, metadataOnly: true },
  )
  return mapAnswer(answer, (records) => {
    const newestFirst = records
      .map(({ metadata: { namespace = '', labels = {} } }) => {
        const { name = '', status = '', version } = labels
        return { name, namespace, status, revision: Number(version), labels }
      })
      .filter(({ revision }) => revision > 0)
      .sort((a, b) => b.revision - a.revision)
    return distinctBy(newestFirst, ({ namespace, name }) => `${namespace}/${name}`).filter(
      ({ status }) => status !== 'uninstalled',
    )
  })
}

/** Nothing when it cannot be had, or is in a form that only helm knows. */
export async function readRecord(
  client: KubeClient,
  kind: string,
  { name, namespace, revision }: Pick<LastRevision, 'name' | 'namespace' | 'revision'>,
): Promise<ReleaseRecord | undefined> {
  const answer = await client.get({
    apiVersion: 'v1',
    kind,
    namespace,
    name: `sh.helm.release.v1.${name}.v${revision}`,
  })
  if (answer.outcome !== 'ok') return undefined
  try {
    const { release } = z.object({ release: z.string() }).parse(answer.value.data)
    // helm's own base64 lies inside the Secret's.
    const encoded = kind === 'Secret' ? Buffer.from(release, 'base64').toString() : release
    const record = recordSchema.parse(JSON.parse(gunzipSync(Buffer.from(encoded, 'base64')).toString()))
    const hooks = record.hooks?.map(({ path, manifest }) => `\n---\n# Source: ${path}\n${manifest}`) ?? []
    return {
      version: record.chart.metadata.version,
      status: record.info.status,
      manifest: record.manifest + hooks.join(''),
      hookCount: hooks.length,
      values: record.config ?? {},
      labels: answer.value.metadata.labels ?? {},
      serverSide: record.apply_method === 'ssa',
    }
  } catch {
    return undefined
  }
}
