import {
  check,
  checkObjects,
  deployment,
  env,
  hook,
  object,
  only,
  ports,
  release,
  service,
} from '../../../support/checks.js'

const grpc = (port, more) => ({ readinessProbe: { grpc: { port, ...more } } })
const exec = (...command) => ({ readinessProbe: { exec: { command } } })

describe('grpc-probe-tls', () => {
  const scoped = { APP_GRPC_ADDR: '0.0.0.0:8081', APP_HTTP_ADDR: '0.0.0.0:8080' }
  const tlsOn = env({ ...scoped, APP_GRPC_TLS_ENABLED: 'true' })
  const certAndKey = ['-port=8081', '-cert-file=/tls/crt', '-key-file=/tls/key']
  const front = service({ port: 443, targetPort: 'http' })
  const reference = { service: { name: 'web', namespace: 'shop' } }
  const webhook = object('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'guard', {
    webhooks: [{ clientConfig: reference }],
  })
  const ingress = (annotations) =>
    object(
      'networking.k8s.io/v1',
      'Ingress',
      'web',
      { spec: { tls: [{}], defaultBackend: { service: { name: 'web', port: { number: 443 } } } } },
      { annotations },
    )
  const probed = (container, others = [], stack = {}) =>
    checkObjects(
      [deployment({ ...grpc(8081), ports: ports({ http: 8081 }), ...container }), ...others],
      stack,
    )

  test.each([
    ['error', 'APP_GRPC_TLS_ENABLED is set', { env: tlsOn }],
    ['error', 'APP_GRPC_TLS_ENABLED', { env: tlsOn, ...exec('grpc_health_probe', '-addr=:8081') }],
    ['error', '--grpc-tls-cert-path', { args: ['--grpc-addr', ':8081', '--grpc-tls-cert-path', '/crt'] }],
    ['error', '--secure-port', { command: ['sh', '-c', 'exec server \\\n --secure-port="8081"'] }],
    ['error', 'uses HTTPS there', { livenessProbe: { httpGet: { port: 'http', scheme: 'HTTPS' } } }],
    [
      'error',
      'uses TLS there',
      { livenessProbe: exec('grpc_health_probe', '-addr=:8081', '-tls').readinessProbe },
    ],
    ['error', 'ValidatingWebhookConfiguration/guard', {}, [front, webhook]],
    [
      'error',
      'APIService/v1',
      {},
      [front, object('apiregistration.k8s.io/v1', 'APIService', 'v1', { spec: reference })],
    ],
    ['warning', '-cert-file and -key-file', { args: certAndKey }],
    ['warning', 'named "grpc-tls"', { ports: ports({ 'grpc-tls': 8081 }) }],
    ['warning', 'appProtocol', {}, [service({ port: 1, targetPort: 'http', appProtocol: 'grpcs' })]],
    [
      'warning',
      'Ingress/web',
      {},
      [front, ingress({ 'nginx.ingress.kubernetes.io/backend-protocol': 'GRPCS' })],
    ],
  ])('gives the severity %s for %s', (severity, why, container, others = []) => {
    expect(probed(container, others)).toEqual(only(severity, 'grpc-probe-tls', why))
  })

  test('reads variables from a rendered ConfigMap', () => {
    const settings = object('v1', 'ConfigMap', 'settings', {
      data: { GRPC_PORT: '8081', GRPC_TLS_ENABLED: 'true' },
    })
    const container = { envFrom: [{ configMapRef: { name: 'settings' } }] }
    expect(probed(container, [settings])).toEqual(only('error', 'grpc-probe-tls'))
    expect(probed(container)).toEqual([])
  })

  test.each([
    [{ port: 8081 }, 1],
    [{ port: 8081, release: 'w*', object: 'Deployment/*' }, 1],
    [{ port: 8081, release: 'api' }, 0],
    [{ port: 8081, object: 'StatefulSet/web' }, 0],
    [{ port: 8082 }, 0],
  ])('with %j declared has %i errors', (entry, errors) => {
    const found = probed({}, [], { config: { 'tls-ports': [entry] } })
    expect(found.map(({ severity }) => severity)).toEqual(Array(errors).fill('error'))
  })

  test.each([
    ['the probe has another port', { args: certAndKey, ...grpc(8082) }],
    [
      'the probe uses TLS',
      { env: tlsOn, ...exec('grpc_health_probe', '-addr=:8081', '-tls', '-tls-no-verify') },
    ],
    ['the shell may add flags', { env: tlsOn, ...exec('sh', '-c', 'grpc_health_probe -addr=:8081 $FLAGS') }],
    ['the probe is a tcpSocket', { env: tlsOn, readinessProbe: { tcpSocket: { port: 8081 } } }],
    [
      'the switch is false',
      { env: env({ ...scoped, APP_GRPC_TLS_ENABLED: 'false', APP_GRPC_TLS_CERT: '/crt' }) },
    ],
    ['the switch is empty', { env: env({ ...scoped, APP_GRPC_TLS_ENABLED: '' }) }],
    [
      'the switch is in a Secret',
      { env: env({ ...scoped, APP_GRPC_TLS_ENABLED: { secretKeyRef: { name: 's', key: 'k' } } }) },
    ],
    ['a flag turns the switch off', { args: ['--grpc-tls-enabled=false'], env: tlsOn }],
    ['a flag moves the listener', { args: ['--grpc-addr=:9000'], env: tlsOn }],
    ['TLS is for a client', { env: env({ ...scoped, APP_TRACE_OTLP_TLS_ENABLED: 'true' }) }],
    ['TLS is for another listener', { env: env({ ...scoped, APP_HTTP_TLS_ENABLED: 'true' }) }],
    ['the address is that of a peer', { env: env({ DB_GRPC_ADDR: 'db:8081', DB_GRPC_TLS_ENABLED: 'true' }) }],
    ['the certificate may serve QUIC', { args: [...certAndKey, '--quic-port=8082'] }],
    ['there is only a CA', { args: ['--grpc-port=8081', '--grpc-tls-ca-file=/ca'] }],
    ['only the number suggests it', { ports: ports({ grpc: 8443 }), ...grpc(8443) }],
    ['the name denies it', { ports: ports({ 'grpc-no-tls': 8081 }) }],
    [
      'only the Service names it',
      {},
      [service({ name: 'https', port: 443, targetPort: 8081, appProtocol: 'grpc' })],
    ],
    ['TLS ends at the Ingress', {}, [front, ingress({})]],
    ['the webhook has another port', { ports: ports({ http: 9443, health: 8081 }) }, [front, webhook]],
    [
      'the webhook calls another namespace',
      {},
      [front, { ...webhook, webhooks: [{ clientConfig: { service: { name: 'web', namespace: 'x' } } }] }],
    ],
  ])('is silent when %s', (_, container, others = []) => {
    expect(probed(container, others)).toEqual([])
  })
})

describe('grpc-probe-field', () => {
  const gate = { 'feature-gates': 'GRPCContainerProbeTLS' }

  test.each([
    [{ useTLS: true }, 'grpc.useTLS, which no version of Kubernetes knows. Use an exec probe'],
    [{ tls: {} }, 'grpc.tls, which no version'],
    [{ path: '/' }, 'knows. Remove it.'],
    [{ port: 'grpc' }, 'needs a number'],
    [{ port: '8081' }, 'needs a number'],
    [{ port: undefined }, 'needs a number'],
    [{ mode: 'tls' }, 'Write TLS or Plaintext.'],
  ])('refuses %j', (fields, text) => {
    expect(checkObjects([deployment(grpc(8081, fields))])).toEqual(only('error', 'grpc-probe-field', text))
  })

  test.each([
    ['TLS', '1.36.2', {}, ['error']],
    ['TLS', '1.36', gate, ['error']],
    ['TLS', '1.37', {}, ['error']],
    ['TLS', '1.37', gate, []],
    ['TLS', '1.38', {}, ['warning']],
    ['TLS', undefined, {}, ['warning']],
    ['TLS', undefined, gate, []],
    ['Plaintext', '1.34', {}, ['warning']],
    ['Plaintext', '1.37', {}, []],
    [null, '1.34', {}, []],
  ])('judges mode %s on %s with %j', (mode, kubeVersion, config, severities) => {
    const found = checkObjects([deployment(grpc(8081, { mode, service: 'health' }))], { kubeVersion, config })
    expect(found).toMatchObject(severities.map((severity) => ({ severity, rule: 'grpc-probe-field' })))
  })

  test('lands on the value', () => {
    const values = grpc(8081, { useTLS: true })
    expect(check([release('web', [deployment(values)], { values })])).toMatchObject([
      { valuesPath: ['readinessProbe', 'grpc', 'useTLS'] },
    ])
  })
})

describe('probe-port', () => {
  const probed = (livenessProbe, pod) =>
    deployment({ ports: ports({ http: 80, admin: 81 }), livenessProbe }, pod)
  const wrong = probed({ httpGet: { port: 'web' } })

  test.each([
    [{ httpGet: { port: 'htpp' } }, 'Did you mean "http"?'],
    [{ tcpSocket: { port: 'metrics' } }, 'use one of: http, admin.'],
    [{ httpGet: { port: '80' } }, 'Remove the quotes.'],
    [{ grpc: { port: 80 }, tcpSocket: { port: 80 } }, 'has tcpSocket and grpc'],
    [{ periodSeconds: 5, httpGet: null }, 'has no handler'],
  ])('refuses %j', (probe, text) => {
    expect(checkObjects([probed(probe)])).toEqual(only('error', 'probe-port', text))
  })

  test('does not count the port of another container, even with a release missing', () => {
    const others = [{ name: 'proxy', image: 'proxy:1', ports: ports({ web: 8080 }) }]
    expect(checkObjects([probed({ httpGet: { port: 'web' } }, { others })], { complete: false })).toEqual(
      only('error', 'probe-port', 'container "main" of Deployment/web'),
    )
  })

  test.each([
    ['a List', { apiVersion: 'v1', kind: 'List', items: [wrong] }],
    ['a CronJob', object('batch/v1', 'CronJob', 'web', { spec: { jobTemplate: { spec: wrong.spec } } })],
    ['a Pod', object('v1', 'Pod', 'web', { spec: wrong.spec.template.spec })],
    [
      'a sidecar',
      deployment(
        {},
        { initContainers: [{ ...wrong.spec.template.spec.containers[0], restartPolicy: 'Always' }] },
      ),
    ],
  ])('looks into %s', (_, body) => {
    expect(checkObjects([body])).toEqual(only('error', 'probe-port'))
  })

  test.each([
    ['a declared name', probed({ httpGet: { port: 'admin' } })],
    ['an undeclared number', probed({ httpGet: { port: 9999 } })],
    ['a null probe', probed(null)],
    ['a handler that is set to null', probed({ httpGet: null, tcpSocket: { port: 80 } })],
    ['a test', hook('test', wrong)],
    ["another group's Deployment", { ...wrong, apiVersion: 'acme.test/v1' }],
  ])('is silent for %s', (_, body) => {
    expect(checkObjects([body])).toEqual([])
  })

  test('lands on the value when only one can be the cause', () => {
    const probe = { livenessProbe: { httpGet: { port: 'web' } } }
    const pathWith = (values) => check([release('web', [wrong], { values })])[0].valuesPath
    expect(pathWith({ api: probe })).toEqual(['api', 'livenessProbe', 'httpGet', 'port'])
    expect(pathWith({ api: probe, worker: probe })).toBeUndefined()
  })
})
