// Holds a plan against the live cluster: drift, refusals and orphaned releases.
import { readChart } from '../adapters/helm/chart.ts'
import { isHelm4 } from '../adapters/helm/helm.ts'
import { findStorageKind, readWriteSettings, type WriteSettings } from '../adapters/helm/writing.ts'
import { readUpgradeSettings } from '../adapters/helmfile/upgrade-settings.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import { nameOf, parseManifests } from '../model/manifest.ts'
import type { ChartFiles } from '../model/release.ts'
import { findPlace } from '../pipeline/check.ts'
import type { Stack, StageResult } from '../pipeline/stack.ts'
import { mayShowField } from '../redaction/fields.ts'
import { harvestObjects } from '../redaction/harvest.ts'
import { traceField } from '../rules/origin/field.ts'
import { toJson } from '../support/data.ts'
import { distinctBy, remember } from '../support/maps.ts'
import { describeDrift, type MayShow } from './drift/describe.ts'
import { findDrift, type DriftCheck } from './drift/drift.ts'
import { describeGaps, readLiveReleases, type Gap, type LiveRelease, type Remark } from './live-release.ts'
import { findOrphans } from './orphans.ts'
import { slotKey, type ObservedRelease, type PlannedRelease } from './plan.ts'
import { preflight } from './preflight/preflight.ts'
import type { PendingRelease } from './preflight/refusal.ts'

/** The helmfile hooks that run around a release that is changed. */
const SYNC_EVENTS = ['presync', 'postsync', 'preuninstall', 'postuninstall']
const NO_DRIFT: DriftCheck = { drifts: [], gaps: [] }

export interface Inspection extends DriftCheck {
  live: LiveRelease
}

/** By `slotKey`. A release whose cluster only helm reaches has none. */
export type Inspections = ReadonlyMap<string, Inspection>

/** Reads the live objects of each release, and finds their drift. */
export async function inspectReleases(
  context: Context,
  observed: readonly ObservedRelease[],
): Promise<Inspections> {
  const reachable = distinctBy([...observed], slotKey).filter(({ cluster }) => !cluster.outOfReach)
  // A prepare hook may have applied CRDs since the cluster was first asked.
  for (const { cluster, declaration } of reachable) if (declaration?.hasHook()) cluster.client.forgetKinds()

  const states = reachable.map((one) => {
    const { release, cluster, target, installed } = one
    return {
      one,
      id: release,
      namespace: cluster.namespaceOf(release),
      cluster: { client: cluster.client, live: cluster.live, server: cluster.report.server },
      rendered: target?.render.objects ?? [],
      stored: (target ? installed?.current : installed?.last)?.objects ?? [],
      settings: predictWriting(context, one),
    }
  })
  const inspections = (await readLiveReleases(states)).map(async (live) => {
    const { one, objects, id } = live
    const secrets = objects.flatMap(({ live }) =>
      live.outcome === 'ok' && live.value.kind === 'Secret' ? [live.value] : [],
    )
    harvestObjects(
      context.secrets,
      secrets.flatMap((secret) => parseManifests(toJson(secret))),
      id.name,
    )
    return [slotKey(one), { live, ...(await checkDrift(one, live)) }] as const
  })
  return new Map(await Promise.all(inspections))
}

export function predictWriting(
  context: Context,
  { release, target, installed }: ObservedRelease,
): WriteSettings {
  const namespace = release.createNamespace ? [{ name: '--create-namespace' }] : []
  return readWriteSettings(
    [...namespace, ...(target?.job.upgradeFlags ?? [])],
    isHelm4(context),
    installed?.last,
  )
}

function checkDrift({ target, installed, release }: ObservedRelease, live: LiveRelease) {
  if (!target || !installed) return NO_DRIFT
  if (installed.last.status === 'deployed') return findDrift(live)
  const reason = 'Drift was not checked in releases whose last revision was not deployed whole'
  return { drifts: [], gaps: [{ reason, subject: release.name }] }
}

export async function checkLive(
  context: Context,
  stack: Stack,
  plan: readonly PlannedRelease[],
  inspections: Inspections,
): Promise<Pick<StageResult<never>, 'found' | 'unchecked'>> {
  const charts = new Map<string, ChartFiles>()
  const filesOf = ({ path }: { path: string }) => remember(charts, path, () => readChart(path))
  const firsts = new Set(distinctBy([...plan], slotKey))
  const inspected = [...firsts].flatMap((one) => {
    const inspection = inspections.get(slotKey(one))
    const mayShow: MayShow = (object, path) => mayShowField(context.secrets, one.release, object, path)
    return inspection ? [{ one, mayShow, ...inspection }] : []
  })
  // Whoever switches the rule off is spared the dry runs too.
  const isWanted = context.config.rules['cluster-refuses'] !== 'off'
  const changed = inspected.filter(({ one }) => isWanted && one.comparison.action !== 'unchanged')
  const isDeployer = createDeployerTest(context)
  const pending = changed.map(async ({ one, live, mayShow }): Promise<PendingRelease> => {
    const { target, comparison, declaration } = one
    return {
      ...live,
      mayShow,
      action: comparison.action as PendingRelease['action'],
      isDeployer: await isDeployer(live),
      followsHook: followsHook(one, plan),
      reinstalls: readUpgradeSettings(context, declaration).reinstalls === true,
      upgradesCrds: Boolean(one.crds?.changes.length),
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
    Promise.all(pending).then((releases) => preflight(releases, findStorageKind(context.env))),
    findOrphans(stack, isWhole ? plan : []),
  ])

  const place = (one: PlannedRelease, { object, field, ...remark }: Remark): RawFinding => {
    const { release, target } = one
    const fault = { render: target?.render ?? { release }, object, field }
    const where = findPlace({ ...one, state: 'resolved' }, { ...fault, ...traceField({ filesOf }, fault) })
    return {
      ...findingOn(release, remark, where ?? release.place),
      ...(object && { object: nameOf(object) }),
    }
  }
  const found = [
    ...changed.flatMap(({ one }, turn) => verdicts[turn]?.remarks.map((remark) => place(one, remark)) ?? []),
    ...inspected.flatMap(({ one, live, drifts, mayShow }) =>
      describeDrift(live, drifts, one.comparison.action !== 'unchanged', mayShow).map((remark) =>
        place(one, remark),
      ),
    ),
    ...orphans.found,
  ]
  const gaps = [...verdicts, ...inspected, orphans].flatMap((result) => result.gaps)
  return { found, unchecked: describeGaps([...plan.flatMap((one) => explainOmission(one, firsts)), ...gaps]) }
}

function explainOmission(one: PlannedRelease, firsts: Set<PlannedRelease>): Gap[] {
  const { outOfReach } = one.cluster
  const reason = outOfReach
    ? `Refusals, drift and orphaned releases were not checked, because only helm reaches the cluster (${outOfReach})`
    : !firsts.has(one) && 'Refusals were checked only for the first declaration of these releases'
  return reason ? [{ reason, subject: one.release.name }] : []
}

/** A plan often runs with lesser credentials than its apply. Those that may store a release are taken to be the same. */
function createDeployerTest({ options, env }: Context): (release: LiveRelease) => Promise<boolean> {
  const answers = new Map<string, Promise<boolean>>()
  const kind = findStorageKind(env)
  return ({ cluster, namespace, id }) =>
    remember(answers, `${id.kubeContext ?? ''} ${namespace}`, async () => {
      if (options.command === 'apply' || !kind) return options.command === 'apply'
      const rights = ['create', 'update'].map((verb) =>
        cluster.client.can(verb, { apiVersion: 'v1', kind, namespace }),
      )
      return (await Promise.all(rights)).every((answer) => answer.outcome === 'ok' && answer.value)
    })
}

function followsHook(one: PlannedRelease, plan: readonly PlannedRelease[]): boolean {
  const turn = plan.indexOf(one)
  return plan.some(({ declaration, comparison: { action } }, index) => {
    if (declaration?.hasHookBeforeApply()) return true
    if (index === turn) return declaration?.hasHook(action === 'delete' ? 'preuninstall' : 'presync')
    const comesFirst = action === 'delete' || (action !== 'unchanged' && index < turn)
    return comesFirst && SYNC_EVENTS.some((event) => declaration?.hasHook(event))
  })
}

export function isRefusal({ rule }: RawFinding): boolean {
  return rule === 'cluster-refuses'
}
