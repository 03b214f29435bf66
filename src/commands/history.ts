import { settle } from '../base/async.ts'
import { distinctBy } from '../base/data.ts'
import { badInput, type FailureReason } from '../base/failure.ts'
import type { RunReport } from '../base/report.ts'
import { listLiveRuns } from '../deploy/record/holders.ts'
import { Clusters } from '../helm/cluster.ts'
import type { Run } from '../helm/run.ts'
import { listDeclaredEnvironments } from '../helmfile/states.ts'
import { readPast, type StackPast } from '../plan/past.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { listDeclared, type Listing } from '../stack/discover.ts'
import { listTargets } from '../stack/targets.ts'

export async function history(context: Context, report: ReportBuilder): Promise<void> {
  const clusters = new Clusters(context)
  const listed = await listReleases(context, report, clusters, 'validation-failed')
  if (!listed) return
  const past = await readPast(context, listed, clusters)
  if (past.namespaces.length === 0)
    throw badInput(explainNoRelease(context, listed, 'there is no namespace in which to look for runs'))

  const live = await findLiveRuns(past)
  report.runs = past.runs.map((run) => describeRun(run, live.has(run.id), past))
  // A list with a gap would lead a rollback astray.
  for (const message of past.unread)
    report.add({ found: [{ rule: 'plan-failed', severity: 'error', message }] })
  if (past.unread.length > 0) report.failureReason = 'plan-failed'
}

/** For the commands that go by the records of runs, and need no chart. Gives nothing if helmfile cannot load. */
export async function listReleases(
  context: Context,
  report: ReportBuilder,
  clusters: Clusters,
  reason: FailureReason,
) {
  report.clusters = clusters.reports
  const targets = listTargets(context.options, context.env)
  const listed = await settle(targets.map((target) => listDeclared(context, target)))
  report.add({ found: listed.flatMap(({ found }) => found) })
  if (report.found.length === 0) return listed
  report.failureReason = reason
  return undefined
}

/** Most often the environment is misspelt, and helmfile skips each state file that does not declare it. */
export function explainNoRelease(
  { options: { selectors } }: Pick<Context, 'options'>,
  listed: readonly Listing[],
  effect: string,
): string {
  const environment = listed[0]?.inventory.target.environment ?? 'default'
  const skipped = listed.flatMap(({ inventory }) => inventory.states.filter(({ skipped }) => skipped))
  const declared = listDeclaredEnvironments(...skipped)
  const chosen = selectors.length > 0 ? ` for the selector ${selectors.join(' or ')}` : ''
  const hint =
    declared.length > 0 ? ` helmfile skipped the state files that declare only ${declared.join(', ')}.` : ''
  return `The environment "${environment}" has no release${chosen}, so ${effect}.${hint}`
}

async function findLiveRuns({ namespaces }: StackPast): Promise<Set<string>> {
  const open = namespaces.filter(({ logs }) =>
    logs.some(({ runs }) => runs.some(({ outcome }) => outcome === 'unfinished')),
  )
  const places = distinctBy(open, ({ cluster, namespace }) => `${cluster.id} ${namespace}`)
  const live = await Promise.all(places.map(({ cluster, namespace }) => listLiveRuns(cluster, namespace)))
  return new Set(live.flat())
}

function describeRun(run: Run, isLive: boolean, { namespaces }: StackPast): RunReport {
  const { id, time, command, commit, actor, workflowRun, attempt, undoes, stepCount } = run
  const open = isLive ? 'running' : 'interrupted'
  const outcome = run.outcome === 'unfinished' ? open : run.outcome
  const steps = run.steps.map((step) => {
    const { name, namespace, action, outcome, revisionBefore, revisionAfter, chart, images, hooks, crds } =
      step
    const { kubeContext } = namespaces.find(({ cluster }) => cluster === step.cluster) ?? {}
    const release = { name, namespace, kubeContext }
    return { ...release, action, outcome, revisionBefore, revisionAfter, chart, images, hooks, crds }
  })
  return { id, time, command, commit, actor, workflowRun, attempt, outcome, undoes, stepCount, steps }
}
