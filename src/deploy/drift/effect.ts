// What an upgrade does to a field that has drifted.
import { isDeepStrictEqual } from 'node:util'
import { isBuiltIn } from '../../adapters/helm/patch.ts'
import { isKept, type WriteSettings } from '../../adapters/helm/writing.ts'
import { findField, overlap } from '../../adapters/kube/address.ts'
import { foldStringData, listDifferences } from './differences.ts'
import { listOthers, type Drift } from './drift.ts'

export type Effect = 'stays' | 'adopted' | 'overwritten' | 'conflicts' | 'recreated' | 'deleted' | 'dropped'

export function predictEffect({ object, difference }: Drift, settings: WriteSettings): Effect {
  const { rendered, stored, live } = object
  if (!difference || live.outcome !== 'ok') return rendered ? 'recreated' : 'dropped'
  if (!rendered) return isKept(live.value) ? 'stays' : 'deleted'

  const { address } = difference
  const next = foldStringData(rendered)
  const clash = listDifferences(next, live.value).find((other) => overlap(other.address, address))
  const isStillSet = (findField(next, address).value ?? undefined) !== undefined
  if (!clash && (isStillSet || difference.live === undefined)) return 'adopted'

  if (settings.serverSide) {
    if (!clash) return 'stays'
    // `stringData` has no owner to conflict with, since the server has moved it to `data`.
    const isSent = findField(rendered, address).value !== undefined
    return isSent && !settings.forcesConflicts && listOthers(clash.managers).length > 0
      ? 'conflicts'
      : 'overwritten'
  }
  if (settings.replaces || isBuiltIn(rendered)) return 'overwritten'
  // A custom resource is patched only where the chart has changed, and a list is then replaced whole.
  const item = address.findIndex((step) => typeof step !== 'string')
  const [was, is] = [stored, rendered].map(
    (side) => findField(side, item < 0 ? address : address.slice(0, item)).value,
  )
  return isDeepStrictEqual(was, is) ? 'stays' : 'overwritten'
}
