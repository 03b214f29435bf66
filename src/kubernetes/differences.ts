// Where a live object departs from a manifest, in the fields that the manifest sets.
import { at, fieldsOf, groupBy, isFields, keysOf, listOf, textOf, type Path } from '../base/data.ts'
import type { KubeObject } from './client.ts'
import { findField, readKeys, type FieldAddress } from './field-address.ts'
import { Ownership, type Manager } from './managed-fields.ts'
import { parseQuantity } from './quantity.ts'

const HOLDS_QUANTITIES = /^(resources|limits|hard|capacity|overhead|sizeLimit|divisor|target)$/
/** Here an empty text is a value. Elsewhere it asks the server or a controller to choose. */
const HOLDS_TEXTS = /^(data|labels|annotations|env|args|command)$/
/** The server replaces these maps whole. */
const ATOMIC_MAP = /^(selector|nodeSelector)$/
/** A false or a zero that the server keeps. It drops most others, which then mean the same as none. */
const KEEPS_ZERO = /^(securityContext|automountServiceAccountToken)$/

export interface Difference {
  address: FieldAddress
  wanted: unknown
  /** Undefined when the live object lacks the field. */
  live: unknown
  /** Those who own the live field. */
  managers: Manager[]
}

export function listDifferences(wanted: KubeObject, live: KubeObject): Difference[] {
  const { labels, annotations } = wanted.metadata
  const settable = { ...wanted, status: undefined, metadata: { labels, annotations } }
  return [...compare(settable, live, [], Ownership.read(live))]
}

/** The fields and items below `path` that only the live object has. */
export function listAdditions(wanted: KubeObject, live: KubeObject, path: Path): Difference[] {
  const owners = path.reduce((above, key) => above.field(String(key), false), Ownership.read(live))
  return [...findAdded(at(wanted, ...path), at(live, ...path), path, owners)]
}

function* findAdded(
  wanted: unknown,
  live: unknown,
  address: FieldAddress,
  owners: Ownership,
): Generator<Difference> {
  const managers = isFields(address.at(-1)) ? owners.itemManagers : owners.managers
  const keys = owners.listKeys
  const isEmpty = typeof live === 'object' && keysOf(live).length === 0
  if (keys)
    for (const item of listOf(live)) {
      const step = readKeys(item, keys)
      yield* findAdded(findField(wanted, [step]).value, item, [...address, step], owners.item(step))
    }
  else if (isFields(live) && !isEmpty && (wanted || !isFields(address.at(-1))))
    for (const [key, value] of Object.entries(live))
      yield* findAdded(at(wanted, key), value, [...address, key], owners.field(key, false))
  else if ((wanted ?? undefined) === undefined && !isEmpty)
    yield { address, wanted: undefined, live, managers }
}

/** The server stores a Secret's `stringData` under `data`, and writes base64 in one way only. */
export function foldStringData(object: KubeObject): KubeObject {
  if (object.kind !== 'Secret' || object.apiVersion !== 'v1') return object
  const encode = (map: unknown, encoding: BufferEncoding) =>
    Object.entries(fieldsOf(map)).map(([key, value]): [string, string] => [
      key,
      Buffer.from(textOf(value), encoding).toString('base64'),
    ])
  const data = Object.fromEntries([...encode(object.data, 'base64'), ...encode(object.stringData, 'utf8')])
  return { ...object, data, stringData: undefined }
}

function* compare(
  wanted: unknown,
  live: unknown,
  address: FieldAddress,
  owners: Ownership,
): Generator<Difference> {
  const isUnder = (names: RegExp) => address.some((step) => names.test(textOf(step)))
  if (wanted === undefined || wanted === null || (wanted === '' && !isUnder(HOLDS_TEXTS))) return
  const isAbsent = live === undefined || live === null
  const isItem = isFields(address.at(-1))
  const managers = isItem ? owners.itemManagers : owners.managers
  const difference = { address, wanted, live: live ?? undefined, managers }

  if (isFields(wanted) && (isFields(live) || (isAbsent && !isItem))) {
    const isAtomic = address.some((step) => typeof step === 'number' || ATOMIC_MAP.test(textOf(step)))
    for (const [key, value] of Object.entries(wanted)) {
      const below = owners.field(key, isAtomic || Object.hasOwn(fieldsOf(live), key))
      yield* compare(value, at(live, key), [...address, key], below)
    }
  } else if (Array.isArray(wanted) && (Array.isArray(live) || isAbsent))
    yield* compareLists(wanted, listOf(live), difference, owners)
  else if (isAbsent) {
    if (wanted === false || wanted === 0 ? isUnder(KEEPS_ZERO) : wanted !== '') yield difference
  } else if (textOf(typeof wanted === 'bigint' ? Number(wanted) : wanted) !== textOf(live)) {
    const isSameAmount =
      isUnder(HOLDS_QUANTITIES) && parseQuantity(textOf(wanted)) === parseQuantity(textOf(live))
    if (!isSameAmount) yield difference
  }
}

function* compareLists(
  wanted: unknown[],
  live: unknown[],
  whole: Difference,
  owners: Ownership,
): Generator<Difference> {
  const { address } = whole
  const keys = owners.listKeys ?? (owners.managers.length === 0 ? guessKeys(wanted) : undefined)
  if (keys) {
    // Items that only the live list has are someone else's. Where a key repeats, helm and the server may keep either.
    const identify = (item: unknown) => JSON.stringify(readKeys(item, keys))
    const present = groupBy(live, identify)
    for (const [id, [item, twin]] of groupBy(wanted, identify)) {
      const step = readKeys(item, keys)
      if (!twin) yield* compare(item, present.get(id)?.at(-1), [...address, step], owners.item(step))
    }
  } else if (owners.isSet) {
    const present = new Set(live)
    if (!wanted.every((item) => present.has(item))) yield { ...whole, managers: [] }
  } else if (wanted.length === live.length)
    for (const [index, item] of wanted.entries())
      yield* compare(item, live[index], [...address, index], owners)
  else if (wanted.length > 0) yield whole
}

/** For a list that nobody owns, because it or the object's `managedFields` were removed. */
function guessKeys(items: unknown[]): string[] | undefined {
  return items.every((item) => at(item, 'name')) ? ['name'] : undefined
}
