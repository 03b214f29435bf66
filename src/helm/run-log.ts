// Where the records of runs lie: beside helm's own, in one object for each stack and namespace. That object tells
// only of its own namespace, so it needs no further right, and whoever may write it can mislead no run elsewhere.
import { gunzipSync, gzipSync } from 'node:zlib'
import { z } from 'zod'
import { remember } from '../base/data.ts'
import type { ReleaseId } from '../base/release.ts'
import { mapAnswer, type Answer } from '../kubernetes/answer.ts'
import type { KubeObject } from '../kubernetes/client.ts'
import { readData, type Data } from '../kubernetes/shared-object.ts'
import type { Cluster } from './cluster.ts'
import { RUN_ID_LABEL, runSchema, type RunPart, type StepRecord } from './run.ts'

const FORMAT_LABEL = 'helmfile-gate/runs'
export const LOG_LABELS = { [FORMAT_LABEL]: '1' }
/** How many runs are kept, of those that changed something and of those that did not. */
export const KEPT = { changing: 50, idle: 5 }
/** For all the runs of one object together, since the object is sent whole for each step. */
const MAX_BYTES = 256 * 1024
const MAX_UNPACKED_BYTES = 16 * 2 ** 20
const RUN_KEY = 'run.'

const identitySchema = z.object({
  /** A hash of the entry file's path, the environment and the flags that make a copy of the stack. */
  id: z.string(),
  /** Each variable that shows in a name, with as much of it as shows. */
  variables: z.record(z.string(), z.string()),
  /** Hashes of the parts of names that come from neither the state files nor a variable. */
  untraced: z.array(z.string()).optional(),
  repository: z.string(),
  onRunner: z.boolean(),
})
const stackSchema = z.object({
  identity: identitySchema,
  /** The releases of this namespace that the stack declared at its last run. */
  declared: z.array(z.string()),
  /** Those that it declared earlier, and that were still installed. */
  dropped: z.array(z.string()),
  /** The other namespaces of this cluster in which the stack has records. */
  namespaces: z.array(z.string()),
})

export type StoredIdentity = z.infer<typeof identitySchema>
export type StoredStack = z.infer<typeof stackSchema>

export interface RunLog {
  readonly object: KubeObject
  /** Absent when it is damaged, or in a later format. */
  readonly stack: StoredStack | undefined
  readonly runs: readonly RunPart[]
  /** One of its runs cannot be read. */
  readonly isDamaged: boolean
}

const listings = new WeakMap<Cluster, Map<string, Promise<Answer<RunLog[]>>>>()

/** With helm's records in a database, Secrets are the best guess. */
export function findLogKind({ recordKind }: Pick<Cluster, 'recordKind'>): string {
  return recordKind ?? 'Secret'
}

/** Those of every stack, as they were when first asked for. */
export function listRunLogs(cluster: Cluster, namespace: string): Promise<Answer<RunLog[]>> {
  const known = remember(listings, cluster, () => new Map<string, Promise<Answer<RunLog[]>>>())
  return remember(known, namespace, async (): Promise<Answer<RunLog[]>> => {
    if (cluster.outOfReach)
      return { outcome: 'unavailable', message: `only helm reaches the cluster (${cluster.outOfReach})` }
    const collection = { apiVersion: 'v1', kind: findLogKind(cluster), namespace }
    const answer = await cluster.client.list(collection, { labelSelector: FORMAT_LABEL })
    return mapAnswer(answer, (objects) => objects.map(parseLog))
  })
}

function parseLog(object: KubeObject): RunLog {
  const data = object.metadata.labels?.[FORMAT_LABEL] === LOG_LABELS[FORMAT_LABEL] ? readData(object) : {}
  const runs = listRunKeys(data).map((key) => unpack(data[key]))
  const whole = runs.filter((run) => run !== undefined)
  return { object, stack: readStack(data), runs: whole, isDamaged: whole.length < runs.length }
}

export function readStack(data: Data): StoredStack | undefined {
  return tryParseJson(stackSchema, () => data.stack ?? '')
}

export function tryParseJson<T>(schema: z.ZodType<T>, read: () => string): T | undefined {
  try {
    return schema.parse(JSON.parse(read()))
  } catch {
    return undefined
  }
}

/** The object's data with this run in it. */
export function addRun(data: Data, run: RunPart): Data {
  return { ...data, [RUN_KEY + run.id]: gzipSync(JSON.stringify(run)).toString('base64') }
}

/** Drops runs only from the far end, since a gap would let a rollback pass over one. */
export function withoutOldRuns(data: Data): Data {
  const runs = listRunKeys(data).map((key) => ({ key, run: unpack(data[key]) }))
  const damaged = runs.findLastIndex(({ run }) => !run)
  const newestFirst = runs.slice(damaged + 1).sort((a, b) => (b.run?.order ?? 0) - (a.run?.order ?? 0))
  const kept = Object.entries(data).filter(([key]) => !key.startsWith(RUN_KEY))
  const seen = { changing: 0, idle: 0, bytes: 0 }
  for (const { key, run } of newestFirst) {
    const [sort, text = ''] = [run?.stepCount === 0 ? 'idle' : 'changing', data[key]] as const
    if (++seen[sort] > KEPT[sort]) continue
    // The last run that changed something is kept whatever its size.
    if ((seen.bytes += text.length) <= MAX_BYTES || seen.changing <= 1) kept.push([key, text])
  }
  return Object.fromEntries(kept)
}

/** An id begins with its time. */
function listRunKeys(data: Data): string[] {
  return Object.keys(data)
    .filter((key) => key.startsWith(RUN_KEY))
    .sort()
}

function unpack(text = ''): RunPart | undefined {
  const options = { maxOutputLength: MAX_UNPACKED_BYTES }
  return tryParseJson(runSchema, () => gunzipSync(Buffer.from(text, 'base64'), options).toString())
}

export function isPending(status = ''): boolean {
  return /^(pending|uninstalling)/.test(status)
}

/** The recorded run, of whichever stack, whose helm has left the release pending or uninstalling. */
export async function findPendingRun(
  cluster: Cluster,
  release: Pick<ReleaseId, 'name' | 'namespace'>,
): Promise<RunPart | undefined> {
  const listing = await cluster.listing(release)
  if (!listing || !isPending(listing.status) || !cluster.recordKind) return undefined
  const { status, revision } = listing
  const [logs, { labels }] = await Promise.all([
    listRunLogs(cluster, cluster.namespaceOf(release)),
    cluster.stored(release, revision),
  ])
  const hasLeftIt = (run: RunPart, { action, revisionBefore = 0, atomic, labelled }: StepRecord) => {
    const isOurs = !labelled || labels[RUN_ID_LABEL] === run.id
    if (action === 'uninstall') return status === 'uninstalling' && revision === revisionBefore
    if (status === 'pending-rollback')
      return action === 'rollback'
        ? revision === revisionBefore + 1
        : atomic && revision === revisionBefore + 2
    // helm uninstalls an atomic install that fails.
    const isExpected = status === 'uninstalling' ? atomic : action !== 'rollback'
    return isExpected && isOurs && revision === revisionBefore + 1
  }
  // Only the last run that was at work on the release can have left it so.
  const last = (logs.outcome === 'ok' ? logs.value : [])
    .flatMap(({ runs }) => runs)
    .filter(({ steps }) => steps.some(({ name }) => name === release.name))
    .sort((a, b) => a.order - b.order)
    .at(-1)
  const step = last?.steps.findLast(({ name }) => name === release.name)
  return last && step && step.outcome !== 'done' && hasLeftIt(last, step) ? last : undefined
}
