// What helm needs for a release besides the writes of its objects.
import { distinctBy } from '../../../base/data.ts'
import { isCrd, nameOf, toManifests } from '../../../base/manifest.ts'
import { readLifetime } from '../../../helm/policies.ts'
import { HELM_MANAGER } from '../../../helm/writing.ts'
import type { Collection } from '../../../kubernetes/client.ts'
import { toSent } from '../../../plan/live-release.ts'
import type { ObjectStates } from '../../../plan/plan.ts'
import { holdsData } from './advice.ts'
import { createsNamespace } from './cures.ts'
import { checkCreate, checkWrite, describeSilence, explainApiError, READ_ONLY } from './dry-run.ts'
import { checkPods } from './pods.ts'
import { isRefusal, type PendingStep, type Refusal, type TrialOutcome, type Written } from './refusal.ts'

export function checkFlags({ release, serverSide, action, objects }: PendingStep): Refusal[] {
  const updates =
    action === 'upgrade' || objects.some(({ rendered, live }) => rendered && live.outcome === 'ok')
  if (!updates || action === 'uninstall' || !serverSide || !release.settings.force) return []
  const reason = 'Helm 4 cannot use server-side apply and force replace together.'
  return [{ ground: 'flags', reason, advice: 'Remove force, or set forceConflicts in its place.' }]
}

/** helm reads the stored manifest before it upgrades, and gives up on an API that is gone. */
export async function checkStoredApis({ action, objects, cluster, helm4 }: PendingStep): Promise<Refusal[]> {
  if (action !== 'upgrade') return []
  const advice = 'Rewrite the stored release with the helm plugin mapkubeapis.'
  const kinds = distinctBy([...objects], ({ stored }) => stored && `${stored.apiVersion}/${stored.kind}`)
  const refusals = kinds.map(async (object): Promise<Refusal[]> => {
    const answer = object.stored && (await cluster.client.resource(object.stored))
    if (answer?.outcome !== 'missing') return []
    const reason = `Helm ${helm4 ? 4 : 3} cannot read the deployed revision: ${answer.message}.`
    return [{ ground: 'kind', object, reason, advice }]
  })
  return (await Promise.all(refusals)).flat()
}

export async function checkHooks(step: PendingStep): Promise<TrialOutcome[]> {
  const outcomes = distinctBy([...step.hooks], ({ manifest }) => manifest)
    .filter(({ after }) => after?.name)
    .map(async (run) => {
      const hook = asNew(step, run)
      return (await Promise.all([checkHook(step, hook), checkPods(step, hook)])).flat()
    })
  // A hook that is left from an earlier run fills a quota in the dry run, but helm deletes it first.
  return (await Promise.all(outcomes))
    .flat()
    .filter((outcome) => !isRefusal(outcome) || outcome.ground !== 'quota' || outcome.ofPods)
}

/** helm deletes a hook that is left from an earlier run, unless the hook names only other delete policies. */
async function checkHook(step: PendingStep, hook: Written): Promise<TrialOutcome[]> {
  const { isRecreated } = readLifetime(hook.manifest)
  const live = !isRecreated && !isCrd(hook.manifest) && (await step.cluster.live.get(hook.ref))
  if (!live || live.outcome !== 'ok') return checkCreate(step, hook)
  const object = { ...hook, stored: hook.rendered, live }
  if (step.serverSide) return checkWrite(step, object)
  const advice = holdsData(hook.manifest)
    ? 'Deleting it would lose what it holds, so leave only pre-install in its helm.sh/hook.'
    : 'Delete it, or add before-hook-creation to its helm.sh/hook-delete-policy.'
  return [{ ground: 'foreign', object, reason: 'the hook of an earlier run already exists.', advice }]
}

export async function checkNamespace(step: PendingStep): Promise<TrialOutcome[]> {
  const { namespace: name, serverSide } = step
  const body = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name } } }
  const [manifest] = createsNamespace(step) ? toManifests(body) : []
  if (!manifest) return []
  const object = {
    ...asNew(step, { key: name, ref: { ...body, name, namespace: '' }, manifest }),
    rendered: body,
  }
  const options = { fieldManager: HELM_MANAGER, dryRun: true }
  const answer = await step.cluster.client.write(serverSide ? 'apply' : 'create', object.ref, body, options)
  if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists') return []
  const outcome = explainApiError(step, object, answer)
  const advice = 'helm writes the namespace on every install. If it exists, set createNamespace: false.'
  return [isRefusal(outcome) ? { ...outcome, object: undefined, field: undefined, advice } : outcome]
}

/** The rights that no dry run of an object has shown. `storage` is the kind in which helm keeps releases. */
export async function checkRights(step: PendingStep, storage?: string): Promise<TrialOutcome[]> {
  const { action, namespace, objects, crds, helm4, serverSide, cluster, isDeployer } = step
  const needs: [verb: string, target: Collection & { name?: string }][] = []
  if (storage) {
    const verbs = action === 'uninstall' ? ['update'] : ['create', 'update']
    for (const verb of verbs) needs.push([verb, { apiVersion: 'v1', kind: storage, namespace }])
  }
  // In an upgrade, Helm 3 goes on when it cannot delete an object.
  for (const { fate, live, ref } of action === 'uninstall' || helm4 ? objects : [])
    if (fate === 'deleted' && live.outcome === 'ok') needs.push(['delete', ref])
  const crd = action === 'install' && crds.find(isCrd)
  if (crd) needs.push([serverSide ? 'patch' : 'create', crd])

  const outcomes = needs.map(async ([verb, target]): Promise<TrialOutcome[]> => {
    const subject = target.name
      ? nameOf({ kind: target.kind, name: target.name })
      : `the ${target.kind}s in which helm stores the release`
    if (!isDeployer) return target.name ? [{ cause: READ_ONLY, subject }] : []
    const answer = await cluster.client.can(verb, target)
    if (answer.outcome !== 'ok') return [describeSilence(answer, subject)]
    const where = target.namespace ? ` in the namespace ${target.namespace}` : ''
    return answer.value
      ? []
      : [{ ground: 'rights', reason: `the credentials may not ${verb} ${subject}${where}.` }]
  })
  return (await Promise.all(outcomes)).flat()
}

function asNew(step: PendingStep, { key, ref, manifest }: ObjectStates): Written {
  const live = { outcome: 'missing', message: '' } as const
  return { key, ref, manifest, live, rendered: toSent(step, manifest, ref) }
}
