// One observer for each cluster of a run, and what they could not check.
import type { Address } from '../adapters/helm/history.ts'
import { readTimeout, readWaiting } from '../adapters/helm/waiting.ts'
import { predictRollbackFlags } from '../adapters/helmfile/upgrade-flags.ts'
import { has } from '../adapters/helm/call.ts'
import type { Cluster } from '../adapters/kube/cluster.ts'
import type { Context } from '../model/context.ts'
import type { ListedRelease } from '../pipeline/discover.ts'
import { remember } from '../support/maps.ts'
import type { Candidate } from './rollback/past.ts'
import { declinesWait } from './readiness.ts'
import { Observer } from './rollout/observer.ts'

export class Observers {
  readonly #context: Context
  readonly #byCluster = new Map<Cluster, Observer>()

  constructor(context: Context) {
    this.#context = context
  }

  get unchecked(): string[] {
    return [...this.#byCluster.values()].flatMap(({ unchecked }) => [...unchecked])
  }

  /** All that it takes to watch a release, or to roll it back. */
  locate({ release, declaration, cluster }: ListedRelease & { cluster: Cluster }): Candidate {
    const context = this.#context
    const create = () => new Observer(context, cluster.client, context.options.podLogs)
    const address: Address = {
      name: release.name,
      namespace: cluster.namespaceOf(release),
      connection: cluster.connection,
      recordKind: cluster.recordKind,
    }
    const call = { flags: predictRollbackFlags(context, declaration) }
    return {
      ...{ release, address, observer: remember(this.#byCluster, cluster, create) },
      outOfReach: cluster.outOfReach,
      settings: { timeoutMs: readWaiting(call).timeoutMs, forceConflicts: has(call, '--force-conflicts') },
      timeoutMs: readTimeout(call),
      declinesWait: declinesWait(declaration),
    }
  }
}
