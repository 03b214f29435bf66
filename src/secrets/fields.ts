// For code that quotes a cluster's objects or a pod's output in a finding.
import { at, leaves, type Fields, type Path } from '../base/data.ts'
import type { ReleaseId } from '../base/release.ts'
import { HIDDEN, type Secrets } from '../base/secrets/secrets.ts'
import { hideInLines } from './config-text.ts'
import { isSecretValue, type Position } from './object-lines.ts'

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

/** Hides the secrets that a program's output gives away by their names. The gate hides the known ones. */
export function redactOutput(text: string): string {
  const withoutKeys = text.replace(/(?<=PRIVATE KEY-----\n)(?:[\w+/=]{1,100}(?:\n|$)){1,500}/g, `${HIDDEN}\n`)
  return hideInLines(withoutKeys.split('\n')).join('\n')
}

function findPlace(object: Fields, path: Path): Position | undefined {
  return path.reduce<Position | undefined>((parent, key) => {
    const holder = parent ? parent.value : object
    return { parent, key, holder, value: at(holder, key) }
  }, undefined)
}
