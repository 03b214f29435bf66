// The objects whose deletion destroys data.
import { at, leaves } from '../base/data.ts'
import { groupOf, kindOf, type Manifest } from '../base/manifest.ts'
import { fields, ifPresent, isTrue, list, map, number, text, texts } from '../base/schema.ts'

const holder = map({
  metadata: map({ annotations: texts, finalizers: list(text) }),
  spec: map({
    persistentVolumeReclaimPolicy: text,
    deletionPolicy: text,
    managementPolicies: list(text),
    forProvider: ifPresent(fields),
    prune: isTrue,
    volumeClaimDeletePolicy: text,
    dataVolumeTemplates: list(fields),
    databaseReclaimPolicy: text,
  }),
})
type Holder = ReturnType<typeof holder.parse>

export const statefulSet = map({
  replicas: number,
  ordinals: map({ start: number }),
  volumeClaimTemplates: list(fields),
  persistentVolumeClaimRetentionPolicy: map({ whenDeleted: text, whenScaled: text }),
})

const VOLUMES = 'the volumes that its operator made for it'
const CONTENT = 'the data that it stands for'
type Loss = (object: Holder, manifest: Manifest) => string | false

/** What goes with an object, by its `group/Kind`. */
const LOSSES = new Map<string, Loss>([
  ['/PersistentVolumeClaim', () => 'the data of its volume, unless that has the reclaim policy Retain'],
  ['/PersistentVolume', ({ spec }) => spec.persistentVolumeReclaimPolicy === 'Delete' && 'its storage'],
  ['/Namespace', () => 'everything in it, claims and other releases too'],
  ['apiextensions.k8s.io/CustomResourceDefinition', () => 'every object of that kind in the cluster'],
  [
    'apps/StatefulSet',
    (_, { outline }) => deletesClaims(outline.spec) && "its pods' claims, since it has whenDeleted: Delete",
  ],
  ['snapshot.storage.k8s.io/VolumeSnapshot', () => 'the snapshot, unless its class retains that'],
  [
    'snapshot.storage.k8s.io/VolumeSnapshotContent',
    ({ spec }) => spec.deletionPolicy === 'Delete' && 'the snapshot',
  ],
  [
    'argoproj.io/Application',
    ({ metadata }) =>
      metadata.finalizers.some((name) => name.startsWith('resources-finalizer.')) && 'all that it deployed',
  ],
  ['helm.toolkit.fluxcd.io/HelmRelease', () => 'all that it deployed'],
  [
    'kustomize.toolkit.fluxcd.io/Kustomization',
    ({ spec }) => spec.prune && spec.deletionPolicy !== 'Orphan' && 'all that it deployed',
  ],
  ['kubevirt.io/VirtualMachine', ({ spec }) => spec.dataVolumeTemplates.length > 0 && VOLUMES],
  ['postgresql.cnpg.io/Database', ({ spec }) => spec.databaseReclaimPolicy === 'delete' && CONTENT],
  [
    'kafka.strimzi.io/KafkaTopic',
    ({ metadata }) => metadata.annotations['strimzi.io/managed'] !== 'false' && 'the topic and its messages',
  ],
  ...forKinds(
    'kafka.strimzi.io/Kafka kafka.strimzi.io/KafkaNodePool',
    (_, { outline }) =>
      [...leaves(outline.spec)].some(([path, value]) => path.at(-1) === 'deleteClaim' && value === true) &&
      VOLUMES,
  ),
  ...forKinds(
    `postgresql.cnpg.io/Cluster acid.zalan.do/postgresql postgres-operator.crunchydata.com/PostgresCluster
    rabbitmq.com/RabbitmqCluster cassandra.datastax.com/CassandraDatacenter k8ssandra.io/K8ssandraCluster
    clickhouse.altinity.com/ClickHouseInstallation cdi.kubevirt.io/DataVolume`,
    () => VOLUMES,
  ),
  [
    'elasticsearch.k8s.elastic.co/Elasticsearch',
    ({ spec }) => spec.volumeClaimDeletePolicy !== 'DeleteOnScaledownOnly' && VOLUMES,
  ],
  ...forKinds(
    `longhorn.io/Volume objectbucket.io/ObjectBucketClaim rabbitmq.com/Queue rabbitmq.com/Vhost ceph.rook.io/CephCluster
    ceph.rook.io/CephBlockPool ceph.rook.io/CephFilesystem ceph.rook.io/CephObjectStore`,
    () => CONTENT,
  ),
])

/** The kinds of a cloud's stores, as Crossplane, ACK and Config Connector name them. */
const CLOUD_STORE =
  /(?:Bucket|Database|(?:DB|RDS|SQL|Database|Spanner|Bigtable|Filestore|Redis)(?:Instance|Cluster)|(?<!Route)Table|Dataset|Disk|Volume|FileSystem)$/

/** What is lost when the object is deleted, as the object of a sentence; nothing if it holds no data. */
export function describeLoss(manifest: Manifest): string | undefined {
  const loss =
    LOSSES.get(kindOf(manifest)) ?? (manifest.apiVersion.includes('.') ? describeCloudLoss : undefined)
  return loss?.(holder.parse(manifest.outline), manifest) || undefined
}

function describeCloudLoss({ metadata: { annotations }, spec }: Holder, manifest: Manifest): string | false {
  const group = groupOf(manifest)
  const isDatabase = /^(?:rds|docdb|sql)\./.test(group) && ['Instance', 'Cluster'].includes(manifest.kind)
  if (!isDatabase && !CLOUD_STORE.test(manifest.kind)) return false
  const mayDelete =
    spec.managementPolicies.length === 0 ||
    spec.managementPolicies.some((verb) => verb === '*' || verb === 'Delete')
  const isDeleted =
    (spec.forProvider !== undefined && spec.deletionPolicy !== 'Orphan' && mayDelete) ||
    (group.endsWith('.services.k8s.aws') && annotations['services.k8s.aws/deletion-policy'] !== 'retain') ||
    (group.endsWith('.cnrm.cloud.google.com') &&
      annotations['cnrm.cloud.google.com/deletion-policy'] !== 'abandon')
  return isDeleted && 'the store that it stands for in the cloud'
}

function deletesClaims(spec: unknown): boolean {
  const { volumeClaimTemplates, persistentVolumeClaimRetentionPolicy: policy } = statefulSet.parse(spec)
  return volumeClaimTemplates.length > 0 && policy.whenDeleted === 'Delete'
}

function forKinds(kinds: string, loss: Loss): [string, Loss][] {
  return kinds.split(/\s+/).map((kind) => [kind, loss])
}

/** The first field of a StatefulSet that differs and that the API server forbids to change. */
export function findForbiddenChange(before: Manifest, after: Manifest): string | undefined {
  if (kindOf(before) !== 'apps/StatefulSet') return undefined
  const flatten = ({ outline }: Manifest, field: string) =>
    [...leaves(at(outline, 'spec', field))]
      .flatMap((leaf) => (leaf[1] == null ? [] : JSON.stringify(leaf)))
      .sort()
      .join()
  return ['volumeClaimTemplates', 'selector', 'serviceName', 'podManagementPolicy'].find(
    (field) => flatten(before, field) !== flatten(after, field),
  )
}
