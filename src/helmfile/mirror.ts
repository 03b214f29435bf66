// Finds the line that a computed version comes from. In a mirror of the checkout each occurrence of the
// version gets a tag of its own; helmfile lists the releases there, and the tags are read back.
import { mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, relative } from 'node:path'
import type { Place } from '../base/failure.ts'
import { newFolder, readText } from '../base/files.ts'
import type { Release } from '../base/release.ts'
import { escapeRegExp } from '../base/words.ts'
import type { Context } from '../settings/context.ts'
import type { Inventory } from './inventory.ts'
import { listReleases, planBatches } from './list.ts'

const MAX_FILES = 50_000
const MAX_FILE_BYTES = 2 ** 20
const MAY_HOLD_VERSIONS = /(\.(ya?ml|gotmpl|json|txt|env|tpl|toml)|^[^.]+)$/

interface Traced {
  place: Place
  /** As it is written there, which for an unquoted `1.10` is not what helmfile read. */
  text: string
}

export async function traceVersions(
  context: Context,
  { target, declarations }: Inventory,
  releases: Release[],
): Promise<Map<Release, Traced>> {
  const { root, options, scratch } = context
  const traced = new Map<Release, Traced>()
  if (releases.length === 0) return traced
  const forms = releases.map(({ version }) => {
    const bare = version.replace(/^v(?=\d)/, '')
    // YAML drops the last zeros of an unquoted number.
    if (/^\d+$/.test(bare)) return `${bare}(?:\\.0+)?`
    return escapeRegExp(bare) + (/^\d+\.\d+$/.test(bare) ? '0*' : '')
  })
  const pattern = new RegExp(`(?<![\\d.])(?:${[...new Set(forms)].join('|')})(?![\\w.+-])`, 'g')
  const occurrences: Traced[] = []
  const tagLine = (line: string, place: Place) =>
    line.replace(pattern, (text) => `${text}+L${occurrences.push({ place, text })}`)
  const tag = (file: string, text: string) =>
    text
      .split('\n')
      .map((line, index) => tagLine(line, { file, line: index + 1 }))
      .join('\n')

  const mirror = newFolder(scratch, 'mirror')
  mirrorTree(root, mirror, tag, { files: MAX_FILES })
  const moved = (path: string) => join(mirror, relative(root, path))
  const listed = await listReleases(
    { ...context, options: { ...options, workingDirectory: moved(options.workingDirectory) } },
    { ...target, file: target.file && isAbsolute(target.file) ? moved(target.file) : target.file },
    [],
    planBatches(declarations),
  )
  for (const release of releases) {
    const namesakes = (Array.isArray(listed) ? listed : []).filter(
      ({ name, namespace, chart }) =>
        name === release.name &&
        namespace === release.namespace &&
        chart.replace(/\+L\d+/g, '') === release.chart,
    )
    const tags = new Set(
      namesakes.flatMap(({ version, chart }) => (version || chart).match(/(?<=\+L)\d+/g) ?? []),
    )
    const found = tags.size === 1 ? occurrences[Number([...tags][0]) - 1] : undefined
    if (found) traced.set(release, found)
  }
  return traced
}

/** Folders are real, so that `..` stays inside; a file that needs no tag is a link. */
function mirrorTree(
  from: string,
  to: string,
  tag: (file: string, text: string) => string,
  room: { files: number },
): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)]
    const wanted =
      room.files-- > 0 && !/^(\.git|node_modules)$/.test(entry.name) && !to.startsWith(`${source}/`)
    if (wanted && entry.isDirectory()) {
      mkdirSync(copy)
      mirrorTree(source, copy, tag, room)
      continue
    }
    const stat = wanted && entry.isFile() && MAY_HOLD_VERSIONS.test(entry.name) && statSync(source)
    const text = stat && stat.size <= MAX_FILE_BYTES ? (readText(source) ?? '') : ''
    const tagged = tag(source, text)
    if (stat && tagged !== text) writeFileSync(copy, tagged, { mode: stat.mode })
    else symlinkSync(source, copy)
  }
}
