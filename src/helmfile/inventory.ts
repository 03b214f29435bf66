// The releases of one entry point in one environment, each tied to its declaration. No hook runs for it.
import type { Context } from '../model/context.ts'
import type { Release } from '../model/release.ts'
import { fieldsOf, textOf } from '../support/data.ts'
import { groupBy } from '../support/memo.ts'
import type { Exit } from '../support/process.ts'
import { escapeRegExp } from '../support/words.ts'
import { Declaration } from './declaration.ts'
import { placeOf } from './lines.ts'
import { listReleases, MAX_LISTED_STATES, type Listed } from './list.ts'
import { declaredIn, type Declared } from './repositories.ts'
import { runHelmfile, type Target } from './run.ts'
import { entryOf, itemsOf, readStates, settingOf, type State } from './states.ts'
import { Trace } from './trace.ts'

export interface Entry {
  release: Release
  /** Absent when the release could not be found in the state files. */
  declaration?: Declaration
}

export interface Inventory {
  target: Target
  states: State[]
  repositories: Declared[]
  /** Those that the selectors choose, state file by state file. */
  entries: Entry[]
  /** What helmfile said, when it could not load the state. */
  failure?: Exit
}

export async function takeInventory(context: Context, target: Target): Promise<Inventory> {
  const { selectors, helmfileFlags } = context.options
  const listing = new AbortController()
  const signal = AbortSignal.any([context.signal, listing.signal])
  const early = listReleases({ ...context, signal }, target, selectors)
  const states = await traceStates(context, target)
  const used = states.filter((state) => !state.skipped)
  const declarations = used.flatMap((state) =>
    itemsOf(state, 'releases').map((own) => new Declaration(state, own)),
  )

  const batches = batchesOf(declarations)
  if (batches.length > 1) listing.abort()
  const list = async (chosen: string[]) => listInBatches(context, target, chosen, batches)
  const listed = batches.length > 1 ? await early.then(() => list(selectors)) : await early
  context.signal.throwIfAborted()

  const repositories = used.flatMap((state) => declaredIn(state, context.env))
  const inventory = { target, states, repositories, entries: [] }
  if (!Array.isArray(listed)) return { ...inventory, failure: listed }
  const entries = entriesOf(context, target, listed, declarations)

  const transitive = helmfileFlags.render.includes('--include-transitive-needs')
  if (selectors.length === 0 || !(transitive || helmfileFlags.render.includes('--include-needs')))
    return { ...inventory, entries }
  const all = await list([])
  if (!Array.isArray(all)) return { ...inventory, failure: all }
  return {
    ...inventory,
    entries: withNeeds(entries, entriesOf(context, target, all, declarations), transitive),
  }
}

/** `repos` loads every state file and runs no hook, and its debug log shows what was rendered. */
async function traceStates(context: Context, target: Target): Promise<State[]> {
  const { workingDirectory } = context.options
  const args = ['--log-level=debug', 'repos']
  const { stderr } = await runHelmfile(context, target, { args, selectors: [] })
  const trace = new Trace(stderr, workingDirectory)
  const entry = trace.localCopy(target.file ?? '') ?? entryOf(target.file, workingDirectory, context.env)
  return entry ? readStates(entry, workingDirectory, target.environment, trace) : []
}

/** The names of the releases, in groups that `list` can take without hanging. */
function batchesOf(declarations: Declaration[]): string[][] {
  const stateCount = (some: Declaration[]) => new Set(some.map(({ state }) => state)).size
  const batches: Declaration[][] = [[]]
  for (const namesakes of groupBy(declarations, (one) => one.text('name')).values()) {
    const last = batches.at(-1) ?? []
    if (last.length > 0 && stateCount([...last, ...namesakes]) > MAX_LISTED_STATES) batches.push(namesakes)
    else last.push(...namesakes)
  }
  return batches.map((batch) => [...new Set(batch.map((one) => one.text('name')))])
}

async function listInBatches(
  context: Context,
  target: Target,
  selectors: string[],
  batches: string[][],
): Promise<Listed[] | Exit> {
  if (batches.length === 1) return listReleases(context, target, selectors)
  const literal = (names: string[]) => names.filter((name) => !name.includes('{{'))
  // The last batch is all that the others leave, so a release that no declaration names is listed too.
  const others = literal(batches.slice(0, -1).flat()).map((name) => `name!=${name}`)
  const filters = [
    ...batches.slice(0, -1).map((names) => literal(names).map((name) => `name=${name}`)),
    [others.join()],
  ]
  const all: Listed[] = []
  for (const filter of filters) {
    const both =
      selectors.length > 0 ? selectors.flatMap((one) => filter.map((two) => `${one},${two}`)) : filter
    const listed = await listReleases(context, target, both)
    if (!Array.isArray(listed)) return listed
    all.push(...listed)
  }
  return all
}

function entriesOf(context: Context, target: Target, listed: Listed[], declarations: Declaration[]): Entry[] {
  const byName = groupBy(declarations, (one) => (one.text('name').includes('{{') ? '' : one.text('name')))
  const free = new Set(declarations)
  const entries = listed.map((item) => {
    const candidates = [...(byName.get(item.name) ?? []), ...(byName.get('') ?? [])]
    const [declaration] = candidates
      .filter((one) => free.has(one) && fits(one.text('name'), item.name))
      .sort((a, b) => likeness(b, item) - likeness(a, item))
    if (declaration) free.delete(declaration)
    return { release: releaseOf(context, target, item, declaration), declaration }
  })
  const positions = new Map<unknown, number>(declarations.map((one, index) => [one, index]))
  const position = ({ declaration }: Entry) => positions.get(declaration) ?? declarations.length
  return entries.sort((a, b) => position(a) - position(b))
}

/** A release's own fields may hold templates that helmfile fills in later. */
function fits(written: string, listed: string): boolean {
  if (!written.includes('{{')) return written === listed
  return new RegExp(
    `^${written
      .split(/\{\{.*?\}\}/)
      .map(escapeRegExp)
      .join('.*')}$`,
  ).test(listed)
}

function likeness(declaration: Declaration, item: Listed): number {
  const labels = {
    ...fieldsOf(settingOf(declaration.state, 'commonLabels')),
    ...fieldsOf(declaration.field('labels')?.value),
  }
  const same = (key: 'name' | 'namespace' | 'chart' | 'version') =>
    Number(fits(declaration.text(key), item[key]))
  return (
    8 * same('namespace') +
    4 * Number(Object.entries(labels).every(([key, value]) => fits(textOf(value), item.labels[key] ?? ''))) +
    2 * same('chart') +
    same('version') +
    Number((declaration.text('installed') !== 'false') === item.installed)
  )
}

function releaseOf(
  { options, env }: Context,
  target: Target,
  item: Listed,
  declaration?: Declaration,
): Release {
  const { name, chart, version, enabled, installed } = item
  const ofState = (...path: string[]) => (declaration ? textOf(settingOf(declaration.state, ...path)) : '')
  const override = options.helmfileFlags.load
    .findLast((flag) => flag.startsWith('--namespace='))
    ?.split('=')[1]
  const kubeContext = [
    options.kubeContext ?? env.HELMFILE_KUBE_CONTEXT,
    ofState('kubeContext'),
    declaration?.text('kubeContext'),
    ofState('environments', target.environment, 'kubeContext'),
    ofState('helmDefaults', 'kubeContext'),
  ].find(Boolean)
  let place: Release['place']
  return {
    name,
    namespace: override ?? (ofState('namespace') || item.namespace),
    environment: target.environment,
    ...(kubeContext && { kubeContext }),
    ...{ chart, version, enabled, installed },
    stateFile: declaration?.state.file,
    needs: declaration?.items('needs').map(({ value }) => textOf(value)) ?? [],
    createNamespace: declaration?.setting('createNamespace') !== false,
    // Finding a line parses the file again, with positions, and few releases ever need theirs.
    get place() {
      return (place ??= declaration && placeOf(declaration.own))
    },
  }
}

function withNeeds(selected: Entry[], all: Entry[], transitive: boolean): Entry[] {
  const chosen = new Set(
    all.filter((entry) =>
      selected.some(({ declaration, release }) =>
        declaration ? declaration === entry.declaration : release.name === entry.release.name,
      ),
    ),
  )
  // A set also yields what is added while it is read.
  for (const { release } of transitive ? chosen : [...chosen])
    for (const need of release.needs) {
      const [name, namespace = release.namespace] = need.split('/').reverse()
      const isNeeded = ({ release: other }: Entry) =>
        other.stateFile === release.stateFile && other.name === name && other.namespace === namespace
      for (const entry of all.filter(isNeeded)) chosen.add(entry)
    }
  return all.filter((entry) => chosen.has(entry))
}
