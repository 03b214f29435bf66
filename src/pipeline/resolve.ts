// The second stage: what each release's pin means, and whether it resolves to a chart.
import { dirname, resolve } from 'node:path'
import { checkPin, holdsChart, type Checked } from '../adapters/charts/check.ts'
import {
  isSameUrl,
  parsePin,
  Problem,
  withTransport,
  type Pin,
  type PinPart,
  type Repository,
} from '../adapters/charts/pin.ts'
import { isExact } from '../adapters/charts/versions.ts'
import type { Declaration } from '../adapters/helmfile/declaration.ts'
import type { Entry } from '../adapters/helmfile/inventory.ts'
import { locate } from '../adapters/helmfile/lines.ts'
import { locatePart, locateVersions } from '../adapters/helmfile/locate.ts'
import { readLock } from '../adapters/helmfile/lock.ts'
import { declaredFor, repositoriesSeenBy } from '../adapters/helmfile/repositories.ts'
import { flagOverride } from '../adapters/helmfile/run.ts'
import { below, type State } from '../adapters/helmfile/states.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { amendRelease, isDeployed } from '../model/release.ts'
import { at, textOf } from '../support/data.ts'
import { remember } from '../support/maps.ts'
import { awaitedLater } from '../support/promises.ts'
import type { DeclaredRelease, HelmfileRun, ResolvedRelease } from './stack.ts'

export class Resolver {
  readonly run: HelmfileRun
  readonly #visible = new Map<State | undefined, Repository[]>()
  /** The state files that helmfile takes once a prepare hook has run. */
  readonly #afterHook: Set<State>

  constructor(run: HelmfileRun) {
    this.run = run
    const { states, declarations } = run.inventory
    const hooked = run.context.options.mode === 'render' && declarations.find((one) => one.hasHook('prepare'))
    this.#afterHook = new Set(hooked ? states.slice(states.indexOf(hooked.state)) : [])
  }

  /** Whether a prepare hook may yet write a release's files. Where hooks run, it may be another release's. */
  mayBeCreated({ declaration }: Entry): boolean {
    return (
      declaration !== undefined && (this.#afterHook.has(declaration.state) || declaration.hasHook('prepare'))
    )
  }

  /** With `hooksRan`, a chart that is missing will stay so. */
  resolve(declared: DeclaredRelease, hooksRan = false): ResolvedRelease {
    const { release, declaration } = declared
    const unpinned = {
      ...declared,
      pin: undefined,
      dependencyPins: [],
      awaitsHook: false,
      resolution: failWith(),
    }
    if (this.run.context.options.enabledOnly && !isDeployed(release)) return unpinned

    const pin = orProblem(() => this.#readOwnPin(declared))
    const isMissing = pin instanceof Problem || (pin.kind === 'local' && !holdsChart(pin.path))
    if (isMissing && !hooksRan && this.mayBeCreated(declared)) return { ...unpinned, awaitsHook: true }
    if (pin instanceof Problem) return { ...unpinned, resolution: failWith(pin) }

    const dependencies = this.#readDependencies(declaration)
    const resolution = Promise.all([
      this.#check(pin, declaration),
      failWith(...this.#findConflict(declared)),
      ...dependencies.map(({ checked }) => checked),
    ]).then((all) => ({
      chart: all[0].chart,
      problems: all.flatMap(({ problems }) => problems),
      unresolved: all.some(({ unresolved }) => unresolved),
    }))
    return {
      ...unpinned,
      release: 'repository' in pin ? amendRelease(release, { version: pin.version }) : release,
      pin,
      dependencyPins: dependencies.flatMap((one) => (one.pin instanceof Problem ? [] : one.pin)),
      resolution: awaitedLater(resolution),
    }
  }

  #repositories(declaration?: Declaration): Repository[] {
    const state = declaration?.state
    return remember(this.#visible, state, () =>
      repositoriesSeenBy(state, this.run.inventory.repositories, this.run.repositories),
    )
  }

  #check(pin: Pin | Problem, declaration?: Declaration): Promise<Checked> {
    if (pin instanceof Problem) return failWith(pin)
    const { helmfileFlags, mode } = this.run.context.options
    return checkPin(pin, {
      store: mode === 'offline' ? undefined : this.run.store,
      repositories: this.#repositories(declaration),
      skipDeps: helmfileFlags.render.includes('--skip-deps') || declaration?.setting('skipDeps') === true,
    })
  }

  #readDependencies(declaration?: Declaration): { pin: Pin | Problem; checked: Promise<Checked> }[] {
    return (declaration?.items('dependencies') ?? []).map((item) => {
      const field = (key: string) => textOf(at(item.value, key))
      const pin = orProblem(() => this.#readPin(field('chart'), field('version'), declaration))
      const placeOfPart = (part: PinPart) => locate(below(item, part === 'version' ? part : 'chart'))
      const checked = this.#check(pin, declaration).then(({ problems, unresolved }) => ({
        problems: problems.map((problem) => problem.placed(placeOfPart)),
        unresolved,
      }))
      return { pin, checked }
    })
  }

  #readOwnPin(entry: Entry): Pin {
    const { release, declaration } = entry
    const override = flagOverride(this.run.context, '--chart')
    const pin = this.#readPin(override ?? release.chart, release.version, declaration)
    if (pin.kind !== 'classic' && pin.kind !== 'oci') return pin
    // Before 1.4.3, helmfile lists the declared version of a locked release.
    const version = isExact(pin.version) ? pin.version : (readLock(entry)?.version ?? pin.version)
    const keyring = textOf(declaration?.setting('keyring'))
    const verify =
      declaration?.setting('verify') === true ? keyring && resolve(declaration.state.cwd, keyring) : undefined
    return { ...pin, version, verify }
  }

  #readPin(chart: string, version: string, declaration?: Declaration): Pin {
    const { options } = this.run.context
    const state = declaration?.state
    const folders = {
      state: state ? dirname(state.file) : options.workingDirectory,
      cwd: state?.cwd ?? options.workingDirectory,
    }
    const pin = parsePin(chart, version, { repositories: this.#repositories(declaration), folders })
    return withTransport(pin, options, (key) => declaration?.setting(key) === true)
  }

  #findConflict({ release, declaration }: Entry): Problem[] {
    const named = declaredFor(release.chart, declaration?.state, this.run.inventory.repositories)
    const [winner, own] = [named[0], named.find(({ state }) => state === declaration?.state)]
    if (!winner || !own || isSameUrl(winner.repository.url, own.repository.url)) return []
    const message = `An earlier state file gives the name "${own.repository.name}" to ${winner.repository.url}. helmfile keeps the first, so ${release.chart} would come from there. Choose another name.`
    return [new Problem('repo-conflict', locate(below(own.written, 'url')), message)]
  }
}

/** Puts each release's problems on their lines. Those of a release that is not deployed are at most warnings. */
export async function reportProblems(
  { context, inventory }: HelmfileRun,
  problems: ReadonlyMap<Entry, readonly Problem[]>,
): Promise<RawFinding[]> {
  const withVersion = [...problems].flatMap(([entry, some]) =>
    some.some(({ at }) => at === 'version') ? entry : [],
  )
  const versions = await locateVersions(context, inventory, withVersion)
  return [...problems].flatMap(([entry, some]) =>
    some.map(({ rule, severity, message, at }): RawFinding => {
      const { place = locatePart(inventory, entry, at), note } =
        (at === 'version' && versions.get(entry)) || {}
      const finding = findingOn(
        entry.release,
        { rule, severity, message: note ? `${message} ${note}` : message },
        place,
      )
      return isDeployed(entry.release) ? finding : { ...finding, capped: true }
    }),
  )
}

function failWith(...problems: Problem[]): Promise<Checked> {
  return Promise.resolve({ problems, unresolved: problems.length > 0 })
}

function orProblem(read: () => Pin): Pin | Problem {
  try {
    return read()
  } catch (error) {
    if (error instanceof Problem) return error
    throw error
  }
}
