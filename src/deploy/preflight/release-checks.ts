// What helm needs for a release besides the writes of its objects.
import { HELM_MANAGER, isKept } from '../../adapters/helm/writing.ts'
import type { Collection } from '../../adapters/kube/client.ts'
import { isCrd, nameOf, parseManifests, type Manifest } from '../../model/manifest.ts'
import { textOf } from '../../support/data.ts'
import { distinctBy } from '../../support/maps.ts'
import { placeObject } from '../live-release.ts'
import { isDueHook } from './cures.ts'
import {
  checkCreate,
  checkWrite,
  describeSilence,
  explainProblem,
  READ_ONLY,
  type Rendered,
} from './dry-run.ts'
import { checkPods } from './pods.ts'
import { isRefusal, type PendingRelease, type Refusal, type Verdict } from './refusal.ts'

export function checkFlags({ settings, action, objects }: PendingRelease): Refusal[] {
  const updates =
    action === 'upgrade' || objects.some(({ rendered, live }) => rendered && live.outcome === 'ok')
  if (!updates || action === 'delete' || !settings.serverSide || !settings.replaces) return []
  const reason = 'Helm 4 cannot use server-side apply and force replace together.'
  return [{ cause: 'flags', reason, advice: 'Remove force, or set forceConflicts in its place.' }]
}

/** helm reads the stored manifest before it upgrades, and gives up on an API that is gone. */
export async function checkStoredApis({
  action,
  objects,
  cluster,
  settings,
}: PendingRelease): Promise<Refusal[]> {
  const stored =
    action === 'upgrade'
      ? objects.flatMap((object) => (object.stored ? [{ object, type: object.stored }] : []))
      : []
  const refusals = distinctBy(stored, ({ type }) => `${type.apiVersion}/${type.kind}`).map(
    async ({ object, type }) => {
      const answer = await cluster.client.resource(type)
      if (answer.outcome !== 'missing') return []
      const reason = `Helm ${settings.helm4 ? 4 : 3} cannot read the deployed revision: ${answer.message}.`
      return [
        {
          cause: 'kind' as const,
          object,
          reason,
          advice: 'Rewrite the stored release with the helm plugin mapkubeapis.',
        },
      ]
    },
  )
  return (await Promise.all(refusals)).flat()
}

export async function checkHooks(release: PendingRelease): Promise<Verdict[]> {
  const verdicts = release.rendered
    .filter((manifest) => isDueHook(release, manifest) && manifest.name && !manifest.unreadable)
    .map(async (manifest) => {
      const hook = await placeNew(release, manifest)
      return (await Promise.all([checkHook(release, hook), checkPods(release, hook)])).flat()
    })
  // The one that is left still counts against a quota.
  return (await Promise.all(verdicts))
    .flat()
    .filter((verdict) => !isRefusal(verdict) || verdict.cause !== 'quota' || verdict.ofPods)
}

/** helm deletes a hook that is left from an earlier run, unless the hook names only other delete policies. */
async function checkHook(release: PendingRelease, hook: Rendered): Promise<Verdict[]> {
  const policy = textOf(hook.rendered.metadata.annotations?.['helm.sh/hook-delete-policy'])
  const live = policy && !/before-hook-creation/i.test(policy) && (await release.cluster.live.get(hook.ref))
  if (!live || live.outcome !== 'ok') return checkCreate(release, hook)
  const object = { ...hook, stored: hook.rendered, live }
  if (release.settings.serverSide) return checkWrite(release, object)
  const advice = 'Delete it, or add before-hook-creation to its helm.sh/hook-delete-policy.'
  return [{ cause: 'foreign', object, reason: 'the hook of an earlier run already exists.', advice }]
}

/** With `--create-namespace`, helm writes the namespace even when it exists. */
export async function checkNamespace(release: PendingRelease): Promise<Verdict[]> {
  const { namespace: name, settings } = release
  const body = { apiVersion: 'v1', kind: 'Namespace', metadata: { name, labels: { name } } }
  const [manifest] = settings.createsNamespace ? parseManifests(JSON.stringify(body)) : []
  if (!manifest) return []
  const object = { ...(await placeNew(release, manifest)), rendered: body }
  const options = { fieldManager: HELM_MANAGER, dryRun: true }
  const answer = await release.cluster.client.write(
    settings.serverSide ? 'apply' : 'create',
    object.ref,
    body,
    options,
  )
  if (answer.outcome === 'ok' || answer.status?.reason === 'AlreadyExists') return []
  const verdict = explainProblem(release, object, answer)
  const advice = 'helm writes the namespace on every install. If it exists, set createNamespace: false.'
  return [isRefusal(verdict) ? { ...verdict, object: undefined, field: undefined, advice } : verdict]
}

/** The rights that no dry run of an object has shown. `storage` is the kind in which helm keeps releases. */
export async function checkRights(release: PendingRelease, storage?: string): Promise<Verdict[]> {
  const { action, namespace, objects, settings, rendered, cluster, isDeployer } = release
  const needs: [verb: string, target: Collection & { name?: string }][] = []
  if (storage) {
    const verbs = action === 'delete' ? ['update'] : ['create', 'update']
    for (const verb of verbs) needs.push([verb, { apiVersion: 'v1', kind: storage, namespace }])
  }
  // In an upgrade, Helm 3 goes on when it cannot delete an object.
  for (const { rendered, live, ref } of action === 'delete' || settings.helm4 ? objects : [])
    if (!rendered && live.outcome === 'ok' && !isKept(live.value)) needs.push(['delete', ref])
  const crd = settings.installsCrds && rendered.find((manifest) => manifest.fromCrdsFolder && isCrd(manifest))
  if (crd) needs.push([settings.serverSide ? 'patch' : 'create', crd])

  const verdicts = needs.map(async ([verb, target]): Promise<Verdict[]> => {
    const subject = target.name
      ? nameOf({ kind: target.kind, name: target.name })
      : `the ${target.kind}s in which helm stores the release`
    if (!isDeployer) return target.name ? [{ reason: READ_ONLY, subject }] : []
    const answer = await cluster.client.can(verb, target)
    if (answer.outcome !== 'ok') return [describeSilence(answer, subject)]
    const where = target.namespace ? ` in the namespace ${target.namespace}` : ''
    return answer.value
      ? []
      : [{ cause: 'rights', reason: `the credentials may not ${verb} ${subject}${where}.` }]
  })
  return (await Promise.all(verdicts)).flat()
}

async function placeNew(release: PendingRelease, manifest: Manifest): Promise<Rendered> {
  const { object, ...where } = await placeObject(release, manifest)
  return { ...where, rendered: object, live: { outcome: 'missing', message: '' } }
}
