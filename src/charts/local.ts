// Local charts are built in a private copy, so that the checkout is left as it was found.
import { createHash } from 'node:crypto'
import { copyFileSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { create } from 'tar'
import { remember } from '../base/data.ts'
import { isFile, namesIn, newFolder, writeFiles } from '../base/files.ts'
import type { Chart, ChartFiles } from '../base/release.ts'
import { describeChart, readChartFolder, withSubcharts } from '../helm/chart.ts'
import {
  descend,
  holds,
  listSubchartFolders,
  listUnpacked,
  readDependencies,
  readMetadata,
  readMissing,
} from './dependencies.ts'
import { readHelmignore } from './helmignore.ts'
import { PinError, type ClassicPin, type OciPin, type Repository } from './pin.ts'

/** Copies of the charts in the checkout, which a hook may change or delete while the run still needs them. */
export class ChartCopies {
  readonly #scratch: string
  /** By content, since the environments of a stack and its base revision mostly have the same charts. */
  readonly #byContent = new Map<string, Chart>()

  constructor(scratch: string) {
    this.#scratch = scratch
  }

  /** The chart has been read by the time this returns. `build` adds the dependencies to a new copy. */
  async copy(path: string, build?: (copy: string) => Promise<void>): Promise<Chart> {
    const place = (name: string) => join(newFolder(this.#scratch, 'chart'), name)
    if (isFile(path)) {
      const copy = place('chart.tgz')
      copyFileSync(path, copy)
      return describeChart(copy)
    }
    const files = readOwnFiles(path)
    const write = () => writeFiles(place(basename(path)), files)
    if (build) {
      const copy = write()
      await build(copy)
      return describeChart(copy)
    }
    const hash = createHash('sha256').update(basename(path))
    for (const [name, content] of files) hash.update(`\0${name}\0${content.length}\0`).update(content)
    return remember(this.#byContent, hash.digest('hex'), () => describeChart(write(), withSubcharts(files)))
  }
}

export function copyChart(from: string, to: string): void {
  writeFiles(to, readOwnFiles(from))
}

/** Without what its .helmignore leaves out. */
function readOwnFiles(folder: string): ChartFiles {
  const isIgnored = readHelmignore(folder)
  return readChartFolder(folder, (path) => basename(path) === '.git' || isIgnored(path))
}

/**
 * Does what `helm dependency build` would do for `origin`, in `copy` and with archives that were checked.
 * Unlike helm, it goes on into each local subchart, and builds the dependencies that are missing there.
 */
export async function buildDependencies(
  origin: string,
  copy: string,
  repositories: Repository[],
  store: { fetch(pin: ClassicPin | OciPin): Promise<Chart> },
): Promise<void> {
  /** Gives the archives that it added, also to the subcharts that are folders. */
  const build = async (from: string, to: string, parents: string[]): Promise<string[]> => {
    const trail = descend(parents, from)
    const isTop = parents.length === 0
    const held = listSubchartFolders(to)
    const declared = readDependencies(from, repositories).dependencies
    const wanted = isTop ? declared : readMissing(from, repositories, held)
    for (const subchart of wanted.length > 0 ? held.filter(({ path }) => isFile(path)) : []) {
      const isUsed = declared.some((other) => !(isTop && other.pin) && holds(subchart, other))
      if (!isUsed && (isTop || wanted.some(({ name }) => name === subchart.name))) rmSync(subchart.path)
    }

    const unpacked = listUnpacked(to)
    const inner: string[] = []
    for (const name of unpacked)
      inner.push(...(await build(realpathSync(join(from, name)), join(to, name), trail)))

    const own: string[] = []
    const place = (name: string, version: string) => {
      const archive = join(to, 'charts', basename(`${name}-${version}.tgz`))
      mkdirSync(dirname(archive), { recursive: true })
      own.push(archive)
      return archive
    }
    for (const { name, pin, pinError } of wanted) {
      if (pinError && !isTop) throw pinError
      if (pin?.kind === 'classic' || pin?.kind === 'oci') {
        const chart = await store.fetch(pin)
        copyFileSync(chart.path, place(name, chart.version))
      } else if (pin?.kind === 'local' && !unpacked.includes(relative(from, pin.path))) {
        const { version } = readMetadata(pin.path)
        if (!version)
          throw new PinError(
            'pin-not-found',
            'chart',
            `The dependency ${name} names a folder that holds no chart.`,
          )
        const folder = place(name, version).replace(/\.tgz$/, '')
        copyChart(pin.path, folder)
        await build(realpathSync(pin.path), folder, trail)
        pack(folder)
      }
    }
    // helm misses an ignored archive of the release's own chart, but not one of a subchart.
    if (isTop) refuseIgnored(to, inner)
    return [...own, ...inner]
  }
  await build(origin, copy, [])
}

function refuseIgnored(chart: string, archives: string[]): void {
  const ignored = archives.map((archive) => relative(chart, archive)).find(readHelmignore(chart))
  const message = `The chart's .helmignore names ${ignored ?? ''}, so helm would leave that dependency out.`
  if (ignored) throw new PinError('render-failed', 'chart', message)
}

/** Replaces a folder by its archive, since helm would apply the parent's .helmignore to a folder. */
function pack(folder: string): void {
  // helm passes over hidden templates in a folder, but not in an archive. An empty one counts in plan digest 1.
  for (const name of namesIn(join(folder, 'templates'))) {
    const path = join(folder, 'templates', name)
    if (name.startsWith('.') && statSync(path).size > 0) rmSync(path, { recursive: true })
  }
  const options = {
    file: `${folder}.tgz`,
    cwd: dirname(folder),
    gzip: { level: 0 },
    portable: true,
    noMtime: true,
  }
  create({ ...options, sync: true }, [basename(folder)])
  rmSync(folder, { recursive: true })
}
