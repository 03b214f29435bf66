// Where two objects differ, as paths and as hunks, and the labels that a diff leaves out.
import { structuredPatch } from 'diff'
import { at, fieldsOf, isFields, leaves, textOf, type Fields, type Path } from '../../base/data.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'
import type { ReleaseState } from '../../helm/release-state.ts'
import type { Line } from '../../secrets/print.ts'

/** The labels that only repeat a chart's version. */
const STANDARD = new Set(['helm.sh/chart', 'chart', 'app.kubernetes.io/version'])
const CONTEXT = 3
/** The time of a diff grows with the square of this, and nobody reads a longer one. */
const MAX_CHANGED_LINES = 2000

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
    const isOneSided = (key: string) => Object.hasOwn(before, key) !== Object.hasOwn(after, key)
    if (keys.some((key) => isOneSided(key) && secrets.redactName(key) !== key))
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

/** Tells whether the difference at a path of an object is a label that only repeats the version. */
export function versionLabelTest(before?: ReleaseState, after?: ReleaseState) {
  let selected: Set<unknown> | undefined
  return (path: Path, old: Fields, next: Fields): boolean => {
    const [metadata, labels, label] = path.slice(-3)
    // A claim template is immutable, so a new label there fails the upgrade and must be seen.
    if (metadata !== 'metadata' || labels !== 'labels' || path.includes('volumeClaimTemplates')) return false
    const values = [old, next].map((side) => textOf(at(side, ...path)))
    // Service meshes route by `version`, and a word such as `blue` is there to route by, whatever its label.
    const repeatsVersion =
      label === 'version'
        ? values[0] === before?.version && values[1] === after?.version
        : STANDARD.has(String(label)) && values.every((value) => /^$|\d/.test(value))
    return repeatsVersion && !(selected ??= listSelectedLabels([before, after])).has(label)
  }
}

/** The labels that some selector of the release goes by, as keys or in an expression. */
function listSelectedLabels(states: (ReleaseState | undefined)[]): Set<unknown> {
  const fields = states
    .flatMap((state) => state?.objects ?? [])
    .flatMap(({ outline }) => [...leaves(outline)])
  return new Set(
    fields
      .filter(([path]) => path.some((step) => /selector$|^subsets$/i.test(String(step))))
      .map(([path, value]) => (path.at(-1) === 'key' ? value : path.at(-1))),
  )
}

/** A copy without the fields at these paths. */
export function omitPaths(object: Fields, paths: Path[]): Fields {
  const copy = paths.length > 0 ? structuredClone(object) : object
  for (const path of paths)
    Reflect.deleteProperty(fieldsOf(at(copy, ...path.slice(0, -1))), String(path.at(-1)))
  return copy
}

/** Unified hunks, each headed by the path of its first change. Empty when too many lines differ, or none. */
export function buildHunks(before: Line[], after: Line[]): string {
  // The real texts are compared, and the lines are then shown by their numbers.
  const real = (lines: Line[]) => lines.map((line) => `${JSON.stringify(line.real)}\n`).join('')
  const options = { context: CONTEXT, maxEditLength: MAX_CHANGED_LINES }
  const hunks = structuredPatch('', '', real(before), real(after), '', '', options)?.hunks ?? []
  const texts = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => {
    let [old, next] = [oldStart - 1, newStart - 1]
    const rows = lines.map(([sign = ' ']) => {
      if (sign === ' ') next++
      return { sign, line: sign === '+' ? after[next++] : before[old++] }
    })
    const path = rows.find(({ sign }) => sign !== ' ')?.line?.within() ?? ''
    const header = `@@ -${oldStart},${oldLines} +${newStart},${newLines} @@ ${path}`.trimEnd()
    return [header, ...rows.map(({ sign, line }) => sign + (line?.shown() ?? ''))]
  })
  return texts.join('\n')
}
