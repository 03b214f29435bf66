// What the clusters remember of a stack: its runs, and the releases that it has left behind.
import { settle } from '../base/async.ts'
import { distinctBy, groupBy } from '../base/data.ts'
import type { Release } from '../base/release.ts'
import type { Cluster, Clusters } from '../helm/cluster.ts'
import { KEPT, listRunLogs, type RunLog, type StoredStack } from '../helm/run-log.ts'
import type { Orphan, Past, Run, RunPart } from '../helm/run.ts'
import type { Listing } from '../stack/discover.ts'
import { identifyStack, type Identity, type StackContext } from '../stack/identity.ts'
import type { Stack } from '../stack/stack.ts'
import { addressKey } from './from-cluster.ts'
import { convertVersion1, type Converted } from './version-1.ts'

/** A namespace in which a stack has releases, or has had some. */
export interface StackNamespace {
  readonly identity: Identity
  readonly environment: string
  readonly cluster: Cluster
  readonly kubeContext: string | undefined
  readonly namespace: string
  /** Those that the stack declares there now. */
  readonly releases: readonly Release[]
  /** The stack's own, of which there is seldom more than one. */
  readonly logs: readonly OwnLog[]
  /** The releases that other stacks declare there. */
  readonly foreign: readonly string[]
  /** What version 1 stored there. */
  readonly converted: Converted
  /** Why the records there are not all known. */
  readonly unread: string | undefined
}

type OwnLog = RunLog & { readonly stack: StoredStack }

export interface StackPast extends Past {
  readonly namespaces: readonly StackNamespace[]
}

export function isInNamespace({ cluster, namespace }: Pick<StackNamespace, 'cluster' | 'namespace'>) {
  return (other: Pick<StackNamespace, 'cluster' | 'namespace'>) =>
    other.cluster.id === cluster.id && other.namespace === namespace
}

export function listStack({ releases }: Pick<Stack, 'releases'>): Listing[] {
  const byInventory = groupBy(releases, ({ run }) => run.inventory)
  return [...byInventory].map(([inventory, releases]) => ({ inventory, releases }))
}

/** It only reads. Rejects with a Failure when a cluster cannot be reached. */
export async function readPast(
  context: StackContext,
  listed: readonly Listing[],
  clusters: Pick<Clusters, 'at'>,
): Promise<StackPast> {
  const namespaces = (await settle(listed.map((stack) => readNamespaces(context, stack, clusters)))).flat()
  const unread = namespaces.flatMap(({ namespace, unread }) =>
    unread ? `The records of runs in the namespace ${namespace} cannot be read: ${unread}` : [],
  )
  const orphans = context.options.selectors.length > 0 ? [] : await findOrphans(namespaces)
  return { namespaces, runs: joinRuns(namespaces), orphans, unread: [...new Set(unread)] }
}

async function readNamespaces(
  context: StackContext,
  { inventory, releases }: Listing,
  clusters: Pick<Clusters, 'at'>,
): Promise<StackNamespace[]> {
  const isWhole = context.options.selectors.length === 0
  const identity = await identifyStack(context, inventory)
  const enabled = releases.filter(({ release }) => release.enabled)
  const reached = await settle(
    enabled.map(async (listed) => ({ ...listed, cluster: await clusters.at(listed.connection) })),
  )
  const byConnection = new Map(reached.map(({ connection, cluster }) => [connection.join('\0'), cluster]))

  const inCluster = async ({ cluster, release: { kubeContext, environment } }: (typeof reached)[number]) => {
    // A release that is switched off, in a cluster that this run has not connected to, may be in this one.
    const here = releases
      .filter(({ connection }) => (byConnection.get(connection.join('\0')) ?? cluster).id === cluster.id)
      .map(({ release }) => release)
    const byNamespace = groupBy(here, (release) =>
      (reached.find((other) => other.release === release)?.cluster ?? cluster).namespaceOf(release),
    )
    const used = [...byNamespace.keys()].filter((name) =>
      byNamespace.get(name)?.some(({ enabled }) => enabled),
    )
    const readLogs = async (namespace: string) => {
      const answer = await listRunLogs(cluster, namespace)
      const logs = answer.outcome === 'ok' ? answer.value : []
      const error = answer.outcome === 'ok' ? undefined : answer.message
      return { namespace, releases: byNamespace.get(namespace) ?? [], logs, error }
    }
    const [first, old] = await Promise.all([
      Promise.all(used.map(readLogs)),
      convertVersion1(context, inventory, cluster, byNamespace, used, isWhole),
    ])
    const isOwn = createOwnerTest(identity, first)
    const named = first.flatMap(({ logs }) => logs.filter(isOwn).flatMap(({ stack }) => stack.namespaces))
    const former = [...new Set(isWhole ? [...named, ...old.converted.keys()] : [])]
    const rest = await Promise.all(former.filter((namespace) => !used.includes(namespace)).map(readLogs))
    return [...first, ...rest].map(({ namespace, releases, logs, error }): StackNamespace => {
      const damaged = logs.find((log) => !log.stack || (isOwn(log) && log.isDamaged))?.object
      const damage =
        damaged &&
        `the ${damaged.kind} ${damaged.metadata.name} is damaged, or a later version of helmfile-gate wrote it.`
      return {
        ...{ identity, environment, cluster, kubeContext, namespace, releases },
        logs: logs.filter(isOwn),
        foreign: logs.flatMap((log: RunLog) => (isOwn(log) ? [] : (log.stack?.declared ?? []))),
        converted: old.converted.get(namespace) ?? { runs: [], releases: [] },
        unread: error ?? damage ?? old.unread.get(namespace),
      }
    })
  }
  return (await settle(distinctBy(reached, ({ cluster }) => cluster.id).map(inCluster))).flat()
}

/**
 * Two repositories may have the same entry file and environment. Off a runner the repository is only a guess, so
 * there a release in common shows that two are one.
 */
function createOwnerTest(identity: Identity, namespaces: { releases: Release[]; logs: RunLog[] }[]) {
  const { repository, onRunner } = identity.stored
  const matches = (log: RunLog): log is OwnLog =>
    log.stack !== undefined && identity.matches(log.stack.identity)
  const repositories = new Set([repository])
  for (const { releases, logs } of namespaces)
    for (const { identity: other, declared } of logs.filter(matches).map(({ stack }) => stack))
      if (!(onRunner && other.onRunner) && releases.some(({ name }) => declared.includes(name)))
        repositories.add(other.repository)
  return (log: RunLog): log is OwnLog => matches(log) && repositories.has(log.stack.identity.repository)
}

function joinRuns(namespaces: readonly StackNamespace[]): Run[] {
  const parts = namespaces.flatMap(({ cluster, namespace, logs, converted }) =>
    [...logs.flatMap(({ runs }) => runs), ...converted.runs].map((part) => ({ cluster, namespace, part })),
  )
  const runs = [...groupBy(parts, ({ part }) => part.id).values()].flatMap((same) => {
    const steps = same.flatMap(({ part, ...where }) => part.steps.map((step) => ({ ...step, ...where })))
    const distinct = distinctBy(steps, ({ order, namespace, name }) => `${order} ${namespace} ${name}`)
    // A run that was cut off as it ended has told only some namespaces of its outcome.
    const rank = ({ outcome }: RunPart) => ['failed', 'cancelled', 'passed', 'unfinished'].indexOf(outcome)
    const [header] = same.map(({ part }) => part).sort((a, b) => rank(a) - rank(b))
    const stepCount = Math.max(distinct.length, ...same.map(({ part }) => part.stepCount))
    return header ? { ...header, stepCount, steps: distinct.sort((a, b) => a.order - b.order) } : []
  })
  const seen = { changing: 0, idle: 0 }
  return runs
    .sort((a, b) => b.order - a.order)
    .filter(({ stepCount }) => (stepCount > 0 ? ++seen.changing <= KEPT.changing : ++seen.idle <= KEPT.idle))
}

/** Every release that the stack has declared there, as far as its records tell. */
export function listRemembered({ logs, converted }: StackNamespace): string[] {
  const recorded = logs.flatMap(({ stack }) => [...stack.declared, ...stack.dropped])
  return [...new Set([...recorded, ...converted.releases])]
}

async function findOrphans(namespaces: readonly StackNamespace[]): Promise<Orphan[]> {
  const found = namespaces.flatMap((place) => {
    const { cluster, namespace, environment, kubeContext, identity, foreign } = place
    // A release may have moved from one entry file to another.
    const declared = namespaces.filter(isInNamespace(place)).flatMap(({ releases }) => releases)
    const taken = new Set([...declared.map(({ name }) => name), ...foreign])
    return listRemembered(place)
      .filter((name) => !taken.has(name) && !place.unread)
      .map((name): Orphan => ({ cluster, namespace, name, environment, kubeContext, file: identity.file }))
  })
  const distinct = distinctBy(found, addressKey)
  const listings = await settle(distinct.map((orphan) => orphan.cluster.listing(orphan)))
  return distinct.filter((_, index) => listings[index])
}
