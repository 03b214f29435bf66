import * as fc from 'fast-check'
import { parseManifests } from '../../../../src/base/manifest.ts'
import { Secrets } from '../../../../src/base/secrets/secrets.ts'
import { describeChange } from '../../../../src/report/diff/describe.ts'
import { stepBetween } from '../../../support/step.js'

const [OLD, NEW] = ['OLDMARK-4711', 'NEWMARK&0815']
const base64 = (text) => Buffer.from(text).toString('base64')

function changeOf(before, after, { known = [], opaque = [false, false] } = {}) {
  const secrets = new Secrets()
  for (const value of known) secrets.add(value)
  const [old, next] = [before, after].map((fields, index) => ({
    version: '1.0.0',
    opaque: opaque[index],
    objects: parseManifests(
      JSON.stringify({
        apiVersion: 'v1',
        kind: 'Thing',
        ...fields,
        metadata: { name: 'a', ...fields.metadata },
      }),
    ),
  }))
  return describeChange(stepBetween(old, next), secrets)
}
const changedLines = (change) =>
  change.objects[0].diff.match(/^[-+].*/gm).map((line) => line.replace(/(?<=^.) */, ' '))
const expectHidden = (change) => {
  expect(change.objects.map(({ action }) => action)).toEqual(['changed'])
  expect(JSON.stringify(change)).not.toMatch(
    new RegExp(['MARK', base64('OLDMAR'), base64('NEWMAR')].join('|')),
  )
}

test('of a Secret, only the keys that came, went or changed are shown', () => {
  const secret = (data) => ({ kind: 'Secret', data })
  const change = changeOf(
    secret({ a: base64(OLD), b: base64(OLD), same: base64(OLD) }),
    secret({ a: base64(NEW), c: 7, same: base64(OLD) }),
  )
  expect(changedLines(change)).toEqual(['- a: ***', '- b: ***', '+ a: ***', '+ c: ***'])
  expectHidden(change)
})

test.each(
  Object.entries({
    stringData: (x) => ({ kind: 'Secret', stringData: { file: `a\n${x}\n` } }),
    'data that is no map': (x) => ({ kind: 'Secret', data: x }),
    "a Secret's annotation": (x) => ({ kind: 'Secret', metadata: { annotations: { copy: x } } }),
    'a Secret inside another object': (x) => ({ spec: { manifest: { kind: 'Secret', data: { a: x } } } }),
    'a Secret inside a text': (x) => ({ data: { a: `kind: Secret\ndata:\n  a: ${x}` } }),
    'a checksum': (x) => ({ template: { metadata: { annotations: { 'checksum/config': x } } } }),
    'a variable': (x) => ({ env: [{ name: 'PGPASSWORD', value: x }] }),
    'a header': (x) => ({ httpHeaders: [{ name: 'Authorization', value: x }] }),
    'a group of passwords': (x) => ({ passwords: { admin: x } }),
    'a list of keys': (x) => ({ apiKeys: [x] }),
    'a flag': (x) => ({ args: [`--db.password=${x}`] }),
    'the item after a flag': (x) => ({ args: ['--api-key', x] }),
    'a command': (x) => ({ command: [`run --token ${x}`] }),
    'a config file': (x) => ({ data: { ini: `[db]\npassword = two ${x}\n` } }),
    JSON: (x) => ({ data: { json: JSON.stringify({ clientSecret: `"${x}` }) } }),
    'a block in a config file': (x) => ({ data: { yaml: `token: |\n  ${x}\n` } }),
    'a private key': (x) => ({ data: { pem: `-----BEGIN PRIVATE KEY-----\n${x}\n` } }),
    'a URL': (x) => ({ url: `postgres://app:${x}@db/app` }),
  }),
)('a secret that nobody declared is hidden in %s', (_, place) => {
  expectHidden(changeOf(place(OLD), place(NEW)))
})

test.each([
  'adminPassword',
  'DB_PASS',
  'secretKey',
  'SECRET_KEY_BASE',
  'AWS_SECRET_ACCESS_KEY',
  'APIKey',
  'bearer_token',
  'client-secret',
])('the value of %s is hidden, and seen to change', (key) => {
  expect(changedLines(changeOf({ [key]: OLD }, { [key]: 1234 }))).toEqual([`- ${key}: ***`, `+ ${key}: ***`])
})

test.each([
  ...[
    'secretName',
    'existingSecret',
    'passwordFile',
    'tokenUrl',
    'TOKEN_TTL',
    'topologyKey',
    'tokenizer',
    'bypass',
  ].map((key) => ({ [key]: 'shown' })),
  { valueFrom: { secretKeyRef: { name: 'shown' } } },
  { password: { key: 'shown' } },
  { imagePullSecrets: [{ name: 'shown' }] },
  { args: ['--token-file=shown'] },
  { json: '{"token": "x", "level": "shown"}' },
  { automountServiceAccountToken: false, x: 'shown' },
])('%j is shown', (fields) => {
  expect(changeOf({}, fields).objects[0].diff).toMatch(/shown/)
})

describe.each([[OLD], [NEW]])('when only %s is known', (value) => {
  const known = [value]
  const toJson = (x) => JSON.stringify({ x, pad: 'x'.repeat(200) }).replace('&', '\\u0026')

  test.each([
    ['a value', { a: OLD }, { a: NEW }],
    ['base64', { a: base64(OLD) }, { a: base64(NEW) }],
    ['a file', { a: `one\n${OLD}\ntwo` }, { a: `zero\none\ntwo\n${NEW}` }],
    ["helm's JSON", { a: toJson(OLD) }, { a: toJson(NEW) }],
    ['a renamed key', { a: OLD }, { b: NEW }],
    ['a value that became a map', { a: OLD }, { a: { b: NEW } }],
    ['a renamed variable', { env: [{ name: 'A', value: OLD }] }, { env: [{ name: 'B', value: NEW }] }],
    ["an item's name", { users: [{ name: OLD, x: 1 }] }, { users: [{ name: NEW, x: 2 }] }],
    ['a key', { users: { [OLD]: 'a' } }, { users: { [NEW]: 'a' } }],
  ])('both are hidden in %s', (_, before, after) => {
    expectHidden(changeOf(before, after, { known }))
  })

  test('both are hidden however the items of a list move, and other variables are still shown', async () => {
    const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 })
    const pod = (secret, level, places) => {
      const pick = (...items) => places.map((place) => items[place])
      const env = pick(secret, level, 'c', 'd').map((value, index) => ({ name: `V${places[index]}`, value }))
      return {
        env,
        args: pick(`--x=${secret}`, '-a', '-b', '-c'),
        rules: pick(secret, 'a', 'b', 'c').map((to) => ({ to })),
      }
    }
    await fc.assert(
      fc.property(order, order, (first, second) => {
        const change = changeOf(pod(OLD, 'info', first), pod(NEW, 'debug', second), { known })
        expectHidden(change)
        expect(changedLines(change)).toEqual(
          expect.arrayContaining(['- value: info', '+ value: debug', '- value: ***', '+ value: ***']),
        )
      }),
      { seed: 1, numRuns: 50 },
    )
  })
})

test('a secret that stays the same is hidden in the context, and hides nothing else', () => {
  const change = changeOf({ args: [OLD, '-a'] }, { args: [OLD, '-b'] }, { known: [OLD] })
  expectHidden(change)
  expect(changedLines(change)).toEqual(['- - -a', '+ - -b'])
})

test.each([
  [true, false],
  [false, true],
])('an opaque side (%s, %s) gives paths, no values and the reason', (...opaque) => {
  const before = { data: { 'a.conf': OLD }, env: [{ name: OLD }] }
  const change = changeOf(
    before,
    { data: { 'a.conf': NEW }, env: [{ name: NEW }, { name: OLD }] },
    { opaque },
  )
  expectHidden(change)
  expect(change.objects[0].paths).toEqual(['data["a.conf"]', 'env[0]'])
  expect(change.note).toMatch(/secret store/)
})
