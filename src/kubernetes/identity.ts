// Whether two connections lead to one cluster. The address does not say: a proxy may serve many clusters under one,
// and a cluster may have several.
import { at, textOf } from '../base/data.ts'
import type { Env } from '../base/process.ts'
import type { Answer } from './answer.ts'
import type { KubeClient } from './client.ts'
import { findEndpoint, selectEntries, type KubeOverrides } from './kubeconfig.ts'

/** What tells clusters apart, the surest first. A mark is empty where these credentials cannot read it. */
type Marks = string[]

export class ClusterIds {
  readonly #known: { id: Promise<string>; marks: () => Promise<Marks> }[] = []

  /** A run with one connection asks the server nothing for this. */
  identify(client: KubeClient, overrides: KubeOverrides, env: Env): Promise<string> {
    let read: Promise<Marks> | undefined
    const marks = () => (read ??= readMarks(client, overrides, env))
    const earlier = [...this.#known]
    const match = async () => {
      for (const other of earlier) {
        const [ours, theirs] = await Promise.all([marks(), other.marks()])
        // The first mark that both have decides.
        const shared = ours.findIndex((mark, index) => mark && theirs[index])
        if (ours[shared] === theirs[shared]) return other.id
      }
      return String(earlier.length)
    }
    const id = match()
    this.#known.push({ id, marks })
    return id
  }
}

async function readMarks(client: KubeClient, overrides: KubeOverrides, env: Env): Promise<Marks> {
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
  const { cluster, user } = selectEntries(overrides, env)
  return [
    read(system, 'metadata', 'uid'),
    read(exemptLevel),
    advertised && `${findEndpoint(overrides, env).server} ${advertised}`,
    JSON.stringify([cluster.fields, user.fields, { ...overrides, context: '' }]),
  ]
}
