// How the steps of an apply reach helm: `helmfile apply` runs, and the relay hands its helm calls to this driver.
import { groupBy } from '../../base/data.ts'
import { Failure, messageOf } from '../../base/failure.ts'
import { parseFlags, readDestination, type Call } from '../../helm/call.ts'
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
import {
  ChartSources,
  findLateChange,
  needsUpgrade,
  withValidatedChart,
  type ReleaseCall,
} from './late-changes.ts'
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
      const relay = new ApplyRelay(execution, writer)
      for (const [run, steps] of groupBy(execution.steps, (step) => step.run))
        for (const pass of splitIntoPasses(steps, graph))
          if (execution.isWell) await relay.applyPass(run, steps, pass)
    },
    verify: verifyReleases,
  }
}

class ApplyRelay {
  readonly #execution: Execution<ClusterStep>
  readonly #writer: Writer
  readonly #byName: Map<string, ClusterStep[]>
  readonly #hasHooks: boolean
  /** Those that helmfile was told need a change, and has not asked for yet. */
  readonly #due = new Set<ClusterStep>()
  readonly #sources = new ChartSources()
  #hasWritten = false

  constructor(execution: Execution<ClusterStep>, writer: Writer) {
    this.#execution = execution
    this.#writer = writer
    this.#byName = groupBy(execution.steps, ({ release }) => release.name)
    this.#hasHooks = execution.steps.some(({ release }) => release.settings.hookEvents.length > 0)
  }

  /** Runs helmfile once, for `pass`, which is all or part of the `steps` of one entry point. */
  async applyPass(run: HelmfileRun, steps: readonly ClusterStep[], pass: ClusterStep[]): Promise<void> {
    const { context, inventory } = run
    const execution = this.#execution
    const preparation = startPreparation(run, steps)
    const only = pass.length < steps.length ? pass.map(({ release }) => release) : undefined
    const handler = this.#answer(run, pass, preparation)
    const exit = await runApply(context, inventory.target, preparation, handler, only)
    if (!execution.isWell) return

    if (exit.code !== 0) {
      const { message, place, entry } = explainError(exit, inventory, pass)
      if (entry) execution.fail(entry, message)
      else execution.stop({ message, ...place })
      return
    }
    const warning = findHookWarning(exit)
    for (const step of pass) {
      const status = execution.results.get(step)?.status
      if (!status) execution.fail(step, NEVER_REACHED)
      else if (warning && status === 'deleted' && step.release.settings.hookEvents.includes('postsync'))
        execution.fail(step, explainError(warning, inventory, [step]).message)
    }
  }

  /** helmfile is told that a release of another pass is as it should be, so it runs none of its sync hooks. */
  #answer(run: HelmfileRun, pass: readonly ClusterStep[], preparation: Preparation): ApplyHandler {
    const require = (destination: Destination) => this.#find(run, destination) ?? this.#refuse(destination)
    const request = (destination: Destination, call: Call): ReleaseCall => {
      const step = require(destination)
      return { step, job: step.target?.job ?? this.#refuse(destination), call, preparation }
    }
    return {
      lookUp: (destination) => {
        const step = this.#find(run, destination, this.#due.size === 0)
        if (!step || pass.includes(step)) return step && this.#lookUp(step, preparation)
        return Promise.resolve({ release: step.release, version: step.target?.job.chart.version })
      },
      isChanged: async (destination, call) =>
        pass.includes(require(destination)) && this.#isChanged(request(destination, call)),
      upgrade: (destination, call) => this.#upgrade(request(destination, call)),
      // With reinstallIfForbidden, helmfile uninstalls the release whose upgrade has failed, and upgrades it again.
      uninstall: (destination, call) => {
        const step = require(destination)
        return this.#take(step, (announce) => this.#writer.write(step, call, announce))
      },
    }
  }

  /** A release that two state files declare is deployed twice; the first that is still open is meant. */
  #find(run: HelmfileRun, { name, namespace, kubeContext }: Destination, mayOpen = true) {
    const namesakes = (this.#byName.get(name) ?? []).filter(
      (step) =>
        step.run === run &&
        step.release.namespace === namespace &&
        readDestination(parseFlags(step.connection)).kubeContext === kubeContext,
    )
    const open = mayOpen ? namesakes.find((step) => !this.#execution.results.has(step)) : undefined
    return namesakes.find((step) => this.#due.has(step)) ?? open ?? namesakes.at(-1)
  }

  #refuse({ name }: Destination): never {
    const message = `${name} was not validated, so the apply stopped there. The helmfile must give the same releases each time it is loaded.`
    if (this.#execution.isWell) this.#execution.stop({ message })
    throw new Error('a release was not validated')
  }

  async #lookUp(step: ClusterStep, preparation: Preparation) {
    if (this.#hasHooks) await this.#sources.note(step, this.#execution.steps, preparation)
    const version = this.#writer.versionOf(step)
    // helmfile asks for no diff of a release that it is to install or to uninstall.
    if (!this.#execution.results.has(step)) {
      if (step.release.installed === (version === undefined)) this.#due.add(step)
      else if (!step.release.installed) this.#execution.end(step, this.#writer.leave(step))
    }
    return { release: step.release, version }
  }

  async #isChanged(request: ReleaseCall): Promise<boolean> {
    const { step } = request
    const isChanged = await needsUpgrade(request, this.#hasWritten).catch((error: unknown) => {
      if (!step.run.context.signal.aborted) this.#execution.fail(step, hideOldValues(step, messageOf(error)))
      throw error
    })
    if (isChanged) this.#due.add(step)
    else this.#execution.end(step, this.#writer.leave(step))
    return isChanged
  }

  #upgrade(request: ReleaseCall): Promise<void> {
    return this.#take(request.step, async (announce) => {
      const reason = await findLateChange(request, this.#sources)
      return reason
        ? { status: 'failed', reason }
        : this.#writer.write(request.step, withValidatedChart(request), announce)
    })
  }

  /** Rejects with what helmfile is to take for helm's error. */
  async #take(step: ClusterStep, write: Write): Promise<void> {
    this.#due.delete(step)
    this.#hasWritten = true
    const { status, reason } = await this.#execution.take(step, write)
    if (status === 'failed' || status === 'not-attempted')
      throw new Error(reason ?? 'not attempted, because the run has stopped')
  }
}
