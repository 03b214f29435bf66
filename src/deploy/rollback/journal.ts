// What a run did that leaves no revision in helm's history, and that a rollback cannot undo. Without this
// record, a rollback after a run that only uninstalled a release would undo the run before it.
import { z } from 'zod'
import { fromBase64 } from '../../base/encoding.ts'
import { parseFields } from '../../base/yaml/parse.ts'
import { mapAnswer, type Answer } from '../../kubernetes/answer.ts'
import type { KubeClient } from '../../kubernetes/client.ts'

/** A Secret, because that is what helm's credentials are sure to be allowed to write. It has a key for each release. */
const JOURNAL = { apiVersion: 'v1', kind: 'Secret', name: 'helmfile-gate.journal' }
const AS_US = { fieldManager: 'helmfile-gate' }

const entrySchema = z.object({
  run: z.string(),
  /** As in the label by which a stack knows its releases. */
  stack: z.string().optional(),
  deleted: z.boolean().optional(),
  /** The names of the CRDs that it upgraded. */
  crds: z.array(z.string()).optional(),
})
export type JournalEntry = z.infer<typeof entrySchema>

export async function writeJournal(
  client: KubeClient,
  { name, namespace }: { name: string; namespace: string },
  entry: JournalEntry,
): Promise<Answer<unknown>> {
  const ref = { ...JOURNAL, namespace }
  const stringData = { [name]: JSON.stringify(entry) }
  const patched = await client.write('merge-patch', ref, { stringData }, AS_US)
  if (patched.outcome !== 'missing') return patched
  const secret = { metadata: { name: JOURNAL.name }, type: 'helmfile-gate/journal', stringData }
  return client.write('create', ref, secret, AS_US)
}

/** By the name of the release. */
export async function readJournal(
  client: KubeClient,
  namespace: string,
): Promise<Answer<Map<string, JournalEntry>>> {
  const answer = await client.get<{ data?: Record<string, string> }>({ ...JOURNAL, namespace })
  if (answer.outcome === 'missing') return { outcome: 'ok', value: new Map(), warnings: [] }
  return mapAnswer(answer, ({ data = {} }) => {
    const entries = Object.entries(data).flatMap(([name, text]) => {
      const entry = entrySchema.safeParse(parseFields(fromBase64(text))).data
      return entry ? [[name, entry] as const] : []
    })
    return new Map(entries)
  })
}
