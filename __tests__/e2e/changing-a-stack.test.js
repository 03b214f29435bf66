// Follows each how-to of docs/changing-a-stack.md: its helmfiles are written and its commands run, as they stand.
import { runScript } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt } from '../support/charts.js'
import { sharedCluster } from '../support/deploy.js'
import { findSection } from '../support/manual.js'
import { startNode } from '../support/node.js'
import { newKey } from '../support/sops.js'
import { addVolumes, VOLUME_CONTROLLERS } from '../support/volumes.js'
import { IMAGE } from '../support/workloads.js'

const PAGE = 'docs/changing-a-stack.md'
const FIRST_HELMFILE = findSection(PAGE, 'Change a running stack')
const [OLD_PASSWORD, NEW_PASSWORD] = ['Zebra7Quilt9Mango', 'Otter4 Plum$2Kiwi']

const template = (keepsPassword) => `{{- $name := .Values.fullnameOverride | default .Release.Name }}
{{- $kept := ${keepsPassword ? 'lookup "v1" "Secret" .Release.Namespace $name' : 'dict'} }}
apiVersion: v1
kind: Secret
metadata: { name: {{ $name }} }
data: { password: {{ dig "data" "password" (.Values.password | b64enc) $kept }} }
---
apiVersion: apps/v1
kind: StatefulSet
metadata: { name: {{ $name }} }
spec:
  serviceName: {{ $name }}
  selector: { matchLabels: { instance: {{ .Release.Name }} } }
  template:
    metadata: { labels: { instance: {{ .Release.Name }} }, annotations: {{ toJson .Values.podAnnotations }} }
    spec:
      terminationGracePeriodSeconds: 1
      containers:
        - name: db
          image: {{ .Values.image }}
          command: [sh, -c, sleep 86400]
          env: [{ name: PASSWORD, valueFrom: { secretKeyRef: { name: {{ $name }}, key: password } } }]
          volumeMounts: [{ name: data, mountPath: /data }]
  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: {{ .Values.size }} } } }
`

const cluster = sharedCluster()
let stopNode
let stacks = 0
beforeAll(async () => {
  stopNode = await startNode(cluster, undefined, VOLUME_CONTROLLERS)
  await addVolumes(cluster, 8)
})
afterAll(() => stopNode?.())

/** Deploys the page's release into namespaces of its own. `blocks` are those of the section, and `run` follows some. */
async function start(title, { keepsPassword = false } = {}) {
  const [shop, orders] = [`shop-${++stacks}`, `orders-${stacks}`]
  const key = newKey()
  const files = {
    'templates/configmap.yaml': template(keepsPassword),
    'values.yaml': `image: ${IMAGE}\nsize: 1Gi\npassword: ''\npodAnnotations: {}\n`,
  }
  const dir = folder({
    ...chartAt('charts/db', { name: 'db', version: '1.0.0', files }),
    'secrets.yaml': key.encrypt({ password: OLD_PASSWORD }),
  })
  const run = async (...blocks) => {
    for (const { language, text } of blocks) {
      const own = text.replace(/\bshop\b/g, shop).replace(/\borders\b(?!-)/g, orders)
      if (language === 'yaml') write(dir, { 'helmfile.yaml': own })
      else {
        const { code, stdout, stderr } = await runScript(dir, own, {
          ...key.env,
          NEW_PASSWORD,
          KUBECONFIG: cluster.kubeconfig,
        })
        if (code !== 0 || /Zebra|Otter/.test(stdout + stderr)) throw new Error(`${own}\n${stdout}${stderr}`)
      }
    }
  }
  const get = (object, path, namespace = shop) =>
    cluster.kubectl('get', object, '-n', namespace, '-o', `jsonpath={${path}}`)
  await run(...FIRST_HELMFILE, { text: 'helmfile-gate apply' })
  return {
    ...{ run, get, orders },
    blocks: findSection(PAGE, title),
    pod: await get('pod/db-0', '.metadata.uid'),
    volume: await get('pvc/data-db-0', '.spec.volumeName'),
    releases: () => get('secrets', '.items[*].metadata.labels.name'),
  }
}

test('rename a release', async () => {
  const { run, blocks, get, volume, releases } = await start('Rename a release')
  await run(...blocks)
  expect(await releases()).toBe('orders-db')
  expect(await get('pvc', '.items[*].spec.volumeName')).toBe(volume)
  expect(await get('statefulset/db', '.status.readyReplicas')).toBe('1')
  expect(await get('secret/db', '.data.password')).toBe(btoa(OLD_PASSWORD))
})

test('move to another namespace', async () => {
  const { run, blocks, get, volume, orders, releases } = await start('Move to another namespace')
  await run(...blocks)
  expect(await releases()).toBe('')
  expect(await get('pvc', '.items[*].spec.volumeName', orders)).toBe(volume)
  expect(await get('statefulset/db', '.status.readyReplicas', orders)).toBe('1')
})

test('grow a volume', async () => {
  const { run, blocks, get, volume, pod } = await start('Grow a volume')
  await run(...blocks)
  expect(await get('pvc', '.items[*].spec.volumeName')).toBe(volume)
  expect(await get('pvc/data-db-0', '.spec.resources.requests.storage')).toBe('20Gi')
  expect(await get('pod/db-0', '.metadata.uid')).toBe(pod)
})

test.each([false, true])(
  'rotate a password, where the chart keeps the old one: %s',
  async (keepsPassword) => {
    const { run, blocks, get, pod } = await start('Rotate a password', { keepsPassword })
    await run(...blocks.filter(({ text }) => keepsPassword || !text.includes('kubectl patch')))
    expect(await get('secret/db', '.data.password')).toBe(btoa(NEW_PASSWORD))
    expect(await get('pod/db-0', '.metadata.uid')).not.toBe(pod)
  },
)

test('deploy after a hotfix', async () => {
  const { run, blocks, get } = await start('Deploy after a hotfix')
  const image = () => get('statefulset/db', '.spec.template.spec.containers[0].image')
  await run(...blocks.slice(0, -1))
  expect(await image()).toBe('busybox:1.37.1')
  await run(...FIRST_HELMFILE, blocks.at(-1))
  expect(await image()).toBe(IMAGE)
})
