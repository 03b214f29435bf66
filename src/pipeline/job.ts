// Makes one release's RenderJob from the `helm template` call that helmfile makes for it.
import { Problem } from '../adapters/charts/pin.ts'
import { chartPath, connectionFlags, flagValue, readDestination, type Call } from '../adapters/helm/call.ts'
import { readValuesMode, type RenderJob } from '../adapters/helm/job.ts'
import { readValues } from '../adapters/helm/values.ts'
import { readPatches } from '../adapters/helmfile/patches.ts'
import type { Preparation } from '../adapters/helmfile/preparation.ts'
import { asInUpgrade, predictUpgradeFlags } from '../adapters/helmfile/upgrade-flags.ts'
import { amendRelease } from '../model/release.ts'
import { judgeSecrecy } from '../redaction/secrecy.ts'
import { Failure, messageOf } from '../support/failure.ts'
import { newFolder } from '../support/files.ts'
import { checkUpgradeFlags } from './upgrade-flags.ts'
import type { Resolver } from './resolve.ts'
import type { Prepared, ResolvedRelease } from './stack.ts'

/** How far a release got with helmfile. Without an outcome, its pin and its problems decide. */
export interface Attempt {
  readonly resolved: ResolvedRelease
  readonly problems: readonly Problem[]
  readonly outcome?: Prepared<unknown>
}

/** What comes before its first `await` happens while helmfile waits, and the call's files still exist. */
export async function buildJob(
  resolver: Resolver,
  declared: ResolvedRelease,
  call: Call,
  preparation: Preparation,
): Promise<Attempt> {
  const resolved = resolveAsCalled(resolver, declared, call)
  const { context, renderer } = resolved.run
  try {
    const job = await readJob(resolved, call, preparation)
    if (!job) return { resolved, problems: [] }
    // The render stage takes this render from the renderer. It is made now, beside helmfile's work on the others.
    const [problems] = await Promise.all([checkUpgradeFlags(resolved, job), renderer.render(job)])
    // A stack that is only ever rendered, for another tool to deploy, still has its manifests checked.
    if (problems.length > 0 && context.options.command !== 'validate') return { resolved, problems }
    return { resolved, problems, outcome: { state: 'prepared', job } }
  } catch (error) {
    if (error instanceof Failure || context.signal.aborted) throw error
    const message = `${resolved.release.chart} is no usable chart: ${messageOf(error)}.`
    const problem = error instanceof Problem ? error : new Problem('render-failed', 'chart', message)
    return { resolved, problems: (await resolved.resolution).unresolved ? [] : [problem] }
  }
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
  const { context, inventory } = resolved.run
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
  if (!chart) throw new Problem('pin-not-found', 'chart', `${release.chart} has no chart at that path.`)

  context.secrets.allow(chart.name)
  const upgradeFlags = predictUpgradeFlags(context, declaration)
  return {
    ...{ release, chart, values, patches, connection, upgradeFlags, cwd: call.cwd },
    valuesMode: readValuesMode(upgradeFlags, values),
    capabilities: call.flags.filter(({ name }) => name === '--kube-version' || name === '--api-versions'),
    ...judgeSecrecy(context, inventory, resolved, values),
  }
}
