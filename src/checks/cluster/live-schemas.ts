// The cluster's CRDs that the custom resources of a stack will be held against.
import { distinctBy, toJson } from '../../base/data.ts'
import type { Unchecked } from '../../base/finding.ts'
import { groupOf, isBuiltIn, kindOf, parseManifests } from '../../base/manifest.ts'
import type { Render } from '../../base/release.ts'
import type { Cluster } from '../../helm/cluster.ts'
import type { Step } from '../../plan/plan.ts'
import type { RenderedStack } from '../rule.ts'
import { writesCrds } from '../rules/stale-crd.ts'

const WEBHOOKS = { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'MutatingWebhookConfiguration' }

/** A CRD that the run may replace says nothing about what will be taken, so it is left out. */
export async function readLiveSchemas(
  cluster: Cluster,
  renders: Render[],
  steps: readonly Step[],
): Promise<Pick<RenderedStack, 'liveCrds' | 'liveWebhooks'> & { unchecked: Unchecked[] }> {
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

  const lead = "Custom resources were not held against the cluster's CRDs, because"
  const rewriter = steps.find(({ action, release: { settings }, comparison: { after } }) => {
    const hasHook = settings.hasHookBeforeApply || settings.hookEvents.some((event) => event.endsWith('sync'))
    return action !== 'none' && after && (hasHook || after.objects.some(writesCrds))
  })
  if (rewriter)
    return {
      unchecked: [{ cause: `${lead} a hook or a pod of ${rewriter.release.name} may replace those.` }],
    }
  const [liveCrds, webhooks] = await Promise.all([cluster.crds(names), cluster.client.list(WEBHOOKS)])
  if (!liveCrds) return { unchecked: [{ cause: `${lead} those could not be read.` }] }
  const liveWebhooks =
    webhooks.outcome === 'ok' ? webhooks.value.flatMap((webhook) => parseManifests(toJson(webhook))) : []
  return { liveCrds, liveWebhooks, unchecked: [] }
}
