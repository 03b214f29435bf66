// helmfile's own list of releases: the authority on which exist, and on their charts and versions.
import { fieldsOf, groupBy, listOf, textOf } from '../base/data.ts'
import { badInput } from '../base/failure.ts'
import type { Exit } from '../base/process.ts'
import type { Context } from '../settings/context.ts'
import type { Declaration } from './declaration.ts'
import { NOTHING_MATCHES, runHelmfile, type Target } from './run.ts'

/** `list` hangs once more state files than this have given it a release, so a larger stack is listed in batches. */
export const MAX_STATES = 100

export interface Listed {
  name: string
  namespace: string
  chart: string
  version: string
  enabled: boolean
  installed: boolean
  labels: Record<string, string>
}

/** Gives helmfile's exit when it could not load the state. `batches` are those of `planBatches`. */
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
      selectors.length > 0
        ? selectors.flatMap((selector) => batch.map((part) => `${selector},${part}`))
        : batch
    const listed = await listOnce(context, target, both)
    if (!Array.isArray(listed)) return listed
    // A state file with selectors of its own is in each batch.
    const seen = new Set(all.map((item) => JSON.stringify(item)))
    all.push(...listed.filter((item) => !seen.has(JSON.stringify(item))))
  }
  return all
}

export async function listOnce(
  context: Context,
  target: Target,
  selectors: string[],
  onLog?: (text: string) => void,
): Promise<Listed[] | Exit> {
  const args = ['list', '--output=json', '--skip-charts']
  const exit = await runHelmfile(context, target, { args, selectors, onLog })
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

/** The selectors of each batch; no batch when one `list` can take all. */
export function planBatches(declarations: Declaration[]): string[][] {
  if (stateCount(declarations) <= MAX_STATES) return []
  const batches = batchesBy('name', declarations) ?? batchesBy('namespace', declarations)
  if (batches) return batches
  throw badInput(
    `helmfile cannot list more than ${MAX_STATES} state files at once, and no selector on name or namespace parts these ${stateCount(declarations)}. Give them as several entries of the file input.`,
  )
}

function batchesBy(label: string, declarations: Declaration[]): string[][] | undefined {
  const valueOf = (declaration: Declaration) => /^[\w.-]+$/.exec(declaration.text(label))?.[0] ?? ''
  const inEach = declarations.filter(({ state }) => state.ownSelectors)
  const fits = (some: Declaration[]) => stateCount([...inEach, ...some]) <= MAX_STATES
  const groups = groupBy(declarations, valueOf)

  const batches = [groups.get('') ?? []]
  groups.delete('')
  for (const group of groups.values()) {
    const last = batches.at(-1) ?? []
    if (fits([...last, ...group])) last.push(...group)
    else batches.push(group)
  }
  if (!batches.every(fits)) return undefined
  // The first is all that the others leave, so a release that no declaration names is listed too.
  const others = batches.slice(1).map((batch) => [...new Set(batch.map(valueOf))])
  const rest = others.flat().map((value) => `${label}!=${value}`)
  return [[rest.join()], ...others.map((values) => values.map((value) => `${label}=${value}`))]
}

function stateCount(declarations: Declaration[]): number {
  return new Set(declarations.map(({ state }) => state)).size
}
