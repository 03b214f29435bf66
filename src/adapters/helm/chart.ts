// Reads a chart, from an archive or a folder, into memory.
import { createHash } from 'node:crypto'
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { Parser } from 'tar'
import type { Chart, ChartFiles } from '../../model/release.ts'
import { at, textOf } from '../../support/data.ts'
import { parseAsText } from '../../yaml/parse.ts'

/** helm's own limit on an unpacked chart. */
export const MAX_CHART_BYTES = 100 * 2 ** 20
const MAX_DEPTH = 32
const TOO_LARGE = 'it unpacks to more than the limit of 100 MiB'

export function readChart(path: string): ChartFiles {
  const files: ChartFiles = new Map()
  let room = MAX_CHART_BYTES
  const add = (name: string, content: Buffer) => {
    if (name.split('/').length > MAX_DEPTH) throw new Error(`its folders nest deeper than ${MAX_DEPTH}`)
    if ((room -= content.length) < 0) throw new Error(TOO_LARGE)
    const parent = /^((?:charts\/[^/]+\/)*charts\/)[^/]+\.tgz$/.exec(name)?.[1]
    if (parent) for (const [inner, data] of unpack(content)) add(parent + inner, data)
    else files.set(name, content)
  }
  const read = (file: string) => {
    if (statSync(file).size > room) throw new Error(TOO_LARGE)
    return readFileSync(file)
  }
  const addFolder = (prefix: string) => {
    for (const entry of readdirSync(join(path, prefix))) {
      const file = join(path, prefix, entry)
      if (statSync(file).isDirectory()) addFolder(`${prefix}${entry}/`)
      else add(prefix + entry, read(file))
    }
  }
  if (statSync(path).isDirectory()) addFolder('')
  else for (const [name, data] of unpack(read(path))) add(name.slice(name.indexOf('/') + 1), data)
  return files
}

/** Throws when the path holds no readable chart. */
export function describeChart(path: string): Chart {
  const files = readChart(path)
  const metadata = files.get('Chart.yaml')
  if (!metadata) throw new Error('it has no Chart.yaml')
  const { name, version } = parseAsText(metadata.toString())

  const hash = createHash('sha256')
  let [readsCluster, tellsUpgrades] = [false, false]
  for (const [file, content] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const stable = withoutLocalPaths(file, content)
    hash.update(`${file}\0${stable.length}\0`).update(stable)
    if (/(^|\/)crds\/|\.md$/.test(file) && !file.includes('templates/')) continue
    readsCluster ||= mentionsCluster(content)
    tellsUpgrades ||= content.includes('.IsUpgrade') || content.includes('.IsInstall')
  }
  return {
    path,
    name: textOf(name),
    version: textOf(version),
    digest: hash.digest('hex'),
    readsCluster,
    tellsUpgrades,
  }
}

/** helmfile writes the checkout's path into these two when it patches a chart. The subcharts still count. */
function withoutLocalPaths(file: string, content: Buffer): Buffer | string {
  if (file === 'Chart.lock') return ''
  return file === 'Chart.yaml' ? content.toString().replace(/file:\/\/.*/g, '') : content
}

export function mentionsCluster(text: Buffer | string): boolean {
  return text.includes('lookup') || text.includes('APIVersions')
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
    tar = gunzipSync(archive, { maxOutputLength: MAX_CHART_BYTES })
  } catch (error) {
    const why = at(error, 'code') === 'ERR_BUFFER_TOO_LARGE' ? TOO_LARGE : 'it is no whole gzip archive'
    throw new Error(why, { cause: error })
  }
  // The tar parser would unpack a second layer, which helm does not, and without our limit.
  if (/^(1f8b|28b52ffd)/.test(tar.toString('hex', 0, 4))) throw new Error('it is compressed twice')
  return tar
}
