// Undoes one run of `apply`: last release first, each to the revision that was deployed before.
import { messageOf } from '../../base/failure.ts'
import { about } from '../../base/finding.ts'
import { kindOf, type Manifest } from '../../base/manifest.ts'
import { distinctBy } from '../../base/maps.ts'
import { labelOf } from '../../base/release.ts'
import { OPAQUE_LABEL } from '../../helm/cluster.ts'
import { harvestObjects } from '../../helm/harvest-secrets.ts'
import { isUnrecordedObjectError, readHistory, rollBack } from '../../helm/history.ts'
import { objectsOf, readRecord, replaceManifest } from '../../helm/record.ts'
import { withoutContent } from '../../kubernetes/refusal.ts'
import type { Context } from '../../settings/context.ts'
import { execute, type Driver, type Reporter, type StepResult } from '../execute.ts'
import { HelmWatch } from '../rollout/helm-watch.ts'
import { isConfirmed, listTargets } from '../rollout/targets.ts'
import { chooseUndo, decide, findLastRun, type Decision } from './choose.ts'
import { readPasts, type Candidate, type Remembered, type Stray } from './past.ts'

/** Without `run`, it takes the last that changed one of these releases, or one of the `strays`. Gives that run. */
export async function undoRun(
  context: Context,
  candidates: readonly Candidate[],
  { run, strays = [] }: { run?: string; strays?: readonly Stray[] },
  report: Reporter,
): Promise<string | undefined> {
  // Two state files may declare one release.
  const pasts = await readPasts(
    context,
    distinctBy([...candidates], ({ address }) => JSON.stringify(address)),
  )
  const chosen = run ?? findLastRun([...pasts, ...strays])
  for (const { name, entry, observer } of strays)
    if (entry.run === chosen)
      observer.noteUnchecked(
        `The last apply ${entry.deleted ? 'uninstalled' : 'changed'} ${name}, which the helmfile no longer lists, so it was left as it is.`,
      )
  const { decisions, objections } = chooseUndo(pasts, chosen ?? '')
  const steps = decisions.map(([past, decision]) => {
    const last = past.history.at(-1)
    const installed = last && { last: { revision: last.number } }
    const action =
      'to' in decision || decision.action === 'refuse' ? ('rollback' as const) : ('none' as const)
    return { ...past, decision, installed, action }
  })
  const undo = async (step: (typeof steps)[number], to: number): Promise<StepResult> => {
    context.log.section(`Roll back ${labelOf(step.release)} to revision ${to}`)
    try {
      const result = await undoRelease(context, step, to)
      const { version } = step.history.find(({ number }) => number === to) ?? {}
      report.update(step.release, { ...result, ...(version && { version }) })
      return { ...result, reason: `${result.reason ?? ''}${describeCrds(step, chosen)}` }
    } catch (error) {
      const last = (await readHistory(context, step.address).catch(() => [])).at(-1)
      const reason = describeFailure(context, to, error, last?.status)
      return { status: 'failed', reason, revisionAfter: last?.number }
    }
  }
  const driver: Driver<(typeof steps)[number]> = {
    rule: 'rollback-failed',
    async run(execution) {
      for (const [{ release }, objection] of objections)
        execution.stop({
          message: `${objection} So nothing was rolled back.`,
          ...about(release),
          ...release.place,
        })
      for (const step of steps) {
        const { decision } = step
        // The rollback that took it back may have failed for the very reason that it did not become ready.
        if (decision.action === 'roll-back' || (decision.action === 'already-back' && !decision.objection))
          await execution.take(step, () => undo(step, decision.to))
        else if (decision.action !== 'refuse')
          await execution.end(step, { status: 'unchanged', reason: describe(step, decision, chosen) })
      }
    },
  }
  await execute(context, { steps }, driver, report)
  return chosen
}

class Overtaken extends Error {}

/** Reads the revision that the run made, and the one that takes its place. */
async function readRevisions(context: Context, { release, address, mark, observer }: Remembered, to: number) {
  const read = (revision: number) => readRecord(context, address, revision, observer.client)
  const records = await Promise.all([read(mark?.revision ?? 0), read(to)])
  const restored = objectsOf(records[1])
  const objects = [...objectsOf(records[0]), ...restored]
  // helm's errors can quote them, and nothing has rendered them in this run.
  harvestObjects(context.secrets, objects, release.name)
  // Only a render can tell which values came from a secret store, and a pod or an error may print any of them.
  const isOpaque = records.some(({ labels }) => labels[OPAQUE_LABEL] === 'true')
  const targets = listTargets(restored, address.namespace)
  return { objects, restored, targets, isOpaque, observer: isOpaque ? observer.withoutLogs() : observer }
}

async function undoRelease(context: Context, past: Remembered, to: number): Promise<StepResult> {
  const { release, address, mark } = past
  const { settings } = release
  const { objects, restored, targets, isOpaque, observer } = await readRevisions(context, past, to)
  const label = labelOf(release)
  const hooks = listTargets(
    restored.filter(({ hooks }) => hooks.some((event) => event.endsWith('-rollback'))),
    address.namespace,
  )
  const before = await observer.readVersions(context.options.waitForRollout ? targets : hooks)
  const finish = (result: StepResult, revision: number, wasLeftOpen: boolean): StepResult => {
    const describe = (explanation: string) => `It was rolled back, but does not work. ${explanation}`
    const rollout = { release, cluster: past.cluster, observer, revision, before, wasLeftOpen, describe }
    const waits = context.options.waitForRollout && targets.some(isConfirmed)
    return { ...result, revisionAfter: revision, rollout: waits ? rollout : undefined }
  }

  for (let attempt = 1; ; attempt++) {
    // Earlier releases may have taken minutes.
    const history = await readHistory(context, address)
    const decision = decide({ history, mark }, mark?.run ?? '')
    const last = history.at(-1)?.number ?? 0
    if ('objection' in decision && decision.objection) throw new Overtaken(decision.objection)
    if (decision.action !== 'roll-back')
      return finish({ status: 'unchanged', reason: describe(past, decision) }, last, true)
    if (decision.isResumed) await recordLeftovers(past, last, objects)

    const watch = new HelmWatch(observer, {
      ...{ label, before, targets: hooks, timeoutMs: settings.timeoutMs },
      ...{ rewritten: new Set(), undoes: false, stopsFor: [] },
      readTargets: () => Promise.resolve(hooks),
    })
    const {
      result: { error },
      explanation,
    } = await watch.during(() => rollBack(context, address, to, settings))
    if (error && attempt === 1 && isUnrecordedObjectError(error)) continue
    if (error) throw new Error([withoutContent(error, isOpaque), explanation].filter(Boolean).join('\n'))
    return finish(
      { status: 'rolled-back', reason: `It was rolled back to revision ${to}.` },
      last + 1,
      decision.isResumed,
    )
  }
}

/**
 * helm works out a rollback from the manifest of the last revision. After a rollback that did not finish, that is
 * already the old manifest, so helm would keep every object and field that the run added. The record of the
 * unfinished revision is therefore made to say all that the cluster may hold.
 */
async function recordLeftovers(
  { release, address, observer }: Remembered,
  revision: number,
  objects: Manifest[],
) {
  const key = (object: Manifest) =>
    [kindOf(object), object.namespace || address.namespace, object.name].join('/')
  const kept = distinctBy(
    objects.filter(({ hooks }) => hooks.length === 0),
    key,
  )
  const answer = await replaceManifest(observer.client, address, revision, kept)
  if (answer.outcome !== 'ok')
    observer.noteUnchecked(
      `${labelOf(release)}: an earlier rollback did not finish, so objects and fields that the apply added may remain. Its record could not be completed: ${answer.message}`,
    )
}

function describe(past: Remembered, decision: Decision, run?: string): string | undefined {
  const reason = {
    'roll-back': '',
    refuse: '',
    'already-back': `It had already been rolled back to revision ${past.mark?.before ?? 0}.`,
    'stays-installed': 'No revision was deployed before the apply, so it stays installed.',
    'stays-deleted': 'The apply uninstalled it, and it stays deleted.',
    untouched: '',
  }[decision.action]
  return `${reason}${describeCrds(past, run)}`.trim() || undefined
}

function describeCrds({ entry }: Remembered, run?: string): string {
  return entry?.crds && entry.run === run ? ` These CRDs stay upgraded: ${entry.crds.join(', ')}.` : ''
}

/** `status` is the release's now, if that is known. */
function describeFailure({ signal }: Context, to: number, error: unknown, status?: string): string {
  if (error instanceof Overtaken) return `The rollback stopped before this release. ${error.message}`
  const state = status ? `its status is ${status}` : 'it may be left pending'
  const outcome = signal.aborted ? 'was cancelled' : 'failed'
  const advice = `Its rollback to revision ${to} ${outcome}, and ${state}. Run the rollback command again to finish.`
  return signal.aborted ? advice : `${advice}\n${messageOf(error)}`
}
