import { Failure } from '../base/failure.ts'
import { settle } from '../base/promises.ts'
import { isOfStack } from '../checks/cluster/orphans.ts'
import { findStrays, toCandidate } from '../deploy/rollback/past.ts'
import { undoRun } from '../deploy/rollback/undo.ts'
import { Clusters } from '../helm/cluster.ts'
import { requireLabels } from '../helm/deploy.ts'
import type { ReportBuilder } from '../report/builder.ts'
import type { Context } from '../settings/context.ts'
import { listDeclared } from '../stack/discover.ts'
import { listTargets } from '../stack/targets.ts'

const NO_RUN =
  'No release has a revision that helmfile-gate applied in this environment, so there is no run to undo. To go back by hand, find the revision with "helm history NAME" and run "helm rollback NAME REVISION".'

export async function rollback(context: Context, report: ReportBuilder): Promise<void> {
  requireLabels(context)
  const clusters = new Clusters(context)
  report.clusters = clusters.reports
  const targets = listTargets(context.options, context.env)
  const listed = await settle(targets.map((target) => listDeclared(context, target)))
  report.add({ found: listed.flatMap(({ found }) => found) })
  if (report.found.length > 0) {
    report.failureReason = 'rollback-failed'
    return
  }
  const declared = listed.flatMap(({ releases }) => releases).filter(({ release }) => release.enabled)
  if (declared.length === 0)
    throw new Failure(
      'rollback-failed',
      'The helmfile and the selectors give no release, so nothing was rolled back.',
    )

  const candidates = await settle(
    declared.map(async ({ release, connection }) =>
      toCandidate(context, { release, cluster: await clusters.at(connection) }, report.unchecked),
    ),
  )
  // With a selector, only the selected releases say which run was the last.
  const strays = (context.options.selectors.length > 0 ? [] : await findStrays(candidates)).filter((stray) =>
    listed.some(({ inventory, releases }) =>
      isOfStack(stray.entry.stack, { context, inventory }, [
        ...releases.map(({ release }) => release),
        stray,
      ]),
    ),
  )
  if (!(await undoRun(context, candidates, { strays }, report))) report.unchecked.push({ cause: NO_RUN })
  if (report.found.length > 0) report.failureReason = 'rollback-failed'
}
