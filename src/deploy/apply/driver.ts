// How the steps of an apply reach helm: `helmfile apply` runs, and the relay hands its helm calls to this driver.
import { groupBy } from '../../base/data.ts'
import { Failure, messageOf } from '../../base/failure.ts'
import type { Exit } from '../../base/process.ts'
import { parseFlags, readDestination } from '../../helm/call.ts'
import { findHookWarning, runApply, type ApplyHandler, type Destination } from '../../helmfile/apply.ts'
import { explainError } from '../../helmfile/errors.ts'
import type { Preparation } from '../../helmfile/preparation.ts'
import type { ReleaseGraph } from '../../helmfile/release-graph.ts'
import type { ClusterStep } from '../../plan/from-cluster.ts'
import type { Context } from '../../settings/context.ts'
import { startPreparation } from '../../stack/prepare.ts'
import type { HelmfileRun } from '../../stack/stack.ts'
import type { Driver, Execution, Write } from '../execute.ts'
import { verifyReleases } from '../verify.ts'
import { ChartSources, findLateChange, needsUpgrade, withValidatedChart } from './late-changes.ts'
import { splitIntoPasses } from './passes.ts'
import { hideOldValues } from './watch.ts'
import type { Writer } from './writer.ts'

export const NEVER_REACHED = 'helmfile ended without an error, but it never got to this release.'

export function requireHelmDiff({ tools }: Pick<Context, 'tools'>, steps: readonly ClusterStep[]): void {
  const needy = steps.find(({ installed, target }) => installed && target)
  if (!needy || tools.helmDiff) return
  const message = `${needy.release.name} is installed, so apply needs the helm-diff plugin, and helm has none. Install it, or set helm-diff-version to a version.`
  throw new Failure('install-failed', message)
}

export function throughHelmfile(graph: ReleaseGraph, writer: Writer): Driver<ClusterStep> {
  return {
    rule: 'apply-failed',
    async run(execution) {
      const answer = answerHelmfile(execution, writer)
      for (const [run, steps] of groupBy(execution.steps, (step) => step.run))
        for (const pass of splitIntoPasses(steps, graph)) {
          if (!execution.isWell) return
          const preparation = startPreparation(run, steps)
          const only = pass.length < steps.length ? pass.map(({ release }) => release) : undefined
          const handler = answer(run, pass, preparation)
          const exit = await runApply(run.context, run.inventory.target, preparation, handler, only)
          checkExit(execution, run, pass, exit)
        }
    },
    verify: verifyReleases,
  }
}

function checkExit(
  execution: Execution<ClusterStep>,
  run: HelmfileRun,
  pass: ClusterStep[],
  exit: Exit,
): void {
  if (!execution.isWell) return
  if (exit.code !== 0) {
    failWith(execution, explainError(exit, run.inventory, pass))
    return
  }
  const warning = findHookWarning(exit)
  for (const step of pass) {
    const status = execution.results.get(step)?.status
    if (!status) execution.fail(step, NEVER_REACHED)
    else if (warning && status === 'deleted' && step.release.settings.hookEvents.includes('postsync'))
      execution.fail(step, explainError(warning, run.inventory, [step]).message)
  }
}

export function failWith(
  execution: Execution<ClusterStep>,
  error: ReturnType<typeof explainError<ClusterStep>>,
): void {
  if (error.entry) execution.fail(error.entry, error.message)
  else execution.stop({ message: error.message, ...error.place })
}

/** Gives a function that makes the relay's handler for one pass. */
function answerHelmfile(execution: Execution<ClusterStep>, writer: Writer) {
  const { steps, results } = execution
  const byName = groupBy(steps, ({ release }) => release.name)
  const hasHooks = steps.some(({ release }) => release.settings.hookEvents.length > 0)
  /** Those that helmfile was told need a change, and has not asked for yet. */
  const due = new Set<ClusterStep>()
  const sources = new ChartSources()
  let hasWritten = false

  function refuse({ name }: Destination): never {
    const message = `${name} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`
    if (execution.isWell) execution.stop({ message })
    throw new Error('a release was not validated')
  }

  async function lookUp(step: ClusterStep, preparation: Preparation) {
    const { release } = step
    if (hasHooks) await sources.note(step, steps, preparation)
    const version = writer.versionOf(step)
    // helmfile asks for no diff of a release that it is to install or to uninstall.
    if (!results.has(step)) {
      if (release.installed === (version === undefined)) due.add(step)
      else if (!release.installed) execution.end(step, writer.leave(step))
    }
    return { release, version }
  }

  /** Rejects with what helmfile is to take for helm's error. */
  async function take(step: ClusterStep, write: Write): Promise<void> {
    due.delete(step)
    hasWritten = true
    const { status, reason } = await execution.take(step, write)
    if (status === 'failed' || status === 'not-attempted')
      throw new Error(reason ?? 'not attempted, because the run has stopped')
  }

  return (run: HelmfileRun, pass: readonly ClusterStep[], preparation: Preparation): ApplyHandler => {
    /** A release that two state files declare is deployed twice; the first that is still open is meant. */
    const find = ({ name, namespace, kubeContext }: Destination, mayOpen = true) => {
      const namesakes = (byName.get(name) ?? [])
        .filter((step) => step.run === run && step.release.namespace === namespace)
        .filter(({ connection }) => readDestination(parseFlags(connection)).kubeContext === kubeContext)
      const open = mayOpen ? namesakes.find((step) => !results.has(step)) : undefined
      return namesakes.find((step) => due.has(step)) ?? open ?? namesakes.at(-1)
    }
    return {
      lookUp(destination) {
        const step = find(destination, due.size === 0)
        if (!step) return undefined
        const { release, target } = step
        // helmfile is told that a release of another pass is as it should be, so it runs none of its sync hooks.
        if (!pass.includes(step)) return Promise.resolve({ release, version: target?.job.chart.version })
        return lookUp(step, preparation)
      },
      async isChanged(destination, call) {
        const step = find(destination) ?? refuse(destination)
        if (!pass.includes(step)) return false
        const request = { step, job: step.target?.job ?? refuse(destination), call, preparation }
        const isChanged = await needsUpgrade(request, hasWritten).catch((error: unknown) => {
          if (!run.context.signal.aborted) execution.fail(step, hideOldValues(step, messageOf(error)))
          throw error
        })
        if (isChanged) due.add(step)
        else execution.end(step, writer.leave(step))
        return isChanged
      },
      upgrade(destination, call) {
        const step = find(destination) ?? refuse(destination)
        const request = { step, job: step.target?.job ?? refuse(destination), call, preparation }
        return take(step, async (announce) => {
          const reason = await findLateChange(request, sources)
          return reason
            ? { status: 'failed', reason }
            : writer.write(step, withValidatedChart(request), announce)
        })
      },
      // With reinstallIfForbidden, helmfile uninstalls the release whose upgrade has failed, and upgrades it again.
      uninstall(destination, call) {
        const step = find(destination) ?? refuse(destination)
        return take(step, (announce) => writer.write(step, call, announce))
      },
    }
  }
}
