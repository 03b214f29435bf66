import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { stringify } from 'yaml'
import { parseIndex, readIndex } from '../../../src/charts/index-reader.ts'
import { folder, HELMS } from '../../support/bed.js'
import { packChart } from '../../support/charts.js'

const whole = (index) =>
  index.names
    .toSorted()
    .map((name) => [name, index.entries(name).map(({ version, read }) => ({ version, ...read() }))])
const expectAgreement = (text) => expect(whole(readIndex(Buffer.from(text)))).toEqual(whole(parseIndex(text)))

const PIECES = [
  'version: 9.9.9',
  '\n',
  '\n\n',
  '  - ',
  '    ',
  'web:',
  'entries:',
  'generated: x',
  '#',
  '"',
  "'",
  'é',
  '\u2028',
  'many words '.repeat(9),
]
const prose = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 8 })
const version = fc.constantFrom('1.0.0', 'v1.10.0', '1.10', '2.0.0-rc.1+b_1', '', 'one two', null)
const entry = fc.record(
  {
    annotations: fc.record({ changes: prose, version }),
    dependencies: fc.array(fc.record({ name: prose, version }), { maxLength: 2 }),
    description: prose,
    digest: fc.constantFrom('0123', '1e5', 'abc'),
    urls: fc.array(prose, { maxLength: 2 }),
    version: fc.oneof(
      { arbitrary: fc.constantFrom('1.0.0', '1.10', '3.0.0+b1'), weight: 9 },
      { arbitrary: version, weight: 1 },
    ),
  },
  { requiredKeys: ['version'] },
)
const entries = fc.dictionary(
  fc.constantFrom('web', 'web-2', 'a.b', 'db', 'constructor', '12'),
  fc.array(entry, { maxLength: 3 }),
)
const layout = fc.record({
  indentSeq: fc.constantFrom(false, false, false, true),
  blockQuote: fc.boolean(),
  singleQuote: fc.boolean(),
  lineWidth: fc.constantFrom(0, 40, 80),
})

test('the fast reader agrees with a full parse, whatever the entries hold', async () => {
  const property = fc.property(
    entries,
    layout,
    fc.constantFrom('\n', '\n', '\n', '\r\n'),
    (charts, options, end) =>
      expectAgreement(
        stringify({ apiVersion: 'v1', entries: charts, generated: 'now' }, options).replaceAll('\n', end),
      ),
  )
  await fc.assert(property, { seed: 5, numRuns: 300 })
})

test.each([
  [
    'an alias to another entry',
    '  a:\n  - urls: &u [x]\n    version: 1.0.0\n  - urls: *u\n    version: 2.0.0\n',
  ],
  ['a repeated chart', '  a:\n  - version: 1.0.0\n  a:\n  - version: 2.0.0\n'],
  ['a version that goes on after a blank line', '  a:\n  - version: 1.0.0\n\n      more\n'],
  ['a comment', '  a:\n  - version: 1.0.0\n# note\n  - version: 2.0.0 # note\n'],
  ['an empty item', '  a:\n  - null\n  - version: 1.0.0\n'],
])('and with %s', (_, body) => expectAgreement(`apiVersion: v1\nentries:\n${body}generated: now\n`))

test.each(HELMS)('of an index that helm $major wrote, only the wanted entry is parsed', ({ path }) => {
  const description = `Say: "hi"\n  - version: 9.9.9\n${'long '.repeat(40)}`
  const specs = [
    ['db', '1.0.0'],
    ['web', '1.0.0'],
    ['web', 'v1.1.0+b1'],
  ].map(([name, version]) => ({ name, version, description, annotations: { description } }))
  const dir = folder(Object.fromEntries(specs.map((spec, index) => [`${index}.tgz`, packChart(spec)])))
  execFileSync(path, ['repo', 'index', dir])
  const text = readFileSync(join(dir, 'index.yaml'), 'utf8')
  expectAgreement(text)

  const broken = text.replace('name: db', 'name: [db').replace('  web:\n', '  none: []\n  web:\n')
  expect(() => parseIndex(broken)).toThrow()
  expect(readIndex(Buffer.from(broken)).entries('web')[0].read().urls).toEqual(['2.tgz'])
})

test.each(['', '<html></html>', 'entries: {}', 'a: ['])('%j is no index', (text) => {
  expect(() => readIndex(Buffer.from(text))).toThrow()
})
