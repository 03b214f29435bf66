// Has helmfile prepare each release, and takes down its `helm template` call in place of running it.
import { availableParallelism } from 'node:os'
import { groupBy } from '../base/data.ts'
import { readDestination, type Call } from '../helm/call.ts'
import type { Context } from '../settings/context.ts'
import { hasAnyHook } from './declaration.ts'
import { explainError, type Explained } from './errors.ts'
import { isNeedsFlag, type Entry, type Inventory } from './inventory.ts'
import { releaseSelector } from './list.ts'
import type { Preparation } from './preparation.ts'
import { DONE } from './relay.ts'
import { NOTHING_MATCHES, runHelmfile, withLazyCollector } from './run.ts'

/** One error ends helmfile's run, so it is run again for the rest; but not once for each release. */
const MAX_LOADS = 6

interface Recording<T> {
  errors: Explained<T>[]
  /** Releases that helmfile did not get to, and that no error is about. */
  unreached: T[]
  /** An error ended one of its runs. */
  stopped: boolean
}

/** `take` must copy what it needs before it returns: helmfile then deletes the call's files. */
export async function recordTemplateCalls<T extends Entry>(
  context: Context,
  inventory: Inventory,
  { deployed, wanted }: { deployed: T[]; wanted: T[] },
  preparation: Preparation,
  take: (entry: T, call: Call) => void,
): Promise<Recording<T>> {
  const { options } = context
  const waiting = new Set(wanted)
  const recording: Recording<T> = { errors: [], unreached: [], stopped: false }
  const hasHooks = wanted.some(({ declaration }) => declaration?.hasHook('prepare'))
  const { states, declarations } = inventory
  const tuned = hasAnyHook(states, declarations) ? context : withLazyCollector(context, declarations.length)
  // A selector cannot part namesakes, so helmfile may also come to a release that is not waited for.
  let possible = new Set<T>()
  const byName = groupBy(deployed, ({ release }) => release.name)
  const answer = (call: Call) => {
    const prepared = preparation.answer(call)
    if (prepared || call.command !== 'template') return prepared
    const entry = namedBy(
      call,
      byName.get(call.operands[0] ?? '')?.filter((namesake) => possible.has(namesake)) ?? [],
    )
    if (entry && possible.delete(entry) && waiting.delete(entry)) take(entry, call)
    return DONE
  }

  for (let load = 0; load < MAX_LOADS && waiting.size > 0; load++) {
    const isWhole = waiting.size === deployed.length
    const selectors = isWhole
      ? options.selectors
      : [...waiting].map(({ release }) => releaseSelector(release))
    const flags = options.helmfileFlags.render.filter((flag) => isWhole || !isNeedsFlag(flag))
    const args = [
      'template',
      `--concurrency=${hasHooks ? 1 : availableParallelism()}`,
      ...preparation.flags,
      ...flags,
    ]
    const chosen = new Set(selectors)
    possible = new Set(deployed.filter((entry) => isWhole || isSelected(entry, chosen)))
    const exit = await runHelmfile(tuned, inventory.target, { args, selectors, answer })
    context.signal.throwIfAborted()
    if (exit.code === 0 || (exit.code === NOTHING_MATCHES && !isWhole)) break

    recording.stopped = true
    const before = waiting.size
    const error = explainError(exit, inventory, [...new Set([...waiting, ...possible])])
    const { entry, state, alike } = error
    const isNew = entry
      ? waiting.delete(entry)
      : !recording.errors.some((old) => old.message === error.message && old.state === state)
    if (isNew) recording.errors.push(error)
    const isBlocked = (other: T) => {
      if (!entry) return other.declaration?.state === state
      return isNew ? alike.includes(other) : other.release.name === entry.release.name
    }
    for (const other of waiting)
      if (isBlocked(other) && waiting.delete(other)) recording.unreached.push(other)
    if (waiting.size === before) break
  }
  recording.unreached.push(...waiting)
  return recording
}

function isSelected({ release, declaration }: Entry, selectors: Set<string>): boolean {
  const forms = [release, { name: release.name, namespace: '' }].map(releaseSelector)
  return declaration?.state.ownSelectors !== undefined || forms.some((form) => selectors.has(form))
}

/** The one that a call is about. Of namesakes it is the first that fits best. */
export function namedBy<T extends Entry>(call: Call, among: readonly T[]): T | undefined {
  const { namespace, kubeContext } = readDestination(call)
  const fit = ({ release }: T) =>
    2 * Number(release.namespace === namespace) + Number(release.kubeContext === kubeContext)
  return among.filter(({ release }) => release.name === call.operands[0]).sort((a, b) => fit(b) - fit(a))[0]
}
