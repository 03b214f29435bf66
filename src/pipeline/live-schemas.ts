// The cluster's CRDs that the custom resources of a stack will be held against.
import { isBuiltIn } from '../adapters/helm/patch.ts'
import type { Cluster } from '../adapters/kube/cluster.ts'
import { groupOf, kindOf, parseManifests, type Manifest } from '../model/manifest.ts'
import type { Render } from '../model/release.ts'
import type { RenderedStack } from '../rules/stack.ts'
import { toJson } from '../support/data.ts'
import { distinctBy } from '../support/maps.ts'

const WEBHOOKS = { apiVersion: 'admissionregistration.k8s.io/v1', kind: 'MutatingWebhookConfiguration' }

/** A release that this run deploys. */
export interface Deploying {
  render: Render
  /** Its `crds/` replace the cluster's, as with `upgrade-crds` or in an install by Helm 4. */
  appliesCrds: boolean
  /** A helmfile hook runs with it. */
  hasHook: boolean
}

/** A CRD that the run may replace says nothing about what will be taken, so it is left out. */
export async function readLiveSchemas(
  cluster: Cluster,
  renders: Render[],
  deploying: Deploying[],
): Promise<Pick<RenderedStack, 'liveCrds' | 'liveWebhooks'> & { unchecked: string[] }> {
  const custom = renders.flatMap(({ objects }) => objects).filter((object) => !isBuiltIn(object))
  const resources = await Promise.all(
    distinctBy(custom, kindOf).map((object) => cluster.client.resource(object)),
  )
  const replaced = new Set(
    deploying.flatMap(({ render, appliesCrds }) =>
      render.objects.filter(({ fromCrdsFolder }) => fromCrdsFolder && appliesCrds).map(({ name }) => name),
    ),
  )
  const names = resources
    .flatMap((answer) => (answer.outcome === 'ok' ? [`${answer.value.plural}.${groupOf(answer.value)}`] : []))
    .filter((name) => !replaced.has(name))
  if (names.length === 0) return { unchecked: [] }

  const lead = "Custom resources were not held against the cluster's CRDs, because"
  const rewriter = deploying.find(({ render, hasHook }) => hasHook || render.objects.some(writesCrds))
  if (rewriter)
    return { unchecked: [`${lead} a hook or a pod of ${rewriter.render.release.name} may replace those.`] }
  const [liveCrds, webhooks] = await Promise.all([cluster.crds(names), cluster.client.list(WEBHOOKS)])
  if (!liveCrds) return { unchecked: [`${lead} those could not be read.`] }
  const liveWebhooks =
    webhooks.outcome === 'ok' ? webhooks.value.flatMap((one) => parseManifests(toJson(one))) : []
  return { liveCrds, liveWebhooks, unchecked: [] }
}

function writesCrds({ kind, outline }: Manifest): boolean {
  const rules = kind === 'ClusterRole' && Array.isArray(outline.rules) ? outline.rules.map(toJson) : []
  return rules.some(
    (rule) => rule.includes('"customresourcedefinitions"') && /"(?:update|patch|\*)"/.test(rule),
  )
}
