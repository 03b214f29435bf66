// Installs the base revision on a throwaway control plane, then takes it to the head as apply would.
import { about, findingOn, type Finding, type Unchecked } from '../../base/finding.ts'
import { nameOf } from '../../base/manifest.ts'
import { releaseKey, labelOf, type Release, type Render } from '../../base/release.ts'
import type { ClusterReport, Result } from '../../base/report.ts'
import { judge } from '../../checks/verdict.ts'
import { hideValues } from '../../helm/harvest-secrets.ts'
import type { Context } from '../../settings/context.ts'
import { findEarlierCause, explain } from './blame.ts'
import { isPlain } from './bystanders.ts'
import type { ControlPlanes } from './planes.ts'
import type { Rejection } from './rejections.ts'
import type { Replay } from './replay.ts'
import { onStage, type Stage } from './stage.ts'
import { restoreClusterIps } from './stand-ins.ts'
import type { Supplied } from './supplied.ts'
import { isUntouched, listLeftAlone, shiftedApis, orderTurns, type Revisions } from './turns.ts'

const UNCHECKED = [
  'No pod ran in the rehearsal, so it does not show that images pull, workloads become ready or hooks succeed.',
  'Admission and conversion webhooks, aggregated APIs and storage were not asked, so what only they would refuse has passed.',
  'It began from a fresh install and the supplied objects, so it knows nothing of the drift, quotas and permissions of the real cluster.',
]
const ACCEPTED =
  'The config accepts what the server refused here. A real apply will be refused in the same way.'
const STOPPED =
  'helm stopped at a fault that the config accepts, so the rest of this release was not rehearsed.'

/** The server did not simply take a bystander's objects, so only helm can say what becomes of that release. */
const ASK_HELM = Symbol('ask helm')

export interface Rehearsal {
  /** By `releaseKey`, for each release of the head, and each removed one that the base had. */
  outcomes: Map<string, Result>
  findings: Finding[]
  /** What a rehearsal does not show. */
  unchecked: Unchecked[]
  clusters: ClusterReport[]
}

export async function rehearseRevisions(
  context: Context,
  planes: ControlPlanes,
  revisions: Revisions,
  supplied: Supplied[],
): Promise<Rehearsal> {
  const rehearsal: Rehearsal = {
    outcomes: new Map(),
    findings: [],
    unchecked: UNCHECKED.map((cause) => ({ cause })),
    clusters: [],
  }

  for (const [name, own] of byCluster(revisions)) {
    // The gateway hides a refusal from helm, so a release that fails leaves the stage unfit, and a new one is needed.
    for (let { base } = own, asksHelm = false; ;) {
      const bystanders = new Set(asksHelm ? [] : listLeftAlone(own).filter(isPlain))
      const failures = await onStage(context, planes.take(), supplied, async (stage) => {
        const failures = await installBase(context, stage, base, bystanders)
        if (failures === ASK_HELM || failures.size > 0) return failures
        const { server, version } = stage.plane
        rehearsal.clusters.push({ context: name, server, version, throwaway: true })
        await applyHead(context, stage, own, rehearsal)
        return undefined
      })
      if (!failures) break
      if (failures === ASK_HELM) {
        context.log.info('Starting again, to install every release of the base with helm')
        asksHelm = true
      } else {
        rehearsal.findings.push(...failures.values())
        base = base.filter((replay) => !failures.has(replay))
      }
    }
  }

  const [ran, wanted] = [rehearsal.clusters[0]?.version, context.options.kubeVersion]
  const minor = (version: string) => /(?<!\d)\d+\.\d+/.exec(version)?.[0]
  if (ran && wanted && minor(ran) !== minor(wanted))
    rehearsal.unchecked.push({
      cause: `kube-version is ${wanted}, but the control plane on the PATH is ${ran}, and its APIs were the ones rehearsed.`,
    })
  return rehearsal
}

/** By kubeContext, leaving out those where apply has nothing to do. */
function byCluster({ base, head, removed, graph }: Revisions): [string, Revisions][] {
  const clusterOf = (release: Release) => release.kubeContext ?? ''
  const names = new Set([...head.map(({ release }) => release), ...removed].map(clusterOf))
  return [...names]
    .map((name): [string, Revisions] => [
      name,
      {
        graph,
        base: base.filter(({ release }) => clusterOf(release) === name),
        head: head.filter(({ release }) => clusterOf(release) === name),
        removed: removed.filter((release) => clusterOf(release) === name),
      },
    ])
    .filter(([, revisions]) => orderTurns(revisions).length > 0)
}

/** Gives a finding for each release that does not deploy. */
async function installBase(
  context: Context,
  stage: Stage,
  base: Replay[],
  bystanders: Set<Replay>,
): Promise<Map<Replay, Finding> | typeof ASK_HELM> {
  const failures = new Map<Replay, Finding>()
  if (base.length === 0) return failures
  for (const [index, replay] of base.entries()) {
    const { release } = replay
    if (bystanders.has(replay) && !stage.installed(release)) {
      const end = base.findIndex((later, at) => at > index && !bystanders.has(later))
      const needingHelm = await stage.place(base.slice(index, end < 0 ? undefined : end))
      if (!needingHelm) return ASK_HELM
      for (const other of needingHelm) bystanders.delete(other)
    }
    if (bystanders.has(replay)) {
      context.log.info(`Base: ${labelOf(release)} installed`)
      continue
    }
    const { faults, stopped } = await stage.deploy(replay)
    const found = faults.map((fault) => reportFault(fault, release, base, stage))
    const error = stopped ? found.find(isError) : errorIn(context, found)
    context.log.info(`Base: ${labelOf(release)} ${error ? 'failed' : 'installed'}`)
    if (!error) continue
    const message = `${labelOf(release)} does not deploy in the base revision, so this is its first install and its upgrade was not rehearsed: ${error.message}`
    failures.set(replay, findingOn(release, { rule: 'base-unusable', severity: 'warning', message }))
  }
  await stage.settle()
  return failures
}

async function applyHead(
  context: Context,
  stage: Stage,
  revisions: Revisions,
  rehearsal: Rehearsal,
): Promise<void> {
  const shifted = shiftedApis(revisions)
  const stopped: Render[] = []
  const notAttempted = (reason: string): Result => ({ status: 'not-attempted', reason })

  async function takeTurn(release: Release, render?: Replay): Promise<Result> {
    const before = stage.installed(release)
    if (!render && !before) return notAttempted('The base did not deploy.')
    if (render && before && isUntouched(before, render, shifted)) return { status: 'unchanged' }

    const attempt = await (render ? stage.deploy(render) : stage.uninstall(release))
    const own = new Map<string, Finding>()
    let cause: Render | undefined
    for (const fault of attempt.faults) {
      const earlier = findEarlierCause(fault, release, stopped, revisions.graph)
      if (!fault.warning) cause ??= earlier
      if (earlier) continue
      const finding = reportFault(fault, release, revisions.head, stage)
      own.set(finding.message, finding)
    }
    const found = [...own.values()]
    rehearsal.findings.push(...found)
    if (render && attempt.stopped) stopped.push(render)

    const error = errorIn(context, found)
    if (error) return { status: 'failed', reason: error.message }
    if (cause) return notAttempted(`It depends on ${labelOf(cause.release)}, which did not deploy.`)
    if (attempt.stopped) return notAttempted(STOPPED)
    return { status: attempt.status, reason: found.some(isError) ? ACCEPTED : attempt.note }
  }

  for (const { release, render } of orderTurns(revisions)) {
    const outcome = await takeTurn(release, render)
    rehearsal.outcomes.set(releaseKey(release), outcome)
    context.log.info(`${labelOf(release)}: ${outcome.status}`)
  }
}

function reportFault(fault: Rejection, release: Release, stack: Render[], { plane }: Stage): Finding {
  const message = restoreClusterIps(plane, explain(fault, release, stack, plane.version))
  const render = stack.find((candidate) => candidate.release === release)
  return {
    rule: 'rehearsal-failed',
    severity: fault.warning ? 'warning' : 'error',
    message: render?.opaque ? hideValues(message, render.values, [release.name, release.namespace]) : message,
    ...about(release),
    ...release.place,
    ...(fault.object && { object: nameOf(fault.object) }),
  }
}

/** The first that is still an error once the config has had its say. */
function errorIn(
  { config, options }: Pick<Context, 'config' | 'options'>,
  found: Finding[],
): Finding | undefined {
  return judge(found, config, options).findings.find(isError)
}

function isError({ severity }: Finding): boolean {
  return severity === 'error'
}
