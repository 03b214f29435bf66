import * as fc from 'fast-check'
import { formatCall, connectionFlags, has, parseCall, flagValue, without } from '../../../src/helm/call.ts'
import { readHelmError } from '../../../src/helm/helm.ts'

test.each([
  [
    '--kube-context prod upgrade --install web acme/web --version 1.0.0 --wait --timeout 300s -n shop',
    'upgrade web acme/web --kube-context=prod --install --version=1.0.0 --wait --timeout=300s --namespace=shop',
  ],
  [
    'diff upgrade --allow-unreleased web ./web --detailed-exitcode',
    'diff upgrade web ./web --allow-unreleased --detailed-exitcode',
  ],
  [
    'repo add acme https://example.com --username ci --password-stdin',
    'repo add acme https://example.com --username=ci --password-stdin',
  ],
  ['list --filter ^web$ --deployed', 'list --filter=^web$ --deployed'],
  ['fetch acme/web --untar --untardir out', 'pull acme/web --untar --untardir=out'],
  ['dependency up ./web', 'dependency update ./web'],
  ['--help', '--help'],
])('%s', (written, normal) => {
  expect(formatCall(parseCall(written.split(' ')))).toEqual(normal.split(' '))
})

test('a call comes back from its arguments, with values apart or attached', async () => {
  const word = fc.stringMatching(/^[\w./][ -~\n]{0,8}$/)
  const flag = fc.oneof(
    fc.record({
      name: fc.constantFrom('--set', '--values', '--version', '--kube-context'),
      value: fc.string(),
    }),
    fc.record({ name: fc.constantFrom('--timeout', '--api-versions'), value: word }),
    fc.record({ name: fc.constantFrom('--wait', '--install', '--reset-values') }),
  )
  const call = fc.record({
    command: fc.constantFrom('template', 'upgrade', 'diff upgrade', 'repo add'),
    operands: fc.tuple(word, word),
    flags: fc.array(flag),
  })
  const property = fc.property(call, (given) => {
    const apart = given.flags.flatMap(({ name, value }) => (value === undefined ? [name] : [name, value]))
    const expected = { ...given, cwd: '', input: '' }
    expect(parseCall(formatCall(given))).toEqual(expected)
    expect(parseCall([...given.command.split(' '), ...given.operands, ...apart])).toEqual(expected)
  })
  await fc.assert(property, { seed: 5 })
})

test('the last of a repeated flag counts', () => {
  const call = parseCall(
    'upgrade a b --version 1 --wait --version=2 --wait=false --atomic --kubeconfig k --kube-context x --kube-context y'.split(
      ' ',
    ),
  )
  expect([flagValue(call, '--version'), has(call, '--wait'), has(call, '--atomic')]).toEqual([
    '2',
    false,
    true,
  ])
  expect(has(without(call, '--atomic'), '--atomic')).toBe(false)
  expect(connectionFlags(call)).toEqual(['--kube-context=y', '--kubeconfig=k'])
})

test.each([
  ['WARNING: old\nError: UPGRADE FAILED: no room\n', 'no room'],
  ['Error: 1 error occurred:\n\t* no room\n\n', 'no room'],
  ['Error: bad YAML\n\nUse --debug flag to render out invalid YAML\n', 'bad YAML'],
  ['', 'helm ended with exit code 1'],
])("helm's %j means %j", (stderr, reason) => {
  expect(readHelmError({ code: 1, stderr })).toBe(reason)
})
