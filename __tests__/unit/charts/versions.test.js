import * as fc from 'fast-check'
import semver from 'semver'
import { isExact, isSame, isTag, nearestVersions, satisfies } from '../../../src/charts/versions.ts'

const SEED = { seed: 5 }
const part = fc.nat(12)
const release = fc.tuple(part, part, part).map((parts) => parts.join('.'))
const version = fc.tuple(release, fc.constantFrom('', '-rc.1', '-0')).map((parts) => parts.join(''))

test('a whole version is exact, with or without a v and a build', async () => {
  const property = fc.property(
    version,
    fc.constantFrom('', 'v'),
    fc.constantFrom('', '+b.1'),
    (core, v, build) => {
      const written = v + core + build
      expect([isExact(written), isTag(written), isSame(core, written), isSame(written, core)]).toEqual([
        true,
        true,
        true,
        !build,
      ])
    },
  )
  await fc.assert(property, SEED)
})

test('two versions are the same when semver says so', async () => {
  // One start for both, since two versions drawn apart are never nearly the same.
  const end = fc.constantFrom('1', '10', '1-rc.1', '1-rc.10', '1-RC.1', '1-0')
  const property = fc.property(part, part, end, end, (major, minor, ...ends) => {
    const [a, b] = ends.map((patch) => `${major}.${minor}.${patch}`)
    expect(isSame(a, b)).toBe(semver.eq(a, b))
  })
  await fc.assert(property, SEED)
})

test('no range is exact, and each holds its own start', async () => {
  const form = fc.constantFrom('^V', '~V', '>=V', '>= V, <99', 'V - 99.0.0', 'V || 99.0.0')
  const property = fc.property(release, form, (start, written) => {
    const range = written.replace('V', start)
    expect([isExact(range), isTag(range), satisfies(start, range)]).toEqual([false, false, true])
  })
  await fc.assert(property, SEED)
})

test.each([
  ['1.1', true],
  ['1', true],
  ['', false],
  ['1.x', false],
  ['latest', false],
  ['1.0.0_b1', false],
])('%j is not exact; it is an OCI tag: %s', (text, tag) => {
  expect([isExact(text), isTag(text)]).toEqual([false, tag])
})

test('a version outside a range does not satisfy it', () => {
  expect(['>=1.0.0, <2.0.0', '1.x', '~2.1', '2.0.0+b1'].filter((range) => satisfies('2.0.0', range))).toEqual(
    [],
  )
})

test('the nearest versions are the neighbours, and stable ones for a stable pin', () => {
  const available = ['1.10.0', '1.9.0', 'latest', '1.9.5-rc.1', 'v1.2.0']
  expect(nearestVersions('1.9.4', available)).toBe(' Nearest: 1.9.0, 1.10.0.')
  expect(nearestVersions('0.1.0', available)).toBe(' Nearest: v1.2.0, 1.9.0.')
  expect(nearestVersions('7.0.0', available)).toBe(' Nearest: 1.9.0, 1.10.0.')
  expect(nearestVersions('1.9.5-rc.2', available)).toBe(' Nearest: 1.9.5-rc.1, 1.10.0.')
  expect(nearestVersions('newest', available)).toBe('')
})
