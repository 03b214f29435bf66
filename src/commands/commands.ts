// Each command, as its steps.
import { Clusters } from '../cluster/cluster.ts'
import { applySteps, requireHelmDiff } from '../deploy/apply.ts'
import { digestOf } from '../deploy/digest.ts'
import { planSteps, stuckReleases, type Step } from '../deploy/plan.ts'
import type { Context } from '../model/context.ts'
import { apisOf } from '../model/manifest.ts'
import { keyOf } from '../model/release.ts'
import { ChartStore } from '../pins/store.ts'
import { rehearse as rehearseStacks } from '../rehearsal/rehearse.ts'
import { replayOf } from '../rehearsal/replay.ts'
import { readSupplied } from '../rehearsal/supplied.ts'
import { judge } from '../settings/policy.ts'
import { Failure } from '../support/failure.ts'
import { newFolder } from '../support/files.ts'
import { installControlPlane } from '../tools/install.ts'
import { changesSince, loadBase } from '../validation/base.ts'
import { checkContracts } from '../validation/contracts.ts'
import { checkManifests } from '../validation/manifests.ts'
import { readsCluster } from '../validation/renderer.ts'
import { loadStack } from '../validation/stack.ts'
import { isBlocked, type Stack, type Subject } from '../validation/subject.ts'
import type { Draft } from './draft.ts'
import { gitCredentials } from './github.ts'

export async function validate(
  context: Context,
  draft: Draft,
  clusters?: Clusters,
): Promise<{ stack: Stack; base?: Stack }> {
  const { options, log } = context
  const store = new ChartStore(context)
  log.section('Validate')
  const stack = await loadStack(context, store, clusters)
  draft.addStack(stack)

  const base = options.baseRef
    ? await loadBase(context, options.baseRef, store, gitCredentials(context))
    : undefined
  draft.found.push(...(base?.found ?? []))
  if (base?.stack) {
    draft.comparedWith = options.baseRef
    for (const [release, change] of changesSince(context, base.stack, stack)) draft.addChange(release, change)
  }

  draft.found.push(...(await checkManifests(context, stack, { clusters, base: base?.stack })))
  const contracts = await checkContracts(context, stack)
  draft.found.push(...contracts.findings)
  draft.unchecked.push(...contracts.unchecked)
  return { stack, base: base?.stack }
}

/** Gives the steps, unless a release cannot be deployed. */
export async function plan(context: Context, draft: Draft): Promise<Step[] | undefined> {
  const clusters = new Clusters(context)
  draft.clusters = clusters.reports
  const { stack } = await validate(context, draft, clusters)
  // A plan still shows what it can; an apply that will not start has nothing to show.
  if (isBlocked(stack) && context.options.command === 'apply') return undefined

  const steps = await planSteps(context, stack, clusters)
  for (const { release, change } of steps) draft.addChange(release, change)
  if (steps.length > 0) draft.comparedWith = 'the cluster'
  draft.found.push(...stuckReleases(steps, context.options.command === 'apply' ? 'error' : 'warning'))
  if (isBlocked(stack) || steps.length === 0) return undefined
  draft.planDigest = digestOf(steps)
  return steps
}

export async function apply(context: Context, draft: Draft): Promise<void> {
  const { options, config } = context
  const steps = await plan(context, draft).finally(() => draft.markNotAttempted())

  const isStuck = draft.found.some(({ rule }) => rule === 'release-stuck')
  if (isStuck || judge(draft.found, config, options).fails) {
    draft.failureReason = isStuck ? 'release-stuck' : 'validation-failed'
    return
  }
  if (!steps)
    throw new Failure(
      'validation-failed',
      'apply needs at least one release, and each must resolve and render, whatever fail-on and the config say.',
    )
  if (options.planDigest && options.planDigest !== draft.planDigest)
    throw new Failure(
      'plan-changed',
      'A chart, a value, the set of releases, a deployed revision, the environment or the cluster is not what it was in the plan. The changes below are what would be applied now.',
    )
  requireHelmDiff(context, steps)

  context.log.section('Apply')
  const { results, found } = await applySteps(context, steps)
  for (const [{ release }, result] of results) draft.update(release, result)
  draft.found.push(...found)
  if (found.length > 0) draft.failureReason = 'apply-failed'
}

export async function rehearse(context: Context, draft: Draft): Promise<void> {
  const { options, config, env, log, signal, scratch } = context
  const supplied = readSupplied(context)
  const programs = await installControlPlane(options, { dir: newFolder(scratch, 'tools'), env, log, signal })
  const apiVersions = [...options.apiVersions, ...supplied.flatMap(apisOf)]
  const { stack, base } = await validate({ ...context, options: { ...options, apiVersions } }, draft).finally(
    () => draft.markNotAttempted(),
  )

  // Validation's lookup finds nothing, so a release that may need a supplied object is left to the server.
  const awaitsServer = ({ origin, job, render }: Subject) =>
    origin && job && !render && supplied.length > 0 && readsCluster(job)
  if (isBlocked({ ...stack, subjects: stack.subjects.filter((subject) => !awaitsServer(subject)) })) {
    const message = 'Nothing was rehearsed, because not every release resolves and renders.'
    if (!judge(draft.found, config, options).findings.some(({ severity }) => severity === 'error'))
      throw new Failure('validation-failed', message)
    draft.unchecked.push(message)
    return
  }
  const waiting = stack.subjects.filter(awaitsServer).map(({ release }) => release.name)
  const kept = draft.found.filter(
    ({ rule, release = '' }) => rule !== 'render-failed' || !waiting.includes(release),
  )
  draft.found.splice(0, Infinity, ...kept)
  if (waiting.length > 0)
    draft.unchecked.push(
      `The manifest rules did not see what renders only on a cluster: ${waiting.join(', ')}.`,
    )
  if (!base)
    draft.unchecked.push(
      `There is no ${options.baseRef ? 'usable base' : 'base-ref'}, so this was a first install, and no upgrade was rehearsed.`,
    )

  log.section('Rehearse')
  const ofHelmfile = (one?: Stack) => one?.subjects.filter(({ origin }) => origin) ?? []
  const replays = (one?: Stack) =>
    ofHelmfile(one)
      .filter((subject) => subject.render ?? awaitsServer(subject))
      .flatMap((subject) => replayOf(context, subject) ?? [])
  const releases = ofHelmfile(stack).map(({ release }) => release)
  const removed = releases.filter(({ enabled, installed }) => enabled && !installed)
  const stacks = { base: replays(base), head: replays(stack), removed }
  const { outcomes, findings, unchecked, clusters } = await rehearseStacks(
    context,
    programs,
    stacks,
    supplied,
  )

  for (const { release, chart } of stacks.head) draft.update(release, { version: chart.version })
  for (const release of releases) draft.update(release, outcomes.get(keyOf(release)) ?? {})
  for (const { release } of stacks.base.filter(({ release }) => !outcomes.has(keyOf(release)))) {
    const reason = 'It is no longer declared or enabled, so it stays installed, as it would after apply.'
    const listed = releases.find((other) => keyOf(other) === keyOf(release)) ?? release
    draft.update(listed, { status: 'skipped', reason, change: undefined })
  }
  draft.found.push(...findings)
  draft.unchecked.push(...unchecked)
  draft.clusters = clusters
}
