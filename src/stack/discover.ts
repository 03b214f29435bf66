// The first stage: which releases one entry file declares in one environment. No hook runs, and no chart is fetched.
import { relative, resolve } from 'node:path'
import { distinctBy, groupBy } from '../base/data.ts'
import { newFolder } from '../base/files.ts'
import type { RawFinding, Unchecked } from '../base/finding.ts'
import { amendRelease, labelOf, type Release } from '../base/release.ts'
import { count, didYouMean, listSome } from '../base/words.ts'
import { HelmHome } from '../charts/helm-home.ts'
import { connectionFlags, readDestination } from '../helm/call.ts'
import { requireOwnCluster } from '../helm/connection.ts'
import { explainLoad } from '../helmfile/errors.ts'
import { takeInventory, type Entry, type Inventory } from '../helmfile/inventory.ts'
import { locate } from '../helmfile/lines.ts'
import { locateValue, placeOfVersion } from '../helmfile/locate.ts'
import { undefinedNeeds } from '../helmfile/needs.ts'
import { repositoriesSeenBy } from '../helmfile/repositories.ts'
import { flagOverride, type Overrides, type Target } from '../helmfile/run.ts'
import { listDeclaredEnvironments, settingsAt } from '../helmfile/states.ts'
import { extraArgs } from '../helmfile/upgrade-flags.ts'
import { harvestStates } from '../secrets/harvest.ts'
import type { Context } from '../settings/context.ts'
import {
  helmfileError,
  type DeclaredRelease,
  type HelmfileRun,
  type Services,
  type StageResult,
} from './stack.ts'

/** A release that helmfile lists, and the way to its cluster. */
type ListedRelease = Pick<DeclaredRelease, 'release' | 'declaration' | 'connection'>

/** One entry file in one environment, with the releases that the selectors choose. */
export interface Listing {
  readonly inventory: Inventory
  readonly releases: readonly ListedRelease[]
}

export function discover(
  context: Context,
  inventory: Inventory,
  services: Services,
): StageResult<DeclaredRelease> {
  harvestStates(context, inventory)
  if (inventory.failure) {
    const { target } = inventory
    const errors = explainLoad(inventory.failure, inventory)
    const found = errors.map(({ message, place }) => helmfileError(message, target.environment, place))
    const cause = `helmfile could not load the state${describeTarget(context, target)}, so none of its releases was checked.`
    return { releases: [], found, unchecked: [{ cause }], incomplete: true }
  }

  const run = openRun(context, inventory, services)
  const wrongNeeds = findWrongNeeds(context, inventory)
  const blocked = new Set(context.options.mode === 'render' ? wrongNeeds.map(({ state }) => state) : [])
  const releases = inventory.entries.map((entry) =>
    declareRelease(run, entry, entry.declaration && blocked.has(entry.declaration.state)),
  )
  const { found, unchecked } = reviewInventory(run)
  requireOwnClusters(context, releases)
  return {
    releases,
    found: [...wrongNeeds.map(({ finding }) => finding), ...found],
    unchecked,
    incomplete: false,
  }
}

function describeTarget({ options, root }: Pick<Context, 'options' | 'root'>, target: Target): string {
  const entryPoint = relative(root, resolve(options.workingDirectory, target.file ?? ''))
  return ` in the environment ${target.environment}${entryPoint && ` of ${entryPoint}`}`
}

export function openRun(context: Context, inventory: Inventory, services: Services): HelmfileRun {
  const helmHome = new HelmHome(
    newFolder(context.scratch, 'helm'),
    context.env,
    context.options.workingDirectory,
  )
  helmHome.declare(repositoriesSeenBy(undefined, inventory.repositories, []))
  const env = { ...context.env, ...helmHome.env }
  return { ...services, store: services.store.within(env), inventory, helmHome, context: { ...context, env } }
}

/** For the commands that need neither charts nor repositories. */
export async function listDeclared(
  context: Context,
  target: Target,
): Promise<{ releases: ListedRelease[]; found: RawFinding[]; inventory: Inventory }> {
  const inventory = await takeInventory(context, target)
  harvestStates(context, inventory)
  const errors = inventory.failure ? explainLoad(inventory.failure, inventory) : []
  const releases = inventory.entries.map((entry) => connect(context, entry))
  for (const { release } of releases)
    for (const name of [release.name, release.namespace]) context.secrets.allow(name)
  return {
    releases,
    inventory,
    found: errors.map(({ message, place }) => helmfileError(message, target.environment, place)),
  }
}

function connect(context: Pick<Context, 'options'>, { release, declaration }: Entry): ListedRelease {
  // `helmDefaults.args` come last, so they can choose another cluster.
  const own = release.kubeContext ? [{ name: '--kube-context', value: release.kubeContext }] : []
  const flags = [...own, ...extraArgs(context, declaration, 'args')]
  const { kubeContext } = readDestination({ flags })
  return {
    release: amendRelease(release, { kubeContext }),
    declaration,
    connection: connectionFlags({ flags }),
  }
}

export function declareRelease(run: HelmfileRun, entry: Entry, isBlocked = false): DeclaredRelease {
  const { context } = run
  const { release, declaration, connection } = connect(context, entry)
  for (const name of [release.name, release.namespace, release.version]) context.secrets.allow(name)
  return {
    ...{ release, declaration, run, connection },
    leftOut:
      whyOff(release) ??
      (isBlocked ? 'helmfile renders nothing of a state file with a wrong need.' : undefined),
    placeOfVersion: () => placeOfVersion(context, entry).place,
    placeOfValue: (path) => locateValue(entry, path),
  }
}

/** Before any hook runs, since it may use the cluster before this process does. */
export function requireOwnClusters(context: Context, releases: readonly ListedRelease[]): void {
  const enabled = releases.filter(({ release }) => release.enabled)
  for (const { connection } of distinctBy(enabled, ({ connection }) => connection.join('\0')))
    requireOwnCluster(context, connection)
}

/** Logs how many releases there are, and gives what there is to say of the state files as a whole. */
export function reviewInventory({
  context,
  inventory,
}: HelmfileRun): Pick<StageResult<never>, 'found' | 'unchecked'> {
  const { entries, target } = inventory
  context.log.info(`Checking ${count(entries.length, 'release')}${describeTarget(context, target)}`)
  return {
    found: [...findSkippedStates(context.root, inventory), ...findOtherHelm(context, inventory)],
    unchecked: [...describeUntraced(context, entries), ...describeUnreadable(context.root, inventory)],
  }
}

function whyOff({ enabled, installed }: Release): string | undefined {
  if (!enabled) return 'Its condition is off.'
  return installed ? undefined : 'It is set to installed: false.'
}

function describeUntraced({ tools }: Pick<Context, 'tools'>, entries: readonly Entry[]): Unchecked[] {
  const labels = entries.flatMap(({ release, declaration }) => (declaration ? [] : labelOf(release)))
  if (labels.length === 0) return []
  const cause = `helmfile ${tools.helmfile?.version ?? ''} lists ${labels.join(', ')}, but its debug log does not show where they are declared. Their findings have no line, and their needs and settings were not read.`
  return [{ cause }]
}

function describeUnreadable(root: string, { states }: Inventory): Unchecked[] {
  return states
    .flatMap(({ skipped, layers }) => (skipped ? [] : layers.flat()))
    .filter(({ unreadable }) => unreadable)
    .map(({ file, offset, unreadable = '' }) => ({
      cause: `Only helmfile can read the part of ${relative(root, file)} that starts at line ${offset + 1}: ${unreadable}. It is deployed, but no check saw its settings.`,
    }))
}

/** Of the state files that have a selected release. */
export function findWrongNeeds(context: Overrides, { declarations, entries, target }: Inventory) {
  // A release that was not found in the state files may be the one that is needed.
  if (entries.some(({ declaration }) => !declaration)) return []
  const oneNamespace = flagOverride(context, '--namespace') !== undefined
  const releases = new Map(entries.map(({ declaration, release }) => [declaration, release]))
  return [...groupBy(declarations, ({ state }) => state)]
    .filter(([, siblings]) => siblings.some((declaration) => releases.has(declaration)))
    .flatMap(([state, siblings]) =>
      undefinedNeeds(siblings, oneNamespace).map(({ declaration, message, place }) => ({
        state,
        finding: helmfileError(message, releases.get(declaration) ?? target.environment, place),
      })),
    )
}

function findOtherHelm({ env, tools }: Pick<Context, 'env' | 'tools'>, { states }: Inventory): RawFinding[] {
  const settings = [
    { name: 'HELMFILE_HELM_BINARY', value: env.HELMFILE_HELM_BINARY, place: undefined },
    ...states
      .flatMap((state) => settingsAt(state, 'helmBinary').slice(-1))
      .map((written) => ({ name: 'helmBinary', value: written.value, place: locate(written) })),
  ]
  return settings
    .filter(({ value }) => value && value !== 'helm' && value !== tools.helm.path)
    .map(({ name, place }) => ({
      rule: 'setting-overridden',
      severity: 'notice',
      message: `${name} is not used: every call goes to helm ${tools.helm.version}, which helm-version chose. To use another program, put it on the PATH as helm and set helm-version to system.`,
      ...place,
    }))
}

function findSkippedStates(root: string, { states, target: { environment } }: Inventory): RawFinding[] {
  return states
    .filter(({ skipped }) => skipped)
    .map((state) => {
      const lists = settingsAt(state, 'environments')
      const declared = listDeclaredEnvironments(state)
      const hint = didYouMean(environment, declared)
      const others = declared.length > 0 ? ` It declares ${listSome(declared)}.` : ''
      const message = `${relative(root, state.file)} does not declare the environment "${environment}", so helmfile skips its releases without a word.`
      return {
        rule: 'state-skipped',
        severity: 'warning',
        message:
          message +
          (hint || `${others} Declare "${environment}" under environments, or except this finding.`),
        environment,
        ...(lists[0] ? locate(lists[0]) : { file: state.file, line: 1 }),
      }
    })
}
