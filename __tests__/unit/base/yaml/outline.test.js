import * as fc from 'fast-check'
import { stringify } from 'yaml'
import { leaves } from '../../../../src/base/data.ts'
import { Outline } from '../../../../src/base/yaml/outline.ts'

test('every value of any document is found on its own line', async () => {
  const key = fc.constantFrom('a', 'version', 'a.b', '1', 'true', 'x: y', 'é')
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { maxDepth: 4 },
      fc.constant('LEAF'),
      fc.array(tie('tree'), { minLength: 1, maxLength: 3 }),
      fc.dictionary(key, tie('tree'), { minKeys: 1, maxKeys: 3 }),
    ),
  }))
  const property = fc.property(
    tree,
    fc.boolean(),
    fc.constantFrom('\n', '\r\n', '\n\n# note\n'),
    (shape, indentSeq, end) => {
      let count = 0
      const data = JSON.parse(JSON.stringify({ root: shape }).replaceAll('LEAF', () => `<${count++}>`))
      const text = stringify(data, { indentSeq }).replaceAll('\n', end)
      const outline = new Outline(text)
      for (const [path, value] of leaves(data)) {
        const line = text.split('\n').findIndex((written) => written.includes(value)) + 1
        expect(outline.find(path)).toEqual({ line, depth: path.length, text: value })
      }
    },
  )
  await fc.assert(property, { seed: 5 })
})

test('anchors and merges lead to the line to edit', () => {
  const outline = new Outline(
    'v: &v 1.10\na: &a\n  x: 1\n  y: 1\nb: &b\n  y: 2\nc:\n  <<: [*b, *a]\n  z: *v\n---\nd: 1\n',
  )
  expect(['x', 'y', 'z', 'none'].map((key) => outline.find(['c', key]))).toEqual([
    { line: 3, depth: 2, text: '1' },
    { line: 6, depth: 2, text: '2' },
    { line: 1, depth: 2, text: '1.10' },
    { line: 7, depth: 1 },
  ])
  expect(outline.find(['d'], 1).line).toBe(11)
})

test('merges that multiply or loop are searched once', () => {
  const layers = Array.from(
    { length: 30 },
    (_, n) => `a${n + 1}: &a${n + 1} { <<: [${`*a${n}, `.repeat(6)}] }\n`,
  )
  expect(new Outline(`a0: &a0 { <<: *a0 }\n${layers.join('')}`).find(['a30', 'none'])).toEqual({
    line: 31,
    depth: 1,
  })
})

test('a template keeps its lines', () => {
  const text =
    'releases:\n{{- if eq\n  .a "b: c" }}\n  - name: {{ .name }}-{{ .b }}\n    version: {{ .v | quote }}\n{{ end }}\n  - name: db\n'
  const outline = Outline.ofTemplate(text)
  expect([outline.find(['releases', 0, 'version']).line, outline.find(['releases', 1, 'name']).line]).toEqual(
    [5, 7],
  )
})

test.each(['', 'a: [', '\t: :', 'a: *none'])('%j gives line 1', (text) => {
  expect(new Outline(text).find(['a', 'b']).line).toBe(1)
})

test('a value is found in and after text that only helm accepts', () => {
  const outline = new Outline('top:\n  args: [\n"a",\n"it\\\'s"\n]#c\n  version: 1.10\n')
  expect(outline.find(['top', 'args', 1])).toEqual({ line: 4, depth: 3, text: "it's" })
  expect(outline.find(['top', 'version'])).toEqual({ line: 6, depth: 2, text: '1.10' })
})
