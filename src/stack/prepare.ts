// The third stage: helmfile runs its hooks and prepares each release, and its call to helm becomes a RenderJob.
import { awaitedLater, settle } from '../base/async.ts'
import { at, textOf } from '../base/data.ts'
import { isFile } from '../base/files.ts'
import { isDeployed } from '../base/release.ts'
import { count } from '../base/words.ts'
import { isSelfContained } from '../charts/dependencies.ts'
import { PinError } from '../charts/pin.ts'
import type { Call } from '../helm/call.ts'
import { readHelmError } from '../helm/helm.ts'
import { plainJob } from '../helm/job.ts'
import { readValues } from '../helm/values.ts'
import { hasAnyHook } from '../helmfile/declaration.ts'
import { adviseOnEnvironment, missingFile } from '../helmfile/errors.ts'
import { locate } from '../helmfile/lines.ts'
import { Preparation } from '../helmfile/preparation.ts'
import { stateItems, stateSetting, type State } from '../helmfile/states.ts'
import { namedBy, recordTemplateCalls } from '../helmfile/template.ts'
import { judgeSecrecy } from '../secrets/secrecy.ts'
import { buildJob, type Attempt } from './job.ts'
import { hideInRenderError } from './other-secrets.ts'
import { reportPinErrors, Resolver } from './resolve.ts'
import {
  helmfileError,
  NOTHING,
  type DeclaredRelease,
  type HelmfileRun,
  type Prepared,
  type ResolvedRelease,
  type StageResult,
} from './stack.ts'

/** What `helm repo add` and `helm registry login` can mend. */
const CURED_BY_HOOKS = ['repo-unknown', 'pin-unauthorized']
const READS_OUTSIDE = /\bkubectl\b|\bk8s:\/\/|error calling (?:exec|envExec)/
const TOO_EARLY =
  '\nEvery release is rendered before any is deployed, and validate has no cluster. If this reads what an earlier release creates, apply that release first, with a selector.'

/** In a mode that renders nothing, it only waits for the pins. */
export async function prepare(
  run: HelmfileRun,
  declared: readonly DeclaredRelease[],
): Promise<StageResult<Prepared<ResolvedRelease>>> {
  const resolver = new Resolver(run)
  const releases = declared.map((release) => resolver.resolve(release))
  const attempts =
    run.context.options.mode === 'render'
      ? await attemptAll(resolver, releases)
      : { ...NOTHING, releases: releases.map((resolved): Attempt => ({ resolved, pinErrors: [] })) }
  return concludeAttempts(run, attempts)
}

export async function concludeAttempts(
  run: HelmfileRun,
  attempts: StageResult<Attempt>,
): Promise<StageResult<Prepared<ResolvedRelease>>> {
  const prepared = await Promise.all(attempts.releases.map(conclude))
  const pinErrors = new Map(prepared.map(({ release, pinErrors }) => [release, pinErrors]))
  return {
    ...attempts,
    releases: prepared.map(({ release }) => release),
    found: [...(await reportPinErrors(run, pinErrors)), ...attempts.found],
  }
}

async function conclude({ resolved, pinErrors, outcome }: Attempt) {
  const resolution = await resolved.resolution
  const { leftOut, awaitsHook } = resolved
  const isInvalid = resolution.unresolved || pinErrors.some(({ severity }) => severity === 'error')
  const reason =
    leftOut ??
    (awaitsHook && !isInvalid ? 'Its chart is missing, and a prepare hook may create it.' : undefined)
  const otherwise = reason
    ? ({ state: 'skipped', reason } as const)
    : ({ state: isInvalid ? 'invalid' : 'resolved' } as const)
  const release: Prepared<ResolvedRelease> = { ...resolved, ...(outcome ?? otherwise) }
  return { release, pinErrors: [...pinErrors, ...resolution.pinErrors] }
}

async function attemptAll(
  resolver: Resolver,
  releases: readonly ResolvedRelease[],
): Promise<StageResult<Attempt>> {
  const { run } = resolver
  const { context, inventory } = run
  if (releases.some(({ declaration }) => declaration?.hasHook())) await run.helmHome.fill(run.store)

  const deployed = releases.filter(({ release }) => isDeployed(release))
  const missing = new Map(deployed.map((entry) => [entry, findMissingFiles(resolver, entry)]))
  const isSafe = await Promise.all(
    deployed.map(async (entry) => !missing.get(entry)?.length && !(await endsHelmfile(resolver, entry))),
  )
  const wanted = deployed.filter((entry, index) => isSafe[index] && !entry.leftOut)

  const preparation = startPreparation(run, releases)
  const calls = new Map<ResolvedRelease, Promise<Attempt>>()
  const take = (entry: ResolvedRelease, call: Call) =>
    calls.set(entry, awaitedLater(buildJob(resolver, entry, call, preparation)))
  const recording = recordTemplateCalls(context, inventory, { deployed, wanted }, preparation, take)
  const { errors, unreached, stopped } = await recording.finally(() => settle([...calls.values()]))

  const explained = await explainByPins(resolver, errors)
  const [blamed, passedOver] = [new Set(errors.map(({ entry }) => entry)), new Set(unreached)]
  const attempt = (resolved: ResolvedRelease): Attempt => {
    const reason = 'helmfile stopped before it got to this release.'
    const outcome = passedOver.has(resolved) ? ({ state: 'skipped', reason } as const) : undefined
    return {
      resolved: explained.get(resolved) ?? resolved,
      pinErrors: missing.get(resolved) ?? [],
      outcome: blamed.has(resolved) ? { state: 'invalid' } : outcome,
    }
  }
  const { environment } = inventory.target
  const cause = `helmfile stopped before it got to ${count(unreached.length, 'release')}. Fix its errors, and run again.`
  return {
    releases: await inCallOrder(
      releases.map((entry) => !calls.has(entry) && attempt(entry)),
      calls.values(),
    ),
    found: [
      ...errors
        .filter(({ entry }) => !entry || !explained.has(entry))
        .map(({ message, place, entry }) =>
          helmfileError(
            message + (READS_OUTSIDE.test(message) ? TOO_EARLY : ''),
            entry?.release ?? environment,
            place,
          ),
        ),
      ...(stopped ? [] : unreached).map(({ release }) =>
        helmfileError('helmfile lists this release, but did not render it.', release, release.place),
      ),
    ],
    unchecked: unreached.length > 0 ? [{ cause }] : [],
    incomplete: blamed.has(undefined),
  }
}

/**
 * helmfile asks for the releases of a state file in the order of their needs, as it applies them. `listed` has the
 * releases that it did not ask for, and a gap for each that it did.
 */
export async function inCallOrder(
  listed: (Attempt | false)[],
  called: Iterable<Promise<Attempt>>,
): Promise<Attempt[]> {
  const left = (await Promise.all(called)).reverse()
  return listed.flatMap((attempt) => attempt || (left.pop() ?? []))
}

/** A release whose charts helmfile may ask for. */
export type Pinned = DeclaredRelease & Pick<ResolvedRelease, 'pin' | 'dependencyPins'>

/**
 * What answers helmfile while it fetches, builds and patches the charts of these releases. The list may grow
 * until `isWhole` says that no state file is left to read.
 */
export function startPreparation(
  run: HelmfileRun,
  releases: readonly Pinned[],
  isWhole = () => true,
): Preparation {
  const { context, store, renderer } = run
  let hasNothingToBuild: boolean | undefined
  return new Preparation(context, {
    store,
    get repositories() {
      return run.helmHome.repositories
    },
    get pins() {
      return releases.flatMap(({ pin, dependencyPins }) => [...(pin ? [pin] : []), ...dependencyPins])
    },
    get hasNothingToBuild() {
      return isWhole() && (hasNothingToBuild ??= maySkipSetup(run) && releases.every(isReadyMade))
    },
    renderInner: async (call, chart) => {
      const resolved = namedBy(call, releases)
      const exit = await renderer.renderInner(call, chart, resolved?.connection ?? [])
      if (!resolved || exit.code === 0) return exit
      // helmfile repeats helm's words when a chart that it wants to patch does not render.
      const values = readValues(call, context.root)
      const job = {
        ...plainJob(context, resolved.release, chart),
        values,
        ...judgeSecrecy(context, resolved.run.inventory.target, resolved, values),
      }
      return { ...exit, stderr: `Error: ${await hideInRenderError(context, job, readHelmError(exit))}\n` }
    },
  })
}

/** With --skip-deps helmfile also leaves out the repositories, among which it would refuse one without a name. */
function maySkipSetup({ inventory, helmHome }: HelmfileRun): boolean {
  const isNamed = (state: State) => stateItems(state, 'repositories').every(({ value }) => at(value, 'name'))
  return (
    !hasAnyHook(inventory.states, inventory.declarations) &&
    inventory.states.every(isNamed) &&
    !helmHome.repositories.some(({ throughHelm }) => throughHelm)
  )
}

function isReadyMade({ pin, declaration }: Pinned): boolean {
  if (!pin || !declaration || declaration.isPatched()) return false
  return pin.kind === 'local' ? isSelfContained(pin.path) : pin.kind === 'classic' || pin.kind === 'oci'
}

/** A chart that helmfile fetches itself ends its run for all releases when it is not there. */
export async function endsHelmfile(resolver: Resolver, resolved: ResolvedRelease): Promise<boolean> {
  if (resolved.pin?.kind === 'classic' && !resolved.declaration?.isPatched()) return false
  const { unresolved, pinErrors } = await resolved.resolution
  const mayPass = resolver.mayChange(resolved) && pinErrors.some(({ rule }) => CURED_BY_HOOKS.includes(rule))
  return unresolved && !mayPass
}

/** The releases at which helmfile stopped because their pins still fail now that the hooks have run. */
async function explainByPins(
  resolver: Resolver,
  errors: readonly { entry?: ResolvedRelease }[],
): Promise<Map<ResolvedRelease, ResolvedRelease>> {
  const explained = new Map<ResolvedRelease, ResolvedRelease>()
  for (const { entry } of errors) {
    if (!entry || !(await entry.resolution).unresolved) continue
    const again = resolver.resolve(entry, true)
    if ((await again.resolution).unresolved) explained.set(entry, again)
  }
  return explained
}

/** A missing values file ends helmfile's run for all releases. */
export function findMissingFiles(resolver: Resolver, entry: DeclaredRelease): PinError[] {
  const { declaration } = entry
  const handler =
    declaration?.field('missingFileHandler')?.value ??
    (declaration && stateSetting(declaration.state, 'missingFileHandler')) ??
    'Error'
  if (!declaration || handler !== 'Error' || resolver.mayBeCreated(entry)) return []
  return ['values', 'secrets']
    .flatMap((key) => declaration.items(key))
    .flatMap((item) => {
      const files = declaration.filesOf(item)
      if (!files || files.some(isFile)) return []
      const advice = files[0]?.includes('default') ? adviseOnEnvironment(declaration.state) : ''
      return new PinError('helmfile-error', locate(item), missingFile(textOf(item.value), files[0]) + advice)
    })
}
