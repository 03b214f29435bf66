// What the manifest rules learn from a cluster: the objects that pods need, and the CRDs of custom resources.
import { distinctBy, fieldsOf } from '../../base/data.ts'
import type { Unchecked } from '../../base/finding.ts'
import { groupOf, isBuiltIn, kindOf, toManifests } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import type { Cluster } from '../../helm/cluster.ts'
import type { Step } from '../../plan/plan.ts'
import { writesCrds } from '../readers/roles.ts'
import { listNeeded } from '../readers/suppliers.ts'
import type { Needed, RenderedStack } from '../rule.ts'

const WEBHOOKS = { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'MutatingWebhookConfiguration' }
const API_VERSIONS: Partial<Record<Needed['kind'], string>> = {
  PriorityClass: 'scheduling.k8s.io/v1',
  RuntimeClass: 'node.k8s.io/v1',
}

type View = Pick<RenderedStack, 'held' | 'liveCrds' | 'liveWebhooks'> & { unchecked: Unchecked[] }

export async function viewCluster(
  cluster: Cluster,
  renders: Render[],
  steps: readonly Step[],
): Promise<View> {
  const [held, schemas] = await Promise.all([
    readHeld(cluster, renders),
    readSchemas(cluster, renders, steps),
  ])
  return { ...held, ...schemas, unchecked: [...held.unchecked, ...schemas.unchecked] }
}

/** Only the names of an object's keys are kept. */
async function readHeld(cluster: Cluster, renders: Render[]): Promise<View> {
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

/** A CRD that the run may replace says nothing about what will be taken, so it is left out. */
async function readSchemas(cluster: Cluster, renders: Render[], steps: readonly Step[]): Promise<View> {
  const custom = renders.flatMap(({ objects }) => objects).filter((object) => !isBuiltIn(object))
  const resources = await Promise.all(
    distinctBy(custom, kindOf).map((object) => cluster.client.resource(object)),
  )
  const replaced = new Set(
    // Helm 3 leaves a CRD that is there, also on an install.
    steps.flatMap(({ crds, action, serverSide, comparison }) =>
      action === 'upgrade' || serverSide || comparison.options.crds ? crds.map(({ name }) => name) : [],
    ),
  )
  const names = resources
    .flatMap((answer) => (answer.outcome === 'ok' ? [`${answer.value.plural}.${groupOf(answer.value)}`] : []))
    .filter((name) => !replaced.has(name))
  if (names.length === 0) return { unchecked: [] }

  const skip = (why: string) => ({
    unchecked: [{ cause: `Custom resources were not held against the cluster's CRDs, because ${why}.` }],
  })
  const rewriter = steps.find(({ action, release: { settings }, comparison: { after } }) => {
    const hasHook = settings.hasHookBeforeApply || settings.hookEvents.some((event) => event.endsWith('sync'))
    return action !== 'none' && after && (hasHook || writesCrds(after.objects))
  })
  if (rewriter) return skip(`a hook or a pod of ${rewriter.release.name} may replace those`)
  const [liveCrds, webhooks] = await Promise.all([cluster.crds(names), cluster.client.list(WEBHOOKS)])
  if (!liveCrds) return skip('those could not be read')
  const liveWebhooks = webhooks.outcome === 'ok' ? webhooks.value.flatMap(toManifests) : []
  return { liveCrds, liveWebhooks, unchecked: [] }
}
