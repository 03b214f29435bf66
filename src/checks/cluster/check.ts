// Holds a plan against the live cluster: drift, refusals and orphaned releases.
import { isDeepStrictEqual } from 'node:util'
import { COMMANDS } from '../../base/commands.ts'
import { remember, toJson } from '../../base/data.ts'
import { isFile } from '../../base/files.ts'
import { findingOn, type Findings, type RawFinding, type Unchecked } from '../../base/finding.ts'
import { rememberFiles } from '../../helm/chart.ts'
import type { Orphan, Past } from '../../helm/run.ts'
import { findStorageKind } from '../../helm/writing.ts'
import { listAddedByHand, type Drift } from '../../plan/drift.ts'
import type { ClusterStep } from '../../plan/from-cluster.ts'
import type { Plan } from '../../plan/plan.ts'
import { mayShowField } from '../../secrets/fields.ts'
import type { Context } from '../../settings/context.ts'
import type { Stack } from '../../stack/stack.ts'
import { placeFault, traceField } from '../origin/field.ts'
import type { Fault } from '../rule.ts'
import { findReset } from '../rules/replicas-reset.ts'
import { describeDrift, findDriftAt, predictEffect, type MayShow } from './drift.ts'
import { preflight } from './preflight/preflight.ts'
import type { PendingStep } from './preflight/refusal.ts'
import { findRolledBack } from './rolled-back.ts'

/** The helmfile hooks that run around a release that is changed. */
const SYNC_EVENTS = ['presync', 'postsync', 'preuninstall', 'postuninstall']

export async function checkLive(
  context: Pick<Context, 'options' | 'config' | 'env' | 'secrets'>,
  stack: Pick<Stack, 'incomplete'>,
  { steps }: Plan<ClusterStep>,
  past: Past,
): Promise<Findings> {
  const filesOf = rememberFiles()
  const inspected = steps.filter(({ isRepeat, cluster }) => !isRepeat && !cluster.outOfReach)
  const mayShowIn = ({ release }: ClusterStep): MayShow => mayShowField.bind(null, context.secrets, release)
  // Whoever switches the rule off is spared the dry runs too.
  const isWanted = context.config.rules['cluster-refuses'] !== 'off'
  const changed = inspected.filter(({ action }) => isWanted && action !== 'none')
  const isDeployer = createDeployerTest(context)
  const pending = changed.map(async (step): Promise<PendingStep> => {
    const { target } = step
    return {
      ...step,
      mayShow: mayShowIn(step),
      isDeployer: await isDeployer(step),
      followsHook: followsHook(step, steps),
      doubt: target?.caveat && 'helm will render it otherwise when it deploys',
      mentions: (word) =>
        target !== undefined &&
        [toJson(target.job.values.values), ...filesOf(target.job.chart).values()].some((text) =>
          text.includes(word),
        ),
    }
  })

  const [tried, rolledBack] = await Promise.all([
    Promise.all(pending).then((all) => preflight(all, findStorageKind(context.env))),
    findRolledBack(steps, past, context.secrets),
  ])

  const place = (rule: string, step: ClusterStep, faults: Fault[] = []) =>
    faults.map(({ severity = 'error', ...rest }) => {
      const fault = { ...rest, rule, severity, render: step.target?.render ?? rest.render }
      return placeFault({ ...fault, ...traceField({ filesOf }, fault) }, step)
    })
  // A hand edit that makes the cluster refuse a write is told in that refusal.
  const refusals = tried.flatMap(({ faults }) => faults)
  const listUntold = (step: ClusterStep) => {
    const conflicts = step.drift.drifts.filter((drift) => predictEffect(drift, step) === 'conflicts')
    const told = new Set(refusals.map(({ object, field }) => findDriftAt(conflicts, object, field)))
    return listDrifts(step).filter((drift) => !told.has(drift))
  }
  const found = [
    ...changed.flatMap((step, turn) => place('cluster-refuses', step, tried[turn]?.faults)),
    ...inspected.flatMap((step) =>
      place('drift', step, describeDrift(step, listUntold(step), mayShowIn(step))),
    ),
    ...rolledBack,
    // A state file that does not load may declare them.
    ...(stack.incomplete ? [] : past.orphans.map(describeOrphan)),
  ]
  const unchecked = [
    ...[...tried, ...steps.map(({ drift }) => drift)].flatMap((result) => result.unchecked),
    ...past.unread.map((cause) => ({
      cause: `Orphaned releases and earlier rollbacks were not looked for everywhere. ${cause}`,
    })),
  ]
  return { found, unchecked: [...steps.flatMap(explainOmission), ...unchecked] }
}

/** Replicas that an autoscaler has set and that the step resets are reported by `replicas-reset`. */
function listDrifts(step: ClusterStep): Drift[] {
  const added = step.objects.flatMap((object) =>
    listAddedByHand(object).map((difference) => ({ object, difference })),
  )
  const isReset = ({ object: { key }, difference }: Drift) =>
    isDeepStrictEqual(difference?.address, ['spec', 'replicas']) &&
    step.action === 'upgrade' &&
    step.objects.some((change) => change.key === key && findReset(step, change))
  return [...step.drift.drifts.filter((drift) => !isReset(drift)), ...added]
}

function describeOrphan({ name, namespace, environment, kubeContext, file }: Orphan): RawFinding {
  const message = `This stack deployed ${name} to the namespace ${namespace} and no longer declares it, so it runs on and nothing updates it. To uninstall it, apply with prune: true, or declare it with installed: false for one apply.`
  return findingOn(
    { name, namespace, environment, kubeContext },
    { rule: 'release-orphaned', severity: 'warning', message },
    isFile(file) ? { file, line: 1 } : undefined,
  )
}

function explainOmission({ cluster: { outOfReach }, isRepeat, release }: ClusterStep): Unchecked[] {
  const reason = outOfReach
    ? `Refusals and drift were not checked, because only helm reaches the cluster (${outOfReach})`
    : isRepeat && 'Refusals were checked only for the first declaration of these releases'
  return reason ? [{ cause: reason, subject: release.name }] : []
}

/** A plan often runs with lesser credentials than its apply. Those that may store a release are taken to be the same. */
function createDeployerTest({ options, env }: Pick<Context, 'options' | 'env'>) {
  const answers = new Map<string, Promise<boolean>>()
  const kind = findStorageKind(env)
  return ({ cluster, namespace, release }: ClusterStep) =>
    remember(answers, `${release.kubeContext ?? ''} ${namespace}`, async () => {
      const deploys = COMMANDS[options.command].cluster === 'changes' && !options.dryRun
      if (deploys || !kind) return deploys
      const rights = ['create', 'update'].map((verb) =>
        cluster.client.can(verb, { apiVersion: 'v1', kind, namespace }),
      )
      return (await Promise.all(rights)).every((answer) => answer.outcome === 'ok' && answer.value)
    })
}

function followsHook(step: ClusterStep, steps: readonly ClusterStep[]): boolean {
  const turn = steps.indexOf(step)
  return steps.some(({ release: { settings }, action }, index) => {
    const has = (event: string) => settings.hookEvents.includes(event)
    if (settings.hasHookBeforeApply) return true
    if (index === turn) return has(action === 'uninstall' ? 'preuninstall' : 'presync')
    return index < turn && action !== 'none' && SYNC_EVENTS.some(has)
  })
}
