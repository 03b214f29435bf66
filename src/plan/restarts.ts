// Which workloads replace their running pods in a step.
import { at, leafPaths, leaves, toJson, type Path } from '../base/data.ts'
import type { Manifest } from '../base/manifest.ts'
import type { KubeObject } from '../kubernetes/client.ts'
import { listDifferences } from '../kubernetes/differences.ts'
import { findWorkloadKind } from '../kubernetes/kinds.ts'
import type { ObjectChange, Step } from './plan.ts'

/** The workloads as they are afterwards. One that is new starts its pods, and restarts none. */
export function listRestarts({ objects }: Pick<Step, 'objects'>): Manifest[] {
  return objects.flatMap((object) => (object.after && restartsPods(object) ? object.after : []))
}

export function restartsPods(change: ObjectChange): boolean {
  const { before, after, fate } = change
  if (!before || !after || !findWorkloadKind(after)?.rolls) return false
  const { spec } = after.outline
  if (at(spec, 'replicas') === 0 || at(before.outline, 'spec', 'replicas') === 0) return false
  if (fate !== 'changed') return fate === 'recreated'
  const isHeldBack = at(spec, 'paused') === true || at(spec, 'updateStrategy', 'type') === 'OnDelete'
  return !isHeldBack && changesPods(change) && !isAlreadyLive(change)
}

/** As when a hotfix is put into the values, or a rollback follows an upgrade that failed before it wrote. */
function isAlreadyLive({ before, after, live }: ObjectChange): boolean {
  if (live?.outcome !== 'ok' || !after) return false
  const [old, next, now] = [before?.outline, after.outline, live.value].map((side) =>
    at(side, 'spec', 'template'),
  )
  const isDropped = (path: Path) => at(next, ...path) === undefined && at(now, ...path) !== undefined
  const differences = listDifferences(after.outline as KubeObject, live.value)
  return !leafPaths(old).some(isDropped) && differences.every(({ address }) => address[1] !== 'template')
}

export function changesPods({ before, after, fate }: ObjectChange): boolean {
  if (!before || !after || fate === 'unchanged') return false
  return flattenTemplate(before) !== flattenTemplate(after)
}

/** The server stores a null, or an empty list, map of labels or of resources, as if it were not there. */
function flattenTemplate({ outline }: Manifest): string {
  return [...leaves(at(outline, 'spec', 'template'))]
    .filter(([, value]) => typeof value !== 'object')
    .map(toJson)
    .sort()
    .join()
}
