// Whether two connections lead to one cluster. The address does not say: a proxy may serve many clusters under one,
// and a cluster may have several.
import { at, textOf } from '../../support/data.ts'
import type { Answer } from './answer.ts'
import type { KubeClient } from './client.ts'

/** What tells clusters apart, the surest first. A mark is empty where these credentials cannot read it. */
export type ClusterMarks = string[]

/** `route` stands for all that the kubeconfig says of the connection. */
export async function readMarks(client: KubeClient, server: string, route: string): Promise<ClusterMarks> {
  const [system, exemptLevel, root] = await Promise.all([
    client.get({ apiVersion: 'v1', kind: 'Namespace', name: 'kube-system' }),
    // Every user may ask this, and the server names the UID of the same priority level to each of them.
    client.send({ path: '/livez', accept: '*/*', answerHeader: 'x-kubernetes-pf-prioritylevel-uid' }),
    client.send({ path: '/api' }),
  ])
  const read = (answer: Answer<unknown>, ...path: (string | number)[]) =>
    answer.outcome === 'ok' ? textOf(at(answer.value, ...path)) : ''
  // What a server calls itself is mostly a private address, which another cluster may have too.
  const advertised = read(root, 'serverAddressByClientCIDRs', 0, 'serverAddress')
  return [read(system, 'metadata', 'uid'), read(exemptLevel), advertised && `${server} ${advertised}`, route]
}

/** The first mark that both have decides. */
export function isSameCluster(a: ClusterMarks, b: ClusterMarks): boolean {
  const shared = a.findIndex((mark, index) => mark && b[index])
  return a[shared] === b[shared]
}
