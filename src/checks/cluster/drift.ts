// Words drift for the report, with no value in it that may be secret.
import { at, showPath, textOf, toJson, type Path } from '../../base/data.ts'
import { nameOf } from '../../base/manifest.ts'
import { groupBy } from '../../base/maps.ts'
import { count } from '../../base/words.ts'
import { findField, type Address } from '../../kubernetes/address.ts'
import type { KubeObject } from '../../kubernetes/client.ts'
import { foldStringData } from '../../kubernetes/differences.ts'
import type { Manager } from '../../kubernetes/managed-fields.ts'
import type { Drift } from '../../plan/drift.ts'
import type { Remark } from '../../plan/live-release.ts'
import type { Step } from '../../plan/plan.ts'
import { predictEffect, type Effect } from './drift-effect.ts'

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

export type MayShow = (object: KubeObject, path: Path) => boolean

export function describeDrift(step: Step, drifts: Drift[], mayShow: MayShow): Remark[] {
  return [...groupBy(drifts, ({ object }) => object)].flatMap(([{ manifest }, own]) => {
    const remarks = own.map((drift): Remark => {
      const [severity, effect] = EFFECTS[predictEffect(drift, step)]
      const { rendered, stored } = drift.object
      const field = drift.difference && findField(rendered ?? stored, drift.difference.address).path
      return {
        rule: 'drift',
        severity,
        message: `${describeChange(drift, mayShow)} ${effect}`,
        object: manifest,
        field,
      }
    })
    const worstFirst = remarks.toSorted(
      (a, b) => Number(b.severity === 'warning') - Number(a.severity === 'warning'),
    )
    const [next, ...rest] = worstFirst.slice(MAX_FIELDS_OF_AN_OBJECT)
    if (!next) return remarks
    const message = `${nameOf(manifest)} differs from what helm deployed in ${count(rest.length + 1, 'more field')}.`
    return [...worstFirst.slice(0, MAX_FIELDS_OF_AN_OBJECT), { ...next, message, field: undefined }]
  })
}

/** Such as `kubectl-edit`, or `kube-controller-manager (scale)`. */
export function nameManagers(managers: Manager[]): string {
  return managers
    .map(({ manager = '', subresource }) => (subresource ? `${manager} (${subresource})` : manager))
    .join(' and ')
}

function describeChange({ object: { ref, stored, live }, difference }: Drift, mayShow: MayShow): string {
  if (!difference || !stored || live.outcome !== 'ok')
    return `${nameOf(ref)} is gone from the cluster, although helm deployed it.`
  const { address, managers } = difference
  const deployed = foldStringData(stored)
  const field = `${nameOf(ref)}: ${nameField(deployed, address, mayShow)}`
  // Whatever has replaced a secret is one too, and the other way round.
  const sides = [deployed, live.value].map((side) => ({ side, ...findField(side, address) }))
  const isShown = sides.every(
    ({ side, path, value }) =>
      value === undefined || (mayShow(side, path) && toJson(value).length <= MAX_SHOWN_VALUE),
  )
  const was = isShown ? toJson(difference.wanted) : 'it'
  if (difference.live === undefined) return `${field} was removed in the cluster; helm deployed ${was}.`

  const time = managers
    .map((manager) => manager.time ?? '')
    .sort()
    .at(-1)
  const who =
    managers.length > 0
      ? ` It was changed by ${nameManagers(managers)}${time ? `, last seen at ${time}` : ''}.`
      : ''
  return isShown
    ? `${field} is ${toJson(difference.live)} in the cluster; helm deployed ${was}.${who}`
    : `${field} differs from what helm deployed.${who}`
}

/** An index alone does not tell a reader which variable or container is meant. */
function nameField(object: KubeObject, address: Address, mayShow: MayShow): string {
  const { path } = findField(object, address)
  const namePath = [...path.slice(0, path.findLastIndex((step) => typeof step === 'number') + 1), 'name']
  const name = textOf(at(object, ...namePath))
  return name && mayShow(object, namePath) ? `${showPath(path)} (${name})` : showPath(path)
}
