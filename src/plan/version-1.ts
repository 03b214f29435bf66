// Version 1 kept no record of a run. It labelled helm's revisions, and wrote what leaves no revision to a journal.
// This reads both as runs and remembered releases, and nothing else knows of them. They are never changed.
import { z } from 'zod'
import { distinctBy, groupBy, sha256 } from '../base/data.ts'
import { readText } from '../base/files.ts'
import type { Release } from '../base/release.ts'
import type { Cluster } from '../helm/cluster.ts'
import { tryParseJson } from '../helm/run-log.ts'
import type { RunPart, StepRecord } from '../helm/run.ts'
import type { Inventory } from '../helmfile/inventory.ts'
import { readData } from '../kubernetes/shared-object.ts'
import { listVariables, readEntry, toSlug, type StackContext } from '../stack/identity.ts'

/** `time-environment-random.order.revision.deployedBefore`. helm copies a label to the later revisions. */
const RUN_LABEL = 'helmfile-gate/run'
const MARK = /^([\da-z]{9}-[\da-f]{8}-[\da-f]{4})\.(\d+)\.(\d+)\.(\d+)$/
/** `copy.repository`, both hashed. */
const STACK_LABEL = 'helmfile-gate/stack'
/** Short hashes of the stack's namespaces. */
const NAMESPACES_LABEL = 'helmfile-gate/namespaces'
/** It has a key for each release. */
const JOURNAL = { apiVersion: 'v1', kind: 'Secret', name: 'helmfile-gate.journal' }
/** The journal does not say when in its run a step came. */
const UNORDERED = -1
/** Version 1 noted none of these. */
const UNKNOWN = { images: [], hooks: [], crds: [] }

const entrySchema = z.object({
  run: z.string().regex(/^[\da-z]{9}-/),
  stack: z.string().optional(),
  deleted: z.boolean().optional(),
  crds: z.array(z.string()).default([]),
})

type Name = Pick<Release, 'name' | 'namespace'>

interface Revision extends Name {
  labels: Record<string, string | undefined>
}

interface Trace extends Name {
  run: string
  stack: string | undefined
  step: StepRecord
}

export interface Converted {
  readonly runs: readonly RunPart[]
  /** Those that the stack deployed. */
  readonly releases: readonly string[]
}

/** By namespace. `declared` are the stack's releases in this cluster, and `used` the namespaces that it deploys to. */
export async function convertVersion1(
  context: StackContext,
  inventory: Inventory,
  cluster: Cluster,
  declared: ReadonlyMap<string, readonly Release[]>,
  used: readonly string[],
  isWhole: boolean,
): Promise<{ converted: Map<string, Converted>; unread: Map<string, string> }> {
  const unread = new Map<string, string>()
  if (!cluster.recordKind) return { converted: new Map(), unread }
  const [revisions, journals] = await Promise.all([
    listRevisions(cluster, cluster.recordKind, used, isWhole, unread),
    Promise.all(used.map((namespace) => readJournal(cluster, namespace, unread))),
  ])
  const isDeclared = ({ namespace, name }: Name) => declared.get(namespace)?.some((own) => own.name === name)
  const isOfStack = createStackTest(context, inventory)

  // A copy that has never shared a namespace with this one is another, whatever made it differ.
  const listHashes = ({ labels }: Revision) => labels[NAMESPACES_LABEL]?.split('.') ?? []
  const hashes = new Set([
    ...used.map((namespace) => sha256(namespace).slice(0, 5)),
    ...revisions.filter(isDeclared).flatMap(listHashes),
  ])
  const near = revisions.filter(
    (revision) => isDeclared(revision) === true || listHashes(revision).some((hash) => hashes.has(hash)),
  )
  const deployed = distinctBy(near, ({ namespace, name }) => `${namespace}/${name}`).filter((last) =>
    isOfStack(last.labels[STACK_LABEL], last),
  )

  const environment = sha256(inventory.target.environment).slice(0, 8)
  const traces = [...near.flatMap(readMark), ...journals.flat()].filter(
    (trace) =>
      trace.run.split('-')[1] === environment &&
      (isDeclared(trace) === true || (isWhole && isOfStack(trace.stack, trace))),
  )
  const byNamespace = groupBy(traces, ({ namespace }) => namespace)
  const convert = (namespace: string): Converted => ({
    releases: deployed.flatMap((last) => (last.namespace === namespace ? last.name : [])),
    runs: [...groupBy(byNamespace.get(namespace) ?? [], ({ run }) => run)].map(toRun),
  })
  const namespaces = new Set([...deployed, ...traces].map(({ namespace }) => namespace))
  return { converted: new Map([...namespaces].map((name) => [name, convert(name)])), unread }
}

/** Newest first. A release that has left the helmfile may be in any namespace. */
async function listRevisions(
  { client }: Cluster,
  kind: string,
  used: readonly string[],
  isWhole: boolean,
  unread: Map<string, string>,
): Promise<Revision[]> {
  const options = { labelSelector: `owner=helm,${RUN_LABEL}`, metadataOnly: true }
  const list = (namespace?: string) => client.list({ apiVersion: 'v1', kind, namespace }, options)
  const everywhere = isWhole ? await list() : undefined
  const listIn = async (namespace: string) => {
    const answer = await list(namespace)
    if (answer.outcome !== 'ok') unread.set(namespace, answer.message)
    return answer.outcome === 'ok' ? answer.value : []
  }
  const records =
    everywhere?.outcome === 'ok' ? everywhere.value : (await Promise.all(used.map(listIn))).flat()
  return records
    .map(({ metadata: { namespace = '', labels = {} } }) => ({ namespace, name: labels.name ?? '', labels }))
    .sort((a, b) => Number(b.labels.version) - Number(a.labels.version))
}

function readMark({ labels, ...release }: Revision): Trace[] {
  const [, run, ...numbers] = MARK.exec(labels[RUN_LABEL] ?? '') ?? []
  const [order = 0, revision = 0, deployed = 0] = numbers.map(Number)
  const hasFailed = Number(labels.version) === revision && /^(failed|pending)/.test(labels.status ?? '')
  const step: StepRecord = {
    ...UNKNOWN,
    name: release.name,
    order,
    action: revision > 1 ? 'upgrade' : 'install',
    outcome: hasFailed ? 'failed' : 'done',
    revisionBefore: revision - 1 || undefined,
    deployedBefore: deployed || undefined,
    revisionAfter: revision,
  }
  return run ? [{ ...release, run, stack: labels[STACK_LABEL], step }] : []
}

async function readJournal({ client, recordKind }: Cluster, namespace: string, unread: Map<string, string>) {
  const answer = await client.get({ ...JOURNAL, namespace })
  // Credentials that may not read Secrets have written no journal.
  const isAbsent = answer.outcome === 'missing' || (answer.outcome === 'forbidden' && recordKind !== 'Secret')
  if (answer.outcome !== 'ok' && !isAbsent) unread.set(namespace, answer.message)
  const data = answer.outcome === 'ok' ? readData(answer.value) : {}
  return Object.entries(data).flatMap(([name, text]): Trace[] => {
    const entry = tryParseJson(entrySchema, () => text)
    if (!entry) return []
    const { run, stack, deleted, crds } = entry
    // The mark of an upgrade that got past its CRDs takes the place of this outcome.
    const what = deleted
      ? ({ action: 'uninstall', outcome: 'done' } as const)
      : ({ action: 'upgrade', outcome: 'failed', crds } as const)
    return [{ name, namespace, run, stack, step: { ...UNKNOWN, name, order: UNORDERED, ...what } }]
  })
}

function toRun([id, traces]: [string, Trace[]]): RunPart {
  const order = parseInt(id, 36)
  const steps = [...groupBy(traces, ({ name }) => name).values()].flatMap((same) => {
    // The last revision that the run made. Of those that bear its mark, only the oldest has that one's status.
    const own = same.map(({ step }) => step)
    const [last] = own.toReversed().sort((a, b) => b.order - a.order)
    return last ? { ...last, crds: own.flatMap(({ crds }) => crds) } : []
  })
  const outcome = steps.some((step) => step.outcome === 'failed') ? 'failed' : 'passed'
  const time = new Date(order).toISOString()
  return { id, time, order, command: 'apply', outcome, undoes: [], stepCount: steps.length, steps }
}

/** Version 1 took any variable for a part of the stack whose value began with letters that a name held. */
function createStackTest(context: StackContext, { states, target, entries }: Inventory) {
  const { env } = context
  const variables = listVariables(context, states.map(({ file }) => readText(file) ?? '').join('\n'))
  const { key } = readEntry(context, target)
  const repository = env.GITHUB_REPOSITORY && sha256(env.GITHUB_REPOSITORY).slice(0, 16)
  const slug = ({ name, namespace }: Name) => `${toSlug(namespace)} ${toSlug(name)}`
  const declared = entries.map(({ release }) => slug(release)).join(' ')

  return (label: string | undefined, bearer: Name) => {
    const names = `${declared} ${slug(bearer)}`
    const naming = variables.filter(([, value]) => toSlug(value) && names.includes(toSlug(value).slice(0, 8)))
    const copy = sha256(JSON.stringify([...key, naming.sort()])).slice(0, 32)
    const [itsCopy, itsRepository] = label?.split('.') ?? []
    return copy === itsCopy && (!repository || !itsRepository || repository === itsRepository)
  }
}
