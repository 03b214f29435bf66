// Does what `helmfile apply` asks for each release, if the plan has it, and keeps what became of each.
import { messageOf } from '../base/failure.ts'
import { nameOf } from '../base/manifest.ts'
import { groupBy } from '../base/maps.ts'
import { labelOf } from '../base/release.ts'
import type { Result } from '../base/report.ts'
import { markRelease } from '../checks/cluster/orphans.ts'
import { readDestination, parseFlags, type Call } from '../helm/call.ts'
import { OPAQUE_LABEL, SHOWN_LABEL } from '../helm/cluster.ts'
import { withLabel, withLegacyWait, type HelmResult } from '../helm/deploy.ts'
import { hideReplaced } from '../helm/harvest-secrets.ts'
import { readHistory } from '../helm/history.ts'
import type { ApplyHandler, Destination } from '../helmfile/apply.ts'
import type { Preparation } from '../helmfile/preparation.ts'
import { slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import type { HelmfileRun } from '../stack/stack.ts'
import {
  ChartSources,
  findDeparture,
  needsUpgrade,
  withValidatedChart,
  type ReleaseCall,
} from './departures.ts'
import type { Observers } from './observers.ts'
import { findAdopted, letGoOfTakenObjects, undoSparing, withoutAtomic } from './ownership.ts'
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

/** Called as a release starts and whenever its result changes, so that the run may end at any moment. */
export type OnResult = (planned: ClusterStep, result: Result) => void

export class Applier {
  readonly #results = new Map<ClusterStep, Result>()
  /** By `slotKey`, for each release that exists. */
  readonly standings = new Map<string, Standing>()
  /** The release whose failure stops the others. */
  failed?: ClusterStep
  /** A release that helmfile asked for, and that validation never saw. */
  stranger?: string
  readonly #plan: readonly ClusterStep[]
  readonly #observers: Observers
  readonly #onResult: OnResult
  readonly #writer: Writer
  readonly #byName: Map<string, ClusterStep[]>
  readonly #hasHooks: boolean
  /** Those that helmfile was told need a change, and has not asked for yet. */
  readonly #due = new Set<ClusterStep>()
  readonly #sources = new ChartSources()
  #hasChanged = false

  constructor(plan: readonly ClusterStep[], writer: Writer, observers: Observers, onResult: OnResult) {
    this.#writer = writer
    this.#plan = plan
    this.#observers = observers
    this.#onResult = onResult
    this.#byName = groupBy(plan, ({ release }) => release.name)
    this.#hasHooks = plan.some(({ release }) => release.settings.hookEvents.length > 0)
    for (const planned of plan)
      if (planned.installed) this.standings.set(slotKey(planned), planned.installed.last)
  }

  get results(): ReadonlyMap<ClusterStep, Result> {
    return this.#results
  }

  record(planned: ClusterStep, result: Result): void {
    this.#results.set(planned, result)
    this.#onResult(planned, result)
  }

  /** helmfile is told that a release of another pass is as it should be, so it runs none of its sync hooks. */
  handlerFor(run: HelmfileRun, pass: readonly ClusterStep[], preparation: Preparation): ApplyHandler {
    const request = (destination: Destination, call: Call): ReleaseCall => {
      const planned = this.#require(run, destination)
      return { planned, job: planned.target?.job ?? this.#refuseStranger(destination), call, preparation }
    }
    return {
      lookUp: (destination) => {
        const planned = this.#find(run, destination, this.#due.size === 0)
        if (!planned || pass.includes(planned)) return planned && this.#lookUp(planned, preparation)
        return Promise.resolve({ release: planned.release, version: planned.target?.job.chart.version })
      },
      isChanged: async (destination, call) =>
        pass.includes(this.#require(run, destination)) && this.#isChanged(request(destination, call)),
      upgrade: (destination, call) => this.#upgrade(request(destination, call)),
      uninstall: (destination, call) => this.#change(this.#admit(this.#require(run, destination)), call),
    }
  }

  /** A release that two state files declare is deployed twice; the first that is still open is meant. */
  #find(
    run: HelmfileRun,
    { name, namespace, kubeContext }: Destination,
    mayOpen = true,
  ): ClusterStep | undefined {
    const namesakes = (this.#byName.get(name) ?? []).filter(
      (one) =>
        one.run === run &&
        one.release.namespace === namespace &&
        readDestination(parseFlags(one.connection)).kubeContext === kubeContext,
    )
    const open = mayOpen ? namesakes.find((one) => !this.results.has(one)) : undefined
    return namesakes.find((one) => this.#due.has(one)) ?? open ?? namesakes.at(-1)
  }

  #require(run: HelmfileRun, destination: Destination): ClusterStep {
    return (!this.stranger && this.#find(run, destination)) || this.#refuseStranger(destination)
  }

  #refuseStranger({ name }: Destination): never {
    this.stranger ??= name
    throw new Error('a release was not validated')
  }

  async #lookUp(planned: ClusterStep, preparation: Preparation) {
    if (this.#hasHooks) await this.#sources.note([planned, ...this.#listUnnoted(planned)], preparation)
    const { release } = planned
    const standing = this.standings.get(slotKey(planned))
    // helmfile asks for no diff of a release that it is to install or to uninstall.
    if (!this.results.has(planned) && release.installed === !standing) this.#due.add(planned)
    if (!this.results.has(planned) && !release.installed && !standing)
      this.record(planned, { status: 'unchanged' })
    return { release, version: standing?.version }
  }

  /** A hook may also edit the chart of a later pass. One that a prepare hook is yet to make must wait for that. */
  #listUnnoted({ declaration }: ClusterStep): ClusterStep[] {
    return this.#plan.filter(
      (planned) =>
        planned.declaration?.state === declaration?.state &&
        !planned.release.settings.hookEvents.includes('prepare') &&
        !this.#sources.has(planned),
    )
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
      this.record(planned, { status: 'unchanged' })
      log.info(`${labelOf(planned.release)}: unchanged`)
    }
    return isChanged
  }

  async #upgrade(request: ReleaseCall): Promise<void> {
    const { planned, job } = request
    const { context } = this.#admit(planned).run
    const departure = await findDeparture(request, this.#sources)
    if (departure) this.#fail(planned, departure)
    let call = withValidatedChart(request)
    if (!planned.release.settings.hasTrackMode) call = withLegacyWait(context, call)
    const proof = context.secrets.findProof(planned.release)
    const hasSecrets = job.opaque || proof?.hasFlow() === true
    if (hasSecrets || planned.installed?.last.opaque || planned.installed?.current.opaque)
      call = withLabel(context, call, OPAQUE_LABEL, hasSecrets ? 'true' : null)
    for (const [name, value] of Object.entries(markRelease(planned, this.#plan)))
      call = withLabel(context, call, name, value)
    const digest = proof?.digest()
    if (digest) call = withLabel(context, call, SHOWN_LABEL, digest)
    return this.#change(planned, call)
  }

  /** Throws once another release has failed. With reinstallIfForbidden, helmfile goes on with the very one that did. */
  #admit(planned: ClusterStep): ClusterStep {
    const cause = this.failed
    if (cause && cause !== planned) throw new Error(`not attempted, because ${labelOf(cause.release)} failed`)
    return planned
  }

  async #change(planned: ClusterStep, call: Call): Promise<void> {
    const { release, target, comparison } = planned
    const { context } = planned.run
    const version = target?.job.chart.version ?? ''
    const removes = call.command === 'delete'
    const deploys = comparison.before ? WORDS.upgrade : WORDS.install
    const { doing, done: status } = removes ? WORDS.delete : deploys
    context.log.section(`${doing} ${labelOf(release)} ${version}`.trim())
    this.#due.delete(planned)
    this.#hasChanged = true
    const reason = `The run ended while helm was changing ${release.name}, which may be left pending. Look at it with "helm status".`
    this.#onResult(planned, { status: 'failed', reason })

    const result = await this.#write(planned, call).catch((error: unknown) => ({
      error: context.signal.aborted ? 'The run was cancelled.' : messageOf(error),
    }))
    if ('error' in result) this.#fail(planned, result.error)
    if (removes) this.standings.delete(slotKey(planned))
    else this.standings.set(slotKey(planned), { version, revision: result.revision })
    if (removes && target) return
    this.failed = undefined
    this.record(planned, { status })
    context.log.info(`${labelOf(release)}: ${status}`)
  }

  /** Calls helm, in such a way that it deletes nothing that is not this release's to delete. */
  async #write(planned: ClusterStep, call: Call): Promise<HelmResult> {
    const { context } = planned.run
    const where = this.#observers.locate(planned)
    const onProgress = (line: string) => context.log.info(hideOldValues(planned, line))
    for (const object of await letGoOfTakenObjects(planned, where, call))
      context.log.info(`${nameOf(object)} stays, since another release owns it now.`)
    if (call.command === 'delete') return this.#writer.uninstall(planned, call, onProgress)

    const adopted = await findAdopted(planned, where, call)
    if (adopted.length === 0) return this.#writer.upgrade(planned, call, onProgress)
    const readRevision = async () => (await readHistory(context, where.address)).at(-1)?.number
    const revision = ((await readRevision()) ?? 0) + 1
    const result = await this.#writer.upgrade(planned, withoutAtomic(call), onProgress)
    if (!('error' in result) || context.signal.aborted) return result
    const undone = await undoSparing(context, where, call, { revision, adopted })
    this.#writer.revisions.set(slotKey(planned), await readRevision().catch(() => undefined))
    return { error: `${result.error}\n${undone}`.trim() }
  }

  #fail(planned: ClusterStep, reason: string): never {
    this.failed ??= planned
    this.record(planned, { status: 'failed', reason: hideOldValues(planned, reason) })
    planned.run.context.log.info(`${labelOf(planned.release)}: failed`)
    throw new Error(reason)
  }
}

export function hideOldValues({ installed, target, release }: ClusterStep, text: string): string {
  const stored = installed?.current
  const isOpaque = stored?.opaque || target?.job.opaque
  return isOpaque ? hideReplaced(text, release, stored?.values, target?.job.values.values) : text
}
