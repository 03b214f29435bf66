import { at, isFields, type Path } from '../../base/data.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'

export interface ChangedPath {
  path: Path
  /** A key of this map that came or went holds a secret, so the others may be its other form. */
  secretKey?: boolean
}

/** Where two values differ, as deep as both go. It names no value, not even that of a list item's `name`. */
export function* differences(
  before: unknown,
  after: unknown,
  secrets: Secrets,
  path: Path = [],
): Generator<ChangedPath> {
  if (isFields(before) && isFields(after)) {
    const keys = [...new Set([...Object.keys(before), ...Object.keys(after)])].sort()
    if (
      keys.some(
        (key) => Object.hasOwn(before, key) !== Object.hasOwn(after, key) && secrets.redactName(key) !== key,
      )
    )
      yield { path, secretKey: true }
    else for (const key of keys) yield* differences(at(before, key), at(after, key), secrets, [...path, key])
  } else if (Array.isArray(before) && Array.isArray(after)) {
    yield* listDifferences(before, after, secrets, path)
  } else if (before !== after && !Object.is(before, after)) {
    yield { path }
  }
}

/** One item put in front of a list is one difference, not one for every item that it moved. */
function* listDifferences(
  before: unknown[],
  after: unknown[],
  secrets: Secrets,
  path: Path,
): Generator<ChangedPath> {
  const shorter = Math.min(before.length, after.length)
  const isSame = (back: number) => differences(before.at(-back), after.at(-back), secrets).next().done
  let sameAtEnd = 0
  if (before.length !== after.length) while (sameAtEnd < shorter && isSame(sameAtEnd + 1)) sameAtEnd++

  const [old, next] = [before, after].map((list) => list.slice(0, list.length - sameAtEnd))
  for (let index = 0; index < Math.max(before.length, after.length) - sameAtEnd; index++)
    yield* differences(old?.[index], next?.[index], secrets, [...path, index])
}
