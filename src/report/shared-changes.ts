// What changes alike in several environments is shown once, under all their names.
import { groupBy, remember } from '../base/maps.ts'
import type { ObjectReport, ReleaseReport } from '../base/report.ts'
import type { RedactedReport } from './gate.ts'
import { objectLabel, releaseLabel, statusText } from './wording.ts'

export interface SharedChange {
  /** The first of `releases`, with only the objects that change alike in all of them. */
  release: ReleaseReport
  /** At most one of each environment. */
  releases: ReleaseReport[]
}

interface Entry {
  release: ReleaseReport
  /** The release's place in the list. */
  index: number
  /** Absent for a release that has none. */
  object?: ObjectReport
}

/** A release that shares only some of its objects' diffs is in several of the results. */
export function shareChanges(releases: readonly ReleaseReport[]): SharedChange[] {
  if (new Set(releases.map(({ environment }) => environment)).size < 2)
    return releases.map((release) => ({ release, releases: [release] }))

  const entries = releases.flatMap((release, index): Entry[] =>
    release.change?.objects.length
      ? release.change.objects.map((object) => ({ release, index, object }))
      : [{ release, index }],
  )
  // Two releases of one name in one environment stay apart: the second pairs with another environment's second.
  const counts = new Map<string, Map<string, number>>()
  const alike = groupBy(entries, (entry) => {
    const shown = describeEntry(entry)
    const seen = remember(counts, entry.release.environment, () => new Map<string, number>())
    const count = (seen.get(shown) ?? 0) + 1
    seen.set(shown, count)
    return `${count} ${shown}`
  })

  const bySharers = groupBy(alike.values(), (same) => same.map(({ index }) => index).join())
  return [...bySharers.values()].flatMap((sets) => {
    const sharers = (sets[0] ?? []).map(({ release }) => release)
    const objects = sets.flatMap(([first]) => first?.object ?? [])
    return sharers.slice(0, 1).map((first) => ({
      release: first.change ? { ...first, change: { ...first.change, objects } } : first,
      releases: sharers,
    }))
  })
}

/** All that a reader is shown of it. The release's namespace is left out, since it often names the environment. */
function describeEntry({ release, object }: Entry): string {
  return JSON.stringify([
    release.name,
    statusText(release),
    release.reason,
    release.change?.note,
    object && [objectLabel(object, release), object.action, object.labelsOnly, object.diff, object.paths],
  ])
}

/** `shop/web (staging, production)`, or several such titles where the namespaces or the `detail` differ. */
export function listTitles(
  { releases }: SharedChange,
  report: RedactedReport,
  detail: (release: ReleaseReport) => string = () => '',
): string[] {
  const title = (release: ReleaseReport, environment: string) =>
    releaseLabel({ ...release, environment }, report) + detail(release)
  return [...groupBy(releases, (release) => title(release, '')).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => title(first, same.map(({ environment }) => environment).join(', '))),
  )
}
