// The entries of a lock object, and which of their runs have died. No two machines' clocks are compared: an entry is
// dead when this process has watched it stand still for its lease.
import { z } from 'zod'
import { remember } from '../../base/data.ts'
import type { Cluster } from '../../helm/cluster.ts'
import { findLogKind, tryParseJson } from '../../helm/run-log.ts'
import { SharedObject, type Data } from '../../kubernetes/shared-object.ts'

export const LEASE_SECONDS = 40
const MAX_LEASE_SECONDS = 300
/** Where the server's own times say that the lease has run out, this part of it is enough. It covers two beats. */
const SHORT_WATCH = 1 / 4

const entrySchema = z.object({
  who: z.string(),
  releases: z.array(z.string()),
  leaseSeconds: z.number().positive().max(MAX_LEASE_SECONDS),
})

export interface Holder {
  readonly id: string
  readonly who: string
  /** Absent for an entry that cannot be read, which may hold any. */
  readonly releases: readonly string[] | undefined
  /** By the server's times, its lease has run out. */
  readonly isOverdue: boolean
}

interface Sighting {
  readonly text: string
  readonly since: number
  isOverdue: boolean
  isDead: boolean
}

/** Each run writes as a field manager of its own, so the server notes when it last did. */
export function openLock(cluster: Cluster, namespace: string, id = ''): SharedObject {
  const labels = { 'helmfile-gate/lock': '1' }
  const site = { kind: findLogKind(cluster), namespace, name: 'helmfile-gate.lock', labels }
  return new SharedObject(cluster.client, site, managerOf(id))
}

export class Holders {
  readonly #sightings = new Map<SharedObject, Map<string, Sighting>>()

  /** Reads the object, and gives the entries that are not dead. Nothing when the server does not say. */
  async observe({ client }: Cluster, lock: SharedObject): Promise<Data | undefined> {
    const asked = performance.now()
    const answer = await lock.read()
    const earlier = this.#of(lock)
    // The outage may have kept the holder from writing too, so the watch starts again.
    if (answer.outcome !== 'ok') {
      earlier.clear()
      return undefined
    }
    const entries = Object.entries(answer.value)
    const seen = performance.now()
    const date = entries.length > 0 && (await client.send({ path: '/version', answerHeader: 'date' }))
    const serverNow = date && date.outcome === 'ok' ? Date.parse(String(date.value)) : NaN

    const sightings = entries.map(([id, text]) => {
      const known = earlier.get(id)
      const since = known?.text === text ? known.since : seen
      const leaseMs = (readEntry(text)?.leaseSeconds ?? LEASE_SECONDS) * 1000
      const written = lock.object?.metadata.managedFields?.find(({ manager }) => manager === managerOf(id))
      const isOverdue = serverNow - Date.parse(written?.time ?? '') > leaseMs
      const isDead = asked - since >= leaseMs * (isOverdue ? SHORT_WATCH : 1)
      return [id, { text, since, isOverdue, isDead }] as const
    })
    this.#sightings.set(lock, new Map(sightings))
    return this.withoutDead(lock, answer.value)
  }

  hasDead(lock: SharedObject): boolean {
    return [...this.#of(lock).values()].some(({ isDead }) => isDead)
  }

  withoutDead(lock: SharedObject, data: Data): Data {
    return Object.fromEntries(
      Object.entries(data).filter(([id, text]) => !this.#find(lock, id, text)?.isDead),
    )
  }

  list(lock: SharedObject, data: Data): Holder[] {
    return Object.entries(data).map(([id, text]) => {
      const { who = 'its entry cannot be read', releases } = readEntry(text) ?? {}
      return { id, who, releases, isOverdue: this.#find(lock, id, text)?.isOverdue ?? false }
    })
  }

  #find(lock: SharedObject, id: string, text: string): Sighting | undefined {
    const sighting = this.#of(lock).get(id)
    return sighting?.text === text ? sighting : undefined
  }

  #of(lock: SharedObject): Map<string, Sighting> {
    return remember(this.#sightings, lock, () => new Map<string, Sighting>())
  }
}

/** The ids of the runs that hold a lock in the namespace, and have written it within their lease. */
export async function listLiveRuns(cluster: Cluster, namespace: string): Promise<string[]> {
  const [holders, lock] = [new Holders(), openLock(cluster, namespace)]
  const living = await holders.observe(cluster, lock)
  return holders.list(lock, living ?? {}).flatMap(({ id, isOverdue }) => (isOverdue ? [] : id))
}

function readEntry(text: string) {
  return tryParseJson(entrySchema, () => text)
}

function managerOf(id: string): string {
  return `helmfile-gate-${id}`
}
