import { ChartStore } from '../adapters/charts/store.ts'
import type { Clusters } from '../adapters/kube/cluster.ts'
import { describeChange } from '../diff/describe.ts'
import type { Context } from '../model/context.ts'
import { loadBase } from '../pipeline/base.ts'
import { checkManifests } from '../pipeline/check.ts'
import { compareWithBase } from '../pipeline/compare.ts'
import { checkContracts } from '../pipeline/contracts.ts'
import { loadStack } from '../pipeline/load.ts'
import type { Stack } from '../pipeline/stack.ts'
import type { ReportBuilder } from './report-builder.ts'

const DROPPED =
  'It is no longer declared or enabled. apply leaves it in the cluster; set installed: false to uninstall it.'

export async function validate(
  context: Context,
  report: ReportBuilder,
  clusters?: Clusters,
): Promise<{ stack: Stack; base?: Stack }> {
  const { options, log, secrets } = context
  const store = new ChartStore(context)
  log.section('Validate')
  const stack = await loadStack(context, store, clusters)
  report.addStack(stack)

  const base = options.baseRef ? await loadBase(context, options.baseRef, store) : undefined
  report.add({ found: base?.found })
  if (base?.stack) {
    report.comparedWith = options.baseRef
    for (const [release, comparison] of compareWithBase(base.stack, stack)) {
      const isDropped = comparison.action === 'delete' && release.installed
      report.addChange(release, {
        ...describeChange(comparison, release.name, secrets),
        ...(isDropped && { note: DROPPED }),
      })
    }
  }

  report.add(await checkManifests(context, stack, { clusters, base: base?.stack }))
  report.add(await checkContracts(context, stack))
  return { stack, base: base?.stack }
}
