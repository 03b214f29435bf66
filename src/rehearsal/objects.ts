// Writes the objects that helm does not: hooks, and what the real cluster already has.
import { json } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { parseBody, CRD, parseManifests, type Manifest } from '../model/manifest.ts'
import { at, listOf, textOf, toJson, type Fields } from '../support/data.ts'
import type { ApiAnswer, ControlPlane } from '../adapters/control-plane/control-plane.ts'
import { adapt } from './stand-ins.ts'

/** helm builds on these, so it must know when one is refused. */
export const FOUNDATIONS = [CRD, 'Namespace']
const DISCOVERY_LIMIT_MS = 10_000
const DISCOVERY = ['v2', 'v2beta1']
  .map((version) => `application/json;g=apidiscovery.k8s.io;v=${version};as=APIGroupDiscoveryList,`)
  .join('')

export type ObjectId = Pick<Manifest, 'apiVersion' | 'kind' | 'name'>

/** What the server said to one write. */
export interface Reply {
  object: ObjectId
  /** Absent when the server does not have the object's kind. */
  answer?: ApiAnswer
  /** The object as the server has it, when it refused to change it. */
  live?: unknown
}

/** `apply` replaces an object that exists; for the other two, that it exists is no refusal. */
export type Write = 'apply' | 'create' | 'dry-run'

export async function write(
  plane: ControlPlane,
  object: Manifest,
  defaultNamespace: string,
  how: Write,
): Promise<Reply> {
  const collection = await findCollection(plane, object, object.namespace || defaultNamespace)
  if (!collection) return { object }
  // As text where possible, so that the server reads YAML 1.1 (`0644`, `yes`) as helm does.
  const body = adapt(collection, () => parseBody(object)) ?? object.text
  // Under helm's name, so that Helm 4 finds no other manager to conflict with.
  const query = '?fieldManager=helm&fieldValidation=Warn'
  const path = `${collection}/${encodeURIComponent(object.name)}`
  const dryRun = how === 'dry-run' ? '&dryRun=All' : ''
  const answer = await (how === 'apply'
    ? plane.request('PATCH', `${path}${query}&force=true`, body, 'application/apply-patch+yaml')
    : plane.request('POST', collection + query + dryRun, body, 'application/yaml'))

  if (at(answer.body, 'reason') === 'AlreadyExists') return { object, answer: { ...answer, status: 200 } }
  if (how !== 'dry-run') await untilServed(plane, answer.body)
  return { object, answer }
}

export function foundationsFirst<T extends Manifest>(objects: T[]): T[] {
  const rank = ({ kind }: T) => (FOUNDATIONS.includes(kind) ? 0 : 1)
  return objects.toSorted((a, b) => rank(a) - rank(b))
}

export function toManifests(body: Fields): Manifest[] {
  return parseManifests(toJson(body))
}

/** When `written` is a CRD, waits until helm can discover its kind, which lags behind the write. */
export async function untilServed(plane: ControlPlane, written: unknown): Promise<void> {
  if (at(written, 'kind') !== CRD) return
  const spec = at(written, 'spec')
  const served = listOf(at(spec, 'versions')).filter((version) => at(version, 'served'))
  const among = (list: unknown, wanted: unknown, ...key: string[]) =>
    listOf(list).find((item) => at(item, ...key) === wanted)

  for (const deadline = Date.now() + DISCOVERY_LIMIT_MS; Date.now() < deadline;) {
    const groups = at(await json(await plane.send('GET', '/apis', { accept: `${DISCOVERY}*/*` })), 'items')
    // A server older than 1.27 has no such list.
    if (!groups) {
      await sleep(200)
      return
    }
    const versions = at(among(groups, at(spec, 'group'), 'metadata', 'name'), 'versions')
    const isListed = (version: unknown) => {
      const resources = at(among(versions, at(version, 'name'), 'version'), 'resources')
      return among(resources, at(spec, 'names', 'plural'), 'resource')
    }
    if (served.every(isListed)) return
    await sleep(20)
  }
}

async function findCollection(plane: ControlPlane, object: ObjectId, namespace: string) {
  if (!/^([\w.-]+\/)?\w+$/.test(object.apiVersion)) return undefined
  const root = `/${object.apiVersion.includes('/') ? 'apis' : 'api'}/${object.apiVersion}`
  const resource = listOf(at((await plane.request('GET', root)).body, 'resources')).find(
    (candidate) => at(candidate, 'kind') === object.kind && !textOf(at(candidate, 'name')).includes('/'),
  )
  if (!resource) return undefined
  const scope = at(resource, 'namespaced') ? `/namespaces/${encodeURIComponent(namespace)}` : ''
  return `${root}${scope}/${textOf(at(resource, 'name'))}`
}
