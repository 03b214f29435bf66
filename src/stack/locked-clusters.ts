// The clusters as a run that will change them sees them while it loads its stack: nothing is read from one before
// the releases are locked, and they can be locked only once helmfile has listed them.
import { awaitedLater, settle } from '../base/async.ts'
import { Failure } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import type { Cluster, Clusters } from '../helm/cluster.ts'
import type { Target } from '../helmfile/run.ts'
import type { Context } from '../settings/context.ts'
import { listDeclared, type Listing } from './discover.ts'

export type TakeLock = (listed: readonly Listing[]) => Promise<void>

export class LockedClusters {
  readonly #listAll: () => Promise<Listing[]>
  readonly #clusters: Clusters
  readonly #lock: TakeLock
  #listed: Listing[] = []
  #held = Promise.resolve()
  #isDue = false

  constructor(context: Context, targets: readonly Target[], clusters: Clusters, lock: TakeLock) {
    let all: Promise<Listing[]> | undefined
    // Two runs of helmfile that go side by side must not download into one cache.
    const list = (target: Target) =>
      listDeclared({ ...context, scratch: newFolder(context.scratch, 'listing') }, target)
    // Entry files are loaded one after the other, but a run takes its whole lock at once.
    this.#listAll = () => (all ??= settle(targets.length > 1 ? targets.map(list) : []))
    this.#clusters = clusters
    this.#lock = lock
  }

  /** The releases of the entry file that is about to be rendered. */
  expect(listed: Listing): void {
    this.#listed = [listed]
    this.#isDue = true
    // A prepare hook may be what logs in to the cluster.
    if (!listed.releases.some(({ release }) => release.settings.hookEvents.includes('prepare')))
      void awaitedLater(this.#hold())
  }

  /** Once the stack is loaded. One that cannot be deployed needs no cluster, unless the lock is why it cannot. */
  async settle(isDeployable: boolean): Promise<void> {
    await (isDeployable ? this.#hold() : this.#held).catch((error: unknown) => {
      if (isDeployable || (error instanceof Failure && error.reason === 'locked')) throw error
    })
  }

  #hold(): Promise<void> {
    const listed = this.#listed
    if (this.#isDue)
      this.#held = this.#held.then(async () => this.#lock([...(await this.#listAll()), ...listed]))
    this.#isDue = false
    return this.#held
  }

  async at(connection: string[]): Promise<Cluster> {
    await this.#hold()
    return this.#clusters.at(connection)
  }
}
