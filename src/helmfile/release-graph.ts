// The releases of a stack as a graph. Every question about `needs` is asked here.
import { groupBy, remember } from '../base/data.ts'
import type { Release } from '../base/release.ts'

export interface Need {
  name: string
  /** Absent when the need leaves it out, which means that of the release that has the need. */
  namespace?: string
  kubeContext?: string
}

/** A need is `name`, `namespace/name` or `context/namespace/name`, and a context may hold slashes itself. */
export function parseNeed(text: string): Need {
  const [name = '', namespace, ...context] = text.split('/').reverse()
  return { name, namespace, kubeContext: context.reverse().join('/') || undefined }
}

/** The text by which `release` needs `needed`. A part that is empty keeps its slash, or helmfile reads it as another. */
export function formatNeed(needed: Release, release: Release): string {
  const { name, namespace, kubeContext = '' } = needed
  if (kubeContext !== (release.kubeContext ?? '')) return `${kubeContext}/${namespace}/${name}`
  return namespace || release.namespace ? `${namespace}/${name}` : name
}

export class ReleaseGraph {
  readonly #byName: Map<string, Release[]>
  readonly #needs = new Map<Release, Release[]>()

  constructor(releases: readonly Release[]) {
    this.#byName = groupBy(releases, ({ name }) => name)
  }

  /** The releases that one names under `needs`. helmfile looks for them in its state file alone. */
  needs(release: Release): Release[] {
    return remember(this.#needs, release, () =>
      release.needs.map(parseNeed).flatMap((need) => {
        const { name, namespace = release.namespace, kubeContext = release.kubeContext } = need
        const namesakes = (this.#byName.get(name) ?? []).filter(
          (other) => other.stateFile === release.stateFile && other.namespace === namespace,
        )
        const inContext = namesakes.filter((other) => other.kubeContext === kubeContext)
        return inContext.length > 0 ? inContext : namesakes
      }),
    )
  }

  /** The selected releases, and all that they need, directly or through others. */
  withNeeds(selected: Iterable<Release>): Set<Release> {
    const reached = new Set(selected)
    // A set also yields what is added while it is read.
    for (const release of reached) for (const needed of this.needs(release)) reached.add(needed)
    return reached
  }

  dependsOn(release: Release, other: Release): boolean {
    return this.withNeeds(this.needs(release)).has(other)
  }
}
