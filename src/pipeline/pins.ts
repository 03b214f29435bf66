// Checks the pin of each release of a helmfile, and puts each problem on its line.
import { dirname, resolve } from 'node:path'
import type { Declaration } from '../adapters/helmfile/declaration.ts'
import type { Entry, Inventory } from '../adapters/helmfile/inventory.ts'
import { locate } from '../adapters/helmfile/lines.ts'
import { locatePart, locateVersions } from '../adapters/helmfile/locate.ts'
import { readLock } from '../adapters/helmfile/lock.ts'
import { declaredFor, visibleTo } from '../adapters/helmfile/repositories.ts'
import { flagOverride } from '../adapters/helmfile/run.ts'
import { below, type State, type StateValue } from '../adapters/helmfile/states.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { isDeployed } from '../model/release.ts'
import { checkPin, holdsChart, type Checked } from '../adapters/charts/check.ts'
import { userRepositories } from '../adapters/charts/helm-home.ts'
import {
  isSameUrl,
  parsePin,
  Problem,
  withTransport,
  type Pin,
  type PinPart,
  type Repository,
} from '../adapters/charts/pin.ts'
import type { ChartStore } from '../adapters/charts/store.ts'
import { isExact } from '../adapters/charts/versions.ts'
import { at, textOf } from '../support/data.ts'
import { distinctBy } from '../support/maps.ts'
import { awaitedLater } from '../support/promises.ts'

export interface PinCheck {
  pin?: Pin
  /** A prepare hook may yet create the chart. */
  awaitsHook: boolean
  result: Promise<Checked>
}

export class PinChecker {
  readonly #context: Context
  readonly #inventory: Inventory
  readonly #store: ChartStore | undefined
  readonly #ofUser: Repository[]
  /** The state files that helmfile takes once a prepare hook has run. */
  readonly #afterHook: Set<State>
  /** Every pin that was checked, those of ad hoc dependencies too. */
  readonly all: Pin[] = []

  /** Without a store, no repository is contacted. */
  constructor(context: Context, inventory: Inventory, store?: ChartStore) {
    this.#context = context
    this.#inventory = inventory
    this.#store = store
    this.#ofUser = userRepositories(context.env)
    const { states, declarations } = inventory
    const hooked = context.options.mode === 'render' && declarations.find((one) => one.hasHook('prepare'))
    this.#afterHook = new Set(hooked ? states.slice(states.indexOf(hooked.state)) : [])
  }

  repositoriesFor(declaration?: Declaration): Repository[] {
    const declared = visibleTo(declaration?.state, this.#inventory.repositories).map(
      ({ repository }) => repository,
    )
    return distinctBy([...declared, ...this.#ofUser], ({ name }) => name)
  }

  /** Whether a prepare hook may yet write a release's files. Where hooks run, it may be another release's. */
  mayBeCreated({ declaration }: Entry): boolean {
    return (
      declaration !== undefined && (this.#afterHook.has(declaration.state) || declaration.hasHook('prepare'))
    )
  }

  /** With `hooksRan`, a chart that is missing will stay so. */
  check(entry: Entry, hooksRan = false): PinCheck {
    const { release, declaration } = entry
    const settled = (...problems: Problem[]) => Promise.resolve({ problems, unresolved: problems.length > 0 })
    if (this.#context.options.enabledOnly && !isDeployed(release))
      return { awaitsHook: false, result: settled() }

    const pin = orProblem(() => this.#pinOf(entry))
    const isMissing = pin instanceof Problem || (pin.kind === 'local' && !holdsChart(pin.path))
    if (isMissing && !hooksRan && this.mayBeCreated(entry)) return { awaitsHook: true, result: settled() }
    if (pin instanceof Problem) return { awaitsHook: false, result: settled(pin) }
    if (pin.kind === 'classic' || pin.kind === 'oci') release.version = pin.version

    const dependencies =
      declaration?.items('dependencies').map((item) => this.#checkAdHoc(item, declaration)) ?? []
    const result = Promise.all([
      this.#check(pin, declaration),
      settled(...this.#conflicts(entry)),
      ...dependencies,
    ]).then((all) => ({
      chart: all[0].chart,
      problems: all.flatMap(({ problems }) => problems),
      unresolved: all.some(({ unresolved }) => unresolved),
    }))
    return { pin, awaitsHook: false, result: awaitedLater(result) }
  }

  async findingsOf(problems: Map<Entry, Problem[]>): Promise<RawFinding[]> {
    const withVersion = [...problems.keys()].filter((entry) =>
      problems.get(entry)?.some((problem) => problem.at === 'version'),
    )
    const versions = await locateVersions(this.#context, this.#inventory, withVersion)
    return [...problems].flatMap(([entry, some]) =>
      some.map((problem): RawFinding => {
        const located = problem.at === 'version' ? versions.get(entry) : undefined
        const place = located?.place ?? locatePart(this.#inventory, entry, problem.at)
        const finding = findingOn(entry.release, problem, place)
        if (located?.note) finding.message += ` ${located.note}`
        return isDeployed(entry.release) ? finding : { ...finding, capped: true }
      }),
    )
  }

  #check(pin: Pin, declaration?: Declaration): Promise<Checked> {
    this.all.push(pin)
    const skipDeps =
      this.#context.options.helmfileFlags.render.includes('--skip-deps') ||
      declaration?.setting('skipDeps') === true
    return checkPin(pin, { store: this.#store, repositories: this.repositoriesFor(declaration), skipDeps })
  }

  async #checkAdHoc(item: StateValue, declaration: Declaration): Promise<Checked> {
    const pin = orProblem(() =>
      this.#read(textOf(at(item.value, 'chart')), textOf(at(item.value, 'version')), declaration),
    )
    const { problems, unresolved } =
      pin instanceof Problem ? { problems: [pin], unresolved: true } : await this.#check(pin, declaration)
    const placeOfPart = (part: PinPart) => locate(below(item, part === 'version' ? part : 'chart'))
    return { problems: problems.map((problem) => problem.placed(placeOfPart)), unresolved }
  }

  #pinOf(entry: Entry): Pin {
    const { release, declaration } = entry
    const override = flagOverride(this.#context, '--chart')
    const pin = this.#read(override ?? release.chart, release.version, declaration)
    if (pin.kind !== 'classic' && pin.kind !== 'oci') return pin
    // Before 1.4.3, helmfile lists the declared version of a locked release.
    const version = isExact(pin.version) ? pin.version : (readLock(entry)?.version ?? pin.version)
    const keyring = textOf(declaration?.setting('keyring'))
    const verify =
      declaration?.setting('verify') === true ? keyring && resolve(declaration.state.cwd, keyring) : undefined
    return { ...pin, version, verify }
  }

  #read(chart: string, version: string, declaration?: Declaration): Pin {
    const { workingDirectory } = this.#context.options
    const state = declaration?.state
    const folders = {
      state: state ? dirname(state.file) : workingDirectory,
      cwd: state?.cwd ?? workingDirectory,
    }
    const pin = parsePin(chart, version, { repositories: this.repositoriesFor(declaration), folders })
    return withTransport(pin, this.#context.options, (key) => declaration?.setting(key) === true)
  }

  #conflicts({ release, declaration }: Entry): Problem[] {
    const named = declaredFor(release.chart, declaration?.state, this.#inventory.repositories)
    const [winner, own] = [named[0], named.find(({ state }) => state === declaration?.state)]
    if (!winner || !own || isSameUrl(winner.repository.url, own.repository.url)) return []
    const message = `An earlier state file gives the name "${own.repository.name}" to ${winner.repository.url}. helmfile keeps the first, so ${release.chart} would come from there. Choose another name.`
    return [new Problem('repo-conflict', locate(below(own.written, 'url')), message)]
  }
}

function orProblem(read: () => Pin): Pin | Problem {
  try {
    return read()
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}
