// helm-test: once the rollouts are through, runs `helm test` on each release that the apply has changed.
import { messageOf } from '../base/failure.ts'
import type { Unchecked } from '../base/finding.ts'
import type { Manifest } from '../base/manifest.ts'
import { labelOf } from '../base/release.ts'
import type { Result } from '../base/report.ts'
import { UNTESTED_LABEL } from '../helm/cluster.ts'
import { changeRelease, takesLabels } from '../helm/deploy.ts'
import { setLabel } from '../helm/record.ts'
import { awaitsTests, slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import { callFor, hideOldValues } from './apply/watch.ts'
import type { Driver } from './execute.ts'
import { HelmWatch } from './rollout/helm-watch.ts'
import { Observer } from './rollout/observer.ts'
import { listRolloutTargets } from './rollout/targets.ts'
import { readDeployed } from './rollout/wait.ts'

/** Every release is tested, also after one has failed. */
export function withChartTests(driver: Driver<ClusterStep>, unchecked: Unchecked[]): Driver<ClusterStep> {
  return {
    ...driver,
    async verify(results) {
      const failures = (await driver.verify?.(results)) ?? []
      for (const [step, revision] of failures.length > 0 ? [] : listUntested(results)) {
        const reason = await testRelease(step, revision, unchecked).catch(
          (error: unknown) => `Its chart tests could not be run. ${messageOf(error)}`,
        )
        step.run.context.signal.throwIfAborted()
        if (reason) failures.push([step, hideOldValues(step, reason)])
      }
      return failures
    },
  }
}

/** With the revision that each is at. Of two steps of one release, the last that changed it counts. */
function listUntested(results: ReadonlyMap<ClusterStep, Result>): [ClusterStep, number][] {
  const due = new Map<string, [ClusterStep, number]>()
  for (const [step, { status, revisionAfter = step.installed?.last.revision }] of results) {
    const isDue = status !== 'unchanged' || (awaitsTests(step) && !step.isRepeat)
    if (!step.target) due.delete(slotKey(step))
    else if (isDue && revisionAfter) due.set(slotKey(step), [step, revisionAfter])
  }
  return [...due.values()]
}

/** Gives the reason when a test fails. */
async function testRelease(step: ClusterStep, revision: number, unchecked: Unchecked[]) {
  const { release, cluster } = step
  const { context } = step.run
  const address = cluster.addressOf(release)
  const mark = (value: string | null) => setLabel(cluster.client, address, revision, UNTESTED_LABEL, value)
  const objects = await readDeployed(context, step, revision)
  const tests = objects.filter(({ hooks }) => hooks.some((event) => /^test(-success)?$/.test(event)))
  if (tests.length > 0) {
    if (!takesLabels(context)) await mark('true')
    const reason = await runTests(step, tests, unchecked)
    if (reason) return reason
  }
  context.log.info(`${labelOf(release)}: ${tests.length > 0 ? 'its tests passed' : 'its chart has no tests'}`)
  // If the label stays, the next apply only tests the release once more.
  await mark(null)
  return undefined
}

async function runTests(step: ClusterStep, tests: Manifest[], unchecked: Unchecked[]) {
  const { release, cluster } = step
  const { context } = step.run
  const [label, namespace, { timeoutMs }] = [labelOf(release), cluster.namespaceOf(release), release.settings]
  context.log.section(`Test ${label}`)
  const call = callFor(step, 'test', `--timeout=${timeoutMs}ms`)
  const observer = new Observer(context, cluster.client, context.options.podLogs, unchecked)
  // `helm test` waits for a test as for any other hook.
  const asHooks = tests.map((test) => ({ ...test, hooks: ['hook'] }))
  const targets = cluster.outOfReach ? [] : listRolloutTargets(asHooks, namespace)
  const watch = new HelmWatch(observer, { label, targets, timeoutMs, stopsFor: ['hook'] })
  const runHelm = (stop: AbortSignal) => changeRelease(context, call, () => undefined, stop)
  const { result, explanation, wasStopped } = await watch.during(runHelm)
  if (!('error' in result)) return undefined
  if (cluster.outOfReach)
    observer.noteUnchecked(`${label}: the log of its test was not read, since only helm reaches the cluster.`)
  const cause = wasStopped ? 'It cannot succeed, so helm was stopped.' : result.error
  return `A chart test of ${release.name} failed. ${cause}\n${explanation}`.trim()
}
