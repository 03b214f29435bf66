// What changes alike in several environments is shown once, under all their names.
import { groupBy } from '../base/data.ts'
import type { Finding } from '../base/finding.ts'
import type { ObjectReport, ReleaseReport } from '../base/report.ts'
import { escapeRegExp } from '../base/words.ts'
import type { RedactedReport } from './gate.ts'
import { findingSubject, objectLabel, releaseLabel, statusText } from './wording.ts'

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
  const alike = [...groupBy(entries, describeEntry).values()].flatMap((similar) => {
    const sets: Entry[][] = []
    for (const entry of similar) {
      // Two releases of one name in one environment stay apart: the second pairs with another environment's second.
      const isOpen = (set: Entry[]) =>
        set.every(({ release }) => release.environment !== entry.release.environment)
      const set = sets.find((set) => isOpen(set) && mergeDiffs([...set, entry]) !== undefined)
      if (set) set.push(entry)
      else sets.push([entry])
    }
    return sets
  })
  alike.sort(([a], [b]) => (a?.index ?? 0) - (b?.index ?? 0))

  const bySharers = groupBy(alike, (same) => same.map(({ index }) => index).join())
  return [...bySharers.values()].flatMap((sets) => {
    const sharers = (sets[0] ?? []).map(({ release }) => release)
    const objects = sets.flatMap((set) =>
      set[0]?.object ? { ...set[0].object, diff: mergeDiffs(set) || undefined } : [],
    )
    return sharers.slice(0, 1).map((first) => ({
      release: first.change ? { ...first, change: { ...first.change, objects } } : first,
      releases: sharers,
    }))
  })
}

/** All that a reader is shown of it, but for the diff. The release's namespace is left out, since it often names the environment. */
function describeEntry({ release, object }: Entry): string {
  return JSON.stringify([
    release.name,
    statusText(release),
    release.reason,
    release.change?.note,
    object && [objectLabel(object, release), object.action, object.labelsOnly, object.paths],
  ])
}

/**
 * One diff that is true of them all, if they make the same change. Each one's own namespace becomes `<namespace>`,
 * and the value of a line that differs but does not change becomes `…`.
 */
function mergeDiffs(entries: Entry[]): string | undefined {
  if (new Set(entries.map(({ object }) => object?.diff)).size === 1) return entries[0]?.object?.diff ?? ''
  const diffs = entries.map(({ object }) => object?.diff?.split('\n') ?? [])
  if (new Set(diffs.map(({ length }) => length)).size > 1) return undefined
  const namespaces = entries.map(
    ({ release }) => release.namespace && new RegExp(`\\b${escapeRegExp(release.namespace)}\\b`, 'g'),
  )
  const blurs: ((line: string, index: number) => string)[] = [
    (line) => line,
    (line, index) => (namespaces[index] ? line.replace(namespaces[index], '<namespace>') : line),
    // A name says which variable or container changes, so it has to be the same.
    (line) => line.replace(/^@@ .*? @@/, '@@').replace(/^( [ -]*(?!name:)\w[\w./-]*: ).+/, '$1…'),
  ]
  const merged = diffs[0]?.map((_, row) => {
    const versions = blurs.map((blur) => new Set(diffs.map((lines, index) => blur(lines[row] ?? '', index))))
    return [...(versions.find(({ size }) => size === 1) ?? [])][0]
  })
  return merged?.includes(undefined) ? undefined : merged?.join('\n')
}

/** Findings that differ only in their environment and its namespace, as one with the subjects of all. */
export function shareFindings(
  findings: readonly Finding[],
  report: RedactedReport,
): (Finding & { subjects: string[] })[] {
  const describe = ({ rule, severity, message, release, object, file, line }: Finding) =>
    JSON.stringify([rule, severity, message, release, object, file, line])
  return [...groupBy(findings, describe).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => ({
      ...first,
      subjects: [...new Set(same.map((finding) => findingSubject(finding, report)))].filter(Boolean),
    })),
  )
}

/** `shop/web (staging, production)`, or several such titles where the namespaces or the `detail` differ. */
export function listTitles(
  { releases }: Pick<SharedChange, 'releases'>,
  report: RedactedReport,
  detail: (release: ReleaseReport) => string = () => '',
): string[] {
  const title = (release: ReleaseReport, environment: string) =>
    releaseLabel({ ...release, environment }, report) + detail(release)
  return [...groupBy(releases, (release) => title(release, '')).values()].flatMap((same) =>
    same.slice(0, 1).map((first) => title(first, same.map(({ environment }) => environment).join(', '))),
  )
}
