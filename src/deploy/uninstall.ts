// The drivers of plans that only uninstall: those of `destroy` and of `prune`.
import { groupBy } from '../base/data.ts'
import type { Call } from '../helm/call.ts'
import { runDestroy } from '../helmfile/destroy.ts'
import { explainError } from '../helmfile/errors.ts'
import type { ClusterStep } from '../plan/from-cluster.ts'
import type { HelmfileRun } from '../stack/stack.ts'
import { failWith, NEVER_REACHED } from './apply/driver.ts'
import { callFor } from './apply/watch.ts'
import type { Writer } from './apply/writer.ts'
import type { Driver, Execution } from './execute.ts'
import { verifyReleases } from './verify.ts'

/**
 * After a failure, helmfile would go on with the rest of a `needs` group, hooks and all. So a release with hooks gets
 * a run of helmfile to itself. For all others one run says how helm is to be called, and changes nothing.
 */
export function uninstallInOrder(writer: Writer): Driver<ClusterStep> {
  return {
    rule: 'apply-failed',
    async run(execution) {
      const isWell = () => execution.isWell
      const calls = new Map<ClusterStep, Call>()
      const due = execution.steps.filter(({ action }) => action === 'uninstall')
      for (const step of due) if (step.isOrphan) calls.set(step, callFor(step, 'uninstall'))
      const plain = due.filter((step) => !step.isOrphan && !mayHaveHooks(step))
      for (const [run, steps] of groupBy(plain, (step) => step.run))
        await destroy(execution, run, steps, (step, call) => Promise.resolve(calls.set(step, call)))

      const take = (step: ClusterStep, call: Call) =>
        execution.take(step, (announce) => writer.write(step, call, announce))
      const answer = async (step: ClusterStep, call: Call) => {
        if ((await take(step, call)).status !== 'deleted') throw new Error('the release was not uninstalled')
      }
      for (const step of execution.steps) {
        if (!isWell()) return
        const call = calls.get(step)
        if (step.action === 'none') execution.end(step, { status: 'unchanged' })
        else if (call) await take(step, call)
        else await destroy(execution, step.run, [step], answer)
        if (isWell() && !execution.results.has(step)) execution.fail(step, NEVER_REACHED)
      }
    },
    verify: verifyReleases,
  }
}

async function destroy(
  execution: Execution<ClusterStep>,
  { context, inventory }: HelmfileRun,
  steps: ClusterStep[],
  uninstall: (step: ClusterStep, call: Call) => Promise<unknown>,
): Promise<void> {
  const exit = await runDestroy(context, inventory.target, steps, uninstall)
  if (exit.code === 0 || !execution.isWell) return
  const error = explainError(exit, inventory, steps)
  failWith(execution, { ...error, entry: error.entry ?? (steps.length === 1 ? steps[0] : undefined) })
}

function mayHaveHooks({ declaration, release }: ClusterStep): boolean {
  return !declaration || release.settings.hookEvents.some((event) => event.endsWith('uninstall'))
}
