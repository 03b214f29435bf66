import { Failure } from '../base/failure.ts'
import { newFolder } from '../base/files.ts'
import type { RawFinding } from '../base/finding.ts'
import { servedApis } from '../base/manifest.ts'
import { releaseKey } from '../base/release.ts'
import { excuseFindings, SKIPPED } from '../checks/placeholders.ts'
import { judge } from '../checks/verdict.ts'
import { readWanted } from '../deploy/rehearsal/plans.ts'
import { rehearseRevisions, type Rehearsal, type Revisions } from '../deploy/rehearsal/rehearse.ts'
import { readSupplied, type Supplied } from '../deploy/rehearsal/supplied.ts'
import { ControlPlanes } from '../deploy/rehearsal/throwaway-cluster.ts'
import { readsCluster } from '../helm/job.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { isBlocked, lacksRender, type Finished, type Stack } from '../stack/stack.ts'
import { installControlPlane } from '../tools/install.ts'
import { addBase, check } from './check.ts'
import { loadCheckout } from './validate.ts'

export async function rehearse(context: Context, report: ReportBuilder): Promise<void> {
  const { options, env, log, signal, scratch } = context
  const supplied = readSupplied(context)
  const programs = await installControlPlane(options, { dir: newFolder(scratch, 'tools'), env, log, signal })
  const planes = new ControlPlanes(context, programs, supplied)
  await validateAndRehearse(context, report, planes, supplied).finally(() => planes.close())
}

async function validateAndRehearse(
  context: Context,
  report: ReportBuilder,
  planes: ControlPlanes,
  supplied: Supplied[],
): Promise<void> {
  const { options, log } = context
  const apiVersions = [...options.apiVersions, ...supplied.flatMap(servedApis)]
  const withSupplied = { ...context, options: { ...options, apiVersions } }
  const validate = async () => {
    const checkout = await loadCheckout(withSupplied, report)
    if (!isBlocked(checkout.stack)) planes.startAhead()
    const loaded = await addBase(withSupplied, report, checkout)
    await check(withSupplied, report, loaded)
    return loaded
  }
  const { stack, base } = await validate().finally(() => report.markNotAttempted())

  // Validation's lookup finds nothing, so a release that may need a supplied object is left to the server.
  const awaitsServer = (release: Finished) =>
    release.state === 'unrenderable' && supplied.length > 0 && readsCluster(release.job)
  if (isBlocked({ ...stack, releases: stack.releases.filter((release) => !awaitsServer(release)) })) {
    giveUp(context, report, stack)
    return
  }
  leaveToServer(report, stack.releases.filter(awaitsServer))
  if (!base)
    report.unchecked.push({
      cause: `There is no ${options.baseRef ? 'usable base' : 'base-ref'}, so this was a first install, and no upgrade was rehearsed.`,
    })

  log.section('Rehearse')
  const listWanted = (revision?: Stack) =>
    (revision?.releases ?? [])
      .filter((release) => !lacksRender(release) || awaitsServer(release))
      .flatMap(readWanted)
  const revisions = { base: listWanted(base), head: listWanted(stack), graph: stack.graph }
  const rehearsal = await rehearseRevisions(context, planes, revisions)
  record(report, stack, revisions, excuseRehearsal(context, stack, rehearsal))
}

/** A run that rehearsed nothing must not look clean. */
function giveUp(
  { config, options }: Pick<Context, 'config' | 'options'>,
  report: ReportBuilder,
  stack: Stack,
) {
  const message = 'Nothing was rehearsed, because not every release resolves and renders.'
  if (!stack.isExcused && judge(report.found, config, options).errors.length === 0)
    throw new Failure('validation-failed', message)
  report.unchecked.push({ cause: message })
}

function excuseRehearsal({ decryptor }: Pick<Context, 'decryptor'>, stack: Stack, rehearsal: Rehearsal) {
  const { found, unchecked } = excuseFindings(rehearsal, stack, decryptor.files.values())
  if (found.length === rehearsal.found.length) return rehearsal
  const blamed = new Set(found.map(({ release }) => release))
  const outcomes = new Map(rehearsal.outcomes)
  for (const { release } of stack.releases)
    if (outcomes.get(releaseKey(release))?.status === 'failed' && !blamed.has(release.name))
      outcomes.set(releaseKey(release), { status: 'not-attempted', reason: SKIPPED })
  return { ...rehearsal, found, unchecked, outcomes }
}

function leaveToServer(report: ReportBuilder, releases: Finished[]): void {
  const names = releases.map(({ release }) => release.name)
  if (names.length === 0) return
  report.found = report.found.filter(
    ({ rule, release = '' }) => rule !== 'render-failed' || !names.includes(release),
  )
  report.unchecked.push({
    cause: `The manifest rules did not see what renders only on a cluster: ${names.join(', ')}.`,
  })
}

function record(report: ReportBuilder, stack: Stack, { base, head }: Revisions, rehearsal: Rehearsal): void {
  const { outcomes } = rehearsal
  const releases = stack.releases.map(({ release }) => release)
  for (const { release, after } of head) if (after) report.update(release, { version: after.version })
  for (const release of releases) report.update(release, outcomes.get(releaseKey(release)) ?? {})
  for (const { release, after } of base) {
    if (!after || outcomes.has(releaseKey(release))) continue
    const reason = 'It is no longer declared or enabled, so it stays installed, as it would after apply.'
    const listed = releases.find((other) => releaseKey(other) === releaseKey(release)) ?? release
    report.update(listed, { status: 'skipped', reason, change: undefined })
  }
  report.found = [...withoutPredictions(report.found, rehearsal.found), ...rehearsal.found]
  report.unchecked.push(...rehearsal.unchecked)
  report.clusters = rehearsal.clusters
}

/** Where the server has judged an object, the rules' prediction of its answer would say the same again. */
function withoutPredictions(found: RawFinding[], refusals: RawFinding[]): RawFinding[] {
  const identify = ({ environment, kubeContext, namespace, release, object }: RawFinding) =>
    JSON.stringify([environment, kubeContext, namespace, release, object])
  const judged = new Set(refusals.map(identify))
  return found.filter(
    (finding) => !(['invalid-field', 'api-removed'].includes(finding.rule) && judged.has(identify(finding))),
  )
}
