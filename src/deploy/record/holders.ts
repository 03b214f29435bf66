// The entries of a lock object, and which of their runs have died. No two machines' clocks are compared: an entry is
// dead when this process has watched it stand still for its lease.
import { z } from 'zod'
import type { Cluster } from '../../helm/cluster.ts'
import { findLogKind, tryParseJson } from '../../helm/run-log.ts'
import { SharedObject, type Data } from '../../kubernetes/shared-object.ts'

export const LEASE_SECONDS = 40
const MAX_LEASE_SECONDS = 300
/** Where the server's own times say that the lease has run out, this part of it is enough. It covers two renewals. */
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

/** The lock object of one namespace, and what this process has seen of its entries. */
export class Holders {
  readonly object: SharedObject
  readonly #client: Cluster['client']
  /** By the id of each run. */
  #seen = new Map<string, { text: string; since: number; isOverdue: boolean; isDead: boolean }>()

  /** Each run writes as a field manager of its own, so the server notes when it last did. */
  constructor(cluster: Cluster, namespace: string, id = '') {
    const labels = { 'helmfile-gate/lock': '1' }
    const site = { kind: findLogKind(cluster), namespace, name: 'helmfile-gate.lock', labels }
    this.object = new SharedObject(cluster.client, site, managerOf(id))
    this.#client = cluster.client
  }

  get hasDead(): boolean {
    return [...this.#seen.values()].some(({ isDead }) => isDead)
  }

  /** Reads the object, and gives the entries that are not dead. Nothing when the server does not say. */
  async observe(): Promise<Data | undefined> {
    const asked = performance.now()
    const answer = await this.object.read()
    // The outage may have kept the holder from writing too, so the watch starts again.
    if (answer.outcome !== 'ok') {
      this.#seen.clear()
      return undefined
    }
    const entries = Object.entries(answer.value)
    const answered = performance.now()
    const date = entries.length > 0 && (await this.#client.send({ path: '/version', answerHeader: 'date' }))
    const serverNow = date && date.outcome === 'ok' ? Date.parse(String(date.value)) : NaN

    const managers = this.object.object?.metadata.managedFields ?? []
    const seen = entries.map(([id, text]) => {
      const since = this.#find(id, text)?.since ?? answered
      const leaseMs = (readEntry(text)?.leaseSeconds ?? LEASE_SECONDS) * 1000
      const written = managers.find(({ manager }) => manager === managerOf(id))
      const isOverdue = serverNow - Date.parse(written?.time ?? '') > leaseMs
      const isDead = asked - since >= leaseMs * (isOverdue ? SHORT_WATCH : 1)
      return [id, { text, since, isOverdue, isDead }] as const
    })
    this.#seen = new Map(seen)
    return this.withoutDead(answer.value)
  }

  withoutDead(data: Data): Data {
    return Object.fromEntries(Object.entries(data).filter(([id, text]) => !this.#find(id, text)?.isDead))
  }

  list(data: Data): Holder[] {
    return Object.entries(data).map(([id, text]) => {
      const { who = 'its entry cannot be read', releases } = readEntry(text) ?? {}
      return { id, who, releases, isOverdue: this.#find(id, text)?.isOverdue ?? false }
    })
  }

  #find(id: string, text: string) {
    const seen = this.#seen.get(id)
    return seen?.text === text ? seen : undefined
  }
}

/** The ids of the runs that hold a lock in the namespace, and have written it within their lease. */
export async function listLiveRuns(cluster: Cluster, namespace: string): Promise<string[]> {
  const holders = new Holders(cluster, namespace)
  return holders.list((await holders.observe()) ?? {}).flatMap(({ id, isOverdue }) => (isOverdue ? [] : id))
}

function readEntry(text: string) {
  return tryParseJson(entrySchema, () => text)
}

function managerOf(id: string): string {
  return `helmfile-gate-${id}`
}
