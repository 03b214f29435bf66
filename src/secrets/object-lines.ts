// Decides which values of two states of an object may be shown.
import { at, textOf, type Fields } from '../base/data.ts'
import { CRD } from '../base/manifest.ts'
import { couldBeSecret, isSecretName } from '../base/secrets/secret-names.ts'
import { HIDDEN, hideUserInfo, type Secrets } from '../base/secrets/secrets.ts'
import { hideInLines, holdsSecretBlock } from './config-text.ts'
import { isConcealed } from './flow.ts'
import { printProperty, listProperties, type Line, type Property } from './print.ts'

/** A copy of the object, or a hash against which guesses of a password can be tried. */
const TELLING_ANNOTATION = /last-applied|checksum|hash|sha\d/i

/** A value, and where it stands in its object. */
export type Position = Pick<Property, 'key' | 'value' | 'holder'> & { parent: Position | undefined }

/** Whether a diff would hide all or part of this value. */
export function isSecretValue(place: Position, secrets: Secrets, owner: string): boolean {
  const text = textOf(place.value)
  return (
    holdsKnown(place, secrets, owner) ||
    isSecretPlace(place) ||
    isNamedSecret(place) ||
    hideUserInfo(hideInLines(text.split('\n')).join('\n')) !== text
  )
}

/** What a diff would show of this value. `byName` is false where a name says nothing of it, as in a CRD. */
export function redactField(place: Position, secrets: Secrets, owner: string, byName: boolean): string {
  const isKnown = place.key !== 'image' && holdsKnown(place, secrets, owner)
  if (isKnown || isSecretPlace(place) || (byName && isNamedSecret(place))) return HIDDEN
  const lines = secrets.redactName(textOf(place.value)).split('\n')
  return (byName ? hideInLines(lines) : lines).join('\n')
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
    const mayBeRotated = counterpartTest(side, other, known)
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
function counterpartTest(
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
