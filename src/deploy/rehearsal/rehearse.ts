// Installs the base revision on a throwaway control plane, then takes it to the head as apply would.
import { distinctBy, groupBy } from '../../base/data.ts'
import { about, findingOn, type Finding, type RawFinding, type Unchecked } from '../../base/finding.ts'
import { nameOf } from '../../base/manifest.ts'
import { labelOf, releaseKey, type Release } from '../../base/release.ts'
import type { ClusterReport, Result } from '../../base/report.ts'
import { judge } from '../../checks/verdict.ts'
import { hideValues } from '../../helm/harvest-secrets.ts'
import type { ReleaseGraph } from '../../helmfile/release-graph.ts'
import type { Plan } from '../../plan/plan.ts'
import { execute, type Execution } from '../execute.ts'
import {
  planRehearsal,
  slotOf,
  type Deployable,
  type RehearsalContext,
  type RehearsalStep,
  type Wanted,
} from './plans.ts'
import { explain, findEarlierCause, type Rejection } from './rejections.ts'
import { restoreClusterIps } from './stand-ins.ts'
import type { ControlPlanes, ThrowawayCluster } from './throwaway-cluster.ts'
import { isPlain } from './unchanged-releases.ts'

const UNCHECKED = [
  'No pod ran in the rehearsal, so it does not show that images pull, workloads become ready or hooks succeed.',
  'Admission and conversion webhooks, aggregated APIs and storage were not asked, so what only they would refuse has passed.',
  'It began from a fresh install and the supplied objects, so it knows nothing of the drift, quotas and permissions of the real cluster.',
]
const ACCEPTED =
  'The config accepts what the server refused here. A real apply will be refused in the same way.'
const STOPPED =
  'helm stopped at a fault that the config accepts, so the rest of this release was not rehearsed.'

/** The server did not simply take an unchanged release's objects, so only helm can say what becomes of it. */
class NeedsHelm extends Error {}

export interface Revisions {
  base: Wanted[]
  head: Wanted[]
  /** Of the head. */
  graph: ReleaseGraph
}

export interface Rehearsal {
  /** By `releaseKey`, for each release of the head, and each removed one that the base had. */
  outcomes: Map<string, Result>
  found: Finding[]
  /** What a rehearsal does not show. */
  unchecked: Unchecked[]
  clusters: ClusterReport[]
}

/** What became of one release of the head. */
type Outcome = Readonly<{ release: Release; result: Result; found: Finding[] }>

export async function rehearseRevisions(
  context: RehearsalContext,
  planes: ControlPlanes,
  revisions: Revisions,
): Promise<Rehearsal> {
  const unchecked = UNCHECKED.map((cause) => ({ cause }))
  const rehearsal: Rehearsal = { outcomes: new Map(), found: [], unchecked, clusters: [] }
  const keep = (outcomes: Outcome[]) => {
    for (const { release, result, found } of outcomes) {
      rehearsal.outcomes.set(releaseKey(release), result)
      rehearsal.found.push(...found)
    }
  }

  const { upgradeCrds } = context.options
  for (const [name, declared] of groupBy(revisions.head, ({ release }) => release.kubeContext ?? '')) {
    let base = revisions.base.filter(({ release, after }) => after && (release.kubeContext ?? '') === name)
    const slots = new Set(base.map(({ release }) => slotOf(release)))
    const head = declared.filter(({ release, after }) => after ?? slots.has(slotOf(release)))
    // The gateway hides a refusal from helm, so a release that fails leaves the cluster unfit, and a new one is needed.
    for (let asksHelm = false; head.length > 0;) {
      const [toBase, toHead] = [planRehearsal([], base, upgradeCrds), planRehearsal(base, head, upgradeCrds)]
      const plain = new Set(asksHelm ? [] : listUnchanged(toBase, toHead).filter(isPlain))
      const rehearse = async (cluster: ThrowawayCluster) => {
        const failures = await installBase(context, cluster, toBase, plain)
        if (failures.size > 0) return failures
        const { server, version } = cluster.plane
        rehearsal.clusters.push({ context: name, server, version, throwaway: true })
        keep(await applyHead(context, cluster, toHead, revisions.graph))
        return undefined
      }
      const failures = await planes.use(rehearse).catch((error: unknown) => {
        if (error instanceof NeedsHelm) return error
        throw error
      })
      if (!failures) break
      if (failures instanceof NeedsHelm) {
        context.log.info('Starting again, to install every release of the base with helm')
        asksHelm = true
      } else {
        rehearsal.found.push(...failures.values())
        base = base.filter(({ release }) => !failures.has(release))
      }
    }

    // A release that failed in the base may have passed only thanks to later ones, which apply never gets to.
    for (const { release } of base) slots.delete(slotOf(release))
    const passed = (release: Release) => rehearsal.outcomes.get(releaseKey(release))?.status === 'installed'
    const suspects = head.map(({ release }) => release).filter((own) => slots.has(slotOf(own)) && passed(own))
    if (suspects.length === 0) continue
    const fresh = await planes.use((cluster) =>
      applyHead(context, cluster, planRehearsal([], head, upgradeCrds), revisions.graph),
    )
    keep(fresh.filter(({ release }) => suspects.includes(release)))
  }

  const [ran, wanted] = [rehearsal.clusters[0]?.version, context.options.kubeVersion]
  const minor = (version: string) => /(?<!\d)\d+\.\d+/.exec(version)?.[0]
  if (ran && wanted && minor(ran) !== minor(wanted))
    rehearsal.unchecked.push({
      cause: `kube-version is ${wanted}, but the control plane on the PATH is ${ran}, and its APIs were the ones rehearsed.`,
    })
  return rehearsal
}

/** The base's releases that helm is asked about only once, for their install. */
function listUnchanged(toBase: Plan<RehearsalStep>, toHead: Plan<RehearsalStep>): Deployable[] {
  const steps = [...toBase.steps, ...toHead.steps.filter(({ action }) => action !== 'none')]
  const bySlot = groupBy(steps, ({ release }) => slotOf(release))
  return toBase.steps.flatMap(({ release, after }) =>
    after && bySlot.get(slotOf(release))?.length === 1 ? after : [],
  )
}

/** Gives a finding for each release that does not deploy. Those of `plain` are installed without helm. */
async function installBase(
  context: RehearsalContext,
  cluster: ThrowawayCluster,
  { steps }: Plan<RehearsalStep>,
  plain: Set<Deployable>,
): Promise<Map<Release, Finding>> {
  const failures = new Map<Release, Finding>()
  if (steps.length === 0) return failures
  const deployables = steps.flatMap(({ after }) => after ?? [])
  const log = { ...context.log, info: (line: string) => context.log.info(`Base: ${line}`) }
  await executeAll({ ...context, log }, steps, async (step) => {
    const { release, after } = step
    const index = steps.indexOf(step)
    if (after && plain.has(after) && !cluster.has(release)) {
      const end = deployables.findIndex((later, at) => at > index && !plain.has(later))
      const batch = deployables.slice(index, end < 0 ? undefined : end)
      const needingHelm = await cluster.installWithoutHelm(batch)
      if (!needingHelm) throw new NeedsHelm()
      for (const other of needingHelm) plain.delete(other)
    }
    const attempt = after && plain.has(after) ? undefined : await cluster.run(step)
    const found = attempt?.faults.map((fault) => reportFault(fault, step, steps, cluster)) ?? []
    const error = attempt?.stopped ? found.find(isError) : errorIn(context, found)
    if (!error) return { status: 'installed' }
    const message = `${labelOf(release)} does not deploy in the base revision, so this is its first install and its upgrade was not rehearsed: ${error.message}`
    failures.set(release, findingOn(release, { rule: 'base-unusable', severity: 'warning', message }))
    return { status: 'failed' }
  })
  await cluster.finishBase()
  return failures
}

async function applyHead(
  context: RehearsalContext,
  cluster: ThrowawayCluster,
  { steps }: Plan<RehearsalStep>,
  graph: ReleaseGraph,
): Promise<Outcome[]> {
  const findings = new Map<RehearsalStep, Finding[]>()
  const stopped: RehearsalStep[] = []
  const notAttempted = (reason: string): Result => ({ status: 'not-attempted', reason })

  async function runStep(step: RehearsalStep): Promise<Result> {
    const { release, after, action } = step
    if (!after && !cluster.has(release)) return notAttempted('The base did not deploy.')
    if (action === 'none' && cluster.has(release)) return { status: 'unchanged' }

    const attempt = await cluster.run(step)
    const causeOf = (fault: Rejection) => findEarlierCause(fault, release, stopped, graph)
    const cause = attempt.faults.map((fault) => (fault.warning ? undefined : causeOf(fault))).find(Boolean)
    const own = attempt.faults.flatMap((fault) =>
      causeOf(fault) ? [] : reportFault(fault, step, steps, cluster),
    )
    const found = distinctBy(own, ({ message }) => message)
    findings.set(step, found)
    if (after && attempt.stopped) stopped.push(step)

    const error = errorIn(context, found)
    if (error) return { status: 'failed', reason: error.message }
    if (cause) return notAttempted(`It depends on ${labelOf(cause.release)}, which did not deploy.`)
    if (attempt.stopped) return notAttempted(STOPPED)
    return { status: attempt.status, reason: found.some(isError) ? ACCEPTED : attempt.note }
  }

  const results = await executeAll(context, steps, runStep)
  return [...results].map(([step, result]) => ({ ...step, result, found: findings.get(step) ?? [] }))
}

/** It goes on after a refusal. Any other error is no release's fault, and ends the rehearsal with no results. */
async function executeAll(
  context: RehearsalContext,
  steps: readonly RehearsalStep[],
  runStep: (step: RehearsalStep) => Promise<Result>,
): Promise<ReadonlyMap<RehearsalStep, Result>> {
  const run = async (execution: Execution<RehearsalStep>) => {
    for (const step of steps) {
      let running: Promise<Result> | undefined
      await execution.take(step, () => (running = runStep(step)))
      await running
    }
  }
  const unreported = { update: () => undefined, add: () => undefined }
  const { results } = await execute(context, { steps }, { goesOn: true, run }, unreported)
  context.signal.throwIfAborted()
  return results
}

function reportFault(
  fault: Rejection,
  { release, after }: Wanted,
  stack: readonly Wanted[],
  { plane }: ThrowawayCluster,
): RawFinding {
  const explained = explain(fault, release, stack, plane.version)
  const message = restoreClusterIps(plane, explained)
  const names = [release.name, release.namespace]
  return {
    rule: 'rehearsal-failed',
    severity: fault.warning ? 'warning' : 'error',
    message: after?.opaque ? hideValues(message, after.job.values.values, names) : message,
    ...about(release),
    ...release.place,
    ...(fault.object && { object: nameOf(fault.object) }),
    // What follows the object's name says what is missing, and how to get it.
    ...(fault.missing && { sharedCause: explained.replace(/^.*? is refused: /, '') }),
  }
}

/** The first that is still an error once the config has had its say. */
function errorIn({ config, options }: RehearsalContext, found: Finding[]): Finding | undefined {
  return judge(found, config, options).findings.find(isError)
}

function isError({ severity }: Finding): boolean {
  return severity === 'error'
}
