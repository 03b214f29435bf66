// Whole charts and values files are in unit/stack/twins.
import { followTemplates } from '../../../src/helm/template-usage.ts'
import { isIndifferent } from '../../../src/helm/values-read.ts'

const pathsOf = (template) => followTemplates([template])?.paths.map((path) => path.join('/'))
const ignores = (template, ...path) =>
  isIndifferent(new Map([['templates/a.yaml', Buffer.from(template)]]), { layers: [], setPaths: [] }, [path])

test.each([
  ['{{- .Values.a.b|quote -}}{{$.Values.c}}', ['a/b', 'c']],
  ['{{ (.Values.a).b }}', ['a']],
  ['{{ index .Values.a "b.c" "d" }}', ['a/b.c']],
  ['{{ index .Values $key }}', ['']],
  ['{{ eq .Values.a "b" }}', ['a']],
  ['{{ index .Values.a .Values.b "c" }}', ['a', 'b']],
  ['{{ $top := . }}{{ range $i, $one := .Values.a }}{{ . }}{{ $top.Values.b }}{{ end }}', ['a', 'b']],
  ['{{ with .Values.a }}{{ . }}{{ else with .Values.b }}{{ . }}{{ end }}', ['a', 'b']],
  ['{{ define "h" }}{{ toYaml . }}{{ end }}{{ include "h" .Values.a }}', ['a']],
  ['{{ define "h" }}{{ .part }}{{ end }}{{ include "h" (dict "top" . "part" .Values.a) }}', ['a']],
  ["{{ `}} .Values.a` }}{{ '\"' }}{{- /* .Values.b */ -}}", []],
])('%s reads %j', (template, paths) => {
  expect(pathsOf(template)).toEqual(paths)
})

test.each([
  '{{ . }}',
  '{{ .AsMap }}',
  '{{ ($top := .) }}',
  '{{ if .Values.a }}{{ . }}{{ end }}',
  '{{ with .Values.a }}{{ end }}{{ . }}',
  '{{ with .Values.a }}{{ else if .Values.b }}{{ . }}{{ end }}',
  '{{ $_ := set . "a" 1 }}',
  '{{ $all := dict $key . }}',
  '{{ define "h" }}{{ .top }}{{ end }}{{ template "h" dict "top" $ }}',
  '{{ end }}',
  '{{ (.Values.a }}',
])('%s cannot be followed', (template) => {
  expect(pathsOf(template)).toBeUndefined()
})

test.each([
  [['a'], false],
  [['a', 'b'], false],
  [['a', 'b', 'c'], false],
  [['a', 'c'], true],
  [['a.b'], true],
  [['b'], true],
])('whether a chart that reads a.b ignores %j: %s', (path, expected) => {
  expect(ignores('{{ .Values.a.b }}', ...path)).toBe(expected)
})

const MANY = 50_000
const numbered = (make) => Array.from({ length: MANY }, (_, index) => make(index)).join('')

test.each([
  ['actions', numbered((index) => `{{ .Values.a${index} }}`), true],
  ['open blocks', '{{ if 1 }}'.repeat(MANY) + '{{ end }}'.repeat(MANY), true],
  ['operands', `{{ list ${'.Values.a '.repeat(MANY)}}}`, true],
  ['escapes', `{{ "${'\\"'.repeat(MANY)}" }}`, true],
  ['steps', `{{ ${'.Values'.repeat(MANY)} }}`, false],
  ['brackets', `{{ ${'('.repeat(MANY)}1${')'.repeat(MANY)} }}`, false],
  [
    'variables that pass the root back',
    `${numbered((n) => `{{ $v${n + 1} = $v${n} }}`)
      .split(/(?={{)/)
      .reverse()
      .join('')}{{ $v0 = . }}`,
    false,
  ],
])('a template with very many %s gets an answer', (_, template, expected) => {
  expect(ignores(template, 'other')).toBe(expected)
})
