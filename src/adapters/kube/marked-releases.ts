// Finds releases by a label. `helm list --selector` would download every release of the cluster to do that.
import { distinctBy } from '../../support/maps.ts'
import type { KubeClient } from './client.ts'

export interface MarkedRelease {
  name: string
  namespace: string
  labels: Record<string, string | undefined>
}

/**
 * The installed releases that have the label, in every namespace or else in `namespaces`. `kind` is that of helm's
 * records. `unread` says where they could not be listed.
 */
export async function listMarkedReleases(
  client: KubeClient,
  kind: string | undefined,
  label: string,
  namespaces: string[],
): Promise<{ releases: MarkedRelease[]; unread: string[] }> {
  if (!kind) return { releases: [], unread: ['outside the cluster'] }
  const options = { labelSelector: `owner=helm,status!=superseded,${label}`, metadataOnly: true }
  const list = (namespace?: string) => client.list({ apiVersion: 'v1', kind, namespace }, options)
  const everywhere = await list()
  const answers = everywhere.outcome === 'ok' ? [everywhere] : await Promise.all(namespaces.map(list))

  const newestFirst = answers
    .flatMap((answer) => (answer.outcome === 'ok' ? answer.value : []))
    .map(({ metadata: { namespace = '', labels = {} } }) => ({ name: labels.name ?? '', namespace, labels }))
    .sort((a, b) => Number(b.labels.version) - Number(a.labels.version))
  const newest = distinctBy(newestFirst, ({ namespace, name }) => `${namespace}/${name}`)
  const failed = namespaces.filter((_, index) => answers[index]?.outcome !== 'ok')
  return {
    releases: newest.filter(({ labels }) => !labels.status?.startsWith('uninstall')),
    unread: everywhere.outcome === 'ok' ? [] : [...failed, 'the namespaces that the stack does not use'],
  }
}
