// The rollback command, and `on-failure: rollback`. They differ only in how they choose the runs to undo.
import { settle } from '../base/async.ts'
import { Failure, messageOf } from '../base/failure.ts'
import { toUndeclared, type Release } from '../base/release.ts'
import type { Result } from '../base/report.ts'
import { checkRollback, describeStaying, findLostReleases, findObjections } from '../checks/rollback.ts'
import { judge } from '../checks/verdict.ts'
import { execute, type Execution, type Reporter } from '../deploy/execute.ts'
import { withRun, type Recorder } from '../deploy/record/recorder.ts'
import { byHelmRollback } from '../deploy/rollback.ts'
import { Clusters } from '../helm/cluster.ts'
import type { Run, RunStep } from '../helm/run.ts'
import { addressKey, slotKey, type ClusterStep, type Located } from '../plan/from-cluster.ts'
import { planFromRuns, type RollbackPlan, type Undone } from '../plan/from-runs.ts'
import { isInNamespace, readPast, type StackPast } from '../plan/past.ts'
import { chooseRuns, type RollbackTarget } from '../plan/undo.ts'
import type { ReportBuilder } from '../report/builder.ts'
import { describeChange } from '../report/diff/describe.ts'
import type { Context } from '../settings/context.ts'
import type { Listing } from '../stack/discover.ts'
import { explainNoRelease, listReleases } from './history.ts'

const NO_RUN =
  'No run has changed these releases in this environment, so there is none to undo. To go back by hand, find the revision with "helm history NAME" and run "helm rollback NAME REVISION".'
const NO_OWN_RUN =
  'This workflow run has changed nothing, so nothing was undone. To undo another run, set run-id to last, or to an id from the history command.'

export async function rollback(context: Context, report: ReportBuilder): Promise<void> {
  const clusters = new Clusters(context)
  const listed = await listReleases(context, report, clusters, 'rollback-failed')
  if (!listed) return
  if (!listed.some(({ releases }) => releases.some(({ release }) => release.enabled)))
    throw new Failure('rollback-failed', explainNoRelease(context, listed, 'nothing was rolled back'))

  if (context.options.dryRun) return undoRuns(context, report, listed, clusters)
  await withRun(context, report, clusters, async (recorder) => {
    await recorder.lock(listed)
    await undoRuns(context, report, listed, clusters, recorder)
  })
}

/** Without a recorder, it is a dry run. */
async function undoRuns(
  context: Context,
  report: ReportBuilder,
  listed: readonly Listing[],
  clusters: Clusters,
  recorder?: Recorder,
) {
  const { options, env, config, secrets } = context
  const past = await readPast(context, listed, clusters)
  const workflowRun = options.runId ? undefined : env.GITHUB_RUN_ID
  const runs = findRuns(context, past, workflowRun ? { workflowRun } : { runId: options.runId ?? 'last' })
  const plan = await planFromRuns(context, runs, (step) => ({ ...step, release: findRelease(past, step) }))
  if (plan.undone.length === 0) report.unchecked.push({ cause: workflowRun ? NO_OWN_RUN : NO_RUN })

  const reporter = withStaying(plan, report, ({ release }, result) => report.update(release, result))
  const due = plan.steps.filter(({ action }) => action === 'rollback')
  for (const step of due) {
    const change = { ...describeChange(step, secrets), action: 'upgrade' as const, downgrade: undefined }
    const status = recorder ? 'not-attempted' : 'upgrade'
    report.update(step.undone.release, { change, version: step.restored.version, status })
    report.comparedWith = 'the cluster'
  }
  const untouched = await showUntouched(report, past, plan)
  const goingBack = new Set(due.map(({ undone }) => undone))
  await showStoredVersions(report, [...plan.undone.filter((each) => !goingBack.has(each)), ...untouched])
  const objections = findObjections(plan)
  report.add(objections.length > 0 ? { found: objections } : await checkRollback(context, plan))
  const refusal =
    objections.length > 0 ? 'rollback-failed' : judge(report.found, config, options).failureReason
  if (refusal) report.failureReason = refusal
  else if (recorder) {
    // A rollback that finds nothing left to do is no run.
    if (due.length > 0) await recorder.begin({ past, steps: plan.steps, undoes: runs.map(({ id }) => id) })
    const driver = byHelmRollback(context, report.unchecked)
    const execution = await execute(context, plan, driver, reporter, recorder)
    if (!execution.isWell) report.failureReason = execution.failureReason
  }
  const lost = findLostReleases(plan, recorder ? 'error' : 'warning')
  report.add({ found: lost })
  if (recorder && lost.length > 0) report.failureReason ??= 'rollback-failed'
  report.runId = runs.at(-1)?.id
}

/** Newest first, with the steps of the selected releases alone. Throws unless they are known whole. */
function findRuns(
  { options, decryptor }: Pick<Context, 'options' | 'decryptor'>,
  past: StackPast,
  target: RollbackTarget,
): Run[] {
  const refuse = (cause: string) => new Failure('rollback-failed', `Nothing was rolled back. ${cause}`)
  if (past.unread.length > 0) throw refuse(past.unread.join('\n'))
  if (past.runs.length === 0 && [...decryptor.files.values()].some(({ hasPlaceholders }) => hasPlaceholders))
    throw refuse(
      'No run was found, and sops has no key. If an encrypted value names a release or a namespace, give it one.',
    )

  const select = (run: Run): Run => {
    const steps = run.steps.filter((step) => findDeclared(past, step))
    return { ...run, steps, stepCount: steps.length }
  }
  const runs = chooseRuns(options.selectors.length > 0 ? past.runs.map(select) : past.runs, target)
  // To pass over such a run would undo an earlier, good one whenever its releases have only left the helmfile.
  const isLast = 'runId' in target && target.runId === 'last'
  const foreign = isLast && runs.find((run) => run.steps.length > 0 && select(run).stepCount === 0)
  if (foreign)
    throw refuse(
      `Run ${foreign.id} changed only releases that this helmfile does not declare, so it may be that of another copy of the stack. To undo it, give its id as run-id. To undo the last run of your own releases, choose them with a selector.`,
    )
  const partial = runs.find(({ steps, stepCount }) => steps.length < stepCount)
  if (!partial) return runs
  throw refuse(
    `Run ${partial.id} also changed releases whose records were not found, as in a namespace that has been deleted or a cluster that has left the helmfile. To undo the rest, choose those releases with a selector.`,
  )
}

function findDeclared({ namespaces }: StackPast, step: RunStep): Release | undefined {
  const declared = namespaces.filter(isInNamespace(step)).flatMap(({ releases }) => releases)
  return declared.findLast(({ name }) => name === step.name)
}

/** One that has left the helmfile since is rolled back too, with helm's defaults. */
function findRelease(past: StackPast, step: RunStep): Release {
  const { name, namespace } = step
  const { environment = '', kubeContext } = past.namespaces.find(isInNamespace(step)) ?? {}
  return findDeclared(past, step) ?? toUndeclared({ name, namespace, environment, kubeContext })
}

/** Shows the releases that none of the runs changed, and gives them. */
async function showUntouched(
  report: ReportBuilder,
  { namespaces }: StackPast,
  { undone }: RollbackPlan,
): Promise<Located[]> {
  const known = new Set(undone.map(slotKey))
  const untouched = namespaces
    .flatMap(({ cluster, releases }) => releases.map((release) => ({ cluster, release })))
    .filter((located) => located.release.enabled && !known.has(slotKey(located)))
  for (const { cluster, release } of untouched) {
    const revision = (await cluster.listing(release))?.revision
    report.update(release, { status: 'unchanged', revisionBefore: revision, revisionAfter: revision })
  }
  return untouched
}

/** The version that runs need not be the helmfile's. */
async function showStoredVersions(report: ReportBuilder, releases: readonly Located[]): Promise<void> {
  const show = async ({ cluster, release }: Located) => {
    const revision = (await cluster.listing(release))?.revision
    // A record that cannot be read must not stop the rollback of other releases.
    const stored = revision ? await cluster.stored(release, revision).catch(() => undefined) : undefined
    report.update(release, { version: stored?.version ?? '' })
  }
  await settle(releases.map(show))
}

/** Shows each release as it is now. Gives the executor's reporter, which adds to each result what stays. */
function withStaying(
  plan: RollbackPlan,
  report: ReportBuilder,
  show: (undone: Undone, result: Result) => void,
): Reporter {
  const update = (undone: Undone, result: Result) => {
    const { spared } = plan.steps.find((step) => step.undone === undone) ?? {}
    const staying = result.status === 'failed' ? [] : describeStaying(undone, spared)
    show(undone, { ...result, reason: [result.reason ?? [], staying].flat().join(' ') || undefined })
  }
  for (const undone of plan.undone) {
    const revision = undone.history.at(-1)?.number
    const status = ['roll-back', 'refuse'].includes(undone.decision.action) ? 'not-attempted' : 'unchanged'
    update(undone, { status, revisionBefore: revision, revisionAfter: revision })
  }
  return {
    add: (findings) => report.add(findings),
    update(release, result) {
      for (const step of plan.steps) if (step.release === release) update(step.undone, result)
    },
  }
}

/** on-failure: rollback. It undoes the run that has just failed, as part of that run. */
export async function undoFailedApply(
  context: Context,
  report: ReportBuilder,
  { results }: Execution<ClusterStep>,
  clusters: Clusters,
  recorder: Recorder,
): Promise<void> {
  const failures = [...results].filter(([, { status }]) => status === 'failed')
  if (failures.length > 0 && failures.every(([, { rollout }]) => rollout && !rollout.before)) {
    const cause = 'Nothing was rolled back, because only releases that this run did not change have failed.'
    report.add({ unchecked: [{ cause }] })
    return
  }
  const findSteps = (key: string) => [...results].filter(([step]) => slotKey(step) === key)
  // The error of a release also says where the rollback has left it.
  const findError = ({ name }: Release, { reason }: Result) =>
    report.found.find(({ release, message }) => release === name && message === reason)
  const errors = new Map(failures.map(([step, result]) => [step, findError(step.release, result)]))
  try {
    clusters.reconnect()
    const plan = await planFromRuns(context, [recorder.run], async (done) => {
      const [step] = findSteps(addressKey(done)).at(-1) ?? []
      if (!step) throw new Error(`${done.name} is no release of this run`)
      return { release: step.release, cluster: await clusters.at(step.connection) }
    })
    const reporter = withStaying(plan, report, (undone, result) => {
      for (const [step, applied] of findSteps(slotKey(undone))) {
        const merged = merge(applied, result, undone)
        report.update(step.release, merged)
        Object.assign(errors.get(step) ?? {}, { message: merged.reason })
      }
    })
    const objections = findObjections(plan)
    const checked = objections.length > 0 ? { found: objections } : await checkRollback(context, plan)
    report.add(checked)
    if (objections.length > 0) return
    if (judge(checked.found, context.config, { ...context.options, failOn: 'error' }).failureReason)
      throw new Error('Nothing was rolled back, because of the errors that its checks have found.')
    await execute(context, plan, byHelmRollback(context, report.unchecked), reporter, recorder)
    report.add({ found: findLostReleases(plan, 'error') })
  } catch (error) {
    const message = `The rollback command can undo this run once the cause is gone. ${messageOf(error)}`
    const rule = context.signal.aborted ? 'cancelled' : 'rollback-failed'
    report.add({ found: [{ rule, severity: 'error', message }] })
  }
}

/** A rollback that fails has a finding of its own. */
function merge(applied: Result, rolledBack: Result, { decision, history }: Undone): Result {
  const { status, reason, revisionAfter } = rolledBack
  if (status === 'failed') return { status, reason: applied.reason, revisionAfter }
  // helm has already undone an atomic release.
  const isBack = status === 'rolled-back' || (decision.action === 'is-back' && !!history.at(-1)?.rollback)
  // The first line is read as prose, and the others as a tool's output.
  const [first, ...rest] = applied.reason?.split('\n') ?? []
  const lead = [first && reason ? first.replace(/\.?$/, '.') : first, reason].filter(Boolean).join(' ')
  const text = [lead, ...rest].join('\n') || undefined
  return { status: isBack ? 'rolled-back' : applied.status, reason: text, revisionAfter }
}
