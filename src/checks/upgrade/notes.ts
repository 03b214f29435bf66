// What a chart itself says of the versions that an upgrade crosses. It is only ever quoted.
import { stripVTControlCharacters } from 'node:util'
import type { SemVer } from 'semver'
import { at, listOf, textOf } from '../../base/data.ts'
import type { ChartFiles } from '../../base/release.ts'
import type { ChartUpgrade } from '../../base/report.ts'
import type { Secrets } from '../../base/secrets/secrets.ts'
import { parseFields } from '../../base/yaml/parse.ts'
import { parseVersion, readChartYaml, type VersionStep } from './charts.ts'

const MAX_TEXT = 1500
const MAX_TITLE = 120
const ANNOTATION = 'artifacthub.io/changes'
const FILE = /^(?:docs\/)?(?:readme|upgrad|migrat|breaking|change|release.?notes)[\w-]*(?:\.md|\.txt)?$/i
const ABOUT_UPGRADES = /upgrad|migrat|breaking|change|release.?notes/i
const VERSION =
  /(?<![\w.])v?\d+(?:\.(?:\d+|[x*])){1,2}(?:-(?:alpha|beta|rc)[\w.]*)?|(?<=\b(?:to|version) |\bv)\d+\b/gi

interface Section {
  title: string
  /** With the titles above it. */
  trail: string
  text: string
}

/** A guide to upgrading comes before a list of changes, and a newer version before an older. */
export function findNotes(
  files: ChartFiles,
  { from, to, prefix }: Pick<VersionStep, 'from' | 'to' | 'prefix'>,
  secrets: Pick<Secrets, 'redact'>,
): ChartUpgrade['notes'] {
  const [old, next] = [parseVersion(from), parseVersion(to)]
  if (!old || !next || old.compare(next) >= 0) return []
  const isCrossed = (version: SemVer) => old.compare(version) < 0 && version.compare(next) <= 0
  const sections = [...files]
    .filter(([source]) => source.startsWith(prefix) && FILE.test(source.slice(prefix.length)))
    .flatMap(([source, content]) => {
      let within: string | undefined
      return listSections(content.toString()).flatMap(({ title, trail, text }) => {
        const version = findTarget(title)
        if (!version || !isCrossed(version) || !ABOUT_UPGRADES.test(source.slice(prefix.length) + trail))
          return []
        if (within !== undefined && trail.startsWith(within)) return []
        within = `${trail}\n`
        return { source, title, text, version, rank: Number(/change[^/]*$/i.test(source)) }
      })
    })
    .sort((a, b) => a.rank - b.rank || b.version.compare(a.version))
  const changes = { source: prefix + ANNOTATION, title: to, text: readChanges(files, prefix) }

  return [...sections, changes]
    .filter(({ text }) => text.trim())
    .map(({ source, title, text }) => {
      // Secrets go first: once it is cut, a secret could not be found.
      const clean = (raw: string) => secrets.redact(toPlainText(raw.slice(0, 20 * MAX_TEXT)))
      const whole = clean(text)
      const lineEnd = whole.lastIndexOf('\n', MAX_TEXT)
      const cut = whole.slice(0, lineEnd > MAX_TEXT / 2 ? lineEnd : MAX_TEXT).trimEnd()
      const quote = whole.length > MAX_TEXT ? { text: cut, truncated: true } : { text: whole }
      return { source, title: clean(title).slice(0, MAX_TITLE), ...quote }
    })
}

/** Each heading of a Markdown text, with all that is below it. */
function listSections(markdown: string): Section[] {
  const sections: Section[] = []
  let open: { level: number; section: Section }[] = []
  let isCode = false
  for (const line of markdown.split(/\r?\n/)) {
    if (/^\s*(?:```|~~~)/.test(line)) isCode = !isCode
    const [, marks, title = ''] = (!isCode && /^(#{1,6}) +(.*)/.exec(line)) || []
    if (marks) open = open.filter(({ level }) => level < marks.length)
    for (const { section } of open) section.text += `${line}\n`
    if (!marks) continue
    const section = { title, trail: `${open.at(-1)?.section.trail ?? ''}\n${title}`, text: '' }
    sections.push(section)
    open.push({ level: marks.length, section })
  }
  return sections
}

/** The version that a heading leads to: 6.0.0 for "From 5.x to 6.x" and for "6.0.0 (app version 2.1)". */
function findTarget(title: string): SemVer | undefined {
  const own = title.slice(0, MAX_TITLE).replace(/\((?![^()]*\bchart\b)[^()]*\)/gi, '')
  const version = own.match(VERSION)?.at(-1)
  return version ? parseVersion(version.replace(/\.[x*]/gi, '.0')) : undefined
}

/** It is about the new version alone. An entry is a sentence, or has a `kind` and a `description`. */
function readChanges(files: ChartFiles, prefix: string): string {
  const written = textOf(at(readChartYaml(files, prefix), 'annotations', ANNOTATION))
  const entries = listOf(parseFields(`changes:\n${written}`).changes).map(
    (entry) =>
      textOf(entry) || ['kind', 'description'].flatMap((key) => textOf(at(entry, key)) || []).join(': '),
  )
  return entries.length > 0 && entries.every(Boolean)
    ? entries.map((entry) => `- ${entry}`).join('\n')
    : written
}

/** Without what would move a terminal's cursor or turn the direction of the text. */
function toPlainText(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/[^\P{C}\n\t]/gu, '')
    .trim()
}
