// Writes a run to its stack's log in one namespace, together with the releases that the stack has there.
import { sha256 } from '../../base/data.ts'
import { isDeployed } from '../../base/release.ts'
import {
  addRun,
  findLogKind,
  LOG_LABELS,
  readStack,
  withoutOldRuns,
  type StoredStack,
} from '../../helm/run-log.ts'
import type { RunPart } from '../../helm/run.ts'
import type { ApiError } from '../../kubernetes/answer.ts'
import { SharedObject } from '../../kubernetes/shared-object.ts'
import { isInNamespace, listRemembered, type StackNamespace, type StackPast } from '../../plan/past.ts'
import type { Options } from '../../settings/input-table.ts'

export class LogWriter {
  readonly place: StackNamespace
  readonly #object: SharedObject
  readonly #stack: StoredStack
  /** The run knows all that the stack has here, and not only some releases. */
  readonly #isWhole: boolean

  constructor(place: StackNamespace, past: StackPast, { selectors }: Pick<Options, 'selectors'>) {
    const { cluster, namespace, identity, releases, logs } = place
    const known = logs[0]?.object
    const name =
      known?.metadata.name ?? `helmfile-gate.runs.${sha256(JSON.stringify(identity.stored)).slice(0, 16)}`
    this.place = place
    const site = { kind: findLogKind(cluster), namespace, name, labels: LOG_LABELS }
    this.#object = new SharedObject(cluster.client, site)
    this.#object.object = known
    this.#isWhole = selectors.length === 0 && !place.unread

    const remembered = new Set(listRemembered(place))
    const neighbours = past.namespaces.filter(
      (other) => other !== place && other.identity === identity && other.cluster.id === cluster.id,
    )
    this.#stack = {
      identity: identity.stored,
      declared: releases.flatMap((release) =>
        isDeployed(release) || remembered.has(release.name) ? release.name : [],
      ),
      dropped: past.orphans
        .filter(isInNamespace(place))
        .flatMap(({ name }) => (remembered.has(name) ? name : [])),
      namespaces: neighbours.flatMap((other) => (isWorthReading(other, past) ? other.namespace : [])),
    }
  }

  knows(release: string): boolean {
    return this.place.releases.some(({ name }) => name === release) || this.#stack.dropped.includes(release)
  }

  /** Gives the reason if it fails. */
  async write(run: RunPart, patienceMs: number): Promise<ApiError | undefined> {
    const { cluster, releases, logs } = this.place
    if (cluster.outOfReach)
      return { outcome: 'unavailable', message: `only helm reaches the cluster (${cluster.outOfReach})` }
    // No record is started in a namespace in which the stack has neither a release nor a step.
    if (releases.length + logs.length + run.steps.length === 0) return undefined
    const answer = await this.#object.update((data) => {
      const next = addRun({ ...data, stack: JSON.stringify(this.#merge(readStack(data), run)) }, run)
      return run.outcome === 'unfinished' ? next : withoutOldRuns(next)
    }, patienceMs)
    return answer.outcome === 'ok' ? undefined : answer
  }

  #merge(stored: StoredStack | undefined, { steps }: RunPart): StoredStack {
    const own = this.#stack
    const last = new Map(steps.map((step) => [step.name, step]))
    const isGone = (name: string) =>
      last.get(name)?.action === 'uninstall' && last.get(name)?.outcome === 'done'
    const join = (key: 'declared' | 'dropped' | 'namespaces') => [
      ...new Set([...own[key], ...(this.#isWhole ? [] : (stored?.[key] ?? []))]),
    ]
    // The identity may name a variable that no release shows any more, and a runner knows its repository best.
    const identity = { ...own.identity, ...stored?.identity, untraced: own.identity.untraced }
    if (own.identity.onRunner)
      Object.assign(identity, { repository: own.identity.repository, onRunner: true })
    return {
      identity,
      declared: join('declared').filter((name) => !isGone(name)),
      dropped: join('dropped').filter((name) => !isGone(name)),
      namespaces: join('namespaces'),
    }
  }
}

/** A namespace that the stack has left is forgotten with its last step, or when the right to read it has gone. */
function isWorthReading(place: StackNamespace, past: StackPast): boolean {
  if (place.releases.length > 0) return true
  if (place.unread) return !place.unread.includes('forbidden')
  const runs = place.logs.flatMap((log) => log.runs)
  return past.orphans.some(isInNamespace(place)) || runs.some(({ steps }) => steps.length > 0)
}
