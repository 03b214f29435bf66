import { Failure } from '../base/failure.ts'
import { labelOf } from '../base/release.ts'
import { count } from '../base/words.ts'
import { Writer } from '../deploy/apply/writer.ts'
import { execute } from '../deploy/execute.ts'
import { withRun } from '../deploy/record/recorder.ts'
import { uninstallInOrder } from '../deploy/uninstall.ts'
import { Clusters } from '../helm/cluster.ts'
import type { ClusterStep } from '../plan/from-cluster.ts'
import { listStack } from '../plan/past.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { loadForDestroy } from '../stack/removals.ts'
import { approve, requireApprovedSteps } from './approve.ts'
import { planStack } from './plan.ts'

export async function destroy(context: Context, report: ReportBuilder): Promise<void> {
  const clusters = new Clusters(context)
  report.clusters = clusters.reports
  const stack = await loadForDestroy(context)
  report.addStack(stack)
  const plan = () => planStack(context, report, { stack, clusters })
  if (context.options.dryRun) return void approve(context, report, await plan())

  await withRun(context, report, clusters, async (run) => {
    if (!stack.incomplete) await run.lock(listStack(stack))
    const approved = approve(context, report, await plan().finally(() => report.markNotAttempted()))
    if (!approved) return
    const { steps, past } = approved
    const due = steps.filter(({ action }) => action === 'uninstall')
    if (due.length > 0) {
      await requireApprovedSteps(context, report, steps)
      await confirm(context, due)
      await run.begin({ past, steps })
    }
    const driver = uninstallInOrder(new Writer(context, report.unchecked, run.id))
    const execution = await execute(context, { steps }, driver, report, run)
    if (!execution.isWell) report.failureReason = execution.failureReason
  })
}

async function confirm(
  { ask, log }: Pick<Context, 'ask' | 'log'>,
  steps: readonly ClusterStep[],
): Promise<void> {
  if (!ask) return
  log.section('To be uninstalled, in this order')
  for (const { release, cluster } of steps)
    log.info(
      `  ${labelOf({ ...release, namespace: cluster.namespaceOf(release) })} at ${cluster.report.server}`,
    )
  if (!/^y(es)?$/i.test(await ask(`Uninstall ${count(steps.length, 'release')}? [y/N] `)))
    throw new Failure('cancelled', 'The answer was not yes, so nothing was uninstalled.')
}
