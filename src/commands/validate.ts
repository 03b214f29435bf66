import type { Clusters } from '../adapters/kube/cluster.ts'
import type { Context } from '../model/context.ts'
import { ChartStore } from '../adapters/charts/store.ts'
import { changesSince, loadBase } from '../pipeline/base.ts'
import { checkContracts } from '../pipeline/contracts.ts'
import { checkManifests } from '../pipeline/manifests.ts'
import { loadStack } from '../pipeline/stack.ts'
import type { Stack } from '../pipeline/subject.ts'
import type { ReportBuilder } from './report-builder.ts'
import { gitCredentials } from '../adapters/github/event.ts'

export async function validate(
  context: Context,
  draft: ReportBuilder,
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
