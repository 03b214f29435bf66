// Releases that are uninstalled although no state file says `installed: false`: by `destroy`, and by `prune`.
// They take the form of one that says so, and the plan and its checks then treat them alike.
import { relative } from 'node:path'
import { settle } from '../base/async.ts'
import { isFile } from '../base/files.ts'
import { amendRelease, toUndeclared } from '../base/release.ts'
import { ChartStore } from '../charts/store.ts'
import { Renderer } from '../helm/renderer.ts'
import type { Orphan } from '../helm/run.ts'
import { takeInventory } from '../helmfile/inventory.ts'
import { ReleaseGraph } from '../helmfile/release-graph.ts'
import type { Context } from '../settings/context.ts'
import { discover } from './discover.ts'
import { traceNames } from './identity.ts'
import { findEmptyEnvironments } from './load.ts'
import { hideInHelmfileErrors } from './secret-messages.ts'
import {
  mergeResults,
  type DeclaredRelease,
  type Finished,
  type ResolvedRelease,
  type Stack,
} from './stack.ts'
import { listTargets } from './targets.ts'

/** The selected releases, last first. No chart is fetched, nothing is rendered, and no hook runs. */
export async function loadForDestroy(given: Context): Promise<Stack> {
  // --include-needs must not take along what others may need too.
  const helmfileFlags = { ...given.options.helmfileFlags, render: [] }
  const context = { ...given, options: { ...given.options, helmfileFlags } }
  const services = { store: new ChartStore(context), renderer: new Renderer(context) }
  const parts = await settle(
    listTargets(context.options, context.env).map(async (target) => {
      const inventory = await takeInventory(context, target)
      const declared = discover(context, inventory, services)
      const releases = declared.releases.map(toRemoval)
      const found = await hideInHelmfileErrors(context, inventory, releases, declared.found)
      return { ...target, ...declared, releases, found }
    }),
  )
  const { releases, found, ...rest } = mergeResults(parts)
  return {
    ...rest,
    releases: releases.toReversed(),
    found: [...found, ...findEmptyEnvironments(context, parts)],
    catalogue: [],
    graph: new ReleaseGraph(releases.map(({ release }) => release)),
  }
}

/** Why a release that the stack does not list may be wanted all the same. */
export function findDoubtOnPruning(
  { options, root }: Pick<Context, 'options' | 'root'>,
  stack: Stack,
): string | undefined {
  if (options.selectors.length > 0) return 'a selector chooses only part of the stack'
  if (stack.incomplete) return 'helmfile could not load the whole stack'
  const inventories = [...new Set(stack.releases.map(({ run }) => run.inventory))]
  if (inventories.length < Math.max(1, options.files.length)) return 'an entry file lists no release'
  if (inventories.some(({ declarations, entries }) => entries.length < declarations.length))
    return 'helmfile does not list every release that is declared, as when a file is included with selectors'
  for (const { context, inventory } of new Set(stack.releases.map(({ run }) => run))) {
    const [name] = traceNames(context, inventory).untraced
    if (name)
      return `"${name}" in a name cannot be traced to a state file or a variable, so an orphan may belong to another copy of the stack`
  }
  for (const state of inventories.flatMap(({ states }) => states)) {
    const file = relative(root, state.file)
    if (state.skipped) return `helmfile skipped ${file}, which does not declare the environment`
    if (state.unmatched) return `${file} includes ${state.unmatched}, which matches no file`
  }
  return undefined
}

export function toPruned(
  { name, namespace, environment, kubeContext, cluster, file }: Orphan,
  { run }: DeclaredRelease,
) {
  const release = {
    ...toUndeclared({ name, namespace, environment, kubeContext }),
    place: isFile(file) ? { file, line: 1 } : undefined,
  }
  const nowhere = { placeOfVersion: () => undefined, placeOfValue: () => undefined }
  const leftOut = 'The stack no longer declares it.'
  return {
    ...toRemoval({ release, run, connection: cluster.connection, leftOut, ...nowhere }),
    isOrphan: true,
  }
}

function toRemoval(declared: DeclaredRelease): Finished<ResolvedRelease> {
  const { settings } = declared.release
  // `helmfile destroy` runs no presync or postsync hook, unlike an apply that uninstalls.
  const hookEvents = settings.hookEvents.filter((event) => !event.endsWith('sync'))
  return {
    ...declared,
    release: amendRelease(declared.release, { installed: false, settings: { ...settings, hookEvents } }),
    ...{ pin: undefined, dependencyPins: [], awaitsHook: false },
    resolution: Promise.resolve({ pinErrors: [], unresolved: false }),
    ...{ state: 'skipped', reason: declared.leftOut ?? 'It is to be uninstalled.' },
  }
}
