// Discovers, resolves and prepares the releases of one entry file with one `helmfile template`, where the stages on
// their own would load the state twice. Each state file is taken up as helmfile renders it, and each of helmfile's
// calls must be one that was expected. At any doubt or error it gives nothing, and the stages run one by one.
import { availableParallelism } from 'node:os'
import { isDeepStrictEqual } from 'node:util'
import { awaitedLater, settle } from '../base/async.ts'
import { remember } from '../base/data.ts'
import { Failure } from '../base/failure.ts'
import { amendRelease, isDeployed, releaseKey } from '../base/release.ts'
import type { Repository } from '../charts/pin.ts'
import { chartPath, has, readDestination, type Call } from '../helm/call.ts'
import { isGuarded } from '../helm/connection.ts'
import { hasAnyHook } from '../helmfile/declaration.ts'
import { expectEntries, selectorsOf, type Expected } from '../helmfile/expected.ts'
import { describeStates, type Entry, type Inventory } from '../helmfile/inventory.ts'
import type { Preparation } from '../helmfile/preparation.ts'
import { DONE, refusal } from '../helmfile/relay.ts'
import { declaredFor, declaredIn, repositoriesSeenBy } from '../helmfile/repositories.ts'
import { clearCache, runHelmfile, withLazyCollector, type Target } from '../helmfile/run.ts'
import { withParents, type State } from '../helmfile/states.ts'
import { StateReader } from '../helmfile/trace.ts'
import { harvestStates } from '../secrets/harvest.ts'
import type { Context } from '../settings/context.ts'
import { declareRelease, findWrongNeeds, openRun, requireOwnClusters, reviewInventory } from './discover.ts'
import { buildJob, type Attempt } from './job.ts'
import type { LockedClusters } from './locked-clusters.ts'
import {
  concludeAttempts,
  endsHelmfile,
  findMissingFiles,
  inCallOrder,
  startPreparation,
  type Pinned,
} from './prepare.ts'
import { Resolver } from './resolve.ts'
import type {
  DeclaredRelease,
  HelmfileRun,
  Prepared,
  ResolvedRelease,
  Services,
  StageResult,
} from './stack.ts'

export type Loaded = StageResult<Prepared<ResolvedRelease>> & { inventory: Inventory }

/** An expected release, and how far it has got. */
interface Awaited extends Pick<Expected, 'isConditional'> {
  readonly declared: DeclaredRelease
  readonly state: State
  readonly resolver: Resolver
  /** How many repositories were known when it was taken up. */
  readonly repositories: number
  resolved?: ResolvedRelease
  isCalled?: boolean
}

export class SingleLoad {
  readonly #run: HelmfileRun
  readonly #reader: StateReader
  readonly #locked: LockedClusters | undefined
  readonly #preparation: Preparation
  readonly #awaited: Awaited[] = []
  readonly #byName = new Map<string, Awaited[]>()
  /** In the order of helmfile's calls. */
  readonly #attempts: Promise<Attempt>[] = []
  readonly #pinned: Pinned[] = []
  /** Repositories that a release names before helmfile has come to the parent file that declares them. */
  readonly #ofParents: Repository[] = []
  /** helmfile's calls wait for this: the charts that it will ask for, and the indexes that hooks need, are there. */
  #ready = Promise.resolve()
  #hasHooks = false
  #isListed = false
  #isInDoubt = false

  constructor(context: Context, target: Target, services: Services, locked?: LockedClusters) {
    this.#run = openRun(context, describeStates(context, target, []), services)
    this.#reader = new StateReader(context, target)
    this.#locked = locked
    this.#preparation = startPreparation(this.#run, this.#pinned, () => this.#isWhole())
  }

  async load(): Promise<Loaded | undefined> {
    const { context, inventory } = this.#run
    await this.#catchUp()
    const isWell = !this.#isInDoubt && (await this.#template().finally(() => settle(this.#attempts)))
    context.signal.throwIfAborted()
    if (isWell && !this.#isInDoubt && this.#isConfirmed() && !(await this.#mayNeedLaterRepository()))
      return this.#conclude()
    clearCache(context, inventory.target)
    return undefined
  }

  async #template(): Promise<boolean> {
    const { context, inventory } = this.#run
    const { options } = context
    // Two releases' hooks must not run at once, and a state that is yet to be rendered may have some.
    const isHookless = this.#isWhole() && !this.#hasHooks
    const concurrency = `--concurrency=${isHookless ? availableParallelism() : 1}`
    const releases = this.#isWhole() ? inventory.declarations.length : undefined
    const tuned = this.#hasHooks ? context : withLazyCollector(context, releases)
    const { code } = await runHelmfile(tuned, inventory.target, {
      args: ['template', concurrency, ...this.#preparation.flags, ...options.helmfileFlags.render],
      selectors: options.selectors,
      answer: (call) => this.#answer(call),
      onLog: this.#isWhole() && !this.#hasUninstalls() ? undefined : (text) => this.#reader.trace.write(text),
    })
    await this.#reader.catchUp()
    // A state that is still not read was never rendered, so the reading has gone astray.
    if (code !== 0 || !this.#reader.isDone) return false
    await this.#catchUp()
    await this.#ready
    return true
  }

  async #answer(call: Call) {
    await this.#catchUp()
    // helmfile asks for helm's version before the first hook of all. No call need come before a later one.
    if (!this.#isWhole() && isGuarded(this.#run.context)) this.#isInDoubt = true
    // A chart that helmfile makes is rendered while it waits, and the cluster cannot be read before the lock is held.
    const mayRender = !this.#locked || this.#isListed
    if (!mayRender && call.command === 'template' && has(call, '--output-dir')) this.#isInDoubt = true
    await this.#ready
    if (this.#isInDoubt) return refusal('the state is loaded again')
    const prepared = this.#preparation.answer(call)
    if (prepared || call.command !== 'template') return prepared

    const awaited = this.#byName.get(call.operands[0] ?? '')?.find((namesake) => isMeant(namesake, call))
    if (!awaited) {
      this.#isInDoubt = true
      return refusal('the release was not expected')
    }
    const { resolver, declared, resolved = resolver.resolve(declared) } = awaited
    Object.assign(awaited, { resolved, isCalled: true })
    this.#attempts.push(awaitedLater(buildJob(resolver, resolved, call, this.#preparation, mayRender)))
    return DONE
  }

  /** Every call that was sure to come has come. An uninstall makes none, so helmfile's own count must cover those. */
  #isConfirmed(): boolean {
    const enabled = this.#awaited.filter(({ isCalled, isConditional }) => isCalled === true || !isConditional)
    return (
      enabled.every(({ isCalled, declared }) => isCalled === true || !declared.release.installed) &&
      (!this.#hasUninstalls() || this.#reader.trace.selected === enabled.length)
    )
  }

  /** A pin that did not resolve may name a repository of a state file that came after its own. */
  async #mayNeedLaterRepository(): Promise<boolean> {
    const early = this.#awaited.filter(
      ({ repositories }) => repositories < this.#run.helmHome.repositories.length,
    )
    const resolutions = await Promise.all(early.flatMap(({ resolved }) => resolved?.resolution ?? []))
    return resolutions.some(({ unresolved }) => unresolved)
  }

  #hasUninstalls(): boolean {
    return this.#run.inventory.declarations.some(({ spec }) => spec.installed === false)
  }

  #isWhole(): boolean {
    return this.#reader.isDone && this.#reader.states.length === this.#run.inventory.states.length
  }

  async #catchUp(): Promise<void> {
    if (!this.#isWhole()) await this.#reader.catchUp()
    const states = this.#reader.states.slice(this.#run.inventory.states.length)
    try {
      if (states.length > 0 && !this.#isInDoubt) this.#isInDoubt = !this.#takeUp(states)
    } catch (error) {
      // It may be about a release that turns out to be off. If not, the stages will meet it again.
      if (!(error instanceof Failure)) throw error
      this.#isInDoubt = true
    }
  }

  /** Adds the states to the inventory, and starts to fetch their charts. False unless all is as it should be. */
  #takeUp(states: State[]): boolean {
    const run = this.#run
    const { context, inventory } = run
    const parts = states.map((state) => describeStates(context, inventory.target, [state]))
    const expected: Expected[] = []
    for (const [index, part] of parts.entries()) {
      const entries = expectEntries(context, inventory.target, states[index] as State, part.declarations)
      if (!entries || findWrongNeeds(context, { ...part, entries }).length > 0) return false
      harvestStates(context, { ...part, entries })
      inventory.states.push(...part.states)
      inventory.repositories.push(...part.repositories)
      inventory.declarations.push(...part.declarations)
      this.#hasHooks ||= hasAnyHook(part.states, part.declarations)
      expected.push(...entries)
    }
    if (!this.#declareRepositories(expected)) return false

    const resolver = new Resolver(run)
    const added = expected.map((entry) => this.#await(entry, resolver))
    const declared = this.#awaited.map(({ declared }) => declared)
    // A call does not say which state file it comes from.
    if (new Set(declared.map(({ release }) => releaseKey(release))).size < declared.length) return false
    requireOwnClusters(
      context,
      added.map(({ declared }) => declared),
    )
    if (this.#isWhole() && !declared.some(({ release }) => isDeployed(release))) return false
    if (this.#isWhole() && !this.#awaited.some(({ isConditional }) => isConditional)) this.#list(declared)

    const certain = added.flatMap(({ resolved, isConditional }) =>
      resolved && !isConditional && isDeployed(resolved.release) ? resolved : [],
    )
    if (certain.some((resolved) => findMissingFiles(resolver, resolved).length > 0)) return false
    this.#ready = awaitedLater(this.#ready.then(() => this.#awaitCharts(resolver, certain)))
    return true
  }

  /** False when another file has given a parent's repository name to something else, since the first one wins. */
  #declareRepositories(expected: Expected[]): boolean {
    const { context, inventory, helmHome } = this.#run
    const declared = repositoriesSeenBy(undefined, inventory.repositories, [])
    for (const { release, declaration } of expected) {
      if ([...declared, ...this.#ofParents].some(({ name }) => release.chart.startsWith(`${name}/`))) continue
      const above = withParents(declaration.state).slice(1)
      const inParents = above.flatMap((parent) => declaredIn(parent, context.env))
      const [named] = declaredFor(release.chart, undefined, inParents)
      if (named) this.#ofParents.push(named.repository)
    }
    helmHome.declare([...this.#ofParents, ...declared])
    return this.#ofParents.every((early) =>
      declared.every((repository) => repository.name !== early.name || isDeepStrictEqual(repository, early)),
    )
  }

  #await(entry: Expected, resolver: Resolver): Awaited {
    const { isConditional, declaration } = entry
    const declared = declareRelease(this.#run, entry)
    // With enabled-only, the repository of a release that is off must not be asked.
    const resolved =
      isConditional && this.#run.context.options.enabledOnly ? undefined : resolver.resolve(declared)
    const [pin, ...dependencyPins] = resolved ? [] : resolver.listPins(declared)
    const repositories = this.#run.helmHome.repositories.length
    const awaited = { declared, state: declaration.state, resolver, repositories, resolved, isConditional }
    this.#pinned.push(resolved ?? { ...declared, pin, dependencyPins })
    this.#awaited.push(awaited)
    remember(this.#byName, declared.release.name, () => []).push(awaited)
    return awaited
  }

  /** A run that is bound to fail must not start hooks that the next would run again. */
  async #awaitCharts(resolver: Resolver, releases: ResolvedRelease[]): Promise<void> {
    const { helmHome, store } = this.#run
    if (this.#hasHooks) await helmHome.fill(store)
    const ends = await Promise.all(releases.map((resolved) => endsHelmfile(resolver, resolved)))
    this.#isInDoubt ||= ends.includes(true)
  }

  /** Once it is known which releases there are, and which of them are enabled. */
  #list(releases: readonly DeclaredRelease[]): void {
    const { inventory } = this.#run
    inventory.entries = releases.map(({ release, declaration }): Entry => ({ release, declaration }))
    this.#isListed = true
    this.#locked?.expect({ inventory, releases })
  }

  async #conclude(): Promise<Loaded | undefined> {
    const run = this.#run
    const listed = this.#awaited.flatMap((awaited): Awaited | [] => {
      if (awaited.isCalled || !awaited.isConditional) return awaited
      // Under a selector, helmfile does not even list a release that is off.
      if (selectorsOf(run.context, awaited.state).length > 0) return []
      const { release, declaration } = awaited.declared
      const off = { release: amendRelease(release, { enabled: false }), declaration }
      return { ...awaited, declared: declareRelease(run, off), resolved: undefined }
    })
    if (!this.#isListed) this.#list(listed.map(({ declared }) => declared))
    const review = reviewInventory(run)
    const uncalled = listed.map(
      ({ isCalled, resolved, resolver, declared }) =>
        !isCalled && { resolved: resolved ?? resolver.resolve(declared), pinErrors: [] },
    )
    const releases = await inCallOrder(uncalled, this.#attempts)
    const prepared = await concludeAttempts(run, { releases, found: [], unchecked: [], incomplete: false })
    if (prepared.releases.length === 0) return undefined
    const found = [...prepared.found, ...review.found]
    return { ...prepared, found, unchecked: review.unchecked, inventory: run.inventory }
  }
}

/** A chart that helmfile has fetched or found is named by its path, and any other as it is declared. */
function isMeant({ declared: { release }, isCalled }: Awaited, call: Call): boolean {
  const { namespace, kubeContext } = readDestination(call)
  return (
    !isCalled &&
    isDeployed(release) &&
    release.namespace === namespace &&
    release.kubeContext === kubeContext &&
    (chartPath(call) !== undefined || call.operands[1] === release.chart)
  )
}
