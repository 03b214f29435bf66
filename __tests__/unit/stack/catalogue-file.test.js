import { join } from 'node:path'
import { lintPin } from '../../../src/charts/pin.ts'
import { readCatalogue } from '../../../src/stack/catalogue-file.ts'
import { folder } from '../../support/bed.js'

const read = (text, known = []) => readCatalogue(join(folder({ 'charts.yaml': text }), 'charts.yaml'), known)
const said = (text) =>
  read(text).flatMap(({ pinErrors }) =>
    pinErrors.map(({ rule, at, message }) => `${at.line} ${rule} ${message}`),
  )
const meaning = (text) =>
  read(text).map(({ release, pin, url, values, pinErrors }) => ({
    ...release,
    place: 0,
    pin,
    url,
    values,
    pinErrors,
  }))

const WEB = `charts:
  web:
    chart: web
    version: v1.2.0
    repo_url: https://charts.example.com
    repo_name: acme
`
const PLAIN = `${WEB}    enabled: true
    namespace: shop
    wait: false
    wait_timeout: 300
    values:
      replicas: 2
  db:
    chart: db
    version: 2.0.0
    repo_url: oci://example.com/charts/
    use_oci: true
    enabled: false
`

test('an entry gives a release, a pin and the lines of its parts', () => {
  const [web, db] = read(PLAIN)
  expect(web).toMatchObject({
    release: { name: 'web', chart: 'acme/web', version: 'v1.2.0', namespace: 'shop', enabled: true },
    pin: { kind: 'classic', name: 'web', repository: { url: 'https://charts.example.com' } },
    values: { replicas: 2 },
    pinErrors: [],
  })
  expect(db).toMatchObject({
    release: { namespace: 'default', enabled: false },
    pin: { kind: 'oci', ref: 'oci://example.com/charts/db' },
    pinErrors: [],
  })
  expect(['chart', 'version', 'repository'].map((part) => web.placeOf(part).line)).toEqual([3, 4, 5])
  expect(web.placeOfValue(['replicas']).line).toBe(12)
  expect(read(WEB)[0].release.enabled).toBe(false)
})

test.each([
  ['a BOM', `\uFEFF${PLAIN}`],
  ['UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le')],
  ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['quoted booleans', PLAIN.replace(/true|false/g, '"$&"')],
  ['yes and No', PLAIN.replaceAll('true', 'yes').replaceAll('false', 'No')],
  ['document markers', `---\n${PLAIN}---\n`],
  ['an empty key', `${PLAIN}    values:\n`],
  ['anchors', `x-acme: &acme { repo_name: acme }\n${PLAIN.replace('repo_name: acme', '<<: *acme')}`],
])('it reads the same with %s', (_, text) => {
  expect(meaning(text)).toEqual(meaning(PLAIN))
})

test('an unquoted 1.10 is read as written, also through an anchor', () => {
  const [{ pin, placeOf }] = read(`x-version: &v 1.10\n${WEB.replace('v1.2.0', '*v')}`)
  expect(lintPin(pin)[0].message).toContain('"1.10", which is not one version')
  expect(placeOf('version').line).toBe(1)
})

test('values are read as helm reads a values file', () => {
  const [{ values }] = read(
    `${WEB}    values: { a: no, b: "no", mode: 0644, at: 12:30, text: "{{TOKEN}}" }\n`,
  )
  expect(values).toEqual({ a: false, b: 'no', mode: 420, at: '12:30', text: '{{TOKEN}}' })
})

test('a repository that helm knows lends its login, whatever its name', () => {
  const known = [
    { name: 'other', url: 'https://charts.example.com/', username: 'ci' },
    { name: 'acme', url: 'https://example.com', username: 'no' },
  ]
  expect(read(WEB, known)[0].pin.repository).toMatchObject({ name: 'acme', username: 'ci' })
})

test.each([
  [`${WEB}    enabeld: true\n`, /^7 catalogue-invalid .* unknown key "enabeld". Did you mean "enabled"/],
  [`${WEB}    enabled: maybe\n`, /^7 .*enabled: .*true/],
  [`${WEB}    values: [a]\n`, /^7 .*values: /],
  [`${WEB}    use_oci: true\n`, /^7 .*use_oci must be false/],
  [WEB.replace('https', 'oci'), /^2 .*use_oci must be true/],
  [WEB.replace('https://', ''), /^5 .*expected an http, https or oci address/],
  [WEB.replace(' v1.2.0', ''), /^4 .*version: has no value/],
  [WEB.replace('    repo_name: acme\n', ''), /^5 .*repo_name is required/],
  [WEB.replace('name: acme', 'name: acme/stable'), /^6 .*repo_name: expected letters/],
  [WEB.replace('chart: web', 'chart: s3::web'), /^3 .*chart: expected a chart's name/],
  [WEB + WEB.replace('charts:\n  web', '  two').replace('.com', '.org'), /^10 repo-conflict .*example.com/],
])('a wrong entry is a finding on its line: %#', (text, expected) => {
  expect(said(text)).toEqual([expect.stringMatching(expected)])
})

test('every pinError of every entry is reported, and the good entries keep their pins', () => {
  const text = `${WEB}  a:\n  b: { chart: b, verison: 1.0.0, repo_url: "oci://example.com" }\n`
  expect(read(text).map(({ pin, pinErrors }) => [Boolean(pin), pinErrors.length])).toEqual([
    [true, 0],
    [false, 3],
    [false, 2],
  ])
})

const bomb = Array.from({ length: 9 }, (_, n) => `x-${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]\n`).join('')

test.each([
  ['nothing', '', /needs "charts"/],
  ['a list', 'charts: [a]', /needs "charts"/],
  ['a mistyped top key', 'chart: {}', /Did you mean "charts"/],
  ['a repeated entry', `${WEB}  web: {}\n`, /duplicated mapping key/],
  ['two documents', `${WEB}---\n${WEB}`, /more than one document/],
  ['more than 1 MiB', WEB + '#'.repeat(2 ** 20), /limit of 1 MiB/],
  ['deep nesting', `charts: ${'['.repeat(5000)}${']'.repeat(5000)}`, /nesting/],
  ['aliases that multiply', `x-0: &a0 x\n${bomb}${WEB}`, /aliases expand/],
  ['an alias to itself', '{"charts":&a {"web": *a}}', /alias/],
])('a file with %s is unusable', (_, text, message) => {
  expect(() => read(text)).toThrow(
    expect.objectContaining({ reason: 'bad-input', message: expect.stringMatching(message) }),
  )
})
