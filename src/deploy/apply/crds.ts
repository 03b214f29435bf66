// Applies the CRDs of a chart's crds/, and waits until the server serves them.
import { setTimeout as sleep } from 'node:timers/promises'
import { AS_HELM } from '../../helm/writing.ts'
import type { KubeClient, KubeObject } from '../../kubernetes/client.ts'
import { crdSchema } from '../../kubernetes/crds.ts'
import type { Context } from '../../settings/context.ts'

/** As long as helm waits for the CRDs that it installs. */
const ESTABLISH_LIMIT_MS = 60_000
/** A CRD stays established through an update, and nothing says when the server has taken up its new schema. */
const PAUSE_MS = 1000

/** `names` are those that were applied, also when a later one fails. */
export async function applyCrds(
  { log, signal }: Pick<Context, 'log' | 'signal'>,
  client: KubeClient,
  changes: readonly KubeObject[],
): Promise<{ names: string[]; error?: string }> {
  const names: string[] = []
  for (const body of changes) {
    const { name } = body.metadata
    const answer = await client.apply(body, AS_HELM)
    if (answer.outcome !== 'ok')
      return { names, error: `The CRD ${name} could not be applied: ${answer.message}` }
    names.push(name)
    log.info(`CustomResourceDefinition/${name}: applied`)
  }

  const isEstablished = async ({ apiVersion, kind, metadata: { name } }: KubeObject) => {
    const answer = await client.get({ apiVersion, kind, name })
    const conditions = answer.outcome === 'ok' ? crdSchema.parse(answer.value).status?.conditions : []
    return conditions?.some(({ type, status }) => type === 'Established' && status === 'True') ?? false
  }
  const deadline = performance.now() + ESTABLISH_LIMIT_MS
  for (let open = changes; open[0];) {
    if (performance.now() > deadline)
      return { names, error: `The CRD ${open[0].metadata.name} was applied, but is not established.` }
    await sleep(PAUSE_MS, undefined, { signal })
    const established = await Promise.all(open.map(isEstablished))
    open = open.filter((_, index) => !established[index])
    client.forgetKinds()
  }
  return { names }
}
