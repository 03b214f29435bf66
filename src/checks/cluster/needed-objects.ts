// What the cluster holds of the things that the manifest rules ask about.
import { fieldsOf } from '../../base/data.ts'
import type { Unchecked } from '../../base/finding.ts'
import type { Render } from '../../base/release.ts'
import type { Cluster } from '../../helm/cluster.ts'
import { listNeeded } from '../readers/suppliers.ts'
import type { ClusterView, Needed } from '../rule.ts'

const API_VERSIONS: Partial<Record<Needed['kind'], string>> = {
  PriorityClass: 'scheduling.k8s.io/v1',
  RuntimeClass: 'node.k8s.io/v1',
}

/** Only the names of an object's keys are kept. */
export async function readHeld(
  cluster: Cluster,
  renders: Render[],
): Promise<{ held: ClusterView; unchecked: Unchecked[] }> {
  const identify = ({ kind, namespace, name }: Needed) => [kind, namespace, name].join('/')
  const answers = listNeeded(renders).map(async (needed) => {
    const { kind, name } = needed
    const namespace = API_VERSIONS[kind] ? '' : cluster.namespaceOf(needed)
    const answer = await cluster.live.get({ apiVersion: API_VERSIONS[kind] ?? 'v1', kind, namespace, name })
    if (answer.outcome !== 'ok')
      return { needed, state: answer.outcome === 'missing' ? ('absent' as const) : undefined }
    const { data, binaryData, spec } = answer.value
    return { needed, state: { keys: Object.keys({ ...fieldsOf(data), ...fieldsOf(binaryData) }), spec } }
  })
  const states = await Promise.all(answers)
  const known = new Map(states.map(({ needed, state }) => [identify(needed), state]))
  const unread = new Set(states.flatMap(({ needed, state }) => (state ? [] : [needed.kind])))
  return {
    held: (needed) => known.get(identify(needed)),
    unchecked: [...unread].map((kind) => ({
      cause: `It is not known whether each ${kind} that a pod needs is in the cluster, because some could not be read.`,
    })),
  }
}
