// How the steps of a rollback reach helm: `helm rollback`, from the manifest that the plan has worked out.
import { messageOf } from '../base/failure.ts'
import type { Unchecked } from '../base/finding.ts'
import { nameOf, withoutHooks, type Manifest } from '../base/manifest.ts'
import { labelOf } from '../base/release.ts'
import type { Stored } from '../helm/cluster.ts'
import { findLastDeployed, readHistory, rollBack } from '../helm/history.ts'
import { replaceManifest } from '../helm/record.ts'
import { withoutContent } from '../kubernetes/refusal.ts'
import type { RollbackStep } from '../plan/from-runs.ts'
import type { Context } from '../settings/context.ts'
import type { Announce, DeployContext, Driver, StepResult } from './execute.ts'
import { findTaken } from './ownership.ts'
import { HelmWatch } from './rollout/helm-watch.ts'
import { Observer, type ObjectVersions } from './rollout/observer.ts'
import { isConfirmed, listRolloutTargets } from './rollout/targets.ts'
import { verifyReleases } from './verify.ts'

export function byHelmRollback(context: DeployContext, unchecked: Unchecked[]): Driver<RollbackStep> {
  // A pod or an error may print any value, and which came from a secret store is not known.
  const observe = ({ cluster, after }: RollbackStep) =>
    new Observer(context, cluster.client, context.options.podLogs && !after?.opaque, unchecked)
  return {
    rule: 'rollback-failed',
    keepsOutcome: true,
    async run(execution) {
      for (const step of execution.steps)
        if (step.action === 'rollback')
          await execution.take(step, (announce) => restore(context, step, observe(step), announce))
        else execution.end(step, leave(context, step, observe(step)))
    },
    verify: verifyReleases,
  }
}

/** The rollback that took it back may have failed for the very reason that it did not become ready. */
function leave(context: Pick<Context, 'options'>, step: RollbackStep, observer: Observer): StepResult {
  const { rollback, number = 0 } = step.history.at(-1) ?? {}
  if (!rollback?.to) return { status: 'unchanged' }
  const reason = `It had already been rolled back to revision ${rollback.to}.`
  return { status: 'unchanged', reason, rollout: expectRollout(context, step, observer, number) }
}

async function restore(
  context: DeployContext,
  step: RollbackStep,
  observer: Observer,
  announce: Announce,
): Promise<StepResult> {
  const { release, cluster, restored, objects } = step
  const { last } = step.installed
  const [address, label, to] = [cluster.addressOf(release), labelOf(release), restored.revision]
  const readLast = async () => (await readHistory(context, address)).at(-1)
  context.log.section(`Roll back ${label} to revision ${to}`)
  // Earlier releases may have taken minutes, and the lock does not hold someone's own helm.
  const revisionAfter = (await readLast())?.number
  if (revisionAfter !== last.revision) {
    const reason = `Someone else has changed it during this rollback, which found revision ${last.revision} and stopped before it.`
    return { status: 'failed', reason, revisionAfter }
  }
  const deployedBefore = findLastDeployed(step.history)?.number
  await announce({ action: 'rollback', revisionBefore: last.revision, deployedBefore, restored: to })

  const dropped = objects.filter(({ after }) => !after)
  const taken = cluster.outOfReach ? [] : await findTaken(context.log, step, dropped)
  const held = objects.flatMap(({ before }) => (before && !taken.includes(before) ? before : []))
  // After an interrupted uninstall, the last revision is itself the one to restore.
  const from = to === last.revision ? withoutHooks(last.objects) : held
  const wanted = objects.flatMap(({ after }) => after ?? [])
  const hooks = step.hooks.flatMap(({ manifest }) => listRolloutTargets([manifest], address.namespace))
  const workloads = listRolloutTargets(restored.objects, address.namespace).filter(isConfirmed)
  const before = await observer.readVersions(workloads)
  const watch = new HelmWatch(observer, { label, targets: hooks, timeoutMs: release.settings.timeoutMs })
  const runHelm = () =>
    rollBack(context, address, to, { ...release.settings, forceConflicts: step.forcesConflicts })
  try {
    const { result, explanation } = await withManifest(step, last, from, () =>
      withManifest(step, restored, wanted, () => watch.during(runHelm)),
    )
    if (result.error)
      throw new Error(`${withoutContent(result.error, step.after?.opaque ?? true)}\n${explanation}`.trim())
  } catch (error) {
    const now = await readLast().catch(() => undefined)
    const state = now ? `its status is ${now.status}` : 'it may be left pending'
    const { aborted } = context.signal
    const advice = `Its rollback to revision ${to} ${aborted ? 'was cancelled' : 'failed'}, and ${state}. Once the cause is gone, run the rollback command again to finish.`
    const reason = aborted ? advice : `${advice}\n${messageOf(error)}`
    return { status: 'failed', reason, revisionAfter: now?.number }
  }
  const rollout = expectRollout(context, step, observer, last.revision + 1, before)
  const reason = `It was rolled back to revision ${to}.`
  return { status: 'rolled-back', reason, revisionAfter: last.revision + 1, rollout }
}

/** Lets helm take `objects` for the manifest of a revision, and afterwards puts back what that said. */
async function withManifest<T>(
  { cluster, release, objects: all }: RollbackStep,
  { revision, objects: stored }: Stored,
  objects: readonly Manifest[],
  runHelm: () => Promise<T>,
): Promise<T> {
  const own = withoutHooks(stored)
  const [had, has] = [own, objects].map((side) => new Set(side.map(({ text }) => text)))
  const dropped = own.filter(({ text }) => !has?.has(text))
  if (dropped.length === 0 && objects.every(({ text }) => had?.has(text))) return runHelm()

  const store = (manifest: readonly Manifest[]) =>
    replaceManifest(cluster.client, cluster.addressOf(release), revision, manifest)
  const answer = await store(objects)
  if (answer.outcome === 'ok') return runHelm().finally(() => store(own))
  // Where only helm can reach its records, it may still go ahead if it deletes nothing that must stay.
  const isRestored = (object: Manifest) => all.some(({ after }) => after && nameOf(after) === nameOf(object))
  if (!cluster.recordKind && dropped.every(isRestored)) return runHelm()
  throw new Error(
    `helm was not called, because its record of revision ${revision} could not be amended: ${answer.message}`,
  )
}

function expectRollout(
  { options }: Pick<Context, 'options'>,
  { release, cluster, restored, history }: RollbackStep,
  observer: Observer,
  revision: number,
  before?: ObjectVersions,
): StepResult['rollout'] {
  if (!options.waitForRollout || !listRolloutTargets(restored.objects, '').some(isConfirmed)) return undefined
  const describe = (explanation: string) => `It was rolled back, but does not work. ${explanation}`
  return { release, cluster, observer, revision, before, describe, wasLeftOpen: !!history.at(-1)?.rollback }
}
