import { join } from 'node:path'
import { DEFAULTS, parseInputs } from '../../../src/settings/inputs.ts'
import { folder } from '../../support/bed.js'

const cwd = folder({ 'deploy/helmfile.yaml': '' })

test('no input is the same as every default, and deploys nothing', () => {
  expect(parseInputs({}, cwd)).toEqual(parseInputs(DEFAULTS, cwd))
  expect(parseInputs({}, cwd)).toMatchObject({ command: 'validate', mode: 'render', planDigest: undefined })
})

test('inputs are read as people write them', () => {
  const inputs = {
    'working-directory': 'deploy/',
    environment: ' prod \r\n\r\n# old\r\ntest\r\nprod',
    selector: 'tier=web,name!=old',
    'enabled-only': 'True',
    'helm-version': 'v3.19.0',
    'kube-version': 'v1.34.3-eks-1',
    'api-versions': 'a/v1, b/v1,\nc/v1',
    env: 'A=b=c\nEMPTY=',
    checksums: `${'AB'.repeat(32)} *helm.tgz`,
    'download-mirror': 'https://example.com/mirror/',
  }
  expect(parseInputs(inputs, cwd)).toMatchObject({
    workingDirectory: join(cwd, 'deploy'),
    environments: ['prod', 'test'],
    selectors: ['tier=web,name!=old'],
    enabledOnly: true,
    helmVersion: '3.19.0',
    kubeVersion: '1.34.3',
    apiVersions: ['a/v1', 'b/v1', 'c/v1'],
    env: { A: 'b=c', EMPTY: '' },
    checksums: new Map([['helm.tgz', 'ab'.repeat(32)]]),
    downloadMirror: 'https://example.com/mirror',
  })
})

test.each([
  [{ command: 'aply' }, /^command: .* Did you mean "apply"/],
  [{ 'working-directory': 'none' }, /^working-directory: none is not a folder/],
  [{ comment: 'yes' }, /^comment: "yes" is not one of true, false/],
  [{ selector: 'web' }, /^selector: /],
  [{ 'helm-version': '3.19' }, /^helm-version: .* exact version/],
  [{ 'kube-version': 'latest' }, /^kube-version: /],
  [{ 'base-ref': '--all' }, /^base-ref: /],
  [{ checksums: 'abc helm.tgz' }, /^checksums: /],
  [{ 'download-mirror': 'example.com' }, /^download-mirror: /],
  [
    { 'secret-env': 'KEY=first\nsecond line' },
    /^secret-env: item 2 is not NAME=value. A value must fit on one line.$/,
  ],
  [{ command: 'apply', 'plan-digest': ' ' }, /^plan-digest: it is empty/],
  [{ 'plan-digest': 'abc' }, /^plan-digest: it is for apply, not validate/],
  [{ command: 'apply', mode: 'offline' }, /^mode: it is for validate/],
  [{ command: 'plan', environment: 'a\nb' }, /^environment: plan takes one/],
  [{ command: 'apply', 'base-ref': 'main' }, /^base-ref: it is for validate and rehearse/],
  [{ mode: 'resolve', 'base-ref': 'main' }, /^base-ref: it needs mode render/],
])('%j is refused', (inputs, message) => {
  expect(() => parseInputs(inputs, cwd)).toThrow(
    expect.objectContaining({ reason: 'bad-input', message: expect.stringMatching(message) }),
  )
})
