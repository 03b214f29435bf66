// The releases of one entry point in one environment, each tied to its declaration. No hook runs for it.
import { isDeepStrictEqual } from 'node:util'
import { fieldsOf, textOf } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { AT_ONCE, type Exit } from '../base/process.ts'
import type { Release } from '../base/release.ts'
import type { Context } from '../settings/context.ts'
import { couldBecome, indexByName, listDeclarations, type Declaration } from './declaration.ts'
import { foreseeListing } from './foresee.ts'
import { locate } from './lines.ts'
import { listReleases, needsBatches, planBatches, type Listed } from './list.ts'
import { ReleaseGraph } from './release-graph.ts'
import { declaredIn, type Declared } from './repositories.ts'
import { flagOverride, withLazyCollector, type Overrides, type Target } from './run.ts'
import { stateItems, stateSetting, type State } from './states.ts'
import { readPlainStates, traceStates } from './trace.ts'
import { readSettings } from './upgrade-flags.ts'

export interface Entry {
  readonly release: Release
  /** Absent when the release could not be found in the state files. */
  readonly declaration?: Declaration
}

export interface Inventory {
  target: Target
  states: State[]
  repositories: Declared[]
  /** Of every release, chosen or not. */
  declarations: Declaration[]
  /** Those that the selectors choose, state file by state file. */
  entries: Entry[]
  /** What helmfile said, when it could not load the state. */
  failure?: Exit
}

/** `onLikely` is given what will most likely come of it, where that is plain before helmfile has been asked. */
export async function takeInventory(
  context: Context,
  target: Target,
  onLikely?: (likely: Inventory) => void,
): Promise<Inventory> {
  const { selectors, helmfileFlags } = context.options
  const listing = new AbortController()
  const signal = AbortSignal.any([context.signal, listing.signal])
  const plain = readPlainStates(context, target)
  const size = plain?.flatMap((state) => stateItems(state, 'releases')).length ?? Infinity
  const early = listReleases({ ...withLazyCollector(context, size), signal }, target, selectors)
  const { states, isUnderstood } = plain
    ? { states: plain, isUnderstood: true }
    : await traceStates(context, target)
  const used = states.filter((state) => !state.skipped)
  const declarations = used.flatMap(listDeclarations)

  const repositories = used.flatMap((state) => declaredIn(state, context.env))
  const inventory = { target, states, repositories, declarations, entries: [] }

  if (needsBatches(declarations)) listing.abort(AT_ONCE)
  const foreseen = plain && foreseeListing(context, used, declarations)
  if (foreseen)
    onLikely?.({ ...inventory, entries: matchDeclarations(context, target, foreseen, declarations) })
  const whole = await early
  const batches = planBatches(declarations)
  const list = (chosen: string[]) => listReleases(context, target, chosen, batches)
  const listed = batches.length > 0 ? await list(selectors) : whole
  context.signal.throwIfAborted()

  if (!Array.isArray(listed)) return { ...inventory, failure: listed }
  if (!isUnderstood) {
    const message = `The debug log of helmfile ${context.tools.helmfile?.version ?? ''} is not understood, so what the templated state files became is not known. The fault is not in them. Set helmfile-version to one that the manual names, and report this.`
    throw new Failure('install-failed', message)
  }
  const entries = matchDeclarations(context, target, listed, declarations)

  // Whatever its help says, helmfile follows needs all the way with either flag (pkg/state/state_run.go).
  if (
    selectors.length === 0 ||
    !helmfileFlags.render.some((flag) => /^--include-(transitive-)?needs$/.test(flag))
  )
    return { ...inventory, entries }
  const all = await list([])
  if (!Array.isArray(all)) return { ...inventory, failure: all }
  const candidates = matchDeclarations(context, target, all, declarations)
  return { ...inventory, entries: withNeeds(entries, candidates) }
}

/** Of two inventories of the same state files. */
export function haveSameEntries(first: Inventory, second: Inventory): boolean {
  const describe = ({
    declaration,
    release: { name, namespace, chart, version, enabled, installed },
  }: Entry) => [name, namespace, chart, version, enabled, installed, declaration] as const
  return (
    !first.failure &&
    !second.failure &&
    isDeepStrictEqual(first.entries.map(describe), second.entries.map(describe))
  )
}

function matchDeclarations(
  context: Overrides,
  target: Target,
  listed: Listed[],
  declarations: Declaration[],
): Entry[] {
  const findNamed = indexByName(declarations)
  const free = new Set(declarations)
  const entries = listed.map((item) => {
    const [declaration] = findNamed(item.name)
      .filter((candidate) => free.has(candidate))
      .sort((a, b) => likeness(b, item) - likeness(a, item))
    if (declaration) free.delete(declaration)
    return { release: toRelease(context, target, item, declaration), declaration }
  })
  const positions = new Map<unknown, number>(declarations.map((declaration, index) => [declaration, index]))
  const position = ({ declaration }: Entry) => positions.get(declaration) ?? declarations.length
  return entries.sort((a, b) => position(a) - position(b))
}

function likeness(declaration: Declaration, item: Listed): number {
  const labels = {
    ...fieldsOf(stateSetting(declaration.state, 'commonLabels')),
    ...fieldsOf(declaration.field('labels')?.value),
  }
  const same = (key: 'name' | 'namespace' | 'chart' | 'version') =>
    Number(couldBecome(declaration.text(key), item[key]))
  return (
    8 * same('namespace') +
    4 *
      Number(
        Object.entries(labels).every(([key, value]) => couldBecome(textOf(value), item.labels[key] ?? '')),
      ) +
    2 * same('chart') +
    same('version') +
    Number((declaration.spec.installed !== false) === item.installed)
  )
}

function toRelease(context: Overrides, target: Target, item: Listed, declaration?: Declaration): Release {
  const { name, chart, version, enabled, installed } = item
  const ofState = (...path: string[]) => (declaration ? textOf(stateSetting(declaration.state, ...path)) : '')
  const kubeContext = [
    flagOverride(context, '--kube-context'),
    ofState('kubeContext'),
    declaration?.text('kubeContext'),
    ofState('environments', target.environment, 'kubeContext'),
    ofState('helmDefaults', 'kubeContext'),
  ].find(Boolean)
  let place: Release['place']
  return {
    name,
    namespace: flagOverride(context, '--namespace') ?? (ofState('namespace') || item.namespace),
    environment: target.environment,
    ...(kubeContext && { kubeContext }),
    chart,
    version,
    enabled,
    installed,
    stateFile: declaration?.state.file,
    needs: declaration?.items('needs').map(({ value }) => textOf(value)) ?? [],
    settings: readSettings(context, declaration),
    // Finding a line parses the file again, with positions, and few releases ever need theirs.
    get place() {
      return (place ??= declaration && locate(declaration.own))
    },
  }
}

function withNeeds(selected: Entry[], all: Entry[]): Entry[] {
  const keys = new Set(selected.map(({ declaration, release }) => declaration ?? release.name))
  const chosen = all.filter(({ declaration, release }) => keys.has(declaration ?? release.name))
  const graph = new ReleaseGraph(all.map(({ release }) => release))
  const reached = graph.withNeeds(chosen.map(({ release }) => release))
  return all.filter(({ release }) => reached.has(release))
}
