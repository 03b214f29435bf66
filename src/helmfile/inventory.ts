// The releases of one entry point in one environment, each tied to its declaration. No hook runs for it.
import { fieldsOf, textOf } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { AT_ONCE, type Exit } from '../base/process.ts'
import type { Release } from '../base/release.ts'
import type { Context } from '../settings/context.ts'
import { couldBecome, indexByName, listDeclarations, type Declaration } from './declaration.ts'
import { locate } from './lines.ts'
import { listOnce, listReleases, MAX_STATES, planBatches, type Listed } from './list.ts'
import { ReleaseGraph } from './release-graph.ts'
import { declaredIn, type Declared } from './repositories.ts'
import { clearCache, flagOverride, type Overrides, type Target } from './run.ts'
import { stateSetting, type State } from './states.ts'
import { readEveryState, StateReader } from './trace.ts'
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

/** All of an inventory that the state files alone give. */
export function describeStates({ env }: Pick<Context, 'env'>, target: Target, states: State[]): Inventory {
  const used = states.filter((state) => !state.skipped)
  const repositories = used.flatMap((state) => declaredIn(state, env))
  return { target, states, repositories, declarations: used.flatMap(listDeclarations), entries: [] }
}

/** `helmfile list` says which releases there are, and its debug log what the state files became. */
export async function takeInventory(context: Context, target: Target): Promise<Inventory> {
  const { selectors } = context.options
  const { reader, listed: first } = await listAndRead(context, target)
  const inventory = describeStates(context, target, reader.states)
  const { declarations } = inventory
  const list = (chosen: string[]) => listReleases(context, target, chosen, planBatches(declarations))
  const listed = first ?? (await list(selectors))
  context.signal.throwIfAborted()

  if (!Array.isArray(listed)) return { ...inventory, failure: listed }
  if (!reader.trace.isUnderstood) {
    const message = `The debug log of helmfile ${context.tools.helmfile?.version ?? ''} is not understood, so what the templated state files became is not known. The fault is not in them. Set helmfile-version to one that the manual names, and report this.`
    throw new Failure('install-failed', message)
  }
  const entries = matchDeclarations(context, target, listed, declarations)

  if (selectors.length === 0 || !includesNeeds(context)) return { ...inventory, entries }
  const all = await list([])
  if (!Array.isArray(all)) return { ...inventory, failure: all }
  const candidates = matchDeclarations(context, target, all, declarations)
  return { ...inventory, entries: withNeeds(entries, candidates) }
}

/** Gives no list when that needs a run of its own: for a stack that is listed in batches, or for helmfile's error. */
async function listAndRead(
  context: Context,
  target: Target,
): Promise<{ reader: StateReader; listed?: Listed[] | Exit }> {
  const listing = new AbortController()
  const reader = new StateReader(context, target, (count) => count > MAX_STATES && listing.abort(AT_ONCE))
  await reader.catchUp()
  const { onLog, trace } = reader
  const follow = (text: string) => {
    trace.write(text)
    if (trace.isPartial) listing.abort(AT_ONCE)
  }
  const signal = AbortSignal.any([context.signal, listing.signal])
  const listed = await listOnce({ ...context, signal }, target, context.options.selectors, onLog && follow)
  await reader.finish()
  if (!onLog) return { reader, listed: listing.signal.aborted ? undefined : listed }
  if (!listing.signal.aborted) return { reader, listed: Array.isArray(listed) ? listed : undefined }

  // A download may have been cut off.
  clearCache(context, target)
  return { reader: await readEveryState(context, target) }
}

/** Whatever its help says, helmfile follows needs all the way with either flag (pkg/state/state_run.go). */
export function includesNeeds({ options }: Pick<Context, 'options'>): boolean {
  return options.helmfileFlags.render.some(isNeedsFlag)
}

export function isNeedsFlag(flag: string): boolean {
  return /^--include-(?:transitive-)?needs$/.test(flag)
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

export function toRelease(
  context: Overrides,
  target: Target,
  item: Omit<Listed, 'labels'>,
  declaration?: Declaration,
): Release {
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
