import { hasLookupOutsideSecret } from '../../../src/secrets/lookups.ts'

const HELPERS = `{{- define "name" }}web{{ end }}
{{- define "stored" }}{{ (lookup "v1" "Secret" .Release.Namespace "db").data.word }}{{ end }}
{{- define "url" }}db://{{ include "stored" . | b64dec }}@{{ include "url" . }}{{ end }}`

test.each([
  ['kind: ConfigMap\nx: {{ lookup "v1" "Secret" "a" "b" }}', true],
  ['kind: ConfigMap\nx: {{ lookup "v1" $kind "a" "b" }}', true],
  ['kind: ConfigMap\nx: {{ include "url" . }}', true],
  ['kind: Secret\n---\nkind: ConfigMap\nx: {{ template "stored" . }}', true],
  ['{{ $old := include "stored" . }}\n---\nkind: ConfigMap\nx: {{ $old }}', true],
  ['{{ with lookup "v1" "Secret" "a" "b" }}\n---\nkind: ConfigMap\nx: {{ .data.x }}{{ end }}', true],
  ['{{ $old := include "stored" . }}\nkind: Secret\n---\nkind: ConfigMap\nx: {{ $old }}', true],
  ['{{ $old := include "stored" . }}\nkind: Secret\nx: {{ $old }}\n---\nkind: ConfigMap', false],
  ['{{ $old := include "stored" . }}\n---\nkind: Secret\nx: {{ $old }}', false],
  ['kind: Secret\nx: {{ include "url" . }}', false],
  ['kind: ConfigMap\nx: {{ include "name" . }} {{ lookup "v1" "Service" "a" "b" }}', false],
])('whether %j can copy a Secret: %s', (template, expected) => {
  const files = new Map([
    ['charts/common/templates/_helpers.tpl', HELPERS],
    ['templates/all.yaml', template],
  ])
  expect(hasLookupOutsideSecret(files)).toBe(expected)
})

test.each([
  ['url: "{{ lookup \\"v1\\" \\"Secret\\" \\"a\\" \\"b\\" }}"', true],
  [`url: '{{ include "url" . }}'`, true],
  [`# url: '{{ include "url" . }}'`, false],
  ['ip: "{{ lookup \\"v1\\" \\"Service\\" \\"a\\" \\"b\\" }}"', false],
])('whether the default %s can copy a Secret: %s', (values, expected) => {
  const files = new Map([
    ['templates/_helpers.tpl', HELPERS],
    ['values.yaml', values],
  ])
  expect(hasLookupOutsideSecret(files)).toBe(expected)
})

test.each([
  ['files/app.conf', 'word={{ include "stored" . }}', true],
  ['README.md', 'Write {{ include "stored" . }}.', false],
  ['templates/_objects.tpl', '{{ define "a" }}\nkind: ConfigMap\nx: {{ include "stored" . }}{{ end }}', true],
  ['templates/_objects.tpl', '{{ define "a" }}\nkind: Secret\nx: {{ include "stored" . }}{{ end }}', false],
])('whether %s with %j can copy a Secret: %s', (path, text, expected) => {
  const files = new Map([
    ['templates/_helpers.tpl', HELPERS],
    [path, text],
  ])
  expect(hasLookupOutsideSecret(files)).toBe(expected)
})
