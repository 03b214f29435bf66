import type { PersistentVolumeClaim } from 'kubernetes-types/core/v1.d.ts'
import { ready, waiting, type Verdict } from '../verdict.ts'

export function judgeClaim({ status }: PersistentVolumeClaim): Verdict {
  return status?.phase === 'Bound' ? ready() : waiting('it is not bound to a volume')
}
