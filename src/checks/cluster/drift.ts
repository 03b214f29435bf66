// Says what has drifted and what an upgrade does to it, with no value that may be secret.
import { isDeepStrictEqual } from 'node:util'
import { at, groupBy, showPath, textOf, toJson, type Path } from '../../base/data.ts'
import { nameOf, type Manifest } from '../../base/manifest.ts'
import { count } from '../../base/words.ts'
import { hasGoType } from '../../helm/patch.ts'
import type { KubeObject } from '../../kubernetes/client.ts'
import { foldStringData, listDifferences } from '../../kubernetes/differences.ts'
import { findField, overlap, type FieldAddress } from '../../kubernetes/field-address.ts'
import type { Manager } from '../../kubernetes/managed-fields.ts'
import { listOthers, type Drift } from '../../plan/drift.ts'
import type { Draft, Step } from '../../plan/plan.ts'
import type { Fault } from '../rule.ts'

type Effect = 'stays' | 'adopted' | 'overwritten' | 'conflicts' | 'recreated' | 'deleted' | 'dropped'

const MAX_FIELDS_OF_AN_OBJECT = 20
const MAX_SHOWN_VALUE = 200
const EFFECTS: Record<Effect, [severity: 'warning' | 'notice', sentence: string]> = {
  stays: ['notice', 'This apply leaves it as it is.'],
  adopted: ['notice', 'With this apply the chart says the same.'],
  dropped: ['notice', 'With this apply the release no longer has it.'],
  overwritten: ['warning', 'This apply undoes that. To keep the change, put it in the values.'],
  conflicts: [
    'warning',
    'This apply would undo that, and conflicts with it. To keep the change, put it in the values.',
  ],
  recreated: ['warning', 'This apply creates it again.'],
  deleted: ['warning', 'This apply deletes the object.'],
}

const UNDO = 'Put it in the values to keep it, or apply once with "redeploy: drifted" to undo it.'
/** helm leaves a field that it never wrote, also in a redeploy. */
const REMOVE = 'Put it in the values to keep it, or else remove it by hand.'
const SURVIVES_REDEPLOY = [
  'warning',
  'helm does not undo that, even in a redeploy. Undo it by hand.',
] as const

export type MayShow = (object: KubeObject, path: Path) => boolean

export function describeDrift(
  step: Step & Pick<Draft, 'undoesDrift'>,
  drifts: Drift[],
  mayShow: MayShow,
): Fault[] {
  return [...groupBy(drifts, ({ object }) => object)].flatMap(([{ manifest }, own]) => {
    const faults = own.map((drift): Fault => {
      const predicted = predictEffect(drift, step)
      const survives = predicted === 'stays' && step.undoesDrift && drift.difference
      const [severity, effect] = survives ? SURVIVES_REDEPLOY : EFFECTS[predicted]
      const advice = drift.difference?.wanted === undefined ? REMOVE : UNDO
      const wayOut = step.action === 'none' && drift.difference ? ` ${advice}` : ''
      return {
        render: { release: step.release },
        severity,
        message: `${nameOf(manifest)}${drift.difference ? ': ' : ' '}${describeEdit(drift, mayShow)} ${effect}${wayOut}`,
        object: manifest,
        field: findPath(drift),
      }
    })
    const worstFirst = faults.toSorted(
      (a, b) => Number(b.severity === 'warning') - Number(a.severity === 'warning'),
    )
    const [next, ...rest] = worstFirst.slice(MAX_FIELDS_OF_AN_OBJECT)
    if (!next) return faults
    const message = `${nameOf(manifest)} differs from what helm deployed in ${count(rest.length + 1, 'more field')}.`
    return [...worstFirst.slice(0, MAX_FIELDS_OF_AN_OBJECT), { ...next, message, field: undefined }]
  })
}

export function findDriftAt(drifts: Drift[], object?: Manifest, field?: Path): Drift | undefined {
  return drifts.find(
    (drift) => field && drift.object.manifest === object && isDeepStrictEqual(findPath(drift), field),
  )
}

function findPath({ object: { rendered, stored }, difference }: Drift): Path | undefined {
  return difference && findField(rendered ?? stored, difference.address).path
}

export function predictEffect({ object, difference }: Drift, step: Step): Effect {
  if (step.action === 'none') return 'stays'
  const { rendered, stored, live, key } = object
  const { settings } = step.release
  if (!difference || live.outcome !== 'ok') return rendered ? 'recreated' : 'dropped'
  if (!rendered)
    return step.objects.find((other) => other.key === key)?.fate === 'deleted' ? 'deleted' : 'stays'

  const { address } = difference
  const next = foldStringData(rendered)
  const clash = listDifferences(next, live.value).find((other) => overlap(other.address, address))
  const isStillSet = (findField(next, address).value ?? undefined) !== undefined
  if (difference.wanted === undefined && !isStillSet) {
    // helm leaves what it never wrote, unless it replaces the object or patches with a null, such as a bare `env:`.
    const isNulled = address.some((_, end) => findField(next, address.slice(0, end + 1)).value === null)
    return (settings.force || isNulled) && !step.serverSide ? 'overwritten' : 'stays'
  }
  if (!clash && (isStillSet || difference.live === undefined)) return 'adopted'

  if (step.serverSide) {
    if (!clash) return 'stays'
    // `stringData` has no owner to conflict with, since the server has moved it to `data`.
    const isSent = findField(rendered, address).value !== undefined
    return isSent && !step.forcesConflicts && listOthers(clash.managers).length > 0
      ? 'conflicts'
      : 'overwritten'
  }
  if (settings.force || hasGoType(rendered)) return 'overwritten'
  // A custom resource is patched only where the chart has changed, and a list is then replaced whole.
  const item = address.findIndex((step) => typeof step !== 'string')
  const [was, is] = [stored, rendered].map(
    (side) => findField(side, item < 0 ? address : address.slice(0, item)).value,
  )
  return isDeepStrictEqual(was, is) ? 'stays' : 'overwritten'
}

/** Such as `kubectl-edit`, or `kube-controller-manager (scale)`. */
export function nameManagers(managers: Manager[]): string {
  return managers
    .map(({ manager = '', subresource }) => (subresource ? `${manager} (${subresource})` : manager))
    .join(' and ')
}

/** It starts with the field, or else follows the object's name. */
export function describeEdit({ object: { stored, live }, difference }: Drift, mayShow: MayShow): string {
  if (!difference || !stored || live.outcome !== 'ok')
    return 'is gone from the cluster, although helm deployed it.'
  const { address, managers } = difference
  const deployed = foldStringData(stored)
  const isAdded = difference.wanted === undefined
  const field = nameField(isAdded ? live.value : deployed, address, mayShow)
  // Whatever has replaced a secret is one too, and the other way round.
  const sides = [deployed, live.value].map((side) => ({ side, ...findField(side, address) }))
  const isShown = sides.every(
    ({ side, path, value }) =>
      value === undefined || (mayShow(side, path) && toJson(value).length <= MAX_SHOWN_VALUE),
  )
  const was = isShown ? toJson(difference.wanted) : 'it'
  if (difference.live === undefined) return `${field} was removed in the cluster; helm deployed ${was}.`

  const times = managers.flatMap(({ time }) => time ?? [])
  const last = times.sort().at(-1)
  const when = last ? `, last seen at ${last}` : ''
  const who = managers.length > 0 ? ` It was changed by ${nameManagers(managers)}${when}.` : ''
  // Nothing says whether a value that was typed into the cluster is a secret.
  if (isAdded) return `${field} was added in the cluster, and helm did not deploy it.${who}`
  return isShown
    ? `${field} is ${toJson(difference.live)} in the cluster; helm deployed ${was}.${who}`
    : `${field} differs from what helm deployed.${who}`
}

/** An index alone does not tell a reader which variable or container is meant. */
function nameField(object: KubeObject, address: FieldAddress, mayShow: MayShow): string {
  const { path } = findField(object, address)
  const namePath = [...path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1), 'name']
  const name = textOf(at(object, ...namePath))
  return name && mayShow(object, namePath) ? `${showPath(path)} (${name})` : showPath(path)
}
