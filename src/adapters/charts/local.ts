// Local charts are built in a private copy, so that the checkout is left as it was found.
import { createHash } from 'node:crypto'
import { copyFileSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { create } from 'tar'
import { describeChart, readChartFolder, withSubcharts } from '../helm/chart.ts'
import type { Chart, ChartFiles } from '../../model/release.ts'
import { textOf } from '../../support/data.ts'
import { isFile, namesIn, newFolder } from '../../support/files.ts'
import { remember } from '../../support/maps.ts'
import { chartFile, readDependencies } from './dependencies.ts'
import { readHelmignore } from './helmignore.ts'
import type { ClassicPin, OciPin, Repository } from './pin.ts'

interface Copying {
  /** Adds the dependencies to a new copy. */
  build?: (copy: string) => Promise<void>
  /** Nothing will change the folder. So it needs no copy, unless it holds files that are no part of the chart. */
  staysPut: boolean
}

/** Copies of the charts in the checkout, which a hook may change or delete while the run still needs them. */
export class ChartCopies {
  readonly #scratch: string
  /** By content, since the environments of a stack and its base revision mostly have the same charts. */
  readonly #byContent = new Map<string, Chart>()

  constructor(scratch: string) {
    this.#scratch = scratch
  }

  /** The chart has been read by the time this returns. */
  async copy(path: string, { build, staysPut }: Copying): Promise<Chart> {
    const place = (name: string) => join(newFolder(this.#scratch, 'chart'), name)
    if (isFile(path)) {
      const copy = place('chart.tgz')
      copyFileSync(path, copy)
      return describeChart(copy)
    }
    const { files, ignored } = readOwnFiles(path)
    const write = () => writeFiles(place(basename(path)), files)
    if (build) {
      const copy = write()
      await build(copy)
      return describeChart(copy)
    }
    if (staysPut && ignored === 0) return describeChart(path, withSubcharts(files))
    const hash = createHash('sha256').update(basename(path))
    for (const [name, content] of files) hash.update(`\0${name}\0${content.length}\0`).update(content)
    return remember(this.#byContent, hash.digest('hex'), () => describeChart(write(), withSubcharts(files)))
  }
}

export function copyChart(from: string, to: string): void {
  writeFiles(to, readOwnFiles(from).files)
}

/** Without what its .helmignore leaves out. */
function readOwnFiles(folder: string): { files: ChartFiles; ignored: number } {
  const isIgnored = readHelmignore(folder)
  let ignored = 0
  const files = readChartFolder(folder, (path) => {
    const isLeftOut = basename(path) === '.git' || isIgnored(path)
    if (isLeftOut) ignored++
    return isLeftOut
  })
  return { files, ignored }
}

function writeFiles(folder: string, files: ChartFiles): string {
  for (const inner of new Set(['', ...[...files.keys()].map(dirname)]))
    mkdirSync(join(folder, inner), { recursive: true })
  for (const [name, content] of files) writeFileSync(join(folder, name), content)
  return folder
}

/** Does what `helm dependency build` would do for `origin`, in `copy` and with archives that were checked. */
export async function buildDependencies(
  origin: string,
  copy: string,
  repositories: Repository[],
  store: { fetch(pin: ClassicPin | OciPin): Promise<Chart> },
): Promise<void> {
  const { dependencies } = readDependencies(origin, repositories)
  if (dependencies.length === 0) return
  const charts = join(copy, 'charts')
  mkdirSync(charts, { recursive: true })

  const vendored = new Set(dependencies.filter(({ pin }) => !pin).map(({ name }) => name))
  const isStale = (archive: string) => {
    try {
      return !vendored.has(describeChart(archive).name)
    } catch {
      // helm leaves one that it cannot read, and names it when it renders.
      return false
    }
  }
  for (const file of readdirSync(charts))
    if (file.endsWith('.tgz') && isStale(join(charts, file))) rmSync(join(charts, file))

  for (const { name, pin } of dependencies) {
    if (pin?.kind === 'local') {
      const version = textOf(chartFile(pin.path).version)
      if (dirname(pin.path) !== join(origin, 'charts'))
        pack(pin.path, join(charts, basename(`${name}-${version}`)))
    } else if (pin?.kind === 'classic' || pin?.kind === 'oci') {
      const chart = await store.fetch(pin)
      copyFileSync(chart.path, join(charts, basename(`${name}-${chart.version}.tgz`)))
    }
  }
}

/** As an archive, since helm would apply the parent's .helmignore to a folder. */
function pack(from: string, to: string): void {
  copyChart(from, to)
  // helm passes over hidden templates in a folder, but not in an archive. An empty one counts in plan digest 1.
  for (const name of namesIn(join(to, 'templates'))) {
    const path = join(to, 'templates', name)
    if (name.startsWith('.') && statSync(path).size > 0) rmSync(path, { recursive: true })
  }
  create({ file: `${to}.tgz`, cwd: dirname(to), gzip: true, portable: true, noMtime: true, sync: true }, [
    basename(to),
  ])
  rmSync(to, { recursive: true })
}
