// helm deletes whatever a revision's manifest lists, whoever owns it by now and whoever made it. So an object
// that must stay is taken out of that manifest before helm reads it.
import { messageOf } from '../base/failure.ts'
import type { Log } from '../base/log.ts'
import { nameOf, withoutHooks, type Manifest } from '../base/manifest.ts'
import { has, showFlag, without, type Call } from '../helm/call.ts'
import { changeRelease, withWait } from '../helm/deploy.ts'
import { findLastDeployed, readHistory, rollBack } from '../helm/history.ts'
import { objectsOf, readRecord, replaceManifest } from '../helm/record.ts'
import { readUpgradeFlags } from '../helm/upgrade-flags.ts'
import { isOwnedBy, readOwner } from '../helm/writing.ts'
import type { KubeObject } from '../kubernetes/client.ts'
import type { ClusterStep, Located } from '../plan/from-cluster.ts'
import type { ObjectStates } from '../plan/plan.ts'
import { identifyIn } from '../plan/rollback-manifests.ts'
import { callFor } from './apply/watch.ts'

/**
 * Before an uninstall or an upgrade: lets go of each object that helm would delete and another release owns. The
 * plan foresees that, but only the live object can say so now. Rejects when helm must not be called.
 */
export async function disownTakenObjects(step: ClusterStep, uninstalls: boolean): Promise<void> {
  const { context } = step.run
  const address = step.cluster.addressOf(step.release)
  const dropped = step.objects.filter(({ after }) => uninstalls || !after)
  const taken = await findTaken(context.log, step, dropped)
  if (taken.length === 0) return
  const history = await readHistory(context, address)
  const deployed = uninstalls ? undefined : history.findLast(({ status }) => status === 'deployed')
  const revision = deployed ?? history.at(-1)
  if (revision) await removeFromManifest(step, revision.number, taken)
}

/** Those that another release owns right now. Rejects when one cannot be read. */
export async function findTaken(log: Log, step: Located, objects: readonly ObjectStates[]) {
  const address = step.cluster.addressOf(step.release)
  const taken = await filterLive(step, objects, (live) => !!readOwner(live) && !isOwnedBy(live, address))
  for (const object of taken) log.info(`${nameOf(object)} stays, since another release owns it now.`)
  return taken
}

/** What an atomic install or upgrade will adopt, and helm would delete as it undoes a failure. */
export async function findAdopted(step: ClusterStep, call: Call): Promise<Manifest[]> {
  // Without that flag, helm adopts only what already bears this release's name.
  if (!readUpgradeFlags(call).atomic || (step.cluster.outOfReach && !has(call, '--take-ownership'))) return []
  const added = step.objects.filter(({ before }) => !before)
  return filterLive(step, added, () => true)
}

/** helm still waits, but leaves a failure to `undoKeepingAdopted`. */
export function withoutAtomic(call: Call): Call {
  return withWait(without(call, '--atomic', '--rollback-on-failure'))
}

/** Does what `atomic` does after the failure of `call`, but leaves the adopted objects. Gives a sentence on it. */
export async function undoKeepingAdopted(
  step: ClusterStep,
  call: Call,
  revision: number,
  adopted: Manifest[],
) {
  const { context } = step.run
  const address = step.cluster.addressOf(step.release)
  const stay = `What it adopted stays: ${adopted.map(nameOf).join(', ')}.`
  try {
    const history = await readHistory(context, address)
    const last = history.at(-1)
    if (last?.number !== revision || last.status !== 'failed') return ''
    const back = findLastDeployed(history)?.number
    const wasInstall = (history.at(-2)?.status ?? 'uninstalled') === 'uninstalled'
    if (!back && !wasInstall) return ''

    await removeFromManifest(step, revision, adopted)
    const flags = call.flags.filter(({ name }) => name === '--timeout' || name === '--no-hooks')
    const uninstall = callFor(step, 'uninstall', ...flags.map(showFlag))
    const result = back
      ? await rollBack(context, address, back, step.release.settings)
      : await changeRelease(context, { ...uninstall, cwd: call.cwd }, () => undefined)
    if ('error' in result) throw new Error(result.error)
    return `It is atomic, so it was ${back ? `rolled back to revision ${back}` : 'uninstalled'}. ${stay}`
  } catch (error) {
    return `It is atomic, but could not be undone. ${stay} ${messageOf(error)}`
  }
}

/** Those that exist and pass the test. Rejects when one cannot be read. */
async function filterLive(
  { cluster }: Located,
  objects: readonly ObjectStates[],
  test: (live: KubeObject) => boolean,
): Promise<Manifest[]> {
  const read = async ({ ref, manifest }: ObjectStates) => {
    const live = await cluster.client.get(ref)
    if (live.outcome === 'ok') return test(live.value) ? [manifest] : []
    if (live.outcome === 'missing') return []
    throw new Error(
      `helm could delete ${nameOf(ref)}, and who owns that cannot be read, so helm was not called: ${live.message}`,
    )
  }
  return (await Promise.all(objects.filter(({ ref }) => ref.name).map(read))).flat()
}

async function removeFromManifest(step: ClusterStep, revision: number, spared: Manifest[]): Promise<void> {
  const { release, cluster, run } = step
  const address = cluster.addressOf(release)
  const identify = identifyIn(address.namespace)
  const gone = new Set(spared.map(identify))
  const stored = objectsOf(await readRecord(run.context, address, revision, cluster.client))
  const rest = withoutHooks(stored).filter((object) => !gone.has(identify(object)))
  const answer = await replaceManifest(cluster.client, address, revision, rest)
  if (answer.outcome !== 'ok')
    throw new Error(
      `helm would delete ${spared.map(nameOf).join(', ')}, which must stay, so it was not called. Its record of the release could not be amended: ${answer.message}`,
    )
}
