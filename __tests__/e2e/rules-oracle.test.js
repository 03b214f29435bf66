// What the rules say that Kubernetes rejects, a real API server does reject.
import { join } from 'node:path'
import { folder } from '../support/bed.js'
import { checkObjects, deployment, env, object, only } from '../support/checks.js'
import { startCluster } from '../support/cluster.js'

let cluster
beforeAll(async () => (cluster = await startCluster()))
afterAll(() => cluster.stop())

function create(body) {
  if (body.spec) body.spec.selector = { matchLabels: { app: 'web' } }
  const file = join(folder({ 'object.json': JSON.stringify(body) }), 'object.json')
  return cluster.kubectl('create', '--dry-run=server', '-f', file)
}
const probed = (livenessProbe) => deployment({ livenessProbe })
const volume = (source) => deployment({}, { volumes: [{ name: 'data', ...source }] })

test('the healthy object passes both', async () => {
  const healthy = probed({ grpc: { port: 80 } })
  expect(checkObjects([healthy])).toEqual([])
  await expect(create(healthy)).resolves.toContain('created')
})

test.each([
  ['probe-port', 'must specify a handler type', probed({ periodSeconds: 5 })],
  ['probe-port', 'more than 1 handler', probed({ grpc: { port: 80 }, tcpSocket: { port: 80 } })],
  ['probe-port', 'at least one letter', probed({ httpGet: { port: '80' } })],
  ['grpc-probe-field', 'useTLS', probed({ grpc: { port: 80, useTLS: true } })],
  ['grpc-probe-field', 'grpc.mode', probed({ grpc: { port: 80, mode: 'TLS' } })],
  ['grpc-probe-field', 'cannot unmarshal string', probed({ grpc: { port: 'grpc' } })],
  ['empty-required', 'image: Required', deployment({ image: '' })],
  ['empty-required', 'metadata.name', object('v1', 'Secret', '-tls')],
  [
    'empty-required',
    'secretKeyRef.name',
    deployment({ env: env({ A: { secretKeyRef: { key: 'k', optional: true } } }) }),
  ],
  [
    'empty-required',
    'secretRef.name',
    deployment({ envFrom: [{ secretRef: { name: '', optional: true } }] }),
  ],
  ['empty-required', 'secretName', volume({ secret: { secretName: '', optional: true } })],
  ['empty-required', 'configMap.name', volume({ configMap: { optional: true } })],
  ['empty-required', 'claimName', volume({ persistentVolumeClaim: { claimName: '' } })],
])('%s: the server says "%s"', async (rule, reason, body) => {
  expect(checkObjects([body], { kubeVersion: '1.34' })).toEqual(only('error', rule))
  await expect(create(body)).rejects.toThrow(reason)
})
