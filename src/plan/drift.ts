// What has changed in the cluster since helm deployed a release.
import { at, isFields, textOf } from '../base/data.ts'
import type { Unchecked } from '../base/finding.ts'
import { nameOf } from '../base/manifest.ts'
import { HELM_MANAGER, isOwnedBy } from '../helm/writing.ts'
import type { KubeObject } from '../kubernetes/client.ts'
import { foldStringData, listAdditions, listDifferences, type Difference } from '../kubernetes/differences.ts'
import { findWorkloadKind } from '../kubernetes/kinds.ts'
import type { Manager } from '../kubernetes/managed-fields.ts'
import { declaresField } from '../kubernetes/openapi.ts'
import type { LiveObject, LiveRelease } from './live-release.ts'

/** A chart leaves a placeholder in the first for a controller to fill. The server clears the second when it is unused. */
const SET_BY_CLUSTER = /^(caBundle|sessionAffinityConfig)$/

/** The tools with which a person edits an object. Controllers and webhooks add to a pod's template by design. */
const EDITOR =
  /^(?:kubectl-(?:set|edit|patch)|k9s|(?:free|open)?lens|node-fetch|dashboard|headlamp|rancher|Mozilla)/i

export interface Drift {
  object: LiveObject
  /** Absent when the whole object is gone. */
  difference?: Difference
}

export interface DriftCheck {
  drifts: Drift[]
  unchecked: Unchecked[]
}

export async function findDrift(step: LiveRelease): Promise<DriftCheck> {
  const checks = await Promise.all(step.objects.map((object) => checkObject(step, object)))
  const drifts = checks.flatMap((check) => check.drifts)
  return { drifts, unchecked: checks.flatMap(({ unchecked }) => unchecked) }
}

/** What someone has added to a pod's template. An upgrade leaves that, so it is no reason to deploy again. */
export function listAddedByHand(object: LiveObject): Difference[] {
  const { stored, live } = object
  const path = stored && findWorkloadKind(stored)?.template
  if (!path || live.outcome !== 'ok') return []
  // Whoever creates an object owns its defaults too, so of an applied one only whole items count.
  const isByHand = ({ address, managers }: Difference) =>
    managers.length > 0 &&
    managers.every(
      ({ manager = '' }) =>
        EDITOR.test(manager) || (manager.startsWith('kubectl') && isFields(address.at(-1))),
    )
  const isEdited = listOthers(live.value.metadata.managedFields ?? []).some(({ subresource }) => !subresource)
  return isEdited ? listAdditions(stored, live.value, [...path, 'spec']).filter(isByHand) : []
}

export function listOthers(managers: Manager[]): Manager[] {
  return managers.filter(({ manager }) => manager !== HELM_MANAGER)
}

async function checkObject(step: LiveRelease, object: LiveObject): Promise<DriftCheck> {
  const { stored, live, ref } = object
  const check: DriftCheck = { drifts: [], unchecked: [] }
  const skip = (why: string) => {
    check.unchecked.push({ cause: `Drift was not checked, because ${why}`, subject: nameOf(ref) })
    return check
  }
  if (!stored) return check
  if (object.isMissing) return removesItself(stored) ? check : { ...check, drifts: [{ object }] }
  if (live.outcome === 'missing') return skip('the cluster no longer serves the API version of these objects')
  if (live.outcome === 'forbidden') return skip('the credentials may not read these objects')
  if (live.outcome !== 'ok') return skip(`the cluster could not be asked (${live.message})`)

  const { apiVersion } = stored
  const asStored = apiVersion === ref.apiVersion ? live : await step.cluster.live.get({ ...ref, apiVersion })
  if (asStored.outcome !== 'ok')
    return skip('these objects cannot be read in the API version that helm deployed')
  // Every helm release writes under one name, so that name says nothing once another release has taken the object.
  const isOurs = isOwnedBy(live.value, { name: step.release.name, namespace: step.namespace })

  for (const difference of listDifferences(foldStringData(stored), asStored.value)) {
    if (!wasChangedByOthers(difference, asStored.value, isOurs)) continue
    // Without server-side apply, an unknown field is dropped in silence and leaves the same trace as a removed one.
    if (difference.live === undefined && !isAppliedByHelm(live.value)) {
      const declared = await declaresField(step.cluster.client, stored, difference.address)
      if (declared.outcome !== 'ok')
        return skip(`the cluster's schema could not be read (${declared.message})`)
      if (!declared.value) continue
    }
    check.drifts.push({ object, difference })
  }
  return check
}

/**
 * A field passes to whoever changes it, and to nobody when it is removed. So where helm still owns a field that
 * differs, the server or an admission webhook changed it during helm's own write.
 */
function wasChangedByOthers(
  { address, wanted, managers }: Difference,
  live: KubeObject,
  isOurs: boolean,
): boolean {
  if (address.some((step) => SET_BY_CLUSTER.test(textOf(step)))) return false
  if (address[0] === 'rules' && live.aggregationRule) return false
  if (address[0] === 'spec' && live.metadata.generation === 1 && listOthers(managers).length === 0)
    return false
  if (isOurs && listOthers(managers).length < managers.length) return false
  // The server puts its default in place of a zero, such as a node port of 0.
  return wanted !== 0 || managers.length > 0
}

function isAppliedByHelm({ metadata }: KubeObject): boolean {
  const managers = metadata.managedFields ?? []
  return managers.some(({ manager, operation }) => manager === HELM_MANAGER && operation === 'Apply')
}

function removesItself(object: KubeObject): boolean {
  return object.kind === 'Job' && typeof at(object, 'spec', 'ttlSecondsAfterFinished') === 'number'
}
