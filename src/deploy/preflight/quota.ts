// A dry run holds one object against a quota. This adds up all that the run creates.
import type { ResourceQuota } from 'kubernetes-types/core/v1.d.ts'
import { mapAnswer, type Answer } from '../../adapters/kube/answer.ts'
import type { KubeObject } from '../../adapters/kube/client.ts'
import type { Resource } from '../../adapters/kube/discovery.ts'
import { parseQuantity } from '../../adapters/kube/quantity.ts'
import { groupOf } from '../../model/manifest.ts'
import { at, textOf } from '../../support/data.ts'
import { remember } from '../../support/maps.ts'
import type { PendingRelease, Verdict } from './refusal.ts'

/** What each quota has left of each resource, by the quota's name. */
type Room = Map<string, Map<string, number>>

/** Gives the verdicts of each release, in the same order. */
export async function checkQuotas(releases: PendingRelease[]): Promise<Verdict[][]> {
  const rooms = new Map<string, Promise<Answer<Room>>>()
  const findRoom = ({ cluster }: PendingRelease, namespace: string) =>
    remember(rooms, `${cluster.server} ${namespace}`, async () =>
      mapAnswer(
        await cluster.client.list<ResourceQuota>({ apiVersion: 'v1', kind: 'ResourceQuota', namespace }),
        readRoom,
      ),
    )
  const moves = releases.map((release) => ({
    release,
    // helm creates what is new before it deletes what is dropped.
    objects: [
      ...release.objects.filter(({ rendered, live }) => rendered && live.outcome === 'missing'),
      ...release.objects.filter(({ rendered, live }) => !rendered && live.outcome === 'ok'),
    ]
      .filter(({ ref }) => ref.namespace)
      .map((object) => ({ object, room: findRoom(release, object.ref.namespace) })),
  }))

  const verdicts = new Map(releases.map((release) => [release, [] as Verdict[]]))
  const uninstallsFirst = moves.toSorted(
    (a, b) => Number(b.release.action === 'delete') - Number(a.release.action === 'delete'),
  )
  for (const { release, objects } of uninstallsFirst)
    for (const { object, room: pending } of objects) {
      const [room, resource] = await Promise.all([pending, release.cluster.client.resource(object.ref)])
      const body = object.rendered ?? object.stored
      if (room.outcome !== 'ok' && object.rendered)
        verdicts
          .get(release)
          ?.push({
            reason: 'Quotas were not added up, because they could not be read in these namespaces',
            subject: object.ref.namespace,
          })
      if (room.outcome !== 'ok' || resource.outcome !== 'ok' || !body) continue
      for (const reason of book(room.value, measure(body, resource.value), object.rendered ? 1 : -1))
        verdicts.get(release)?.push({ cause: 'quota', object, reason })
    }
  return [...verdicts.values()]
}

/** A quota with scopes counts only some pods, and one with no status is not in force yet. */
function readRoom(quotas: ResourceQuota[]): Room {
  return new Map(
    quotas
      .filter(({ spec }) => !spec?.scopes?.length && !spec?.scopeSelector)
      .map(({ metadata, status }) => {
        const left = Object.entries(status?.hard ?? {}).map(
          ([name, hard]) => [name, parseQuantity(hard) - parseQuantity(status?.used?.[name] ?? '')] as const,
        )
        return [metadata?.name ?? '', new Map(left)]
      }),
  )
}

function measure(object: KubeObject, { plural }: Resource): [resource: string, amount: number][] {
  const group = groupOf(object)
  if (group) return [[`count/${plural}.${group}`, 1]]
  const type = at(object, 'spec', 'type')
  const storage = parseQuantity(textOf(at(object, 'spec', 'resources', 'requests', 'storage')))
  return [
    [`count/${plural}`, 1],
    [plural, 1],
    ['services.loadbalancers', Number(plural === 'services' && type === 'LoadBalancer')],
    ['requests.storage', plural === 'persistentvolumeclaims' ? storage : 0],
  ]
}

function* book(room: Room, amounts: [string, number][], sign: 1 | -1): Generator<string> {
  for (const [quota, left] of room)
    for (const [resource, amount] of amounts) {
      const rest = (left.get(resource) ?? NaN) - sign * amount
      left.set(resource, rest)
      if (sign * amount > 0 && rest < 0)
        yield `exceeded quota: ${quota}, which has no room for ${resource} once all that this run creates is counted.`
    }
}
