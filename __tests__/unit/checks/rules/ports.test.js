import {
  check,
  checkObjects,
  deployment,
  env,
  object,
  only,
  ports,
  release,
  service,
  withMetadata,
} from '../../../support/checks.js'

const pod = (container, more) =>
  deployment({ ports: ports({ http: 8080, metrics: 9090 }), ...container }, more)
const injected = { annotations: { 'linkerd.io/inject': 'enabled' } }

describe('service-port', () => {
  const named = service({ port: 80, targetPort: 'web' })
  const drifted = service({ name: 'metrics', port: 9804 })
  const mounting = pod({}, { volumes: [{ name: 'config', configMap: { name: 'config' } }] })
  const config = (text) => object('v1', 'ConfigMap', 'config', { data: { 'app.yaml': text } })

  test('finds a name that no pod declares, on the value that gives it', () => {
    const values = { service: { targetPort: 'web' } }
    expect(check([release('web', [pod(), named], { values })])).toEqual(
      only('error', 'service-port', 'use one of: http, metrics.', { valuesPath: ['service', 'targetPort'] }),
    )
  })

  test('finds a name with another protocol', () => {
    const udp = service({ port: 53, targetPort: 'http', protocol: 'UDP' })
    expect(checkObjects([pod(), udp])).toEqual(only('error', 'service-port', 'the same protocol'))
  })

  test('finds a name on a headless Service only when none of its ports resolves', () => {
    const headless = (...targets) =>
      service(
        targets.map((targetPort, port) => ({ port, targetPort })),
        { clusterIP: 'None' },
      )
    expect(checkObjects([pod(), headless('http', 'tls')])).toEqual([])
    expect(checkObjects([pod(), headless('tls')])).toEqual(only('warning', 'service-port'))
  })

  test('only warns of a spare port when the Service reaches all that the pod has', () => {
    const front = (...targets) => service(targets.map((targetPort, port) => ({ port, targetPort })))
    expect(checkObjects([pod(), front('http', 'metrics', 'tls')])).toEqual(only('warning', 'service-port'))
    expect(checkObjects([pod(), front('http', 'tls')])).toEqual(only('error', 'service-port'))
  })

  test('counts the ports of a sidecar, but not of an init container', () => {
    const init = (restartPolicy) => ({
      initContainers: [{ name: 'proxy', image: 'proxy:1', restartPolicy, ports: ports({ web: 80 }) }],
    })
    expect(checkObjects([pod({}, init('Always')), named])).toEqual([])
    expect(checkObjects([pod({}, init()), named])).toEqual(only('error', 'service-port'))
  })

  test.each([
    ['a port of the same name', [pod(), drifted], 'Set targetPort to 9090.'],
    [
      'a listen flag',
      [pod({ ports: ports({ http: 80 }), args: ['--metrics-bind-address=:7070'] }), drifted],
      '7070',
    ],
    [
      'the main listen flag',
      [pod({ args: ['--port=8080'] }), service({ port: 80 })],
      'Set targetPort to 8080.',
    ],
    ['config that has only a longer number', [mounting, config('port: 19804'), drifted], '9090'],
  ])('finds drift from %s', (_, bodies, text) => {
    expect(checkObjects(bodies)).toEqual(only('warning', 'service-port', text))
  })

  test.each([
    ['no pod is selected', [named]],
    ['the pod is in another namespace', [withMetadata(pod(), { namespace: 'other' }), named]],
    [
      'one of two workloads has the name',
      [pod(), withMetadata(pod({ ports: ports({ web: 80 }) }), { name: 'b' }), named],
    ],
    ['a sidecar will be injected', [pod({}, injected), named, withMetadata(drifted, { name: 'b' })]],
    ['only a Job is selected', [{ ...pod(), apiVersion: 'batch/v1', kind: 'Job' }, named]],
    ['there is no selector', [pod(), service({ port: 80, targetPort: 'web' }, { selector: null })]],
    ['it is an ExternalName', [pod(), service({ port: 80, targetPort: 'web' }, { type: 'ExternalName' })]],
    ['the port is merely undeclared', [pod(), service({ name: 'admin', port: 9804 })]],
    ['no port is declared', [deployment(), drifted]],
    ['the Service is headless', [pod(), service({ name: 'metrics', port: 9804 }, { clusterIP: 'None' })]],
    ['an argument has the number', [pod({ args: ['--telemetry=:9804'] }), drifted]],
    ['a variable has the number', [pod({ env: env({ TELEMETRY: '9804' }) }), drifted]],
    ['a probe has the number', [pod({ livenessProbe: { tcpSocket: { port: 9804 } } }), drifted]],
    ['mounted config has the number', [mounting, config('listen: :9804'), drifted]],
    ['mounted config is not rendered', [mounting, drifted]],
  ])('is silent when %s', (_, bodies) => {
    expect(checkObjects(bodies)).toEqual([])
  })

  test('with a release missing, judges a Service only by the pods of its own release', () => {
    const apart = [release('pods', [pod()]), release('front', [named])]
    expect(check(apart)).toEqual(only('error', 'service-port'))
    expect(check(apart, { complete: false })).toEqual([])
    expect(checkObjects([pod(), named], { complete: false })).toEqual(only('warning', 'service-port'))
  })
})

describe('scrape-port', () => {
  const scrape = (port, on = 'true') => ({
    annotations: { 'prometheus.io/scrape': on, 'prometheus.io/port': port },
  })
  const front = (metadata) => service({ name: 'metrics', port: 80, targetPort: 'metrics' }, {}, metadata)
  const monitor = (kind, field, names, spec) =>
    object('monitoring.coreos.com/v1', kind, 'web', {
      spec: { selector: { matchLabels: { app: 'web' } }, [field]: names.map((port) => ({ port })), ...spec },
    })
  const serviceMonitor = (names, spec) => monitor('ServiceMonitor', 'endpoints', names, spec)
  const podMonitor = (names) => monitor('PodMonitor', 'podMetricsEndpoints', names)
  const matching = (operator) => ({
    selector: { matchExpressions: [{ key: 'app', operator, values: ['web'] }] },
  })

  test.each([
    ['error', 'is not a port number', [pod({}, scrape('70000'))]],
    ['notice', 'is not a port number', [pod(), front(scrape('"80"'))]],
    ['warning', 'is not a port number', [pod({}, scrape('metrics'))]],
    ['warning', 'never mentions 9804. Set it to 9090', [pod({}, scrape('9804'))]],
    [
      'warning',
      "the Service's port, but Prometheus calls the pods. Set it to 9090.",
      [pod(), front(scrape('80'))],
    ],
    ['error', 'Did you mean "metrics"?', [pod(), front(), serviceMonitor(['metric'])]],
    ['error', '"http", which is no port of Service/web', [pod(), front(), serviceMonitor(['http'])]],
    ['warning', '"admin"', [pod(), front(), serviceMonitor(['metrics', 'admin'])]],
    ['error', 'Service/web', [front(), serviceMonitor(['admin'], matching('In'))]],
    ['error', 'no port of Deployment/web', [pod(), podMonitor(['admin'])]],
  ])('gives the severity %s that says: %s', (severity, text, bodies) => {
    expect(checkObjects(bodies)).toEqual(only(severity, 'scrape-port', text))
  })

  test.each([
    ['scraping is off', [pod({}, scrape('9804', 'false'))]],
    ['it is a port of the pod', [pod({}, scrape('8080'))]],
    ['it is a target port', [pod(), service({ port: 80, targetPort: 9804 }, {}, scrape('9804'))]],
    ['the pod mentions it', [pod({ args: ['--telemetry=:9804'] }, scrape('9804'))]],
    ['the pod has no other metrics port', [pod({ ports: ports({ http: 8080 }) }, scrape('9804'))]],
    ["it is a mesh's port", [pod({}, scrape('15020'))]],
    ['the monitors fit', [pod(), front(), serviceMonitor(['metrics']), podMonitor(['metrics'])]],
    ['the endpoint names no port', [front(), serviceMonitor([undefined])]],
    ['nothing is selected', [serviceMonitor(['admin']), podMonitor(['admin'])]],
    ['an expression leaves the Service out', [front(), serviceMonitor(['admin'], matching('NotIn'))]],
    [
      'the monitor reaches any namespace',
      [front(), serviceMonitor(['admin'], { namespaceSelector: { any: true } })],
    ],
    [
      'the monitor reaches another namespace',
      [front(), serviceMonitor(['admin'], { namespaceSelector: { matchNames: ['x'] } })],
    ],
    ['a sidecar will be injected', [pod({}, injected), podMonitor(['linkerd-admin'])]],
  ])('is silent when %s', (_, bodies) => {
    expect(checkObjects(bodies)).toEqual([])
  })

  test('with a release missing, judges a monitor only by its own release', () => {
    const apart = [
      release('web', [pod(), front()]),
      release('watch', [serviceMonitor(['a']), podMonitor(['a'])]),
    ]
    expect(check(apart)).toHaveLength(2)
    expect(check(apart, { complete: false })).toEqual([])
    expect(checkObjects([front(), serviceMonitor(['a'])], { complete: false })).toEqual(
      only('warning', 'scrape-port'),
    )
  })
})

describe('ca-on-plaintext', () => {
  const CA = { STARGATE_GRPC_TLS_CA_CERT_PATH: '/ca.pem' }
  const run = (variables, args = [], config = {}) =>
    checkObjects([deployment({ env: env(variables), args })], { config })

  test.each([
    ['error', '--stargate-address', CA, ['--stargate-address=http://router:50071']],
    ['error', '--stargate-address', CA, ['--stargate-address', 'router:50071']],
    [
      'error',
      '--stargate-address',
      { ...CA, STARGATE_ADDRESS: 'https://a' },
      ['--stargate-address=http://b'],
    ],
    [
      'error',
      'LLM_REQUEST_ROUTER_ADDRESS',
      { ...CA, STARGATE_ADDRESS: 'https://a', LLM_REQUEST_ROUTER_ADDRESS: 'b:1' },
      [],
    ],
    ['error', '--stargate-address', { ...CA, ROUTER: 'http://a' }, ['--stargate-address=$(ROUTER)']],
    ['warning', 'VAULT_ADDR', { VAULT_CACERT: '/ca.pem', VAULT_ADDR: 'http://vault' }, []],
    ['warning', '--store.url', {}, ['--store.tls.ca-file=/ca.pem', '--store.url=http://store']],
    ['warning', '--grpc-url', {}, ['--grpc-tls-ca-cert-path=/ca.pem', '--grpc-url=http://store']],
  ])('gives the severity %s on %s with %j and %j', (severity, address, variables, args) => {
    expect(run(variables, args)).toEqual(
      only(severity, 'ca-on-plaintext', `${address} is a plaintext address`),
    )
  })

  test('takes more pairs from the config, and never shows the address', () => {
    const variables = { TRUST: '/ca.pem', UPSTREAM: 'user:hunter2@queue:5672' }
    expect(run(variables)).toEqual([])
    const found = run(variables, [], { 'ca-pairs': [{ ca: 'TRUST', address: ['--upstream', 'UPSTREAM'] }] })
    expect(found).toEqual(only('error', 'ca-on-plaintext', 'TRUST gives a CA'))
    expect(found[0].message).not.toContain('hunter2')
  })

  test.each([
    ['the address is https', { ...CA, OTHER_URL: 'http://other' }, ['--stargate-address=https://router']],
    [
      'an https flag beats the variable',
      { ...CA, STARGATE_ADDRESS: 'http://a' },
      ['--stargate-address=https://b'],
    ],
    [
      'an https flag beats the variable of a stem',
      { VAULT_CACERT: '/ca', VAULT_ADDR: 'http://a' },
      ['--vault-addr=https://b'],
    ],
    ['the certificate is for QUIC', { STARGATE_TLS_CERT_PATH: '/crt' }, ['--stargate-address=http://router']],
    ['the CA is empty', { STARGATE_GRPC_TLS_CA_CERT_PATH: '' }, ['--stargate-address=http://router']],
    [
      'the address is in a Secret',
      { ...CA, STARGATE_ADDRESS: { secretKeyRef: { name: 's', key: 'k' } } },
      [],
    ],
    ['the address is an unknown variable', CA, ['--stargate-address=$(ROUTER)']],
    [
      'the trust is for the whole process',
      { SSL_CA_FILE: '/ca', NODE_EXTRA_CA_CERTS: '/ca', SSL_URL: 'http://a' },
      [],
    ],
    ['the address is a proxy', { PROXY_CA_FILE: '/ca', PROXY_URL: 'http://proxy' }, []],
    ['the stems differ', { DB_CA_FILE: '/ca', CACHE_URL: 'http://cache' }, []],
    ['an unlisted address has no scheme', { DB_CA_FILE: '/ca', DB_ADDR: 'db:5432' }, []],
  ])('is silent when %s', (_, variables, args) => {
    expect(run(variables, args)).toEqual([])
  })
})
