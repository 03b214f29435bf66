// One observer for each cluster of a run, and what they could not check.
import type { Cluster } from '../adapters/helm/cluster.ts'
import type { Context } from '../model/context.ts'
import type { Release } from '../model/release.ts'
import { remember } from '../support/maps.ts'
import type { Candidate } from './rollback/past.ts'
import { Observer } from './rollout/observer.ts'

type ObserversContext = Pick<Context, 'options' | 'secrets' | 'log' | 'signal'>

export class Observers {
  readonly #context: ObserversContext
  readonly #byCluster = new Map<Cluster, Observer>()

  constructor(context: ObserversContext) {
    this.#context = context
  }

  get unchecked(): string[] {
    return [...this.#byCluster.values()].flatMap(({ unchecked }) => [...unchecked])
  }

  /** All that it takes to watch a release, or to roll it back. */
  locate({ release, cluster }: { release: Release; cluster: Cluster }): Candidate {
    const context = this.#context
    const create = () => new Observer(context, cluster.client, context.options.podLogs)
    const observer = remember(this.#byCluster, cluster, create)
    return { release, observer, address: cluster.addressOf(release), outOfReach: cluster.outOfReach }
  }
}
