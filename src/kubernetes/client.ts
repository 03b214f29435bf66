// The Kubernetes API, reached as client-go reaches it. No method here rejects unless the run is cancelled.
import { createInterface } from 'node:readline'
import type { Pod } from 'kubernetes-types/core/v1.d.ts'
import type { ObjectMeta } from 'kubernetes-types/meta/v1.d.ts'
import { z } from 'zod'
import { groupBy, remember } from '../base/data.ts'
import { groupOf } from '../base/manifest.ts'
import { mapAnswer, parseAnswer, type Answer } from './answer.ts'
import { apiPath, discoverApis, type Discovery, type Resource } from './discovery.ts'
import { Transport, type Request } from './transport.ts'

const PAGE_SIZE = 500
const METADATA_ONLY = 'application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json'
const WRITES = {
  create: { method: 'POST' },
  replace: { method: 'PUT' },
  apply: { method: 'PATCH', contentType: 'application/apply-patch+yaml' },
  'merge-patch': { method: 'PATCH', contentType: 'application/merge-patch+json' },
  'strategic-patch': { method: 'PATCH', contentType: 'application/strategic-merge-patch+json' },
} as const

export interface KubeObject {
  apiVersion: string
  kind: string
  metadata: ObjectMeta & { name: string }
  [field: string]: unknown
}

/** The namespace is ignored for a kind that has none. A list without one covers every namespace. */
export interface Collection {
  apiVersion: string
  kind: string
  namespace?: string
}

export interface ObjectRef extends Collection {
  name: string
}

export interface ListOptions {
  labelSelector?: string
  fieldSelector?: string
  metadataOnly?: boolean
  /** With more objects than this, the answer is `unavailable`. */
  atMost?: number
}

interface WriteOptions {
  fieldManager: string
  /** For `apply`: take over the fields that others manage. */
  force?: boolean
  dryRun?: boolean
  fieldValidation?: 'Strict' | 'Warn'
}

interface LogOptions {
  container: string
  previous?: boolean
  tailLines: number
  limitBytes: number
}

export type WriteMethod = keyof typeof WRITES

// The server has validated its objects, so only what every caller relies on is checked.
const objectSchema = z.looseObject({ metadata: z.looseObject({ name: z.string().default('') }) })
const listSchema = z.object({
  metadata: z.object({ continue: z.string().optional() }).prefault({}),
  items: z.array(objectSchema).nullable(),
})
const watchEventSchema = z.object({ type: z.string(), object: objectSchema })

/** Nothing is read or sent before the first request. */
export class KubeClient extends Transport {
  readonly #documents = new Map<string, Promise<Answer<unknown>>>()
  #discovery: Promise<Answer<Discovery>> | undefined

  /** As the server writes it, such as `v1.31.2-gke.1`. */
  async version(): Promise<Answer<string>> {
    const answer = await this.send({ path: '/version' })
    return mapAnswer(parseAnswer(answer, z.object({ gitVersion: z.string() })), (body) => body.gitVersion)
  }

  /** The answer is kept until `forgetKinds`; a failure is not. */
  async discover(): Promise<Answer<Discovery>> {
    const answer = await (this.#discovery ??= discoverApis(this))
    if (answer.outcome !== 'ok') this.forgetKinds()
    return answer
  }

  /** To be called once CRDs may have been added. */
  forgetKinds(): void {
    this.#discovery = undefined
  }

  async resource({ apiVersion, kind }: Collection): Promise<Answer<Resource>> {
    const answer = await this.discover()
    if (answer.outcome !== 'ok') return { ...answer, outcome: 'unavailable' }
    const value = answer.value.resources.get(`${apiVersion}/${kind}`)
    if (value) return { ...answer, value }
    return answer.value.stale.has(apiVersion)
      ? { outcome: 'unavailable', message: `the server of ${apiVersion} does not answer` }
      : { outcome: 'missing', message: `no matches for kind "${kind}" in version "${apiVersion}"` }
  }

  async get<T = KubeObject>(ref: ObjectRef): Promise<Answer<T>> {
    return parseAnswer(await this.#sendTo(ref, ref.name, {}), objectSchema) as Answer<T>
  }

  async list<T = KubeObject>(collection: Collection, options: ListOptions = {}): Promise<Answer<T[]>> {
    const { labelSelector, fieldSelector, metadataOnly, atMost = Infinity } = options
    const { apiVersion, kind } = collection
    const accept = metadataOnly ? METADATA_ONLY : undefined
    const found: T[] = []
    let next: string | undefined
    do {
      if (found.length >= atMost)
        return { outcome: 'unavailable', message: `there are over ${atMost} of them` }
      const query = { labelSelector, fieldSelector, limit: Math.min(PAGE_SIZE, atMost), continue: next }
      const page = parseAnswer(await this.#sendTo(collection, '', { query, accept }), listSchema)
      if (page.outcome !== 'ok') return page
      // The items of a built-in kind do not say what they are.
      for (const item of page.value.items ?? []) found.push({ ...item, apiVersion, kind } as T)
      next = page.value.metadata.continue
    } while (next)
    return { outcome: 'ok', value: found, warnings: [] }
  }

  /** Reports the pods that are selected now, and each change to one, until `signal` or a fault ends the watch. */
  async watchPods(namespace: string, fieldSelector: string, onPod: (pod: Pod) => void, signal: AbortSignal) {
    const path = `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods`
    try {
      const { statusCode, body } = await this.forward({ path, query: { watch: true, fieldSelector } }, signal)
      if (statusCode >= 300) await body.dump()
      else
        for await (const line of createInterface({ input: body })) {
          const event = watchEventSchema.safeParse(JSON.parse(line)).data
          if (event && event.type !== 'ERROR') onPod(event.object)
        }
    } catch {
      // A watch only adds to what polling finds.
    }
  }

  /** Server-side apply. */
  apply(object: KubeObject, options: WriteOptions): Promise<Answer<KubeObject>> {
    const { apiVersion, kind, metadata } = object
    const ref = { apiVersion, kind, name: metadata.name, namespace: metadata.namespace }
    return this.write('apply', ref, object, options)
  }

  /** A body that is text is YAML. */
  async write(
    method: WriteMethod,
    ref: ObjectRef,
    body: unknown,
    options: WriteOptions,
  ): Promise<Answer<KubeObject>> {
    const { fieldManager, force, dryRun, fieldValidation } = options
    const query = {
      fieldManager,
      fieldValidation,
      dryRun: dryRun ? 'All' : undefined,
      force: method === 'apply' ? force : undefined,
    }
    const answer = await this.#sendTo(ref, method === 'create' ? '' : ref.name, {
      ...(typeof body === 'string' && { contentType: 'application/yaml' }),
      ...WRITES[method],
      query,
      body,
    })
    return parseAnswer(answer, objectSchema) as Answer<KubeObject>
  }

  async logs(pod: { namespace: string; name: string }, options: LogOptions): Promise<Answer<string>> {
    const path = `/api/v1/namespaces/${encodeURIComponent(pod.namespace)}/pods/${encodeURIComponent(pod.name)}/log`
    return parseAnswer(await this.send({ path, query: { ...options }, accept: '*/*' }), z.string())
  }

  /** Whether the identity has a right. Every user may ask this, and the server stores nothing. */
  async can(verb: string, target: Collection & { name?: string }): Promise<Answer<boolean>> {
    const resource = await this.resource(target)
    if (resource.outcome !== 'ok') return resource
    const { plural, namespaced } = resource.value
    const { name, namespace } = target
    const group = groupOf(target)
    const resourceAttributes = { verb, group, resource: plural, namespace: namespaced ? namespace : '', name }
    const answer = await this.send({
      method: 'POST',
      path: '/apis/authorization.k8s.io/v1/selfsubjectaccessreviews',
      query: { dryRun: 'All' },
      body: {
        apiVersion: 'authorization.k8s.io/v1',
        kind: 'SelfSubjectAccessReview',
        spec: { resourceAttributes },
      },
    })
    const review = parseAnswer(answer, z.object({ status: z.object({ allowed: z.boolean() }) }))
    return mapAnswer(review, ({ status }) => status.allowed)
  }

  /** The OpenAPI v3 document of one API version, which every user may read. */
  openApi(apiVersion: string): Promise<Answer<unknown>> {
    return remember(this.#documents, apiVersion, () =>
      this.send({ path: `/openapi/v3${apiPath(apiVersion)}` }),
    )
  }

  async #sendTo(
    collection: Collection,
    name: string,
    request: Omit<Request, 'path'>,
  ): Promise<Answer<unknown>> {
    const answer = await this.resource(collection)
    if (answer.outcome !== 'ok') return answer
    const { apiVersion, plural, namespaced } = answer.value
    const scope = namespaced && collection.namespace ? ['namespaces', collection.namespace] : []
    const segments = [...scope, plural, ...(name ? [name] : [])]
    // A URL would resolve these, and so lead to another object.
    if (segments.some((segment) => /^\.\.?$/.test(segment)))
      return { outcome: 'refused', message: 'a name may not be "." or ".."' }
    const path = [apiPath(apiVersion), ...segments.map(encodeURIComponent)].join('/')
    return this.send({ ...request, path })
  }
}

/** With fewer objects of a kind than this, a list saves too little to be worth what else it brings. */
const WORTH_A_LIST = 3
const MAX_LISTED = 500

/** Reads many objects with few requests. */
export class LiveObjects {
  readonly #client: KubeClient
  readonly #answers = new Map<string, Promise<Answer<KubeObject>>>()

  constructor(client: KubeClient) {
    this.#client = client
  }

  /** Each object is asked for once. */
  get(ref: ObjectRef): Promise<Answer<KubeObject>> {
    return remember(this.#answers, identify(ref), () => this.#client.get(ref))
  }

  /**
   * Starts to read objects that probably exist and match the selector, with one list for each kind and
   * namespace. What a list does not show, or the credentials may not list, is asked for by name.
   */
  expect(refs: ObjectRef[], labelSelector: string): void {
    const unread = refs.filter((ref) => !this.#answers.has(identify(ref)))
    for (const group of groupBy(unread, (ref) => identify({ ...ref, name: '' })).values()) {
      if (!group[0] || group.length < WORTH_A_LIST) continue
      const listed = this.#client.list(group[0], { labelSelector, atMost: MAX_LISTED })
      for (const ref of group) this.#answers.set(identify(ref), this.#pick(listed, ref))
    }
  }

  async #pick(listed: Promise<Answer<KubeObject[]>>, ref: ObjectRef): Promise<Answer<KubeObject>> {
    const list = await listed
    const value = list.outcome === 'ok' && list.value.find(({ metadata }) => metadata.name === ref.name)
    return value ? { outcome: 'ok', value, warnings: [] } : this.#client.get(ref)
  }
}

function identify({ apiVersion, kind, namespace = '', name }: ObjectRef): string {
  return [apiVersion, kind, namespace, name].join('\0')
}
