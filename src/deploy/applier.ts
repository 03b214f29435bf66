// Does what `helmfile apply` asks for each release, if the plan has it, and keeps what became of each.
import { readDestination, parseFlags, type Call } from '../adapters/helm/call.ts'
import { withLabel, withLegacyWait } from '../adapters/helm/deploy.ts'
import type { ApplyHandler, Destination } from '../adapters/helmfile/apply.ts'
import type { Preparation } from '../adapters/helmfile/preparation.ts'
import { hasTrackMode } from '../adapters/helmfile/upgrade-flags.ts'
import { OPAQUE_LABEL, SHOWN_LABEL } from '../adapters/kube/cluster.ts'
import type { ReleaseGraph } from '../model/graph.ts'
import { labelOf } from '../model/release.ts'
import type { Result } from '../model/report.ts'
import type { HelmfileRun } from '../pipeline/stack.ts'
import { hideReplaced } from '../redaction/harvest.ts'
import { messageOf } from '../support/failure.ts'
import { groupBy } from '../support/maps.ts'
import {
  digestSource,
  findDeparture,
  needsUpgrade,
  withValidatedChart,
  type ReleaseCall,
} from './departures.ts'
import { markRelease } from './orphans.ts'
import { slotKey, type PlannedRelease } from './plan.ts'
import type { Writer } from './writer.ts'

const WORDS = {
  delete: { doing: 'Uninstall', done: 'deleted' },
  upgrade: { doing: 'Upgrade', done: 'upgraded' },
  install: { doing: 'Install', done: 'installed' },
} as const

/** A release as this run last knew it. */
export interface Standing {
  readonly version: string
  /** Absent when helm did not say which it made. */
  readonly revision: number | undefined
}

export class Applier {
  readonly results = new Map<PlannedRelease, Result>()
  /** By `slotKey`, for each release that exists. */
  readonly standings = new Map<string, Standing>()
  /** The release whose failure stops the others. */
  failed?: PlannedRelease
  /** A release that helmfile asked for, and that validation never saw. */
  stranger?: string
  readonly #plan: readonly PlannedRelease[]
  readonly #graph: ReleaseGraph
  readonly #writer: Writer
  readonly #byName: Map<string, PlannedRelease[]>
  readonly #hasHooks: boolean
  /** Those that helmfile was told need a change, and has not asked for yet. */
  readonly #due = new Set<PlannedRelease>()
  /** The digest of each chart in the checkout, from before helmfile ran the hooks of its state file. */
  readonly #sources = new Map<PlannedRelease, string | undefined>()
  #hasChanged = false

  constructor(plan: readonly PlannedRelease[], graph: ReleaseGraph, writer: Writer) {
    this.#writer = writer
    this.#plan = plan
    this.#graph = graph
    this.#byName = groupBy(plan, ({ release }) => release.name)
    this.#hasHooks = plan.some(({ declaration }) => declaration?.hasHook())
    for (const planned of plan)
      if (planned.installed) this.standings.set(slotKey(planned), planned.installed.last)
  }

  handlerFor(run: HelmfileRun, preparation: Preparation): ApplyHandler {
    const request = (destination: Destination, call: Call): ReleaseCall => {
      const planned = this.#require(run, destination)
      return { planned, job: planned.target?.job ?? this.#refuseStranger(destination), call, preparation }
    }
    return {
      lookUp: (destination) => {
        const planned = this.#find(run, destination, this.#due.size === 0)
        return planned && this.#lookUp(planned, preparation)
      },
      isChanged: (destination, call) => this.#isChanged(request(destination, call)),
      upgrade: (destination, call) => this.#upgrade(request(destination, call)),
      uninstall: (destination, call) => this.#change(this.#admit(this.#require(run, destination)), call),
    }
  }

  /** A release that two state files declare is deployed twice; the first that is still open is meant. */
  #find(
    run: HelmfileRun,
    { name, namespace, kubeContext }: Destination,
    mayOpen = true,
  ): PlannedRelease | undefined {
    const namesakes = (this.#byName.get(name) ?? []).filter(
      (one) =>
        one.run === run &&
        one.release.namespace === namespace &&
        readDestination(parseFlags(one.connection)).kubeContext === kubeContext,
    )
    const open = mayOpen ? namesakes.find((one) => !this.results.has(one)) : undefined
    return namesakes.find((one) => this.#due.has(one)) ?? open ?? namesakes.at(-1)
  }

  #require(run: HelmfileRun, destination: Destination): PlannedRelease {
    return (!this.stranger && this.#find(run, destination)) || this.#refuseStranger(destination)
  }

  #refuseStranger({ name }: Destination): never {
    this.stranger ??= name
    throw new Error('a release was not validated')
  }

  async #lookUp(planned: PlannedRelease, preparation: Preparation) {
    if (this.#hasHooks && !this.#sources.has(planned))
      this.#sources.set(planned, await digestSource(planned, preparation))
    const { release } = planned
    const standing = this.standings.get(slotKey(planned))
    // helmfile asks for no diff of a release that it is to install or to uninstall.
    if (!this.results.has(planned) && release.installed === !standing) this.#due.add(planned)
    if (!this.results.has(planned) && !release.installed && !standing)
      this.results.set(planned, { status: 'unchanged' })
    return { release, version: standing?.version }
  }

  async #isChanged(request: ReleaseCall): Promise<boolean> {
    const { planned } = request
    const { log, signal } = planned.run.context
    const isChanged = await needsUpgrade(request, this.#hasChanged).catch((error: unknown) => {
      signal.throwIfAborted()
      return this.#fail(planned, messageOf(error))
    })
    if (isChanged) this.#due.add(planned)
    else {
      this.results.set(planned, { status: 'unchanged' })
      log.info(`${labelOf(planned.release)}: unchanged`)
    }
    return isChanged
  }

  async #upgrade(request: ReleaseCall): Promise<void> {
    const { planned, job } = request
    const { context } = this.#admit(planned).run
    const departure = await findDeparture(request, this.#sources.get(planned))
    if (departure) this.#fail(planned, departure)
    let call = withValidatedChart(request)
    if (!hasTrackMode(context, planned.declaration)) call = withLegacyWait(context, call)
    if (job.opaque || planned.installed?.last.opaque || planned.installed?.current.opaque)
      call = withLabel(context, call, OPAQUE_LABEL, job.opaque ? 'true' : null)
    for (const [name, value] of Object.entries(markRelease(planned, this.#plan)))
      call = withLabel(context, call, name, value)
    const digest = context.secrets.findProof(planned.release)?.digest()
    if (digest) call = withLabel(context, call, SHOWN_LABEL, digest)
    return this.#change(planned, call)
  }

  /** Throws once another release has failed. With reinstallIfForbidden, helmfile goes on with the very one that did. */
  #admit(planned: PlannedRelease): PlannedRelease {
    const cause = this.#findFailedHook(planned) ?? this.failed
    if (cause && cause !== planned) throw new Error(`not attempted, because ${labelOf(cause.release)} failed`)
    return planned
  }

  async #change(planned: PlannedRelease, call: Call): Promise<void> {
    const { release, target, comparison } = planned
    const { context } = planned.run
    const version = target?.job.chart.version ?? ''
    const removes = call.command === 'delete'
    const deploys = comparison.before ? WORDS.upgrade : WORDS.install
    const { doing, done: status } = removes ? WORDS.delete : deploys
    context.log.section(`${doing} ${labelOf(release)} ${version}`.trim())
    this.#due.delete(planned)
    this.#hasChanged = true

    const onProgress = (line: string) => context.log.info(hideOldValues(planned, line))
    const method = removes ? 'uninstall' : 'upgrade'
    const result = await this.#writer[method](planned, call, onProgress).catch((error: unknown) => ({
      error: context.signal.aborted ? 'The run was cancelled.' : messageOf(error),
    }))
    if ('error' in result) this.#fail(planned, result.error)
    if (removes) this.standings.delete(slotKey(planned))
    else this.standings.set(slotKey(planned), { version, revision: result.revision })
    if (removes && target) return
    this.failed = undefined
    this.results.set(planned, { status })
    context.log.info(`${labelOf(release)}: ${status}`)
  }

  #fail(planned: PlannedRelease, reason: string): never {
    this.failed ??= planned
    this.results.set(planned, { status: 'failed', reason: hideOldValues(planned, reason) })
    planned.run.context.log.info(`${labelOf(planned.release)}: failed`)
    throw new Error(reason)
  }

  /**
   * A release whose presync or preuninstall hook fails never reaches helm, and helmfile takes the next one.
   * Uninstalls come before upgrades, and the releases of one group come in the order of the file.
   */
  #findFailedHook(next: PlannedRelease): PlannedRelease | undefined {
    if (!next.target || !this.#hasHooks) return undefined
    const isOvertaken = ({ release, target }: PlannedRelease) =>
      !target ||
      (this.#graph.areInOneGroup(release, next.release) && this.#graph.comesBefore(release, next.release))
    return [...this.#due].find(
      (one) =>
        one.declaration?.state === next.declaration?.state && one.declaration?.hasHook() && isOvertaken(one),
    )
  }
}

export function hideOldValues({ installed, target, release }: PlannedRelease, text: string): string {
  const stored = installed?.current
  const isOpaque = stored?.opaque || target?.job.opaque
  return isOpaque ? hideReplaced(text, release, stored?.values, target?.job.values.values) : text
}
