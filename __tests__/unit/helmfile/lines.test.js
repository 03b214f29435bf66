import * as fc from 'fast-check'
import { findSource, sourceOfLine } from '../../../src/helmfile/lines.ts'

const RUNS = { seed: 5, numRuns: 300 }
const partOf = (source, rendered, offset = 0) => ({ file: 'f', offset, source, rendered, data: {} })

// A piece of a template: its `source` lines, and what it `yields` as [index into those, text].
const same = (...source) => ({ source, yields: source.map((text, index) => [index, text]) })
const silent = (...source) => ({ source, yields: [] })
const around = (head, piece, times) => ({
  source: [head, ...piece.source, '{{- end }}'],
  yields: Array(times)
    .fill(piece.yields.map(([index, text]) => [index + 1, text]))
    .flat(),
})
const joined = (pieces) =>
  pieces.reduce(
    (all, { source, yields }) => ({
      source: [...all.source, ...source],
      yields: [...all.yields, ...yields.map(([index, text]) => [all.source.length + index, text])],
    }),
    silent(),
  )

/** Releases differ only in their names, as in real files: the same `version:` line stands many times. */
const release = (id, { computed, comment, values, blank, waits }) =>
  joined([
    same(`  - name: app-${id}`, '    chart: acme/web'),
    comment ? silent('{{- /* A comment', '    of two lines. */}}') : silent(),
    around('    {{- if .Values.wait }}', same('    wait: true'), Number(waits)),
    computed
      ? { source: ['    version: {{ .Values.web }}'], yields: [[0, '    version: 1.0.0']] }
      : same('    version: 1.0.0'),
    values > 0
      ? {
          source: ['    labels:', '      {{- toYaml .Values.labels | nindent 6 }}'],
          yields: [[0, '    labels:'], ...Array.from({ length: values }, (_, n) => [1, `      k${n}: v`])],
        }
      : silent(),
    blank ? same('') : silent(),
  ])
const shape = fc.record({
  computed: fc.boolean(),
  comment: fc.boolean(),
  values: fc.nat(3),
  blank: fc.boolean(),
  waits: fc.boolean(),
  times: fc.constantFrom(undefined, undefined, 0, 1, 3),
})
const template = fc
  .array(shape, { minLength: 1, maxLength: 8 })
  .map((shapes) =>
    joined([
      same('releases:'),
      ...shapes.map(({ times, ...rest }, id) =>
        times === undefined
          ? release(id, rest)
          : around(`{{- range until ${times} }}`, release(id, rest), times),
      ),
    ]),
  )
const partFrom = ({ source, yields }, offset) =>
  partOf(source.join('\n'), yields.map(([, text]) => text).join('\n'), offset)

test('a name, chart or version is found on the line that it came from, through loops, branches and comments', async () => {
  await fc.assert(
    fc.property(template, fc.nat(50), (made, offset) => {
      const part = partFrom(made, offset)
      const wanted = made.yields.flatMap(([index, text], at) =>
        /name|chart|version/.test(text) ? [[index, at]] : [],
      )
      expect(wanted.map(([, at]) => sourceOfLine(part, at + 1).place)).toEqual(
        wanted.map(([index]) => ({ file: 'f', line: offset + index + 1 })),
      )
    }),
    RUNS,
  )
})

test('a line that an action wrote is placed on that action, as approximate', async () => {
  await fc.assert(
    fc.property(template, (made) => {
      const part = partFrom(made, 0)
      const wanted = made.yields.flatMap(([index, text], at) => (/k\d: v/.test(text) ? [[index, at]] : []))
      expect(wanted.map(([, at]) => sourceOfLine(part, at + 1).place)).toEqual(
        wanted.map(([index]) => ({ file: 'f', line: index + 1, approximate: true })),
      )
    }),
    RUNS,
  )
})

test('whatever the texts, the place is a line of the part', async () => {
  const text = fc
    .array(fc.constantFrom('a: 1', '{{', '}}', '{{ .x }}', ' ', '\n', '\n', '- b', '*', '('))
    .map((pieces) => pieces.join(''))
  await fc.assert(
    fc.property(text, text, fc.nat(12), (source, rendered, line) => {
      const found = sourceOfLine(partOf(source, rendered, 10), line)
      expect(source.split('\n')[found.place.line - 11]).toBe(found.text)
    }),
    RUNS,
  )
})

test('a line that either branch could have written is approximate, as is one of a named template', () => {
  const source = `{{- define "chart" }}
chart: acme/web
wait: true
{{- end }}
name: web
{{- if .Values.old }}
version: {{ .Values.old }}
{{- else }}
version: 1.0.0
{{- end }}
atomic: {{ if .Values.old }}false{{ else }}true{{ end }}
{{- template "chart" }}`
  const part = partOf(source, '\nname: web\nversion: 1.0.0\natomic: true\nchart: acme/web\nwait: true')
  expect([2, 3, 4].map((line) => sourceOfLine(part, line).place)).toEqual([
    { file: 'f', line: 5 },
    { file: 'f', line: 9, approximate: true },
    { file: 'f', line: 11 },
  ])
  expect(sourceOfLine(part, 5).place).toMatchObject({ line: 12, approximate: true })
})

test('a path is followed through an anchor, to the line of the source', () => {
  const source = '{{/*\n*/ -}}\nshared: &s\n  version: {{ .v }}\nreleases:\n  - <<: *s\n'
  const part = partOf(source, 'shared: &s\n  version: 1.0.0\nreleases:\n  - <<: *s\n')
  expect(findSource({ part, path: ['releases', 0, 'version'] })).toEqual({
    place: { file: 'f', line: 4 },
    text: '  version: {{ .v }}',
  })
})
