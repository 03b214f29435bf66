import { join } from 'node:path'
import { configSchema } from '../../../src/checks/rule-ids.ts'
import { requireOwnCluster } from '../../../src/helm/connection.ts'
import { findFallbacks, readConfig } from '../../../src/settings/config.ts'
import { INPUTS } from '../../../src/settings/input-table.ts'
import { folder } from '../../support/bed.js'

function read(text, from = '.') {
  const root = folder({ '.helmfile-gate.yaml': text })
  return readConfig({ workingDirectory: join(root, from) }, root, configSchema)
}
const refusal = (message, line) =>
  expect.objectContaining({
    reason: 'bad-input',
    message: expect.stringContaining(message),
    place: expect.objectContaining({ line }),
  })

test('inputs are read as a step would give them, with paths from the config', () => {
  const text = `x-all: &all [staging, 1.10]
inputs:
  file: [deploy/a.yaml, deploy, 'git::https://example.com/a.git@b.yaml']
  environment: *all
  kube-version: 1.30
  enabled-only: true
  helmfile-flags: |
    --wait
    --set a=b
`
  expect(read(text, 'deploy').inputs).toEqual({
    file: 'a.yaml\n.\ngit::https://example.com/a.git@b.yaml',
    environment: 'staging\n1.10',
    'kube-version': '1.30',
    'enabled-only': 'true',
    'helmfile-flags': '--wait\n--set a=b\n',
  })
})

test('the config gives only what describes the stack', () => {
  const allowed =
    /^(file|environment|selector|helmfile-flags|charts-file|enabled-only|kube-version|api-versions|check-images)$/
  for (const { name } of Object.values(INPUTS).filter(({ name }) => !allowed.test(name)))
    expect(() => read(`inputs:\n  ${name}: x\n`)).toThrow(refusal(`${name} belongs in the workflow`, 2))
})

test.each([
  ['inputs:\n  file: a\n  enviroment: b', 'Did you mean "environment"?', 3],
  [
    'inputs:\n  file: a\n  kube-version: latest',
    'inputs.kube-version: "latest" is not a Kubernetes version',
    3,
  ],
  ['inputs:\n  kube-version: [1.33, 1.34]', 'inputs.kube-version', 2],
  ['inputs:\n  helmfile-flags: [--show-secrets]', 'it would print secrets', 2],
  ['clusters:\n  production: prod-context', 'expected the address of an API server', 2],
  ['clusters:\n  production:', 'has no value', 2],
])('%j is refused on its line', (text, message, line) => {
  expect(() => read(text)).toThrow(refusal(message, line))
})

test("a given input and helmfile's own variables win", () => {
  const config = { inputs: { file: 'a', environment: 'b', selector: 'c=d', 'enabled-only': 'true' } }
  const given = { file: ' ', selector: 'e=f', 'enabled-only': 'false' }
  expect(findFallbacks(given, config, { HELMFILE_ENVIRONMENT: 'g' })).toEqual({ file: 'a' })
})

describe('clusters', () => {
  const config = read('clusters:\n  prod: [https://a.example.com, "https://b.example.com:6443/k8s/one/"]\n')
  const check = (server, { command = 'apply', environments = ['prod'], env } = {}) => {
    const run = { config, options: { command, environments }, env: { KUBECONFIG: '/none', ...env } }
    return () => requireOwnCluster(run, server ? [`--kube-apiserver=${server}`] : [])
  }

  test.each(['https://A.example.com:443/', 'a.example.com', 'https://b.example.com:6443/k8s/one'])(
    '%s is its own',
    (server) => {
      expect(check(server)).not.toThrow()
    },
  )

  test.each([
    'https://a.example.com:6443',
    'https://a.example.com.test',
    'https://b.example.com:6443/k8s/two',
    '',
  ])('"%s" is another', (server) => {
    expect(check(server)).toThrow(refusal('The environment prod belongs to the cluster at', 2))
  })

  test('it guards the environment however that is chosen, and only where a cluster is used', () => {
    const other = 'https://c.example.com'
    expect(check(other, { environments: [], env: { HELMFILE_ENVIRONMENT: 'prod' } })).toThrow(other)
    expect(check('', { env: { KUBERNETES_SERVICE_HOST: 'a.example.com' } })).not.toThrow()
    expect(check(other, { environments: ['constructor'] })).not.toThrow()
    expect(check(other, { command: 'rehearse' })).not.toThrow()
  })
})
