// Reads from one cluster what verdicts and evidence rest on, and notes what it was not allowed to read.
import { setTimeout as sleep } from 'node:timers/promises'
import type { ReplicaSet } from 'kubernetes-types/apps/v1.d.ts'
import type { Event, Pod } from 'kubernetes-types/core/v1.d.ts'
import type { LabelSelector, ObjectMeta } from 'kubernetes-types/meta/v1.d.ts'
import type { Unchecked } from '../../base/finding.ts'
import type { Answer, ApiError } from '../../kubernetes/answer.ts'
import type { KubeClient, KubeObject, ListOptions, ObjectRef } from '../../kubernetes/client.ts'
import { declaresField } from '../../kubernetes/openapi.ts'
import type { Context } from '../../settings/context.ts'
import { CONDITION_FIELDS } from './kinds/custom-resource.ts'
import { cannotPull, listContainers } from './kinds/pod.ts'
import { PATIENCE, type Patience, type Readiness } from './readiness.ts'
import { identifyTarget, judgeReadiness, type RolloutTarget } from './targets.ts'

type ObserverContext = Pick<Context, 'secrets' | 'log' | 'signal'>
type Observation = Readonly<{ outcome: 'ok'; object: KubeObject; verdict: Readiness }>
type Workload = KubeObject & { spec?: { selector?: LabelSelector } }

/** The version of each object by `identifyTarget`, for those that exist. */
export type ObjectVersions = ReadonlyMap<string, string>

export class Observer {
  readonly context: ObserverContext
  readonly client: KubeClient
  readonly showsLogs: boolean
  readonly patience: Patience
  readonly #unchecked: Unchecked[]

  constructor(
    context: ObserverContext,
    client: KubeClient,
    showsLogs: boolean,
    unchecked: Unchecked[],
    patience = PATIENCE,
  ) {
    this.context = context
    this.client = client
    this.showsLogs = showsLogs
    this.#unchecked = unchecked
    this.patience = patience
  }

  noteUnchecked(cause: string): void {
    if (!this.#unchecked.some((known) => known.cause === cause)) this.#unchecked.push({ cause })
  }

  /** Until the next look. A long wait asks the server less often. */
  pause(started: number, signal = this.context.signal): Promise<void> {
    const minutes = Math.floor((performance.now() - started) / 60_000)
    return sleep(this.patience.poll * Math.min(5, 1 + minutes), undefined, { signal })
  }

  async observe(target: RolloutTarget): Promise<Observation | ApiError> {
    const answer = await this.client.get<Workload>(target)
    if (answer.outcome !== 'ok') return answer
    const object = answer.value
    const { namespace, kind, role } = target
    const hasPods = (role === 'workload' || role === 'hook') && kind !== 'Pod'
    const options = { labelSelector: hasPods ? formatSelector(object.spec?.selector) : '' }
    const none = { outcome: 'ok' as const, value: [] }
    const sets = { apiVersion: 'apps/v1', kind: 'ReplicaSet', namespace }
    const [pods, replicaSets] = await Promise.all([
      hasPods ? this.#list<Pod>({ apiVersion: 'v1', kind: 'Pod', namespace }, options) : none,
      hasPods && kind === 'Deployment' ? this.#list<ReplicaSet>(sets, options) : none,
    ])
    if (pods.outcome !== 'ok') return pods
    if (replicaSets.outcome !== 'ok') return replicaSets

    const judgeWith = (events: Event[]) =>
      judgeReadiness(object, { pods: pods.value, replicaSets: replicaSets.value, events })
    const verdict = judgeWith([])
    if (verdict.after === 'condition' && !(await this.#canHaveConditions(target)))
      return { outcome: 'ok', object, verdict: { ...verdict, after: undefined } }
    const { pod } = verdict
    if (!pod || !listContainers(pod).some(cannotPull)) return { outcome: 'ok', object, verdict }
    return { outcome: 'ok', object, verdict: judgeWith(await this.readEvents(namespace, pod.metadata?.uid)) }
  }

  /** Oldest first. Events outlive their object, so one that is gone can be asked for by its kind and name. */
  async readEvents(namespace: string, about: string | RolloutTarget | undefined): Promise<Event[]> {
    if (!about) return []
    const fieldSelector =
      typeof about === 'string'
        ? `involvedObject.uid=${about}`
        : `involvedObject.kind=${about.kind},involvedObject.name=${about.name}`
    const answer = await this.#list<Event>({ apiVersion: 'v1', kind: 'Event', namespace }, { fieldSelector })
    const time = (event: Event) => event.lastTimestamp ?? event.eventTime ?? ''
    return answer.outcome === 'ok' ? answer.value.sort((a, b) => time(a).localeCompare(time(b))) : []
  }

  async readVersions(targets: readonly RolloutTarget[]): Promise<ObjectVersions> {
    const read = async (target: RolloutTarget): Promise<[string, string][]> => {
      const answer = await this.client.get(target)
      return answer.outcome === 'ok' ? [[identifyTarget(target), computeVersion(answer.value)]] : []
    }
    return new Map((await Promise.all(targets.map(read))).flat())
  }

  /** The server drops a field that the CRD lacks. It publishes a new CRD's schema a moment late. */
  async #canHaveConditions(target: RolloutTarget): Promise<boolean> {
    const lacks = async (...field: string[]) => {
      const answer = await declaresField(this.client, target, field)
      return answer.outcome === 'ok' && !answer.value
    }
    if (await lacks('metadata')) return true
    return (await Promise.all(CONDITION_FIELDS.map((field) => lacks('status', field)))).includes(false)
  }

  /** Without the right to list, a workload is still judged by its own status. */
  async #list<T extends { metadata?: ObjectMeta }>(
    { apiVersion, kind, namespace }: Omit<Required<ObjectRef>, 'name'>,
    options: ListOptions,
  ): Promise<Answer<T[]>> {
    const answer = await this.client.list<T>({ apiVersion, kind, namespace }, options)
    if (answer.outcome === 'forbidden') {
      this.noteUnchecked(
        `The credentials may not list ${kind}s in the namespace ${namespace}, so rollouts there were judged and explained without them.`,
      )
      return { outcome: 'ok', value: [], warnings: [] }
    }
    const created = ({ metadata }: T) => metadata?.creationTimestamp ?? ''
    if (answer.outcome === 'ok') answer.value.sort((a, b) => created(a).localeCompare(created(b)))
    return answer
  }
}

/** It changes when the object is replaced or its spec is. A Pod has no generation before Kubernetes 1.34. */
export function computeVersion({ metadata, spec }: KubeObject): string {
  return `${metadata.uid ?? ''} ${metadata.generation ?? JSON.stringify(spec)}`
}

/** It may select more than the workload does, since ownership decides. */
function formatSelector({ matchLabels = {}, matchExpressions = [] }: LabelSelector = {}): string {
  return [
    ...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`),
    ...matchExpressions.flatMap(({ key, operator, values = [] }) =>
      operator === 'In' ? `${key} in (${values.join(',')})` : [],
    ),
  ].join(',')
}
