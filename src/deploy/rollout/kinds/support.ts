// What helm's own wait covers besides workloads.
import type { PersistentVolumeClaim, Service } from 'kubernetes-types/core/v1.d.ts'
import { ready, waiting, type Readiness } from '../readiness.ts'

export function judgeClaim({ status }: PersistentVolumeClaim): Readiness {
  return status?.phase === 'Bound' ? ready() : waiting('it is not bound to a volume')
}

export function judgeService({ spec, status }: Service): Readiness {
  const hasAddress = spec?.externalIPs?.length ?? status?.loadBalancer?.ingress?.length
  return spec?.type === 'LoadBalancer' && !hasAddress ? waiting('its load balancer has no address') : ready()
}
