// What a render needs to know of a cluster.
import { z } from 'zod'
import type { Context } from '../../model/context.ts'
import { writeProbeChart } from '../helm/assumed-apis.ts'
import { helm, isHelm4, readHelmError } from '../helm/helm.ts'
import { readAccess } from './access.ts'
import type { KubeClient } from './client.ts'

const LIMIT_MS = 60_000
const TEMPLATE =
  '# facts: {{ dict "version" .Capabilities.KubeVersion.Version "apis" .Capabilities.APIVersions "namespace" .Release.Namespace | toJson }}'
const factsSchema = z.object({ version: z.string(), apis: z.array(z.string()), namespace: z.string() })

export interface ClusterFacts {
  version: string
  /** `group/version` and `group/version/Kind` */
  apis: Set<string>
  /** Where a release goes that names no namespace. */
  namespace: string
  /** Why only helm reaches the cluster, which leaves the live objects unknown. */
  outOfReach?: string
}

/** Rejects with helm's reason when helm cannot reach the cluster either. */
export async function readFacts(
  context: Context,
  connection: string[],
  client: KubeClient,
): Promise<ClusterFacts> {
  const [version, discovery] = await Promise.all([client.version(), client.discover()])
  if (version.outcome !== 'ok')
    return { ...(await askHelm(context, connection)), outOfReach: version.message }
  if (discovery.outcome !== 'ok')
    return { ...(await askHelm(context, connection)), outOfReach: discovery.message }
  const { namespace } = readAccess(connection, context.env)
  return { version: version.value, apis: discovery.value.apis, namespace }
}

/** Go has ways in that Node lacks, such as a SOCKS proxy or the system's trust store. */
async function askHelm(context: Context, connection: string[]): Promise<ClusterFacts> {
  const chart = writeProbeChart(context.scratch, TEMPLATE)
  const server = isHelm4(context) ? ['--dry-run=server'] : ['--dry-run=server', '--validate']
  const args = ['template', 'facts', chart, '--disable-openapi-validation', ...server, ...connection]
  const exit = await helm(context, args, { timeoutMs: LIMIT_MS })
  const answer = /^# facts: (.*)/m.exec(exit.stdout)?.[1]
  if (answer === undefined) throw new Error(readHelmError(exit))
  const facts = factsSchema.parse(JSON.parse(answer))
  return { ...facts, apis: new Set(facts.apis) }
}
