import { listNeeded } from '../../../../src/checks/readers/suppliers.ts'
import {
  check,
  checkObjects,
  deployment,
  env,
  object,
  only,
  release,
  withMetadata,
} from '../../../support/checks.js'

const RULE = 'missing-reference'
const secret = (fields = { stringData: { 'admin-word': 'hunter2hunter2' } }) =>
  object('v1', 'Secret', 'db', fields)
const configMap = (fields = { data: { 'app.yaml': '' } }) => object('v1', 'ConfigMap', 'db', fields)
const reading = (key = 'admin-word', more = {}) =>
  deployment({ env: env({ WORD: { secretKeyRef: { name: 'db', key, ...more } } }) })
const mounting = (source) =>
  deployment({ volumeMounts: [{ name: 'v', mountPath: '/v' }] }, { volumes: [{ name: 'v', ...source }] })
const withSpec = (body, spec) => ({ ...body, spec: { ...body.spec, ...spec } })
const job = ({ spec: { template } }, name = 'migrate') =>
  object('batch/v1', 'Job', name, {
    spec: { template: { spec: { ...template.spec, restartPolicy: 'Never' } } },
  })
const hook = (events, body, weight = 0, policy = 'before-hook-creation') =>
  withMetadata(body, {
    annotations: {
      'helm.sh/hook': events,
      'helm.sh/hook-weight': String(weight),
      'helm.sh/hook-delete-policy': policy,
    },
  })
const waiting = (more) => ({ settings: { wait: true, ...more } })
const BOTH = 'pre-install,pre-upgrade'

/** Checks a change of the release from one list of objects to another. */
function checkChange(before, after, stack) {
  const render = release('web', after)
  const earlier = before ? [{ release: render.release, objects: release('web', before).objects }] : []
  return check([render], { earlier, ...stack })
}

describe('a key', () => {
  const items = (key) => [{ key, path: 'file' }]
  test.each([
    ['a variable from a Secret', secret(), 'admin-word', reading],
    [
      'a variable from a ConfigMap',
      configMap(),
      'app.yaml',
      (key) => deployment({ env: env({ A: { configMapKeyRef: { name: 'db', key } } }) }),
    ],
    [
      'a Secret volume',
      secret({ data: { a: 'YQ==' } }),
      'a',
      (key) => mounting({ secret: { secretName: 'db', items: items(key) } }),
    ],
    [
      'a ConfigMap volume',
      configMap({ binaryData: { a: 'YQ==' } }),
      'a',
      (key) => mounting({ configMap: { name: 'db', items: items(key) } }),
    ],
    [
      'a projected volume',
      secret(),
      'admin-word',
      (key) => mounting({ projected: { sources: [{ secret: { name: 'db', items: items(key) } }] } }),
    ],
    [
      'an init container',
      secret(),
      'admin-word',
      (key) =>
        deployment(
          {},
          { initContainers: [{ ...reading(key).spec.template.spec.containers[0], name: 'init' }] },
        ),
    ],
  ])('of %s must be rendered', (_, store, key, user) => {
    expect(checkObjects([store, user('db-word')])).toEqual(only('error', RULE, 'the key "db-word"'))
    expect(checkObjects([store, user(key)])).toEqual([])
  })

  test('gets a suggestion, lands on its value, and shows no value of the Secret', () => {
    const values = { auth: { passwordKey: 'admin-wrod' } }
    const found = check([release('web', [secret(), reading('admin-wrod')], { values })])
    expect(found).toEqual(
      only('error', RULE, 'Did you mean "admin-word"?', { valuesPath: ['auth', 'passwordKey'] }),
    )
    expect(found[0].message).not.toContain('hunter2')
  })

  test('is looked up in another release of the namespace, and not in another namespace', () => {
    const user = release('web', [reading('db-word')])
    expect(check([release('db', [secret()]), user])).toEqual(only('error', RULE, 'release shop/db'))
    expect(check([release('db', [secret()], { namespace: 'other' }), user])).toEqual([])
  })

  const role = (resourceNames) =>
    object('rbac.authorization.k8s.io/v1', 'Role', 'writer', {
      rules: [{ apiGroups: [''], resources: ['secrets'], verbs: ['patch'], resourceNames }],
    })
  const external = (spec) => object('external-secrets.io/v1', 'ExternalSecret', 'db', { spec })
  test.each([
    ['a role may add it', [secret(), role(['db']), reading('x')]],
    ['there are no replicas', [secret(), withSpec(reading('x'), { replicas: 0 })]],
    ['an ExternalSecret lists other keys', [external({ data: [{ secretKey: 'a' }] }), reading('x')]],
    [
      'a SealedSecret lists other keys',
      [
        object('bitnami.com/v1alpha1', 'SealedSecret', 'db', { spec: { encryptedData: { a: 'x' } } }),
        reading('x'),
      ],
    ],
  ])('gives only a warning when %s', (_, bodies) => {
    expect(checkObjects(bodies)).toEqual(only('warning', RULE))
  })

  test('stays an error beside a role for another Secret', () => {
    expect(checkObjects([secret(), role(['other']), reading('x')])).toEqual(only('error', RULE))
  })

  test.each([
    ['it is optional', [secret(), reading('x', { optional: true })]],
    ['the Secret is not rendered', [reading('x')]],
    ['the Secret is an empty placeholder', [secret({}), reading('x')]],
    [
      'a controller is asked to fill it',
      [
        withMetadata(secret(), { annotations: { 'secret-generator.v1.mittwald.de/autogenerate': 'x' } }),
        reading('x'),
      ],
    ],
    [
      'an ExternalSecret takes whatever there is',
      [external({ data: [{ secretKey: 'a' }], dataFrom: [{}] }), reading('x')],
    ],
    [
      'no container mounts the volume',
      [
        secret(),
        deployment({}, { volumes: [{ name: 'v', secret: { secretName: 'db', items: items('x') } }] }),
      ],
    ],
  ])('is not missed when %s', (_, bodies) => {
    expect(checkObjects(bodies)).toEqual([])
  })

  test('counts when someone added it to the live Secret, but not when this change removes it', () => {
    const held = () => ({ keys: ['admin-word', 'x'] })
    const after = [secret(), reading('x')]
    expect(checkChange([secret()], after, { held })).toEqual([])
    expect(checkChange([secret({ stringData: { x: '' } })], after, { held })).toEqual(only('error', RULE))
  })
})

describe('a hook', () => {
  const user = job(reading())

  test.each([
    ['a Secret', secret(), reading()],
    ['a ConfigMap', configMap(), deployment({ envFrom: [{ configMapRef: { name: 'db' } }] })],
    ['a ServiceAccount', object('v1', 'ServiceAccount', 'db'), deployment({}, { serviceAccountName: 'db' })],
    ['a pull Secret', secret(), deployment({}, { imagePullSecrets: [{ name: 'db' }] })],
    [
      'a PriorityClass',
      object('scheduling.k8s.io/v1', 'PriorityClass', 'db', { value: 1 }),
      deployment({}, { priorityClassName: 'db' }),
    ],
    [
      'a claim',
      object('v1', 'PersistentVolumeClaim', 'db', {
        spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } },
      }),
      mounting({ persistentVolumeClaim: { claimName: 'db' } }),
    ],
    [
      "a Certificate's Secret",
      object('cert-manager.io/v1', 'Certificate', 'tls', { spec: { secretName: 'db' } }),
      reading(),
    ],
  ])('runs before %s of its release', (_, supplier, pod) => {
    expect(checkObjects([supplier, hook(BOTH, job(pod))])).toEqual(
      only('warning', RULE, 'a first install fails'),
    )
    expect(checkObjects([supplier, hook('post-install,pre-upgrade', job(pod))])).toEqual([])
    expect(checkObjects([hook(BOTH, supplier, -1), hook(BOTH, job(pod))])).toEqual([])
  })

  test('runs in the order of weight, then of name', () => {
    expect(checkObjects([hook(BOTH, secret(), 10), hook(BOTH, user, 9)])).toEqual(
      only('warning', RULE, 'hook-weight below 9'),
    )
    expect(checkObjects([hook(BOTH, secret()), hook(BOTH, job(reading(), 'backup'))])).toEqual(
      only('warning', RULE, 'a later'),
    )
    expect(checkObjects([hook(BOTH, secret()), hook(BOTH, job(reading(), 'db'))])).toEqual([])
    expect(checkObjects([hook(BOTH, secret()), hook(BOTH, user)])).toEqual([])
  })

  test('that is deleted on success serves its own event, and nothing after it', () => {
    const passing = hook(BOTH, secret(), -1, 'hook-succeeded')
    expect(checkObjects([passing, hook(BOTH, user)])).toEqual([])
    expect(checkObjects([passing, reading()])).toEqual(only('error', RULE, 'Remove hook-succeeded'))
    expect(checkObjects([passing, hook('post-install', user)])).toEqual(
      only('warning', RULE, 'Remove hook-succeeded'),
    )
    expect(checkObjects([passing, secret(), reading(), hook(BOTH, user)])).toEqual([])
  })

  test('is not served by a passing copy that lacks the key', () => {
    const copy = hook(BOTH, secret({ stringData: { old: '' } }), -1, 'hook-succeeded')
    expect(checkObjects([copy, secret(), hook(BOTH, user)])).toEqual(only('warning', RULE, 'a first install'))
  })

  test('after the deletion finds only what is kept', () => {
    const kept = withMetadata(secret(), { annotations: { 'helm.sh/resource-policy': 'keep' } })
    expect(checkObjects([secret(), hook('post-delete', user)])).toEqual(
      only('warning', RULE, 'has deleted it'),
    )
    expect(checkObjects([kept, hook('post-delete', user)])).toEqual([])
    expect(checkObjects([secret(), hook('pre-delete', user)])).toEqual([])
  })

  test('before an upgrade sees the Secret as it was', () => {
    const after = [secret(), hook('pre-upgrade', user)]
    expect(checkChange([secret({ stringData: { old: '' } })], after)).toEqual(
      only('warning', RULE, 'this upgrade fails'),
    )
    expect(checkChange([configMap()], after)).toEqual(only('warning', RULE, 'this upgrade fails'))
    expect(checkChange([secret()], after)).toEqual([])
    expect(checkChange(undefined, after)).toEqual([])
  })

  test('of the install alone is not created by an upgrade', () => {
    const after = [hook('pre-install', secret()), reading()]
    expect(checkChange([deployment()], after)).toEqual(only('warning', RULE, 'Add pre-upgrade'))
    expect(checkChange(after, after)).toEqual([])
  })

  test('is an error when the cluster lacks the object and this deploy runs the hook', () => {
    const after = [secret(), hook('pre-install', user)]
    expect(checkChange(undefined, after, { held: () => 'absent' })).toEqual(only('error', RULE))
    expect(checkChange([configMap()], after, { held: () => 'absent' })).toEqual(only('warning', RULE))
    expect(checkChange(after, after, { held: () => ({ keys: ['admin-word'] }) })).toEqual([])
  })
})

describe('the order of releases', () => {
  const db = release('db', [secret()])

  test('matters only for a pod that helm waits for', () => {
    const web = release('web', [reading()])
    expect(check([web, db], waiting())).toEqual(only('warning', RULE, 'Add "shop/db" to the needs of web.'))
    expect(check([db, web], waiting())).toEqual([])
    expect(check([web, db])).toEqual([])
  })

  test('matters for a Job only with waitForJobs, or as a hook', () => {
    const web = release('web', [job(reading())])
    expect(check([web, db], waiting())).toEqual([])
    expect(check([web, db], waiting({ waitForJobs: true }))).toEqual(only('warning', RULE))
    expect(check([release('web', [hook('post-install', job(reading()))]), db])).toEqual(only('warning', RULE))
  })

  test('puts a post-install hook after the wait', () => {
    const bodies = [hook('post-install', secret()), reading()]
    expect(checkObjects(bodies, waiting())).toEqual(only('warning', RULE, 'Make it a pre-install hook'))
    expect(checkObjects(bodies)).toEqual([])
  })
})

describe('what the stack does not render', () => {
  const absent = { held: () => 'absent' }

  test('is missed when this change removes it', () => {
    const kept = withMetadata(secret(), { annotations: { 'helm.sh/resource-policy': 'keep' } })
    expect(checkChange([secret(), reading()], [reading()])).toEqual(
      only('warning', RULE, 'this change removes'),
    )
    expect(checkChange([kept, reading()], [reading()])).toEqual([])
    expect(checkChange([secret(), reading()], [reading()], { complete: false })).toEqual([])
  })

  test('is missed when the cluster lacks it, or the key', () => {
    expect(checkObjects([reading()], absent)).toEqual(only('warning', RULE, 'in the namespace shop'))
    expect(checkObjects([reading()], { held: () => ({ keys: ['a'] }) })).toEqual(
      only('warning', RULE, 'use one of: a.'),
    )
    expect(checkObjects([reading()], { held: () => ({ keys: ['admin-word'] }) })).toEqual([])
    expect(checkObjects([reading()], { held: () => undefined })).toEqual([])
  })

  test.each([
    ['a Job names it', [reading(), job(deployment({ args: ['create', '--secret-name=db'] }))]],
    [
      'an operator may derive it',
      [object('postgresql.cnpg.io/v1', 'Cluster', 'pg'), reading('a', { name: 'pg-app' })],
    ],
    [
      'a Job has the rights to make it',
      [
        reading(),
        job(deployment()),
        object('rbac.authorization.k8s.io/v1', 'Role', 'maker', {
          rules: [{ resources: ['secrets'], verbs: ['create'] }],
        }),
      ],
    ],
    ['every namespace gets it', [deployment({}, { serviceAccountName: 'default' })]],
  ])('is not missed when %s', (_, bodies) => {
    expect(checkObjects(bodies, absent)).toEqual([])
  })

  test('is missed although a Service, a route and a host have its name', () => {
    const namesakes = [
      object('v1', 'Service', 'db'),
      object('networking.istio.io/v1', 'VirtualService', 'db'),
      job(deployment({ env: env({ HOST: 'db' }) })),
    ]
    expect(checkObjects([reading(), ...namesakes], absent)).toEqual(only('warning', RULE))
  })

  test('is asked of the cluster once', () => {
    const bodies = [
      reading(),
      job(reading()),
      deployment({}, { priorityClassName: 'high' }),
      reading('a', { name: 'spare', optional: true }),
    ]
    expect(listNeeded([release('web', bodies)])).toEqual([
      { kind: 'Secret', namespace: 'shop', name: 'db' },
      { kind: 'PriorityClass', namespace: '', name: 'high' },
    ])
  })
})
