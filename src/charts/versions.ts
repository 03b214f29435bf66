import semver from 'semver'

const EXACT = /^=?\s*v?(\d+\.\d+\.\d+(?:-[\da-z.-]+)?)(?:\+([\da-z.-]+))?$/i

/** One version of a classic repository. There `1.1` is a range, and gives the newest 1.1.x. */
export function isExact(version: string): boolean {
  return EXACT.test(version)
}

/** What helm takes as an OCI tag, rather than as a range over the tags. The `_` of a tag is written `+`. */
export function isTag(version: string): boolean {
  return /^v?\d+(\.\d+){0,2}(-[\da-z.-]+)?(\+[\da-z.-]+)?$/i.test(version)
}

/** Whether `found` is what `asked` means. A `v` is nothing; build metadata counts when it was asked for. */
export function isSame(asked: string, found: string): boolean {
  const [, release, build] = EXACT.exec(asked) ?? []
  const [, foundRelease, foundBuild] = EXACT.exec(found) ?? []
  if (release === undefined) return asked === found
  return release === foundRelease && (build === undefined || build === foundBuild)
}

/** helm's ranges are npm's, with commas between the parts. One that npm cannot read is given the benefit. */
export function satisfies(version: string, range: string): boolean {
  if (isExact(range)) return isSame(range, version)
  const options = { loose: true, includePrerelease: true }
  const npmRange = semver.validRange(range.replaceAll(',', ' '), options)
  return !npmRange || !semver.valid(version, options) || semver.satisfies(version, npmRange, options)
}

/** ` Nearest: 1.2.8, 1.3.0.`: the versions on either side of one that does not exist. */
export function nearestVersions(asked: string, available: string[]): string {
  const parse = (text: string) =>
    semver.parse(text.replace(/^=\s*/, '').replace('_', '+'), true) ?? semver.coerce(text)
  const target = parse(asked)
  if (!target) return ''
  const known = available.flatMap((text) => {
    const version = isTag(text) && parse(text)
    return version ? [{ text, version }] : []
  })
  const stable = known.filter(({ version }) => version.prerelease.length === 0)
  const sorted = (target.prerelease.length > 0 || stable.length === 0 ? known : stable).sort((a, b) =>
    a.version.compare(b.version),
  )
  const below = sorted.filter(({ version }) => version.compare(target) < 0).length
  const from = Math.max(0, Math.min(below - 1, sorted.length - 2))
  const nearest = sorted.slice(from, from + 2).map(({ text }) => text)
  return nearest.length > 0 ? ` Nearest: ${nearest.join(', ')}.` : ''
}
