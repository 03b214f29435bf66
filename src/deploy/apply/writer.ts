// One helm upgrade or uninstall of an apply: labels the revision, watches while helm works, and explains a failure.
import type { Unchecked } from '../../base/finding.ts'
import { isCrd } from '../../base/manifest.ts'
import { labelOf } from '../../base/release.ts'
import { markRelease, STACK_LABEL } from '../../checks/cluster/orphans.ts'
import { has, type Call } from '../../helm/call.ts'
import { OPAQUE_LABEL, SHOWN_LABEL } from '../../helm/cluster.ts'
import { takesLabels, withLabel, withLegacyWait } from '../../helm/deploy.ts'
import { findLastDeployed, formatFreeingCommand, readHistory } from '../../helm/history.ts'
import { setLabel } from '../../helm/record.ts'
import { readUpgradeFlags } from '../../helm/upgrade-flags.ts'
import { slotKey, type ClusterStep } from '../../plan/from-cluster.ts'
import type { Context } from '../../settings/context.ts'
import { applyCrds } from '../crds.ts'
import type { StepResult } from '../execute.ts'
import { findAdopted, letGoOfTakenObjects, undoSparing, withoutAtomic } from '../ownership.ts'
import { writeJournal, type JournalEntry } from '../rollback/journal.ts'
import { createRunId, formatMark, parseMark, RUN_LABEL, type Mark } from '../rollback/mark.ts'
import { Observer } from '../rollout/observer.ts'
import { isConfirmed, listTargets } from '../rollout/targets.ts'
import { describeDeclinedWait, UNCONFIRMED_LABEL, wasLeftOpen, type PendingRollout } from '../rollout/wait.ts'
import { changeWatched, hideOldValues } from './watch.ts'

export class Writer {
  readonly run: string
  /** By `slotKey`, what this run has left of each release that it has written to. */
  readonly written = new Map<string, Pick<StepResult, 'revisionAfter' | 'rollout'> & { version?: string }>()
  readonly #context: Context
  readonly #steps: readonly ClusterStep[]
  readonly #unchecked: Unchecked[]
  readonly #marks = new Map<string, Mark>()
  #writes = 0

  constructor(context: Context, steps: readonly ClusterStep[], unchecked: Unchecked[]) {
    const earlier = steps.flatMap(({ installed }) => parseMark(installed?.last.labels[RUN_LABEL])?.run ?? [])
    this.run = createRunId(steps[0]?.release.environment ?? '', earlier)
    this.#context = context
    this.#steps = steps
    this.#unchecked = unchecked
  }

  /** Of the chart that the release has by now. Nothing when it is not installed. */
  versionOf(step: ClusterStep): string | undefined {
    return (this.written.get(slotKey(step)) ?? step.installed?.last)?.version
  }

  /** The result of a step that needs no write. */
  leave(step: ClusterStep): StepResult {
    const written = this.written.get(slotKey(step))
    if (written) return { status: 'unchanged', revisionAfter: written.revisionAfter }
    const isOpen = this.#context.options.waitForRollout && step.target && wasLeftOpen(step)
    const revision = isOpen ? step.installed?.last.revision : undefined
    return { status: 'unchanged', rollout: revision ? this.#expectRollout(step, revision) : undefined }
  }

  /** Calls helm, in such a way that it deletes nothing that is not this release's to delete. */
  async write(step: ClusterStep, call: Call): Promise<StepResult> {
    const { release, target, action } = step
    const removes = call.command === 'delete'
    const verb = removes ? 'Uninstall' : action === 'install' ? 'Install' : 'Upgrade'
    this.#context.log.section(`${verb} ${labelOf(release)} ${target?.job.chart.version ?? ''}`.trim())
    await letGoOfTakenObjects(step.run.context, step, removes)
    const result = await (removes ? this.#uninstall(step, call) : this.#upgrade(step, call))
    const deployed = removes ? undefined : target?.job.chart.version
    this.written.set(slotKey(step), {
      ...result,
      version: result.status === 'failed' ? this.versionOf(step) : deployed,
    })
    return { ...result, reason: result.reason && hideOldValues(step, result.reason) }
  }

  async #uninstall(step: ClusterStep, call: Call): Promise<StepResult> {
    const result = await changeWatched(step, this.#observe(step), call)
    if ('error' in result) return this.#assess(step, result.error)
    this.#marks.delete(slotKey(step))
    if (!step.target && !this.#context.signal.aborted) await this.#record(step, { deleted: true })
    return { status: 'deleted', revisionAfter: undefined }
  }

  async #upgrade(step: ClusterStep, given: Call): Promise<StepResult> {
    const { release, cluster, target, installed } = step
    const { context } = step.run
    const [slot, address, observer] = [slotKey(step), cluster.addressOf(release), this.#observe(step)]
    const upgraded = await applyCrds(context, cluster.client, step.crdUpgrade?.changes ?? [])
    if (upgraded.names.length > 0) await this.#record(step, { crds: upgraded.names })
    if (upgraded.error) return { status: 'failed', reason: upgraded.error }

    // Someone else may have added a revision since the plan.
    const history = installed || this.written.has(slot) ? await readHistory(context, address) : []
    const lastDeployed = findLastDeployed(history)?.number
    const next = (history.at(-1)?.number ?? 0) + 1
    const before = this.#marks.get(slot)?.before ?? lastDeployed ?? 0
    const mark: Mark = { run: this.run, order: this.#writes++, revision: next, before }
    this.#marks.set(slot, mark)

    const targets = listTargets(target?.render.objects ?? [], address.namespace).filter(isConfirmed)
    const hasRollout = context.options.waitForRollout && targets.length > 0
    const waits = hasRollout && !declinesWait(step, given)
    if (hasRollout && !waits) observer.noteUnchecked(describeDeclinedWait(release))
    const confirms = waits && !cluster.outOfReach
    let call = withLabel(context, this.#label(step, given, confirms), RUN_LABEL, formatMark(mark))
    if (waits && !confirms) {
      call = withWait(call)
      observer.noteUnchecked(
        `Only helm reaches the cluster (${cluster.outOfReach ?? ''}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`,
      )
    }
    if (step.forcesConflicts && !release.settings.forceConflicts)
      call = { ...call, flags: [...call.flags, { name: '--force-conflicts' }] }
    if (!release.settings.hasTrackMode) call = withLegacyWait(context, call)

    const adopted = await findAdopted(step, call)
    const versions =
      this.written.get(slot)?.rollout?.before ?? (confirms && (await observer.readVersions(targets)))
    const result = await changeWatched(step, observer, adopted.length > 0 ? withoutAtomic(call) : call, next)
    if (target?.render.objects.some(isCrd)) cluster.client.forgetKinds()
    if ('error' in result) {
      const spares = adopted.length > 0 && !context.signal.aborted
      const undone = spares ? await undoSparing(context, step, call, { revision: next, adopted }) : ''
      const error = `${result.error}\n${undone}`.trim()
      return this.#assess(step, error, next, lastDeployed ?? installed?.last.revision)
    }
    const revision = result.revision ?? next
    if (confirms && !takesLabels(context)) {
      const answer = await setLabel(cluster.client, address, revision, UNCONFIRMED_LABEL, 'true')
      if (answer.outcome !== 'ok')
        observer.noteUnchecked(
          `${labelOf(release)}: if its rollout fails, a later apply will not know, because its revision could not be labelled: ${answer.message}`,
        )
    }
    return {
      status: step.action === 'install' ? 'installed' : 'upgraded',
      revisionAfter: revision,
      rollout: versions ? { ...this.#expectRollout(step, revision), before: versions } : undefined,
    }
  }

  /** Adds what later runs must know of the new revision. */
  #label(step: ClusterStep, call: Call, confirms: boolean): Call {
    const { release, target, installed } = step
    const proof = this.#context.secrets.findProof(release)
    const hasSecrets = target?.job.opaque === true || proof?.hasFlow() === true
    const labels: Record<string, string | null> = { ...markRelease(step, this.#steps) }
    if (hasSecrets || installed?.last.opaque || installed?.current.opaque)
      labels[OPAQUE_LABEL] = hasSecrets ? 'true' : null
    const digest = proof?.digest()
    if (digest) labels[SHOWN_LABEL] = digest
    if (confirms || installed?.last.labels[UNCONFIRMED_LABEL])
      labels[UNCONFIRMED_LABEL] = confirms ? 'true' : null
    return Object.entries(labels).reduce((sum, label) => withLabel(this.#context, sum, ...label), call)
  }

  #observe({ cluster }: ClusterStep): Observer {
    return new Observer(this.#context, cluster.client, this.#context.options.podLogs, this.#unchecked)
  }

  #expectRollout(step: ClusterStep, revision: number): PendingRollout {
    const { release, cluster } = step
    const describe = (explanation: string) => hideOldValues(step, explanation)
    return {
      release,
      cluster,
      revision,
      describe,
      observer: this.#observe(step),
      wasLeftOpen: wasLeftOpen(step),
    }
  }

  /** Adds to helm's reason what state the release is left in, when that needs a hand. `ours` is this run's revision. */
  async #assess(step: ClusterStep, error: string, ours?: number, back?: number): Promise<StepResult> {
    const { release, cluster } = step
    const address = cluster.addressOf(release)
    const command = formatFreeingCommand({ ...release, namespace: address.namespace }, back)
    const advice = `may be left pending. If "helm status" shows it pending, free it with: ${command}`
    const failed = (reason: string, revisionAfter?: number) => ({
      status: 'failed' as const,
      reason,
      revisionAfter,
    })
    if (this.#context.signal.aborted)
      return failed(`Cancelled while helm was changing ${release.name}, which ${advice}`)

    const history = await readHistory(step.run.context, address).catch(() => undefined)
    if (!history) return failed(`The cluster no longer answers, so ${release.name} ${advice}\n${error}`)
    const last = history.at(-1)
    // Someone else's upgrade may be the one that is pending.
    const isPending = last?.status.startsWith('pending') && last.number === ours
    const lead = isPending ? `${release.name} is left ${last?.status ?? ''}. Free it with: ${command}\n` : ''
    return failed(lead + error, last?.number)
  }

  async #record(step: ClusterStep, entry: Omit<JournalEntry, 'run'>): Promise<void> {
    const { release, cluster } = step
    const stack = markRelease(step, this.#steps)[STACK_LABEL]
    const answer = await writeJournal(cluster.client, cluster.addressOf(release), {
      run: this.run,
      stack,
      ...entry,
    })
    if (answer.outcome !== 'ok')
      this.#observe(step).noteUnchecked(
        `${labelOf(release)}: a later rollback will not know that this run ${entry.deleted ? 'uninstalled it' : 'upgraded its CRDs'}, because that could not be recorded: ${answer.message}`,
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
