// A release and an edit of it, drawn from a seed. Each is a state file with its own charts and values.
import * as fc from 'fast-check'
import { stringify } from 'yaml'

/** Takes any object as it is, so that every scalar reaches the API server. */
export const OPEN_CRD = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'things.example.com' },
  spec: {
    ...{ group: 'example.com', scope: 'Namespaced', names: { kind: 'Thing', plural: 'things' } },
    versions: [
      {
        ...{ name: 'v1', served: true, storage: true },
        schema: { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } },
      },
    ],
  },
}

// prettier-ignore
const SCALARS = [
  'a', '"a"', '"a"#c', '"b"#c', "'a'#c", '!!binary YQ==', '!!binary Yg==', '!Ref a', '!Ref b', '"it\\\'s"', '!!str 1', '1', '"1"', '1.0', '1.10',
  '0400', '400', '0x10', '1_000', '1e3', 'yes', '"yes"', 'true', 'off', '~', '""', '12:30', '2001-01-01', '[a, b]', '[b, a]', '{ a: 1 }',
  '1234567890123456789', '1234567890123456790', '&x a', '{ <<: { a: 1 }, a: 2 }', '{ a: 1, <<: { a: 2 } }', '"a\\u00a0"', '"a "',
  '|# c\n    a', '|\n    a', '|-\n    a', '|+\n    a\n', '|+\n    a\n\n', '>\n    a\n    b', '[a,\n  b]', '"a\n  b"',
]
// prettier-ignore
const VALUES = [
  '', 'colour: red', 'colour: "red"# live', 'colour: "blue"# live', 'colour: null', 'size: 2', 'size: 4417302', 'size: 0x10', 'colour: yes',
  'nested: { a: 2 }', 'nested: { b: null }', 'nested: null', 'list: [2, 1]', 'extra: true', 'sub: { word: given }', 'sub: { enabled: false }',
  'onUpgrade: b', 'ifServed: b', '\uFEFFcolour: green\r\n', 'unread: 1',
]
const PATCHES = [[], ['a'], ['b'], ['a', 'b'], ['b', 'a']]
const one = (...options) => fc.constantFrom(...options)
const mostly = (usual, ...others) => fc.oneof({ weight: 2, arbitrary: fc.constant(usual) }, one(...others))

const PARTS = {
  scalar: one(...SCALARS),
  isScalarLast: fc.boolean(),
  field: one('a', 'b'),
  valuesFile: one(...VALUES),
  inlineValues: one({}, { colour: 'inline' }, { size: 3 }, { nested: { c: 1 } }, { list: [] }),
  set: mostly(
    [],
    [{ name: 'size', value: 5 }],
    [{ name: 'list[1]', value: 'x' }],
    [{ name: 'colour', file: 'set.txt' }],
  ),
  setFile: one('one', 'two'),
  defaults: one('size: 1', 'size: 7', 'size: 1\nadded: new'),
  chartFile: one('one', 'two', 'two\n'),
  ignoresFile: mostly(false, true),
  chartVersion: mostly('1.0.0', '1.0.1'),
  appVersion: one('1', '2'),
  podLabel: one('blue', 'green'),
  hook: mostly(undefined, 'a', 'b'),
  dependency: mostly(undefined, 'folder', 'repository 1.0.0', 'repository 1.1.0', 'ad hoc'),
  dependencyWord: one('a', 'b'),
  patches: mostly([], ...PATCHES),
  jsonPatch: mostly(undefined, undefined, 'a', 'b'),
  forceNamespace: mostly(undefined, undefined, 'forced-a', 'forced-b'),
  helmDefaults: mostly(
    {},
    { reuseValues: true },
    { syncArgs: ['--set', 'size=8'] },
    { args: ['--set=size=9'] },
    { args: ['--reset-values=false', '--reset-then-reuse-values'] },
  ),
}

const CASE = fc.record({
  before: fc.record(PARTS),
  other: fc.record(PARTS),
  edited: fc.uniqueArray(one(...Object.keys(PARTS), 'scalar', 'scalar', 'valuesFile', 'patches'), {
    minLength: 1,
    maxLength: 2,
  }),
})

const isEdit = ({ before, other, edited }) => edited.every((part) => before[part] !== other[part])

export async function drawCase(seed) {
  const [{ before, other, edited }] = await fc.sample(fc.noBias(CASE.filter(isEdit)), { seed, numRuns: 1 })
  const after = { ...before, ...Object.fromEntries(edited.map((part) => [part, other[part]])) }
  return {
    name: `seed-${seed}`,
    before,
    after,
    edit: edited.map((part) => [part, before[part], after[part]]),
  }
}

const configMap = (suffix, data, annotations = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata: { name: {{ .Release.Name }}${suffix}${annotations} }\ndata:\n${data}\n`

/** The chart that the repository serves as a dependency. */
export const subchart = (version, word = version) => ({
  name: 'sub',
  version,
  files: {
    'values.yaml': `word: "${word}"\n`,
    'templates/configmap.yaml': configMap('-sub', '  word: {{ .Values.word | quote }}'),
  },
})

const MAIN = configMap(
  '',
  `  values: {{ pick .Values "colour" "size" "nested" "list" "added" | toJson | quote }}
  file: {{ .Files.Get "file.txt" | quote }}
  app: {{ .Chart.AppVersion | quote }}`,
)
const CONDITIONAL = `{{- if .Release.IsUpgrade }}{{ with .Values.onUpgrade }}
${configMap('-upgraded', '  value: {{ . }}').replace('.Release', '$.Release')}{{ end }}{{ end }}
---
{{- if .Capabilities.APIVersions.Has "example.com/v1" }}{{ with .Values.ifServed }}
${configMap('-served', '  value: {{ . }}').replace('.Release', '$.Release')}{{ end }}{{ end }}
`

/** The files of one side of a case. */
export function caseFiles(name, parts, repositoryUrl) {
  const { dependency = '', hook, scalar } = parts
  const [source, version = '1.0.0'] = dependency.split(' ')
  const repository = { folder: 'file://../sub', repository: repositoryUrl }[source]
  const fields = [`  x: ${scalar}`, `  field: ${parts.field}`]
  const target = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: parts.forceNamespace } }
  const isPatched =
    parts.patches.length > 0 || parts.jsonPatch || parts.forceNamespace || dependency === 'ad hoc'
  const release = {
    ...{ name, namespace: 'generated', chart: `../${name}/chart`, forceNamespace: parts.forceNamespace },
    values: [`../${name}/values.yaml`, parts.inlineValues],
    set: parts.set.map((item) => (item.file ? { ...item, file: `../${name}/${item.file}` } : item)),
    strategicMergePatches: parts.patches.map((value) => ({ ...target, data: { patched: value } })),
    jsonPatches: [parts.jsonPatch ?? []].flat().map((value) => ({
      target: { version: 'v1', kind: 'ConfigMap', name },
      patch: [{ op: 'add', path: '/data/json', value }],
    })),
    dependencies: dependency === 'ad hoc' ? [{ chart: 'acme/sub', version: '1.0.0' }] : [],
  }
  const files = {
    'values.yaml': `${parts.valuesFile}\n`,
    'set.txt': parts.setFile,
    'sub/Chart.yaml': 'apiVersion: v2\nname: sub\nversion: 1.0.0\n',
    ...Object.fromEntries(
      Object.entries(subchart('1.0.0', parts.dependencyWord).files).map(([path, text]) => [
        `sub/${path}`,
        text,
      ]),
    ),
    'chart/Chart.yaml': stringify({
      ...{ apiVersion: 'v2', name: 'app', version: parts.chartVersion, appVersion: parts.appVersion },
      dependencies: repository && [{ name: 'sub', version, repository, condition: 'sub.enabled' }],
    }),
    'chart/.helmignore': parts.ignoresFile ? '*.txt\n' : '',
    'chart/file.txt': parts.chartFile,
    'chart/values.yaml': `colour: none\nnested: { a: 1, b: 1 }\nlist: [1, 2]\n${parts.defaults}\n`,
    'chart/templates/main.yaml': MAIN,
    'chart/templates/extra.yaml': `{{- if .Values.extra }}\n${configMap('-extra', '  a: b')}{{- end }}`,
    // helmfile renders a patched chart as an install and without the cluster, and keeps the result.
    'chart/templates/conditional.yaml': isPatched ? '' : CONDITIONAL,
    'chart/templates/thing.yaml': `apiVersion: example.com/v1
kind: Thing
metadata: { name: {{ .Release.Name }}, labels: { version: ${parts.podLabel} } }
spec:
${(parts.isScalarLast ? fields.toReversed() : fields).join('\n')}
`,
    'chart/templates/hook.yaml': hook
      ? configMap('-hook', `  value: ${hook}`, ', annotations: { helm.sh/hook: "pre-install,pre-upgrade" }')
      : '',
  }
  return {
    ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text])),
    [`helmfile.d/${name}.yaml`]: stringify({
      repositories: dependency === 'ad hoc' ? [{ name: 'acme', url: repositoryUrl }] : [],
      helmDefaults: parts.helmDefaults,
      releases: [release],
    }),
  }
}
