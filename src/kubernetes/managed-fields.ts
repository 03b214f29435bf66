// Who last wrote each field of a live object, as the server records it in `metadata.managedFields`.
import type { ManagedFieldsEntry } from 'kubernetes-types/meta/v1.d.ts'
import { fieldsOf, groupBy, isFields, type Fields } from '../base/data.ts'
import type { KubeObject } from './client.ts'
import { readKey } from './field-address.ts'

export type Manager = Omit<ManagedFieldsEntry, 'fieldsV1'>

interface Share {
  manager: Manager
  /** What it owns at and below this field, in the format FieldsV1. Empty when it owns the field as a whole. */
  owned: Fields
}

/** A position in the record, which is moved down the object one field at a time. */
export class Ownership {
  readonly #shares: Share[]
  #items: Map<string, Share[]> | undefined

  private constructor(shares: Share[]) {
    this.#shares = shares
  }

  static read({ metadata }: KubeObject): Ownership {
    const entries = metadata.managedFields ?? []
    return new Ownership(entries.map(({ fieldsV1, ...manager }) => ({ manager, owned: fieldsOf(fieldsV1) })))
  }

  get managers(): Manager[] {
    return this.#shares.map(({ manager }) => manager)
  }

  /** Of a list's item. A manager may be left with a null field of an item that someone else has removed. */
  get itemManagers(): Manager[] {
    return this.#shares.filter(({ owned }) => '.' in owned).map(({ manager }) => manager)
  }

  /** Whether this is a list of scalars in which each has an owner of its own. */
  get isSet(): boolean {
    return this.#shares.some(({ owned }) => Object.keys(owned).some((name) => name.startsWith('v:')))
  }

  /** The names of the keys by which the server merges this list. Nothing for one that is replaced whole. */
  get listKeys(): string[] | undefined {
    const item = this.#shares.flatMap(({ owned }) => Object.keys(owned)).find((name) => name.startsWith('k:'))
    return item === undefined ? undefined : Object.keys(fieldsOf(JSON.parse(item.slice(2))))
  }

  /** With `mayBeAtomic`, a field that nobody owns by name belongs to whoever owns its whole map. */
  field(name: string, mayBeAtomic: boolean): Ownership {
    const named = this.#shares.flatMap(({ manager, owned }) => {
      const below = owned[`f:${name}`]
      return isFields(below) ? [{ manager, owned: below }] : []
    })
    const whole = this.#shares.filter(({ owned }) => Object.keys(owned).length === 0)
    return new Ownership(named.length === 0 && mayBeAtomic ? whole : named)
  }

  item(keys: Fields): Ownership {
    const identify = (item: unknown) => JSON.stringify(Object.keys(keys).map((key) => readKey(item, key)))
    const listItems = ({ manager, owned }: Share) =>
      Object.keys(owned)
        .filter((name) => name.startsWith('k:'))
        .map((name) => ({ manager, owned: fieldsOf(owned[name]), id: identify(JSON.parse(name.slice(2))) }))
    this.#items ??= groupBy(this.#shares.flatMap(listItems), ({ id }) => id)
    return new Ownership(this.#items.get(identify(keys)) ?? [])
  }
}
