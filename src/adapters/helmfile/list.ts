// helmfile's own list of releases: the authority on which exist, and on their charts and versions.
import type { Context } from '../../model/context.ts'
import { fieldsOf, listOf, textOf } from '../../support/data.ts'
import type { Exit } from '../../support/process.ts'
import { NOTHING_MATCHES, runHelmfile, type Target } from './run.ts'

export interface Listed {
  name: string
  namespace: string
  chart: string
  version: string
  enabled: boolean
  installed: boolean
  labels: Record<string, string>
}

/** Gives helmfile's exit when it could not load the state. `batches` are those of batches.ts. */
export async function listReleases(
  context: Context,
  target: Target,
  selectors: string[],
  batches: string[][] = [],
): Promise<Listed[] | Exit> {
  if (batches.length === 0) return listOnce(context, target, selectors)
  const all: Listed[] = []
  for (const batch of batches) {
    const both =
      selectors.length > 0 ? selectors.flatMap((one) => batch.map((two) => `${one},${two}`)) : batch
    const listed = await listOnce(context, target, both)
    if (!Array.isArray(listed)) return listed
    // A state file with selectors of its own is in each batch.
    const seen = new Set(all.map((item) => JSON.stringify(item)))
    all.push(...listed.filter((item) => !seen.has(JSON.stringify(item))))
  }
  return all
}

async function listOnce(context: Context, target: Target, selectors: string[]): Promise<Listed[] | Exit> {
  const args = ['list', '--output=json', '--skip-charts']
  const exit = await runHelmfile(context, target, { args, selectors, cache: 'list-cache' })
  if (exit.code === NOTHING_MATCHES) return []
  const json = exit.stdout.split('\n').findLast((line) => /^(\[.*\]|null)$/.test(line))
  if (exit.code !== 0 || !json) return exit

  return listOf(JSON.parse(json))
    .map(fieldsOf)
    .map((item) => ({
      name: textOf(item.name),
      namespace: textOf(item.namespace),
      chart: textOf(item.chart),
      version: textOf(item.version),
      enabled: item.enabled !== false,
      installed: item.installed !== false,
      labels: Object.fromEntries(
        textOf(item.labels)
          .split(',')
          .map((label) => label.split(/:(.*)/, 2) as [string, string]),
      ),
    }))
}

/** The selector that names a release as closely as labels can. */
export function releaseSelector({ name, namespace }: Pick<Listed, 'name' | 'namespace'>): string {
  return namespace ? `name=${name},namespace=${namespace}` : `name=${name}`
}
