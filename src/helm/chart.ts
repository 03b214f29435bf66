// Reads a chart from an archive or a folder into memory, and writes one from there.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { Parser } from 'tar'
import { at, remember, textOf, toJson, type Fields } from '../base/data.ts'
import { newFolder, writeFiles } from '../base/files.ts'
import type { Chart, ChartFiles } from '../base/release.ts'
import { parseAsText } from '../base/yaml/parse.ts'
import { usesWord } from './template-text.ts'

/** helm's own limit on an unpacked chart. */
export const MAX_CHART_BYTES = 100 * 2 ** 20
const MAX_DEPTH = 32
const TOO_DEEP = `its folders nest deeper than ${MAX_DEPTH}`
const TOO_LARGE = 'it unpacks to more than the limit of 100 MiB'

/** The files of the first charts that were described, up to a bound, since most are read several times. */
const kept = { files: new Map<string, ChartFiles>(), room: 16 * 2 ** 20 }

export function filesOf({ path, digest }: Pick<Chart, 'path' | 'digest'>): ChartFiles {
  return kept.files.get(digest) ?? readChart(path)
}

/** A `filesOf` that reads no chart twice, however large, for as long as it is held. */
export function rememberFiles(): typeof filesOf {
  const charts = new Map<string, ChartFiles>()
  return (chart) => remember(charts, chart.path, () => filesOf(chart))
}

/** Whether one of the words stands anywhere in the chart's files. */
export function chartMentions(chart: Chart, words: readonly string[]): boolean {
  return [...filesOf(chart).values()].some((text) => words.some((word) => text.includes(word)))
}

export function readChart(path: string): ChartFiles {
  if (statSync(path).isDirectory()) return withSubcharts(readChartFolder(path))
  if (statSync(path).size > MAX_CHART_BYTES) throw new Error(TOO_LARGE)
  return withSubcharts(
    unpack(readFileSync(path)).map(([name, data]) => [name.slice(name.indexOf('/') + 1), data]),
  )
}

/** The files as they lie there, with links followed. */
export function readChartFolder(folder: string, isIgnored?: (path: string) => boolean): ChartFiles {
  const files = new Map<string, Buffer>()
  let room = MAX_CHART_BYTES
  const addFolder = (prefix: string, depth: number) => {
    if (depth > MAX_DEPTH) throw new Error(TOO_DEEP)
    for (const name of readdirSync(`${folder}/${prefix}`).map((entry) => prefix + entry)) {
      if (isIgnored?.(name)) continue
      const stat = statSync(`${folder}/${name}`)
      if (stat.isDirectory()) addFolder(`${name}/`, depth + 1)
      else if (!stat.isFile()) throw new Error(`its ${name} is no regular file`)
      else if ((room -= stat.size) < 0) throw new Error(TOO_LARGE)
      else files.set(name, readFileSync(`${folder}/${name}`))
    }
  }
  addFolder('', 1)
  return files
}

/** With the files of each archive in `charts/` in its place. */
export function withSubcharts(entries: Iterable<[string, Buffer]>): ChartFiles {
  const files = new Map<string, Buffer>()
  let room = MAX_CHART_BYTES
  const add = (name: string, content: Buffer) => {
    if (name.split('/').length > MAX_DEPTH) throw new Error(TOO_DEEP)
    if ((room -= content.length) < 0) throw new Error(TOO_LARGE)
    const parent = /^((?:charts\/[^/]+\/)*charts\/)[^/]+\.tgz$/.exec(name)?.[1]
    if (parent) for (const [inner, data] of unpack(content)) add(parent + inner, data)
    else files.set(name, content)
  }
  for (const [name, content] of entries) add(name, content)
  return files
}

/** Throws when the path holds no readable chart. */
export function describeChart(path: string, files = readChart(path)): Chart {
  const metadata = files.get('Chart.yaml')
  if (!metadata) throw new Error('it has no Chart.yaml')
  const { name, version } = parseAsText(metadata.toString())

  const hash = createHash('sha256')
  let bytes = 0
  let [readsCluster, tellsUpgrades] = [false, false]
  for (const [file, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const stable = withoutLocalPaths(file, content)
    hash.update(`${file}\0${stable.length}\0`).update(stable)
    if (!file.startsWith('charts/') || file.endsWith('/values.yaml')) bytes += content.length
    if (!mayBeTemplate(file)) continue
    readsCluster ||= mentionsCluster(content)
    tellsUpgrades ||= usesWord(content, 'IsUpgrade', 'IsInstall')
  }
  const digest = hash.digest('hex')
  const size = [...files.values()].reduce((sum, { length }) => sum + length, 0)
  if (size <= kept.room && !kept.files.has(digest)) {
    kept.files.set(digest, files)
    kept.room -= size
  }
  return { path, name: textOf(name), version: textOf(version), digest, bytes, readsCluster, tellsUpgrades }
}

/** Writes a chart into a private folder, and gives that. Of two files with one name, the later counts. */
export function writeChart(scratch: string, files: Iterable<[string, Buffer | string]>): string {
  // The files have been through .helmignore already, and an archive may name one outside its folder.
  const wanted = [...files].filter(([name]) => name !== '.helmignore' && !name.split('/').includes('..'))
  return writeFiles(newFolder(scratch, 'chart'), new Map(wanted))
}

/** A chart of one template, by which helm is asked what only it knows. */
export function writeProbeChart(scratch: string, template: string): string {
  const metadata = 'apiVersion: v2\nname: facts\nversion: 0.0.0\n'
  return writeChart(scratch, Object.entries({ 'Chart.yaml': metadata, 'templates/facts.yaml': template }))
}

/** Every text that a render may take for a template. */
export function readTemplates(chart: Chart, values: Fields): (Buffer | string)[] {
  const files = [...filesOf(chart)].filter(([name]) => mayBeTemplate(name))
  return [toJson(values), ...files.map(([, text]) => text)]
}

/** Any other file may be rendered too, through `tpl`. */
export function mayBeTemplate(file: string): boolean {
  return !/(?:^|\/)crds\/|\.md$/.test(file) || file.includes('templates/')
}

/** helmfile writes the checkout's path into these two when it patches a chart. The subcharts still count. */
function withoutLocalPaths(file: string, content: Buffer): Buffer | string {
  if (file === 'Chart.lock') return ''
  return file === 'Chart.yaml' ? content.toString().replace(/file:\/\/.*/g, '') : content
}

export function mentionsCluster(text: Buffer | string): boolean {
  return usesWord(text, 'lookup', 'APIVersions')
}

function unpack(archive: Buffer): [string, Buffer][] {
  const entries: [string, Buffer][] = []
  const parser = new Parser({
    onReadEntry: (entry) => {
      const chunks: Buffer[] = []
      entry.on('data', (chunk) => chunks.push(chunk))
      if (entry.type === 'File') entry.on('end', () => entries.push([entry.path, Buffer.concat(chunks)]))
    },
  })
  parser.end(gunzip(archive))
  return entries
}

function gunzip(archive: Buffer): Buffer {
  let tar: Buffer
  try {
    tar = gunzipSync(archive, { maxOutputLength: MAX_CHART_BYTES, chunkSize: 2 ** 18 })
  } catch (error) {
    const why = at(error, 'code') === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : 'it is no whole gzip archive'
    throw new Error(why, { cause: error })
  }
  // The tar parser would unpack a second layer, which helm does not, and without our limit.
  if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4))) throw new Error('it is compressed twice')
  return tar
}
