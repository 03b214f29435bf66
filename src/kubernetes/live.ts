// Reads many objects with few requests.
import { groupBy, remember } from '../base/maps.ts'
import type { Answer } from './answer.ts'
import type { KubeClient, KubeObject, ObjectRef } from './client.ts'

/** With fewer objects of a kind than this, a list saves too little to be worth what else it brings. */
const WORTH_A_LIST = 3
const MAX_LISTED = 500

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
      const listed = this.#client
        .list(group[0], { labelSelector, atMost: MAX_LISTED })
        .then(
          (list) =>
            new Map(list.outcome === 'ok' ? list.value.map((item) => [item.metadata.name, item]) : []),
        )
      for (const ref of group) this.#answers.set(identify(ref), this.#pick(listed, ref))
    }
  }

  async #pick(listed: Promise<Map<string, KubeObject>>, ref: ObjectRef): Promise<Answer<KubeObject>> {
    const value = (await listed).get(ref.name)
    return value ? { outcome: 'ok', value, warnings: [] } : this.#client.get(ref)
  }
}

function identify({ apiVersion, kind, namespace = '', name }: ObjectRef): string {
  return [apiVersion, kind, namespace, name].join('\0')
}
