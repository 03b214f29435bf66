// Makes one release's RenderJob from the `helm template` call that helmfile makes for it.
import { Failure, messageOf } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import { amendRelease } from '../base/release.ts'
import { PinError } from '../charts/pin.ts'
import { chartPath, connectionFlags, flagValue, readDestination, type Call } from '../helm/call.ts'
import { findRefusedFlag } from '../helm/deploy.ts'
import { readValuesMode, type RenderJob } from '../helm/job.ts'
import { readValues } from '../helm/values.ts'
import { locateFlag } from '../helmfile/locate.ts'
import { readPatches } from '../helmfile/patches.ts'
import type { Preparation } from '../helmfile/preparation.ts'
import { asInUpgrade, predictUpgradeFlags } from '../helmfile/upgrade-flags.ts'
import { judgeSecrecy } from '../secrets/secrecy.ts'
import { renderAhead } from './render.ts'
import type { Resolver } from './resolve.ts'
import type { Prepared, ResolvedRelease } from './stack.ts'

/** How far a release got with helmfile. Without an outcome, its pin and its errors decide. */
export interface Attempt {
  readonly resolved: ResolvedRelease
  readonly pinErrors: readonly PinError[]
  readonly outcome?: Prepared<unknown>
}

/** What comes before its first `await` happens while helmfile waits, and the call's files still exist. */
export async function buildJob(
  resolver: Resolver,
  declared: ResolvedRelease,
  call: Call,
  preparation: Preparation,
  mayRender = true,
): Promise<Attempt> {
  const resolved = resolveAsCalled(resolver, declared, call)
  const { context } = resolved.run
  const reading = readJob(resolved, call, preparation)
  try {
    const [job, pinErrors] = await Promise.all([
      reading,
      reading.then((read) => (read ? checkUpgradeFlags(resolved, read) : [])),
      mayRender && renderAhead(resolved, reading),
    ])
    if (!job) return { resolved, pinErrors }
    // A stack that is only ever rendered, for another tool to deploy, still has its manifests checked.
    if (pinErrors.length > 0 && context.options.command !== 'validate') return { resolved, pinErrors }
    return { resolved, pinErrors, outcome: { state: 'prepared', job } }
  } catch (error) {
    if (error instanceof Failure || context.signal.aborted) throw error
    const message = `${resolved.release.chart} is no usable chart: ${messageOf(error)}.`
    const pinError = error instanceof PinError ? error : new PinError('render-failed', 'chart', message)
    return { resolved, pinErrors: (await resolved.resolution).unresolved ? [] : [pinError] }
  }
}

/** Asks helm whether it takes the flags that the deploy will give it. Rendering uses only some of them. */
async function checkUpgradeFlags(
  resolved: ResolvedRelease,
  { upgradeFlags }: RenderJob,
): Promise<PinError[]> {
  const { context } = resolved.run
  // Every release has one flag, which says what becomes of its deployed values.
  const reason = upgradeFlags.length > 1 && (await findRefusedFlag(context, 'upgrade', upgradeFlags))
  if (!reason) return []
  const flag = /--[\w-]+/.exec(reason)?.[0] ?? ''
  const message = `helm ${context.tools.helm.version} will refuse to deploy this release: ${reason}. Remove or correct the setting that gives "helm upgrade" that flag.`
  return [new PinError('helmfile-error', locateFlag(resolved, flag) ?? 'chart', message)]
}

/** `helmDefaults.args` can change the version and the cluster, and a hook can have made the chart or logged in. */
function resolveAsCalled(resolver: Resolver, resolved: ResolvedRelease, call: Call): ResolvedRelease {
  const version = chartPath(call) ? resolved.release.version : (flagValue(call, '--version') ?? '')
  const release = amendRelease(resolved.release, { version, ...readDestination(call) })
  const called = { ...resolved, release, connection: connectionFlags(call) }
  return resolver.mayChange(resolved) || version !== resolved.release.version
    ? resolver.resolve(called, true)
    : called
}

/** Nothing when the pin does not resolve. */
export async function readJob(
  resolved: ResolvedRelease,
  call: Call,
  preparation: Preparation,
): Promise<RenderJob | undefined> {
  const { release, declaration, connection, pin } = resolved
  const { context } = resolved.run
  const values = readValues(
    asInUpgrade(context, declaration, call),
    context.root,
    newFolder(context.scratch, 'values'),
  )
  const patches = readPatches(declaration, context.root)
  const path = chartPath(call)
  const needsCopy = path && (pin?.kind !== 'tarball' || preparation.isGenerated(path))
  const [copy, resolution] = await Promise.all([
    needsCopy ? preparation.chartAt(path, !declaration?.hasHook()) : undefined,
    resolved.resolution,
  ])
  const chart = copy ?? resolution.chart
  if (resolution.unresolved) return undefined
  if (!chart) throw new PinError('pin-not-found', 'chart', `${release.chart} has no chart at that path.`)

  context.secrets.allow(chart.name)
  const upgradeFlags = predictUpgradeFlags(context, declaration)
  return {
    ...{ release, chart, values, patches, connection, upgradeFlags, cwd: call.cwd },
    valuesMode: readValuesMode(upgradeFlags, values),
    capabilities: call.flags.filter(({ name }) => name === '--kube-version' || name === '--api-versions'),
    ...judgeSecrecy(context, resolved.run.inventory.target, resolved, values),
  }
}
