import * as fc from 'fast-check'
import { parseManifests } from '../../../src/base/manifest.ts'
import { Secrets } from '../../../src/base/secrets/secrets.ts'
import { parseEncrypted, Placeholders } from '../../../src/helmfile/sops/encrypted-file.ts'
import { vary } from '../../../src/helmfile/sops/placeholders.ts'
import { describeChange } from '../../../src/report/diff/describe.ts'
import { mayShowField } from '../../../src/secrets/fields.ts'
import { findComputed, indexWritten } from '../../../src/secrets/written.ts'
import { Trace } from '../../../src/secrets/trace.ts'
import { newKey } from '../../support/sops.js'
import { stepBetween } from '../../support/step.js'

const CHART_WORDS = new Set(['data', 'metadata', 'name', 'extra', 'debug', 'metrics'])
const manifests = (objects) =>
  parseManifests(
    objects
      .map(({ name = 'web', ...fields }) =>
        JSON.stringify({ apiVersion: 'v1', kind: 'Thing', metadata: { name }, ...fields }),
      )
      .join('\n---\n'),
  )

/** `template(secret)` gives an object or a list of them. Without a secret, the state is one that helm stored. */
function state(template, secret) {
  const render = (value) => manifests([template(value)].flat())
  const objects = render(secret)
  const trace = new Trace(objects, {
    objects: render(vary(secret)),
    isSpelledOut: (text) => CHART_WORDS.has(text),
  })
  return { version: '1', objects, opaque: true, inputs: {}, trace }
}
const deployed = ({ objects }, more) => ({ version: '1', objects, opaque: false, ...more })

function describeStates(before, after) {
  const traces = new Map([before, after].flatMap(({ inputs, trace }) => (trace ? [[inputs, trace]] : [])))
  return describeChange(stepBetween(before, after), new Secrets(), traces)
}
const changedLines = (change) =>
  change.objects
    .flatMap(({ diff = '' }) => diff.match(/^[-+].*/gm) ?? [])
    .map((line) => line.replace(/(?<=^.) */, ' '))

test('a varied text shares no position with the real one, from either end or in either case', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.string({ maxLength: 60 }), fc.stringMatching(/^[a-e0-3]{1,40}$/)), (real) => {
      const [varied, lower] = [vary(real), real.toLowerCase()]
      expect(varied.length).toBeGreaterThan(real.length)
      for (let index = 0; index < real.length; index++) {
        expect(varied[index]).not.toBe(lower[index])
        expect(varied.at(-1 - index)).not.toBe(lower.at(-1 - index))
      }
      expect(Buffer.from(varied, 'base64').toString()).toMatch(/^\w+$/)
    }),
    { seed: 1 },
  )
})

test('a varied number has other digits, another length and another parity', async () => {
  await fc.assert(
    fc.property(fc.nat(), (real) => {
      const [digits, varied] = [String(real), String(vary(real))]
      expect(varied).toHaveLength(digits.length + 1)
      expect([...digits].filter((digit, index) => varied.slice(index, index + 2).includes(digit))).toEqual([])
      expect(varied % 2).not.toBe(real % 2)
    }),
    { seed: 1 },
  )
})

test('placeholders have the types and the shape that sops encrypted, and a changed digit gets another', () => {
  const key = newKey()
  const placeholders = new Placeholders()
  const fill = (plain) => placeholders.fill(parseEncrypted('a.yaml', key.encrypt(plain)).documents[0])
  const filled = fill(
    'a: text\nb: true\nc: false\nd: 65000\ne: 0.25\nf: ""\ng:\n  # why\n  - x\nh_unencrypted: kept\n',
  )
  expect(filled).toEqual({
    ...{ a: expect.stringMatching(/^[a-z\d]{12}$/), b: true, c: false, d: expect.any(Number) },
    ...{ e: expect.any(Number), f: '', g: [expect.any(String)], h_unencrypted: 'kept' },
  })
  expect(filled.d).toBeLessThan(65_536)
  expect(new Set([1, 2, 3, 4, 5, 6].map((count) => fill({ count }).count)).size).toBe(6)
})

test('a list that a secret is split into, and a branch that it opens, show nothing of it', () => {
  const template = (level) => (secret) => ({
    data: { level, ...(secret.startsWith('MARK') && { extra: 'MARK', [secret]: 1 }) },
    hosts: secret.split(','),
  })
  const change = describeStates(
    state(template('info'), 'MARK1,MARK2'),
    state(template('warn'), 'MARK3,MARK4,MARK5'),
  )
  expect(JSON.stringify(change)).not.toContain('MARK')
  expect(changedLines(change)).toEqual(expect.arrayContaining(['- level: info', '+ level: warn']))
})

test('an argument put in front of a secret one is shown, also while the secret is rotated', () => {
  const change = describeStates(
    state((secret) => ({ args: [secret] }), 'MARK1'),
    state((secret) => ({ args: ['--verbose', secret] }), 'MARK2'),
  )
  expect(changedLines(change).sort()).toEqual(['+ - ***', '+ - --verbose', '- - ***'])
})

test('an object that a secret names is not named, on either side', () => {
  const template = (secret) => [
    { name: `user-${secret}` },
    ...(secret.length < 9 ? [{ name: 'web-metrics' }] : []),
  ]
  const after = state(template, 'bob')
  const names = (before) =>
    describeStates(before, after)
      .objects.map(({ name }) => name)
      .sort()
  const before = state(template, 'alice-smith')
  expect([names(before), names(deployed(before))]).toEqual(Array(2).fill(['***', '***', 'web-metrics']))
})

describe('the deployed side', () => {
  const next = state(
    (secret) => ({
      data: { cut: secret, was: 'plain', mode: 'quiet', memory: '25Mi', on: false, file: 'a=1\nb=plain\n' },
      image: 'app:def456',
    }),
    'MARK-new',
  )
  const old = (secret) => ({
    data: {
      cut: 'MARK',
      was: secret,
      mode: 'debug',
      memory: '1Gi',
      on: true,
      file: `a=2\nb=${secret}\n`,
      [secret]: 1,
    },
    image: 'app:abc123',
  })

  test('shows only the old values that are plainly harmless', () => {
    const change = describeStates(deployed(state(old, 'MARK-old')), next)
    expect(JSON.stringify(change)).not.toContain('MARK')
    expect(changedLines(change)).toEqual(
      expect.arrayContaining([
        '- mode: debug',
        '- memory: 1Gi',
        '- "on": true',
        '- a=2',
        '- image: app:abc123',
        '+ was: plain',
      ]),
    )
    expect(change.note).toMatch(/Some deployed values are hidden/)
  })

  test('does not believe a digest by which a secret flowed into a field that is plain now', () => {
    const before = state(old, 'MARK-old')
    const change = describeStates(
      deployed(before, { opaque: true, shownDigest: before.trace.digest() }),
      next,
    )
    expect(JSON.stringify(change)).not.toContain('MARK-')
  })

  test('of a live object, may show what the second render explains', () => {
    const [secrets, release] = [new Secrets(), { name: 'web', namespace: '', environment: 'default' }]
    next.trace.teach(secrets, release)
    const [{ outline }] = manifests([old('other')])
    const shown = Object.keys(outline.data).filter((key) =>
      mayShowField(secrets, release, outline, ['data', key]),
    )
    expect(shown).toEqual(['mode', 'memory', 'on'])
  })
})

test('with no second render, a key that looks generated is not named', () => {
  const blind = (key) =>
    deployed({ objects: manifests([{ data: { [key]: 1, 'oauth2.conf': key } }]) }, { opaque: true })
  expect(describeStates(blind('k3f9a07c2'), blind('x7Qp2LmZr')).objects[0].paths).toEqual([
    'data["***"]',
    'data["oauth2.conf"]',
  ])
})

test('a value counts as written only where a file has it whole', () => {
  const template =
    'a: {{ .Values.a }}\nb: [one, "two, three"] # why\nc: |\n  first\n  second\nd: 1.10\ne: ref+echo://MARK\n'
  const values = {
    a: 'sec',
    b: ['one', 'two, three'],
    c: 'first\nsecond\n',
    d: 1.1,
    e: 'MARK',
    f: { g: 'x y' },
    h: 'one',
  }
  expect(findComputed(values, indexWritten([template, 'f: { g: x y }']))).toEqual([['a'], ['e'], ['h']])
})
