// Edits the Secret or ConfigMap in which helm keeps one revision (its pkg/storage/driver).
import { gunzipSync, gzipSync } from 'node:zlib'
import { z } from 'zod'
import { fromBase64 } from '../../support/encoding.ts'
import type { Answer, Problem } from '../kube/answer.ts'
import type { KubeClient } from '../kube/client.ts'
import type { Address } from './history.ts'

const AS_US = { fieldManager: 'helmfile-gate' }
const NO_RECORD: Problem = { outcome: 'unavailable', message: 'only helm can reach its records' }
const recordSchema = z.object({ data: z.object({ release: z.string() }) })

/** null removes it. */
export async function setLabel(
  client: KubeClient,
  address: Address,
  revision: number,
  label: string,
  value: string | null,
) {
  const ref = locate(address, revision)
  return ref
    ? client.write('merge-patch', ref, { metadata: { labels: { [label]: value } } }, AS_US)
    : NO_RECORD
}

/** Changes which objects helm believes that a revision put in the cluster. */
export async function replaceManifest(
  client: KubeClient,
  address: Address,
  revision: number,
  manifest: string,
): Promise<Answer<unknown>> {
  const ref = locate(address, revision)
  if (!ref) return NO_RECORD
  const answer = await client.get(ref)
  if (answer.outcome !== 'ok') return answer
  // helm's own base64 lies inside a Secret's.
  const isSecret = ref.kind === 'Secret'
  const stored = recordSchema.parse(answer.value).data.release
  const record = JSON.parse(
    gunzipSync(Buffer.from(isSecret ? fromBase64(stored) : stored, 'base64')).toString(),
  ) as object
  const release = gzipSync(JSON.stringify({ ...record, manifest })).toString('base64')
  return client.write(
    'replace',
    ref,
    { ...answer.value, data: { release: isSecret ? btoa(release) : release } },
    AS_US,
  )
}

function locate({ name, namespace, recordKind: kind }: Address, revision: number) {
  return kind
    ? { apiVersion: 'v1', kind, namespace, name: `sh.helm.release.v1.${name}.v${revision}` }
    : undefined
}
