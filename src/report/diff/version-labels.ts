// The labels that only repeat a chart's version. Diffs leave them out.
import { at, fieldsOf, leaves, textOf, type Fields, type Path } from '../../base/data.ts'
import type { ReleaseState } from '../../helm/release-state.ts'

const STANDARD = new Set(['helm.sh/chart', 'chart', 'app.kubernetes.io/version'])

/** Tells whether the difference at a path of an object is such a label. */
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
