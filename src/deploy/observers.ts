// One observer for each cluster of a run, and what they could not check.
import type { Unchecked } from '../base/finding.ts'
import { remember } from '../base/maps.ts'
import type { Release } from '../base/release.ts'
import type { Cluster } from '../helm/cluster.ts'
import type { Context } from '../settings/context.ts'
import type { Candidate } from './rollback/past.ts'
import { Observer } from './rollout/observer.ts'

type ObserversContext = Pick<Context, 'options' | 'secrets' | 'log' | 'signal'>

export class Observers {
  readonly #context: ObserversContext
  readonly #byCluster = new Map<Cluster, Observer>()

  constructor(context: ObserversContext) {
    this.#context = context
  }

  get unchecked(): Unchecked[] {
    return [...this.#byCluster.values()].flatMap(({ unchecked }) =>
      [...unchecked].map((cause) => ({ cause })),
    )
  }

  /** All that it takes to watch a release, or to roll it back. */
  locate({ release, cluster }: { release: Release; cluster: Cluster }): Candidate {
    const context = this.#context
    const create = () => new Observer(context, cluster.client, context.options.podLogs)
    const observer = remember(this.#byCluster, cluster, create)
    return { release, observer, address: cluster.addressOf(release), outOfReach: cluster.outOfReach }
  }
}
