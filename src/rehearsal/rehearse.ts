// Installs the base revision on a throwaway control plane, then takes it to the head as apply would.
import type { Context } from '../model/context.ts'
import { about, type Finding } from '../model/finding.ts'
import { nameOf } from '../model/manifest.ts'
import { keyOf, labelOf, type Release, type Render } from '../model/release.ts'
import type { ClusterReport, Outcome } from '../model/report.ts'
import { causeOf, explain } from './blame.ts'
import type { Programs } from './control-plane.ts'
import { onStage, type Stage } from './stage.ts'
import { isUntouched, shiftedApis, stepsOf, type Stacks } from './steps.ts'
import { readSupplied } from './supplied.ts'

const UNCHECKED = [
  'No pod ran in the rehearsal, so it does not show that images pull, workloads become ready or hooks succeed.',
  'Admission and conversion webhooks, aggregated APIs and storage were not asked, so what only they would refuse has passed.',
  'It began from a fresh install and the supplied objects, so it knows nothing of the drift, quotas and permissions of the real cluster.',
]

export interface Rehearsal {
  /** By `keyOf`, for each release of the head, and each removed one that the base had. */
  outcomes: Map<string, { status: Outcome; reason?: string }>
  findings: Finding[]
  /** What a rehearsal does not show. */
  unchecked: string[]
  clusters: ClusterReport[]
}

export async function rehearse(context: Context, programs: Programs, stacks: Stacks): Promise<Rehearsal> {
  const supplied = readSupplied(context)
  const rehearsal: Rehearsal = { outcomes: new Map(), findings: [], unchecked: [...UNCHECKED], clusters: [] }

  for (const [name, own] of byCluster(stacks)) {
    const finish = async (stage: Stage) => {
      const { server, version } = stage.plane
      rehearsal.clusters.push({ context: name, server, version, throwaway: true })
      await applyHead(context, stage, own, rehearsal)
    }
    const unusable = await onStage(context, programs, supplied, async (stage) => {
      const notice = await installBase(context, stage, own.base)
      if (!notice) await finish(stage)
      return notice
    })
    if (unusable) {
      rehearsal.findings.push(unusable)
      await onStage(context, programs, supplied, finish)
    }
  }
  return rehearsal
}

/** By kubeContext, leaving out those where apply has nothing to do. */
function byCluster({ base, head, removed }: Stacks): [string, Stacks][] {
  const clusterOf = (release: Release) => release.kubeContext ?? ''
  const names = new Set([...head.map(({ release }) => release), ...removed].map(clusterOf))
  return [...names]
    .map((name): [string, Stacks] => [
      name,
      {
        base: base.filter(({ release }) => clusterOf(release) === name),
        head: head.filter(({ release }) => clusterOf(release) === name),
        removed: removed.filter((release) => clusterOf(release) === name),
      },
    ])
    .filter(([, stacks]) => stepsOf(stacks).length > 0)
}

/** Gives a notice when the base does not deploy. */
async function installBase({ log }: Context, stage: Stage, base: Render[]): Promise<Finding | undefined> {
  if (base.length === 0) return undefined
  for (const render of base) {
    const { release } = render
    const fault = (await stage.deploy(render)).faults.find(({ warning }) => !warning)
    log.info(`Base: ${labelOf(release)} ${fault ? 'failed' : 'installed'}`)
    if (!fault) continue
    const reason = explain(fault, release, base, stage.plane.version)
    const message = `The base revision does not deploy, so this is a first install and no upgrade was rehearsed. In the base, ${labelOf(release)} fails: ${reason}`
    return { rule: 'base-unusable', severity: 'notice', message, ...about(release) }
  }
  await stage.settle()
  return undefined
}

async function applyHead(
  { log }: Context,
  stage: Stage,
  stacks: Stacks,
  rehearsal: Rehearsal,
): Promise<void> {
  const shifted = shiftedApis(stacks)
  const stopped: Render[] = []

  async function outcomeOf(release: Release, render?: Render): Promise<{ status: Outcome; reason?: string }> {
    const before = stage.installed(release)
    if (!render && !before) return { status: 'not-attempted', reason: 'The base did not deploy.' }
    if (render && before && isUntouched(before, render, shifted)) return { status: 'unchanged' }

    const attempt = await (render ? stage.deploy(render) : stage.uninstall(release))
    const own = new Map<string, Finding>()
    let cause: Render | undefined
    for (const fault of attempt.faults) {
      const earlier = causeOf(fault, release, stopped)
      if (!fault.warning) cause ??= earlier
      if (earlier) continue
      const message = explain(fault, release, stacks.head, stage.plane.version)
      own.set(message, {
        rule: 'rehearsal-failed',
        severity: fault.warning ? 'warning' : 'error',
        message,
        ...about(release),
        ...release.place,
        ...(fault.object && { object: nameOf(fault.object) }),
      })
    }
    rehearsal.findings.push(...own.values())
    if (render && attempt.stopped) stopped.push(render)

    const error = [...own.values()].find(({ severity }) => severity === 'error')
    if (error) return { status: 'failed', reason: error.message }
    if (cause)
      return {
        status: 'not-attempted',
        reason: `It depends on ${labelOf(cause.release)}, which did not deploy.`,
      }
    return { status: attempt.status }
  }

  for (const { release, render } of stepsOf(stacks)) {
    const outcome = await outcomeOf(release, render)
    rehearsal.outcomes.set(keyOf(release), outcome)
    log.info(`${labelOf(release)}: ${outcome.status}`)
  }
}
