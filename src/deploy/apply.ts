// Runs `helmfile apply` on a plan, one state file and one release at a time, and confirms what it did.
import { isHelm4 } from '../adapters/helm/helm.ts'
import { explainError } from '../adapters/helmfile/errors.ts'
import { Preparation } from '../adapters/helmfile/preparation.ts'
import { helmfileIsAtLeast, runHelmfile } from '../adapters/helmfile/run.ts'
import type { Context } from '../model/context.ts'
import { findingOn, type RawFinding } from '../model/finding.ts'
import type { Result } from '../model/report.ts'
import { Failure, messageOf } from '../support/failure.ts'
import { groupBy } from '../support/maps.ts'
import type { Exit } from '../support/process.ts'
import type { Origin } from '../pipeline/subject.ts'
import { Applier } from './applier.ts'
import { freeingCommand, type Step } from './plan.ts'

export interface Applied {
  results: Map<Step, Result>
  /** Empty when all went well. */
  found: RawFinding[]
}

export function requireHelmDiff({ tools }: Context, steps: Step[]): void {
  const needy = steps.find(({ listing, release }) => listing && release.installed)
  if (!needy || tools.helmDiff) return
  const message = `${needy.release.name} is installed, so apply needs the helm-diff plugin, and helm has none. Install it, or set helm-diff-version to a version.`
  throw new Failure('install-failed', message)
}

export async function applySteps(context: Context, steps: Step[]): Promise<Applied> {
  const applier = new Applier(steps)
  const { results } = applier
  const found: RawFinding[] = []
  const fail = (step: Step, reason: string) => results.set(step, { status: 'failed', reason })

  for (const [origin, own] of groupBy(steps, (step) => step.origin)) {
    const exit = await runApply(origin, applier)
    if (context.signal.aborted || applier.failed) break
    if (applier.stranger) {
      const message = `${applier.stranger} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`
      found.push({ rule: 'apply-failed', severity: 'error', message })
      break
    }
    const open = own.filter((step) => !results.has(step))
    if (exit.code === 0 && open.length === 0) continue
    if (exit.code === 0) {
      for (const step of open)
        fail(step, 'helmfile ended without an error, but it never got to this release.')
      break
    }
    const suspects = own.map((step) => ({ ...step.subject, step }))
    const { message, place, entry } = explainError(exit, origin.inventory, suspects)
    if (entry) fail(entry.step, message)
    else found.push({ rule: 'apply-failed', severity: 'error', message, ...place })
    break
  }

  const { interrupted } = applier
  if (interrupted) {
    const advice = `If "helm status" shows it pending, free it with: ${freeingCommand(interrupted)}`
    fail(
      interrupted,
      `Cancelled while helm was changing ${interrupted.release.name}, which may be left pending. ${advice}`,
    )
  }
  if (!context.signal.aborted && !applier.failed && found.length === 0)
    for (const [step, reason] of await unconfirmed(steps)) fail(step, reason)

  const rule = context.signal.aborted ? 'cancelled' : 'apply-failed'
  for (const [{ release }, { status, reason: message = '' }] of results)
    if (status === 'failed')
      found.push(findingOn(release, { rule, severity: 'error', message }, release.place))
  return { results, found }
}

function runApply({ context, inventory, sources }: Origin, applier: Applier): Promise<Exit> {
  const { helmfileFlags, selectors } = context.options
  const preparation = new Preparation(context, sources)
  // So that `wait` means on Helm 4 what it does on Helm 3.
  const tracking = isHelm4(context) && helmfileIsAtLeast(context, '1.4.2') ? ['--track-mode=helm-legacy'] : []
  return runHelmfile(context, inventory.target, {
    args: [
      'apply',
      '--skip-diff-on-install',
      '--concurrency=1',
      ...tracking,
      ...helmfileFlags.render,
      ...helmfileFlags.apply,
    ],
    selectors,
    answer: (call) => applier.answer(context, call, preparation),
    onLine: (line) => {
      if (/^hook\[.*\] logs \|/.test(line)) context.log.info(line)
    },
  })
}

async function unconfirmed(steps: Step[]): Promise<[Step, string][]> {
  for (const { cluster } of steps) cluster.refresh()
  const reasons = await Promise.all(
    steps.map(async (step): Promise<[Step, string][]> => {
      try {
        const status = (await step.cluster.listing(step.release))?.status ?? 'not installed'
        const wanted = step.release.installed ? 'deployed' : 'not installed'
        return status === wanted
          ? []
          : [[step, `After the apply, ${step.release.name} is ${status}; it should be ${wanted}.`]]
      } catch (error) {
        return [[step, `Its status could not be confirmed after the apply. ${messageOf(error)}`]]
      }
    }),
  )
  return reasons.flat()
}
