// Local charts are built in a private copy, so that the checkout is left as it was found.
import { copyFileSync, cpSync, mkdirSync, readdirSync, rmSync, statSync } from 'node:fs'
import { basename, dirname, join, relative } from 'node:path'
import { create } from 'tar'
import { describeChart } from '../helm/chart.ts'
import { textOf } from '../../support/data.ts'
import { namesIn } from '../../support/files.ts'
import { chartFile, readDependencies } from './dependencies.ts'
import { readHelmignore } from './helmignore.ts'
import type { Repository } from './pin.ts'
import type { ChartStore } from './store.ts'

/** Copies a chart's folder or archive, without what its .helmignore leaves out. */
export function copyChart(from: string, to: string): void {
  const isIgnored = readHelmignore(from)
  cpSync(from, to, {
    recursive: true,
    dereference: true,
    filter: (path) => path === from || !(basename(path) === '.git' || isIgnored(relative(from, path))),
  })
}

/** Does what `helm dependency build` would do for `origin`, in `copy` and with archives that were checked. */
export async function buildDependencies(
  origin: string,
  copy: string,
  repositories: Repository[],
  store: ChartStore,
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
