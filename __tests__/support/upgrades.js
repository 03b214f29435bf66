// Objects, with changes that a chart may make to them and edits that someone may make by hand.
const pod = (more = {}) => ({
  metadata: { labels: { app: 'web', tier: 'front' } },
  spec: {
    volumes: [{ name: 'scratch', emptyDir: {} }],
    containers: [
      {
        name: 'web',
        image: 'web:1',
        args: ['--a', '--b'],
        env: [
          { name: 'LEVEL', value: 'info' },
          { name: 'EMPTY', value: '' },
        ],
        ports: [{ name: 'http', containerPort: 80 }],
        resources: { limits: { cpu: 0.5, memory: '1024Mi' } },
        readinessProbe: { httpGet: { port: 80 }, initialDelaySeconds: 0 },
        securityContext: { allowPrivilegeEscalation: false },
      },
    ],
    hostNetwork: false,
    nodeSelector: {},
    tolerations: [],
    ...more,
  },
})
const container = (object) => object.spec.template.spec.containers[0]
const selector = { matchLabels: { app: 'web', tier: 'front' } }
const claim = {
  accessModes: ['ReadWriteOnce'],
  storageClassName: 'fast',
  resources: { requests: { storage: '2Gi' } },
}

const POD_CHANGES = {
  image: (object) => (container(object).image = 'web:2'),
  'the hand-set image': (object) => (container(object).image = 'web:hot'),
  probe: (object) => (container(object).readinessProbe = { tcpSocket: { port: 80 } }),
  'volume source': (object) =>
    (object.spec.template.spec.volumes = [{ name: 'scratch', configMap: { name: 'a' } }]),
  'value to reference': (object) =>
    (container(object).env[0] = { name: 'LEVEL', valueFrom: { configMapKeyRef: { name: 'a', key: 'b' } } }),
  'same amount': (object) => (container(object).resources.limits.memory = '1Gi'),
  'port number': (object) => (container(object).ports[0].containerPort = 81),
  'unknown field': (object) => (container(object).colour = 'blue'),
  'repeated variable': (object) => container(object).env.push({ name: 'EMPTY', value: '' }),
  'bad mount': (object) => (container(object).volumeMounts = [{ name: 'absent', mountPath: '/a' }]),
}
const SELECTOR_CHANGES = {
  'selector value': (object) =>
    (object.spec.selector.matchLabels.tier = object.spec.template.metadata.labels.tier = 'back'),
  'selector key': (object) => delete object.spec.selector.matchLabels.tier,
}
const POD_EDITS = {
  image: (live) => (container(live).image = 'web:hot'),
  args: (live) => container(live).args.push('--debug'),
  variable: (live) => (container(live).env[0].value = 'debug'),
  'no limits': (live) => (container(live).resources = {}),
  'no hardening': (live) => delete container(live).securityContext,
  replicas: (live) => (live.spec.replicas = 5),
  'harmless variable': (live) => container(live).env.unshift({ name: 'EXTRA', value: '1' }),
}

/** An edit whose name starts with "harmless" touches nothing that the chart sets. */
export const SUBJECTS = [
  {
    base: { apiVersion: 'apps/v1', kind: 'Deployment', spec: { replicas: 2, selector, template: pod() } },
    changes: {
      ...POD_CHANGES,
      ...SELECTOR_CHANGES,
      recreate: (object) => (object.spec.strategy = { type: 'Recreate' }),
      'no replicas': (object) => delete object.spec.replicas,
    },
    edits: POD_EDITS,
  },
  {
    base: {
      apiVersion: 'apps/v1',
      kind: 'StatefulSet',
      spec: {
        ...{ replicas: 1, serviceName: 'web', selector, template: pod() },
        volumeClaimTemplates: [{ metadata: { name: 'data', labels: { a: 'b' } }, spec: claim }],
      },
    },
    changes: {
      image: POD_CHANGES.image,
      service: (object) => (object.spec.serviceName = 'other'),
      'claim size': (object) => (object.spec.volumeClaimTemplates[0].spec.resources.requests.storage = '3Gi'),
      'claim unit': (object) =>
        (object.spec.volumeClaimTemplates[0].spec.resources.requests.storage = '2048Mi'),
      'claim label': (object) => delete object.spec.volumeClaimTemplates[0].metadata.labels.a,
      'claim default': (object) => (object.spec.volumeClaimTemplates[0].spec.volumeMode = 'Filesystem'),
      'policy default': (object) => (object.spec.podManagementPolicy = 'OrderedReady'),
      policy: (object) => (object.spec.podManagementPolicy = 'Parallel'),
    },
    edits: POD_EDITS,
  },
  {
    base: {
      apiVersion: 'batch/v1',
      kind: 'Job',
      spec: { backoffLimit: 1, template: pod({ restartPolicy: 'Never' }) },
    },
    changes: {
      image: POD_CHANGES.image,
      'same amount': POD_CHANGES['same amount'],
      retries: (object) => (object.spec.backoffLimit = 2),
      'one argument less': (object) => container(object).args.pop(),
    },
    edits: { retries: (live) => (live.spec.backoffLimit = 9) },
  },
  {
    base: {
      apiVersion: 'v1',
      kind: 'Service',
      spec: { clusterIP: '', selector: { app: 'web' }, ports: [{ name: 'http', port: 80, nodePort: null }] },
    },
    changes: {
      headless: (object) => (object.spec.clusterIP = 'None'),
      port: (object) => (object.spec.ports[0].port = 81),
      'bad port': (object) => (object.spec.ports[0].port = 70000),
      'node port': (object) => (object.spec.type = 'NodePort'),
    },
    edits: {
      selector: (live) => (live.spec.selector.app = 'green'),
      port: (live) => (live.spec.ports[0].port = 8080),
      'harmless type': (live) => (live.spec.type = 'NodePort'),
    },
  },
  {
    base: {
      apiVersion: 'v1',
      kind: 'Secret',
      stringData: { password: 'first-password' },
      data: { user: 'YW5u' },
    },
    changes: {
      password: (object) => (object.stringData.password = 'second-password'),
      type: (object) => (object.type = 'example.com/other'),
      'type default': (object) => (object.type = 'Opaque'),
    },
    edits: {
      password: (live) => (live.data.password = 'aGFuZA=='),
      user: (live) => (live.data.user = 'Ym9i'),
      'harmless seal': (live) => (live.immutable = true),
    },
  },
  {
    base: { apiVersion: 'v1', kind: 'ConfigMap', data: { 'app.conf': 'a', other: 'b' } },
    changes: {
      value: (object) => (object.data['app.conf'] = 'c'),
      'one key less': (object) => delete object.data.other,
      'against the policy': (object) => (object.data.forbidden = 'yes'),
      number: (object) => (object.data.other = 1),
    },
    edits: {
      value: (live) => (live.data['app.conf'] = 'hand'),
      'one key less': (live) => delete live.data.other,
      'harmless seal': (live) => (live.immutable = true),
    },
  },
  {
    base: { apiVersion: 'v1', kind: 'PersistentVolumeClaim', spec: claim },
    changes: {
      class: (object) => (object.spec.storageClassName = 'slow'),
      smaller: (object) => (object.spec.resources.requests.storage = '1Gi'),
      unit: (object) => (object.spec.resources.requests.storage = '2048Mi'),
    },
    edits: { 'harmless volume': (live) => (live.spec.volumeName = 'volume') },
  },
  {
    base: {
      apiVersion: 'rbac.authorization.k8s.io/v1',
      kind: 'RoleBinding',
      roleRef: { apiGroup: 'rbac.authorization.k8s.io', kind: 'ClusterRole', name: 'view' },
      subjects: [{ kind: 'User', name: 'ann' }],
    },
    changes: {
      role: (object) => (object.roleRef.name = 'edit'),
      subject: (object) => (object.subjects[0].name = 'bob'),
    },
    edits: { subject: (live) => live.subjects.push({ kind: 'User', name: 'eve' }) },
  },
  {
    base: { apiVersion: 'example.com/v1', kind: 'Gadget', spec: { size: 1, shape: 'round', parts: ['a'] } },
    changes: {
      size: (object) => (object.spec.size = 2),
      'too large': (object) => (object.spec.size = 11),
      'wrong type': (object) => (object.spec.parts = 'a'),
      'unknown field': (object) => (object.spec.colour = 'blue'),
      frozen: (object) => (object.spec.shape = 'square'),
    },
    edits: {
      size: (live) => (live.spec.size = 7),
      parts: (live) => live.spec.parts.push('b'),
      'no size': (live) => delete live.spec.size,
    },
  },
]

export const GADGET_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'gadgets.example.com' },
  spec: {
    group: 'example.com',
    scope: 'Namespaced',
    names: { kind: 'Gadget', plural: 'gadgets' },
    versions: [
      {
        ...{ name: 'v1', served: true, storage: true },
        schema: {
          openAPIV3Schema: {
            type: 'object',
            properties: {
              spec: {
                type: 'object',
                properties: {
                  size: { type: 'integer', maximum: 10 },
                  shape: { type: 'string', 'x-kubernetes-validations': [{ rule: 'self == oldSelf' }] },
                  parts: { type: 'array', items: { type: 'string' } },
                },
              },
            },
          },
        },
      },
    ],
  },
}

/** Refuses a ConfigMap that has the key `forbidden`. */
export const POLICY = [
  {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingAdmissionPolicy',
    metadata: { name: 'no-forbidden' },
    spec: {
      matchConstraints: {
        resourceRules: [
          {
            apiGroups: [''],
            apiVersions: ['v1'],
            operations: ['CREATE', 'UPDATE'],
            resources: ['configmaps'],
          },
        ],
      },
      validations: [
        {
          expression: "!has(object.data) || !('forbidden' in object.data)",
          message: 'that key is not allowed',
        },
      ],
    },
  },
  {
    apiVersion: 'admissionregistration.k8s.io/v1',
    kind: 'ValidatingAdmissionPolicyBinding',
    metadata: { name: 'no-forbidden' },
    spec: { policyName: 'no-forbidden', validationActions: ['Deny'] },
  },
]
