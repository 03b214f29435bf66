// The data of a Secret or a ConfigMap that several runs change at once. Each write names the version that it
// replaces, so the server lets only one of two through, and the other starts again from what it then reads.
import { setTimeout as sleep } from 'node:timers/promises'
import { fieldsOf, fromBase64, textOf, toBase64 } from '../base/data.ts'
import { mapAnswer, type Answer } from './answer.ts'
import type { KubeObject } from './client.ts'
import type { Request, Transport } from './transport.ts'

const REQUEST_LIMIT_MS = 10_000
const MAX_RACES = 50

export type Data = Readonly<Record<string, string>>

interface Site {
  readonly kind: string
  readonly namespace: string
  readonly name: string
  readonly labels: Data
}

export class SharedObject {
  readonly #client: Transport
  readonly #site: Site
  readonly #fieldManager: string
  #queue: Promise<unknown> = Promise.resolve()
  /** As last seen. It is taken to be absent until the server says otherwise, which saves a request. */
  object: KubeObject | undefined

  constructor(client: Transport, site: Site, fieldManager = 'helmfile-gate') {
    this.#client = client
    this.#site = site
    this.#fieldManager = fieldManager
  }

  async read(): Promise<Answer<Data>> {
    const answer = await this.#send({}, this.#site.name)
    if (answer.outcome !== 'ok' && answer.outcome !== 'missing') return answer
    this.object = answer.outcome === 'ok' ? (answer.value as KubeObject) : undefined
    return { outcome: 'ok', value: readData(this.object), warnings: [] }
  }

  /**
   * `change` may be called again, also with its own result. It gives nothing to leave the object alone, and no keys
   * to remove it. An outage is waited out for `patienceMs`. The answer `missing` is about the namespace.
   */
  update(change: (data: Data) => Data | undefined, patienceMs = 0): Promise<Answer<unknown>> {
    const work = this.#queue.then(() => this.#update(change, performance.now() + patienceMs))
    this.#queue = work.catch(() => undefined)
    return work
  }

  /** Whether the namespace has been deleted, or is being. It needs no right to read namespaces. */
  async hasLostNamespace(): Promise<boolean> {
    const answer = await this.#send({ method: 'POST', query: { dryRun: 'All' }, body: this.#build({}) })
    if (answer.outcome !== 'refused') return answer.outcome === 'missing'
    return answer.status?.details.causes.some(({ reason }) => reason === 'NamespaceTerminating') ?? false
  }

  async #update(change: (data: Data) => Data | undefined, deadline: number): Promise<Answer<unknown>> {
    for (let races = 0, isFresh = false; ; isFresh = true) {
      let answer: Answer<unknown> | undefined = isFresh ? await this.read() : undefined
      if (!answer || answer.outcome === 'ok') {
        const data = change(readData(this.object))
        if (data) answer = await this.#write(data)
      }
      if (!answer) continue
      if (answer.outcome === 'ok') return answer
      const isRace =
        /^(Conflict|AlreadyExists)$/.test(answer.status?.reason ?? '') ||
        (answer.outcome === 'missing' && this.object !== undefined) ||
        // A full quota refuses a create before the server sees that the object is there.
        (answer.outcome === 'refused' && !isFresh)
      if (isRace && races < MAX_RACES) await sleep(Math.random() * 20 * races++)
      else if (answer.outcome === 'unavailable' && performance.now() < deadline) await sleep(500)
      else return answer
    }
  }

  async #write(data: Data): Promise<Answer<unknown>> {
    const { name } = this.#site
    const { resourceVersion } = this.object?.metadata ?? {}
    if (Object.keys(data).length === 0 && resourceVersion) {
      const body = { preconditions: { resourceVersion } }
      const answer = await this.#send({ method: 'DELETE', body }, name)
      // helm can install and upgrade without the right to delete.
      if (answer.outcome !== 'forbidden') return mapAnswer(answer, () => (this.object = undefined))
    }
    const request = { query: { fieldManager: this.#fieldManager }, body: this.#build(data, resourceVersion) }
    const answer = await (resourceVersion
      ? this.#send({ ...request, method: 'PUT' }, name)
      : this.#send({ ...request, method: 'POST' }))
    return mapAnswer(answer, (object) => (this.object = object as KubeObject))
  }

  #build(data: Data, resourceVersion?: string) {
    const { kind, name, labels } = this.#site
    const encode = (text: string) => (kind === 'Secret' ? toBase64(text) : text)
    const encoded = Object.fromEntries(Object.entries(data).map(([key, text]) => [key, encode(text)]))
    return { apiVersion: 'v1', kind, metadata: { name, labels, resourceVersion }, data: encoded }
  }

  #send(request: Omit<Request, 'path'>, name?: string): Promise<Answer<unknown>> {
    const { kind, namespace } = this.#site
    const path = ['/api/v1/namespaces', encodeURIComponent(namespace), `${kind.toLowerCase()}s`, name ?? []]
    return this.#client.sendAhead({ ...request, path: path.flat().join('/') }, REQUEST_LIMIT_MS)
  }
}

export function readData(object: KubeObject | undefined): Data {
  const decode = (text: string) => (object?.kind === 'Secret' ? fromBase64(text) : text)
  return Object.fromEntries(
    Object.entries(fieldsOf(object?.data)).map(([key, text]) => [key, decode(textOf(text))]),
  )
}
