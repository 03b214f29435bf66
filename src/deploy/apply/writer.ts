// One helm upgrade or uninstall of an apply: labels the revision, watches while helm works, and explains a failure.
import type { Unchecked } from '../../base/finding.ts'
import { isCrd } from '../../base/manifest.ts'
import { labelOf } from '../../base/release.ts'
import { has, withFlag, type Call } from '../../helm/call.ts'
import { OPAQUE_LABEL, SHOWN_LABEL, UNTESTED_LABEL } from '../../helm/cluster.ts'
import { takesLabels, withLabel, withLegacyWait, withWait } from '../../helm/deploy.ts'
import { findLastDeployed, readHistory } from '../../helm/history.ts'
import { setLabel } from '../../helm/record.ts'
import { isPending } from '../../helm/run-log.ts'
import { RUN_ID_LABEL } from '../../helm/run.ts'
import { slotKey, type ClusterStep } from '../../plan/from-cluster.ts'
import type { Announce, DeployContext, StepResult } from '../execute.ts'
import { disownTakenObjects, findAdopted, undoKeepingAdopted, withoutAtomic } from '../ownership.ts'
import { Observer } from '../rollout/observer.ts'
import { isConfirmed, listRolloutTargets } from '../rollout/targets.ts'
import { describeDeclinedWait, UNCONFIRMED_LABEL, wasLeftOpen, type PendingRollout } from '../rollout/wait.ts'
import { applyCrds } from './crds.ts'
import { changeWatched, hideOldValues } from './watch.ts'

const VERBS = { install: 'Install', upgrade: 'Upgrade', uninstall: 'Uninstall' }

export class Writer {
  /** By `slotKey`, what this run has left of each release that it has written to. */
  readonly #written = new Map<string, Pick<StepResult, 'revisionAfter' | 'rollout'> & { version?: string }>()
  readonly #context: DeployContext
  readonly #unchecked: Unchecked[]
  readonly #runId: string

  constructor(context: DeployContext, unchecked: Unchecked[], runId: string) {
    this.#context = context
    this.#unchecked = unchecked
    this.#runId = runId
  }

  /** Of the chart that the release has by now. Nothing when it is not installed. */
  versionOf(step: ClusterStep): string | undefined {
    return (this.#written.get(slotKey(step)) ?? step.installed?.last)?.version
  }

  /** The result of a step that needs no write. */
  leave(step: ClusterStep): StepResult {
    const written = this.#written.get(slotKey(step))
    if (written) return { status: 'unchanged', revisionAfter: written.revisionAfter }
    const isOpen = this.#context.options.waitForRollout && step.target && wasLeftOpen(step)
    const revision = isOpen ? step.installed?.last.revision : undefined
    return { status: 'unchanged', rollout: revision ? this.#expectRollout(step, revision) : undefined }
  }

  /** Calls helm, in such a way that it deletes nothing that is not this release's to delete. */
  async write(step: ClusterStep, call: Call, announce: Announce): Promise<StepResult> {
    const { release, cluster, target } = step
    const { context } = step.run
    const removes = call.command === 'delete'
    const deploys = this.versionOf(step) === undefined ? 'install' : 'upgrade'
    const action = removes ? 'uninstall' : deploys
    context.log.section(`${VERBS[action]} ${labelOf(release)} ${target?.job.chart.version ?? ''}`.trim())
    // Someone else may have added a revision since the plan.
    const history = action === 'install' ? [] : await readHistory(context, cluster.addressOf(release))
    const [revisionBefore, deployedBefore] = [history.at(-1)?.number, findLastDeployed(history)?.number]
    await announce({ action, revisionBefore, deployedBefore, labelled: !removes && takesLabels(context) })
    await disownTakenObjects(step, removes)
    const changes = removes ? [] : (step.crdUpgrade?.changes ?? [])
    const { names: crds, error } = await applyCrds(context, cluster.client, changes)
    if (error) return { status: 'failed', reason: error, revisionAfter: revisionBefore, crds }
    const next = (revisionBefore ?? 0) + 1
    const result = await (removes ? this.#uninstall(step, call) : this.#upgrade(step, call, next))
    const deployed = removes ? undefined : target?.job.chart.version
    const version = result.status === 'failed' ? this.versionOf(step) : deployed
    this.#written.set(slotKey(step), { ...result, version })
    return { ...result, crds, reason: result.reason && hideOldValues(step, result.reason) }
  }

  async #uninstall(step: ClusterStep, call: Call): Promise<StepResult> {
    const result = await changeWatched(step, this.#observe(step), call)
    if ('error' in result) return this.#explainFailure(step, result.error)
    return { status: 'deleted', revisionAfter: undefined }
  }

  async #upgrade(step: ClusterStep, given: Call, next: number): Promise<StepResult> {
    const { release, cluster, target } = step
    const { context } = step.run
    const [slot, address, observer] = [slotKey(step), cluster.addressOf(release), this.#observe(step)]

    const targets = listRolloutTargets(target?.render.objects ?? [], address.namespace).filter(isConfirmed)
    const hasRollout = context.options.waitForRollout && targets.length > 0
    const waits = hasRollout && !declinesWait(step, given)
    if (hasRollout && !waits) observer.noteUnchecked(describeDeclinedWait(release))
    const confirms = waits && !cluster.outOfReach
    let call = this.#label(step, given, confirms)
    if (waits && !confirms) {
      call = withFlag(withWait(call), '--wait-for-jobs')
      observer.noteUnchecked(
        `Only helm reaches the cluster (${cluster.outOfReach ?? ''}), so helm's own wait stood in for wait-for-rollout. It does not stop early, and confirms no custom resource.`,
      )
    }
    if (step.forcesConflicts && !release.settings.forceConflicts) call = withFlag(call, '--force-conflicts')
    if (!release.settings.hasTrackMode) call = withLegacyWait(context, call)

    const adopted = await findAdopted(step, call)
    const versions =
      this.#written.get(slot)?.rollout?.before ?? (confirms && (await observer.readVersions(targets)))
    const result = await changeWatched(step, observer, adopted.length > 0 ? withoutAtomic(call) : call, next)
    if (target?.render.objects.some(isCrd)) cluster.client.forgetKinds()
    if ('error' in result) {
      const spares = adopted.length > 0 && !context.signal.aborted
      const undone = spares ? await undoKeepingAdopted(step, call, next, adopted) : ''
      return this.#explainFailure(step, `${result.error}\n${undone}`.trim(), next)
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
    const labels: Record<string, string | null> = { [RUN_ID_LABEL]: this.#runId }
    if (hasSecrets || installed?.last.opaque || installed?.current.opaque)
      labels[OPAQUE_LABEL] = hasSecrets ? 'true' : null
    const digest = proof?.digest()
    if (digest) labels[SHOWN_LABEL] = digest
    if (confirms || installed?.last.labels[UNCONFIRMED_LABEL])
      labels[UNCONFIRMED_LABEL] = confirms ? 'true' : null
    if (this.#context.options.helmTest) labels[UNTESTED_LABEL] = 'true'
    return Object.entries(labels).reduce((sum, label) => withLabel(this.#context, sum, ...label), call)
  }

  #observe({ cluster }: ClusterStep): Observer {
    return new Observer(this.#context, cluster.client, this.#context.options.podLogs, this.#unchecked)
  }

  #expectRollout(step: ClusterStep, revision: number): PendingRollout {
    const { release, cluster } = step
    const describe = (explanation: string) => hideOldValues(step, explanation)
    const observer = this.#observe(step)
    return { release, cluster, revision, describe, observer, wasLeftOpen: wasLeftOpen(step) }
  }

  /** Adds to helm's reason what state the release is left in. `ours` is the revision that this run has made. */
  async #explainFailure(step: ClusterStep, error: string, ours?: number): Promise<StepResult> {
    const { release, cluster, run } = step
    const advice = cluster.recordKind ? 'The next apply frees it.' : 'The next plan says how to free it.'
    if (this.#context.signal.aborted) {
      const reason = `Cancelled while helm was changing ${release.name}, which may be left pending. ${advice}`
      return { status: 'failed', reason, revisionAfter: undefined }
    }
    const history = await readHistory(run.context, cluster.addressOf(release)).catch(() => undefined)
    const last = history?.at(-1)
    // Someone else's upgrade may be the one that is pending.
    const isLeftPending = last && last.number === ours && isPending(last.status)
    const state = history
      ? isLeftPending && `${release.name} is left ${last.status}.`
      : `The cluster no longer answers, so ${release.name} may be left pending.`
    const reason = state ? `${state} ${advice}\n${error}` : error
    return { status: 'failed', reason, revisionAfter: last?.number }
  }
}

/** What a `waitTemplate` comes to shows only in helmfile's call. */
function declinesWait({ release, declaration }: ClusterStep, upgrade: Call): boolean {
  return declaration?.text('waitTemplate') ? !has(upgrade, '--wait') : release.settings.saysNoWait
}
