// helm never deletes an object that is not the release's to delete.
import { HELMS, write } from '../support/bed.js'
import { newStack, sharedCluster } from '../support/deploy.js'

const cluster = sharedCluster()

const CHART = {
  'store/Chart.yaml': 'apiVersion: v2\nname: store\nversion: 1.0.0\n',
  'store/templates/own.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: {{ .Release.Name }} }\n',
  'store/templates/shared.yaml': `{{- with .Values.shared }}
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: data, namespace: {{ . }} }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata: { name: {{ . }} }
{{- end }}`,
  'store/templates/set.yaml': `{{- with .Values.service }}
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: db }
spec:
  replicas: 0
  serviceName: {{ . }}
  selector: { matchLabels: { app: db } }
  template: { metadata: { labels: { app: db } }, spec: { containers: [{ name: db, image: db }] } }
{{- end }}`,
  // No pod runs, so this hook times out.
  'store/templates/hook.yaml': `{{- if .Values.fails }}
apiVersion: batch/v1
kind: Job
metadata: { name: check, annotations: { helm.sh/hook: "post-install,post-upgrade" } }
spec: { template: { spec: { restartPolicy: Never, containers: [{ name: a, image: a }] } } }
{{- end }}`,
}

/** The release `old` is deployed, with a claim and a ClusterRole. */
async function withOldOwner(helm, { values, others = [] } = {}) {
  const stack = await newStack(cluster, helm)
  const { namespace } = stack
  write(stack.dir, CHART)
  const apply = (...releases) => {
    stack.declare(releases.map((release) => ({ chart: './store', ...release })))
    // Consent is given, so that only the deploy itself stands between helm and the claim.
    return stack.run('apply', { 'wait-for-rollout': 'false', 'allow-data-loss': 'PersistentVolumeClaim/*' })
  }
  const identify = () =>
    Promise.all(
      ['pvc/data', `clusterrole/${namespace}`].map((object) =>
        stack.get(object, '.metadata.uid}{.metadata.deletionTimestamp'),
      ),
    )
  const old = { name: 'old', values: [{ shared: namespace, ...values }] }
  await apply(old, ...others)
  const heir = { name: 'heir', takeOwnership: true, values: [{ shared: namespace }] }
  return { stack, apply, identify, old, heir, before: await identify() }
}

const listConfigMaps = (stack) => stack.get('configmaps', '.items[*].metadata.name')

describe.each(HELMS)('with Helm $major', (helm) => {
  test('an uninstall leaves what a namesake in another namespace has taken over', async () => {
    const { stack, apply, identify, old, heir, before } = await withOldOwner(helm)
    const moved = { ...heir, name: 'old', namespace: `${stack.namespace}-new` }
    await apply(moved)
    const { outputs } = await apply({ ...old, installed: false }, moved)
    expect(outputs.result).toBe('passed')
    expect(await identify()).toEqual(before)
    expect([await stack.releases(), await listConfigMaps(stack)]).toEqual([{}, ''])
  })

  test('an upgrade that drops what was taken over in the same run leaves it', async () => {
    const { stack, apply, identify, heir, before } = await withOldOwner(helm, { values: { service: 'a' } })
    const { statuses } = await apply(heir, { name: 'old', needs: ['heir'] })
    expect(statuses).toEqual({ heir: 'installed', old: 'upgraded' })
    expect(await identify()).toEqual(before)
    expect(await stack.get('statefulsets', '.items[*].metadata.name')).toBe('')
  })

  test('an uninstall is refused when the owner of an object cannot be read', async () => {
    const { stack, identify, old, before } = await withOldOwner(helm)
    const user = stack.namespace
    const grant = async (name, ...rights) => {
      await cluster.kubectl('create', 'clusterrole', name, ...rights)
      await cluster.kubectl('create', 'clusterrolebinding', name, `--clusterrole=${name}`, `--user=${user}`)
    }
    await grant(`${user}-all`, '--verb=*', '--resource=secrets,configmaps,clusterroles,namespaces')
    await grant(`${user}-blind`, '--verb=delete', '--resource=persistentvolumeclaims')
    stack.declare([{ ...old, chart: './store', installed: false }])
    const inputs = {
      kubeconfig: cluster.kubeconfigFor(user),
      'allow-data-loss': 'PersistentVolumeClaim/data',
    }
    const { statuses, report } = await stack.run('apply', inputs)
    expect(statuses).toEqual({ old: 'failed' })
    expect(report.releases[0].reason).toContain(
      'PersistentVolumeClaim/data, and who owns that cannot be read',
    )
    expect([await identify(), await stack.releases()]).toEqual([before, { old: 'deployed 1' }])
  })

  test('a reinstall leaves what was taken over', async () => {
    const { apply, identify, old, heir, before } = await withOldOwner(helm, { values: { service: 'a' } })
    await apply(heir)
    const { statuses } = await apply(heir, {
      ...old,
      values: [{ service: 'b' }],
      updateStrategy: 'reinstallIfForbidden',
    })
    expect(statuses).toEqual({ heir: 'unchanged', old: 'upgraded' })
    expect(await identify()).toEqual(before)
  })

  test.each([
    ['install', [], {}],
    ['upgrade', [{ name: 'heir' }], { heir: 'deployed 3' }],
  ])('a failed atomic %s is undone, but for what it adopted', async (_, others, left) => {
    const { stack, apply, identify, heir, before } = await withOldOwner(helm, { others })
    const values = [...heir.values, { fails: true, service: 'a' }]
    const { statuses, report } = await apply({ ...heir, values, atomic: true, timeout: 3 })
    expect(statuses).toEqual({ heir: 'failed' })
    expect(report.releases[0].reason).toMatch(/What it adopted stays: .*PersistentVolumeClaim\/data/)
    expect(await identify()).toEqual(before)
    expect(await stack.releases()).toEqual({ old: 'deployed 1', ...left })
    expect(await stack.get('statefulsets', '.items[*].metadata.name')).toBe('')
  })
})
