// The second stage: what each release's pin means, and whether it resolves to a chart.
import { dirname } from 'node:path'
import { awaitedLater } from '../base/async.ts'
import { at, remember, textOf } from '../base/data.ts'
import { about, findingOn, type RawFinding } from '../base/finding.ts'
import { amendRelease, isDeployed } from '../base/release.ts'
import { withAccess } from '../charts/access.ts'
import { checkPin, holdsChart, type Checked } from '../charts/check.ts'
import { withAddedRepositories } from '../charts/helm-home.ts'
import { isSameUrl, parsePin, PinError, type Pin, type PinPart, type Repository } from '../charts/pin.ts'
import { isExact } from '../charts/versions.ts'
import type { Declaration } from '../helmfile/declaration.ts'
import type { Entry } from '../helmfile/inventory.ts'
import { locate } from '../helmfile/lines.ts'
import { locatePart, locateVersions } from '../helmfile/locate.ts'
import { readLock } from '../helmfile/lock.ts'
import { declaredFor, repositoriesSeenBy } from '../helmfile/repositories.ts'
import { flagOverride } from '../helmfile/run.ts'
import { below, stateSetting, type State } from '../helmfile/states.ts'
import { extraArgs } from '../helmfile/upgrade-flags.ts'
import { isSilenced } from '../settings/config.ts'
import type { DeclaredRelease, HelmfileRun, ResolvedRelease } from './stack.ts'

/** A release, with the repositories that its chart references can name. */
interface Scoped extends Entry {
  readonly repositories: Repository[]
}

export class Resolver {
  readonly run: HelmfileRun
  readonly #visible = new Map<State | undefined, Repository[]>()
  /** The state files that helmfile takes once a prepare hook has run. */
  readonly #afterHook: Set<State>

  constructor(run: HelmfileRun) {
    this.run = run
    const { states, declarations } = run.inventory
    const hooked =
      run.context.options.mode === 'render' && declarations.find((entry) => entry.hasHook('prepare'))
    this.#afterHook = new Set(hooked ? states.slice(states.indexOf(hooked.state)) : [])
  }

  /** Whether a prepare hook may yet write a release's files. Where hooks run, it may be another release's. */
  mayBeCreated({ declaration }: Entry): boolean {
    return (
      declaration !== undefined && (this.#afterHook.has(declaration.state) || declaration.hasHook('prepare'))
    )
  }

  /** Whether helmfile may yet change how a release's chart is reached, so that its pin must be resolved again. */
  mayChange(resolved: ResolvedRelease): boolean {
    const { pin } = resolved
    return (
      this.mayBeCreated(resolved) ||
      (pin !== undefined && 'repository' in pin && pin.repository.throughHelm === true)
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

    const known = this.#repositories(declaration)
    const repositories = hooksRan ? withAddedRepositories(this.run.context, known) : known
    const scoped = { release, declaration, repositories }
    const pin = orPinError(() => this.#readOwnPin(scoped))
    const isMissing = pin instanceof PinError || (pin.kind === 'local' && !holdsChart(pin.path))
    if (isMissing && !hooksRan && this.mayBeCreated(declared)) return { ...unpinned, awaitsHook: true }
    if (pin instanceof PinError)
      return { ...unpinned, resolution: failWith(declaration ? pin : this.#untraced(declared)) }

    const dependencies = this.#readDependencies(scoped)
    const resolution = Promise.all([
      this.#check(pin, scoped),
      failWith(...this.#findConflict(declared)),
      ...dependencies.map(({ checked }) => checked),
    ]).then((all) => ({
      chart: all[0].chart,
      pinErrors: all.flatMap(({ pinErrors }) => pinErrors),
      unresolved: all.some(({ unresolved }) => unresolved),
    }))
    return {
      ...unpinned,
      release: 'repository' in pin ? amendRelease(release, { version: pin.version }) : release,
      pin,
      dependencyPins: dependencies.flatMap(({ pin }) => (pin instanceof PinError ? [] : pin)),
      resolution: awaitedLater(resolution),
    }
  }

  /** Those of a release and its ad hoc dependencies, with nothing fetched. */
  listPins({ release, declaration }: Entry): Pin[] {
    const scoped = { release, declaration, repositories: this.#repositories(declaration) }
    const ofDependencies = (declaration?.items('dependencies') ?? []).map(({ value }) =>
      this.#readDependencyPin(value, scoped),
    )
    return [orPinError(() => this.#readOwnPin(scoped)), ...ofDependencies].flatMap((pin) =>
      pin instanceof PinError ? [] : pin,
    )
  }

  /** The repository may be declared beside the release, in the part of the state that is not known. */
  #untraced({ release }: Entry): PinError {
    const version = this.run.context.tools.helmfile?.version ?? ''
    const message = `The repository of ${release.chart} is not known, because the debug log of helmfile ${version} does not show the state file that declares this release. Please report this.`
    return new PinError('helmfile-error', 'chart', message)
  }

  #repositories(declaration?: Declaration): Repository[] {
    const state = declaration?.state
    return remember(this.#visible, state, () =>
      repositoriesSeenBy(state, this.run.inventory.repositories, this.run.helmHome.repositories),
    )
  }

  #check(pin: Pin | PinError, { release, declaration, repositories }: Scoped): Promise<Checked> {
    if (pin instanceof PinError) return failWith(pin)
    const { helmfileFlags, mode } = this.run.context.options
    return checkPin(pin, {
      store: mode === 'offline' ? undefined : this.run.store,
      repositories,
      acceptsWrongDigest: isSilenced(this.run.context.config, { rule: 'pin-corrupt', ...about(release) }),
      skipDeps:
        helmfileFlags.render.includes('--skip-deps') ||
        (declaration?.spec.skipDeps ?? declaration?.defaults.skipDeps),
    })
  }

  #readDependencies(scoped: Scoped): { pin: Pin | PinError; checked: Promise<Checked> }[] {
    return (scoped.declaration?.items('dependencies') ?? []).map((item) => {
      const pin = this.#readDependencyPin(item.value, scoped)
      const placeOfPart = (part: PinPart) => locate(below(item, part === 'version' ? part : 'chart'))
      const checked = this.#check(pin, scoped).then(({ pinErrors, unresolved }) => ({
        pinErrors: pinErrors.map((pinError) => pinError.placed(placeOfPart)),
        unresolved,
      }))
      return { pin, checked }
    })
  }

  #readDependencyPin(dependency: unknown, scoped: Scoped): Pin | PinError {
    const field = (key: string) => textOf(at(dependency, key))
    return orPinError(() => ({
      ...this.#readPin(field('chart'), field('version'), scoped),
      verify: undefined,
    }))
  }

  #readOwnPin(scoped: Scoped): Pin {
    const { release } = scoped
    const override = flagOverride(this.run.context, '--chart')
    const pin = this.#readPin(override ?? release.chart, release.version, scoped)
    if (!('repository' in pin) || isExact(pin.version)) return pin
    // Before 1.4.3, helmfile lists the declared version of a locked release.
    return { ...pin, version: readLock(scoped)?.version ?? pin.version }
  }

  #readPin(chart: string, version: string, { declaration, repositories }: Scoped): Pin {
    const { context } = this.run
    const state = declaration?.state
    const cwd = state?.cwd ?? context.options.workingDirectory
    const folders = { state: state ? dirname(state.file) : cwd, cwd }
    return withAccess(parsePin(chart, version, { repositories, folders }), {
      release: (key) => at(declaration?.spec, key) ?? declaration?.field(key)?.value,
      defaults: (key) =>
        at(declaration?.defaults, key) ?? (state && stateSetting(state, 'helmDefaults', key)),
      flags: ['syncArgs', 'args'].flatMap((key) => extraArgs(context, declaration, key)),
      cwd,
    })
  }

  #findConflict({ release, declaration }: Entry): PinError[] {
    const named = declaredFor(release.chart, declaration?.state, this.run.inventory.repositories)
    const [winner, own] = [named[0], named.find(({ state }) => state === declaration?.state)]
    if (!winner || !own || isSameUrl(winner.repository.url, own.repository.url)) return []
    const message = `An earlier state file gives the name "${own.repository.name}" to ${winner.repository.url}. helmfile keeps the first, so ${release.chart} would come from there. Choose another name.`
    return [new PinError('repo-conflict', locate(below(own.written, 'url')), message)]
  }
}

/** Puts each release's errors on their lines. Those of a release that is not deployed are at most warnings. */
export async function reportPinErrors(
  { context, inventory }: HelmfileRun,
  pinErrors: ReadonlyMap<Entry, readonly PinError[]>,
): Promise<RawFinding[]> {
  const withVersion = [...pinErrors].flatMap(([entry, some]) =>
    some.some(({ at }) => at === 'version') ? entry : [],
  )
  const versions = await locateVersions(context, inventory, withVersion)
  return [...pinErrors].flatMap(([entry, some]) =>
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

function failWith(...pinErrors: PinError[]): Promise<Checked> {
  return Promise.resolve({ pinErrors, unresolved: pinErrors.length > 0 })
}

function orPinError(read: () => Pin): Pin | PinError {
  try {
    return read()
  } catch (error) {
    if (error instanceof PinError) return error
    throw error
  }
}
