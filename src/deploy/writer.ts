// Changes one release for an apply: marks it for `rollback`, watches while helm works, and explains a failure.
import { isCrd } from '../base/manifest.ts'
import { labelOf } from '../base/release.ts'
import { markRelease, STACK_LABEL } from '../checks/cluster/orphans.ts'
import { has, type Call } from '../helm/call.ts'
import { takesLabels, withLabel, withLegacyWait, type HelmResult } from '../helm/deploy.ts'
import { findLastDeployed, formatFreeingCommand, readHistory } from '../helm/history.ts'
import { setLabel } from '../helm/record.ts'
import { readUpgradeFlags } from '../helm/upgrade-flags.ts'
import { slotKey, type ClusterStep } from '../plan/from-cluster.ts'
import { applyCrds } from './crds.ts'
import type { Observers } from './observers.ts'
import { writeJournal, type JournalEntry } from './rollback/journal.ts'
import { createRunId, formatMark, parseMark, RUN_LABEL, type Mark } from './rollback/mark.ts'
import { isConfirmed, listTargets } from './rollout/targets.ts'
import { describeDeclinedWait, UNCONFIRMED_LABEL, type Written } from './wait-for-rollout.ts'
import { changeWatched } from './watched-change.ts'

type Progress = (line: string) => void

export class Writer {
  readonly run: string
  /** By `slotKey`, each release that helm has deployed. */
  readonly written = new Map<string, Written>()
  /** By `slotKey`, the last revision of each release that helm was at work on; nothing when it has none, or it is not known. */
  readonly revisions = new Map<string, number | undefined>()
  readonly #plan: readonly ClusterStep[]
  readonly #observers: Observers
  readonly #marks = new Map<string, Mark>()
  #writes = 0

  constructor(plan: readonly ClusterStep[], observers: Observers) {
    const earlier = plan.flatMap(({ installed }) => parseMark(installed?.last.labels[RUN_LABEL])?.run ?? [])
    this.run = createRunId(plan[0]?.release.environment ?? '', earlier)
    this.#plan = plan
    this.#observers = observers
  }

  async uninstall(planned: ClusterStep, call: Call, onProgress: Progress): Promise<HelmResult> {
    const { context } = planned.run
    const slot = slotKey(planned)
    const result = await changeWatched(planned, this.#observers.locate(planned), call, onProgress)
    if ('error' in result) return this.#assess(planned, result.error)
    this.revisions.set(slot, undefined)
    this.written.delete(slot)
    this.#marks.delete(slot)
    if (!planned.target && !context.signal.aborted) await this.#record(planned, { deleted: true })
    return result
  }

  async upgrade(planned: ClusterStep, given: Call, onProgress: Progress): Promise<HelmResult> {
    const { context } = planned.run
    const slot = slotKey(planned)
    const { address, observer, outOfReach } = this.#observers.locate(planned)
    const upgraded = await applyCrds(context, observer.client, planned.crdUpgrade?.changes ?? [])
    if (upgraded.names.length > 0) {
      this.revisions.set(slot, planned.installed?.last.revision)
      await this.#record(planned, { crds: upgraded.names })
    }
    if (upgraded.error) return { error: upgraded.error }

    // Someone else may have added a revision since the plan.
    const history = planned.installed || this.revisions.has(slot) ? await readHistory(context, address) : []
    const lastDeployed = findLastDeployed(history)?.number
    const mark: Mark = {
      run: this.run,
      order: this.#writes++,
      revision: (history.at(-1)?.number ?? 0) + 1,
      before: this.#marks.get(slot)?.before ?? lastDeployed ?? 0,
    }
    this.#marks.set(slot, mark)
    this.revisions.set(slot, undefined)

    const targets = listTargets(planned.target?.render.objects ?? [], address.namespace)
    const hasRollout = context.options.waitForRollout && targets.some(isConfirmed)
    const waits = hasRollout && !declinesWait(planned, given)
    if (hasRollout && !waits) observer.unchecked.add(describeDeclinedWait(planned.release))
    const confirms = waits && !outOfReach
    let call = withLabel(context, given, RUN_LABEL, formatMark(mark))
    if (confirms || planned.installed?.last.labels[UNCONFIRMED_LABEL])
      call = withLabel(context, call, UNCONFIRMED_LABEL, confirms ? 'true' : null)
    if (waits && outOfReach) {
      call = withLegacyWait(context, withWait(call))
      observer.unchecked.add(
        `Only helm reaches the cluster (${outOfReach}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`,
      )
    }

    const before = confirms ? await observer.readVersions(targets.filter(isConfirmed)) : undefined
    const result = await changeWatched(planned, this.#observers.locate(planned), call, onProgress, mark)
    if (planned.target?.render.objects.some(isCrd)) observer.client.forgetKinds()
    if ('error' in result)
      return this.#assess(planned, result.error, lastDeployed ?? planned.installed?.last.revision)
    const revision = result.revision ?? mark.revision
    this.revisions.set(slot, revision)
    if (confirms && !takesLabels(context)) {
      const answer = await setLabel(observer.client, address, revision, UNCONFIRMED_LABEL, 'true')
      if (answer.outcome !== 'ok')
        observer.unchecked.add(
          `${labelOf(planned.release)}: if its rollout fails, a later apply will not know, because its revision could not be labelled: ${answer.message}`,
        )
    }
    this.written.set(slot, { planned, revision, before: this.written.get(slot)?.before ?? before })
    return result
  }

  /** Adds to helm's reason what state the release is left in, when that needs a hand. */
  async #assess(planned: ClusterStep, error: string, back?: number): Promise<HelmResult> {
    const { release } = planned
    const { context } = planned.run
    const { address } = this.#observers.locate(planned)
    const command = formatFreeingCommand({ ...release, namespace: address.namespace }, back)
    const advice = `If "helm status" shows it pending, free it with: ${command}`
    if (context.signal.aborted)
      return {
        error: `Cancelled while helm was changing ${release.name}, which may be left pending. ${advice}`,
      }

    const history = await readHistory(context, address).catch(() => undefined)
    const last = history?.at(-1)
    this.revisions.set(slotKey(planned), last?.number)
    if (!history)
      return {
        error: `The cluster no longer answers, so ${release.name} may be left pending. ${advice}\n${error}`,
      }
    // Someone else's upgrade may be the one that is pending.
    const isOurs = last?.number === this.#marks.get(slotKey(planned))?.revision
    return last?.status.startsWith('pending') && isOurs
      ? { error: `${release.name} is left ${last.status}. Free it with: ${command}\n${error}` }
      : { error }
  }

  async #record(planned: ClusterStep, entry: Omit<JournalEntry, 'run'>): Promise<void> {
    const { address, observer } = this.#observers.locate(planned)
    const stack = markRelease(planned, this.#plan)[STACK_LABEL]
    const answer = await writeJournal(observer.client, address, { run: this.run, stack, ...entry })
    if (answer.outcome !== 'ok')
      observer.unchecked.add(
        `${labelOf(planned.release)}: a later rollback will not know that this run ${entry.deleted ? 'uninstalled it' : 'upgraded its CRDs'}, because that could not be recorded: ${answer.message}`,
      )
  }
}

/** What a `waitTemplate` comes to shows only in helmfile's call. */
function declinesWait({ release, declaration }: ClusterStep, upgrade: Call): boolean {
  return declaration?.text('waitTemplate') ? !has(upgrade, '--wait') : release.settings.saysNoWait
}

/** The call, with helm waiting for workloads and Jobs. */
function withWait(call: Call): Call {
  const wait = readUpgradeFlags(call).wait ? [] : [{ name: '--wait' }]
  return { ...call, flags: [...call.flags, ...wait, { name: '--wait-for-jobs' }] }
}
