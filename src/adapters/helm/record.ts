// The Secret in which helm keeps one revision (storage/driver/secrets.go). Other storage drivers have none.
import { gunzipSync, gzipSync } from 'node:zlib'
import { z } from 'zod'
import type { Answer } from '../kube/answer.ts'
import type { KubeClient } from '../kube/client.ts'
import type { Address } from './history.ts'

const AS_US = { fieldManager: 'helmfile-gate' }
const secretSchema = z.object({ data: z.object({ release: z.string() }) })

export function removeLabel(client: KubeClient, address: Address, revision: number, label: string) {
  return client.write(
    'merge-patch',
    locate(address, revision),
    { metadata: { labels: { [label]: null } } },
    AS_US,
  )
}

/** Changes which objects helm believes that a revision put in the cluster. */
export async function replaceManifest(
  client: KubeClient,
  address: Address,
  revision: number,
  manifest: string,
): Promise<Answer<unknown>> {
  const ref = locate(address, revision)
  const answer = await client.get(ref)
  if (answer.outcome !== 'ok') return answer
  // helm's own base64 lies inside the Secret's.
  const encoded = Buffer.from(secretSchema.parse(answer.value).data.release, 'base64').toString()
  const record = JSON.parse(gunzipSync(Buffer.from(encoded, 'base64')).toString()) as object
  const release = gzipSync(JSON.stringify({ ...record, manifest })).toString('base64')
  const { resourceVersion } = answer.value.metadata
  return client.write('merge-patch', ref, { metadata: { resourceVersion }, stringData: { release } }, AS_US)
}

function locate({ name, namespace }: Address, revision: number) {
  return { apiVersion: 'v1', kind: 'Secret', namespace, name: `sh.helm.release.v1.${name}.v${revision}` }
}
