// Local charts are built in a private copy, so that the checkout is left as it was found.
import { copyFileSync, cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs'
import { basename, join, relative } from 'node:path'
import { describeChart } from '../helm/chart.ts'
import { isFolder, readText } from '../support/files.ts'
import { globPattern } from '../support/glob.ts'
import { dependenciesOf } from './dependencies.ts'
import type { Repository } from './pin.ts'
import type { ChartStore } from './store.ts'

/** Copies a chart's folder or archive, without what its .helmignore leaves out. */
export function copyChart(from: string, to: string): void {
  const rules = (readText(join(from, '.helmignore')) ?? '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => line && !line.startsWith('#'))
  // With a negation helm's rules depend on their order; the copy is then whole, and helm applies them.
  const patterns = ['.git', ...(rules.some((rule) => rule.startsWith('!')) ? [] : rules)].map((rule) => ({
    foldersOnly: rule.endsWith('/'),
    anchored: rule.slice(0, -1).includes('/'),
    pattern: globPattern(rule.replace(/^\/|\/$/g, '')),
  }))
  const isIgnored = (path: string) =>
    patterns.some(
      ({ foldersOnly, anchored, pattern }) =>
        pattern.test(anchored ? relative(from, path) : basename(path)) && (!foldersOnly || isFolder(path)),
    )
  cpSync(from, to, {
    recursive: true,
    dereference: true,
    filter: (path) => path === from || !isIgnored(path),
  })
}

/** Does what `helm dependency build` would do for `origin`, in `copy` and with archives that were checked. */
export async function buildDependencies(
  origin: string,
  copy: string,
  repositories: Repository[],
  store: ChartStore,
): Promise<void> {
  const { dependencies } = dependenciesOf(origin, repositories)
  if (dependencies.length === 0) return
  const charts = join(copy, 'charts')
  mkdirSync(charts, { recursive: true })

  const vendored = new Set(dependencies.filter(({ pin }) => !pin).map(({ name }) => name))
  for (const file of readdirSync(charts).filter((name) => name.endsWith('.tgz')))
    if (!vendored.has(describeChart(join(charts, file)).name)) rmSync(join(charts, file))

  for (const { name, pin } of dependencies) {
    if (pin?.kind === 'local') copyChart(pin.path, join(charts, basename(name)))
    else if (pin?.kind === 'classic' || pin?.kind === 'oci') {
      const chart = await store.fetch(pin)
      copyFileSync(chart.path, join(charts, basename(`${name}-${chart.version}.tgz`)))
    }
  }
}
