// Pairs of values for one chart: those that helm renders alike, and those that it tells apart in ways easy to miss.
import { join } from 'node:path'
import { parseFlags } from '../../src/helm/call.ts'
import { describeChart } from '../../src/helm/chart.ts'
import { plainJob } from '../../src/helm/job.ts'
import { readValues } from '../../src/helm/values.ts'
import { folder } from './bed.js'

export const metadata = (name, rest = '') => `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n${rest}\n`

/** A chart whose one object holds whatever `template` prints. */
export function chartOf(template, files) {
  return describeChart(
    folder({
      'Chart.yaml': metadata('web'),
      'templates/_body.tpl': template,
      'templates/out.yaml':
        'kind: Out\ntext: {{ include (print .Template.BasePath "/_body.tpl") . | toJson }}',
      ...files,
    }),
  )
}

/** `values` is the text of a values file, or a list of them. */
export function jobOf(chart, values, more = [], root = folder()) {
  const texts = [values].flat()
  const cwd = folder({ ...texts })
  const { flags } = parseFlags([...texts.map((_, index) => `--values=${join(cwd, String(index))}`), ...more])
  const release = { environment: 'default', namespace: 'shop', name: 'web' }
  const job = plainJob({ root, options: { workingDirectory: cwd } }, release, chart)
  return { ...job, values: readValues({ flags, cwd }, root) }
}

/** Unless a case has values of its own, `a.x` changes. */
export function jobsOf({ template = '', files, flags, values = ['a: {x: 1, z: 0}', 'a: {x: 2, z: 0}'] }) {
  const chart = chartOf(template, files)
  return values.map((side) => jobOf(chart, side, flags))
}

const HELPER = '{{ define "h" }}{{ .Values.a.x }}{{ end }}'
const TPL = '{{ tpl .Values.text . }}'
const tplOf = (name, text) => ({ template: `{{ tpl (.Files.Get "${name}") . }}`, files: { [name]: text } })
const toggled = (text) => [true, false].map((state) => text.replace('?', state))

function withSubchart(dependency, values, { name = 'sub', template, files } = {}) {
  return {
    template,
    values,
    files: {
      'Chart.yaml': metadata('web', `dependencies: [{name: ${name}, version: 1.0.0, ${dependency}}]`),
      'charts/sub/Chart.yaml': metadata(name),
      'charts/sub/templates/out.yaml': 'kind: Sub\ntext: a{{ .Values.own }}{{ .Values.global.all }}',
      ...files,
    },
  }
}

const asCases = (table) =>
  Object.entries(table).map(([name, one]) => [name, typeof one === 'string' ? { template: one } : one])

export const ALIKE = asCases({
  'a neighbour is read': '{{- .Values.a.z -}} {{ $.Values.b | default "}}" }}',
  'a neighbour is looked up': '{{ index .Values.a "z" }}{{ get .Values "b" }}{{ hasKey .Values.a "w" }}',
  'a comment, a string and plain text name it': '{{/* {{ .Values.a.x }} */}}{{ ".Values.a.x" }} .Values.a.x',
  'a dot that is not the root is printed':
    '{{ with .Values.b }}{{ . }}{{ end }}{{ range .Values.b }}{{ . }}{{ end }}',
  'the root is handed on':
    '{{ define "h" }}{{ .top.Values.a.z }}{{ end }}{{ $r := . }}{{ include "h" (dict "top" $r) }}',
  'tpl is given plain text': { template: TPL, files: { 'values.yaml': '# {{ .Values.a.x }}\ntext: plain' } },
  'a template in the values is out of reach': {
    template: '{{ tpl "plain" . }}',
    values: toggled('{a: ?, text: "{{ .Values.a }}"}'),
  },
  'a file that is only copied looks like a template': {
    template: '{{ .Files.Get "files/templates/a" }}',
    files: { 'files/templates/a': '{{ toYaml . }}' },
  },
  'only the layout differs': { template: '{{ .Values }}', values: ['a: {x: 1}', '# Mine\n---\na:\n  x: 1'] },
  'a key comes and goes': { template: '{{ .Values.a }}', values: ['{a: 1, b: 1}', '{a: 1, c: null}'] },
  'a subchart with a schema gets other values': withSubchart('condition: sub.enabled', undefined, {
    files: { 'charts/sub/values.schema.json': '{"required": ["global"]}' },
  }),
})

/** A case with `only` differs on that major version of helm alone. */
export const DIFFERENT = asCases({
  'its parent is read': '{{ toJson .Values.a }}',
  'a key below it is read': { template: '{{ .Values.a.x }}', values: ['a: {}', 'a: null'] },
  'all values are read': '{{ $v := .Values }}{{ $v.a.x }}',
  'it is read past a bracket': '{{ ((.).Values).a.x }}',
  'a computed key is looked up': '{{ index .Values.a (lower "X") }}',
  'an escaped key is looked up': '{{ index .Values.a "\\x78" }}',
  'a key with a dot is looked up': { template: '{{ get .Values "a.b c" }}', values: toggled('a.b c: ?') },
  'a key is not ASCII': { template: '{{ .Values.größe }}', values: toggled('größe: ?') },
  'a keyword touches its operand': '{{ with.Values.a }}{{ .x }}{{ end }}',
  'a comment starts with a slash': '{{/*/ ` */}}{{ .Values.a.x }}{{/* ` */}}',
  'the root is printed': '{{ toJson . }}',
  'the root is indexed': '{{ index $ "Values" "a" }}',
  'the root is ranged over':
    '{{ range $key, $one := . }}{{ if eq $key "Values" }}{{ $one }}{{ end }}{{ end }}',
  'a method of the values reads it': '{{ .Values.PathValue "a.x" }}',
  'a method of the root reads it': '{{ (.Table "Values").a.x }}',
  'a method of the root prints it': '{{ $.YAML }}',
  'the root is the dot of an else': '{{ range .Values.b }}{{ else }}{{ toJson . }}{{ end }}',
  'the root is the dot of an else with': '{{ with .Values.b }}{{ else with $ }}{{ toJson . }}{{ end }}',
  'a variable gets the root after its use':
    '{{ $r := 0 }}{{ range until 2 }}{{ toJson $r }}{{ $r = $ }}{{ end }}',
  'a helper reads it': `${HELPER}{{ template "h" . }}`,
  'a helper with a computed name prints the root':
    '{{ define "h" }}{{ toJson . }}{{ end }}{{ . | include (lower "H") }}',
  'a block prints the root': '{{ block "h" . }}{{ toJson . }}{{ end }}',
  'a dict has the root': '{{ toJson (dict "top" .).top }}',
  'a dict has the root as its values': '{{ (dict "Values" .).Values.Values.a.x }}',
  'a list has the root': '{{ toJson (first (list .)) }}',
  'the chart is random': '{{ randAlpha 20 }}',
  'tpl is given a default': { template: TPL, files: { 'values.yaml': 'text: "\\x7b{ .Values.a.x }}"' } },
  'tpl is given a value': { template: TPL, values: toggled('{a: ?, text: "{{ .Values.a }}"}') },
  'tpl is given a flag': { template: TPL, flags: ['--set=text=\\{\\{ .Values.a.x \\}\\}'] },
  'tpl is given a string': '{{ tpl (printf "{%s}" "{ .Values.a.x }") . }}',
  'tpl is given what was decoded': `{{ tpl (b64dec "${btoa('{{ .Values.a.x }}')}") . }}`,
  'tpl is given a file': tplOf('files/a.conf', '{{ .Values.a.x }}'),
  'tpl is given a file named like the defaults': tplOf('files/values.yaml', '# {{ .Values.a.x }}'),
  'tpl is given an edited file from a folder named templates': {
    template: '{{ tpl (.Files.Get "files/templates/a" | replace "NAME" "a") . }}',
    files: { 'files/templates/a': '{{ .Values.NAME.x }}' },
  },
  'the notes fail': {
    files: { 'templates/NOTES.txt': '{{ if eq .Values.a.x 2.0 }}{{ fail "no" }}{{ end }}' },
  },
  'the schema refuses it': {
    files: { 'values.schema.json': '{"properties": {"a": {"properties": {"x": {"maximum": 1}}}}}' },
  },
  'a subchart reads it': withSubchart('', toggled('sub: {own: ?}')),
  'a subchart reads it under an alias': withSubchart('alias: other', toggled('other: {own: ?}')),
  'a subchart with an odd name reads it': withSubchart('', toggled('c++: {own: ?}'), { name: 'c++' }),
  'it is global': withSubchart('', toggled('global: {all: ?}')),
  'it is a tag': withSubchart('tags: [extra]', toggled('tags: {extra: ?}')),
  'it is a second condition': withSubchart('condition: "b.c,d.e"', toggled('d: {e: ?}')),
  'it is a condition with an odd key': withSubchart(
    'condition: team/größe.use',
    toggled('team/größe: {use: ?}'),
  ),
  'a library reads it': withSubchart('', undefined, {
    template: '{{ include "h" . }}',
    files: {
      'charts/sub/Chart.yaml': metadata('sub', 'type: library'),
      'charts/sub/templates/_h.tpl': HELPER,
    },
  }),
  'a later file has it': {
    template: '{{ .Values.a }}',
    values: [
      ['a: 1', 'a: 2'],
      ['a: 1', 'b: 2'],
    ],
  },
  'a flag cannot be set below it': { flags: ['--set=a.x.deep=1'], values: ['a: {x: {}}', 'a: {x: 1}'] },
  'it is no number that helm takes': { values: ['a: 1', 'a: .inf'] },
  'its key is null': { values: ['a: 1', '~: 1'] },
  'it does not fit its tag': { values: ['a: 1', 'a: !!int one'] },
  'it stands on the line of a marker': { values: ['a: 1', '--- {a: 2}'], only: 4 },
  'it moves to a second document': {
    template: '{{ .Values.a }}',
    values: ['a: 1', 'b: 1\n---\na: 1'],
    only: 3,
  },
  'it follows an empty document': {
    template: '{{ .Values.a }}',
    values: ['a: 1', '---\n# Mine\n---\na: 1'],
    only: 3,
  },
})
