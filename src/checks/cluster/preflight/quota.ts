// A dry run holds one object against a quota. This adds up all that the run creates, and needs only to read.
import type { ResourceQuota } from 'kubernetes-types/core/v1.d.ts'
import { at, listOf, remember, textOf } from '../../../base/data.ts'
import { groupOf } from '../../../base/manifest.ts'
import { mapAnswer, type Answer } from '../../../kubernetes/answer.ts'
import type { KubeObject } from '../../../kubernetes/client.ts'
import { parseQuantity } from '../../../kubernetes/quantity.ts'
import type { LiveObject } from '../../../plan/live-release.ts'
import type { PendingStep, Refusal, TrialOutcome } from './refusal.ts'

const UNREAD = 'Quotas were not added up, because they could not be read in these namespaces'

/** One limit of one quota. `left` falls as the run is booked against it. */
interface Limit {
  quota: string
  resource: string
  hard: number
  left: number
}

/** By the names that a quota has for resources. */
type Amounts = Record<string, number | undefined>

export async function checkQuotas(steps: PendingStep[]): Promise<Map<PendingStep, TrialOutcome[]>> {
  const answers = new Map<string, Promise<Answer<Limit[]>>>()
  const readLimits = ({ cluster }: PendingStep, namespace: string) =>
    remember(answers, `${cluster.id} ${namespace}`, async () =>
      mapAnswer(
        await cluster.client.list<ResourceQuota>({ apiVersion: 'v1', kind: 'ResourceQuota', namespace }),
        listLimits,
      ),
    )
  // helm creates what is new before it deletes what is dropped.
  const bookings = steps.flatMap((step) =>
    step.objects
      .filter(({ ref, fate }) => ref.namespace && ['created', 'changed', 'deleted'].includes(fate))
      .toSorted((a, b) => Number(!a.rendered) - Number(!b.rendered))
      .map((object) => ({ step, object, limits: readLimits(step, object.ref.namespace) })),
  )

  const outcomes = new Map<PendingStep, TrialOutcome[]>()
  for (const { step, object, limits: pending } of bookings) {
    const [limits, resource] = await Promise.all([pending, step.cluster.client.resource(object.ref)])
    const own = remember(outcomes, step, () => [])
    if (limits.outcome !== 'ok') own.push({ cause: UNREAD, subject: object.ref.namespace })
    else if (resource.outcome === 'ok')
      own.push(...book(object, resource.value.plural, limits.value), ...checkReplicas(object, limits.value))
  }
  return outcomes
}

/** A quota with scopes counts only some pods, and one with no status is not in force yet. */
function listLimits(quotas: ResourceQuota[]): Limit[] {
  return quotas
    .filter(({ spec }) => !spec?.scopes?.length && !spec?.scopeSelector)
    .flatMap(({ metadata, status }) =>
      Object.entries(status?.hard ?? {}).map(([resource, amount]) => {
        const hard = parseQuantity(amount)
        const used = parseQuantity(status?.used?.[resource] ?? '')
        return { quota: metadata?.name ?? '', resource, hard, left: hard - used }
      }),
    )
}

function book(object: LiveObject, plural: string, limits: Limit[]): Refusal[] {
  const { rendered, live } = object
  if (live.outcome !== 'ok' && live.outcome !== 'missing') return []
  const [before, after] = [live.outcome === 'ok' ? live.value : undefined, rendered].map(
    (state) => state && measure(state, plural),
  )
  return limits.flatMap((limit) => {
    const more = (after?.[limit.resource] ?? 0) - (before?.[limit.resource] ?? 0)
    limit.left -= more
    const reason = `exceeded quota: ${limit.quota}, which has no room for ${limit.resource} once all that this run creates is counted.`
    return more > 0 && limit.left < 0 ? [{ ground: 'quota' as const, object, reason }] : []
  })
}

function measure(object: KubeObject, plural: string): Amounts {
  const group = groupOf(object)
  if (group) return { [`count/${plural}.${group}`]: 1 }
  return {
    [`count/${plural}`]: 1,
    [plural]: 1,
    'services.loadbalancers': Number(at(object, 'spec', 'type') === 'LoadBalancer'),
    'requests.storage':
      plural === 'persistentvolumeclaims' ? readAmount(object.spec, 'requests', 'storage') : 0,
  }
}

/** What else runs in the namespace comes and goes, so only a workload that outgrows the whole quota is certain. */
function checkReplicas(object: LiveObject, limits: Limit[]): Refusal[] {
  const [before, after] = [object.stored, object.rendered].map(measurePods)
  return limits
    .filter(({ resource, hard }) => (after?.[resource] ?? 0) > Math.max(hard, before?.[resource] ?? 0))
    .map(({ quota, resource }) => {
      const reason = `exceeded quota: ${quota}, since together they need more ${resource} than it allows in all.`
      return { ground: 'quota', object, ofPods: true, field: ['spec', 'replicas'], reason }
    })
}

/** Init containers and a namespace's defaults could only add to this. */
function measurePods(workload: KubeObject | undefined): Amounts {
  if (workload?.apiVersion !== 'apps/v1' || !/^(?:Deployment|StatefulSet)$/.test(workload.kind)) return {}
  const replicas = Number(at(workload, 'spec', 'replicas') ?? 1)
  const containers = listOf(at(workload, 'spec', 'template', 'spec', 'containers'))
  const add = (read: (container: unknown) => number | undefined) => {
    const ofPod = containers.reduce<number>((sum, container) => sum + (read(container) ?? 0), 0)
    return Number((replicas * ofPod).toPrecision(12))
  }
  const amounts: Amounts = { pods: replicas, 'count/pods': replicas }
  for (const name of ['cpu', 'memory']) {
    amounts[`limits.${name}`] = add((container) => readAmount(container, 'limits', name))
    amounts[name] = amounts[`requests.${name}`] = add(
      (container) => readAmount(container, 'requests', name) ?? readAmount(container, 'limits', name),
    )
  }
  return amounts
}

function readAmount(holder: unknown, sort: 'requests' | 'limits', name: string): number | undefined {
  const text = textOf(at(holder, 'resources', sort, name))
  return text ? parseQuantity(text) : undefined
}
