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
