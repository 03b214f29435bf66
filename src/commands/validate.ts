import type { Clusters } from '../cluster/cluster.ts'
import type { Context } from '../model/context.ts'
import { ChartStore } from '../pins/store.ts'
import { changesSince, loadBase } from '../validation/base.ts'
import { checkContracts } from '../validation/contracts.ts'
import { checkManifests } from '../validation/manifests.ts'
import { loadStack } from '../validation/stack.ts'
import type { Stack } from '../validation/subject.ts'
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
