// Writes the objects that helm does not: hooks, and what the real cluster already has.
import { setTimeout as sleep } from 'node:timers/promises'
import { at } from '../../base/data.ts'
import { CRD, parseBody, servedApis, toManifests, type Manifest } from '../../base/manifest.ts'
import { AS_HELM } from '../../helm/writing.ts'
import type { Answer } from '../../kubernetes/answer.ts'
import type { KubeClient } from '../../kubernetes/client.ts'
import type { ControlPlane } from '../../kubernetes/control-plane.ts'
import { adapt } from './stand-ins.ts'

/** helm builds on these, so it must know when one is refused. */
export const FOUNDATIONS = [CRD, 'Namespace']
const DISCOVERY_LIMIT_MS = 10_000

export type ObjectName = Pick<Manifest, 'apiVersion' | 'kind' | 'name'>

/** What the server said to one write. */
export interface Reply {
  object: ObjectName
  /** Absent when the server does not have the object's kind. */
  answer?: Answer<unknown>
  /** The object as the server has it, when it refused to change it. */
  live?: unknown
}

/** `apply` replaces an object that exists; for the other two, that it exists is no refusal. */
type Write = 'apply' | 'create' | 'dry-run'

export async function write(
  plane: ControlPlane,
  object: Manifest,
  defaultNamespace: string,
  how: Write,
): Promise<Reply> {
  const { client } = plane
  const { apiVersion, kind, name } = object
  const ref = { apiVersion, kind, name, namespace: object.namespace || defaultNamespace }
  const resource = await client.resource(ref)
  if (resource.outcome !== 'ok' && (await client.discover()).outcome === 'ok') return { object }
  // As text where possible, so that the server reads YAML 1.1 (`0644`, `yes`) as helm does.
  const body = (await adapt(plane, ref, () => parseBody(object))) ?? object.text
  const answer = await client.write(how === 'apply' ? 'apply' : 'create', ref, body, {
    ...AS_HELM,
    fieldValidation: 'Warn',
    dryRun: how === 'dry-run',
  })
  if (answer.outcome === 'ok') {
    if (how !== 'dry-run') await untilServed(client, answer.value)
    return { object, answer }
  }
  if (answer.outcome === 'unavailable' && !answer.status) throw new Error(answer.message)
  if (answer.outcome === 'missing' && !answer.status) return { object }
  const exists = answer.status?.reason === 'AlreadyExists'
  return { object, answer: exists ? { outcome: 'ok', value: undefined, warnings: [] } : answer }
}

export function foundationsFirst<T extends Manifest>(objects: T[]): T[] {
  const rank = ({ kind }: T) => (FOUNDATIONS.includes(kind) ? 0 : 1)
  return objects.toSorted((a, b) => rank(a) - rank(b))
}

/** When `written` is a CRD, waits until helm can discover its kind, which lags behind the write. */
export async function untilServed(client: KubeClient, written: unknown): Promise<void> {
  if (at(written, 'kind') !== CRD) return
  const apis = toManifests(written).flatMap(servedApis)
  for (const deadline = Date.now() + DISCOVERY_LIMIT_MS; Date.now() < deadline;) {
    client.forgetKinds()
    const discovery = await client.discover()
    if (discovery.outcome !== 'ok' || apis.every((api) => discovery.value.apis.has(api))) return
    await sleep(20)
  }
}
