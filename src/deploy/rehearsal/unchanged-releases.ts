// A release that the change leaves alone matters only by its objects, which others may need or collide with.
// So those are written straight to the control plane, at a fraction of the cost of a helm install.
import pLimit from 'p-limit'
import { settle } from '../../base/async.ts'
import { distinctBy, toJson } from '../../base/data.ts'
import { groupOf, isHook, isTest, toManifests, type Manifest } from '../../base/manifest.ts'
import type { Release } from '../../base/release.ts'
import { AssumedApis } from '../../helm/assumed-apis.ts'
import { filesOf, readTemplates } from '../../helm/chart.ts'
import { Renderer } from '../../helm/renderer.ts'
import { buildObject, HELM_MANAGER } from '../../helm/writing.ts'
import type { KubeClient } from '../../kubernetes/client.ts'
import type { ControlPlane } from '../../kubernetes/control-plane.ts'
import { FOUNDATIONS, write } from './objects.ts'
import { listWritten, namespaceOf, type Deployable, type RehearsalContext } from './plans.ts'
import { faultsInReply } from './rejections.ts'

/** These change what the server does with the objects that come after them. */
const SHAPING_KINDS = ['APIService', 'LimitRange', 'ResourceQuota', 'IngressClass', 'StorageClass']
/** Well below the size at which helm can no longer store a release. */
const MAX_BYTES = 2 ** 19
const CONCURRENCY = 8

/** Whether helm would do nothing for it but create these objects, in any order. */
export function isPlain({ job, objects, inputs }: Deployable): boolean {
  const [{ release, chart }, { values }] = [job, job.values]
  const stored = [...filesOf(chart).values(), toJson(values), ...objects.map(({ text }) => text)]
  return (
    objects.length > 0 &&
    objects.every((object) => isPlainObject(object, release)) &&
    inputs?.isComplete === true &&
    !readTemplates(chart, values).some((text) => text.includes('lookup')) &&
    stored.reduce((sum, text) => sum + text.length, 0) < MAX_BYTES
  )
}

function isPlainObject(object: Manifest, release: Release): boolean {
  if (isTest(object)) return true
  // Another namespace may be one that only a later release brings.
  if (object.namespace && object.namespace !== namespaceOf(release)) return false
  const shapesOthers =
    [...FOUNDATIONS, ...SHAPING_KINDS].includes(object.kind) ||
    (groupOf(object) === 'admissionregistration.k8s.io' && object.kind.includes('Policy'))
  const isOrdinary = !isHook(object) && !object.fromCrdsFolder && !object.unreadable
  return object.name !== '' && isOrdinary && !shapesOthers
}

/**
 * Each with the objects that helm would create now, since validation had to assume the server's version and APIs.
 * One that turns out not to be plain is left out.
 */
export async function renderForServer(
  context: RehearsalContext,
  plane: ControlPlane,
  releases: Deployable[],
): Promise<Map<Deployable, readonly Manifest[]>> {
  plane.client.forgetKinds()
  const discovery = await plane.client.discover()
  if (discovery.outcome !== 'ok') return new Map()
  const options = { ...context.options, kubeVersion: plane.version, apiVersions: [...discovery.value.apis] }
  const renderer = new Renderer({ ...context, options })
  const assumedApis = new AssumedApis(context)
  const render = async (deployable: Deployable): Promise<[Deployable, readonly Manifest[]][]> => {
    const { job } = deployable
    const { release } = job
    const texts = readTemplates(job.chart, job.values.values)
    const mayDiffer = (text: string | Buffer) => text.includes('Capabilities') || text.includes('kubeVersion')
    if (release.namespace && !texts.some(mayDiffer)) return [[deployable, deployable.objects]]
    if (await assumedApis.mayMislead(texts, discovery.value.apis)) return []
    const again = await renderer.render({ ...job, capabilities: [] })
    const objects = 'render' in again && listWritten(release, again.render.objects)
    return objects && objects.every((object) => isPlainObject(object, release)) ? [[deployable, objects]] : []
  }
  return new Map((await settle(releases.map(render))).flat())
}

/** False at any doubt that helm would have installed them all. Some objects are then on the server. */
export async function createObjects(plane: ControlPlane, releases: Deployable[]): Promise<boolean> {
  for (const { job } of distinctBy(releases, ({ job }) => namespaceOf(job.release)))
    if (!(await provideNamespace(plane.client, job.release))) return false
  const limit = pLimit(CONCURRENCY)
  const created = releases.flatMap(({ job: { release }, objects }) => {
    const owner = { name: release.name, namespace: namespaceOf(release) }
    const owned = objects.flatMap((object) => (isTest(object) ? [] : toManifests(buildObject(object, owner))))
    return owned.map(async (object) => {
      const reply = await limit(write, plane, object, owner.namespace, 'apply')
      return reply.answer?.outcome === 'ok' && reply.answer.isNew && faultsInReply(reply, true).length === 0
    })
  })
  return (await settle(created)).every(Boolean)
}

async function provideNamespace(client: KubeClient, release: Release): Promise<boolean> {
  const name = namespaceOf(release)
  const ref = { apiVersion: 'v1', kind: 'Namespace', name }
  const exists = (await client.get(ref)).outcome === 'ok'
  if (exists || !release.settings.createNamespace) return exists
  const namespace = { metadata: { name, labels: { name } } }
  return (await client.write('create', ref, namespace, { fieldManager: HELM_MANAGER })).outcome === 'ok'
}
