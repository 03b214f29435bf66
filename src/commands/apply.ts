import { requireHelmDiff, throughHelmfile } from '../deploy/apply/driver.ts'
import { Writer } from '../deploy/apply/writer.ts'
import { withChartTests } from '../deploy/chart-tests.ts'
import { execute } from '../deploy/execute.ts'
import { withRun, type Recorder } from '../deploy/record/recorder.ts'
import { uninstallInOrder } from '../deploy/uninstall.ts'
import { Clusters } from '../helm/cluster.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { approve, requireApprovedSteps } from './approve.ts'
import { plan } from './plan.ts'
import { undoFailedApply } from './rollback.ts'

export async function apply(context: Context, report: ReportBuilder): Promise<void> {
  const clusters = new Clusters(context)
  await withRun(context, report, clusters, (run) => applyUnderLock(context, report, clusters, run))
}

async function applyUnderLock(context: Context, report: ReportBuilder, clusters: Clusters, run: Recorder) {
  const planned = await plan(context, report, clusters, (listed) => run.lock(listed)).finally(() =>
    report.markNotAttempted(),
  )
  const approved = approve(context, report, planned)
  if (!approved) return
  const { steps, stack, past } = approved
  await requireApprovedSteps(context, report, steps)
  requireHelmDiff(context, steps)

  context.log.section('Apply')
  await run.begin({ past, steps })
  const writer = new Writer(context, report.unchecked, run.id)
  const declared = steps.filter(({ isOrphan }) => !isOrphan)
  const orphans = steps.filter(({ isOrphan }) => isOrphan)
  const deploy = throughHelmfile(stack.graph, writer)
  const driver = context.options.helmTest ? withChartTests(deploy, report.unchecked) : deploy
  const execution = await execute(context, { steps: declared }, driver, report, run)
  if (execution.isWell) {
    // A failure here is not rolled back: the old revisions may need a release that is gone by then.
    const pruning = await execute(context, { steps: orphans }, uninstallInOrder(writer), report, run)
    if (!pruning.isWell) report.failureReason = pruning.failureReason
    return
  }
  report.failureReason = execution.failureReason
  if (context.options.onFailure === 'rollback' && !context.signal.aborted)
    await undoFailedApply(context, report, execution, clusters, run)
}
