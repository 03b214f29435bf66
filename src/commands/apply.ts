import { requireHelmDiff, throughHelmfile } from '../deploy/apply/driver.ts'
import { Writer } from '../deploy/apply/writer.ts'
import { execute } from '../deploy/execute.ts'
import { withRun, type Recorder } from '../deploy/record/recorder.ts'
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
  const { planned: steps, stack, past } = approved
  await requireApprovedSteps(context, report, steps)
  requireHelmDiff(context, steps)

  context.log.section('Apply')
  await run.begin({ past, steps })
  const writer = new Writer(context, report.unchecked, run.id)
  const execution = await execute(context, { steps }, throughHelmfile(stack.graph, writer), report, run)
  if (execution.isWell) return
  report.failureReason = execution.failureReason
  if (context.options.onFailure === 'rollback' && !context.signal.aborted)
    await undoFailedApply(context, report, execution, clusters, run)
}
