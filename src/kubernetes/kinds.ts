// What is known of a kind without a cluster: whether it has a namespace, and whether it makes pods.
import { at, type Path } from '../base/data.ts'
import { isCrd, kindDefinedBy, kindOf, type Manifest } from '../base/manifest.ts'

/** The kinds without a namespace: those of Kubernetes, and custom ones whose CRD a stack often lacks. */
const CLUSTER_WIDE = new Set(
  Object.entries({
    '': 'Namespace Node PersistentVolume',
    'admissionregistration.k8s.io':
      'MutatingWebhookConfiguration ValidatingWebhookConfiguration MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding',
    'apiextensions.k8s.io': 'CustomResourceDefinition',
    'apiregistration.k8s.io': 'APIService',
    'certificates.k8s.io': 'CertificateSigningRequest ClusterTrustBundle',
    'flowcontrol.apiserver.k8s.io': 'FlowSchema PriorityLevelConfiguration',
    'networking.k8s.io': 'IngressClass IPAddress ServiceCIDR',
    'node.k8s.io': 'RuntimeClass',
    policy: 'PodSecurityPolicy',
    'rbac.authorization.k8s.io': 'ClusterRole ClusterRoleBinding',
    'resource.k8s.io': 'DeviceClass ResourceSlice',
    'scheduling.k8s.io': 'PriorityClass',
    'storage.k8s.io': 'CSIDriver CSINode StorageClass VolumeAttachment VolumeAttributesClass',
    'cert-manager.io': 'ClusterIssuer',
    'external-secrets.io': 'ClusterExternalSecret ClusterSecretStore',
    'gateway.networking.k8s.io': 'GatewayClass',
    'karpenter.sh': 'NodePool',
    'kyverno.io': 'ClusterPolicy',
    'security.openshift.io': 'SecurityContextConstraints',
    'snapshot.storage.k8s.io': 'VolumeSnapshotClass VolumeSnapshotContent',
  }).flatMap(([group, kinds]) => kinds.split(' ').map((kind) => `${group}/${kind}`)),
)

/** Gives the namespace that an object ends up in, or nothing if its kind has none, whatever it says itself. */
type Scope = (object: Manifest, releaseNamespace: string) => string | undefined

export function readScope(objects: Manifest[]): Scope {
  const crds = objects.filter((object) => isCrd(object) && at(object.outline, 'spec', 'scope') === 'Cluster')
  const defined = new Set(crds.map(kindDefinedBy))
  return (object, releaseNamespace) =>
    CLUSTER_WIDE.has(kindOf(object)) || defined.has(kindOf(object))
      ? undefined
      : object.namespace || releaseNamespace
}

/** The version of an object's API is no part of its identity. */
export function identifyObject(object: Manifest, namespace: string | undefined): string {
  return `${kindOf(object)}/${namespace ?? ''}/${object.name}`
}

interface WorkloadKind {
  /** Where the pod's `metadata` and `spec` are. */
  template: Path
  /** The kind that owns the pods, where it is a controller of Kubernetes. */
  podOwner?: string
  /** Its pods run for good, and a new template replaces them. */
  rolls?: boolean
}

const template = ['spec', 'template']
const WORKLOADS = new Map<string, WorkloadKind>([
  ['/Pod', { template: [] }],
  ['/ReplicationController', { template }],
  ['apps/Deployment', { template, podOwner: 'ReplicaSet', rolls: true }],
  ['apps/StatefulSet', { template, podOwner: 'StatefulSet', rolls: true }],
  ['apps/DaemonSet', { template, podOwner: 'DaemonSet', rolls: true }],
  ['apps/ReplicaSet', { template, podOwner: 'ReplicaSet' }],
  ['batch/Job', { template, podOwner: 'Job' }],
  ['batch/CronJob', { template: ['spec', 'jobTemplate', ...template], podOwner: 'Job' }],
  ['argoproj.io/Rollout', { template, rolls: true }],
])

export function findWorkloadKind(object: Pick<Manifest, 'apiVersion' | 'kind'>): WorkloadKind | undefined {
  return WORKLOADS.get(kindOf(object))
}
