// Undoes one run of `apply`: last release first, each to the revision that was deployed before.
import { messageOf } from '../../base/failure.ts'
import { findingOn, type RawFinding } from '../../base/finding.ts'
import { kindOf, type Manifest } from '../../base/manifest.ts'
import { distinctBy } from '../../base/maps.ts'
import { labelOf, type Release } from '../../base/release.ts'
import type { Result } from '../../base/report.ts'
import { OPAQUE_LABEL } from '../../helm/cluster.ts'
import { harvestObjects } from '../../helm/harvest-secrets.ts'
import { isUnrecordedObjectError, readHistory, rollBack } from '../../helm/history.ts'
import { objectsOf, readRecord, replaceManifest } from '../../helm/record.ts'
import { withoutContent } from '../../kubernetes/refusal.ts'
import type { Context } from '../../settings/context.ts'
import { confirmRollouts, expectChanged, type Expectation } from '../rollout/confirm.ts'
import { HelmWatch } from '../rollout/helm-watch.ts'
import type { Observer, Versions } from '../rollout/observer.ts'
import { listTargets, type Target } from '../rollout/targets.ts'
import { describeDeclinedWait } from '../wait-for-rollout.ts'
import { chooseUndo, decide, findLastRun, type Decision } from './choose.ts'
import { readPasts, type Candidate, type Remembered, type Stray } from './past.ts'

export interface UndoneRelease {
  result: Result
  /** It is at what was deployed before the run, whoever took it there. */
  isBack: boolean
  /** Of the chart that it has now. */
  version: string | undefined
}

export interface Undone {
  /** In the order in which they are rolled back. */
  results: Map<Release, UndoneRelease>
  /** Empty when all went well. */
  found: RawFinding[]
  /** False when no release bears the mark of a run. */
  hasRun: boolean
}

/** Without `run`, it takes the last that changed one of these releases, or one of the `strays`. */
export async function undoRun(
  context: Context,
  candidates: readonly Candidate[],
  { run, strays = [] }: { run?: string; strays?: readonly Stray[] },
): Promise<Undone> {
  // Two state files may declare one release.
  const pasts = await readPasts(
    context,
    distinctBy([...candidates], ({ address }) => JSON.stringify(address)),
  )
  const chosen = run ?? findLastRun([...pasts, ...strays])
  for (const { name, entry, observer } of strays)
    if (entry.run === chosen)
      observer.unchecked.add(
        `The last apply ${entry.deleted ? 'uninstalled' : 'changed'} ${name}, which the helmfile no longer lists, so it was left as it is.`,
      )
  const { decisions, objections } = chooseUndo(pasts, chosen ?? '')
  const results: Undone['results'] = new Map(
    decisions.map(([past, decision]) => [past.release, describe(past, decision, chosen)]),
  )
  const found: RawFinding[] = []
  const update = ({ release, history }: Remembered, result: Result, to?: number) => {
    const { version } = history.findLast(({ number }) => number === (to ?? number)) ?? {}
    const revisionBefore = history.at(-1)?.number
    results.set(release, { result: { ...result, revisionBefore }, isBack: to !== undefined, version })
  }
  const complain = (release: Release, message: string) => {
    const rule = context.signal.aborted ? 'cancelled' : 'rollback-failed'
    found.push(findingOn(release, { rule, severity: 'error', message }, release.place))
  }
  for (const [{ release }, objection] of objections)
    complain(release, `${objection} So nothing was rolled back.`)

  const expectations: (Expectation & { release: Release })[] = []
  for (const [past, decision] of decisions) {
    if (found.length > 0 || context.signal.aborted) break
    const { release } = past
    // The rollback that took it back may have failed for the very reason that it did not become ready.
    if (decision.action === 'already-back' && !decision.objection && context.options.waitForRollout)
      try {
        const { observer, targets } = await readRevisions(context, past, past.history.at(-1)?.number ?? 0)
        expectations.push(
          ...(await expectRestored(past, observer, targets, await observer.readVersions(targets), true)),
        )
      } catch (error) {
        complain(
          release,
          `It had been rolled back, but its rollout could not be confirmed. ${messageOf(error)}`,
        )
      }
    if (decision.action !== 'roll-back') continue
    context.log.section(`Roll back ${labelOf(release)} to revision ${decision.to}`)
    try {
      const { revision, expected } = await undoRelease(context, past, decision.to)
      const reason = `It was rolled back to revision ${decision.to}.${describeCrds(past, chosen)}`
      update(past, { status: 'rolled-back', reason, revisionAfter: revision }, decision.to)
      context.log.info(`${labelOf(release)}: rolled back`)
      expectations.push(...expected)
    } catch (error) {
      const last = (await readHistory(context, past.address).catch(() => [])).at(-1)
      const reason = describeFailure(context, decision.to, error, last?.status)
      update(past, { status: 'failed', reason, revisionAfter: last?.number })
      complain(release, reason)
    }
  }

  if (found.length === 0 && expectations.length > 0 && !context.signal.aborted) {
    context.log.section('Wait for the rollouts of the rollback')
    // It rejects only when the run is cancelled, which must not cost the results.
    for (const [{ release }, confirmation] of await confirmRollouts(expectations).catch(() => []))
      if (confirmation.state === 'failed')
        complain(release, `It was rolled back, but does not work. ${confirmation.explanation}`)
  }
  return { results, found, hasRun: chosen !== undefined }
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

async function expectRestored(
  { release, outOfReach }: Remembered,
  observer: Observer,
  all: Target[],
  before: Versions,
  includesUntouched: boolean,
) {
  const label = labelOf(release)
  if (outOfReach) {
    observer.unchecked.add(
      `${label}: its rollout was not confirmed, since only helm reaches the cluster (${outOfReach}).`,
    )
    return []
  }
  const targets = await expectChanged(observer, all, before, includesUntouched)
  const { saysNoWait, hasTimeout, timeoutMs } = release.settings
  if (saysNoWait && targets.length > 0) observer.unchecked.add(describeDeclinedWait(release))
  return saysNoWait
    ? []
    : [{ release, label, observer, targets, timeoutMs: hasTimeout ? timeoutMs : undefined }]
}

async function undoRelease(context: Context, past: Remembered, to: number) {
  const { release, address, mark } = past
  const { settings } = release
  const { objects, restored, targets, isOpaque, observer } = await readRevisions(context, past, to)
  const label = labelOf(release)
  const hooks = listTargets(
    restored.filter(({ hooks }) => hooks.some((one) => one.endsWith('-rollback'))),
    address.namespace,
  )
  const before = await observer.readVersions(context.options.waitForRollout ? targets : hooks)
  const finish = async (revision: number, includesUntouched: boolean) => ({
    revision,
    expected: context.options.waitForRollout
      ? await expectRestored(past, observer, targets, before, includesUntouched)
      : [],
  })

  for (let attempt = 1; ; attempt++) {
    // Earlier releases may have taken minutes.
    const history = await readHistory(context, address)
    const decision = decide({ history, mark }, mark?.run ?? '')
    const last = history.at(-1)?.number ?? 0
    if ('objection' in decision && decision.objection) throw new Overtaken(decision.objection)
    if (decision.action !== 'roll-back') return finish(last, true)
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
    return finish(last + 1, decision.isResumed)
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
  const answer = await replaceManifest(
    observer.client,
    address,
    revision,
    kept.map(({ text }) => `---\n${text}\n`).join(''),
  )
  if (answer.outcome !== 'ok')
    observer.unchecked.add(
      `${labelOf(release)}: an earlier rollback did not finish, so objects and fields that the apply added may remain. Its record could not be completed: ${answer.message}`,
    )
}

function describe(past: Remembered, decision: Decision, run?: string): UndoneRelease {
  const { number, version } = past.history.at(-1) ?? {}
  const isDue = decision.action === 'roll-back' || decision.action === 'refuse'
  const reason = {
    'roll-back': '',
    refuse: '',
    'already-back': `It had already been rolled back to revision ${past.mark?.before ?? 0}.`,
    'stays-installed': 'No revision was deployed before the apply, so it stays installed.',
    'stays-deleted': 'The apply uninstalled it, and it stays deleted.',
    untouched: '',
  }[decision.action]
  const result: Result = {
    status: isDue ? 'not-attempted' : 'unchanged',
    reason: `${reason}${describeCrds(past, run)}`.trim() || undefined,
    revisionBefore: number,
    revisionAfter: number,
  }
  return { result, version, isBack: decision.action === 'already-back' }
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
