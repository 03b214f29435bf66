// Refusals that must not block a healthy deploy, from a client that answers as it is told.
import { describeUnchecked } from '../../../../src/base/finding.ts'
import { parseManifests } from '../../../../src/base/manifest.ts'
import { preflight } from '../../../../src/checks/cluster/preflight/preflight.ts'
import { listDeclarations } from '../../../../src/helmfile/declaration.ts'
import { readAnswer } from '../../../../src/kubernetes/answer.ts'
import { examineCrds } from '../../../../src/plan/crds.ts'
import { planSteps } from '../../../support/live-plan.js'

const ok = (value) => ({ outcome: 'ok', value, warnings: [] })
const MISSING = { outcome: 'missing', message: 'not found' }
const forbid = (why) => readAnswer(403, { message: `pods "a" is forbidden: ${why}`, reason: 'Forbidden' })
const deployment = (pod = {}) =>
  JSON.stringify({
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name: 'a' },
    spec: { template: { spec: pod } },
  })

async function check(texts, { admit = ok, existing, stored = [] } = {}) {
  const sent = []
  const client = {
    resource: async ({ kind }) =>
      kind === 'Thing' ? MISSING : ok({ namespaced: !kind.endsWith('Definition') }),
    write: async (_, { kind }, body) => (sent.push(body), kind === 'Pod' ? admit(body.spec) : ok(body)),
    list: async () => ok([]),
    can: async () => ok(true),
  }
  const get = async ({ kind }) =>
    /^Namespace$|Policy$/.test(kind) ? ok({ metadata: {}, spec: {} }) : existing ? ok(existing) : MISSING
  const [release] = await planSteps({ client, live: { expect() {}, get } }, 'n', [
    {
      name: 'a',
      helm4: false,
      rendered: texts.flatMap(parseManifests),
      stored: existing && stored.flatMap(parseManifests),
    },
  ])
  const [{ faults, unchecked }] = await preflight([release])
  return {
    release,
    sent,
    severities: faults.map(({ severity }) => severity),
    unchecked: describeUnchecked(unchecked),
  }
}

describe('a pod that names what does not exist yet', () => {
  const ABSENT = {
    serviceAccountName: 'error looking up service account n/new',
    priorityClassName: 'no PriorityClass with name new was found',
    runtimeClassName: 'pod rejected: RuntimeClass "new" not found',
  }
  const admit = (pod) => {
    const absent = Object.keys(ABSENT).find((key) => pod[key] === 'new')
    if (absent) return forbid(ABSENT[absent])
    if (pod.hostPID) return forbid('violates PodSecurity "baseline:latest": hostPID=true')
    return pod.serviceAccountName ? ok(pod) : forbid("ValidatingAdmissionPolicy 'own-account' denied request")
  }

  test.each([
    [{ serviceAccountName: 'old', priorityClassName: 'new', runtimeClassName: 'new' }, []],
    [{ serviceAccountName: 'new' }, ['warning']],
    [{ runtimeClassName: 'new', hostPID: true }, ['warning']],
    [{ serviceAccountName: 'new', runtimeClassName: 'old', hostPID: true }, ['error']],
    [{}, ['error']],
  ])('%j gives %j', async (pod, expected) => {
    expect(await check([deployment(pod)], { admit })).toMatchObject({ severities: expected, unchecked: [] })
  })

  test('is not checked when that is the default account', async () => {
    const { unchecked } = await check([deployment()], { admit: () => forbid(ABSENT.serviceAccountName) })
    expect(unchecked).toEqual([expect.stringContaining('the pods of Deployment/a')])
  })
})

test.each([
  ['post-install', [deployment()], 'warning'],
  ['pre-install,post-install', [deployment()], 'error'],
  ['post-install', [], 'error'],
])('a %s hook of an unknown kind beside %j is a(n) %s', async (events, others, severity) => {
  const hook = `apiVersion: x.io/v1\nkind: Thing\nmetadata: { name: t, annotations: { helm.sh/hook: "${events}" } }`
  expect((await check([...others, hook])).severities).toEqual([severity])
})

describe('a CRD whose schema cannot be parsed', () => {
  const CRD = `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: things.x.io
spec:
  versions:
  - name: v1
    schema:
      openAPIV3Schema:
        description: "a\u2028b"
        type: object
`

  test('is left alone by upgrade-crds', async () => {
    const objects = parseManifests(`# Source: a/crds/thing.yaml\n${CRD}`)
    const { upgrades, unchecked } = await examineCrds([
      { release: 'a', cluster: { live: { get: async () => MISSING } }, before: {}, after: { objects } },
    ])
    expect(upgrades.get('a').changes).toEqual([])
    expect(unchecked).toEqual([{ cause: expect.stringContaining('leaves things.x.io alone') }])
  })
})

test.each([
  ['preapply', 'true', true],
  ['prepare', 'test {{ .HelmfileCommand }} != apply || kubectl apply -f crds', true],
  ['prepare', 'kubectl apply -f crds', false],
  ['cleanup', 'echo {{ .HelmfileCommand }}', false],
])('whether a %s hook that runs "%s" is still to come at the apply: %s', (event, script, expected) => {
  const hooks = [{ events: [event], command: 'sh', args: ['-c', script] }]
  for (const data of [{ releases: [{ hooks }] }, { hooks, releases: [{}] }])
    expect(listDeclarations({ layers: [[{ data }]] })[0].hasHookBeforeApply()).toBe(expected)
})
