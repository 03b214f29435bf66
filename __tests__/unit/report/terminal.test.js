import { stripVTControlCharacters } from 'node:util'
import * as fc from 'fast-check'
import { changesText, terminalText } from '../../../src/report/terminal.ts'
import {
  awkwardText,
  finding,
  holdsCommand,
  object,
  release,
  report,
  reportFullOf,
  upgrade,
} from '../../support/reports.js'

const badPin = report({
  result: 'failed',
  failureReason: 'validation-failed',
  findings: [finding()],
  silenced: [finding({ rule: 'probe-port', reason: 'a sidecar serves it' })],
  releases: [release('web', 'invalid'), release('db', 'upgrade', { change: upgrade([object('a')]) })],
  unchecked: ['shop/web was not rendered.'],
})

test('findings come first and the verdict last', () => {
  expect(terminalText(badPin, { colour: false })).toBe(`deploy/versions.yaml:4  error  pin-not-found  shop/web
acme/web has no version 1.2.9. Nearest: 1.2.8, 1.3.0.

invalid  shop/web  acme/web 1.3.0
upgrade  shop/db   acme/db 1.2.8 -> 1.3.0  1 changed

Not checked
  - shop/web was not rendered.

1 finding silenced
  - probe-port shop/web (a sidecar serves it)

Environment: prod
Validation failed: 1 error
`)
})

test('colour changes nothing else', () => {
  const coloured = terminalText(badPin, { colour: true })
  expect(coloured).toContain('\x1b[31mValidation failed')
  expect(stripVTControlCharacters(coloured)).toBe(terminalText(badPin, { colour: false }))
})

test('no name or message becomes a workflow command or a colour', async () => {
  await fc.assert(
    fc.property(awkwardText, (text) => {
      const printed = terminalText(reportFullOf(text), { colour: false })
      expect(holdsCommand(printed)).toBe(false)
      expect(printed + changesText(reportFullOf(text))).not.toContain('\x1b')
    }),
    { seed: 1, numRuns: 200 },
  )
})

test('the file of changes holds every object and every line', () => {
  const diff = `@@ -1,1 +1,1 @@\n-${'a'.repeat(30_000)}\n+b`
  const objects = [
    object('a', { diff }),
    object('b', { labelsOnly: true }),
    object('c', { paths: ['data.x'], namespace: 'other' }),
  ]
  const releases = [
    release('web', 'upgrade', { change: upgrade(objects, { note: 'A note.' }) }),
    release('db', 'valid'),
  ]
  expect(changesText(report({ releases, comparedWith: 'main' }))).toBe(`Changes against main

##### shop/web: upgrade, acme/web 1.2.8 -> 1.3.0
A note.
=== ConfigMap/a: changed
${diff}
=== ConfigMap/b: changed (chart and version labels only)
=== ConfigMap/c (other): changed
~ data.x
`)
  expect(changesText(report())).toBe('Nothing was compared\n')
})

test("the changes end with a new chart's notes and defaults", () => {
  const chartUpgrade = {
    notes: [{ source: 'README.md', title: 'To 2.0.0', text: 'Back up first.\n- Rename auth.' }],
    defaults: [{ path: 'replicas', from: '1', to: '3' }],
    rights: [],
    crds: [],
  }
  const releases = [release('web', 'upgrade', { change: upgrade([], { chartUpgrade }) })]
  expect(changesText(report({ releases }))).toContain(`=== From the new chart: To 2.0.0, in README.md
| Back up first.
| - Rename auth.
=== From the new chart: changed defaults
| replicas: 1 -> 3
`)
})

test('a rollback that may show only a tag reads as sentences', () => {
  const objects = [{ kind: 'Deployment', namespace: 'shop', name: 'web' }]
  const change = upgrade([], { images: [{ from: '***:1.30', to: '***:1.29', objects }] })
  const result = { revisionBefore: 2, revisionAfter: 3, reason: 'It was rolled back to revision 1.' }
  const releases = [release('web', 'rolled-back', { change, ...result })]
  expect(terminalText(report({ command: 'rollback', releases }), { colour: false })).toContain(
    'revision 2 -> 3. It was rolled back to revision 1.\n  - Image tag 1.30 -> 1.29 in Deployment/web',
  )
})

const plain = (fields) => terminalText(report(fields), { colour: false })

test('the dry run of a rollback is not called an upgrade, and names the run that it undoes', () => {
  const releases = [release('web', 'upgrade', { change: upgrade([object('a')]) })]
  const fields = { command: 'rollback', runId: 'one', releases }
  expect(plain(fields)).toMatch(/^roll back {2}shop\/web[^]*^Undoes run: one$/m)
  expect(changesText(report(fields))).toContain('shop/web: roll back,')
  expect(plain(fields)).not.toContain('further back')
})

test('a rollback that is repeated says how to go further back', () => {
  const releases = [release('web', 'unchanged')]
  expect(plain({ command: 'rollback', runId: 'one', releases })).toContain('further back, set run-id')
  expect(plain({ command: 'rollback', releases })).not.toContain('further back')
})

test.each([
  [
    'apply-failed',
    'failed',
    1,
    2,
    'Fix the error and apply again, or undo this run with the rollback command.',
  ],
  ['apply-failed', 'failed', 1, 1, 'Fix the error and apply again.'],
  ['apply-failed', 'failed', undefined, 1, 'Fix the error and apply again.'],
  ['cancelled', 'failed', 1, undefined, 'Apply again to finish, or undo this run with the rollback command.'],
  ['cancelled', 'failed', 1, undefined, 'revision 1 -> unknown'],
  ['cancelled', 'not-attempted', 1, 1, 'Apply again to finish.'],
])(
  '%s with a release %s from revision %s to %s: %s',
  (failureReason, status, revisionBefore, revisionAfter, text) => {
    const releases = [release('web', status, { revisionBefore, revisionAfter })]
    expect(plain({ command: 'apply', result: 'failed', failureReason, releases })).toContain(text)
  },
)
