// The APIs that Kubernetes has dropped or is due to drop, from its servers' warnings and its deprecation guide.
import { groupOf, type Manifest } from '../../base/manifest.ts'
import type { CheckedStack, Placed } from '../rule.ts'
import { indexCrds, readSpec } from './custom.ts'

export interface Retirement {
  /** Minor versions of Kubernetes. */
  deprecated: number
  removed: number
  /** An apiVersion. PodSecurityPolicy has none. */
  successor?: string
}

const APPS = 'DaemonSet Deployment ReplicaSet StatefulSet ControllerRevision'
const FLOWS = 'FlowSchema PriorityLevelConfiguration'
const DEVICES = 'DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice'
const WEBHOOKS = 'MutatingWebhookConfiguration ValidatingWebhookConfiguration'
const POLICIES = 'ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding'
/** The successor is v1 of the same group, unless a row says otherwise. */
const ROWS: [apiVersion: string, kinds: string, deprecated: number, removed: number, successor?: string][] = [
  ['extensions/v1beta1', 'DaemonSet Deployment ReplicaSet', 9, 16, 'apps/v1'],
  ['extensions/v1beta1', 'NetworkPolicy', 9, 16, 'networking.k8s.io/v1'],
  ['extensions/v1beta1', 'PodSecurityPolicy', 11, 16],
  ['apps/v1beta1', APPS, 9, 16],
  ['apps/v1beta2', APPS, 9, 16],
  ['extensions/v1beta1', 'Ingress', 14, 22, 'networking.k8s.io/v1'],
  ['networking.k8s.io/v1beta1', 'Ingress IngressClass', 19, 22],
  ['admissionregistration.k8s.io/v1beta1', WEBHOOKS, 16, 22],
  ['apiextensions.k8s.io/v1beta1', 'CustomResourceDefinition', 16, 22],
  ['apiregistration.k8s.io/v1beta1', 'APIService', 19, 22],
  ['certificates.k8s.io/v1beta1', 'CertificateSigningRequest', 19, 22],
  ['coordination.k8s.io/v1beta1', 'Lease', 19, 22],
  ['rbac.authorization.k8s.io/v1beta1', 'ClusterRole ClusterRoleBinding Role RoleBinding', 17, 22],
  ['scheduling.k8s.io/v1beta1', 'PriorityClass', 14, 22],
  ['storage.k8s.io/v1beta1', 'CSIDriver StorageClass VolumeAttachment', 19, 22],
  ['storage.k8s.io/v1beta1', 'CSINode', 17, 22],
  ['batch/v1beta1', 'CronJob', 21, 25],
  ['discovery.k8s.io/v1beta1', 'EndpointSlice', 21, 25],
  ['events.k8s.io/v1beta1', 'Event', 22, 25],
  ['autoscaling/v2beta1', 'HorizontalPodAutoscaler', 22, 25, 'autoscaling/v2'],
  ['policy/v1beta1', 'PodDisruptionBudget', 21, 25],
  ['policy/v1beta1', 'PodSecurityPolicy', 21, 25],
  ['node.k8s.io/v1beta1', 'RuntimeClass', 22, 25],
  ['autoscaling/v2beta2', 'HorizontalPodAutoscaler', 23, 26, 'autoscaling/v2'],
  ['flowcontrol.apiserver.k8s.io/v1beta1', FLOWS, 23, 26],
  ['storage.k8s.io/v1beta1', 'CSIStorageCapacity', 24, 27],
  ['flowcontrol.apiserver.k8s.io/v1beta2', FLOWS, 26, 29],
  ['flowcontrol.apiserver.k8s.io/v1beta3', FLOWS, 29, 32],
  ['admissionregistration.k8s.io/v1beta1', POLICIES, 31, 34],
  ['networking.k8s.io/v1beta1', 'IPAddress ServiceCIDR', 34, 37],
  ['storage.k8s.io/v1beta1', 'VolumeAttributesClass', 34, 37],
  ['resource.k8s.io/v1beta1', DEVICES, 35, 38],
  ['resource.k8s.io/v1beta2', DEVICES, 36, 39],
]

/** By `apiVersion/Kind`. */
export const RETIREMENTS = new Map<string, Retirement>(
  ROWS.flatMap(([apiVersion, kinds, deprecated, removed, next = `${groupOf({ apiVersion })}/v1`]) => {
    const retirement = { deprecated, removed, successor: kinds === 'PodSecurityPolicy' ? undefined : next }
    return kinds.split(' ').map((kind) => [`${apiVersion}/${kind}`, retirement] as const)
  }),
)

export function findRetirement({ apiVersion, kind }: Manifest): Retirement | undefined {
  return RETIREMENTS.get(`${apiVersion}/${kind}`)
}

export function offerSuccessor({ successor }: Retirement): string {
  return successor
    ? `Use ${successor}, whose fields may differ, or a version of the chart that does.`
    : "It has no successor: switch it off in the chart's values, and use Pod Security Admission."
}

interface CustomVersion {
  placed: Placed
  state: 'unserved' | 'deprecated'
  /** A sentence that names the version to use. */
  advice: string
}

/** The custom resources whose version every CRD of their kind has given up, or is giving up. */
export function* listRetiredVersions(stack: CheckedStack): Generator<CustomVersion> {
  const findCrds = indexCrds(stack)
  for (const placed of stack.objects) {
    const [group = '', wanted] = placed.object.apiVersion.split('/')
    const specs = findCrds(placed.object).map(readSpec)
    if (specs.length === 0 || specs.includes(undefined)) continue
    const served = specs.flatMap((spec) => spec?.versions.filter((version) => version.served) ?? [])
    const own = served.filter(({ name }) => name === wanted)
    if (own.some(({ deprecated }) => !deprecated)) continue
    const current = served.filter(({ deprecated }) => !deprecated)
    const best =
      current.find(({ storage }) => storage) ?? current[0] ?? served.find(({ name }) => name !== wanted)
    const advice = best
      ? `Use ${group}/${best.name}, whose fields may differ.`
      : 'The CRD has no other version.'
    yield { placed, state: own.length > 0 ? 'deprecated' : 'unserved', advice }
  }
}
