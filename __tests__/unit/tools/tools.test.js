import { join } from 'node:path'
import * as fc from 'fast-check'
import { CHECKSUMS } from '../../../src/tools/checksums.ts'
import { nearestRelease } from '../../../src/tools/control-plane.ts'
import { listPlugins } from '../../../src/tools/plugins.ts'
import { assetName, detectPlatform, ENVTEST, PUBLISHERS } from '../../../src/tools/publishers.ts'
import { pathVariable, versionIn } from '../../../src/tools/system.ts'
import { checkCompatible } from '../../../src/tools/tools.ts'
import { folder } from '../../support/bed.js'

const { helm: HELM, helmfile: HELMFILE, 'helm-diff': HELM_DIFF } = PUBLISHERS

test.each([
  ['linux', 'x64', 'linux-amd64.tar.gz', 'linux_amd64', 'linux-amd64', 'linux-amd64'],
  ['linux', 'arm64', 'linux-arm64.tar.gz', 'linux_arm64', 'linux-arm64', 'linux-arm64'],
  ['darwin', 'x64', 'darwin-amd64.tar.gz', 'darwin_amd64', 'macos-amd64', 'darwin-amd64'],
  ['darwin', 'arm64', 'darwin-arm64.tar.gz', 'darwin_arm64', 'macos-arm64', 'darwin-arm64'],
  ['win32', 'x64', 'windows-amd64.zip', 'windows_amd64', 'windows-amd64', 'windows-amd64'],
  ['win32', 'arm64', 'windows-arm64.zip', 'windows_arm64', 'windows-arm64', 'windows-arm64'],
])('asset names on %s %s', (system, processor, helm, helmfile, diff, envtest) => {
  const platform = detectPlatform(system, processor)
  expect(
    [HELM, HELMFILE, HELM_DIFF, ENVTEST].map((tool) => assetName(tool.archive('1.2.3', platform))),
  ).toEqual([
    `helm-v1.2.3-${helm}`,
    `helmfile_1.2.3_${helmfile}.tar.gz`,
    `helm-diff-${diff}.tgz`,
    `envtest-v1.2.3-${envtest}.tar.gz`,
  ])
})

test('programs end in .exe on Windows', () => {
  const files = [HELM, HELMFILE, HELM_DIFF].flatMap((tool) => tool.files(detectPlatform('win32', 'x64')))
  expect(files).toEqual(['helm.exe', 'helmfile.exe', 'plugin.yaml', 'bin/diff.exe'])
  expect([pathVariable({ Path: '' }), pathVariable({})]).toEqual(['Path', 'PATH'])
})

test('another platform is told to bring its own tools', () => {
  expect(() => detectPlatform('linux', 's390x')).toThrow(/linux on s390x.*"system"/)
})

test('the built-in table is well formed', () => {
  const rows = Object.entries(CHECKSUMS).flatMap(([release, digests]) =>
    Object.entries(digests).map((pair) => [release, ...pair].join(' ')),
  )
  const form =
    /^(helm|helmfile|helm-diff|sops|kustomize) \d+\.\d+\.\d+ (linux|darwin|windows)-(amd|arm)64 [\da-f]{64}$/
  expect(rows.filter((row) => !form.test(row))).toEqual([])
  expect(new Set(rows.map((row) => row.slice(-64))).size).toBe(rows.length)
})

describe('compatibility', () => {
  test.each([
    ['4.2.0', '1.5.2', '3.15.10'],
    ['4.0.0-rc.1', '1.3.0', '3.14.0'],
    ['3.18.0', '1.1.0', '3.13.0'],
    ['3.17.3', '1.5.2', '3.12.5'],
    ['3.17.3', '1.5.2', undefined],
    ['system', 'latest', '3.9.0'],
  ])('helm %s, helmfile %s and helm-diff %s work', (helm, helmfile, helmDiff) => {
    expect(() => checkCompatible({ helm, helmfile, 'helm-diff': helmDiff })).not.toThrow()
  })

  test.each([
    ['2.17.0', undefined, undefined, 'Helm 3 or later'],
    ['3.19.0', '1.0.0', undefined, 'helmfile 1.1 or later'],
    ['3.19.0', '0.171.0', undefined, 'helmfile 1.1 or later'],
    ['3.19.0', '1.2.0-rc.1', undefined, 'in parallel'],
    ['4.0.0-rc.1', '1.1.9', undefined, 'Helm 4 needs helmfile 1.3'],
    ['4.2.0', '1.5.2', '3.13.2', 'Cannot use helm 4.2.0 with helm-diff 3.13.2'],
    [
      '3.17.3',
      '1.5.2',
      '3.15.10',
      'helm-version: 3.17.3, helmfile-version: 1.1.3, helm-diff-version: 3.12.3.',
    ],
  ])('helm %s, helmfile %s and helm-diff %s do not', (helm, helmfile, helmDiff, message) => {
    expect(() => checkCompatible({ helm, helmfile, 'helm-diff': helmDiff })).toThrow(message)
  })

  test('the set that a refusal names is never refused', async () => {
    const version = (...majors) =>
      fc.tuple(fc.constantFrom(...majors), fc.nat(20), fc.nat(9)).map((v) => v.join('.'))
    const refusal = (versions) => {
      try {
        checkCompatible(versions)
      } catch (error) {
        return error.message
      }
    }
    const sets = fc.record({ helm: version(2, 3, 4), helmfile: version(0, 1), 'helm-diff': version(3) })
    const holds = (versions) => {
      const [helm, helmfile, helmDiff] = refusal(versions).match(/(?<=version: )\d+\.\d+\.\d+/g)
      expect(refusal({ helm, helmfile, 'helm-diff': helmDiff })).toBeUndefined()
    }
    await fc.assert(fc.property(sets.filter(refusal), holds), { seed: 1 })
  })
})

test.each([
  ['v4.2.0+conda-forge+g3e5ed4b\n', '4.2.0'],
  ['helmfile version v1.5.2\n', '1.5.2'],
  ['helmfile version 1.3.0-rc.1', '1.3.0-rc.1'],
  ['v3.19+unreleased', '3.19.0'],
  ['helm3: command not found', undefined],
])('the version in %j is %s', (text, version) => {
  expect(versionIn(text)).toBe(version)
})

test.each([
  ['1.30', '1.30.10'],
  ['1.30.2', '1.30.2'],
  ['1.30.1', '1.30.2'],
  ['1.30.4', '1.30.2'],
  ['1.31', undefined],
  ['1.3', undefined],
])('the control plane for %s is %s', (wanted, version) => {
  expect(nearestRelease(wanted, ['1.30.0', '1.30.10', '1.30.2', '1.31.0-beta.0', '1.29.5'])).toBe(version)
})

test.each([
  ['linux', 'HOME', '.local/share/helm/plugins'],
  ['darwin', 'HOME', 'Library/helm/plugins'],
  ['win32', 'APPDATA', 'helm/plugins'],
  ['darwin', 'XDG_DATA_HOME', 'helm/plugins'],
  ['linux', 'HELM_DATA_HOME', 'plugins'],
  ['linux', 'HELM_PLUGINS', '.'],
])('plugins on %s are found by %s', (system, variable, path) => {
  const root = folder({ [`${path}/x/plugin.yaml`]: 'name: s3\nversion: v0.17.0' })
  expect(listPlugins({ [variable]: root }, system)).toEqual([
    { name: 's3', version: '0.17.0', folder: join(root, path, 'x') },
  ])
})
