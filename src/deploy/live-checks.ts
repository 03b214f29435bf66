// Holds a plan against the live cluster: drift, refusals and orphaned releases.
import { readChart } from '../adapters/helm/chart.ts'
import { findStorageKind } from '../adapters/helm/writing.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { nameOf } from '../model/manifest.ts'
import type { ChartFiles } from '../model/release.ts'
import { findPlace } from '../pipeline/check.ts'
import type { Stack, StageResult } from '../pipeline/stack.ts'
import { describeGaps, type Gap, type Remark } from '../plan/live-release.ts'
import type { Plan } from '../plan/plan.ts'
import { mayShowField } from '../redaction/fields.ts'
import { traceField } from '../rules/origin/field.ts'
import { toJson } from '../support/data.ts'
import { remember } from '../support/maps.ts'
import { describeDrift, type MayShow } from './drift/describe.ts'
import { findOrphans } from './orphans.ts'
import type { PlannedRelease } from './plan.ts'
import { preflight } from './preflight/preflight.ts'
import type { PendingStep } from './preflight/refusal.ts'

/** The helmfile hooks that run around a release that is changed. */
const SYNC_EVENTS = ['presync', 'postsync', 'preuninstall', 'postuninstall']

export async function checkLive(
  context: Pick<Context, 'options' | 'config' | 'env' | 'secrets'>,
  stack: Stack,
  { steps }: Plan<PlannedRelease>,
): Promise<Pick<StageResult<never>, 'found' | 'unchecked'>> {
  const charts = new Map<string, ChartFiles>()
  const filesOf = ({ path }: { path: string }) => remember(charts, path, () => readChart(path))
  const inspected = steps
    .filter(({ isRepeat, cluster }) => !isRepeat && !cluster.outOfReach)
    .map((step) => {
      const mayShow: MayShow = (object, path) => mayShowField(context.secrets, step.release, object, path)
      return { step, mayShow }
    })
  // Whoever switches the rule off is spared the dry runs too.
  const isWanted = context.config.rules['cluster-refuses'] !== 'off'
  const changed = inspected.filter(({ step }) => isWanted && step.action !== 'none')
  const isDeployer = createDeployerTest(context)
  const pending = changed.map(async ({ step, mayShow }): Promise<PendingStep> => {
    const { target } = step
    return {
      ...step,
      mayShow,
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

  const isWhole = !stack.incomplete && context.options.selectors.length === 0
  const [verdicts, orphans] = await Promise.all([
    Promise.all(pending).then((all) => preflight(all, findStorageKind(context.env))),
    findOrphans(stack, isWhole ? steps : []),
  ])

  const place = (step: PlannedRelease, { object, field, ...remark }: Remark): RawFinding => {
    const { release, target } = step
    const fault = { render: target?.render ?? { release }, object, field }
    const where = findPlace({ ...step, state: 'resolved' }, { ...fault, ...traceField({ filesOf }, fault) })
    return {
      ...findingOn(release, remark, where ?? release.place),
      ...(object && { object: nameOf(object) }),
    }
  }
  const found = [
    ...changed.flatMap(
      ({ step }, turn) => verdicts[turn]?.remarks.map((remark) => place(step, remark)) ?? [],
    ),
    ...inspected.flatMap(({ step, mayShow }) =>
      describeDrift(step, step.drift.drifts, mayShow).map((remark) => place(step, remark)),
    ),
    ...orphans.found,
  ]
  const gaps = [...verdicts, ...steps.map(({ drift }) => drift), orphans].flatMap((result) => result.gaps)
  return { found, unchecked: describeGaps([...steps.flatMap(explainOmission), ...gaps]) }
}

function explainOmission({ cluster: { outOfReach }, isRepeat, release }: PlannedRelease): Gap[] {
  const reason = outOfReach
    ? `Refusals, drift and orphaned releases were not checked, because only helm reaches the cluster (${outOfReach})`
    : isRepeat && 'Refusals were checked only for the first declaration of these releases'
  return reason ? [{ reason, subject: release.name }] : []
}

/** A plan often runs with lesser credentials than its apply. Those that may store a release are taken to be the same. */
function createDeployerTest({ options, env }: Pick<Context, 'options' | 'env'>) {
  const answers = new Map<string, Promise<boolean>>()
  const kind = findStorageKind(env)
  return ({ cluster, namespace, release }: PlannedRelease) =>
    remember(answers, `${release.kubeContext ?? ''} ${namespace}`, async () => {
      if (options.command === 'apply' || !kind) return options.command === 'apply'
      const rights = ['create', 'update'].map((verb) =>
        cluster.client.can(verb, { apiVersion: 'v1', kind, namespace }),
      )
      return (await Promise.all(rights)).every((answer) => answer.outcome === 'ok' && answer.value)
    })
}

function followsHook(step: PlannedRelease, steps: readonly PlannedRelease[]): boolean {
  const turn = steps.indexOf(step)
  return steps.some(({ release: { settings }, action }, index) => {
    const has = (event: string) => settings.hookEvents.includes(event)
    if (settings.hasHookBeforeApply) return true
    if (index === turn) return has(action === 'uninstall' ? 'preuninstall' : 'presync')
    return index < turn && action !== 'none' && SYNC_EVENTS.some(has)
  })
}
