// `list` hangs once more than 100 state files have given it a release, so a larger stack is listed in batches.
import { badInput } from '../../support/failure.ts'
import { groupBy } from '../../support/maps.ts'
import type { Declaration } from './declaration.ts'

const MAX_STATES = 100

export function needsBatches(declarations: Declaration[]): boolean {
  return stateCount(declarations) > MAX_STATES
}

/** The selectors of each batch; no batch when one `list` can take all. */
export function planBatches(declarations: Declaration[]): string[][] {
  if (!needsBatches(declarations)) return []
  const batches = batchesBy('name', declarations) ?? batchesBy('namespace', declarations)
  if (batches) return batches
  throw badInput(
    `helmfile cannot list more than ${MAX_STATES} state files at once, and no selector on name or namespace parts these ${stateCount(declarations)}. Give them as several entries of the file input.`,
  )
}

function batchesBy(label: string, declarations: Declaration[]): string[][] | undefined {
  const valueOf = (one: Declaration) => (/^[\w.-]+$/.test(one.text(label)) ? one.text(label) : '')
  const inEach = declarations.filter(({ state }) => state.hasOwnSelectors)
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
