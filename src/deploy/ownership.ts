// helm deletes whatever a revision's manifest lists, whoever owns it by now and whoever made it. So an object
// that must stay is taken out of that manifest before helm reads it.
import { messageOf } from '../base/failure.ts'
import { kindOf, nameOf, type Manifest } from '../base/manifest.ts'
import { has, parseFlags, without, type Call } from '../helm/call.ts'
import { changeRelease, type HelmResult } from '../helm/deploy.ts'
import { findLastDeployed, readHistory, readObjects, rollBack } from '../helm/history.ts'
import { replaceManifest } from '../helm/record.ts'
import { readUpgradeFlags } from '../helm/upgrade-flags.ts'
import { isOwnedBy, readOwner } from '../helm/writing.ts'
import type { KubeObject } from '../kubernetes/client.ts'
import type { ClusterStep } from '../plan/from-cluster.ts'
import type { Context } from '../settings/context.ts'
import type { Candidate } from './rollback/past.ts'

/**
 * Before an uninstall or an upgrade: lets go of each object that helm would delete and another release owns.
 * Gives those objects. Rejects when helm must not be called.
 */
export async function letGoOfTakenObjects(
  { run: { context }, comparison }: ClusterStep,
  where: Candidate,
  call: Call,
): Promise<Manifest[]> {
  const isUninstall = call.command === 'delete'
  if (!isUninstall && !comparison.objects.some(({ action }) => action === 'removed')) return []
  const history = await readHistory(context, where.address)
  const deployed = isUninstall ? undefined : history.findLast(({ status }) => status === 'deployed')
  const revision = deployed ?? history.at(-1)
  if (!revision) return []

  const stored = await readObjects(context, where.address, revision.number)
  const doomed = subtract(stored, isUninstall ? [] : (comparison.after?.objects ?? []), where)
  const taken = await filterLive(
    doomed,
    where,
    (live) => !!readOwner(live) && !isOwnedBy(live, where.address),
  )
  if (taken.length > 0) await removeFromManifest(where, revision.number, stored, taken)
  return taken
}

/** What an atomic install or upgrade will adopt, and helm would delete as it undoes a failure. */
export async function findAdopted(
  { comparison: { before, after } }: ClusterStep,
  where: Candidate,
  call: Call,
): Promise<Manifest[]> {
  // Without that flag, helm adopts only what already bears this release's name.
  if (!readUpgradeFlags(call).atomic || (where.outOfReach && !has(call, '--take-ownership'))) return []
  return filterLive(subtract(after?.objects ?? [], before?.objects ?? [], where), where, () => true)
}

/** helm still waits, but leaves a failure to `undoSparing`. */
export function withoutAtomic(call: Call): Call {
  const plain = without(call, '--atomic', '--rollback-on-failure')
  return readUpgradeFlags(plain).wait ? plain : { ...plain, flags: [...plain.flags, { name: '--wait' }] }
}

/** Does what `atomic` does after the failure of `call`, but leaves the adopted objects. Gives a sentence on it. */
export async function undoSparing(
  context: Context,
  where: Candidate,
  call: Call,
  { revision, adopted }: { revision: number; adopted: readonly Manifest[] },
): Promise<string> {
  const { address, release } = where
  const stay = `What it adopted stays: ${adopted.map(nameOf).join(', ')}.`
  try {
    const history = await readHistory(context, address)
    const last = history.at(-1)
    if (last?.number !== revision || last.status !== 'failed') return ''
    const back = findLastDeployed(history)?.number
    const wasInstall = (history.at(-2)?.status ?? 'uninstalled') === 'uninstalled'
    if (!back && !wasInstall) return ''

    await removeFromManifest(where, revision, await readObjects(context, address, revision), adopted)
    const { error } = back
      ? await rollBack(context, address, back, release.settings)
      : { error: undefined, ...(await uninstall(context, where, call)) }
    if (error) throw new Error(error)
    return `It is atomic, so it was ${back ? `rolled back to revision ${back}` : 'uninstalled'}. ${stay}`
  } catch (error) {
    return `It is atomic, but could not be undone. ${stay} ${messageOf(error)}`
  }
}

function uninstall(context: Context, { address }: Candidate, call: Call): Promise<HelmResult> {
  const flags = [
    ...parseFlags([...address.connection]).flags,
    { name: '--namespace', value: address.namespace },
    ...call.flags.filter(({ name }) => name === '--timeout' || name === '--no-hooks'),
  ]
  return changeRelease(
    context,
    { ...call, command: 'delete', operands: [address.name], flags },
    () => undefined,
  )
}

function isInManifest({ hooks, fromCrdsFolder }: Manifest): boolean {
  return hooks.length === 0 && !fromCrdsFolder
}

/** The objects of a manifest that are not among `others`, in whatever API version. */
function subtract(objects: readonly Manifest[], others: readonly Manifest[], { address }: Candidate) {
  const identify = (object: Manifest) =>
    [kindOf(object), object.namespace || address.namespace, object.name].join('/')
  const known = new Set(others.filter(isInManifest).map(identify))
  return objects.filter((object) => isInManifest(object) && !known.has(identify(object)))
}

/** Those that exist and pass the test. Rejects when one cannot be read. */
async function filterLive(
  objects: readonly Manifest[],
  { address, observer }: Candidate,
  test: (live: KubeObject) => boolean,
): Promise<Manifest[]> {
  const read = async (object: Manifest) => {
    const { apiVersion, kind, name, namespace } = object
    const live = await observer.client.get({
      apiVersion,
      kind,
      name,
      namespace: namespace || address.namespace,
    })
    if (live.outcome === 'ok') return test(live.value) ? [object] : []
    if (live.outcome === 'missing') return []
    throw new Error(
      `helm could delete ${nameOf(object)}, and who owns that cannot be read, so helm was not called: ${live.message}`,
    )
  }
  return (await Promise.all(objects.filter(({ name }) => name).map(read))).flat()
}

async function removeFromManifest(
  where: Candidate,
  revision: number,
  stored: readonly Manifest[],
  spared: readonly Manifest[],
): Promise<void> {
  const documents = subtract(stored, spared, where).map(
    ({ template, text }) => `---\n${template && `# Source: ${template}\n`}${text}`,
  )
  const answer = await replaceManifest(where.observer.client, where.address, revision, documents.join(''))
  if (answer.outcome !== 'ok')
    throw new Error(
      `helm would delete ${spared.map(nameOf).join(', ')}, which must stay, so it was not called. Its record of the release could not be amended: ${answer.message}`,
    )
}
