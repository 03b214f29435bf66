// What an upgrade does to a field that has drifted.
import { isDeepStrictEqual } from 'node:util'
import { hasGoType } from '../../helm/patch.ts'
import { findField, overlap } from '../../kubernetes/address.ts'
import { foldStringData, listDifferences } from '../../kubernetes/differences.ts'
import { listOthers, type Drift } from '../../plan/drift.ts'
import type { Step } from '../../plan/plan.ts'

export type Effect = 'stays' | 'adopted' | 'overwritten' | 'conflicts' | 'recreated' | 'deleted' | 'dropped'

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
  if (!clash && (isStillSet || difference.live === undefined)) return 'adopted'

  if (step.serverSide) {
    if (!clash) return 'stays'
    // `stringData` has no owner to conflict with, since the server has moved it to `data`.
    const isSent = findField(rendered, address).value !== undefined
    return isSent && !settings.forceConflicts && listOthers(clash.managers).length > 0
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
