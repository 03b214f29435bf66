import { execFileSync } from 'node:child_process'
import { stringify } from 'yaml'
import { at, merge } from '../../../../src/base/data.ts'
import { parseManifests } from '../../../../src/base/manifest.ts'
import { Secrets } from '../../../../src/base/secrets/secrets.ts'
import { findNotes } from '../../../../src/checks/upgrade/notes.ts'
import { reviewUpgrade } from '../../../../src/checks/upgrade/review.ts'
import { describeChart } from '../../../../src/helm/chart.ts'
import { usesWord } from '../../../../src/helm/template-text.ts'
import { planFromBase } from '../../../../src/plan/from-base.ts'
import { bin, folder } from '../../../support/bed.js'
import { chartFiles } from '../../../support/charts.js'
import { check, deployment, object, only, release } from '../../../support/checks.js'

const CONFIG_MAP = 'apiVersion: v1\nkind: ConfigMap\nmetadata: { name: web }\ndata:\n'
const nest = (path, value) => path.split('.').reduceRight((inner, key) => ({ [key]: inner }), value)
const chartOf = (version, files) => describeChart(folder(chartFiles({ name: 'web', version, files })))

function upgrade(before, after) {
  const side = (render) => ({
    releases: [{ release: after.release, state: 'rendered', job: after, render }],
    catalogue: [],
  })
  const { steps } = planFromBase(side(before), side(after))
  return {
    findings: (rule) => check([after], { steps }).filter((finding) => finding.rule === rule),
    review: (hasSecrets = false) => reviewUpgrade(steps[0], after, new Secrets(), hasSecrets),
  }
}

/** As the real helm renders it. */
function rendered(chart, values) {
  const input = JSON.stringify(values)
  const output = execFileSync(bin('helm'), ['template', chart.path, '-f', '-'], { input }).toString()
  return { ...release('web', [], { values }), chart, output, objects: parseManifests(output) }
}

/** A release of these objects, whatever its chart has. */
const fixed = (version, bodies = []) => ({ ...release('web', bodies), chart: chartOf(version) })

describe('value-removed', () => {
  const chart = (version, defaults, lines) =>
    chartOf(version, {
      'values.yaml': stringify(defaults),
      'templates/configmap.yaml': CONFIG_MAP + lines.map((line) => `  ${line}\n`).join(''),
      'templates/_helpers.tpl': '{{ define "whole" }}{{ toJson . | quote }}{{ end }}',
    })
  const READS = {
    direct: (map, key) => `{{ .Values.${map}.${key} }}`,
    with: (map, key) => `{{ with .Values.${map} }}{{ .${key} }}{{ end }}`,
    variable: (map, key) => `{{ $all := $.Values.${map} }}{{ $all.${key} }}`,
    index: (map, key) => `{{ index .Values "${map}" "${key}" }}`,
    brackets: (map, key) => `{{ (.Values.${map}).${key} }}`,
    dig: (map, key) => `{{ dig "${key}" "" .Values.${map} }}`,
    helper: (map) => `{{ include "whole" .Values.${map} }}`,
    range: (map) => `{{ range $name, $value := .Values.${map} }}{{ $name }}-{{ $value }}{{ end }}`,
    comment: (map, key) => `x{{/* .Values.${map}.${key} */}}`,
    sibling: (map) => `{{ .Values.${map}.other }}`,
    tested: (map) => `x{{ if .Values.${map} }}y{{ end }}`,
    gone: () => 'x',
  }

  test('a new key is not named where it is the successor of another', () => {
    const old = chart('1.0.0', { config: { datadir: '/data', motd_path: '/motd' } }, [
      'path: {{ .Values.config.datadir }}',
      'motd: {{ .Values.config.motd_path }}',
    ])
    const next = chart('2.0.0', { config: { motd: { path: '/motd' } } }, [
      'path: {{ .Values.config.motd.path }}',
    ])
    const advise = (given) => upgrade(rendered(old, given), rendered(next, given)).findings('value-removed')
    expect(advise({ config: { datadir: '/a' } })).toEqual(
      only('warning', 'value-removed', "Look in the chart's upgrade notes"),
    )
    expect(advise({ config: { motd_path: '/a' } })).toEqual(
      only('warning', 'value-removed', 'Move it to config.motd.path'),
    )
  })

  test('releases that come to one chart from different versions each get their own new key', () => {
    const next = chart('3.0.0', { storage: { size: '1Gi' }, auth: { username: 'admin' } }, [
      'size: {{ .Values.storage.size }}',
      'user: {{ .Values.auth.username }}',
    ])
    const first = chart('1.0.0', { storage: { size: '1Gi' }, username: 'admin' }, [
      'size: {{ .Values.storage.size }}',
      'user: {{ .Values.username }}',
    ])
    const second = chart('2.0.0', { storageSize: '1Gi', auth: { username: 'admin' } }, [
      'size: {{ .Values.storageSize }}',
      'user: {{ .Values.auth.username }}',
    ])
    const advise = (old, given) =>
      upgrade(rendered(old, given), rendered(next, given)).findings('value-removed')
    expect(advise(first, { username: 'ann' })).toEqual(
      only('warning', 'value-removed', 'Move it to auth.username'),
    )
    expect(advise(second, { storageSize: '2Gi' })).toEqual(
      only('warning', 'value-removed', 'Move it to storage.size'),
    )
  })

  test('it reports just the values that helm printed with the old chart and does not with the new', () => {
    const styles = Object.keys(READS)
    const cases = styles.flatMap((old) =>
      styles.flatMap((next) => [true, false].map((stays) => [old, next, stays])),
    )
    const values = Object.fromEntries(cases.map((_, id) => [`map${id}`, { [`key${id}x`]: `mark${id}x` }]))
    const [before, after] = ['1.0.0', '1.1.0'].map((version, side) => {
      const defaults = cases.map(([, , staysInDefaults], id) => [
        `map${id}`,
        { other: 'a', ...((side === 0 || staysInDefaults) && { [`key${id}x`]: 'a' }) },
      ])
      const lines = cases.map((pair, id) => `line${id}: ${READS[pair[side]](`map${id}`, `key${id}x`)}`)
      return rendered(chart(version, Object.fromEntries(defaults), lines), values)
    })
    const reported = upgrade(before, after)
      .findings('value-removed')
      .map(({ valuesPath }) => Number(valuesPath[0].slice(3)))
    const isLost = (id) => before.output.includes(`mark${id}x`) && !after.output.includes(`mark${id}x`)
    const describeCases = (ids) => ids.map((id) => `${id} ${cases[id]}`)
    expect(reported.length).toBeGreaterThan(50)
    expect(describeCases(reported)).toEqual(describeCases([...cases.keys()].filter(isLost)))
  })

  test.each([
    [['persistence.size'], ['storage.size']],
    [['replicas'], ['replicaCount']],
    [['service.port'], ['service.ports.http']],
    [['postgresqlPassword'], ['auth.password']],
    [['heap'], ['jvm.memory']],
    [
      ['master.size', 'master.class'],
      ['primary.size', 'primary.class'],
    ],
  ])('moving %s as it advises brings the settings back', (from, to) => {
    const [old, next] = [from, to].map((paths, side) =>
      chart(
        `1.${side}.0`,
        paths.map((path, index) => nest(path, `default${index}`)).reduce(merge),
        paths.map((path, index) => `setting${index}: {{ .Values.${path} }}`),
      ),
    )
    const values = from.map((path, index) => nest(path, `mine${index}`)).reduce(merge)
    const before = rendered(old, values)
    const [{ message }, ...others] = upgrade(before, rendered(next, values)).findings('value-removed')
    expect(others).toEqual([])

    const moves = [...message.matchAll(/(?:ove|,) ([\w.]+) to ([\w.]*\w)/g)]
    const given = (path) => at(values, ...(path === 'it' ? from[0] : path).split('.'))
    const after = rendered(next, moves.map(([, path, target]) => nest(target, given(path))).reduce(merge))
    expect(after.output).toBe(before.output)
    expect(['value-removed', 'unused-value'].flatMap(upgrade(before, after).findings)).toEqual([])
  })

  test('it says when the new key takes a list', () => {
    const old = chart('1.0.0', { clusterIP: '' }, ['ip: {{ .Values.clusterIP }}'])
    const next = chart('1.1.0', { clusterIPs: [] }, ['ip: {{ join "," .Values.clusterIPs }}'])
    const [before, after] = [old, next].map((side) => rendered(side, { clusterIP: 'None' }))
    expect(upgrade(before, after).findings('value-removed')).toEqual(
      only(
        'warning',
        'value-removed',
        'Move it to clusterIPs, which is most likely its new key and takes a list.',
      ),
    )
    expect(rendered(next, { clusterIPs: ['None'] }).output).toBe(before.output)
  })

  test('values that have the old key and the new one lose nothing', () => {
    const values = { replicas: 3, replicaCount: 3 }
    const [before, after] = ['replicas', 'replicaCount'].map((key, side) =>
      rendered(chart(`1.${side}.0`, { [key]: 1 }, [`count: "{{ .Values.${key} }}"`]), values),
    )
    expect(upgrade(before, after).findings('value-removed')).toEqual([])
  })
})

describe('major-upgrade', () => {
  test.each([
    ['1.9.0', '2.0.0', 'warning'],
    ['v2.0.0', '1.9.0', 'warning'],
    ['0.9.0', '1.0.0-rc.1', 'warning'],
    ['0.3.1', '0.4.0', 'notice'],
    ['0.3.1', '0.3.2', undefined],
    ['1.3.1', 'v1.9.0', undefined],
    ['2024.12.1', '2025.1.0', undefined],
  ])('a chart from %s to %s gives %s', (from, to, severity) => {
    expect(upgrade(fixed(from), fixed(to)).findings('major-upgrade')).toEqual(
      severity ? only(severity, 'major-upgrade', `from ${from} to ${to}`) : [],
    )
  })

  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }]
  const mounted = { volumeMounts: [{ name: 'data' }] }
  const between = (make, ...tags) =>
    upgrade(...tags.map((tag) => fixed('1.0.0', [make(`registry:5000/db:${tag}`)]))).findings('major-upgrade')

  test.each([
    ['16.4.0-debian-12-r14', '17.0.0-debian-12-r1', true],
    ['16', '17-alpine', true],
    ['v8.0', 'v7.4@sha256:abc', true],
    ['2.14.2-pg15', '2.14.2-pg16', true],
    ['16-3.4', '17-3.4', true],
    ['2019-latest', '2022-latest', true],
    ['16.4-debian-11', '16.5-debian-12', false],
    ['0.9.0', '0.10.0', false],
    ['2024.12.1', '2025.1.0', false],
    ['20241201', '20250101', false],
    ['1234567', '7654321', false],
    ['3f2a1bc', '4e1d2aa', false],
    ['481', '482', false],
    ['16', 'latest', false],
  ])('an image with a volume from %s to %s: %s', (from, to, isMajor) => {
    const found = between((image) => deployment({ image, ...mounted }, { volumes }), from, to)
    expect(found).toHaveLength(Number(isMajor))
  })

  test.each([
    ['a pod without a claim', (image) => deployment({ image }), 0],
    ['a sidecar', (image) => deployment(mounted, { volumes, others: [{ name: 'exporter', image }] }), 0],
    [
      "an operator's database",
      (imageName) => object('example.com/v1', 'Cluster', 'db', { spec: { imageName, storage: {} } }),
      1,
    ],
  ])('the image of %s', (_, make, findings) => expect(between(make, '1.0', '2.0')).toHaveLength(findings))
})

describe('the review', () => {
  const rbac = (kind, name, fields) => object('rbac.authorization.k8s.io/v1', kind, name, fields)
  const role = (kind, resources, verbs, more) =>
    rbac(kind, 'web', { rules: [{ apiGroups: ['apps'], resources, verbs, ...more }] })
  const bind = (kind, name) => rbac(kind, 'web', { roleRef: { kind: 'ClusterRole', name } })
  const reader = role('ClusterRole', ['deployments'], ['get'])

  test.each([
    ['a right that a wildcard had', [role('ClusterRole', ['*'], ['*'])], [reader], []],
    ['a right in fewer namespaces', [reader], [role('Role', ['deployments'], ['get'])], []],
    [
      'a right in all namespaces',
      [reader, bind('RoleBinding', 'web')],
      [reader, bind('ClusterRoleBinding', 'web')],
      ['ClusterRole/web cluster deployments.apps get'],
    ],
    [
      'a right on more than the named objects',
      [role('Role', ['deployments'], ['get'], { resourceNames: ['web'] })],
      [role('Role', ['deployments'], ['get'])],
      ['Role/web shop deployments.apps get'],
    ],
    ['a role of the cluster', [], [bind('RoleBinding', 'cluster-admin')], ['ClusterRole/cluster-admin shop']],
  ])('%s', (_, before, after, expected) => {
    const { rights } = upgrade(fixed('1.0.0', before), fixed('1.1.0', after)).review()
    expect(rights.map((right) => Object.values(right).flat().join(' '))).toEqual(expected)
  })

  test('a release with secrets shows only words that its chart has', () => {
    const after = fixed('1.1.0', [role('Role', ['aHVudGVyMg'], ['get'])])
    expect(upgrade(fixed('1.0.0'), after).review(true).rights).toMatchObject([{ resources: ['***'] }])
  })

  test('a default counts if the render has it, and the user does not set it', () => {
    const [before, after] = ['one', 'two'].map((word, side) => {
      const defaults = { used: word, set: word, unread: word, off: { enabled: false, size: word } }
      const lines = '  a: {{ .Values.used }}\n  b: {{ .Values.set }}\n'
      const optional = '{{- if .Values.off.enabled }}\n  c: {{ .Values.off.size }}\n{{- end }}'
      const files = {
        'values.yaml': JSON.stringify(defaults),
        'templates/configmap.yaml': CONFIG_MAP + lines + optional,
      }
      return rendered(chartOf(`1.${side}.0`, files), { set: 'mine' })
    })
    expect(upgrade(before, after).review().defaults).toEqual([{ path: 'used', from: '"one"', to: '"two"' }])
  })

  const notesOf = (files, secrets = new Secrets()) =>
    findNotes(
      new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])),
      { from: '1.2.0', to: '3.0.0', prefix: '' },
      secrets,
    )

  test('the notes are those of the versions that are crossed', () => {
    const notes = notesOf({
      'CHANGELOG.md': '## [3.0.1]\na\n## [3.0.0] - 2025-01-02\nb\n## 1.2.0\nc',
      'README.md':
        '# Helm 3.0\nd\n## Upgrading\n### From 1.x to 2.x\n```\n# 2.5.0\n```\n#### How to get to 2.0.0\ne\n### 1.0.0 (app 2.1.0)\nf',
      'Chart.yaml': stringify({
        annotations: { 'artifacthub.io/changes': '- kind: fixed\n  description: g' },
      }),
    })
    expect(notes.map(({ source, text }) => [source, text])).toEqual([
      ['README.md', '```\n# 2.5.0\n```\n#### How to get to 2.0.0\ne'],
      ['CHANGELOG.md', 'b'],
      ['artifacthub.io/changes', '- fixed: g'],
    ])
  })

  test('a long note is cut, but not through a secret, and moves no cursor', () => {
    const secrets = new Secrets()
    secrets.add('correct-horse-battery')
    const [note] = notesOf(
      { 'UPGRADE.md': `# 2.0\n\u001b[2J\u202e${'a'.repeat(1488)} correct-horse-battery ${'b'.repeat(99)}` },
      secrets,
    )
    expect(note).toMatchObject({ truncated: true, text: expect.stringMatching(/^a+ \*\*\* b{7}$/) })
  })
})

test.each([
  ['{{ lookup "v1" "Secret" "" "a" }}', true],
  ['# {{ (lookup "v1" "Secret" "" "a").data }}', true],
  ['{{ printf "}}%s" (lookup $v $k "" "") }}', true],
  [JSON.stringify({ value: '{{ if\nlookup "v1" "Secret" "" "a" }}' }), true],
  ['expression: lookup "v1" "Secret" "" "a"', true],
  ['# lookup "v1" "Secret" is not used {{ .Values.a }}', false],
  ['{{- /*\nlookup "v1" "Secret"\n*/ -}}', false],
  ['description: DNS lookup\ncommand: {{ .Values.nslookup }}', false],
])('whether %j calls lookup: %s', (text, calls) => expect(usesWord(text, 'lookup')).toBe(calls))
