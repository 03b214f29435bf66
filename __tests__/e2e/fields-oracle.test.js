// invalid-field against a real API server, in both directions, for the requests of Helm 4 and of Helm 3.
import * as fc from 'fast-check'
import { schedule } from '../../src/checks/schema/cron.ts'
import { RETIREMENTS } from '../../src/checks/schema/lifecycle.ts'
import { BUILT_IN } from '../../src/checks/schema/schema.ts'
import { only } from '../support/checks.js'
import { startCluster } from '../support/cluster.js'
import { askServer, change, HEALTHY, installWidgets, listMutations, predict } from '../support/mutations.js'

const SEED = 14
const POD = 'spec.template.spec'
const MAIN = `${POD}.containers.0`
/** The fields whose rarer faults only the server sees. */
const GAPS =
  /roleRef\.name|scaleTargetRef\.|nodeSelectorTerms.*values\.0|creationTimestamp|admissionReviewVersions|Widget spec\.template\.(kind|metadata)|service\.name = "\d|capacity\.storage beside|sizeLimit = -1|volumeClaimTemplates\.0 repeated|dockerconfigjson = \[]/

let cluster
beforeAll(async () => {
  cluster = await startCluster()
  await installWidgets(cluster)
})
afterAll(() => cluster.stop())

const fails = (findings) => findings.some(({ severity }) => severity === 'error')

/** The cases in which the rules and the server disagree, and how many of all the server refused. */
async function compare(cases, modes = [true, false]) {
  const result = { falseErrors: [], missed: [], refused: 0, accepted: 0 }
  for (const { name, object } of cases)
    for (const isServerSide of modes) {
      // An object with no name has no address to apply it to.
      if (isServerSide && !object.metadata?.name) continue
      const { refusal } = await askServer(cluster, object, isServerSide)
      const findings = predict(object, isServerSide, cluster.version)
      const errors = findings.filter(({ rule, severity }) => rule === 'invalid-field' && severity === 'error')
      result[refusal ? 'refused' : 'accepted']++
      if (!refusal && errors.length > 0) result.falseErrors.push(`${name}: ${errors[0].message}`)
      if (refusal && !fails(findings) && !GAPS.test(name)) result.missed.push(`${name}: ${refusal}`)
    }
  return result
}

function expectAgreement({ refused, accepted, ...disagreements }, least) {
  expect(disagreements).toEqual({ falseErrors: [], missed: [] })
  expect(Math.min(refused, accepted)).toBeGreaterThanOrEqual(least)
}

test.each(HEALTHY)('the healthy $kind $metadata.name passes both', async (object) => {
  for (const isServerSide of [true, false]) {
    expect(predict(object, isServerSide, cluster.version)).toEqual([])
    expect((await askServer(cluster, object, isServerSide)).refusal).toBeUndefined()
  }
})

test('they agree on objects with any one field broken', async () => {
  const sample = await fc.sample(fc.constantFrom(...listMutations()), { seed: SEED, numRuns: 600 })
  expectAgreement(await compare(sample.map(({ name, make }) => ({ name, object: make() }))), 100)
})

const joined = (separator, parts, maxLength) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength }).map((list) => list.join(separator))
const CRON_FIELDS = [
  '*',
  '*',
  '*',
  '?',
  '1',
  '0',
  '5',
  '7',
  '1-5',
  '5-1',
  '*/2',
  '*/0',
  '2/3',
  '1,2',
  'MON',
  'jan',
  'L',
  '60',
]

test.each([
  [
    'Deployment',
    `${POD}.volumes.1.emptyDir.sizeLimit`,
    joined('', ['1', '05', '.', '+', 'e', 'E', 'Mi', 'm', 'k', 'K', 'Gi', 'B', ' '], 3),
  ],
  [
    'Deployment',
    `${MAIN}.resources.requests.memory`,
    joined('', ['1', '1024', '1073', '.', '1', 'Mi', 'M', 'G', 'Gi', 'e9'], 3),
  ],
  [
    'Deployment',
    `${POD}.tolerations.0.key`,
    joined('', ['a', 'B', '1', '.', '/', '-', '_', 'a'.repeat(62)], 4),
  ],
  ['Service', 'spec.ports.0.targetPort', joined('', ['a', 'B', '1', '-', '_', 'seven-7'], 3)],
  ['Secret', 'data.logo', joined('', ['A', 'Ag', 'AAAA', '=', '==', '\n', ' ', '-', '/+'], 3)],
  [
    'CronJob',
    'spec.schedule',
    joined('', ['', '', '', ' '], 1).chain((end) =>
      fc
        .tuple(...[0, 1, 2, 3, 4].map(() => fc.oneof(fc.constant('*'), fc.constantFrom(...CRON_FIELDS))))
        .map((fields) => fields.join(' ') + end),
    ),
  ],
])('they agree on the syntax of %s %s', async (kind, path, texts) => {
  const sample = await fc.sample(texts, { seed: SEED, numRuns: 100 })
  const cases = sample.map((text) => ({ name: JSON.stringify(text), object: change(kind, { [path]: text }) }))
  expectAgreement(await compare(cases, [false]), 8)
})

test.each(['@daily', '@every 1h30m', '@often', '0 0 * * * *'])(
  'they agree on the schedule %s',
  async (text) => {
    const { refusal } = await askServer(cluster, change('CronJob', { 'spec.schedule': text }), false)
    expect(schedule(text) === undefined).toBe(refusal === undefined)
  },
)

// Each is a healthy object with these fields changed, after public reports of failed deploys.
test.each([
  [
    'Deployment',
    { [`${MAIN}.env.0.value`]: 8080 },
    'env[name=PORT].value must be a string, but is a number. Put it in quotes',
  ],
  ['Deployment', { 'spec.replicas': '2' }, 'Remove the quotes'],
  ['Deployment', { [`${POD}.tolerations`]: { key: 'spot' } }, 'must be a list, but is a map'],
  ['Deployment', { [`${MAIN}.imagePullPolicy`]: 'always' }, 'Did you mean "Always"?'],
  [
    'Deployment',
    { [`${MAIN}.ports.0`]: { name: 'http', contianerPort: 8080 } },
    'Did you mean "containerPort"?',
  ],
  ['Deployment', { [`${MAIN}.ports.0.name`]: 'prometheus-metrics' }, 'has 18 characters, and may have 15'],
  ['Deployment', { [`${MAIN}.ports.1.name`]: 'http' }, 'repeats the name'],
  ['Deployment', { 'metadata.labels.chart': 'web-1.0.0+build' }, 'may hold only letters'],
  ['Deployment', { 'metadata.annotations.note': 'a'.repeat(270_000) }, 'more than 256 KiB'],
  [
    'Deployment',
    { 'spec.template.metadata.labels.app': 'other' },
    'differs from spec.selector.matchLabels.app',
  ],
  [
    'Deployment',
    { [`${MAIN}.volumeMounts.1.name`]: 'scrach' },
    'names no volume of the pod. Did you mean "scratch"?',
  ],
  ['Deployment', { [`${MAIN}.resources.requests.memory`]: '2Gi' }, 'is above its limit'],
  ['Deployment', { [`${MAIN}.resources.limits.memory`]: '1GB' }, 'is not a quantity'],
  ['Deployment', { [`${MAIN}.resources.limits.cpu`]: null }, 'is null or 0'],
  ['Deployment', { [`${MAIN}.resources.limits.memroy`]: '1Gi' }, 'Did you mean "memory"?'],
  ['Deployment', { [`${MAIN}.env.1.value`]: 'a' }, 'cannot be set beside value'],
  ['Deployment', { [`${MAIN}.securityContext.privileged`]: true }, 'allowPrivilegeEscalation is false'],
  ['Deployment', { [`${POD}.volumes.1.hostPath`]: { path: '/' } }, 'set that one to null'],
  ['Deployment', { [`${POD}.volumes.0.configMap.defaultMode`]: 644 }, 'as in 0644'],
  ['Deployment', { [`${POD}.initContainers.0.name`]: 'main' }, 'also the name of a container'],
  [
    'Deployment',
    { [`${POD}.initContainers.0.readinessProbe`]: { tcpSocket: { port: 1 } } },
    'on an init container',
  ],
  ['Deployment', { [`${POD}.hostNetwork`]: true }, 'must equal containerPort'],
  ['Deployment', { [`${POD}.dnsPolicy`]: 'None' }, 'needs dnsConfig.nameservers'],
  ['Deployment', { [`${POD}.restartPolicy`]: 'Never' }, 'must be Always'],
  ['Deployment', { [`${POD}.activeDeadlineSeconds`]: 60 }, 'only for a Job'],
  [
    'Deployment',
    { [`${POD}.securityContext.seccompProfile.type`]: 'Localhost' },
    'localhostProfile must be set',
  ],
  ['Deployment', { 'spec.strategy.type': 'Recreate' }, 'rollingUpdate: null'],
  [
    'Deployment',
    { [`${MAIN}.ports.0`]: { name: 'http', containerPort: 53, hostPort: 5353, protocol: 'UDP' } },
    'is taken by an earlier port',
  ],
  ['Deployment', { [`${MAIN}.volumeMounts.1.mountPropagation`]: 'Bidirectional' }, 'privileged container'],
  ['Deployment', { [`${MAIN}.readinessProbe.terminationGracePeriodSeconds`]: 5 }, 'not for a readinessProbe'],
  ['Deployment', { [`${POD}.imagePullSecrets`]: ['registry'] }, 'must be a map, but is a string'],
  ['DaemonSet', { 'spec.updateStrategy.rollingUpdate.maxUnavailable': undefined }, 'to be 0'],
  [
    'Job',
    { 'spec.selector': { matchLabels: { app: 'a' } }, 'spec.template.metadata': { labels: { app: 'a' } } },
    'is made by the server',
  ],
  ['PersistentVolume', { 'spec.nodeAffinity': undefined }, 'required for a local volume'],
  [
    'Service',
    { 'spec.ports.0.nodePort': 30080, 'spec.ports.1.nodePort': 30080 },
    'is taken by an earlier port',
  ],
  [
    'Service',
    { spec: { type: 'ExternalName', externalName: 'a.b', clusterIP: 'None' } },
    'clusterIP is only for',
  ],
  ['StatefulSet', { 'spec.updateStrategy.type': 'OnDelete' }, 'rollingUpdate: null'],
  ['StatefulSet', { 'spec.volumeClaimTemplates.0.metadata.name': 'main' }, 'names no volume'],
  ['Job', { [`${POD}.restartPolicy`]: undefined }, 'must be Never or OnFailure'],
  ['CronJob', { 'metadata.name': 'a'.repeat(53) }, 'may have 52'],
  ['CronJob', { 'spec.schedule': '0 3 * * 7' }, 'day of the week'],
  ['Service', { 'spec.clusterIP': 'None' }, 'cannot be None'],
  ['Service', { 'spec.type': 'NodePort' }, 'only for a Service of type LoadBalancer'],
  [
    'Service',
    { 'spec.type': 'ClusterIP', 'spec.loadBalancerSourceRanges': [] },
    'externalTrafficPolicy is only for',
  ],
  ['Service', { spec: { ports: [{ port: 80, nodePort: 30080 }] } }, 'nodePort is only for'],
  ['Service', { spec: { type: 'ExternalName' } }, 'externalName is required'],
  ['Service', { 'spec.ports.1.port': 80 }, 'repeats the port and protocol'],
  ['Service', { 'metadata.name': '3scale' }, 'must start with a letter'],
  ['Ingress', { 'spec.rules.0.host': 'https://shop.example.com' }, 'no scheme, port or path'],
  ['Ingress', { 'spec.rules.0.host': '10.0.0.1' }, 'not an address'],
  ['Ingress', { 'spec.rules': null }, 'unless there is a defaultBackend'],
  ['Secret', { 'data.word': 'plain text' }, 'is not base64'],
  ['Secret', { stringData: undefined }, '["tls.key"] is required'],
  ['ConfigMap', { 'data.large': 'a'.repeat(2 ** 20) }, 'more than 1 MiB'],
  ['PodDisruptionBudget', { 'spec.maxUnavailable': 1 }, 'cannot be set beside minAvailable'],
  ['HorizontalPodAutoscaler', { 'spec.maxReplicas': 1 }, 'is above maxReplicas'],
  ['ClusterRoleBinding', { 'roleRef.kind': 'Role' }, 'must be ClusterRole'],
  ['Widget', { 'spec.interval': '5 minutes' }, 'must match the pattern'],
  ['Widget', { 'spec.source.url': 'u' }, 'none of the forms'],
])('both refuse case %#, a %s', async (kind, fields, advice) => {
  const object = change(kind, fields)
  for (const isServerSide of [true, false]) {
    expect(predict(object, isServerSide, cluster.version)).toEqual(only('error', 'invalid-field', advice))
    expect((await askServer(cluster, object, isServerSide)).refusal).toBeDefined()
  }
})

test.each([
  ['Deployment', { [`${MAIN}.resources`]: { limit: { cpu: 1 } } }, 'Did you mean "limits"?'],
  ['Deployment', { [`${MAIN}.securityContext.fsGroup`]: 1 }, "It belongs in the pod's securityContext."],
  ['Deployment', { [`${MAIN}.tolerations`]: [] }, 'It belongs one level further out.'],
  ['Deployment', { [`${MAIN}.runAsUser`]: 1 }, 'It belongs under securityContext.'],
  ['Deployment', { [`${MAIN}.env.1`]: { name: 'PORT', value: '1' } }, 'repeats the name'],
  ['ConfigMap', { 'metadata.managedFields': [{ manager: 'a' }] }, "is the server's to write"],
  ['Widget', { 'spec.hots': ['a'] }, 'Did you mean "hosts"?'],
])('only server-side apply refuses case %#, a %s', async (kind, fields, advice) => {
  const object = change(kind, fields)
  expect(predict(object, true, cluster.version)).toEqual(only('error', 'invalid-field', advice))
  expect((await askServer(cluster, object, true)).refusal).toBeDefined()
  expect(predict(object, false, cluster.version)).toEqual(only('warning', 'invalid-field', advice))
  expect((await askServer(cluster, object, false)).refusal).toBeUndefined()
})

test('an upgrade may keep in a Service what a new one may not have', async () => {
  const before = change('Service')
  const after = change('Service', { 'spec.type': 'ClusterIP', 'spec.loadBalancerSourceRanges': undefined })
  const path = '/api/v1/namespaces/kube-public/services/web?fieldManager=helm'
  const apply = async (object) =>
    (await cluster.request('PATCH', path, object, 'application/apply-patch+yaml')).status
  expect([await apply(after), await apply(before), await apply(after)]).toEqual([422, 201, 200])
  expect(predict(after, true, cluster.version)).toEqual(only('error', 'invalid-field'))
  expect(predict(after, true, cluster.version, before)).toEqual(only('warning', 'invalid-field'))
})

test("the server has the schemas' newest version, every successor, and no API that is said to be removed", async () => {
  const minor = Number(cluster.version.split('.')[1])
  expect(minor).toBe(BUILT_IN.newest)
  const serves = async (apiVersion, kind) =>
    (await cluster.request('GET', `/apis/${apiVersion}`)).body.resources?.some((one) => one.kind === kind) ??
    false
  for (const [api, { removed, successor }] of RETIREMENTS) {
    const [, apiVersion, kind] = /^(.*)\/(\w+)$/.exec(api)
    if (removed <= minor) expect([api, await serves(apiVersion, kind)]).toEqual([api, false])
    if (successor) expect([api, await serves(successor, kind)]).toEqual([api, true])
  }
})
