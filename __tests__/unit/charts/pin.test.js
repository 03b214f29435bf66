import { join } from 'node:path'
import { Outage } from '../../../src/base/async.ts'
import { asDownloadError } from '../../../src/charts/download.ts'
import { gitSource, parsePin, lintPin, repositoryAt } from '../../../src/charts/pin.ts'
import { folder } from '../../support/bed.js'

const repositories = [
  { name: 'acme', url: 'https://charts.example.com' },
  { name: 'reg', url: 'oci://example.com:5000/charts/', username: 'ci' },
  { name: 'source', url: 'git+https://example.com/acme/charts@stable?ref=main' },
]
const cwd = folder({ 'charts/web/Chart.yaml': '' })
const scope = { repositories, folders: { state: join(cwd, 'helmfile.d'), cwd } }

test.each([
  ['acme/web', '1.0.0', { kind: 'classic', name: 'web' }, []],
  ['acme/web', '', { kind: 'classic' }, ['pin-not-exact']],
  ['acme/web', '1.1', { kind: 'classic' }, ['pin-not-exact']],
  ['source/web', '1.0.0', { kind: 'classic' }, ['pin-not-exact']],
  ['reg/team/web', '1.1', { kind: 'oci', ref: 'oci://example.com:5000/charts/team/web' }, []],
  ['reg/web', '=1.0.0', { kind: 'oci' }, []],
  ['reg/web', '^1.0.0', { kind: 'oci' }, ['pin-not-exact']],
  ['reg/web', '1.0.0@sha256:ab', { version: '1.0.0', digest: 'sha256:ab' }, []],
  ['oci://example.com:5000/web', '', { ref: 'oci://example.com:5000/web' }, ['pin-not-exact']],
  ['oci://example.com/web:1.0.0@sha256:ab', '', { version: '1.0.0', digest: 'sha256:ab' }, []],
  ['oci://example.com/web:1.0.0', '2.0.0', { version: '2.0.0' }, ['pin-ignored']],
  ['https://example.com/web-1.0.0.tgz?a=b', '', { kind: 'tarball' }, []],
  ['git::https://example.com/a.git@web?ref=v1', '', { kind: 'git', ref: 'v1' }, []],
  ['git::https://example.com/a.git@web?ref=main', '', { kind: 'git' }, ['pin-not-exact']],
  ['s3::https://example.com/web', '', { kind: 'getter' }, []],
  ['charts/web', '', { kind: 'local', path: join(cwd, 'charts/web') }, []],
  ['charts/missing', '', { kind: 'local' }, []],
  ['../charts/web', '', { kind: 'local', path: join(cwd, 'charts/web') }, []],
])('%s at %j', (chart, version, expected, rules) => {
  const pin = parsePin(chart, version, scope)
  expect(pin).toMatchObject(expected)
  expect(lintPin(pin).map(({ rule }) => rule)).toEqual(rules)
})

test('an unknown alias gets the nearest one', () => {
  expect(() => parsePin('acne/web', '1.0.0', scope)).toThrow(
    'no repository is named "acne". Did you mean "acme"?',
  )
})

test('a login holds for its whole registry and for no other', () => {
  expect(repositoryAt('oci://example.com:5000/other/web', repositories).username).toBe('ci')
  expect(repositoryAt('oci://example.com:50001/charts/web', repositories).username).toBeUndefined()
  expect(repositoryAt('https://charts.example.com/', repositories).name).toBe('acme')
  expect(repositoryAt('https://charts.example.com/other', repositories).name).toBe('')
})

test.each([
  ['git::https://ci:pw@example.com/a/b.git@web?ref=v1', 'https://ci:pw@example.com/a/b.git'],
  ['git::ssh://git@example.com/a/b.git//web?depth=1&ref=v1', 'ssh://git@example.com/a/b.git'],
  ['git@example.com:a/b.git//web?ref=v1', 'git@example.com:a/b.git'],
  ['git+https://example.com/a/b@web?ref=v1', 'https://example.com/a/b'],
])('%s is cloned from %s', (address, url) => {
  expect(gitSource(address)).toEqual({ url, ref: 'v1' })
})

test.each([
  ['Get "https://example.com/v2/": dial tcp 127.0.0.1:1: connect: connection refused', 'outage'],
  ['Get "https://example.com/v2/": dial tcp 127.0.0.1:1: i/o timeout', 'outage'],
  ['failed to fetch https://example.com/index.yaml : 503 Service Unavailable', 'outage'],
  ['GET "https://example.com/v2/a": response status code 429: Too Many Requests', 'outage'],
  ["unable to access 'https://example.com/a/': The requested URL returned error: 502", 'outage'],
  ['GET "https://example.com/token": response status code 403: denied: denied', 401],
  ['example.com/charts/timeout:1.0.0: not found', 404],
  ['chart "forbidden" matching ^9 not found in a index: no chart version found for forbidden-^9', 404],
  ['x509: certificate signed by unknown authority', undefined],
])('%s reads as %s', (reason, expected) => {
  const error = asDownloadError(reason)
  expect(error instanceof Outage ? 'outage' : error.status).toBe(expected)
})
