// Which workloads replace their running pods in a step.
import { at, leaves, toJson } from '../base/data.ts'
import type { Manifest } from '../base/manifest.ts'
import { findWorkloadKind } from '../kubernetes/workloads.ts'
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
  return !isHeldBack && changesPods(change)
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
