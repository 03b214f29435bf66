// A whole object for another tool to read: without what a diff would hide, and with each value of its own type.
import { at, isFields, keysOf, textOf, type Fields, type Path } from '../base/data.ts'
import { CRD } from '../base/manifest.ts'
import { HIDDEN, type Secrets } from '../base/secrets/secrets.ts'
import { isConcealed } from './flow.ts'
import { redactField, type Position } from './object-lines.ts'

export interface MaskedObject {
  body: Fields
  /** Where a value is hidden. A path that ends in `***` stands for keys that are left out. */
  hidden: Path[]
  /** A number, a switch or a key is among them, so a policy may draw a wrong conclusion. */
  mayMislead: boolean
}

const HIDDEN_BYTES = Buffer.from(HIDDEN).toString('base64')

/** `views` are the object as each of its other renders conceals it. `owner` is the name of its release. */
export function maskObject(object: Fields, views: Fields[], secrets: Secrets, owner: string): MaskedObject {
  const hidden: Path[] = []
  let mayMislead = false

  const maskLeaf = (place: Position, isFree: boolean, path: Path): unknown => {
    const { value } = place
    const text = textOf(value)
    if (text === '' || (path.length === 1 && /^(?:apiVersion|kind)$/.test(String(place.key)))) return value
    const isName = path.length === 2 && /^metadata,name(?:space)?$/.test(path.join())
    const redact = () =>
      isName ? secrets.redactName(text) : redactField(place, secrets, owner, object.kind !== CRD)
    const shown = isFree ? redact() : HIDDEN
    if (shown === text) return value
    hidden.push(path)
    if (typeof value === 'string') return holdsBytes(place) ? HIDDEN_BYTES : shown
    mayMislead = true
    return typeof value === 'boolean' ? false : 0
  }

  const maskChildren = (
    holder: unknown,
    others: unknown[],
    parent: Position | undefined,
    path: Path,
  ): unknown => {
    const isShown = (key: string | number) =>
      typeof key === 'number' ||
      (secrets.redactName(key) === key && others.every((other) => at(other, key) !== undefined))
    const keys = keysOf(holder).filter(isShown)
    if (keys.length < keysOf(holder).length) {
      hidden.push([...path, HIDDEN])
      mayMislead = true
    }
    const entries = keys.map((key) => {
      const place = { parent, holder, key, value: at(holder, key) }
      const below = others.map((other) => at(other, key))
      return [
        key,
        keysOf(place.value).length > 0
          ? maskChildren(place.value, below, place, [...path, key])
          : maskLeaf(place, !below.some(isConcealed), [...path, key]),
      ] as const
    })
    return isFields(holder) ? Object.fromEntries(entries) : entries.map(([, value]) => value)
  }

  const { apiVersion, kind } = object
  const body = { apiVersion, kind, ...(maskChildren(object, views, undefined, []) as Fields) }
  return { body, hidden, mayMislead }
}

/** Kubernetes reads these as base64. */
function holdsBytes({ key, parent }: Position): boolean {
  const isSecretData = parent?.key === 'data' && at(parent.holder, 'kind') === 'Secret'
  return isSecretData || parent?.key === 'binaryData' || key === 'caBundle'
}
