// Decides which values of an object may be shown: in a diff, in a finding, and in a manifest for another tool.
import { at, isFields, keysOf, leaves, textOf, toBase64, type Fields, type Path } from '../base/data.ts'
import { CRD } from '../base/manifest.ts'
import type { ReleaseId } from '../base/release.ts'
import { couldBeSecret, isSecretName } from '../base/secrets/secret-names.ts'
import { HIDDEN, hideUserInfo, type Secrets } from '../base/secrets/secrets.ts'
import { isConcealed } from './flow.ts'
import { listProperties, printProperty, type Line, type Property } from './print.ts'
import { hideInLines, hideInText, holdsSecretBlock } from './text.ts'

/** A copy of the object, or a hash against which guesses of a password can be tried. */
const TELLING_ANNOTATION = /last-applied|checksum|hash|sha\d/i

/** A value, and where it stands in its object. */
type Position = Pick<Property, 'key' | 'value' | 'holder'> & { parent: Position | undefined }

/** Whether a diff would hide all or part of this value. */
function isSecretValue(place: Position, secrets: Secrets, owner: string): boolean {
  const text = textOf(place.value)
  return (
    holdsKnown(place, secrets, owner) ||
    isSecretPlace(place) ||
    isNamedSecret(place) ||
    hideUserInfo(hideInText(text)) !== text
  )
}

/** What a diff would show of this value. `byName` is false where a name says nothing of it, as in a CRD. */
function redactField(place: Position, secrets: Secrets, owner: string, byName: boolean): string {
  const isKnown = place.key !== 'image' && holdsKnown(place, secrets, owner)
  if (isKnown || isSecretPlace(place) || (byName && isNamedSecret(place))) return HIDDEN
  const text = secrets.redactName(textOf(place.value))
  return byName ? hideInText(text) : text
}

/** `owner` is the name of the release. */
export function redactedLines(
  before: Fields,
  after: Fields,
  secrets: Secrets,
  owner?: string,
): [Line[], Line[]] {
  const [old, next] = [listProperties(before), listProperties(after)]
  const known = new Set([...old, ...next].filter((property) => holdsKnown(property, secrets, owner)))
  // A CRD's `password` is the schema of a field, not a password.
  const byName = after.kind !== CRD
  const name = (text: string) => secrets.redactName(text)
  const clean = {
    name,
    value: (lines: string[]) => (byName ? hideInLines(lines.map(name)) : lines.map(name)),
  }

  const print = (side: Property[], other: Property[]) => {
    const mayBeRotated = matchRotated(side, other, known)
    const isHidden = (property: Property) =>
      isConcealed(property.value) ||
      // An image keeps its tag when its registry is also in a Secret.
      (known.has(property) ? property.key !== 'image' : mayBeRotated(property)) ||
      isSecretPlace(property) ||
      (byName && isNamedSecret(property))
    return side.flatMap((property) =>
      printProperty(property, textOf(property.value) !== '' && isHidden(property), clean),
    )
  }
  return [print(old, next), print(next, old)]
}

/** helm's `toJson` writes `&`, `<` and `>` as escapes. */
function holdsKnown({ key, value }: Position, secrets: Secrets, owner?: string): boolean {
  const text = textOf(value)
  const holds = (piece: string) =>
    (key === 'image' ? secrets.redactName(piece) : secrets.redactValue(piece, owner)) !== hideUserInfo(piece)
  const unescaped = text.replace(/\\u([\da-f]{4})/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  )
  return holds(text) || (unescaped !== text && holds(unescaped))
}

/**
 * A secret that only the other side has may have replaced one that nobody knows. That one stood at the same
 * address or, if something was renamed, at an address that is gone.
 */
function matchRotated(
  side: Property[],
  other: Property[],
  known: Set<Property>,
): (property: Property) => boolean {
  if (known.size === 0) return () => false
  const fact = (property: Property) => `${property.address}\0${textOf(property.value)}`
  const ours = new Set(side.map(fact))
  const rotated = new Set(
    other
      .filter((property) => known.has(property) && !ours.has(fact(property)))
      .map((property) => property.address),
  )
  if (rotated.size === 0) return () => false

  const theirs = new Set(other.map(fact))
  const filled = other.filter((property) => textOf(property.value) !== '')
  const addresses = new Set(filled.map((property) => property.address))
  const values = new Set(filled.map((property) => property.value))
  return (property) =>
    rotated.has(property.address)
      ? !theirs.has(fact(property))
      : !addresses.has(property.address) && !values.has(property.value) && typeof property.value !== 'boolean'
}

function isSecretPlace(property: Position): boolean {
  const { key, parent } = property
  if (parent?.key === 'annotations') {
    const onSecret = at(parent.parent?.holder, 'kind') === 'Secret'
    if (onSecret ? !String(key).startsWith('helm.sh/') : TELLING_ANNOTATION.test(String(key))) return true
  }
  for (let above: Position | undefined = property; above; above = above.parent) {
    const isData = above.key === 'data' || above.key === 'stringData'
    if (isData && at(above.holder, 'kind') === 'Secret') return true
  }
  return false
}

function isNamedSecret(property: Position): boolean {
  const text = textOf(property.value)
  return couldBeSecret(text) && (listNames(property).some(isSecretName) || holdsSecretBlock(text))
}

/** What a value goes by: its key, its variable's name, the flag before it, or the group that it is in. */
function listNames({ key, holder, parent }: Position): string[] {
  const above = String(parent?.key ?? '')
  if (typeof key === 'number') return [above, /^--?[\w.-]+$/.exec(textOf(at(holder, key - 1)))?.[0] ?? '']
  if (key === 'value') return [above, textOf(at(holder, 'name')), textOf(at(holder, 'key'))]
  const isGroup = /(?:passwords|keys|credentials)$/i.test(above) && !/^key$|name(?:space)?$/i.test(key)
  return isGroup ? [key, above] : [key]
}

/** Whether the value at `path` of a release's object, be it live, deployed or rendered, may be shown whole. */
export function mayShowField(secrets: Secrets, release: ReleaseId, object: Fields, path: Path): boolean {
  return [...leaves(at(object, ...path), path)].every(([leaf]) => {
    const place = findPlace(object, leaf)
    return (
      place !== undefined &&
      !isSecretValue(place, secrets, release.name) &&
      secrets.isFreeOfStore(release, object, leaf)
    )
  })
}

function findPlace(object: Fields, path: Path): Position | undefined {
  return path.reduce<Position | undefined>((parent, key) => {
    const holder = parent ? parent.value : object
    return { parent, key, holder, value: at(holder, key) }
  }, undefined)
}

interface MaskedObject {
  body: Fields
  /** Where a value is hidden. A path that ends in `***` stands for keys that are left out. */
  hidden: Path[]
  /** A number, a switch or a key is among them, so a policy may draw a wrong conclusion. */
  mayMislead: boolean
}

const HIDDEN_BYTES = toBase64(HIDDEN)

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
