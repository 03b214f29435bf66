// Volumes that real controllers bind and protect. Nothing is stored in them, and no driver resizes them.
export const VOLUME_CONTROLLERS = ['persistentvolume-binder', 'pvc-protection', 'pv-protection']

/** A default storage class that allows expansion, and that many volumes of it. */
export async function addVolumes(cluster, amount) {
  await cluster.request('POST', '/apis/storage.k8s.io/v1/storageclasses', {
    metadata: { name: 'disk', annotations: { 'storageclass.kubernetes.io/is-default-class': 'true' } },
    ...{ provisioner: 'kubernetes.io/no-provisioner', allowVolumeExpansion: true },
  })
  for (let index = 0; index < amount; index++)
    await cluster.request('POST', '/api/v1/persistentvolumes', {
      metadata: { name: `disk-${index}` },
      spec: {
        ...{ storageClassName: 'disk', accessModes: ['ReadWriteOnce'], capacity: { storage: '1Gi' } },
        persistentVolumeReclaimPolicy: 'Delete',
        csi: { driver: 'disk.example.com', volumeHandle: `disk-${index}` },
      },
    })
}
