// Reads what the cluster remembers of each release.
import { availableParallelism } from 'node:os'
import pLimit from 'p-limit'
import { Failure, messageOf } from '../../base/failure.ts'
import type { Unchecked } from '../../base/finding.ts'
import { distinctBy } from '../../base/maps.ts'
import { settle } from '../../base/promises.ts'
import type { Release } from '../../base/release.ts'
import { STACK_LABEL } from '../../checks/cluster/orphans.ts'
import type { Cluster } from '../../helm/cluster.ts'
import { readHistory, type Revision } from '../../helm/history.ts'
import { listLastRevisions, readRecord, type ReleaseAddress } from '../../helm/record.ts'
import type { Context } from '../../settings/context.ts'
import { Observer } from '../rollout/observer.ts'
import type { Past } from './choose.ts'
import { readJournal, type JournalEntry } from './journal.ts'
import { isRunOf, parseMark, RUN_LABEL, type Mark } from './mark.ts'

/** A release that the helmfile declares, and the way to its cluster. */
export interface Candidate {
  release: Release
  address: ReleaseAddress
  observer: Observer
  cluster: Cluster
}

export function toCandidate(
  context: Context,
  { release, cluster }: Pick<Candidate, 'release' | 'cluster'>,
  unchecked: Unchecked[],
): Candidate {
  const observer = new Observer(context, cluster.client, context.options.podLogs, unchecked)
  return { release, cluster, observer, address: cluster.addressOf(release) }
}

export type Remembered = Candidate & Past

/** Rejects with a Failure when a history cannot be read, since a rollback must know the whole run. */
export function readPasts(context: Context, candidates: readonly Candidate[]): Promise<Remembered[]> {
  const limit = pLimit(2 * availableParallelism())
  const read = async (candidate: Candidate): Promise<Remembered> => {
    const { release, address } = candidate
    try {
      const history = await readHistory(context, address)
      const [mark, entry] = await Promise.all([findMark(context, candidate, history), findEntry(candidate)])
      return { ...candidate, history, mark, entry }
    } catch (error) {
      context.signal.throwIfAborted()
      const message = `The history of ${release.name} cannot be read, so nothing was rolled back: ${messageOf(error)}`
      throw new Failure('rollback-failed', message, release.place)
    }
  }
  return settle(candidates.map((candidate) => limit(() => read(candidate))))
}

/** A release that a run has changed, and that the helmfile no longer lists. */
export interface Stray extends Pick<ReleaseAddress, 'name' | 'namespace'> {
  entry: JournalEntry
  observer: Observer
}

/** Of every stack, in the namespaces of the candidates. The last run may have changed nothing else. */
export async function findStrays(candidates: readonly Candidate[]): Promise<Stray[]> {
  const identify = ({ connection, namespace }: ReleaseAddress, name = '') =>
    JSON.stringify([connection, namespace, name])
  const listed = new Set(candidates.map(({ address }) => identify(address, address.name)))
  const search = async ({ address, observer }: Candidate): Promise<Stray[]> => {
    const { namespace, recordKind } = address
    const [journal, records] = await Promise.all([
      readJournal(observer.client, namespace),
      recordKind ? listLastRevisions(observer.client, recordKind, namespace, STACK_LABEL) : undefined,
    ])
    if (records && records.outcome !== 'ok')
      observer.noteUnchecked(
        `Releases that have left the helmfile were not looked for in the namespace ${namespace}: ${records.message}`,
      )
    // `findEntry` tells of a journal that cannot be read.
    const entries = journal.outcome === 'ok' ? [...journal.value] : []
    for (const { name, labels } of records?.outcome === 'ok' ? records.value : []) {
      const run = parseMark(labels[RUN_LABEL])?.run
      if (run) entries.push([name, { run, stack: labels[STACK_LABEL] }])
    }
    return entries.flatMap(([name, entry]) =>
      listed.has(identify(address, name)) ? [] : [{ name, namespace, entry, observer }],
    )
  }
  return (await settle(distinctBy([...candidates], ({ address }) => identify(address)).map(search))).flat()
}

/**
 * An upgrade inherits the labels of the revision before it, so the latest has the mark even when the history is
 * cut short. But a rollback brings back older labels, and another environment's run writes its own over them.
 */
async function findMark(
  context: Context,
  { release, address, observer }: Candidate,
  history: readonly Revision[],
) {
  const marks: Mark[] = []
  for (const [index, { number, rollback }] of [...history.entries()].reverse()) {
    if (rollback?.to) continue
    const { labels } = await readRecord(context, address, number, observer.client)
    const mark = parseMark(labels[RUN_LABEL])
    const isOurs = mark && isRunOf(release.environment, mark.run)
    if (isOurs) marks.push(mark)
    const mayHideAnother = history.slice(0, index + 1).some((revision) => revision.rollback)
    if (isOurs && mark.revision === number) break
    if ((isOurs || !mark) && !mayHideAnother) break
  }
  return marks.sort((a, b) => a.revision - b.revision).at(-1)
}

async function findEntry({ release, address, observer }: Candidate): Promise<Past['entry']> {
  const answer = await readJournal(observer.client, address.namespace)
  if (answer.outcome !== 'ok') {
    observer.noteUnchecked(
      `Whether the last apply uninstalled a release or upgraded a CRD in the namespace ${address.namespace} is not known: ${answer.message}`,
    )
    return undefined
  }
  const entry = answer.value.get(address.name)
  return entry && isRunOf(release.environment, entry.run) ? entry : undefined
}
