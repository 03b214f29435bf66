// Each case has a fault, and makes the edit that its message words on the line that its finding names. All cases
// are validated in one run, and again after the edits, when nothing may be left.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { stringify } from 'yaml'
import { runAction } from '../support/action.js'
import { folder, write } from '../support/bed.js'
import { chartAt, crdText } from '../support/charts.js'

const chart = (name, template, values = '{}', path = name, more = {}) =>
  chartAt(path, {
    name,
    version: '1.0.0',
    files: {
      'templates/configmap.yaml': null,
      'templates/all.yaml': template,
      'values.yaml': values,
      ...more,
    },
  })

/** Each part is a line of YAML, at the depth that its name says. */
const deployment = ({ spec = '', pod = '', container = '', image = 'web:1' }) => `apiVersion: apps/v1
kind: Deployment
metadata: { name: {{ .Release.Name }} }
spec:
  ${spec}
  selector: { matchLabels: { app: {{ .Release.Name }} } }
  template:
    metadata: { labels: { app: {{ .Release.Name }} } }
    spec:
      ${pod}
      containers:
        - name: main
          image: ${image}
          ${container}
`
const service = (spec) =>
  `apiVersion: v1\nkind: Service\nmetadata: { name: {{ .Release.Name }} }\nspec:\n  ports: [{ port: 80 }]\n  ${spec}\n`
const PROBED = deployment({ container: 'livenessProbe: {{ toJson .Values.livenessProbe }}' })
const HTTP = 'livenessProbe: { httpGet: { port: 80 } }'

/** A release with a chart of its own, whose template the edit changes. */
const inTemplate = (rule, says, template, edit, values) => (name) => ({
  ...{ rule, says, file: `${name}/templates/all.yaml`, files: chart(name, template) },
  releases: `- { name: ${name}, chart: ../${name}, values: [${values ?? '{}'}] }`,
  edit,
})
const replacing =
  (from, to) =>
  (text, { line }) =>
    text
      .split('\n')
      .map((row, index) => (index + 1 === line ? row.replace(from, to) : row))
      .join('\n')
const removing = replacing(/.*/, '')

/** A custom resource whose CRD a later release brings. */
const misordered = (early, late) => (name) => ({
  rule: 'crd-order',
  says: /Add "(.+)" to the needs/,
  files: {
    ...chart(
      name,
      `apiVersion: ${name}.example.com/v1\nkind: Widget\nmetadata: { name: {{ .Release.Name }} }`,
    ),
    ...chart(`${name}-crd`, crdText({ group: `${name}.example.com` })),
  },
  releases: `- { name: ${name}, chart: ../${name}, ${early} }\n- { name: ${name}-crd, chart: ../${name}-crd, ${late} }`,
  edit: (text, finding, [, need]) => replacing('{ ', `{ needs: ["${need}"], `)(text, finding),
})

const CASES = {
  'needs-context': misordered('kubeContext: eu', 'kubeContext: eu'),
  'needs-both': misordered('kubeContext: eu, namespace: a', 'kubeContext: eu, namespace: b'),
  'needs-no-namespace': misordered('namespace: a', ''),
  'needs-context-mixed': misordered('kubeContext: eu, namespace: a', 'kubeContext: eu'),
  'too-far-out': inTemplate(
    'invalid-field',
    /It belongs under spec\.template\.spec\./,
    deployment({ spec: 'priorityClassName: {{ .Values.priorityClassName }}' }),
    (text, { line }) => deployment({ pod: text.split('\n')[line - 1].trim() }),
    '{ priorityClassName: system-node-critical }',
  ),
  'too-far-in': inTemplate(
    'invalid-field',
    /It belongs under spec\./,
    deployment({ container: 'replicas: {{ .Values.replicas }}' }),
    (text, { line }) => deployment({ spec: text.split('\n')[line - 1].trim() }),
    '{ replicas: 3 }',
  ),
  'one-level-in': inTemplate(
    'invalid-field',
    /one level further out/,
    deployment({ container: 'hostname: {{ .Values.hostname }}' }),
    (text, { line }) => deployment({ pod: text.split('\n')[line - 1].trim() }),
    '{ hostname: front }',
  ),
  'misspelt-key': inTemplate(
    'invalid-field',
    /Did you mean "(\w+)"/,
    deployment({ pod: 'hostnmae: {{ .Values.hostname }}' }),
    (text, finding, [, meant]) => replacing('hostnmae', meant)(text, finding),
    '{ hostname: front }',
  ),
  'no-such-key': inTemplate('invalid-field', /Remove it\./, deployment({ pod: 'colour: blue' }), removing),
  'only-for-jobs': inTemplate(
    'invalid-field',
    /Remove it\./,
    deployment({ pod: 'activeDeadlineSeconds: 5' }),
    removing,
  ),
  'number-in-quotes': inTemplate(
    'invalid-field',
    /Remove the quotes/,
    deployment({ spec: 'replicas: "2"' }),
    replacing(/"/g, ''),
  ),
  'headless-node-port': inTemplate(
    'invalid-field',
    /Remove it\./,
    service('type: NodePort\n  clusterIP: None'),
    removing,
  ),
  'port-in-quotes': inTemplate(
    'probe-port',
    /Remove the quotes/,
    deployment({ container: 'livenessProbe: { httpGet: { port: "80" } }' }),
    replacing(/"/g, ''),
  ),
  'image-scheme': inTemplate(
    'image-invalid',
    /Remove the scheme/,
    deployment({ image: 'https://example.com/web:1' }),
    replacing('https://', ''),
  ),
  'two-handlers': (name) => ({
    ...{ rule: 'probe-port', says: /set the unwanted one to null/, files: chart(name, PROBED, HTTP) },
    releases: `- { name: ${name}, chart: ../${name}, values: [{ livenessProbe: { tcpSocket: { port: 81 } } }] }`,
    edit: replacing('tcpSocket', 'httpGet: null, tcpSocket'),
  }),
  'null-for-subchart': (name) => ({
    rule: 'probe-port',
    says: /has no effect, because Helm 4 drops .* Set (\S+) to null in the release's values/,
    files: {
      ...chart(name, '', 'sub: { livenessProbe: { httpGet: null, tcpSocket: { port: 81 } } }'),
      ...chart('sub', PROBED, HTTP, `${name}/charts/sub`),
    },
    file: `${name}/values.yaml`,
    editsRelease: true,
    releases: `- { name: ${name}, chart: ../${name} }`,
    edit: (text, _, [, path]) =>
      text.replace(
        ' }',
        `, values: [${path.split('.').reduceRight((value, key) => `{ ${key}: ${value} }`, 'null')}] }`,
      ),
  }),
  'null-not-read': (name) => ({
    rule: 'probe-port',
    says: /does not take httpGet from there\. Remove your tcpSocket/,
    files: chart(
      name,
      deployment({
        container:
          'livenessProbe: {{ merge (dict "httpGet" (dict "port" 80)) .Values.livenessProbe | toJson }}',
      }),
      'livenessProbe: { httpGet: {} }',
    ),
    releases: `- { name: ${name}, chart: ../${name}, values: [{ livenessProbe: { httpGet: null, tcpSocket: { port: 81 } } }] }`,
    edit: replacing(', tcpSocket: { port: 81 }', ''),
  }),
  'renders-nothing': (name) => ({
    ...{ rule: 'empty-render', says: /mark it "(.+)"/, files: chart(name, '') },
    releases: `- { name: ${name}, chart: ../${name} }`,
    edit: (text, finding, [, setting]) => replacing('{ ', `{ ${setting}, `)(text, finding),
  }),
}

const cases = Object.entries(CASES).map(([name, make]) => ({
  name,
  state: `helmfile.d/${name}.yaml`,
  ...make(name),
}))
const validate = (dir) => runAction(dir, { 'kube-version': '1.34' })
let dir, before, after

beforeAll(async () => {
  dir = folder(
    Object.assign(
      {},
      ...cases.map(({ files, state, releases }) => ({ ...files, [state]: `releases:\n${releases}\n` })),
    ),
  )
  before = await validate(dir)
  for (const { name, says, edit, state, editsRelease } of cases) {
    const finding = before.report.findings.find(({ release }) => release === name)
    const words = says.exec(finding?.message)
    const file = editsRelease ? state : finding?.file
    if (words) write(dir, { [file]: edit(readFileSync(join(dir, file), 'utf8'), finding, words) })
  }
  after = await validate(dir)
})

test.each(cases)('$name: the edit that $rule words mends it', ({ name, rule, says, state, file = state }) => {
  const own = ({ report }) => report.findings.filter(({ release }) => release === name)
  expect(own(before)).toEqual([expect.objectContaining({ rule, file, message: expect.stringMatching(says) })])
  expect(own(after)).toEqual([])
})

test('the stack is green after the edits', () => {
  expect([before.code, after.code, after.report.findings]).toEqual([1, 0, []])
})

test('the users of two CRDs that come too late get one finding for each CRD, whose edit mends them all', async () => {
  const users = ['a', 'b', 'c']
  const kinds = ['Widget', 'Gadget']
  const files = {
    ...chart(
      'user',
      kinds
        .map((kind) => `apiVersion: example.com/v1\nkind: ${kind}\nmetadata: { name: {{ .Release.Name }} }`)
        .join('\n---\n'),
    ),
    ...chart('crds', kinds.map((kind) => crdText({ kind })).join('---\n')),
  }
  const run = (needs) => {
    const releases = [
      ...users.map((name) => ({ name, chart: './user', needs })),
      { name: 'crds', chart: './crds' },
    ]
    return validate(
      folder({ ...files, 'helmfile.yaml': stringify({ releases }, { aliasDuplicateObjects: false }) }),
    )
  }
  const { report, statuses } = await run([])
  const message = expect.stringMatching(
    /Add "crds" to the needs of a\. The same holds for 2 more objects, in releases b, c\.$/,
  )
  expect(report.findings).toMatchObject([{ message }, { message }])
  expect(statuses).toEqual({ a: 'invalid', b: 'invalid', c: 'invalid', crds: 'valid' })
  expect((await run(['crds'])).report.findings).toEqual([])
})
