import { marked } from 'marked'
import { renderSummary } from '../../../src/report/summary.ts'
import { finding, object, release, report, upgrade } from '../../support/reports.js'

const summary = (fields, options) => renderSummary(report(fields), { limit: 2 ** 20, ...options })
const headline = (fields) => summary(fields).split('\n')[0]
const failed = (command, failureReason, fields) => ({ command, result: 'failed', failureReason, ...fields })
const rows = (markdown) =>
  marked
    .lexer(markdown)
    .find(({ type }) => type === 'table')
    .rows.map((cells) => cells.map(({ text }) => text.replace(/.*&nbsp;/, '')))
const expectOrder = (text, ...parts) => {
  const places = parts.map((part) => text.indexOf(part))
  expect(places).not.toContain(-1)
  expect(places).toEqual(places.toSorted((a, b) => a - b))
}

const valid = [release('web', 'valid'), release('old', 'skipped', { reason: 'It is disabled.' })]
const unchanged = release('dns', 'unchanged', { change: { action: 'unchanged', objects: [] } })
const warning = finding({ severity: 'warning', rule: 'unused-value', message: 'Nothing reads it.' })

test.each([
  ['✅ Setup passed: the tools are ready', { command: 'setup' }],
  ['✅ Validation passed: 1 release checked', { releases: valid }],
  ['✅ Validation passed: 1 release checked offline', { releases: valid, mode: 'offline' }],
  ['✅ Validation passed: no release was checked', { releases: valid.slice(1) }],
  ['✅ Validation passed with 1 warning: 1 release checked', { releases: valid, findings: [warning] }],
  [
    '✅ Plan passed: no changes to 1 release',
    { command: 'plan', releases: [unchanged], comparedWith: 'the cluster' },
  ],
  [
    '✅ Applied: 1 release installed, 1 upgraded',
    { command: 'apply', releases: [release('a', 'installed'), release('b', 'upgraded')] },
  ],
  ['❌ Validation failed: 1 error', failed('apply', 'validation-failed', { findings: [finding()] })],
  ['❌ Plan failed: the cluster cannot be reached', failed('plan', 'cluster-unreachable')],
  ['❌ Apply was cancelled', failed('apply', 'cancelled')],
])('the verdict is %s', (verdict, fields) => {
  expect(headline(fields)).toBe(`## ${verdict}`)
})

test('a run that fail-on decided says so', () => {
  const lenient = summary({ releases: valid, findings: [finding()] })
  expectOrder(
    lenient,
    '⚠️ Validation passed with 1 error',
    'only because fail-on is set to never',
    'no version 1.2.9',
  )
  const strict = summary(failed('validate', 'validation-failed', { releases: valid, findings: [warning] }))
  expectOrder(strict, 'fail-on is set to warning', 'Nothing reads it.', '2 releases')
})

test('a finding links to its rule and its line, but not to a file outside the repository', () => {
  const findings = [
    finding({ file: 'my (old) stack/a#b.yaml', approximate: true }),
    finding({ file: '../x.yaml' }),
  ]
  const options = { docsUrl: 'https://example.com/rules.md', sourceUrl: 'https://example.com/blob/abc/' }
  const html = marked.parse(summary({ findings }, options))
  expect([...html.matchAll(/href="(.*?)"/g)].map(([, url]) => url)).toEqual([
    'https://example.com/rules.md#pin-not-found',
    'https://example.com/blob/abc/my%20(old)%20stack/a%23b.yaml#L4',
    'https://example.com/rules.md#pin-not-found',
  ])
  expectOrder(html, '(approximate)', '../x.yaml:4')
})

test('a plan leads with the verdict, the place and one table, and folds the rest', () => {
  const objects = [
    object('a', { diff: '-x: 1\n+x: 2' }),
    object('quiet', { labelsOnly: true }),
    object('gone', { action: 'removed' }),
  ]
  const text = summary({
    command: 'plan',
    clusters: [{ context: 'eu', server: 'https://k8s.example.com', version: '1.34.3' }],
    planDigest: 'sha256:abc',
    findings: [warning],
    silenced: [finding({ reason: 'Known and accepted.' })],
    unchecked: ['Hooks were not run.'],
    releases: [
      unchanged,
      release('web', 'upgrade', { kubeContext: 'eu', change: upgrade(objects) }),
      release('db', 'upgrade', { change: upgrade([], { fromVersion: '2.0.0', downgrade: true }) }),
      release('old', 'delete', { change: { action: 'delete', fromVersion: '0.9.0', objects: [objects[2]] } }),
    ],
  })
  expect(rows(text)).toEqual([
    ['`shop/web`', 'upgrade', '1.2.8 → 1.3.0', '', '2', '**1**'],
    ['`shop/db`', '**downgrade**', '2.0.0 → 1.3.0', '', '', ''],
    ['`shop/old`', '**delete**', '0.9.0', '', '', '**1**'],
  ])
  expectOrder(
    text,
    '3 of 4 releases would change (1 deletion, 1 downgrade)',
    '`prod`',
    '`eu`',
    '| Release',
    '<details>',
    'ConfigMap/gone',
    '```diff\n-x: 1',
    'labels change in 1 more object',
    '1 unchanged',
    'Nothing reads it.',
    'Hooks were not run.',
    'Known and accepted.',
    'sha256:abc',
  )
  expect(text).not.toMatch(/quiet|Cut to fit/)
})

test('a failed apply says what was changed and what was not attempted, under its error', () => {
  const reason = 'field is immutable'
  const releases = [
    release('crds', 'installed'),
    release('db', 'failed', { reason }),
    release('web', 'not-attempted', { change: upgrade([object('a')]) }),
  ]
  const findings = [finding({ rule: 'apply-failed', message: `helm said: ${reason}` })]
  const text = summary(failed('apply', 'apply-failed', { releases, findings }))
  expectOrder(text, '1 release changed, 1 failed, 1 not attempted', 'partly applied', reason, '| Release')
  expect(rows(text).map((cells) => [cells[1], cells[4]])).toEqual([
    ['installed', ''],
    ['**failed**', ''],
    ['not attempted', '(1)'],
  ])
  expect(text.split(reason)).toHaveLength(2)
  expect(summary(failed('apply', 'apply-failed', { releases }))).toContain(reason)
})

test.each([
  ['validation-failed', true],
  ['plan-changed', true],
  ['apply-failed', false],
  ['cancelled', false],
])('after %s, that nothing changed is promised: %s', (reason, promised) => {
  const text = summary(failed('apply', reason, { releases: [release('web', 'not-attempted')] }))
  expect(text.includes('No release was changed')).toBe(promised)
})

test('a major upgrade is no plain pass, and stays outside the fold however many warnings there are', () => {
  const major = finding({ severity: 'warning', rule: 'major-upgrade', message: 'From 15 to 16.' })
  const others = [1, 2, 3, 4, 5, 6].map((line) => ({ ...warning, line }))
  const text = summary({ releases: valid, findings: [...others, major] })
  expectOrder(
    text,
    '## ⚠️ Validation passed',
    'From 15 to 16.',
    'Nothing reads it.',
    '2 more warnings</summary>',
  )
})

test.each([
  ['apply', 'upgraded', '1.2.8 → 1.3.0', 'Restarted'],
  ['apply', 'failed', '1.2.8 → 1.3.0', 'Was to restart'],
  ['apply', 'rolled-back', '1.2.8 → 1.3.0 → 1.2.8', 'Was to restart'],
  ['rollback', 'rolled-back', '1.2.8 → 1.3.0', 'Restarted'],
  ['plan', 'upgrade', '1.2.8 → 1.3.0', 'Restarts'],
])('after %s, a release that is %s says whether its change came about', (command, status, versions, verb) => {
  const web = object('web', { kind: 'Deployment' })
  const text = summary({
    command,
    releases: [release('web', status, { change: upgrade([web], { restarts: [web] }) })],
  })
  expect(rows(text)[0][2]).toBe(versions)
  expect(text).toContain(`- ${verb} \`Deployment/web\``)
})
