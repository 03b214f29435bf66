import { join } from 'node:path'
import { judge } from '../../../src/checks/verdict.ts'
import { requireOwnCluster } from '../../../src/helm/connection.ts'
import { findFallbacks, readConfig } from '../../../src/settings/config.ts'
import { INPUTS } from '../../../src/settings/input-table.ts'
import { folder } from '../../support/bed.js'

function readFrom(text, from = '.') {
  const root = folder({ '.helmfile-gate.yaml': text })
  return readConfig({ workingDirectory: join(root, from) }, root)
}
const read = (text) => ({ ...readFrom(text), file: undefined })

const PLAIN = `rules:
  pin-not-exact: warning
  unused-value: off
exceptions:
  - rule: [service-port, conflict]
    release: web-*
    reason: known
retries:
  attempts: 2
`

describe('the config file', () => {
  test('is optional, and may be empty', () => {
    const root = folder()
    const defaults = readConfig({ workingDirectory: root }, root)
    expect(defaults).toMatchObject({ rules: {}, retries: { attempts: 4, delay: 1, timeout: 120 } })
    for (const text of ['', '# nothing\n', '---\n', 'rules:\nexceptions:\n'])
      expect(read(text)).toEqual(defaults)
  })

  test('is the one named, else that of the working directory, else that of the root', () => {
    const root = folder({ '.helmfile-gate.yaml': '', 'a/.helmfile-gate.yaml': '', 'b/own.yaml': '' })
    const found = (dir, config) =>
      readConfig({ workingDirectory: join(root, dir), config }, root).file.slice(root.length)
    expect([found('b', 'own.yaml'), found('a'), found('b')]).toEqual([
      '/b/own.yaml',
      '/a/.helmfile-gate.yaml',
      '/.helmfile-gate.yaml',
    ])
    expect(() => found('a', 'own.yaml')).toThrow(/own.yaml does not exist/)
  })

  test('is not passed over when its name ends in .yml', () => {
    const root = folder({ '.helmfile-gate.yml': PLAIN })
    const found = (config) => readConfig({ workingDirectory: root, config }, root)
    expect(() => found()).toThrow('Rename this file to .helmfile-gate.yaml')
    expect(found('.helmfile-gate.yml').retries.attempts).toBe(2)
  })

  test.each([
    ['a BOM', `\uFEFF${PLAIN}`],
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['quotes', PLAIN.replace(/\b(off|2)$/gm, '"$1"')],
    ['anchors', `x-why: &why { reason: known }\n${PLAIN.replace('reason: known', '<<: *why')}`],
  ])('reads the same with %s', (_, text) => {
    expect(read(text)).toEqual(read(PLAIN))
  })

  test.each([
    ['exceptions', 'exeptions', 4, 'unknown key "exeptions". Did you mean "exceptions"?'],
    ['pin-not-exact', 'pin-not-exat', 2, 'Did you mean "pin-not-exact"?'],
    ['warning', 'warn', 2, 'Use one of error, warning, notice, off.'],
    ['service-port', 'service-prot', 5, 'Did you mean "service-port"?'],
    ['[service-port, conflict]', 'conflcit', 5, 'Did you mean "conflict"?'],
    ['rule: [service-port, conflict]', 'object: a', 5, 'exceptions[0].rule: is required.'],
    ['reason: known', 'reason:', 7, 'exceptions[0].reason: has no value.'],
    ['release', 'relase', 6, 'Did you mean "release"?'],
    ['attempts: 2', 'attempts: 99', 9, 'retries.attempts: '],
    ['  attempts', '\tattempts', 9, 'not valid YAML'],
    ['exact: ', 'exact:\u00A0', 2, 'this line has a no-break space'],
    ['unused-value', 'pin-not-exact', 3, 'duplicated mapping key'],
    [PLAIN, '- rules', 1, 'expected object'],
  ])('with %j written as %j is refused on line %i', (right, wrong, line, message) => {
    expect(() => read(PLAIN.replace(right, wrong))).toThrow(
      expect.objectContaining({
        reason: 'bad-input',
        message: expect.stringContaining(message),
        place: expect.objectContaining({ line }),
      }),
    )
  })

  test('has all its mistakes listed', () => {
    expect(() => read('rule: {}\nretrys: {}\n')).toThrow(/"rules".*\nLine 2: .*"retries"/)
  })
})

describe('a finding', () => {
  const verdict = (fields, options) =>
    judge([{ severity: 'error', message: 'm', release: 'db', ...fields }], read(PLAIN), {
      command: 'validate',
      failOn: 'error',
      ...options,
    })
  const apply = { command: 'apply' }

  test.each([
    [{ rule: 'pin-not-found' }, {}, 'error', undefined, true],
    [{ rule: 'pin-not-found' }, { failOn: 'never' }, 'error', undefined, false],
    [{ rule: 'pin-not-found', capped: true }, {}, 'warning', undefined, false],
    [{ rule: 'pin-not-exact' }, {}, 'warning', 'lowered to warning', false],
    [{ rule: 'pin-not-exact' }, { failOn: 'warning' }, 'warning', 'lowered to warning', true],
    [{ rule: 'unused-value' }, {}, undefined, 'rule is off', false],
    [{ rule: 'service-port', release: 'web-eu' }, {}, undefined, 'known', false],
    [{ rule: 'service-port', release: 'my-web-eu' }, {}, 'error', undefined, true],
    [{ rule: 'service-port' }, apply, 'error', undefined, true],
    [{ rule: 'service-port', capped: true }, apply, 'warning', undefined, false],
    [{ rule: 'service-port' }, { ...apply, failOn: 'never' }, 'error', undefined, false],
    [{ rule: 'data-loss' }, { failOn: 'never' }, 'error', undefined, false],
    [{ rule: 'data-loss' }, { ...apply, failOn: 'never' }, 'error', undefined, true],
    [{ rule: 'data-loss', object: 'Namespace/a' }, { allowDataLoss: ['*/b'] }, 'error', undefined, true],
    [
      { rule: 'data-loss', object: 'Namespace/a' },
      { allowDataLoss: ['*/a'] },
      undefined,
      'allow-data-loss names it',
      false,
    ],
    [{ rule: 'service-port', object: 'Service/a' }, { allowDataLoss: ['*'] }, 'error', undefined, true],
    [{ rule: 'conflict', release: 'web-eu' }, { ...apply, failOn: 'never' }, 'error', undefined, true],
  ])('%j under %j', (fields, options, ...expected) => {
    const { findings, silenced, failureReason } = verdict(fields, options)
    expect([findings[0]?.severity, silenced[0]?.reason, Boolean(failureReason)]).toEqual(expected)
  })
})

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
  expect(readFrom(text, 'deploy').inputs).toEqual({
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
    expect(() => readFrom(`inputs:\n  ${name}: x\n`)).toThrow(refusal(`${name} belongs in the workflow`, 2))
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
  expect(() => readFrom(text)).toThrow(refusal(message, line))
})

test("a given input and helmfile's own variables win", () => {
  const config = { inputs: { file: 'a', environment: 'b', selector: 'c=d', 'enabled-only': 'true' } }
  const given = { file: ' ', selector: 'e=f', 'enabled-only': 'false' }
  expect(findFallbacks(given, config, { HELMFILE_ENVIRONMENT: 'g' })).toEqual({ file: 'a' })
})

describe('clusters', () => {
  const config = readFrom(
    'clusters:\n  prod: [https://a.example.com, "https://b.example.com:6443/k8s/one/"]\n',
  )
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
