// Holds a rollback's plan against the checks of an apply that need no chart, and says what it cannot undo.
import { findingOn, type Findings, type RawFinding } from '../base/finding.ts'
import { kindOf, nameOf } from '../base/manifest.ts'
import type { Render } from '../base/release.ts'
import { listSome } from '../base/words.ts'
import { findStorageKind } from '../helm/writing.ts'
import type { RollbackPlan, RollbackStep, Undone } from '../plan/from-runs.ts'
import type { Spared } from '../plan/rollback-manifests.ts'
import { mayShowField } from '../secrets/fields.ts'
import type { Context } from '../settings/context.ts'
import { describeDrift, type MayShow } from './cluster/drift.ts'
import { preflight } from './cluster/preflight/preflight.ts'
import { placeFault } from './origin/field.ts'
import type { Fault } from './rule.ts'
import { checkStack } from './run-rules.ts'

const STAYS: Record<Spared['why'], string> = {
  'holds-data': 'These hold data, so they stay in the cluster, and the release no longer lists them',
  adopted: 'These were there before, so they stay in the cluster, and the release no longer lists them',
  grown: 'These claims have grown and cannot shrink, so they stay as they are',
}

/** With any of these, nothing may be rolled back, whatever the config says. */
export function findObjections({ steps, undone }: RollbackPlan): RawFinding[] {
  const object = ({ release }: Undone, objection: string) => {
    const message = `${objection} So nothing was rolled back. Choose a run-id from the history command, or leave this release out with a selector.`
    return findingOn(release, { rule: 'rollback-failed', severity: 'error', message }, release.place)
  }
  const isUndone = (owner: { name: string; namespace: string }) =>
    undone.some(
      ({ release, cluster }) =>
        release.name === owner.name && cluster.namespaceOf(release) === owner.namespace,
    )
  return [
    ...undone.flatMap((entry) =>
      entry.decision.action === 'refuse' ? object(entry, entry.decision.objection) : [],
    ),
    ...steps.flatMap((step) =>
      step.objects.flatMap(({ after, owner }) =>
        after && owner && !isUndone(owner)
          ? object(step, `It would take ${nameOf(after)} from the release ${owner.name}, which owns it now.`)
          : [],
      ),
    ),
  ]
}

/** The rest is undone all the same, but the stack is not back. */
export function findLostReleases({ undone }: RollbackPlan, severity: 'error' | 'warning'): RawFinding[] {
  return undone.flatMap(({ release, decision }) => {
    const message = `${release.name} was uninstalled, and helm's revisions went with it, so a rollback cannot bring it back. Revert the change in the repository, and apply.`
    return decision.action === 'lost'
      ? findingOn(release, { rule: 'rollback-failed', severity, message }, release.place)
      : []
  })
}

export async function checkRollback(
  { config, env, secrets }: Pick<Context, 'config' | 'env' | 'secrets'>,
  plan: RollbackPlan,
): Promise<Findings> {
  const steps = plan.steps
    .filter(({ action }) => action === 'rollback')
    .map((step) => {
      const mayShow: MayShow = (object, path) =>
        !step.after?.opaque && mayShowField(secrets, step.release, object, path)
      return { ...step, mayShow, isDeployer: true, followsHook: false, mentions: () => false }
    })
  const stack = {
    steps,
    renders: steps.map(toRender),
    config,
    complete: false,
    filesOf: () => new Map<string, Buffer>(),
  }
  const isWanted = config.rules['cluster-refuses'] !== 'off'
  const tried = await preflight(
    steps.filter(({ cluster }) => isWanted && !cluster.outOfReach),
    findStorageKind(env),
  )
  const place = (rule: string, faults: Fault[]) =>
    faults.map(({ severity = 'error', ...fault }) => placeFault({ ...fault, rule, severity }))
  const edits = steps.flatMap((step) =>
    describeDrift(step, step.drift.drifts, step.mayShow).map((fault) => ({
      ...fault,
      // First aid by hand must not hold up a rollback, even with fail-on: warning.
      severity: 'notice' as const,
      message: fault.message.replace(/(this) apply/i, '$1 rollback'),
    })),
  )
  return {
    found: [
      ...place('data-loss', [
        ...checkStack(stack, new Set(['data-loss'])),
        ...steps.flatMap(findEmptyClaims),
      ]),
      ...place(
        'cluster-refuses',
        tried.flatMap(({ faults }) => faults),
      ),
      ...place('drift', edits),
    ],
    unchecked: [...tried, ...steps.map(({ drift }) => drift)].flatMap(({ unchecked }) => unchecked),
  }
}

function findEmptyClaims({ release, objects }: RollbackStep): Fault[] {
  return objects.flatMap(({ manifest: object, isMissing, fate }) => {
    const name = nameOf(object)
    const message = `${name} has been deleted, so it comes back empty. Restore it first. If it may start empty, add "allow-data-loss: ${name}" to the step, or the flag --allow-data-loss=${name}.`
    const isEmpty = isMissing && fate === 'created' && kindOf(object) === '/PersistentVolumeClaim'
    return isEmpty ? { render: { release }, object, message } : []
  })
}

/** A stored revision has no files and no values that a finding could point at. */
function toRender({ release, restored: { version }, after }: RollbackStep): Render {
  const chart = {
    path: '',
    name: '',
    version,
    digest: '',
    readsCluster: false,
    tellsUpgrades: false,
    generated: true,
  }
  const objects = [...(after?.objects ?? [])]
  return { release, chart, objects, flags: [], layers: [], values: {}, opaque: after?.opaque ?? false }
}

/** Sentences on all that stays of what the runs did to a release. */
export function describeStaying({ done, decision }: Undone, spared: readonly Spared[] = []): string[] {
  const forward = done.filter(({ action }) => action !== 'rollback')
  const hooks = 'to' in decision ? forward.flatMap((step) => step.hooks) : []
  const list = (lead: string, names: string[]) =>
    names.length > 0 ? [`${lead}: ${listSome([...new Set(names)], 20)}.`] : []
  return [
    ...(decision.action === 'new' ? ['No revision was deployed before, so it stays installed.'] : []),
    ...(decision.action === 'lost' ? ['It was uninstalled, and what it had stays deleted.'] : []),
    ...Object.entries(STAYS).flatMap(([kind, lead]) =>
      list(
        lead,
        spared.flatMap(({ object, why }) => (why === kind ? nameOf(object) : [])),
      ),
    ),
    ...list(
      'These CRDs stay upgraded',
      forward.flatMap(({ crds }) => crds),
    ),
    ...list('What these hooks did stays, such as a migration', hooks),
  ]
}
