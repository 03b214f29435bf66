import { parseManifests } from '../../../../src/base/manifest.ts'
import { Secrets } from '../../../../src/base/secrets/secrets.ts'
import { describeChange } from '../../../../src/report/diff/describe.ts'
import { times } from '../../../support/reports.js'
import { stepBetween } from '../../../support/step.js'

const side = (documents, version = '1.0.0') => ({
  version,
  opaque: false,
  objects: parseManifests(
    documents.map((body) => (typeof body === 'string' ? body : JSON.stringify(body))).join('\n---\n'),
  ),
})
const compare = (before, after) => describeChange(stepBetween(before, after), new Secrets())
const between = (before, after) => compare(before && side(before), after && side(after))
const thing = (name, fields, metadata) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, ...metadata },
  ...fields,
})
const annotated = (name, key, value, fields) => thing(name, fields, { annotations: { [key]: value } })
const listed = ({ objects }) => objects.map(({ action, name }) => `${action} ${name}`)
const diffOf = (before, after) => between([thing('a', before)], [thing('a', after)]).objects[0].diff

test('an install and a delete list their objects, without contents or tests', () => {
  const objects = [thing('a', { data: { x: '1' } }), annotated('t', 'helm.sh/hook', 'test')]
  const a = { kind: 'ConfigMap', namespace: 'shop', name: 'a' }
  expect(between(undefined, objects)).toEqual({
    action: 'install',
    toVersion: '1.0.0',
    objects: [{ action: 'added', ...a }],
  })
  expect(between(objects, undefined)).toEqual({
    action: 'delete',
    fromVersion: '1.0.0',
    objects: [{ action: 'removed', ...a }],
    deletes: [a],
  })
})

test('formatting, comments and the order of keys and objects are no change', () => {
  const yaml = "# note\nkind: ConfigMap\ndata:\n  z: 'b'\n  x: a\napiVersion: v1\nmetadata: {name: a}"
  const change = between([thing('a', { data: { x: 'a', z: 'b' } }), thing('b')], [thing('b'), yaml])
  expect(change).toMatchObject({ action: 'unchanged', objects: [] })
})

test.each([
  ['1.9.0', '1.10.0', undefined],
  ['1.10.0', 'v1.9.0', true],
  ['1.0.0', '1.0.0-rc.1', true],
  ['2.1', '2.0', true],
  ['1.0.0', '', undefined],
])('from %j to %j is an upgrade, with downgrade %s', (from, to, downgrade) => {
  const change = compare(side([], from), side([], to))
  expect([change.action, change.downgrade]).toEqual(['upgrade', downgrade])
})

test('objects match by group, kind, namespace and name', () => {
  const api = (name, apiVersion) => thing(name, { apiVersion })
  const before = [api('a', 'x.io/v1'), api('b', 'x.io/v1'), thing('c'), thing('d')]
  const after = [
    api('a', 'x.io/v2'),
    api('b', 'y.io/v1'),
    thing('c', {}, { namespace: 'shop' }),
    thing('d', {}, { namespace: 'other' }),
  ]
  expect(listed(between(before, after))).toEqual([
    'changed a',
    'added b',
    'changed c',
    'added d',
    'removed b',
    'removed d',
  ])
})

test('hooks are compared, also two of one name, but an uninstall does not remove them', () => {
  const hook = (event, x) => annotated('job', 'helm.sh/hook', event, { data: { x } })
  const before = [hook('pre-install', 'a'), hook('pre-upgrade', 'b')]
  expect(listed(between(before, before.toReversed()))).toEqual([])
  expect(listed(between(before, [hook('pre-install', 'c'), before[1]]))).toEqual(['changed job'])
  expect(listed(between(before, undefined))).toEqual([])
})

test.each([[[]], [undefined]])('an object that helm keeps is not called removed (after: %j)', (after) => {
  const change = between([annotated('data', 'helm.sh/resource-policy', 'keep')], after)
  expect(change).toMatchObject({ action: after ? 'upgrade' : 'delete', objects: [] })
  expect(change.note).toMatch(/leaves 1 object.*ConfigMap\/data/)
})

test.each([
  ['a pod template', (labels) => ({ template: { metadata: { labels } } }), true],
  ['a selector', (labels) => ({ selector: { matchLabels: labels } }), false],
  ['a claim template', (labels) => ({ volumeClaimTemplates: [{ metadata: { labels } }] }), false],
  [
    'the company of another label',
    (labels) => ({ metadata: { labels: { ...labels, tier: labels.chart } } }),
    false,
  ],
])('version labels in %s fold away: %#', (_, spec, folds) => {
  const at = (version) => {
    const labels = { 'helm.sh/chart': `web-${version}`, chart: version, 'app.kubernetes.io/version': version }
    return [thing('a', { spec: spec(labels) }, { labels })]
  }
  const [{ labelsOnly = false, diff }] = between(at('1'), at('2')).objects
  expect([labelsOnly, diff === undefined]).toEqual([folds, folds])
})

test('a diff is unified hunks with three lines of context, headed by their path', () => {
  const file = (changed) => ({
    data: { file: times(20, (line) => (changed.includes(line) ? 'new' : `line ${line}`)).join('\n') },
  })
  const hunk = (line) => [
    `@@ -${line + 1},7 +${line + 1},7 @@ data.file`,
    ...[-3, -2, -1].map((step) => `     line ${line + step}`),
    `-    line ${line}`,
    '+    new',
    ...[1, 2, 3].map((step) => `     line ${line + step}`),
  ]
  expect(diffOf(file([]), file([4, 14])).split('\n')).toEqual([...hunk(4), ...hunk(14)])
})

test.each([
  [1, '1', '+x: "1"'],
  [true, 'true', '+x: "true"'],
  [null, '', '+x: ""'],
  [{}, [], '+x: []'],
  ['a\nb', 'a\nb\n', '+x: |'],
  ['a\nb', 'a\r\nb', '+  a\\u{d}'],
  [[['a'], 'b'], [['a', 'b']], '+    - b'],
])('the change from %j to %j can be seen', (before, after, line) => {
  expect(diffOf({ x: before }, { x: after }).split('\n')).toContain(line)
})

test('a dashboard on one line shows just what changed in it', () => {
  const dashboard = (title) => ({
    data: { json: JSON.stringify({ panels: times(500, (id) => ({ id })), title }) },
  })
  expect(diffOf(dashboard('a'), dashboard('b')).match(/^[-+].*/gm)).toEqual([
    '-      "title": "a"',
    '+      "title": "b"',
  ])
})

test("a CRD's schema is compared, and a rewrite too long to read gives paths", () => {
  const crd = (describe) => [
    'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: a}\nspec:\n  openAPIV3Schema:\n' +
      times(1100, (index) => `    f${index}: {password: ${describe(index)}}`).join('\n'),
  ]
  const before = crd(() => 'old')
  expect(
    between(
      before,
      crd((index) => (index === 7 ? 'new' : 'old')),
    ).objects[0].diff,
  ).toMatch(/^\+ +password: new$/m)
  const [{ diff, paths }] = between(
    before,
    crd(() => 'new'),
  ).objects
  expect([diff, paths.length, paths[0]]).toEqual([undefined, 1100, 'spec.openAPIV3Schema.f0.password'])
})
