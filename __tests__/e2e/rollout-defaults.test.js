// With no input set, a broken stack is red and a healthy one is green.
import { folder, HELMS, write } from '../support/bed.js'
import { configMap, newWorkloadStack, outcomes, sharedClusterWithNode } from '../support/workloads.js'

const cluster = sharedClusterWithNode(500)
const [HELM4, HELM3] = HELMS
const app = (behaviour = {}) => ({ workloads: { app: behaviour } })
const errorOf = ({ report }) => report.findings.find(({ rule }) => rule === 'apply-failed')?.message
const unconfirmed = ({ report }) => report.unchecked.filter((text) => text.includes('not confirmed'))

test.concurrent.each([
  [
    'an image that does not exist',
    HELM4,
    { image: 'busybox:absent' },
    /the registry has no image busybox:absent/,
  ],
  [
    'a pod that crashes',
    HELM3,
    { script: 'echo no database; exit 3' },
    /(?:exited with|ended with exit) code 3[^]*\| no database/,
  ],
])('%s is red with its cause, also when the job is run again', async (_, helm, behaviour, cause) => {
  const stack = await newWorkloadStack(cluster, helm)
  stack.declare(['web', app(behaviour), { timeout: 8 }])
  for (const outcome of ['failed >1', 'failed 1>1']) {
    const run = await stack.run('apply')
    expect([run.code, outcomes(run), errorOf(run)]).toEqual([
      1,
      { web: outcome },
      expect.stringMatching(cause),
    ])
  }
})

test.concurrent(
  "a release's own wait: false leaves it unconfirmed, and that of helmDefaults does not",
  async () => {
    const stack = await newWorkloadStack(cluster, HELM4)
    const values = JSON.stringify(app({ kind: 'Pod', script: 'exit 4' }))
    const release = (name, setting) =>
      `  - { name: ${name}, namespace: ${stack.namespace}, chart: ./chart, values: [${values}], ${setting} }`
    write(stack.dir, {
      'helmfile.yaml': [
        'helmDefaults: { wait: false }',
        'templates: { hasty: { wait: false } }',
        'releases:',
        release('own', 'wait: no'),
        release('heir', 'inherit: [{ template: hasty }]'),
        release('computed', 'waitTemplate: \'{{ eq .Release.Name "other" }}\''),
        release('plain', 'installed: true'),
      ].join('\n'),
    })
    const run = await stack.run('apply')
    expect(run.statuses).toEqual({
      own: 'installed',
      heir: 'installed',
      computed: 'installed',
      plain: 'failed',
    })
    expect(
      unconfirmed(run)
        .map((text) => /(\w+): .*wait: false/.exec(text)?.[1])
        .sort(),
    ).toEqual(['computed', 'heir', 'own'])
  },
)

test.concurrent(
  'what is idle on purpose is green, and a Job that is still running at the timeout is not',
  async () => {
    const stack = await newWorkloadStack(cluster, HELM4)
    const object = (apiVersion, kind, name, spec) => ({ apiVersion, kind, metadata: { name }, spec })
    const deployment = (name, spec) =>
      object('apps/v1', 'Deployment', name, {
        selector: { matchLabels: { name } },
        template: { metadata: { labels: { name } }, spec: { containers: [{ name, image: 'app:1' }] } },
        ...spec,
      })
    const objects = [
      deployment('paused', { paused: true }),
      deployment('none', { replicas: 0 }),
      object('v1', 'Service', 'outside', { type: 'LoadBalancer', ports: [{ port: 80 }] }),
      object('v1', 'PersistentVolumeClaim', 'unbound', {
        accessModes: ['ReadWriteOnce'],
        resources: { requests: { storage: '1Gi' } },
      }),
    ]
    stack.declare(['web', { ...app({ kind: 'Job' }), objects }, { timeout: 10 }])
    const run = await stack.run('apply')
    expect([run.code, errorOf(run)]).toEqual([
      1,
      expect.stringMatching(/^The rollout was not done after 10 s.\nJob\/web-app-1: it has not finished/),
    ])
    expect(errorOf(run)).not.toMatch(/paused|none|outside|unbound/)
    expect(unconfirmed(run)).toEqual([expect.stringMatching(/Deployment\/paused .* it is paused/)])
  },
)

test.concurrent(
  'a Gateway is awaited as any custom resource, and a kind without a status is not',
  async () => {
    const group = 'gateway.networking.k8s.io'
    const define = (kind, properties) => ({
      apiVersion: 'apiextensions.k8s.io/v1',
      kind: 'CustomResourceDefinition',
      metadata: {
        name: `${kind.toLowerCase()}s.${group}`,
        annotations: { 'api-approved.kubernetes.io': 'unapproved' },
      },
      spec: {
        ...{ group, scope: 'Namespaced', names: { kind, plural: `${kind.toLowerCase()}s` } },
        versions: [
          {
            name: 'v1',
            served: true,
            storage: true,
            schema: { openAPIV3Schema: { type: 'object', properties } },
          },
        ],
      },
    })
    const conditions = [{ type: 'Programmed', status: 'Unknown', reason: 'Pending' }]
    const status = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true, default: { conditions } }
    const crds = [define('Gateway', { status }), define('ReferenceGrant', {})]
    await cluster.kubectl(
      'apply',
      '-f',
      folder({ 'crds.json': crds.map((crd) => JSON.stringify(crd)).join('\n') }),
    )
    const stack = await newWorkloadStack(cluster, HELM3)
    const objects = ['Gateway', 'ReferenceGrant'].map((kind) => ({
      apiVersion: `${group}/v1`,
      kind,
      metadata: { name: 'edge' },
    }))
    stack.declare(['web', { objects }, { timeout: 1 }])

    // The grant's verdict is in the report only if it did not wait for a condition beyond the Gateway's timeout.
    const stuck = await stack.run('apply')
    expect(errorOf(stuck)).toContain('Gateway/edge: Programmed is Unknown (Pending)')
    // A workflow skips the apply when the plan has no change.
    expect((await stack.run('plan')).outputs.changed).toBe('true')
    expect(unconfirmed(stuck)).toEqual([expect.stringContaining('ReferenceGrant/edge')])

    const programmed = {
      status: { conditions: [{ type: 'Programmed', status: 'True', observedGeneration: 2 }] },
    }
    await stack.kubectl('patch', 'gateway/edge', '--type=merge', `--patch=${JSON.stringify(programmed)}`)
    expect((await stack.run('apply')).code).toBe(0)
    expect((await stack.run('plan')).outputs.changed).toBe('false')
  },
)

test.concurrent('an upgrade with cleanupOnFail is left to helm, which removes its new objects', async () => {
  const stack = await newWorkloadStack(cluster, HELM3)
  await stack.deployByHand('web', app())
  write(stack.dir, { '.helmfile-gate.yaml': 'rules: { image-invalid: "off" }\n' })
  const values = { ...app({ image: 'busybox:NOT:VALID' }), objects: [configMap('added')] }
  stack.declare(['web', values, { wait: true, cleanupOnFail: true, timeout: 15 }])
  expect(errorOf(await stack.run('apply'))).toContain('InvalidImageName')
  expect(await stack.kubectl('get', 'configmaps', '--output=name')).not.toContain('added')
})
