import { join } from 'node:path'
import * as fc from 'fast-check'
import { leaves, merge, showPath } from '../../../../src/base/data.ts'
import { expand, parseGlob } from '../../../../src/base/glob.ts'
import { nearest } from '../../../../src/base/words.ts'
import { select } from '../../../../src/base/yaml/select.ts'
import { folder } from '../../../support/bed.js'

const documents = [
  {
    kind: 'A',
    items: [
      { id: { name: 'x' }, port: 1 },
      { id: { name: 'y' }, port: 2 },
    ],
    none: null,
  },
  { kind: 'B', data: { 'a.yaml': 'name: x\nport: 3\n---\nname: y\nport: 4\n', broken: 'a: [' } },
]

test.each([
  ['kind', ['A', 'B']],
  ['items[1].port', [2]],
  ['items[*].port', [1, 2]],
  ['items.*.port', [1, 2]],
  ['items[id.name="y"].port', [2]],
  ['[kind=B].data["a.yaml"][name=y].port', [4]],
  ['none', [null]],
  ['data.broken.a', []],
  ['items.length', []],
  ['constructor', []],
])('%s selects %j', (expression, values) => {
  expect(select(documents, expression).map(({ value }) => value)).toEqual(values)
})

test('a match inside a string lies where the string does', () => {
  expect(select(documents, "data['a.yaml'].port")[0].path).toEqual(['data', 'a.yaml'])
})

test.each(['a..b', 'a[', 'a[b]', 'a.'])('%s is no path', (expression) => {
  expect(() => select([], expression)).toThrow(`cannot read the path "${expression}"`)
})

test('a path that is shown selects its value', async () => {
  const inner = fc.dictionary(fc.string(), fc.oneof(fc.nat(), fc.array(fc.nat())))
  const property = fc.property(fc.dictionary(fc.string(), inner), (data) => {
    for (const [path, value] of leaves(data))
      expect(select([data], showPath(path))).toEqual([{ value, path }])
  })
  await fc.assert(property, { seed: 5 })
})

test('maps are merged deeply, and anything else is replaced', () => {
  expect(merge({ a: { b: 1, c: [1] }, d: { e: 1 } }, { a: { c: [2] }, d: null })).toEqual({
    a: { b: 1, c: [2] },
    d: null,
  })
})

test('a glob matches within one folder, and its paths are sorted', () => {
  const root = folder({ 'b/1.yaml': '', 'a/2.yaml': '', 'a/c/3.yaml': '', 'a/2xyaml': '' })
  expect(expand(join(root, '*/[0-9].yam?'))).toEqual([join(root, 'a/2.yaml'), join(root, 'b/1.yaml')])
  expect(parseGlob('[z-a]')('b')).toBe(false)
})

test('a suggestion is made only for a near miss', () => {
  expect(['Aply', 'deploy'].map((word) => nearest(word, ['plan', 'apply']))).toEqual(['apply', undefined])
})
